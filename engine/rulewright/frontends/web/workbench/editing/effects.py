"""The editor's right-hand side: what the draft changes, and the odds before and after."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from rulewright import RulewrightError
from rulewright.frontends.web.library import Draft
from rulewright.frontends.web.workbench.charts import draw_chart
from rulewright.frontends.web.workbench.editing import checking
from rulewright.frontends.web.workbench.editing.my_changes import MyChanges, Rewrite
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


class EffectsPane:
    """With `rewrite`, it lists the changes too. The odds of `first` come before the slower ones."""

    def __init__(
        self,
        page_state: PageState,
        draft: Callable[[], Draft],
        rewrite: Rewrite | None = None,
        first: str | None = None,
    ) -> None:
        self.page_state, self.draft, self.rewrite, self.first = page_state, draft, rewrite, first
        self.name: str | None = None
        self.of = ""
        self._titles: dict[str, str] | None = None
        self._latest = Latest(page_state, self._compare, delay=0.05)
        self.pane = tag("section", "pane effects")
        self.draw_words()

    def draw_words(self) -> None:
        words = self.page_state.words
        self.pane.props["aria-label"] = words.gettext("Odds before and after")
        with redrawn(self.pane):
            with tag("details", "changes", open=True) as self.listing:
                self.count = tag("summary")
                self.changes = self.rewrite and MyChanges(
                    self.page_state, self.draft, self.rewrite, self._count
                )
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
        self._titles = None
        self.subject.clear()
        self.listing.set_visibility(False)
        self.charts.clear()
        with redrawn(self.heading):
            tag("h2", "", self.page_state.words.gettext("The odds"))

    def _count(self, count: int) -> None:
        self.listing.set_visibility(count > 0)
        with redrawn(self.count):
            tag("h2", "", self.page_state.words.gettext("My changes ({count})", count=count))

    def ask(self) -> None:
        self.fade(self.page_state.words.gettext("Working out the odds…"))
        self._latest.ask()

    def fade(self, why: str) -> None:
        if self.changes:
            self.changes.ask()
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
        run, effects = page_state.workers.odds.run, partial(checking.effects, page_state.library, draft)
        language = page_state.words.language

        def is_wanted() -> bool:
            return not self.pane.is_deleted and (draft, name) == (self.draft(), self.name)

        try:
            if self.first and not name and self._titles is None:
                found = await run(effects, self.first, None, language, is_quick=True)
                if is_wanted() and found.charts:
                    self._draw(found, None)
                    with self.state:
                        tag("p", "remark", page_state.words.gettext("Working out what else it moves…"))
            if is_wanted():
                found = await run(effects, name, of, language, self.first)
                if is_wanted():
                    self._draw(found, of if name else None)
        except RulewrightError as error:
            if is_wanted():
                with redrawn(self.state):
                    draw_error(error)

    def _draw(self, found: checking.Effects, of: str | None) -> None:
        words = self.page_state.words

        def title(name: str) -> str:
            return found.titles.get(name) or heading_of(name)

        is_paired = any(len(chart.headings) == 2 for chart in found.charts.values())
        with redrawn(self.heading):
            tag("h2", "", words.gettext("Odds before and after") if is_paired else words.gettext("The odds"))
            if is_paired:
                with tag("div", "legend"):
                    tag("span", "before", found.against)
                    tag("span", "after", words.gettext("with your changes"))
        if found.titles != self._titles:
            self._titles = found.titles
            self._choose(self.name if self.name in found.titles else None, ask=False)
            options = [
                (words.gettext("Everything that changes"), None),
                *sorted((title, name) for name, title in found.titles.items()),
            ]
            with redrawn(self.subject):
                menu(options, self.name, self._choose, aria_label=words.gettext("What to compare"))
        self.state.clear()
        with redrawn(self.charts.classes(remove="stale")):
            if not (found.charts or found.skipped or found.same or found.retold):
                if found.differs:
                    tag("p", "remark", words.gettext("The odds of the tables and rules are as they were."))
                else:
                    invitation = words.gettext(
                        "Nothing differs yet. In the book, a pencil changes what it is beside."
                    )
                    tag("p", "invitation", invitation)
            for name, chart in found.charts.items():
                with tag("div", data_chart=name):
                    tag("h3", "", title(name) + (f": {of}" if of else ""))
                    draw_chart(chart, words)
            if found.same:
                same = ", ".join(map(title, found.same))
                tag(
                    "p",
                    "remark unchanged",
                    words.gettext(
                        "Same results as before: {names}. Choose one to ask about its sheets.", names=same
                    ),
                )
            if retold := ", ".join(map(title, found.retold)):
                tag(
                    "p",
                    "remark",
                    words.gettext(
                        "Same results as before, but what they say draws on a change: {names}.", names=retold
                    ),
                )
            if found.skipped:
                summary = words.gettext("{count} not compared", count=len(found.skipped))
                fold(
                    summary,
                    partial(_draw_skipped, found.skipped, title),
                    is_open=not (found.charts or found.same),
                )


def _draw_skipped(skipped: dict[str, str], title: Callable[[str], str]) -> None:
    for name, why in skipped.items():
        tag("p", "notice", f"{title(name)}: {why}")
