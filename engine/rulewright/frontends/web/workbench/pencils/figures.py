"""The lines of the book's lists, each with the thing that its pencil changes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from rulewright.api import (
    BuildDescription,
    ConstantDescription,
    DefinitionDescription,
    FieldDescription,
    NoteDescription,
    RuleDescription,
    SheetDescription,
    TableDescription,
)
from rulewright.frontends.web import amending
from rulewright.frontends.web.amending import Thing
from rulewright.present.definitions import Entry, fields_in_words, prices_in_words, sheet_in_words
from rulewright.present.formulas import plain_words
from rulewright.present.words import Words


class Figure(NamedTuple):
    """`parts` say what it comes to, so that two editions can be compared. A lone part has no label."""

    thing: Thing
    entry: Entry
    parts: Mapping[str, str]


def figures_of(one: DefinitionDescription, words: Words) -> list[Figure]:
    """All that has a pencil in a definition, but for rows and steps."""
    if isinstance(one, ConstantDescription):
        return [_plain(amending.Constant(one.name), _entry(words.title(one), one.value, one.note, words))]
    if isinstance(one, BuildDescription):
        return _of_build(one, words)
    if isinstance(one, SheetDescription):
        return _of_sheet(one, words)
    figures = _defaults(one, words)
    if isinstance(one, TableDescription) and one.is_rolled:
        dice = Entry(words.gettext("Dice"), one.chooser.written, NoteDescription())
        figures.insert(0, _plain(amending.Dice(one.name), dice))
    return figures


def _entry(title: str, value: object, note: NoteDescription, words: Words) -> Entry:
    return Entry(title, plain_words(value, words), note)


def _plain(thing: Thing, entry: Entry, *unsaid: object) -> Figure:
    """`unsaid` is what can change without the entry's text showing it."""
    return Figure(thing, entry, {"": "; ".join(str(part) for part in (entry.text, *unsaid) if part)})


def _field(name: str, field: FieldDescription, entry: Entry) -> Figure:
    return _plain(amending.Default(name, field.name), entry, *field.computed.values())


def _defaults(one: TableDescription | RuleDescription, words: Words) -> list[Figure]:
    inputs = {name: f for name, f in one.inputs.items() if not (f.required or f.type.holds_sheets)}
    entries = fields_in_words(inputs, words)
    return [_field(one.name, field, entry) for field, entry in zip(inputs.values(), entries, strict=True)]


def _of_build(build: BuildDescription, words: Words) -> list[Figure]:
    budget = _entry(words.gettext("Budget"), build.budget, NoteDescription(), words)
    prices = prices_in_words(build, words, "\N{NO-BREAK SPACE}")
    most = {
        name: words.gettext("at most {value}", value=option.max)
        for name, option in build.options.items()
        if option.max is not None
    }
    return [
        _plain(amending.Budget(build.name), budget),
        *(
            _plain(amending.Price(build.name, name), entry, most.get(name))
            for name, entry in zip([*build.options, *build.bundles], prices, strict=True)
        ),
        *(
            Figure(
                amending.Limit(build.name, name),
                Entry(words.title(limit), limit.message, limit.note),
                {"": limit.require},
            )
            for name, limit in build.limits.items()
        ),
    ]


def _of_sheet(sheet: SheetDescription, words: Words) -> list[Figure]:
    fields, derived, presets = sheet_in_words(sheet, words)
    titles = {name: words.title(field) for name, field in sheet.fields.items()}
    return [
        *(_field(sheet.name, f, entry) for f, entry in zip(sheet.fields.values(), fields, strict=True)),
        *(
            Figure(amending.Derived(sheet.name, field.name), entry, {"": entry.text or field.expression})
            for field, entry in zip(sheet.derived.values(), derived, strict=True)
        ),
        *(
            Figure(
                amending.Preset(sheet.name, preset.name),
                entry,
                {titles.get(name, name): plain_words(value, words) for name, value in preset.values.items()},
            )
            for preset, entry in zip(sheet.presets.values(), presets, strict=True)
        ),
    ]
