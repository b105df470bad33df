"""Texts with `${…}` parts."""

from __future__ import annotations

import re

from rulewright.core.errors import RulewrightError
from rulewright.core.limits import Limits
from rulewright.core.places import Place
from rulewright.language.parser import parse_expression
from rulewright.language.syntax import Literal, Node, Text

_OPENING = re.compile(r"\$\$\{|\$\{")
# A quote that is never closed, as in a label, counts as an ordinary character.
_INSIDE = re.compile(r"""(?>(?>'[^']*'|"[^"]*"|[^}])*)\}""")


def split(place: Place) -> tuple[list[str], list[Place]]:
    """The literal stretches of a text, and the places of the expressions between them."""
    text = place.written
    words: list[list[str]] = [[]]
    parts: list[Place] = []
    position, minds_quotes = 0, True
    while opening := _OPENING.search(text, position):
        words[-1].append(text[position : opening.start()])
        position = opening.end()
        if opening[0] == "$${":
            words[-1].append("${")
            continue
        # Quotes that hid every } once would be searched to the end again for each later part.
        inside = _INSIDE.match(text, position) if minds_quotes else None
        minds_quotes = inside is not None
        end = inside.end() if inside else text.find("}", position) + 1
        if not end:
            hint = "add the }, or write $${ for the characters themselves"
            raise RulewrightError("this ${ is never closed", place.part(*opening.span()), hint)
        parts.append(place.part(position, end - 1))
        words.append([])
        position = end
    words[-1].append(text[position:])
    return ["".join(stretch) for stretch in words], parts


def parse_text(place: Place, limits: Limits) -> Text:
    source = place.written
    if "${" not in source:
        return Text(place, source, (source,), ())
    words, parts = split(place)
    return Text(place, source, tuple(words), tuple(parse_expression(part, limits) for part in parts))


def parse_data(place: Place, limits: Limits) -> Node:
    """A text where any value may stand: one `${…}` and nothing else keeps its type."""
    text = parse_text(place, limits)
    if not text.parts:
        return Literal(place, text.words[0])
    return text.parts[0] if len(text.parts) == 1 and not "".join(text.words).strip() else text


def is_lone_part(text: str) -> bool:
    text = text.strip()
    inside = _INSIDE.match(text, 2) if text.startswith("${") else None
    return inside is not None and inside.end() == len(text)
