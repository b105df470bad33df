"""The editor's right-hand side: what the draft changes, and the odds before and after."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from rulewright import RulewrightError
from rulewright.api import Difference
from rulewright.frontends.web.library import Draft
from rulewright.frontends.web.workbench.charts import draw_chart
from rulewright.frontends.web.workbench.editing import checking
from rulewright.frontends.web.workbench.markup import (
    draw_error,
    fold,
    form,
    menu,
    redrawn,
    tag,
    text_box,
)
from rulewright.frontends.web.workbench.page_state import Latest, PageState
from rulewright.present.definitions import heading_of
from rulewright.present.diffs import in_one_line
from rulewright.present.words import Words

_MOST_CHANGES = 50


class EffectsPane:
    def __init__(self, page_state: PageState, draft: Callable[[], Draft]) -> None:
        self.page_state, self.draft = page_state, draft
        self.name: str | None = None
        self.of = ""
        self._names: list[str] | None = None
        self._latest = Latest(page_state, self._compare, delay=0.05)
        self.pane = tag("section", "pane effects")
        self.draw_words()

    def draw_words(self) -> None:
        words = self.page_state.words
        self.pane.props["aria-label"] = words.gettext("Odds before and after")
        with redrawn(self.pane):
            self.heading = tag("header")
            with form(self.ask, "actions"):
                self.subject = tag("span")
                asked, label = partial(setattr, self, "of"), words.gettext("Odds of")
                self.question = text_box(self.of, asked, "code", placeholder="result", aria_label=label)
                self.submit = tag("button", "", words.gettext("Compare"), type="submit")
            self.state = tag("div", role="status")
            self.charts = tag("div")
        self.reset()

    def reset(self) -> None:
        self._choose(None, ask=False)
        self._names = None
        self.subject.clear()
        self.charts.clear()
        with redrawn(self.heading):
            tag("h2", "", self.page_state.words.gettext("The odds"))

    def ask(self) -> None:
        self.fade(self.page_state.words.gettext("Working out the odds…"))
        self._latest.ask()

    def fade(self, why: str) -> None:
        self.charts.classes("stale")
        with redrawn(self.state):
            tag("p", "remark", why)

    def _choose(self, name: str | None, ask: bool = True) -> None:
        self.name = name
        for control in (self.question, self.submit):
            control.set_visibility(name is not None)
        if ask:
            self.ask()

    async def _compare(self) -> None:
        page_state, draft, name, of = self.page_state, self.draft(), self.name, self.of.strip() or None
        try:
            found = await page_state.workers.odds.run(
                checking.effects, page_state.library, draft, name, of, page_state.words.language
            )
        except RulewrightError as error:
            if draft == self.draft():
                with redrawn(self.state):
                    draw_error(error)
            return
        if (draft, name) == (self.draft(), self.name):
            self._draw(found, of if name else None)

    def _draw(self, found: checking.Effects, of: str | None) -> None:
        words = self.page_state.words
        is_paired = any(len(chart.headings) == 2 for chart in found.charts.values())
        with redrawn(self.heading):
            tag("h2", "", words.gettext("Odds before and after") if is_paired else words.gettext("The odds"))
            if is_paired:
                with tag("div", "legend"):
                    tag("span", "before", found.against)
                    tag("span", "after", words.gettext("with your changes"))
        if found.names != self._names:
            self._names = found.names
            self._choose(self.name if self.name in found.names else None, ask=False)
            options = [
                (words.gettext("Everything that changes"), None),
                *sorted((heading_of(n), n) for n in found.names),
            ]
            with redrawn(self.subject):
                menu(options, self.name, self._choose, aria_label=words.gettext("What to compare"))
        self.state.clear()
        with redrawn(self.charts.classes(remove="stale")):
            if found.changes:
                summary = words.ngettext(
                    "{n} change to the rules", "{n} changes to the rules", len(found.changes)
                )
                fold(summary, partial(_draw_changes, found.changes, words), "changes")
            elif not found.charts and not found.skipped:
                tag(
                    "p",
                    "invitation",
                    words.gettext("Nothing differs yet. In the book, a pencil changes what it is beside."),
                )
            for name, chart in found.charts.items():
                with tag("div", data_chart=name):
                    tag("h3", "", heading_of(name) + (f": {of}" if of else ""))
                    draw_chart(chart, words)
            if found.same:
                same = ", ".join(map(heading_of, found.same))
                tag(
                    "p",
                    "remark unchanged",
                    words.gettext(
                        "Same results as before: {names}. Choose one to ask about its sheets.", names=same
                    ),
                )
            if retold := ", ".join(map(heading_of, found.retold)):
                tag(
                    "p",
                    "remark",
                    words.gettext(
                        "Same results as before, but what they say draws on a change: {names}.", names=retold
                    ),
                )
            if found.skipped:
                summary = words.gettext("{count} not compared", count=len(found.skipped))
                fold(summary, partial(_draw_skipped, found.skipped), is_open=not (found.charts or found.same))


def _draw_skipped(skipped: dict[str, str]) -> None:
    for name, why in skipped.items():
        tag("p", "notice", f"{heading_of(name)}: {why}")


def _draw_changes(changes: tuple[Difference, ...], words: Words) -> None:
    for _, name, path, before, after in changes[:_MOST_CHANGES]:
        where = " ".join([heading_of(name), *(step for step in path if step not in ("value", "rows"))])
        with tag("p", "changed"):
            tag("strong", "", f"{where} ")
            if not path:
                tag("ins", "", words.gettext("is new") if before is None else words.gettext("is removed"))
            for element, text in zip(("del", "ins"), in_one_line(before, after), strict=True):
                if path and text is not None:
                    tag(element, "", f"{text} ")
    if len(changes) > _MOST_CHANGES:
        tag("p", "remark", words.gettext("And {count} more.", count=len(changes) - _MOST_CHANGES))
