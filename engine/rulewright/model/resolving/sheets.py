"""Reads a sheet: its fields, derived fields and presets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulewright.core.errors import suggest
from rulewright.core.places import Place
from rulewright.loading.tree import PROVENANCE, Pairs
from rulewright.model.definitions import Field, Formula, Sheet, note_of
from rulewright.model.resolving.fields import as_typed, read_field
from rulewright.model.resolving.reader import Reader
from rulewright.model.resolving.scope import Scope, unknown

if TYPE_CHECKING:
    from rulewright.model.resolving.catalogue import Catalogue

PRESET = "preset"


def read_sheet(catalogue: Catalogue, name: str, tree: Pairs, place: Place) -> Sheet:
    """The sheet with its fields. The catalogue adds the rest, which may lean on other definitions."""
    r = Reader(catalogue, Scope(name))
    fields: dict[str, Field] = {}
    for field, declaration, at in tree.mappings("fields"):
        if field in (*PROVENANCE, PRESET):
            r.findings.error(f"a field cannot be called '{field}'", at, "presets use that key")
        r.scope.fields = [*fields, *tree.pairs("derived").entries]
        fields[field] = catalogue.fields[name, field] = read_field(
            r, field, declaration, at, f"{name}.{field}"
        )
    return Sheet(name, fields, {}, {}, r.scope.size, note_of(name, tree, place))


def read_derived(catalogue: Catalogue, sheet: str, name: str) -> Formula:
    owner = catalogue.tree.sections["sheets"][sheet]
    tree, place = owner.pairs("derived").pairs(name), owner.pairs("derived").keys[name]
    r = Reader(catalogue, Scope(sheet))
    r.scope.fields = catalogue.members(sheet)
    r.check_name(name, place)
    if name in owner.pairs("fields"):
        r.findings.error(f"'{name}' is both a field and a derived field", place)
    value = catalogue.needed(tree, "value", "a derived field", place)
    node, known = r.expression(value, "nothing", "a derived field") if value else unknown(place)
    return Formula(node, known, r.scope.size, note_of(f"{sheet}.{name}", tree, place))


def read_preset(catalogue: Catalogue, sheet: Sheet, name: str, tree: Pairs, place: Place) -> Formula:
    r = Reader(catalogue, Scope())
    values = Pairs(tree.place)
    for key, value in tree:
        if key in sheet.fields or key == PRESET:
            values.put(
                key, as_typed(value, sheet.fields[key].type) if key != PRESET else value, tree.keys[key]
            )
        elif key not in PROVENANCE:
            r.findings.error(
                f"a {sheet.name} has no field '{key}'", tree.keys[key], suggest(key, sheet.fields)
            )
    node, known = r.data(values, "nothing", "a preset")
    return Formula(node, known, r.scope.size, note_of(f"{sheet.name} preset {name}", tree, place))
