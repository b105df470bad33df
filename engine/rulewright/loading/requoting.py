"""Advice to put a value in quotes, with the line as it should then be.

"Put it in quotes" alone sends a GM round in a circle if the value has quotes of its own, or if YAML
takes the new quotes for itself. So the advice shows the whole line.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from rulewright.core.places import Place

QUOTE_IT = "put the whole value in double quotes"
LONGEST_LINE = 1000

_ESCAPE_IT = 'a \\ before each " or \\ inside it'
_DASHES = re.compile(r" *(?:- +)*")
_KEY = re.compile(r"""(?:"(?:[^"\\]|\\.)*"|'[^']*'|[^\s'"{\[#](?:(?!: ).)*): +""")
_WORD_KEY = re.compile(r"[\w+,–-]+: +")
_COMMENT = re.compile(r"\s+#(?:\s.*)?$|\s+$")
_NEXT_KEY = re.compile(r", *[\w+-]+: ")


class Span(NamedTuple):
    """Where a value starts and ends in its line."""

    start: int
    end: int


def indentation(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_written(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def entry_start(line: str) -> int:
    """Where a line's own words start, after its spaces and dashes."""
    found = _DASHES.match(line)
    return found.end() if found else 0


def without_comment(line: str) -> str:
    """A `#` with no space after it, as in `room #3`, is taken for part of the text."""
    return _COMMENT.sub("", line)


def line_value(line: str) -> Span:
    """What follows a line's key or dash. In a list, only one word is a key: `- x = 'a: b'` has none."""
    start = entry_start(line)
    key = (_WORD_KEY if start > indentation(line) else _KEY).match(line, start)
    return Span(key.end() if key else start, len(without_comment(line)))


def inner_value(line: str, start: int, in_braces: bool) -> Span:
    """A value inside { } runs to the next key, and one inside [ ] to the next comma."""
    depth, end = 0, len(without_comment(line))
    for index in range(start, end):
        sign = line[index]
        depth += (sign in "([{") - (sign in "]}" or (sign == ")" and depth > 0))
        if depth < 0 or (sign == "," and not depth and (not in_braces or _NEXT_KEY.match(line, index))):
            end = index
            break
    return Span(start, len(line[:end].rstrip(" ,")))


def inner_values(line: str) -> list[Span]:
    """The values inside a line's braces and brackets."""
    own = line_value(line).start
    if line[own : own + 1] not in ("{", "["):
        return []
    return [
        inner_value(line, found.end(), in_braces=bool(found[1]))
        for found in re.compile(r"([{,] *[\w+-]+: +)|\[ *|, +(?![\w+-]+: )").finditer(line, own)
        if _opener(line, found.end()) == ("{" if found[1] else "[")
    ]


def _opener(line: str, index: int) -> str:
    opened = unclosed(line[:index])
    return opened[-1] if opened else ""


def unclosed(text: str) -> list[str]:
    """The brackets that a text leaves open, outermost first."""
    opened: list[str] = []
    for sign in re.findall(r"[][(){}]", text):
        if sign in "([{":
            opened.append(sign)
        elif opened and opened[-1] + sign in ("()", "[]", "{}"):
            opened.pop()
    return opened


def in_quotes(text: str) -> str:
    return '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'


def requoted(line: str, span: Span) -> tuple[str, str]:
    """The line with that value in double quotes, and the advice that leads there."""
    value = line[span.start : span.end]
    # In `"a" or "b"` the outer quotes belong to the parts, and in `"say "a" now"` to the whole.
    is_wrapped = re.fullmatch(r"""(['"])(?:(?!\1).)*(?:(?:(?<= )\1|\1(?=\w)).*)?\1""", value)
    inside = value[1:-1] if is_wrapped else value
    if is_wrapped and value[0] == '"':
        inside, advice = re.sub(r'\\(["\\])', r"\1", inside), f"put {_ESCAPE_IT}"
    else:
        advice = quote_advice(inside)
    return line[: span.start] + in_quotes(inside) + line[span.end :], advice


def quote_advice(text: str) -> str:
    return f"{QUOTE_IT}, with {_ESCAPE_IT}" if re.search(r'["\\]', text) else QUOTE_IT


def showing(advice: str, line: str) -> str:
    return f"{advice}, like this: {line.strip()}"


def quote_hint(place: Place, is_item: bool = False) -> str:
    """For the value that a place lies in. With `is_item`, what YAML took for its key is part of it."""
    line, column = place.source.line(place.line), place.column - 1
    if len(line) > LONGEST_LINE:
        return quote_advice(line)
    inner = [span for span in inner_values(line) if span.start <= column < span.end]
    span = inner[-1] if inner else line_value(line)
    if not inner and (is_item or column < span.start):
        span = span._replace(start=entry_start(line))
    if not inner and _runs_on(place, line):
        return f"{quote_advice(line[span.start :])}, from this line to its last"
    fixed, advice = requoted(line, span)
    return showing(advice, fixed)


def _runs_on(place: Place, line: str) -> bool:
    below = place.source.line(place.line + 1)
    own = entry_start(line)
    depth = own if line_value(line).start > own else indentation(line)
    return is_written(below) and indentation(below) > depth


def word_hint(place: Place) -> str:
    """For a bare word in an expression. YAML drops the quotes at the start of a value, so they need more."""
    advice, word = "if it is text, put it in quotes", f"'{place.written}'"
    line, start = place.source.line(place.line), place.column - 1
    if place.source.name is None or len(line) > LONGEST_LINE:
        return f"{advice}: {word}"
    text = place.text[: place.start] + word + place.text[place.end :]
    single = "'" + place.text.replace("'", "''") + "'"
    forms = [single] if place.start else [single, in_quotes(place.text), place.text]
    written = next((form for form in forms if line.startswith(form, start)), None)
    if written:
        return showing(advice, line[:start] + in_quotes(text) + line[start + len(written) :])
    if not place.start and line[start : start + 1] not in '"|>':
        return f"{advice}, {word}, and then {QUOTE_IT}"
    return f"{advice}: {word}"
