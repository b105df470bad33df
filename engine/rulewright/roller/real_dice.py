"""Which faces a player means by the numbers read off real dice: each face, a total, or tens and units."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import comb
from typing import Any, NamedTuple

from rulewright.core.errors import RulewrightError, shorten
from rulewright.core.values import number_text
from rulewright.roller.faces import Origin, Reading
from rulewright.roller.runs import as_faces, die_name, face_of

# Finding faces of a die's own that make a total takes about so many steps at most.
_MOST_SEARCHED = 500_000
_NUMBERS = re.compile(r"[\s,]*(?:[+-]?[0-9]{1,12}(?:[\s,]+|$))*")


class Thrown(NamedTuple):
    """If the player gave a total, the `faces` only stand in for those that made it."""

    faces: list[int]
    is_total: bool = False


def lone_number(reply: Any) -> int | None:
    """A list is always of faces, even a list of one."""
    typed = _typed(reply) if isinstance(reply, str) else [reply] if type(reply) is int else None
    return typed[0] if typed and len(typed) == 1 else None


def can_total(count: int, faces: Sequence[int]) -> bool:
    """Whether faces that make any given total can be found quickly."""
    distinct = len(set(faces))
    if count * distinct > _MOST_SEARCHED:
        return False
    totals = min(count * (max(faces) - min(faces)) + 1, comb(count + distinct - 2, count - 1))
    return count * distinct * totals <= _MOST_SEARCHED


def making(total: int, count: int, faces: Sequence[int], name: str) -> Thrown:
    found = _evenly(total, count, faces) if isinstance(faces, range) else _searched(total, count, faces)
    if found is None:
        low, high = (faces[0], faces[-1]) if isinstance(faces, range) else (min(faces), max(faces))
        raise RulewrightError(
            f"{name} cannot total {shorten(number_text(total))}",
            hint=f"its lowest total is {count * low}, and its highest {count * high}",
            code="no_such_total",
        )
    return Thrown(found, is_total=True)


def thrown(reply: Any, count: int, sides: int, lowest: int, origin: Origin) -> Thrown:
    name, reading, alone = f"{count}{die_name(sides, lowest)}", origin.reading, lone_number(reply)
    if alone is not None and count > 1 and reading is Reading.TOTAL:
        return making(alone, count, range(lowest, lowest + sides), name)
    typed = _typed(reply) if isinstance(reply, str) else None
    numbers = as_faces([reply] if type(reply) is int else reply) if typed is None else typed
    if sides == 100 and len(numbers) == 2 * count:
        numbers = [_percentile(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]
    elif reading is Reading.D66 and 2 * len(numbers) == count and all(10 < n < 100 for n in numbers):
        numbers = [digit for number in numbers for digit in divmod(number, 10)]
    if len(numbers) != count:
        raise _miscounted(name, count, len(numbers), reading)
    faces = []
    for position, number in enumerate(numbers):
        # Any d10 may be the one of a percentile pair that is printed 00 to 90.
        is_tens = (
            sides == 10 or reading is Reading.TENS or (reading is Reading.D66 and (count - position) % 2 == 0)
        )
        in_tens = is_tens and number > sides and number % 10 == 0 and number // 10 <= min(sides, 9)
        faces.append(face_of(number // 10 if in_tens else number, sides, lowest, origin))
    return Thrown(faces)


def _typed(text: str) -> list[int] | None:
    return [int(word) for word in text.replace(",", " ").split()] if _NUMBERS.fullmatch(text) else None


def _percentile(first: int, second: int) -> int:
    """The units may come first where that leaves no doubt, as `7 10` does: 10 is also a d10's own face."""
    tens, units = (second, first) if second > 10 else (first, second)
    if tens not in range(0, 100, 10) or units not in range(10):
        raise RulewrightError(
            "it is not clear which die is the tens",
            hint="give the tens and the units, as in 30 7, or the whole number, as in 37",
            code="unclear_tens",
        )
    return tens + units or 100


def _miscounted(name: str, count: int, given: int, reading: Reading) -> RulewrightError:
    hint = {
        Reading.TOTAL: "give each die, or the total alone and not in a list",
        Reading.MODIFIED: "dice are kept, rerolled or counted by their faces, so a total will not do",
        Reading.FACES: "the rules look at each die, so a total will not do",
        Reading.D66: "one die is the tens and one the units, so a total will not do",
    }.get(reading)
    message = f"{name} needs {count} face{'s' * (count > 1)}, not {given}"
    return RulewrightError(message, hint=hint if count > 1 else None, code="face_count")


def _evenly(total: int, count: int, faces: range) -> list[int] | None:
    if not count * faces[0] <= total <= count * faces[-1]:
        return None
    each, extra = divmod(total, count)
    return [each + (die < extra) for die in range(count)]


def _searched(total: int, count: int, faces: Sequence[int]) -> list[int] | None:
    distinct, reached = sorted(set(faces)), [{0}]
    for _ in range(count - 1):
        reached.append({so_far + face for so_far in reached[-1] for face in distinct})
    found = []
    for earlier in reversed(reached):
        if (face := next((face for face in distinct if total - face in earlier), None)) is None:
            return None
        found.append(face)
        total -= face
    return found
