"""Finds what the GM has changed in the book, and what it was before."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rulewright import RulewrightError
from rulewright.api import CellDescription, RuleDescription, RulesetDescription, TableDescription
from rulewright.core.languages import language_among
from rulewright.core.ranges import shared, united, without
from rulewright.frontends.web.amending import Row, Thing
from rulewright.frontends.web.library import Recipe
from rulewright.frontends.web.workbench.page_state import Edition
from rulewright.frontends.web.workbench.pencils.figures import figures_of
from rulewright.present.tables import table_in_words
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
            old = next((getattr(e, section)[name] for e in earlier if name in getattr(e, section)), None)
            if old is None or old == new:
                continue
            found = dict(_figures(old, new, words))
            if isinstance(new, TableDescription):
                found |= _cells(old, new, edition.rules.written(name).is_listed, words)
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


def _result(cell: CellDescription) -> str:
    formula = cell.expression and cell.expression.written
    steps = [step.written for step in cell.steps]
    return repr((cell.id, cell.text, cell.value, formula, steps, cell.note.title, cell.note.about))


def _cells(old: TableDescription, new: TableDescription, is_listed: bool, words: Words) -> Marks:
    """The rolls that are left to a row are no change, and nor is a row's moving up a list."""
    if {line.key: line.cells for line in old.lines} == {line.key: line.cells for line in new.lines}:
        return {}
    marks: Marks = {}
    olds = {line.described.key: line for line in table_in_words(old, words).lines}
    listed = {_result(cell) for line in old.lines for cell in line.cells} if is_listed else set()
    for line in table_in_words(new, words).lines:
        key, spans = line.described.key, united(line.described.spans or ())
        if is_listed and all(_result(cell.described) in listed for cell in line.cells):
            continue
        over = (other for other in olds.values() if shared(other.described.spans or (), spans))
        under = [olds[key]] if key in olds else list(over)
        taken = united([span for other in under for span in other.described.spans or ()])
        for cell in line.cells:
            were = [
                (other.label, was)
                for other in under
                for was in other.cells
                if was.described.column == cell.described.column
            ]
            differing = [
                (label, was.text) for label, was in were if _result(was.described) != _result(cell.described)
            ]
            if differing or not were or without(spans, taken):
                said = dict.fromkeys(
                    f"{text} ({label})" if len(were) > 1 else text
                    for label, text in differing
                    if text != cell.text
                )
                marks[Row(new.name, key, cell.described.column)] = "; ".join(said)
    return marks
