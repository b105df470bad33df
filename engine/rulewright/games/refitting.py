"""Fits a game's sheets to edited rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from rulewright import Problem, RulewrightError
from rulewright.api import TypeDescription
from rulewright.core import paths
from rulewright.games.edits import changes, entry_for, with_value, with_values, without
from rulewright.games.journal import Entry, Sheet
from rulewright.games.view import GameView, sheet_type
from rulewright.present.values import value_text

FIELD_GONE = "field-gone"
FIELD_UNFIT = "field-unfit"


def reloaded(view: GameView, values: Mapping[str, Any], drop: bool) -> tuple[Entry, dict[str, Sheet]]:
    """The entry for taking up the rules of `view`, and the sheets under them."""
    after, rulesets = _refitted(view, values, drop), view.description.rulesets
    told = view.words.gettext(
        "The rules are now {names}.", names=" + ".join(PurePath(name).stem or name for name in rulesets)
    )
    entry = entry_for("reload", values, changes(view.sheets, after, None))
    said = f"The rules are now {' + '.join(rulesets)}."
    return replace(entry, text=[said], story=[{"kind": "text", "text": told}]), after


def _refitted(view: GameView, values: Mapping[str, Any], drop: bool) -> dict[str, Sheet]:
    """Every sheet under new rules, or an error that names each one that does not fit them."""
    sheets, kinds = view.sheets, view.description.sheets
    problems = [
        Problem(
            "error", f"'{name}' is a {sheet.kind}, and the new rules have none", hint=f"remove {name} first"
        )
        for name, sheet in sheets.items()
        if sheet.kind not in kinds
    ]
    kept, fitted = {name: sheet for name, sheet in sheets.items() if sheet.kind in kinds}, {}
    for name, sheet in with_values(view._replace(sheets=kept), values)[0].items():
        for steps, value in list(_gone(view, sheet_type(sheet.kind), sheet.fields, [name])):
            rest = without(sheet.fields, steps[1:])
            sheet = sheet._replace(fields=with_value(sheet.fields, steps[1:-1], rest))
            if not drop:
                message = f"the new rules have no '{paths.joined(steps)}', which is {value_text(value, True)}"
                problems.append(
                    Problem("error", message, hint="reload with --drop to let it go", code=FIELD_GONE)
                )
        try:
            fitted[name] = sheet._replace(fields=view.whole(sheet.kind, sheet.fields, name))
        except RulewrightError as error:
            first = error.problems[0]
            hint = "; ".join(filter(None, (first.hint, f"reload with {name}.FIELD=VALUE to mend it")))
            message = f"{name} no longer fits: {first.message}"
            problems.append(replace(first, message=message, hint=hint, code=FIELD_UNFIT))
    if problems:
        raise RulewrightError.from_problems(
            [*problems, Problem("note", "the game keeps the rules that it had")]
        )
    return fitted


def _gone(
    view: GameView, declared: TypeDescription, value: Any, steps: list[paths.Step]
) -> Iterator[tuple[list[paths.Step], Any]]:
    """Each field that a sheet has and its rules do not, with its value."""
    if declared.item and isinstance(value, list):
        for number, part in enumerate(value, 1):
            yield from _gone(view, declared.item, part, [*steps, number])
    elif declared.sheet and isinstance(value, dict):
        fields = view.description.sheets[declared.sheet].fields
        for name, part in value.items():
            if name in fields:
                yield from _gone(view, fields[name].type, part, [*steps, name])
            elif name != "preset":
                yield [*steps, name], part
