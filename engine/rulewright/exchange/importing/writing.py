"""Prints tables as the YAML that a person would have typed."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from math import inf

from rulewright.core.quoting import yaml_text
from rulewright.core.ranges import Spans, spans_text
from rulewright.exchange.importing.drafts import NEXT_CELL, Draft, Part, Roll, Row

_LONGEST_PLAIN_KEY = 500
_MOST_ROWS_ON_ONE_KEY = 20


def ruleset_text(drafts: list[Draft]) -> str:
    return "tables:\n" + "\n".join("".join(f"{line}\n" for line in _table(draft)) for draft in drafts)


def _table(draft: Draft) -> Iterator[str]:
    yield f"  {draft.name}:"
    columns = draft.columns
    inputs = {columns.input: columns.default} if columns else {}
    inputs |= draft.formula.inputs if draft.formula else {}
    if inputs:
        yield f"    inputs: {{{', '.join(f'{name}: {n}' for name, n in inputs.items())}}}"
    settings = {
        "title": draft.is_title_chosen and draft.title,
        "about": draft.about,
        "source": draft.source,
        "assumed": draft.assumed,
        "roll": not draft.is_list and (draft.formula.expression if draft.formula else draft.roll),
        "beyond": "reroll" if draft.rerolls_beyond else (draft.formula or columns) and "nearest",
        "between": columns and columns.has_gaps and "down",
        "column": columns and columns.input,
        "match": draft.matches_all and "all",
    }
    for key, value in settings.items():
        if isinstance(value, str) and value:
            yield f"    {key}: {value if key == 'roll' and value.isdigit() else yaml_text(value)}"
    if columns:
        yield f"    columns: [{', '.join(columns.headings)}]"
    yield "    rows:"
    if draft.is_list:
        for row in draft.rows:
            text = _template(row.parts)
            weighed = f"{{text: {yaml_text(text, in_braces=True)}, weight: {row.weight}}}"
            yield f"      - {yaml_text(text) if row.weight == 1 else weighed}"
        return
    for key, row in _keyed(draft.rows).items():
        lead = f"      {key}:" if len(key) < _LONGEST_PLAIN_KEY else f"      ? {key}\n      :"
        text = yaml_text(_template(row.parts))
        if columns and row.is_filler:
            text = yaml_text(f"${{{draft.name}({', '.join(f'{name}={name}' for name in inputs)})}}")
        elif columns:
            text = f"[{', '.join(yaml_text(_template(cell), in_braces=True) for cell in _cells(row))}]"
        if row.printed_key not in ("", key):
            text += f"  # {''.join(filter(str.isprintable, row.printed_key))}"
        if row.assumed:
            yield f"{lead}\n        text: {text}\n        assumed: {yaml_text(row.assumed)}"
        else:
            yield f"{lead} {text}"


def _cells(row: Row) -> list[list[Part]]:
    cells: list[list[Part]] = [[]]
    for part in row.parts:
        if part == NEXT_CELL:
            cells.append([])
        else:
            cells[-1].append(part)
    return cells


def _keyed(rows: list[Row]) -> dict[str, Row]:
    """YAML takes each key once, so rows on the same totals spell it differently: 1, 1-1, 01-1."""
    keyed: dict[str, Row] = {}
    uses = Counter[Spans]()
    for row in rows:
        spans = row.spans or ()
        key = _spelling(spans, min(uses[spans], _MOST_ROWS_ON_ONE_KEY))
        uses[spans] += 1
        if key in keyed and NEXT_CELL in row.parts:
            pairs = zip(_cells(keyed[key]), _cells(row), strict=True)
            keyed[key].parts = [part for a, b in pairs for part in (NEXT_CELL, *a, "\n", *b)][1:]
        elif key in keyed:
            keyed[key].parts += ["\n", *row.parts]
        else:
            keyed[key] = row
    return keyed


def _spelling(spans: Spans, repeat: int) -> str:
    key, (low, high) = spans_text(spans), spans[0]
    if not repeat:
        return key
    if low == high:
        key, repeat = (
            ", ".join([f"{low}{' to ' if low < 0 else '-'}{high}", *map(spans_text, zip(spans[1:]))]),
            repeat - 1,
        )
    # 00 alone means 100, and a plus sign keeps it zero.
    sign = "+" if (low, high) in ((0, inf), (-inf, 0)) else ""
    return re.sub(r"(?=\d)", sign + "0" * repeat, key, count=1)


def _template(parts: list[Part]) -> str:
    """Only a `Roll` computes. A dollar sign just before one would switch it off, so that is computed too."""
    pieces = []
    for number, part in enumerate(parts):
        if isinstance(part, Roll):
            pieces.append(f"${{{part.expression}}}")
        elif isinstance(part, str):
            words = part.rstrip("$") if number + 1 < len(parts) else part
            dollars = part[len(words) :]
            pieces.append(words.replace("${", "$${") + (dollars and f"${{'{dollars}'}}"))
    return "".join(pieces)
