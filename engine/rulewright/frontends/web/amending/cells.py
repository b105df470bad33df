"""The boxes for what one row or cell says and does."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rulewright.core.written import Bare, Route
from rulewright.frontends.web.amending.desk import Desk
from rulewright.frontends.web.amending.layout import dig, with_value
from rulewright.frontends.web.amending.row_shapes import Cell
from rulewright.frontends.web.amending.step_text import steps_text, typed_steps
from rulewright.frontends.web.amending.things import Part
from rulewright.frontends.web.amending.values import (
    as_written,
    is_formula,
    leaves,
    part_name,
    route_in_words,
    typed_value,
    value_part,
)
from rulewright.frontends.web.amending.wording import text_part

WORDING = ("text", "title", "about")
# A text in quotes is matched too, so that the digits in it are passed over.
_FIGURE = re.compile(r"""'[^']*'|"[^"]*"|(?<![\w.)])(\d*d\d+|\d+(?:\.\d+)?)(?![\w.!])""")
_PLAIN_FIGURE = re.compile(r"\d*d\d+|\d+(\.\d+)?")


def marks_of(desk: Desk, table: str) -> list[Any]:
    """What the cells may hold, where the table gives its result to an input or field that has choices."""
    ruleset = desk.rules.description()
    fields = [field for sheet in ruleset.sheets.values() for field in sheet.fields.values()]
    fields += [field for rule in ruleset.rules.values() for field in rule.inputs.values()]
    call = re.compile(rf"\s*{re.escape(table)}\([^()]*\)\s*")
    found = (
        field.one_of for field in fields if field.one_of and call.fullmatch(field.computed.get("default", ""))
    )
    return [as_written(mark) for mark in next(found, ())]


def _formulas(steps: Any, route: Route) -> Iterator[tuple[Route, str]]:
    if isinstance(steps, list):
        for number, step in enumerate(steps):
            yield from _formulas(step, (*route, number))
    elif isinstance(steps, dict):
        for key in (
            "if",
            "elif",
            "while",
            "in",
            "require",
            "then",
            "do",
            *(() if "require" in steps else ("else",)),
        ):
            yield from _formulas(steps.get(key), (*route, key))
        for key, value in steps["with"].items() if isinstance(steps.get("with"), dict) else ():
            if isinstance(value, Bare):
                yield (*route, "with", key), value.text
    elif isinstance(steps, str):
        yield route, steps


def _figures(cell: Cell) -> dict[str, tuple[Route, re.Match[str]]]:
    """Each number and roll in a row's steps, by the name of its part."""
    found = [
        (route, figure)
        for route, formula in _formulas(cell.get("steps"), ("steps",))
        for figure in _FIGURE.finditer(formula)
        if figure[1]
    ]
    return {f"figure.{number}": one for number, one in enumerate(found, 1)}


def cell_parts(desk: Desk, cell: Cell, marks: list[Any]) -> list[Part]:
    """A row that only gives a value has no box for a text, which would hide the value and not change it."""
    words, parts = desk.words, []
    if cell.get("text") in marks:
        parts.append(value_part("text", words.gettext("Result"), cell["text"], words, among=marks))
    elif desk.lang and cell.keys() & {"id", "text", "value", "title"} == {"id"}:
        # The book prints such a row's id, so that is the word to translate.
        spellings = cell["id"], cell["id"].replace("_", " ")
        word = next((one for one in spellings if desk.translated(one) != one), spellings[1])
        parts.append(text_part(desk, "text", words.gettext("Text"), word))
    elif "text" in cell or "value" not in cell:
        # A translator wants the title that the book prints, and not a new text for every language.
        is_extra = bool(desk.lang) and "title" in cell and "text" not in cell
        part = text_part(desk, "text", words.gettext("Text"), cell.get("text", ""))
        parts.append(part._replace(is_extra=is_extra))
    for inner, value in leaves(cell["value"]) if "value" in cell else ():
        label = route_in_words(inner, words) or words.gettext("Value")
        parts.append(value_part(part_name(("value", *inner)), label, value, words, among=marks))
    for name, (_, figure) in _figures(cell).items():
        label = f"{figure.string[: figure.start()]}…{figure.string[figure.end() :]}"
        parts.append(Part(name, label if label != "…" else words.gettext("Value"), "number", figure[1]))
    for key, label in (("title", words.gettext("Title")), ("about", words.gettext("Remark"))):
        if key in cell:
            parts.append(text_part(desk, key, label, cell[key]))
    steps = steps_text(cell.get("steps", []))
    return [*parts, Part("steps", words.gettext("Steps"), "steps", steps, is_extra=True)]


def changed_cell(desk: Desk, cell: Cell, parts: list[Part], typed: Mapping[str, str]) -> Cell:
    """A text that is being read in translation is changed there, and stays as it is in the cell."""
    words, new, figures = desk.words, dict(cell), _figures(cell)
    values = {part_name(("value", *inner)): ("value", *inner) for inner, _ in leaves(cell.get("value"))}
    # From the last, so that a longer number does not move those that are still to come.
    for part in (part for part in reversed(parts) if part.name in typed):
        text = typed[part.name]
        if part.name in values:
            route = values[part.name]
            new = with_value(new, route, typed_value(part, text, dig(cell, route), words))
        elif part.name in figures and "steps" not in typed:
            route, figure = figures[part.name]
            value, old = typed_value(part, text, None, words), dig(new, route)
            if isinstance(old, str):
                text = text[2:-1] if is_formula(text) else text
                text = text if _PLAIN_FIGURE.fullmatch(text) else f"({text})"
                value = old[: figure.start()] + text + old[figure.end() :]
            new = with_value(new, route, value)
        elif part.name == "steps":
            new["steps"] = typed_steps(text, part, words)
        elif part.name in WORDING:
            if part.translates:
                desk.translate(part.translates, typed_value(part._replace(name="text"), text, "", words))
            else:
                new[part.name] = text if text or len(cell) > 1 else typed_value(part, text, "", words)
    return {key: part for key, part in new.items() if key == "value" or part not in ("", [])}


def with_true_wording(old: Cell, new: Cell, original: Cell | None) -> Cell:
    """The book prints a formula's title in place of the formula, so that title cannot outlast it."""
    if old.get("value") == new.get("value") or "text" in new:
        return new
    if original and original.get("value") == new.get("value"):
        return new | {key: original[key] for key in WORDING if key in original and key not in new}
    values = (old.get("value"), new.get("value"))
    if all(not is_formula(value) or _PLAIN_FIGURE.fullmatch(str(value)[2:-1]) for value in values):
        return new
    return {key: part for key, part in new.items() if key not in WORDING or part != old.get(key)}
