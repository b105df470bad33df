"""The unsaved drafts that this browser keeps, other than the one in hand."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from nicegui import ui

from rulewright.frontends.web.workbench.dialogs import confirm_discard
from rulewright.frontends.web.workbench.markup import button, redrawn, tag
from rulewright.frontends.web.workbench.page_state import PageState


class Kept(NamedTuple):
    """`when` is its `time` as the browser writes it. It `is_open` if another tab has it in hand."""

    id: str
    name: str
    time: int
    when: str
    is_open: bool


class DraftList:
    """`take` is given the id of a draft to open, and `changed` is told when the list is another."""

    def __init__(self, page_state: PageState, take: Callable[[str], Any], changed: Callable[[], Any]) -> None:
        self.page_state, self.take, self.changed = page_state, take, changed
        self.kept: list[Kept] = []
        self.place = tag("div", "told drafts")
        ui.on("drafts", lambda event: self._hear(event.args))

    def _hear(self, listed: list[dict[str, Any]]) -> None:
        kept = [Kept(**one) for one in listed]
        if kept != self.kept:
            self.kept = kept
            self.draw()
            self.changed()

    def draw(self) -> None:
        words = self.page_state.words
        with redrawn(self.place):
            if not self.kept:
                return
            with tag("details", "notice", open=True):
                tag("summary", "", words.gettext("Unsaved drafts") + f" ({len(self.kept)})")
                with tag("ul"):
                    for kept in self.kept:
                        with tag("li", "actions"):
                            self._draw_one(kept)

    def _draw_one(self, kept: Kept) -> None:
        words = self.page_state.words
        tag("b", "", kept.name)
        tag("span", "remark", kept.when)
        if kept.is_open:
            tag("span", "remark", words.gettext("It is open in another tab."))
            button(words.gettext("Move it here"), partial(self.take, kept.id), "link")
        else:
            button(words.gettext("Open"), partial(self.take, kept.id), "link")
            button(words.gettext("Discard"), partial(self._discard, kept), "link")

    async def _discard(self, kept: Kept) -> None:
        if await confirm_discard(self.page_state, kept.name):
            self.page_state.call("drafts.discard", kept.id, kept.time)
