"""What an import would give, table by table, with the GM's choices made. A worker process runs this."""

from __future__ import annotations

import pickle
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from rulewright import Document, LimitError, Problem, RulewrightError
from rulewright.exchange.importing.corrections import Correction, DiceFault, correct
from rulewright.exchange.importing.files import read_file
from rulewright.exchange.importing.importer import NO_TABLE, finish, read_sources
from rulewright.exchange.importing.job import Job
from rulewright.frontends.web.workbench.exchanging.excerpts import Excerpt, SourceText, spread_out
from rulewright.frontends.web.workbench.exchanging.shown_tables import ShownTable, shown_tables

Status = Literal["taken", "guessed", "skipped", "dropped"]


class Choices(NamedTuple):
    """All that the GM has said, apart from the sources. `wanted` has the ids of candidates."""

    corrections: Mapping[str, Correction] = {}
    wanted: tuple[str, ...] = ()
    everything: bool = False
    split_columns: bool = False
    format: str | None = None
    encoding: str | None = None


class Entry(NamedTuple):
    """A table, or what looked like one. Its `id` stays when it is ticked. Its correction goes by `key`.

    One that `is_for_a_link` is a column of another table, and follows that table's corrections.
    """

    id: str
    candidate: str
    key: str | None
    title: str
    status: Status
    file: str
    excerpt: Excerpt
    reasons: tuple[Problem, ...]
    table: ShownTable | None = None
    roll: str = ""
    fault: DiceFault | None = None
    is_for_a_link: bool = False


class Preview(NamedTuple):
    """`text` is the ruleset, and `problems` are those of whole files."""

    text: str
    entries: list[Entry]
    problems: list[Problem]


def preview(documents: tuple[Document, ...], choices: Choices, lang: str | None) -> Preview:
    read = _read(
        documents, choices.wanted, choices.everything, choices.split_columns, choices.format, choices.encoding
    )
    sources, reading, job, problems = pickle.loads(read)
    corrected = correct(choices.corrections, job)
    imported = finish(reading._replace(drafts=corrected.kept), job)
    drafts = [draft for one in job.candidates for draft in one.drafts if draft.name in imported.tables]
    tables = shown_tables(drafts, lang)
    entries, kept, ends = [], set(corrected.kept), dict[str, int]()
    for candidate, found in zip(job.candidates, imported.report, strict=True):
        source = sources[found.file]
        excerpt = source.excerpt(found.line, found.last_line, ends.get(found.file, 0))
        ends[found.file] = found.last_line or 0
        skipped = Entry(
            f"{candidate.id}/0",
            candidate.id,
            None,
            found.title,
            "skipped",
            found.file,
            excerpt,
            found.reasons,
        )
        for number, draft in enumerate(candidate.drafts):
            key = corrected.keys.get(draft)
            entry = skipped._replace(id=f"{candidate.id}/{number}", key=key, is_for_a_link=key is None)
            if table := tables.get(draft.name):
                entry = entry._replace(
                    title=table.title,
                    status=found.outcome,
                    reasons=tuple(dict.fromkeys([*found.reasons, *candidate.notes])),
                    table=table,
                    roll=str(imported.tables[draft.name]["roll"]),
                    fault=corrected.faults.get(draft),
                )
            elif key and draft not in kept:
                entry = entry._replace(title=draft.title, status="dropped", reasons=())
            entries.append(entry if found.line else entry._replace(excerpt=source.as_read(draft)))
        entries += [] if candidate.drafts else [skipped]
    told = {problem for one in job.candidates for problem in (*one.reasons, *one.notes)}
    problems += [
        p for p in imported.problems if p not in told and not (p.code == NO_TABLE and p.file in ends)
    ]
    return Preview(imported.text, entries, problems)


@lru_cache(maxsize=1)
def _read(
    documents: tuple[Document, ...],
    wanted: tuple[str, ...],
    everything: bool,
    split_columns: bool,
    format: str | None,
    encoding: str | None,
) -> bytes:
    """A file that cannot be read is reported, and the others are read without it.

    A correction need not wait for a whole book to be read again. The later stages change the drafts, so
    they are kept pickled, and each preview has a copy of its own.
    """
    sources, readable, problems = {}, {}, list[Problem]()
    for document in documents:
        try:
            file = read_file(document, format, encoding)
        except RulewrightError as error:
            problems += [replace(problem, file=document.name) for problem in error.problems]
            continue
        spread = spread_out(file)
        sources[file.name] = SourceText(spread)
        readable[file.name] = document if spread is file else Document(spread.text, file.name)
    while True:
        job = Job(split_columns, everything, frozenset(wanted))
        try:
            return pickle.dumps(
                (sources, read_sources(readable.values(), format, encoding, job), job, problems)
            )
        except RulewrightError as error:
            if isinstance(error, LimitError) or error.file not in readable:
                raise
            problems += error.problems
            del readable[error.file]
