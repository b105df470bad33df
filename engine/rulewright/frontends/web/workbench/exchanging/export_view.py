"""The Export tab."""

from __future__ import annotations

from rulewright.frontends.web.workbench.markup import tag
from rulewright.frontends.web.workbench.page_state import Edition


class ExportView:
    def __init__(self, edition: Edition) -> None:
        with tag("div", "spread single"), tag("article", "paper"):
            tag("h1", "", edition.words.gettext("Export"))
