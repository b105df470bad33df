"""Adds sheets to a game, one or several, and names them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count as numbers_from
from typing import Any

from rulewright import RulewrightError, to_json
from rulewright.api import SheetDescription
from rulewright.core.plain import Json
from rulewright.games import edits, names
from rulewright.games.journal import Entry, Sheet, next_position
from rulewright.games.throws import Throws
from rulewright.games.view import GameView, sheet_type
from rulewright.present.commands import command_text
from rulewright.present.inputs import matching
from rulewright.present.words import capital

MOST_AT_ONCE = 100

Added = tuple[Entry, dict[str, Sheet]]


def one(view: GameView, name: str, kind: str, given: Any, throws: Throws) -> Added:
    name, fields = names.new_name(name, view.sheets), as_fields(given)
    if not isinstance(kind, str) or kind not in view.description.sheets:
        view.rules.sheet(kind)  # It fails, and suggests a kind.
    own = _own_name(view.description.sheets[kind], fields)
    is_taken = any(other.fields.get("name") == own for other in view.sheets.values())
    # The rules' text calls a sheet by its `name` field. Where that would not tell it apart, it is `name`.
    called = name if "name" not in fields and (not own or is_taken) else None
    return _added(view, kind, fields, {name: called}, throws, [name, kind])


def several(view: GameView, kind: str, given: Any, count: int, name: str | None, throws: Throws) -> Added:
    if type(count) is not int or not 1 <= count <= MOST_AT_ONCE:
        raise RulewrightError(f"from 1 to {MOST_AT_ONCE} sheets can be added at once")
    kind, preset = kind_and_preset(view, kind)
    fields = as_fields(given)
    if preset and fields.get("preset", preset) != preset:
        raise RulewrightError(f"'{preset}' is a preset already, so it cannot start from '{fields['preset']}'")
    fields = {"preset": preset, **fields} if preset else fields
    chosen = name or fields.get("name")
    chosen = " ".join(chosen.split()) if isinstance(chosen, str) else ""
    start = str(fields.get("preset", kind))
    own = _own_name(view.description.sheets[kind], fields)
    stem = names.stem_of(chosen) or names.stem_of(start) or names.stem_of(kind)
    title = chosen.replace("_", " ") or own or capital(view.words.word(start))
    free = _free_names(view, stem, title, is_alone=count == 1)
    words = [*([chosen] if chosen and name else []), kind]
    return _added(view, kind, fields, dict(next(free) for _ in range(count)), throws, words, count)


def kind_and_preset(view: GameView, word: str) -> tuple[str, str | None]:
    """What a word stands for: a kind of sheet, or a preset that only one kind has."""
    kinds = view.description.sheets
    if kind := matching(str(word), kinds):
        return kind, None
    found = [(kind, preset) for kind in kinds if (preset := matching(str(word), kinds[kind].presets))]
    if len(found) > 1:
        raise RulewrightError(
            f"'{word}' is a preset of more than one kind of sheet",
            hint=f"say which: {' or '.join(' '.join(pair) for pair in found)}",
        )
    if not found:
        known = [*kinds, *(preset for sheet in kinds.values() for preset in sheet.presets)]
        raise RulewrightError(
            f"there is no sheet or preset '{word}'",
            hint=names.nearest(str(word), known)
            or (f"there is: {names.listed(known)}" if known else "these rules have none"),
        )
    return found[0]


def as_fields(given: Any) -> Mapping[str, Any]:
    return {} if given is None else given if isinstance(given, Mapping) else {"preset": given}


def _own_name(described: SheetDescription, fields: Mapping[str, Any]) -> str:
    """The name that these fields or their presets give, as against the kind's default."""
    seen = set[str]()
    while "name" not in fields and (preset := str(fields.get("preset"))) in described.presets.keys() - seen:
        seen.add(preset)
        fields = described.presets[preset].values
    return str(fields.get("name", ""))


def _free_names(view: GameView, stem: str, title: str, is_alone: bool) -> Iterator[tuple[str, str]]:
    """Each name in the game, with its `name` field. One that is alone has no number, if it needs none."""
    own = (str(sheet.fields.get("name", "")) for sheet in view.sheets.values())
    taken = {text.casefold() for text in (*view.sheets, *own)}
    has_plain = bool({stem, title.casefold()} & taken)
    if is_alone and not has_plain and f"{stem}_1" not in taken:
        yield stem, title
    title = view.description.phrases.get(title, title)  # With a number, it would find no translation.
    for number in numbers_from(1 + has_plain):
        if not {f"{stem}_{number}", f"{title} {number}".casefold()} & taken:
            yield f"{stem}_{number}", f"{title} {number}"


def _added(
    view: GameView,
    kind: str,
    given: Mapping[str, Any],
    called: Mapping[str, str | None],
    throws: Throws,
    words: list[str],
    count: int | None = None,
) -> Added:
    """`called` has the `name` field of each new sheet, or None to leave that alone."""
    field = view.description.sheets[kind].fields.get("name")
    takes_name = field and field.type.kind == "text" and not field.one_of and not field.computed
    new, held = {}, list[Json]()
    for position, (name, own) in enumerate(called.items(), next_position(view.sheets)):
        before = len(throws.rolled)
        fields = throws.into(sheet_type(kind), given, [name]) | ({"name": own} if own and takes_name else {})
        sheets = {name: Sheet(position, kind, fields)}
        if rolled := [steps for steps, _ in throws.rolled[before:]]:
            held += edits.hold_rolled(view, sheets, name, rolled)
        new[name] = Sheet(position, kind, view.whole(kind, sheets[name].fields, name))
    inputs = to_json(given)
    words = ["add", *words, *([str(inputs["preset"])] if "preset" in inputs else [])]
    command = command_text(words, {key: part for key, part in inputs.items() if key != "preset"})
    entry = Entry(
        "add",
        command if count is None else f"{command} --count {count}",
        inputs=inputs,
        dice=throws.faces(),
        changes=[{"path": name, "from": None, "to": sheet.fields} for name, sheet in new.items()],
        story=throws.story(view._replace(sheets={**view.sheets, **new}).naming, held)
        if throws.rolled
        else [],
    )
    return entry, new
