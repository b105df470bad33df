"""What may be typed at the cursor, and what the key there means."""

from __future__ import annotations

import posixpath
import re
from typing import NamedTuple

from rulewright.frontends.web.library import Library
from rulewright.frontends.web.workbench.editing.assistance import built_ins
from rulewright.frontends.web.workbench.editing.assistance.definitions import (
    Part,
    choices_of,
    ids_of,
    members_of,
    rows_of,
    sheet_of,
    step_names,
    steps_in,
)
from rulewright.frontends.web.workbench.editing.assistance.expressions import Scope, inputs_of, runnable
from rulewright.frontends.web.workbench.editing.assistance.offers import (
    Offer,
    Offers,
    defined,
    explained,
    named,
)
from rulewright.frontends.web.workbench.editing.assistance.shapes import Shape, shape_of, translated
from rulewright.frontends.web.workbench.editing.outline import Node, Route, outline, spot_at
from rulewright.frontends.web.workbench.editing.sources import Excerpt, excerpts, surroundings
from rulewright.present.words import Words

_EXPRESSIONS = (
    "roll",
    "key",
    "column",
    "chances_for",
    "if",
    "elif",
    "while",
    "in",
    "require",
    "when",
    "expect",
)
_OPEN_TEMPLATE = re.compile(r"(?<!\$)\$\{([^{}]*)$")
_PLAIN = re.compile(r"(?!.*(?:: | #))[\w.+-][^,{}\[\]]*(?<!:)")
# No file that loads is nested so deep, and the schema is followed from the top for each level.
_DEEPEST = 100


class Help(NamedTuple):
    key: str
    text: str


class Adviser:
    """For a cursor `at` an offset into the text of the file `name`."""

    def __init__(self, library: Library, name: str, text: str, at: int, words: Words) -> None:
        self.library, self.name, self.words = library, name, words
        self.spot = spot_at(text, at)
        self.under, beside = surroundings(library, name, self.spot.root)
        roots = [outline(file.text) for file in self.under]
        self.base = Part.of_files(roots)
        self.rules = Part.of_files([*roots, *(outline(file.text) for file in beside), self.spot.root])

    def changed(self) -> list[Excerpt]:
        """The definition that is being changed."""
        route = self.spot.node.route
        return list(excerpts(self.under, route[1:])) if route[:1] == ("change",) and len(route) > 2 else []

    def help(self) -> Help | None:
        """Of the key at the cursor, or else of the nearest one above it that has any."""
        for node in reversed(self.spot.node.lineage[:_DEEPEST]):
            assert node.parent
            shape = shape_of(node)
            if node.key in shape_of(node.parent).keys or (node.key is None and shape.help):
                return Help(node.key or "", translated(shape.help, self.words))
            if node.key and not node.is_bare:
                known = (offer.help for offer in self._names_under(node.parent) if offer.label == node.key)
                if told := " — ".join(filter(None, (next(known, ""), translated(shape.help, self.words)))):
                    return Help(node.key, told)
        return None

    def offers(self) -> Offers:
        _, node, at = self.spot
        if not node.parent or len(node.lineage) > _DEEPEST:
            return Offers()
        if self.spot.is_in_key:
            found = self._for_key(node, node.parent, node.text[node.start : at])
        elif self.spot.is_in_value:
            found = self._for_value(node, node.text[node.value_start : at].lstrip())
        else:
            return Offers()
        unique = {(offer.label, offer.closing): offer for offer in reversed(found.offers)}
        return found._replace(offers=tuple(o for o in found.offers if unique[o.label, o.closing] is o))

    def _for_key(self, node: Node, owner: Node, typed: str) -> Offers:
        match _route(owner):
            case ("examples", _, "chance"):
                return self._scope(node).at_end_of(typed.removeprefix('"'))
        types = shape_of(owner).types
        is_alone = node.is_bare and owner.parent and len(owner.children) == 1 and not owner.bracket
        if is_alone and ("${" in typed or (types and "object" not in types)):
            # A value may start on the line below its key.
            return self._for_value(owner, typed)
        taken = {child.key for child in owner.children if child is not node}
        offers = self._keys(owner, taken, node.column, bool(owner.bracket))
        if not node.is_bare:
            offers = [offer._replace(text=_written(offer.label)) for offer in offers]
        return Offers(typed, tuple(offers), "always" if owner.bracket and not taken else "led")

    def _keys(self, owner: Node, taken: set[str | None], column: int, is_flow: bool) -> list[Offer]:
        shape = shape_of(owner, taken | {""})
        offers = self._names_under(owner)
        offers += [Offer(key, translated(shape.inside(key).help, self.words)) for key in shape.keys]
        return [
            offer._replace(text=f"{_written(offer.label)}:{_lead(shape, offer.label, column, is_flow)}")
            for offer in offers
            if offer.label not in taken
        ]

    def _names_under(self, owner: Node) -> list[Offer]:
        """The keys that the ruleset gives a meaning here, and not the schema."""
        route, base = _route(owner), self.base
        if fields := self._fields_at(route):
            starts = self.words.gettext("The preset that this one starts from.")
            return [*named(fields), *([Offer("preset", starts)] if self._sheet_at(route) else [])]
        match route:
            case ("examples", example, "answers"):
                steps = steps_in(runnable(self.rules, self.rules.under("examples", example, "run").value))
                return named({ask.value: Part([step]) for step in steps if (ask := step.get("ask"))})
            case _ if not route or owner.route[0] != "change":
                return []
            case ("tables", table, "rows"):
                return named(rows_of(base.under("tables", table)) | ids_of(base.under("tables", table)))
            case ("tables", table, "rows", str(key), "steps"):
                rows = rows_of(base.under("tables", table)) | ids_of(base.under("tables", table))
                return named(step_names(rows.get(key, Part())))
            case ("tables" | "rules" as section, name, "steps"):
                return named(step_names(base.under(section, name)))
        known = shape_of(owner).keys
        return [offer for offer in named(base.under(*route).entries) if offer.label not in known]

    def _fields_at(self, route: Route) -> dict[str, Part]:
        """The fields or inputs that are given values under a route."""
        match route:
            case ("examples", example, "inputs"):
                return inputs_of(runnable(self.rules, self.rules.under("examples", example, "run").value))
        return self._sheet_at(route).under("fields").entries

    def _sheet_at(self, route: Route) -> Part:
        match route:
            case ("sheets", sheet, "presets", _):
                return self.rules.under("sheets", sheet)
            case ("builds", build, "with"):
                return self.rules.under("sheets", self.rules.under("builds", build, "makes").value)
            case (*above, None):
                return self._sheet_at(tuple(above))
            case (*above, str(key)) if len(above) > 2:
                return sheet_of(self.rules, self._fields_at(tuple(above)).get(key, Part()))
        return Part()

    def _for_value(self, node: Node, typed: str) -> Offers:
        assert node.parent
        if template := _OPEN_TEMPLATE.search(typed):
            return self._scope(node).at_end_of(template[1])
        shape, is_quoted = shape_of(node, set()), typed[:1] in ("'", '"')
        code = typed[1:] if is_quoted else typed
        # After a dash, a first word may yet turn out to be a key.
        may_be_key = node.key is None and not node.parent.bracket and re.fullmatch(r"\w*", typed)
        keys = self._keys(node, set(), node.column + 2, False) if may_be_key else []
        if shape.is_step or _is_expression(node):
            found = self._scope(node).at_end_of(code)
            if shape.is_step and re.fullmatch(r"\w*", code):
                offers = (*keys, *explained(built_ins.STATEMENTS, self.words), *found.offers)
                return found._replace(offers=offers, when="led" if keys else "typed")
            return found
        owner = shape_of(node.parent)
        if "field" in shape.kinds or (node.key == "type" and "type" in owner.keys):
            types = [
                *explained(built_ins.TYPES, self.words),
                *defined(self.rules, self.words, "types", "sheets"),
            ]
            types = [o._replace(text=f"{o.label} ") if o.label.endswith(" of") else o for o in types]
            word = re.sub(r"^(?:(?:list|map) of )+", "", code)
            return Offers(word, tuple(types), "always" if node.key == "type" or word != code else "typed")
        if choices := self._choices(node, shape, owner):
            plain = (offer if is_quoted else offer._replace(text=_written(offer.label)) for offer in choices)
            return Offers(code, tuple(plain), "always")
        return Offers(typed, tuple(keys), "asked")

    def _choices(self, node: Node, shape: Shape, owner: Shape) -> list[Offer]:
        assert node.parent
        rules, words, route = self.rules, self.words, _route(node)
        match route[:-1] if route[-1:] == (None,) else route:
            case ("extends",):
                return self._rulesets()
            case ("chapters", _) if node.key is None:
                return defined(rules, words, "tables", "rules", "sheets", "builds")
            case ("examples", _, "run"):
                return defined(rules, words, "tables", "rules", "builds")
            case ("builds", _, "makes"):
                return defined(rules, words, "sheets")
            case ("builds", build, "bundles", _, "covers") if node.key is None:
                return named(rules.under("builds", build, "options").entries)
            case ("sheets", sheet, "summary") if node.key is None:
                return named(members_of(rules.under("sheets", sheet)))
            case ("tables", table, *_, "same_as"):
                return named(ids_of(rules.under("tables", table)))
            case (*above, "preset"):
                presets = self._sheet_at(tuple(above)).under("presets").entries
                return [offer for offer in named(presets) if ("presets", offer.label) != tuple(above[2:])]
            case (*above, "default") if "default" in owner.keys:
                return self._values_of(
                    rules.under(*above) or Part([node.parent]), str(above[-1] or "default")
                )
            case (*above, str(key)) if field := self._fields_at(tuple(above)).get(key):
                return self._values_of(field, key)
        return [Offer(choice, translated(shape.help, words)) for choice in shape.choices]

    def _values_of(self, field: Part, name: str) -> list[Offer]:
        help = self.words.gettext("One of the choices for {name}.", name=name)
        choices = [*choices_of(self.rules, field), *field.under("costs").entries]
        presets = sheet_of(self.rules, field).under("presets").entries
        return [*(Offer(choice, help) for choice in choices), *named(presets)]

    def _rulesets(self) -> list[Offer]:
        folder, own = posixpath.dirname(self.name), self.name.partition("/")[0]
        yours, bundled = (
            self.words.gettext("In your folder."),
            self.words.gettext("It comes with Rulewright."),
        )
        offers = [Offer(id, bundled) for id in self.library.bundled]
        return offers + [Offer("../" * bool(folder) + id, yours) for id in self.library.own() if id != own]

    def _scope(self, node: Node) -> Scope:
        return Scope(self.rules, _route(node) or (None,), node, self.words)


def _route(node: Node) -> Route:
    route = node.route
    return route[1:] if route[:1] == ("change",) else route


def _is_expression(node: Node) -> bool:
    match _route(node):
        case (
            ("sheets", _, "derived", _)
            | ("sheets", _, "derived", _, "value")
            | ("examples", _, "expect", None)
        ):
            return True
    return node.key in _EXPRESSIONS and node.parent is not None and node.key in shape_of(node.parent).keys


def _lead(owner: Shape, key: str, column: int, is_flow: bool) -> str:
    """What follows a key's colon. Where only more keys or steps can, that is a new line, indented."""
    shape, below = owner.inside(key), "\n" + " " * (column + 2)
    if is_flow:
        return " "
    if shape.kinds[:1] == ("steps",) or key == "add_rows":
        return f"{below}- "
    return below if shape.types == {"object"} or key in owner.keys.keys() & {"rows", "steps"} else " "


def _written(name: str) -> str:
    return name if _PLAIN.fullmatch(name) else "'{}'".format(name.replace("'", "''"))
