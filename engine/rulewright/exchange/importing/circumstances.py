"""One grid that holds a table for each terrain, hour or die."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple
from unicodedata import normalize

from rulewright.core.ranges import Spans, printed_ends
from rulewright.exchange.importing import dice, weights
from rulewright.exchange.importing.cells import EMPTY, Cell, Line, word
from rulewright.exchange.importing.columns import ROLL_WORDS
from rulewright.exchange.importing.keys import is_blank, is_key, ranges_behind_date, read_key

_MOST_CIRCUMSTANCES = 30
_MOST_SEPARATE_CHANCES = 4


class Circumstance(NamedTuple):
    """Its `header` is empty if the grid has none."""

    name: str
    header: list[Cell]
    lines: list[Line]


def in_columns(lines: list[Line]) -> list[Circumstance]:
    """Results beside a column of keys for each. The keys come first in what is given back."""
    return max(_in_columns([], lines), _in_columns(lines[0].cells, lines[1:]), key=len)


def in_rows(lines: list[Line]) -> list[Circumstance]:
    """Results as the headings, over a row of keys for each."""
    if len(lines) > _MOST_CIRCUMSTANCES + 1 or any(is_key(cell.text) for cell in lines[0].cells[1:]):
        return []
    header, *body = ([line.cells[n] for line in lines] for n in range(len(lines[0].cells)))
    tables = _in_columns([EMPTY, *header[1:]], [Line(lines[0].where, cells) for cells in body])
    if len(tables) != len(lines) - 1:
        return []
    return [
        table._replace(lines=[Line(source.where, line.cells) for line in table.lines])
        for table, source in zip(tables, lines[1:], strict=True)
    ]


def _in_columns(header: list[Cell], body: list[Line]) -> list[Circumstance]:
    width = len(body[0].cells) if body else 0
    if not 2 < width <= _MOST_CIRCUMSTANCES + 1:
        return []
    headings = [cell.text for cell in header] or [""] * width
    keys = {n: own for n in range(width) if (own := _keys_of([line.cells[n].text for line in body]))}
    whole = [n for n, own in keys.items() if _fill_dice(own, headings[n])]
    ends = {printed_ends(keys[n]) for n in whole}
    dashed = [n for n in keys if any(is_blank(line.cells[n].text or "1") for line in body)]
    dashed = dashed if len(dashed) > 1 else []
    # A column with a misprint has dashes as its neighbours do, or nearly their ends.
    keyed = [
        n
        for n, own in keys.items()
        if n in whole
        or (len(whole) > 1 and n in dashed)
        or (_is_in_order(own) and (printed_ends(own) in ends or _is_nearly(own, ends)))
    ]
    results = [n for n in range(width) if n not in keyed]
    if len(keyed) < 2 or not results or keyed[-1] - keyed[0] != len(keyed) - 1:
        return []
    if any(headings[n] and is_blank(headings[n]) for n in keyed):
        return []
    has_dice = [bool(dice.mentioned(headings[n])) for n in keyed]
    is_roll = [
        bool(headings[n] and ROLL_WORDS.fullmatch(word(dice.without_dice(headings[n])))) for n in keyed
    ]
    has_ranges = any(low < high for n in keyed for low, high in keys[n])
    has_gaps = sum(any(is_blank(line.cells[n].text) for line in body) for n in keyed) > 1
    if not all(has_dice) and (any(is_roll) or not (has_ranges or has_gaps)):
        return []
    if any(all(is_blank(line.cells[n].text) for n in keyed) for line in body[:1] if not header):
        return []
    return [
        Circumstance(
            dice.without_dice(headings[n]) or headings[n] or f"column {n + 1}",
            [header[m] for m in (n, *results)] if header else [],
            [
                Line(where, [cells[m] for m in (n, *results)])
                for where, cells in body
                # A row that no column has a key for is kept in the first table, which reports it.
                if not is_blank(cells[n].text)
                or (n == keyed[0] and all(is_blank(cells[m].text) for m in keyed))
            ],
        )
        for n in keyed
    ]


def are_separate_chances(tables: list[Circumstance]) -> bool:
    """As "Lost 1-2" and "Encounter 5-6" are. A misprint leaves a hole in one set of keys, and not in most."""
    keys = [_keys_of([line.cells[0].text for line in table.lines]) for table in tables]
    broken = [own for own in keys if any(a[1] + 1 != b[0] for a, b in pairwise(own))]
    return 2 * sum(len(own) <= _MOST_SEPARATE_CHANCES for own in broken) > len(tables)


def _keys_of(texts: list[str]) -> Spans:
    """A column's keys in order, if nearly all of it is keys. A 0 that ends a range is 100."""
    filled = [text for text in texts if not is_blank(text)]
    keys = [key for text in filled if (key := read_key(text) or ranges_behind_date(text)[:1])]
    if 6 * len(keys) < 5 * len(filled) or (filled and not is_key(filled[0])):
        return ()
    return tuple(sorted((low, high or 100) if low else (low, high) for key in keys for low, high in key))


def _fill_dice(keys: Spans, heading: str) -> bool:
    if not all(a[0] <= a[1] == b[0] - 1 for a, b in pairwise(keys)):
        return False
    if named := dice.in_header(heading):
        return dice.suitability(dice.as_printed(named, keys), keys) == 2
    low, high = printed_ends(keys)
    return (
        high in dice.REAL_DICE if low == 1 else low > 1 and len(keys) > 1 and " " not in dice.inferred(keys)
    )


def _is_in_order(keys: Spans) -> bool:
    return sum(a[1] + 1 != b[0] for a, b in pairwise(keys)) <= max(1, len(keys) // 4) and len(keys) > 1


def _is_nearly(keys: Spans, ends: set[tuple[int, int]]) -> bool:
    low, high = printed_ends(keys)
    return any(a < b for a, b in keys) and any(
        low == first and 0.8 * last <= high < last for first, last in ends
    )


def in_groups(lines: list[Line]) -> list[Circumstance]:
    """A column says which table each row is of, and the keys or the chances start again in each."""
    width = len(lines[0].cells)
    has_header = not any(_is_a_figure(cell.text) for cell in lines[0].cells)
    header, body = (lines[0].cells, lines[1:]) if has_header else ([], lines)
    if not 2 < width <= _MOST_CIRCUMSTANCES or len(body) < 3:
        return []
    figures = [
        n for n in range(width) if 6 * sum(_is_a_figure(line.cells[n].text) for line in body) >= 5 * len(body)
    ]
    for label in dict.fromkeys((0, 1, width - 1)):
        groups: dict[str, list[Line]] = {}
        spellings: dict[str, str] = {}
        name = ""
        for where, cells in body:
            text = cells[label].text
            name = spellings.setdefault(word(normalize("NFKC", text)), text) if text else name
            groups.setdefault(name, []).append(Line(where, cells))
        if "" in groups or not 2 <= len(groups) <= 2 * len(body) / 3:
            continue
        for column in (n for n in figures[:2] if n != label):
            heading = header[column].text if header else ""
            is_numbered = label in figures
            if is_numbered and (not header or label > column or dice.in_header(header[label].text)):
                continue
            texts = [[line.cells[column].text for line in group] for group in groups.values()]
            if _start_again(texts) or (not is_numbered and _are_shared_out(texts, heading, label < column)):
                kept = [column, *(n for n in range(width) if n not in (label, column))]
                return [
                    Circumstance(
                        f"{header[label].text} {name}" if is_numbered else name,
                        [header[n] for n in kept] if header else [],
                        [Line(where, [cells[n] for n in kept]) for where, cells in group],
                    )
                    for name, group in groups.items()
                ]
    return []


def _is_a_figure(text: str) -> bool:
    return is_key(text) or weights.read_amount(text) is not None


def _start_again(groups: list[list[str]]) -> bool:
    keys = [_keys_of(texts) for texts in groups]
    return all(own and own[0][0] <= 3 and (len(own) == 1 or _is_in_order(own)) for own in keys) and (
        2 * sum(_fill_dice(own, "") or printed_ends(own) == (1, len(own)) for own in keys) > len(keys)
    )


def _are_shared_out(groups: list[list[str]], heading: str, is_label_first: bool) -> bool:
    """Where every row of a group weighs the same, the group is a rarity and not a table."""
    figures = [[amount for amount in weights.amounts(texts) if amount is not None] for texts in groups]
    if all(weights.make_a_whole(own) or sum(own) == 1 > max(own) for own in figures):
        return True
    is_one_whole = weights.make_a_whole([amount for own in figures for amount in own])
    varies = any(len(set(own)) > 1 for own in figures)
    return weights.names_weights(heading) and is_label_first and varies and not is_one_whole


def by_weights(lines: list[Line]) -> list[Circumstance]:
    """Results with a column of chances for each, or several lists that each have their own."""
    header, body = lines[0].cells, lines[1:]
    if not 2 < len(header) <= _MOST_CIRCUMSTANCES or len(body) < 2:
        return []
    named, whole = [], []
    for n, heading in enumerate(header):
        texts = [line.cells[n].text for line in body if not is_blank(line.cells[n].text)]
        figures = [figure for figure in weights.amounts(texts) if figure is not None]
        if texts and len(figures) == len(texts):
            named += [n] if weights.names_weights(heading.text) else []
            is_whole = (
                weights.make_a_whole(weights.percentages(heading.text, texts) or []) or sum(figures) == 100
            )
            whole += [n] if is_whole and heading.text and not _is_a_figure(heading.text) else []
    if (
        len(named) > 1
        and named in (list(range(first, len(header), 2)) for first in (0, 1))
        and len(header) % 2 == 0
    ):
        tables = [(header[n ^ 1].text, header[n], n, [n ^ 1]) for n in named]
    elif 1 < len(whole) < len(header) and whole[-1] - whole[0] == len(whole) - 1:
        results = [n for n in range(len(header)) if n not in whole]
        tables = [(header[n].text, Cell.of("%"), n, results) for n in whole]
    else:
        return []
    return [
        Circumstance(
            name,
            [heading, *(header[m] for m in results)],
            [
                Line(
                    where,
                    [Cell.of("0") if is_blank(cells[n].text) else cells[n], *(cells[m] for m in results)],
                )
                for where, cells in body
                if any(cells[m].text for m in results) or not is_blank(cells[n].text)
            ],
        )
        for name, heading, n, results in tables
    ]
