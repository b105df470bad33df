"""The way in: forms, changes and taking them back, for one draft."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rulewright import Problem, RulewrightError
from rulewright.core.quoting import yaml_value
from rulewright.frontends.web import saving
from rulewright.frontends.web.amending import figures, grids, things
from rulewright.frontends.web.amending.amendments import Lister
from rulewright.frontends.web.amending.assumptions import assumptions
from rulewright.frontends.web.amending.desk import Desk, Home, Opened, tidied
from rulewright.frontends.web.amending.layout import Unreadable, layout
from rulewright.frontends.web.amending.rows import Table
from rulewright.frontends.web.amending.steps import Rule
from rulewright.frontends.web.amending.things import (
    Amendment,
    Assumption,
    Change,
    Edit,
    FillGrid,
    Form,
    Grid,
    Row,
    StepLine,
    Thing,
)
from rulewright.frontends.web.amending.wording import with_reach
from rulewright.frontends.web.library import Draft, Library

_OPENERS: dict[type[Thing], Callable[[Desk, Home, Any], Opened]] = {
    things.Row: lambda desk, home, thing: Table(desk, home, thing.name).row(thing),
    things.NewRow: lambda desk, home, thing: Table(desk, home, thing.name).new_row(thing),
    things.Step: lambda desk, home, thing: Rule(desk, home, thing.name).step(thing),
    things.Dice: figures.dice,
    things.Constant: figures.constant,
    things.Price: figures.price,
    things.Budget: figures.budget,
    things.Limit: figures.limit,
    things.Preset: figures.preset,
    things.Default: figures.default,
    things.Derived: figures.derived,
}


def new_house_rule(extends: str) -> str:
    return f"title: My house rule\nextends: {yaml_value(extends)}\n"


class Amender:
    """Nothing here alters the draft: each change is made to the text that it came with.

    `lang` is the reader's language. `original` is what the draft's own definitions are set against,
    and is the saved file if it is left out.
    """

    def __init__(
        self, library: Library, draft: Draft, lang: str | None = None, original: str | None = None
    ) -> None:
        self._library, self._draft, self._lang, self._original = library, draft, lang, original

    @contextmanager
    def _desk(self) -> Iterator[Desk]:
        desk = Desk(self._library, self._draft, self._lang)
        try:
            layout(desk.text)
        except Unreadable:
            raise desk.faulty() from None
        try:
            yield desk
        except Unreadable:
            words = desk.own_words
            raise RulewrightError(
                words.gettext("This part of the file is written in a way that cannot be changed from here."),
                hint=words.gettext("Change it in the editor."),
            ) from None

    def form(self, thing: Thing) -> Form:
        with self._desk() as desk:
            home = desk.home(thing.name)
            opened = _OPENERS[type(thing)](desk, home, thing)
            parts = tuple(with_reach(desk, part) for part in opened.parts)
            return Form(opened.title, parts, home.base is None, opened.assumed, opened.caution)

    def grid(self, table: str) -> Grid:
        with self._desk() as desk:
            return grids.grid(Table(desk, desk.home(table), table))

    def steps(self, rule: str) -> list[StepLine]:
        with self._desk() as desk:
            return Rule(desk, desk.home(rule), rule).lines()

    def assumed(self, name: str) -> list[Assumption]:
        with self._desk() as desk:
            return assumptions(desk, desk.home(name), name)

    def change(self, change: Change) -> str:
        """The draft's new text, which is sure to load."""
        with self._desk() as desk:
            name = change.name if isinstance(change, FillGrid) else change.thing.name
            home, words = desk.home(name), desk.words
            if isinstance(change, FillGrid):
                grids.fill(Table(desk, home, name), change.cells)
            elif isinstance(change, Edit):
                _edit(desk, _OPENERS[type(change.thing)](desk, home, change.thing), change.typed)
            elif isinstance(change.thing, Row):
                placer = Table(desk, home, name).placer
                placer.remove(placer.line(change.thing.key), change.freed_to)
            else:
                Rule(desk, home, name).step(change.thing).write({"step": ""})
            if layout(desk.text).data == layout(self._draft.text).data:
                raise RulewrightError(words.gettext("That would change nothing."))
            if fault := desk.fault():
                message = words.gettext("The rules would not work with that change: {why}", why=fault.message)
                raise RulewrightError(message, hint=_hint(desk, fault.problems[0]))
            return desk.text

    def changes(self) -> list[Amendment]:
        """In the order of the text. A draft that does not load has them too, if it can be read."""
        with self._desk() as desk:
            return [held.amendment for held in self._lister(desk).all()]

    def take_back(self, amendment: Amendment) -> str:
        with self._desk() as desk:
            lister, wanted = self._lister(desk), (amendment.routes, amendment.after)
            held = next((h for h in lister.all() if (h.amendment.routes, h.amendment.after) == wanted), None)
            if held is None:
                raise desk.gone()
            desk.text = held.undo(desk.text)
            route = amendment.routes[0]
            if "rows" in route:
                figures.hold_to_the_ends(desk, route[: route.index("rows")])
            if lister.is_sound and (fault := desk.fault()):
                message = desk.words.gettext(
                    "Another change needs this one, so take that back first: {why}", why=fault.message
                )
                raise RulewrightError(message)
            return desk.text

    def _lister(self, desk: Desk) -> Lister:
        original = self._original
        if original is None and self._draft.is_saved:
            saved = saving.find_file(self._library, self._draft.name)
            original = saved.text if saved else None
        try:
            layout(original or "")
        except Unreadable:
            original = None
        return Lister(desk, original)


def _hint(desk: Desk, fault: Problem) -> str | None:
    """A hint is about the faulty line, so it misleads where that line is not one that was typed."""
    line = (fault.excerpt or "").strip()
    files = [file["text"] for layer in desk.rules.snapshot()["rulesets"] for file in layer["files"]]
    is_old = any(line == old.strip() for text in files for old in text.split("\n"))
    if not (line and is_old):
        return fault.hint
    return desk.words.gettext("The fault would be in this line: {line}", line=line.removeprefix("- "))


def _edit(desk: Desk, opened: Opened, typed: Mapping[str, str]) -> None:
    parts, changed = {part.name: part for part in opened.parts}, {}
    for name, text in typed.items():
        if name not in parts:
            raise desk.gone()
        part, text = parts[name], tidied(text)
        if part.choices and text not in (choice.value for choice in part.choices):
            raise RulewrightError(
                desk.words.gettext("“{typed}” is not a choice for “{part}”.", typed=text, part=part.label)
            )
        if text != part.value.strip():
            changed[name] = text
    opened.write(changed)
