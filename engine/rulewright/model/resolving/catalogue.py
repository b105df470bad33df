"""Reads every definition once, each as soon as another needs to know its type."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple

from rulewright.core.errors import Findings, suggest, with_article
from rulewright.core.places import Place
from rulewright.language.syntax import Node
from rulewright.loading.merging import DEFINITIONS
from rulewright.loading.tree import Pairs, Tree
from rulewright.model import types
from rulewright.model.definitions import Field, Formula, Model, note_of
from rulewright.model.resolving.builds import read_build
from rulewright.model.resolving.fields import declared_type
from rulewright.model.resolving.reader import Reader
from rulewright.model.resolving.scope import Scope, unknown
from rulewright.model.resolving.sheets import read_derived, read_preset, read_sheet
from rulewright.model.resolving.steps import read_rule
from rulewright.model.resolving.tables import TableReader, row_ids
from rulewright.model.types import ANY, PLAIN_TYPES, Type

# Past this many definitions, each waiting for the next, a type is left unknown.
_LONGEST_WAIT = 12


class Signature(NamedTuple):
    inputs: dict[str, Type]
    required: list[str]
    is_table: bool
    ids: Type | None


class Catalogue:
    """Also gathers the `texts` that players see, and the expressions whose effects are `restricted`.

    Given a model that is already read, it only looks things up in it.
    """

    def __init__(self, model: Model, findings: Findings) -> None:
        self.model, self.tree, self.findings = model, model.tree, findings
        self.fields: dict[tuple[str, str], Field] = {}
        self.texts: dict[str, Place] = {}
        self.restricted: list[tuple[Node, bool, str]] = []
        self.doubtful_tables: set[str] = set()
        self._derived: dict[tuple[str, str], Formula] = {}
        self._signatures: dict[str, Signature] = {}
        self._started: set[Hashable] = set()
        self._waiting = 0

    def read_all(self) -> None:
        model = self.model
        for section in DEFINITIONS:
            for name in self.tree.sections[section]:
                self._need(section, name)
        for name, sheet in model.sheets.items():
            tree = self.tree.sections["sheets"][name]
            for field, _, _ in tree.mappings("derived"):
                self.member_type(name, field, tree.place)
                sheet.derived[field] = self._derived[name, field]
            for preset, values, place in tree.mappings("presets"):
                sheet.presets[preset] = read_preset(self, sheet, preset, values, place)
        # Reading on demand has put them out of their written order.
        order = {name: number for number, (_, name) in enumerate(self.tree.places)}
        model.constants = dict(sorted(model.constants.items(), key=lambda item: order[item[0]]))
        model.sheets = dict(sorted(model.sheets.items(), key=lambda item: order[item[0]]))
        model.runnables = dict(sorted(model.runnables.items(), key=lambda item: order[item[0]]))

    def needed(self, tree: Pairs, key: str, what: str, place: Place) -> Tree | None:
        """A key that must be there, even after house rules."""
        if key not in tree:
            self.findings.error(f"{what} needs '{key}'", place)
        return tree.get(key)

    def constant_type(self, name: str) -> Type:
        if name not in self.model.constants:
            self._need("constants", name)
        # A house rule may change a constant, so the text that it has now is not the only one possible.
        return types.widened(self.model.constants[name].type) if name in self.model.constants else ANY

    def result_type(self, name: str) -> Type:
        if name not in self.model.runnables:
            self._need(self.tree.section_of(name) or "", name)
        return self.model.runnables[name].gives if name in self.model.runnables else ANY

    def members(self, sheet: str) -> list[str]:
        tree = self.tree.sections["sheets"][sheet]
        return [*tree.pairs("fields").entries, *tree.pairs("derived").entries]

    def member_type(self, sheet: str, name: str, place: Place) -> Type:
        tree, read = self.tree.sections["sheets"][sheet], self.model.sheets.get(sheet)
        if read and name in read.derived:
            return read.derived[name].type
        if name in tree.pairs("derived"):
            self._once(
                (sheet, name), lambda: self._derived.update({(sheet, name): read_derived(self, sheet, name)})
            )
            return self._derived[sheet, name].type if (sheet, name) in self._derived else ANY
        if name in tree.pairs("fields"):
            if not read:
                self._need("sheets", sheet)
            field = read.fields[name] if read else self.fields.get((sheet, name))
            return field.type if field else ANY
        if not tree.broken:
            self.findings.error(
                f"{with_article(sheet)} has no field '{name}'", place, suggest(name, self.members(sheet))
            )
        return ANY

    def signature(self, name: str) -> Signature | None:
        """How a table or rule is called from another, or None if it is broken."""
        is_table = name in self.tree.sections["tables"]
        tree = self.tree.sections["tables" if is_table else "rules"][name]
        if name not in self._signatures and not tree.broken:
            inputs, required = {}, []
            for input_name, declaration, _ in tree.mappings("inputs"):
                inputs[input_name] = known = declared_type(declaration, self.tree.sections["sheets"])
                # A call never makes a sheet, so a preset will not do as a default.
                default = (
                    (declaration.text("default") or "").startswith("${")
                    if known.holds_sheets
                    else "default" in declaration
                )
                if not default and (known.kind != "list" or "default" in declaration):
                    required.append(input_name)
            ids = row_ids(tree) if is_table else None
            self._signatures[name] = Signature(
                inputs, required, is_table, Type("text", ids, True) if ids else None
            )
        return self._signatures.get(name)

    def _need(self, section: str, name: str) -> None:
        if not self.tree.sections[section][name].broken:
            self._once(name, lambda: self._read(section, name))

    def _once(self, key: Hashable, read: Callable[[], None]) -> None:
        if key not in self._started and self._waiting < _LONGEST_WAIT:
            self._started.add(key)
            self._waiting += 1
            read()
            self._waiting -= 1

    def _read(self, section: str, name: str) -> None:
        model, tree, place = self.model, self.tree.sections[section][name], self.tree.places[section, name]
        r = Reader(self, Scope())
        r.check_name(name, place, called=section in ("tables", "rules"))
        if section == "constants":
            value = self.needed(tree, "value", "a constant", place)
            node, known = r.data(value, "nothing", "a constant") if value else unknown(place)
            model.constants[name] = Formula(node, known, r.scope.size, note_of(name, tree, place))
        elif section == "sheets":
            if name in (*PLAIN_TYPES, "list"):
                self.findings.error(f"a sheet cannot be called '{name}'", place, "that is the name of a type")
            model.sheets[name] = read_sheet(self, name, tree, place)
        elif section == "tables":
            model.runnables[name] = TableReader(r, name, tree, place).read()
        elif section == "rules":
            model.runnables[name] = read_rule(r, name, tree, place)
        else:
            model.builds[name] = read_build(r, name, tree, place)
