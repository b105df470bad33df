"""Foundry VTT's RollTables. The fields tell the version, since the stamp may be missing."""

from __future__ import annotations

import re
from typing import Any

from rulewright.core.plain import Json
from rulewright.exchange.formulas import from_foundry
from rulewright.exchange.importing import data
from rulewright.exchange.importing.drafts import Draft, Part, Row, Where, plain, quoted, tidied
from rulewright.exchange.importing.files import File
from rulewright.exchange.importing.foundry_text import read_text, table_link
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.repairs import restore_keys

_ACTOR_DATA = re.compile(r"[+-] ?\(?@[\w.-]+\)?")


def read_foundry(values: list[Any], file: File, job: Job) -> list[Draft]:
    found = data.find(values, _is_table, Where(file.name))
    # An older pack is a log, in which a later line replaces an earlier one with the same id.
    is_log = file.name.lower().endswith(".db")
    tables = {(is_log and data.text(path[-1].get("_id"))) or n: path[-1] for n, path in enumerate(found)}
    return [_table(table, file, job) for table in tables.values()]


def _is_table(value: Json) -> bool:
    results = value.get("results")
    return isinstance(results, list) and (
        "formula" in value
        or any(
            isinstance(row, dict) and not row.keys().isdisjoint(("range", "weight", "text"))
            for row in results
        )
    )


def _table(table: Json, file: File, job: Job) -> Draft:
    title = data.text(table.get("name")) or file.stem
    where = Where(file.name, within=quoted(title))
    job.examine(where, title)
    job.count(where, 1 + len(table["results"]))
    rows = []
    for number, result in enumerate(table["results"], 1):
        at = Where(file.name, within=f"{quoted(title)}, row {number}")
        if isinstance(result, dict):
            rows.append(_row(result, at, job))
        else:
            job.warn(at, f"{quoted(data.text(result))} is not a row, so it is left out")
    aliases = [f"name:{title.casefold()}", f"id:{data.text(table.get('_id')) or None}"]
    origin = data.mapping(data.mapping(table.get("flags")).get("core")).get("sourceId")
    stats = data.mapping(table.get("_stats"))
    # Exporting drops a table's id, but may record it.
    for uuid in (origin, stats.get("compendiumSource"), data.mapping(stats.get("exportSource")).get("uuid")):
        aliases += [f"id:{data.text(uuid).rpartition('.')[2]}"] if data.text(uuid) else []
    about = plain(tidied(read_text(data.text(table.get("description")), where, job, is_rolled=False)))
    draft = Draft(where, title, rows, aliases=aliases, about=about, overlaps_on_purpose=True)
    if table.get("replacement") is False:
        job.warn(
            where, "Foundry draws each of these rows only once; we lack that, so a row can come up again"
        )
    _choose_dice(draft, data.text(table.get("formula")), job)
    return job.take([draft])[0]


def _choose_dice(draft: Draft, formula: str, job: Job) -> None:
    if not formula or not any(row.spans for row in draft.rows):
        why = "no row has a range" if formula else "the formula is empty"
        job.note(draft.where, f"{why}, so the rows' weights decide")
        draft.is_list = True
        return
    restore_keys(draft.rows, job)
    weighed = [(row.weight, row.spans[0][1] - row.spans[0][0] + 1) for row in draft.rows if row.spans]
    if any(weight != 1 for weight, _ in weighed) and any(weight != size for weight, size in weighed):
        job.note(draft.where, "the weights disagree with the ranges; as in Foundry, the ranges decide")
    for row in draft.rows:
        row.weight = 1
    bare = _ACTOR_DATA.sub("", formula)
    draft.roll = from_foundry(bare)
    if not draft.roll:
        job.warn(draft.where, f"we have no roll like {quoted(formula)}, so the table's odds may differ")
    elif bare != formula:
        message = f"{quoted(formula)} reads a character's sheet, which is left out of the roll"
        job.warn(draft.where, message, "give that number as modifier=N when you roll")


def _row(result: Json, where: Where, job: Job) -> Row:
    row = Row(where, _parts(result, where, job))
    ends = data.items(result.get("range")) or [result.get("rangeL"), result.get("rangeH")]
    data.give_range(row, ends[0], ends[-1])
    weight = data.whole(result.get("weight", 1))
    if weight is None or weight < 0:
        job.note(where, f"{quoted(data.text(result['weight']))} is not a weight, so 1 is taken")
    else:
        row.weight = weight
    if not data.text(result.get("img") or "icons/").startswith("icons/"):
        job.note_once(where, "pictures are left out")
    return row


def _parts(result: Json, where: Where, job: Job) -> list[Part]:
    name, older = data.text(result.get("name")), data.text(result.get("text"))
    description = data.text(result.get("description"))
    kind = result.get("type")
    if data.whole(kind) not in (1, 2) and data.text(kind).lower() not in ("document", "pack", "compendium"):
        first: list[Part] = [name]
        description = description or older
    else:
        first = [_document(result, name or older, where, job)]
    rest = tidied(read_text(description, where, job))
    return rest if first == [""] or plain(rest) == name == first[0] else [*first, ": " * bool(rest), *rest]


def _document(result: Json, label: str, where: Where, job: Job) -> Part:
    uuid = data.text(result.get("documentUuid"))
    collection = data.text(result.get("documentCollection") or result.get("collection"))
    identity = uuid.rpartition(".")[2] or data.text(result.get("documentId") or result.get("resultId"))
    label = label or identity
    if "RollTable" in (collection, *uuid.split(".")):
        return table_link(identity, label)
    # Before version 13, a compendium's name did not say what it holds.
    if "." in collection and not uuid:
        return table_link(identity, label, is_sure=False)
    job.note_once(where, "links to actors, items and journals are reduced to their names")
    return label
