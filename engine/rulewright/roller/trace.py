"""The explanation of a run: a tree of facts, and the sentence that each node makes of its own."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, NamedTuple

from rulewright.core.errors import shorten
from rulewright.core.plain import to_json
from rulewright.core.values import Value, written

Brief = Callable[[Value], str]


class Compared(NamedTuple):
    left: Value
    symbol: str
    right: Value


@dataclass
class Trace:
    """One thing that happened, and what it was made of. A fact that does not bear on its `kind` is None."""

    kind: str
    text: str = ""
    children: list[Trace] = field(default_factory=list)
    table: str | None = None
    row: str | None = None
    _: KW_ONLY
    column: str | None = None
    dice: list[int] | None = None
    total: Any = None
    path: str | None = None
    # The facts below are for `present`, and are the engine's own values.
    name: str | None = field(default=None, repr=False, compare=False)
    cause: str | None = field(default=None, repr=False, compare=False)
    before: Value = field(default=None, repr=False, compare=False)
    value: Value = field(default=None, repr=False, compare=False)
    # A row's own title, or what a roll or its die is called.
    title: str | None = field(default=None, repr=False, compare=False)
    # A roll's dice alone, the sum that they went into, and the two figures that they decided between.
    notation: str | None = field(default=None, repr=False, compare=False)
    used: Value = field(default=None, repr=False, compare=False)
    against: tuple[Value, Value] | None = field(default=None, repr=False, compare=False)

    def walk(self) -> Iterator[Trace]:
        """This node and all below it, in the order in which they are told."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def size(self) -> int:
        """The characters that this node adds to the output, without those below it."""
        return sum(
            len(fact)
            for fact in (self.text, self.table, self.row, self.column, self.path)
            if isinstance(fact, str)
        )

    def to_json(self) -> dict[str, Any]:
        facts = ((key, getattr(self, key)) for key in ("table", "row", "column", "dice", "total", "path"))
        return {
            "kind": self.kind,
            "text": self.text,
            **{key: to_json(fact) for key, fact in facts if fact is not None},
            "children": [child.to_json() for child in self.children],
        }

    def __str__(self) -> str:
        return "\n".join(self._lines(""))

    def _lines(self, indent: str) -> Iterator[str]:
        yield f"{indent}{self.kind}: {self.text}"
        for child in self.children:
            yield from child._lines(indent + "  ")


def _listed(pool: list[int] | None) -> str:
    return f"[{', '.join(map(str, pool or ()))}]"


def _call(node: Trace, short: Brief) -> str:
    given = (name if short(value) == name else f"{name}={short(value)}" for name, value in node.before)
    return f"{node.name}({', '.join(given)})" + ("" if node.value is None else f" → {short(node.value)}")


def _roll(node: Trace, _: Brief) -> str:
    if node.cause == "card":
        return f"{node.name} deals {node.value} {_listed(node.dice)}"
    if node.cause == "symbols":
        counts = ", ".join(f"{symbol}: {count}" for symbol, count in node.total.items() if count)
        return f"{node.name} [{', '.join(node.value)}] = {counts or 'nothing'}"
    if node.cause == "total":
        return f"{shorten(node.name or '', 200)} = {node.total}"
    kept = f" → {_listed(node.value)}" if node.value != node.dice else ""
    return f"{shorten(node.name or '', 200)} {_listed(node.dice)}{kept} = {node.total}"


def _row(node: Trace, _: Brief) -> str:
    column = f", column {node.column}" if node.column else ""
    return f"{node.table} {node.row}{column}" + (
        f" ({node.name})" if node.name not in (None, node.row) else ""
    )


def _modifier(node: Trace, _: Brief) -> str:
    if node.cause == "shift":
        way = "right" if node.value > 0 else "left"
        return f"column {node.before}, shifted {written(abs(node.value))} {way}, is {node.column}"
    if node.cause != "table":
        return f"{node.name}: {_listed(node.before)} → {_listed(node.value)}"
    sign = "+" if node.value > 0 else "-"
    return f"{written(node.before)} {sign} {written(abs(node.value))} = {written(node.total)}"


def _clamp(node: Trace, _: Brief) -> str:
    if node.path:
        return f"{node.path} stops at {written(node.value)}"
    if node.cause == "between columns":
        return f"{written(node.before)} is between two columns, so it counts as {node.value}"
    if node.cause == "between rows":
        return f"{written(node.before)} is between two rows, so it counts as {written(node.total)}"
    if node.cause == "columns":
        return f"{written(node.before)} is past the end of the columns, so it counts as {node.value}"
    return f"{written(node.before)} is past the end of the rows, so it counts as {node.total}"


def _reroll(node: Trace, _: Brief) -> str:
    if node.cause == "taken":
        return f"{node.name} {node.value} is taken, so it is rolled again"
    return f"{written(node.total)} is past the end of the rows, so it is rolled again"


def _test(node: Trace, short: Brief) -> str:
    sides = node.before
    figures = f" ({short(sides.left)} {sides.symbol} {short(sides.right)})" if sides else ""
    return f"{node.name}{figures}: {'yes' if node.value else 'no'}"


def _cut(node: Trace, _: Brief) -> str:
    if node.cause == "stack":
        return "the trace stops here, since the calls go too deep to follow"
    return f"the trace stops here, since it has reached the limit of {node.before:,} characters"


SENTENCES: dict[str, Callable[[Trace, Brief], str]] = {
    "run": lambda node, _: f"{node.name}" + ("" if node.value is None else f" → {written(node.value)}"),
    "call": _call,
    "cut": _cut,
    "made": lambda node, _: f"{node.path}",
    "roll": _roll,
    "die": lambda node, _: f"{node.name}: {node.total}",
    "modifier": _modifier,
    "row": _row,
    "clamp": _clamp,
    "reroll": _reroll,
    "test": _test,
    "say": lambda node, _: node.value,
    "set": lambda node, short: f"{node.name} = {short(node.value)}",
    "answer": lambda node, short: f"{node.name} = {short(node.value)}",
    "change": lambda node, short: f"{node.path}: {short(node.before)} → {short(node.value)}",
    "event": lambda node, short: f"{node.name}{short(node.value).removeprefix('record')}",
    "assumed": lambda node, _: f"{node.name}: {node.value}",
    "house_rule": lambda node, _: f"{node.name} comes from {node.value}",
}
