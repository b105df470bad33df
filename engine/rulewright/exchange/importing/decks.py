"""Says how to deal from a table whose source draws each row only once."""

from __future__ import annotations

from dataclasses import replace

from rulewright.core.ranges import shared, united
from rulewright.exchange.formulas import reach
from rulewright.exchange.importing.drafts import Draft
from rulewright.exchange.importing.job import Job

_MOST_RANGES_SHOWN = 12


def advise_dealing(draft: Draft, job: Job) -> None:
    """A table remembers nothing, so what is left must be kept on a sheet, and only the GM knows which."""
    job.turn_to(draft)
    rows = [row for row in draft.rows if not row.is_filler]
    totals = replace(draft, rows=rows).covered()
    totals = united(shared(totals, reach(draft.roll or "") or totals))
    if len(totals) > _MOST_RANGES_SHOWN:
        totals = ((totals[0][0], totals[-1][1]),)
    deck = " + ".join(f"range({low}, {high})" for low, high in totals)
    hint = (
        f'to deal its totals, give a sheet the field `left: {{default: "${{{deck}}}"}}` and a rule '
        f"with that sheet as `pile` the step `{draft.name}(total=deal(pile.left))`"
    )
    if sum(high - low + 1 for low, high in totals) > len(rows):
        hint += "; a row then comes up once for each of its totals, so list only one if that is too often"
    job.guess(
        draft.where, "Foundry draws each of these rows only once, and here a row can come up again", hint
    )
