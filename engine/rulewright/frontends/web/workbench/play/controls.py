"""The controls of a card for single values. Each is drawn once, and then shown each new value."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple, Protocol

from rulewright import RulewrightError
from rulewright.api import FieldDescription
from rulewright.core import paths
from rulewright.core.plain import Json
from rulewright.frontends.web.workbench.markup import Element, button, draw_error, redrawn, tag
from rulewright.frontends.web.workbench.play import rulings
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.frontends.web.workbench.refusals import as_number, dice_message
from rulewright.games import Game
from rulewright.present.forms import box_text, field_choices, field_value
from rulewright.present.naming import Naming
from rulewright.present.words import Words


class Control(Protocol):
    def show(self, value: Any) -> None: ...


class Teller:
    """Makes rulings, and tells in its own place on the card why one was not made."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.place = sitting, tag("div", "told")

    async def attempt(self, change: Callable[[Game], Any], title: str = "", grows: bool = True) -> bool:
        fault = None
        try:
            await self.sitting.do(change, grows)
        except RulewrightError as error:
            fault = error
        if not self.place.is_deleted and (fault or self.place.default_slot.children):
            with redrawn(self.place):
                if fault:
                    draw_error(fault, self.sitting.words)
                    button("×", self._dismiss, "out", aria_label=self.sitting.words.gettext("Never mind"))
                if isinstance(fault, rulings.Doubt):
                    with tag("div", "actions"):
                        for label, values in fault.offers.items():
                            button(label, partial(self._take, values, title))
        return fault is None

    async def rule(self, values: Callable[[Game], Json], title: str) -> bool:
        """`values` is called in its turn among the page's changes, so that Run cannot overtake it."""
        words = self.sitting.words
        return await self.attempt(lambda game: rulings.rule(game, values(game), title, words), title)

    def _dismiss(self) -> None:
        self.sitting.page_state.call("dropRefused", self.place)
        self.place.clear()

    async def _take(self, values: Json, title: str) -> None:
        self._dismiss()
        await self.rule(lambda _: values, title)


class Spot(NamedTuple):
    """A place in a sheet. For an item of a list or map, `field` is the list's, with the item's type."""

    teller: Teller
    steps: tuple[paths.Step, ...]
    field: FieldDescription
    title: str

    @property
    def path(self) -> str:
        return rulings.path_of(self.steps)

    @property
    def sitting(self) -> Sitting:
        return self.teller.sitting

    @property
    def words(self) -> Words:
        return self.sitting.words

    def item(self, step: paths.Step, title: str) -> Spot:
        field = self.field._replace(type=self.field.type.item or self.field.type)
        return Spot(self.teller, (*self.steps, step), field, title)

    async def rule(self, values: Callable[[Game], Json]) -> bool:
        return await self.teller.rule(values, self.title)

    def read(self, text: str) -> Any:
        """The value that a box's text stands for."""
        kind, words = self.field.type, self.words
        if kind.family == "number":
            return rulings.amount(text, kind, self.title, words)
        if kind.kind == "dice" and (told := dice_message(text, self.title, words)):
            raise RulewrightError(told)
        return field_value(self.field, text.strip(), words)


def entry_box(sitting: Sitting, take: Callable[[str], Awaitable[bool]], label: str, **more: Any) -> Element:
    """Enter, or leaving it, sends what was typed. What `take` refuses is put back, to be mended.

    It shows its `defaultValue` until it is typed in, so a new value never overwrites a half-typed one.
    """

    async def send(text: str) -> None:
        if not await take(text) and not box.is_deleted:
            sitting.page_state.call("putBack", box, text)

    with tag("form", "entry-box", novalidate=True) as around:
        box = tag("input", autocomplete="off", spellcheck=False, aria_label=label, **more)
    around.on(
        "submit.prevent", lambda event: send(str(event.args)), js_handler="e => workbench.sendBox(e, emit)"
    )
    return box


class Reading:
    """What cannot be changed here."""

    def __init__(self, words: Words) -> None:
        self.naming, self.place = Naming(words), tag("span", "reading")

    def show(self, value: Any) -> None:
        with redrawn(self.place):
            tag("span", "", self.naming.brief(value))


class Number:
    def __init__(self, spot: Spot, has_buttons: bool = True) -> None:
        self.spot, words, title = spot, spot.words, spot.title
        self.number: Any = None
        with tag("div", "stepper"):
            if has_buttons:
                less = words.gettext("{field}: one less", field=title)
                button("−", partial(self._step, "-"), aria_label=less)
            self.box = entry_box(spot.sitting, self._take, title, autocapitalize="off")
            if has_buttons:
                more = words.gettext("{field}: one more", field=title)
                button("+", partial(self._step, "+"), aria_label=more)

    def show(self, value: Any) -> None:
        self.number = as_number(value)
        # With a point in any language, since that is how it is typed.
        self.box.props["defaultValue"] = "" if self.number is None else Naming(Words()).value(self.number)

    async def _step(self, sign: str) -> None:
        await self.spot.rule(lambda _: {self.spot.path + sign: 1})

    async def _take(self, text: str) -> bool:
        spot, least = self.spot, as_number(self.spot.field.min)
        may_be_negative = self.number != 0 and (least is None or least < 0)
        return await spot.rule(
            lambda _: rulings.number_ruling(
                text, spot.path, spot.field.type, spot.title, spot.words, may_be_negative
            )
        )


class Text:
    def __init__(self, spot: Spot) -> None:
        self.spot, self.box = spot, entry_box(spot.sitting, self._take, spot.title)

    def show(self, value: Any) -> None:
        self.box.props["defaultValue"] = "" if value is None else box_text(value)

    async def _take(self, text: str) -> bool:
        return await self.spot.rule(lambda _: {self.spot.path: self.spot.read(text)})


class Choice:
    """A tick for yes or no, and otherwise a menu."""

    def __init__(self, spot: Spot) -> None:
        self.spot, self.options = spot, field_choices(spot.field, spot.words) or []
        self.is_tick, self.value = spot.field.type.kind == "bool", None
        self.place = tag("div", "choice-of")
        self._draw()

    def _draw(self) -> None:
        with redrawn(self.place):
            if self.is_tick:
                self.input = tag("input", type="checkbox", aria_label=self.spot.title)
                self.input.on(
                    "change", lambda e: self._take(bool(e.args)), js_handler="e => emit(e.target.checked)"
                )
                return
            with tag("select", aria_label=self.spot.title) as self.input:
                for number, (label, _) in enumerate(self.options):
                    tag("option", "", label, value=str(number))
            self.input.on(
                "change",
                lambda event: self._take(self.options[event.args][1]),
                js_handler="e => emit(e.target.selectedIndex)",
            )

    def show(self, value: Any) -> None:
        self.value = value
        if self.is_tick:
            self.input.props["checked"] = bool(value)
        else:
            places = (str(n) for n, (_, choice) in enumerate(self.options) if choice == value)
            self.input.props["value"] = next(places, "")

    async def _take(self, value: Any) -> None:
        if not await self.spot.rule(lambda _: {self.spot.path: value}) and not self.place.is_deleted:
            self._draw()
            self.show(self.value)
