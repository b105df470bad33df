"""Finds the tables in rows of cells, whether they come from Markdown or from a spreadsheet."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from rulewright.frontends.exchange.importing import dice, layouts
from rulewright.frontends.exchange.importing.cells import Cell, Line, Setting, squared, word
from rulewright.frontends.exchange.importing.columns import (
    ROLL_WORDS,
    WEIGHT_WORDS,
    titled_by,
)
from rulewright.frontends.exchange.importing.drafts import Draft, Job, quoted
from rulewright.frontends.exchange.importing.keyed import read_keyed
from rulewright.frontends.exchange.importing.keys import is_key, read_key
from rulewright.frontends.exchange.importing.lists import read_list


def read_grid(lines: list[Line], setting: Setting, job: Job) -> list[Draft]:
    """No drafts at all means that it is not for rolling."""
    lines = squared(lines, job)
    if not lines:
        return []
    if crossed := layouts.crossed(lines, setting, job):
        return [crossed]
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


def _key_column(lines: list[Line], setting: Setting) -> int | None:
    if len(lines[0].cells) < 2:
        return None
    best: tuple[int, int | None] = (0, None)
    has_weights = len(lines[0].cells) == 2 and any(
        WEIGHT_WORDS.fullmatch(word(c.text)) for c in lines[0].cells
    )
    for column in range(len(lines[0].cells)):
        texts = [line.cells[column].text for line in lines[:200] if line.cells[column].text]
        marks = [is_key(text) for text in texts]
        if not any(marks):
            continue
        first = marks.index(True)
        header, keys = texts[first - 1] if first else "", [read_key(text) for text in texts[first:]]
        spans = [span for key in keys for span in key or ()]
        has_dice = dice.in_header(header) is not None
        if WEIGHT_WORDS.fullmatch(word(header)) or (2 * sum(marks) < len(keys) and not has_dice):
            continue
        if setting.has_header and first > 1 and 2 * sum(marks) < len(marks):
            continue
        is_named = bool(header) and bool(ROLL_WORDS.fullmatch(word(header)))
        if has_weights and not (has_dice or is_named):
            continue
        is_a_run = len(spans) > 1 and all(b[0] == a[1] + 1 for a, b in pairwise(spans))
        # Repeated numbers with no dice to explain them are weights, or just figures.
        repeats = len(set(spans)) <= 0.7 * len(spans) and not first and not is_a_run
        score = (
            4 * has_dice + 2 * (is_named or (is_a_run and spans[0][0] <= 3)) + (column == 0 and not repeats)
        )
        if score > best[0]:
            best = score, column
    return best[1]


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
