"""Chooses the exporter."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

from rulewright import Problem, Ruleset, RulewrightError
from rulewright.core.arguments import check_type
from rulewright.exchange.exporting.cards import page_of
from rulewright.exchange.exporting.foundry import roll_tables
from rulewright.exchange.exporting.markdown import markdown_page
from rulewright.exchange.exporting.obsidian import Roller
from rulewright.exchange.exporting.screen import screen_page
from rulewright.present.words import Words

TARGETS = ("markdown", "html", "foundry")


@dataclass(frozen=True)
class Exported:
    """The export as one `text`, and what it could not carry. For Foundry, `files` has each table apart."""

    text: str
    files: dict[str, str]
    problems: list[Problem]

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, "files": self.files, "problems": [p.to_json() for p in self.problems]}


def export(rules: Ruleset, to: str, *, lang: str | None = None, note: str | None = None) -> Exported:
    """Loaded rules, with their house rules, as `markdown`, an `html` GM screen, or `foundry` RollTables.

    `note` is the name that the Markdown will be saved under, without `.md`. Its links need it.
    """
    check_type("rules", rules, Ruleset)
    if note is not None:
        check_type("note", note, str)
    if to not in TARGETS:
        raise RulewrightError(f"there is no export to '{to}'", hint=f"there is: {', '.join(TARGETS)}")
    described = rules.description(lang=lang, chances=to != "foundry")
    if to == "html":
        return Exported(screen_page(page_of(described, lang)), {}, [])
    if to == "markdown":
        page = page_of(described, lang)
        roller = Roller(described, page.words, note)
        return Exported(markdown_page(page, roller), {}, roller.problems())
    tables, problems = roll_tables(described, Words(lang, described))
    if not tables:
        problems.append(Problem("warning", "Foundry can roll none of these tables, so the export is empty"))
    documents = list(tables.values())
    files = {f"{name}.json": _json(table) for name, table in tables.items()}
    return Exported(_json(documents[0] if len(documents) == 1 else documents), files, problems)


def _json(value: Any) -> str:
    return json.dumps(value, indent=2) + "\n"
