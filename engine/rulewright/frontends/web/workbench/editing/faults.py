"""Checks the draft, marks its faults on their lines, and lists them under the editor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rulewright import Problem, RulewrightError
from rulewright.frontends.web import saving
from rulewright.frontends.web.library import Draft
from rulewright.frontends.web.workbench.editing import checking
from rulewright.frontends.web.workbench.editing.effects import EffectsPane
from rulewright.frontends.web.workbench.editing.open_file import OpenFile
from rulewright.frontends.web.workbench.markup import button, draw_problem, fold, redrawn, tag
from rulewright.frontends.web.workbench.page_state import Latest, PageState
from rulewright.present.words import capital


class Faults:
    """`effects` gives the pane that follows once the draft loads."""

    def __init__(self, page_state: PageState, file: OpenFile, effects: Callable[[], EffectsPane]) -> None:
        self.page_state, self.file, self.effects = page_state, file, effects
        self.ask = Latest(page_state, self._check, delay=0.1).ask
        with tag("div", "faults"):
            self.list = tag("div", role="status")
            self.keys = tag("div")

    def draw_words(self) -> None:
        keys = self.page_state.words.gettext("Ctrl+S saves. Tab indents; Esc and then Tab leaves the editor.")
        with redrawn(self.keys):
            tag("p", "remark keys", keys)

    async def _check(self) -> None:
        page_state, draft = self.page_state, self.file.draft
        lane, words = page_state.workers.checks, page_state.words
        try:
            if self.file.is_too_long:
                raise saving.too_long(self.file.name, words)
            problems = await lane.run(checking.faults, page_state.library, draft)
            if draft != self.file.draft:
                return
            if problems:
                self._show(draft, problems, self._to_mend(len(problems)))
                self.effects().fade(words.gettext("The odds follow once the faults are mended."))
                return
            self._show(draft, [], words.gettext("It loads. Running the examples…"))
            self.effects().ask()
            report = await lane.run(checking.report, page_state.library, draft)
        except RulewrightError as error:
            self._show(draft, error.problems, words.gettext("It could not be checked."))
            return
        if draft == self.file.draft:
            errors = sum(problem.severity == "error" for problem in report)
            verdict = self._to_mend(errors) if errors else words.gettext("No faults.")
            if report.examples and not errors:
                passed = words.ngettext("{n} example passed.", "{n} examples passed.", report.examples)
                verdict = f"{verdict} {passed}"
            self._show(draft, report, verdict, report.ok)

    def _to_mend(self, count: int) -> str:
        return self.page_state.words.ngettext("{n} fault to mend", "{n} faults to mend", count)

    def _show(self, draft: Draft, problems: Sequence[Problem], verdict: str, is_good: bool = False) -> None:
        faults = [problem for problem in problems if problem.severity != "note" or problem.file == draft.name]
        notes = [problem for problem in problems if problem not in faults]
        self.page_state.call("editor.mark", _marks(draft, faults))
        with redrawn(self.list):
            tag("p", "verdict good" if is_good else "verdict", verdict)
            self._draw(draft, faults)
            if notes:
                summary = self.page_state.words.ngettext(
                    "{n} note, such as an example of the base game that changes",
                    "{n} notes, such as the base game's examples that change",
                    len(notes),
                )
                fold(summary, partial(self._draw, draft, notes))

    def _draw(self, draft: Draft, problems: Sequence[Problem]) -> None:
        words = self.page_state.words
        for problem in problems:
            classes, line = f"notice {problem.severity}", problem.line
            if problem.file == draft.name and line:
                with button("", partial(self._turn_to, line), classes):
                    draw_problem(problem, words.gettext("Line {line}", line=line))
            else:
                with tag("div", classes):
                    draw_problem(problem, problem.file and f"{problem.file}{f':{line}' if line else ''}")

    def _turn_to(self, line: int) -> None:
        self.page_state.call("editor.goTo", line)


def _marks(draft: Draft, problems: Sequence[Problem]) -> list[dict[str, Any]]:
    """Only the gravest fault of a line is spelt out under it."""
    marks: list[dict[str, Any]] = []
    marked = set()
    for problem in sorted(problems, key=lambda problem: problem.severity != "error"):
        if problem.file == draft.name and problem.line and problem.severity != "note":
            told = " — ".join(filter(None, (capital(problem.message), problem.hint)))
            marks.append(
                {
                    "line": problem.line,
                    "column": (problem.column or 1) - 1,
                    "length": max(problem.length, 1),
                    "severity": problem.severity,
                    "told": None if problem.line in marked else told,
                }
            )
            marked.add(problem.line)
    return marks
