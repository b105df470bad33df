"""Rows of cells, and what surrounds them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from rulewright.exchange.importing.drafts import Part, Where, plain, tidied
from rulewright.exchange.importing.job import Job

MOST_CELLS = 250_000


class Cell(NamedTuple):
    text: str
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, *parts: Part) -> Cell:
        tidy = tidied(parts)
        return cls(plain(tidy), tuple(tidy))


EMPTY = Cell("", ())


class Line(NamedTuple):
    where: Where
    cells: list[Cell]


@dataclass(frozen=True)
class Setting:
    """What is known of a table from outside its cells.

    Unless it `is_titled`, a column's heading makes a better name than `title`. One that `is_wanted` is
    imported even if it does not look like a table to roll on. `has_header` is None if that is not known.
    It `is_list` if it was written as lines of text, and `is_under_title` if no prose lies between the two.
    It `is_whole_file` if somebody gave a file that holds nothing else. `headings` start with the nearest.
    """

    where: Where
    title: str
    is_titled: bool
    is_wanted: bool
    has_header: bool | None = None
    group: str = ""
    prose: str = ""
    about: str = ""
    headings: tuple[str, ...] = ()
    is_list: bool = False
    is_under_title: bool = True
    is_whole_file: bool = False


def word(text: str) -> str:
    """A heading, ready to compare."""
    return " ".join(text[:100].lower().replace("_", " ").split()).strip(".:")


def title_and_grid(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The few lines of one cell that stand above the first line of several, and the rest."""
    widths = [sum(bool(cell.text) for cell in line.cells) for line in lines[:5]]
    start = next((number for number, filled in enumerate(widths) if filled > 1), 0)
    return lines[:start], lines[start:]


def squared(lines: list[Line], job: Job) -> list[Line]:
    """Without empty rows and columns, and all of one width."""
    lines = [line for line in lines if any(cell.text for cell in line.cells)]
    used = sorted({n for line in lines for n, cell in enumerate(line.cells) if cell.text})
    if len(used) * len(lines) > MOST_CELLS:
        raise lines[0].where.past_limit(f"this table has more than {MOST_CELLS:,} cells")
    if lines:
        job.count(lines[0].where, len(used) * len(lines) // 20)
    return [Line(where, [cells[n] if n < len(cells) else EMPTY for n in used]) for where, cells in lines]


def narrowed(cells: list[str], width: int, separator: str, where: Where, job: Job) -> list[str]:
    """A row that a stray separator made too wide, put together again."""
    if not any(cell.strip() for cell in cells[width:]):
        return cells[:width]
    message = f"this row has more than {width} cell{'s' * (width > 1)}"
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) <= width:
        job.warn(where, f"{message}: its empty cells are left out")
        return filled
    job.warn(where, f"{message}: the rest is kept as part of the last")
    return [*cells[: width - 1], separator.join(cells[width - 1 :]).rstrip(separator + " ")]
