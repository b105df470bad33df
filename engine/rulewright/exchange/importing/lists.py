"""A table whose rows have no keys."""

from __future__ import annotations

from fractions import Fraction
from math import gcd

from rulewright.exchange.formulas import reach
from rulewright.exchange.importing import dice, evidence, keyed_lines
from rulewright.exchange.importing.cells import EMPTY, Cell, Line, Setting, word
from rulewright.exchange.importing.columns import (
    GENERIC_WORDS,
    WEIGHT_WORDS,
    drafts_of,
    read_amount,
    titled_by,
)
from rulewright.exchange.importing.drafts import Draft, Row, quoted
from rulewright.exchange.importing.job import DICE_GUESSED, Job
from rulewright.exchange.importing.keyed import read_keyed
from rulewright.exchange.importing.keys import read_key

_PRICE_WORDS = ("cost", "price", "coste", "costo", "precio")


def read_list(lines: list[Line], setting: Setting, job: Job) -> list[Draft]:
    """Rows with no keys: as likely as one another, unless a column gives weights."""
    width = len(lines[0].cells)
    if width > 1 and not setting.has_header:
        widths = [sum(bool(cell.text) for cell in line.cells) for line in lines]
        start = next((number for number, filled in enumerate(widths[:4]) if filled > 1), 0)
        setting, lines = titled_by(lines[:start], setting, job), lines[start:]
    if _is_only_keys(lines):
        job.skip(setting.where, "this table has its dice, but no results", severity="warning")
        return []
    header = [EMPTY] * width
    if _starts_with_header(lines, setting, job):
        header, lines = lines[0].cells, lines[1:]
    if not lines:
        return []
    if width == 1 and (listed := keyed_lines.keys_in_text(lines)):
        return read_keyed([header[0], header[0]], listed, setting, job)
    headings = [cell.text for cell in header]
    fitting = evidence.dice_for_list(headings, len(lines), setting)
    weighing = _weight_column(header, lines) if width > 1 else None
    is_weighed = weighing is not None and width == 2
    if not (fitting or is_weighed) and (why := evidence.why_a_list_is_not_rolled(headings, lines, setting)):
        evidence.skip(setting, why, job)
        return []
    rows = [Row(line.where, []) for line in lines]
    roll = None
    if weighing is not None:
        _weigh(rows, [line.cells[weighing].text for line in lines], job)
        column = quoted(header[weighing].text) if header[weighing].text else weighing + 1
        hint = "if it does not say how likely each row is, give it another heading"
        job.guess(setting.where, f"column {column} is read as the rows' weights", hint)
    elif fitting and fitting != dice.one_die(len(lines)):
        roll = fitting
        totals = (total for low, high in reach(roll) or () for total in range(int(low), int(high) + 1))
        for row, total in zip(rows, totals, strict=True):
            row.spans = ((total, total),)
        job.note(setting.where, f"the rows are numbered in order for {roll}")
    elif not fitting and (stated := dice.mentioned(f"{setting.title} {header[0].text}")):
        job.warn(
            setting.where, f"{stated[0]} does not suit {len(rows)} rows, so each is as likely as the next"
        )
    elif not (fitting or setting.is_wanted):
        message = f"no dice are given, so each of its {len(rows)} entries is as likely as the next"
        job.guess(setting.where, message, code=DICE_GUESSED)
    drafts = drafts_of(header, lines, [n for n in range(width) if n != weighing], rows, setting, job)
    for draft in drafts:
        # A column that is shorter than its neighbours ends in empty cells.
        draft.rows = [row for row in draft.rows if row.parts or roll]
        draft.roll, draft.is_list = roll, roll is None
    return drafts


def _is_only_keys(lines: list[Line]) -> bool:
    """A header with nothing below it, or a column of keys that has lost its results."""
    first = lines[0].cells[0].text
    if not dice.mentioned(first) or dice.without_dice(first) or (len(lines) > 1 and len(lines[0].cells) > 1):
        return False
    keys = [read_key(line.cells[0].text) for line in lines[1:]]
    return all(keys) and (not keys or any(low != high for key in keys for low, high in key or ()))


def _starts_with_header(lines: list[Line], setting: Setting, job: Job) -> bool:
    if setting.has_header is not None:
        return setting.has_header
    texts = [cell.text for cell in lines[0].cells]
    if len(texts) > 1:
        is_header = not any(read_amount(text) is not None for text in texts)
    else:
        if keyed_lines.keys_in_text(lines):
            return False
        name, rolls = word(texts[0]), dice.mentioned(texts[0])
        is_header = (
            bool(GENERIC_WORDS.fullmatch(name))
            or name.rstrip("s") in ("name", word(setting.title).rstrip("s"))
            or any(dice.count(roll) == len(lines) - 1 for roll in rolls)
            or bool(lines[1:] and keyed_lines.keys_in_text(lines[1:]))
        )
    is_header &= len(lines) > 1
    reading = "the header, and not as a row" if is_header else "a row, and not as a header"
    job.guess(lines[0].where, f"{quoted(', '.join(texts))} is read as {reading}")
    return is_header


def _weight_column(header: list[Cell], lines: list[Line]) -> int | None:
    # Beside a price, a weight is in pounds.
    is_gear = any(word(heading.text) in _PRICE_WORDS for heading in header)
    for column, heading in enumerate(header):
        if is_gear and word(heading.text) in ("weight", "peso"):
            continue
        texts = [line.cells[column].text for line in lines]
        is_named = WEIGHT_WORDS.fullmatch(word(heading.text)) or (not heading.text and len(header) == 2)
        if is_named and 2 * sum(bool(read_amount(text)) for text in texts) > len(texts):
            return column
    return None


def _weigh(rows: list[Row], texts: list[str], job: Job) -> None:
    amounts = []
    for row, text in zip(rows, texts, strict=True):
        amount = read_amount(text)
        if amount is None:
            job.warn(row.where, f"{quoted(text)} is not a weight, so this row has a weight of 1")
        amounts.append(Fraction(1) if amount is None else amount)
    scale = next(10**n for n in range(5) if all((amount * 10**n).denominator == 1 for amount in amounts))
    weights = [int(amount * scale) for amount in amounts]
    common = gcd(*weights) if scale > 1 else 1
    for row, weight in zip(rows, weights, strict=True):
        row.weight = weight // common
