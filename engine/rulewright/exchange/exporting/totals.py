"""The totals that a table's dice can make, and the closed ranges that other tools need for its rows."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from fractions import Fraction
from itertools import accumulate
from math import inf
from typing import NamedTuple

import rulewright
from rulewright.api import DiceDescription, TableDescription
from rulewright.core.ranges import Span, Spans, spans_text, united, without
from rulewright.exchange.exporting.notation import Notation
from rulewright.exchange.formulas import FAR, ODDS_BUDGET, NoEquivalent, reach
from rulewright.present.tables import printed_lines

# For dice that pass `FAR` with ease.
_FARTHER = 999_999_999


class Totals(NamedTuple):
    """`rows` has each printed line's totals, with all that it takes as the nearest row.

    The dice make `least` to `most`, which are wide bounds unless `are_known`. No row takes what is
    `rerolled`, which is past an end, or `missed`, which is an error here.
    """

    rows: list[Spans]
    least: int
    most: int
    are_known: bool
    rerolled: Spans
    missed: Spans

    def closed(self, span: Span) -> tuple[int, int]:
        low, high = span
        return (
            int(min(self.least, high) if low == -inf else low),
            int(max(self.most, low) if high == inf else high),
        )


def totals_of(table: TableDescription) -> Totals:
    formula = _OURS.formula(table.chooser)
    made = reach(formula) if formula else None
    if made:
        least, most = made[0][0], made[-1][1]
        most = most if most < inf else FAR if made[-1][0] < FAR / 2 else _FARTHER
    else:
        least, most = -_FARTHER, _FARTHER
    rows = [line.spans or () for line in printed_lines(table)]
    covered = united(span for spans in rows for span in spans)
    if not covered:
        return Totals(rows, int(least), int(most), bool(made), (), made or ())
    first, last = covered[0][0], covered[-1][1]
    if table.beyond in (None, "nearest"):
        # An input's default can push the dice past an end, though the table has no `beyond`.
        rows = [
            tuple((min(a, least) if a == first else a, max(b, most) if b == last else b) for a, b in spans)
            for spans in rows
        ]
        covered = united(span for spans in rows for span in spans)
    left = without(made or (), covered)
    rerolled = without(made or ((least, most),), ((first, last),)) if table.beyond == "reroll" else ()
    return Totals(rows, int(least), int(most), bool(made), rerolled, without(left, rerolled))


def chances_of(table: TableDescription, spans: list[Span]) -> list[Fraction] | None:
    """The chance that one throw of the dice lands in each span, if that can be worked out."""
    try:
        outcomes = sorted(rulewright.odds(_OURS.formula(table.chooser) or "", budget=ODDS_BUDGET).outcomes)
    except rulewright.RulewrightError:
        return None
    totals = [total for total, _ in outcomes]
    below = list(accumulate((Fraction(chance) for _, chance in outcomes), initial=Fraction()))
    return [below[bisect_right(totals, high)] - below[bisect_left(totals, low)] for low, high in spans]


def defaults_remark(table: TableDescription, formula: str) -> str:
    given = ", ".join(f"{name} = {table.inputs[name].default}" for name in table.chooser.inputs)
    return f"'{table.name}' is rolled as {formula}, with the default for {given}"


def missed_remark(table: TableDescription, totals: Totals) -> str:
    return f"no row of '{table.name}' takes {spans_text(totals.missed, 5)}"


def _our_term(dice: DiceDescription) -> str:
    if isinstance(dice.number, int) and dice.number < 0:
        raise NoEquivalent
    text = _OURS.dice(dice._replace(sides=(dice.sides,)) if isinstance(dice.sides, int) else dice)
    return text + "".join(
        kind + ("" if number is None else f"{comparison.replace('==', '')}({number})")
        for kind, comparison, number in dice.modifiers
    )


_OURS = Notation(_our_term)
