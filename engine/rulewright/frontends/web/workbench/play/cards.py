"""The game's sheets, each as a card."""

from __future__ import annotations

from rulewright.frontends.web.workbench.markup import redrawn, tag
from rulewright.frontends.web.workbench.play.sitting import Sitting


class Cards:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.place = sitting, tag("div", "cards")
        sitting.watch(self.place, self._draw)
        self._draw()

    def _draw(self) -> None:
        with redrawn(self.place):
            for name in self.sitting.view.sheets:
                tag("article", "card", self.sitting.view.naming.sheet(name), data_sheet=name)
