"""The game that a page has open. It is opened when first needed, so a reader of the book leaves no file."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from rulewright import RulewrightError
from rulewright.frontends.web.workbench.page_state import PageState
from rulewright.frontends.web.workbench.play.sitting import Sitting


class Seat:
    """`sit` opens the game, in a thread. `moved` is given the game to open once this one's file is gone."""

    def __init__(
        self,
        page_state: PageState,
        sit: Callable[[], Sitting],
        moved: Callable[[str | None], Awaitable[Any]],
    ) -> None:
        self.page_state, self._sit, self._moved = page_state, sit, moved
        self.sitting: Sitting | RulewrightError | None = None
        self._seating: asyncio.Task[Sitting | RulewrightError] | None = None
        self._following: asyncio.Task[None] | None = None
        self._is_left = False

    async def take(self) -> Sitting | RulewrightError:
        self._seating = self._seating or self.page_state.spawn(self._open())
        return await self._seating

    def leave(self) -> None:
        self._is_left = True
        if self._following:
            self._following.cancel()

    async def _open(self) -> Sitting | RulewrightError:
        try:
            self.sitting = await asyncio.to_thread(self._sit)
        except RulewrightError as error:
            self.sitting = error
        if isinstance(self.sitting, Sitting) and not self._is_left:
            self._following = self.page_state.spawn(self._follow(self.sitting))
        return self.sitting

    async def _follow(self, sitting: Sitting) -> None:
        await sitting.follow()
        self._following = None
        await self._moved(sitting.hand_over())
