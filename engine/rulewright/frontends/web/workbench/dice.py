"""Any dice expression, and its roll or its odds."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

import rulewright
from rulewright import RulewrightError
from rulewright.frontends.web.library import LIMITS
from rulewright.frontends.web.workbench import odds_jobs
from rulewright.frontends.web.workbench.markup import (
    button,
    draw_error,
    draw_problems,
    form,
    redrawn,
    tag,
    text_box,
)
from rulewright.frontends.web.workbench.odds_box import OddsBox
from rulewright.frontends.web.workbench.page_state import PageState
from rulewright.frontends.web.workbench.results import draw_outcome, draw_story
from rulewright.present.inputs import form_value

_MOST_BOXES = 20


class Dice:
    """Each name in the expression gets a box. What was typed outlives a change of language."""

    def __init__(self, page_state: PageState) -> None:
        self.page_state, self.expression = page_state, "4d6kh3"
        self._names: list[str] = []
        self._typed: dict[str, str] = {}
        self._charted = ""
        self._language: str | None = None
        with tag("div", "spread single"):
            self._paper = tag("article", "paper")
        self.draw()

    def draw(self) -> None:
        """In the reader's language, unless it is so already."""
        words = self.page_state.words
        if words.language == self._language:
            return
        self._language, title = words.language, words.gettext("Dice")
        with redrawn(self._paper):
            tag("h1", "", title)
            tag(
                "p",
                "lead",
                words.gettext("Any dice, such as 2d6 + 1, 4d6kh3, 8d10cs>=7, 1d6! or 1d20 + 5 >= 15."),
            )
            with form(self._roll):
                with tag("div", "actions"):
                    text_box(self.expression, self._type, "code", aria_label=title)
                    tag("button", "primary", words.pgettext("button", "Roll"), type="submit")
                    button(words.gettext("Odds"), self._ask_odds)
                self._boxes = tag("div", "fields names")
            self.output = tag("div", "output", aria_live="polite")
            self.odds = OddsBox(self.page_state)
        self._draw_boxes()

    def _type(self, expression: str) -> None:
        self.expression = expression
        # What is half typed keeps the boxes that it had.
        with suppress(RulewrightError):
            names = sorted(rulewright.parse(expression, limits=LIMITS).names)[:_MOST_BOXES]
            if names != self._names:
                self._names = names
                self._draw_boxes()

    def _draw_boxes(self) -> None:
        with redrawn(self._boxes):
            for name in self._names:
                with tag("label", "field"):
                    tag("span", "name", name, data_needed=self.page_state.words.gettext("needed"))
                    text_box(self._typed.get(name, ""), partial(self._typed.__setitem__, name), name=name)

    def _given(self) -> dict[str, str]:
        return {name: text for name in self._names if (text := self._typed.get(name, "").strip())}

    def _inputs(self) -> dict[str, Any]:
        return {name: form_value(None, text) for name, text in self._given().items()}

    def _subject(self) -> str:
        given = ", ".join(f"{name} = {text}" for name, text in self._given().items())
        return f"{self.expression.strip()} ({given})" if given else self.expression.strip()

    def _is_ready(self) -> bool:
        """If it is not, the output says why. A chart of anything else goes."""
        if self._subject() != self._charted:
            self.odds.stop()
        with redrawn(self.output):
            try:
                draw_problems(rulewright.parse(self.expression, limits=LIMITS).warnings)
            except RulewrightError as error:
                draw_error(error)
                return False
            if blank := [name for name in self._names if name not in self._given()]:
                asked = self.page_state.words.gettext("Give a value for {names}.", names=", ".join(blank))
                tag("p", "notice warning", asked, role="alert")
        return not blank

    async def _roll(self) -> None:
        if not self._is_ready():
            return
        warnings = rulewright.parse(self.expression, limits=LIMITS).warnings
        try:
            result = await asyncio.to_thread(rulewright.roll, self.expression, self._inputs(), limits=LIMITS)
        except RulewrightError as error:
            with redrawn(self.output):
                draw_error(error)
        else:
            with redrawn(self.output):
                draw_problems(warnings)
                draw_story(result, self.page_state.words)
                draw_outcome(result, self.page_state.words)

    def _ask_odds(self) -> None:
        if self._is_ready():
            job = odds_jobs.of_expression, self.expression, self._inputs(), self.page_state.words.language
            self._charted = self._subject()
            self.odds.ask(lambda: self.page_state.workers.odds.run(*job), self._charted)
