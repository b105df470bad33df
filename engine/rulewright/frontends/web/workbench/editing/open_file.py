"""The file that is open in the editor. The browser holds its text, and this is what the server knows."""

from __future__ import annotations

import asyncio
import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from rulewright import RulewrightError
from rulewright.frontends.web import saving
from rulewright.frontends.web.library import Draft
from rulewright.frontends.web.workbench.editing.starters import new_house_rule
from rulewright.frontends.web.workbench.page_state import PageState


@dataclass(frozen=True)
class Origin:
    """Where a text came from. `ruleset` is the one that the page shows beside it.

    `file` is None for a new one. `clean` is the text that changes no rules, and None if that is lost.
    `starter` is what a new one began as: it is in force, but the browser keeps no draft of it.
    `serial` tells one opening from the next, so that a late message is not taken for the wrong file's.
    """

    ruleset: str = ""
    file: str | None = None
    version: str | None = None
    clean: str | None = ""
    starter: str | None = None
    serial: int = 0


class OpenFile:
    """`changed` is told whenever the text or its name may be another. One that `is_too_long` is not sent."""

    def __init__(self, page_state: PageState, changed: Callable[[], Any]) -> None:
        self.page_state, self.library, self.changed = page_state, page_state.library, changed
        self.origin, self.name, self.text = Origin(), "", ""
        self.is_too_long = False
        # The text as it was last known to be on disk, which outlasts `origin.clean`.
        self._last_clean: str | None = None
        # What the browser was last told to open. It is the origin once the browser has been heard to hold it.
        self._opening = self.origin

    @property
    def draft(self) -> Draft:
        return Draft(self.origin.file or self.name, self.text, self.origin.file is not None)

    @property
    def is_dirty(self) -> bool:
        return self.is_too_long or self.text != self.origin.clean

    @property
    def is_typed(self) -> bool:
        """Whether the GM has changed what was opened or started."""
        return self.is_too_long or self.text not in (self._last_clean, self.origin.starter)

    def begin(self) -> None:
        folder = hashlib.sha256(os.fsencode(self.library.folder or "")).hexdigest()[:12]
        self.page_state.call("editor.begin", folder, saving.MOST_EDITED_BYTES)

    def hear(self, held: Any) -> None:
        match held:
            case {"serial": int(serial), "name": str(name), "text": str() | None as text}:
                if serial == self._opening.serial > self.origin.serial:
                    self.origin, self._last_clean = self._opening, self._opening.clean
                if serial == self.origin.serial:
                    self.name, self.text, self.is_too_long = name, text or "", text is None
                    self.changed()

    async def catch_up(self) -> None:
        """Ask for the browser's own copy, since a connection that dropped may have lost a message."""
        self.hear(await self._ask("editor.held"))
        if self.is_too_long:
            raise saving.too_long(self.name, self.page_state.words)

    async def open(self, file: str, line: int | None = None) -> None:
        """With a `line`, here and below, the cursor is put there."""
        text, version = await self._read(file)
        await self._load(Origin(file.partition("/")[0], file, version, text), file, text, None, line)

    async def start(self, ruleset: str, name: str, text: str, line: int | None = None) -> None:
        await self._load(Origin(ruleset, clean=new_house_rule(ruleset), starter=text), name, text, None, line)

    async def take_up(self, id: str, ruleset: str, line: int | None = None) -> bool:
        """A draft that the browser has kept. False if it is gone."""
        match kept := await self._ask("drafts.about", id):
            case {"name": str(name), "file": str() | None as file, "version": str() | None as version}:
                # A draft that the first release stored names no ruleset.
                ruleset = str(kept.get("ruleset") or (file or "").partition("/")[0] or ruleset)
                clean = None if file else new_house_rule(ruleset)
                with suppress(RulewrightError):
                    if file and (disk := await self._read(file)).version == version:
                        clean = disk.text
                return await self._load(Origin(ruleset, file, version, clean), name, "", id, line)
        return False

    async def resume_ruleset(self, ruleset: str) -> bool:
        """Take up the draft that this tab last had for a ruleset. False if there is none."""
        id = await self._ask("drafts.lastOfRuleset", ruleset)
        return isinstance(id, str) and await self.take_up(id, ruleset)

    async def resume_file(self, file: str, line: int | None) -> bool:
        id = await self._ask("drafts.lastOfFile", file)
        return isinstance(id, str) and await self.take_up(id, self.origin.ruleset, line)

    def discard(self) -> None:
        self.page_state.call("editor.discard")

    async def replace_text(self, before: str, after: str) -> bool:
        """False if something has been typed since `before` was read."""
        is_replaced = await self._ask("editor.replace", before, after)
        await self.catch_up()
        return bool(is_replaced)

    def settle(self, name: str | None = None, /, **changes: Any) -> None:
        """The text stays, and has another origin."""
        self.origin = replace(self.origin, **changes)
        self._last_clean = self._last_clean if self.origin.clean is None else self.origin.clean
        self.page_state.call("editor.settle", asdict(self.origin), name)
        self.changed()

    async def save(self) -> str:
        """It gives the file's name."""
        await self.catch_up()
        name, text, words = self.name, self.text, self.page_state.words
        version = self.origin.version if name == self.origin.file else None
        version = await asyncio.to_thread(saving.save, self.library, name, text, version, words)
        id = name.partition("/")[0]
        ruleset = id if id in self.library.own() else self.origin.ruleset
        self.settle(name, ruleset=ruleset, file=name, version=version, clean=text, starter=None)
        return name

    async def _read(self, file: str) -> saving.Opened:
        return await asyncio.to_thread(saving.open_file, self.library, file, self.page_state.words)

    async def _load(self, origin: Origin, name: str, text: str, id: str | None, line: int | None) -> bool:
        """False if the draft `id` is gone."""
        self._opening = replace(origin, serial=self._opening.serial + 1)
        held = await self._ask("editor.load", asdict(self._opening), name, text, id, line)
        if held == "unkept":
            raise RulewrightError(
                self.page_state.words.gettext("This browser cannot keep the draft that is in the editor."),
                hint=self.page_state.words.gettext("Save it, or download it and discard it."),
            )
        self.hear(held)
        return bool(held != "gone")

    async def _ask(self, function: str, *arguments: Any) -> Any:
        try:
            return await self.page_state.call(function, *arguments)
        except TimeoutError:
            words = self.page_state.words
            raise RulewrightError(words.gettext("The browser did not answer. Try again.")) from None
