"""Fills in a table with columns as a whole grid, with a line for each total."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulewright import RulewrightError
from rulewright.core.written import WrittenLine
from rulewright.frontends.web.amending.desk import CLAIMS, tidied
from rulewright.frontends.web.amending.row_shapes import Cell
from rulewright.frontends.web.amending.rows import Table
from rulewright.frontends.web.amending.things import Grid
from rulewright.frontends.web.amending.values import choices_of, shown, typed_value, value_part

# A range that is longer than this stays one line.
_MOST_SPLIT = 100


def _lines(table: Table) -> list[WrittenLine]:
    lines = []
    for line in table.placer.lines:
        if table.marks and line.spans and sum(high - low + 1 for low, high in line.spans) <= _MOST_SPLIT:
            totals = (total for low, high in line.spans for total in range(int(low), int(high) + 1))
            lines += [WrittenLine(str(total), ((total, total),), line.content) for total in totals]
        else:
            lines.append(line)
    return (
        sorted(lines, key=lambda line: min(line.spans or ())) if all(line.spans for line in lines) else lines
    )


def _result(cell: Cell) -> tuple[str, Any]:
    return next(((key, cell[key]) for key in ("value", "text", "same_as", "id") if key in cell), ("text", ""))


def grid(table: Table) -> Grid:
    if not table.columns:
        raise RulewrightError(table.words.gettext("This table has no columns."))
    lines = _lines(table)
    cells = tuple(tuple(shown(_result(cell)[1]) for cell in table.cells(line.content)) for line in lines)
    return Grid(
        tuple(line.key for line in lines), tuple(table.columns), cells, choices_of(table.marks, table.words)
    )


def fill(table: Table, typed: Sequence[Sequence[str]]) -> None:
    shape = grid(table)
    if [len(line) for line in typed] != [len(line) for line in shape.cells]:
        raise table.desk.gone()
    for line, texts in zip(_lines(table), typed, strict=True):
        old = table.cells(line.content)
        new = [
            _filled(table, cell, tidied(text), line.key, column)
            for cell, text, column in zip(old, texts, table.columns, strict=True)
        ]
        if new != old and line.spans and table.marks:
            table.placer.assign(line.spans, new)
        elif new != old:
            table.placer.rewrite(line, new)


def _filled(table: Table, cell: Cell, text: str, row: str, column: str) -> Cell:
    words, (key, old) = table.words, _result(cell)
    if text == shown(old):
        return cell
    place = words.gettext("Row {row}, column {column}", row=row, column=column)
    if not table.marks:
        value = typed_value(value_part("text", place, old, words), text, old, words)
        kept = {name: part for name, part in cell.items() if name not in CLAIMS}
        return {"same_as": value} if key in ("id", "same_as") else kept | {key: value}
    marks = {name.casefold(): mark for mark in table.marks for name in (words.word(shown(mark)), shown(mark))}
    if text not in table.marks and text.casefold() not in marks:
        raise RulewrightError(
            words.gettext("{place}: “{mark}” is not one of this chart's marks.", place=place, mark=text),
            hint=words.gettext("They are: {marks}.", marks=", ".join(map(shown, table.marks))),
        )
    mark = text if text in table.marks else marks[text.casefold()]
    return {"text" if isinstance(mark, str) and key != "value" else "value": mark}
