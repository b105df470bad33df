"""A diff as a GM reads it: what changed, and which odds are shown, the same, too large or not compared."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from rulewright import Comparison, Diff, to_json
from rulewright.api import CellDescription, Difference, ExampleComparison, StepDescription
from rulewright.present.changes import change_lines
from rulewright.present.commands import command_text
from rulewright.present.odds import Chart, chart_of
from rulewright.present.steps import step_lines
from rulewright.present.values import value_text
from rulewright.present.words import Words

Steps = tuple[StepDescription, ...]

_ONLY_REFUSED = "the defaults are only refused, so give inputs"


class Line(NamedTuple):
    """`sign` is `-` for what is gone, `+` for what is new, a space for what stays, and else empty."""

    sign: str
    text: str


class Findings(NamedTuple):
    """The `charts` that are worth showing, the names whose odds are the `same`, and those with a problem.

    Those that are `retold` have the same odds too, but what they say draws on a change.
    """

    charts: dict[str, Chart]
    same: list[str]
    retold: list[str]
    not_compared: list[Comparison]


def findings_of(comparisons: Iterable[Comparison], is_named: bool) -> Findings:
    """What was asked for by name is shown even if it is the same."""
    found = Findings({}, [], [], [])
    for each in comparisons:
        sides = {word: odds for word, odds in (("before", each.before), ("after", each.after)) if odds}
        if sides and (is_named or (each.differs and not each.problem)):
            found.charts[each.name] = chart_of(sides, Words())
        if each.problem:
            found.not_compared.append(each)
        elif each.is_only_refused and not is_named:
            found.not_compared.append(replace(each, problem=_ONLY_REFUSED))
        elif each.retold:
            found.retold.append(each.name)
        elif each.name not in found.charts:
            found.same.append(each.name)
    return found


def findings_with_examples(diff: Diff, is_named: bool) -> Findings:
    """An example goes by its rule and inputs. A rule that one shows to differ is not called the same."""
    titled = [replace(each.comparison, name=_title(each)) for each in diff.examples]
    shown = {e.comparison.name for e in diff.examples if e.comparison.differs and not e.comparison.problem}
    own = [each for each in diff.odds if each.name not in shown or each.differs]
    return findings_of([*own, *(each for each in titled if each.differs)], is_named)


def _title(example: ExampleComparison) -> str:
    command = command_text([example.comparison.name], to_json(example.inputs))
    return f"{command}: {example.of}" if example.of else command


def _side_text(side: Any) -> str:
    if isinstance(side, CellDescription):
        return _said(side) or side.id or ""
    return value_text(side, nested=True)


def difference_lines(difference: Difference) -> Iterator[Line]:
    """A difference in full."""
    _, name, path, before, after = difference
    if not path:
        yield Line("+", "new") if before is None else Line("-", "removed")
    elif type(before) is tuple:
        yield Line("", f"{path[0]}:")
        yield from _step_differences(before, after, "  ")
    elif path[0] == "rows" and _only_steps_differ(before, after):
        yield Line(" ", _row_line(path[1], after))
        yield from _step_differences(before.steps, after.steps, "    ")
    elif path[0] == "rows":
        steps_differ = before and after and before.written_steps != after.written_steps
        for sign, cell in (("-", before), ("+", after)):
            if cell:
                yield Line(sign, _row_line(path[1], cell))
                yield from (
                    Line(sign, f"    {line}")
                    for line in step_lines(cell.steps if steps_differ and not cell.same_as else ())
                )
    elif isinstance(before, list) and isinstance(after, list):
        change = {"path": ".".join(p for p in path if p != "value") or name, "from": before, "to": after}
        yield from (Line("", text.removeprefix(f"{name}: ")) for text in change_lines(change))
    else:
        where, moved = (
            ".".join(p for p in path if p != "value"),
            f"{_side_text(before)} → {_side_text(after)}",
        )
        yield Line("", f"{where}: {moved}" if where else moved)


def _step_differences(before: Steps, after: Steps, indent: str) -> Iterator[Line]:
    """The steps that differ, each with a line either side."""
    old, new = (list(step_lines(side)) for side in (before, after))
    if old == new:
        old, new = (list(step_lines(side, with_ids=True)) for side in (before, after))
    for line in list(difflib.unified_diff(old, new, n=1))[3:]:
        yield Line(" ", f"{indent}…") if line[0] == "@" else Line(line[0], indent + line[1:])


def _only_steps_differ(before: CellDescription | None, after: CellDescription | None) -> bool:
    if not (before and after and before.written_steps and after.written_steps):
        return False
    return before.steps != after.steps and (before.id, _said(before)) == (after.id, _said(after))


def _row_line(key: str, cell: CellDescription) -> str:
    label = key if cell.id in (None, key) else f"{key} ({cell.id})"
    return f"{label}: {said}" if (said := _said(cell)) else label


def _said(cell: CellDescription) -> str:
    said = (cell.text, cell.value, cell.expression and cell.expression.written, "")
    return value_text(next(part for part in said if part is not None))
