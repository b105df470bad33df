"""The top of the page: the ruleset, the tabs and the languages."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from nicegui import ui

from rulewright.frontends.web.workbench.markup import button, menu, redrawn, tag
from rulewright.frontends.web.workbench.page_state import PageState
from rulewright.present.words import LANGUAGES, gettext_noop

VIEWS = {
    "book": gettext_noop("Book"),
    "play": gettext_noop("Play"),
    "build": gettext_noop("Build"),
    "edit": gettext_noop("Edit"),
    "dice": gettext_noop("Dice"),
    "import": gettext_noop("Import"),
    "export": gettext_noop("Export"),
}


class Masthead:
    def __init__(
        self, page_state: PageState, turn_to: Callable[[str], Any], choose: Callable[[str], Any]
    ) -> None:
        self.page_state = page_state
        self._listed: tuple[str, list[str]] | None = None
        with tag("header", "masthead"):
            with tag("span", "brand"):
                tag("img", src="/static/die.svg", alt="")
                tag("span", "", "Rulewright")
            self.picker = tag("div", "picker")
            with tag("nav", "tabs") as self.tab_bar:
                self.tabs = {view: tag("button", type="button") for view in VIEWS}
            self.languages = tag("div", "languages", role="group")
        self.lost = tag("div", "connection-lost", role="status")
        for view, tab in self.tabs.items():
            tab.on("click", partial(turn_to, view), [])
        # The menu itself is redrawn whenever rules have loaded, which would drop a choice made just then.
        chosen = "e => emit(e.target.selectedOptions[0].textContent)"
        self.picker.on("change", lambda event: choose(str(event.args)), js_handler=chosen)
        self.picker.on("pointerenter", self._list_again, [])
        ui.on("pulse", self._answer_pulse)

    def _answer_pulse(self) -> None:
        self.page_state.call("connection.answer")

    def mark(self, view: str) -> None:
        for other, tab in self.tabs.items():
            tab.props["aria-current"] = "page" if other == view else "false"

    def draw_words(self) -> None:
        words = self.page_state.words
        self.tab_bar.props["aria-label"] = words.gettext("Views")
        self.languages.props["aria-label"] = words.gettext("Language")
        for view, tab in self.tabs.items():
            with redrawn(tab):
                tag("span", "", words.gettext(VIEWS[view]))
        with redrawn(self.lost), tag("p", "notice warning"):
            tag("strong", "closed", words.gettext("Connection lost.") + " ")
            tag("span", "closed", words.gettext("Is the server still running?") + " ")
            tag("strong", "silent", words.gettext("No answer from the server") + ". ")
            tag("span", "silent", words.gettext("It is busy, or the connection is lost.") + " ")
            tag("span", "kept", words.gettext("Your draft is kept in this browser."))
            tag("span", "unkept", words.gettext("This browser cannot keep your draft: download it."))

    def _list_again(self) -> None:
        """Files may have come or gone since the menu was drawn."""
        if self._listed and self._listed[1] != self.page_state.library.own():
            self.draw_picker(self._listed[0])

    def draw_picker(self, id: str) -> None:
        library, words = self.page_state.library, self.page_state.words
        own = library.own()
        self._listed = id, own
        groups: dict[str, list[tuple[str, Any]]] = {
            "": [] if id in (*own, *library.bundled) else [(id, id)],
            words.gettext("Your folder"): [(other, other) for other in own],
            words.gettext("Bundled"): [(other, other) for other in library.bundled],
        }
        with redrawn(self.picker):
            menu(groups, id, lambda _: None, aria_label=words.gettext("Ruleset"))

    def draw_languages(self, codes: Iterable[str], current: str, choose: Callable[[str], Any]) -> None:
        with redrawn(self.languages):
            for code in dict.fromkeys([*LANGUAGES, *codes]):
                is_pressed = str(code == current).lower()
                button(LANGUAGES.get(code, code), partial(choose, code), lang=code, aria_pressed=is_pressed)
