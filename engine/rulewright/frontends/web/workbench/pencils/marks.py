"""Finds what the GM has changed in the book, and what it was before."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rulewright import RulewrightError
from rulewright.api import (
    LineDescription,
    RuleDescription,
    RulesetDescription,
    TableDescription,
)
from rulewright.core.languages import language_among
from rulewright.core.ranges import Spans, shared, spans_text, united, without
from rulewright.frontends.web.amending import Row, Thing
from rulewright.frontends.web.library import Recipe
from rulewright.frontends.web.workbench.page_state import Edition
from rulewright.frontends.web.workbench.pencils.figures import figures_of
from rulewright.present.formulas import plain_words
from rulewright.present.tables import CellInWords, TableInWords, table_in_words
from rulewright.present.words import Words

# What each changed thing was, in words, or empty where there is nothing to tell. A definition with any
# change is in it too, as a plain `Thing`.
Marks = dict[Thing, str]

_SECTIONS = ("constants", "sheets", "tables", "rules", "builds")


def marks_of(edition: Edition) -> Marks:
    """A house rule is set against what it extends, and the GM's own definitions against the saved file.

    It loads rules, so keep it off the event loop.
    """
    marks: Marks = {}
    earlier, words = list(_earlier(edition)), edition.words
    for section in _SECTIONS if earlier else ():
        for name, new in getattr(edition.description, section).items():
            book = next((one for one in earlier if name in getattr(one, section)), None)
            if book is None:
                continue
            old, is_reworded = getattr(book, section)[name], book.phrases != edition.description.phrases
            if old == new and not is_reworded:
                continue
            found = dict(_figures(old, new, words))
            if isinstance(new, TableDescription) and (is_reworded or _rows(old) != _rows(new)):
                printed = table_in_words(old, Words(words.language, book))
                found |= _cells(printed, new, edition.rules.written(name).is_listed, words)
            if found or (isinstance(new, RuleDescription) and _steps(old) != _steps(new)):
                marks |= found | {Thing(name): ""}
    return marks


def _earlier(edition: Edition) -> Iterator[RulesetDescription]:
    library, draft = edition.page_state.library, edition.recipe.draft
    under = edition.description.rulesets[:-1] if draft or edition.id not in library.bundled else ()
    recipes = [Recipe(under[0], under[1:])] if under else []
    for recipe in [*recipes, *([Recipe(draft.ruleset)] if draft and draft.is_saved else [])]:
        with suppress(RulewrightError):  # The saved file may be the one with faults.
            rules = library.load(recipe)
            yield rules.description(lang=language_among(edition.lang, rules.description().languages))


def _steps(rule: RuleDescription) -> list[Any]:
    return [step.written for step in (*rule.before, *rule.steps, *rule.after)]


def _figures(old: Any, new: Any, words: Words) -> Iterator[tuple[Thing, str]]:
    were = {figure.thing: figure.parts for figure in figures_of(old, words)}
    for thing, _, parts in figures_of(new, words):
        if parts != were.get(thing):
            gone = [(label, was) for label, was in were.get(thing, {}).items() if parts.get(label) != was]
            yield thing, "; ".join(f"{label}: {was}" if label else was for label, was in gone)


def _result(printed: CellInWords) -> str:
    cell = printed.described
    formula = cell.expression and cell.expression.written
    steps = [step.written for step in cell.steps]
    # A row with only an id is printed as that, in whatever words the translation has for it.
    id = cell.id and (cell.id, cell.text is None and printed.text)
    return repr((id, cell.text, cell.value, formula, steps, cell.note.title, cell.note.about))


def _difference(was: CellInWords, cell: CellInWords, words: Words) -> str:
    """Where the text is as it was, the value that it hides is told, or else the remark below it."""
    if was.text != cell.text:
        return was.text
    if was.described.value is not None and was.described.value != cell.described.value:
        return f"{words.gettext('Value')}: {plain_words(was.described.value, words)}"
    return was.about if was.about != cell.about else ""


def _part_taken(old: LineDescription, spans: Spans) -> str:
    """Those of an old line's totals that are among `spans`."""
    own = united(old.spans or ())
    return spans_text(without(own, without(own, spans)))


def _rows(table: TableDescription) -> dict[str, Any]:
    return {line.key: line.cells for line in table.lines}


def _cells(old: TableInWords, new: TableDescription, is_listed: bool, words: Words) -> Marks:
    """The rolls that are left to a row are no change, and nor is a row's moving up a list."""
    marks: Marks = {}
    olds = {line.described.key: line for line in old.lines}
    listed = {_result(cell) for line in old.lines for cell in line.cells} if is_listed else set()
    for line in table_in_words(new, words).lines:
        key, spans = line.described.key, united(line.described.spans or ())
        if is_listed and all(_result(cell) in listed for cell in line.cells):
            continue
        over = (other for other in olds.values() if shared(other.described.spans or (), spans))
        under = [olds[key]] if key in olds else list(over)
        taken = united([span for other in under for span in other.described.spans or ()])
        for cell in line.cells:
            were = [
                (_part_taken(other.described, spans) or other.label, was)
                for other in under
                for was in other.cells
                if was.described.column == cell.described.column
            ]
            differing = [
                (label, _difference(was, cell, words)) for label, was in were if _result(was) != _result(cell)
            ]
            if differing or not were or without(spans, taken):
                said = dict.fromkeys(
                    f"{text} ({label})" if len(were) > 1 else text for label, text in differing if text
                )
                marks[Row(new.name, key, cell.described.column)] = "; ".join(said)
    return marks
