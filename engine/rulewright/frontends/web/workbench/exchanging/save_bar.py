"""Names an imported ruleset, and saves it or downloads it."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial

from nicegui import ui

from rulewright import RulewrightError
from rulewright.core.quoting import yaml_text
from rulewright.frontends.web import saving
from rulewright.frontends.web.workbench.markup import button, draw_problems, form, redrawn, tag, text_box
from rulewright.frontends.web.workbench.page_state import PageState

_NAME = "import-name"


class SaveBar:
    """`tables` gives the ruleset's text as it stands, and `saved` is given the id of each that is saved."""

    def __init__(
        self,
        page_state: PageState,
        tables: Callable[[], Awaitable[str]],
        saved: Callable[[str], Awaitable[None]],
    ) -> None:
        self.page_state, self.tables, self.saved = page_state, tables, saved
        self.name = ""
        self._is_saving = False
        is_writable = page_state.library.writable
        with form(self._save if is_writable else self._download, "save-bar") as self.element:
            self.told = tag("div", role="status")
            with tag("div", "actions"):
                self._count = tag("span", "count", role="status")
                self._aside = tag("span", "aside")
                self._controls = tag("div", "actions")
        self.element.set_visibility(False)

    async def recall(self) -> None:
        self.name = await self.page_state.tab.recall(_NAME)

    def draw(self) -> None:
        words, is_writable = self.page_state.words, self.page_state.library.writable
        label = words.gettext("Name of the ruleset")
        self.told.clear()
        with redrawn(self._controls):
            text_box(self.name, self.rename, placeholder=label, aria_label=label, maxlength=100)
            tag(
                "button",
                "primary",
                words.gettext("Save") if is_writable else words.gettext("Download"),
                type="submit",
            )
        with redrawn(self._aside):
            if is_writable:
                button(words.gettext("Download"), self._download, "link")

    def show(self, count: int) -> None:
        words = self.page_state.words
        with redrawn(self._count):
            tag("strong", "", words.ngettext("{n} table", "{n} tables", count))
            if not self.page_state.library.writable:
                tag(
                    "span",
                    "remark",
                    words.gettext("This server is read-only: download the ruleset to keep it."),
                )

    def rename(self, name: str) -> None:
        self.name = name
        self.page_state.tab.keep(_NAME, name)
        self.told.clear()

    def fail(self, error: RulewrightError) -> None:
        with redrawn(self.told):
            draw_problems(error.problems[:1])

    async def _file(self) -> tuple[str, str]:
        """Its name and its text."""
        title = re.sub(r"(?i)\.ya?ml$", "", " ".join(self.name.split()))
        stem = "-".join(re.findall(r"\w+", re.sub("['’]", "", title.lower())))[:60]
        if not stem:
            self.page_state.call("focus", self._controls, "input")
            raise RulewrightError(self.page_state.words.gettext("Give the ruleset a name first."))
        return f"{stem}.yaml", f"title: {yaml_text(title)}\n\n{await self.tables()}"

    async def _download(self) -> None:
        self.told.clear()
        try:
            name, text = await self._file()
        except RulewrightError as error:
            self.fail(error)
            return
        with self.element:
            ui.download.content(text.encode(errors="replace"), name, "application/yaml")

    async def _save(self, replacing: str | None = None) -> None:
        if self._is_saving:
            return
        self._is_saving = True
        try:
            name, text = await self._file()
            await asyncio.to_thread(saving.save_whole, self.page_state.library, name, text, name == replacing)
            with redrawn(self.told):
                tag("p", "notice good", self.page_state.words.gettext("Saved {file}.", file=name))
            await self.saved(name)
        except saving.ChangedOnDisk:
            self._ask(name)
        except RulewrightError as error:
            self.fail(error)
        finally:
            self._is_saving = False

    def _ask(self, name: str) -> None:
        words = self.page_state.words
        with redrawn(self.told), tag("div", "notice warning actions"):
            tag(
                "span",
                "",
                words.gettext(
                    "Your folder already has {file}. Choose another name, or replace it.", file=name
                ),
            )
            button(words.gettext("Replace it"), partial(self._save, name))
