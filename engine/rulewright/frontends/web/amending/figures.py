"""Changes constants, prices, presets, defaults and a table's dice."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from rulewright import RulewrightError
from rulewright.api import FieldDescription
from rulewright.core.written import Bare, Route
from rulewright.frontends.web.amending import splicing, things
from rulewright.frontends.web.amending.desk import NOTES, Desk, Home, Opened
from rulewright.frontends.web.amending.layout import ABSENT, dig, with_value
from rulewright.frontends.web.amending.things import Kind, Part
from rulewright.frontends.web.amending.values import (
    as_written,
    is_formula,
    leaves,
    part_name,
    route_in_words,
    shown,
    typed_value,
    value_part,
)

_KINDS: dict[str, Kind] = {"int": "number", "number": "number", "text": "text", "dice": "formula"}


class _Box(NamedTuple):
    """A part that stands for `inner`, within the `whole` value at `route` in a definition.

    `implied` is what that value is if nothing is written there. If it `is_sheet`, that is the sheet's own
    defaults, which need not be repeated.
    """

    part: Part
    route: Route
    whole: Any
    inner: Route = ()
    implied: Any = ABSENT
    is_sheet: bool = False


def _boxes(
    desk: Desk, route: Route, label: str, whole: Any, field: FieldDescription | None = None
) -> list[_Box]:
    boxes = []
    for inner, value in leaves(whole):
        own = _field_within(desk, field, inner)
        among = [as_written(choice) for choice in (own and own.one_of) or ()]
        if own and own.type.kind == "sheet" and isinstance(value, str):
            among = list(desk.rules.description().sheets[own.type.sheet].presets)
        words = ", ".join(filter(None, [label, route_in_words(inner, desk.words)]))
        kind = _KINDS.get(own.type.innermost.kind) if own else None
        part = value_part(part_name((route[-1], *inner)), words, value, desk.words, kind, among)
        if part.kind == "text" and not (own and own.type.holds_sheets):
            said = desk.translated(part.value)
            part = part._replace(value=said, translates=part.value if said != part.value else "")
        boxes.append(_Box(part, route, whole, inner))
    return boxes


def _field_within(desk: Desk, field: FieldDescription | None, inner: Route) -> FieldDescription | None:
    for key in inner:
        if field and isinstance(key, str) and field.type.holds_sheets:
            field = desk.rules.description().sheets[field.type.innermost.sheet].fields.get(key)
    return field


def _opened(desk: Desk, home: Home, title: str, boxes: list[_Box], holder: Route = ()) -> Opened:
    def write(typed: Mapping[str, str]) -> None:
        changed: dict[Route, _Box] = {}
        for box in (box for box in boxes if box.part.name in typed):
            text, old = typed[box.part.name], dig(box.whole, box.inner)
            if box.part.translates:
                desk.translate(old, typed_value(box.part._replace(name="text"), text, old, desk.words))
                continue
            whole = changed.get(box.route, box).whole
            value = typed_value(box.part, text, old, desk.words)
            changed[box.route] = box._replace(whole=with_value(whole, box.inner, value))
        for box in changed.values():
            is_partial = box.is_sheet and box.whole != box.implied
            _write(
                desk,
                home,
                box.route,
                difference(box.implied, box.whole) if is_partial else box.whole,
                box.implied,
            )

    assumed = dig(dict(home.now.data), (*holder, "assumed"))
    why = None if assumed is ABSENT else desk.translated(assumed)
    return Opened(title, [box.part for box in boxes], write, why)


def difference(old: Any, new: Any) -> Any:
    """The least that a house rule must say to make one value the other, or `ABSENT` if they are alike."""
    if old == new:
        return ABSENT
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return None if new is ABSENT else new
    parts = {key: difference(old.get(key, ABSENT), new.get(key, ABSENT)) for key in {**old, **new}}
    return {key: part for key, part in parts.items() if part is not ABSENT}


def _write(desk: Desk, home: Home, route: Route, value: Any, implied: Any) -> None:
    if home.base:
        old = dig(dict(home.base.data), route)
        value = ABSENT if old is ABSENT and value == implied else difference(old, value)
    if route[-1] not in ("value", "default") or route[0] == "presets":
        desk.put((*home.route, *route), value, 0 if route == ("roll",) and home.base else None)
        return
    # A constant, a field and a derived field each have a short form, which is kept where it will do.
    holder, key = (*home.route, *route[:-1]), route[-1]
    written = desk.read(holder)
    is_long = isinstance(written, dict) and (key == "default" or written.keys() <= {key, "title", *NOTES})
    if key == "default":
        is_type = isinstance(written, str) and "${" not in written
        can_be_short = not is_type and (isinstance(value, Bare) or is_formula(value))
        long = {"type": written, key: value} if is_type else {key: value}
    else:
        can_be_short = not (isinstance(value, dict) and value.keys() <= {key, *NOTES}) or bool(home.base)
        long = {key: value}
        is_long = is_long and not (isinstance(value, dict) and home.base and written.keys() <= value.keys())
    if is_long:
        desk.put((*holder, key), value)
    else:
        desk.put(holder, value if can_be_short or value is ABSENT else long)


def _at(desk: Desk, home: Home, route: Route) -> Any:
    value = dig(dict(home.now.data), route)
    if value is ABSENT:
        raise desk.gone()
    return value


def _title(desk: Desk, thing: things.Thing, part: str) -> str:
    return f"{desk.title(thing.name)}: {part}"


def constant(desk: Desk, home: Home, thing: things.Constant) -> Opened:
    value = _at(desk, home, ("value",))
    label = "" if isinstance(value, dict) and value else desk.words.gettext("Value")
    return _opened(desk, home, desk.title(thing.name), _boxes(desk, ("value",), label, value))


def budget(desk: Desk, home: Home, thing: things.Budget) -> Opened:
    boxes = _boxes(desk, ("budget",), desk.words.gettext("Budget"), _at(desk, home, ("budget",)))
    return _opened(desk, home, desk.title(thing.name), boxes)


def price(desk: Desk, home: Home, thing: things.Price) -> Opened:
    words = desk.words
    holder = ("options" if thing.option in home.now.data.get("options", ()) else "bundles", thing.option)
    written, build = _at(desk, home, holder), desk.rules.description(lang=desk.lang).builds[thing.name]
    labels = {"costs": "", "cost": words.gettext("Cost"), "each": words.gettext("Cost of each")}
    boxes = [
        box
        for key in labels
        if key in written
        for box in _boxes(desk, (*holder, key), labels[key], written[key])
    ]
    boxes += _bounds(desk, holder, written)
    described = build.options.get(thing.option) or build.bundles[thing.option]
    return _opened(desk, home, _title(desk, thing, words.title(described)), boxes, holder)


def _bounds(desk: Desk, holder: Route, written: Mapping[str, Any]) -> list[_Box]:
    labels = {"min": desk.words.gettext("Least"), "max": desk.words.gettext("Most")}
    return [
        box
        for key in labels
        if key in written
        for box in _boxes(desk, (*holder, key), labels[key], written[key])
    ]


def _formula(route: Route, label: str, value: Any) -> _Box:
    return _Box(Part(str(route[-1]), label, "formula", shown(value)), route, value)


def limit(desk: Desk, home: Home, thing: things.Limit) -> Opened:
    route = ("limits", thing.limit, "require")
    box = _formula(route, desk.words.gettext("What must hold"), _at(desk, home, route))
    return _opened(desk, home, _title(desk, thing, desk.words.word(thing.limit)), [box], route[:2])


def derived(desk: Desk, home: Home, thing: things.Derived) -> Opened:
    route = ("derived", thing.field, "value")
    box = _formula(route, desk.words.gettext("Formula"), _at(desk, home, route))
    field = desk.rules.description(lang=desk.lang).sheets[thing.name].derived[thing.field]
    return _opened(desk, home, _title(desk, thing, desk.words.title(field)), [box], route[:2])


def default(desk: Desk, home: Home, thing: things.Default) -> Opened:
    holder = ("fields" if home.now.section == "sheets" else "inputs", thing.field)
    written, ruleset = _at(desk, home, holder), desk.rules.description(lang=desk.lang)
    fields = (
        ruleset.sheets[thing.name].fields if holder[0] == "fields" else ruleset.runnable(thing.name).inputs
    )
    field = fields[thing.field]
    empty: Any = {"list": [], "map": {}}.get(field.type.kind, ABSENT)
    boxes = _boxes(
        desk, (*holder, "default"), desk.words.gettext("Default"), written.get("default", empty), field
    )
    boxes = [box._replace(implied=empty) for box in boxes] + _bounds(desk, holder, written)
    return _opened(desk, home, _title(desk, thing, desk.words.title(field)), boxes, holder)


def preset(desk: Desk, home: Home, thing: things.Preset) -> Opened:
    holder = ("presets", thing.preset)
    written, sheet = _at(desk, home, holder), desk.rules.description(lang=desk.lang).sheets[thing.name]
    boxes = []
    for name, field in sheet.fields.items():
        implied = _inherited(desk, home, thing, name)
        is_unset = name not in written and _written_above(home, thing, name) is ABSENT
        is_sheet = is_unset and field.type.kind == "sheet"
        for box in _boxes(desk, (*holder, name), desk.words.title(field), written.get(name, implied), field):
            boxes.append(
                box._replace(
                    part=box.part._replace(is_extra=name not in written), implied=implied, is_sheet=is_sheet
                )
            )
    title = _title(desk, thing, desk.words.title(sheet.presets[thing.preset]))
    return _opened(desk, home, title, boxes, holder)


def _written_above(home: Home, thing: things.Preset, field: str) -> Any:
    """What the presets that this one starts from say of a field, or else its default."""
    presets = home.now.data["presets"]
    parent = presets[thing.preset].get("preset")
    while parent and field not in presets[parent]:
        parent = presets[parent].get("preset")
    return presets[parent][field] if parent else home.now.data["fields"][field].get("default", ABSENT)


def _inherited(desk: Desk, home: Home, thing: things.Preset, field: str) -> Any:
    """What a preset's field is if the preset does not set it."""
    value = _written_above(home, thing, field)
    if value is not ABSENT and "${" not in shown(value):
        return value
    route = ("presets", thing.preset, field)
    with suppress(RulewrightError):  # A field with no default has no value until it is given one.
        is_drafted = home.base and dig(dict(home.base.data), route) is ABSENT
        rules = desk.load(splicing.remove(desk.text, (*home.route, *route))) if is_drafted else desk.rules
        return as_written(rules.sheet(thing.name, thing.preset)[field])
    return ABSENT


def dice(desk: Desk, home: Home, thing: things.Dice) -> Opened:
    words = desk.words
    if "key" in home.now.data:
        raise RulewrightError(words.gettext("This table is looked up, so it has no dice."))
    roll = home.now.data.get("roll", desk.rules.description().tables[thing.name].chooser.written)
    box = _formula(("roll",), words.gettext("Dice"), roll)._replace(
        implied=ABSENT if "roll" in home.now.data else roll
    )
    opened = _opened(desk, home, desk.title(thing.name), [box])

    def write(typed: Mapping[str, str]) -> None:
        opened.write(typed)
        if (
            home.base
            and desk.read((*home.route, "roll")) is ABSENT
            and desk.read((*home.route, "beyond")) == "nearest"
        ):
            desk.put((*home.route, "beyond"), ABSENT)
        hold_to_the_ends(desk, home.route)

    return opened._replace(write=write)


def hold_to_the_ends(desk: Desk, table: Route) -> None:
    """Where new dice can pass the end of the rows, they take the nearest, and the book says so."""
    written = desk.read(table)
    if isinstance(written, dict) and "roll" in written and "beyond" not in written and desk.fault():
        without = desk.text
        desk.put((*table, "beyond"), "nearest", list(written).index("roll") + 1)
        desk.text = without if desk.fault() else desk.text
