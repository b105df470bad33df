"""The boxes for texts, and where else a change to one is seen.

A translation is found by the text that it translates, so all the places that have that text share it.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rulewright.frontends.web.amending.desk import Desk
from rulewright.frontends.web.amending.row_shapes import cells_of
from rulewright.frontends.web.amending.things import Part
from rulewright.frontends.web.amending.values import shown

_MOST_PLACES_NAMED = 6


def text_part(desk: Desk, name: str, label: str, text: str) -> Part:
    """While a translation is read, the box holds that."""
    return Part(name, label, "text", desk.translated(text), translates=text if desk.lang else "")


def with_reach(desk: Desk, part: Part) -> Part:
    """It says so, if what is typed there will be seen in another place or in another language."""
    words = desk.words
    if desk.lang and part.kind == "text" and not part.translates:
        return part._replace(caution=words.gettext("What you type here is for every language."))
    places = list(_places_of(desk, part.translates.strip())) if part.translates else []
    if len(places) < 2:
        return part
    named = list(dict.fromkeys(places))
    if len(named) > _MOST_PLACES_NAMED:
        named[_MOST_PLACES_NAMED:] = [words.gettext("{count} more", count=len(named) - _MOST_PLACES_NAMED)]
    caution = words.gettext(
        "This translation is used in {count} places, and changes in them all: {places}.",
        count=len(places),
        places="; ".join(named),
    )
    return part._replace(caution=caution)


def _places_of(desk: Desk, text: str) -> Iterator[str]:
    """The definition, with any row and column, for each time that the text is written."""
    book, words = desk.rules.description(), desk.words
    for name in (*book.tables, *book.rules, *book.builds, *book.sheets, *book.constants):
        written = desk.rules.written(name)
        yield from [desk.title(name)] * _times_in(dict(written.data), text)
        by_id = {
            cell["id"]: cell for line in written.lines for cell in cells_of(line.content) if "id" in cell
        }
        for line in (line for line in written.lines if line.spans != ()):
            row = f"{desk.title(name)}, {words.word(line.key)}"
            yield from [row] * _times_in(line.key, text)
            columns = written.data["columns"] if isinstance(line.content, list) else [None]
            for column, cell in zip(columns, cells_of(line.content), strict=True):
                place = row if column is None else f"{row}, {words.word(shown(column))}"
                yield from [place] * _times_in(by_id.get(cell.get("same_as"), cell), text)


def _times_in(written: Any, text: str) -> int:
    if isinstance(written, dict | list):
        parts = written.values() if isinstance(written, dict) else written
        return sum(_times_in(part, text) for part in parts)
    if not isinstance(written, str):
        return 0
    is_whole = text in (written.strip(), written.replace("_", " "))
    return is_whole or f"'{text}'" in written or f'"{text}"' in written
