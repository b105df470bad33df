"""The odds of a rule before it is run: a button for each likely question, and a chart of the answer."""

from __future__ import annotations

import asyncio
import copy
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from rulewright import LimitError, RulewrightError
from rulewright.frontends.web.workbench import odds_jobs
from rulewright.frontends.web.workbench.charts import draw_chart
from rulewright.frontends.web.workbench.markup import (
    Element,
    button,
    draw_error,
    fold,
    form,
    redrawn,
    tag,
    text_box,
    waiting,
)
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.games.casts import cast_of
from rulewright.games.inputs import RunInputs
from rulewright.present.likely import Likely, likely_questions
from rulewright.present.odds import Chart

FormValues = Callable[[], tuple[dict[str, Any], dict[str, Any]]]

# Seconds without a change, before the odds are worked out again.
_LULL = 0.4


class OddsPane:
    """`asked` gives the inputs and answers as `Game.odds` takes them. `checked` refuses faulty ones too."""

    def __init__(self, sitting: Sitting, rule_name: str, asked: FormValues, checked: FormValues) -> None:
        self.checked = checked
        self.sitting, self.rule, self.asked, self.words = sitting, rule_name, asked, sitting.words
        self.rules = sitting.view.rules
        self._questions: list[Likely] = []
        self._buttons: list[tuple[Likely, Element]] = []
        self._chosen: Likely | None = None
        self._is_typed = self._is_slow = False
        self._typed = ""
        self._task: asyncio.Task[Any] | None = None
        with tag("section", "odds-pane", aria_label=self.words.gettext("The odds")):
            tag("h2", "", self.words.gettext("The odds"))
            self.offer = tag("div", "likely-questions")
            self.answer = tag("div", "odds-box", aria_live="polite")
            fold(self.words.gettext("Ask with an expression"), self._draw_typing, "typed-odds")
        self._basis = self._basis_now()
        self._offer()
        sitting.watch(self.answer, self.outdate)

    def outdate(self) -> None:
        """An input or a sheet may have changed. If so the chart goes at once, and a quick one comes back."""
        if self.answer.is_deleted or self.sitting.view.rules is not self.rules:
            return self.stop()
        was, self._basis = self._basis, self._basis_now()
        if was == self._basis:
            return
        chosen = None if self._is_slow else self._chosen
        self.stop()
        self._offer()
        if chosen and not self._is_typed:
            chosen = next((one for one in self._questions if one.of == chosen.of), None)
        if chosen:
            self._start(chosen, partial(self._work_out, is_again=True))

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        if not self.answer.is_deleted:
            self._mark(None)
            self.answer.clear()

    def _basis_now(self) -> object:
        """All that a chart depends on, but for the rules."""
        try:
            return repr(self.asked()), self.sitting.view.sheets
        except RulewrightError as error:
            return error.message

    def _offer(self) -> None:
        view = self.sitting.view
        try:
            cast = cast_of(RunInputs(view, self.rule, self.asked()[0]))
        except RulewrightError:
            # What is wrong with the form is told when a question is asked.
            cast = []
        questions = likely_questions(view.description.runnable(self.rule), cast, self.words)
        if questions == self._questions:
            return
        self._questions, self._buttons = questions, []
        with redrawn(self.offer):
            self._draw_questions([one for one in questions if one.is_first])
            if rest := [one for one in questions if not one.is_first]:
                fold(self.words.gettext("More questions"), partial(self._draw_questions, rest))

    def _draw_questions(self, questions: Sequence[Likely]) -> None:
        for who, own in groupby(questions, lambda one: one.who):
            with tag("div", "likely"):
                if who:
                    tag("span", "who", who)
                for one in own:
                    made = button(
                        one.what, partial(self._ask, one), aria_label=one.label, aria_pressed="false"
                    )
                    self._buttons.append((one, made))

    def _draw_typing(self) -> None:
        words = self.words
        with form(lambda: self._ask(Likely(self._typed.strip() or None, ""), is_typed=True), "actions"):
            typed = partial(setattr, self, "_typed")
            text_box("", typed, "code", aria_label=words.gettext("Odds of"), placeholder="result")
            tag("button", "", words.gettext("Work them out"), type="submit")
        if example := next((one.of for one in self._questions if one.who), None):
            about = words.gettext(
                "Of the result, or of anything about how it ends, such as {path}.", path=example
            )
        else:
            about = words.gettext("Of the result, or of anything about how it ends.")
        tag("p", "remark", about)

    def _mark(self, chosen: Likely | None) -> None:
        self._chosen = chosen
        for one, made in self._buttons:
            pressed = "true" if one == chosen else "false"
            if made.props["aria-pressed"] != pressed:
                made.props["aria-pressed"] = pressed
                made.update()

    def _ask(self, question: Likely, is_typed: bool = False) -> None:
        self._is_typed = is_typed
        self._start(question, self._work_out)

    def _start(self, question: Likely, work: Callable[[Likely], Coroutine[Any, Any, None]]) -> None:
        self.stop()
        self._mark(question)
        self._is_slow, self._basis = False, self._basis_now()
        self._task = self.sitting.page_state.spawn(work(question))

    async def _job(self, question: Likely) -> odds_jobs.Asked:
        inputs, answers = copy.deepcopy(self.checked())
        given = self.sitting.view, self.rule, inputs, answers, question.of
        return await asyncio.to_thread(
            odds_jobs.asked_of, *given, is_typed=self._is_typed, is_of_result=not question.who
        )

    def _draw_subject(self, question: Likely) -> None:
        subject = (question.of or self.words.gettext("The result")) if self._is_typed else question.label
        tag("h3", "subject", subject)

    def _draw_simulate(self, question: Likely, classes: str) -> None:
        button(self.words.gettext("Simulate"), partial(self._start, question, self._simulate), classes)

    async def _work_out(self, question: Likely, is_again: bool = False) -> None:
        words, page_state = self.words, self.sitting.page_state
        if self.answer.is_deleted:
            return
        with redrawn(self.answer):
            self._draw_subject(question)
            with tag("div", "actions"):
                waiting(words.gettext("Working out the exact odds…"))
                button(words.gettext("Stop"), self.stop, "link")
                self._draw_simulate(question, "if-slow")
        await asyncio.sleep(_LULL if is_again else 0)
        try:
            found: Chart | RulewrightError = await page_state.workers.odds.run(
                odds_jobs.exactly, await self._job(question)
            )
        except RulewrightError as error:
            found = error
        if self.answer.is_deleted:
            return
        with redrawn(self.answer):
            self._draw_subject(question)
            if isinstance(found, LimitError):
                self._is_slow = True
                tag("p", "too-large", words.gettext("There are too many cases to work this out exactly."))
                self._draw_simulate(question, "primary")
            elif isinstance(found, RulewrightError):
                draw_error(found, words)
            else:
                draw_chart(found, words)
        if not is_again:
            page_state.call("reveal", self.answer)

    async def _simulate(self, question: Likely) -> None:
        """It goes a batch at a time, so that others' odds get their turns."""
        words, page_state = self.words, self.sitting.page_state
        self._is_slow = True

        def halt() -> None:
            if not chart.default_slot.children:
                return self.stop()
            if self._task:
                self._task.cancel()
            going.delete()

        with redrawn(self.answer):
            self._draw_subject(question)
            with tag("div", "actions simulating") as going:
                done = tag("progress", max=odds_jobs.TRIALS, value=0, aria_label=words.gettext("Simulating…"))
                button(words.gettext("Stop"), halt, "link")
            chart = tag("div", "estimate", aria_live="off")
        try:
            asked, so_far = await self._job(question), None
            while not (so_far and so_far.is_enough):
                so_far = await page_state.workers.odds.run(odds_jobs.simulate_more, asked, so_far)
                if chart.is_deleted:
                    return
                done.props["value"] = so_far.simulation.n
                done.update()
                with redrawn(chart):
                    draw_chart(so_far.chart, words)
        except RulewrightError as error:
            if chart.is_deleted:
                return
            with redrawn(chart):
                draw_error(error, words)
        going.delete()
