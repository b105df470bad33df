"""Turns an entry's links to other tables on its page into rolls on them.

Which links lead to tables is not known until the whole page is read. Until then each is kept at the end of
its entry, between two NULs, which no file's text can hold.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote

from rulewright.exchange.importing.cells import word
from rulewright.exchange.importing.drafts import Draft, Link, Part, Row, quoted, tidied
from rulewright.exchange.importing.html_tree import Element
from rulewright.exchange.importing.job import Job

_MARKED = re.compile(r"\0([^\0]*+)\0")


def marked(anchors: Iterable[str]) -> str:
    return "".join(f"\0{anchor}\0" for anchor in dict.fromkeys(anchors))


def unmarked(source: str) -> str:
    return _MARKED.sub("", source)


def anchor_of(link: Element) -> str:
    """The place on its own page that it leads to, if it does. Spaces would not come through a cell whole."""
    address = link.get("href", "")
    return _spelt(unquote(address[1:])) if address.startswith("#") else ""


def _spelt(anchor: str) -> str:
    return re.sub(r"[\s\0*]", "_", anchor)


def _names(element: Element) -> list[str]:
    return [_spelt(name) for name in (element.get("id"), element.get("name")) if name]


@dataclass
class Anchors:
    """The title that each anchor stands for: the one that it is in or just before, or its table's."""

    titles: dict[str, str] = field(default_factory=dict)
    _waiting: list[str] = field(default_factory=list)
    _title: str = ""

    def meet(self, element: Element) -> None:
        self._waiting += _names(element)

    def meet_text(self) -> None:
        self._waiting = []

    def meet_table(self) -> list[str]:
        """It gives the anchors that a caption would take over."""
        waiting, self._waiting = self._waiting, []
        self.titles |= dict.fromkeys(waiting, self._title)
        return waiting

    def meet_title(self, element: Element, words: str, before: list[str]) -> None:
        self._title = words
        inside = [name for inner in element.iter("*") for name in _names(inner)]
        self.titles |= dict.fromkeys(before + inside, words)


def link_drafts(drafts: list[Draft], titles: Mapping[str, str], job: Job) -> None:
    """The link's own words stay, since they are part of a sentence. A title over several tables is none."""
    under: dict[str, set[Draft]] = defaultdict(set)
    for draft in drafts:
        for title in draft.contexts:
            under[word(title)].add(draft)
    aliases = {draft: f"{draft.where.file}#{number}" for number, draft in enumerate(drafts)}

    def linked(draft: Draft, row: Row, text: str) -> Iterator[Part]:
        for number, piece in enumerate(_MARKED.split(text)):
            if number % 2 == 0:
                yield piece
            elif len(found := under[word(titles.get(piece, ""))]) == 1 and draft not in found:
                job.count(row.where)
                job.guess(row.where, f"the link to {quoted(titles[piece])} is read as a roll on that table")
                yield Link(titles[piece], ((aliases[next(iter(found))], None),), "", " (", ")")

    under.pop("", None)
    for draft in drafts:
        draft.aliases.append(aliases[draft])
        job.turn_to(draft)
        for row in draft.rows:
            row.parts = tidied(
                piece
                for part in row.parts
                for piece in (linked(draft, row, part) if isinstance(part, str) else [part])
            )
    job.turn_to(None)
