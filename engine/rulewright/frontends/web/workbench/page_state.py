"""What one open page knows: its visitor, its ruleset and its language."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from nicegui import Client, background_tasks

from rulewright import Ruleset, RulewrightError
from rulewright.api import RulesetDescription
from rulewright.core.languages import language_among
from rulewright.frontends.web import jobs
from rulewright.frontends.web.game_store import GameStore
from rulewright.frontends.web.library import Draft, Recipe
from rulewright.frontends.web.workbench.markup import Element
from rulewright.frontends.web.workbench.tab_storage import TabStorage
from rulewright.frontends.web.workers import Workers
from rulewright.present.words import Words

_REAL_DICE, _FILLED = "real-dice", "filled"


class PageState:
    def __init__(self, games: GameStore, workers: Workers, client: Client, visitor: str) -> None:
        self.library, self.games, self.workers = games.library, games, workers
        self.client, self.visitor = client, visitor
        self.tab = TabStorage(self.call)
        self.real_dice = False
        # What Play's forms hold, by game, as the tab keeps it.
        self.filled: dict[str, str] = {}
        self.words = Words()
        self._tasks: set[asyncio.Task[Any]] = set()
        client.on_delete(self._stop)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Work that ends when the page is closed."""
        task = background_tasks.create(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def call(self, function: str, *arguments: Any) -> Awaitable[Any]:
        """Call a function of the page's scripts. It runs whether or not its answer is awaited."""
        given = [argument.id if isinstance(argument, Element) else argument for argument in arguments]
        return self.client.run_javascript(f"workbench.{function}(...{json.dumps(given)})", timeout=20)

    def turn_to_view(self, view: str) -> None:
        self.call("turnToView", view)

    def use_real_dice(self, is_real: bool) -> None:
        self.real_dice = is_real
        self.tab.keep(_REAL_DICE, "yes" if is_real else None)

    def keep_filled(self, game: str, text: str) -> None:
        self.filled[game] = text
        self.tab.keep(_FILLED, json.dumps(self.filled))

    async def open(self, id: str, lang: str | None, draft: Draft | None = None) -> Edition:
        """With a draft, it has the draft's rules in place of those of `id`."""
        real_dice, filled = await asyncio.gather(self.tab.recall(_REAL_DICE), self.tab.recall(_FILLED))
        self.real_dice = bool(real_dice)
        with suppress(ValueError, TypeError):
            self.filled = json.loads(filled) | self.filled
        recipe = draft.alone if draft else Recipe(await asyncio.to_thread(self.library.find, id))
        rules = await asyncio.to_thread(self.library.load, recipe)
        own = language_among(lang, rules.description().languages)
        description = await asyncio.to_thread(lambda: rules.description(lang=own).whole())
        self.words = Words(lang, description)
        return Edition(self, id, own, rules, description, self.words, recipe)


class Edition:
    """A loaded ruleset, for one reader. `lang` is None where it has no translation into their language."""

    def __init__(
        self,
        page_state: PageState,
        id: str,
        lang: str | None,
        rules: Ruleset,
        description: RulesetDescription,
        words: Words,
        recipe: Recipe | None = None,
    ) -> None:
        self.page_state, self.id, self.lang, self.rules = page_state, id, lang, rules
        self.description, self.recipe = description, recipe or Recipe(id)
        self.words = words

    async def add_chances(self) -> None:
        """If no worker can give them, the book is still of use without its bars."""
        page_state = self.page_state
        job = jobs.description_with_chances, page_state.library, self.recipe, self.lang
        if self.recipe.ruleset in page_state.library.bundled:
            # These are known to take less time than a worker takes to start.
            self.description = await asyncio.to_thread(*job)
            return
        with suppress(RulewrightError):
            self.description = await page_state.workers.checks.run(*job)


class Latest:
    """Does some work soon after it is last asked for, and never twice at once."""

    _PATIENCE = 2.0

    def __init__(
        self, page_state: PageState, work: Callable[[], Coroutine[Any, Any, None]], delay: float
    ) -> None:
        self.page_state, self.work, self.delay = page_state, work, delay
        self._is_wanted = False
        self._loop: asyncio.Task[Any] | None = None

    def ask(self) -> None:
        self._is_wanted = True
        if self._loop is None or self._loop.done():
            self._loop = self.page_state.spawn(self._run())

    async def _run(self) -> None:
        while self._is_wanted:
            while self._is_wanted:
                self._is_wanted = False
                await asyncio.sleep(self.delay)
            task = self.page_state.spawn(self.work())
            # Stopping work costs a new worker process, so work that is out of date gets a moment to end.
            while not task.done():
                await asyncio.wait([task], timeout=self._PATIENCE)
                if self._is_wanted:
                    task.cancel()
