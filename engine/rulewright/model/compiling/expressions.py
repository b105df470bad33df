"""Expressions as closures."""

from __future__ import annotations

from collections.abc import Callable
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from rulewright.core.errors import RulewrightError, placed
from rulewright.core.values import FALSE, TRUE, Record, SheetRef, Value, weigh
from rulewright.language import functions, operators, syntax
from rulewright.language.syntax import Node
from rulewright.model import nodes
from rulewright.model.compiling import calls, texts
from rulewright.model.compiling.context import Code, Frame, Voice

if TYPE_CHECKING:
    from rulewright.model.compiling.compiler import Compiler


def value(c: Compiler, node: Node, voice: Voice) -> Code:
    # In `${power() + 2}` the table gives its value: only what is placed as it is shows its text.
    if voice is Voice.SHOWN and type(node) not in SHOWN_AS_THEY_ARE:
        voice = Voice.SILENT
    return _COMPILERS[type(node)](c, node, voice)


def used(voice: Voice) -> Voice:
    """The voice of an operand, whose value is used and not shown."""
    return Voice.SILENT if voice is Voice.SHOWN else voice


def test(c: Compiler, node: Node, voice: Voice) -> Code:
    voice = used(voice)
    if isinstance(node, syntax.Comparison):
        return _comparison(c, node, voice)
    if isinstance(node, syntax.Logic):
        return _logic([c.test(operand, voice) for operand in node.operands], node.symbol == "and")
    if isinstance(node, syntax.Prefixed) and node.symbol == "not":
        operand = c.test(node.operand, voice)
        return lambda f: not operand(f)
    code = c.value(node, voice)

    def holds(f: Frame) -> bool:
        result = code(f)
        if result is FALSE:
            return False
        try:
            return result is TRUE or operators.holds(result)
        except RulewrightError as error:
            raise placed(error, node.place) from None

    return holds


def _logic(operands: list[Code], needs_all: bool) -> Code:
    if len(operands) == 2:
        first, second = operands
        return (lambda f: first(f) and second(f)) if needs_all else (lambda f: first(f) or second(f))

    def chain(f: Frame) -> bool:
        for operand in operands:
            if operand(f) is not needs_all:
                return not needs_all
        return needs_all

    return chain


def _comparison(c: Compiler, node: syntax.Comparison, voice: Voice) -> Code:
    left, right, symbol = c.value(node.left, voice), c.value(node.right, voice), node.symbol
    if symbol in operators.EQUALITIES and isinstance(node.right, syntax.Literal):
        wanted = node.right.value
        return (lambda f: left(f) == wanted) if symbol == "==" else (lambda f: left(f) != wanted)
    on_whole_numbers = operators.ORDERINGS.get(symbol) or operators.EQUALITIES.get(symbol)

    def compare(f: Frame) -> bool:
        a, b = left(f), right(f)
        if type(a) is int and type(b) is int and on_whole_numbers:
            return on_whole_numbers(a, b)
        try:
            return operators.compare(symbol, a, b, f[0])
        except RulewrightError as error:
            raise placed(error, node.place) from None

    return compare


def _truth(c: Compiler, node: Node, voice: Voice) -> Code:
    holds = c.test(node, voice)
    return lambda f: TRUE if holds(f) else FALSE


def _literal(c: Compiler, node: syntax.Literal, voice: Voice) -> Code:
    literal = node.value
    return lambda _: literal


def _local(c: Compiler, node: nodes.Local, voice: Voice) -> Code:
    slot = node.slot
    if node.sure:
        return itemgetter(slot)

    def read(f: Frame) -> Value:
        if f[slot] is None:
            raise RulewrightError(
                f"'{node.name}' has no value", node.place, "it has not been given one at this point"
            )
        return f[slot]

    return read


def _prefixed(c: Compiler, node: syntax.Prefixed, voice: Voice) -> Code:
    if node.symbol == "not":
        return _truth(c, node, voice)
    operand = c.value(node.operand, voice)
    return _applying(node, lambda values, _: operators.signed(node.symbol, values[0]), [operand])


def _arithmetic(c: Compiler, node: syntax.Arithmetic, voice: Voice) -> Code:
    first, *others = (c.value(operand, voice) for operand in node.operands)
    rest = [(operation(c, symbol, node), other) for symbol, other in zip(node.symbols, others, strict=True)]
    if len(rest) == 1:
        apply, second = rest[0]
        return lambda f: apply(first(f), second(f), f)

    def chain(f: Frame) -> Value:
        result = first(f)
        for apply, operand in rest:
            result = apply(result, operand(f), f)
        return result

    return chain


def operation(c: Compiler, symbol: str, node: Node) -> Callable[[Value, Value, Frame], Value]:
    """An operator, with a short cut for the small whole numbers that nearly all play is made of."""
    on_whole_numbers, is_quick = operators.ARITHMETIC[symbol], symbol in "+-*"
    high = min(1 << 29, c.limits.number_ceiling)
    low = -high

    def apply(a: Value, b: Value, f: Frame) -> Value:
        if type(a) is int and type(b) is int and is_quick:
            result = on_whole_numbers(a, b)
            if low < result < high:
                return result
        try:
            return operators.calculate(symbol, a, b, f[0])
        except RulewrightError as error:
            raise placed(error, node.place) from None

    return apply


def _conditional(c: Compiler, node: syntax.Conditional, voice: Voice) -> Code:
    holds, yes, no = c.test(node.test, voice), c.value(node.yes, voice), c.value(node.no, voice)
    return lambda f: yes(f) if holds(f) else no(f)


def _applying(node: Node, function: Callable[[list[Value], Any], Value], operands: list[Code]) -> Code:
    """Code that hands the operands' values and the meter to a function."""

    def apply(f: Frame) -> Value:
        values = [operand(f) for operand in operands]
        try:
            return function(values, f[0])
        except RulewrightError as error:
            raise placed(error, node.place) from None

    return apply


def _list(c: Compiler, node: syntax.ListOf, voice: Voice) -> Code:
    def make(values: list[Value], meter: Any) -> Value:
        meter.check_length(len(values), "list")
        weigh(values, meter)
        return tuple(values)

    return _applying(node, make, [c.value(item, voice) for item in node.items])


def _record(c: Compiler, node: syntax.RecordOf, voice: Voice) -> Code:
    def make(values: list[Value], meter: Any) -> Value:
        weigh(values, meter)
        return Record(dict(zip(node.names, values, strict=True)))

    return _applying(node, make, [c.value(part, voice) for part in node.parts])


def _comprehension(c: Compiler, node: syntax.Comprehension, voice: Voice) -> Code:
    source, item, slot = c.value(node.source, used(voice)), c.value(node.item, voice), node.slot
    wanted = node.test and c.test(node.test, voice)
    units = c.units(*node.children()[1:])

    def collect(f: Frame) -> Value:
        try:
            items = operators.as_list(source(f))
            f[0].spend(units * len(items))
            result = []
            for f[slot] in items:
                if not wanted or wanted(f):
                    result.append(item(f))
            f[slot] = None
            f[0].left += len(result)  # Each has been paid for once, and is about to be weighed.
            weigh(result, f[0])
        except RulewrightError as error:
            raise placed(error, node.place) from None
        return tuple(result)

    return collect


def _member(c: Compiler, node: syntax.Member, voice: Voice) -> Code:
    owner, read, name = c.value(node.owner, voice), c.reader(node.name), node.name

    def member(f: Frame) -> Value:
        found = owner(f)
        if type(found) is SheetRef and name in found.slots and c.reads_directly:
            result = f[1][found.slots[name]]
            if result is not None:
                return result
        try:
            return read(found, f)
        except RulewrightError as error:
            raise placed(error, node.place) from None

    return member


def _index(c: Compiler, node: syntax.Index, voice: Voice) -> Code:
    operands = [c.value(node.owner, voice), c.value(node.index, voice)]
    return _applying(node, lambda values, _: values[0][operators.position_in(*values)], operands)


def _builtin(c: Compiler, node: nodes.Builtin, voice: Voice) -> Code:
    arguments = [c.value(argument, voice) for argument in node.arguments]
    if node.name != "sort":
        return _applying(node, functions.FUNCTIONS[node.name].apply, arguments)

    def sort(values: list[Value], meter: Any) -> Value:
        *given, f = values
        return functions.sort(given, meter, lambda owner, name: c.reader(name)(owner, f))

    return _applying(node, sort, [*arguments, lambda f: f])


SHOWN_AS_THEY_ARE = (nodes.Invoke, nodes.Draw, syntax.Conditional, syntax.ListOf, syntax.Comprehension)
_COMPILERS: dict[type[Node], Callable[[Compiler, Any, Voice], Code]] = {
    syntax.Literal: _literal,
    nodes.Local: _local,
    nodes.Constant: lambda c, node, _: c.constant(node.name),
    syntax.Dice: lambda c, node, voice: c.dice(node, voice, as_faces=False),
    nodes.Faces: lambda c, node, voice: c.dice(node.dice, voice, as_faces=True),
    nodes.Draw: lambda c, node, voice: c.draw(node, voice),
    nodes.Invoke: calls.call,
    nodes.Builtin: _builtin,
    syntax.Prefixed: _prefixed,
    syntax.Arithmetic: _arithmetic,
    syntax.Comparison: _truth,
    syntax.Logic: _truth,
    syntax.Conditional: _conditional,
    syntax.ListOf: _list,
    syntax.RecordOf: _record,
    syntax.Comprehension: _comprehension,
    syntax.Member: _member,
    nodes.Part: _member,
    syntax.Index: _index,
    syntax.Text: lambda c, node, _: texts.text(c, node),
}
