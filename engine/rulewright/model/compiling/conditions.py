"""Conditions as closures that give Python's booleans."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulewright.core.errors import RulewrightError, placed
from rulewright.core.values import FALSE, TRUE, SheetRef
from rulewright.language import operators, syntax
from rulewright.language.syntax import Node
from rulewright.model.compiling import members
from rulewright.model.compiling.context import Code, Frame, Voice

if TYPE_CHECKING:
    from rulewright.model.compiling.compiler import Compiler


def always(_: Frame) -> bool:
    return True


def never(_: Frame) -> bool:
    return False


def test(c: Compiler, node: Node, voice: Voice) -> Code:
    voice = voice.used
    if (fixed := c.fixed(node)) is TRUE or fixed is FALSE:
        return always if fixed is TRUE else never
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

    return members.member_test(c, node, holds) if isinstance(node, syntax.Member) else holds


def _logic(operands: list[Code], needs_all: bool) -> Code:
    idle = always if needs_all else never
    operands = [operand for operand in operands if operand is not idle] or [idle]
    if len(operands) == 1:
        return operands[0]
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
    fixed = c.fixed(node.right) if c.takes_short_cuts else None
    if symbol in operators.EQUALITIES and fixed is not None and isinstance(node.right, syntax.Literal):
        return (lambda f: left(f) == fixed) if symbol == "==" else (lambda f: left(f) != fixed)
    is_equality = symbol in operators.EQUALITIES
    on_whole_numbers = operators.ORDERINGS.get(symbol) or operators.EQUALITIES.get(symbol)

    def compare(f: Frame) -> bool:
        a = left(f)
        b = right(f) if fixed is None else fixed
        if type(a) is int and type(b) is int and on_whole_numbers:
            return on_whole_numbers(a, b)
        if type(a) is SheetRef and is_equality:
            return (a is b) is (symbol == "==")
        try:
            return operators.compare(symbol, a, b, f[0])
        except RulewrightError as error:
            raise placed(error, node.place) from None

    return compare
