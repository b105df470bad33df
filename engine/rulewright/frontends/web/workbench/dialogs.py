"""The two questions that the workbench asks in a dialog."""

from __future__ import annotations

from functools import partial
from typing import Any

from nicegui import ui

from rulewright import RulewrightError
from rulewright.api import LineDescription, TableDescription
from rulewright.frontends.web.workbench.markup import button, draw_error, form, menu, redrawn, tag, text_box
from rulewright.frontends.web.workbench.page_state import PageState
from rulewright.frontends.web.workbench.row_changes import row_change
from rulewright.present.definitions import heading_of
from rulewright.present.tables import row_summary

_MOST_OFFERED = 300


async def confirm_discard(page_state: PageState, name: str) -> bool:
    words = page_state.words
    with page_state.client.content, ui.dialog() as dialog, tag("div", "dialog"):
        tag("h2", "", words.gettext("Discard your changes?"))
        tag(
            "p",
            "",
            words.gettext("The changes to {file} are not saved, and will be gone for good.", file=name),
        )
        with tag("div", "actions"):
            button(words.gettext("Go back"), dialog.close, "primary", autofocus=True)
            button(words.gettext("Discard them"), partial(dialog.submit, True))
    is_confirmed = await dialog
    dialog.delete()
    return bool(is_confirmed)


class RowDialog:
    """Asks which totals are to change, and what they give instead."""

    def __init__(self, page_state: PageState, table: TableDescription, line: LineDescription) -> None:
        self.table, self.line, self.like = table, line, line
        self.key, self.text = line.key, line.cells[0].text or ""
        with page_state.client.content, ui.dialog() as self.dialog, form(self._submit, "dialog"):
            tag("h2", "", f"Change row {self.key} of {heading_of(table.name)}")
            tag("p", "remark", "This writes a house rule. The ruleset itself stays as it is.")
            if line.spans is not None:
                with tag("label", "field"):
                    tag("span", "name", "On a roll of" if table.is_rolled else "For")
                    text_box(self.key, partial(setattr, self, "key"), autofocus=True)
                    tag("span", "remark", "The rolls that are to change. The others keep what they give now.")
            others = [other for other in table.live_lines[:_MOST_OFFERED] if other is not line]
            with tag("label", "field"):
                tag("span", "name", "The result is")
                options = [("this row's own", line), *((_summary(other), other) for other in others)]
                menu(options, line, self._choose)
            with tag("label", "field") as self.wording:
                tag("span", "name", "Its text")
                text_box(self.text, partial(setattr, self, "text"))
            self.fault = tag("div")
            with tag("div", "actions"):
                tag("button", "primary", "Write the house rule", type="submit")
                button("Cancel", self.dialog.close)
        self._choose(line)

    async def answer(self) -> tuple[str, Any] | None:
        change: tuple[str, Any] | None = await self.dialog
        self.dialog.delete()
        return change

    def _choose(self, like: LineDescription) -> None:
        self.like = like
        self.wording.set_visibility(like is self.line and not self.table.columns)

    def _submit(self) -> None:
        text = self.text if self.wording.visible else None
        try:
            self.dialog.submit(row_change(self.table, self.line, self.key.strip(), self.like, text))
        except RulewrightError as error:
            with redrawn(self.fault):
                draw_error(error)


def _summary(line: LineDescription) -> str:
    told = row_summary(line.cells)
    return f"the same as {line.key}: {told if len(told) < 60 else told[:59] + '…'}"
