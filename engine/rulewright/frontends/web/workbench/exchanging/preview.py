"""What an import would give, table by table, with the GM's choices made. A worker process runs this."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple

import rulewright
from rulewright import Document, Problem, RulewrightError
from rulewright.api import TableDescription
from rulewright.exchange.importing.corrections import Correction, DiceFault, correct
from rulewright.exchange.importing.drafts import Draft
from rulewright.exchange.importing.files import read_file
from rulewright.exchange.importing.importer import NO_TABLE, Reading, finish, read_sources
from rulewright.exchange.importing.job import Job
from rulewright.frontends.web.library import LIMITS
from rulewright.frontends.web.workbench.exchanging.excerpts import Excerpt, SourceText, spread_out
from rulewright.present.tables import table_in_words
from rulewright.present.words import Words

Status = Literal["taken", "guessed", "skipped", "dropped"]


class Choices(NamedTuple):
    """All that the GM has said, apart from the sources. `wanted` has the ids of candidates."""

    corrections: Mapping[str, Correction] = {}
    wanted: tuple[str, ...] = ()
    everything: bool = False
    split_columns: bool = False
    format: str | None = None
    encoding: str | None = None


class ShownRow(NamedTuple):
    """Each of its `parts` is a text, and whether that is worked out in play."""

    label: str
    parts: list[tuple[str, bool]]
    chance: Fraction | None


class ShownTable(NamedTuple):
    name: str
    roll: str
    heading: str
    rows: list[ShownRow]
    remarks: tuple[str, ...]


class Entry(NamedTuple):
    """A table, or what looked like one. Its `id` stays when it is ticked. Its correction goes by `key`."""

    id: str
    candidate: str
    key: str | None
    title: str
    status: Status
    file: str
    excerpt: Excerpt
    reasons: tuple[Problem, ...]
    table: ShownTable | None = None
    fault: DiceFault | None = None


class Preview(NamedTuple):
    """`text` is the ruleset, and `problems` are those of whole files."""

    text: str
    entries: list[Entry]
    problems: list[Problem]


def preview(documents: tuple[Document, ...], choices: Choices, lang: str | None) -> Preview:
    sources, reading, job, problems = _read(documents, choices)
    corrected = correct(choices.corrections, job)
    imported = finish(reading._replace(drafts=corrected.kept), job)
    tables: Mapping[str, TableDescription] = {}
    words = Words(lang)
    if imported.tables:
        rules = rulewright.load(Document(imported.text, "<import>"), limits=LIMITS)
        described = rules.description(chances=True)
        tables, words = described.tables, Words(lang, described)

    reasons = {reason for candidate in job.candidates for reason in candidate.reasons}
    notes = defaultdict(list)
    for problem in imported.problems:
        if problem not in reasons and problem.code != NO_TABLE:
            notes[problem.file, problem.line].append(problem)

    def notes_on(draft: Draft) -> list[Problem]:
        places = dict.fromkeys([draft.where, *(row.where for row in draft.rows)])
        return [note for at in places if at.line for note in notes.pop((at.file, at.line), ())]

    entries, kept = [], set(corrected.kept)
    for candidate, found in zip(job.candidates, imported.report, strict=True):
        source = sources[found.file]
        excerpt = source.excerpt(found.line, found.last_line)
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
            entry = skipped._replace(id=f"{candidate.id}/{number}", key=corrected.keys[draft])
            if draft not in kept:
                entry = entry._replace(title=draft.title, status="dropped", reasons=())
            elif table := tables.get(draft.name):
                entry = entry._replace(
                    title=words.title(table),
                    status=found.outcome,
                    reasons=(*found.reasons, *notes_on(draft)),
                    table=_shown(table, str(imported.tables[draft.name]["roll"]), words),
                    fault=corrected.faults.get(draft),
                )
            entries.append(entry if found.line else entry._replace(excerpt=source.as_read(draft)))
        entries += [] if candidate.drafts else [skipped]
    listed = {entry.file for entry in entries}
    problems += [p for p in imported.problems if p.code == NO_TABLE and p.file not in listed]
    return Preview(imported.text, entries, problems + [note for left in notes.values() for note in left])


def _read(
    documents: tuple[Document, ...], choices: Choices
) -> tuple[dict[str, SourceText], Reading, Job, list[Problem]]:
    """A file that cannot be read is reported, and the others are read without it."""
    sources, readable, problems = {}, {}, list[Problem]()
    for document in documents:
        try:
            file = read_file(document, choices.format, choices.encoding)
        except RulewrightError as error:
            problems += [replace(problem, file=document.name) for problem in error.problems]
            continue
        spread = spread_out(file)
        sources[file.name] = SourceText(spread)
        readable[file.name] = document if spread is file else Document(spread.text, file.name)
    while True:
        job = Job(choices.split_columns, choices.everything, frozenset(choices.wanted))
        try:
            reading = read_sources(readable.values(), choices.format, choices.encoding, job)
        except RulewrightError as error:
            if isinstance(error, rulewright.LimitError) or error.file not in readable:
                raise
            problems += error.problems
            del readable[error.file]
        else:
            return sources, reading, job, problems


def _shown(table: TableDescription, roll: str, words: Words) -> ShownTable:
    printed = table_in_words(table, words)
    rows = []
    for line in printed.lines:
        parts: list[tuple[str, bool]] = []
        for number, cell in enumerate(line.cells):
            if printed.columns:
                parts.append((f"{'; ' if number else ''}{printed.columns[number]}: ", False))
            parts += [(part, False) if isinstance(part, str) else (part.text, True) for part in cell.parts]
        rows.append(ShownRow(line.label, parts, line.chance))
    return ShownTable(table.name, roll, printed.heading, rows, printed.remarks)
