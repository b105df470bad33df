"""A ruleset's rolled tables as Foundry RollTables, with the fields of both version 12 and version 13."""

from __future__ import annotations

import hashlib
import html
import re
from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

from rulewright import Problem
from rulewright.api import RulesetDescription, TableDescription
from rulewright.exchange.exporting.foundry_dice import foundry_formula
from rulewright.exchange.exporting.totals import defaults_remark, missed_remark, totals_of
from rulewright.present.definitions import provenance_in_words
from rulewright.present.tables import SaidPart, between_remark, table_in_words
from rulewright.present.words import Words


def roll_tables(ruleset: RulesetDescription, words: Words) -> tuple[dict[str, dict[str, Any]], list[Problem]]:
    """Each table by a name that is fit for a file, and what could not be carried."""
    # A house rule's tables keep the ids of the game's, so that Foundry can put them in their place.
    exporter = _Exporter(ruleset.base_title, words)
    formulas = {
        name: formula for name, table in ruleset.tables.items() if (formula := exporter.formula(table))
    }
    exporter.linkable = {name for name in formulas if not ruleset.tables[name].columns}
    tables: dict[str, dict[str, Any]] = {}
    for name, formula in formulas.items():
        for column, label in enumerate(ruleset.tables[name].columns or [""]):
            file = re.sub(r"\W+", "_", f"{name[:60]} {label[:30]}".strip()).lower()
            while file in tables:
                file += "_"
            tables[file] = exporter.table(ruleset.tables[name], formula, column, label)
    for section, names in (("rules", ruleset.rules), ("builds", ruleset.builds), ("sheets", ruleset.sheets)):
        if names:
            exporter.lose(f"Foundry has no place for {section}, so these are left out: {', '.join(names)}")
    return tables, list(dict.fromkeys(exporter.problems))


def _identity(*words: object) -> str:
    """Sixteen letters and digits, the same in every export."""
    return hashlib.sha256(ascii(words).encode()).hexdigest()[:16]


def _html(text: str) -> str:
    """Foundry looks for [[rolls]] and @Links[] in each stretch of text, so an empty tag breaks them up."""
    escaped = html.escape(text, quote=False).replace("[", "<span></span>[")
    return re.sub(r"(?<=\s) |[\t\r\xa0]", lambda space: f"&#{ord(space[0])};", escaped).replace("\n", "<br>")


class _Exporter:
    def __init__(self, title: str, words: Words) -> None:
        self.title, self.words = title, words
        self.problems: list[Problem] = []
        self.linkable: set[str] = set()

    def lose(self, message: str) -> None:
        self.problems.append(Problem("warning", message))

    def formula(self, table: TableDescription) -> str | None:
        name, roll = table.name, table.chooser
        if not table.is_rolled:
            self.lose(f"'{name}' is looked up and not rolled, so it is left out")
            return None
        formula = foundry_formula(roll)
        if not formula:
            self.lose(f"Foundry cannot roll {roll.written}, so '{name}' is left out")
        elif roll.inputs:
            self.lose(defaults_remark(table, formula))
        return formula

    def table(self, table: TableDescription, formula: str, column: int, label: str) -> dict[str, Any]:
        said, title = table_in_words(table, self.words), self.words.title(table)
        name, note, lines = table.name, table.note, said.lines
        cells = [line.cells[column].described for line in lines]
        if label:
            self.lose(f"Foundry's tables have no columns, so '{name}' is a table for each")
        losses = {
            "steps": [c.key for c in cells if c.steps],
            "values": [c.key for c in cells if c.text is not None and (c.value is not None or c.expression)],
            "notes and sources": [c.key for c in cells if c.note.about or c.note.source or c.note.assumed],
        }
        for what, keys in losses.items():
            if keys:
                self.lose(f"'{name}' loses the {what} of these rows: {'; '.join(keys)}")
        totals, identity = totals_of(table), self._table_id(name, label)
        if any(inf in (-low, high) for line in table.live_lines for low, high in line.spans or ()):
            self.lose(f"Foundry's ranges have two ends, so the open ones of '{name}' stop where its dice do")
        if totals.missed:
            self.lose(f"{missed_remark(table, totals)}, and there Foundry rolls again")
        if not totals.are_known:
            self.lose(f"Foundry rolls again on any total that no row of '{name}' takes, such as a fraction")
        results: list[dict[str, Any]] = []
        for line, spans in zip(lines, totals.rows, strict=True):
            content = self._content(line.cells[column].parts, name)
            for low, high in map(totals.closed, spans):
                own = _identity(name, label, len(results))
                place = {"range": [low, high], "weight": high - low + 1, "drawn": False}
                results.append({"_id": own, **content, **place, "_key": f"!tables.results!{identity}.{own}"})
        between = between_remark(table) and self.words.gettext(between_remark(table))
        notes = [note.about, between, *provenance_in_words(note._replace(changed_by=()), self.words).values()]
        return {
            "_id": identity,
            "name": f"{title} ({said.columns[column]})" if label else title,
            "description": "".join(f"<p>{_html(text)}</p>" for text in notes if text),
            "formula": formula,
            "replacement": True,
            "displayRoll": True,
            "results": results,
            # Its `name` is a title, so this is how an import finds what the rules called it.
            "flags": {"rulewright": {"name": name, "column": label}},
            # foundryvtt-cli packs only what has a key.
            "_key": f"!tables!{identity}",
        }

    def _table_id(self, name: str, label: str = "") -> str:
        return _identity(self.title, name, label)

    def _content(self, parts: Sequence[str | SaidPart], name: str) -> dict[str, Any]:
        first = parts[0] if len(parts) == 1 else ""
        if not isinstance(first, str) and (table := first.expression.table) and table in self.linkable:
            identity, title = self._table_id(table), first.text
            newer = {"name": title, "description": "", "documentUuid": f"RollTable.{identity}"}
            older = {"text": title, "documentCollection": "RollTable", "documentId": identity}
            return {"type": "document", **newer, **older}
        text = "".join(self._parts(parts, name))
        return {"type": "text", "name": "", "description": text, "text": text}

    def _parts(self, parts: Sequence[str | SaidPart], name: str) -> Iterator[str]:
        for number, part in enumerate(parts):
            if isinstance(part, str):
                # Braces straight after a roll would be read as its label.
                yield "<span></span>" * (number > 0 and part.startswith("{")) + _html(part)
            elif (table := part.expression.table) and table in self.linkable:
                self.lose(f"in '{name}', a roll on '{table}' inside a text becomes a link to click")
                label = _html(part.text).replace("}", ")")
                yield f"@UUID[RollTable.{self._table_id(table)}]{{{label}}}"
            elif formula := foundry_formula(part.expression):
                yield f"[[{formula}]]"
            else:
                said = table or part.expression.written
                self.lose(f"in '{name}', Foundry cannot work out ${{{said}}}, so it is shown as words")
                yield f"<em>{_html(part.text)}</em>"
