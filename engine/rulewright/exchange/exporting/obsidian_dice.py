"""Our dice in the notation of Obsidian's Dice Roller."""

from __future__ import annotations

from rulewright.api import DiceDescription, ExpressionDescription, TermDescription
from rulewright.exchange.exporting.notation import Notation, target
from rulewright.exchange.formulas import NoEquivalent

# The plug-in's `i` is a hundred times, which no table can tell from for ever.
_REPEATS = {"ro": "r", "rr": "ri", "!o": "!", "!": "!i", "!!": "!!i"}


def obsidian_formula(expression: ExpressionDescription) -> str | None:
    """None if the plug-in has nothing that means the same. It has no functions, and rounds by a setting."""
    if not expression.operations <= {"+", "-", "*"} or not _can_be_read(expression.term):
        return None
    return _OBSIDIAN.formula(expression)


def _can_be_read(term: TermDescription) -> bool:
    """It reads no decimal point, and no sign in front of a number."""
    if term.kind == "operator" or (term.kind == "value" and type(term.value) is not int):
        return False
    return all(map(_can_be_read, term.parts))


def _term(dice: DiceDescription) -> str:
    count, sides, modifiers = dice
    if isinstance(count, tuple) or isinstance(sides, tuple) or (isinstance(sides, str) and modifiers):
        raise NoEquivalent
    if count == 0:
        # The plug-in would roll one die.
        return "0"
    text = _OBSIDIAN.dice(dice)
    if sides == "66":
        return text + "%"
    if [kind for kind, _, _ in modifiers] == ["cs"]:
        return text + target(*modifiers[0][1:], equals="=")
    # Whatever order is written, it has one reroll and one explosion, and keeps dice last.
    used: set[str] = set()
    for position, (kind, comparison, number) in enumerate(modifiers, 1):
        if kind in _REPEATS and _REPEATS[kind][0] not in used:
            used.add(_REPEATS[kind][0])
            text += _REPEATS[kind] + target(comparison, number, equals="=")
        elif position == len(modifiers) and _selects_alike(kind, number, count, "!" in used):
            text += f"{kind}{number or 1}"
        else:
            raise NoEquivalent
    return text


def _selects_alike(kind: str, number: int | None, count: int, explodes: bool) -> bool:
    number = 1 if number is None else number
    if kind == "kh":
        return number > 0
    # It drops by keeping the rest of the dice first thrown, and to keep the lowest of all is to keep none.
    return 0 < number < count and (kind == "kl" or (kind in ("dh", "dl") and not explodes))


_OBSIDIAN = Notation(_term, negative="(0 - {})")
