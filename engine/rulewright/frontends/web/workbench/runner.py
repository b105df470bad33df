"""Rolls one of the book's tables outside any game, and puts its questions to the player."""

from __future__ import annotations

import asyncio
import copy
from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright import Pause, Result, RulewrightError, WrongAnswer
from rulewright.core.plain import Json
from rulewright.frontends.web.workbench.forms import draw_inputs, first_inputs, inputs_of, is_rolled
from rulewright.frontends.web.workbench.markup import Element, draw_error, redrawn, tag
from rulewright.frontends.web.workbench.page_state import Edition
from rulewright.frontends.web.workbench.questions import draw_question
from rulewright.frontends.web.workbench.refusals import check_form
from rulewright.frontends.web.workbench.results import draw_outcome, draw_story
from rulewright.present.interviews import Interview

Step = Result | Pause


class Runner:
    """Its owner lays it out, by calling `draw_form` and `draw_output`. `told` hears of every step."""

    def __init__(self, edition: Edition, name: str, told: Callable[[Step], Any] = lambda _: None) -> None:
        self.edition, self.name, self.told = edition, name, told
        self.described = edition.description.runnable(name)
        self.is_rolled = is_rolled(edition, name)
        self.inputs = first_inputs(edition, self.described.inputs)
        self.answers: Json = {}
        self._step: Step | None = None

    @property
    def lacks_inputs(self) -> bool:
        return any(f.required and name not in self.inputs for name, f in self.described.inputs.items())

    def draw_form(self) -> None:
        with tag("div", "inputs") as self.form:
            fields = inputs_of(self.edition, self.name)
            draw_inputs(self.edition, fields, self.inputs, self.described.asks, self.answers)

    def draw_output(self) -> Element:
        self.output = tag("div", "output", aria_live="polite", tabindex=-1)
        return self.output

    async def start(self) -> None:
        inputs, ask_dice = copy.deepcopy(self.inputs), self.edition.page_state.real_dice
        how = {"answers": dict(self.answers), "lang": self.edition.lang}
        interview = Interview(self.edition.rules, self.name, inputs, False, ask_dice, **how)
        await self._advance(interview, None, None)

    async def _answer(self, interview: Interview[Result], pause: Pause, answer: Any) -> None:
        # A second click must not roll the same question again.
        if self._step is pause:
            self._step = None
            await self._advance(interview, pause, answer)

    async def _advance(self, interview: Interview[Result], pause: Pause | None, answer: Any) -> None:
        def traced() -> Step:
            if not pause:
                check_form(inputs_of(self.edition, self.name), self.inputs, self.edition.words)
            step = interview.answer(pause, answer) if pause else interview.start()
            step.trace.walk()  # Asking for it replays the run, which is work for this thread too.
            return step

        error: RulewrightError | None = None
        try:
            self._step = await asyncio.to_thread(traced)
        except RulewrightError as caught:
            error, self._step = caught, pause if isinstance(caught, WrongAnswer) else None
        if self.output.is_deleted:
            return
        step = self._step
        with redrawn(self.output):
            if step:
                draw_story(step, self.edition.words)
                self.told(step)
            if error:
                draw_error(error, self.edition.words)
            if isinstance(step, Pause):
                draw_question(step.question, partial(self._answer, interview, step), self.edition.words)
            elif step:
                draw_outcome(step, self.edition.words)
        if isinstance(step, Pause) or pause:
            self.edition.page_state.call("focus", self.output, ".question .primary, .question input")
        self.edition.page_state.call("reveal", self.output)
