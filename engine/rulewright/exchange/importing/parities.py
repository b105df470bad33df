"""Rows whose keys are Odd and Even."""

from __future__ import annotations

from rulewright.exchange.formulas import reach
from rulewright.exchange.importing import dice
from rulewright.exchange.importing.cells import Cell, Line, Setting
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keys import parity, read_key

_MOST_TOTALS = 100


def with_parities_as_keys(lines: list[Line], setting: Setting, job: Job) -> list[Line]:
    """Each stands for the totals of its kind that no numbered row has. It takes dice to tell which."""
    kinds = [parity(line.cells[0].text) for line in lines]
    if len(lines[0].cells) < 2 or sorted(kind for kind in kinds if kind is not None) != [0, 1]:
        return lines
    named = dice.mentioned(f"{setting.prose} {setting.title}")
    roll = dice.in_header(lines[0].cells[0].text) or (named[-1] if named else None)
    if not roll:
        return lines
    job.count_dice(setting.where, roll)
    if dice.count(roll) > _MOST_TOTALS:
        return lines
    numbered = [span for line in lines for span in read_key(line.cells[0].text) or ()]
    free = [
        total
        for low, high in reach(roll) or ()
        for total in range(int(low), int(high) + 1)
        if not any(first <= total <= last for first, last in numbered)
    ]
    keys = {kind: ", ".join(str(total) for total in free if total % 2 == kind) for kind in (0, 1)}
    return [
        line if kind is None or not keys[kind] else Line(line.where, [Cell.of(keys[kind]), *line.cells[1:]])
        for line, kind in zip(lines, kinds, strict=True)
    ]
