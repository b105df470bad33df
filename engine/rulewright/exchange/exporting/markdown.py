"""A page as Markdown. Rolls and links are written for Obsidian's Dice Roller, and `import` reads them too."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulewright import printable
from rulewright.exchange.exporting.cards import Card, Cell, Page, Part
from rulewright.exchange.exporting.obsidian import Roller
from rulewright.exchange.exporting.obsidian_dice import obsidian_formula
from rulewright.present.values import percent

_NOTHING = "<span></span>"
# The plug-in rolls what is between backticks even if they are escaped.
_ENTITIES = {"`": "&#96;", "<": "&lt;", "&": "&amp;", "\n": "<br>", "\\": "&#92;", "%%": r"\%\%"}


def markdown_page(page: Page, roller: Roller) -> str:
    blocks = [f"# {_paragraph(page.title)}", _paragraph(page.about)]
    if page.house_rules:
        files = ", ".join(page.house_rules)
        blocks.append(_paragraph(page.words.gettext("Changed by: {files}", files=files)))
    for title, cards in page.sections.items():
        # A heading of the first level leaves each table's own as the name that `import` gives it.
        blocks += [f"# {_paragraph(title)}"] * (len(page.sections) > 1)
        for card in cards:
            blocks += _card(card, page, roller)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    """Escapes all that Markdown, or Obsidian's maths and highlights, would take for markup."""
    return re.sub(r"[`*\[\]|~$]|(?<![^\W_])_|_(?![^\W_])|==|%%|[<&\n\\]", _escaped, printable(text))


def _escaped(found: re.Match[str]) -> str:
    return _ENTITIES.get(found[0]) or "\\" + found[0]


def _paragraph(text: str) -> str:
    """Its first character must not start a heading, a list or a quotation."""
    return re.sub(r"^(\d*)([#>+\-=^]|(?<=\d)[.)])", r"\1\\\2", _text(text.strip()))


def _code(text: str) -> str:
    text = printable(" ".join(text.split())).replace("|", "\\|")
    return _text(text) if "`" in text or "<" in text.replace(" < ", "").replace("<=", "") else f"`{text}`"


def _part(part: Part, roller: Roller, within: str) -> str:
    if isinstance(part, str):
        return _text(part)
    roll = roller.roll(part.expression, within)
    return _roll(roll) if roll else _text(part.text)


def _roll(formula: str) -> str:
    return f"`dice: {printable(formula)}`"


def _cell(cell: Cell, roller: Roller, within: str) -> str:
    # Two pieces of code that touch would read as one.
    said = "".join(
        _NOTHING * (number > 0 and not isinstance(part, str) and not isinstance(cell.parts[number - 1], str))
        + _part(part, roller, within)
        for number, part in enumerate(cell.parts)
    )
    text = "<br>".join(filter(None, [said, *map(_code, cell.detail.splitlines())]))
    # The plug-in passes over an empty cell, and would show the next.
    return _NOTHING if within in roller.ids and not text.strip() else text


def _card(card: Card, page: Page, roller: Roller) -> Iterator[str]:
    header, lines, remarks = [*map(_text, card.header)], card.lines, [*card.remarks]
    if formula := roller.formulas.get(card.name):
        table = roller.tables[card.name]
        header[0], lines = _roll(formula), roller.lines(card.name, lines)
        # The dice take the place of words that say more than they do.
        is_same = table.chooser.is_dice and formula == obsidian_formula(table.chooser)
        if not is_same and card.header[0] != page.words.gettext("Roll"):
            remarks.insert(0, page.words.gettext("Roll: {heading}.", heading=card.header[0]))
        remarks += roller.open_keys(card.name, card.lines)
    yield f"## {_paragraph(card.title)}"
    yield _paragraph(" ".join([card.about, *remarks]))
    has_chances = any(line.chance is not None for line in lines)
    grid = [[*header, *[page.words.gettext("Chance")] * has_chances]]
    for line in lines:
        chance = ["" if line.chance is None else _text(percent(line.chance))] * has_chances
        grid.append([_text(line.key), *(_cell(cell, roller, card.name) for cell in line.cells), *chance])
    widths = [max(3, min(40, max(len(row[n]) for row in grid))) for n in range(len(grid[0]))]
    grid.insert(1, ["-" * width for width in widths])
    yield "\n".join(
        "| " + " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) + " |"
        for row in grid
    )
    if formula:
        yield f"^{roller.ids[card.name]}"
    # Below the table, so that a row's text is imported again as it was.
    for key, about in dict.fromkeys(
        (line.key, c.about) for line in card.lines for c in line.cells if c.about
    ):
        yield _paragraph(f"{key}: {about}")
    words = page.words
    for label, notes in (
        (words.gettext("House rule"), card.changes),
        (words.gettext("Assumed"), card.assumptions),
    ):
        for note, keys in notes.items():
            which = ", ".join(dict.fromkeys(filter(None, keys)))
            yield _paragraph(f"{label}{f' ({which})' * bool(which)}: {note}")
    yield _paragraph(words.gettext("Source: {source}", source=card.source)) * bool(card.source)
