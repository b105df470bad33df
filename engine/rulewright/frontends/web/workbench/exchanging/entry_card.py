"""One table of an import beside its source, with the boxes that correct it."""

from __future__ import annotations

from collections.abc import Callable

from rulewright.exchange.importing.corrections import Correction
from rulewright.frontends.web.workbench.exchanging.notices import draw_notice
from rulewright.frontends.web.workbench.exchanging.preview import Entry
from rulewright.frontends.web.workbench.exchanging.shown_tables import ShownTable
from rulewright.frontends.web.workbench.exchanging.sources import source_label
from rulewright.frontends.web.workbench.markup import Element, fold, redrawn, tag, text_box, tick_box
from rulewright.frontends.web.workbench.tables import Rows
from rulewright.present.values import percent, short_fraction
from rulewright.present.words import Words, gettext_noop

STATUSES = {
    "taken": gettext_noop("Taken"),
    "guessed": gettext_noop("Taken with a guess"),
    "skipped": gettext_noop("Skipped"),
    "dropped": gettext_noop("Unticked"),
}
_FAULTS = {
    "not-dice": gettext_noop("“{dice}” is not dice that a table can roll. Try d20, 2d6, d66 or 1d8 + level."),
    "misses-rows": gettext_noop("{dice} lands on none of these rows."),
    "uneven": gettext_noop("The totals of {dice} cannot be shared out evenly among these rows."),
}
_MOST_REASONS = 4
_MOST_ROWS = 1_000


class EntryCard:
    """Its boxes are drawn once, so that a new preview never interrupts the typing."""

    def __init__(
        self,
        entry: Entry,
        correction: Correction,
        words: Words,
        corrected: Callable[[Entry, Correction], None],
    ) -> None:
        self.entry, self.correction, self.words, self.corrected = entry, correction, words, corrected
        with tag("section", "found") as self.element:
            with tag("header"):
                with tag("label"):
                    self.tick = tick_box(False, self._ticked)
                    self.heading = tag("h3")
                self.status = tag("span")
            self.reasons = tag("div")
            with tag("div", "sides"):
                self.source = tag("div", "source")
                with tag("div", "result") as self.result:
                    self.boxes = tag("div", "boxes")
                    self.fault = tag("div", role="alert")
                    self.rows = tag("div")
        self._draw_boxes()
        self._draw()

    def show(self, entry: Entry, correction: Correction) -> None:
        is_same, is_another = entry == self.entry, entry.key != self.entry.key
        self.entry, self.correction = entry, correction
        if is_another:
            self._draw_boxes()
        if not is_same or entry.fault:
            self._draw()
        self.tick.props["checked"] = entry.table is not None

    def _ticked(self, is_ticked: bool) -> None:
        self.tick.props["checked"] = is_ticked
        self._correct(self.correction._replace(is_dropped=not is_ticked))

    def _correct(self, correction: Correction) -> None:
        self.correction = correction
        self.corrected(self.entry, correction)

    def _draw_boxes(self) -> None:
        def box(label: str, typed: Callable[[str], None], classes: str = "") -> Element:
            with tag("label", "field"):
                tag("span", "name", label)
                return text_box("", typed, classes, maxlength=100, autocapitalize="off")

        with redrawn(self.boxes):
            words = self.words
            self.title = box(
                words.gettext("Name"), lambda text: self._correct(self.correction._replace(title=text))
            )
            self.roll = box(
                words.gettext("Dice"), lambda text: self._correct(self.correction._replace(roll=text)), "code"
            )

    def _draw(self) -> None:
        entry, words, table = self.entry, self.words, self.entry.table
        self.element.props["data-status"] = entry.status
        self.tick.props.update(checked=table is not None, disabled=entry.is_for_a_link)
        self.boxes.set_visibility(not entry.is_for_a_link)
        with redrawn(self.heading):
            tag("span", "", entry.title)
        with redrawn(self.status):
            tag("span", f"badge {entry.status}", words.gettext(STATUSES[entry.status]))
        with redrawn(self.reasons):
            if entry.is_for_a_link:
                tag(
                    "p",
                    "notice",
                    words.gettext("A link rolls this part of the table above, and it follows that table."),
                )
            self._draw_reasons(0, _MOST_REASONS)
            if (more := len(entry.reasons) - _MOST_REASONS) > 0:
                summary = words.ngettext("{n} more remark", "{n} more remarks", more)
                fold(summary, lambda: self._draw_reasons(_MOST_REASONS, _MOST_ROWS))
        with redrawn(self.source):
            self._draw_source()
        self.result.set_visibility(table is not None)
        self.roll.props["aria-invalid"] = str(bool(entry.fault)).lower()
        with redrawn(self.fault):
            if entry.fault:
                tag(
                    "p",
                    "notice error",
                    words.gettext(_FAULTS[entry.fault], dice=self.correction.roll.strip()),
                )
        with redrawn(self.rows):
            if table:
                # A box that has been typed in takes no notice of its default.
                self.title.props.update(
                    defaultValue=self.correction.title or entry.title, placeholder=entry.title
                )
                self.roll.props.update(
                    defaultValue=self.correction.roll or entry.roll, placeholder=entry.roll
                )
                self._draw_rows(table)

    def _draw_reasons(self, start: int, end: int) -> None:
        for reason in self.entry.reasons[start:end]:
            is_elsewhere = reason.line and reason.line != self.entry.excerpt.first
            where = self.words.gettext("Line {number}", number=reason.line) if is_elsewhere else None
            draw_notice(reason, where, self.words)

    def _draw_source(self) -> None:
        words, (lines, first, left_out) = self.words, self.entry.excerpt
        label = source_label(self.entry.file, words)
        tag(
            "p",
            "remark",
            words.gettext("{file}, line {number}", file=label, number=first) if first else label,
        )
        width = len(str(lines[-1][0] or "")) if lines else 0
        texts = [f"{number:>{width}}  {text}" if number else text for number, text in lines]
        if texts:
            tag("pre", "", "\n".join(texts), tabindex=0)
        if left_out:
            tag("p", "remark", words.ngettext("And {n} more line.", "And {n} more lines.", left_out))

    def _draw_rows(self, table: ShownTable) -> None:
        words, rows = self.words, table.rows[:_MOST_ROWS]
        chances = [row.chance for row in rows if row.chance is not None]
        longest = max(chances, default=0) or 1
        bars = [
            {"share": float(p / longest), "figure": percent(p), "exact": short_fraction(p)} for p in chances
        ]
        Rows().props.update(
            labels={"key": table.heading, "chance": words.gettext("Chance")},
            columns=[words.gettext("Result")],
            lines=[{"label": row.label, "cells": [{"parts": row.parts, "marks": []}]} for row in rows],
            bands=[[0]],
            chances=bars if len(bars) == len(rows) else None,
        )
        if left_out := len(table.rows) - len(rows):
            tag("p", "remark", words.ngettext("And {n} more line.", "And {n} more lines.", left_out))
        for remark in table.remarks:
            tag("p", "remark", remark)
