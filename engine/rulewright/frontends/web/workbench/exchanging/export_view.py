"""The Export tab: the open ruleset in each format, with what that format cannot carry."""

from __future__ import annotations

from functools import partial

from nicegui import ui

from rulewright import Problem, RulewrightError
from rulewright.frontends.web.workbench.exchanging.export_jobs import Download, downloads
from rulewright.frontends.web.workbench.markup import (
    Element,
    button,
    draw_error,
    draw_problem,
    fold,
    redrawn,
    tag,
    waiting,
)
from rulewright.frontends.web.workbench.page_state import Edition
from rulewright.present.words import gettext_noop

FORMATS = {
    "html": (gettext_noop("GM screen"), gettext_noop("One page to print, with every table and its chances.")),
    "markdown": (
        gettext_noop("Markdown, for Obsidian"),
        gettext_noop(
            "A note whose tables the Dice Roller plug-in can roll. Keep the file's name: its links use it."
        ),
    ),
    "foundry": (
        gettext_noop("Foundry VTT"),
        gettext_noop(
            "Foundry's Import Data takes one table at a time, so a ZIP has a file for each."
            " The JSON file has them all."
        ),
    ),
}
_MOST_UNFOLDED = 3


class ExportView:
    def __init__(self, edition: Edition) -> None:
        self.edition, words = edition, edition.words
        self._places: dict[str, Element] = {}
        with tag("div", "spread single exporting"), tag("article", "paper"):
            tag("h1", "", words.gettext("Export"))
            tag("p", "lead", edition.description.title)
            for to, (title, about) in FORMATS.items():
                with tag("section", "entry brief", data_format=to):
                    tag("h2", "", words.gettext(title))
                    tag("p", "about", words.gettext(about))
                    with tag("div") as self._places[to]:
                        waiting(words.gettext("Preparing the file…"))
        edition.page_state.spawn(self._prepare())

    async def _prepare(self) -> None:
        edition, page_state = self.edition, self.edition.page_state
        for to, place in self._places.items():
            try:
                made = await page_state.workers.checks.run(
                    downloads, page_state.library, edition.id, to, edition.lang
                )
                draw = partial(self._draw, *made)
            except RulewrightError as error:
                draw = partial(draw_error, error)
            if place.is_deleted:
                return
            with redrawn(place):
                draw()

    def _draw(self, files: list[Download], problems: list[Problem]) -> None:
        words = self.edition.words
        with tag("div", "actions"):
            for file in files:
                download = partial(ui.download.content, file.content, file.name, file.media_type)
                button(
                    words.gettext("Download {file}", file=file.name), download, "primary" * (file is files[0])
                )
        if not problems:
            tag("p", "notice good", words.gettext("Every table is carried over."))
            return
        problems = sorted(problems, key=lambda problem: problem.severity == "note")
        tag("p", "label", words.gettext("What it could not carry"))
        _draw_problems(problems[:_MOST_UNFOLDED])
        if more := problems[_MOST_UNFOLDED:]:
            fold(
                words.ngettext("{n} more remark", "{n} more remarks", len(more)),
                partial(_draw_problems, more),
            )


def _draw_problems(problems: list[Problem]) -> None:
    for problem in problems:
        with tag("div", f"notice {problem.severity}"):
            draw_problem(problem, None)
