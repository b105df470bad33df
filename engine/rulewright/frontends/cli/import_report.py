"""The report of `rulewright import`: what was taken, what was guessed and what was skipped."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from rulewright import Problem
from rulewright.exchange import Found, Imported
from rulewright.exchange.importing.importer import NO_TABLE
from rulewright.frontends.cli.grids import print_grid
from rulewright.frontends.cli.output import command_line, counted, print_problems, say

_MOST_LISTED = 20
_OUTCOMES = {"taken": "taken", "guessed": "taken with a guess"}


def print_report(imported: Imported, out: Path | None) -> None:
    """With no `out` the ruleset is the output, so the report stays out of its way."""
    skipped = [found for found in imported.report if found.outcome == "skipped"]
    why_skipped = {reason for found in skipped for reason in found.reasons if reason.severity == "note"}
    empty = [problem for problem in imported.problems if problem.code == NO_TABLE]
    told_together = why_skipped | set(empty if len(empty) > _MOST_LISTED else ())
    print_problems([problem for problem in imported.problems if problem not in told_together], err=True)
    if len(empty) > _MOST_LISTED:
        message = f"{len(empty)} files have no table to roll on"
        print_problems([Problem("warning", message, hint="--json lists them")], err=True)
    _print_skipped(skipped)
    if out:
        say(f"Wrote {counted(len(imported.tables), 'table')} to {out}{_and_skipped(skipped)}:")
        _print_taken(imported, err=False)
        say(f"Try: {command_line(['run', out, next(iter(imported.tables))])}")
    elif any(found.outcome != "taken" for found in imported.report):
        say(f"Took {counted(len(imported.tables), 'table')}{_and_skipped(skipped)}:", err=True)
        _print_taken(imported, err=True)


def _and_skipped(skipped: Sequence[Found]) -> str:
    return f", and skipped {len(skipped)}" if skipped else ""


def _print_skipped(skipped: Sequence[Found]) -> None:
    """A rulebook has hundreds of lists, so those of a file that share a reason are told together."""
    groups: dict[tuple[str, str, str | None], list[Found]] = defaultdict(list)
    for found in skipped:
        for reason in found.reasons:
            if reason.severity == "note":
                groups[found.file, reason.message, reason.hint].append(found)
    hints: set[str | None] = {None}
    for (file, message, hint), group in groups.items():
        print_problems([Problem("note", message, file, group[0].line)], err=True)
        places = "; ".join(
            f"line\xa0{found.line}: {found.title}" if found.line else found.title for found in group
        )
        for line in textwrap.wrap(places, 100, initial_indent="  ", subsequent_indent="  "):
            say(line.replace("\xa0", " "), err=True)
        if hint not in hints:
            say(f"  {hint}", err=True)
            hints.add(hint)


def _print_taken(imported: Imported, err: bool) -> None:
    """Each guess is listed, and only the first of the tables that are in no doubt."""
    taken = [(name, found) for found in imported.report for name in found.tables]
    unlisted = set([name for name, found in taken if found.outcome == "taken"][_MOST_LISTED:])
    rows = [
        [
            name,
            str(imported.tables[name]["roll"]),
            counted(imported.tables[name]["rows"], "row"),
            f"{found.file}:{found.line}" if found.line else found.file,
            _OUTCOMES[found.outcome],
        ]
        for name, found in taken
        if name not in unlisted
    ]
    print_grid(None, rows, err=err)
    if unlisted:
        say(f"  and {len(unlisted)} more taken, which --json lists", err=err)
