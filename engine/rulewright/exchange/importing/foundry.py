"""Foundry VTT's RollTables. The fields tell the version, since the stamp may be missing."""

from __future__ import annotations

import re
from typing import Any

from rulewright import name_fault
from rulewright.core.plain import Json
from rulewright.core.ranges import shared, spans_text, united
from rulewright.exchange.formulas import from_foundry, from_foundry_with, reach, sheet_fields
from rulewright.exchange.importing import data
from rulewright.exchange.importing.drafts import Draft, Formula, Part, Row, Where, plain, quoted, tidied
from rulewright.exchange.importing.files import File
from rulewright.exchange.importing.foundry_text import read_text, table_link
from rulewright.exchange.importing.job import DICE_GUESSED, Job
from rulewright.exchange.importing.repairs import restore_keys

_DELETED = "$$deleted"
_PART_OF_A_CALL = ("modifier", "total", "row", "shift")


def read_foundry(values: list[Any], file: File, job: Job) -> list[Draft]:
    documents, deleted = _replayed(values)
    drafts = []
    for *holders, found in data.find(documents, _looks_like_a_table, Where(file.name)):
        if _is_table(found):
            drafts.append(_table(found, file, job))
        elif _is_page_with_a_table(found):
            titles = [data.text(one.get("name")) for one in (*holders, found)]
            why, hint = "this table is in a journal's text", "copy it from the page and paste it"
            data.skip(next(filter(None, reversed(titles)), file.stem), why, hint, file, job)
        else:
            data.skip(data.text(found.get("name")) or file.stem, "it has no list of results", None, file, job)
    for *_, found in data.find(deleted, _is_table, Where(file.name)):
        data.skip(data.text(found.get("name")) or file.stem, "it was deleted from the pack", None, file, job)
    return drafts


def _replayed(values: list[Any]) -> tuple[list[Any], list[Any]]:
    """What is left in a pack, and what was deleted.

    An older pack is a log, in which a later line replaces or deletes an earlier one with the same id.
    """
    left: dict[str | int, Any] = {}
    deleted: dict[str | int, Any] = {}
    lines = [line for value in values for line in (value if _is_log(value) else [value])]
    for number, value in enumerate(lines):
        key = data.text(data.mapping(value).get("_id")) or number
        if data.mapping(value).get(_DELETED) is not True:
            left[key] = value
            deleted.pop(key, None)
        elif key in left:
            deleted[key] = left.pop(key)
    return list(left.values()), list(deleted.values())


def _is_log(value: Any) -> bool:
    """A pack that was turned into one list still has its deletions."""
    return any(_DELETED in data.mapping(line) for line in data.items(value))


def _looks_like_a_table(value: Json) -> bool:
    has_fields = "formula" in value and ("replacement" in value or "displayRoll" in value)
    return has_fields or _is_table(value) or _is_page_with_a_table(value)


def _is_page_with_a_table(value: Json) -> bool:
    return "<table" in data.text(value.get("content"))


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
    draft.is_drawn_once = table.get("replacement") is False
    results = enumerate(map(data.mapping, table["results"]), 1)
    if drawn := united((number, number) for number, result in results if result.get("drawn") is True):
        message = "Foundry has marked some rows as drawn and passes over them, but here they can come up"
        job.guess(where, f"{message}: row {spans_text(drawn, 6)}", "delete any that must stay out")
    _choose_dice(draft, data.text(table.get("formula")), job)
    return job.take([draft])[0]


def _choose_dice(draft: Draft, formula: str, job: Job) -> None:
    if not formula or not any(row.spans for row in draft.rows):
        why = "no row has a range" if formula else "the formula is empty"
        job.guess(draft.where, f"{why}, so the rows' weights decide")
        draft.is_list = True
        return
    restore_keys(draft.rows, job)
    weighed = [(row.weight, row.spans[0][1] - row.spans[0][0] + 1) for row in draft.rows if row.spans]
    if any(weight != 1 for weight, _ in weighed) and any(weight != size for weight, size in weighed):
        job.note(draft.where, "the weights disagree with the ranges; as in Foundry, the ranges decide")
    for row in draft.rows:
        row.weight = 1
    if fields := sheet_fields(formula):
        _take_inputs(draft, formula, fields, job)
    else:
        draft.roll = from_foundry(formula)
    if not draft.roll:
        job.warn(draft.where, f"we have no roll like {quoted(formula)}, so the table's odds may differ")


def _take_inputs(draft: Draft, formula: str, fields: list[str], job: Job) -> None:
    """Foundry takes 0 for a field that it cannot find. Where that reaches no row, the default is 1."""
    names = [re.sub(r"\W", "_", field) for field in fields]
    names = [f"sheet_{name}" if name in _PART_OF_A_CALL or name_fault(name) else name for name in names]
    for default in (0, 1):
        roll = from_foundry_with(formula, [str(default)] * len(names))
        job.count_dice(draft.where, roll)
        if shared(draft.covered(), reach(roll) or ()):
            inputs = dict.fromkeys(names, default)
            draft.roll, draft.formula = roll, Formula(from_foundry_with(formula, names), inputs)
            for field, name in zip(fields, names, strict=True):
                message = (
                    f"{quoted('@' + field)} becomes the input '{name}', which is {default} unless you give it"
                )
                job.guess(draft.where, message, f"roll it with {name}=2", DICE_GUESSED)
            return


def _row(result: Json, where: Where, job: Job) -> Row:
    row = Row(where, _parts(result, where, job))
    ends = data.items(result.get("range")) or [result.get("rangeL"), result.get("rangeH")]
    data.give_range(row, ends[0], ends[-1])
    weight = data.whole(result.get("weight", 1))
    if weight is None or weight < 0:
        job.guess(where, f"{quoted(data.text(result['weight']))} is not a weight, so 1 is taken")
    else:
        row.weight = weight
    if not data.text(result.get("img") or "icons/").startswith("icons/"):
        job.note_once(where, "pictures are left out")
    return row


def _parts(result: Json, where: Where, job: Job) -> list[Part]:
    name, older = data.text(result.get("name")), data.text(result.get("text"))
    description = data.text(result.get("description"))
    if not _is_a_document(result):
        first: list[Part] = [name]
        description = description or older
    else:
        first = [_document(result, name or older, where, job)]
    rest = tidied(read_text(description, where, job))
    return rest if first == [""] or plain(rest) == name == first[0] else [*first, ": " * bool(rest), *rest]


def _is_a_document(result: Json) -> bool:
    """A row that was changed to text may keep its old link, so its type counts first."""
    kind = data.text(result.get("type")).lower().removesuffix(".0")
    is_linked = any(data.text(result.get(key)) for key in ("documentUuid", "documentId", "resultId"))
    return kind in ("1", "2", "document", "pack", "compendium") or (is_linked and kind not in ("0", "text"))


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
