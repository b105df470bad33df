"""What the ruleset's JSON Schema says of one place in a file."""

from __future__ import annotations

import json
from collections.abc import Mapping, Set
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import rulewright
from rulewright.frontends.web.workbench.editing.outline import Node
from rulewright.present.words import Words

Schema: TypeAlias = Mapping[str, Any]


class Shape(NamedTuple):
    """`kinds` are the schema's definitions that it is one of, such as `row`. `keys` are those it may have."""

    schema: Schema
    help: str
    kinds: tuple[str, ...]
    keys: Mapping[str, Schema]

    @property
    def is_step(self) -> bool:
        return not {"steps", "step", "step_change"}.isdisjoint(self.kinds)

    @property
    def types(self) -> set[str]:
        given = self.schema.get("type", [])
        return ({given} if isinstance(given, str) else set(given)) - {"null"}

    @property
    def choices(self) -> list[str]:
        if self.types == {"boolean"}:
            return ["true", "false"]
        return [str(choice) for choice in self.schema.get("enum", ()) if choice is not None]

    def inside(self, key: str | None, keys: Set[str | None] = frozenset()) -> Shape:
        """The shape of what is under a key, if that has these `keys`. None is an item of a list."""
        part = self.schema.get("items") if key is None else self.keys.get(key)
        if part is None and key is not None:
            part = self.schema.get("additionalProperties")
        return _settled(part if isinstance(part, dict) else {}, keys)


@cache
def _schema() -> Schema:
    return rulewright.schema()


def translated(help: str, words: Words) -> str:
    return _translations(words.language).get(help, help)


@cache
def _translations(language: str) -> dict[str, str]:
    """The schema is no Python, so its sentences are not in the catalogue."""
    path = Path(__file__).with_name(f"schema.{language}.json")
    return json.loads(path.read_bytes()) if path.is_file() else {}


def shape_of(node: Node, keys: Set[str | None] | None = None) -> Shape:
    """`keys` stand in for those that the node has."""
    shape = _settled(_schema(), set())
    for each in node.lineage:
        own = keys if each is node and keys is not None else {child.key for child in each.children}
        shape = shape.inside(each.key, own)
    return shape


def _settled(schema: Schema, keys: Set[str | None]) -> Shape:
    """Follow references, and take the branches that a value with these keys takes."""
    help, kinds = "", []
    untaken: dict[str, Schema] = {}
    while True:
        help = help or schema.get("description", "")
        if "$ref" in schema:
            kinds.append(schema["$ref"].rpartition("/")[2])
            schema = _schema()["$defs"][kinds[-1]]
        elif "if" not in schema:
            return Shape(schema, help, tuple(kinds), {**schema.get("properties", {}), **untaken})
        elif _holds(schema["if"], keys):
            # One key has told which kind of step this is, and rules the other kinds out.
            untaken = {} if "required" in schema["if"] else untaken
            schema = schema["then"]
        else:
            for option in schema["if"].get("anyOf", ()):
                untaken |= {key: schema["then"]["properties"][key] for key in option["required"]}
            schema = schema["else"]


def _holds(test: Schema, keys: Set[str | None]) -> bool:
    kind = "array" if None in keys else "object" if keys else "string"
    return (
        test.get("type", kind) == kind
        and keys >= set(test.get("required", ()))
        and ("anyOf" not in test or any(_holds(option, keys) for option in test["anyOf"]))
    )
