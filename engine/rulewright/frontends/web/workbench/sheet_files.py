"""A sheet as a file of its own, which the command line reads as `@file`."""

from __future__ import annotations

import json

from nicegui import ui

from rulewright import Document, RulewrightError, read_data, to_json
from rulewright.api import RulesetDescription
from rulewright.core.plain import Json
from rulewright.present.words import Words


def download_sheet(sheet: Json, name: str) -> None:
    text = json.dumps(to_json(sheet), indent=2, ensure_ascii=False) + "\n"
    ui.download.content(text.encode(errors="replace"), f"{name}.json", "application/json")


def read_sheet(file: Document, rules: RulesetDescription, likely: str, words: Words) -> tuple[str, Json]:
    """Its kind and its fields. A file names no kind, so that is the one that has most of its fields."""
    fields = read_data(file)
    if not isinstance(fields, dict):
        raise RulewrightError(
            words.gettext("This is not a sheet."),
            hint=words.gettext("A sheet's file has a line for each field, such as “name: Ada”."),
        )
    fits = {
        kind: len(sheet.fields.keys() & fields) + (str(fields.get("preset")) in sheet.presets)
        for kind, sheet in rules.sheets.items()
    }
    best = [kind for kind, fit in fits.items() if fit == max(fits.values())]
    if len(best) > 1 and likely not in best:
        kinds = ", ".join(words.title(rules.sheets[kind]) for kind in best)
        raise RulewrightError(
            words.gettext("It could be any of these: {kinds}.", kinds=kinds),
            hint=words.gettext("Choose its kind in the menu, and then the file again."),
        )
    return likely if likely in best else best[0], fields
