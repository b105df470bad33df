"""The text of a Foundry row: HTML, with inline rolls and links to documents."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from rulewright.exchange.formulas import from_foundry
from rulewright.exchange.importing.drafts import Link, Part, Roll, Where, quoted
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.markup import from_html

_BRACKETED = r"(?>(?:[^\[\]]|\[[^\[\]]{0,100}+\]){1,400})"
_ENRICHED = re.compile(
    rf"(?:\[\[(?P<roll>{_BRACKETED})\]\]|[@&](?P<kind>[A-Za-z]{{1,20}})\[(?P<target>{_BRACKETED})\])"
    r"(?:\{(?P<label>[^{}]{1,400}+)\})?"
)
_ROLLING = (
    "",
    "r",
    "roll",
    "gmr",
    "gmroll",
    "br",
    "broll",
    "blindroll",
    "sr",
    "selfroll",
    "pr",
    "publicroll",
)


def table_link(identity: str, label: str, is_sure: bool = True) -> Link:
    """Foundry drops a table's id when it exports one, so the name is the second thing to try."""
    by_name = (f"name:{label.casefold()}", f"the link to {quoted(label)} is matched by its name, not its id")
    targets = ((f"id:{identity}", None), *([by_name] if is_sure else []))
    return Link(label, targets, label, may_be_no_table=not is_sure)


def read_text(source: str, where: Where, job: Job, is_rolled: bool = True) -> list[Part]:
    def read(text: str) -> Iterator[Part]:
        job.count(where, text.count("[") // 4)
        position = 0
        for found in _ENRICHED.finditer(text):
            job.count(where, 2 if found["roll"] else 1)
            yield text[position : found.start()]
            position, label = found.end(), found["label"] or ""
            if found["roll"]:
                yield from _roll(found["roll"].strip(), label, where, job)
            else:
                yield _link(found["kind"], found["target"], label, where, job, is_rolled)
        yield text[position:]

    return from_html(source, where, job, read)


def _roll(text: str, label: str, where: Where, job: Job) -> list[Part]:
    command, _, rest = text[1:].partition(" ") if text.startswith("/") else ("", "", text)
    words = [word for word in rest.split() if "=" not in word or word.startswith(("type=", "formula="))]
    words = [word.rpartition("=")[2] for word in words if word != "average"]
    formula, tail = rest, ""
    if command in ("damage", "heal", "healing"):
        kinds = [word for word in words if word.isalpha()]
        formula, tail = " ".join(word for word in words if word not in kinds), "".join(f" {k}" for k in kinds)
    elif command.lower() not in _ROLLING:
        job.note_once(where, f"we lack Foundry's {quoted('/' + command)} buttons, so each is kept as text")
        difficulty = re.search(r"\bdc=(\d+)", rest)
        named = [word.rpartition("=")[2] for word in rest.split() if not word.startswith(("dc=", "format="))]
        return [label or " ".join([*([f"DC {difficulty[1]}"] if difficulty else []), *named]) or command]
    if not (dice := from_foundry(formula)):
        job.warn(where, f"we have no roll like {quoted(formula)}, so it is kept as text")
        return [label or formula + tail]
    if not label:
        return [Roll(dice), tail]
    before, found, after = label.partition(re.split(r"[#\[]", formula)[0].strip() or formula)
    return [before, Roll(dice), after] if found else [f"{label} (", Roll(dice), ")"]


def _link(kind: str, target: str, label: str, where: Where, job: Job, is_rolled: bool) -> Part:
    pieces = target.partition("#")[0].split(".")
    is_address = kind in ("UUID", "Compendium", "Embed")
    label = label or (pieces[-1] if is_address else target)
    if is_rolled and (kind == "RollTable" or (is_address and "RollTable" in pieces)):
        return replace(table_link(pieces[-1], label), before=f"{label} (", after=")")
    job.note_once(where, "links to actors, items and journals are reduced to their names")
    return label
