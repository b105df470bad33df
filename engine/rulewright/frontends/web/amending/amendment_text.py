"""What a thing was and what it became, briefly, for the list of changes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulewright.core.ranges import parse_range, shared, united
from rulewright.core.written import Route, WrittenDefinition
from rulewright.frontends.web.amending.desk import NOTES
from rulewright.frontends.web.amending.layout import ABSENT
from rulewright.frontends.web.amending.row_shapes import cells_of, long_form, short_form, unclaimed
from rulewright.frontends.web.amending.step_text import steps_text
from rulewright.frontends.web.amending.values import shown


def entries_text(route: Route, keys: list[str], side: dict[str, Any]) -> str | None:
    said = {key: value_text((*route, key), part) for key, part in side.items() if key in keys}
    return "; ".join(text or "" if len(keys) == 1 else f"{key}: {text}" for key, text in said.items()) or None


def value_text(route: Route, written: Any) -> str | None:
    if written is ABSENT or written is None:
        return None
    if "steps" in route and "rows" not in route and isinstance(written, dict | list):
        return steps_text(written)
    if isinstance(written, list) and len(written) == 1 and route[-1] == "rows":
        written = written[0]
    if isinstance(written, dict):
        own = {key: part for key, part in written.items() if key not in NOTES and part is not None} or written
        if "rows" in route or "add_rows" in route:
            return _row_text(own)
        written = next(iter(own.values())) if list(own) in (["value"], ["default"]) else own
    return shown(written)


def _row_text(row: dict[str, Any]) -> str:
    """Its parts in a line, with no YAML around them. `=` leads the row that it is the same as."""
    marks = {"same_as": "= ", "weight": "× "}
    parts = (
        steps_text(part) if key == "steps" and part else marks.get(key, "") + _part_text(key, part)
        for key, part in row.items()
        if key != "id" or len(row) == 1
    )
    return " · ".join(parts)


def _part_text(key: str, part: Any) -> str:
    return shown(part).replace("_", " ") if key in ("id", "same_as") else shown(part)


def beside_text(written: Any, step: str | None) -> str | None:
    """A step among those that a house rule puts beside it, or None if it puts none there."""
    if not (isinstance(written, dict) and written.keys() & {"before", "after"}):
        return None
    parts = {"do": step} | {key: steps_text(part) for key, part in written.items()}
    return "\n".join(filter(None, map(parts.get, ("before", "do", "after"))))


def rows_before(base: WrittenDefinition, key: str | None, written: Any) -> str | None:
    """Of a row that is merged into, only the parts that change."""
    if key is None:
        return shown([short_form(unclaimed(line.content)) for line in base.lines])
    if spans := parse_range(key):
        lines = [line for line in base.lines if shared(line.spans or (), united(spans))]
        said = {line.key: _brief(line.content) for line in lines}
        return "; ".join(text if len(said) == 1 else f"{name}: {text}" for name, text in said.items()) or None
    for line in base.lines:
        old = (
            line.content
            if line.key == key
            else next((c for c in cells_of(line.content) if c.get("id") == key), None)
        )
        new = long_form(written)
        if (
            isinstance(old, dict)
            and isinstance(new, dict)
            and (both := [name for name in new if name in old])
        ):
            return value_text(("rows",), {name: old[name] for name in both})
        if old is not None:
            return _brief(old)
    return None


def cells_text(columns: Sequence[str], olds: Sequence[Any], new: Any) -> tuple[str, str] | None:
    """Only the cells that differ from the lines that a new one stands for. None unless all have columns."""
    if not olds or any(not isinstance(line, list) or len(line) != len(columns) for line in (*olds, new)):
        return None
    if None in new:  # A draft with faults is listed too.
        return None
    before, after = [], []
    for column, cell, *were in zip(columns, long_form(new), *map(long_form, olds), strict=True):
        if differing := [was for was in were if _brief(was) != _brief(cell)]:
            before.append(f"{column}: {' / '.join(dict.fromkeys(map(_brief, differing)))}")
            after.append(f"{column}: {_brief(cell)}")
    return ("; ".join(before), "; ".join(after)) if after else None


def _brief(content: Any) -> str:
    if isinstance(content, list):
        return f"[{', '.join(map(_brief, content))}]"
    return next(
        (_part_text(key, content[key]) for key in ("text", "value", "id", "same_as") if key in content),
        shown(content),
    )
