"""The ways in which one row can be written."""

from __future__ import annotations

from typing import Any

from rulewright.core.written import Bare, WrittenLine
from rulewright.frontends.web.amending.desk import CLAIMS
from rulewright.frontends.web.amending.layout import ABSENT, with_value
from rulewright.frontends.web.amending.values import is_formula

Cell = dict[str, Any]


def cells_of(content: Any) -> list[Cell]:
    return content if isinstance(content, list) else [content]


def long_form(written: Any) -> Any:
    if isinstance(written, list):
        return [long_form(cell) for cell in written]
    if isinstance(written, dict) or written is None:
        return written
    return {"text" if isinstance(written, str) and not is_formula(written) else "value": written}


def short_form(content: Any, written: Any = ABSENT) -> Any:
    """What was `written` in the long form stays in it."""
    if isinstance(content, list):
        olds = (
            written if isinstance(written, list) and len(written) == len(content) else [ABSENT] * len(content)
        )
        return [short_form(cell, old) for cell, old in zip(content, olds, strict=True)]
    if (
        content is None
        or len(content) != 1
        or (isinstance(written, dict) and written.keys() == content.keys())
    ):
        return content
    (only,) = content.values()
    return only if isinstance(only, str | Bare) and long_form(only) == content else content


def unclaimed(content: Any) -> Any:
    if isinstance(content, list):
        return [unclaimed(cell) for cell in content]
    return {key: part for key, part in content.items() if key not in CLAIMS}


def stand_in(content: Any) -> Any:
    """What gives the same result as a row that stays where it is."""
    if isinstance(content, list):
        return [stand_in(cell) for cell in content]
    return (
        {"same_as": content["id"]} if "id" in content else {k: v for k, v in content.items() if k != "weight"}
    )


def weight_of(line: WrittenLine) -> int:
    return sum(int(high - low + 1) for low, high in line.spans or ())


def weighted(content: Any, weight: int) -> Any:
    """A line of cells can have no weight."""
    if isinstance(content, list):
        return content
    return with_value(content, ("weight",), Bare(str(weight)) if weight != 1 else ABSENT)
