"""What differs between two rulesets."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rulewright.core.plain import to_json
from rulewright.loading.merging import DEFINITIONS
from rulewright.services import descriptions as d
from rulewright.services.comparisons import Difference

_NOT_RULES = ("name", "note", "asks", "labels", "required", "term", "parts", "gives", "changes")
_AS_WRITTEN = {"expression": "value", "message": "else"}


class _Record(dict[str, Any]):
    """A record among the rules' values. The order of its parts counts, since a text shows it."""


def differences_between(before: d.RulesetDescription, after: d.RulesetDescription) -> Iterator[Difference]:
    for section in DEFINITIONS:
        old, new = (_facts(getattr(side, section)) for side in (before, after))
        for (name, *path), was, now in _unlike(old, new, ()):
            yield Difference(section[:-1], name, tuple(path), was, now)


def difference_json(difference: Difference) -> dict[str, Any]:
    return {key: _json(part) for key, part in difference._asdict().items()}


def _facts(one: Any) -> Any:
    """What bears on play in a description, by the names that a path has. Rows and steps stay whole."""
    match one:
        case d.TableDescription():
            facts: dict[str, Any] = {
                "inputs": one.inputs,
                "roll" if one.is_rolled else "key": one.chooser.written,
            }
            facts |= {"column": one.column, "columns": list(one.columns), "beyond": one.beyond}
            facts["between"] = one.between
            facts |= {"match": "all" if one.matches_all else "one", "rows": dict(_rows(one))}
        case d.FieldDescription():
            facts = _own(one) | {"type": one.type.name, "computed": one.computed or None}
            facts["default"] = _data(one.default)
        case d.DerivedDescription():
            facts = {"value": one.expression}
        case d.ConstantDescription():
            facts = {"value": _data(one.value)}
        case d.PresetDescription():
            facts = {"values": {name: _data(value) for name, value in one.values.items()}}
        case d.OptionDescription(each=None):
            facts = {"costs": {choice.label: choice.cost for choice in one.costs}}
        case d.OptionDescription():
            facts = {"each": one.each, "min": one.min, "max": one.max}
        case d.BuildDescription():
            facts = _own(one) | {"fields": None, "with": one.fields}
        case d.BundleDescription():
            facts = _own(one) | {"covers": list(one.covers)}
        case _Record():
            return one
        case Mapping():
            facts = dict(one)
        case _ if hasattr(one, "note") and not isinstance(one, d.CellDescription):
            facts = _own(one)
        case _:
            return one
    return {key: _facts(fact) for key, fact in facts.items() if fact is not None}


def _data(value: Any) -> Any:
    return _Record({key: _data(part) for key, part in value.items()}) if isinstance(value, dict) else value


def _own(one: Any) -> dict[str, Any]:
    return {_AS_WRITTEN.get(key, key): fact for key, fact in one._asdict().items() if key not in _NOT_RULES}


def _rows(table: d.TableDescription) -> Iterator[tuple[str, d.CellDescription]]:
    for line in table.lines:
        for cell in line.cells:
            key = (cell.id or "") if line.spans == () else cell.key
            yield f"{key}, {cell.column}" if cell.column else key, cell


def _json(fact: Any) -> Any:
    match fact:
        case d.StepDescription():
            return fact.written
        case d.CellDescription():
            row = {"id": fact.id, "text": fact.text, "value": fact.value}
            row |= {"expression": fact.expression and fact.expression.written}
            row |= {"steps": fact.written_steps, "same_as": fact.same_as}
            return to_json({key: part for key, part in row.items() if part is not None})
        case dict():
            return {key: _json(part) for key, part in fact.items()}
        case tuple():
            return list(map(_json, fact))
    return to_json(fact)


def _unlike(old: Any, new: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _unlike(old.get(key), new.get(key), (*path, key))
        if [key for key in old if key in new] != [key for key in new if key in old]:
            if isinstance(old, _Record):
                yield path, old, new
            elif path[1:] == ("inputs",):  # A call may give its inputs by position.
                yield path, list(old), list(new)
    elif not _is_same(_json(old), _json(new)) or _part_names(old) != _part_names(new):
        yield path, old, new


def _part_names(fact: Any) -> list[str]:
    """Those of every record in a list or in a row's value, in order."""
    match fact:
        case d.CellDescription():
            return _part_names(fact.value)
        case dict():
            return [*fact, *_part_names(list(fact.values()))]
        case list():
            return [name for item in fact for name in _part_names(item)]
    return []


def _is_same(old: Any, new: Any) -> bool:
    """Python's True equals 1, however deep it lies, and ours does not."""
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(_is_same(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_is_same, old, new))
    return bool(old == new) and isinstance(old, bool) == isinstance(new, bool)
