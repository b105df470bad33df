"""A game's journal as Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from rulewright import printable
from rulewright.games.entry_lines import all_lines, heading, local_time
from rulewright.games.journal import Entry
from rulewright.present.naming import Naming
from rulewright.present.results import LABELS

_MARKUP = re.compile(r"[\\`*_\[\]<>&~|$#]|^[-+=]|(?<=[0-9])[.)](?=\s|$)")


def markdown(title: str, entries: Iterable[Entry], naming: Naming) -> Iterator[str]:
    """The journal as a write-up of the game, a line at a time, with a heading for each day."""
    yield f"# {_escaped(title)}"
    day = None
    for entry in entries:
        if day != (day := local_time(entry).date()):
            yield f"\n## {day}"
        yield f"\n### {entry.number}. {_escaped(heading(entry, naming))}"
        if lines := all_lines(entry, naming):
            yield ""
        for kind, text in lines:
            shape = {"dice": "*{}*", "result": "**{}**"}.get(kind, "{}")
            label = f"{naming.words.gettext(LABELS[kind])}: " if kind in LABELS else ""
            yield f"- {shape.format(label + _escaped(text))}"


def _escaped(text: str) -> str:
    """A name or a ruleset's text stays text: no link, tag, heading or list of its own."""
    text = printable(" ".join(text.split()))

    def escape(found: re.Match[str]) -> str:
        before, after = text[: found.start()], text[found.end() : found.end() + 1]
        is_harmless = (found[0] == "_" and before[-1:].isalnum() and after.isalnum()) or (
            found[0] in ".)" and not before.isdigit()
        )
        return found[0] if is_harmless else f"\\{found[0]}"

    return _MARKUP.sub(escape, text)
