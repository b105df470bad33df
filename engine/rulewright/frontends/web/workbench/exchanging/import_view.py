"""The Import tab."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from rulewright.frontends.web.workbench.markup import redrawn, tag
from rulewright.frontends.web.workbench.page_state import PageState


class ImportView:
    """`saved` is given the id of each ruleset that is saved."""

    def __init__(self, page_state: PageState, saved: Callable[[str], Awaitable[None]]) -> None:
        self.page_state, self.saved = page_state, saved
        with tag("div", "spread single"):
            self._paper = tag("article", "paper")

    def shown(self) -> None:
        """Called whenever the tab comes into view, and after a change of language."""
        with redrawn(self._paper):
            tag("h1", "", self.page_state.words.gettext("Import"))
