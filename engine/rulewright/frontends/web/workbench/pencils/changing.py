"""What the pencils do: open a dialog, write its change into the draft, and have the book show it."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from rulewright import Ruleset, RulewrightError
from rulewright.frontends.web.amending import (
    Amender,
    Change,
    DefinedElsewhere,
    Edit,
    NewRow,
    Remove,
    Row,
    Step,
    Thing,
)
from rulewright.frontends.web.library import Draft
from rulewright.frontends.web.workbench.editing.editor import Editor
from rulewright.frontends.web.workbench.markup import menu, redrawn, tag
from rulewright.frontends.web.workbench.page_state import PageState
from rulewright.frontends.web.workbench.pencils.as_written import fill_with_source
from rulewright.frontends.web.workbench.pencils.choices import Choices
from rulewright.frontends.web.workbench.pencils.dialog import Action, Dialog
from rulewright.frontends.web.workbench.pencils.forms import draw_form, draw_grid, filled

T = TypeVar("T")
Fill = Callable[[Dialog], Awaitable[None]]


class Pencils:
    """One for a page, so it outlasts each drawing of the book. `reopen` draws that again from the draft."""

    def __init__(
        self,
        page_state: PageState,
        editor: Editor,
        reopen: Callable[[], Awaitable[Any]],
        show_editor: Callable[[], Any],
    ) -> None:
        self.page_state, self.editor = page_state, editor
        self._reopen, self._show_editor = reopen, show_editor
        # For the next drawing of the book: the definition that was changed last, and whether
        # "My changes" is unfolded and has a save to tell of.
        self.latest: str | None = None
        self.is_listing = self.has_saved = False
        self._dialog: Dialog | None = None

    def amender(self, draft: Draft) -> Amender:
        return Amender(self.page_state.library, draft, self.page_state.words.language)

    async def read(self, ask: Callable[[Amender], T]) -> T:
        return await asyncio.to_thread(ask, self.amender(self.editor.file.draft))

    def change(self, thing: Thing, heading: str) -> None:
        self._open(heading, partial(self._fill_form, thing))

    def choose(self, find: Callable[[Amender], Choices], heading: str) -> None:
        """A dialog for one of several things, with a menu of them."""
        self._open(heading, partial(self._fill_menu, find))

    def fill_in(self, table: str, heading: str) -> None:
        self._open(heading, partial(self._fill_grid, table, heading))

    def show_source(self, rules: Ruleset, name: str, heading: str) -> None:
        dialog = self._new_dialog(heading)
        dialog.offer(heading, [], dialog.words.gettext("Close"))
        self.page_state.spawn(fill_with_source(dialog.body, rules, name, dialog.words))

    async def rewrite(self, change: Callable[[Draft], str]) -> None:
        await self.editor.rewrite(change)
        self.is_listing = True
        await self._in_place(self._reopen)

    async def save(self, name: str | None) -> None:
        """The editor says why, if it cannot be saved."""
        if not self.editor.file.is_dirty:
            # Another tab has taken the draft since the book was drawn.
            self.has_saved = False
            return await self._in_place(self._reopen)
        if name is not None:
            self.page_state.call("pencils.name", name)
        self.has_saved = True
        await self._in_place(self.editor.save)
        self.has_saved = False
        if self.editor.file.is_dirty:
            self._show_editor()

    async def _in_place(self, redraw: Callable[[], Awaitable[Any]]) -> None:
        self.page_state.call("pencils.hold")
        await redraw()
        self.page_state.call("pencils.restore")

    def _new_dialog(self, heading: str) -> Dialog:
        # The second click of a double click can come before the first one's dialog is there to stop it.
        if self._dialog:
            self._dialog.close()
        self._dialog = Dialog(self.page_state, heading)
        return self._dialog

    def _open(self, heading: str, fill: Fill) -> None:
        self.page_state.spawn(self._fill(self._new_dialog(heading), fill))

    async def _fill(self, dialog: Dialog, fill: Fill) -> None:
        try:
            try:
                await fill(dialog)
            except DefinedElsewhere as error:
                if self.editor.file.is_dirty:
                    return self._ask_to_leave(dialog, fill, error)
                await self._in_place(partial(self.editor.open_at, error.other_file, error.other_line))
                await fill(dialog)
        except RulewrightError as error:
            if not dialog.is_closed:
                dialog.body.clear()
                to_editor = dialog.words.gettext("Go to the editor"), partial(self._leave, dialog)
                dialog.offer(dialog.frame.props["heading"], [to_editor])
                dialog.fail(error)

    def _ask_to_leave(self, dialog: Dialog, fill: Fill, where: DefinedElsewhere) -> None:
        """The book shows one draft at a time, so the one in hand must be saved or set aside."""

        async def go_on(saves: bool, _: Mapping[str, str]) -> None:
            if saves:
                await self.save(None)
                if self.editor.file.is_dirty:
                    return dialog.close()
            await self._in_place(partial(self.editor.open_at, where.other_file, where.other_line))
            await self._fill(dialog, fill)

        if dialog.is_closed:
            return
        words, name = dialog.words, self.editor.file.name
        with redrawn(dialog.body):
            told = words.gettext(
                "This is written in {other}, and your changes to {file} are not saved.",
                other=where.other_file,
                file=name,
            )
            tag("p", "", told)
        actions: list[tuple[str, Action]] = [
            (words.gettext("Save them, and go on"), partial(go_on, True)),
            (words.gettext("Set them aside as a draft"), partial(go_on, False)),
        ]
        dialog.offer(dialog.frame.props["heading"], actions[not self.page_state.library.writable :])

    async def _leave(self, dialog: Dialog, _: Mapping[str, str]) -> None:
        dialog.close()
        self._show_editor()

    async def _fill_menu(self, find: Callable[[Amender], Choices], dialog: Dialog) -> None:
        words, choices = dialog.words, await self.read(find)
        if not choices:
            raise RulewrightError(words.gettext("This can be changed only in the editor."))
        if len(choices) > 1 and not dialog.is_closed:

            def turn_to(thing: Thing) -> None:
                self.page_state.spawn(self._fill(dialog, partial(self._fill_form, thing)))

            with redrawn(dialog.which), tag("label", "field"):
                tag("span", "name", words.gettext("What to change"))
                menu(choices, choices[0][1], turn_to, aria_label=words.gettext("What to change"))
        await self._fill_form(choices[0][1], dialog)

    async def _fill_form(self, thing: Thing, dialog: Dialog) -> None:
        dialog.subject = thing
        words, form = dialog.words, await self.read(lambda amender: amender.form(thing))
        if dialog.is_closed or dialog.subject != thing:
            return
        with redrawn(dialog.body):
            draw_form(thing, form, self.editor.file.name, words)
        write = partial(self._write, dialog, thing.name)
        verb = words.gettext("Add the row") if isinstance(thing, NewRow) else words.gettext("Change it")
        actions: list[tuple[str, Action]] = [(verb, lambda typed: write(Edit(thing, typed)))]
        if isinstance(thing, Step):
            actions.append((words.gettext("Remove this step"), lambda _: write(Remove(thing))))
        elif isinstance(thing, Row) and thing.column is None:
            verb = words.gettext("Remove this row")
            actions.append((verb, lambda typed: write(Remove(thing, typed.get("freed_to", "")))))
        dialog.offer(form.title, actions)

    async def _fill_grid(self, table: str, heading: str, dialog: Dialog) -> None:
        words, grid = dialog.words, await self.read(lambda amender: amender.grid(table))
        if dialog.is_closed:
            return
        with redrawn(dialog.body):
            draw_grid(grid, f"grid {self.editor.file.origin.ruleset} {table}", words)
        verb = words.gettext("Change it")
        dialog.offer(heading, [(verb, lambda typed: self._write(dialog, table, filled(table, grid, typed)))])

    async def _write(self, dialog: Dialog, name: str, change: Change) -> None:
        """The dialog stays until the book shows the change, so that no pencil of the old book is clicked."""
        await self.editor.rewrite(lambda draft: self.amender(draft).change(change))
        self.latest, self.is_listing = name, True
        if not dialog.is_closed:
            dialog.frame.run_method("forget")
        await self._in_place(self._reopen)
        dialog.close()
