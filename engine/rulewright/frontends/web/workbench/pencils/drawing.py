"""The pencils and marks on the book's pages, and the lists and steps that carry them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from rulewright import RulewrightError
from rulewright.api import RuleDescription, RulesetDescription, TableDescription
from rulewright.frontends.web.amending import Dice, NewRow, Row, StepLine, Thing
from rulewright.frontends.web.workbench.markup import (
    Element,
    button,
    draw_marks,
    draw_steps,
    fold,
    redrawn,
    tag,
    waiting,
)
from rulewright.frontends.web.workbench.page_state import Edition
from rulewright.frontends.web.workbench.pencils import choices
from rulewright.frontends.web.workbench.pencils.changing import Pencils
from rulewright.frontends.web.workbench.pencils.figures import Figure, figures_of
from rulewright.frontends.web.workbench.pencils.marks import Marks

# A browser is slow with more boxes than this. A larger table is changed a row or a cell at a time.
_MOST_GRID_CELLS = 20_000


class Margin:
    """Draws into the page that is being written, for one edition of the rules."""

    def __init__(self, pencils: Pencils, marks: Marks, edition: Edition) -> None:
        self.pencils, self.marks, self.edition, self.words = pencils, marks, edition, edition.words

    def _pencil(self, what: str, act: Callable[[], Any], at: object = None) -> None:
        """`at` tells it from the others of its entry, so that it is found again in the next drawing."""
        label = self.words.gettext("Change: {what}", what=what)
        button("", act, "change", title=label, aria_label=label, data_at=str(at or what))

    def pencil_for(self, figure: Figure) -> None:
        title = figure.entry.name
        self._pencil(title, partial(self.pencils.change, figure.thing, title), figure.thing)

    def was(self, thing: Thing) -> str | None:
        """What the book says of a thing, if it has been changed."""
        if thing not in self.marks:
            return None
        was = self.marks[thing]
        return self.words.gettext("Before: {was}", was=was) if was else self.words.gettext("Changed")

    def draw_was(self, thing: Thing, lead: str = "") -> None:
        if said := self.was(thing):
            tag("span", "remark was", lead + said)

    def draw_list(self, figures: Iterable[Figure]) -> list[str]:
        """Gives the titles that it drew."""
        titles = []
        with tag("table", "listed"), tag("tbody"):
            for figure in figures:
                entry = figure.entry
                titles.append(entry.name)
                with tag("tr", "amended" if figure.thing in self.marks else ""):
                    tag("th", "", entry.name, scope="row")
                    with tag("td", "", entry.text or entry.type):
                        draw_marks(entry.note, self.words)
                        self.draw_was(figure.thing)
                        if entry.note.about:
                            tag("span", "remark", entry.note.about)
                    with tag("td", "pencil"):
                        self.pencil_for(figure)
        return titles

    def draw_line(self, figure: Figure, text: str, classes: str) -> None:
        with tag("div", "pencilled amended" if figure.thing in self.marks else "pencilled"):
            with tag("p", classes, text):
                draw_marks(figure.entry.note, self.words)
                self.draw_was(figure.thing)
            self.pencil_for(figure)

    def draw_assumptions(self, ruleset: RulesetDescription) -> None:
        """Each reason once, under the title of the definition that it is in."""
        words = self.words
        with tag("table", "listed"), tag("tbody"):
            for name, own in ruleset.assumptions.items():
                for number, reason in enumerate(dict.fromkeys(one.assumed for one in own)):
                    title = words.title(ruleset.definition(name))
                    find = partial(choices.standing_on, name, reason, words)
                    with tag("tr"):
                        tag("th", "", "" if number else title, scope="row")
                        tag("td", "", reason)
                        with tag("td", "pencil"):
                            self._pencil(reason, partial(self.pencils.choose, find, title))

    def pencil_for_inputs(self, one: TableDescription | RuleDescription) -> None:
        """One pencil for a table's dice, and for the defaults of its inputs or a rule's."""
        figures, title = figures_of(one, self.words), self.words.title(one)
        found = [(figure.entry.name, figure.thing) for figure in figures]
        if found:
            kinds = {isinstance(thing, Dice) for _, thing in found}
            said = {True: self.words.gettext("Dice"), False: self.words.gettext("Defaults")}
            what = ", ".join(text for kind, text in said.items() if kind in kinds)
            self._pencil(what, partial(self.pencils.choose, lambda _: found, title), "inputs")

    def draw_changed_inputs(self, one: TableDescription | RuleDescription) -> None:
        for thing, entry, parts in figures_of(one, self.words) if Thing(one.name) in self.marks else ():
            if thing in self.marks:
                with tag("p", "amended"):
                    self.draw_was(thing, f"{entry.name}: {parts['']}. ")

    def change_row(self, table: TableDescription, key: str, column: str | None) -> None:
        self.pencils.change(Row(table.name, key, column), self.words.title(table))

    def draw_table_tools(self, table: TableDescription) -> None:
        words, title = self.words, self.words.title(table)
        with tag("p", "table-tools screen-only"):
            add = partial(self.pencils.change, NewRow(table.name), title)
            button(words.gettext("Add a row"), add, "link", data_at="add")
            if 0 < len(table.columns) * len(table.lines) <= _MOST_GRID_CELLS:
                fill = partial(self.pencils.fill_in, table.name, title)
                button(words.gettext("Fill in as a grid"), fill, "link", data_at="grid")
            self._link_to_source(table.name)

    def draw_source(self, name: str) -> None:
        with tag("p", "table-tools screen-only"):
            self._link_to_source(name)

    def _link_to_source(self, name: str) -> None:
        title = self.words.title(self.edition.description.definition(name))
        show = partial(self.pencils.show_source, self.edition.rules, name, title)
        button(self.words.gettext("See its YAML"), show, "link")

    def draw_steps(self, rule: RuleDescription) -> None:
        def draw() -> None:
            with tag("div", "step-lines") as place:
                waiting(self.words.gettext("Opening…"))
            self.draw_source(rule.name)
            self.pencils.page_state.spawn(self._fill_steps(place, rule))

        summary = self.words.gettext("Its steps, for the GM")
        if Thing(rule.name) in self.marks:
            summary = f"{summary} · {self.words.gettext('Changed')}"
        fold(summary, draw, "screen-only steps")

    async def _fill_steps(self, place: Element, rule: RuleDescription) -> None:
        lines: Sequence[StepLine] = ()
        with suppress(RulewrightError):  # The pencil below says why, or opens the file that has the rule.
            lines = await self.pencils.read(lambda amender: amender.steps(rule.name))
            lines = await asyncio.to_thread(self._with_unsaved, rule.name, lines)
        if place.is_deleted:
            return
        title, seen = self.words.title(rule), set()
        with redrawn(place):
            if not lines:
                with tag("div", "pencilled"):
                    with tag("div"):
                        draw_steps(rule, self.words)
                    find = partial(choices.steps_of, rule.name)
                    self._pencil(self.words.gettext("Steps"), partial(self.pencils.choose, find, title))
            for line in lines:
                with tag("div", "pencilled amended" if line.is_changed else "pencilled", title=line.why_not):
                    with tag("p", "step").style(f"--depth: {line.depth}"):
                        tag("del" if line.is_removed else "span", "", line.text)
                        if line.assumed:
                            tag("span", "badge guess", self.words.gettext("assumed"), title=line.assumed)
                    if line.step and line.step not in seen:
                        seen.add(line.step)
                        self._pencil(line.text, partial(self.pencils.change, line.step, title), line.step)

    def _with_unsaved(self, rule: str, lines: Sequence[StepLine]) -> Sequence[StepLine]:
        """In the GM's own rule, a step is changed if the saved file lacks it."""
        file = self.pencils.editor.file
        if Thing(rule) not in self.marks or not (file.origin.file and file.origin.clean):
            return lines
        saved = self.pencils.amender(file.draft._replace(text=file.origin.clean)).steps(rule)
        texts = {line.text for line in saved}
        return [line._replace(is_changed=line.is_changed or line.text not in texts) for line in lines]
