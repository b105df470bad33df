"""Groups a page's pieces into what may be tables, each with the headings and the words above it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from rulewright.exchange.importing import dice
from rulewright.exchange.importing.headed_rows import with_headings_as_rows
from rulewright.exchange.importing.keyed_lines import chains
from rulewright.exchange.importing.keys import is_key, read_key
from rulewright.exchange.importing.pieces import BlockId, Bullets, Grid, Heading, Piece, Text

_BEFORE_A_KEY = re.compile(r"(?<=[:;,.]) +(?:(?:or|and|o|y|oder|und) )?(?=[*(\[]{0,3}\d)")
_MOST_LEAD_LINES = 3


@dataclass
class Rows:
    """Lines of text. Those at `starts` have a key, and each other goes on from the line above."""

    texts: list[Text]
    starts: set[int]


@dataclass
class Block:
    """`headings` run from the nearest to the page's own. `prose` is the lines just above it, by paragraph."""

    content: Grid | Bullets | Rows
    line: int
    last_line: int
    headings: list[Heading]
    prose: list[list[str]]
    block_id: str = ""


class Page:
    """`has_prose` if there is any text besides its blocks, its headings and a few lines above the first."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.blocks: list[Block] = []
        self._headings: list[Heading] = []
        self._prose: list[list[str]] = []
        self._last: Block | None = None
        self._prose_lines = 0
        for is_text, run in groupby(
            with_headings_as_rows(list(pieces)), lambda piece: isinstance(piece, Text)
        ):
            if is_text:
                self._add_texts([piece for piece in run if isinstance(piece, Text)])
            for piece in () if is_text else run:
                self._add(piece)

    @property
    def has_prose(self) -> bool:
        return self._prose_lines > _MOST_LEAD_LINES

    def _add(self, piece: Piece) -> None:
        last = self._last
        if isinstance(piece, Heading):
            outer = [above for above in self._headings if above.level < piece.level]
            self._headings = [piece, *outer] if piece.source else outer
            self._prose, self._last = [], None
        elif isinstance(piece, BlockId) and last:
            last.block_id, self._last = piece.name, None
        elif isinstance(piece, Bullets):
            self._begin(piece, piece.entries[0][0], piece.last_line)
        elif (
            isinstance(piece, Grid)
            and last
            and isinstance(last.content, Grid)
            and (more := _more_rows(last.content, piece))
        ):
            remark = piece.rows[0][0], "these rows are read as part of the table above the gap"
            last.content.rows.extend(more)
            last.content = last.content._replace(remarks=(*last.content.remarks[:20], remark))
            last.last_line = piece.last_line
        elif isinstance(piece, Grid):
            self._begin(piece, piece.rows[0][0], piece.last_line)

    def _begin(self, content: Grid | Bullets | Rows, line: int, last_line: int) -> None:
        self._last = Block(content, line, last_line, self._headings, self._prose[-2:])
        self.blocks.append(self._last)
        self._prose = []

    def _add_texts(self, texts: list[Text]) -> None:
        found, done = list(chains(texts)), 0
        for rows, following in zip(found, [*found[1:], None], strict=True) if found else ():
            self._add_prose(texts[done : rows[0]])
            done = _end_of(rows[-1], following[0] if following else None, texts)
            own = texts[rows[0] : done]
            last_line = own[-1].line + own[-1].source.count("\n")
            self._begin(Rows(own, {row - rows[0] for row in rows}), own[0].line, last_line)
        self._add_prose(texts[done:])

    def _add_prose(self, texts: list[Text]) -> None:
        for paragraph in _paragraphs(texts):
            self._prose_lines += len(paragraph)
            self._last = None
            if inline := _in_a_sentence(paragraph):
                self._prose.append([inline[0]])
                self._begin(inline[1], paragraph[0].line, paragraph[-1].line)
            else:
                self._prose.append([text.source for text in paragraph])


def _paragraphs(texts: list[Text]) -> Iterator[list[Text]]:
    start = 0
    for end in range(1, len(texts) + 1):
        if end == len(texts) or texts[end].is_first:
            yield texts[start:end]
            start = end


def _more_rows(above: Grid, grid: Grid) -> list[tuple[int, list[str]]]:
    """Of a long table set in two, the second part takes up the keys, and may repeat the header."""
    if _goes_on(grid):
        return grid.rows
    rows = grid.rows[1:] if grid.rows[0][1] == above.rows[0][1] else grid.rows
    ends = above.rows[-1], (rows or grid.rows)[0]
    last, first = (read_key("".join(cells[:1]).strip("*_ ")) for _, cells in ends)
    is_as_wide = len(grid.rows[0][1]) == len(above.rows[0][1])
    return rows if is_as_wide and last and first and first[0][0] == last[-1][1] + 1 else []


def _goes_on(grid: Grid) -> bool:
    """An empty line ends a table to Markdown, though to a reader the rows below it are more of the same."""
    first = grid.rows[0][1][0].strip("*_ ") if grid.rows[0][1] else ""
    is_later_key = is_key(first) and not re.match(r"0*1(?!\d)", first)
    return bool(grid.joins_by) and not grid.has_header and (len(grid.rows) == 1 or is_later_key)


def _end_of(row: int, following: int | None, texts: list[Text]) -> int:
    """The last row runs to the end of its paragraph, less the lines there that head the next table."""
    end = row + 1
    is_bare_key = is_key(texts[row].source.strip("*_"))
    while (
        end < len(texts)
        and end != following
        and (not texts[end].is_first or (is_bare_key and end == row + 1))
    ):
        end += 1
    if end != following or (texts[end].is_first and texts[end - 1].is_inside is False):
        return end
    lead = range(max(row + 1 + is_bare_key, end - _MOST_LEAD_LINES), end)
    titles = [at for at in lead if dice.mentioned(texts[at].source) and not texts[at].source[:1].islower()]
    named = [at for at in lead if dice.mentioned(texts[at].source[:6])]
    return next(iter(named + titles + [at for at in lead[-1:] if texts[at].source[:1].isupper()]), end)


def _in_a_sentence(paragraph: list[Text]) -> tuple[str, Rows] | None:
    """As in "Roll 1d6: 1-2 rats, 3-5 bats, 6 nothing." It gives the words before the rows too."""
    source = " ".join(text.source for text in paragraph)
    if len(source) > 2000 or not dice.mentioned(source):
        return None
    texts = [Text(paragraph[0].line, part.rstrip(";,"), False) for part in _BEFORE_A_KEY.split(source)]
    for rows in chains(texts):
        lead = " ".join(text.source for text in texts[: rows[0]])
        if dice.mentioned(lead[-80:]) and lead.rstrip("*_").endswith((":", ".")):
            if lead.count("(") > lead.count(")"):
                texts[rows[-1] :] = [
                    texts[rows[-1]]._replace(source=texts[rows[-1]].source.partition(")")[0])
                ]
            return lead, Rows(texts[rows[0] :], {row - rows[0] for row in rows})
    return None
