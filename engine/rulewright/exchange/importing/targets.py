"""Finds the table that a link means."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase

from rulewright.exchange.formulas import can_roll
from rulewright.exchange.importing.drafts import Draft, Link, Part, Row, quoted
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.naming import name_for

_BRACKETED = re.compile(
    r"(?:(?<![\w+*×-])(\d{0,2}[dD]\d{1,2}(?: ?[+-] ?\d{1,2})?) ?)?(?<!\[)\[([^\[\]\n]{2,60})\](?![\](])"
)


class Targets:
    """Tables by their aliases. The first with an alias has it, unless another replaces that table."""

    def __init__(self, drafts: list[Draft]) -> None:
        self._known = {alias: draft for draft in reversed(drafts) for alias in draft.aliases}
        self._successors = {alias: draft for draft in drafts for alias in draft.replaces}
        self._patterns = [alias for alias in self._successors if "*" in alias]
        self._found: dict[str, Draft | None] = {}

    def find(self, link: Link) -> tuple[Draft | None, str | None]:
        """The table, and what to tell the user of how it was found."""
        for alias, remark in link.targets:
            if alias not in self._found:
                self._found[alias] = self._latest(alias)
            if self._found[alias]:
                return self._found[alias], remark
        return None, None

    def _latest(self, alias: str) -> Draft | None:
        draft, seen = self._known.get(alias), set[Draft]()
        while (successor := self._successor(alias)) and successor not in seen:
            seen.add(successor)
            draft, alias = successor, successor.aliases[0]
        return draft

    def _successor(self, alias: str) -> Draft | None:
        matching = (pattern for pattern in self._patterns if fnmatchcase(alias, pattern))
        return self._successors.get(alias) or self._successors.get(next(matching, ""))


def link_bracketed_titles(drafts: list[Draft], job: Job) -> None:
    """Several generators write a roll on another table as `[Gems]`, and several rolls as `1d4 [Gems]`."""
    sharing = Counter(name_for(draft.title) for draft in drafts)
    titled = {name: draft for draft in drafts if sharing[name := name_for(draft.title)] == 1}
    for name, draft in titled.items():
        draft.aliases = [*draft.aliases, f"[{name}]"]

    def linked(text: str, draft: Draft, row: Row) -> Iterator[Part]:
        position = 0
        for found in _BRACKETED.finditer(text):
            job.count(row.where)
            name, times = name_for(found[2]), (found[1] or "").lower()
            if titled.get(name) in (None, draft) or (times and not can_roll(times)):
                if times:
                    message = "dice and a [name] are kept as text where no other table has that name"
                    job.note_once(row.where, message)
                continue
            rolls = f"{times} rolls" if times else "a roll"
            job.guess(row.where, f"{quoted(found[0])} is read as {rolls} on '{titled[name].name}'")
            yield text[position : found.start()]
            yield Link(found[2], ((f"[{name}]", None),), found[0], times=times or 1)
            position = found.end()
        yield text[position:]

    for draft in drafts:
        job.turn_to(draft)
        # A row that has a link already comes from a tool with its own way to write one.
        for row in (row for row in draft.rows if not any(isinstance(part, Link) for part in row.parts)):
            row.parts = [
                piece
                for part in row.parts
                for piece in (linked(part, draft, row) if isinstance(part, str) and "[" in part else [part])
            ]
