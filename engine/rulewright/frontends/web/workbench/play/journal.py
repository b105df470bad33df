"""The game's journal, newest first, with undo, redo, notes and the write-up."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from rulewright import RulewrightError
from rulewright.frontends.web.workbench.markup import (
    Element,
    button,
    draw_error,
    fold,
    form,
    redrawn,
    tag,
    text_box,
)
from rulewright.frontends.web.workbench.play.filled import Filled, keep
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.games import Entry, Game, write_up
from rulewright.games.entry_lines import all_lines, heading, local_time
from rulewright.present.results import LABELS
from rulewright.present.story import Line

_PAGE = 30
# A longer story has its dice folded. Its text goes too only where, as in a fight, it would bury the evening.
_LINES_SHOWN, _TEXT_SHOWN = 8, 24
_MOST_LINES = 500


class JournalPane:
    def __init__(self, sitting: Sitting, filled: Filled) -> None:
        self.sitting, words = sitting, sitting.words
        self._wanted, self._filled = _PAGE, filled
        self._drawn: dict[int, tuple[Entry, Element]] = {}
        self._reading, self._stepping = asyncio.Lock(), asyncio.Lock()
        self._stamp: Any = None
        self._expected: Any = None
        with tag("header"):
            tag("h2", "", words.gettext("Journal"))
            self.undo = button(words.gettext("Undo"), partial(self._step, Game.undo))
            self.redo = button(words.gettext("Redo"), partial(self._step, Game.redo))
        with form(self._write_note, "actions") as self.writing:
            label = words.gettext("A note")
            text_box(filled.note, self._type, aria_label=label, placeholder=label)
            tag("button", "", words.gettext("Write it"), type="submit")
        self.told = tag("div", role="status")
        self.list = tag("ol", "entries", data_none=words.gettext("What happens in the game is written here."))
        with tag("div", "actions"):
            self.more = button(words.gettext("Show earlier entries"), self._show_more, "link")
            button(words.gettext("Download the write-up"), self._download, "link")
        self.more.set_visibility(False)
        sitting.watch(self.list, self._changed)
        self._changed()

    def _changed(self) -> None:
        self.sitting.page_state.spawn(self._read())

    async def _read(self) -> None:
        game = self.sitting.game
        async with self._reading:
            try:
                stamp, entries, undone = await asyncio.to_thread(
                    lambda: (game.stamp, game.log(self._wanted + 1), game.undone)
                )
            except RulewrightError as error:
                return self._tell(error)
            if not self.list.is_deleted:
                self._stamp = stamp
                self._draw(entries, undone)

    def _draw(self, entries: list[Entry], undone: Entry | None) -> None:
        """An entry that is on the page already stays as it is, and so does what has been unfolded in it."""
        shown, naming = {entry.number: entry for entry in entries[-self._wanted :]}, self.sitting.view.naming
        for number, (entry, item) in list(self._drawn.items()):
            if shown.get(number) != entry:
                self.list.remove(item)
                del self._drawn[number]
        for position, entry in enumerate(reversed(shown.values())):
            if entry.number not in self._drawn:
                with self.list, tag("li", f"is-{entry.kind}", data_number=entry.number) as item:
                    self._draw_entry(entry)
                item.move(self.list, position)
                self._drawn[entry.number] = entry, item
        self.more.set_visibility(len(entries) > len(shown))
        for step, subject in ((self.undo, entries[-1] if entries else None), (self.redo, undone)):
            step.props.update(disabled=subject is None, title=heading(subject, naming) if subject else "")

    def _draw_entry(self, entry: Entry) -> None:
        naming, words = self.sitting.view.naming, self.sitting.words
        with tag("p", "heading"):
            tag("b", "", heading(entry, naming))
            tag("time", "", f"{local_time(entry):%H:%M}", datetime=entry.time)
        lines = all_lines(entry, naming)
        if entry.kind in ("add", "remove"):  # The heading says who came or went.
            lines = [line for line in lines if line.kind != "change"]
        story = [line for line in lines if line.kind in ("dice", "text")]
        dice = [line for line in story if line.kind == "dice"]
        if len(story) - len(dice) > _TEXT_SHOWN:
            summary = words.gettext("The story, in {count} lines", count=len(story))
            fold(summary, partial(self._draw_lines, story))
            lines = [line for line in lines if line.kind not in ("dice", "text")]
        elif len(story) > _LINES_SHOWN and len(dice) > 1:
            summary = words.gettext("The dice, in {count} lines", count=len(dice))
            fold(summary, partial(self._draw_lines, dice))
            lines = [line for line in lines if line.kind != "dice"]
        self._draw_lines(lines)

    def _draw_lines(self, lines: list[Line]) -> None:
        words = self.sitting.words
        for kind, text in lines[:_MOST_LINES]:
            label = f"{words.gettext(LABELS[kind])}: " if kind in LABELS else ""
            tag("p", f"told-{kind}", label + text)
        if len(lines) > _MOST_LINES:
            tag("p", "remark", words.gettext("The rest is in the write-up."))

    async def _show_more(self) -> None:
        self._wanted += _PAGE
        await self._read()

    async def _step(self, step: Callable[[Game], Entry]) -> None:
        words = self.sitting.words
        # A click that waits for the one before it goes on from what that one left.
        if not self._stepping.locked():
            self._expected = self._stamp

        def as_seen(game: Game) -> Entry:
            # What someone else has written a moment ago must not be undone unread.
            if game.stamp != self._expected:
                raise RulewrightError(words.gettext("The journal has just changed. Read it, and try again."))
            entry = step(game)
            self._expected = game.stamp
            return entry

        async with self._stepping:
            try:
                await self.sitting.do(as_seen, grows=False)
                self._tell(None)
            except RulewrightError as error:
                self._tell(error)
            await self._read()

    def _type(self, note: str) -> None:
        self._filled.note = note
        keep(self.sitting, self._filled)

    async def _write_note(self) -> None:
        note = self._filled.note
        if not note.strip():
            return
        self._type("")
        try:
            await self.sitting.do(lambda game: game.note(note))
        except RulewrightError as error:
            self._type(self._filled.note or note)
            return self._tell(error)
        self._tell(None)
        self.sitting.page_state.call("takeOut", self.writing, note)

    def _tell(self, error: RulewrightError | None) -> None:
        if not self.told.is_deleted:
            with redrawn(self.told):
                if error:
                    draw_error(error, self.sitting.words)

    async def _download(self) -> None:
        sitting = self.sitting
        title = sitting.stem if sitting.name else sitting.edition.description.base_title
        try:
            text = await asyncio.to_thread(
                lambda: "\n".join(write_up.markdown(title, sitting.game.log(), sitting.view.naming)) + "\n"
            )
        except RulewrightError as error:
            return self._tell(error)
        ui.download.content(text.encode(errors="replace"), f"{sitting.stem}.md", "text/markdown")
