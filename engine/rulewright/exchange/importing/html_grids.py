"""Lays an HTML table's cells out as a grid, where they may span rows and columns."""

from __future__ import annotations

from itertools import takewhile
from typing import NamedTuple

from rulewright.exchange.importing.cells import MOST_CELLS
from rulewright.exchange.importing.drafts import Where
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keys import read_key
from rulewright.exchange.importing.pieces import CAPTION, Grid, Heading, Piece, Text

_WIDEST = 1000
_CHARACTERS_IN_AN_ENTRY = 2000


class TableCell(NamedTuple):
    """Its `links` are marked, to go after its text."""

    text: str
    is_heading: bool
    is_bold: bool
    columns: int
    rows: int
    links: str = ""


class TableRow(NamedTuple):
    """Its `part` is `thead`, `tbody` or `tfoot`. No cell spans from one `group` of rows into the next."""

    line: int
    cells: list[TableCell]
    part: str
    group: int


class _Slot(NamedTuple):
    """A place in the grid, whose cell may have begun to the left of it or above it."""

    cell: TableCell
    is_from_left: bool = False
    is_from_above: bool = False


_NOTHING = _Slot(TableCell("", False, False, 1, 1))
_Laid = tuple[TableRow, list[_Slot]]


def grid_pieces(
    rows: list[TableRow], last_line: int, remarks: list[tuple[int, str]], file: str, job: Job
) -> list[Piece]:
    """The grid, after the title and the words that span its top."""
    laid = _laid_out(sorted(rows, key=lambda row: ("thead", "tbody", "tfoot").index(row.part)), file, job)
    laid = [(row, slots) for row, slots in laid if any(slot.cell.text for slot in slots)]
    banners = list(takewhile(_is_a_banner, laid[:-1]))
    pieces: list[Piece] = [
        Text(row.line, slots[0].cell.text) if number else Heading(row.line, CAPTION, slots[0].cell.text)
        for number, (row, slots) in enumerate(banners)
    ]
    laid = laid[len(banners) :]
    head = list(takewhile(_is_a_header, laid))
    # Some pages make every cell a heading, or never close the head.
    head = head if len(head) < len(laid) else head[: not read_key(head[0][1][0].cell.text)] if head else []
    if not head and len(laid) > 1 and _is_bold(laid[0]) and not _is_bold(laid[1]):
        head = laid[:1]
    header = _header(head)
    lines = [(head[0][0].line, header)] if head else []
    top = header or [slot.cell.text for _, slots in laid[:1] for slot in slots]
    lines += _body(laid[len(head) :], [bool(read_key(text)) for text in top], job)
    return [*pieces, Grid(lines, last_line, True if head else None, tuple(remarks))] if lines else pieces


def _laid_out(rows: list[TableRow], file: str, job: Job) -> list[_Laid]:
    """A span counts only as far as there are cells that begin: `colspan="100"` means the whole width."""
    widest = min(_WIDEST, sum(len(row.cells) for row in rows))
    laid: list[_Laid] = []
    hanging: dict[int, tuple[_Slot, int]] = {}
    places = 0
    for number, row in enumerate(rows):
        if number and row.group != rows[number - 1].group:
            hanging = {}
        slots = {column: slot for column, (slot, _) in hanging.items()}
        column = 0
        for cell in row.cells:
            while column in slots:
                column += 1
            for step in range(min(cell.columns, widest)):
                slots[column] = _Slot(cell, bool(step))
                hanging[column] = _Slot(cell, bool(step), True), number + (cell.rows or len(rows))
                column += 1
            if places + column > MOST_CELLS:
                break
        hanging = {column: below for column, below in hanging.items() if below[1] > number + 1}
        width = max(slots, default=-1) + 1
        where, places = Where(file, row.line), places + width
        if places > MOST_CELLS:
            raise where.past_limit(f"this table has more than {MOST_CELLS:,} cells")
        characters = sum(len(slot.cell.text) for slot in slots.values())
        job.count(where, (width - len(row.cells)) // 20 + characters // _CHARACTERS_IN_AN_ENTRY)
        laid.append((row, [slots.get(column, _NOTHING) for column in range(width)]))
    begun = sorted(
        {n for _, slots in laid for n, slot in enumerate(slots) if slot.cell.text and not slot.is_from_left}
    )
    return [(row, [slots[n] for n in takewhile(len(slots).__gt__, begun)]) for row, slots in laid]


def _is_a_banner(laid: _Laid) -> bool:
    first, *others = laid[1]
    is_alone = all(slot.is_from_left or not slot.cell.text for slot in others)
    return is_alone and any(slot.is_from_left for slot in others) and not read_key(first.cell.text)


def _is_a_header(laid: _Laid) -> bool:
    row, slots = laid
    return row.part == "thead" or all(slot.cell.is_heading for slot in slots if slot.cell.text)


def _is_bold(laid: _Laid) -> bool:
    cells = [slot.cell for slot in laid[1] if slot.cell.text]
    return all(cell.is_bold for cell in cells) and not read_key(cells[0].text)


def _header(head: list[_Laid]) -> list[str]:
    """Several rows of headings as one. Keys there stand alone, and the words over them go to the corner."""
    columns: list[list[str]] = [[] for _ in max((slots for _, slots in head), key=len, default=[])]
    for _, slots in head:
        for column, slot in zip(columns, slots, strict=False):
            column += [slot.cell.text] if slot.cell.text and not slot.is_from_above else []
    keyed = [column for column in columns[1:] if column and read_key(column[-1])]
    if len(keyed) > 1:
        columns[0] += dict.fromkeys(text for column in keyed for text in column[:-1])
        for column in keyed:
            del column[:-1]
    return [" ".join(" ".join(column).split()) for column in columns]


def _body(laid: list[_Laid], is_under_key: list[bool], job: Job) -> list[tuple[int, list[str]]]:
    """Rows that share one key are one result. A cell that spans rows with keys of their own is in each."""
    rows: list[tuple[int, list[list[str]]]] = []
    for row, slots in laid:
        texts = [
            slot.cell.text if _is_told(slot, slots, is_under_key[column : column + 1] == [True], job) else ""
            for column, slot in enumerate(slots)
        ]
        texts = [
            text and text + slot.cell.links * (not read_key(text))
            for slot, text in zip(slots, texts, strict=True)
        ]
        fresh = ["" if slot.is_from_above else text for slot, text in zip(slots, texts, strict=True)]
        has_own_key = read_key(next(filter(None, fresh), "")) and any(fresh[2:]) and fresh[1]
        if rows and slots[0].is_from_above and read_key(texts[0]) and not has_own_key:
            above = rows[-1][1]
            above += [[] for _ in fresh[len(above) :]]
            for cell, text in zip(above, fresh, strict=False):
                cell.append(text)
        else:
            rows.append((row.line, [[text] for text in texts]))
    joined = [(line, ["\n".join(filter(None, cell)) for cell in cells]) for line, cells in rows]
    return [(line, cells) for line, row in joined for cells in _unstacked(row)]


def _unstacked(row: list[str]) -> list[list[str]]:
    """A row whose first cell has a key on each line, and whose other cells have as many lines."""
    columns = [cell.split("\n") for cell in row]
    if len(row) < 2 or len({len(column) for column in columns}) > 1 or not all(map(read_key, columns[0])):
        return [row]
    return [list(cells) for cells in zip(*columns, strict=True)]


def _is_told(slot: _Slot, row: list[_Slot], is_under_key: bool, job: Job) -> bool:
    """A cell that spans columns is told once, unless each of them is rolled for."""
    if not slot.is_from_left or is_under_key:
        return True
    return slot.cell is not row[0].cell and (job.split_columns or bool(read_key(slot.cell.text)))
