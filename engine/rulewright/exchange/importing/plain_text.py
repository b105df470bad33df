"""Tables drawn with characters: columns under dashes, boxes, and cells set apart by tabs or bars."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from markdown_it.rules_block.table import escapedSplit

from rulewright.exchange.importing import dice
from rulewright.exchange.importing.cells import word
from rulewright.exchange.importing.keys import is_key
from rulewright.exchange.importing.pieces import Bullets, Grid, Piece, Text

Numbered = tuple[int, str]

_DASHES = re.compile(r" *+(?:-{2,}+|={2,}+)(?>(?: ++(?:-{2,}+|={2,}+))+) *+")
_LONG_RULE = re.compile(r" *+[-=]{3,}+[-= ]*+")
_BORDER = re.compile(r" *+\+(?>(?:[-=:]++\+)+) *+")
_RULE = re.compile(r"[\s|:]*+[-–—][\s|:+–—-]*+")
_BAR_IN_LINK = re.compile(r"\[\[[^\[\]\n]*+\]\]|`dice[^`\n]*+`")
_BOXES = str.maketrans("│┃║─━═┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝", "|||--=" + "+" * 18)
_GAP = re.compile(" {2,}")
_MOST_COLUMNS = 100


def plain_pieces(lines: Sequence[Numbered]) -> list[Piece]:
    """Of text with no markup."""
    drawn, rest = drawn_tables(lines)
    runs = groupby(rest, lambda line: bool(line[1].strip()))
    pieces = [piece for is_text, run in runs if is_text for piece in paragraph_pieces(list(run))]
    return sorted([*drawn, *pieces], key=first_line)


def first_line(piece: Piece) -> int:
    if isinstance(piece, Grid):
        return piece.rows[0][0]
    return piece.entries[0][0] if isinstance(piece, Bullets) else piece.line


def paragraph_pieces(lines: Sequence[Numbered], is_inside: bool = False) -> Iterator[Piece]:
    """Lines that bars or tabs divide are a table, and the others are text."""
    marks: dict[int, str | None] = {}
    for line, source in lines:
        # A row with one cell filled has its tabs at an end, and Markdown strips those of the last line.
        is_stripped = line == lines[-1][0] and marks.get(line - 2) == "\t" and source[:1].isalnum()
        is_short_row = marks.get(line - 1) == "\t" and ("\t" in source or is_stripped)
        marks[line] = _divider(source) or ("\t" if is_short_row else None)
    for mark, group in groupby(lines, lambda line: marks[line[0]]):
        run = list(group)
        if mark == "|" and (len(run) > 1 or run[0][1].lstrip().startswith("|")):
            yield from filter(lambda grid: grid.rows, [barred(run)])
        elif mark == "\t" and len(run) > 1:
            yield Grid([(n, source.strip(" ").split("\t")) for n, source in run], run[-1][0], None)
        else:
            for line, source in run:
                is_first = line == lines[0][0]
                yield Text(line, source.strip(), is_first, is_inside and not is_first)


def _divider(source: str) -> str | None:
    return "|" if len(_between_bars(source)) > 1 else "\t" if "\t" in source.strip() else None


def _between_bars(source: str) -> list[str]:
    """A bar inside a [[link]] or a roller is part of it, though Markdown would have it escaped."""
    escaped = _BAR_IN_LINK.sub(lambda link: re.sub(r"(?<!\\)\|", r"\\|", link[0]), source.strip())
    return list(escapedSplit(escaped))


def barred(lines: Sequence[Numbered]) -> Grid:
    """A pipe table. With no line of dashes, it may have no header."""
    rows: list[tuple[int, list[str]]] = []
    for line, source in lines:
        if not _RULE.fullmatch(source) or (len(rows) > 1 and "--" not in source):
            cells = _between_bars(source)
            rows.append((line, cells[not cells[0] : len(cells) - (not cells[-1])]))
    has_rule = len(lines) > 1 and _RULE.fullmatch(lines[1][1])
    return Grid(rows, lines[-1][0], True if has_rule else None, joins_by="|")


def drawn_tables(lines: Sequence[Numbered]) -> tuple[list[Grid], list[Numbered]]:
    """Those that Pandoc and reStructuredText write or spaces line up, and the lines with those blank."""
    sources = [source.rstrip().expandtabs().translate(_BOXES) for _, source in lines]
    grids, rest, at, free = [], list(lines), 0, 0
    while at < len(lines):
        if _BORDER.fullmatch(sources[at]):
            start, end, rows = _boxed(sources, at)
        elif _DASHES.fullmatch(sources[at]):
            start, end, rows = _aligned(sources, at, free)
        else:
            start, end, rows = _spaced(sources, at)
        if len(rows) > 1:
            has_header = None if is_key("".join(rows[0][1][:1])) or start == at else True
            grids.append(Grid([(lines[n][0], cells) for n, cells in rows], lines[end - 1][0], has_header))
            rest[start:end] = [(line, "") for line, _ in lines[start:end]]
            free = end
        at = max(end, at + 1)
    return grids, rest


_Found = tuple[int, int, list[tuple[int, list[str]]]]


def _merged(lines: list[tuple[int, list[str]]]) -> tuple[int, list[str]]:
    """One row, from the lines over which its cells are wrapped."""
    columns: list[list[str]] = [[] for _ in max((cells for _, cells in lines), key=len)]
    for _, cells in lines:
        for column, cell in zip(columns, cells, strict=False):
            column += cell.split()
    return lines[0][0], [" ".join(column) for column in columns]


def _rows(bands: list[list[tuple[int, list[str]]]]) -> list[tuple[int, list[str]]]:
    """In a band, a line goes on from the one above if its first cell is empty, or if each row has a band."""
    rows: list[list[tuple[int, list[str]]]] = []
    for band in bands:
        for number, line in enumerate(band):
            first = line[1][0].strip() if line[1] else ""
            if not number or (first and (len(bands) <= 2 or is_key(first))):
                rows.append([])
            rows[-1].append(line)
    return [_merged(row) for row in rows]


def _spaced(sources: list[str], start: int) -> _Found:
    """A header that starts with dice, over a paragraph in which each line has a key and the same columns."""
    header = _GAP.split(sources[start].strip(), _MOST_COLUMNS) if len(sources[start]) < 1000 else []
    rows, end = [(start, header)], start + 1
    is_header = len(header) > 2 and dice.in_header(header[0]) and not dice.without_dice(header[0])
    while is_header and end < len(sources) and sources[end]:
        cells = _GAP.split(sources[end].strip(), len(header) - 1)
        if is_key(cells[0]) and len(cells) > 1:
            rows.append((end, cells))
        elif cells[0] != header[0]:
            return start, end, []
        elif list(map(word, cells)) != list(map(word, header)):
            break
        end += 1
    return start, end, rows


def _boxed(sources: list[str], start: int) -> _Found:
    end = start
    bands: list[list[tuple[int, list[str]]]] = []
    while end < len(sources) and sources[end].lstrip().startswith(("|", "+-", "+=", "+:")):
        if _BORDER.fullmatch(sources[end]):
            bands.append([])
        else:
            bands[-1].append((end, _between_bars(sources[end].strip().removesuffix("|"))[1:]))
        end += 1
    return start, end, _rows([band for band in bands if band])


def _aligned(sources: list[str], rule: int, free: int) -> _Found:
    """The runs of dashes at `rule` give the columns. Lines before `free` belong to another table."""
    starts = [found.start() for found in re.finditer(r"[-=]+", sources[rule])][:_MOST_COLUMNS]
    start = rule
    while start > max(free, rule - 3) and sources[start - 1] and not _LONG_RULE.fullmatch(sources[start - 1]):
        start -= 1
    has_top = start > free and bool(_LONG_RULE.fullmatch(sources[start - 1]))
    start = start if has_top else max(start, rule - 1)
    header = [(n, _cut(sources[n], starts)) for n in range(start, rule)]
    bands: list[list[tuple[int, list[str]]]] = [[]]
    end = rule + 1
    while end < len(sources):
        source, below = sources[end], sources[end + 1] if end + 1 < len(sources) else ""
        if _LONG_RULE.fullmatch(source) and not below:
            end += 1
            break
        if not source and not (below and _is_aligned(below, starts, has_top)):
            break
        if source and not _LONG_RULE.fullmatch(source):
            bands[-1].append((end, _cut(source, starts)))
        else:
            bands.append([])
        end += 1
    body = _rows([band for band in bands if band])
    return start - has_top, end, [*([_merged(header)] if header else []), *body]


def _is_aligned(source: str, starts: list[int], is_framed: bool) -> bool:
    """Whether the line after an empty one is another row, and not the text that follows the table."""
    has_gaps = all(not source[start - 1 : start].strip() for start in starts[1:])
    return has_gaps and "  " in source.strip() and (is_framed or is_key(source[: starts[1]].strip()))


def _cut(source: str, starts: list[int]) -> list[str]:
    """A word that straddles the edge of a column stays whole."""
    edges = [source.rfind(" ", 0, start + 1) + 1 if start < len(source) else start for start in starts[1:]]
    return [source[low:high].strip() for low, high in pairwise([0, *edges, len(source) + starts[-1]])]
