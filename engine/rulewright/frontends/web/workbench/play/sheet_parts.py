"""The controls of a card for what has parts: a sheet's fields, a sheet inside it, a list and a map."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import Any

from rulewright import RulewrightError
from rulewright.api import FieldDescription, SheetDescription
from rulewright.core import paths
from rulewright.core.plain import Json
from rulewright.frontends.web.workbench.markup import Element, button, redrawn, tag
from rulewright.frontends.web.workbench.play.controls import (
    Choice,
    Control,
    Number,
    Reading,
    Spot,
    Teller,
    Text,
    entry_box,
)
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.games import Game
from rulewright.present.forms import field_choices
from rulewright.present.naming import Naming, folded
from rulewright.present.words import capital

_ITEMS_AT_A_TIME = 12


def control_for(spot: Spot) -> Control:
    kind = spot.field.type
    if kind.sheet:
        return Inner(spot)
    if kind.item:
        return Items(spot)
    if field_choices(spot.field, spot.words):
        return Choice(spot)
    return Number(spot) if kind.family == "number" else Text(spot)


def is_bulky(field: FieldDescription) -> bool:
    """Too much for the face of a card."""
    kind = field.type
    return kind.holds_sheets or kind.family == "record" or bool(kind.item and kind.item.family == "record")


def is_abridged(field: FieldDescription) -> bool:
    """Whether the face lacks a way to change it. A row of numbers is not made longer or shorter there."""
    return is_bulky(field) or bool(field.type.item and field.type.item.family == "number")


class Rows:
    """Some of a sheet's fields, derived ones too. With `in_brief`, a bulky one is only read."""

    def __init__(
        self,
        sitting: Sitting,
        steps: tuple[paths.Step, ...],
        sheet: SheetDescription,
        names: Iterable[str],
        in_brief: bool = False,
    ) -> None:
        self.controls: dict[str, Control] = {}
        self.shown: Json = {}
        with tag("div", "rows"):
            for name in names:
                field = sheet.fields.get(name)
                described = field or sheet.derived[name]
                title = sitting.words.title(described)
                with tag("div", "line", data_field=name) as line:
                    tag("span", "name", title, title=described.note.about)
                    if field is None or (in_brief and is_bulky(field)):
                        self.controls[name] = Reading(sitting.words)
                    else:
                        teller = Teller(sitting)
                        self.controls[name] = control_for(Spot(teller, (*steps, name), field, title))
                        teller.place.move(line)

    def show(self, value: Any) -> None:
        for name, control in self.controls.items():
            part = (value or {}).get(name)
            if name not in self.shown or self.shown[name] != part:
                self.shown[name] = part
                control.show(part)


class Folded:
    """A control that is drawn when its fold is first opened."""

    def __init__(self, draw: Callable[[], Control], classes: str = "") -> None:
        self.draw, self.value = draw, None
        self.control: Control | None = None
        with tag("details", classes).on("toggle", self._fill, []):
            self.summary, self.inside = tag("summary"), tag("div", "folded")

    def _fill(self) -> None:
        if self.control is None:
            with self.inside:
                self.control = self.draw()
            self.control.show(self.value)

    def show(self, value: Any) -> None:
        self.value = value
        if self.control:
            self.control.show(value)


def action_menu(label: str, options: list[tuple[str, Any]], act: Callable[[Any], Any], told: str) -> None:
    """A menu that does something, and goes back to its label."""
    with tag("select", "acting", aria_label=told) as select:
        for text in (label, *(text for text, _ in options)):
            tag("option", "", text)
    select.on(
        "change",
        lambda event: act(options[event.args - 1][1]),
        js_handler="e => workbench.sendChoice(e.target, emit)",
    )


def _presets(spot: Spot) -> list[tuple[str, Any]]:
    sheet = spot.sitting.view.description.sheets[spot.field.type.innermost.sheet]
    return [(capital(spot.words.word(name)), {"preset": name}) for name in sheet.presets]


class Inner:
    """A sheet inside another."""

    def __init__(self, spot: Spot) -> None:
        self.spot, self.folded = spot, Folded(self._draw, "inner")

    def _draw(self) -> Control:
        spot = self.spot
        sheet = spot.sitting.view.description.sheets[spot.field.type.sheet]
        if presets := _presets(spot):
            label = spot.words.gettext("Change for…")
            action_menu(label, presets, self._swap, f"{spot.title}: {label}")
        return Rows(spot.sitting, spot.steps, sheet, sheet.fields)

    async def _swap(self, given: Json) -> None:
        await self.spot.rule(lambda _: {self.spot.path: given})

    def show(self, value: Any) -> None:
        name = (value or {}).get("name")
        with redrawn(self.folded.summary):
            tag("span", "", capital(Naming(self.spot.words).value(name)) if name else self.spot.title)
        self.folded.show(value)


class Items:
    """A list's items or a map's keys, each with a button that takes it out, and a way to put one in."""

    def __init__(self, spot: Spot) -> None:
        self.spot, self.is_map = spot, spot.field.type.kind == "map"
        self.parts: dict[paths.Step, Any] = {}
        self.drawn: dict[paths.Step, tuple[Element, Element, Control]] = {}
        self.wanted, words = _ITEMS_AT_A_TIME, spot.words
        one = spot.item(0, spot.title)
        self.are_numbers = not self.is_map and one.field.type.family == "number"
        self.are_tags = not self.is_map and one.field.type.kind == "text"
        style = "numbers" if self.are_numbers else "tags" if self.are_tags else "stacked"
        with tag("div", f"parts {style}") as self.place:
            self.list = tag("div", "drawn")
            self.more = button(words.gettext("Show more"), self._show_more, "link")
            label, told = words.gettext("Add…"), words.gettext("Add to {list}", list=spot.title)
            options = field_choices(one.field, words)
            if one.field.type.sheet:
                options = [*_presets(spot), (words.gettext("Default"), {})]
            if options and not self.is_map:
                action_menu(label, options, self._add, told)
            else:
                hint = words.gettext("name: value") if self.is_map else label
                entry_box(spot.sitting, self._add_typed, told, placeholder=hint).classes("adding-item")

    def show(self, value: Any) -> None:
        before, self.parts = self.parts, dict(value or {} if self.is_map else enumerate(value or [], 1))
        shown = dict(islice(self.parts.items(), self.wanted))
        for step in self.drawn.keys() - shown.keys():
            self.list.remove(self.drawn.pop(step)[0])
        for step, part in shown.items():
            if step not in self.drawn:
                self._draw(step)
            elif before.get(step) == part:
                continue
            _, remover, control = self.drawn[step]
            control.show(part)
            called = Naming(self.spot.words).brief(step if self.is_map else part)
            remover.props["aria-label"] = self.spot.words.gettext("Take out {item}", item=called)
        self.more.set_visibility(len(self.parts) > len(shown))

    def _draw(self, step: paths.Step) -> None:
        words = self.spot.words
        title = capital(words.word(step)) if isinstance(step, str) else f"{self.spot.title} {step}"
        spot = self.spot.item(step, title)
        with self.list, tag("div", "part") as part:
            if self.is_map:
                tag("span", "name", title)
            control: Control
            if self.are_tags:
                control = Reading(words)
            else:
                control = Number(spot, has_buttons=False) if self.are_numbers else control_for(spot)
            self.drawn[step] = part, button("×", partial(self._take_out, step), "out"), control

    def _show_more(self) -> None:
        self.wanted *= 5
        self.show(self.parts if self.is_map else list(self.parts.values()))

    async def _add(self, item: Any) -> None:
        await self.spot.rule(lambda _: {f"{self.spot.path}+": [item]})

    async def _add_typed(self, text: str) -> bool:
        spot = self.spot

        def values(_: Game) -> Json:
            if not self.is_map:
                return {f"{spot.path}+": [spot.item(0, spot.title).read(text)]}
            key, _colon, value = (piece.strip() for piece in text.replace("=", ":", 1).partition(":"))
            if not (key and value) or set(key) & set("[]"):
                raise RulewrightError(spot.words.gettext("Write a name, a colon and a value."))
            item = spot.item(self._key_for(key), capital(key))
            return {item.path: item.read(value)}

        return not text.strip() or await spot.rule(values)

    def _key_for(self, typed: str) -> str:
        """Keys are shown in words, so those words mean a key that this map or a preset's has."""
        spot, known = self.spot, list(map(str, self.parts))
        for sheet in spot.sitting.view.description.sheets.values():
            given = (preset.values.get(spot.field.name) for preset in sheet.presets.values())
            known += [str(key) for keys in given if isinstance(keys, dict) for key in keys]
        return next(
            (key for key in known if folded(typed) in (folded(key), folded(spot.words.word(key)))), typed
        )

    async def _take_out(self, step: paths.Step) -> None:
        spot, seen = self.spot, self.parts.get(step)

        def values(game: Game) -> Json:
            now = game.view().find(spot.path).value
            if isinstance(step, str):
                return {spot.path: {key: part for key, part in now.items() if key != step}}
            if seen in now[: step - 1] and now[step - 1 : step] == [seen]:
                # Taking it out by value would take the first that is like it.
                return {spot.path: now[: step - 1] + now[step:]}
            return {f"{spot.path}-": [seen]}

        if await spot.rule(values) and not self.place.is_deleted:
            spot.sitting.page_state.call("focus", self.place, ".acting, .adding-item")
