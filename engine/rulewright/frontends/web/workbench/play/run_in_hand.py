"""A run on the game: the question that it waits on, and then what it did."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright import Pause, Refused, RulewrightError, WrongAnswer
from rulewright.core.plain import Json
from rulewright.frontends.web.workbench.markup import button, draw_error, redrawn, tag
from rulewright.frontends.web.workbench.page_state import Latest
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.frontends.web.workbench.questions import draw_question
from rulewright.frontends.web.workbench.results import draw_ending, draw_lines, draw_story
from rulewright.games import Entry, Game
from rulewright.games.entry_lines import ending, heading
from rulewright.present.story import Line

Step = Entry | Pause


class RunInHand:
    """The tab keeps the state of a waiting run, so that it outlives this page and this server.

    `go` turns to a rule. `restored` is given the rule and inputs of a run that the tab had kept.
    """

    def __init__(
        self, sitting: Sitting, go: Callable[[str], Any], restored: Callable[[str, Json], Any]
    ) -> None:
        self.sitting, self.words, self.page_state, self.go = sitting, sitting.words, sitting.page_state, go
        self._key = f"waiting:{sitting.key}"
        self._open_rule = self._rule = ""
        self._state: Json | None = None
        # With a `_state`, None means that the run cannot go on as the game now is.
        self._step: Step | None = None
        self._is_busy = self._is_undone = False
        self.place = tag("div", "output", aria_live="polite", tabindex=-1)
        self._restoring = self.page_state.spawn(self._restore(restored))
        sitting.watch(self.place, Latest(self.page_state, self._check, 0).ask)

    def turn_to(self, rule: str) -> None:
        """A result goes, since the journal has it. A question stays."""
        if rule != self._open_rule:
            self._open_rule = rule
            if self._state is None:
                self._step = None
            self._draw()

    async def start(self, rule: str, asked: Callable[[], tuple[Json, Json]], ask_dice: bool) -> None:
        await asyncio.wait([self._restoring])
        if self._is_busy or self.place.is_deleted:
            return
        if isinstance(self._step, Pause):
            self._draw(warning=self.words.gettext("Answer this question first, or cancel it."))
            self._bring_forward()
            return
        try:
            inputs, answers = asked()
        except RulewrightError as error:
            self._hold(None)
            self._draw(warning=error.message)
            self._bring_forward()
            return
        self._rule, lang = rule, self.sitting.view.reader
        await self._advance(
            lambda game: game.start(rule, inputs, answers=answers, lang=lang, ask_dice=ask_dice)
        )

    async def _answer(self, pause: Pause, answer: Any) -> None:
        if self._step is pause and not self._is_busy:
            await self._advance(lambda game: game.resume(pause.state, answer), pause)

    async def _advance(self, move: Callable[[Game], Step], pause: Pause | None = None) -> None:
        self._is_busy = True
        step: Step | None
        try:
            step, error = await self.sitting.do(lambda game: _traced(move(game))), None
        except RulewrightError as caught:
            step, error = None if isinstance(caught, Refused) else pause, caught
        finally:
            self._is_busy = False
        self._hold(step)
        if self.place.is_deleted:
            return
        self._draw(error)
        self._bring_forward(takes_focus=pause is not None)
        if not isinstance(error, WrongAnswer):
            await self._check()

    def _hold(self, step: Step | None) -> None:
        self._step, self._state = step, step.state if isinstance(step, Pause) else None
        self._is_undone = False
        # As text, since a browser would round a large number.
        self.page_state.tab.keep(self._key, json.dumps(self._state) if self._state else None)

    def _cancel(self) -> None:
        if not self._is_busy:
            self._hold(None)
            self._draw()
            self.page_state.call("focusRun")

    async def _restore(self, restored: Callable[[str, Json], Any]) -> None:
        try:
            state = json.loads(await self.page_state.tab.recall(self._key) or "")
            rule, inputs = str(state["name"]), dict(state["game"]["inputs"])
        except (ValueError, KeyError, TypeError, RecursionError):
            return
        pause = await self._asked_again(state)
        if not self.place.is_deleted:
            self._rule, self._state, self._step = rule, state, pause
            restored(rule, inputs)
            self._draw()
            self.page_state.call("reveal", self.place)

    async def _asked_again(self, state: Json) -> Pause | None:
        game, lang = self.sitting.game, self.sitting.view.reader

        def ask() -> Pause:
            pause = game.waiting(state, lang)
            _traced(pause)
            return pause

        try:
            return await asyncio.to_thread(ask)
        except RulewrightError:
            return None

    async def _check(self) -> None:
        """Anyone may have changed the run's sheets, or undone its entry, or taken either back."""
        state, step = self._state, self._step
        if state is not None:
            pause = await self._asked_again(state)
            if self._is_still(state, step) and (pause is None) != (step is None):
                self._step = pause
                self._draw()
        elif isinstance(step, Entry):
            try:
                is_undone = not await asyncio.to_thread(_stands, self.sitting.game, step)
            except RulewrightError:
                return
            if self._is_still(state, step) and is_undone != self._is_undone:
                self._is_undone = is_undone
                self._draw()

    def _is_still(self, state: Json | None, step: Step | None) -> bool:
        return self._state is state and self._step is step and not (self._is_busy or self.place.is_deleted)

    def _bring_forward(self, takes_focus: bool = False) -> None:
        if takes_focus or isinstance(self._step, Pause):
            self.page_state.call("focus", self.place, ".question .primary, .question input")
        self.page_state.call("reveal", self.place)

    def _draw(self, error: RulewrightError | None = None, warning: str = "") -> None:
        step, words = self._step, self.words
        is_elsewhere = self._state is not None and self._rule != self._open_rule
        self.place.classes(add="elsewhere" * is_elsewhere, remove="elsewhere" * (not is_elsewhere))
        with redrawn(self.place):
            if self._state is not None:
                self._draw_heading(is_elsewhere)
            if isinstance(step, Pause):
                draw_story(step, words)
            if warning:
                tag("p", "notice warning", warning, role="alert")
            if error:
                draw_error(error, words)
            if isinstance(step, Pause):
                draw_question(step.question, partial(self._answer, step), words)
            elif step:
                self._draw_entry(step)
            elif self._state is not None:
                stale = words.gettext(
                    "This cannot go on: its sheets or the rules changed while it waited, or it was answered"
                    " in another tab. Undo that to carry on, or run it again."
                )
                tag("p", "notice warning", stale, role="alert")

    def _draw_heading(self, is_elsewhere: bool) -> None:
        words, view = self.words, self.sitting.view
        is_known = self._rule in view.runnables
        title = words.title(view.description.runnable(self._rule)) if is_known else words.word(self._rule)
        with tag("header"):
            tag("h2", "", words.gettext("{rule} is waiting", rule=title))
            if is_elsewhere and is_known:
                button(words.gettext("Go back to it"), partial(self.go, self._rule), "link")
            button(words.gettext("Cancel"), self._cancel, "link cancel")

    def _draw_entry(self, entry: Entry) -> None:
        naming, words = self.sitting.view.naming, self.words
        if self._is_undone:
            tag("p", "notice undone", words.gettext("This was undone."))
        elif entry.result:
            with tag("header"):
                tag("h2", "", heading(entry, naming))
            told = [Line(**line) for line in entry.story if line["kind"] not in ("change", "result")]
            draw_lines(told, words)
            draw_ending(ending(entry, naming), entry.result, words)


def _traced(step: Step) -> Step:
    """Asking for a trace replays the run, which is work for a thread."""
    if run := step.result if isinstance(step, Entry) else step:
        run.trace.walk()
    return step


def _stands(game: Game, entry: Entry) -> bool:
    """Another entry may have taken its number."""
    latest = game.log(1)
    if not latest or latest[0].number < entry.number:
        return False
    since = game.log(latest[0].number - entry.number + 1)
    mark = entry.number, entry.time, entry.command, entry.dice
    return any((one.number, one.time, one.command, one.dice) == mark for one in since)
