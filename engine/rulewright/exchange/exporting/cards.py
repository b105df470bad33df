"""What a printed page says, apart from how it looks: a card for each table, build and list of figures."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from rulewright.api import (
    BuildDescription,
    NoteDescription,
    RulesetDescription,
    StepDescription,
    TableDescription,
)
from rulewright.present.definitions import limits_in_words, prices_in_words
from rulewright.present.formulas import plain_words
from rulewright.present.steps import step_lines
from rulewright.present.tables import CellInWords, SaidPart, needs_ids, table_in_words
from rulewright.present.words import Words

Part: TypeAlias = str | SaidPart

_LONGEST_HEADING = 24


class Cell(NamedTuple):
    """`assumed` numbers the card's footnote. `detail` has steps that no words tell."""

    parts: Sequence[Part]
    detail: str = ""
    is_changed: bool = False
    assumed: int = 0
    about: str = ""


class Line(NamedTuple):
    key: str
    cells: list[Cell]
    chance: Fraction | None = None


@dataclass
class Card:
    """`assumptions` and `changes` map each reason, or house rule's file, to the keys that it concerns."""

    name: str
    title: str
    header: list[str]
    badge: str = ""
    about: str = ""
    source: str = ""
    remarks: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    assumptions: dict[str, list[str]] = field(default_factory=dict)
    changes: dict[str, list[str]] = field(default_factory=dict)
    whole: Cell = field(default_factory=lambda: Cell([]))

    def cell(self, key: str, parts: Sequence[Part], note: NoteDescription, detail: str = "") -> Cell:
        for file in note.changed_by:
            self.changes.setdefault(file, []).append(key)
        number = 0
        if note.assumed:
            self.assumptions.setdefault(note.assumed, []).append(key)
            number = list(self.assumptions).index(note.assumed) + 1
        return Cell(parts, detail, bool(note.changed_by), number)

    def add(self, key: str, parts: Sequence[Part], note: NoteDescription, detail: str = "") -> None:
        self.lines.append(Line(key, [self.cell(key, parts, note, detail)]))


@dataclass
class Page:
    title: str
    about: str
    lang: str
    words: Words
    house_rules: list[str]
    sections: dict[str, list[Card]] = field(default_factory=dict)

    @property
    def cards(self) -> list[Card]:
        return [card for cards in self.sections.values() for card in cards]


def page_of(ruleset: RulesetDescription, lang: str | None) -> Page:
    """The chapters come first. What is in none is sorted by its kind."""
    words = Words(lang, ruleset)
    page = Page(ruleset.title, ruleset.about or "", lang or "", words, list(ruleset.rulesets[1:]))
    cards = {name: _table(table, words) for name, table in ruleset.tables.items()}
    cards |= {name: _build(build, words) for name, build in ruleset.builds.items()}
    sections = [
        (chapter.title, [cards.pop(name) for name in chapter.names if name in cards])
        for chapter in ruleset.chapters
        if chapter.title
    ]
    tables = [table for name, table in ruleset.tables.items() if name in cards]
    builds = [cards[name] for name in ruleset.builds if name in cards]
    if ruleset.helpers:
        sections.append((words.gettext("Other tables"), [cards[table.name] for table in tables]))
    else:
        sections.append((words.gettext("Tables to roll"), [cards[t.name] for t in tables if t.is_rolled]))
        sections.append(
            (words.gettext("Tables to look up"), [cards[t.name] for t in tables if not t.is_rolled])
        )
    sections.append(
        (
            words.gettext("Costs and figures"),
            [*builds, _figures(ruleset, words), _changed_rules(ruleset, words)],
        )
    )
    for title, own in sections:
        if filled := [card for card in own if card.lines]:
            page.sections.setdefault(title, []).extend(filled)
    return page


def _card(one: TableDescription | BuildDescription, words: Words, header: list[str], badge: str) -> Card:
    card = Card(one.name, words.title(one), header, badge, one.note.about or "", one.note.source or "")
    card.whole = card.cell("", [], one.note)
    return card


def _table(table: TableDescription, words: Words) -> Card:
    said, roll, with_ids = table_in_words(table, words), table.chooser, needs_ids(table)
    # Plain dice head the first column even where there is a heading, since `import` reads them there.
    dice = roll.written if table.is_rolled and roll.is_dice and roll.formula else ""
    is_long = len(said.heading) > _LONGEST_HEADING
    stand_in = words.gettext("Roll") if table.is_rolled else words.gettext("Case")
    first = dice or (stand_in if is_long else said.heading)
    badge = dice or first * (table.is_rolled and not is_long)
    card = _card(table, words, [first, *(said.columns or [words.gettext("Result")])], badge)
    for line in said.lines:
        cells = [_row(card, line.label, cell, with_ids, words) for cell in line.cells]
        card.lines.append(Line(line.label, cells, line.chance))
    if first != said.heading and (table.heading or not dice):
        card.remarks.append(
            words.gettext("Roll: {heading}.", heading=said.heading)
            if table.is_rolled
            else words.gettext("Rows: {heading}.", heading=said.heading)
        )
    if said.column_heading:
        card.remarks.append(words.gettext("Columns: {heading}.", heading=said.column_heading))
    card.remarks += said.remarks
    if table.is_rolled and roll.inputs:
        has_chances = any(line.chance is not None for line in card.lines)
        given = ", ".join(
            f"{words.word(name)} = {plain_words(default, words)}"
            for name in roll.inputs
            if (default := table.inputs[name].default) is not None
        )
        card.remarks.append(
            words.gettext("The chances are for the default inputs: {inputs}.", inputs=given)
            if has_chances
            else words.gettext("The chances depend on the inputs.")
        )
    return card


def _row(card: Card, key: str, cell: CellInWords, with_id: bool, words: Words) -> Cell:
    row, parts = cell.described, list(cell.parts)
    if row.text is not None and row.value is not None:
        parts.append(f" ({plain_words(row.value, words)})")
    elif row.text is not None and with_id and row.id and not row.note.title:
        parts.append(f" ({words.word(row.id)})")
    is_told = row.text is not None or row.id or row.note.about or row.note.title
    return card.cell(key, parts, row.note, "" if is_told else _outline(row.steps))._replace(about=cell.about)


def _outline(steps: Iterable[StepDescription]) -> str:
    return "\n".join(step_lines(steps, with_assumptions=False))


def _build(build: BuildDescription, words: Words) -> Card:
    header = [words.gettext("Option"), words.gettext("Choice (cost)")]
    card = _card(
        build, words, header, words.gettext("{budget} points", budget=plain_words(build.budget, words))
    )
    card.remarks = [card.badge + "."]
    for entry in prices_in_words(build, words, "\u00a0"):
        card.add(entry.name, [entry.text], entry.note)
    for entry in limits_in_words(build, words):
        card.add(words.gettext("Limit"), [entry.text], entry.note)
    return card


def _figures(ruleset: RulesetDescription, words: Words) -> Card:
    card = Card("", words.gettext("Figures"), [words.gettext("Name"), words.gettext("Value")])
    for constant in ruleset.constants.values():
        card.add(words.title(constant), [plain_words(constant.value, words)], constant.note)
    return card


def _changed_rules(ruleset: RulesetDescription, words: Words) -> Card:
    """A house rule that touches no table must still show."""
    card = Card("", words.gettext("Changed rules"), [words.gettext("Rule"), ""])
    for rule in ruleset.rules.values():
        if rule.note.changed_by:
            steps = "" if rule.note.about else _outline(rule.before + rule.after)
            card.add(words.title(rule), [rule.note.about or ""], rule.note, steps)
    return card
