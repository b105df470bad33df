"""What fills a pencil's dialog: the boxes of a form, or the cells of a grid."""

from __future__ import annotations

from collections.abc import Mapping

from nicegui import ui

from rulewright.frontends.web.amending import FillGrid, Form, Grid, NewRow, Part, Thing
from rulewright.frontends.web.workbench.markup import tag
from rulewright.present.words import Words, capital


class Boxes(ui.element, component="boxes.js"):
    pass


class Cells(ui.element, component="grid.js"):
    pass


def draw_form(thing: Thing, form: Form, file: str, words: Words) -> None:
    if form.assumed:
        tag("p", "provenance assumed", words.gettext("Assumed: {reason}", reason=form.assumed))
    if form.caution:
        tag("p", "remark caution", form.caution)
    parts = [
        {
            "name": part.name,
            "label": part.label,
            "kind": part.kind,
            "value": part.value,
            "choices": [list(choice) for choice in part.choices],
            "isExtra": part.is_extra,
            "hint": _hint(thing, part, words),
            "caution": part.caution,
        }
        for part in form.parts
    ]
    Boxes().props.update(parts=parts, more=words.gettext("More"))
    if form.is_in_place:
        where = words.gettext("This changes {file}, once you save it.", file=file)
    else:
        where = words.gettext("This goes into your house rule, {file}. The game stays as it is.", file=file)
    tag("p", "remark", where)


def _hint(thing: Thing, part: Part, words: Words) -> str:
    if part.kind == "rolls" and isinstance(thing, NewRow):
        return words.gettext("Like 7, 3-5 or 12+. It takes these from any row that has them.")
    if part.kind == "rolls":
        return words.gettext("To change only some of them, type those, and what they give instead.")
    if part.name == "step":
        return words.gettext("Change a number or a word, and leave the rest as it is.")
    if part.kind == "text" and "${" in part.value:
        return words.gettext("What is in {braces} is filled in during play.", braces="${…}")
    return ""


def draw_grid(grid: Grid, store: str, words: Words) -> None:
    """The tab keeps what is typed under the name `store`."""
    advice = words.gettext(
        "Type, or paste a block from a spreadsheet. Tab moves right and Enter down. "
        "A cell that is left empty keeps what it has."
    )
    tag("p", "remark", advice)
    Cells().props.update(
        rows=[[capital(words.word(key)), key] for key in grid.rows],
        columns=[[capital(words.word(key)), key] for key in grid.columns],
        cells=[list(line) for line in grid.cells],
        marks=[[mark.label, mark.value] for mark in grid.marks],
        store=store,
        labels={
            "marks": words.gettext("The marks that a cell can hold"),
            "kept": words.gettext("What you typed last time is still here."),
            "pasted": words.gettext("Pasted {size} cells.", size="{size}"),
            "unfit": words.gettext(
                "A block of {size} cells does not fit from here, so nothing was pasted.", size="{size}"
            ),
        },
    )


def filled(table: str, grid: Grid, typed: Mapping[str, str]) -> FillGrid:
    cells = [
        [typed.get(f"{down} {across}", "").strip() or was for across, was in enumerate(line)]
        for down, line in enumerate(grid.cells)
    ]
    return FillGrid(table, cells)
