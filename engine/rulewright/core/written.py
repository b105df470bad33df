"""Data as a ruleset writes it, before anything in it is worked out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from rulewright.core.ranges import Spans

Route: TypeAlias = tuple[str | int, ...]


@dataclass(frozen=True)
class Bare:
    """A number, `true` or `false`, as it was typed. A text is a `str`, and `null` is None."""

    text: str


class WrittenLine(NamedTuple):
    """`content` is a row in its long form, or a list of them. The key of a listed row is its totals."""

    key: str
    spans: Spans | None
    content: Any


class WrittenDefinition(NamedTuple):
    """A definition in its long form with every house rule applied, and the `file` that defines it.

    A table's rows are in `lines` and not in `data`. `step_names` has what a house rule can call each
    step of a rule, by the step's route in `data`.
    """

    section: str
    file: str | None
    data: Mapping[str, Any]
    lines: tuple[WrittenLine, ...] = ()
    is_listed: bool = False
    step_names: Mapping[Route, str] = {}
