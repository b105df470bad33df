"""The YAML of a ruleset as its author wrote it: whole files, and single definitions with their comments."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from textwrap import dedent
from typing import NamedTuple

import rulewright
from rulewright import Ruleset, RulewrightError
from rulewright.frontends.web import saving
from rulewright.frontends.web.library import Library
from rulewright.frontends.web.workbench.editing.outline import Node, Route, outline

# No two definitions in these share a name.
_SECTIONS = ("constants", "sheets", "tables", "rules", "builds")


class File(NamedTuple):
    name: str
    text: str


class Excerpt(NamedTuple):
    """Lines of a file, from `line` on. `marked` counts from the first of them, which is 0."""

    file: str
    line: int
    text: str
    marked: range = range(0)


def source_of(rules: Ruleset, name: str) -> list[Excerpt]:
    """A definition as it was first written, and then what each house rule says of it."""
    files = files_of(rules)
    return [excerpt for section in _SECTIONS for excerpt in excerpts(files, (section, name))]


def files_of(rules: Ruleset) -> list[File]:
    return [
        File(file["name"], file["text"]) for layer in rules.snapshot()["rulesets"] for file in layer["files"]
    ]


@cache
def bundled_files(id: str) -> tuple[File, ...]:
    """A house rule's come after those of its game."""
    return tuple(files_of(rulewright.load(id)))


def excerpts(files: Iterable[File], route: Route) -> Iterator[Excerpt]:
    """The definition that a route starts with. The rest of the route marks a part of it, such as a row."""
    for file in files:
        root = outline(file.text)
        for top in (root, root.get("change")):
            section = top and top.get(route[0])
            if node := section and section.get(route[1]):
                yield _excerpt(file.name, node, route[2:])


def _excerpt(file: str, node: Node, inside: Route) -> Excerpt:
    lines, span = node.text.split("\n"), _lines_of(node)
    first, stop = span.start, span.stop
    while first and _is_comment(lines[first - 1], range(node.column + 1)):
        first -= 1
    while stop < len(lines) and _is_comment(lines[stop], range(node.column + 1, len(lines[stop]))):
        stop += 1
    part = node
    for key in inside:
        if key is None or not (inner := part.get(key) or _named(part, key)):
            break
        part = inner
    marked = range(0) if part is node else _lines_of(part)
    text = dedent("\n".join(lines[first:stop]))
    return Excerpt(file, first + 1, text, range(marked.start - first, marked.stop - first) or range(0))


def _named(owner: Node, name: str) -> Node | None:
    """A row or step by its id, or else a step by the local that it sets."""
    for node in owner.walk():
        if node.key == "id" and node.value == name:
            return node.parent
    for node in owner.walk():
        if node.key in ("for", "ask") and node.value == name:
            return node.parent
        if node.key in (None, "do") and node.value.partition("=")[0].strip() == name:
            return node
    return None


def _lines_of(node: Node) -> range:
    return range(node.text.count("\n", 0, node.start), node.text.count("\n", 0, node.end) + 1)


def _is_comment(line: str, columns: range) -> bool:
    return line.lstrip().startswith("#") and line.index("#") in columns


class Surroundings(NamedTuple):
    """The files that a text is laid over, lowest first, and the others of its own folder."""

    under: list[File]
    beside: list[File]


def surroundings(library: Library, name: str, root: Node) -> Surroundings:
    """They are read and not loaded, so that a fault in one of them takes no names away."""
    id = name.partition("/")[0]
    beside = [file for file in _own_files(library, id) if file.name != name]
    under: dict[File, None] = {}
    seen = {id}

    def add(trees: list[tuple[str, Node]]) -> None:
        for file, tree in trees:
            extends = tree.get("extends")
            for wanted in (node.value for node in extends.walk() if node.value) if extends else ():
                path = posixpath.normpath(posixpath.join(posixpath.dirname(file), wanted.replace("\\", "/")))
                if wanted in library.bundled:
                    under.update(dict.fromkeys(bundled_files(wanted)))
                elif path not in seen:
                    seen.add(path)
                    files = _own_files(library, path)
                    add([(each.name, outline(each.text)) for each in files])
                    under.update(dict.fromkeys(files))

    add([(name, root), *((file.name, outline(file.text)) for file in beside)])
    return Surroundings(list(under), beside)


def _own_files(library: Library, id: str) -> list[File]:
    files = []
    for name in library.files(id) if id.partition("/")[0] in library.own() else ():
        with suppress(RulewrightError):
            if not is_translation(name):
                files.append(File(name, saving.open_file(library, name).text))
    return files


def is_translation(name: str) -> bool:
    return name.split("/")[1:-1] == ["translations"]
