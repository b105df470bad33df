"""Draws a form for described fields. Each control writes its value into a mapping of inputs."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice
from typing import Any

from rulewright import RulewrightError
from rulewright.api import FieldDescription
from rulewright.core.plain import Json
from rulewright.frontends.web.workbench.markup import (
    Element,
    button,
    fold,
    menu,
    redrawn,
    tag,
    text_box,
    tick_box,
)
from rulewright.frontends.web.workbench.page_state import Edition
from rulewright.frontends.web.workbench.refusals import as_number
from rulewright.present.forms import (
    MODIFIER,
    SHIFT,
    box_text,
    field_choices,
    field_remark,
    field_value,
    modifier_field,
    shift_field,
)
from rulewright.present.naming import Naming
from rulewright.present.words import Words, capital

Declared = Mapping[str, FieldDescription]


def first_inputs(edition: Edition, fields: Declared) -> Json:
    """The presets in turn, so that a first try has names in it."""
    inputs: Json = {}
    unused: dict[str, Iterator[str]] = {}
    for name, field in fields.items():
        sheet = edition.description.sheets.get((field.type.item or field.type).sheet)
        if sheet is None:
            continue
        presets = unused.setdefault(sheet.name, iter(sheet.presets if "name" in sheet.fields else ()))
        taken = [{"preset": preset} for preset in islice(presets, 2 if field.type.item else 1)]
        if taken and field.default is None and "default" not in field.computed:
            inputs[name] = taken if field.type.item else taken[0]
    return inputs


def is_rolled(edition: Edition, name: str) -> bool:
    return name in edition.description.tables and edition.description.tables[name].is_rolled


def inputs_of(edition: Edition, name: str) -> Declared:
    """A rule's or table's own inputs, and those that every such table takes."""
    described = edition.description.runnable(name)
    fields = dict(described.inputs)
    if is_rolled(edition, name):
        fields.setdefault(MODIFIER.name, modifier_field(edition.words))
    if getattr(described, "columns", ()):
        fields.setdefault(SHIFT.name, shift_field(edition.words))
    return fields


def draw_inputs(
    edition: Edition,
    fields: Declared,
    values: Json,
    asks: Declared,
    answers: Json,
    changed: Callable[[], Any] = lambda: None,
) -> None:
    """All that a run is given: its inputs, answers to what it `asks`, and who throws the dice."""
    words, page_state = edition.words, edition.page_state
    Fields(edition, values, changed).draw(fields)
    if asks:
        draw_answers = partial(Fields(edition, answers, changed).draw_answers, asks)
        fold(words.gettext("Answer its questions in advance"), draw_answers, is_open=bool(answers))
    with tag("label", "field tick real-dice"):
        tag("span", "name", words.gettext("I will throw real dice"))
        tick_box(page_state.real_dice, page_state.use_real_dice)


class Fields:
    """A field that is left blank is left out of `values`, and so takes its default."""

    def __init__(self, edition: Edition, values: Json, changed: Callable[[], Any] = lambda: None) -> None:
        self.edition, self.values, self.changed = edition, values, changed
        self.words = edition.words

    def draw(self, fields: Declared, defaults: Json | None = None) -> None:
        """`defaults` are a whole sheet's values, which tell more than a computed default's formula."""
        with tag("div", "fields"):
            for name, field in fields.items():
                default = (defaults or {}).get(name, field.default)
                if field.type.sheet:
                    put = partial(self._put, name)
                    picker = SheetPicker(
                        self.edition, field.type.sheet, self.words.title(field), put, default
                    )
                    picker.draw(self.values.get(name))
                elif field.type.item and field.type.item.sheet:
                    self._sheet_list(field, field.type.item.sheet, default)
                else:
                    self._plain(field, default)

    def draw_answers(self, asks: Declared) -> None:
        with tag("div", "fields"):
            for field in asks.values():
                self._plain(field._replace(required=False), None, blank=self.words.gettext("Ask me"))

    def _put(self, name: str, value: Any) -> None:
        if value is None:
            self.values.pop(name, None)
        else:
            self.values[name] = value
        self.changed()

    def _plain(self, field: FieldDescription, default: Any, blank: str | None = None) -> None:
        name, options = field.name, field_choices(field, self.words)
        put, given = partial(self._put, name), self.values.get(name)
        is_tick = field.type.kind == "bool" and default is not None
        with tag("label", "field tick" if is_tick else "field"):
            needed = self.words.gettext("needed") if field.required else None
            tag("span", "name", self.words.title(field), data_needed=needed)
            if is_tick:
                tick_box(bool(default if given is None else given), put, name=name)
            elif options is not None and not field.type.item:
                lead = [
                    (
                        blank
                        or (
                            self.words.gettext("Choose…")
                            if field.required
                            else self.words.gettext("As the rules say")
                        ),
                        None,
                    )
                ]
                menu(lead * (default is None) + options, default if given is None else given, put, name=name)
            else:
                computed = self.words.gettext("As the rules say") if "default" in field.computed else None
                text_box(
                    "" if given is None else self._typed(given),
                    lambda text: put(field_value(field, text, self.words) if text.strip() else None),
                    name=name,
                    placeholder=blank or (computed if default is None else self._hint(default)),
                    aria_required=field.required,
                )
            if remark := field_remark(field, self.words):
                tag("span", "remark", remark)

    def _typed(self, value: Any) -> str:
        """12.5 comes back as it was typed, and not as 25/2."""
        return box_text(value) if as_number(value) is None else Naming(Words()).value(value)

    def _hint(self, default: Any) -> str:
        """A list or a map is shown as it is typed."""
        return self.words.word(default) if isinstance(default, str) else box_text(default)

    def _sheet_list(self, field: FieldDescription, kind: str, default: Any) -> None:
        name, words, title = field.name, self.words, self.words.title(field)
        items = list(self.values.get(name, default or []))
        container = tag("div", "sheet-list")

        def put(index: int, sheet: Json | None) -> None:
            items[index] = sheet or {}
            self._put(name, items)

        def resize(removed: int | None) -> None:
            if removed is None:
                items.append({})
            else:
                del items[removed]
            self._put(name, items)
            draw()
            self.edition.page_state.call("focus", container, ".add")

        def draw() -> None:
            with redrawn(container):
                for index, item in enumerate(items):
                    label = f"{title} {index + 1}"
                    with SheetPicker(self.edition, kind, label, partial(put, index), None).draw(item):
                        told = words.gettext("Remove {sheet}", sheet=label)
                        button(
                            words.gettext("Remove"), partial(resize, index), "link remove", aria_label=told
                        )
                button(
                    words.gettext("Add to {list}", list=title[:1].lower() + title[1:]),
                    partial(resize, None),
                    "add",
                )

        draw()


class SheetPicker:
    """A menu of presets, and under it the chosen one's fields."""

    def __init__(
        self, edition: Edition, kind: str, label: str, put: Callable[[Json | None], Any], default: Any
    ) -> None:
        self.edition, self.kind, self.label, self.put, self.default = edition, kind, label, put, default
        self.described = edition.description.sheets[kind]

    def draw(self, given: Any) -> Element:
        sheet, words = _as_mapping(given), self.edition.words
        default_name = _as_mapping(self.default).get("name") or _as_mapping(self.default).get("preset")
        options: list[tuple[str, Json]] = [
            (
                words.gettext("Default ({name})", name=capital(words.word(str(default_name))))
                if default_name
                else words.gettext("Default"),
                {},
            ),
            *((capital(words.word(name)), {"preset": name}) for name in self.described.presets),
        ]
        if all(sheet != offered for _, offered in options):
            name = sheet.get("name") or sheet.get("preset") or self.kind
            options.append((words.gettext("{name} (edited)", name=capital(words.word(str(name)))), sheet))
        with tag("div", "sheet") as picker:
            with tag("label", "field"):
                tag("span", "name", self.label)
                menu(options, sheet, self._choose, aria_label=self.label)
            self.details = tag("div")
        self._show(sheet)
        return picker

    def _choose(self, sheet: Json) -> None:
        self.put(copy.deepcopy(sheet) or None)
        self._show(sheet)

    def _show(self, chosen: Json) -> None:
        sheet = copy.deepcopy(chosen or _as_mapping(self.default))

        def fields() -> None:
            try:
                whole = self.edition.rules.sheet(self.kind, sheet)
            except RulewrightError:
                whole = None  # It lacks a field that is needed, which the run will say.
            Fields(self.edition, sheet, lambda: self.put(sheet)).draw(self.described.fields, whole)

        with redrawn(self.details):
            fold(self.edition.words.gettext("Edit the sheet"), fields, "sheet-fields")


def _as_mapping(sheet: Any) -> Json:
    return {"preset": sheet} if isinstance(sheet, str) else dict(sheet or {})
