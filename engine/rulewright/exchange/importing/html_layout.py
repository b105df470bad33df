"""Tells a table that lays a page out from one whose cells are rows and columns of text."""

from __future__ import annotations

from rulewright.exchange.importing import html_tree
from rulewright.exchange.importing.html_grids import TableCell, TableRow
from rulewright.exchange.importing.html_links import marked
from rulewright.exchange.importing.html_text import Flow, is_all_bold
from rulewright.exchange.importing.html_tree import Element, number
from rulewright.exchange.importing.keys import read_key
from rulewright.exchange.importing.pieces import CAPTION, Heading
from rulewright.exchange.importing.plain_text import first_line


def table_cell(element: Element, content: Flow) -> TableCell:
    rows = number(element, "rowspan")
    return TableCell(
        "" if html_tree.is_hidden(element) else content.text,
        element.tag == "th",
        is_all_bold(content.pieces),
        max(1, number(element, "colspan") or 1),
        1 if rows is None or rows < 0 else rows,
        marked(content.links),
    )


def _is_lists_side_by_side(rows: list[TableRow], contents: list[Flow]) -> bool:
    """One row of them, perhaps under a row of their titles."""
    width = len(rows[-1].cells) if rows else 0
    is_shaped = len(rows) <= 2 and width > 1 and len(contents) == width * len(rows)
    return is_shaped and all(content.lists for content in contents[-width:])


def in_reading_order(rows: list[TableRow], contents: list[Flow]) -> list[Flow]:
    if len(rows) != 2 or not _is_lists_side_by_side(rows, contents):
        return contents
    width = len(contents) // 2
    ordered = []
    for title, content in zip(contents[:width], contents[width:], strict=True):
        heading = [Heading(first_line(title.pieces[0]), CAPTION, title.text)] if title.pieces else []
        ordered += [Flow([*heading], title.inner), content]
    return ordered


def is_layout(table: Element, rows: list[TableRow], contents: list[Flow], is_under_dice: bool) -> bool:
    """It has no keys, and is there to put headings, tables or lists side by side."""
    if len(contents) == 1:
        return True
    keys = sum(bool(read_key(cell.text)) for row in rows for cell in row.cells[:2])
    if keys > 1 and 2 * keys >= len(rows):
        return False
    if is_under_dice and len(rows) == len(contents) > 1 and not any(c.has_table for c in contents):
        return False
    if _is_lists_side_by_side(rows, contents):
        return True
    return table.get("role") in ("presentation", "none") or any(content.is_a_page for content in contents)
