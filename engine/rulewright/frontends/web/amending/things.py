"""What can be changed, the changes, and what a dialog is drawn from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from rulewright import RulewrightError
from rulewright.core.written import Route


@dataclass(frozen=True)
class Thing:
    """A part of the definition called `name`."""

    name: str


@dataclass(frozen=True)
class Row(Thing):
    """In a table with columns it is one cell, or with no `column` the whole line."""

    key: str
    column: str | None = None


@dataclass(frozen=True)
class NewRow(Thing):
    pass


@dataclass(frozen=True)
class Dice(Thing):
    pass


@dataclass(frozen=True)
class Constant(Thing):
    """One that is a mapping has a part for each entry."""


@dataclass(frozen=True)
class Price(Thing):
    """The costs of an option or a bundle of a build."""

    option: str


@dataclass(frozen=True)
class Budget(Thing):
    pass


@dataclass(frozen=True)
class Limit(Thing):
    limit: str


@dataclass(frozen=True)
class Preset(Thing):
    preset: str


@dataclass(frozen=True)
class Default(Thing):
    """The default and the bounds of a sheet's field, or of an input of a table or rule."""

    field: str


@dataclass(frozen=True)
class Derived(Thing):
    field: str


@dataclass(frozen=True)
class Step(Thing):
    """`route` leads to it in the draft if it `is_own`, and else in the rule that the draft changes."""

    route: Route
    is_own: bool


@dataclass(frozen=True)
class Edit:
    """`typed` has a text for each part, by the part's name."""

    thing: Thing
    typed: Mapping[str, str]


@dataclass(frozen=True)
class Remove:
    """`freed_to` is the key of the row that takes a row's totals. With none, a neighbour does."""

    thing: Row | Step
    freed_to: str = ""


@dataclass(frozen=True)
class FillGrid:
    """`cells` has the shape of `Grid.cells`."""

    name: str
    cells: Sequence[Sequence[str]]


Change: TypeAlias = Edit | Remove | FillGrid
# Only a `choice` has choices, and only `steps` takes several lines.
Kind: TypeAlias = Literal["rolls", "text", "number", "formula", "choice", "data", "steps"]


class Choice(NamedTuple):
    value: str
    label: str


class Part(NamedTuple):
    """One box of a form. One that `is_extra` is seldom wanted, and can be folded away.

    A box that holds a translation `translates` a text of the rules. `caution` says what else it changes.
    """

    name: str
    label: str
    kind: Kind
    value: str
    choices: tuple[Choice, ...] = ()
    is_extra: bool = False
    translates: str = ""
    caution: str = ""


class Form(NamedTuple):
    """It `is_in_place` if the draft defines the thing. `assumed` is why its figure is only a guess.

    `caution` says what else changes with it.
    """

    title: str
    parts: tuple[Part, ...]
    is_in_place: bool
    assumed: str | None = None
    caution: str = ""


class Grid(NamedTuple):
    """A line for each total. With no `marks`, a cell takes anything."""

    rows: tuple[str, ...]
    columns: tuple[str, ...]
    cells: tuple[tuple[str, ...], ...]
    marks: tuple[Choice, ...]


class StepLine(NamedTuple):
    """A line of a rule's outline. It is changed through its `step`, or else `why_not` says why."""

    text: str
    depth: int
    step: Step | None
    is_changed: bool = False
    is_removed: bool = False
    assumed: str | None = None
    why_not: str | None = None


class Assumption(NamedTuple):
    """`assumed` is worded as the book has it."""

    assumed: str
    things: tuple[Thing, ...]


class Amendment(NamedTuple):
    """One change that a draft holds, to the definition `name` if it is to one.

    `title` and `place` are in words. `before` is None for what is new, and `after` for what is removed.
    `routes` lead to it in the draft, where it starts on `line`.
    """

    name: str | None
    title: str
    place: str
    before: str | None
    after: str | None
    line: int
    routes: tuple[Route, ...]


class DefinedElsewhere(RulewrightError):
    """The thing is in another file of the draft's own ruleset: `other_file`, as the library names it."""

    other_file: str = ""
    other_line: int = 1


class FreedTotals(RulewrightError):
    """No neighbour can take some totals, so the GM must say which row does."""
