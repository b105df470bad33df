"""Keeps an eye on the open file, and shows the difference when another program changes it."""

from __future__ import annotations

import asyncio
import difflib
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import islice
from typing import Any

from rulewright import RulewrightError
from rulewright.frontends.web import saving
from rulewright.frontends.web.workbench.editing.open_file import OpenFile
from rulewright.frontends.web.workbench.markup import button, draw_error, redrawn, tag

_MOST_LINES = 200


class OnDisk:
    """`act` runs what a button asks for. `reopen` drops the draft for the file as it is."""

    def __init__(
        self,
        file: OpenFile,
        act: Callable[[Callable[[], Awaitable[Any]]], Any],
        reopen: Callable[[], Awaitable[None]],
    ) -> None:
        self.file, self.act, self.reopen = file, act, reopen
        self.place = tag("div", "told on-disk")
        self._shown: object = None

    def clear(self) -> None:
        self._shown = None
        self.place.clear()

    async def look(self) -> None:
        file, origin = self.file, self.file.origin
        if origin.file is None:
            return
        try:
            disk = await asyncio.to_thread(saving.find_file, file.library, origin.file, file.page_state.words)
        except RulewrightError as error:
            if self._is_news(error.message):
                file.settle(clean=None)
                with redrawn(self.place):
                    draw_error(error)
            return
        if disk is None:
            if self._is_news("deleted"):
                file.settle(clean=None)
                self._draw_deleted(origin.file)
        elif (disk.version, disk.text) == (origin.version, origin.clean):
            if self._shown is not None:
                self.clear()
        elif disk.version == origin.version or (disk.text == file.text and not file.is_too_long):
            await self._keep_mine(disk)
        elif not file.is_typed and await file.replace_text(before := file.text, disk.text):
            await self._keep_mine(disk)
            self._draw_followed(origin.file, await _difference(before, disk.text))
        elif self._is_news((disk.version, file.text)):
            file.settle(clean=None)
            self._draw_clash(origin.file, disk, await _difference(disk.text, file.text))

    def _is_news(self, state: object) -> bool:
        was, self._shown = self._shown, (state, self.file.page_state.words.language)
        return was != self._shown

    async def _keep_mine(self, disk: saving.Opened) -> None:
        self.file.settle(version=disk.version, clean=disk.text)
        self.clear()

    def _draw_deleted(self, name: str) -> None:
        words = self.file.page_state.words
        with redrawn(self.place):
            told = words.gettext("{file} has been deleted on disk. Its text is still here.", file=name)
            tag("p", "notice warning", told, role="status")

    def _draw_followed(self, name: str, lines: list[str]) -> None:
        words = self.file.page_state.words
        with redrawn(self.place), tag("div", "notice", role="status"):
            with tag("div", "actions"):
                told = words.gettext(
                    "{file} has changed on disk, and the editor shows it as it now is.", file=name
                )
                tag("span", "", told)
                button(words.gettext("Close"), self.clear, "link")
            self._draw_difference(lines, words.gettext("Before"), words.gettext("On disk"))

    def _draw_clash(self, name: str, disk: saving.Opened, lines: list[str]) -> None:
        words = self.file.page_state.words
        with redrawn(self.place), tag("div", "notice warning", role="status"):
            told = words.gettext(
                "{file} has changed on disk since you opened it. To keep both, save yours by another name.",
                file=name,
            )
            tag("p", "", told)
            if not self.file.is_too_long:
                self._draw_difference(lines, words.gettext("On disk"), words.gettext("Yours"))
            with tag("div", "actions"):
                button(
                    words.gettext("Let mine replace it"), partial(self.act, partial(self._keep_mine, disk))
                )
                button(words.gettext("Discard mine, and open it"), partial(self.act, self.reopen))

    def _draw_difference(self, lines: list[str], old_title: str, new_title: str) -> None:
        with tag("div", "difference"):
            with tag("p", "key"):
                tag("span", "old", f"- {old_title}")
                tag("span", "new", f"+ {new_title}")
            for line in lines[:_MOST_LINES]:
                if line.startswith("@@"):
                    number = line.split("+")[1].split()[0].partition(",")[0]
                    tag("p", "remark", self.file.page_state.words.gettext("Line {line}", line=number))
                else:
                    tag({"-": "del", "+": "ins"}.get(line[0], "span"), "", line)
            if len(lines) > _MOST_LINES:
                tag("p", "remark", "…")


async def _difference(old: str, new: str) -> list[str]:
    """In a thread, since a long file would keep the server from answering any page."""
    lines = difflib.unified_diff(old.split("\n"), new.split("\n"), n=1, lineterm="")
    return await asyncio.to_thread(list, islice(lines, 2, _MOST_LINES + 3))
