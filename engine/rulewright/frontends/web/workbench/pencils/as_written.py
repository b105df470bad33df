"""Shows the YAML of one definition in a dialog of the book."""

from __future__ import annotations

import asyncio

from rulewright import Ruleset
from rulewright.frontends.web.workbench.editing.assistance.source_pane import draw_excerpts
from rulewright.frontends.web.workbench.editing.sources import source_of
from rulewright.frontends.web.workbench.markup import Element, redrawn, tag
from rulewright.present.words import Words


async def fill_with_source(place: Element, rules: Ruleset, name: str, words: Words) -> None:
    excerpts = await asyncio.to_thread(source_of, rules, name)
    if not place.is_deleted:
        label = words.gettext("The rules as they are written")
        with redrawn(place), tag("div", "excerpts", tabindex=0, role="region", aria_label=label):
            draw_excerpts(excerpts, words)
