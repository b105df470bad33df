"""The rows and chances of imported tables, as the engine reads them from the text that will be saved."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import NamedTuple

import rulewright
from rulewright import Document
from rulewright.api import TableDescription
from rulewright.exchange.importing.drafts import Draft, Roll
from rulewright.exchange.importing.writing import ruleset_text
from rulewright.frontends.web.library import LIMITS
from rulewright.present.tables import table_in_words
from rulewright.present.words import Words


class ShownRow(NamedTuple):
    """Each of its `parts` is a text, and whether that is worked out in play."""

    label: str
    parts: list[tuple[str, bool]]
    chance: Fraction | None


class ShownTable(NamedTuple):
    title: str
    heading: str
    rows: list[ShownRow]
    remarks: tuple[str, ...]


# The last import's tables, by language and text. A correction changes few, and only those are loaded.
_known: dict[tuple[str | None, str], ShownTable] = {}


def shown_tables(drafts: list[Draft], lang: str | None) -> dict[str, ShownTable]:
    keys = {draft.name: (lang, ruleset_text([draft])) for draft in drafts}
    tables = {name: _known[key] for name, key in keys.items() if key in _known}
    if changed := [name for name in keys if name not in tables]:
        text = ruleset_text(_with_those_called(changed, {draft.name: draft for draft in drafts}))
        described = rulewright.load(Document(text, "<import>"), limits=LIMITS).description(chances=True)
        words = Words(lang, described)
        tables |= {name: _shown(described.tables[name], words) for name in changed}
    _known.clear()
    _known.update({keys[name]: table for name, table in tables.items()})
    return tables


def _with_those_called(names: list[str], drafts: dict[str, Draft]) -> list[Draft]:
    needed, waiting = set(names), list(names)
    while waiting:
        parts = (part for row in drafts[waiting.pop()].rows for part in row.parts)
        words = re.split(
            r"[\s()\[\],=]+", " ".join(part.expression for part in parts if isinstance(part, Roll))
        )
        called = {word for word in words if word in drafts} - needed
        needed |= called
        waiting += called
    return [draft for name, draft in drafts.items() if name in needed]


def _shown(table: TableDescription, words: Words) -> ShownTable:
    printed = table_in_words(table, words)
    rows = []
    for line in printed.lines:
        parts: list[tuple[str, bool]] = []
        for number, cell in enumerate(line.cells):
            if printed.columns:
                parts.append((f"{'; ' if number else ''}{printed.columns[number]}: ", False))
            parts += [(part, False) if isinstance(part, str) else (part.text, True) for part in cell.parts]
        rows.append(ShownRow(line.label, parts, line.chance))
    return ShownTable(words.title(table), printed.heading, rows, printed.remarks)
