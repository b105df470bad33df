"""What the rules on a page were made of, so that it can tell when they are out of date."""

from __future__ import annotations

from typing import NamedTuple

from rulewright import RulewrightError
from rulewright.frontends.web.library import Draft, Library, Stamp
from rulewright.frontends.web.workbench.page_state import Edition


class Basis(NamedTuple):
    draft: Draft | None
    stamps: dict[str, list[Stamp]]

    @staticmethod
    def take(library: Library, draft: Draft | None) -> Basis:
        """Before the rules are read, so that a file that changes meanwhile is not missed."""
        return Basis(draft, library.stamps(library.own()))

    def narrowed(self, edition: Edition | RulewrightError) -> Basis:
        """To the files that were read. Where something did not load, the cure may be in any."""
        if isinstance(edition, RulewrightError) or edition.recipe.draft != self.draft:
            return self
        read = {layer["name"] for layer in edition.rules.snapshot()["rulesets"]}
        return self._replace(stamps={id: stamps for id, stamps in self.stamps.items() if id in read})

    def holds(self, library: Library, draft: Draft | None) -> bool:
        return draft == self.draft and library.stamps(self.stamps) == self.stamps
