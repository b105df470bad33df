"""The editor: one file of the GM's folder, checked and compared as it is typed."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from nicegui import ui

from rulewright import RulewrightError
from rulewright.frontends.web.library import Draft
from rulewright.frontends.web.workbench.dialogs import confirm_discard
from rulewright.frontends.web.workbench.editing.assistance.assistant import Assistant
from rulewright.frontends.web.workbench.editing.draft_list import DraftList
from rulewright.frontends.web.workbench.editing.effects import EffectsPane
from rulewright.frontends.web.workbench.editing.faults import Faults
from rulewright.frontends.web.workbench.editing.on_disk import OnDisk
from rulewright.frontends.web.workbench.editing.open_file import OpenFile
from rulewright.frontends.web.workbench.editing.starters import NEW_RULESET, RECIPES, new_house_rule, recipe
from rulewright.frontends.web.workbench.markup import button, draw_error, menu, redrawn, tag
from rulewright.frontends.web.workbench.page_state import PageState

_SECONDS_BETWEEN_LOOKS = 1.0

Work = Callable[[], Awaitable[Any]]


class Editor:
    """It always holds a file of the ruleset that the page shows, or a new one that was started there.

    Opening another loses nothing, since the browser keeps each draft. `show` has the page take up a ruleset
    again, `saved` is told of each save, and `listed` of each change to the list of drafts.
    `looked` is told after each look at the disk, when no file is being opened or saved.
    """

    def __init__(
        self,
        page_state: PageState,
        show: Callable[[str], Awaitable[Any]],
        saved: Callable[[str], Awaitable[bool]],
        listed: Callable[[], Any],
        looked: Callable[[], Any],
    ) -> None:
        self.page_state, self.library, self.show, self.saved = page_state, page_state.library, show, saved
        self.file, self.looked = OpenFile(page_state, self._typed), looked
        self._is_shown = False
        self._checked: object = None
        self._busy = asyncio.Lock()
        with tag("div", "workshop"):
            with tag("div", "toolbar actions"):
                self.opener = tag("span", "opener")
                with tag("span", "file-name"):
                    self.namer = tag("input", autocomplete="off", spellcheck=False)
                self.buttons = tag("span", "actions")
                tag("span", "state", role="status")
                self.told = tag("div", "told")
                self.on_disk = OnDisk(self.file, self._act, self._start_again)
                self.drafts = DraftList(page_state, self._take_up, listed)
            self.pane = tag("section", "pane")
            self.assistant = Assistant(page_state, self.file, self.pane)
            with self.pane:
                tag("div", "code-slot")
                self.faults = Faults(page_state, self.file, lambda: self.effects)
            self.effects: EffectsPane = EffectsPane(page_state, lambda: self.file.draft, self.rewrite)
        # The menu may be redrawn as a choice is on its way, so it is the menu's place that listens.
        self._openings: dict[str, Work | None] = {}
        chosen = "({ target }) => { emit(target.selectedOptions[0].textContent); target.selectedIndex = 0; }"
        self.opener.on("change", lambda event: self._choose(str(event.args)), js_handler=chosen)
        self.namer.on("keydown.enter", self.save, [])
        ui.on("typed", lambda event: self.file.hear(event.args))
        ui.on("draft-moved", lambda event: self._let_go(event.args))

    @property
    def in_force(self) -> Draft | None:
        """The draft that the rest of the page is to use in place of what is saved."""
        return self.file.draft if self.file.is_dirty and not self.file.is_too_long else None

    def begin(self) -> None:
        self.file.begin()
        self.page_state.spawn(self._watch())

    def shown(self) -> None:
        self._draw_opener()
        self._is_shown = True
        self._typed()

    def hidden(self) -> None:
        self._is_shown = False

    async def follow(self, id: str) -> None:
        """Take up this tab's draft for a ruleset, or else the ruleset's file, or a new house rule for it."""
        async with self._busy:
            if self.file.origin.ruleset == id:
                return
            try:
                self.told.clear()
                self._reset()
                if await self.file.resume_ruleset(id):
                    self._tell_resumed()
                else:
                    await self._open_default(id)
            except RulewrightError as error:
                self._fail(error)
            self._draw_opener()

    async def open_at(self, file: str, line: int | None) -> None:
        """One of the folder's files, or this tab's draft of it, with the cursor on a line."""

        async def open() -> None:
            if await self.file.resume_file(file, line or 1):
                self._tell_resumed()
            else:
                await self.file.open(file, line or 1)

        if file == self.file.origin.file:
            self.page_state.call("editor.goTo", line or 1)
        else:
            await self._switch(open)

    async def start(self, text: str, stem: str) -> None:
        """A new file. The browser keeps no draft of it until it is changed."""
        await self._switch(partial(self._start, self.file.origin.ruleset, text, stem, 1))

    async def rewrite(self, change: Callable[[Draft], str]) -> None:
        """Give the draft the text that `change` makes of it, in a thread. It may raise."""
        async with self._busy:
            await self.file.catch_up()
            while not await self.file.replace_text(
                (draft := self.file.draft).text, await asyncio.to_thread(change, draft)
            ):
                pass

    async def save(self) -> None:
        async def write() -> None:
            name = await self.file.save()
            self.on_disk.clear()
            self._tell(self.page_state.words.gettext("Saved {file}.", file=name), "good of-save")
            self._draw_opener()

        if await self._act(write) and not await self.saved(self.file.origin.ruleset):
            told = self.page_state.words.gettext(
                "Saved {file}. It cannot be read or played until its faults are mended.", file=self.file.name
            )
            self._tell(told, "warning of-save")

    def draw_words(self) -> None:
        words = self.page_state.words
        self.namer.props["aria-label"] = words.gettext("File name")
        self.pane.props["aria-label"] = words.gettext("The file")
        with redrawn(self.buttons):
            if self.library.writable:
                button(words.gettext("Save"), self.save, "primary save")
            download = tag("button", "", words.gettext("Download"), type="button")
            download.on("click", js_handler="() => workbench.editor.download()")
            button(words.gettext("Discard changes"), self._discard, "link discard")
        states = {
            "saved": words.gettext("Saved"),
            "new": words.gettext("Not saved yet"),
            "dirty": words.gettext("Unsaved changes"),
            "closed": words.gettext("No connection"),
            "silent": words.gettext("No answer from the server"),
            "unkept": words.gettext("This browser cannot keep a draft: save it or download it"),
        }
        if not self.library.writable:
            states["new"] = words.gettext("This server is read-only: download to keep it")
            states["dirty"] = f"{states['dirty']}. {states['new']}"
        self.page_state.call("editor.speak", states | {"label": words.gettext("The file's text")})
        self.told.clear()
        self.drafts.draw()
        self.assistant.draw_words()
        self.faults.draw_words()
        self.effects.draw_words()
        self._draw_opener()
        self._checked = None
        self._typed()

    def _draw_opener(self) -> None:
        id, words = self.file.origin.ruleset, self.page_state.words
        files = [file for own in self.library.own() for file in self.library.files(own)]
        groups: dict[str, list[tuple[str, Any]]] = {
            "": [(words.gettext("Open or start…"), None)],
            words.gettext("New"): [
                (
                    words.gettext("A house rule for {ruleset}", ruleset=id),
                    partial(self.start, new_house_rule(id), "my-house-rule"),
                ),
                (words.gettext("A ruleset"), partial(self.start, NEW_RULESET, "my-game")),
            ],
            words.gettext("Your folder"): [(file, partial(self.open_at, file, 1)) for file in files],
            words.gettext("New, from the cookbook"): [
                (words.gettext(title), partial(self._start_recipe, stem)) for stem, title in RECIPES.items()
            ],
        }
        listed, self._openings = self._openings, dict(each for group in groups.values() for each in group)
        if list(listed) != list(self._openings):
            with redrawn(self.opener):
                menu(groups, None, lambda _: None, aria_label=words.gettext("Open or start a file"))

    async def _start_recipe(self, stem: str) -> None:
        await self.start(await asyncio.to_thread(recipe, stem, self.page_state.words), stem)

    async def _choose(self, label: str) -> None:
        if work := self._openings.get(label):
            await work()

    async def _act(self, work: Work) -> bool:
        """One thing at a time. False if it fails, which it says."""
        async with self._busy:
            try:
                await work()
            except RulewrightError as error:
                self._fail(error)
                return False
        return True

    async def _switch(self, load: Work) -> None:
        async def switch() -> None:
            self.told.clear()
            await load()
            self._reset()

        if await self._act(switch):
            await self.show(self.file.origin.ruleset)

    async def _take_up(self, id: str) -> None:
        await self._switch(partial(self.file.take_up, id, self.file.origin.ruleset, 1))

    async def _let_go(self, serial: int) -> None:
        if serial == self.file.origin.serial and await self._act(self._open_again):
            self._tell(self.page_state.words.gettext("Your draft has been moved to another tab."), "warning")

    async def _discard(self) -> None:
        async def discard() -> None:
            # Back, or another tab, may have put another text here while the question was open.
            if serial == self.file.origin.serial:
                await self._start_again()

        serial = self.file.origin.serial
        if self.file.is_dirty and await confirm_discard(self.page_state, self.file.name):
            await self._act(discard)

    async def _start_again(self) -> None:
        self.file.discard()
        await self._open_again()

    async def _open_again(self) -> None:
        self.told.clear()
        self._reset()
        await self._open_default(self.file.origin.ruleset, self.file.origin.file)

    async def _open_default(self, id: str, wanted: str | None = None) -> None:
        if files := self.library.files(id) if id in self.library.own() else []:
            try:
                return await self.file.open(wanted if wanted and wanted in files else files[0])
            except RulewrightError as error:
                self._fail(error)
        await self._start(id, new_house_rule(id), "my-house-rule")

    async def _start(self, id: str, text: str, stem: str, line: int | None = None) -> None:
        taken = {*self.library.own(), *(kept.name for kept in self.drafts.kept)}
        taken |= {self.file.name} if self.file.is_typed and id == self.file.origin.ruleset else set()
        names = (f"{stem}{f'-{number}' if number > 1 else ''}.yaml" for number in count(1))
        await self.file.start(id, next(name for name in names if name not in taken), text, line)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            async with self._busy:
                with suppress(RulewrightError):  # The browser did not answer. It is asked at the next look.
                    await self.on_disk.look()
                self.looked()

    def _reset(self) -> None:
        self.on_disk.clear()
        self.effects.reset()
        self.assistant.reset()
        self._checked = None
        self._typed()

    def _typed(self) -> None:
        file = self.file
        state = file.draft, file.origin.serial, file.origin.version, file.is_too_long
        if self._is_shown and file.name and state != self._checked:
            if (
                isinstance(self._checked, tuple)
                and self._checked[0].text != file.text
                and self._checked[1] == file.origin.serial
            ):
                self.told.clear()
            self._checked = state
            self.faults.ask()

    def _tell(self, text: str, look: str) -> None:
        with redrawn(self.told):
            tag("p", f"notice {look}", text, role="status")

    def _tell_resumed(self) -> None:
        words = self.page_state.words
        self._tell(words.gettext("These changes were not saved when you were last here."), "warning")

    def _fail(self, error: RulewrightError) -> None:
        with redrawn(self.told):
            draw_error(error)
