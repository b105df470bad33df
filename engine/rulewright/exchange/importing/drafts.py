"""A table as a reader found it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from rulewright import LimitError, Problem, RulewrightError
from rulewright.core.ranges import Spans, united

MOST_TABLES = 2_000
LONGEST_TEXT = 100_000


class Where(NamedTuple):
    """A place in a file. JSON has no useful lines, so there `within` names the table and the row."""

    file: str
    line: int | None = None
    within: str = ""

    def problem(
        self, severity: str, message: str, hint: str | None = None, code: str | None = None
    ) -> Problem:
        lead = f"{self.within}: " if self.within else ""
        return Problem(severity, lead + message, self.file, self.line, hint=hint, code=code)

    def error(self, message: str, hint: str | None = None) -> RulewrightError:
        return RulewrightError.from_problems([self.problem("error", message, hint)])

    def past_limit(self, what: str) -> LimitError:
        message = f"{what}, which is the limit for an import"
        return LimitError.from_problems([self.problem("error", message, "import it in smaller parts")])


class Roll(NamedTuple):
    """An expression inside a text."""

    expression: str


@dataclass(frozen=True)
class Link:
    """A roll on another table, or on this one if there are no `targets`.

    Each target is an alias to look for, with what to tell the user if that is the one that matches.
    `times` is a number or dice. Where no table matches, the `fallback` text stands in for the link.
    A `column` is one of the table's `views`.
    """

    label: str
    targets: tuple[tuple[str, str | None], ...]
    fallback: str
    before: str = ""
    after: str = ""
    times: int | str = 1
    all_different: bool = False
    total: str | None = None
    may_be_no_table: bool = False
    column: str = ""


Part: TypeAlias = str | Roll | Link
# Stands between a row's cells in a table with `Columns`, so that each stage has one list of parts to read.
NEXT_CELL = Roll(" | ")


@dataclass
class Row:
    """`spans` is None in a list, and where the `key` cannot be read.

    `printed_key` is what the source has where that is not the totals, such as a card.
    """

    where: Where
    parts: list[Part]
    spans: Spans | None = None
    key: str = ""
    weight: int = 1
    assumed: str | None = None
    is_filler: bool = False
    printed_key: str = ""


class Formula(NamedTuple):
    """A roll that reads inputs, and their defaults."""

    expression: str
    inputs: Mapping[str, int]


class Columns(NamedTuple):
    """The input that picks a column, and the ranges that head the columns."""

    input: str
    default: int
    headings: tuple[str, ...]
    has_gaps: bool


@dataclass(eq=False)
class Draft:
    """`group`, and then `contexts`, tell tables of one title apart. Links find a table by its `aliases`.

    With a `formula`, that is what is written, and `roll` is the same with each input at its default.
    It takes the links to each alias that it `replaces`. A link to a column goes to one of its `views`, where
    None is the table itself.
    """

    where: Where
    title: str
    rows: list[Row]
    is_list: bool = False
    roll: str | None = None
    formula: Formula | None = None
    group: str = ""
    contexts: tuple[str, ...] = ()
    aliases: list[str] = field(default_factory=list)
    column: str = ""
    about: str = ""
    source: str = ""
    assumed: str = ""
    overlaps_on_purpose: bool = False
    matches_all: bool = False
    rerolls_beyond: bool = False
    is_drawn_once: bool = False
    replaces: tuple[str, ...] = ()
    views: dict[str, Draft | None] = field(default_factory=dict)
    name: str = ""
    is_title_chosen: bool = False
    columns: Columns | None = None

    def covered(self) -> Spans:
        """The totals that some row takes."""
        if self.is_list:
            return ((1, sum(row.weight for row in self.rows)),)
        return united(span for row in self.rows for span in row.spans or ())


def plain(parts: Iterable[Part]) -> str:
    return "".join(
        part if isinstance(part, str) else part.expression if isinstance(part, Roll) else part.fallback
        for part in parts
    )


def tidied(parts: Iterable[Part]) -> list[Part]:
    """With neighbouring texts joined, and no space at the end of a line."""
    runs: list[list[str] | Roll | Link] = [[]]
    for part in parts:
        if not isinstance(part, str):
            runs += [part, []]
        elif isinstance(runs[-1], list):
            runs[-1].append(part)
    result: list[Part] = []
    for number, run in enumerate(runs):
        if not isinstance(run, list):
            result.append(run)
            continue
        lines = "".join(run).split("\n")
        text = "\n".join([*(line.rstrip() for line in lines[:-1]), lines[-1]])
        text = text.lstrip() if number == 0 else text
        result += filter(None, [text.rstrip() if number == len(runs) - 1 else text])
    return result


def quoted(text: str, longest: int = 50) -> str:
    """A user's text, short enough for a message."""
    text = " ".join(text[: 4 * longest].split())
    return f"'{text if len(text) <= longest else text[: longest - 1] + '…'}'"
