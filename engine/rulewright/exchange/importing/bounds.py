"""Keys that give only one end of each row's range, as a spreadsheet's look-up takes them."""

from __future__ import annotations

from itertools import pairwise
from math import inf

from rulewright.core.ranges import Span, spans_text
from rulewright.exchange.formulas import reach
from rulewright.exchange.importing import dice
from rulewright.exchange.importing.drafts import Row, Where, quoted
from rulewright.exchange.importing.job import Job


def are_upper_bounds(numbers: list[float], totals: Span | None = None) -> bool:
    """They rise in leaps to the top of the dice, or of some die. A hole or two is only a misprint."""
    is_top = numbers[-1] == totals[1] if totals else numbers[-1] in (*dice.REAL_DICE[4:], 1000)
    return is_top and _leap([totals[0] - 1 if totals else 0, *numbers])


def _leap(numbers: list[float]) -> bool:
    steps = [b - a for a, b in pairwise(numbers)]
    leaps = sum(step > 1 for step in steps)
    return bool(steps) and min(steps) > 0 and leaps > 1 and 2 * leaps >= len(steps)


def widen(rows: list[Row], roll: str | None, where: Where, job: Job) -> None:
    """Gives each row the totals between its key and its neighbour's."""
    keys = [row.spans[0] for row in rows if row.spans and len(row.spans) == 1]
    totals = reach(roll) if roll else ()
    if len(keys) < max(2, len(rows)) or (roll and len(totals or ()) != 1):
        return
    least, most = totals[0] if totals else (1, inf)
    order = sorted(range(len(keys)), key=keys.__getitem__)
    lows, highs = ([keys[n][end] for n in order] for end in (0, 1))
    if order not in (sorted(order), sorted(order, reverse=True)):
        return
    # Nobody writes 6+ for the top of a d6.
    tops = [inf if high == most == low else high for low, high in zip(lows, highs, strict=True)]
    if len(set(lows)) == len(lows) and set(tops[1:]) == {inf} and highs.count(inf) > 1:
        end = "lowest"
    elif (
        lows.count(-inf) > 1
        and len(set(highs)) == len(highs)
        and set(lows[:-1]) == {-inf}
        and highs[-1] < inf
    ):
        end = "highest"
    elif lows != highs:
        return
    elif are_upper_bounds(highs, totals[0] if totals else None):
        end = "highest"
    elif totals and lows[0] == least and lows[-1] <= most and _leap([*lows, most + 1]):
        end = "lowest"
    else:
        return
    if end == "highest":
        first = -inf if lows[0] == -inf else least - 1
        spans = [(before + 1, high) for before, high in pairwise([first, *highs])]
    else:
        last = inf if highs[-1] == inf else most + 1
        spans = [(low, after - 1) for low, after in pairwise([*lows, last])]
    for number, span in zip(order, spans, strict=True):
        rows[number].spans = (span,)
    example = next(row for row, key in zip(rows, keys, strict=True) if row.spans != (key,))
    reading = f"{quoted(example.key)} is {spans_text(example.spans or ())}"
    hint = "if that is wrong, write each range in full"
    job.guess(where, f"each key is read as its row's {end} total: {reading}", hint)
