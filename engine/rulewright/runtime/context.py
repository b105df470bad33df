"""What compiled code needs of the run that it is part of."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, TypeAlias

from rulewright.core.errors import LimitError
from rulewright.core.limits import Meter
from rulewright.core.values import SheetRef, Value
from rulewright.model.definitions import Row
from rulewright.model.nodes import Invoke

Frame: TypeAlias = list[Any]
Code: TypeAlias = Callable[[Frame], Any]
# Each source text and its translation, in which a number stands for the source's part of that number.
Words: TypeAlias = Mapping[str, tuple[str | int, ...]]


Read: TypeAlias = Callable[[Value, Frame], Value]
Write: TypeAlias = Callable[[Value, Value, Frame], None]


class Voice(Enum):
    """What becomes of the text of whatever is called."""

    LINES = "it adds lines to the result"
    SILENT = "it is dropped"
    SHOWN = "it stands in the text that made the call"

    @property
    def used(self) -> Voice:
        """The voice of an operand or a step, whose value is used and not shown."""
        return Voice.SILENT if self is Voice.SHOWN else self


class Halted(Exception):
    """A run stops to wait. On its way out it gathers the frame of each call, with the node that made it."""

    def __init__(self) -> None:
        self.calls: list[tuple[Invoke | None, Frame]] = []


class Context(Meter):
    """`running` are the rows now under way, of those tables that something draws from.

    It has a `maker` if the run can make sheets.
    """

    depth = 0
    words: Words | None = None
    running: tuple[Row, ...] = ()
    maker: Any = None
    lines: list[str]

    def note(self, kind: str, **facts: Any) -> None:
        """Tell the trace, if one is being kept."""

    def came_to(self, total: Value) -> None:
        """Tell the trace by what total the next rows are found."""

    def given_away(self, sheet: SheetRef) -> None:
        """A sheet has been copied into a field. If the run made it, it was made only for that."""
        if self.maker:
            self.maker.bound.roots.pop(sheet.path, None)

    def too_deep(self) -> LimitError:
        return LimitError(
            f"calls go more than {self.limits.call_depth:,} deep, which is the limit",
            hint="look for a rule, table or derived field that always calls itself",
        )
