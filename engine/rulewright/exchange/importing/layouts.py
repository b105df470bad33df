"""The ways in which a page lays a table out, each turned into one key and its results for each line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from rulewright.core.ranges import Span, united
from rulewright.exchange.importing import dice
from rulewright.exchange.importing.cells import EMPTY, Cell, Line, Setting, title_and_grid, word
from rulewright.exchange.importing.columns import ROLL_WORDS
from rulewright.exchange.importing.drafts import Draft, Row
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keys import is_blank, is_key, read_key

_MOST_TITLE_LINES = 4
_MOST_COLUMNS = 30
_ENDS = {("from", "to"), ("min", "max"), ("low", "high"), ("start", "end"), ("minimum", "maximum")}


def _run(cells: list[Cell]) -> list[Span] | None:
    """The cells' totals, if each is one range and comes after the one before."""
    spans: list[Span] = []
    for cell in cells:
        key = read_key(cell.text)
        if not key or len(key) > 1 or key[0][0] > key[0][1] or (spans and key[0][0] <= spans[-1][0]):
            return None
        spans.append(key[0])
    return spans


def _faces(spans: list[Span] | None, sides: tuple[int, ...] = dice.REAL_DICE[:8]) -> int:
    """The sides of the die whose every face these spans take once, or 0."""
    if not spans or len(spans) < 2 or spans[0][0] != 1 or spans[-1][1] not in sides:
        return 0
    return int(spans[-1][1]) if all(b[0] == a[1] + 1 for a, b in pairwise(spans)) else 0


def crossed(lines: list[Line], setting: Setting, job: Job) -> Draft | None:
    """A grid in which one die picks the row and another the column, as for d66."""
    for start, top in enumerate(lines[:_MOST_TITLE_LINES]):
        body, corner = lines[start + 1 :], top.cells[0].text
        across, down = _run(top.cells[1:]), _run([line.cells[0] for line in body])
        width, height, named = _faces(across), _faces(down), dice.mentioned(corner)
        is_for_two_dice = not corner or len(named) > 1 or named == [f"1d{height}{width}"]
        if not (
            across and down and width and height and (is_for_two_dice or (named and width == height == 6))
        ):
            continue
        base = 10 if width < 10 else 100
        rows = []
        for (first, last), line in zip(down, body, strict=True):
            for (low, high), cell in zip(across, line.cells[1:], strict=True):
                tens = range(int(first) * base, int(last) * base + 1, base)
                rows.append(Row(line.where, list(cell.parts), tuple((n + low, n + high) for n in tens)))
        job.count(setting.where, len(rows))
        roll = "d66" if width == height == 6 else f"1d{height} * {base} + 1d{width}"
        title = " ".join(cell.text for line in lines[:start] for cell in line.cells).strip() or setting.title
        if roll not in dice.mentioned(f"{setting.prose} {title} {corner}"):
            job.guess(setting.where, f"this grid is rolled with {roll}: the first die picks the row")
        return Draft(setting.where, dice.without_dice(title), rows, roll=roll, group=setting.group)
    return None


def upright(lines: list[Line]) -> list[Line]:
    """A table whose keys run across the page, perhaps in several bands, turned so that they run down."""
    has_two_rows = all(sum(bool(cell.text) for cell in line.cells) == 1 for line in lines[:-2])
    if has_two_rows and len(lines) > 1 and _are_results_over_keys(*lines[-2:]):
        lines = [*lines[:-2], lines[-1], lines[-2]]
    for start, top in enumerate(lines[:_MOST_TITLE_LINES]):
        below = lines[start + 1 :]
        if start and sum(bool(cell.text) for cell in lines[start - 1].cells) > 1:
            break
        keys = _run(top.cells[1:])
        if not keys or not below or (len(keys) < 2 and not _is_a_pair(top, below)):
            continue
        bands = [[top]]
        for line in below:
            following = _run([cell for cell in line.cells[1:] if cell.text])
            if following and len(bands[-1]) > 1 and 1 <= following[0][0] - keys[-1][1] <= 2:
                bands.append([line])
                keys = following
            else:
                bands[-1].append(line)
        height = max(map(len, bands))
        if height > 2 and all(is_key(line.cells[0].text) for line in bands[0][1:]):
            continue
        if is_key(top.cells[0].text) and not _run(top.cells):
            continue
        turned = [Line(line.where, [Cell.of(" ".join(c.text for c in line.cells))]) for line in lines[:start]]
        for number, band in enumerate(bands):
            for column in range(bool(number and not is_key(band[0].cells[0].text)), len(top.cells)):
                turned.append(Line(band[0].where, [line.cells[column] for line in band]))
        return [
            Line(where, cells + [EMPTY] * (height - len(cells)))
            for where, cells in turned
            if any(cell.text for cell in cells)
        ] or lines
    return lines


def _are_results_over_keys(top: Line, below: Line) -> bool:
    keys = _run(below.cells[not is_key(below.cells[0].text) :]) or []
    follow_on = len(keys) > 1 and keys[0][0] <= 3 and all(a[1] + 1 == b[0] for a, b in pairwise(keys))
    has_ranges = any(low < high for low, high in keys)
    return follow_on and has_ranges and not any(is_key(cell.text) for cell in top.cells)


def _is_a_pair(top: Line, below: list[Line]) -> bool:
    """Two keys over two results."""
    return len(below) == 1 and bool(_run(top.cells)) and not is_key(below[0].cells[0].text)


def ends_joined(lines: list[Line]) -> list[Line]:
    """A column of lowest totals and one of highest, as one column of ranges."""
    for column in range(min(len(lines[0].cells) - 1, 10) if len(lines[0].cells) > 2 else 0):
        if column and dice.in_header(lines[0].cells[0].text):
            break
        pairs = [(line.cells[column].text, line.cells[column + 1].text) for line in lines]
        numbers = [(int(a), int(b)) for a, b in pairs if re.fullmatch(r"[0-9]{1,9} [0-9]{1,9}", f"{a} {b}")]
        is_named = [(word(low), word(high)) in _ENDS for low, high in pairs[:_MOST_TITLE_LINES]]
        follow_on = all(a[0] <= a[1] == b[0] - 1 for a, b in pairwise(numbers))
        if any(is_named) or (
            follow_on
            and len(numbers) >= max(2, len(lines) - 1)
            and numbers[0][0] <= 3
            and any(a != b for a, b in numbers)
        ):
            texts = [_one_key(a, b) for a, b in pairs]
            return [
                Line(where, [*cells[:column], Cell.of(text), *cells[column + 2 :]])
                for (where, cells), text in zip(lines, texts, strict=True)
            ]
    return lines


def _one_key(low: str, high: str) -> str:
    """Or one heading: "Wood min" and "Wood max" are "Wood"."""
    if (word(low), word(high)) in _ENDS:
        return "Roll"
    if low and high and not (is_key(low) or is_key(high) or is_blank(low)):
        return " ".join(one for one in low[:100].split() if one in high[:100].split()) or f"{low}-{high}"
    return f"{low}-{high}" if low and high else low + high


def keys_first(lines: list[Line]) -> list[Line]:
    """Tables side by side that each have their keys last, with the keys put first."""
    title, grid = title_and_grid(lines)
    header = [cell.text for cell in grid[0].cells]
    ends = [n + 1 for n, text in enumerate(header[:_MOST_COLUMNS]) if _names_keys(text)]
    if len(ends) < 2 or ends[-1] != len(header) or any(b - a < 2 for a, b in pairwise([0, *ends])):
        return lines
    if not all(is_key(line.cells[end - 1].text) for line in grid[1:2] for end in ends):
        return lines
    order = [n for start, end in pairwise([0, *ends]) for n in (end - 1, *range(start, end - 1))]
    return title + [Line(where, [cells[n] for n in order]) for where, cells in grid]


def _names_keys(heading: str) -> bool:
    return bool(heading and ROLL_WORDS.fullmatch(word(dice.without_dice(heading))))


def stacked(lines: list[Line], column: int) -> Iterator[tuple[list[Line], list[Line]]]:
    """Tables one below another: for each, the lines above its first key, and its rows."""
    lead: list[Line] = []
    body: list[Line] = []
    waiting: list[Line] = []
    seen: set[str] = set()
    for line in lines:
        key = line.cells[column].text
        if not is_key(key):
            waiting.append(line)
            continue
        has_dice = bool(waiting) and dice.in_header(waiting[-1].cells[column].text) is not None
        is_repeated = bool(waiting and lead) and waiting[-1].cells == lead[-1].cells
        if (
            body
            and waiting
            and (_is_a_heading(waiting[-1], column) if key in seen else has_dice and not is_repeated)
        ):
            yield lead, body
            body, seen = [], set()
        if not body:
            # What lies between a header and the first key is rows whose keys are spoilt.
            headers = [n for n, above in enumerate(waiting) if _is_a_header(above, column)]
            end = headers[-1] + 1 if headers else len(waiting)
            lead, body = waiting[:end], waiting[end:]
        else:
            # A long table repeats its header on each page.
            body += waiting[:-1] if is_repeated else waiting
        body.append(line)
        seen.add(key)
        waiting = []
    yield lead, body + waiting


def _is_a_header(line: Line, column: int) -> bool:
    key = line.cells[column].text
    is_named = bool(key) and bool(ROLL_WORDS.fullmatch(word(key)) or dice.in_header(key))
    return is_named and sum(bool(cell.text) for cell in line.cells) > 1


def _is_a_heading(line: Line, column: int) -> bool:
    """A title or a header, as against a row whose key is spoilt."""
    is_title = bool(line.cells[column].text) and sum(bool(cell.text) for cell in line.cells) == 1
    return is_title or _is_a_header(line, column)


def side_by_side(header: list[Cell], body: list[Line], column: int) -> Iterator[tuple[list[int], list[Line]]]:
    """Tables next to one another: each one's columns, keys first, and its rows. Halves are put end to end."""
    width = len(body[0].cells)
    header = header or [EMPTY] * width
    starts = [column]
    for other in range(column + 2, width - 1):
        texts = [line.cells[other].text for line in body if line.cells[other].text]
        heading = header[other].text
        is_alike = heading == header[column].text or (
            dice.mentioned(heading) and ROLL_WORDS.fullmatch(word(dice.without_dice(heading)))
        )
        # Where the first keys are headed by their dice, a heading with none is that of a result.
        may_be_keys = not heading or dice.mentioned(heading) or not dice.mentioned(header[column].text)
        are_keys = bool(texts) and 4 * sum(map(is_key, texts)) >= 3 * len(texts)
        if (
            are_keys
            and other > starts[-1] + 1
            and (is_alike or (may_be_keys and _fills_its_dice(heading, texts)))
        ):
            starts.append(other)
    groups = [list(range(start, end)) for start, end in pairwise([*starts, width])]
    keys = [span for line in body for start in starts for span in read_key(line.cells[start].text) or ()]
    is_one = len({len(group) for group in groups}) == 1 and len(set(keys)) == len(keys) and not column
    is_one &= len({header[start].text for start in starts}) == 1
    if len({header[start + 1].text for start in starts if start + 1 < width} - {""}) > 1:
        is_one &= all(a[1] < b[0] for a, b in pairwise(sorted(keys)))
    are_whole = all(_fills_its_dice("", [line.cells[n].text for line in body]) for n in starts)
    if not header[column].text and not are_whole and not (is_one and len(united(keys)) <= 6):
        groups, is_one = [list(range(column, width))], False
    groups[0] += range(column)

    def lines(group: list[int]) -> list[Line]:
        parts = (Line(line.where, [line.cells[n] for n in group]) for line in body)
        return [line for line in parts if any(cell.text for cell in line.cells)]

    if is_one and len(groups) > 1:
        joined = [line for group in groups for line in lines(group)]
        is_sortable = all(read_key(line.cells[0].text) for line in joined)
        in_order = (
            sorted(joined, key=lambda line: read_key(line.cells[0].text) or ()) if is_sortable else joined
        )
        yield groups[0], in_order
    else:
        yield from ((group, lines(group)) for group in groups)


def _fills_its_dice(heading: str, texts: list[str]) -> bool:
    """Figures that merely count up from 1 may be Hit Dice, so with no dice named they must have a range."""
    spans = _run([Cell.of(text) for text in texts if text])
    if not spans or any(a[1] + 1 != b[0] for a, b in pairwise(spans)):
        return False
    if named := dice.in_header(heading):
        return dice.suitability(named, tuple(spans)) == 2
    is_whole = _faces(spans, dice.REAL_DICE) or (spans[0][0], spans[-1][1]) in ((2, 12), (3, 18))
    return bool(is_whole) and (
        any(low < high for low, high in spans) or bool(ROLL_WORDS.fullmatch(word(heading)))
    )
