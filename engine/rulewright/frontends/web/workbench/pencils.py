"""What the pencil beside a row of the book does."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any

from rulewright.api import LineDescription, TableDescription
from rulewright.frontends.web import saving
from rulewright.frontends.web.workbench import row_changes
from rulewright.frontends.web.workbench.dialogs import RowDialog
from rulewright.frontends.web.workbench.editing.editor import Editor
from rulewright.frontends.web.workbench.page_state import Edition


async def change_row(
    edition: Edition, editor: Editor, show: Callable[[], Any], table: TableDescription, line: LineDescription
) -> None:
    """A GM's own table is changed where it is written. Any other gets a house rule."""
    route = ["tables", table.name, "rows", line.key]
    if place := await asyncio.to_thread(_written_at, edition, route):
        await editor.open_at(*place)
    elif change := await RowDialog(edition.page_state, table, line).answer():
        await editor.rewrite(lambda draft: row_changes.with_change(draft.text, table.name, *change)[0])
        edition.page_state.call("editor.goTo", editor.file.text.count("\n"))
    else:
        return
    show()


def _written_at(edition: Edition, route: list[str]) -> tuple[str, int] | None:
    library = edition.page_state.library
    for file in library.files(edition.id):
        if line := row_changes.line_of(saving.open_file(library, file).text, route, least=2):
            return file, line
    return None
