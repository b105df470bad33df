"""A table whose rows have keys: its dice, and whether it is for rolling at all."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from fractions import Fraction
from itertools import accumulate

import rulewright
from rulewright.core.ranges import Spans, united
from rulewright.exchange.formulas import ODDS_BUDGET
from rulewright.exchange.importing import bounds, dice, evidence, thresholds, weights
from rulewright.exchange.importing.cells import EMPTY, Cell, Line, Setting
from rulewright.exchange.importing.columns import drafts_of
from rulewright.exchange.importing.drafts import Draft, Row, quoted
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keys import read_key
from rulewright.exchange.importing.repairs import restore_keys
from rulewright.exchange.importing.table_dice import dice_of

_DITTO_MARKS = ('"', "''", "〃", "”", "„", "»", '-"-')


def read_keyed(header: list[Cell], lines: list[Line], setting: Setting, job: Job) -> list[Draft]:
    """The keys are the first column."""
    if not lines:
        return []
    header = header or [EMPTY] * len(lines[0].cells)
    rows = [Row(line.where, [], read_key(line.cells[0].text), line.cells[0].text) for line in lines]
    restore_keys(rows, job)
    lines = _without_dittos(lines, job)
    named = dice.in_header(header[0].text) or next(iter(dice.mentioned(setting.title)), None)
    is_rolled = named or evidence.names_a_roll(header[0].text) or setting.is_whole_file or setting.is_wanted
    if (
        is_rolled
        and not evidence.is_looked_up(header[0].text, lines)
        and not dice.more_than_dice(header[0].text)
    ):
        if named:
            job.count_dice(setting.where, named)
        bounds.widen(rows, named, setting.where, job)
    keys = tuple(span for row in rows for span in row.spans or ())
    if not keys:
        evidence.skip(setting, "none of its keys can be read", job)
        return []
    if not any(cell.text for line in lines for cell in line.cells[1:]):
        job.skip(setting.where, "this table has its keys, but no results", severity="warning")
        return []
    roll, formula = dice_of(header[0].text, lines, keys, setting, job) or (None, None)
    if roll:
        job.count_dice(setting.where, roll)
    elif why := evidence.why_keys_are_not_rolled(header[0].text, lines, keys, setting):
        evidence.skip(setting, why, job)
        return []
    chances = next((n for n in range(1, len(header)) if weights.names_weights(header[n].text)), 0)
    figures = [line.cells[chances].text for line in lines]
    is_redundant = roll and chances and len(header) > 2 and _restates_odds(lines, chances, rows, roll, job)
    columns = [n for n in range(1, len(header)) if not (is_redundant and n == chances)]
    if len(columns) < len(header) - 1:
        job.note_once(setting.where, "a column of chances is left out wherever the dice give the same")
    elif chances and weights.make_a_whole(weights.percentages(header[chances].text, figures) or []):
        message = f"the dice decide, and {quoted(header[chances].text)} is kept as text"
        job.guess(setting.where, message, "to roll by those chances, delete the column of keys")
    picked = not job.split_columns and thresholds.draft_of(header, lines, columns, rows, setting, job)
    drafts = [picked] if picked else drafts_of(header, lines, columns, rows, setting, job)
    for draft in drafts:
        draft.roll, draft.formula = roll, formula
    return drafts


def _without_dittos(lines: list[Line], job: Job) -> list[Line]:
    spelt = lines[:1]
    for where, given in lines[1:]:
        cells = list(given)
        pairs = zip(cells[1:], spelt[-1].cells[1:], strict=False)
        for n, (cell, above) in enumerate(pairs, 1):
            if cell.text in _DITTO_MARKS:
                job.count(where, len(above.text) // 200 + len(above.parts))
                job.guess(where, f"a ditto mark is read as {quoted(above.text)}, from the row above")
                cells[n] = above
        spelt.append(Line(where, cells))
    return spelt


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
    printed = [weights.read_amount(line.cells[column].text) for line in lines]
    # Where totals with no row are rolled again, the rows share all of the chance.
    return any(
        all(n is not None and abs(n - 100 * p / whole) <= 0.5 for n, p in zip(printed, chances, strict=True))
        for whole in (Fraction(1), Fraction(covered or 1))
    )
