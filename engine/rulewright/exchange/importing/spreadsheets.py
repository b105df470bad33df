"""CSV and TSV, as spreadsheets save them and as people type them."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from rulewright.exchange.importing.blocks import Page
from rulewright.exchange.importing.cells import EMPTY, MOST_CELLS, Cell, Line, Setting, narrowed
from rulewright.exchange.importing.columns import titled_by
from rulewright.exchange.importing.drafts import Draft, Where
from rulewright.exchange.importing.files import File
from rulewright.exchange.importing.grids import read_grid
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keys import is_key
from rulewright.exchange.importing.markup import lines_of
from rulewright.exchange.importing.pages import read_page
from rulewright.exchange.importing.pieces import Piece
from rulewright.exchange.importing.plain_text import plain_pieces
from rulewright.exchange.importing.sheet_blocks import Record, blocks_of

# Of two that do equally well, the earlier is the less likely to be part of a text.
_SEPARATORS = "\t;|,"
_MOST_LINES_IN_A_ROW = 100
_ROWS_TO_SAMPLE = 200
_BLOCKS_TO_SAMPLE = 20
# In a header such as 1d6;1d6, the semicolon is part of the cell.
_TWO_DICE = re.compile(r"(?i)\s*(?:dice: )?\d?[dw]\d{1,3}(?:; ?\d?[dw]\d{1,3}){1,2} ?([\t,|])")


def read_spreadsheet(file: File, job: Job) -> list[Draft]:
    lines = lines_of(file.text.replace("\xa0", " "), Where(file.name))
    if declared := re.fullmatch(r'(?i)"?sep=([^"\w\0])"?[,;\t]*\n?', lines[0] if lines else ""):
        separator, lines[0] = declared[1], "\n"
    else:
        separator = _separator(lines) or _separator_of_a_block(lines, file)
    records = list(_records(lines, separator or ","))
    if sum(len(record.cells) for record in records) > 4 * MOST_CELLS:
        raise Where(file.name).past_limit(f"this file has more than {4 * MOST_CELLS:,} cells")
    if not separator and (pieces := _as_a_page(lines, records)):
        return read_page(pieces, file, lambda source, _: Cell.of(source), job)
    blocks = blocks_of(
        records if separator else [one._replace(cells=[",".join(one.cells)]) for one in records]
    )
    drafts = []
    for block in blocks:
        where = Where(file.name, block[0].line)
        candidate = job.examine(where, file.stem, block[-1].last_line)
        job.count(where, 2)
        setting = Setting(where, file.stem, len(blocks) == 1, candidate.is_wanted, is_whole_file=True)
        grid = _grid(block, separator, lines, file, job)
        is_one_column = all(sum(bool(cell.text) for cell in line.cells) == 1 for line in grid)
        if len(blocks) > 1 and len(grid) > 2 and is_one_column:
            setting, grid = replace(titled_by(grid[:1], setting, job), has_header=False), grid[1:]
        found = read_grid(grid, setting, job)
        if len(blocks) > 1:
            candidate.title = found[0].title if found else next(c.text for c in grid[0].cells if c.text)[:60]
        drafts += job.take(found)
    return drafts


def _grid(block: list[Record], separator: str | None, lines: list[str], file: File, job: Job) -> list[Line]:
    width = _width(block) if separator else 1
    grid = []
    for record in block:
        where, cells = Where(file.name, record.line), record.cells
        if record.has_stray_quote:
            job.guess(where, "the quotes on this line do not enclose a cell, so they are kept as text")
        if not separator:
            source = lines[record.line - 1]
            cells = [source if '"' not in source else cells[0]]
        cells = narrowed(cells, width, separator or ",", where, job)
        grid.append(Line(where, [Cell.of(cell) if cell else EMPTY for cell in cells]))
    return grid


def _as_a_page(lines: list[str], records: list[Record]) -> list[Piece]:
    """Text with no separator is one column, unless it has rows with keys, or tables drawn in it."""
    quoted = {one.line: one.cells[0] for one in records if len(one.cells) == 1}
    pieces = plain_pieces([(n, quoted.get(n, line.rstrip("\n"))) for n, line in enumerate(lines, 1)])
    return pieces if Page(pieces).blocks else []


def _records(lines: list[str], separator: str) -> Iterator[Record]:
    """One bad quote must not swallow the rows below it, so each record is read on its own."""
    position = 0
    while position < len(lines):
        line, taken, is_stray = lines[position], 1, False
        cells = line.rstrip("\n").split(separator)
        if '"' in line:
            # A space before a quote is tolerated, and so is one after it.
            window = lines[position : position + _MOST_LINES_IN_A_ROW]
            padding = re.compile(rf'(?<=") +(?={re.escape(separator)}|$)')
            for attempt in (window, [padding.sub("", line)]):
                reader = csv.reader(attempt, delimiter=separator, skipinitialspace=True, strict=True)
                try:
                    read = next(reader)
                except csv.Error:
                    is_stray = True
                    continue
                is_stray, taken = False, reader.line_num
                # Skipped spaces would be missed if the cells had to be joined again.
                cells = read if any(cell.lstrip().startswith('"') for cell in cells) else cells
                break
        if any(cell.strip() for cell in cells):
            yield Record(position + 1, position + taken, cells, is_stray)
        position += taken


def _separator(lines: list[str]) -> str | None:
    """The one that sets most keys apart, else one that splits most rows alike. None for a single column."""
    if two_dice := _TWO_DICE.match("".join(lines[:4])):
        return two_dice[1]
    samples = {
        separator: [record.cells for record in islice(_records(lines, separator), _ROWS_TO_SAMPLE)]
        for separator in _SEPARATORS
    }
    splits = {separator: [cells for cells in rows if len(cells) > 1] for separator, rows in samples.items()}
    most = max(map(len, splits.values()))
    keyed = {
        separator: sum(any(is_key(cell.strip()) for cell in cells[:30]) for cells in split)
        for separator, split in splits.items()
        if 2 * len(split) > most
    }
    for separator, count in keyed.items():
        if count >= max(1, 0.8 * max(keyed.values()), len(samples[separator]) / 3):
            return separator
    text = "".join(lines[:_ROWS_TO_SAMPLE])
    for separator in keyed:
        alike = max(Counter(map(len, splits[separator])).values())
        # In a list of phrases, a comma or a semicolon has a space after it. A spreadsheet writes none.
        is_prose = separator in ",;" and text.count(separator) == text.count(separator + " ")
        if 3 * alike >= 2 * len(samples[separator]) and not is_prose:
            return separator
    return None


def _separator_of_a_block(lines: list[str], file: File) -> str | None:
    """A sheet may hold so many lists that its tables have only a few of its lines."""
    if not file.name.lower().endswith((".csv", ".tsv")):
        return None
    blocks = [list(run) for has_text, run in groupby(lines, lambda line: bool(line.strip())) if has_text]
    found = (_separator(block) for block in blocks[:_BLOCKS_TO_SAMPLE] if len(block) > 1 < len(blocks))
    return next(filter(None, found), None)


def _width(records: list[Record]) -> int:
    """A hand-typed file has commas in its texts, and only its narrowest rows show its true width."""
    rows = [record.cells for record in records if len(record.cells) > 1]
    if not rows:
        return 1
    narrowest, first = min(map(len, rows)), len(rows[0])
    if all(
        cells[narrowest].startswith(" ") and not cells[1].startswith(" ")
        for cells in rows
        if len(cells) > narrowest
    ):
        return narrowest
    return first if 4 * sum(len(cells) > first for cells in rows) <= len(rows) else max(map(len, rows))
