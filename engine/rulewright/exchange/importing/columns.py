"""What a column's heading says it holds, and the tables that result columns make."""

from __future__ import annotations

import re
from dataclasses import replace

from rulewright.exchange.importing import dice
from rulewright.exchange.importing.cells import Cell, Line, Setting, word
from rulewright.exchange.importing.drafts import Draft, Part, Row, quoted
from rulewright.exchange.importing.job import Job

ROLL_WORDS = re.compile(
    r"|#|n[oº°]?|nr|num|number|id|key|index|(?:dice |die )?(?:roll|result|total)s?|roll range|ranges?"
    r"|die|dice|tirada|dados?|resultado|wurf|würfel|jet|dés?"
)
GENERIC_WORDS = re.compile(
    r"|results?|resultado|ergebnis|résultat|risultato|text|entry|outcome|description|value|item|effect"
)
_SPLIT_HINT = "to roll each column on its own, import with --split-columns"


def titled_by(lead: list[Line], setting: Setting, job: Job, is_sure: bool = False) -> Setting:
    """It `is_sure` where a header lies between these lines and the rows."""
    if not lead:
        return setting
    title, *more = (" ".join(cell.text for cell in line.cells if cell.text) for line in lead)
    may_be_rows = len(lead) > 2 or any(sum(bool(cell.text) for cell in line.cells) > 1 for line in lead[1:])
    say = job.note if (is_sure or dice.mentioned(title)) and not may_be_rows else job.guess
    say(lead[0].where, f"{quoted(title)} is read as the table's title, and not as a row")
    for line, text in zip(lead[1:], more, strict=True):
        say(line.where, f"{quoted(text)} is read as words about the table, and not as a row")
    return replace(
        setting, title=title, is_titled=True, about=" ".join(more), prose=" ".join([setting.prose, *more])
    )


def header_among(lead: list[Line], column: int, setting: Setting, job: Job) -> tuple[list[Cell], Setting]:
    """The header, and what the lines above it add: a title, and perhaps the dice."""
    header: list[Cell] = []
    is_evident = False
    if lead:
        cells = lead[-1].cells
        filled = [cell.text for cell in cells if cell.text]
        only_dice = not dice.without_dice(filled[0]) or ROLL_WORDS.fullmatch(word(filled[0]))
        if len(filled) > 1 or not cells[column].text or only_dice:
            key = cells[column].text
            is_evident = bool(dice.in_header(key) or (key and ROLL_WORDS.fullmatch(word(key))))
            if not (is_evident or (setting.has_header and len(lead) == 1)):
                job.guess(
                    lead[-1].where, f"{quoted(', '.join(filled))} is read as the header, and not as a row"
                )
            header, lead = cells, lead[:-1]
    return header, titled_by(lead, setting, job, is_evident or bool(setting.has_header and len(lead) == 1))


def drafts_of(
    header: list[Cell],
    lines: list[Line],
    columns: list[int],
    rows: list[Row],
    setting: Setting,
    job: Job,
    apart: bool = False,
) -> list[Draft]:
    """One table whose rows tell every column, or a table for each column."""
    columns = [n for n in columns if any(line.cells[n].text for line in lines)]
    groups = [[n] for n in columns] if (job.split_columns or apart) and len(columns) > 1 else [columns]
    if len(groups[0]) > 1:
        job.note(setting.where, f"each row tells all {len(columns)} result columns", _SPLIT_HINT)
    drafts = []
    for group in groups:
        job.count(setting.where, len(rows))
        label = dice.without_dice(header[group[0]].text) if group else ""
        title = _said_once(dice.without_dice(setting.title))
        uses_label = len(groups) > 1 or not (setting.is_titled or GENERIC_WORDS.fullmatch(word(label)))
        own = [replace(row, parts=told(header, line, group)) for row, line in zip(rows, lines, strict=True)]
        draft = Draft(setting.where, label if uses_label and label else title, own, about=setting.about)
        draft.group, draft.column = title if uses_label else setting.group, label * (len(groups) > 1)
        drafts.append(draft)
    return drafts


def _said_once(title: str) -> str:
    """A table set in two halves repeats its header."""
    words = title.split()
    half = words[: len(words) // 2]
    return " ".join(half) if half and words == half * 2 else title


def told(header: list[Cell], line: Line, columns: list[int]) -> list[Part]:
    parts: list[Part] = []
    for column in columns:
        if line.cells[column].text:
            is_labelled = len(columns) > 1 and header[column].text
            parts += [
                "; ",
                f"{header[column].text[:100]}: " if is_labelled else "",
                *line.cells[column].parts,
            ]
    return parts[1:]
