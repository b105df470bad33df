"""What a page is made of, whichever markup it was written in. A `source` still has that markup."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias


class Heading(NamedTuple):
    """A caption, or the summary of a fold, has the level `CAPTION`. An empty one ends its level."""

    line: int
    level: int
    source: str


CAPTION = 7


class Text(NamedTuple):
    """One line of a paragraph or of a numbered list, where an item's first line starts with its number.

    It `is_first` of its paragraph or item, and `is_inside` if it is a later line of an item.
    """

    line: int
    source: str
    is_first: bool = True
    is_inside: bool = False


class Bullets(NamedTuple):
    """Each entry's line and source."""

    entries: list[tuple[int, str]]
    last_line: int


class Grid(NamedTuple):
    """Each row's line and cells. `has_header` is None if the markup does not tell.

    With `joins_by`, a row that is wider than the first has that separator in its text. `remarks` are the
    guesses made in finding its cells, each with its line.
    """

    rows: list[tuple[int, list[str]]]
    last_line: int
    has_header: bool | None
    remarks: tuple[tuple[int, str], ...] = ()
    joins_by: str | None = None


class BlockId(NamedTuple):
    """The name by which a roller finds the table or list above it."""

    line: int
    name: str


Piece: TypeAlias = Heading | Text | Bullets | Grid | BlockId
