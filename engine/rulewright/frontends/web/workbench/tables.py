"""A table as a book prints it, with a bar for each row's chance."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from nicegui import ui

from rulewright import Trace
from rulewright.api import TableDescription
from rulewright.core.plain import Json
from rulewright.frontends.web.amending import Row, Thing
from rulewright.frontends.web.workbench.chance_inputs import ChanceInputs
from rulewright.frontends.web.workbench.markup import badges, draw_heading, draw_provenance, tag
from rulewright.frontends.web.workbench.page_state import Edition
from rulewright.frontends.web.workbench.pencils.drawing import Margin
from rulewright.present.tables import CellInWords, table_in_words
from rulewright.present.values import percent, short_fraction

# The letters that fit across a printed page, beside the rows' headings and chances.
_PAGE_LETTERS = 70

Place = tuple[int, int]


class Rows(ui.element, component="rows.js"):
    pass


class PrintedTable:
    """`pick` is given the numbers of the line and the column that were clicked, where there are such."""

    def __init__(
        self,
        edition: Edition,
        table: TableDescription,
        pick: Callable[[int | None, int | None], Any],
        margin: Margin,
    ) -> None:
        words = self.words = edition.words
        self.margin = margin
        self.table, self.printed = table, table_in_words(table, words)
        lines = self.lines = self.printed.lines
        self.places = {
            (cell.described.key, cell.described.column): (down, across)
            for down, line in enumerate(lines)
            for across, cell in enumerate(line.cells)
        }
        with tag("section", "entry", data_name=table.name) as self.element:
            with draw_heading(table, words, self._action(), lambda: pick(None, None), "roll"):
                margin.pencil_for_inputs(table)
            margin.draw_changed_inputs(table)
            self.rows = Rows()
            margin.draw_table_tools(table)
            is_variable = table.is_rolled and table.chooser.inputs
            self.assumed = ChanceInputs(edition, table, self._show_chances) if is_variable else None
            for remark in self.printed.remarks:
                tag("p", "remark", remark)
            draw_provenance(table.note, words)
        self._draw_rows()
        self._show_chances({line.described.key: line.chance for line in lines if line.chance is not None})
        self.rows.on("pick", lambda event: pick(event.args.get("line"), event.args.get("column")))
        self.rows.on("change", lambda event: self._change(event.args["line"], event.args.get("column")))

    def _change(self, down: int, across: int | None) -> None:
        line = self.lines[down]
        column = None if across is None else line.cells[across].described.column
        self.margin.change_row(self.table, line.described.key, column)

    def _action(self) -> str:
        if not self.table.is_rolled:
            return self.words.gettext("Look up")
        if self.table.chooser.is_dice:
            return self.words.pgettext("button", "Roll {dice}").format(dice=self.table.chooser.written)
        return self.words.pgettext("button", "Roll")

    def _draw_rows(self) -> None:
        words, printed = self.words, self.printed
        columns = list(printed.columns) or [words.gettext("Result")]
        down = [[head, *(line.cells[n].text for line in self.lines)] for n, head in enumerate(columns)]
        self.rows.props.update(
            labels={
                "key": printed.heading,
                "across": printed.column_heading,
                "chance": words.gettext("Chance"),
                "change": words.gettext("Change this row"),
                "changeCell": words.gettext("Change this cell"),
            },
            columns=columns,
            lines=[
                {
                    "key": line.described.key,
                    "label": line.label,
                    "cells": [self._cell(line.described.key, cell) for cell in line.cells],
                }
                for line in self.lines
            ],
            bands=_bands(down),
        )

    def _cell(self, key: str, cell: CellInWords) -> dict[str, Any]:
        table, marks = self.table, badges(cell.described.note, self.words)
        if len(table.columns) > 1 and Thing(table.name) in self.margin.marks:
            # A house rule gives a whole line for one cell's sake, so only the marks say which has changed.
            marks = [mark for mark in marks if mark["kind"] != "house"]
        return {
            "parts": [(part, False) if isinstance(part, str) else (part.text, True) for part in cell.parts],
            "about": cell.about,
            "marks": marks,
            "was": self.margin.was(Row(table.name, key, cell.described.column)),
        }

    def _show_chances(self, by_key: Mapping[str, Fraction] | None) -> None:
        chances = [by_key[line.described.key] for line in self.lines] if by_key else []
        longest = max(chances, default=0) or 1
        self.rows.props["chances"] = [
            {"share": float(chance / longest), "figure": percent(chance), "exact": short_fraction(chance)}
            for chance in chances
        ] or None

    @property
    def inputs(self) -> Json:
        """Those that the reader has chosen for its chances."""
        return self.assumed.values if self.assumed else {}

    def texts(self) -> list[str]:
        """All that it says, for a search."""
        printed = self.printed
        cells = (text for line in self.lines for cell in line.cells for text in (cell.text, cell.about))
        labels = (line.label for line in self.lines)
        return list(dict.fromkeys(filter(None, [printed.heading, *printed.columns, *labels, *cells])))

    def places_of(self, nodes: Iterable[Trace]) -> list[Place]:
        """The cells that a trace's `row` nodes tell of."""
        told = ((node.row or "", node.column) for node in nodes if node.table == self.table.name)
        return [self.places[cell] for cell in told if cell in self.places]

    def light(self, places: Sequence[Place], is_shown: bool = False) -> None:
        self.rows.run_method("light", places, is_shown)


def _bands(columns: Sequence[Sequence[str]]) -> list[list[int]]:
    """The columns' numbers, cut into runs that each fit across a printed page."""
    bands: list[list[int]] = []
    room = 0
    for number, texts in enumerate(columns):
        width = 2 + max((len(word) for text in texts for word in text.split()), default=0)
        if not bands or width > room:
            bands.append([])
            room = _PAGE_LETTERS
        bands[-1].append(number)
        room -= width
    return bands
