"""Cuts a sheet into the tables that lie on it, side by side or one below another."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from rulewright.exchange.importing import dice
from rulewright.exchange.importing.cards import is_card
from rulewright.exchange.importing.keys import is_key, ranges_behind_date, read_key
from rulewright.exchange.importing.weights import names_weights, read_amount

_SHORTEST_LIST = 3
_MOST_TITLE_LINES = 4
_MOST_ACROSS = 50
_ROWS_TO_COMPARE = 30


class Record(NamedTuple):
    """A row of a sheet that has something in it, from its first line in the file to its last."""

    line: int
    last_line: int
    cells: list[str]
    has_stray_quote: bool


def blocks_of(records: list[Record]) -> list[list[Record]]:
    blocks = [block for strip in _across(records) for band in _down(strip) for block in _across(band)]
    return sorted(blocks, key=lambda block: block[0].line)


def _filled(record: Record) -> list[str]:
    return [cell.strip() for cell in record.cells if cell.strip()]


def _figure(record: Record) -> float | None:
    """Where a row's key starts, or its weight. A card has no order.

    None for a title, a header or an entry of a list.
    """
    filled = _filled(record)[:30]
    if len(filled) < 2 or (dice.mentioned(filled[0]) and not dice.without_dice(filled[0])):
        return None
    for text in filled:
        if key := read_key(text) or ranges_behind_date(text):
            return key[0][0]
        if (amount := read_amount(text)) is not None:
            return float(amount)
    return inf if is_card(filled[0]) else None


def _across(records: list[Record]) -> list[list[Record]]:
    """An empty column parts two tables, but not a table's keys from its results, nor its two halves."""
    used = sorted({n for record in records for n, cell in enumerate(record.cells) if cell.strip()})
    starts = [b for a, b in pairwise([-2, *used]) if b > a + 1]
    if not 1 < len(starts) <= _MOST_ACROSS:
        return [records] if records else []
    strips = [_strip(records, start, end) for start, end in pairwise([*starts, used[-1] + 1])]
    figures = [[n for record in strip if (n := _figure(record)) is not None] for strip in strips]
    alone = {record.line for record in records if len(_filled(record)) == 1}
    cuts, before = [0], figures[0]
    for start, strip, own in list(zip(starts, strips, figures, strict=True))[1:]:
        is_weighed = any(names_weights(text) for record in strip[:2] for text in _filled(record))
        is_narrow = all(len(_filled(record)) == 1 for record in strip)
        is_own_list = is_narrow and len(strip) >= _SHORTEST_LIST and _is_a_list(strip, alone, before)
        if is_own_list or (len(own) > 1 and len(before) > 1 and (is_weighed or own[0] <= max(before))):
            cuts.append(start)
        before = own or before
    return [_strip(records, start, end) for start, end in pairwise([*cuts, used[-1] + 1])]


def _is_a_list(strip: list[Record], alone: set[int], figures_before: list[float]) -> bool:
    """A lone column that is headed by its dice, or that runs on past the table beside it."""
    runs_on = strip[-1].line in alone and strip[-2].line in alone
    return len(figures_before) > 1 and (runs_on or bool(dice.mentioned(_filled(strip[0])[0])))


def _strip(records: list[Record], start: int, end: int) -> list[Record]:
    cut = (record._replace(cells=record.cells[start:end]) for record in records)
    return [record for record in cut if _filled(record)]


def _down(records: list[Record]) -> Iterator[list[Record]]:
    figures = [_figure(record) for record in records]
    gaps = {n for n in range(1, len(records)) if records[n].line > records[n - 1].last_line + 1}
    cuts, seen, header = [0], list[float](), list[str]()
    for has_figures, group in groupby(range(len(records)), lambda n: figures[n] is not None):
        run = list(group)
        if has_figures:
            for n in run:
                figure = figures[n] or 0
                is_new = n in gaps and n > run[0] and figure <= 3 and _starts_again(seen, figure)
                if is_new and is_key(_filled(records[n])[0]) and not any(map(names_weights, header)):
                    cuts.append(n)
                    seen = []
                seen.append(figure)
            continue
        following = figures[run[-1] + 1] if run[-1] + 1 < len(records) else None
        own = _cuts_among(run, records, gaps, seen, following, header)
        if own or not seen:
            seen, header = [], _filled(records[run[-1]])
        cuts += own
    for start, end in pairwise([*dict.fromkeys(cuts), len(records)]):
        yield records[start:end]


def _starts_again(seen: list[float], figure: float) -> bool:
    return len(seen) > 1 and figure <= seen[0] and _rise(seen)


def _rise(seen: list[float]) -> bool:
    return all(a < b for a, b in pairwise(seen[-_ROWS_TO_COMPARE:]))


def _cuts_among(
    run: list[int],
    records: list[Record],
    gaps: set[int],
    seen: list[float],
    following: float | None,
    header: list[str],
) -> list[int]:
    """Where tables start among rows with no figure, between the figures `seen` and the one `following`."""
    starts = [n for n in run if n in gaps or n == run[0]]
    paragraphs = [range(start, end) for start, end in pairwise([*starts, run[-1] + 1])]
    cuts: list[int] = []
    if following is None:
        lists = [own for own in paragraphs if own[0] in gaps or not seen]
        if not seen and len(lists[0]) == 1:
            # A line alone at the top is the title of what follows it.
            lists = [range(lists[0][0], own[-1] + 1) for own in lists[1:2] if len(own) > 1] + lists[2:]
        return [own[0] for own in lists] if all(len(own) >= _SHORTEST_LIST for own in lists) else []
    for own, after in pairwise(paragraphs):
        is_titled = cuts or seen or len(_filled(records[after[0]])) == 1
        if (own[0] in gaps or not seen) and len(own) >= (
            _SHORTEST_LIST if is_titled else _MOST_TITLE_LINES + 1
        ):
            cuts += [own[0], after[0]]
    if cuts or not seen:
        return cuts
    last = _filled(records[run[-1]])
    has_other_dice = last != header and bool(dice.mentioned(last[0])) and not is_key(last[0])
    goes_on = following > seen[-1] and _rise(seen)
    after_gap = [n for n in run if n in gaps]
    is_heading = len(last) == 1 or last == header or has_other_dice or len(run) > 1
    if after_gap and (has_other_dice or not goes_on) and (is_heading or run[-1] + 1 not in gaps):
        return after_gap[:1]
    if has_other_dice or (is_heading and _starts_again(seen, following)):
        is_titled = len(run) > 1 and len(_filled(records[run[-2]])) == 1 < len(last)
        return [run[-2] if is_titled else run[-1]]
    return []
