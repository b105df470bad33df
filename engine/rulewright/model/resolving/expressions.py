"""Resolves the names in an expression, and checks the types that can be known."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import Any

from rulewright.core.errors import closest
from rulewright.core.places import Place
from rulewright.language import syntax
from rulewright.language.functions import FIRST_NAMES, FORMS, FUNCTIONS
from rulewright.language.operators import EQUALITIES, ORDERINGS
from rulewright.language.syntax import Node
from rulewright.loading.requoting import word_hint
from rulewright.model import nodes, types
from rulewright.model.resolving.access import access, check_key
from rulewright.model.resolving.arithmetic import beside_dice, result_of
from rulewright.model.resolving.calls import resolve_call
from rulewright.model.resolving.dice import resolve_term
from rulewright.model.resolving.resolver import Resolver
from rulewright.model.resolving.scope import Typed, Variable, unknown
from rulewright.model.types import ANY, BOOL, NOTHING, TEXT, Type


def _literal(r: Resolver, node: syntax.Literal) -> Typed:
    return Typed(node, types.type_of(node.value))


def _name(r: Resolver, node: syntax.Name) -> Typed:
    scope, name, place = r.scope, node.name, node.place
    if name in scope.variables:
        return scope.read(name, place)
    if scope.sheet and name in scope.fields:
        itself = nodes.Local(place, scope.sheet, nodes.FIRST_SLOT, True)
        return Typed(syntax.Member(place, itself, name), r.catalogue.member_type(scope.sheet, name, place))
    if name in r.catalogue.tree.sections["constants"]:
        return Typed(nodes.Constant(place, name), r.catalogue.constant_type(name))
    if scope.open or name in scope.set_in_loops:
        scope.assign(name, ANY, sure=False)
        return scope.read(name, place)
    if not scope.doubtful:
        r.findings.error(f"there is no '{name}' here", place, _name_hint(r, name, place))
    return unknown(place)


def _name_hint(r: Resolver, name: str, place: Place) -> str:
    scope, tree = r.scope, r.catalogue.tree
    if tree.section_of(name) in ("tables", "rules") or name in FIRST_NAMES:
        return f"to call it, write {name}(…)"
    if scope.sheet and name in r.catalogue.members(scope.sheet):
        return "a default or a bound can read only the fields above it"
    for owner, variable in scope.variables.items():
        if variable.type.sheet and name in r.catalogue.members(variable.type.sheet):
            return f"did you mean '{owner}.{name}'?"
    near = closest(name, [*scope.variables, *scope.fields, "true", "false", *tree.sections["constants"]])
    if not near and (name in tree.sections["sheets"] or (name in (*FUNCTIONS, *FORMS) and name != "a")):
        return f"to call it, write {name}(…); {word_hint(place)}"
    return f"did you mean '{near}'?" if near else word_hint(place)


def _prefixed(r: Resolver, node: syntax.Prefixed) -> Typed:
    operand = r.resolve(node.operand)
    if operand.type.kind == "dice" and node.symbol != "not":
        return Typed(syntax.Prefixed(node.place, node.symbol, operand.node), operand.type)
    r.want("bool" if node.symbol == "not" else "number", operand)
    known = BOOL if node.symbol == "not" else operand.type if operand.type.family == "number" else ANY
    if node.symbol == "-" and isinstance(operand.node, syntax.Literal) and known is not ANY:
        return Typed(syntax.Literal(node.place, -operand.node.value), known)
    return Typed(syntax.Prefixed(node.place, node.symbol, operand.node), known)


def _arithmetic(r: Resolver, node: syntax.Arithmetic) -> Typed:
    operands = [r.resolve(operand) for operand in node.operands]
    result = operands[0]
    for symbol, operand in zip(node.symbols, operands[1:], strict=True):
        result = Typed(operand.node, result_of(r, symbol, result, operand))
    return Typed(syntax.Arithmetic(node.place, tuple(beside_dice(r, operands)), node.symbols), result.type)


def _comparison(r: Resolver, node: syntax.Comparison) -> Typed:
    left, right = r.resolve(node.left), r.resolve(node.right)
    if node.symbol in ORDERINGS:
        r.want("number", left)
        r.want("number", right)
    elif node.symbol in EQUALITIES:
        _check_equality(r, left, right.type, right.node, node.place)
        r.check_choice(right.node, left.type)
    elif right.type.family == "record":
        check_key(r, left)
    else:
        r.want("list", right)
        _check_equality(r, left, right.type.item or ANY, right.node, node.place)
        r.check_choice(right.node, types.list_of(left.type))
    return Typed(syntax.Comparison(node.place, node.symbol, left.node, right.node), BOOL)


def _check_equality(r: Resolver, left: Typed, other: Type, right: Node, place: Place) -> None:
    families = {left.type.family, other.family}
    if len(families - {"any", "nothing"}) > 1:
        hint = (
            "a number that is held as text goes in quotes, as in '0'"
            if families == {"text", "number"}
            else None
        )
        r.mismatch(f"{left.type.words} is never equal to {other.words}", place, hint)
    elif not isinstance(right, syntax.Literal):
        r.check_choice(left.node, other)


def _logic(r: Resolver, node: syntax.Logic) -> Typed:
    operands = tuple([r.wanting("bool", operand).node for operand in node.operands])
    return Typed(syntax.Logic(node.place, node.symbol, operands), BOOL)


def _conditional(r: Resolver, node: syntax.Conditional) -> Typed:
    test, yes, no = r.wanting("bool", node.test), r.resolve(node.yes), r.resolve(node.no)
    return Typed(syntax.Conditional(node.place, test.node, yes.node, no.node), types.join(yes.type, no.type))


def _list(r: Resolver, node: syntax.ListOf) -> Typed:
    items = [r.resolve(item) for item in node.items]
    known = reduce(types.join, (item.type for item in items), NOTHING)
    return Typed(syntax.ListOf(node.place, tuple(item.node for item in items)), types.list_of(known))


def _record(r: Resolver, node: syntax.RecordOf) -> Typed:
    parts = [r.resolve(part) for part in node.parts]
    known = types.record_of({name: part.type for name, part in zip(node.names, parts, strict=True)})
    return Typed(syntax.RecordOf(node.place, node.names, tuple(part.node for part in parts)), known)


def _comprehension(r: Resolver, node: syntax.Comprehension) -> Typed:
    source = r.wanting("list", node.source)
    variables, slot = r.scope.variables, r.scope.new_slot()
    hidden = variables.get(node.name)
    variables[node.name] = Variable(slot, types.item_type(source.type), True, is_item=True)
    test = node.test and r.wanting("bool", node.test).node
    item = r.resolve(node.item)
    del variables[node.name]
    if hidden:
        variables[node.name] = hidden
    resolved = syntax.Comprehension(node.place, item.node, node.name, source.node, test, slot, node.flattens)
    return Typed(resolved, item.type if node.flattens else types.list_of(item.type))


def _text(r: Resolver, node: syntax.Text) -> Typed:
    if not node.parts:
        return Typed(node, types.type_of(node.words[0]))
    return Typed(
        syntax.Text(node.place, node.source, node.words, tuple(r.resolve(p).node for p in node.parts)), TEXT
    )


RESOLVERS: dict[type[Node], Callable[[Resolver, Any], Typed]] = {
    syntax.Literal: _literal,
    syntax.Name: _name,
    syntax.Dice: resolve_term,
    syntax.Prefixed: _prefixed,
    syntax.Arithmetic: _arithmetic,
    syntax.Comparison: _comparison,
    syntax.Logic: _logic,
    syntax.Conditional: _conditional,
    syntax.ListOf: _list,
    syntax.RecordOf: _record,
    syntax.Comprehension: _comprehension,
    syntax.Member: lambda r, node: access(r, r.resolve(node.owner), node),
    syntax.Index: lambda r, node: access(r, r.resolve(node.owner), node),
    syntax.Call: resolve_call,
    syntax.Text: _text,
}
