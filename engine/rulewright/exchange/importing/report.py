"""The account of an import: each thing that looked like a table, and what became of it."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass
from typing import Any, Literal

from rulewright import Problem
from rulewright.exchange.importing.drafts import Draft
from rulewright.exchange.importing.job import Candidate


@dataclass(frozen=True)
class Found:
    """`tables` has the names that it was given, and `reasons` each guess, or why it is skipped.

    JSON and YAML files give no lines, so there the `title` tells which it is.
    """

    file: str
    line: int | None
    last_line: int | None
    title: str
    outcome: Literal["taken", "guessed", "skipped"]
    tables: tuple[str, ...]
    reasons: tuple[Problem, ...]

    def to_json(self) -> dict[str, Any]:
        reasons = [reason.to_json() for reason in self.reasons]
        return {**vars(self), "tables": list(self.tables), "reasons": reasons}


def account_for(candidate: Candidate, kept: Container[Draft]) -> Found:
    names = tuple(draft.name for draft in candidate.drafts if draft in kept)
    where, reasons = candidate.where, tuple(dict.fromkeys(candidate.reasons))
    return Found(
        where.file,
        where.line,
        candidate.last_line,
        candidate.title,
        "skipped" if not names else "guessed" if reasons else "taken",
        names,
        reasons,
    )
