"""The part of a rule's form that chooses among the game's sheets. It follows them as they come and go."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright import RulewrightError
from rulewright.api import FieldDescription
from rulewright.frontends.web.workbench.markup import button, draw_error, menu, redrawn, tag, tick_box
from rulewright.frontends.web.workbench.play.casting import AS_THE_RULES_SAY, Cast, Pick, kind_taken
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.present.words import capital

_MOST_BUTTONS = 6


class CastForm:
    """`changed` is called when an input is given other sheets, by the player or because the game changed."""

    def __init__(self, sitting: Sitting, cast: Cast, changed: Callable[[], Any]) -> None:
        self.sitting, self.cast, self.changed, self.words = sitting, cast, changed, sitting.words
        self._is_adding = False
        self._drawn: dict[str, Any] = {}
        with tag("div", "cast") as place:
            self._rows = {name: tag("div", "role", data_input=name) for name in cast.inputs}
        self._faults = tag("div")
        sitting.watch(place, self._follow)
        self.draw()

    def draw(self) -> None:
        """Only what differs, so that another player's entry does not close a menu or take the focus."""
        for name, row in self._rows.items():
            if self._drawn.get(name) != (shown := self._shown(name)):
                self._drawn[name] = shown
                with redrawn(row):
                    one = self.cast.inputs[name]
                    (self._draw_ticks if one.type.item else self._draw_menu)(one)
                    if one.note.about:
                        tag("span", "remark", one.note.about)
                    if self.cast.lacks(name):
                        self._draw_adding(one)

    def _shown(self, name: str) -> Any:
        cast = self.cast
        return cast.offers[name], cast.lacks(name), cast.picks.get(name), cast.ticks.get(name)

    def _follow(self) -> None:
        before = dict(self.cast.picks), dict(self.cast.ticks)
        self.cast.follow(self.sitting.view)
        self.draw()
        if before != (self.cast.picks, self.cast.ticks):
            self.changed()

    def _draw_menu(self, one: FieldDescription) -> None:
        words, name, title = self.words, one.name, self.words.title(one)
        pick, offers = self.cast.picks.get(name), self.cast.offers[name]
        unchosen: list[tuple[str, Any]] = [(words.gettext("Choose…"), None)] if pick is None else []
        groups = {
            "": unchosen + [(label, path) for path, label in offers.items()],
            words.gettext("Not in the game"): self.cast.outsiders(name),
        }
        with tag("label", "field"):
            tag("span", "name", title)
            menu(groups, pick, partial(self._choose, name), aria_label=title)
        if isinstance(pick, dict) and pick != AS_THE_RULES_SAY:
            tag(
                "span",
                "remark unsaved",
                words.gettext("It is not in the game, so its changes are not saved."),
            )

    def _draw_ticks(self, one: FieldDescription) -> None:
        name, title, ticked = one.name, self.words.title(one), set(self.cast.ticks[one.name])
        tag("span", "name", title)
        with tag("div", "ticks", role="group", aria_label=title):
            for path, label in self.cast.offers[name].items():
                with tag("label", "field tick"):
                    tag("span", "name", label)
                    tick_box(path in ticked, partial(self._tick, name, path))
        if "default" in one.computed:
            tag("span", "remark", self.words.gettext("With none ticked, it is as the rules say."))

    def _draw_adding(self, one: FieldDescription) -> None:
        words, sheet = self.words, self.sitting.view.description.sheets[kind_taken(one)]
        presets: list[tuple[str, Any]] = [(capital(words.word(p)), {"preset": p}) for p in sheet.presets]
        add = partial(self._add, one)
        with tag("div", "actions lacking"):
            tag("span", "remark", words.gettext("Add to the game:"))
            if len(presets) > _MOST_BUTTONS:
                presets, more = presets[: _MOST_BUTTONS // 2], presets[_MOST_BUTTONS // 2 :]
            else:
                presets, more = presets or [(words.title(sheet), {})], []
            for label, given in presets:
                told = words.gettext("Add {sheet} as {input}", sheet=label, input=words.title(one))
                button(label, partial(add, given), aria_label=told)
            if more:
                other = words.gettext("Another…")
                menu([(other, None), *more], None, add, aria_label=other)

    def _choose(self, name: str, pick: Pick | None) -> None:
        if pick is not None:
            was = self.cast.picks.get(name)
            self.cast.choose(name, pick)
            if isinstance(was, str) and isinstance(pick, str):
                self._drawn[name] = self._shown(name)
            else:
                self.sitting.page_state.call("focus", self._rows[name], "select")
            self.draw()
            self.changed()

    def _tick(self, name: str, path: str, is_ticked: bool) -> None:
        self.cast.tick(name, path, is_ticked)
        if self._drawn[name][1] == self.cast.lacks(name):
            self._drawn[name] = self._shown(name)
        self.draw()
        self.changed()

    async def _add(self, one: FieldDescription, given: Any) -> None:
        if given is None or self._is_adding:
            return
        self._is_adding, cast = True, self.cast
        picks, ticks = dict(cast.picks), dict(cast.ticks)
        self._faults.clear()
        try:
            entry = await self.sitting.do(lambda game: game.add_many(kind_taken(one), given))
        except RulewrightError as error:
            if not self._faults.is_deleted:
                with self._faults:
                    draw_error(error, self.words)
            return
        finally:
            self._is_adding = False
        path = entry.changes[0]["path"]
        if self._faults.is_deleted or path not in cast.offers[one.name]:
            return
        # It goes to the input whose button was pressed, and not to the first that had none.
        cast.picks = {n: pick for n, pick in cast.picks.items() if pick != path or picks.get(n) == path}
        if not one.type.item:
            cast.choose(one.name, path)
        elif path not in cast.ticks[one.name]:
            cast.ticks = ticks
            cast.tick(one.name, path, True)
        self.draw()
        self.changed()
        self.sitting.page_state.call("focus", self._rows[one.name], "select, input")
