"""The tables of an import, a page at a time, with a way to find those that need a look."""

from __future__ import annotations

import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import partial

from rulewright.exchange.importing.corrections import Correction
from rulewright.frontends.web.workbench.exchanging.entry_card import STATUSES, EntryCard
from rulewright.frontends.web.workbench.exchanging.preview import Entry
from rulewright.frontends.web.workbench.markup import button, redrawn, tag, text_box
from rulewright.frontends.web.workbench.page_state import PageState

_PAGE = 20


class EntryList:
    def __init__(
        self,
        page_state: PageState,
        correction_of: Callable[[Entry], Correction],
        corrected: Callable[[Entry, Correction], None],
    ) -> None:
        self.page_state, self.correction_of, self.corrected = page_state, correction_of, corrected
        self.entries: dict[str, Entry] = {}
        self._status, self._sought, self._start = "", "", 0
        # These are chosen only when asked for, so that a table stays in view while it is corrected.
        self._listed: list[str] = []
        self._cards: dict[str, EntryCard] = {}
        with tag("div", "findings") as self.element:
            with tag("div", "actions"):
                self._filters = tag("div", "actions filters")
                self._finder = tag("span", "finder")
            self._page = tag("div", "founds")
            self._pager = tag("div", "actions pager")
        self.element.set_visibility(False)

    def draw(self) -> None:
        """In the reader's language."""
        label = self.page_state.words.gettext("Find a table")
        with redrawn(self._finder):
            text_box(self._sought, self._seek, type="search", placeholder=label, aria_label=label)
        self._draw_filters()
        self._draw_page()

    def show(self, entries: list[Entry]) -> None:
        earlier, self.entries = self.entries, {entry.id: entry for entry in entries}
        self.element.set_visibility(bool(entries))
        if list(earlier) == list(self.entries):
            for id, card in self._cards.items():
                card.show(self.entries[id], self.correction_of(self.entries[id]))
        else:
            if {entry.candidate for entry in earlier.values()} != {entry.candidate for entry in entries}:
                self._status, self._sought, self._start = "", "", 0
            self._list()
            self.draw()
        self._draw_filters()

    def turn_to(self, entry: Entry) -> None:
        self._status = self._sought = ""
        self._list()
        self._start = self._listed.index(entry.id) // _PAGE * _PAGE
        self.draw()
        self.page_state.call("focus", self._cards[entry.id].element, "[aria-invalid=true]")

    def _list(self) -> None:
        sought = _plain(self._sought).split()
        self._listed = [
            id
            for id, entry in self.entries.items()
            if self._status in ("", entry.status)
            and all(word in _plain(f"{entry.title} {entry.file}") for word in sought)
        ]
        self._start = self._start if self._start < len(self._listed) else 0

    def _seek(self, text: str) -> None:
        self._sought, self._start = text, 0
        self._list()
        self._draw_page()

    def _filter(self, status: str) -> None:
        self._status = status
        self._seek(self._sought)
        self._draw_filters()
        self.page_state.call("focus", self._filters, "[aria-pressed=true]")

    def _turn(self, start: int) -> None:
        self._start = start
        self._draw_page()
        self.page_state.call("scrollToPane", self.element)
        self.page_state.call("focus", self._page, "input")

    def _draw_filters(self) -> None:
        words, counts = self.page_state.words, Counter[str](entry.status for entry in self.entries.values())
        counts[""] = len(self.entries)
        labels = {
            "": words.gettext("All"),
            **{status: words.gettext(own) for status, own in STATUSES.items()},
        }
        with redrawn(self._filters):
            for status, label in labels.items():
                if counts[status] or status == self._status:
                    is_chosen = str(status == self._status).lower()
                    button(
                        f"{label}: {counts[status]}", partial(self._filter, status), aria_pressed=is_chosen
                    )

    def _draw_page(self) -> None:
        words, start, count = self.page_state.words, self._start, len(self._listed)
        entries = [self.entries[id] for id in self._listed[start : start + _PAGE]]
        with redrawn(self._page):
            self._cards = {
                one.id: EntryCard(one, self.correction_of(one), words, self.corrected) for one in entries
            }
            if not entries:
                tag("p", "invitation", words.gettext("No table matches."))
        with redrawn(self._pager):
            if count > _PAGE:
                end = start + len(entries)
                button(words.gettext("Previous"), partial(self._turn, start - _PAGE), disabled=not start)
                tag(
                    "span",
                    "",
                    words.gettext("{first} to {last} of {count}", first=start + 1, last=end, count=count),
                )
                button(words.gettext("Next"), partial(self._turn, end), disabled=end == count)


def _plain(text: str) -> str:
    return "".join(
        letter
        for letter in unicodedata.normalize("NFD", text.casefold())
        if not unicodedata.combining(letter)
    )
