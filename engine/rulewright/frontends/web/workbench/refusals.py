"""Says what is wrong with a box by its title and in the player's language, which the engine does not."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import rulewright
from rulewright import RulewrightError, to_json
from rulewright.api import FieldDescription, TypeDescription
from rulewright.core.plain import Json
from rulewright.present.values import value_text
from rulewright.present.words import Words


def check_form(
    fields: Mapping[str, FieldDescription], values: Json, words: Words, is_whole: bool = True
) -> None:
    """Raise the first fault that the declarations alone can tell. Unless `is_whole`, any may be blank."""
    for name, field in fields.items():
        if name in values:
            if message := _fault(field, field.type, values[name], words):
                raise RulewrightError(message)
        elif is_whole and field.required and not field.type.holds_sheets:
            raise RulewrightError(words.gettext("“{field}” needs a value.", field=words.title(field)))


def _fault(field: FieldDescription, kind: TypeDescription, value: Any, words: Words) -> str | None:
    title = words.title(field)
    if kind.kind in ("map", "record") and not isinstance(value, dict):
        return words.gettext("“{field}” takes name: value, with commas between.", field=title)
    if kind.item and isinstance(value, list | dict):
        # A map may hold its `missing` value, even outside its limits.
        items = [one for one in value.values() if one != field.missing] if isinstance(value, dict) else value
        return next(filter(None, (_fault(field, kind.item, item, words) for item in items)), None)
    if kind.kind == "dice" and isinstance(value, str):
        return dice_message(value, title, words)
    if kind.family == "number":
        number = as_number(value)
        if kind.kind == "int" and (number is None or number.denominator != 1):
            return words.gettext("“{field}” takes a whole number.", field=title)
        if number is None:
            return words.gettext("“{field}” takes a number.", field=title)
        low, high = (number if (end := as_number(one)) is None else end for one in (field.min, field.max))
        if not low <= number <= high:
            return limit_message(number, field.min if number < low else field.max, title, words)
    is_word = kind.kind == "text" and isinstance(value, str)
    if (is_word or kind.kind == "int") and isinstance(field.one_of, list) and value not in field.one_of:
        return words.gettext("“{field}” cannot be {value}.", field=title, value=value_text(value))
    return None


def dice_message(text: str, title: str, words: Words) -> str | None:
    """None if it can be read as dice."""
    try:
        rulewright.parse(text)
    except RulewrightError:
        return words.gettext("“{field}” takes dice, such as 1d8 + 3.", field=title)
    return None


def limit_message(wanted: Any, held: Any, title: str, words: Words) -> str | None:
    """None unless they are numbers that differ."""
    given, limit = as_number(wanted), as_number(held)
    if given is None or limit is None or given == limit:
        return None
    if given < limit:
        return words.gettext("“{field}” cannot be less than {limit}.", field=title, limit=limit)
    return words.gettext("“{field}” cannot be more than {limit}.", field=title, limit=limit)


def as_number(value: Any) -> Fraction | None:
    value = to_json(value)
    if isinstance(value, dict) and list(value) == ["$fraction"]:
        return Fraction(value["$fraction"])
    return Fraction(value) if type(value) in (int, float) else None
