"""“My changes” in the book's tray: the list, the way to keep it, and the odds before and after."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.frontends.web.workbench.editing.effects import EffectsPane
from rulewright.frontends.web.workbench.editing.my_changes import MyChanges
from rulewright.frontends.web.workbench.markup import tag
from rulewright.frontends.web.workbench.page_state import Edition
from rulewright.frontends.web.workbench.pencils.changing import Pencils


class ChangesTray:
    """It stays hidden while there is nothing to list. `shown` is told when there is."""

    def __init__(self, edition: Edition, pencils: Pencils, shown: Callable[[], Any]) -> None:
        self.pencils, self.words, self.shown = pencils, edition.words, shown
        self.is_shown = self._has_changes = False
        self._effects: EffectsPane | None = None
        page_state, file = edition.page_state, pencils.editor.file
        draft = self._draft = file.draft
        with tag("details", "changes-tray", open=pencils.is_listing) as self.element:
            self.summary = tag("summary")
            self._draw_keeping()
            self.changes = MyChanges(page_state, lambda: draft, pencils.rewrite, self._count, pencils.latest)
        self.element.set_visibility(False)
        self.element.on(
            "toggle", lambda event: self._unfold(event.args), js_handler="e => emit(e.target.open)"
        )
        is_house_rule = file.origin.file and len(edition.description.rulesets) > 1
        if file.is_dirty or is_house_rule or pencils.has_saved:
            self.changes.ask()
        self._has_saved = pencils.has_saved

    def fold(self) -> None:
        self.element.props["open"] = self.pencils.is_listing = False

    def _draw_keeping(self) -> None:
        words, pencils, file = self.words, self.pencils, self.pencils.editor.file
        if not file.is_dirty:
            if pencils.has_saved:
                tag("p", "notice good", words.gettext("Saved as {file}.", file=file.name), role="status")
            return
        with tag("form", "keeping actions", novalidate=True) as keeping:
            if not pencils.page_state.library.writable:
                tag("span", "remark", words.gettext("This server is read-only: download to keep it"))
                tag("button", "primary", words.gettext("Download"), type="submit")
                keeping.on("submit.prevent", js_handler="() => workbench.editor.download()")
                return
            if file.origin.file:
                tag("span", "remark", words.gettext("Not saved in {file} yet.", file=file.name))
            else:
                label = words.gettext("Save as")
                tag("input", defaultValue=file.name, aria_label=label, autocomplete="off", spellcheck=False)
            tag("button", "primary", words.gettext("Save"), type="submit")
        name = "e => emit({name: e.target.querySelector('input')?.value ?? null})"
        keeping.on("submit.prevent", lambda event: self._save(event.args["name"]), js_handler=name)

    def _save(self, name: str | None) -> None:
        if not self.pencils.has_saved:
            self.pencils.has_saved = True
            self.pencils.page_state.spawn(self.pencils.save(name))

    def _count(self, count: int) -> None:
        if not (count or self._has_saved):
            return
        self.is_shown, self._has_changes = True, count > 0
        with self.summary:
            tag(
                "h2",
                "",
                self.words.gettext("My changes ({count})", count=count)
                if count
                else self.words.gettext("My changes"),
            )
        self.element.set_visibility(True)
        self.shown()
        self._unfold(self.pencils.is_listing)

    def _unfold(self, is_open: bool) -> None:
        """The odds are worked out only once they can be seen."""
        self.element.props["open"] = self.pencils.is_listing = is_open
        if is_open and self._has_changes and self._effects is None:
            with self.element:
                self._effects = EffectsPane(
                    self.pencils.page_state, lambda: self._draft, first=self.pencils.latest
                )
            self._effects.ask()
