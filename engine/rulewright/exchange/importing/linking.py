"""Gives each table a name, and turns links into calls."""

from __future__ import annotations

import difflib
from collections.abc import Iterator
from dataclasses import replace

from rulewright import Limits
from rulewright.core.ranges import others, shared, united
from rulewright.exchange.formulas import reach
from rulewright.exchange.importing.cells import word
from rulewright.exchange.importing.drafts import Draft, Link, Part, Roll, Row, quoted, tidied
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.naming import name_for
from rulewright.exchange.importing.targets import Targets, link_bracketed_titles

# Looking for a near name is slow, and nobody reads a hundredth hint.
_MOST_HINTS = 100
_MOST_CALLS_SPELT_OUT = 3


def link_tables(drafts: list[Draft], job: Job) -> None:
    link_bracketed_titles(drafts, job)
    known, names = Targets(drafts), {draft.name for draft in drafts}
    targets = {
        (draft, link): _target(draft, row, link, known, names, job)
        for draft in drafts
        for row in draft.rows
        for link in _links(row)
    }
    ending = _those_that_end(drafts, targets)
    drawable = _rows_to_draw(drafts, targets)

    def resolved(draft: Draft, row: Row, link: Link) -> list[Part]:
        job.turn_to(draft)
        target = targets[draft, link]
        if row.is_filler:
            inputs = ", ".join(f"{name}={name}" for name in draft.formula.inputs) if draft.formula else ""
            is_drawn = drawable[draft] and not inputs
            return [Roll(f"draw({draft.name}, 1)[1]" if is_drawn else f"{draft.name}({inputs})")]
        if target and target not in ending:
            message = f"the link to {quoted(link.label)} would roll tables for ever, so it is kept as text"
            job.warn(row.where, message)
        if not target or target not in ending:
            return [link.fallback]
        if link.total and not _lands_on_rows(link.total, target, row, job):
            job.warn(
                row.where, f"{link.total} can miss the rows of '{target.name}', so its own dice are used"
            )
            link = replace(link, total=None)
        draws = link.all_different and not link.total and (link.times != 1 or target is draft)
        if draws and not (isinstance(link.times, int) and link.times <= drawable[target]):
            job.warn(
                row.where, f"'{target.name}' has too few rows to draw different ones, so they may repeat"
            )
            draws = False
        return [link.before, *_calls(target.name, link, draws), link.after]

    for draft in drafts:
        for row in draft.rows:
            row.parts = tidied(
                piece
                for part in row.parts
                for piece in (resolved(draft, row, part) if isinstance(part, Link) else [part])
            )


def _lands_on_rows(dice: str, target: Draft, row: Row, job: Job) -> bool:
    job.count_dice(row.where, dice)
    job.count(row.where, len(target.rows) // 100)
    totals, covered = reach(dice), target.covered()
    return bool(totals) and not shared(totals or (), others(covered))


def _links(row: Row) -> Iterator[Link]:
    return (part for part in row.parts if isinstance(part, Link))


def _target(draft: Draft, row: Row, link: Link, known: Targets, names: set[str], job: Job) -> Draft | None:
    job.turn_to(draft)
    whole, remark = known.find(link)
    if whole:
        if remark:
            job.note_once(row.where, remark)
        return _column(whole, row, link, job)
    if link.targets:
        say = job.note if link.may_be_no_table else job.warn
        message = f"the link to {quoted(link.label)} leads to no table in this import, so it is kept as text"
        say(row.where, message, _hint(link, names) if len(job.problems) < _MOST_HINTS else None)
    return None if link.targets else draft


def _column(whole: Draft, row: Row, link: Link, job: Job) -> Draft:
    if link.column in whole.views:
        view = whole.views[link.column]
        # One with nothing in it has no name.
        if not view or view.name:
            return view or whole
    if link.column != word(whole.column):
        wanted = f"the column {quoted(link.column)}" if link.column else "every column"
        message = f"the link to {quoted(link.label)} asks for {wanted}, which '{whole.name}' lacks"
        job.warn(row.where, f"{message}, so it gives that table's row")
    return whole


def _hint(link: Link, names: set[str]) -> str:
    near = difflib.get_close_matches(name_for(link.label), names, 1, 0.9)
    return (
        f"if it means '{near[0]}', write ${{{near[0]}()}} there"
        if near
        else "import its file along with this one"
    )


def _can_come_up(draft: Draft) -> list[Row]:
    if draft.is_list:
        return [row for row in draft.rows if row.weight]
    totals = reach(draft.roll or "")
    return [
        row for row in draft.rows if not row.is_filler and (not totals or shared(row.spans or (), totals))
    ]


def _rows_to_draw(drafts: list[Draft], targets: dict[tuple[Draft, Link], Draft | None]) -> dict[Draft, int]:
    """How many rows `draw` can count on. It passes over a running row, so none that may lead back counts.

    It takes one row at a time, so it can take none where several come up at once.
    """
    leading_on = {draft for (draft, _), target in targets.items() if target not in (None, draft)}

    def may_lead_back(draft: Draft, row: Row) -> bool:
        called = {targets[draft, link] for link in _links(row)}
        return draft in called or not called.isdisjoint(leading_on)

    return {
        draft: 0 if draft.matches_all else sum(not may_lead_back(draft, row) for row in _can_come_up(draft))
        for draft in drafts
    }


def _those_that_end(drafts: list[Draft], targets: dict[tuple[Draft, Link], Draft | None]) -> set[Draft]:
    """The tables on which some roll comes to an end, without passing the depth to which calls may go."""
    calls = {
        draft: [(row, {targets[draft, link] for link in _links(row)}) for row in _can_come_up(draft)]
        for draft in drafts
    }
    ending: set[Draft | None] = {None}

    def ends(draft: Draft) -> bool:
        free = [row for row, called in calls[draft] if called <= ending]
        if not draft.matches_all or not free:
            return bool(free)
        stuck = united(
            span for row, called in calls[draft] if not called <= ending for span in row.spans or ()
        )
        return bool(shared((span for row in free for span in row.spans or ()), others(stuck)))

    for _ in range(Limits().call_depth - 1):
        if not (more := {draft for draft in drafts if draft not in ending and ends(draft)}):
            break
        ending |= more
    return {draft for draft in ending if draft}


def _calls(name: str, link: Link, draws: bool) -> list[Part]:
    if draws:
        return [Roll(f"draw({name}, {link.times})")]
    call = f"{name}(total={link.total})" if link.total else f"{name}()"
    if isinstance(link.times, int) and link.times <= _MOST_CALLS_SPELT_OUT:
        calls: list[Part] = [", ", Roll(call)]
        return (calls * link.times)[1:]
    return [Roll(f"[{call} for each in range(1, {link.times})]")]
