"""The Import tab: sources come in at the top, their tables follow, and the ruleset is saved at the foot."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from nicegui import ui

from rulewright import Document, Problem, RulewrightError
from rulewright.exchange.importing.corrections import Correction
from rulewright.exchange.importing.files import FORMATS
from rulewright.frontends.web.workbench.exchanging.entry_list import EntryList
from rulewright.frontends.web.workbench.exchanging.notices import draw_notice
from rulewright.frontends.web.workbench.exchanging.preview import Choices, Entry, Preview, preview
from rulewright.frontends.web.workbench.exchanging.save_bar import SaveBar
from rulewright.frontends.web.workbench.exchanging.sources import (
    MOST_FILES,
    MOST_MEGABYTES,
    TYPED,
    SourceFetcher,
    Sources,
    limits_in_words,
    source_label,
)
from rulewright.frontends.web.workbench.markup import button, fold, menu, redrawn, tag, tick_box
from rulewright.frontends.web.workbench.page_state import Latest, PageState

_CHOICES = "import-choices"
_ENCODINGS = {
    "Windows-1252 (ANSI)": "cp1252",
    "Windows-1250": "cp1250",
    "Windows-1251": "cp1251",
    "Mac OS Roman": "mac_roman",
    "Shift JIS": "cp932",
}
_MOST_PROBLEMS = 5
_NOTHING = Preview("", [], [])


class ImportView:
    """`saved` is given the id of each ruleset that is saved."""

    def __init__(self, page_state: PageState, saved: Callable[[str], Awaitable[None]]) -> None:
        self.page_state, self.choices, self.sources = page_state, Choices(), Sources()
        self._fetcher = SourceFetcher(page_state)
        self._update = Latest(page_state, self._refresh, delay=0.15)
        self._last: tuple[tuple[tuple[Document, ...], Choices, str], Preview] | None = None
        self._language: str | None = None
        self._has_begun = False
        with tag("div", "spread importing") as self.element:
            with tag("article", "paper"):
                self._head = tag("div")
                # The browser alone knows what this holds, so it is never drawn again.
                self._box = tag("textarea", rows=7, spellcheck=False, wrap="off")
                self._controls = tag("div")
                self._files = tag("div", "actions files")
                self._refused = tag("div", role="alert")
                self._problems = tag("div", role="status")
            self.list = EntryList(page_state, self._correction_of, self._corrected)
            self.bar = SaveBar(page_state, self._tables, saved)
        ui.on("import-sources", self._sources_changed)

    def shown(self) -> None:
        """Called whenever the tab comes into view, and after a change of language."""
        language, self._language = self._language, self.page_state.words.language
        if language is None:
            self.page_state.spawn(self._begin())
        elif language != self._language and self._has_begun:
            self._draw()
            self._ask()

    async def _begin(self) -> None:
        with suppress(ValueError, TypeError, KeyError):
            kept = json.loads(await self.page_state.tab.recall(_CHOICES))
            corrections = {key: Correction(*own) for key, own in kept["corrections"].items()}
            self.choices = Choices(**kept | {"corrections": corrections, "wanted": tuple(kept["wanted"])})
        await self.bar.recall()
        self._has_begun = True
        self._draw()
        self.page_state.call("importBegin", MOST_MEGABYTES * 10**6, MOST_FILES, TYPED)

    def _draw(self) -> None:
        words, choices = self.page_state.words, self.choices
        with redrawn(self._head):
            tag("h1", "", words.gettext("Import"))
            tag(
                "p",
                "lead",
                words.gettext("Paste tables from a book, a web page or a spreadsheet, or drop files here."),
            )
        self._box.props["aria-label"] = self._box.props["placeholder"] = words.gettext(
            "Paste your tables here"
        )
        with redrawn(self._controls):
            with tag("div", "actions"):
                with tag("label", "upload"):
                    tag("span", "", words.gettext("Choose files…"))
                    tag("input", type="file", multiple=True)
                self._option("everything", words.gettext("Take every list and grid"))
                # The browser clears its own part at once, or it might clear what is pasted next.
                tag("button", "link", words.gettext("Start again"), type="button").on(
                    "click", self._start_again, js_handler="() => { workbench.importClear(); emit(); }"
                )
            tag("p", "remark", f"Markdown, HTML, CSV, Foundry VTT, Datasworn. {limits_in_words(words)}")
            is_set = bool(choices.split_columns or choices.format or choices.encoding)
            fold(words.gettext("Options"), self._draw_options, is_open=is_set)
        self._refused.clear()
        self.list.draw()
        self.bar.draw()

    def _option(self, option: str, label: str) -> None:
        with tag("label", "field tick"):
            tag("span", "name", label)
            tick_box(getattr(self.choices, option), partial(self._set, option))

    def _draw_options(self) -> None:
        words = self.page_state.words
        formats = {name.title() if name == "markdown" else name.upper(): name for name in FORMATS}
        menus = (
            ("format", words.gettext("Format"), formats),
            ("encoding", words.gettext("Encoding"), _ENCODINGS),
        )
        with tag("div", "fields"):
            for option, label, values in menus:
                with tag("label", "field"):
                    tag("span", "name", label)
                    options = [(words.gettext("Automatic"), None), *values.items()]
                    menu(options, getattr(self.choices, option), partial(self._set, option))
            self._option("split_columns", words.gettext("Make a table of each column"))

    def _set(self, option: str, value: Any) -> None:
        self._choose(self.choices._replace(**{option: value}))

    def _correction_of(self, entry: Entry) -> Correction:
        return self.choices.corrections.get(entry.key or "", Correction())

    def _corrected(self, entry: Entry, correction: Correction) -> None:
        if entry.key:
            self._set("corrections", {**self.choices.corrections, entry.key: correction})
        else:
            others = [id for id in self.choices.wanted if id != entry.candidate]
            self._set("wanted", tuple(others if correction.is_dropped else [*others, entry.candidate]))

    def _choose(self, choices: Choices) -> None:
        self.choices = choices
        self.page_state.tab.keep(_CHOICES, json.dumps(choices._asdict()))
        self.bar.told.clear()
        self._ask()

    def _start_again(self) -> None:
        self.bar.rename("")
        self._choose(Choices())
        self._draw()

    def _sources_changed(self, event: Any) -> None:
        """The browser names the files that it did not take."""
        words = self.page_state.words
        too_much, unreadable = (
            ", ".join(map(str, event.args[kind][:10])) for kind in ("tooMuch", "unreadable")
        )
        with redrawn(self._refused):
            if too_much:
                refusal = words.gettext("Not added: {files}.", files=source_label(too_much, words))
                tag("p", "notice error", f"{refusal} {limits_in_words(words)}")
            if unreadable:
                refusal = words.gettext("Not added: {files}.", files=unreadable)
                advice = words.gettext("For a folder, choose the files in it.")
                tag("p", "notice error", f"{refusal} {advice}")
        self.bar.told.clear()
        self._ask()

    def _ask(self) -> None:
        self.element.props["aria-busy"] = "true"
        self._update.ask()

    async def _preview(self) -> Preview:
        self.sources = await self._fetcher.fetch()
        self._draw_files()
        asked = self.sources.documents, self.choices, self.page_state.words.language
        if not self.sources.documents:
            return _NOTHING
        if not self._last or self._last[0] != asked:
            self._last = asked, await self.page_state.workers.checks.run(preview, *asked)
        return self._last[1]

    async def _refresh(self) -> None:
        choices = self.choices
        try:
            result = await self._preview()
        except RulewrightError as error:
            # Where a choice is at fault, the tables stay, so that it can be taken back.
            earlier = self._last[1] if self._last and self._last[0][0] == self.sources.documents else _NOTHING
            result = Preview("", earlier.entries, error.problems)
            self.bar.fail(error)
        if choices is self.choices:
            self._show(result)

    def _show(self, result: Preview) -> None:
        words = self.page_state.words
        self.element.props["aria-busy"] = "false"
        self.list.show(result.entries)
        self.bar.show(sum(entry.table is not None for entry in result.entries))
        self.bar.element.set_visibility(bool(result.entries))
        with redrawn(self._problems):
            self._draw_problems(result.problems[:_MOST_PROBLEMS])
            if more := result.problems[_MOST_PROBLEMS:]:
                summary = words.ngettext("{n} more remark", "{n} more remarks", len(more))
                fold(summary, partial(self._draw_problems, more[:MOST_FILES]))

    def _draw_problems(self, problems: list[Problem]) -> None:
        words = self.page_state.words
        for problem in problems:
            where = problem.file and source_label(problem.file, words)
            if where and problem.line:
                where = words.gettext("{file}, line {number}", file=where, number=problem.line)
            draw_notice(problem, where, words)

    def _draw_files(self) -> None:
        words = self.page_state.words
        names = [document.name for document in self.sources.documents if document.name != TYPED]
        with redrawn(self._files):
            for name in names:
                with tag("span", "file"):
                    label = source_label(name, words)
                    tag("span", "", label)
                    remove = partial(self._remove, name)
                    button("×", remove, "link", aria_label=words.gettext("Remove {file}", file=label))
            if not self.sources.are_kept:
                tag(
                    "p",
                    "remark",
                    words.gettext("This is too much for your browser to keep through a reload."),
                )

    def _remove(self, name: str) -> None:
        self.page_state.call("importRemove", name)

    async def _tables(self) -> str:
        """As they stand, though the page may not show the last keystroke yet."""
        words, result = self.page_state.words, await self._preview()
        if faulty := next((entry for entry in result.entries if entry.fault), None):
            self._show(result)
            self.list.turn_to(faulty)
            raise RulewrightError(words.gettext("Correct the dice of {table} first.", table=faulty.title))
        if not any(entry.table for entry in result.entries):
            raise RulewrightError(words.gettext("Tick at least one table."))
        return result.text
