"""One sheet as a card: its summary on the face, and all the rest in a fold."""

from __future__ import annotations

from typing import Any

from rulewright import RulewrightError
from rulewright.frontends.web.workbench.markup import button, draw_error, redrawn, tag
from rulewright.frontends.web.workbench.play.controls import Control, Teller, entry_box
from rulewright.frontends.web.workbench.play.sheet_parts import Folded, Rows, is_abridged
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.frontends.web.workbench.sheet_files import download_sheet
from rulewright.games import Game
from rulewright.games.journal import Sheet
from rulewright.present.naming import folded


class Card:
    def __init__(self, sitting: Sitting, name: str) -> None:
        self.sitting, self.name, words = sitting, name, sitting.words
        self.kind = sitting.view.sheets[name].kind
        self.described = sitting.view.description.sheets[self.kind]
        self.label, self.on_face = "", sitting.view.summary_names(self.kind)
        self._fields: Any = None
        with tag("article", "card", data_sheet=name) as self.place:
            with tag("header"):
                self.heading = tag("h3")
                tag("span", "label", words.title(self.described))
            self.faults = tag("div", "told")
            self.face = Rows(sitting, (name,), self.described, self.on_face, in_brief=True)
            self.whole = Folded(self._draw_whole, "whole")
            with self.whole.summary:
                tag("span", "", words.gettext("Whole sheet"))

    def show(self, sheet: Sheet, label: str) -> None:
        if label != self.label:
            self.label = self.place.props["aria-label"] = label
            with redrawn(self.heading):
                tag("span", "", label)
        if sheet.fields == self._fields:
            return
        self._fields = values = sheet.fields
        if self.faults.default_slot.children:
            self.faults.clear()
        try:
            values = values | self.sitting.view.derived(sheet)
        except RulewrightError as error:
            with self.faults:
                draw_error(error, self.sitting.words)
        self.face.show(values)
        self.whole.show(values)

    def _draw_whole(self) -> Control:
        sitting, words, fields = self.sitting, self.sitting.words, self.described.fields
        own = fields.get("name")
        takes_name = own is not None and own.type.kind == "text" and not own.one_of
        with tag("div", "actions"):
            if takes_name:
                button(words.gettext("Rename"), self._ask_name, "link")
            button(words.gettext("Download"), lambda: download_sheet(self._fields, self.label), "link")
            button(words.gettext("Remove"), self._remove, "link")
        self.renaming = tag("div", "renaming")
        self.teller = Teller(sitting)
        rest = [n for n, field in fields.items() if n not in self.on_face or is_abridged(field)]
        rest = [n for n in rest if n != "name" or not takes_name]
        derived = [name for name in self.described.derived if name not in self.on_face]
        return Rows(sitting, (self.name,), self.described, [*rest, *derived])

    def _ask_name(self) -> None:
        label = self.sitting.words.gettext("New name")
        with redrawn(self.renaming):
            entry_box(self.sitting, self._rename, label, defaultValue=self.label, placeholder=label)
        self.sitting.page_state.call("focus", self.renaming, "input")

    async def _rename(self, text: str) -> bool:
        name, words = " ".join(text.split()), self.sitting.words

        def rename(game: Game) -> None:
            if not name:
                raise RulewrightError(words.gettext("A name cannot be blank."))
            for other, known in game.view(self.sitting.lang).naming.sheets.items():
                if other != self.name and folded(name) in (folded(other), folded(known.label)):
                    raise RulewrightError(words.gettext("Another sheet is called {name}.", name=name))
            game.set({f"{self.name}.name": name})

        is_done = await self.teller.attempt(rename)
        if is_done and not self.place.is_deleted:
            self.renaming.clear()
            self.sitting.page_state.call("focus", self.whole.summary)
        return is_done

    async def _remove(self) -> None:
        pane = self.place.parent_slot and self.place.parent_slot.parent
        if await self.teller.attempt(lambda game: game.remove(self.name)):
            self.sitting.page_state.call("focus", pane)
