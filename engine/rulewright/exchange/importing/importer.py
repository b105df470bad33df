"""Takes files through every stage of an import."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any, NamedTuple

from rulewright import LimitError, Limits, Problem, RulewrightError
from rulewright.core.arguments import check_type
from rulewright.exchange.importing import data
from rulewright.exchange.importing.datasworn import read_datasworn
from rulewright.exchange.importing.decks import advise_dealing
from rulewright.exchange.importing.dice import one_die
from rulewright.exchange.importing.drafts import LONGEST_TEXT, MOST_TABLES, Draft, Where, plain
from rulewright.exchange.importing.files import FORMATS, MOST_BYTES, File, Source, each_file, read_file
from rulewright.exchange.importing.foundry import read_foundry
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.linking import link_tables
from rulewright.exchange.importing.markdown import read_markdown
from rulewright.exchange.importing.naming import name_tables
from rulewright.exchange.importing.repairs import repair
from rulewright.exchange.importing.report import Found, account_for
from rulewright.exchange.importing.spreadsheets import read_spreadsheet
from rulewright.exchange.importing.views import with_views
from rulewright.exchange.importing.writing import ruleset_text

NO_TABLE = "no-table"
# A ruleset of this many rows still loads. Foundry writes up to a kilobyte around each.
_MOST_ROWS = 50_000
_MOST_BYTES_IN_ALL = 50_000_000
_EXPECTED = {
    None: "it is empty",
    "markdown": "it needs a table or a list; for bare lines, add --from csv",
    "html": "it needs a table or a list; if a script draws them, copy them from the browser and paste them",
    "csv": "it needs a row for each result",
    "json": "it is neither a Foundry RollTable nor a Datasworn package",
    "yaml": "it is neither a Foundry RollTable nor a Datasworn package; a ruleset needs no importing",
}


@dataclass(frozen=True)
class Imported:
    """A ruleset's YAML, and each table's `roll` and number of `rows` by name.

    The `report` has each thing that looked like a table, and `problems` all that there is to say.
    """

    text: str
    tables: dict[str, dict[str, Any]]
    problems: list[Problem]
    report: tuple[Found, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "tables": self.tables,
            "problems": [problem.to_json() for problem in self.problems],
            "report": [found.to_json() for found in self.report],
        }


def import_tables(
    *sources: Source,
    format: str | None = None,
    encoding: str | None = None,
    split_columns: bool = False,
    everything: bool = False,
) -> Imported:
    """One ruleset from Markdown, HTML, CSV, Foundry and Datasworn files: paths, folders or `Document`s.

    It writes no file. What it mended, guessed or left out is in the result's `problems`.
    """
    check_type("encoding", encoding, str, None)
    if format not in (None, *FORMATS):
        raise RulewrightError(f"there is no format '{format}'", hint=f"there is: {', '.join(FORMATS)}")
    job = Job(split_columns, everything)
    imported = finish(read_sources(sources, format, encoding, job), job)
    if not imported.tables:
        faults = [replace(p, severity="error") for p in imported.problems if p.code == NO_TABLE]
        others = [problem for problem in imported.problems if problem.code != NO_TABLE]
        raise RulewrightError.from_problems(
            [*(faults or [Problem("error", "there is no file to import")]), *others]
        )
    return imported


class Reading(NamedTuple):
    """`files` has each file's format by its name, or None for an empty one."""

    files: dict[str, str | None]
    drafts: list[Draft]


def read_sources(sources: Iterable[Source], format: str | None, encoding: str | None, job: Job) -> Reading:
    files: dict[str, str | None] = {}
    drafts: list[Draft] = []
    size = rows = 0
    for source, is_found in (found for given in sources for found in each_file(given)):
        try:
            file = read_file(source, format, encoding)._replace(is_found=is_found)
            if file.name in files and isinstance(source, str):
                continue
            size += len(file.text)
            own = _drafts(file, job)
        except RulewrightError as error:
            if not is_found or isinstance(error, LimitError):
                raise
            where = Where(str(source), error.line)
            job.examine(where, PurePath(where.file).stem)
            job.skip(where, error.message, error.problems[0].hint, "warning")
            job.take([])
            continue
        files[file.name] = file.format if file.text.strip() else None
        rows += sum(len(draft.rows) for draft in own)
        _check_size(own, len(drafts) + len(own), rows, size, Where(file.name))
        drafts += own
    return Reading(files, drafts)


def finish(reading: Reading, job: Job) -> Imported:
    """It may hold no table."""
    drafts = [draft for draft in with_views(reading.drafts, job) if repair(draft, job)]
    name_tables(drafts, job)
    link_tables(drafts, job)
    for draft in drafts:
        if draft.is_drawn_once:
            advise_dealing(draft, job)
    text = ruleset_text(drafts)
    if len(text.encode()) > MOST_BYTES:
        raise Where(drafts[0].where.file).past_limit(f"these tables come to more than {MOST_BYTES:,} bytes")
    fruitful, kept = {draft.where.file for draft in drafts}, set(drafts)
    examined = {candidate.where.file for candidate in job.candidates}
    empty = [
        Where(name).problem(
            "warning",
            "this file has no table to roll on",
            None if name in examined else _EXPECTED[format],
            NO_TABLE,
        )
        for name, format in reading.files.items()
        if name not in fruitful
    ]
    order: dict[str | None, int] = {name: number for number, name in enumerate(reading.files)}
    return Imported(
        text,
        {draft.name: _summary(draft) for draft in drafts},
        sorted(dict.fromkeys(job.problems + empty), key=lambda p: (order.get(p.file, 0), p.line or 0)),
        tuple(account_for(candidate, kept) for candidate in job.candidates),
    )


def _drafts(file: File, job: Job) -> list[Draft]:
    if not file.text.strip():
        return []
    if file.format == "html":
        from rulewright.exchange.importing.html import read_html  # lxml is slow to load

        return read_html(file, job)
    if file.format in ("markdown", "csv"):
        return (read_markdown if file.format == "markdown" else read_spreadsheet)(file, job)
    values = data.read_json(file) if file.format == "json" else data.read_yaml(file)
    return read_datasworn(values, file, job) or read_foundry(values, file, job)


def _check_size(drafts: list[Draft], tables: int, rows: int, size: int, where: Where) -> None:
    if tables > MOST_TABLES:
        raise where.past_limit(f"there are more than {MOST_TABLES:,} tables")
    if rows > _MOST_ROWS:
        raise where.past_limit(f"there are more than {_MOST_ROWS:,} rows")
    if size > _MOST_BYTES_IN_ALL:
        raise where.past_limit(f"the files come to more than {_MOST_BYTES_IN_ALL:,} bytes")
    for draft in drafts:
        if draft.is_list and sum(row.weight for row in draft.rows) > Limits().sides:
            raise draft.where.past_limit(f"the weights come to more than {Limits().sides:,}")
        for row in draft.rows:
            if len(plain(row.parts)) > LONGEST_TEXT:
                raise row.where.past_limit(f"this row has more than {LONGEST_TEXT:,} characters")


def _summary(draft: Draft) -> dict[str, Any]:
    roll = one_die(sum(row.weight for row in draft.rows)) if draft.is_list else draft.roll
    roll = draft.formula.expression if draft.formula else roll
    return {"roll": roll, "rows": sum(not row.is_filler for row in draft.rows)}
