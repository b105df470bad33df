"""The form that adds sheets to the game: from a preset, the defaults, a build or files."""

from __future__ import annotations

import base64
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import PurePath

from rulewright import Document, RulewrightError
from rulewright.core.plain import Json
from rulewright.frontends.web.guard import MOST_BODY_BYTES
from rulewright.frontends.web.workbench.forms import Fields
from rulewright.frontends.web.workbench.markup import (
    button,
    draw_error,
    fold,
    form,
    menu,
    redrawn,
    tag,
    text_box,
)
from rulewright.frontends.web.workbench.play import rulings
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.frontends.web.workbench.refusals import as_number, check_form, limit_message
from rulewright.frontends.web.workbench.sheet_files import read_sheet
from rulewright.games import Entry, Game
from rulewright.games.adding import MOST_AT_ONCE
from rulewright.present.naming import Naming
from rulewright.present.words import capital

_MOST_NAMED = 4


class Adding:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.words = sitting, sitting.words
        self.described = sitting.view.description
        self.kind = self._main_kind()
        self.preset = next(iter(self.described.sheets[self.kind].presets), None)
        self.count = self.name = ""
        self.values: Json = {}
        self._is_adding = False
        fold(self.words.gettext("Add sheets"), self._draw, "adding", is_open=not sitting.view.sheets)

    def _main_kind(self) -> str:
        """The one that the rules take most often."""
        taken = [
            f.type.innermost.sheet for rule in self.described.rules.values() for f in rule.inputs.values()
        ]
        return max(self.described.sheets, key=taken.count)

    def _draw(self) -> None:
        words, page_state = self.words, self.sitting.page_state
        groups = {
            words.title(sheet): [
                *((capital(words.word(preset)), (kind, preset)) for preset in sheet.presets),
                (words.gettext("{kind}, from the defaults", kind=words.title(sheet)), (kind, None)),
            ]
            for kind, sheet in sorted(self.described.sheets.items(), key=lambda pair: pair[0] != self.kind)
        }
        with form(self._add) as self.form:
            with tag("div", "what"):
                with tag("label", "field"):
                    tag("span", "name", label := words.gettext("Start from"))
                    menu(groups, (self.kind, self.preset), self._choose, aria_label=label)
                with tag("label", "field"):
                    tag("span", "name", words.gettext("How many"))
                    text_box(
                        "", partial(setattr, self, "count"), "count", placeholder="1", inputmode="numeric"
                    )
                with tag("label", "field"):
                    tag("span", "name", words.gettext("Called"))
                    text_box("", partial(setattr, self, "name"), "called")
            self.details = tag("div")
            with tag("div", "actions"):
                tag("button", "primary", words.gettext("Add"), type="submit")
                with tag("label", "upload"):
                    tag("span", "", words.gettext("From files…"))
                    tag("input", type="file", multiple=True, accept=".yaml,.yml,.json").on(
                        "change",
                        lambda event: self._add_file(**event.args),
                        js_handler=f"e => workbench.sendFiles(e.target, {MOST_BODY_BYTES}, emit)",
                    )
                if any(build.makes for build in self.described.builds.values()):
                    button(words.gettext("Build with points…"), partial(page_state.turn_to_view, "build"))
        self.told = tag("div", "told", role="status")
        self._draw_fields()

    def _choose(self, start: tuple[str, str | None]) -> None:
        self.kind, self.preset = start
        self.values = {}
        self._draw_fields()

    def _start(self) -> Json:
        return {"preset": self.preset} if self.preset else {}

    def _draw_fields(self) -> None:
        sheet = self.described.sheets[self.kind]
        first = [name for name in sheet.summary if name in sheet.fields]
        fields = {name: sheet.fields[name] for name in (*first, *sheet.fields) if name != "name"}

        def draw() -> None:
            whole = None  # It may lack a field that is needed.
            with suppress(RulewrightError):
                whole = self.sitting.view.rules.sheet(self.kind, self._start())
            tag(
                "p",
                "remark",
                self.words.gettext("Dice in place of a number, such as 3d6, are rolled for each."),
            )
            Fields(self.sitting.edition, self.values).draw(fields, whole)

        is_needed = not self.preset and any(field.required for field in fields.values())
        with redrawn(self.details):
            label = self.words.gettext("Change or roll its fields")
            fold(label, draw, is_open=is_needed or bool(self.values))

    async def _add(self) -> None:
        if self._is_adding:
            return
        self._is_adding = True
        self.told.clear()
        kind, given, count, name = self.kind, self._start() | self.values, self.count, self.name
        try:
            is_added = await self._attempt(lambda game: self._add_to(game, kind, given, count, name))
        finally:
            self._is_adding = False
        if is_added:
            self.sitting.page_state.call("clearBox", self.form, ".called", name)
            self.sitting.page_state.call("clearBox", self.form, ".count", count)

    async def _add_file(self, name: str, content: str | None, is_first: bool) -> None:
        """`content` is in base 64, and None where the file is too large to send."""
        words, likely, count, called = self.words, self.kind, self.count, self.name
        if is_first:
            self.told.clear()

        def add(game: Game) -> Entry:
            if content is None:
                raise RulewrightError(words.gettext("A sheet's file can be at most 1 MB."))
            kind, given = read_sheet(Document(base64.b64decode(content), name), self.described, likely, words)
            own = "" if given.keys() & {"name", "preset"} else capital(PurePath(name).stem)
            return self._add_to(game, kind, given, count, called or own)

        await self._attempt(add, name)

    def _add_to(self, game: Game, kind: str, given: Json, count: str, name: str) -> Entry:
        count = count.strip() or "1"
        if count not in map(str, range(1, MOST_AT_ONCE + 1)):
            told = self.words.gettext("From 1 to {most} sheets can be added at once.", most=MOST_AT_ONCE)
            raise RulewrightError(told)
        try:
            return game.add_many(kind, given, count=int(count), name=name.strip() or None)
        except RulewrightError:
            self._refuse_plainly(kind, given)
            raise

    def _refuse_plainly(self, kind: str, given: Json) -> None:
        """Raise the commonest faults in the player's words."""
        words, fields = self.words, self.described.sheets[kind].fields
        numbers = {n: f for n, f in fields.items() if n in given and f.type.family == "number"}
        rolled = [name for name in numbers if as_number(given[name]) is None]
        for name, field in numbers.items():
            number = as_number(given[name])
            rulings.amount(
                str(given[name] if number is None else number), field.type, words.title(field), words
            )
        others = {name: field for name, field in fields.items() if name not in numbers or name not in given}
        check_form(others, given, words, is_whole="preset" not in given)
        try:
            held = self.sitting.view.whole(
                kind, {n: given[n] for n in given if n not in rolled}, kind, held=True
            )
        except RulewrightError:
            return
        for name, field in numbers.items():
            if message := limit_message(given[name], held[name], words.title(field), words):
                raise RulewrightError(message)

    async def _attempt(self, add: Callable[[Game], Entry], file: str | None = None) -> bool:
        words = self.words
        try:
            entry = await self.sitting.do(add)
        except RulewrightError as error:
            if not self.told.is_deleted:
                with self.told:
                    if file:
                        tag("p", "name", words.gettext("{file} was not added.", file=file))
                    draw_error(error, words)
            return False
        if self.told.is_deleted:
            return False
        naming = self.sitting.view.naming
        names = Naming(words).some([naming.sheet(change["path"]) for change in entry.changes], _MOST_NAMED)
        with self.told:
            tag("p", "remark", words.gettext("Added: {names}.", names=names))
        return True
