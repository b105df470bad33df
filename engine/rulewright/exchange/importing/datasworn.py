"""The oracles of a Datasworn package, wherever in it they are."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulewright.core.plain import Json
from rulewright.exchange.formulas import from_foundry
from rulewright.exchange.importing import data
from rulewright.exchange.importing.drafts import Draft, Link, Part, Row, Where, plain, quoted
from rulewright.exchange.importing.files import File
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.markup import from_markdown
from rulewright.exchange.importing.repairs import restore_keys
from rulewright.exchange.importing.views import view_of

_TEXTS = ("text", "text2", "text3")
_PLACEHOLDER = re.compile(r"\{\{(text[23]?|result)[>:](?:datasworn:)?([^{}]+)\}\}")
_COST_OF_A_WILDCARD = 500
_CREATIVE_COMMONS = re.compile(r"https?://creativecommons\.org/licenses/([a-z-]+)/([\d.]+)/?")
_NOT_ORACLES = (
    "moves",
    "assets",
    "truths",
    "npcs",
    "atlas",
    "rarities",
    "delve_sites",
    "site_domains",
    "site_themes",
)
_MOST_TIMES = 100


def read_datasworn(values: list[Any], file: File, job: Job) -> list[Draft]:
    drafts = [_oracle(path, file, job) for path in data.find(values, _is_oracle, Where(file.name))]
    package = data.mapping(values[0]) if drafts else {}
    for *holders, found in data.find(values if drafts else [], _has_other_rolls, Where(file.name)):
        name = next(filter(None, (data.text(one.get("name")) for one in reversed((*holders, found)))), "")
        for key in filter(lambda key: _is_rolled(found[key]), found):
            data.skip(
                f"{name} {key}".strip(), "its entries have rolls, but it is not an oracle", None, file, job
            )
    if others := [key for key in _NOT_ORACLES if package.get(key)]:
        job.note(Where(file.name), f"only oracles are imported, and not the rest of its {', '.join(others)}")
    return drafts


def _is_oracle(value: Json) -> bool:
    is_marked = "oracle_type" in value or value.get("type") == "oracle_rollable"
    return is_marked and isinstance(value.get("rows"), list)


def _has_other_rolls(value: Json) -> bool:
    """A setting's truths and a site's denizens are rolled for, without being oracles."""
    return not _is_oracle(value) and any(map(_is_rolled, value.values()))


def _is_rolled(entries: Any) -> bool:
    firsts = map(data.mapping, data.items(entries)[:1])
    return any({"min", "max"} <= (data.mapping(first.get("roll")) or first).keys() for first in firsts)


def _oracle(path: tuple[Json, ...], file: File, job: Job) -> Draft:
    oracle = path[-1]
    title = data.text(oracle.get("name")) or file.stem
    group = next(filter(None, (data.text(holder.get("name")) for holder in reversed(path[:-1]))), "")
    # A column, or a "Table A", means nothing without the name of what holds it.
    if data.text(oracle.get("oracle_type")).startswith("column") or title.startswith("Table "):
        title = f"{group} {title}".strip()
    where = Where(file.name, within=quoted(title))
    job.examine(where, title)
    job.count(where, 1 + len(oracle["rows"]))
    rows: list[Row] = []
    columns: list[tuple[dict[str, list[Part]], list[Part]]] = []
    for number, given in enumerate(map(data.mapping, oracle["rows"]), 1):
        at = Where(file.name, within=f"{quoted(title)}, row {number}")
        cells, further = _cells(given, at, job)
        row = Row(at, [part for cell in cells.values() for part in ("; ", *cell)][1:] + further)
        ends = data.mapping(given.get("roll")) or given
        data.give_range(row, ends.get("min"), ends.get("max"))
        if row.key:
            rows.append(row)
            columns.append((cells, further))
        else:
            job.note(at, f"{quoted(plain(row.parts))} has no roll and never comes up, so it is left out")
    restore_keys(rows, job)
    dice = data.text(oracle.get("dice")) or "1d100"
    draft = Draft(where, title, rows, roll=from_foundry(dice), group=group, source=_source(path))
    if not draft.roll:
        job.warn(where, f"we have no roll like {quoted(dice)}, so the table's odds may differ")
    draft.aliases = [data.text(oracle.get("_id") or oracle.get("id"))]
    on_match = data.text(data.mapping(oracle.get("match")).get("text"))
    if on_match:
        job.guess(where, "we lack a rule for matching digits, so what it says is kept in 'about'")
    draft.about = plain(from_markdown(f"{data.text(oracle.get('summary'))} {on_match}".strip(), where, job))
    draft.replaces = _replaced(oracle, where, job)
    keys = [key for key in _TEXTS if any(key in cells for cells, _ in columns)]
    for key in keys:
        label = data.text(data.mapping(oracle.get("column_labels")).get(key)) or key
        own = [
            replace(row, parts=cells.get(key, []) + more)
            for row, (cells, more) in zip(rows, columns, strict=True)
        ]
        draft.views[key] = view_of(draft, label, own, False) if len(keys) > 1 else None
    return job.take([draft])[0]


def _replaced(oracle: Json, where: Where, job: Job) -> tuple[str, ...]:
    given = oracle.get("replaces")
    identities = tuple(filter(None, map(data.text, data.items(given) or [given])))
    for identity in identities:
        job.count(where, _COST_OF_A_WILDCARD if "*" in identity else 1)
        job.note(where, f"this replaces {quoted(identity, 100)}, so links to that oracle lead here")
    return identities


def _source(path: tuple[Json, ...]) -> str:
    """An object without a source of its own has that of what holds it, and at last the package's."""
    sources = (data.mapping(holder.get("_source") or holder.get("source")) for holder in reversed(path))
    source = {**path[0], **next(filter(None, sources), {})}
    authors = (
        data.text(data.mapping(author).get("name")) for author in data.items(source.get("authors"))[:50]
    )
    page, licence = data.text(source.get("page")), data.text(source.get("license"))
    if known := _CREATIVE_COMMONS.fullmatch(licence):
        licence = f"CC-{known[1].upper()}-{known[2]} ({licence})"
    title, names = data.text(source.get("title")), ", ".join(filter(None, authors))
    facts = (
        title,
        page and f"page {page}",
        names and f"by {names}",
        data.text(source.get("url")),
        licence and f"licence {licence}",
    )
    return ", ".join(fact[:500] for fact in facts if fact)


def _cells(row: Json, where: Where, job: Job) -> tuple[dict[str, list[Part]], list[Part]]:
    """What a row says in each column, and the further rolls that none of them has a place for."""
    template = data.mapping(row.get("template"))
    sources = {key: data.text(template.get(key) or row.get(key)) for key in _TEXTS}
    sources["text"] = sources["text"] or data.text(template.get("result") or row.get("result"))
    cells = {key: list(_parts(source, where, job)) for key, source in sources.items() if source}
    placed = {part.label for cell in cells.values() for part in cell if isinstance(part, Link)}
    rolls = list(map(data.mapping, data.items(row.get("oracle_rolls"))))
    job.count(where, len(rolls))
    return cells, [
        _further(roll, where, job) for roll in rolls if data.text(roll.get("oracle")) not in placed
    ]


def _parts(source: str, where: Where, job: Job) -> Iterator[Part]:
    pieces = _PLACEHOLDER.split(source)
    job.count(where, len(pieces) // 3)
    placeholders = list(zip(pieces[1::3], pieces[2::3], strict=True))
    # The placeholders are set aside while the Markdown is read, since their ids have underscores.
    marked = "\ufffc".join(piece.replace("\ufffc", "") for piece in pieces[::3])
    first, *texts = plain(from_markdown(marked, where, job)).split("\ufffc")
    yield first
    for words, (column, target) in zip(texts, placeholders, strict=False):
        yield Link(target, ((target, None),), _words(target), column=column.replace("result", "text"))
        yield words


def _words(identity: str) -> str:
    return identity.rpartition("/")[2].replace("_", " ")


def _further(roll: Json, where: Where, job: Job) -> Link:
    target, times = data.text(roll.get("oracle")), data.whole(roll.get("number_of_rolls", 1))
    if times is None or not 1 <= times <= _MOST_TIMES:
        job.warn(where, f"the number of further rolls is not from 1 to {_MOST_TIMES}, so one is made")
        times = 1
    dice = data.text(roll.get("dice"))
    total = from_foundry(dice) if dice else None
    if dice and not total:
        job.warn(where, f"we have no roll like {quoted(dice)}, so the oracle's own dice are used")
    if roll.get("auto") is False:
        job.note_once(where, "further rolls that the source leaves to the player are made at once")
    return Link(
        target or "this oracle",
        ((target, None),) if target else (),
        f" (roll on {_words(target)})" if target else "",
        before=" (",
        after=")",
        times=times,
        all_different=roll.get("duplicates", "reroll") == "reroll",
        total=total,
    )
