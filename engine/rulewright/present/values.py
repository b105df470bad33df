"""Values and chances in a GM's words, for any frontend to show."""

from __future__ import annotations

from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import Any


def value_text(value: Any, nested: bool = False) -> str:
    """A plain or JSON value, as a GM would write it."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list):
        items = ", ".join(value_text(item, nested=True) for item in value)
        return f"[{items}]" if nested or not value else items
    if isinstance(value, dict):
        if list(value) in (["$sheet"], ["$fraction"]):
            return str(*value.values())
        parts = ", ".join(f"{name}: {value_text(part, nested=True)}" for name, part in value.items())
        return f"{{{parts}}}" if nested or not value else parts
    return "nothing" if value is None else str(value)


def item_text(item: Any) -> str:
    """One item of a list. A record goes by its `name`, as a card does."""
    return value_text(item.get("name", item) if isinstance(item, dict) else item, nested=True)


def count_text(count: int) -> str:
    return f"{count:,}"


def percent(chance: Fraction | float) -> str:
    """Never rounds what is merely unlikely to 0%, or what is nearly certain to 100%."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    if chance < 0.00005 or chance > 0.9995:
        return "<0.01%" if chance < 0.5 else ">99.9%"
    places = 2 if chance < 0.00995 else 1
    return f"{floor(chance * 10 ** (places + 2) + Fraction(1, 2)) / 10**places:.{places}f}%"


def decimal_text(number: Fraction) -> str:
    return f"{Decimal(number.numerator) / number.denominator:.3f}".rstrip("0").rstrip(".")


def short_fraction(chance: Fraction) -> str:
    return str(chance) if chance.denominator < 100_000 else ""
