"""Rows and columns on the terminal."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from rulewright import printable
from rulewright.frontends.cli.output import say

# Rich takes about a millisecond a row, and longer over a very long cell.
_MOST_ROWS_TO_WRAP = 500
_MOST_TEXT_TO_WRAP = 100_000


def print_grid(
    headings: Sequence[str] | None,
    rows: Sequence[Sequence[str]],
    right: Collection[int] = (),
    err: bool = False,
) -> None:
    """A terminal gets long cells wrapped. A pipe or a file gets one line for each row."""
    if not rows:
        return
    console = Console(highlight=False, stderr=err)
    lines = [
        [printable(cell).replace("\n", " ") for cell in row]
        for row in ([headings] if headings else []) + list(rows)
    ]
    widths = [max(len(line[column]) for line in lines) for column in range(len(lines[0]))]
    fits = sum(widths) + 2 * len(widths) <= console.width
    if (
        fits
        or not console.is_terminal
        or len(rows) > _MOST_ROWS_TO_WRAP
        or sum(widths) * len(rows) > _MOST_TEXT_TO_WRAP
    ):
        for number, line in enumerate(lines):
            cells = (
                cell.rjust(min(widths[n], 60)) if n in right else cell.ljust(min(widths[n], 60))
                for n, cell in enumerate(line)
                if widths[n]
            )
            say(("  " + "  ".join(cells)).rstrip(), err, dim=bool(headings) and not number)
        return
    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    for column, width in enumerate(widths):
        table.add_column(justify="right" if column in right else "left", overflow="fold", no_wrap=width <= 22)
    for number, line in enumerate(lines):
        table.add_row(*map(Text, line), style="dim" if headings and not number else None)
    console.print(table)
