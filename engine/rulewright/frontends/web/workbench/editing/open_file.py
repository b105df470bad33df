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
from rulewright.frontends.web.workbench.page_state import PageState


@dataclass(frozen=True)
class Origin:
    """Where a text came from. `ruleset` is the one that the page shows beside it.

    `file` is None for a new one. `clean` is the text that is no draft, and None if that is lost.
    `serial` tells one opening from the next, so that a late message is not taken for the wrong file's.
    """

    ruleset: str = ""
    file: str | None = None
    version: str | None = None
    clean: str | None = ""
    serial: int = 0


class OpenFile:
    """`changed` is told whenever the text or its name may be another."""

    def __init__(self, page_state: PageState, changed: Callable[[], Any]) -> None:
        self.page_state, self.library, self.changed = page_state, page_state.library, changed
        self.origin, self.name, self.text = Origin(), "", ""
        self.is_too_long = False
        self._serial = 0

    @property
    def draft(self) -> Draft:
        return Draft(self.origin.file or self.name, self.text, self.origin.file is not None)

    @property
    def is_dirty(self) -> bool:
        return self.text != self.origin.clean

    def begin(self) -> None:
        folder = hashlib.sha256(os.fsencode(self.library.folder or "")).hexdigest()[:12]
        self.page_state.call("editor.begin", folder, saving.MOST_EDITED_BYTES)

    def hear(self, held: Any) -> None:
        match held:
            case {"serial": self.origin.serial, "name": str(name), "text": str() | None as text}:
                self.name, self.is_too_long = name, text is None
                self.text = self.text if text is None else text
                self.changed()

    async def catch_up(self) -> None:
        """Ask for the browser's own copy, since a connection that dropped may have lost a message."""
        self.hear(await self._ask("editor.held"))
        if self.is_too_long:
            raise saving.too_long(self.name)

    async def open(self, file: str) -> None:
        text, version = await asyncio.to_thread(saving.open_file, self.library, file)
        await self._load(Origin(file.partition("/")[0], file, version, text), file, text)

    async def start(self, ruleset: str, name: str, text: str) -> None:
        await self._load(Origin(ruleset, clean=text), name, text)

    async def take_up(self, id: str, ruleset: str, starter: Callable[[str], str]) -> bool:
        """A draft that the browser has kept. False if it is gone."""
        match kept := await self._ask("drafts.about", id):
            case {"name": str(name), "file": str() | None as file, "version": str() | None as version}:
                # A draft that the first release stored names no ruleset.
                ruleset = str(kept.get("ruleset") or (file or "").partition("/")[0] or ruleset)
                clean = None if file else starter(ruleset)
                with suppress(RulewrightError):
                    if file and (disk := saving.open_file(self.library, file)).version == version:
                        clean = disk.text
                await self._load(Origin(ruleset, file, version, clean), name, "", id)
                return True
        return False

    async def last_for(self, ruleset: str) -> str | None:
        id = await self._ask("drafts.lastOf", ruleset)
        return id if isinstance(id, str) else None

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
        self.page_state.call("editor.settle", asdict(self.origin), name)
        self.changed()

    async def save(self) -> str:
        """It gives the file's name."""
        await self.catch_up()
        name, text = self.name, self.text
        version = self.origin.version if name == self.origin.file else None
        version = await asyncio.to_thread(saving.save, self.library, name, text, version)
        id = name.partition("/")[0]
        ruleset = id if id in self.library.own() else self.origin.ruleset
        self.settle(name, ruleset=ruleset, file=name, version=version, clean=text)
        return name

    async def _load(self, origin: Origin, name: str, text: str, id: str | None = None) -> None:
        self._serial += 1
        origin, before = replace(origin, serial=self._serial), self.origin
        self.origin = origin
        held = await self._ask("editor.load", asdict(origin), name, text, id)
        if not held:
            self.origin = before
            raise RulewrightError(
                self.page_state.words.gettext("This browser cannot keep the draft that is in the editor."),
                hint=self.page_state.words.gettext("Save it, or download it and discard it."),
            )
        self.hear(held)

    async def _ask(self, function: str, *arguments: Any) -> Any:
        try:
            return await self.page_state.call(function, *arguments)
        except TimeoutError:
            words = self.page_state.words
            raise RulewrightError(words.gettext("The browser did not answer. Try again.")) from None
