"""Lays out the Play view, and draws it anew when the game takes up other rules."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from rulewright.frontends.web.workbench.markup import button, redrawn, tag
from rulewright.frontends.web.workbench.play.cards import Cards
from rulewright.frontends.web.workbench.play.filled import recall
from rulewright.frontends.web.workbench.play.game_bar import GameBar
from rulewright.frontends.web.workbench.play.house_rules import HouseRules
from rulewright.frontends.web.workbench.play.journal import JournalPane
from rulewright.frontends.web.workbench.play.running import Running
from rulewright.frontends.web.workbench.play.sitting import Sitting


class Play:
    """`go` turns to a rule. `open_game` opens a file of the folder, or the scratch game for None."""

    def __init__(
        self,
        sitting: Sitting,
        name: str | None,
        go: Callable[[str], Any],
        open_game: Callable[[str | None], Awaitable[None]],
    ) -> None:
        self.sitting, self.go, self._filled = sitting, go, recall(sitting)
        with tag("div", "play", lang=sitting.words.language):
            with tag("div", "game-bar"):
                GameBar(sitting, open_game)
                HouseRules(sitting)
            self.panes = tag("div", "panes")
        sitting.watch(self.panes, self._follow_rules)
        self._draw(name)

    @property
    def name(self) -> str | None:
        return self.running.name

    def turn_to(self, name: str) -> None:
        self.running.turn_to(name)

    def _follow_rules(self) -> None:
        if self.edition is not self.sitting.edition:
            self._draw(self.name)

    def _draw(self, name: str | None) -> None:
        sitting, words = self.sitting, self.sitting.words
        self.edition = sitting.edition
        titles = words.gettext("Sheets"), words.gettext("Rules"), words.gettext("Journal")
        with redrawn(self.panes):
            with tag("section", "sheets-pane", aria_label=titles[0]) as sheets:
                Cards(sitting)
            with tag("section", "rules-pane", aria_label=titles[1]) as rules:
                self.running = Running(sitting, name, self.go, self._filled)
            with tag("section", "journal-pane", aria_label=titles[2]) as journal:
                JournalPane(sitting, self._filled)
            with tag("nav", "jumps", aria_label=words.gettext("Go to")):
                for title, pane in zip(titles, (sheets, rules, journal), strict=True):
                    button(title, partial(sitting.page_state.call, "scrollToPane", pane))
