"""Answers the browser's questions about the cursor: what to offer there, and what help to show."""

from __future__ import annotations

import asyncio
from typing import Any

from nicegui import ui

from rulewright.frontends.web.workbench.editing.assistance.advice import Adviser, Help
from rulewright.frontends.web.workbench.editing.assistance.offers import Offers
from rulewright.frontends.web.workbench.editing.assistance.source_pane import SourcePane
from rulewright.frontends.web.workbench.editing.open_file import OpenFile
from rulewright.frontends.web.workbench.editing.sources import Excerpt, is_translation
from rulewright.frontends.web.workbench.markup import Element, redrawn, tag
from rulewright.frontends.web.workbench.page_state import Latest, PageState


class Assistant:
    """Each question has the text `before` and `after` the cursor, since the server's copy lags behind."""

    def __init__(self, page_state: PageState, file: OpenFile, pane: Element) -> None:
        self.page_state, self.file = page_state, file
        self._cursor: Any = None
        self._question: Any = None
        self._offering = asyncio.Lock()
        self._follow = Latest(page_state, self._show_help, delay=0).ask
        with pane, tag("div", "key-help"):
            self.told = tag("p", tabindex=0)
            self.buttons = tag("span")
        self.source = SourcePane(page_state)
        ui.on("cursor", lambda event: self._moved(event.args))
        ui.on("complete", lambda event: self._offer(event.args))

    def draw_words(self) -> None:
        with redrawn(self.buttons):
            suggest = tag("button", "link", self.page_state.words.gettext("Suggest"), type="button")
            suggest.on("click", js_handler="() => workbench.suggestions.ask()")
        self.source.draw_words()
        self._follow()

    def reset(self) -> None:
        self._moved(None)
        self.source.reset()

    def _moved(self, cursor: Any) -> None:
        self._cursor = cursor
        self._follow()

    def _adviser(self, question: Any) -> Adviser | None:
        name, page_state = self.file.draft.name, self.page_state
        match question:
            case {"before": str(before), "after": str(after)} if not is_translation(name):
                return Adviser(page_state.library, name, before + after, len(before), page_state.words)
        return None

    async def _show_help(self) -> None:
        cursor = self._cursor

        def look() -> tuple[Help | None, list[Excerpt]]:
            adviser = self._adviser(cursor)
            return (adviser.help(), adviser.changed()) if adviser else (None, [])

        help, changed = await asyncio.to_thread(look)
        if cursor is not self._cursor:
            return
        with redrawn(self.told):
            if help and help.key:
                tag("code", "", help.key)
            idle = self.page_state.words.gettext("Put the cursor on a key to see what it means.")
            tag("span", "", help.text if help else idle)
        self.source.follow(changed)

    async def _offer(self, question: Any) -> None:
        def look() -> Offers:
            adviser = self._adviser(question)
            return adviser.offers() if adviser else Offers()

        self._question = question
        async with self._offering:
            if question is not self._question:
                return
            typed, offers, when = await asyncio.to_thread(look)
        answer = {"typed": typed, "offers": [offer._asdict() for offer in offers], "when": when}
        self.page_state.call("suggestions.answer", question["ticket"], answer)
