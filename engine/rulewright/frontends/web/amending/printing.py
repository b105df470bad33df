"""Writes data as a person would type it: short things on one line, and quotes only where they are needed."""

from __future__ import annotations

from typing import Any

from rulewright.core.quoting import yaml_text
from rulewright.core.ranges import parse_range
from rulewright.core.written import Bare

_WIDEST = 76
_BLOCKS = frozenset({"steps", "then", "else", "do", "before", "after", "rows", "add_rows"})


def key_text(key: str, in_braces: bool = False) -> str:
    is_range = parse_range(key) is not None and key == key.strip() and not (in_braces and "," in key)
    return key if is_range or key in ("true", "false") else yaml_text(key, in_braces)


def inline(value: Any, in_braces: bool = False) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key_text(k, True)}: {inline(v, True)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(inline(item, True) for item in value)}]"
    return "null" if value is None else value.text if isinstance(value, Bare) else yaml_text(value, in_braces)


def takes_lines(value: Any, key: str | int = "") -> bool:
    if not value or not isinstance(value, dict | list):
        return False
    if key in _BLOCKS:
        return True
    if isinstance(value, list):
        return any(isinstance(item, dict | list) for item in value) and len(inline(value)) > _WIDEST
    flat = inline(value)
    return len(flat) > _WIDEST or '"' in flat or any(takes_lines(part, name) for name, part in value.items())


def block(value: Any, are_steps: bool = False) -> list[str]:
    """A mapping or a list, with a line for each part."""
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    return [line for key, part in parts for line in entry(key, part, are_steps)]


def entry(key: str | int, value: Any, is_step: bool = False) -> list[str]:
    """A key and its value, or for a number an item of a list."""
    if isinstance(key, int):
        is_long = takes_lines(value) or (is_step and isinstance(value, dict) and bool(value))
        first, *others = block(value) if is_long else [inline(value)]
        return [f"- {first}", *(f"  {line}" for line in others)]
    if takes_lines(value, key):
        are_steps = isinstance(value, list) and key not in ("rows", "add_rows")
        return [f"{key_text(key)}:", *(f"  {line}" for line in block(value, are_steps))]
    return [f"{key_text(key)}: {inline(value)}"]
