"""A form for any rule or table, with its questions, its result and its odds."""

from __future__ import annotations

import copy
from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright.api import RuleDescription, RulesetDescription, RunnableDescription
from rulewright.frontends.web.workbench import odds_jobs
from rulewright.frontends.web.workbench.contents import Contents, chapters_of, link_to
from rulewright.frontends.web.workbench.markup import (
    draw_marks,
    draw_provenance,
    draw_steps,
    fold,
    form,
    redrawn,
    tag,
    text_box,
)
from rulewright.frontends.web.workbench.odds_box import OddsBox
from rulewright.frontends.web.workbench.play.sitting import Sitting
from rulewright.frontends.web.workbench.runner import Runner


class Running:
    def __init__(self, sitting: Sitting, name: str | None, go: Callable[[str], Any]) -> None:
        edition = sitting.edition
        self.edition, words = edition, edition.words
        self.odds: OddsBox | None = None
        self.of = ""
        rules, tables = edition.description.rules, edition.description.tables
        self.name = name if name in rules or name in tables else _first(edition.description)
        if self.name is None:
            tag("p", "invitation", words.gettext("This ruleset has no rules or tables yet."))
            return
        with tag("div", "running"):
            links = [link_to(edition.description.runnable(one), words) for one in (*rules, *tables)]
            self.contents = Contents(chapters_of(words, links), words, self.name, go)
            self.page = tag("article", "paper", lang=edition.lang or "en")
            self.tray = tag(
                "aside", "tray", aria_label=words.gettext("The result"), lang=edition.lang or "en"
            )
        self._draw(self.name)

    def turn_to(self, name: str) -> None:
        if name in self.contents.links:
            self._draw(name)
            self.edition.page_state.call("turnTo", self.page)

    def _draw(self, name: str) -> None:
        self.name, self.of = name, ""
        self.contents.mark(name)
        if self.odds:
            self.odds.stop()
        runner = Runner(self.edition, name)
        described, words = runner.described, self.edition.words
        with redrawn(self.page):
            with tag("h1", "", words.title(described)):
                draw_marks(described.note, words)
            if described.note.about:
                tag("p", "lead", described.note.about)
            with form(runner.start, "run"):
                runner.draw_form()
                tag(
                    "button",
                    "primary",
                    words.pgettext("button", "Roll") if runner.is_rolled else words.gettext("Run"),
                    type="submit",
                )
            if isinstance(described, RuleDescription):
                fold(words.gettext("How it works"), partial(draw_steps, described, words))
            draw_provenance(described.note, words)
        with redrawn(self.tray):
            tag("h2", "", words.gettext("What happens"))
            with runner.draw_output():
                tag("p", "invitation", words.gettext("Run it, and the dice and the story appear here."))
            with form(partial(self._ask_odds, runner), "ask-odds"):
                tag("h2", "", words.gettext("Exact odds"))
                with tag("div", "actions"):
                    text_box(
                        "",
                        partial(setattr, self, "of"),
                        "code",
                        aria_label=words.gettext("Odds of"),
                        placeholder="result",
                    )
                    tag("button", "", words.gettext("Work them out"), type="submit")
                tag("p", "remark", self._odds_help(described))
            self.odds = OddsBox(self.edition.page_state)

    def _odds_help(self, described: RunnableDescription) -> str:
        """A field with a computed maximum is likely to be one that runs down."""
        for name, given in reversed(list(described.inputs.items())):
            sheet = self.edition.description.sheets.get(given.type.sheet)
            for field in sheet.fields.values() if sheet else ():
                if "max" in field.computed:
                    return self.edition.words.gettext(
                        "Of the result, or of anything about how it ends, such as {path}.",
                        path=f"{name}.{field.name}",
                    )
        return self.edition.words.gettext("Of the result, or of anything about how it ends.")

    def _ask_odds(self, runner: Runner) -> None:
        page_state, edition = self.edition.page_state, self.edition
        asked = runner.name, copy.deepcopy(runner.inputs), self.of.strip() or None, dict(runner.answers)
        job = (
            odds_jobs.of_runnable,
            page_state.library,
            edition.recipe,
            *asked,
            edition.lang,
            edition.words.language,
        )
        if self.odds:
            self.odds.ask(
                lambda: page_state.workers.odds.run(*job),
                self.of.strip() or edition.words.title(runner.described),
            )


def _first(ruleset: RulesetDescription) -> str | None:
    """One that runs as it stands makes the best first sight."""
    ready = (n for n, rule in ruleset.rules.items() if not any(f.required for f in rule.inputs.values()))
    return next(iter((*ready, *ruleset.rules, *ruleset.tables)), None)
