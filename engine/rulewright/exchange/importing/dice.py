"""Which dice a table is rolled with, from the words around it or from its keys."""

from __future__ import annotations

import re
from math import inf

from rulewright.core.ranges import Spans, printed_ends
from rulewright.exchange.formulas import can_roll, plain_sides, reach, simple_reach
from rulewright.exchange.importing.obsidian_dice import from_obsidian

REAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100)

# Books in other languages write W6, n6, k6, T6 and д6. A plural s and an added number may follow.
_MENTION = re.compile(
    r"(?<!\w)(?<!\d\.)(\d{0,3})(?:[dw]|[nktдк](?=(?:[468]|1[02]|20|66|100)\b))(\d{1,9}|%|f)"
    r"(?: ?([+-]) ?(\d{1,4})(?![\d\-–]|[dw]\d))?s?(?!\w)",
    re.I,
)
_TO_ROLL = re.compile(
    r"\b(?:roll|throw|t[ií]ra|l[aá]nza|lance|jet[te]|würf|wirf)[^.,;\d]{0,20}[\w%+ -]{0,12}", re.I
)
_MORE = re.compile(
    r"(?:[+±−] ?|(?<=\d)-)[^\W\d].*|\b(?:keep|drop|highest|lowest|(?:dis)?advantage)\b[^)]*", re.I
)
# Obsidian's Dice Roller reads such a header, and in a notation of its own.
_ROLLER = re.compile(r"dice: *(.{1,300})")
_FOR_OPEN_ENDS = ("1d4", "1d6", "1d8", "2d6", "1d10", "1d12", "1d20", "1d100")
_MOST_MENTIONS = 8


def mentioned(text: str) -> list[str]:
    """The dice that some words name, with and then without what is added to them."""
    found: list[str] = []
    for number, sides, sign, added in _MENTION.findall(text[-2000:])[-_MOST_MENTIONS:]:
        sides = {"%": "100", "00": "100", "f": "F"}.get(sides.lower(), sides)
        dice = "d66" if sides == "66" else f"{number or 1}d{sides}"
        found += [f"{dice} {sign} {added}", dice] if sign and sides != "66" else [dice]
    return [dice for dice in found if can_roll(dice)]


def in_header(text: str) -> str | None:
    """The dice that head a column: a whole expression, or the first that its words name."""
    if roller := _ROLLER.fullmatch(text.strip()):
        return from_obsidian(roller[1]) or next(iter(mentioned(text)), None)
    text = re.sub(r"(?i)^(?:dice|roll):? ", "", text.strip())
    if not _MENTION.fullmatch(text) and re.search(r"(?i)d[\d(%f]", text) and can_roll(text):
        return text
    return next(iter(mentioned(text)), None)


def said_to_roll(prose: str) -> list[str]:
    """The dice that come just after a word such as "roll"."""
    return mentioned(", ".join(_TO_ROLL.findall(prose)))


def more_than_dice(header: str) -> str | None:
    """Words in a heading that change the roll, such as `+CHA` or `keep highest`."""
    roller, bare = _ROLLER.fullmatch(header.strip()), _MENTION.sub("0", header[:200])
    if roller and from_obsidian(roller[1]):
        return None
    found = _MORE.search(bare) or (re.search(r"(?<=0) ?[!<>=^%*/].*", bare) if roller else None)
    return found[0] if found else None


def without_dice(title: str) -> str:
    return re.sub(r"[(\[] ?(?:roll )?[)\]]", "", _MENTION.sub("", title[:200]), flags=re.I).strip(" :-–,")


def as_printed(dice: str, keys: Spans) -> str:
    """Books write d66 and d88 for dice read as digits, and number a d10 or d100 from 0."""
    low, high = printed_ends(keys)
    if dice == "d66":
        return "1d(66)" if low < 11 and keys[0][0] != -inf and any(1 <= a < 11 for a, _ in keys) else dice
    sides = 66 if dice == "1d66" else sides_of(dice)
    if sides in (10, 100, 1000) and (low, high + 1) == (0, sides):
        return f"{dice} - 1"
    return _as_digits(str(sides), keys) or dice


def _as_digits(faces: str, keys: Spans) -> str | None:
    if not re.fullmatch(r"[2-8]{2,3}", faces) or printed_ends(keys)[0] != int("1" * len(faces)):
        return None
    for end in (str(end) for span in keys for end in span):
        if len(end) != len(faces) or not all("1" <= a <= b for a, b in zip(end, faces, strict=True)):
            return None
    places = [f"1d{sides} * {10**power}" for power, sides in enumerate(reversed(faces))]
    return "d66" if faces == "66" else " + ".join(reversed(places)).removesuffix(" * 1")


def suitability(dice: str, keys: Spans) -> int:
    """2 if the dice run from the first key to the last, 1 if they nearly do, and otherwise 0."""
    if not (totals := reach(dice)):
        return 0
    (low, high), least, most = printed_ends(keys), totals[0][0], totals[-1][1]
    starts = least == low or (min(keys)[0] == -inf and least < low)
    ends = most == high or (max(end for _, end in keys) == inf and most > high)
    if starts and ends:
        return 2
    common = min(high, most) - max(low, least) + 1
    return int(common >= 0.75 * (most - least + 1) and common >= 0.5 * (high - low + 1))


def best_named(words: str, keys: Spans, at_least: int = 1) -> str | None:
    """Of the dice that the words name, those that suit the keys best, and of those the last."""
    named = [as_printed(dice, keys) for dice in reversed(mentioned(words))]
    best = max(named, key=lambda dice: suitability(dice, keys), default=None)
    return best if best and suitability(best, keys) >= at_least else None


def count(dice: str) -> float:
    """How many different totals the dice have."""
    return sum(high - low + 1 for low, high in reach(dice) or ())


def one_die(sides: int) -> str:
    return f"1d{plain_sides(str(sides))}"


def sides_of(dice: str) -> int:
    """The sides of a lone die, and 0 for any other dice."""
    _, most = simple_reach(dice) or (0, 0)
    return int(most) if dice in (f"d{most}", f"1d{most}") else 0


def kind_of(dice: str) -> str | None:
    """The sides of the first die that some dice name."""
    found = _MENTION.search(dice)
    return found[2] if found else None


def inferred(keys: Spans) -> str:
    """The likeliest dice for these keys."""
    low, high = printed_ends(keys)
    if any(abs(end) == inf for span in keys for end in span):
        fitting = [dice for dice in _FOR_OPEN_ENDS if suitability(dice, keys) == 2]
        if fitting and (low, high) != (3, 18):
            return fitting[0]
    if str(high) in ("44", "66", "88", "666") and (digits := _as_digits(str(high), keys)):
        return digits
    if 2 <= low <= 5 and high % low == 0 and high // low in REAL_DICE[2:8]:
        return f"{low}d{high // low}"
    die = one_die(high - low + 1)
    return die if low == 1 else f"{die} {'+' if low > 1 else '-'} {abs(low - 1)}"
