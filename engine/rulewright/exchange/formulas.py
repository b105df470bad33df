"""Dice from elsewhere: whether we can roll them, what they reach, and how to read Foundry's notation."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from math import inf

import rulewright
from rulewright import Limits, RulewrightError
from rulewright.core.places import Place
from rulewright.core.ranges import Span, Spans, united
from rulewright.language import syntax
from rulewright.language.other_rollers import DIGIT_DICE
from rulewright.language.parser import parse_expression

# A file may hold thousands of formulas, so each gets little room.
LONGEST_ROLL = 200
_ROOM = Limits(expression_length=LONGEST_ROLL, dice_per_term=100, work=2_000, digits=12)
ODDS_BUDGET = 20_000
# Where dice have no end, a tool whose ranges must have one is given this for "or more".
FAR = 9_999
_ONLY_DICE = re.compile(r"[0-9a-zA-Z +\-*/%().,!<>=]{1,200}")
_TERM = re.compile(r"(?<![a-z])(\d*)d(\d+|%|f|c|\(\d+\))([a-z!<>=0-9]*)")
_SHEET_FIELD = re.compile(r"@([a-z_]\w*+(?>(?:(?:\.|-(?!d\d)(?=[a-z]))\w++)*))")
# Stands for a field while the dice around it are translated, since its name may look like dice.
_BLANK = "\ufffc"
_MODIFIER = re.compile(r"(!!|!p|!|[a-z]+)((?:[<>=]=?)?\d+)?")
_SAME_IN_BOTH = {word: word for word in ("kh", "kl", "k", "dh", "dl", "d", "rr", "min", "max", "cs")}
_FROM_FOUNDRY = {**_SAME_IN_BOTH, "r": "ro", "x": "!", "xo": "!o", "df": "f"}


class NoEquivalent(Exception):
    """One notation has nothing that means the same as the other's dice."""


@lru_cache(maxsize=1024)
def can_roll(expression: str) -> bool:
    """True for dice and arithmetic that give a number and need no inputs."""
    if not _ONLY_DICE.fullmatch(expression):
        return False
    try:
        value = rulewright.roll(expression, seed=0, limits=_ROOM).value
    except RulewrightError:
        return False
    return not isinstance(value, bool | str | list | dict | None)


def _syntax(expression: str) -> syntax.Node | None:
    with suppress(RulewrightError):
        return parse_expression(Place.of_text(expression), _ROOM)
    return None


def _whole(node: syntax.Node | str | None) -> int | None:
    return node.value if isinstance(node, syntax.Literal) and type(node.value) is int else None


@lru_cache(maxsize=1024)
def simple_reach(expression: str) -> Span | None:
    """The totals of plain dice, with or without a number added. They cost nothing to work out."""
    dice, added = _syntax(expression), 0
    if isinstance(dice, syntax.Arithmetic) and dice.symbols in (("+",), ("-",)):
        if (number := _whole(dice.operands[1])) is None:
            return None
        added = number if dice.symbols == ("+",) else -number
        dice = dice.operands[0]
    if not isinstance(dice, syntax.Dice) or dice.modifiers or not can_roll(expression):
        return None
    count, low, high = _whole(dice.count), *((-1, 1) if dice.sides == "F" else (1, _whole(dice.sides)))
    return (count * low + added, count * high + added) if count is not None and high else None


@lru_cache(maxsize=256)
def reach(expression: str) -> Spans | None:
    """The totals that can come up, or None if they are too many to work out or not all whole."""
    if not can_roll(expression):
        return None
    if simple := simple_reach(expression):
        return (simple,)
    try:
        odds = rulewright.odds(expression, budget=ODDS_BUDGET)
    except RulewrightError:
        return None
    totals = [total for total, _ in odds.outcomes]
    if not totals or any(type(total) is not int for total in totals):
        return None
    return united([*((total, total) for total in totals), *([(max(totals), inf)] if odds.unresolved else [])])


def from_foundry(formula: str) -> str | None:
    """A Foundry formula in our notation, or None if we have nothing that means the same."""
    text = _translated(formula)
    return text if text and can_roll(text) else None


def sheet_fields(formula: str) -> list[str]:
    """Each field of a character's sheet that a Foundry formula reads, as `@abilities.wis.mod` does."""
    return _SHEET_FIELD.findall(_bare(formula[:LONGEST_ROLL]))


def from_foundry_with(formula: str, values: Iterable[str]) -> str:
    """The same with a name or a number for each of its `sheet_fields`. It may be nothing that we can roll."""
    first, *pieces = (_translated(formula) or "").split(_BLANK)
    for value, piece in zip(values, pieces, strict=False):
        is_in_dice = re.search(r"[\w!<>=]$", first)
        first += f"({value}){piece}" if is_in_dice else value + piece
    return first


def _bare(formula: str) -> str:
    return re.sub(r"\[[^\[\]]*\]|#.*|math\.", "", " ".join(formula.lower().split()))


def _translated(formula: str) -> str | None:
    if len(formula) > LONGEST_ROLL:
        return None
    text = _SHEET_FIELD.sub(_BLANK, _bare(formula))
    text = re.sub(r"\{([^{}]*,[^{}]*)\}k([hl]?)1?(?!\w)", _best_of, text)
    try:
        return _TERM.sub(_our_term, text).strip()
    except NoEquivalent:
        return None


def _best_of(pool: re.Match[str]) -> str:
    return f"{'min' if pool[2] == 'l' else 'max'}({pool[1]})"


def _our_term(term: re.Match[str]) -> str:
    is_counted_before = term.string[: term.start()].endswith(")")
    count, sides = term[1] or ("" if is_counted_before else "1"), term[2]
    if sides == "c" and count and not term[3]:
        return f"({count}d2 - {count})"
    return f"{count}d{'F' if sides == 'f' else plain_sides(sides)}{_modifiers(term[3])}"


def plain_sides(sides: str) -> str:
    """Sides that might be read as a die for each digit go in parentheses."""
    return f"({sides})" if sides in map(str, (66, *DIGIT_DICE)) else sides


def _modifiers(text: str) -> str:
    def translated(modifier: re.Match[str]) -> str:
        if modifier[1] not in _FROM_FOUNDRY:
            raise NoEquivalent
        word, target = _FROM_FOUNDRY[modifier[1]], (modifier[2] or "").replace("==", "=")
        # Foundry rerolls ones unless it is told otherwise.
        return word + (target.removeprefix("=") or ("1" if word in ("ro", "rr") else ""))

    return _MODIFIER.sub(translated, text)
