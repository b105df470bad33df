"""What differs between two rulesets, and which tables and rules that reaches."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rulewright.language.syntax import Member, Node, walk
from rulewright.loading.merging import DEFINITIONS
from rulewright.loading.tree import PROVENANCE
from rulewright.model import nodes
from rulewright.model.definitions import Model, Table

Json = dict[str, Any]

_NOT_RULES = (*PROVENANCE, "changed_by", "name", "kind", "asks", "labels", "parts", "spans", "required")


def changes_between(before: Json, after: Json) -> Iterator[Json]:
    for section in DEFINITIONS:
        for name in dict.fromkeys([*before[section], *after[section]]):
            old, new = (_comparable(side[section].get(name)) for side in (before, after))
            for path, was, now in _differences(old, new, ()):
                yield {"kind": section[:-1], "name": name, "path": list(path), "before": was, "after": now}


def _comparable(described: Json | None) -> Json | None:
    """A description with its rows and costs by key, and without what does not bear on play."""
    if described is None:
        return None
    result = _essentials(described)
    if "rows" in result:
        rows = {}
        for row in result["rows"]:
            key = row["key"] if row["spans"] != [] else row["id"]
            rows[f"{key}, {row['column']}" if row["column"] else key] = _essentials(row, "key", "column")
        result["rows"] = rows
    for group in ("inputs", "fields", "derived", "presets", "options", "bundles", "limits"):
        if group in result:
            result[group] = {name: _essentials(part) for name, part in result[group].items()}
    for option in result.get("options", {}).values():
        option.pop("default")
        if "costs" in option:
            option["costs"] = {cost["label"]: cost["cost"] for cost in option["costs"]}
    return result


def _essentials(described: Json, *also_not: str) -> Json:
    return {
        key: value
        for key, value in described.items()
        if key not in (*_NOT_RULES, *also_not) and value is not None
    }


def _differences(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    is_whole = len(path) == 2 and path[0] == "rows"
    if isinstance(old, dict) and isinstance(new, dict) and not is_whole and "$fraction" not in {*old, *new}:
        for key in dict.fromkeys([*old, *new]):
            yield from _differences(old.get(key), new.get(key), (*path, key))
    elif old != new or type(old) is not type(new):
        yield path, old, new


def reaching(model: Model, changes: list[Json]) -> list[str]:
    """The changed tables, and the rules that lead to any change."""
    changed: set[tuple[str, str]] = set()
    for change in changes:
        path, name = change["path"], change["name"]
        if change["kind"] != "sheet":
            changed.add(("name", name))
        elif len(path) > 1 and path[0] != "presets":
            changed.add(("field", path[1]))
        elif len(path) > 3:
            changed.add(("field", path[3]))
    uses: dict[tuple[str, str], set[tuple[str, str]]] = {}

    def note(user: tuple[str, str], *roots: Node) -> None:
        for node in walk(*roots):
            if isinstance(node, nodes.Invoke | nodes.Constant | Member | nodes.SetField):
                kind = "name" if isinstance(node, nodes.Invoke | nodes.Constant) else "field"
                uses.setdefault((kind, node.name), set()).add(user)

    for name, runnable in model.runnables.items():
        note(("name", name), *runnable.nodes())
    for name, constant in model.constants.items():
        note(("name", name), constant.value)
    for sheet in model.sheets.values():
        for name, field in sheet.fields.items():
            note(("field", name), *field.expressions())
        for name, derived in sheet.derived.items():
            note(("field", name), derived.value)
    reached, waiting = set(changed), list(changed)
    while waiting:
        users = uses.get(waiting.pop(), set()) - reached
        reached |= users
        waiting += users
    listed = [name for name, runnable in model.runnables.items() if ("name", name) in reached]
    is_table = {name: isinstance(model.runnables[name], Table) for name in listed}
    shown = [
        name for name in listed if not is_table[name] or ("name", name) in changed or runs_alone(model, name)
    ]
    return sorted(shown, key=lambda name: (("name", name) not in changed, not is_table[name]))


def runs_alone(model: Model, name: str) -> bool:
    return all(field.default or field.type.kind == "sheet" for field in model.runnables[name].inputs)
