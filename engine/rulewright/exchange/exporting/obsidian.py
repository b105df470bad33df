"""What Obsidian's Dice Roller needs in order to roll a page's tables, and what it cannot do.

It finds a table by its block id, rolls the dice in the first heading, and shows the second cell of the
first row that matches. Of a key it reads the first two numbers, without their signs. Given a block id
and no dice, it takes all rows as equally likely, so a table that it cannot roll gets neither.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from math import inf
from urllib.parse import quote

from rulewright import Problem
from rulewright.api import DiceDescription, ExpressionDescription, RulesetDescription, TableDescription
from rulewright.core.ranges import Span, spans_text, united, without
from rulewright.exchange.exporting.cards import Cell, Line
from rulewright.exchange.exporting.obsidian_dice import obsidian_formula
from rulewright.exchange.exporting.totals import Totals, chances_of, defaults_remark, missed_remark, totals_of
from rulewright.present.ranges import range_in_words
from rulewright.present.tables import SaidPart
from rulewright.present.words import Words

_PLUG_IN = "Obsidian's Dice Roller"


class Roller:
    """`formulas` and `ids` have the tables that the plug-in can roll. `note` names the page in a vault."""

    def __init__(self, ruleset: RulesetDescription, words: Words, note: str | None) -> None:
        self.tables, self.words = ruleset.tables, words
        self.note = note or " ".join(re.sub(r"[^\w -]", " ", ruleset.title).split()) or "Tables"
        self.is_named = bool(note)
        self._problems: list[Problem] = []
        self._unrolled: dict[str, dict[str, None]] = {}
        self.formulas: dict[str, str] = {}
        self.totals: dict[str, Totals] = {}
        for table in self.tables.values():
            if table.is_rolled:
                self._admit(table)
        self.ids = _block_ids(list(self.formulas))
        if acting := [name for name in self.formulas if _has_steps(self.tables[name])]:
            self._lose(f"{_PLUG_IN} runs no steps, so it only shows the rows of: {', '.join(acting)}")
        for section, names in (("rules", ruleset.rules), ("sheets", ruleset.sheets)):
            if names:
                self._lose(f"the page has no place for {section}, so these are left out: {', '.join(names)}")

    def problems(self) -> list[Problem]:
        """All that was not carried, once the page is written."""
        unrolled = [
            Problem("warning", f"in '{name}', {_PLUG_IN} cannot work out {', '.join(parts)}: words stand in")
            for name, parts in self._unrolled.items()
        ]
        return list(dict.fromkeys([*self._problems, *unrolled]))

    def _lose(self, message: str) -> None:
        self._problems.append(Problem("warning", message))

    def _admit(self, table: TableDescription) -> None:
        name, formula = table.name, obsidian_formula(table.chooser)
        if not formula:
            self._lose(f"{_PLUG_IN} cannot roll {table.chooser.written}, so '{name}' is left as plain text")
            return
        totals = totals_of(table)
        if obstacle := _obstacle(table, totals):
            self._lose(f"{_PLUG_IN} {obstacle}, so '{name}' is left as plain text")
            return
        if table.chooser.inputs:
            self._lose(defaults_remark(table, formula))
        kept = without(((totals.least, totals.most),), totals.rerolled)
        if totals.rerolled and kept and _is_one_die(table.chooser):
            # To roll one die again past the ends is to roll a smaller one.
            least, most = map(int, kept[0])
            formula = f"1d{most - least + 1}" + {0: " - 1", 1: ""}.get(least, f" + {least - 1}")
            totals = totals._replace(least=least, most=most, rerolled=())
        self.formulas[name], self.totals[name] = formula, totals
        if len(table.columns) > 1:
            self._lose(f"{_PLUG_IN} shows only the first column of '{name}', which is {table.columns[0]}")
        if totals.missed:
            self._lose(f"{missed_remark(table, totals)}, and there {_PLUG_IN} shows nothing")

    def roll(self, expression: ExpressionDescription, within: str) -> str | None:
        """What follows `dice:` for a part of a row, or None if it must be shown as words."""
        table = expression.table
        if table and table in self.ids and (table == within or not self.tables[table].columns):
            return self._link(table)
        if formula := obsidian_formula(expression):
            return formula
        if within in self.ids or table or expression.is_dice:
            self._unrolled.setdefault(within, {})[f"${{{table or expression.written}}}"] = None
        return None

    def _link(self, table: str) -> str:
        if not self.is_named:
            message = f"the links between tables work if the page is saved as '{self.note}.md'"
            self._problems.append(Problem("note", message))
        # The plug-in strips brackets from a note's name, and then decodes it as an address.
        note = re.sub(r"[%()\[\]^#|`<&\x00-\x1f]", lambda found: quote(found[0]), self.note)
        return f"[[{note}^{self.ids[table]}]]"

    def lines(self, name: str, printed: list[Line]) -> list[Line]:
        """A line for each range, under a key that the plug-in reads as it is meant."""
        table, totals = self.tables[name], self.totals[name]
        keyed = [
            (part, line)
            for line, spans in zip(printed, totals.rows, strict=True)
            for span in spans
            for part in _parts(span, totals)
        ]
        # The plug-in never rolls again by itself, but a row can send it back to its own table.
        again = Cell([SaidPart("", ExpressionDescription(name, table=name))])
        keyed += [(totals.closed(s), Line("", [again] * len(printed[0].cells))) for s in totals.rerolled]
        if len(keyed) > len(printed):
            chances = chances_of(table, [span for span, _ in keyed])
            whole = (chances and table.beyond == "reroll" and sum(chances)) or 1
            keyed = [
                (span, line._replace(chance=chances[number] / whole if chances else None))
                for number, (span, line) in enumerate(keyed)
            ]
        # The dice never make a key with a minus sign. Below the rest, it hides no row when it is misread.
        keyed.sort(key=lambda one: (any(-inf < end < 0 for end in one[0]), one[0]))
        return [line._replace(key=self._key(line.key, span)) for span, line in keyed]

    def _key(self, printed: str, span: Span) -> str:
        """The book's own spelling, such as 01-05, stays where the plug-in reads it rightly."""
        if (found := re.fullmatch(r"([0-9]+)(?:[-–]([0-9]+))?", printed)) and (
            (int(found[1]), int(found[2] or found[1])) == span
        ):
            return printed
        return range_in_words(spans_text([span]), (span,), self.words)

    def open_keys(self, name: str, printed: list[Line]) -> Iterator[str]:
        """What a GM who adds a modifier needs to know of the keys that had to be closed."""
        totals = self.totals[name]
        for line, spans in zip(printed, totals.rows, strict=True):
            parts = [part for span in spans for part in _parts(span, totals)]
            if any(inf in (-low, high) and (low, high) not in parts for low, high in spans):
                closed = ", ".join(self._key("", part) for part in parts)
                yield self.words.gettext("Key {closed} stands for {open}.", closed=closed, open=line.key)


def _obstacle(table: TableDescription, totals: Totals) -> str | None:
    spans = [span for row in totals.rows for span in row]
    if not totals.are_known:
        return f"needs every total of {table.chooser.written} in a row, and they are too many to work out"
    if totals.least < 0 or not all(totals.rows):
        return "reads only keys that are numbers from 0 up"
    if table.matches_all and _size(spans, totals) > _size(list(united(spans)), totals):
        return "shows only the first row that matches"
    return None


def _size(spans: list[Span], totals: Totals) -> float:
    return sum(max(0, min(high, totals.most) - max(low, totals.least) + 1) for low, high in spans)


def _parts(span: Span, totals: Totals) -> Iterator[Span]:
    if span[1] < totals.least or span[0] > totals.most:
        yield span
        return
    low, high = totals.closed(span)
    if low < 0:
        yield low, -1
    yield max(low, 0), high


def _is_one_die(roll: ExpressionDescription) -> bool:
    terms = [piece for piece in roll.formula if isinstance(piece, DiceDescription)]
    is_plain = [(term.number, type(term.sides), term.modifiers) for term in terms] == [(1, int, ())]
    return is_plain and roll.operations <= {"+", "-"}


def _has_steps(table: TableDescription) -> bool:
    return any(cell.steps for line in table.live_lines for cell in line.cells)


def _block_ids(names: list[str]) -> dict[str, str]:
    """Obsidian allows Latin letters, digits and dashes, and ignores case."""
    named: dict[str, str] = {}
    for number, name in enumerate(names, 1):
        plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
        block = plain.replace("_", "-").strip("-") or f"table-{number}"
        while block in named:
            block += f"-{number}"
        named[block] = name
    return {name: block for block, name in named.items()}
