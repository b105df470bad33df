"""The lines of a source that are shown beside a table."""

from __future__ import annotations

import html
import re
from typing import NamedTuple

from rulewright.exchange.importing.drafts import Draft, plain
from rulewright.exchange.importing.files import File

_LEAD_LINES = 2
_LEAD_REACH = 12
_MOST_LINES = 400
_LONGEST_LINE = 600
_LONGEST_MARKUP = 50_000
_BLOCK_START = re.compile(r"(?i)(?<=>)(?=<(?:table|caption|tr|[ou]l|li|h[1-6]|p|div)[\s>])")
_CELL_START = re.compile(r"(?i)<t[dh](?=[\s>])")
_TAG = re.compile(r"<[a-zA-Z/!][^<>]*+>")


class Excerpt(NamedTuple):
    """Each line has its number, if any. `first` is the table's own, and `left_out` counts those cut off."""

    lines: list[tuple[int | None, str]]
    first: int | None = None
    left_out: int = 0


def spread_out(file: File) -> File:
    """A browser copies a page as one line, where no table could be told from the next."""
    is_crowded = file.name.startswith("<") or len(file.text) > 2_000 * (file.text.count("\n") + 1)
    if file.format != "html" or not is_crowded:
        return file
    return file._replace(text=_BLOCK_START.sub("\n", file.text))


class SourceText:
    def __init__(self, file: File) -> None:
        self._lines, self._is_html = file.text.split("\n"), file.format == "html"

    def excerpt(self, first: int | None, last: int | None, after: int) -> Excerpt:
        """With the lines just above, which often give the title and the dice, if they come `after` a line."""
        if first is None:
            return Excerpt([])
        last = min(last or first, len(self._lines))
        end = min(last, first + _MOST_LINES * (8 if self._is_html else 1) - 1)
        lead = self._numbered(max(after + 1, first - _LEAD_REACH), first - 1)[-_LEAD_LINES:]
        return Excerpt(lead + self._numbered(first, end), first, last - end)

    def as_read(self, draft: Draft) -> Excerpt:
        """JSON and YAML give no lines, so their rows stand in for them."""
        rows = draft.rows[:_MOST_LINES]
        lines: list[tuple[int | None, str]] = [
            (None, _cut(f"{row.key}  {plain(row.parts)}".strip())) for row in rows
        ]
        return Excerpt(lines, None, len(draft.rows) - len(rows))

    def _numbered(self, first: int, last: int) -> list[tuple[int | None, str]]:
        texts = enumerate(map(self._readable, self._lines[first - 1 : last]), first)
        return [(number, text) for number, text in texts if text.strip()]

    def _readable(self, line: str) -> str:
        """Of a web page, the GM saw the words and never the tags."""
        if self._is_html:
            bare = _TAG.sub("", _CELL_START.sub(" | <td", line[:_LONGEST_MARKUP]))
            line = " ".join(html.unescape(bare).split()).removeprefix("| ")
        return _cut(line)


def _cut(line: str) -> str:
    return line if len(line) <= _LONGEST_LINE else line[:_LONGEST_LINE] + "…"
