"""What a player calls the outcomes in a chart. A side goes by the names of those who are on it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rulewright.api import RulesetDescription
from rulewright.present.likely import Cast
from rulewright.present.naming import Known, Naming
from rulewright.present.words import Words, capital

_MOST_NAMES = 6

Sides = Mapping[str, Sequence[str]]


def outcome_names(
    values: Sequence[Any], cast: Sequence[Cast], words: Words, may_be_sides: bool = True
) -> list[str]:
    known = {one.path: Known(one.label, one.sheet.name) for one in cast}
    naming = Naming(words, known, _row_titles(words.ruleset) if words.ruleset else {})
    texts = {value for value in values if isinstance(value, str) and value}
    ways = _sides(cast) if may_be_sides else ()
    sides: Sides = max(ways, key=lambda sides: len(texts & sides.keys()), default={})

    def name(value: Any) -> str:
        said = capital(naming.value(value))
        if not isinstance(value, str) or value not in texts or value not in sides:
            return said
        members = naming.some(sides[value], _MOST_NAMES)
        return said if members == said else f"{said}: {members}"

    return list(map(name, values))


def _sides(cast: Sequence[Cast]) -> Iterator[Sides]:
    """Each way to sort the sheets: by their input, and by each field that takes any text."""
    by_input: dict[str, list[str]] = defaultdict(list)
    by_field: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for one in cast:
        by_input[one.input].append(one.label)
        for name, field in one.sheet.fields.items():
            is_free = field.type.kind == "text" and not field.type.declared and field.one_of is None
            if is_free and isinstance(value := one.fields.get(name), str):
                by_field[name][value].append(one.label)
    yield by_input
    yield from by_field.values()


def _row_titles(rules: RulesetDescription) -> dict[str, str]:
    """For each id that the tables agree on."""
    titles: dict[str, set[str | None]] = defaultdict(set)
    for table in rules.tables.values():
        for cell in (cell for line in table.lines for cell in line.cells):
            if cell.id and not cell.same_as:
                titles[cell.id].add(cell.note.title)
    return {id: title for id, (title, *others) in titles.items() if title and not others}
