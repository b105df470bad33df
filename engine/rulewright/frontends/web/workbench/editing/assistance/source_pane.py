"""Shows the definition that is being changed as its author wrote it, or any file of the bundled rules."""

from __future__ import annotations

import asyncio

from rulewright.frontends.web.workbench.editing.sources import Excerpt, File, bundled_files
from rulewright.frontends.web.workbench.markup import menu, redrawn, tag
from rulewright.frontends.web.workbench.page_state import PageState
from rulewright.present.words import Words


class SourcePane:
    """It keeps the last definition when the cursor leaves it, so that it can be copied from."""

    def __init__(self, page_state: PageState) -> None:
        self.page_state = page_state
        self.followed: list[Excerpt] = []
        self.shown: list[Excerpt] = []
        self.ruleset: str | None = None
        self.files: list[File] = []
        self.file: File | None = None
        with tag("details", "as-written"):
            self.summary = tag("summary")
            with tag("div", "inside"):
                self.menus = tag("div", "actions")
                self.text = tag("div", "excerpts", tabindex=0, role="region")

    def draw_words(self) -> None:
        words = self.page_state.words
        self.text.props["aria-label"] = words.gettext("The rules as they are written")
        with redrawn(self.summary):
            tag("span", "", words.gettext("The rules as they are written"))
        with redrawn(self.menus):
            rulesets = [(words.gettext("Read a bundled ruleset…"), None)]
            menu(
                [*rulesets, *((id, id) for id in self.page_state.library.bundled)],
                self.ruleset,
                self._choose_ruleset,
                aria_label=words.gettext("Which rules to read"),
            )
            if self.files:
                files = [(file.name.partition("/")[2], file) for file in self.files]
                menu(files, self.file, self._choose_file, aria_label=words.gettext("Which of its files"))
        self._draw_text()

    def reset(self) -> None:
        self.followed = []
        if not self.file:
            self.shown = []
            self._draw_text()

    def follow(self, excerpts: list[Excerpt]) -> None:
        if excerpts and excerpts != self.followed:
            self.followed = self.shown = excerpts
            self.ruleset, self.files, self.file = None, [], None
            self.draw_words()
            self.page_state.call("asWritten.show")

    async def _choose_ruleset(self, id: str | None) -> None:
        self.ruleset = id
        files = await asyncio.to_thread(bundled_files, id) if id else ()
        if id == self.ruleset:
            self.files = [file for file in files if file.name.partition("/")[0] == id]
            self._choose_file(self.files[0] if self.files else None)
            self.draw_words()
            self.page_state.call("focus", self.menus, "select")

    def _choose_file(self, file: File | None) -> None:
        self.file = file
        self.shown = [Excerpt(file.name, 1, file.text)] if file else self.followed
        self._draw_text()
        self.page_state.call("asWritten.show")

    def _draw_text(self) -> None:
        words = self.page_state.words
        with redrawn(self.text):
            if not self.shown:
                hint = words.gettext("With the cursor under change, this shows what you are changing.")
                tag("p", "remark", hint)
            draw_excerpts(self.shown, words)


def draw_excerpts(excerpts: list[Excerpt], words: Words) -> None:
    for file, line, text, marked in excerpts:
        tag("p", "place", words.gettext("{file}, line {line}", file=file, line=line))
        lines = [f"{each}\n" for each in text.split("\n")]
        with tag("pre"):
            tag("span", "", "".join(lines[: marked.start]))
            if marked:
                tag("mark", "", "".join(lines[marked.start : marked.stop]))
            tag("span", "", "".join(lines[marked.stop :]))
