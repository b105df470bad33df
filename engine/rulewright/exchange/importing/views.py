"""Tables that exist because a link asks for them: one column of another, or all of its cells."""

from __future__ import annotations

from dataclasses import replace

from rulewright.exchange.importing.drafts import Draft, Link, Row
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.targets import Targets


def view_of(draft: Draft, label: str, rows: list[Row], is_list: bool) -> Draft:
    title = f"{draft.title} {label}"
    return replace(draft, title=title, rows=rows, is_list=is_list, aliases=[], replaces=(), views={})


def with_views(drafts: list[Draft], job: Job) -> list[Draft]:
    """Each table, followed by those of its views that some link leads to."""
    targets, wanted = Targets(drafts), set[Draft]()
    for draft in drafts:
        for link in (part for row in draft.rows for part in row.parts if isinstance(part, Link)):
            whole, _ = targets.find(link) if link.column else (None, None)
            view = whole.views.get(link.column) if whole else None
            if whole and view and view not in wanted:
                wanted.add(view)
                job.count(view.where, len(view.rows))
                job.take_beside(whole, view)
                # The table's dice may have been corrected since it was read.
                view.roll, view.formula = (None, None) if view.is_list else (whole.roll, whole.formula)
    return [
        one for draft in drafts for one in (draft, *(v for v in draft.views.values() if v and v in wanted))
    ]
