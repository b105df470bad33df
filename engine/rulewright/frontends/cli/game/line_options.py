"""The options, such as `--dice 6,5`, among the words of a line at the prompt."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any, NamedTuple

from rulewright import RulewrightError
from rulewright.present.inputs import parse_dice

# The options of each command that has some.
OPTIONS = {
    "run": ("--dice", "--seed", "--answer", "--defaults"),
    "add": ("--count", "--dice", "--seed"),
    "set": ("--dice", "--seed"),
    "reload": ("--with", "--without", "--set", "--unset", "--ruleset", "--lang", "--drop"),
}
_TAKE_NO_VALUE = ("--defaults", "--drop")


class Options(NamedTuple):
    """`plain` are the other words, and `given` has the values of each option, in order."""

    plain: list[str]
    given: dict[str, list[str]]

    def every(self, option: str) -> list[str]:
        return self.given.get(option, [])

    def last(self, option: str) -> str | None:
        return self.given[option][-1] if option in self.given else None

    def number(self, option: str) -> int | None:
        if (text := self.last(option)) is not None and not re.fullmatch("[0-9]{1,30}", text):
            raise RulewrightError(f"{option} takes a whole number, not '{text}'")
        return None if text is None else int(text)

    def dice(self, rng: Random | None) -> dict[str, Any]:
        """Where the line's dice come from. `rng` is the sitting's own."""
        faces, seed = self.last("--dice"), self.number("--seed")
        if faces is None and seed is None:
            return {"rng": rng}
        return {"dice": None if faces is None else parse_dice(faces), "seed": seed}


def options_in(words: Iterable[str], allowed: Sequence[str]) -> Options:
    found, remaining = Options([], {}), iter(words)
    for word in remaining:
        option, _, value = word.partition("=")
        if not word.startswith("--"):
            found.plain.append(word)
        elif option not in allowed:
            raise RulewrightError(f"there is no option '{option}'", hint=f"there is: {', '.join(allowed)}")
        else:
            takes_next = not value and option not in _TAKE_NO_VALUE
            found.given.setdefault(option, []).append(next(remaining, "") if takes_next else value)
    return found
