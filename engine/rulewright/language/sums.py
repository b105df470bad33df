"""A short cut past the grammar, for the sums of dice and numbers that most typed rolls are."""

from __future__ import annotations

import re

from rulewright.core.limits import Limits
from rulewright.core.places import Place
from rulewright.language.dice_terms import read_term
from rulewright.language.syntax import Arithmetic, Dice, Literal, Node

_TERM = r"(?:([0-9]{0,9})d([0-9]{1,9})([kd][hl][0-9]{0,9}|![!p]?|cs[<>]=?[0-9]{1,9})?|[0-9]{1,9})"
_TERMS = re.compile(_TERM)
_SUM = re.compile(rf" *{_TERM}(?: *[+-] *{_TERM}){{0,20}} *")
_SIGNS = re.compile(r"[+-]")


def parse_sum(place: Place, limits: Limits) -> Node | None:
    """The tree that the grammar would give, or None if the text is anything more than such a sum."""
    text = place.written
    if len(text) > limits.expression_length or limits.digits < 9 or not _SUM.fullmatch(text):
        return None
    terms: list[Node] = []
    for found in _TERMS.finditer(text):
        at, (count, sides, modifier) = place.part(*found.span()), found.groups()
        if sides is None:
            terms.append(Literal(at, int(found[0])))
        elif modifier or sides == "66":
            terms.append(read_term([found[0]], at, limits))
        else:
            terms.append(Dice(at, Literal(at, int(count or 1)), Literal(at, int(sides)), (), None))
    if len(terms) == 1:
        return terms[0]
    return Arithmetic(terms[0].place.through(terms[-1].place), tuple(terms), tuple(_SIGNS.findall(text)))
