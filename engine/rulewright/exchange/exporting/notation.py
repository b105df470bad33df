"""What is common to writing our dice in another tool's notation."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rulewright.api import DiceDescription, ExpressionDescription
from rulewright.exchange.formulas import NoEquivalent

_SIGNS = str.maketrans("×−\n", "*- ")
# Elsewhere d66 is one die of 66 sides. This means the same everywhere.
_D66, _DIGITS = DiceDescription(1, "66", ()), "1d6 * 10 + 1d6"


class Notation(NamedTuple):
    """How a tool writes a dice `term`, and a `negative` number from its size."""

    term: Callable[[DiceDescription], str]
    negative: str = "(-{})"

    def formula(self, expression: ExpressionDescription) -> str | None:
        if expression.formula == (_D66,):
            return _DIGITS
        try:
            return self._joined(expression.formula) or None
        except NoEquivalent:
            return None

    def dice(self, dice: DiceDescription) -> str:
        """A term without its modifiers. A number that is worked out goes in parentheses."""
        count, sides = (
            f"({self._joined(part)})" if isinstance(part, tuple) else part
            for part in (dice.number, dice.sides)
        )
        return f"{count}d{sides}"

    def _joined(self, pieces: Sequence[str | int | DiceDescription]) -> str:
        return "".join(map(self._piece, pieces)).strip()

    def _piece(self, piece: str | int | DiceDescription) -> str:
        if isinstance(piece, str):
            return piece.translate(_SIGNS)
        if isinstance(piece, DiceDescription):
            return f"({_DIGITS})" if piece == _D66 else self.term(piece)
        return self.negative.format(-piece) if piece < 0 else str(piece)


def target(comparison: str, number: int | None, equals: str = "") -> str:
    """What follows a modifier's word. No other tool reads a minus sign there."""
    if number is None:
        return ""
    if number < 0:
        raise NoEquivalent
    return f"{equals if comparison in ('', '==') else comparison}{number}"
