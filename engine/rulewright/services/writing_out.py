"""Gives a definition back as it is written, for whatever writes house rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rulewright.core.errors import RulewrightError, shorten
from rulewright.core.places import Place
from rulewright.core.written import Bare, Route, WrittenDefinition, WrittenLine
from rulewright.language.templates import split
from rulewright.loading.shorthand import Rows, numbered
from rulewright.loading.step_changes import step_names
from rulewright.loading.tree import Items, Pairs, Scalar, Tree, as_data
from rulewright.services.loaded import Loaded


def written(loaded: Loaded, name: str) -> WrittenDefinition:
    merged = loaded.model.tree
    section = merged.section_of(name)
    if section is None:
        raise RulewrightError(f"these rules have nothing called '{shorten(name)}'")
    tree, file = merged.sections[section][name], merged.places[section, name].source.name
    data = {key: _data(value) for key, value in tree if not isinstance(value, Rows)}
    if isinstance(rows := tree.get("rows"), Rows):
        lines = tuple(WrittenLine(e.key or "", e.spans, _data(e.content)) for e in numbered(rows.entries))
        return WrittenDefinition(section, file, data, lines, rows.listed)
    names = step_names(tree, loaded.limits) if section == "rules" else {}
    routes = {
        route: names[key] for route, part in _parts(tree, ()) if (key := (part.place, type(part))) in names
    }
    return WrittenDefinition(section, file, data, step_names=routes)


def translation(loaded: Loaded, text: str, lang: str) -> str | None:
    pieces = (loaded.words(lang) or {}).get(text.strip())
    if not pieces:
        return None
    parts = split(Place.of_text(text))[1] if len(pieces) > 1 else []
    return "".join(
        p.replace("${", "$${") if isinstance(p, str) else f"${{{parts[p].written}}}" for p in pieces
    )


def _data(tree: Tree) -> Any:
    def scalar(one: Scalar) -> Any:
        return one.value if one.value is None or isinstance(one.value, str) else Bare(one.text)

    return as_data(tree, scalar)


def _parts(tree: Tree, route: Route) -> Iterator[tuple[Route, Tree]]:
    yield route, tree
    if isinstance(tree, Pairs):
        for key, part in tree:
            yield from _parts(part, (*route, key))
    elif isinstance(tree, Items):
        for number, part in enumerate(tree.items):
            yield from _parts(part, (*route, number))
