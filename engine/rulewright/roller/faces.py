"""Dice with faces of their own, and cards: how each is named to a player, and which one an answer means."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple

from rulewright.core.errors import RulewrightError, shorten
from rulewright.core.places import Place
from rulewright.core.plain import to_json, to_plain
from rulewright.core.values import Value, number_text
from rulewright.language.dice import Die
from rulewright.language.symbols import symbols_on
from rulewright.language.syntax import Node
from rulewright.runtime.context import Words
from rulewright.runtime.texts import translated

BLANK = "blank"


class Reading(Enum):
    """How the rules read the dice of one throw."""

    TOTAL = "total"
    MODIFIED = "modified"
    FACES = "faces"
    D66 = "d66"
    TENS = "tens"


class Origin(NamedTuple):
    """Where dice are called for. For a card, the `place` is the deck's, and `card_name` names each."""

    place: Place
    node: Node
    reading: Reading
    label: str | None = None
    card_name: Callable[[Value], str] | None = None


def face_label(face: Value, words: Words | None) -> str:
    if type(face) is int:
        return number_text(face)
    return " + ".join(translated(symbol, words) for symbol in symbols_on(face) or (BLANK,))


def labels_of(die: Die, origin: Origin, words: Words | None) -> list[str]:
    return [origin.card_name(face) if origin.card_name else face_label(face, words) for face in die.listed]


def scripted_face(given: int, die: Die, origin: Origin) -> int:
    if given in die.faces:
        return given
    if die.shows_numbers:
        hint = f"its faces are {shorten(', '.join(map(number_text, sorted(set(die.faces)))), 200)}"
        raise RulewrightError(f"a {die.name} cannot show {shorten(number_text(given))}", origin.place, hint)
    hint = f"give its position, from 1 to {len(die.faces)}"
    if origin.card_name:
        raise RulewrightError(
            f"there is no card {shorten(number_text(given))} in this deck", origin.place, hint
        )
    raise RulewrightError(f"a {die.name} has no face {shorten(number_text(given))}", origin.place, hint)


def answered_faces(reply: Any, count: int, die: Die, labels: list[str]) -> list[int]:
    """For each die, the answer has its face or the label of that; or its position, if no face is a number."""
    faces = [to_json(to_plain(face)) for face in die.listed]
    spoken = [_words_of(label) for label in labels]
    # A card called 7 that has gone must not be taken for the seventh of those left.
    by_position = not any(label.lstrip("-").isdigit() for label in labels)

    def meant(item: Any) -> int | None:
        item = to_json(item)
        found = [n for n, face in enumerate(faces) if type(face) is type(item) and face == item]
        if isinstance(item, str | int) and not isinstance(item, bool):
            typed = str(item).strip()
            found += [n for n, label in enumerate(labels) if label.casefold() == typed.casefold()]
            found += [n for n, words in enumerate(spoken) if words == _words_of(typed)]
            if by_position and typed.isascii() and typed.isdigit() and len(typed) < 9:
                found += [int(typed) - 1] if 0 < int(typed) <= len(faces) else []
        return die.faces[found[0]] if found else None

    if count == 1 and (alone := meant(reply)) is not None:
        return [alone]
    if isinstance(reply, str):
        reply = reply.strip("[] ").split("," if "," in reply else None) if count > 1 else [reply]
    items = list(reply) if isinstance(reply, list | tuple) else [reply]
    if len(items) != count:
        hint = "give the face of each die, with commas between"
        raise RulewrightError(f"this needs {count} of them, not {len(items)}", hint=hint, code="face_count")
    chosen = []
    for item in items:
        if (face := meant(item)) is None:
            hint = f"there is: {shorten(', '.join(dict.fromkeys(labels)), 400)}"
            raise RulewrightError(
                f"'{shorten(str(item).strip())}' is not one of those that can come up",
                hint=hint,
                code="no_such_face",
            )
        chosen.append(face)
    return chosen


def _words_of(label: str) -> list[str]:
    """The symbols of a face may be typed in any order."""
    return sorted(label.casefold().replace("+", " ").split())
