"""What a GM does to sheets by hand: setting their fields, within their bounds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from rulewright import RulewrightError, to_json
from rulewright.core import paths
from rulewright.core.errors import shorten
from rulewright.core.plain import Json
from rulewright.games.journal import Entry, Sheet
from rulewright.games.throws import NUMBER, Throws
from rulewright.games.view import GameView
from rulewright.present.commands import command_text
from rulewright.present.inputs import split_sign
from rulewright.present.values import item_text

Sheets = Mapping[str, Sheet]
Steps = list[paths.Step]


def ruling(view: GameView, values: Mapping[str, Any], throws: Throws) -> tuple[Entry, dict[str, Sheet]]:
    """The entry, and the sheets that it touches.

    A number that it gives must be legal. One that it rolls, and what it does not name, is held to its bounds.
    """
    after, named = with_values(view, values, throws)
    touched = [name for name, sheet in after.items() if sheet is not view.sheets[name]]
    if not touched:
        raise RulewrightError("there is nothing to set", hint="give a field, such as hero.health=3")
    held, rolled = [], [steps for steps, _ in throws.rolled]
    for name in touched:
        if own := [steps for steps in rolled if steps[0] == name]:
            held += hold_rolled(view, after, name, own)
        hold(view, after, name, but=named)
    after = {
        name: after[name]._replace(fields=view.whole(after[name].kind, after[name].fields, name))
        for name in touched
    }
    entry = replace(entry_for("set", values, changes(view.sheets, after, view)), dice=throws.faces())
    return replace(entry, story=throws.story(view.naming, held)) if rolled else entry, after


def entry_for(kind: str, values: Mapping[str, Any], changed: list[Json]) -> Entry:
    inputs = to_json(values)
    return Entry(kind, command_text([kind], inputs), inputs=inputs, changes=changed)


def hold_rolled(view: GameView, sheets: dict[str, Sheet], name: str, rolled: Sequence[Steps]) -> list[Json]:
    """Hold what was rolled to its bounds, since to refuse it would have the GM roll until the dice fit."""
    sheet, moved = sheets[name], []
    held = view.whole(sheet.kind, sheet.fields, name, held=True)
    for steps in rolled:
        old, new = to_json(_at(sheet.fields, steps[1:])), _at(held, steps[1:])
        if new is None:  # A key that comes to its map's `missing` value is dropped.
            new = view._replace(sheets={name: sheet._replace(fields=held)}).find(paths.joined(steps)).value
        if old != new:
            put(sheets, steps, new)
            moved.append({"path": paths.joined(steps), "from": old, "to": new})
    return moved


def _at(data: Any, steps: Sequence[paths.Step]) -> Any:
    for step in steps:
        data = data[step - 1] if isinstance(step, int) else (data or {}).get(step)
    return data


def hold(view: GameView, sheets: dict[str, Sheet], name: str, but: Sequence[Steps] = ()) -> list[Json]:
    """Hold a sheet's fields to bounds that have moved, at any depth `but` some paths. Gives the changes."""
    sheet, moved = sheets[name], []
    held = view.whole(sheet.kind, sheet.fields, name, held=True)
    for steps, old, new in _differences([name], sheet.fields, held):
        if not any(steps[: len(named)] == named[: len(steps)] for named in but):
            if new is None:  # A key that comes to its map's `missing` value is dropped.
                put(sheets, steps[:-1], without(sheets[name].fields, steps[1:]))
            else:
                put(sheets, steps, new)
            moved.append(_change(steps, old, new, view))
    return moved


def with_values(
    view: GameView, values: Mapping[str, Any], throws: Throws | None = None
) -> tuple[dict[str, Sheet], list[Steps]]:
    """All the sheets, with values put in but not checked, and the paths that took them.

    A path that ends in + or - adds or subtracts: a number, or the items of a list.
    """
    if not isinstance(values, Mapping):
        raise RulewrightError("the values must be a mapping, such as {'hero.health': 3}")
    after, named = dict(view.sheets), []
    for key, value in values.items():
        path, sign = split_sign(str(key))
        *way, found = view._replace(sheets=after).along(path)
        if len(found.steps) == 1:
            raise RulewrightError(
                f"'{view.called(found.path)}' is a whole sheet", hint=f"name one of its fields: {path}.FIELD"
            )
        if sign and found.value is None:
            raise RulewrightError(
                f"'{view.called(found.path)}' has no value yet", hint=f"give it one: {path}=VALUE"
            )
        if sign and found.is_list:
            items = to_json(value if isinstance(value, list | tuple) else [value])
            if throws and sign > 0 and found.type:
                places = enumerate(items, len(found.value) + 1)
                items = [throws.into(found.type.item, item, [*found.steps, n]) for n, item in places]
            value = found.value + items if sign > 0 else _less(found.value, items, view.called(found.path))
        elif sign:
            old = _number(
                found.value, called := view.called(found.path), f"give it a new value: {path}=VALUE"
            )
            value = throws.into(NUMBER, value, found.steps) if throws else value
            value = old + sign * _number(
                value, f"what {called} changes by", "give a number, or dice such as 1d4"
            )
        elif isinstance(value, str | int) and found.kind:
            value = view.whole(found.kind, value, path)  # A later path may go inside it.
        elif throws:
            value = throws.into(found.type, value, found.steps)
        for outer in way[1:]:  # The way may lead through a key that its map does not have yet.
            put(after, outer.steps, {} if outer.value is None else outer.value)
        put(after, found.steps, value)
        named.append(found.steps)
    return after, named


def with_value(data: Any, steps: Sequence[paths.Step], value: Any) -> Any:
    """A copy of the data with a value put in. The original is what undo goes back to."""
    if not steps:
        return value
    key = steps[0] - 1 if isinstance(steps[0], int) else steps[0]
    copy = data.copy()
    copy[key] = with_value(data[key], steps[1:], value) if steps[1:] else value
    return copy


def without(data: Any, steps: Steps) -> Json:
    """The mapping that has the last step, less that."""
    for step in steps[:-1]:
        data = data[step - 1 if isinstance(step, int) else step]
    return {key: part for key, part in data.items() if key != steps[-1]}


def put(sheets: dict[str, Sheet], steps: Sequence[paths.Step], value: Any) -> None:
    sheet = sheets[str(steps[0])]
    sheets[str(steps[0])] = sheet._replace(fields=with_value(sheet.fields, steps[1:], value))


def _less(items: list[Any], taken: list[Any], path: str) -> list[Any]:
    """Each that is taken removes the first item that equals it, or else the first record of that name."""
    left = list(items)
    for one in taken:
        names = [item.get("name") if isinstance(item, dict) else item for item in left]
        if one not in left and one not in names:
            raise RulewrightError(f"'{path}' has no {shorten(item_text(one))} left to take out")
        del left[left.index(one) if one in left else names.index(one)]
    return left


def _number(value: Any, what: str, hint: str) -> Fraction:
    if isinstance(value, dict) and list(value) == ["$fraction"]:
        value = value["$fraction"]
    elif type(value) not in (int, float, Fraction):
        value = None
    try:
        return Fraction(str(value))
    except (ValueError, ZeroDivisionError):
        raise RulewrightError(
            f"only numbers are added and subtracted, and {what} is not one", hint=hint
        ) from None


def changes(before: Sheets, after: Sheets, view: GameView | None) -> list[Json]:
    """`view` has the rules of both sides, if they are the same."""
    return [
        _change(*difference, view)
        for name, sheet in after.items()
        for difference in _differences([name], before[name].fields, sheet.fields)
    ]


def _change(steps: Steps, old: Any, new: Any, view: GameView | None) -> Json:
    """A key that is absent on one side has its map's `missing` value there."""
    if view and None in (old, new) and (field := view.find(paths.joined(steps[:-1])).field):
        old, new = (to_json(field.missing) if side is None else side for side in (old, new))
    return {"path": paths.joined(steps), "from": old, "to": new}


def _differences(steps: Steps, old: Any, new: Any) -> Iterator[tuple[Steps, Any, Any]]:
    """Where two versions of a sheet differ, and what each has there. A missing field or key is None."""
    if _is_mapping(old) and _is_mapping(new):
        for name in old | new:
            yield from _differences([*steps, name], old.get(name), new.get(name))
    elif (
        isinstance(old, list)
        and isinstance(new, list)
        and len(old) == len(new)
        and any(map(_is_mapping, old))
    ):
        for number, (before, after) in enumerate(zip(old, new, strict=True), 1):
            yield from _differences([*steps, number], before, after)
    elif repr(old) != repr(new):  # To Python, true equals 1.
        yield steps, old, new


def _is_mapping(value: Any) -> bool:
    return isinstance(value, dict) and "$fraction" not in value
