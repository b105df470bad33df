"""Finds the rows in lines of text: lines that start with keys which follow on from one another."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.exchange.importing.cells import EMPTY, Cell, Line
from rulewright.exchange.importing.keys import read_key
from rulewright.exchange.importing.pieces import Text

# As a move is written: "On a 7-9, you flinch."
ON_A = r"(?:[Oo]n an?|[Cc]on un|[Bb]ei einer|[Ss]ur un) \*{0,2}"
_KEY = re.compile(
    rf"(?:({ON_A})|[(\[])?(?P<key>[<>≤≥]?=?\d{{1,4}}"
    # Words between numbers are a key only before a colon: "3 or 4 wolves" is a row's text.
    r"(?:(?:(?:, ?| [^\W\d]{1,4} )\d{1,4}){1,5}(?= ?:)| (?:oder|ou|et) (?:weniger|mehr|moins|plus)"
    r"|%? ?[-–—−] ?\d{1,4}%?|,\d{1,2}(?= )|\+|[-–](?=[\s:.,])| (?:or|o) (?:less|more|menos|más))?)"
    r"(?:(?P<mark> ?[.:)\]=|]{1,2}(?:\s|$)|[.:)=](?=[^\W\d])|\t| [-–—] )|\s|$|(?(1), |(?!)))\s*"
)
_MARKUP = re.compile(r"[*_`\\]|</?(?:b|strong)>")
# How far the next row may be, in lines and in paragraphs.
_MOST_LINES = 30
_MOST_PARAGRAPHS = 6


class _Key(NamedTuple):
    """A bare number may be no key at all, as in "2 wolves". A range or a mark after it makes it sure."""

    low: float
    high: float
    is_sure: bool
    is_capitalised: bool


def _key_of(source: str) -> _Key | None:
    found = _KEY.match(_MARKUP.sub("", source[:60]).lstrip())
    if not found or not (spans := read_key(found["key"])):
        return None
    low, high = spans[0][0], spans[-1][1]
    rest = found.string[found.end() :]
    return _Key(low, high, bool(found["mark"] or found[1]) or low != high, not rest[:1].islower())


def _follows(before: _Key, key: _Key) -> bool:
    """After 16 a d66 has 21, and after 9 a d10 may have 0."""
    step = key.low - before.high
    is_next_ten = (
        before.high > 10 and key.low % 10 == 1 and step in (3, 5, 7) and before.high % 10 + step == 11
    )
    return step == 1 or is_next_ten or (before.high, key.low) == (9, 0)


def chains(texts: Sequence[Text]) -> Iterator[list[int]]:
    """For each table among these lines, the positions of the lines that start its rows."""
    keys = [_key_of(text.source) for text in texts]
    start = 0
    while start < len(texts):
        rows = [start]
        if first := keys[start]:
            while (following := _next_row(rows, texts, keys)) is not None:
                rows.append(following)
        second = keys[rows[1]] if rows[1:] else None
        if first and second and (first.is_sure or _may_open(first, second)):
            yield rows
            start = rows[-1] + 1
        else:
            start += 1


def _may_open(first: _Key, second: _Key) -> bool:
    return _follows(second, first) or _follows(first, second) or first.low <= 3


def _next_row(rows: list[int], texts: Sequence[Text], keys: list[_Key | None]) -> int | None:
    last, first = keys[rows[-1]], keys[rows[0]]
    assert last and first
    near: list[tuple[int, _Key]] = []
    paragraphs = 0
    for at in range(rows[-1] + 1, min(rows[-1] + _MOST_LINES, len(texts))):
        key, text = keys[at], texts[at]
        paragraphs += text.is_first
        is_restart = key and key.low == first.low and (key.is_sure or text.is_first or key.is_capitalised)
        if is_restart or paragraphs > (_MOST_PARAGRAPHS if last.is_sure else 2):
            break
        if key:
            near.append((at, key))
            if key.is_sure and text.is_first:
                break
    following: list[tuple[int, _Key]] = []
    for at, key in near:
        if following and _follows(following[-1][1], key):
            break
        following += [(at, key)] if _follows(last, key) else []
    if following:
        # A wrapped line may start with the very number that is due.
        return max(following, key=lambda one: (one[1].is_sure, one[1].is_capitalised))[0]
    if len(rows) == 1 and not last.is_sure and near and near[0][1].low < last.low:
        return near[0][0] if _follows(near[0][1], last) else None
    return _out_of_order(rows[-1], last, near, texts)


def _out_of_order(row: int, last: _Key, near: list[tuple[int, _Key]], texts: Sequence[Text]) -> int | None:
    """After a hole, on an overlap, or in a table that runs downward."""
    for number, (at, key) in enumerate(near):
        if any(text.is_first for text in texts[row + 1 : at]):
            return None
        goes_on = any(_follows(key, later) for _, later in near[number + 1 : number + 2])
        is_alike = key.is_capitalised and at == row + 1 and (last.high < key.low <= last.high + 3)
        if key.is_sure or (key.low > last.high and goes_on) or is_alike or _follows(key, last):
            return at
    return None


def split(line: Line) -> Line:
    """A row's one cell as its key and its result."""
    cell = line.cells[0]
    if not (found := _KEY.match(str(cell.parts[0]) if cell.parts else "")):
        return Line(line.where, [EMPTY, cell])
    return Line(line.where, [Cell.of(found["key"]), Cell.of(found.string[found.end() :], *cell.parts[1:])])


def keys_in_text(lines: list[Line]) -> list[Line] | None:
    """One column of cells such as `1-3: Goblins`, as keys and results. None if the numbers are text."""
    texts = [Text(0, line.cells[0].text, is_first=False) for line in lines]
    rows = set(next(chains(texts), ()))
    if 0 not in rows or 3 * len(rows) < 2 * len(lines):
        return None
    split_up = [
        split(line) if n in rows else Line(line.where, [EMPTY, *line.cells]) for n, line in enumerate(lines)
    ]
    return split_up if any(line.cells[1].text for line in split_up) else None
