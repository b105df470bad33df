"""Groups a page's pieces into what may be tables, each with the headings and the words above it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from rulewright.exchange.formulas import simple_reach
from rulewright.exchange.importing import dice
from rulewright.exchange.importing.headed_rows import with_headings_as_rows
from rulewright.exchange.importing.keyed_lines import ON_A, chains
from rulewright.exchange.importing.keys import is_key, read_key
from rulewright.exchange.importing.paragraphs import with_loose_tables
from rulewright.exchange.importing.pieces import BlockId, Bullets, Grid, Heading, Piece, Text

_BEFORE_A_KEY = re.compile(rf"(?<=[:;,.]) +(?:(?:or|and|o|y|oder|und) )?(?=[*(\[]{{0,3}}(?:{ON_A})?\d)")
_SENTENCE_END = re.compile(r"(?<=[^\d\s][.!?]) +(?=[^\W\d])")
_OPENING = re.compile(r"[^:]{2,80}:\W{1,4}0?[12]\b")
_LONGEST_PARAGRAPH = 2000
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
        arranged = with_loose_tables(list(with_headings_as_rows(list(pieces))))
        for is_text, run in groupby(arranged, lambda piece: isinstance(piece, Text)):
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
            and (last := last or self._unfinished(piece))
            and isinstance(last.content, Grid)
            and (more := _more_rows(last.content, piece))
        ):
            remark = piece.rows[0][0], "these rows are read as part of the table above the gap"
            last.content.rows.extend(more)
            last.content = last.content._replace(remarks=(*last.content.remarks[:20], remark))
            last.last_line, self._last, self._prose = piece.last_line, last, []
        elif isinstance(piece, Grid):
            self._begin(piece, piece.rows[0][0], piece.last_line)

    def _unfinished(self, grid: Grid) -> Block | None:
        """A page's number or a heading may cut a table in two. Its dice then have totals that it lacks."""
        last = self.blocks[-1] if self.blocks else None
        if not (last and isinstance(last.content, Grid)) or last.block_id:
            return None
        (_, header), (_, end) = last.content.rows[0], last.content.rows[-1]
        roll = dice.in_header("".join(header[:1]).strip("*_` "))
        totals, key = simple_reach(roll) if roll else None, read_key("".join(end[:1]).strip("*_ "))
        is_short = totals and key and key[-1][1] < totals[1]
        return last if is_short and _taken_up(last.content, grid) else None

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
            inline = [found for part in _by_roll(paragraph) if (found := _in_a_sentence(part))]
            for lead, rows in inline:
                self._prose.append([lead])
                self._begin(rows, rows.texts[0].line, paragraph[-1].line)
            if not inline:
                self._prose.append([text.source for text in paragraph])


def _paragraphs(texts: list[Text]) -> Iterator[list[Text]]:
    start = 0
    for end in range(1, len(texts) + 1):
        if end == len(texts) or texts[end].is_first:
            yield texts[start:end]
            start = end


def _more_rows(above: Grid, grid: Grid) -> list[tuple[int, list[str]]]:
    return grid.rows if _goes_on(grid) else _taken_up(above, grid)


def _taken_up(above: Grid, grid: Grid) -> list[tuple[int, list[str]]]:
    """Of a long table set in two, the second part takes up the keys, and may repeat the header."""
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


def _by_roll(paragraph: list[Text]) -> list[list[Text]]:
    """Cut before each line or sentence that opens with dice and then their first row."""
    parts: list[list[Text]] = [[]]
    for text in paragraph:
        for source in (
            _SENTENCE_END.split(text.source) if len(text.source) <= _LONGEST_PARAGRAPH else [text.source]
        ):
            opening = _OPENING.match(source)
            has_rows = opening and any(_OPENING.match(one.source) for one in parts[-1][:10])
            if opening and has_rows and dice.mentioned(opening[0]):
                parts.append([])
            parts[-1].append(text._replace(source=source))
    return parts


def _in_a_sentence(paragraph: list[Text]) -> tuple[str, Rows] | None:
    """As in "Roll 1d6: 1-2 rats, 3-5 bats, 6 nothing." It gives the words before the rows too."""
    source = " ".join(text.source for text in paragraph)
    if len(source) > _LONGEST_PARAGRAPH or not dice.mentioned(source):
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
