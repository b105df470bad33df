"""Puts house rules on a game and takes them off, and says when the files of its rules have changed."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from functools import partial

from rulewright import RulewrightError
from rulewright.frontends.web.library import Blurb, Recipe
from rulewright.frontends.web.workbench.markup import button, draw_error, redrawn, tag, tick_box, waiting
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.games.refitting import FIELD_GONE, FIELD_UNFIT


class HouseRules:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self._is_open = sitting, False
        # The game's ruleset, and then each house rule that is on it, as the library calls them.
        self._layers: list[str] = []
        self._shown: tuple[object, bool] | None = None
        self._changing = asyncio.Lock()
        self.opener = tag("span", "rules-in-play")
        self.list = tag("div", "asking house-rules")
        self.changed = tag("div", "asking")
        self.told = tag("div", "asking")
        sitting.watch(self.opener, self._draw)
        self._draw()

    def _draw(self) -> None:
        sitting, words = self.sitting, self.sitting.words
        if self._shown == (shown := (sitting.edition, sitting.rules_changed)):
            return
        self._shown, described = shown, sitting.edition.description
        with redrawn(self.opener):
            tag("b", "", described.base_title)
            count = len(described.rulesets) - 1
            label = words.gettext("House rules") + (f" ({count})" if count else "")
            self.toggle = button(label, self._toggle, aria_expanded=str(self._is_open).lower())
        self.told.clear()
        with redrawn(self.changed):
            if notice := self._notice():
                with tag("div", "actions notice warning", role="status"):
                    tag("span", "", notice[0])
                    if notice[1]:
                        button(notice[1], partial(self._take_up, None if sitting.lacks_draft else []))
        if self._is_open:
            sitting.page_state.spawn(self._list())

    def _notice(self) -> tuple[str, str] | None:
        """How the game's rules differ from their files or from the draft, and what can be done about it."""
        sitting, words = self.sitting, self.sitting.words
        if sitting.draft and sitting.lacks_draft:
            told = words.gettext("This game does not play by your draft {file}.", file=sitting.draft.name)
            return told, words.gettext("Play by my draft")
        if sitting.draft_name:
            told = words.gettext("This game plays by the draft {file}.", file=sitting.draft_name)
            return told, words.gettext("Play by the saved rules") if sitting.game.sources else ""
        if sitting.rules_changed:
            told = words.gettext(
                "The files of this game's rules have changed. It still plays by its own copy."
            )
            return told, words.gettext("Take up the changes")
        return None

    async def _toggle(self) -> None:
        self._is_open = not self._is_open
        self.toggle.props["aria-expanded"] = str(self._is_open).lower()
        self.told.clear()
        with redrawn(self.list):
            if self._is_open:
                waiting(self.sitting.words.gettext("Looking for house rules…"))
        if self._is_open:
            await self._list()

    def _offered(self) -> dict[str, Blurb]:
        library, words = self.sitting.page_state.library, self.sitting.words
        self._layers = [str(source) for source in self.sitting.game.sources]
        if not self._layers:
            raise RulewrightError(words.gettext("This game's rules were not read from files in your folder."))
        try:
            # A game may have begun with a house rule alone, which brings what it extends.
            self._layers = library.layers(Recipe(self._layers[0], tuple(self._layers[1:])))
        except RulewrightError:
            if len(self._layers) == 1:
                raise
        on = {id: Blurb(id, None) for id in self._layers[1:]}
        return dict(sorted((on | library.house_rules_for(self._layers[0], self.sitting.lang)).items()))

    async def _list(self) -> None:
        words = self.sitting.words
        try:
            offered = await asyncio.to_thread(self._offered)
        except RulewrightError as error:
            self.list.clear()
            return self._tell(error)
        if not self._is_open or self.list.is_deleted:
            return
        with redrawn(self.list):
            for id, (title, about) in offered.items():
                with tag("label"):
                    tick_box(id in self._layers, partial(self._put, id))
                    tag("span", "", title)
                    tag("span", "remark", about or id, title=id)
            if not offered:
                tag(
                    "p",
                    "remark",
                    words.gettext("There is no house rule for these rules yet. Write one from the Book."),
                )

    async def _put(self, id: str, is_on: bool) -> None:
        async with self._changing:
            await self._take_up([*(other for other in self._layers if other != id), *[id] * is_on])
            await self._list()
        if not is_on and id in self._layers and not self.told.default_slot.children:
            self._tell(
                RulewrightError(
                    self.sitting.words.gettext("Another house rule builds on that one. Take it off first.")
                )
            )

    async def _take_up(self, layers: list[str] | None, drop: bool = False) -> None:
        """With no layers, it takes up the same files as they now are. None stands for the draft."""
        sitting, words = self.sitting, self.sitting.words
        self.told.clear()
        try:
            if layers is None:
                await sitting.do(lambda _: sitting.play_by_draft(drop))
            elif layers:
                await sitting.do(lambda _: sitting.put_on(layers, drop))
            else:
                await sitting.do(lambda game: game.reload(drop=drop))
        except RulewrightError as error:
            # The library's hints are for the command line.
            hints = {FIELD_GONE: None, FIELD_UNFIT: words.gettext("Change it on its card, and try again.")}
            problems = [replace(p, hint=hints.get(p.code or "", p.hint)) for p in error.problems]
            self._tell(RulewrightError.from_problems(problems))
            if any(problem.code == FIELD_GONE for problem in error.problems):
                with self.told:
                    label = words.gettext("Let those fields go")
                    button(label, partial(self._take_up, layers, drop=True))

    def _tell(self, error: RulewrightError) -> None:
        if not self.told.is_deleted:
            with redrawn(self.told):
                draw_error(error, self.sitting.words)
