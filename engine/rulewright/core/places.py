"""Where in a user's text something was written."""

from __future__ import annotations

import re
import sys
from functools import cache, cached_property
from typing import NamedTuple

# Further into a value than this, a fault is placed at the value's start, since lining up is slow.
_LONGEST_LINED_UP = 50_000
_ESCAPE = re.compile(r"\\(?:(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})|(\W)|.)")


class Source:
    """One file, or one expression typed on its own, which has no name."""

    def __init__(self, name: str | None, text: str) -> None:
        self.name = name
        self.text = text

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""


class Place(NamedTuple):
    """The characters `start:end` of a value whose `text` begins at a line and column of a source."""

    source: Source
    line: int
    column: int
    text: str = ""
    start: int = 0
    end: int = 1

    @classmethod
    def of_text(cls, text: str) -> Place:
        return cls(Source(None, text), 1, 1, text, 0, len(text))

    def part(self, start: int, end: int) -> Place:
        """A part of this place, counted from its start."""
        source, line, column, text, first, _ = self
        return tuple.__new__(Place, (source, line, column, text, first + start, first + end))

    def through(self, last: Place) -> Place:
        return tuple.__new__(Place, self[:5] + last[5:])

    @property
    def written(self) -> str:
        return self.text[self.start : self.end]

    def position(self) -> tuple[int, int]:
        """The line and column of `start`.

        Quotes, escapes and folded lines make a value differ from its source, so the two are lined
        up, character by visible character. That is done only when there is an error to report.
        """
        line, column = self.line, self.column - 1
        opener = "" if self.source.name is None else self.source.line(line)[column : column + 1]
        is_block = opener in ("|", ">") and self.text[:1] not in ("", opener)
        if self.start > _LONGEST_LINED_UP or (
            self.start == 0 and self.end >= len(self.text) and not is_block
        ):
            return line, column + 1
        if is_block or (self.start and opener in ("|", ">")):
            line, column = line + 1, 0
        read = cache(lambda n: _unescaped(self.source.line(n))) if opener == '"' else self.source.line
        last_line = min(len(self.source.lines), line + len(self.text))
        for wanted in self.text[: self.start + 1]:
            if wanted.isspace():
                continue
            while (found := read(line).find(wanted, column)) < 0:
                if line >= last_line:
                    return self.line, self.column
                line, column = line + 1, 0
            column = found + 1
        points_at_a_character = self.text[self.start : self.start + 1].strip()
        return line, column if points_at_a_character else column + 1


def _unescaped(line: str) -> str:
    """A line in double quotes, with each escape as the character that it shows, padded to its own width."""

    def shown(escape: re.Match[str]) -> str:
        code = escape[1] and min(int(escape[1][1:], 16), sys.maxunicode)
        return (chr(code) if code else escape[2] or "").rjust(len(escape[0]))

    return _ESCAPE.sub(shown, line)
