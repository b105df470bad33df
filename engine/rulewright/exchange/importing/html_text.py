"""Gathers the text of an HTML element into the lines and paragraphs that a browser would show."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from rulewright.exchange.importing import dice
from rulewright.exchange.importing.html_links import unmarked
from rulewright.exchange.importing.html_tree import Style
from rulewright.exchange.importing.keys import read_key
from rulewright.exchange.importing.pieces import CAPTION, Bullets, Grid, Heading, Piece, Text

_UNSEEN = dict.fromkeys(map(ord, "\xad\u200b\u2060\ufeff"))
_BOLD_LINE = re.compile(r"(?m)^\*\*(.+)\*\*$")
_MOST_LINES_IN_A_CELL = 12


def unbolded(source: str) -> str:
    return _BOLD_LINE.sub(r"\1", source)


def is_all_bold(pieces: list[Piece]) -> bool:
    return all(isinstance(piece, Text) and _BOLD_LINE.fullmatch(piece.source) for piece in pieces)


def as_text(pieces: Iterable[Piece]) -> str:
    lines: list[str] = []
    for piece in pieces:
        if isinstance(piece, Grid):
            lines += [" | ".join(filter(None, cells)) for _, cells in piece.rows]
        elif isinstance(piece, Bullets):
            lines += [source for _, source in piece.entries]
        elif isinstance(piece, Text | Heading):
            lines.append(unbolded(piece.source))
    return unmarked("\n".join(filter(None, lines)))


@dataclass
class Flow:
    """`inner` has the tables inside its tables and lists, whose text its `pieces` have already.

    `lists` has the tags of its own lists, and `links` the anchors that its own text leads to.
    """

    pieces: list[Piece] = field(default_factory=list)
    inner: list[Piece] = field(default_factory=list)
    has_picture: bool = False
    lists: set[str] = field(default_factory=set)
    links: list[str] = field(default_factory=list)
    _pictured: list[Piece] = field(default_factory=list)
    _words: list[str] = field(default_factory=list)
    _line: int = 0
    _is_bold: bool = True
    _is_first: bool = True

    def write(self, text: str, line: int, style: Style) -> None:
        for number, part in enumerate(text.split("\n") if style.keeps_line_ends else [text]):
            if number:
                self.end_line()
            self._write(part, line + number, style.is_bold)

    def _write(self, text: str, line: int, is_bold: bool) -> None:
        text = text.translate(_UNSEEN)
        if shown := text.lstrip():
            self._is_bold &= is_bold
            if not self._words:
                self._line = line + text.count("\n", 0, len(text) - len(shown))
        if shown or self._words:
            self._words.append(text)

    def add_picture(self, alternative: str, line: int) -> None:
        """Its words count in a cell that has no others, as where keys are pictures of dice."""
        self.has_picture = True
        if words := " ".join(alternative.split()):
            self._pictured.append(Text(line, words))

    def add_raised(self, mark: str, after: str, line: int, is_a_link: bool) -> None:
        """A footnote's mark, a power or the top of a fraction. After a key, a digit would change the key."""
        if after.startswith(("/", "⁄")):
            self._write(f" {mark}", line, True)
        elif not is_a_link:
            raised = mark.translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
            ends_a_key = not after.strip() and read_key("".join(self._words[-20:]).strip())
            self._write("*" if ends_a_key else raised, line, True)

    def add_apart(self, other: Flow, last_line: int) -> None:
        """Its headings title what is in it, and nothing after it."""
        pieces = [p._replace(level=CAPTION) if isinstance(p, Heading) else p for p in other.pieces]
        is_titled = any(isinstance(piece, Heading) for piece in pieces)
        self.pieces += pieces + [Heading(last_line, CAPTION, "")] * is_titled
        self.inner += other.inner
        self.lists |= other.lists
        self.links += other.links
        self.has_picture |= other.has_picture

    def add_list(self, pieces: list[Piece], goes_on: bool) -> None:
        above, first = self.pieces[-1] if self.pieces else None, pieces[0]
        if goes_on and isinstance(above, Bullets) and isinstance(first, Bullets):
            above.entries.extend(first.entries)
            self.pieces[-1] = above._replace(last_line=first.last_line)
        else:
            self.pieces += pieces

    def add_heading(self, heading: Heading, is_of_figure: bool) -> None:
        """A figure's caption may come after its table."""
        is_below = is_of_figure and self.pieces and isinstance(self.pieces[-1], Grid)
        self.pieces.insert(len(self.pieces) - bool(is_below), heading)

    def end_line(self) -> None:
        """Two breaks together end a paragraph."""
        words = " ".join("".join(self._words).split())
        if words:
            self.pieces.append(Text(self._line, f"**{words}**" if self._is_bold else words, self._is_first))
        self._words, self._is_bold, self._is_first = [], True, not words

    def end_paragraph(self) -> None:
        if self._words:
            self.end_line()
        self._is_first = True

    def extend(self, other: Flow) -> None:
        self.pieces += other.pieces
        self.inner += other.inner

    def settle(self) -> None:
        """Once no outer cell can take its text, the inner tables follow what they were in."""
        self.pieces += self.inner
        self.inner = []

    @property
    def text(self) -> str:
        return as_text(self.pieces or self._pictured)

    @property
    def has_heading(self) -> bool:
        return any(isinstance(piece, Heading) and piece.level < CAPTION for piece in self.pieces)

    @property
    def has_table(self) -> bool:
        return any(isinstance(piece, Grid) for piece in self.pieces)

    @property
    def is_a_page(self) -> bool:
        """It holds more than a table's cell does."""
        numbered = sum(isinstance(piece, Text) and piece.source[:1].isdigit() for piece in self.pieces)
        return (
            self.has_table
            or (self.has_heading and len(self.pieces) > 1)
            or numbered > 3
            or len(self.pieces) > _MOST_LINES_IN_A_CELL
        )

    @property
    def names_dice(self) -> bool:
        """In its last words."""
        last = [piece for piece in self.pieces[-2:] if isinstance(piece, Text | Heading)]
        return any(dice.mentioned(piece.source[-300:]) for piece in last)

    def inner_tables(self, is_numbering_enough: bool) -> list[Piece]:
        """A table inside an entry, or a list under words that name dice, stands on its own as well."""
        lead = self.pieces[0] if self.pieces else None
        has_dice = isinstance(lead, Text) and dice.mentioned(lead.source[:300])
        if self.has_table or (self.lists and has_dice) or ("ol" in self.lists and is_numbering_enough):
            return [*self.pieces, *self.inner]
        return self.inner
