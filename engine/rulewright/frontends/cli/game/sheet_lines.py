"""Prints a game's sheets on the terminal: each on one line, or whole."""

from __future__ import annotations

import shutil
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rulewright.core.namesakes import in_sentence
from rulewright.core.plain import Json
from rulewright.frontends.cli.output import say
from rulewright.games.view import GameView
from rulewright.present.values import value_text

_WIDEST_NAME = 30


def print_sheets(view: GameView, names: Sequence[str]) -> None:
    """The whole of those that are named, or else a line for each."""
    wanted, called, words = view.chosen(names), view.roll_call(), view.words
    if not wanted:
        kinds = ", ".join(view.description.sheets)
        say(
            words.gettext("This game has no sheets yet. You can add: {kinds}.", kinds=kinds)
            if kinds
            else words.gettext("These rules use no sheets.")
        )
    width = min(max(map(len, called.values()), default=0), _WIDEST_NAME)
    for name, sheet in wanted.items():
        label = " ".join(called[name].split())
        if names:
            say(f"{label} ({sheet.kind})", bold=True)
            print_wrapped(_cells("", sheet.fields))
            print_wrapped(_cells("", view.derived(sheet)), fg="cyan")
        else:
            cells = "; ".join(f"{in_sentence(cell.title)}: {cell.text}" for cell in view.summary(name))
            say(f"{label:{width}}  {' '.join(cells.split())}".rstrip())


def _cells(lead: str, fields: Json) -> Iterator[str]:
    for name, value in fields.items():
        if isinstance(value, dict) and value and "$fraction" not in value:
            yield from _cells(f"{lead}{name}.", value)
        else:
            yield f"{lead}{name}: {value_text(value, nested=True) or chr(34) * 2}"


def print_wrapped(cells: Iterable[str], **style: Any) -> None:
    """In columns, down and then across, as many as the terminal has room for."""
    cells, room = [" ".join(cell.split()) for cell in cells], shutil.get_terminal_size().columns - 1
    for height in range(1, len(cells) + 1):
        columns = [cells[start : start + height] for start in range(0, len(cells), height)]
        widths = [max(map(len, column)) + 2 for column in columns]
        if sum(widths) <= room or len(columns) == 1:
            for row in range(height):
                line = (
                    column[row].ljust(w)
                    for column, w in zip(columns, widths, strict=True)
                    if row < len(column)
                )
                say(f"  {''.join(line)}".rstrip(), **style)
            return
