"""Names each table from its title and, where titles are shared, from what tells the tables apart."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from pathlib import PurePath

from rulewright import name_fault
from rulewright.exchange.importing.dice import without_dice
from rulewright.exchange.importing.drafts import Draft
from rulewright.exchange.importing.job import Job

_LONGEST_NAME = 60
# These would hide a function that links need or, as in d(…) and d6ro(…), be read as dice when called.
_RESERVED = re.compile(r"draw|range|d(?:[0-9f][a-z0-9]*)?")
# A title such as "Category: Town", or one that very many tables have, is a label and says little.
_LABEL = re.compile(r"\w+: .+")
_MANY = 10
# Apostrophes, and the raised numbers of footnotes.
_NO_PART_OF_A_NAME = re.compile("['’⁰¹²³⁴-⁹]")


def name_tables(drafts: list[Draft], job: Job) -> None:
    names = {draft: name_for(draft.title) for draft in drafts}
    for _ in range(2):  # A second context may be needed, such as the file after the heading.
        namesakes = defaultdict(list)
        for draft, name in names.items():
            namesakes[name].append(draft)
        for name, group in namesakes.items():
            if len(group) > 1:
                names |= _told_apart(name, group)
    reserved, uses = set(names.values()), Counter[str]()
    for draft, name in names.items():
        uses[name] += 1
        while uses[name] > 1 and f"{name}_{uses[name]}" in reserved:
            uses[name] += 1
        draft.name = name if uses[name] == 1 else f"{name}_{uses[name]}"
        if draft.name != name:
            job.turn_to(draft)
            job.note(draft.where, f"another table is called '{name}', so this one is '{draft.name}'")


def _told_apart(name: str, group: list[Draft]) -> dict[Draft, str]:
    contexts = {draft: _contexts(draft, name) for draft in group}
    sharing = Counter(context for own in contexts.values() for context in own)
    names = {}
    for draft, own in contexts.items():
        best = min(own, key=sharing.__getitem__, default=None)
        if best and sharing[best] < len(group):
            is_label = name == name_for(draft.title) and (
                len(group) >= _MANY or _LABEL.fullmatch(draft.title)
            )
            names[draft] = (
                best if is_label and sharing[best] == 1 else name_for(f"{best} {name.removeprefix('table_')}")
            )
    return names


def _contexts(draft: Draft, name: str) -> list[str]:
    path = PurePath(draft.where.file)
    titles = filter(None, (draft.group, *draft.contexts, path.stem, path.parent.name))
    return [
        own
        for own in dict.fromkeys(name_for(without_dice(title) or title) for title in titles)
        if f"_{own}_" not in f"_{name}_"
    ]


def name_for(title: str) -> str:
    text = unicodedata.normalize("NFKC", _NO_PART_OF_A_NAME.sub("", title[:200])).lower()
    words = (
        "".join(letter if f"a{letter}".isidentifier() else " " for letter in text).replace("_", " ").split()
    )
    name = unicodedata.normalize("NFC", "_".join(words))[:_LONGEST_NAME].rstrip("_") or "table"
    return f"table_{name}" if _RESERVED.fullmatch(name) or name_fault(name) else name
