"""Holds a tree to its JSON Schema, and says what is wrong in a GM's words."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

from rulewright.core.errors import Findings, closest, shorten, suggest
from rulewright.core.places import Place
from rulewright.core.values import TRUE, Truth
from rulewright.loading.files import data_folder
from rulewright.loading.hints import hint_for_plain_step, hint_for_step_key, line_slip
from rulewright.loading.repairs import punctuations
from rulewright.loading.requoting import LONGEST_LINE, quote_hint
from rulewright.loading.tree import Items, Pairs, Scalar, Tree, is_null

Route: TypeAlias = tuple[str | int, ...]

_KINDS = {
    "object": "a mapping (lines of 'key: value')",
    "array": "a list (lines that start with '- ')",
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}
_STEP_LISTS = ("steps", "before", "after", "then", "else", "do")


def schema(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads((data_folder("schemas") / f"{name}.schema.json").read_bytes())
    return loaded


@cache
def _validator(name: str) -> Any:
    import jsonschema  # Slow to import, and a plain roll has no use for it.

    return jsonschema.Draft202012Validator(schema(name))


def validate(tree: Tree, schema_name: str, findings: Findings) -> list[Route]:
    """Report each fault of shape, and give the routes to all that is broken."""
    broken: list[Route] = []
    instance = _instance(tree, (), broken, findings)
    # The definitions in a file are read whatever is wrong at its top, so they must be looked at.
    already = set(broken) - {()}
    for error in _validator(schema_name).iter_errors(instance):
        route = tuple(error.absolute_path)
        if any(route[:length] in already for length in range(len(route) + 1)):
            continue
        trail = _trail(tree, route)
        # What is missing or of the wrong kind beside a slip of YAML is most likely that slip's doing.
        follows = (
            error.validator != "additionalProperties"
            and isinstance(trail[-1], Pairs)
            and any(value.broken for _, value in trail[-1])
        )
        broken += [
            route + extra for extra in _report(error, route, trail, Findings() if follows else findings)
        ]
    return broken


def _instance(tree: Tree, route: Route, broken: list[Route], findings: Findings) -> Any:
    if tree.broken:
        broken.append(route)
    if isinstance(tree, Pairs):
        parts = [(key, value) for key, value in tree if key != "source" or not _disowns_source(tree, route)]
        return {key: _instance(value, (*route, key), broken, findings) for key, value in parts}
    if isinstance(tree, Items):
        return [_instance(item, (*route, n), broken, findings) for n, item in enumerate(tree.items)]
    assert isinstance(tree, Scalar)
    value = tree.value
    if value is None and (len(route) < 3 or route[0] != "change" or any(type(step) is int for step in route)):
        message = f"'{tree.text}' removes something, and only under a house rule's 'change'"
        findings.error(message, tree.place, "for the word itself, put it in quotes")
        broken.append(route)
    # Only its kind matters, and a long fraction overflows a float.
    return value is TRUE if type(value) is Truth else 0.5 if type(value) is Fraction else value


def _disowns_source(tree: Pairs, route: Route) -> bool:
    """Whether this is a definition whose `source: null` says that its file's source is not its own."""
    sections = ("sheets", "tables", "rules", "builds", *(["constants"] if "value" in tree else []))
    return len(route) == 2 and route[0] in sections and is_null(tree.entries["source"])


def _trail(tree: Tree, route: Sequence[str | int]) -> list[Tree]:
    trail = [tree]
    for step in route:
        last: Any = trail[-1]
        trail.append(last.items[step] if isinstance(step, int) else last.entries[step])
    return trail


def _report(error: Any, route: Route, trail: list[Tree], findings: Findings) -> Iterator[Route]:
    tree, rule, wanted = trail[-1], error.validator, error.validator_value
    parent = trail[-2] if route else None
    name = (
        f"'{shorten(str(route[-1]))}'" if isinstance(parent, Pairs) else "this entry" if route else "the file"
    )
    place = (
        parent.keys[str(route[-1])]
        if isinstance(parent, Pairs) and not isinstance(tree, Scalar)
        else tree.place
    )
    what = error.schema.get("title", name)
    if rule == "additionalProperties" and isinstance(tree, Pairs):
        known = list(error.schema["properties"])
        strangers = [key for key, _ in tree if key not in known]
        # Under a misspelt `elif`, its `then` is not a second fault.
        for key in strangers[:1] if strangers[1:2] == ["then"] else strangers:
            if not tree.entries[key].broken:
                hint = _key_hint(key, known, tree, route)
                findings.error(f"{what} has no key '{shorten(key)}'", tree.keys[key], hint)
        yield from ((key,) for key in strangers)
        return
    if rule == "required" and isinstance(tree, Pairs):
        for key in wanted:
            # A misspelling of it has been reported as such.
            if key not in tree and not closest(key, tree.entries):
                findings.error(f"{what} needs '{key}'", place)
    elif rule == "type":
        kinds = [kind for kind in ([wanted] if isinstance(wanted, str) else wanted) if kind != "null"]
        kinds = [kind for kind in kinds if "string" not in kinds or kind not in ("number", "boolean")]
        hint = _kind_hint(tree, place, kinds)
        findings.error(f"{name} must be {' or '.join(_KINDS[kind] for kind in kinds)}", place, hint)
    elif rule == "enum":
        words = [str(word) for word in wanted if word is not None]
        hint = suggest(tree.place.text, words) if closest(tree.place.text, words) else None
        findings.error(f"{name} must be {' or '.join(words)}", place, hint)
    elif rule == "minimum":
        findings.error(f"{name} must be at least {wanted}", place)
    else:
        assert rule in ("minItems", "minProperties"), rule
        findings.error(f"{name} is empty", place)
    yield ()


def _kind_hint(tree: Tree, place: Place, kinds: list[str]) -> str | None:
    line = tree.place.source.line(tree.place.line)
    if isinstance(tree, Items) and not tree.place.text:
        return "delete one of its two dashes" if "string" in kinds and re.match(" *- +- ", line) else None
    if not isinstance(tree, Scalar):
        is_on_its_line = "string" in kinds and tree.place.line == place.line
        return quote_hint(tree.place, is_item=place is tree.place) if is_on_its_line else None
    if slip := line_slip(line):
        return ": ".join(slip)
    if len(line) <= LONGEST_LINE and re.match(r" *(?:- +)?[\w+,–-]+:[^\s:]", line):
        repair = next(punctuations(line))
        return f"{repair.message}: {repair.hint}"
    return None


def _key_hint(key: str, known: list[str], tree: Pairs, route: Route) -> str | None:
    if hint := hint_for_step_key(key):
        return hint
    if "then" in known and key == "elif":
        return "an 'elif' is a step of its own: give it a dash, lined up with the dash of its 'if'"
    if "elif" in known and key.replace("_", "") in ("elseif", "elsif"):
        return "write 'elif'"
    if closest(key, known):
        return suggest(key, known)
    if hint := hint_for_plain_step(key):
        return hint
    if key in ("then", "else", "do", "in", "with"):
        return "line it up under the key that it belongs to, with no dash of its own"
    is_item = bool(route) and isinstance(route[-1], int) and len(tree.entries) == 1
    if is_item and ("rows" in route[-3:] or not key.isidentifier()):
        return f"YAML reads 'word: …' as a key: {quote_hint(tree.keys[key], is_item=True)}"
    return f"the keys here are: {', '.join(known)}"


def quarantine(root: Tree, broken: list[Route]) -> Tree | None:
    """Mark the step, row or definition around each fault, so that the rest can still be checked."""
    if not isinstance(root, Pairs):
        return None
    dropped = []
    for route in broken:
        top = 3 if route[:1] == ("change",) else 2
        trail = _trail(root, route)
        if len(route) < top:
            dropped += [(trail[-2], route[-1])] if route else []
            continue
        in_body = route[top - 2] in ("rules", "tables") and route[top : top + 1] != ("inputs",)
        steps = [
            n + 1
            for n in range(top + 1, len(route))
            if isinstance(route[n], int) and route[n - 1] in _STEP_LISTS
        ]
        is_row = route[top - 2] == "tables" and route[top : top + 1] == ("rows",) and len(route) > top + 1
        trail[steps[0] if in_body and steps else top + 2 if is_row else top].broken = True
    for parent, key in dropped:
        if isinstance(parent, Pairs):
            parent.remove(str(key))
    return root
