"""The line above the Book, Play and Build that says what is unsaved, and whether it is in use."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.frontends.web.library import Draft
from rulewright.frontends.web.workbench.editing.editor import Editor
from rulewright.frontends.web.workbench.markup import button, redrawn, tag
from rulewright.frontends.web.workbench.page_state import PageState


class DraftStrip:
    def __init__(self, page_state: PageState, edit: Callable[[], Any]) -> None:
        self.page_state, self.edit = page_state, edit
        self.place = tag("div", "draft-strip")

    def draw(self, editor: Editor, in_use: Draft | None) -> None:
        words, others = self.page_state.words, len(editor.drafts.kept)
        draft = editor.file.draft if editor.file.is_dirty else None
        with redrawn(self.place):
            if draft and in_use:
                told = words.gettext(
                    "These rules include your draft {file}, which is not saved.", file=draft.name
                )
            elif draft:
                told = words.gettext(
                    "Your draft {file} has faults, so it is not in use here.", file=draft.name
                )
            elif others:
                told = words.ngettext("You have {n} unsaved draft.", "You have {n} unsaved drafts.", others)
            else:
                return
            if draft and others:
                told += " " + words.ngettext(
                    "{n} other draft is not in use.", "{n} other drafts are not in use.", others
                )
            with tag("p", "actions", role="status"):
                tag("span", "", told)
                button(words.gettext("Go to the editor"), self.edit, "link")
