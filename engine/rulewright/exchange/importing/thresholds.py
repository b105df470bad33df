"""Columns that a number picks, as where they are headed Level 1-4, 5-10 and 11+."""

from __future__ import annotations

import re
from itertools import pairwise

from rulewright import name_fault
from rulewright.core.ranges import Span, printed_ends, spans_text
from rulewright.exchange.importing import dice, evidence
from rulewright.exchange.importing.cells import EMPTY, Cell, Line, Setting
from rulewright.exchange.importing.columns import told
from rulewright.exchange.importing.drafts import NEXT_CELL, Columns, Draft, Row, plain, quoted
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keys import read_key
from rulewright.exchange.importing.naming import name_for

_HEADING = re.compile(r"([^\d<>≤≥]*?)[ (]*([<>≤≥]?=? ?\d.*?)\)?")
_AFTER = re.compile(r"(.*[\d+])[ -]+([^\W\d]+\.?)")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|\.?[º°ª]|\.(?!\d))")
_TAKEN_NAMES = ("modifier", "total", "row", "shift")


def _read(heading: str) -> tuple[str, Span] | None:
    found = _HEADING.fullmatch(_ORDINAL.sub("", heading[:60]))
    if not found:
        return None
    label, key = found[1], read_key(found[2])
    if not key and not label and (after := _AFTER.fullmatch(found[2])):
        label, key = after[2], read_key(after[1])
    return (label.strip(" .:"), key[0]) if key and len(key) == 1 and key[0][0] <= key[0][1] else None


def draft_of(
    header: list[Cell], lines: list[Line], columns: list[int], rows: list[Row], setting: Setting, job: Job
) -> Draft | None:
    """Any other column, such as one of notes, is told with each."""
    picked = [n for n in columns if _read(header[n].text)]
    others = sorted(set(columns) - set(picked))
    headings = [header[n].text for n in picked]
    if len(others) >= len(picked) or not (chosen := _columns_of(header[0].text, headings, setting, job)):
        return None
    for row, line in zip(rows, lines, strict=True):
        notes = told(header, line, others)
        job.count(row.where, len(picked) * (1 + len(plain(notes)) // 200))
        cells = [(NEXT_CELL, *line.cells[n].parts, "; " * bool(notes), *notes) for n in picked]
        row.parts = [part for cell in cells for part in cell][1:]
        if row.spans and not all(line.cells[n].text for n in picked):
            job.warn(row.where, "this row has an empty cell", "it says nothing when it comes up")
    title = dice.without_dice(setting.title)
    return Draft(setting.where, title, rows, group=setting.group, about=setting.about, columns=chosen)


def _columns_of(corner: str, headings: list[str], setting: Setting, job: Job) -> Columns | None:
    read = [own for heading in headings if not dice.mentioned(heading) and (own := _read(heading))]
    labels, spans = [label for label, _ in read if label], [span for _, span in read]
    if len(read) < max(2, len(headings)) or len({label.lower()[:3] for label in labels}) > 1:
        return None
    if any(a[1] >= b[0] for a, b in pairwise(spans)):
        return None
    has_gaps = any(a[1] + 1 < b[0] for a, b in pairwise(spans))
    label = labels[0] if labels else dice.without_dice(corner).strip(" /\\|()")
    # "Name 1" and "Name 2" are told together, but "Level 1" and "Level 2" are not.
    is_a_scale = evidence.is_looked_up(label, [Line(setting.where, [EMPTY])])
    if not (has_gaps or is_a_scale or any(low < high for low, high in spans)):
        return None
    name = name_for(label)
    if not label or evidence.names_a_roll(label) or name_fault(name) or name in _TAKEN_NAMES:
        name = "number"
    default = printed_ends(spans)[0]
    message = f"the input '{name}' picks the column, and is {default} unless you give it"
    hint = f"roll it with {name}={printed_ends(spans)[1]}"
    if has_gaps:
        job.guess(setting.where, f"{message}; between two headings, it takes the lower", hint)
    elif name == "number":
        job.guess(setting.where, f"nothing says what {quoted(headings[0])} counts: {message}", hint)
    else:
        job.note(setting.where, message, hint)
    return Columns(name, default, tuple(spans_text([span]) for span in spans), has_gaps)
