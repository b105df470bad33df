"""Respells the two things that are JSON and that our YAML reader would not take as JSON means them."""

from __future__ import annotations

import json
import re
from decimal import Decimal

_TEXT_OR_EXPONENT = re.compile(
    r'"(?>(?:[^"\\]|\\.)*)"?|(?<![\w.])[0-9]++(?:\.[0-9]++)?e[+-]?[0-9]{1,2}\b', re.I
)
_ESCAPE = re.compile(r"(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})|\\.")


def as_yaml(text: str) -> str:
    """`1.5e3` is a number, and a pair of surrogates is one character. Every line keeps its number."""
    return _TEXT_OR_EXPONENT.sub(_respelt, text)


def _respelt(token: re.Match[str]) -> str:
    if not token[0].startswith('"'):
        return f"{Decimal(token[0]):f}"
    return _ESCAPE.sub(lambda escape: json.loads(f'"{escape[1]}"') if escape[1] else escape[0], token[0])
