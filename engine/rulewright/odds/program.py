"""The form in which the odds engine takes a table or rule.

It is the model's own steps, but no expression in it rolls dice or has effects: whatever does is a
step of its own, which puts its value in a slot.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from rulewright.language.syntax import Dice, Node, Shape
from rulewright.model.definitions import Field, Row
from rulewright.model.nodes import Given, Step


class Apply(Node):
    """A function of the engine's own, which is given the context and the values of `arguments`."""

    function: Callable[..., Any]
    arguments: tuple[Node, ...]

    def children(self) -> tuple[Node, ...]:
        return self.arguments


class Shown(Node):
    """An expression that stands in a text, where a table gives its row's text."""

    inner: Node

    def children(self) -> tuple[Node, ...]:
        return (self.inner,)


class Admit(Step):
    """Checks an input, or gives it its default."""

    slot: int
    field: Field
    path: str


class Roll(Step):
    slot: int
    dice: Dice
    as_faces: bool


class Entry(NamedTuple):
    """A way into a table or rule. `part` is one of those that `tables.py` lists."""

    name: str
    part: str = "value"
    shown: bool = False


class Procedure(Shape):
    """Steps, and the slot for what they return. `name` is that of the table or rule, if it is one."""

    name: str | None
    steps: tuple[Step, ...]
    result: int
    size: int


class Call(Step):
    """`called` is a procedure itself where it stands for one expression that rolls dice."""

    slot: int | None
    called: Entry | Procedure
    given: tuple[Given, ...]
    needs_value: bool


class Fork(Step):
    """An `if` with dice or calls inside."""

    test: Node
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...]


class Switch(Step):
    """Takes the case whose number is in a slot. A case that has a row is that row running."""

    slot: int
    cases: tuple[tuple[Row | None, tuple[Step, ...]], ...]


class Loop(Step):
    """A loop with dice or calls inside. If it `is_counted`, it ends whatever they give."""

    test: Node
    body: tuple[Step, ...]
    is_counted: bool


class Capture(Step):
    """A `Catch` with dice or calls inside."""

    slot: int
    body: tuple[Step, ...]


BRANCHING = (Roll, Call, Fork, Switch, Loop, Capture)


def branches(steps: tuple[Step, ...]) -> bool:
    return any(isinstance(step, BRANCHING) for step in steps)
