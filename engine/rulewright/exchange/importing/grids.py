"""Finds the tables in rows of cells, whether they come from Markdown or from a spreadsheet."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from rulewright.exchange.importing import dice, layouts
from rulewright.exchange.importing.cells import EMPTY, Cell, Line, Setting, squared, word
from rulewright.exchange.importing.columns import (
    GENERIC_WORDS,
    ROLL_WORDS,
    WEIGHT_WORDS,
    titled_by,
)
from rulewright.exchange.importing.drafts import Draft, quoted
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keyed import read_keyed
from rulewright.exchange.importing.keys import is_key, read_key
from rulewright.exchange.importing.lists import read_list

_MOST_COLUMNS_TO_TRY = 30


def read_grid(lines: list[Line], setting: Setting, job: Job) -> list[Draft]:
    """No drafts at all means that it is not for rolling."""
    lines = squared(lines, job)
    if not lines:
        return []
    if crossed := layouts.crossed(lines, setting, job):
        return [crossed]
    if tables := layouts.by_circumstance(lines):
        return _one_for_each(tables, setting, job)
    lines = layouts.ends_joined(layouts.upright(lines))
    column = _key_column(lines, setting)
    if column is None:
        return read_list(lines, setting, job)
    drafts = []
    for number, (lead, body) in enumerate(layouts.stacked(lines, column)):
        header, own = _heading(
            lead, column, replace(setting, where=(lead or body)[0].where) if number else setting, job
        )
        for part_header, part in layouts.side_by_side(header, body, column):
            drafts += read_keyed(part_header, part, own, job)
    return drafts


def _one_for_each(tables: list[tuple[str, list[Line]]], setting: Setting, job: Job) -> list[Draft]:
    job.note(setting.where, f"each of the {len(tables)} columns of keys becomes a table")
    drafts = []
    for heading, lines in tables:
        title = f"{dice.without_dice(setting.title)} {dice.without_dice(heading)}"
        own = replace(setting, title=title, is_titled=True, is_wanted=True)
        drafts += read_keyed([Cell.of(heading), EMPTY], lines, own, job)
    return drafts


def _key_column(lines: list[Line], setting: Setting) -> int | None:
    width = len(lines[0].cells)
    has_weights = width == 2 and any(WEIGHT_WORDS.fullmatch(word(cell.text)) for cell in lines[0].cells)
    scores = [
        _likeness_to_keys([line.cells[column].text for line in lines[:200]], column, has_weights, setting)
        for column in range(min(width, _MOST_COLUMNS_TO_TRY) if width > 1 else 0)
    ]
    return scores.index(max(scores)) if any(scores) else None


def _likeness_to_keys(column: list[str], position: int, has_weights: bool, setting: Setting) -> int:
    """Costs, damage and numbers appearing are figures too, so any column but the first must prove itself."""
    texts = [text for text in column if text]
    marks = [is_key(text) for text in texts]
    if not any(marks):
        return 0
    first = marks.index(True)
    header = word(texts[first - 1]) if first else ""
    spans = [span for text in texts[first:] for span in read_key(text) or ()]
    is_a_run = len(spans) > 1 and spans[0][0] <= 3 and all(b[0] == a[1] + 1 for a, b in pairwise(spans))
    is_named = bool(header) and bool(ROLL_WORDS.fullmatch(header))
    if position:
        is_dice = bool(dice.mentioned(header)) and ROLL_WORDS.fullmatch(dice.without_dice(header))
        if first == 1 and (is_dice or header in ("roll", "range", "dice", "die")):
            return 4 if is_dice else 2
        is_numbering = not header or (is_named and not GENERIC_WORDS.fullmatch(header))
        return 2 * (is_a_run and is_numbering and not has_weights)
    if any(dice.in_header(text) for text in texts[: min(first, 5)]):
        return 5
    if WEIGHT_WORDS.fullmatch(header) or (has_weights and not is_named):
        return 0
    if 2 * sum(marks) < len(texts) - (0 if setting.has_header and first > 1 else first):
        return 0
    # Repeated numbers with no header to explain them are weights.
    repeats = not first and len(set(spans)) <= 0.7 * len(spans) and len(spans) > 1
    return 2 * (is_named or is_a_run) + (not repeats)


def _heading(lead: list[Line], column: int, setting: Setting, job: Job) -> tuple[list[Cell], Setting]:
    """The header, and what the lines above it add: a title, and perhaps the dice."""
    header: list[Cell] = []
    if lead:
        cells = lead[-1].cells
        filled = [cell.text for cell in cells if cell.text]
        only_dice = not dice.without_dice(filled[0]) or ROLL_WORDS.fullmatch(word(filled[0]))
        if len(filled) > 1 or not cells[column].text or only_dice:
            is_evident = dice.in_header(cells[column].text) or ROLL_WORDS.fullmatch(word(cells[column].text))
            if not (is_evident or setting.has_header):
                job.note(
                    lead[-1].where, f"{quoted(', '.join(filled))} is read as the header, and not as a row"
                )
            header, lead = cells, lead[:-1]
    return header, titled_by(lead, setting, job)
