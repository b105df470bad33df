"""The ruleset as a book, with a tray beside it where its tables are rolled."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from rulewright.api import (
    BuildDescription,
    RuleDescription,
    RulesetDescription,
    SheetDescription,
    TableDescription,
)
from rulewright.core.plain import Json
from rulewright.frontends.web.amending import Limit
from rulewright.frontends.web.workbench.contents import Contents, Link, chapters_of, link_to
from rulewright.frontends.web.workbench.markup import (
    Element,
    button,
    draw_heading,
    draw_provenance,
    form,
    redrawn,
    tag,
)
from rulewright.frontends.web.workbench.page_state import Edition
from rulewright.frontends.web.workbench.pencils.changing import Pencils
from rulewright.frontends.web.workbench.pencils.drawing import Margin
from rulewright.frontends.web.workbench.pencils.figures import figures_of
from rulewright.frontends.web.workbench.pencils.marks import Marks
from rulewright.frontends.web.workbench.pencils.tray import ChangesTray
from rulewright.frontends.web.workbench.runner import Runner, Step
from rulewright.frontends.web.workbench.tables import Place, PrintedTable
from rulewright.present.formulas import plain_words
from rulewright.present.lookups import inputs_for


class Book:
    """`go` opens a view at a name."""

    def __init__(
        self, edition: Edition, go: Callable[[str, str], Any], pencils: Pencils, marks: Marks
    ) -> None:
        self.edition, self.go, self.words = edition, go, edition.words
        self.margin = Margin(pencils, marks, edition)
        self.tables: dict[str, PrintedTable] = {}
        self.entries: dict[str, Element] = {}
        self.links: list[Link] = []
        self.lit: list[PrintedTable] = []
        self.runner: Runner | None = None
        self._opened_with: Json = {}
        with tag("div", "spread book") as spread:
            with tag("article", "paper", lang=edition.lang or "en"):
                self._draw_pages(edition.description)
            with tag("aside", "tray empty") as self.tray:
                self.rolling = tag("section", "rolling", aria_label=self.words.gettext("The roll"))
                self.changes = ChangesTray(edition, pencils, self._make_room)
            groups = chapters_of(self.words, self.links)
            self.contents = Contents(groups, self.words, None, partial(go, "book"))
        # The contents are made from the pages, but come before them.
        spread.default_slot.children[-1].move(spread, 0)
        self._close_tray()

    def turn_to(self, name: str) -> None:
        """A name that it lacks is the top of the book."""
        self.contents.mark(name)
        self.edition.page_state.call("turnTo", self.entries.get(name))

    def _draw_pages(self, ruleset: RulesetDescription) -> None:
        words = self.words
        tag("h1", "", ruleset.title)
        if len(ruleset.rulesets) > 1:
            in_force = words.gettext("Rules in force: {names}", names=" + ".join(ruleset.rulesets))
            tag("p", "provenance changed_by", in_force)
        if ruleset.about:
            tag("p", "lead", ruleset.about)
        for chapter in ruleset.chapters:
            if chapter.title:
                tag("h2", "chapter", chapter.title)
            self._draw_entries(chapter.names)
        if ruleset.constants:
            with _appendix("constants", words.gettext("Fixed figures")):
                constants = ruleset.constants.values()
                self.margin.draw_list(figure for one in constants for figure in figures_of(one, words))
        if ruleset.all_assumptions:
            with _appendix("assumptions", words.gettext("Assumptions")):
                tag("p", "about", words.gettext("Figures and readings that are not from the book."))
                self.margin.draw_assumptions(ruleset)
        if ruleset.helpers:
            with _appendix("helpers", words.gettext("Helpers")):
                tag("p", "about", words.gettext("The rules above use these. A player seldom needs them."))
                self._draw_entries(ruleset.helpers)

    def _draw_entries(self, names: Iterable[str]) -> None:
        for name in names:
            one = self.edition.description.definition(name)
            texts: Sequence[str] = ()
            if isinstance(one, TableDescription):
                table = PrintedTable(self.edition, one, partial(self._pick, name), self.margin)
                self.tables[name], self.entries[name], texts = table, table.element, table.texts()
            else:
                with tag("section", "entry brief", data_name=name) as self.entries[name]:
                    if isinstance(one, RuleDescription):
                        texts = self._draw_rule(one)
                    elif isinstance(one, BuildDescription):
                        texts = self._draw_build(one)
                    elif isinstance(one, SheetDescription):
                        texts = self._draw_sheet(one)
                    else:
                        draw_heading(one, self.words)
                        (figure,) = figures_of(one, self.words)
                        self.margin.draw_line(figure, figure.entry.text, "")
                    if not isinstance(one, RuleDescription):  # A rule has it under its steps.
                        self.margin.draw_source(name)
                    draw_provenance(one.note, self.words)
            self.links.append(link_to(one, self.words, texts))

    def _draw_rule(self, rule: RuleDescription) -> list[str]:
        words = self.words
        draw_heading(rule, words, words.gettext("Open"), partial(self.go, "play", rule.name))
        inputs = [words.title(field) for field in rule.inputs.values()]
        if inputs:
            with tag("div", "pencilled"):
                tag("p", "remark takes", words.gettext("It takes: {inputs}.", inputs=", ".join(inputs)))
                self.margin.pencil_for_inputs(rule)
        self.margin.draw_changed_inputs(rule)
        self.margin.draw_steps(rule)
        return inputs

    def _draw_build(self, build: BuildDescription) -> list[str]:
        words = self.words
        action = words.gettext("Spend {budget} points", budget=plain_words(build.budget, words))
        draw_heading(build, words, action, partial(self.go, "build", build.name))
        budget, *others = figures_of(build, words)
        heading = words.gettext("Prices, out of {budget} points", budget=budget.entry.text)
        self.margin.draw_line(budget, heading, "label")
        found = self.margin.draw_list(one for one in others if not isinstance(one.thing, Limit))
        for limit in (one for one in others if isinstance(one.thing, Limit)):
            self.margin.draw_line(limit, limit.entry.text, "remark")
        return found

    def _draw_sheet(self, sheet: SheetDescription) -> list[str]:
        draw_heading(sheet, self.words)
        with tag("details"):
            tag("summary", "", self.words.gettext("Fields and presets"))
            return self.margin.draw_list(figures_of(sheet, self.words))

    async def _pick(self, name: str, line: int | None, column: int | None) -> None:
        table = self.tables[name]
        if line is not None and not table.table.is_rolled:
            await self._look_up(table, line, column if table.table.columns else 0)
            return
        runner = self.runner
        if runner is None or runner.name != name or table.inputs != self._opened_with:
            runner = self._open_tray(table, table.inputs)
            if runner.lacks_inputs:
                self.edition.page_state.call("focus", runner.form, "[aria-required=true], select")
                return
        await runner.start()

    async def _look_up(self, table: PrintedTable, down: int, across: int | None) -> None:
        """It is run if its inputs can be made to lead to that cell. If not, the row is read out."""
        line, columns = table.lines[down], table.printed.columns
        inputs, is_settled = inputs_for(table.table, line.described, across)
        earlier = self.runner.inputs if self.runner and self.runner.name == table.table.name else {}
        runner = self._open_tray(table, earlier | inputs)
        if is_settled and not runner.lacks_inputs:
            await runner.start()
            return
        chosen = range(len(line.cells)) if across is None else [across]
        with redrawn(runner.output):
            tag("p", "label", f"{table.printed.heading}: {line.label}")
            for number in chosen:
                cell = line.cells[number]
                tag("p", "said", f"{columns[number]}: {cell.text}" if columns else cell.text)
                if cell.about:
                    tag("p", "remark", cell.about)
        self._light({table: [(down, number) for number in chosen]})

    def _open_tray(self, table: PrintedTable, inputs: Json) -> Runner:
        words = self.words
        self._light({})
        runner = self.runner = Runner(self.edition, table.table.name, self._light_rows)
        self._opened_with = copy.deepcopy(table.inputs)
        runner.inputs.update(copy.deepcopy(inputs))
        self.changes.fold()
        self.tray.classes(remove="empty")
        with redrawn(self.rolling):
            with tag("header"):
                tag("h2", "", words.title(table.table))
                button(words.gettext("Close"), self._close_tray, "link")
            runner.draw_output()
            with form(runner.start):
                with tag("details", open=runner.lacks_inputs or not runner.is_rolled):
                    tag("summary", "", words.gettext("Inputs"))
                    runner.draw_form()
                action = words.pgettext("button", "Roll") if runner.is_rolled else words.gettext("Look up")
                tag("button", "primary", action, type="submit")
        return runner

    def _close_tray(self) -> None:
        self.runner = None
        self._light({})
        self._make_room()

    def _make_room(self) -> None:
        """The tray invites the reader only while it has neither a roll nor changes to show."""
        if self.runner:
            return
        with redrawn(self.rolling):
            if self.changes.is_shown:
                self.tray.classes(remove="empty")
            else:
                self.tray.classes("empty")
                invitation = self.words.gettext(
                    "Click a table to roll it. A pencil changes what it is beside."
                )
                tag("p", "invitation", invitation)

    def _light_rows(self, step: Step) -> None:
        nodes = [node for node in step.trace.walk() if node.table in self.tables]
        tables = dict.fromkeys(self.tables[node.table or ""] for node in nodes)
        self._light({table: places for table in tables if (places := table.places_of(nodes))})

    def _light(self, places: Mapping[PrintedTable, Sequence[Place]]) -> None:
        """The first is brought into view."""
        for table in self.lit:
            if table not in places:
                table.light([])
        self.lit = list(places)
        for table, own in places.items():
            table.light(own, table is self.lit[0])


def _appendix(key: str, title: str) -> Element:
    """It is drawn while still folded, since a browser prints without waiting for the server."""
    with tag("details", "appendix", data_appendix=key) as details, tag("summary"):
        tag("h2", "", title)
    return details
