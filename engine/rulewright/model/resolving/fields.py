"""Reads the declaration of a field, an input or an `ask`."""

from __future__ import annotations

import re

from rulewright.core.errors import closest
from rulewright.core.places import Place
from rulewright.core.values import Number, is_number, written
from rulewright.language.syntax import Literal, Node
from rulewright.loading.tree import Items, Pairs, Scalar, Tree
from rulewright.model import types
from rulewright.model.declarations import Field, note_of
from rulewright.model.resolving.declared import declared_type, named_type
from rulewright.model.resolving.making import check_presets
from rulewright.model.resolving.reader import Reader
from rulewright.model.types import ANY, NOTHING, PLAIN_TYPES, Type

_OTHER_SPELLINGS = {
    "integer": "int",
    "boolean": "bool",
    "string": "text",
    "str": "text",
    "float": "number",
    "dict": "map",
    "mapping": "map",
    "die": "dice",
    "true": "true",
    "false": "false",
}


def as_typed(tree: Tree, known: Type) -> Tree:
    """Keep what was typed for a text, where YAML saw a number or a boolean: `007` is not `7`."""
    if isinstance(tree, Items):
        return Items(tree.place, [as_typed(item, known) for item in tree.items])
    if isinstance(tree, Pairs) and known.innermost.kind == "text":
        typed = tree.copy()
        typed.entries = {key: as_typed(value, known) for key, value in tree}
        return typed
    return (
        Scalar(tree.place, tree.text) if isinstance(tree, Scalar) and known.innermost.kind == "text" else tree
    )


def read_field(r: Reader, name: str, tree: Pairs, place: Place, what: str) -> Field:
    sheets = r.catalogue.tree.sections["sheets"]
    r.check_name(name, place)
    known = declared_type(tree, sheets)
    if (type_name := tree.get("type")) and not named_type(type_name.place.text, sheets):
        word = type_name.place.text.removeprefix("list of ").removeprefix("map of ")
        names = [*PLAIN_TYPES, "dice", "map", *sheets, *r.catalogue.tree.sections["types"]]
        near = _OTHER_SPELLINGS.get(word.lower()) or closest(word, names)
        hint = (
            f"did you mean '{near}'?"
            if near
            else f"for dice to roll in a step, write {{type: dice, default: {word}}}"
            if re.match(r"[0-9]*[dD][0-9]", word)
            else f"for a text with this as its default, write {{default: {word or repr(word)}}}"
        )
        r.findings.error(f"there is no type '{word}'", type_name.place, hint)
    given = {key: as_typed(value, known) for key, value in tree if key in ("default", "one_of", "missing")}
    default = r.data(given["default"], "nothing", "a default") if "default" in given else None
    choices = r.data(given["one_of"], "nothing", "'one_of'") if "one_of" in given else None
    low, high = (r.number(bound, f"'{key}'") if (bound := tree.get(key)) else None for key in ("min", "max"))
    if choices:
        r.want("list", choices)
    if known is ANY and "type" not in tree:
        inferred = (choices.type.item or ANY) if choices else default.type if default else ANY
        known = types.widened(ANY if inferred is NOTHING else inferred)
        if not (default or choices):
            r.findings.error(f"'{name}' needs a 'type', a 'default' or 'one_of'", place)
    if default and known.holds_sheets:
        check_presets(r, known, default.node)
    elif default:
        r.check_fit(default, known, f"the default of '{name}'")
    if (low or high) and known.innermost.family not in ("number", "any"):
        r.findings.error(f"'{name}' is {known.words}, so it cannot have a 'min' or a 'max'", place)
    if "map of" in known.name and known.holds_sheets:
        r.findings.error("a map cannot hold sheets", place, "use a list of sheets, or a map of records")
    missing = r.data(given["missing"], "nothing", "'missing'") if "missing" in given else None
    if missing and known.kind != "map":
        hint = "write a type such as 'map of int'"
        r.findings.error(
            f"'{name}' is {known.words}, and only a map has 'missing'", tree.keys["missing"], hint
        )
    elif missing:
        r.check_fit(missing, types.item_type(known), f"'missing' of '{name}'")
    field = Field(
        name,
        known,
        default and default.node,
        low,
        high,
        choices and choices.node,
        note_of(what, tree, place),
        missing and missing.node,
    )
    if (
        (least := _written_number(low)) is not None
        and (most := _written_number(high)) is not None
        and least > most
    ):
        r.findings.error(f"the 'min' of '{name}' is above its 'max'", place)
    elif default:
        check_bounds(r, field, default.node)
    return field


def _written_number(node: Node | None) -> Number | None:
    return node.value if isinstance(node, Literal) and is_number(node.value) else None


def check_bounds(r: Reader, field: Field, given: Node) -> None:
    """Report a number that is written out and breaks a bound that is written out."""
    number = _written_number(given)
    for bound, sign, word in ((field.high, 1, "most"), (field.low, -1, "least")):
        if number is not None and (end := _written_number(bound)) is not None and sign * (number - end) > 0:
            message = f"'{field.name}' must be at {word} {written(end)}, not {written(number)}"
            r.findings.error(message, given.place)


def read_inputs(r: Reader, owner: str, tree: Pairs, spare: int = 0) -> tuple[Field, ...]:
    """Read the inputs of a table or rule, and declare each. `spare` more slots are kept after theirs."""
    inputs, declared = [], list(tree.mappings("inputs"))
    # Callers fill the first slots in order, so a `for` in a default or a bound must not take one of them.
    slots = [r.scope.new_slot() for _ in range(len(declared) + spare)]
    for slot, (name, declaration, place) in zip(slots, declared, strict=False):
        inputs.append(read_field(r, name, declaration, place, f"{owner}, input {name}"))
        r.scope.declare(inputs[-1], slot)
    return tuple(inputs)
