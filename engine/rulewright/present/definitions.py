"""Names, provenance, fields, sheets and builds, as a book lists them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from rulewright.api import (
    BuildDescription,
    DefinitionDescription,
    FieldDescription,
    NoteDescription,
    OptionDescription,
    RulesetDescription,
    SheetDescription,
    TypeDescription,
)
from rulewright.present.formulas import Wording, plain_words
from rulewright.present.values import value_text
from rulewright.present.words import Words, capital, gettext_noop

_FIELD_DETAILS = {
    "one_of": "one of {}",
    "min": "at least {}",
    "max": "at most {}",
    "default": "default {}",
    "missing": "{} for an absent key",
}


class Entry(NamedTuple):
    """One line of a list. `type` is a field's type, in the words that declare it."""

    name: str
    text: str
    note: NoteDescription
    type: str = ""


def heading_of(name: str) -> str:
    """`wandering_monsters` as a book would print it."""
    return capital(name.replace("_", " ").strip() or name)


def marks(note: NoteDescription) -> dict[str, tuple[str, str]]:
    """The word that flags a thing as not the book's own, and the reason, by the note's field."""
    found = {"changed_by": ("house rule", ", ".join(note.changed_by)), "assumed": ("assumed", note.assumed)}
    return {kind: (word, reason) for kind, (word, reason) in found.items() if reason}


def provenance(note: NoteDescription) -> dict[str, str]:
    """A line for each thing that is known of where it comes from, by the note's field."""
    lines = {
        "source": f"Source: {note.source}",
        "assumed": f"Assumed: {note.assumed}",
        "changed_by": f"Changed by: {', '.join(note.changed_by)}",
    }
    return {kind: line for kind, line in lines.items() if getattr(note, kind)}


def field_entries(fields: Mapping[str, FieldDescription]) -> list[Entry]:
    return [Entry(name, _field_text(field), field.note, field.type.name) for name, field in fields.items()]


def _field_text(field: FieldDescription) -> str:
    given = {words: field.computed.get(key, getattr(field, key)) for key, words in _FIELD_DETAILS.items()}
    details = [words.format(value_text(value)) for words, value in given.items() if value is not None]
    return "; ".join(details + ["needed"] * field.required)


def sheet_entries(sheet: SheetDescription) -> tuple[list[Entry], list[Entry], list[Entry]]:
    """Its fields, its derived fields and its presets."""
    return (
        field_entries(sheet.fields),
        [Entry(name, field.expression, field.note, "derived") for name, field in sheet.derived.items()],
        [Entry(name, value_text(preset.values), preset.note) for name, preset in sheet.presets.items()],
    )


def choice_prices(option: OptionDescription, space: str) -> str:
    """Empty for what is bought by number. A page wants a `space` that does not break."""
    return ", ".join(f"{cost.label}{space}({value_text(cost.cost)})" for cost in option.costs)


def price_entries(build: BuildDescription, space: str = " ") -> list[Entry]:
    """Its options, and then its bundles."""
    options = [
        Entry(name, choice_prices(option, space) or f"{value_text(option.each)} each", option.note)
        for name, option in build.options.items()
    ]
    return options + [
        Entry(name, f"{value_text(bundle.cost)} in all, when {bundle.when}", bundle.note)
        for name, bundle in build.bundles.items()
    ]


def changed_entries(ruleset: RulesetDescription) -> list[Entry]:
    """What house rules have changed or added. `type` is its kind.

    `text` is a constant's value, or else the parts that they touched.
    """
    kinds: dict[str, Mapping[str, DefinitionDescription]] = {
        "constant": ruleset.constants,
        "sheet": ruleset.sheets,
        "table": ruleset.tables,
        "rule": ruleset.rules,
        "build": ruleset.builds,
    }
    return [
        Entry(name, value_text(getattr(one, "value", ", ".join(parts))), one.note, kind)
        for kind, section in kinds.items()
        for name, one in section.items()
        if (parts := _changed_parts(one)) or one.note.changed_by
    ]


def _changed_parts(one: DefinitionDescription) -> list[str]:
    groups = ("inputs", "fields", "derived", "presets", "options", "bundles", "limits")
    parts = [pair for group in groups for pair in getattr(one, group, {}).items()]
    parts += [(cell.id or cell.key, cell) for line in getattr(one, "lines", ()) for cell in line.cells]
    return list(dict.fromkeys(name for name, part in parts if hasattr(part, "note") and part.note.changed_by))


# What follows is the same for a player, in whose entries `name` is a title.

_KINDS = {
    "int": gettext_noop("whole number"),
    "number": gettext_noop("number"),
    "bool": gettext_noop("yes or no"),
    "text": gettext_noop("text"),
    "list": gettext_noop("list"),
    "dice": gettext_noop("dice"),
}
_DETAILS_IN_WORDS = {
    "one_of": gettext_noop("one of: {value}"),
    "min": gettext_noop("at least {value}"),
    "max": gettext_noop("at most {value}"),
    "default": gettext_noop("{value} unless given"),
}


def marks_in_words(note: NoteDescription, words: Words) -> dict[str, tuple[str, str]]:
    said = {"changed_by": words.gettext("house rule"), "assumed": words.gettext("assumed")}
    return {kind: (said[kind], reason) for kind, (_, reason) in marks(note).items()}


def provenance_in_words(note: NoteDescription, words: Words) -> dict[str, str]:
    lines = {
        "source": words.gettext("Source: {source}", source=note.source),
        "assumed": words.gettext("Assumed: {reason}", reason=note.assumed),
        "changed_by": words.gettext("Changed by: {files}", files=", ".join(note.changed_by)),
    }
    return {kind: line for kind, line in lines.items() if getattr(note, kind)}


def type_in_words(type: TypeDescription, words: Words) -> str:
    if words.ruleset and type.sheet in words.ruleset.sheets:
        return words.title(words.ruleset.sheets[type.sheet])
    return words.gettext(_KINDS[type.kind]) if type.kind in _KINDS else ""


def fields_in_words(fields: Mapping[str, FieldDescription], words: Words) -> list[Entry]:
    def details(field: FieldDescription) -> str:
        given = {said: getattr(field, key) for key, said in _DETAILS_IN_WORDS.items()}
        return "; ".join(
            words.gettext(said, value=plain_words(value, words))
            for said, value in given.items()
            if value not in (None, "", [], {})
        )

    return [Entry(words.title(f), details(f), f.note, type_in_words(f.type, words)) for f in fields.values()]


def sheet_in_words(sheet: SheetDescription, words: Words) -> tuple[list[Entry], list[Entry], list[Entry]]:
    """Its fields, its derived fields and its presets. A derived field's `about` stands for its formula."""
    wording, kind = Wording(words, {**sheet.fields, **sheet.derived}), words.gettext("worked out")

    def values(given: Mapping[str, object]) -> str:
        return "; ".join(f"{wording.name(name)}: {plain_words(one, words)}" for name, one in given.items())

    return (
        fields_in_words(sheet.fields, words),
        [
            Entry(words.title(f), "" if f.note.about else capital(wording.term(f.term)), f.note, kind)
            for f in sheet.derived.values()
        ],
        [Entry(words.title(preset), values(preset.values), preset.note) for preset in sheet.presets.values()],
    )


def prices_in_words(build: BuildDescription, words: Words, space: str = " ") -> list[Entry]:
    """Its options, and then its bundles."""
    entries = []
    for option in build.options.values():
        prices = ", ".join(
            f"{plain_words(cost.choice, words)}{space}({plain_words(cost.cost, words)})"
            for cost in option.costs
        )
        each = words.gettext("{cost} each", cost=plain_words(option.each, words))
        entries.append(Entry(words.title(option), prices or each, option.note))
    for bundle in build.bundles.values():
        covered = ", ".join(words.title(build.options[name]) for name in bundle.covers)
        if isinstance(bundle.cost, str):
            text = words.gettext("One price for: {options}", options=covered)
        else:
            cost = plain_words(bundle.cost, words)
            text = words.gettext("{cost} in all for: {options}", cost=cost, options=covered)
        entries.append(Entry(words.title(bundle), text, bundle.note))
    return entries


def limits_in_words(build: BuildDescription, words: Words) -> list[Entry]:
    wording = Wording(words, {})
    return [
        Entry(
            words.title(limit),
            "".join(part if isinstance(part, str) else wording.expression(part) for part in limit.parts),
            limit.note,
        )
        for limit in build.limits.values()
    ]
