"""Mends a draft until it is a sound table, and says what it did."""

from __future__ import annotations

import re
from bisect import bisect_left
from math import inf

from rulewright.core.ranges import Span, Spans, others, printed_ends, shared, spans_text, united
from rulewright.exchange.formulas import FAR, reach, simple_reach
from rulewright.exchange.importing import dice
from rulewright.exchange.importing.drafts import Draft, Link, Row, plain, quoted, tidied
from rulewright.exchange.importing.job import DICE_GUESSED, Job
from rulewright.exchange.importing.keys import FOOTNOTE, ranges_behind_date, read_key

_THOUSANDS_MARK = re.compile(r"(?<=\d)[,.'’ ](?=\d{3}(?!\d))")


def repair(draft: Draft, job: Job) -> bool:
    """False if there is nothing to make a table of."""
    job.turn_to(draft)
    if not draft.is_list:
        _place_strays(draft, job)
    for row in draft.rows:
        row.parts = tidied(row.parts)
    if not any(row.parts and row.weight for row in draft.rows):
        job.skip(draft.where, f"{quoted(draft.title)} has no row with a result", severity="warning")
        return False
    for row in draft.rows:
        if not row.parts:
            job.warn(row.where, "this row has no text", "it is kept, and says nothing when it comes up")
    if not draft.is_list:
        totals = _settle_dice(draft, job)
        _open_the_top(draft, totals)
        _settle_overlaps(draft, job)
        _cover(draft, totals, job)
    return True


def restore_keys(rows: list[Row], job: Job) -> None:
    """Undo what a spreadsheet or a slip of the hand did to a key. The dice are chosen from what results."""
    small = sum(row.spans is not None and printed_ends(row.spans)[1] < 20_000 for row in rows)
    serials = [
        int(row.key) for row in rows if row.spans and ranges_behind_date(row.key) and row.key.isdigit()
    ]
    # Dates that were saved as numbers all lie in one or two years, and far from every true key.
    has_serials = bool(serials) and (small > 0 or 0 < max(serials) - min(serials) != len(serials) - 1)
    has_serials &= not any(row.spans and row.spans[0][1] >= 1000 and not row.key.isdigit() for row in rows)
    has_serials &= not any(row.spans and row.spans[-1][1] == 19_999 for row in rows)
    last: float = 0
    for number, row in enumerate(rows):
        if (plain_key := _THOUSANDS_MARK.sub("", row.key)) != row.key:
            spans = read_key(plain_key)
            row.spans = spans if spans and spans[0][0] == last + 1 else row.spans
        if (row.spans is None or has_serials) and (ranges := ranges_behind_date(row.key)):
            after = rows[number + 1].spans if number + 1 < len(rows) else None
            low, high = max(ranges, key=lambda r: (r[0] == last + 1, bool(after and after[0][0] == r[1] + 1)))
            row.spans = ((low, high),)
            message = f"{quoted(row.key)} looks like a range that a spreadsheet turned into a date"
            hint = "if that is wrong, format the column as text and type the range again"
            job.warn(row.where, f"{message}: it is read as {spans_text(row.spans)}", hint)
        elif row.spans:
            if FOOTNOTE.search(row.key):
                job.guess(row.where, f"the footnote mark in {quoted(row.key)} is left out")
            row.spans = united(_forwards(span, last, row, job) for span in row.spans)
        last = row.spans[-1][1] if row.spans else last


def _forwards(span: Span, last: float, row: Row, job: Job) -> Span:
    low, high = span
    if (low, high, last) == (0, 0, 9) or (high == 0 and 0 < low <= 100):
        high = 10 if low <= 10 else 100
        job.guess(row.where, f"the 0 in {quoted(row.key)} is read as {high}")
        return low or high, high
    if low > high:
        job.warn(
            row.where,
            f"the range {quoted(row.key)} runs backwards: it is read as {spans_text([(high, low)])}",
        )
    return min(low, high), max(low, high)


def _place_strays(draft: Draft, job: Job) -> None:
    """A row with no readable key takes the gap that it sits in, or goes on from the row above."""
    rows, kept = draft.rows, list[Row]()
    least, most = simple_reach(draft.roll or "") or (1, -inf)
    free = others(united(span for row in rows for span in row.spans or ()))
    for number, row in enumerate(rows):
        if row.spans is None:
            before = kept[-1].spans if kept else ((least - 1, least - 1),)
            after = rows[number + 1].spans if number + 1 < len(rows) else ((most + 1, most + 1),)
            gap = (before[-1][1] + 1, after[0][0] - 1) if before and after else (1, 0)
            fault = f"{quoted(row.key)} is not a roll or a range" if row.key else "this row has no roll"
            if gap[0] <= gap[1] and shared([gap], free) == (gap,) and row.parts:
                row.spans = (gap,)
                job.warn(row.where, f"{fault}: the row takes {spans_text(row.spans)}, which no other row has")
            elif kept and not (row.key or draft.overlaps_on_purpose or draft.columns):
                kept[-1].parts += [" ", *row.parts]
                job.warn(row.where, f"{fault}: {quoted(plain(row.parts))} is added to the row above")
            else:
                job.warn(row.where, f"{fault}: {quoted(plain(row.parts) or row.key)} is left out")
        if row.spans is not None:
            kept.append(row)
    draft.rows = kept


def _keys(draft: Draft) -> Spans:
    return tuple(span for row in draft.rows for span in row.spans or ())


def _settle_dice(draft: Draft, job: Job) -> Spans:
    keys = _keys(draft)
    if draft.roll:
        job.count_dice(draft.where, draft.roll)
        totals = reach(draft.roll)
        if totals and shared(keys, totals):
            return totals
    guess = dice.inferred(keys)
    low, high = printed_ends(keys)
    is_evident = guess in ("d66", dice.one_die(high)) and not draft.roll
    if not is_evident:
        draft.assumed = "The dice are inferred from the keys."
    if draft.roll:
        why = (
            "lands on none of the rows" if reach(draft.roll) else "has totals that cannot be matched to rows"
        )
        job.warn(draft.where, f"{draft.roll} {why}, so {guess} is inferred from the keys")
    else:
        say, hint = (job.guess, None) if is_evident else (job.warn, "if that is wrong, change 'roll'")
        message = f"no dice are given, so {guess} is inferred from the keys, {low} to {high}"
        say(draft.where, message, hint, DICE_GUESSED)
    draft.roll, draft.formula = guess, None
    return reach(guess) or ((low, high),)


def _open_the_top(draft: Draft, totals: Spans) -> None:
    """Under dice that have no end, a range up to 9999 is how other tools write "or more"."""
    if totals[-1][1] == inf and (top := draft.covered()[-1][1]) >= FAR:
        for row in draft.rows:
            row.spans = tuple((low, inf if low < high == top else high) for low, high in row.spans or ())


def _settle_overlaps(draft: Draft, job: Job) -> None:
    """In a book, an overlap is a misprint, and the earlier row keeps the totals. In Foundry it is meant."""
    taken: list[Span] = []
    trimmed: list[tuple[Row, Spans, Spans]] = []
    for row in draft.rows:
        spans = row.spans or ()
        if both := united(shared(spans, taken)):
            trimmed.append((row, both, shared(spans, others(both))))
        for low, high in spans:
            start = bisect_left(taken, low - 1, key=lambda span: span[1])
            end = bisect_left(taken, high + 2, key=lambda span: span[0])
            taken[start:end] = united([(low, high), *taken[start:end]])
    draft.matches_all = bool(trimmed) and (draft.overlaps_on_purpose or not all(left for *_, left in trimmed))
    for row, both, left in trimmed:
        overlap = f"this row overlaps an earlier one on {spans_text(both, 6)}"
        if not draft.matches_all:
            row.spans = left
            job.warn(
                row.where, f"{overlap}: the earlier row keeps that, and this one is now {spans_text(left, 6)}"
            )
        elif draft.overlaps_on_purpose:
            job.note(row.where, f"{overlap}: as in its source, every matching row comes up ('match: all')")
        else:
            hint = "if that is a misprint, mend the key and delete 'match: all'"
            job.warn(row.where, f"{overlap}: every matching row comes up", hint)


def _cover(draft: Draft, totals: Spans, job: Job) -> None:
    """A total with no row is rolled again, which keeps the rows' chances in proportion."""
    covered = united(_keys(draft))
    low, high = covered[0][0], covered[-1][1]
    for row in draft.rows:
        if not draft.formula and not shared(row.spans or (), totals):
            keys = spans_text(row.spans or (), 6)
            job.note(row.where, f"{draft.roll} reaches {keys} only with a modifier")
    missed = shared(others(covered), totals)
    holes = tuple(span for span in missed if low < span[0] < high)
    if ends := tuple(span for span in missed if not low < span[0] < high):
        sides = dice.sides_of(draft.roll or "")
        is_top = ends[0][0] > high
        fault = f"no row covers {spans_text(ends, 6)}{', at the top of' if is_top else ' on'} {draft.roll}"
        if sides and is_top and not draft.formula and sides not in dice.REAL_DICE:
            draft.roll = dice.one_die(int(high))
            job.warn(draft.where, f"{fault}: the table now rolls {draft.roll}, which has the same odds")
        else:
            draft.rerolls_beyond = True
            job.warn(draft.where, f"{fault}: that is rolled again")
    if holes:
        following = {row.spans[0][0]: row for row in draft.rows if row.spans}
        for hole in holes:
            where = following[hole[1] + 1].where if hole[1] + 1 in following else draft.where
            job.warn(where, f"there is a hole: no row covers {spans_text([hole])}, so that is rolled again")
        again = Link(draft.title, (), "Roll again", all_different=True)
        assumed = "The source has no row here, so this is rolled again."
        position = sum((row.spans or holes)[0] < holes[0] for row in draft.rows)
        draft.rows.insert(position, Row(draft.where, [again], holes, assumed=assumed, is_filler=True))
