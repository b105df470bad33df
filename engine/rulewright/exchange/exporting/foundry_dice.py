"""Our dice in Foundry's notation."""

from __future__ import annotations

from math import inf

from rulewright.api import DiceDescription, ExpressionDescription
from rulewright.core.ranges import Span, shared
from rulewright.exchange.exporting.notation import Notation, target
from rulewright.exchange.formulas import NoEquivalent

_OPERATIONS = {"+", "-", "*", "/", "floor", "ceil", "round", "abs", "min", "max"}
_SELECTS = {"kh", "kl", "dh", "dl"}
_WORDS = {"ro": "r", "!": "x", "!o": "xo", "f": "df"} | {
    same: same for same in (*_SELECTS, "rr", "min", "max", "cs")
}
_MOST_DICE = 999


def foundry_formula(expression: ExpressionDescription) -> str | None:
    """None if Foundry has nothing that means the same."""
    if not expression.operations <= _OPERATIONS:
        return None
    return _FOUNDRY.formula(expression)


def _term(dice: DiceDescription) -> str:
    if dice.sides == "66" or (isinstance(dice.number, int) and dice.number > _MOST_DICE):
        raise NoEquivalent
    text = _FOUNDRY.dice(dice).lower()
    for position, (kind, comparison, number) in enumerate(dice.modifiers):
        if not _means_the_same(dice, position):
            raise NoEquivalent
        # Foundry reads two words that touch as one, and then loses the number after them.
        if number is None and position < len(dice.modifiers) - 1:
            if not isinstance(dice.sides, int) and kind not in _SELECTS:
                raise NoEquivalent
            number = dice.sides if isinstance(dice.sides, int) and kind not in _SELECTS else 1
        text += _WORDS[kind] + target(comparison, number)
    return text


def _means_the_same(dice: DiceDescription, position: int) -> bool:
    kind, comparison, number = dice.modifiers[position]
    earlier = dice.modifiers[:position]
    if kind not in _WORDS or (dice.sides == "F" and kind not in {*_SELECTS, "ro", "rr"}):
        return False
    if kind in _SELECTS:
        # To keep or drop none is, for Foundry, to keep or drop one.
        return number != 0
    # Foundry's `min` and `max` change what a die counts for, and later modifiers still see its face.
    if bounds := [(k, n or 0) for k, _, n in earlier if k in ("min", "max")]:
        both = dict([*bounds, (kind, number or 0)])
        return len(bounds) == 1 and set(both) == {"min", "max"} and both["min"] <= both["max"]
    if kind == "f":
        # A die that both succeeds and fails counts 0 here, and -1 there.
        return not shared([_faces(comparison, number or 0)], [_faces(earlier[-1][1], earlier[-1][2] or 0)])
    # If the last die was dropped, Foundry's "once" runs on into the new dice.
    return kind not in ("ro", "!o") or not any(k in _SELECTS for k, _, _ in earlier)


def _faces(comparison: str, number: int) -> Span:
    spans = {"<": (-inf, number - 1), "<=": (-inf, number), ">": (number + 1, inf), ">=": (number, inf)}
    return spans.get(comparison, (number, number))


_FOUNDRY = Notation(_term)
