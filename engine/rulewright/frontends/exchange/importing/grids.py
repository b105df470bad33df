"""Finds the tables in rows of cells, whether they come from Markdown or from a spreadsheet."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import gcd

import rulewright
from rulewright.frontends.exchange.formulas import reach
from rulewright.frontends.exchange.importing import dice, layouts
from rulewright.frontends.exchange.importing.cells import EMPTY, Cell, Line, Setting, squared, word
from rulewright.frontends.exchange.importing.drafts import Draft, Job, Part, Row, quoted
from rulewright.frontends.exchange.importing.keys import is_key, read_key
from rulewright.frontends.exchange.importing.repairs import restore_keys
from rulewright.frontends.exchange.spans import Spans, united

_ROLL_WORDS = re.compile(
    r"|#|n[oº°]?|nr|num|number|id|key|index|(?:dice |die )?(?:roll|result|total)s?|roll range|ranges?"
    r"|die|dice|tirada|dados?|resultado|wurf|würfel|jet|dés?"
)
_WEIGHT_WORDS = re.compile(r"weights?|frequency|odds|chance|probability|percent|%|peso|probabilidad")
_GENERIC_WORDS = re.compile(r"|results?|resultado|text|entry|outcome|description|value|item|effect")
_AMOUNT = re.compile(r"[<>]?([0-9]{1,6}(?:[.,][0-9]{1,4})?) ?(%?)")
_SPLIT_HINT = "to roll each column on its own, import with --split-columns"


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
        return _lists(lines, setting, job)
    drafts = []
    for number, (lead, body) in enumerate(layouts.stacked(lines, column)):
        header, own = _heading(
            lead, column, replace(setting, where=(lead or body)[0].where) if number else setting, job
        )
        for part_header, part in layouts.side_by_side(header, body, column):
            drafts += _keyed(part_header, part, own, job)
    return drafts


def _key_column(lines: list[Line], setting: Setting) -> int | None:
    if len(lines[0].cells) < 2:
        return None
    best: tuple[int, int | None] = (0, None)
    for column in range(len(lines[0].cells)):
        texts = [line.cells[column].text for line in lines[:200] if line.cells[column].text]
        marks = [is_key(text) for text in texts]
        if not any(marks):
            continue
        first = marks.index(True)
        header, keys = texts[first - 1] if first else "", [read_key(text) for text in texts[first:]]
        spans = [span for key in keys for span in key or ()]
        has_dice = dice.in_header(header) is not None
        if _WEIGHT_WORDS.fullmatch(word(header)) or (2 * sum(marks) < len(keys) and not has_dice):
            continue
        if setting.has_header and first > 1 and 2 * sum(marks) < len(marks):
            continue
        is_named = bool(header) and bool(_ROLL_WORDS.fullmatch(word(header)))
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
        only_dice = not dice.without_dice(filled[0]) or _ROLL_WORDS.fullmatch(word(filled[0]))
        if len(filled) > 1 or not cells[column].text or only_dice:
            header, lead = cells, lead[:-1]
    return header, _titled(lead, setting, job)


def _titled(lead: list[Line], setting: Setting, job: Job) -> Setting:
    if not lead:
        return setting
    title, *more = (" ".join(cell.text for cell in line.cells if cell.text) for line in lead)
    job.note(lead[0].where, f"{quoted(title)} is read as the table's title, and not as a row")
    return replace(
        setting, title=title, is_titled=True, about=" ".join(more), prose=" ".join([setting.prose, *more])
    )


def _keyed(header: list[Cell], lines: list[Line], setting: Setting, job: Job) -> list[Draft]:
    """The keys are the first column."""
    if not lines:
        return []
    header = header or [EMPTY] * len(lines[0].cells)
    rows = [Row(line.where, [], read_key(line.cells[0].text), line.cells[0].text) for line in lines]
    said = len(job.problems)
    restore_keys(rows, job)
    keys = tuple(span for row in rows for span in row.spans or ())
    roll = _dice(header[0].text, keys, setting, job) if keys else None
    if not keys or not (roll or setting.is_wanted or _ROLL_WORDS.fullmatch(word(header[0].text))):
        del job.problems[said:]
        return []
    if not roll and len(united(keys)) > 1 + len(keys) // 2 and not setting.is_wanted and not header[0].text:
        return []
    columns = [n for n in range(1, len(header)) if not _restates_odds(header[n], lines, n, rows, roll)]
    if len(columns) < len(header) - 1:
        job.note(setting.where, "the column of chances is left out, since the dice give the same")
    drafts = _drafts(header, lines, columns, rows, setting, job)
    for draft in drafts:
        draft.roll = roll
    return drafts


def _dice(header: str, keys: Spans, setting: Setting, job: Job) -> str | None:
    if named := dice.in_header(header):
        roll = dice.as_printed(named, keys)
        if roll != named:
            job.note(setting.where, f"to suit the keys, {named} is rolled as {roll}")
        return roll
    if titled := dice.best_named(f"{setting.group} {setting.title}", keys):
        return titled
    # Under a heading such as Level, dice that are merely mentioned must suit the keys exactly.
    if told := dice.best_named(setting.prose, keys, 1 if _ROLL_WORDS.fullmatch(word(header)) else 2):
        job.note(setting.where, f"the dice, {told}, are taken from the text above")
    return told


def _restates_odds(header: Cell, lines: list[Line], column: int, rows: list[Row], roll: str | None) -> bool:
    totals = reach(roll) if roll and _WEIGHT_WORDS.fullmatch(word(header.text)) else None
    if (
        not roll
        or not totals
        or len(lines[0].cells) < 3
        or min(totals[-1][1], 10_001) - totals[0][0] > 10_000
    ):
        return False
    with suppress(rulewright.RulewrightError):
        outcomes = rulewright.odds(roll, budget=100_000).outcomes
        if len(outcomes) * len(rows) > 1_000_000:
            return False
        chances = [
            sum(p for n, p in outcomes if any(a <= n <= b for a, b in row.spans or ())) for row in rows
        ]
        printed = [_amount(line.cells[column].text) for line in lines]
        return any(
            all(
                n is not None and abs(n * whole - 100 * p) <= whole / 2
                for n, p in zip(printed, chances, strict=True)
            )
            for whole in (Fraction(1), Fraction(sum(chances) or 1))
        )
    return False


def _amount(text: str) -> Fraction | None:
    found = _AMOUNT.fullmatch(text)
    return Fraction(found[1].replace(",", ".")) if found else None


def _lists(lines: list[Line], setting: Setting, job: Job) -> list[Draft]:
    """Rows with no keys: as likely as one another, unless a column gives weights."""
    width = len(lines[0].cells)
    if width > 1 and not setting.has_header:
        widths = [sum(bool(cell.text) for cell in line.cells) for line in lines]
        start = next((number for number, filled in enumerate(widths[:4]) if filled > 1), 0)
        setting, lines = _titled(lines[:start], setting, job), lines[start:]
    header = [EMPTY] * width
    if _starts_with_header(lines, setting, job):
        header, lines = lines[0].cells, lines[1:]
    if not lines:
        return []
    if width == 1 and (listed := layouts.keys_in_text(lines)):
        return _keyed([header[0], header[0]], listed, replace(setting, is_wanted=True), job)
    words = " ".join([setting.prose, setting.group, setting.title, *(cell.text for cell in header[:20])])
    named = dice.mentioned(words)
    fitting = [roll for roll in named if dice.count(roll) == len(lines)]
    weighing = _weight_column(header, lines) if width > 1 else None
    if not (width == 1 or setting.is_wanted or fitting or (weighing is not None and width == 2)):
        return []
    rows = [Row(line.where, []) for line in lines]
    roll = None
    if weighing is not None:
        _weigh(rows, [line.cells[weighing].text for line in lines], job)
        column = quoted(header[weighing].text) if header[weighing].text else weighing + 1
        job.note(setting.where, f"column {column} is read as the rows' weights")
    elif fitting and fitting[-1] != dice.one_die(len(lines)):
        roll = fitting[-1]
        totals = (total for low, high in reach(roll) or () for total in range(int(low), int(high) + 1))
        for row, total in zip(rows, totals, strict=True):
            row.spans = ((total, total),)
        job.note(setting.where, f"the rows are numbered in order for {roll}")
    elif not fitting and (stated := dice.mentioned(f"{setting.title} {header[0].text}")):
        job.warn(
            setting.where, f"{stated[0]} does not suit {len(rows)} rows, so each is as likely as the next"
        )
    drafts = _drafts(header, lines, [n for n in range(width) if n != weighing], rows, setting, job)
    for draft in drafts:
        # A column that is shorter than its neighbours ends in empty cells.
        draft.rows = [row for row in draft.rows if row.parts or roll]
        draft.roll, draft.is_list = roll, roll is None
    return drafts


def _starts_with_header(lines: list[Line], setting: Setting, job: Job) -> bool:
    if setting.has_header is not None:
        return setting.has_header
    texts = [cell.text for cell in lines[0].cells]
    if len(texts) > 1:
        is_header = not any(_amount(text) is not None for text in texts)
    else:
        name, rolls = word(texts[0]), dice.mentioned(texts[0])
        is_header = (
            bool(_GENERIC_WORDS.fullmatch(name))
            or name.rstrip("s") in ("name", word(setting.title).rstrip("s"))
            or any(dice.count(roll) == len(lines) - 1 for roll in rolls)
        )
    is_header &= len(lines) > 1
    reading = "the header, and not as a row" if is_header else "a row, and not as a header"
    job.note(lines[0].where, f"{quoted(', '.join(texts))} is read as {reading}")
    return is_header


def _weight_column(header: list[Cell], lines: list[Line]) -> int | None:
    for column, heading in enumerate(header):
        texts = [line.cells[column].text for line in lines]
        is_named = _WEIGHT_WORDS.fullmatch(word(heading.text)) or (not heading.text and len(header) == 2)
        if is_named and 2 * sum(bool(_amount(text)) for text in texts) > len(texts):
            return column
    return None


def _weigh(rows: list[Row], texts: list[str], job: Job) -> None:
    amounts = []
    for row, text in zip(rows, texts, strict=True):
        amount = _amount(text)
        if amount is None:
            job.warn(row.where, f"{quoted(text)} is not a weight, so this row has a weight of 1")
        amounts.append(Fraction(1) if amount is None else amount)
    scale = next(10**n for n in range(5) if all((amount * 10**n).denominator == 1 for amount in amounts))
    weights = [int(amount * scale) for amount in amounts]
    common = gcd(*weights) if scale > 1 else 1
    for row, weight in zip(rows, weights, strict=True):
        row.weight = weight // common


def _drafts(
    header: list[Cell], lines: list[Line], columns: list[int], rows: list[Row], setting: Setting, job: Job
) -> list[Draft]:
    """One table whose rows tell every column, or a table for each column."""
    columns = [n for n in columns if any(line.cells[n].text for line in lines)]
    groups = [[n] for n in columns] if job.split_columns and len(columns) > 1 else [columns]
    if len(groups[0]) > 1:
        job.note(setting.where, f"each row tells all {len(columns)} result columns", _SPLIT_HINT)
    drafts = []
    for group in groups:
        job.count(setting.where, len(rows))
        label = dice.without_dice(header[group[0]].text) if group else ""
        title = dice.without_dice(setting.title)
        uses_label = len(groups) > 1 or not (setting.is_titled or _GENERIC_WORDS.fullmatch(word(label)))
        own = [replace(row, parts=_told(header, line, group)) for row, line in zip(rows, lines, strict=True)]
        draft = Draft(setting.where, label if uses_label and label else title, own, about=setting.about)
        draft.group, draft.column = title if uses_label else setting.group, label * (len(groups) > 1)
        drafts.append(draft)
    return drafts


def _told(header: list[Cell], line: Line, columns: list[int]) -> list[Part]:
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
