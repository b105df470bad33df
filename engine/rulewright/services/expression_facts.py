"""What an expression's syntax tree says about it, so that nobody need read its text."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from rulewright.core.values import is_number, written
from rulewright.language import syntax
from rulewright.language.functions import FUNCTIONS
from rulewright.language.syntax import Node, walk
from rulewright.model import nodes
from rulewright.services.descriptions import DiceDescription, ExpressionDescription, TermDescription


def describe_expression(
    node: Node, inputs: Iterable[str], known: Callable[[Node], Any]
) -> ExpressionDescription:
    """`known` gives the plain value of a literal or a name, or None."""
    inside = list(walk(node))
    read = {part.name for part in inside if isinstance(part, nodes.Local)}
    is_said = isinstance(node, nodes.Constant) or (
        isinstance(node, syntax.Literal) and isinstance(node.value, str)
    )
    return ExpressionDescription(
        node.place.written,
        tuple(name for name in inputs if name in read),
        _called(node),
        known(node) if is_said else None,
        _gives_number(node) and all(map(_stands_alone, inside)),
        *_formula(node, known),
        _tree(node, known),
    )


def _tree(node: Node, known: Callable[[Node], Any]) -> TermDescription:
    if isinstance(node, syntax.Literal):
        return TermDescription("value", value=known(node))
    if isinstance(node, nodes.Constant):
        return TermDescription("constant", node.name, value=known(node))
    if isinstance(node, nodes.Local):
        return TermDescription("local", node.name)
    if isinstance(node, nodes.Invoke):
        return TermDescription("call", node.name)
    if isinstance(node, nodes.Unrolled):
        return _tree(node.dice, known)
    if isinstance(node, nodes.BesideDice):
        return _tree(node.operand, known)
    parts = tuple(_tree(child, known) for child in node.children())
    if isinstance(node, syntax.Dice):
        if all(part.kind == "value" for part in parts):
            return TermDescription("dice", node.place.written)
        is_plain = not node.modifiers and not isinstance(node.sides, str)
        return TermDescription("dice" if is_plain else "other", parts=parts)
    if isinstance(node, syntax.Member | nodes.Builtin):
        return TermDescription("member" if isinstance(node, syntax.Member) else "function", node.name, parts)
    if isinstance(node, syntax.Arithmetic):
        return TermDescription("arithmetic", parts=parts, symbols=node.symbols)
    if isinstance(node, syntax.Prefixed | syntax.Comparison | syntax.Logic):
        return TermDescription("operator", node.symbol, parts)
    return TermDescription("conditional" if isinstance(node, syntax.Conditional) else "other", parts=parts)


def source_of(node: Node) -> str:
    """An expression as it was written. Data that computes is given as one expression."""
    if isinstance(node, syntax.RecordOf):
        parts = (f"{name}={source_of(part)}" for name, part in zip(node.names, node.parts, strict=True))
        return f"record({', '.join(parts)})"
    if isinstance(node, syntax.ListOf):
        return f"[{', '.join(map(source_of, node.items))}]"
    if isinstance(node, syntax.Literal):
        return written(node.value)
    return f"'{node.source}'" if isinstance(node, syntax.Text) else node.place.written


def _called(node: Node) -> str | None:
    # Drawing one row is a roll that cannot land on the row that asks for it.
    if isinstance(node, syntax.Index) and isinstance(draw := node.owner, nodes.Draw):
        is_one = all(isinstance(n, syntax.Literal) and n.value == 1 for n in (node.index, draw.count))
        node = draw.call if is_one else node
    return node.name if isinstance(node, nodes.Invoke) and not node.given else None


def _gives_number(node: Node) -> bool:
    if isinstance(node, syntax.Conditional):
        return _gives_number(node.yes) and _gives_number(node.no)
    if isinstance(node, syntax.Arithmetic | syntax.Prefixed):
        return all(map(_gives_number, node.children()))
    if isinstance(node, nodes.Builtin):
        return FUNCTIONS[node.name].gives == "number"
    return isinstance(node, syntax.Dice) or (isinstance(node, syntax.Literal) and is_number(node.value))


def _stands_alone(node: Node) -> bool:
    if isinstance(node, syntax.Literal):
        return not isinstance(node.value, str)
    if isinstance(node, syntax.Dice):
        return not node.label
    return not isinstance(node, nodes.Local | nodes.Constant | nodes.Invoke | nodes.Unrolled | syntax.ListOf)


def _formula(
    root: Node, known: Callable[[Node], Any]
) -> tuple[tuple[str | int | DiceDescription, ...], frozenset[str]]:
    pieces: list[str | int | DiceDescription] = []
    operations: set[str] = set()
    waiting, text, position = [root], root.place.text, root.place.start
    while waiting:
        node = waiting.pop()
        if isinstance(node, syntax.Arithmetic):
            operations.update(node.symbols)
        elif isinstance(node, syntax.Prefixed | nodes.Builtin):
            operations.add(node.name if isinstance(node, nodes.Builtin) else node.symbol)
        elif isinstance(node, syntax.Literal) and is_number(node.value):
            continue
        else:
            leaf = _term(node, known, operations) if isinstance(node, syntax.Dice) else known(node)
            if type(leaf) is not int and not isinstance(leaf, DiceDescription):
                return (), frozenset()
            pieces += [text[position : node.place.start], leaf]
            position = node.place.end
            continue
        waiting += reversed(node.children())
    pieces.append(text[position : root.place.end])
    kept = (_uncommented(piece) if isinstance(piece, str) else piece for piece in pieces if piece != "")
    return tuple(kept), frozenset(operations)


def _uncommented(between: str) -> str:
    return "\n".join(line.partition("#")[0] for line in between.split("\n"))


def _term(dice: syntax.Dice, known: Callable[[Node], Any], operations: set[str]) -> DiceDescription | None:
    """Adds to `operations` those that the term's own numbers need."""

    def number(node: Node) -> int | tuple[str | int | DiceDescription, ...]:
        if type(value := known(node)) is int:
            return value
        pieces, own = _formula(node, known)
        operations.update(own)
        return pieces

    count, sides = number(dice.count), dice.sides if isinstance(dice.sides, str) else number(dice.sides)
    if () in (count, sides) or any(m.number and type(known(m.number)) is not int for m in dice.modifiers):
        return None
    modifiers = tuple((m.kind, m.comparison, known(m.number) if m.number else None) for m in dice.modifiers)
    return DiceDescription(count, sides, modifiers)
