"""Turns written values into the boxes of a form, and what is typed into those back into values."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from rulewright import RulewrightError
from rulewright.core.written import Bare, Route
from rulewright.frontends.web.amending.layout import ABSENT, Unreadable, layout, plain_scalar
from rulewright.frontends.web.amending.printing import inline
from rulewright.frontends.web.amending.things import Choice, Kind, Part
from rulewright.present.words import Words, capital

_SWITCH = (Bare("true"), Bare("false"))
_FORMULA = re.compile(r"\s*\$\{((?!\$\{).)*\}\s*", re.DOTALL)

# With three digits after it, a comma may mark thousands.
_DECIMAL_COMMA = re.compile(r"-?\d+,\d\d?")


def is_formula(value: Any) -> bool:
    return isinstance(value, str) and bool(_FORMULA.fullmatch(value))


def shown(value: Any) -> str:
    return "" if value is ABSENT else value if isinstance(value, str) else inline(value)


def as_written(value: Any) -> Any:
    """A value that has been worked out, as a ruleset would write it."""
    if isinstance(value, dict):
        return {str(key): as_written(part) for key, part in value.items() if part is not None}
    if isinstance(value, list | tuple):
        return [as_written(item) for item in value]
    if isinstance(value, int | float):
        return Bare(str(value).lower())
    return f"${{{value}}}" if isinstance(value, Fraction) else str(value).replace("${", "$${")


def leaves(value: Any, route: Route = ()) -> Iterator[tuple[Route, Any]]:
    """What gets a box of its own. A list of plain things gets one for them all."""
    if isinstance(value, dict) and value:
        for key, part in value.items():
            yield from leaves(part, (*route, key))
    elif isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        for number, item in enumerate(value):
            yield from leaves(item, (*route, number))
    else:
        yield route, value


def part_name(route: Route) -> str:
    return ".".join(str(key + 1 if isinstance(key, int) else key) for key in route)


def route_in_words(route: Route, words: Words) -> str:
    return capital(", ".join(str(key + 1) if isinstance(key, int) else words.word(key) for key in route))


def value_part(
    name: str, label: str, value: Any, words: Words, kind: Kind | None = None, among: Sequence[Any] = ()
) -> Part:
    """With no `kind`, it takes the kind of the value that it has."""
    if value in _SWITCH:
        choices = Choice("true", words.gettext("yes")), Choice("false", words.gettext("no"))
        return Part(name, label, "choice", shown(value), choices)
    if among and (value in among or is_formula(value)):
        offered = among if value in among else [value, *among]
        return Part(name, label, "choice", shown(value), choices_of(offered, words))
    if isinstance(value, dict | list):
        kind = "data"
    return Part(
        name,
        label,
        kind or ("number" if isinstance(value, Bare) or is_formula(value) else "text"),
        shown(value),
    )


def choices_of(values: Sequence[Any], words: Words) -> tuple[Choice, ...]:
    return tuple(Choice(shown(value), words.word(shown(value))) for value in values)


def typed_value(part: Part, typed: str, old: Any, words: Words) -> Any:
    """In a box for a number, anything else is a formula, so that `1d6` is rolled and a slip is caught."""
    if not typed and (part.kind != "text" or part.name == "text"):
        raise RulewrightError(words.gettext("“{part}” cannot be left empty.", part=part.label))
    if part.kind == "choice":
        return typed if isinstance(old, str) and not is_formula(old) else plain_scalar(typed)
    if part.kind == "number":
        signed = re.sub("^[-\N{MINUS SIGN}\N{EN DASH}] *", "-", typed).removeprefix("+").lstrip()
        figure = plain_scalar(signed.replace(",", ".") if _DECIMAL_COMMA.fullmatch(signed) else signed)
        return figure if isinstance(figure, Bare) else typed if "${" in typed else f"${{{typed}}}"
    if part.kind == "formula" and isinstance(figure := plain_scalar(typed), Bare):
        return figure
    if part.kind == "data":
        is_bare_list = isinstance(old, list) and not typed.startswith("[")
        is_bare_mapping = isinstance(old, dict) and not typed.startswith("{")
        return parsed(
            f"[{typed}]" if is_bare_list else f"{{{typed}}}" if is_bare_mapping else typed, part, words
        )
    return typed


def parsed(typed: str, part: Part, words: Words) -> Any:
    try:
        if any(mark in typed for mark in "&*") and _has_alias(typed):
            raise Unreadable
        return layout(typed).data
    except Unreadable:
        raise RulewrightError(
            words.gettext("What is typed under “{part}” cannot be read.", part=part.label),
            hint=words.gettext(
                "Check its brackets and indents, and put a text with a colon in double quotes."
            ),
        ) from None


def _has_alias(typed: str) -> bool:
    """A few aliases can stand for more than could ever be written out."""
    waiting = [layout(typed)]
    while waiting:
        node = waiting.pop()
        if typed.startswith("*", node.start):
            return True
        waiting += node.parts.values()
    return False
