"""The middle pane: any rule or table, with its form, its run on the game, and its odds."""

from __future__ import annotations

import copy
from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright.api import FieldDescription, RuleDescription, RulesetDescription
from rulewright.core.plain import Json
from rulewright.frontends.web.workbench.contents import Contents, chapters_of, link_to
from rulewright.frontends.web.workbench.forms import draw_inputs, inputs_of, is_rolled
from rulewright.frontends.web.workbench.markup import (
    draw_marks,
    draw_provenance,
    draw_steps,
    fold,
    form,
    redrawn,
    tag,
)
from rulewright.frontends.web.workbench.play.cast_form import CastForm
from rulewright.frontends.web.workbench.play.casting import Cast, kind_taken
from rulewright.frontends.web.workbench.play.filled import Filled, keep
from rulewright.frontends.web.workbench.play.odds_pane import OddsPane
from rulewright.frontends.web.workbench.play.run_in_hand import RunInHand
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.frontends.web.workbench.refusals import check_form


class Running:
    def __init__(self, sitting: Sitting, name: str | None, go: Callable[[str], Any], filled: Filled) -> None:
        self.sitting, self.edition = sitting, sitting.edition
        description, words = self.edition.description, sitting.words
        self.odds: OddsPane | None = None
        self._drawn: dict[str, FieldDescription] | None = None
        self._filled = filled
        runnables = sitting.view.runnables
        self.name = name if name in runnables else _first(description)
        if self.name is None:
            tag("p", "invitation", words.gettext("This ruleset has no rules or tables yet."))
            return
        with tag("div", "running", lang=self.edition.lang or "en"):
            links = [link_to(description.runnable(one), words) for one in runnables]
            self.contents = Contents(chapters_of(words, links), words, self.name, go)
            self.page = tag("article", "paper")
            self.run = RunInHand(sitting, go, self._take_up)
            self._odds_place = tag("div", "odds-place")
        self._draw(self.name)

    def turn_to(self, name: str) -> None:
        if name in self.contents.links:
            self._draw(name)
            self.edition.page_state.call("turnToRule", self.page)

    def _draw(self, name: str) -> None:
        edition, words, filled = self.edition, self.edition.words, self._filled
        self.name, described = name, edition.description.runnable(name)
        self.contents.mark(name)
        if self.odds:
            self.odds.stop()
        ticks_last = sorted(inputs_of(edition, name).values(), key=lambda one: one.type.kind == "bool")
        plain = self._plain = {one.name: one for one in ticks_last if not kind_taken(one)}
        self._asks = described.asks
        # A reload, a language or a house rule draws the same form anew, and it stays as it was filled in.
        is_same, filled.rule = filled.rule == name, name
        filled.values = {n: value for n, value in filled.values.items() if is_same and n in plain}
        filled.answers = {n: value for n, value in filled.answers.items() if is_same and n in described.asks}
        self.cast = Cast(self.sitting.view, described.inputs, filled.habits)
        self.cast.take(filled.picks if is_same else {})
        with redrawn(self.page):
            with tag("h1", "", words.title(described)):
                draw_marks(described.note, words)
            if described.note.about:
                tag("p", "lead", described.note.about)
            with form(partial(self._start, name), "run"):
                CastForm(self.sitting, self.cast, self._recast)
                self._fields, self._drawn = tag("div", "inputs"), None
                self._draw_fields()
                self.sitting.watch(self._fields, self._draw_fields)
                action = (
                    words.pgettext("button", "Roll") if is_rolled(edition, name) else words.gettext("Run")
                )
                tag("button", "primary", action, type="submit")
            if isinstance(described, RuleDescription):
                fold(words.gettext("How it works"), partial(draw_steps, described, words))
            draw_provenance(described.note, words)
        self.run.turn_to(name)
        with redrawn(self._odds_place):
            self.odds = OddsPane(self.sitting, name, self._asked, self._checked)
        self._keep()

    def _draw_fields(self) -> None:
        """Anew only if their choices differ, so that another player's entry does not cut off typing."""
        fields, filled = {n: self.cast.with_choices(one) for n, one in self._plain.items()}, self._filled
        if fields == self._drawn:
            return
        self._drawn = fields
        for name, one in fields.items():
            is_menu = isinstance(one.one_of, list) and not one.type.item
            if is_menu and filled.values.get(name) not in one.one_of:
                filled.values.pop(name, None)
        with redrawn(self._fields):
            draw_inputs(self.edition, fields, filled.values, self._asks, filled.answers, self._changed)

    def _recast(self) -> None:
        self._draw_fields()
        self._changed()

    def _asked(self) -> tuple[Json, Json]:
        return copy.deepcopy((self.cast.given() | self._filled.values, self._filled.answers))

    def _checked(self) -> tuple[Json, Json]:
        asked = self._asked()
        check_form(self._plain, self._filled.values, self.sitting.words)
        check_form(self._asks, self._filled.answers, self.sitting.words, is_whole=False)
        return asked

    def _keep(self) -> None:
        self._filled.picks = dict(self.cast.picks)
        keep(self.sitting, self._filled)

    def _changed(self) -> None:
        self._keep()
        if self.odds:
            self.odds.outdate()

    async def _start(self, name: str) -> None:
        self.cast.remember()
        self._keep()
        await self.run.start(name, self._checked, self.edition.page_state.real_dice)

    def _take_up(self, name: str, inputs: Json) -> None:
        """After a reload, the form shows what the waiting run began with."""
        if name == self.name:
            self.cast.take(inputs)
            self.cast.remember()
            self._keep()
            self._filled.values = inputs | self._filled.values
            self._draw(name)


def _first(ruleset: RulesetDescription) -> str | None:
    """One that needs nothing typed makes the best first sight."""
    ready = (n for n, rule in ruleset.rules.items() if not any(f.required for f in rule.inputs.values()))
    return next(iter((*ready, *ruleset.rules, *ruleset.tables)), None)
