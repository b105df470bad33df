"""What a GM changes in the tables that were read, before they are mended, named and linked."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import islice
from typing import Literal, NamedTuple

from rulewright import name_fault
from rulewright.core.ranges import Spans, shared, united
from rulewright.exchange.formulas import can_roll, reach
from rulewright.exchange.importing import dice
from rulewright.exchange.importing.drafts import Draft, Formula, plain
from rulewright.exchange.importing.job import DICE_GUESSED, Candidate, Job

_MOST_TOTALS = 10_000
_ADDED_NAME = re.compile(r"(?<=[+\-*] )[^\W\d]\w*+(?!\()")

DiceFault = Literal["not-dice", "misses-rows", "uneven"]


class Correction(NamedTuple):
    """An empty `title` or `roll` leaves it as it was read."""

    title: str = ""
    roll: str = ""
    is_dropped: bool = False


class Corrected(NamedTuple):
    """`keys` has what each table's correction goes by. One with `faults` keeps the dice that were read."""

    kept: list[Draft]
    keys: dict[Draft, str]
    faults: dict[Draft, DiceFault]


def correct(corrections: Mapping[str, Correction], job: Job) -> Corrected:
    corrected = Corrected([], {}, {})
    settled = set()
    for candidate in job.candidates:
        in_doubt = not candidate.drafts
        for number, draft in enumerate(candidate.drafts):
            key = corrected.keys[draft] = _key(candidate, number, draft)
            title, roll, is_dropped = corrections.get(key, Correction())
            if title.strip():
                draft.title, draft.is_title_chosen = " ".join(title.split()), True
            if is_dropped:
                continue
            corrected.kept.append(draft)
            if roll.strip() and (fault := _give_dice(draft, roll)):
                corrected.faults[draft] = fault
            in_doubt |= not roll.strip() or draft in corrected.faults
        if not in_doubt:
            settled |= {reason for reason in candidate.reasons if reason.code == DICE_GUESSED}
            candidate.reasons = [reason for reason in candidate.reasons if reason.code != DICE_GUESSED]
    job.problems = [problem for problem in job.problems if problem not in settled]
    return corrected


def _key(candidate: Candidate, number: int, draft: Draft) -> str:
    """The first row is part of it, so that another table pasted in the same place starts afresh."""
    return f"{candidate.id}/{number}/{plain(draft.rows[0].parts)[:40] if draft.rows else ''}"


def _give_dice(draft: Draft, typed: str) -> DiceFault | None:
    roll, formula = _read_dice(typed, draft.formula.inputs if draft.formula else {})
    keys = united(span for row in draft.rows for span in row.spans or ())
    if keys and roll != "d66":
        roll = dice.as_printed(roll, keys)
    totals = reach(roll)
    if not totals or (totals[0][0] == totals[-1][1] and roll != draft.roll):
        return "not-dice"
    if draft.is_list:
        if not _deal(totals, draft):
            return "uneven"
    elif not shared(keys, totals):
        return "misses-rows"
    draft.roll, draft.formula, draft.is_list = roll, formula, False
    return None


def _read_dice(typed: str, defaults: Mapping[str, int]) -> tuple[str, Formula | None]:
    """Dice as any book spells them. A name that is added, as in `2d6 + level`, is an input."""
    text = " ".join(re.sub(r"([+\-*])", r" \1 ", typed[:200].replace("−", "-")).split())
    text = re.sub(r"\w+%?", _respelt, text)
    inputs = {
        name: defaults.get(name, 0)
        for name in _ADDED_NAME.findall(text)
        if not (can_roll(name) or name_fault(name) or name in ("modifier", "total", "row"))
    }
    roll = _ADDED_NAME.sub(lambda name: str(inputs.get(name[0], name[0])), text)
    return roll, Formula(text, inputs) if inputs else None


def _respelt(word: re.Match[str]) -> str:
    named = dice.mentioned(word[0])
    return named[0] if named and not can_roll(word[0]) else word[0]


def _deal(totals: Spans, draft: Draft) -> bool:
    """Give a list's rows the totals in order, each its share. False if they do not go round evenly."""
    count, weight = sum(high - low + 1 for low, high in totals), sum(row.weight for row in draft.rows)
    if not weight or count > _MOST_TOTALS or count % weight:
        return False
    each = ((total, total) for low, high in totals for total in range(int(low), int(high) + 1))
    draft.rows = [row for row in draft.rows if row.weight]
    for row in draft.rows:
        row.spans, row.weight = united(islice(each, row.weight * int(count) // weight)), 1
    return True
