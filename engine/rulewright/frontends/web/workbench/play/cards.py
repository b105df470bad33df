"""The game's sheets, each as a card. A card that is on the page already stays, and is shown what is new."""

from __future__ import annotations

from rulewright.frontends.web.workbench.markup import tag, text_box
from rulewright.frontends.web.workbench.play.adding import Adding
from rulewright.frontends.web.workbench.play.card import Card
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.present.naming import folded

_MOST_WITHOUT_SEARCH = 8


class Cards:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, words = sitting, sitting.words
        self.cards: dict[str, Card] = {}
        self.edition, self._sought = sitting.edition, ""
        with tag("header"):
            tag("h2", "", words.gettext("Sheets"))
            label = words.gettext("Find a sheet")
            self.search = text_box("", self._seek, type="search", aria_label=label, placeholder=label)
        if sitting.view.description.sheets:
            invitation = words.gettext("Nobody is at the table yet. Add the first sheet.")
        else:
            invitation = words.gettext("These rules need no sheets.")
        self.invitation = tag("p", "invitation", invitation)
        if sitting.view.description.sheets:
            Adding(sitting)
        self.place = tag("div", "cards", tabindex=-1)
        sitting.watch(self.place, self._draw)
        self._draw()

    def _draw(self) -> None:
        if self.edition is not self.sitting.edition:
            return  # The whole view is about to be drawn for the new rules.
        sheets, known = self.sitting.view.sheets, self.sitting.view.naming.sheets
        for name, card in list(self.cards.items()):
            if name not in sheets or sheets[name].kind != card.kind:
                self.place.remove(self.cards.pop(name).place)
        for position, (name, sheet) in enumerate(sheets.items()):
            if name not in self.cards:
                with self.place:
                    self.cards[name] = Card(self.sitting, name)
            card = self.cards[name]
            if self.place.default_slot.children[position] is not card.place:
                card.place.move(self.place, position)
            card.show(sheet, known[name].label)
        self.invitation.set_visibility(not sheets)
        self._seek(self._sought)

    def _seek(self, text: str) -> None:
        self._sought = text
        self.search.set_visibility(bool(text) or len(self.cards) > _MOST_WITHOUT_SEARCH)
        for card in self.cards.values():
            kind = self.sitting.words.title(card.described)
            card.place.set_visibility(folded(text) in folded(f"{card.label} {kind}"))
