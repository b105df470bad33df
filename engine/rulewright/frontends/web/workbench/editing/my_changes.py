"""The list of what a draft changes, in words, with a button that takes each one back."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from rulewright import RulewrightError
from rulewright.frontends.web.amending import Amender, Amendment
from rulewright.frontends.web.library import Draft
from rulewright.frontends.web.workbench.editing import checking
from rulewright.frontends.web.workbench.markup import button, draw_problem, fold, redrawn, tag
from rulewright.frontends.web.workbench.page_state import Latest, PageState

Rewrite = Callable[[Callable[[Draft], str]], Awaitable[Any]]

_MOST_AT_ONCE = 50


class MyChanges:
    """`counted` is told how many there are. Those to the definition `first` head the list."""

    def __init__(
        self,
        page_state: PageState,
        draft: Callable[[], Draft],
        rewrite: Rewrite,
        counted: Callable[[int], Any],
        first: str | None = None,
    ) -> None:
        self.page_state, self.draft, self.rewrite = page_state, draft, rewrite
        self.counted, self.first = counted, first
        self.ask = Latest(page_state, self._list, delay=0).ask
        self.fault = tag("div")
        self.list = tag("div", "my-changes")
        self._is_busy = False

    async def _list(self) -> None:
        page_state, draft = self.page_state, self.draft()
        try:
            found = await page_state.workers.checks.run(
                checking.amendments, page_state.library, draft, page_state.words.language
            )
        except RulewrightError:  # The text cannot be read, which the editor says.
            found = []
        if draft == self.draft() and not self.list.is_deleted:
            self.fault.clear()
            with redrawn(self.list):
                self._draw(sorted(found, key=lambda one: not self.first or one.name != self.first))
            self.counted(len(found))

    def _draw(self, amendments: Sequence[Amendment]) -> None:
        words = self.page_state.words
        for one in amendments[:_MOST_AT_ONCE]:
            where = ": ".join(filter(None, (one.title, one.place)))
            with tag("div", "changed"):
                with tag("p"):
                    tag("strong", "", where)
                    if one.before is not None:
                        tag("del", "", one.before)
                    tag("span", "", words.gettext("new:") if one.before is None else "→")
                    tag("ins", "", words.gettext("is removed") if one.after is None else one.after)
                verb = words.gettext("Take back")
                button(verb, partial(self._begin, one), "link", aria_label=f"{verb}: {where}")
        if rest := amendments[_MOST_AT_ONCE:]:
            fold(words.gettext("{count} more", count=len(rest)), partial(self._draw, rest))

    def _begin(self, amendment: Amendment) -> None:
        if not self._is_busy:
            self._is_busy = True
            self.list.classes("stale")
            self.page_state.spawn(self._take_back(amendment))

    async def _take_back(self, amendment: Amendment) -> None:
        library, language = self.page_state.library, self.page_state.words.language
        try:
            await self.rewrite(lambda draft: Amender(library, draft, language).take_back(amendment))
        except RulewrightError as error:
            if not self.fault.is_deleted:
                with redrawn(self.fault), tag("div", "notice error", role="alert"):
                    draw_problem(error.problems[0], None)
        finally:
            self._is_busy = False
            if not self.list.is_deleted:
                self.list.classes(remove="stale")
