"""The names that a game gives its sheets."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any

from rulewright import RulewrightError
from rulewright.present.inputs import matching

_LONGEST_NAME = 60
_MOST_LISTED = 12


def new_name(name: str, taken: Collection[str]) -> str:
    name = unicodedata.normalize("NFC", str(name))
    if not (
        0 < len(name) <= _LONGEST_NAME and name[0] != "-" and f"_{name}".replace("-", "_").isidentifier()
    ):
        raise RulewrightError(
            f"'{name[:_LONGEST_NAME]}' cannot name a sheet",
            hint=f"use one word of up to {_LONGEST_NAME} letters, digits, _ and -, such as thug2",
        )
    if same := matching(name, taken):
        raise RulewrightError(
            f"this game already has a sheet called '{same}'", hint="choose another name, or remove that one"
        )
    return name


def names_for_made(made: Mapping[str, Mapping[str, Any]], taken: Collection[str]) -> dict[str, str]:
    """A name for each new sheet, by its path. Goblin and Goblin 1 are `goblin_1`, if it is free."""
    names: dict[str, str] = {}
    used, reached = {name.casefold() for name in taken}, dict[tuple[str, int], int]()
    for path, sheet in made.items():
        own = sheet["fields"].get("name")
        words = _words_in(own if isinstance(own, str) else "")
        first = int(words.pop()) if words and re.fullmatch("[0-9]{1,9}", words[-1]) else 1
        stem = "_".join(words or _words_in(sheet["kind"]))[: _LONGEST_NAME - 12].rstrip("_")
        number = reached.get((stem, first), first)
        while f"{stem}_{number}".casefold() in used:
            number += 1
        names[path], reached[stem, first] = f"{stem}_{number}", number
        used.add(names[path].casefold())
    return names


def stem_of(text: str) -> str:
    """Any text as a name that has room for a number: Goblin Boss is `goblin_boss`."""
    return "_".join(_words_in(text.replace("_", " ")))[: _LONGEST_NAME - 12].rstrip("_")


def _words_in(text: str) -> list[str]:
    letters = unicodedata.normalize("NFC", text[: 4 * _LONGEST_NAME].lower())
    return "".join(
        c if c != "_" and f"_{c}".isidentifier() else " " for c in letters if c not in "'’"
    ).split()


def listed(names: Collection[str]) -> str:
    return ", ".join(list(names)[:_MOST_LISTED]) + (", …" if len(names) > _MOST_LISTED else "")


def nearest(word: str, names: Collection[str]) -> str | None:
    found = difflib.get_close_matches(word[:_LONGEST_NAME].lower(), names, n=1, cutoff=0.7)
    return f"did you mean '{found[0]}'?" if found else None


def sheet_name(word: str, names: Collection[str]) -> str:
    if name := matching(str(word), names):
        return name
    raise RulewrightError(
        f"this game has no sheet called '{word}'",
        hint=nearest(str(word), names)
        or (f"it has: {listed(names)}" if names else "it has none yet: add one"),
    )
