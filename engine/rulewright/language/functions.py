"""The built-in functions that work on values alone.

`record`, `faces` and `draw` are forms of the language, and have nodes of their own.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple, Protocol

from rulewright.core.errors import RulewrightError
from rulewright.core.limits import Meter
from rulewright.core.values import TRUE, Number, Truth, Value, in_words, is_number, truth
from rulewright.language.operators import bounded


class Reader(Protocol):
    """Reads a part of a record or a field of a sheet, which is more than a function can do alone."""

    def __call__(self, owner: Value, name: str, /) -> Value: ...


class Function(NamedTuple):
    """`takes` has a kind for each argument, and `repeats` lets the last be left out or repeated."""

    usage: str
    takes: tuple[str, ...]
    repeats: bool
    gives: str
    apply: Callable[[Sequence[Value], Meter], Value]


def _numbers(name: str, values: Sequence[Value]) -> Sequence[Number]:
    for value in values:
        if not is_number(value):
            raise RulewrightError(f"{name}() needs numbers, not {in_words(value)}")
    return values


def _items(name: str, value: Value, meter: Meter) -> tuple[Value, ...]:
    if type(value) is not tuple:
        raise RulewrightError(f"{name}() needs a list, not {in_words(value)}")
    meter.spend(len(value))
    return value


def _extreme(name: str, pick: Callable[[Sequence[Number]], Number]) -> Function:
    def apply(values: Sequence[Value], meter: Meter) -> Value:
        if len(values) == 1 and type(values[0]) is tuple:
            values = _items(name, values[0], meter)
            if not values:
                raise RulewrightError(f"{name}() of an empty list has no value")
        return pick(_numbers(name, values))

    return Function(f"{name}(a, b, …) or {name}(list)", ("any", "number"), True, "number", apply)


def _of_number(name: str, change: Callable[[Number], Number]) -> Function:
    return Function(f"{name}(number)", ("number",), False, "number", lambda v, _: change(*_numbers(name, v)))


def _of_truths(name: str, combine: Callable[[list[bool]], bool]) -> Function:
    def apply(values: Sequence[Value], meter: Meter) -> Value:
        items = _items(name, values[0], meter)
        for item in items:
            if type(item) is not Truth:
                raise RulewrightError(f"{name}() needs a list of true and false, not of {in_words(item)}")
        return truth(combine([item is TRUE for item in items]))

    return Function(f"{name}(list)", ("list",), False, "bool", apply)


def _sum(values: Sequence[Value], meter: Meter) -> Value:
    total: Number = 0
    for number in _numbers("sum", _items("sum", values[0], meter)):
        total += number
        if type(total) is Fraction:
            total = bounded(total, meter)
    return bounded(total, meter)


def _clamp(values: Sequence[Value], _: Meter) -> Value:
    number, low, high = _numbers("clamp", values)
    if low > high:
        raise RulewrightError(f"clamp() has its lowest, {low}, above its highest, {high}")
    return max(low, min(number, high))


def _len(values: Sequence[Value], _: Meter) -> Value:
    if not isinstance(values[0], tuple | str):
        raise RulewrightError(f"len() needs a list or a text, not {in_words(values[0])}")
    return len(values[0])


def _range(values: Sequence[Value], meter: Meter) -> Value:
    for value in values:
        if type(value) is not int:
            raise RulewrightError(f"range() needs whole numbers, not {in_words(value)}")
    first, last = values
    length = max(0, last - first + 1)
    meter.check_length(length, "list")
    meter.spend(length * (1 + last.bit_length() // 64))
    return tuple(range(first, last + 1))


def sort(values: Sequence[Value], meter: Meter, read: Reader | None = None) -> Value:
    items, names = _items("sort", values[0], meter), values[1:]
    if not names or read is None:
        return tuple(sorted(_numbers("sort", items)))
    for name in names:
        if not isinstance(name, str):
            raise RulewrightError(f"sort() needs the name of a field in quotes, not {in_words(name)}")
    meter.spend(len(items) * len(names))
    return tuple(sorted(items, key=lambda item: list(_numbers("sort", [read(item, n) for n in names]))))


FUNCTIONS: dict[str, Function] = {
    "min": _extreme("min", min),
    "max": _extreme("max", max),
    "sum": Function("sum(list)", ("list",), False, "number", _sum),
    "abs": _of_number("abs", lambda number: max(number, -number)),
    "floor": _of_number("floor", math.floor),
    "ceil": _of_number("ceil", math.ceil),
    "round": _of_number("round", lambda number: (2 * number + 1) // 2),
    "clamp": Function("clamp(number, lowest, highest)", ("number",) * 3, False, "number", _clamp),
    "len": Function("len(list)", ("any",), False, "number", _len),
    "any": _of_truths("any", any),
    "all": _of_truths("all", all),
    "range": Function("range(first, last)", ("number", "number"), False, "list", _range),
    "sort": Function("sort(list) or sort(list, 'field', …)", ("list", "text"), True, "list", sort),
    "reverse": Function(
        "reverse(list)", ("list",), False, "list", lambda v, m: _items("reverse", v[0], m)[::-1]
    ),
}
FORMS = ("record", "faces", "draw")
