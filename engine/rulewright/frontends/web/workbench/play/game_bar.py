"""Which game is open: the menu of the folder's games, and saving, downloading or clearing this one."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from nicegui import ui

from rulewright import RulewrightError
from rulewright.frontends.web.game_store import SUFFIX
from rulewright.frontends.web.workbench.markup import button, draw_error, form, menu, redrawn, tag, text_box
from rulewright.frontends.web.workbench.play.sitting import Sitting

_SECONDS_BETWEEN_LISTINGS = 3


class GameBar:
    def __init__(self, sitting: Sitting, open_game: Callable[[str | None], Awaitable[None]]) -> None:
        self.sitting, self.open_game, self.store = sitting, open_game, sitting.page_state.games
        self._name, self._is_busy, words = "", False, sitting.words
        self._listed: list[str] | None = None
        with tag("div", "actions"):
            self.menu = tag("span")
            if not sitting.name and self.store.folder:
                button(words.gettext("Save as…"), self._ask_name)
            button(words.gettext("Download the game"), partial(self._try, self._download), "link")
            if not sitting.name:
                button(words.gettext("Start afresh"), self._ask_to_clear, "link")
        self.asking = tag("div", "asking")
        self.told = tag("div", "asking")
        self._list_games()
        with self.menu.parent_slot or self.menu:
            ui.timer(_SECONDS_BETWEEN_LISTINGS, self._list_games)

    def _list_games(self) -> None:
        names, words = self.store.names(), self.sitting.words
        if names == self._listed:
            return
        self._listed, own = names, self.sitting.name
        games: dict[str, list[tuple[str, Any]]] = {
            "": [(words.gettext("Scratch game"), None), *([(own, own)] if own and own not in names else [])],
            words.gettext("Your folder"): [(name, name) for name in names],
        }
        with redrawn(self.menu):
            menu(games, own, self.open_game, aria_label=words.gettext("Game"))

    def _ask_name(self) -> None:
        words, self._name = self.sitting.words, ""
        with redrawn(self.asking), form(partial(self._try, self._save), "actions"):
            label = words.gettext("The game's name")
            text_box("", partial(setattr, self, "_name"), aria_label=label, placeholder=label)
            tag("button", "primary", words.gettext("Save the game"), type="submit")
            button(words.gettext("Cancel"), self._dismiss)
        self.sitting.page_state.call("focus", self.asking, "input")

    def _ask_to_clear(self) -> None:
        words = self.sitting.words
        with redrawn(self.asking), tag("div", "actions notice warning", role="alert"):
            tag("span", "", words.gettext("This scratch game's sheets and journal will be gone for good."))
            button(words.gettext("Clear it"), partial(self._try, self._clear))
            button(words.gettext("Cancel"), self._dismiss, "primary")

    def _dismiss(self) -> None:
        self.asking.clear()
        self.told.clear()

    async def _try(self, action: Callable[[], Awaitable[None]]) -> None:
        if self._is_busy:
            return
        self._is_busy = True
        try:
            await action()
        except RulewrightError as error:
            with redrawn(self.told):
                draw_error(error, self.sitting.words)
        finally:
            self._is_busy = False

    async def _save(self) -> None:
        """The game goes on in its file, and the scratch game is free for the next."""
        sitting, words = self.sitting, self.sitting.words
        if not self._name.strip():
            raise RulewrightError(words.gettext("Give the game a name."))
        await asyncio.to_thread(self.store.save, sitting.game, self._name)
        sitting.wake()

    async def _clear(self) -> None:
        await asyncio.to_thread(self.store.discard, self.sitting.game)
        self.sitting.wake()

    async def _download(self) -> None:
        content = await asyncio.to_thread(self.store.content, self.sitting.game)
        ui.download.content(content, self.sitting.stem + SUFFIX, "application/vnd.sqlite3")
