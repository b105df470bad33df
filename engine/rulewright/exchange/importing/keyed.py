"""A table whose rows have keys: its dice, and whether it is for rolling at all."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from fractions import Fraction
from itertools import accumulate

import rulewright
from rulewright.core.ranges import Spans, printed_ends, united
from rulewright.exchange.formulas import ODDS_BUDGET
from rulewright.exchange.importing import dice
from rulewright.exchange.importing.cells import EMPTY, Cell, Line, Setting, word
from rulewright.exchange.importing.columns import (
    ROLL_WORDS,
    WEIGHT_WORDS,
    drafts_of,
    read_amount,
)
from rulewright.exchange.importing.drafts import Draft, Row, quoted
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keys import read_key
from rulewright.exchange.importing.repairs import restore_keys


def read_keyed(header: list[Cell], lines: list[Line], setting: Setting, job: Job) -> list[Draft]:
    """The keys are the first column."""
    if not lines:
        return []
    header = header or [EMPTY] * len(lines[0].cells)
    rows = [Row(line.where, [], read_key(line.cells[0].text), line.cells[0].text) for line in lines]
    said = len(job.problems)
    restore_keys(rows, job)
    keys = tuple(span for row in rows for span in row.spans or ())
    roll = _dice(header[0].text, keys, setting, job) if keys else None
    if not keys or not (roll or setting.is_wanted or ROLL_WORDS.fullmatch(word(header[0].text))):
        job.retract(said)
        return []
    if not roll and len(united(keys)) > 1 + len(keys) // 2 and not setting.is_wanted and not header[0].text:
        return []
    if roll:
        job.count_dice(setting.where, roll)
    chances = next((n for n in range(1, len(header)) if WEIGHT_WORDS.fullmatch(word(header[n].text))), 0)
    is_redundant = roll and chances and len(header) > 2 and _restates_odds(lines, chances, rows, roll, job)
    columns = [n for n in range(1, len(header)) if not (is_redundant and n == chances)]
    if len(columns) < len(header) - 1:
        job.note_once(setting.where, "a column of chances is left out wherever the dice give the same")
    drafts = drafts_of(header, lines, columns, rows, setting, job)
    for draft in drafts:
        draft.roll = roll
    return drafts


def _dice(header: str, keys: Spans, setting: Setting, job: Job) -> str | None:
    if named := dice.in_header(header):
        roll = dice.as_printed(named, keys)
        if roll != named:
            job.note(setting.where, f"to suit the keys, {named} is rolled as {roll}")
        if more := dice.more_than_dice(header):
            hint = "change 'roll', or give a number when you run the table: modifier=2"
            job.warn(setting.where, f"{quoted(more)} is left out, and the table rolls a plain {roll}", hint)
        return roll
    if titled := dice.best_named(f"{setting.group} {setting.title}", keys):
        return titled
    # Under a heading such as Level, dice that are merely mentioned must suit the keys exactly.
    told = dice.best_named(setting.prose, keys, 1 if ROLL_WORDS.fullmatch(word(header)) else 2)
    if not told:
        return None
    if dice.suitability(told, keys) == 2:
        job.note(setting.where, f"the dice, {told}, are taken from the text above")
        return told
    # Prose names dice for damage and much else, so keys that are just the faces of a die count for more.
    low, high = printed_ends(keys)
    is_a_die = low == 1 and high in dice.REAL_DICE and dice.suitability(dice.one_die(high), keys) == 2
    roll = dice.one_die(high) if is_a_die and told not in dice.said_to_roll(setting.prose) else told
    message = f"the text above names {told}, but the keys run from {low} to {high}: the table rolls {roll}"
    job.warn(setting.where, message, "if that is wrong, change 'roll'")
    return roll


def _restates_odds(lines: list[Line], column: int, rows: list[Row], roll: str, job: Job) -> bool:
    """True if a column gives each row's chance, as a whole percentage or more finely."""
    try:
        outcomes = rulewright.odds(roll, budget=ODDS_BUDGET).outcomes
    except rulewright.RulewrightError:
        outcomes = []
    job.count(lines[0].where, 10 + len(outcomes) // 10)
    totals = [total for total, _ in outcomes]
    below = list(accumulate((chance for _, chance in outcomes), initial=Fraction(0)))

    def chance(spans: Spans) -> Fraction | int:
        return sum(below[bisect_right(totals, high)] - below[bisect_left(totals, low)] for low, high in spans)

    chances = [chance(row.spans or ()) for row in rows]
    covered = chance(united(span for row in rows for span in row.spans or ()))
    printed = [read_amount(line.cells[column].text) for line in lines]
    # Where totals with no row are rolled again, the rows share all of the chance.
    return any(
        all(n is not None and abs(n - 100 * p / whole) <= 0.5 for n, p in zip(printed, chances, strict=True))
        for whole in (Fraction(1), Fraction(covered or 1))
    )
