"""Asks before a draft is discarded."""

from __future__ import annotations

from functools import partial

from nicegui import ui

from rulewright.frontends.web.workbench.markup import button, tag
from rulewright.frontends.web.workbench.page_state import PageState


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
