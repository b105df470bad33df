"""Obsidian's Dice Roller formulas in our notation. Many look like ours and mean something else."""

from __future__ import annotations

import re
from typing import NamedTuple

from rulewright.exchange.formulas import LONGEST_ROLL, NoEquivalent, can_roll, plain_sides

_FLAG = re.compile(
    r"\|(?:(?:no)?(?:dice|render|form|parens?|round)|avg|none|signed|floor|ceil"
    r"|text\((?P<label>[^|]*)\)|lookup=(?P<lookup>[^|]*)) *(?=\||$)"
)
_TEST = r"(?:[<>]=?|=[<>]?)\d{1,4}"
_TERM = re.compile(r"(\d{0,4})d(\d{1,9}%?|%|f|\b)((?:[a-z!<>=][a-z!<>=\d]*)?(?:-=\d{1,4}|=-\d{1,4})?)")
_COUNTING = re.compile(rf"({_TEST})(?:(?:-=|=-)(\d+))?")
_MODIFIER = re.compile(rf"(!!|!|r)(i|\d{{0,3}})({_TEST})?|(k[hl]?|d[hl])(\d{{0,4}})|s[ad]?(?![hl])")
_ARITHMETIC = re.compile(r"[\d +\-*/()]*")
_MOST_REROLLS = 20


class Flagged(NamedTuple):
    """What a roller's flags say. The rest of them only change how it is shown."""

    formula: str
    rounding: str
    label: str
    lookup: str


def without_flags(text: str) -> Flagged:
    flags = list(_FLAG.finditer(text))
    words = {flag[0].strip("| ") for flag in flags}
    rounding = next((word for word in ("floor", "ceil", "noround", "round") if word in words), "")
    label, lookup = ("".join(flag[group] or "" for flag in flags) for group in ("label", "lookup"))
    return Flagged(_FLAG.sub("", text).strip(), rounding.replace("noround", ""), label, lookup)


def from_obsidian(text: str) -> str | None:
    """None if we have nothing that means the same."""
    formula, rounding, _, _ = without_flags(text)
    formula = formula.lower()
    if len(formula) > LONGEST_ROLL or not _ARITHMETIC.fullmatch(_TERM.sub("0", formula)):
        return None
    try:
        ours = _TERM.sub(_term, formula)
    except NoEquivalent:
        return None
    ours = f"{rounding}({ours})" if rounding and "/" in ours else ours
    return ours if can_roll(ours) else None


def _term(term: re.Match[str]) -> str:
    is_counted_before = not term[1] and term.string[: term.start()].endswith(")")
    count, sides, rest = term[1] or ("" if is_counted_before else "1"), term[2] or "100", term[3]
    if sides != "%" and sides.endswith("%"):
        if rest or count != "1":
            raise NoEquivalent
        return _digits(sides[:-1], is_alone=term[0] == term.string)
    dice = f"{count}d{'F' if sides == 'f' else plain_sides(sides)}"
    if counting := _COUNTING.fullmatch(rest):
        return f"{dice}cs{_test(counting[1])}" + (f"f{counting[2]}" if counting[2] else "")
    if rest and (sides == "f" or not count):
        raise NoEquivalent
    return dice + (_modifiers(rest, int(count), int(sides.replace("%", "100"))) if rest else "")


def _digits(faces: str, is_alone: bool) -> str:
    if faces == "66":
        return "d66"
    places = [f"1d{sides} * {10**power}" for power, sides in enumerate(reversed(faces))]
    total = " + ".join(reversed(places)).removesuffix(" * 1")
    return total if is_alone else f"({total})"


def _test(test: str) -> str:
    return test.replace("=<", "<=").replace("=>", ">=").removeprefix("=")


def _modifiers(text: str, count: int, sides: int) -> str:
    """Whatever order is written, the plug-in keeps and drops dice last."""
    found = list(_MODIFIER.finditer(text))
    repeats, selects = [one for one in found if one[1]], [one for one in found if one[4]]
    kinds = [one[1][0] for one in repeats]
    if "".join(one[0] for one in found) != text or len(selects) > 1 or len(set(kinds)) < len(kinds):
        raise NoEquivalent
    ours = ""
    for one in repeats:
        times, test = one[2] or "1", _test(one[3] or "")
        if one[1] == "r":
            ours += _reroll(times, test or "1")
        else:
            is_seen_later = bool(selects) or one is not repeats[-1]
            ours += _explosion(one[1], times, test, sides, is_seen_later)
    for one in selects:
        kind, number = one[4], int(one[5] or 1)
        if kind.startswith("d") and "!" in kinds:
            # It drops by keeping the rest of the dice first thrown, however many were added.
            kind, number = "kh" if kind == "dl" else "kl", count - number
        ours += f"{'kh' if kind == 'k' else kind}{number}"
    return ours


def _reroll(times: str, test: str) -> str:
    if times == "i":
        return f"rr{test}"
    if int(times) > _MOST_REROLLS:
        raise NoEquivalent
    return f"ro{test}" * max(1, int(times))


def _explosion(kind: str, times: str, test: str, sides: int, is_seen_later: bool) -> str:
    """`!` adds dice and `!!` adds to a die, which only a later modifier can tell apart."""
    if times == "i":
        return kind + test
    if int(times) <= 1 and (kind == "!" or not is_seen_later):
        return f"!o{test}"
    if test or (kind == "!" and is_seen_later):
        raise NoEquivalent
    # A die that would explode once too often has shown its highest face on every throw.
    return f"!!max{sides * (max(1, int(times)) + 1)}"
