"""Finds what stands on each assumption of a definition."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rulewright.frontends.web.amending import things
from rulewright.frontends.web.amending.desk import Desk, Home
from rulewright.frontends.web.amending.steps import Rule
from rulewright.frontends.web.amending.things import Assumption, Thing
from rulewright.frontends.web.amending.values import shown


def assumptions(desk: Desk, home: Home, name: str) -> list[Assumption]:
    """One that is made of a whole definition has everything in that definition."""
    found: dict[str, list[Thing]] = {}
    every = list(_things(desk, home, name))
    whole = home.now.data.get("assumed")
    for thing, reasons in every:
        for reason in (*([desk.translated(whole)] if whole else ()), *reasons):
            found.setdefault(reason, []).append(thing)
    listed = desk.rules.description(lang=desk.lang).assumptions[name]
    reasons = list(dict.fromkeys(one.assumed for one in listed))
    return [Assumption(reason, tuple(dict.fromkeys(found.get(reason, ())))) for reason in reasons]


def _things(desk: Desk, home: Home, name: str) -> Iterator[tuple[Thing, list[str]]]:
    data, section = home.now.data, home.now.section

    def within(written: Any) -> list[str]:
        parts = (
            written.values() if isinstance(written, dict) else written if isinstance(written, list) else ()
        )
        own = written.get("assumed") if isinstance(written, dict) else None
        inner = [reason for part in parts for reason in within(part)]
        return [desk.translated(own), *inner] if isinstance(own, str) else inner

    if section == "constants":
        yield things.Constant(name), []
    elif section == "builds":
        yield things.Budget(name), []
    elif section == "rules":
        for line in Rule(desk, home, name).lines():
            if line.step:
                yield line.step, [line.assumed] if line.assumed else []
    elif "roll" in data:
        yield things.Dice(name), []
    columns = [shown(column) for column in data.get("columns", ())]
    for row in (row for row in home.now.lines if row.spans != ()):
        cells = (
            zip(columns, row.content, strict=True) if isinstance(row.content, list) else [(None, row.content)]
        )
        for column, cell in cells:
            yield things.Row(name, row.key, column), within(cell)
    kinds = {
        "fields": things.Default,
        "inputs": things.Default,
        "derived": things.Derived,
        "presets": things.Preset,
        "options": things.Price,
        "bundles": things.Price,
        "limits": things.Limit,
    }
    for key, kind in kinds.items():
        for part, written in data.get(key, {}).items():
            if key != "inputs" or "default" in written or "assumed" in written:
                yield kind(name, part), within(written)
