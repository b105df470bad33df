"""What the importer says, for someone who has boxes to tick in place of a command line."""

from __future__ import annotations

from dataclasses import replace

from rulewright import Problem
from rulewright.frontends.web.workbench.markup import draw_problem, tag
from rulewright.present.words import Words, gettext_noop

# A hint that names one of these gives way to the sentence beside it.
_HINTS = {
    "--all": gettext_noop("Tick it to take it anyway."),
    "--split-columns": gettext_noop("To roll each column on its own, see Options."),
    "--encoding": gettext_noop("Choose its encoding under Options, or save it as UTF-8."),
    "--from": gettext_noop("Choose its format under Options."),
    "change 'roll'": gettext_noop("If that is wrong, correct the dice."),
}


def draw_notice(problem: Problem, where: str | None, words: Words) -> None:
    hint = next((words.gettext(own) for mark, own in _HINTS.items() if mark in (problem.hint or "")), None)
    message = problem.message.replace("skipped: ", "", 1)
    with tag("div", f"notice {problem.severity}"):
        draw_problem(replace(problem, message=message, hint=hint or problem.hint), where)
