"""One page's open game. The file is the only copy: the page draws what it last read there."""

from __future__ import annotations

import asyncio
import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from rulewright import Ruleset, RulewrightError
from rulewright.frontends.web.library import Draft, Recipe
from rulewright.frontends.web.workbench.markup import Element
from rulewright.frontends.web.workbench.page_state import Edition, PageState
from rulewright.frontends.web.workbench.play.drafted import is_for, with_draft
from rulewright.games import Game
from rulewright.games.sources import same_rules
from rulewright.games.view import GameView
from rulewright.present.words import Words

T = TypeVar("T")

_SECONDS_BETWEEN_LOOKS = 1.0


def _key_for(game: Path) -> str:
    """What a tab keeps a game's things under. It does not give away the file's place."""
    return hashlib.sha256(os.fsencode(os.path.realpath(game))).hexdigest()[:16]


class _Look(NamedTuple):
    stamp: Any
    view: GameView
    edition: Edition
    draft_name: str | None


class Sitting:
    """`name` is the game's file in the folder, and None for a scratch game of the ruleset `id`.

    Making one reads the file, so it is work for a thread. `edition` has the game's own copy of the rules,
    and is another object only when those have changed.

    A scratch game takes up the editor's `draft`, and leaves it if this page `had_draft` and has none.
    A saved game may be shared, so it is only offered: `drafted` is the rules that it would have, and is
    None if the draft clashes with its house rules.
    """

    def __init__(
        self,
        page_state: PageState,
        name: str | None,
        id: str,
        lang: str | None,
        draft: Draft | None = None,
        had_draft: bool = False,
    ) -> None:
        self.page_state, self.name, self.id, self.lang, self.draft = page_state, name, id, lang, draft
        self.game, self.drafted = self._open()
        self._is_offered = bool(draft and (self.drafted or is_for(page_state.library, self.game, draft)))
        with suppress(RulewrightError):  # Its sheets do not fit. The page offers it, and then says why not.
            if draft and self.drafted and not name:
                self.game.try_draft(self.drafted, draft.name)
            elif had_draft and not name and self.game.draft_name():
                self.game.reload()
        if name:
            # The book beside a saved game is that of its last house rule, or else of its ruleset.
            offered = page_state.library.ids()
            self.id = next((str(one) for one in reversed(self.game.sources) if str(one) in offered), id)
        self.key = _key_for(self.game.path)
        self.rules_changed = False
        self._woken = asyncio.Event()
        self._file = self._identity()
        self._compared: tuple[Ruleset, Ruleset | None] | None = None
        self._watchers: list[tuple[Element, Callable[[], Any]]] = []
        self._looking, self._doing = asyncio.Lock(), asyncio.Lock()
        self._look = self._read(None)

    def _open(self) -> tuple[Game, Ruleset | None]:
        page_state, draft = self.page_state, self.draft
        store, library, visitor = page_state.games, page_state.library, page_state.visitor
        if self.name or not draft:
            game = store.open(self.name) if self.name else store.scratch(visitor, self.id)
            return game, with_draft(library, game, draft) if draft else None
        with suppress(RulewrightError):
            game = store.scratch(visitor, self.id)
            if (rules := with_draft(library, game, draft)) or is_for(library, game, draft):
                return game, rules
            game.close()
        rules = library.load(draft.alone)
        return store.trial(visitor, self.id, rules), rules

    @property
    def draft_name(self) -> str | None:
        """The draft that the game plays by, from whichever page."""
        return self._look.draft_name

    @property
    def lacks_draft(self) -> bool:
        return self._is_offered and not (
            self.drafted and same_rules(self.drafted, self.view.rules.snapshot())
        )

    @property
    def view(self) -> GameView:
        return self._look.view

    @property
    def edition(self) -> Edition:
        return self._look.edition

    @property
    def words(self) -> Words:
        return self.edition.words

    @property
    def stem(self) -> str:
        """What a download of it is called."""
        return Path(self.name or self.id).stem

    def play_by_draft(self, drop: bool) -> None:
        self._lay_draft()
        if not (self.draft and self.drafted):
            raise RulewrightError(self.words.gettext("Your draft does not go with this game's house rules."))
        self.game.try_draft(self.drafted, self.draft.name, drop)

    def put_on(self, layers: list[str], drop: bool) -> None:
        """Other house rules. A game that plays by this page's draft goes on doing so, where they allow it."""
        had_draft = self._is_offered and not self.lacks_draft
        self.game.reload(*layers, drop=drop)
        if had_draft:
            with suppress(RulewrightError):  # The page offers it, and then says why not.
                self.play_by_draft(False)

    def watch(self, place: Element, redraw: Callable[[], Any]) -> None:
        """Call `redraw` after each change to the game, by anyone, for as long as `place` is on the page."""
        self._watchers.append((place, redraw))

    async def do(self, change: Callable[[Game], T], grows: bool = True) -> T:
        """Change the game, and redraw what watches it. What `change` raises is the caller's to show."""

        def work() -> T:
            if self._identity() != self._file:
                raise RulewrightError(self.words.gettext("This game's file has been deleted or replaced."))
            if grows and self.page_state.games.is_full(self.game):
                raise RulewrightError(
                    self.words.gettext("This scratch game is as large as this server allows."),
                    hint=self.words.gettext("Download it, and start afresh."),
                )
            return change(self.game)

        # In the order asked for, so that a run counts the edit that was made just before it.
        async with self._doing:
            done = await asyncio.to_thread(work)
        await self.catch_up()
        return done

    async def catch_up(self) -> None:
        async with self._looking:
            look = await asyncio.to_thread(self._read, self._look)
            if look is not self._look:
                self._look = look
                self._tell()

    async def follow(self) -> None:
        """Keep up with the file and those of its rules. It returns when the file is gone, or is another."""
        while True:
            if self._identity() != self._file:
                return
            # A game that is busy now is read at the next look.
            with suppress(RulewrightError):
                await self.catch_up()
                if await asyncio.to_thread(self._rules_differ) != self.rules_changed:
                    self.rules_changed = not self.rules_changed
                    self._tell()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), _SECONDS_BETWEEN_LOOKS)
            self._woken.clear()

    def wake(self) -> None:
        """Have `follow` look now."""
        self._woken.set()

    def hand_over(self) -> str | None:
        """The game to open once this one's file is gone. What the tab kept goes with a saved one."""
        store, page_state = self.page_state.games, self.page_state
        if (name := store.saved_as(self.game)) is None:
            return self.name
        old, new = self.key, _key_for(store.path_of(name))
        page_state.tab.rename(old, new)
        if old in page_state.filled:
            page_state.filled[new] = page_state.filled.pop(old)
        return name

    def _tell(self) -> None:
        for place, redraw in list(self._watchers):
            if not place.is_deleted:
                redraw()
        self._watchers = [watcher for watcher in self._watchers if not watcher[0].is_deleted]

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = os.stat(self.game.path)
        except OSError:
            return None
        return status.st_dev, status.st_ino

    def _read(self, last: _Look | None) -> _Look:
        stamp = self.game.stamp
        if last and last.stamp == stamp:
            return last
        view = self.game.view(lang=self.lang)
        if last and last.view.rules is view.rules:
            return last._replace(stamp=stamp, view=view)
        self.rules_changed = False
        if last:
            self._lay_draft()
        described = view.description.whole()
        edition = Edition(self.page_state, self.id, view.lang, view.rules, described, view.words)
        return _Look(stamp, view, edition, self.game.draft_name())

    def _lay_draft(self) -> None:
        """The game may have other house rules than before. One made for the draft alone has no files."""
        if self.draft and self.game.sources:
            self.drafted = with_draft(self.page_state.library, self.game, self.draft)

    def _rules_differ(self) -> bool:
        """The library gives the same object for as long as no file has changed, which spares a comparison."""
        loaded = None
        if sources := [str(source) for source in self.game.sources]:
            with suppress(RulewrightError):
                loaded = self.page_state.library.load(Recipe(sources[0], tuple(sources[1:])))
        was, self._compared = self._compared, (self.view.rules, loaded)
        return self.rules_changed if was == self._compared else self.game.rules_changed()
