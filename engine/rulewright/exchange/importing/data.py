"""JSON and YAML, and ways to look into them that trust nothing about their shape."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from rulewright import Document, Limits, read_data
from rulewright.core.plain import Json
from rulewright.core.ranges import Spans
from rulewright.exchange.importing.drafts import Row, Where
from rulewright.exchange.importing.files import MOST_TEXT_BYTES, File
from rulewright.exchange.importing.job import Job

_DEEPEST = Limits().nesting
_MOST_CONTAINERS = 500_000
_SPACE = re.compile(r"\s*")


def read_json(file: File) -> list[Any]:
    """Every value in the file. Foundry's older packs hold one on each line."""
    values, decoder, position = [], json.JSONDecoder(strict=False), 0
    if file.text.count("{") + file.text.count("[") + file.text.count("\n") // 4 > _MOST_CONTAINERS:
        raise Where(file.name).past_limit(f"this file has more than {_MOST_CONTAINERS:,} lists and objects")
    try:
        while (space := _SPACE.match(file.text, position)) and space.end() < len(file.text):
            value, position = decoder.raw_decode(file.text, space.end())
            if not isinstance(value, dict | list):
                raise json.JSONDecodeError("Expecting { or [", file.text, space.end())
            values.append(value)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {error.msg.lower().removesuffix(' at')}, in column {error.colno}"
        raise Where(file.name, error.lineno).error(message, "export the file again") from None
    except RecursionError:
        raise Where(file.name).past_limit(f"this is nested more than {_DEEPEST} levels deep") from None
    except ValueError:
        raise Where(file.name).error("this file has a number with thousands of digits") from None
    return values


def read_yaml(file: File) -> list[Any]:
    return [read_data(Document(file.text, file.name), limits=Limits(file_bytes=MOST_TEXT_BYTES))]


def find(data: Any, is_wanted: Callable[[Json], bool], where: Where) -> Iterator[tuple[Json, ...]]:
    """Each wanted object, at the end of the objects that hold it."""

    def walk(value: Any, path: tuple[Json, ...], depth: int) -> Iterator[tuple[Json, ...]]:
        if depth > _DEEPEST:
            raise where.past_limit(f"this is nested more than {_DEEPEST} levels deep")
        if isinstance(value, dict):
            path = (*path, value)
            if is_wanted(value):
                yield path
        for inner in value.values() if isinstance(value, dict) else value:
            if inner and isinstance(inner, dict | list):
                yield from walk(inner, path, depth + 1)

    return walk(data, (), 0)


def skip(title: str, why: str, hint: str | None, file: File, job: Job) -> None:
    """Reports something that looks like a table and is not taken."""
    where = Where(file.name)
    job.count(where, 2)
    job.examine(where, title)
    job.skip(where, why, hint)
    job.take([])


def text(value: Any) -> str:
    if isinstance(value, Fraction) and abs(value) < 10**15:
        value = float(value)
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).strip() if isinstance(value, str | int | float) else ""


def whole(value: Any) -> int | None:
    found = re.fullmatch(r"(-?[0-9]{1,9})(?:\.0*)?", text(value))
    return int(found[1]) if found else None


def mapping(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def give_range(row: Row, low: Any, high: Any) -> None:
    ends = whole(low), whole(high)
    spans: Spans | None = None if ends[0] is None or ends[1] is None else ((ends[0], ends[1]),)
    row.spans, row.key = spans, f"{text(low)}-{text(high)}".strip("-")
