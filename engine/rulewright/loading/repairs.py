"""The small changes to a line that would undo one of the usual slips, the likeliest first."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.loading.requoting import (
    Span,
    entry_start,
    indentation,
    inner_values,
    line_value,
    requoted,
    showing,
    unclosed,
    without_comment,
)

MISFIT = "this line does not fit with those above it"
SECOND_COLON = "YAML reads a second colon as another key"

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_MOST_INNER_VALUES = 12
_NO_COLON = "this line has no colon after its key"
_NO_DASH = "this line is in a list, and has no dash"
# Each is matched after the line's indentation.
_PUNCTUATION = [
    (r"((?:- +)?[\w+,–-]+):(?=[^\s:])", r"\1: ", "a colon needs a space after it", "add one"),
    (r"[•·◦▪‣*+–—−] +", "- ", "an entry of a list starts with a plain dash", "type one"),
    (r"-(?=[^\s\d-])", "- ", "a dash needs a space after it", "add one"),
    (r"((?:- +)?[+-]?\w[\w+-]*)(?: *[;：]| +=)(?: +|$)", r"\1: ", _NO_COLON, "add one"),
    (r"((?:- +)?[+-]?\w[\w+-]*)(?: +(?![-+*/]?=)|$)", r"\1: ", _NO_COLON, "add one"),
    (r"([^:]*[^:\s]);?$", r"\1:", _NO_COLON, "add one"),
    (r"(?!- )", "- ", _NO_DASH, "add one"),
]
_WHY_QUOTES = [
    (r"\"[^\"]*\\[^\"\\nt]", "in double quotes, a backslash starts an escape"),
    (r"['\"]", "YAML ends this value at its closing quote"),
    (r"[\[{].*[\]}]", "YAML ends this value at its closing bracket"),
    (r"[*@`%&!,|>\[\]{}]|[-?] ", "YAML gives the first character of this value a meaning of its own"),
    (r".*:( |$)", SECOND_COLON),
]
_WHY_INNER_QUOTES = [
    (r"(?!['\"]).*\$\{", "inside { } or [ ], YAML takes the braces of ${…} as its own"),
    *_WHY_QUOTES,
    (r".*[\[\]{}?]", "inside { } or [ ], YAML takes brackets and question marks as its own"),
]


class Repair(NamedTuple):
    """The line as it should be, and what to tell the GM.

    `column` is that of the fault, if it has one. `doubt` counts against a repair that fits almost any line.
    """

    line: str
    message: str
    hint: str
    column: int | None = None
    doubt: float = 0


def closings(line: str) -> Iterator[Repair]:
    """For a quote or a bracket that has lost its partner."""
    value = line_value(line)
    for span in (value, *inner_values(line)[:_MOST_INNER_VALUES]):
        text = line[span.start : span.end]
        if text[:1] in ("'", '"') and text[0] not in re.sub(r"\\.|''", "", text[1:]):
            # A quote of another kind at its end was meant to close it.
            other = text[-1] in "”’“‘" or (text[-1] in "'\"" and text.count(text[-1]) % 2 and len(text) > 1)
            yield _closed(line, span.start, span.end - bool(other), span.end, text[0])
    text = line[value.start : value.end]
    if text[:1] in ("[", "{") and (opened := [sign for sign in unclosed(text) if sign != "("]):
        closers = "".join(_CLOSERS[sign] for sign in reversed(opened))
        if text[-1] in ")]}" and unclosed(text) == unclosed(text[:-1]):
            yield _closed(line, value.start, value.end - 1, value.end, closers)
        yield _closed(line, value.start, value.end, value.end, closers)
        for found in list(re.finditer(r", *[\w+-]+: |[\]}]", text))[::-1][:_MOST_INNER_VALUES]:
            at, inside = value.start + found.start(), unclosed(text[: found.start()])
            if inside and inside[-1] == opened[-1]:
                yield _closed(line, value.start, at, at, closers[0])
    elif text[:1] == "{" and text.count("]") > text.count("["):
        for span in inner_values(line)[:_MOST_INNER_VALUES][::-1]:
            if line[span.end : span.end + 1] == "]":
                fixed = f"{line[: span.start]}[{line[span.start :]}"
                yield Repair(fixed, "this ] closes nothing", showing("add its [", fixed), span.end)
    elif text[:1] in ("[", "{") and text[-1] in "]}" and not unclosed(text[:-1]):
        fixed = line[: value.end - 1] + line[value.end :]
        yield Repair(fixed, f"this {text[-1]} closes nothing", showing("delete it", fixed), value.end - 1)
    elif text[-1:] == "}" and "{" not in text and re.match(r"[\w+-]+: ", text):
        fixed = f"{line[: value.start]}{{{line[value.start :]}"
        yield Repair(fixed, "this } closes nothing", showing("add its {", fixed), value.end - 1)


def _closed(line: str, opener: int, start: int, end: int, closer: str) -> Repair:
    fixed, sign = (
        line[:start] + closer + line[end:],
        {v: k for k, v in _CLOSERS.items()}.get(closer[-1], closer),
    )
    return Repair(
        fixed,
        f"YAML cannot find the end of what this {sign} opens",
        showing("close it", fixed),
        max(line.find(sign, opener), opener),
    )


def punctuations(line: str) -> Iterator[Repair]:
    """For a colon, a dash or a comma that is missing or mistyped."""
    depth, own = indentation(line), without_comment(line)
    for pattern, instead, message, advice in _PUNCTUATION:
        if found := re.match(pattern, own[depth:]):
            fixed = (own[:depth] + found.expand(instead) + own[depth + found.end() :]).rstrip() + line[
                len(own) :
            ]
            yield Repair(
                fixed,
                message,
                showing(advice, fixed),
                doubt=(message == _NO_DASH and ":" in own) * 0.3,
            )
    if not own.endswith((",", ":")):
        fixed = f"{own},{line[len(own) :]}"
        yield Repair(fixed, "inside { } or [ ], a comma goes between entries", showing("add one", fixed))
    if inner_values(line):
        for found in list(re.finditer(r", *,|(?<=[\w\]}\"']) +(?=[\w+-]+: )", own))[:_MOST_INNER_VALUES]:
            is_doubled = "," in found[0]
            fixed = line[: found.start()] + ("," if is_doubled else ", ") + line[found.end() :]
            if is_doubled:
                yield Repair(fixed, "there are two commas here", showing("delete one", fixed), found.start())
            elif re.search(r"[{,] *[\w+-]+: +(?:[\w.+-]+|[\[{\"'].*[\]}\"'])$", own[: found.start()]):
                message = "inside { }, a comma goes before each new key"
                yield Repair(fixed, message, showing("add one", fixed), found.start())


def quotings(line: str) -> Iterator[Repair]:
    """For a text with signs in it that YAML takes as its own."""
    inner = [span for span in inner_values(line)[:_MOST_INNER_VALUES] if _why(line, span, _WHY_INNER_QUOTES)]
    texts = [
        span
        for span in inner
        if not re.fullmatch(r"\[.*\]|\{.*\}|\"[^\"\\]*\"|'[^']*'", line[span.start : span.end])
    ]
    if texts:
        fixed = line
        for span in reversed(
            [span for span in texts if not any(o.start < span.start < o.end for o in texts)]
        ):
            fixed, advice = requoted(fixed, span)
        yield Repair(fixed, _why(line, texts[0], _WHY_INNER_QUOTES) or MISFIT, showing(advice, fixed))
    value, start = line_value(line), entry_start(line)
    spans = [value] if value.start > indentation(line) else []
    if start > indentation(line):
        spans.append(Span(start, value.end))
    elif (colon := line.find(": ", start)) > 0:
        spans.append(Span(start, colon))
    for span in spans:
        if message := _why(line, span, _WHY_QUOTES):
            fixed, advice = requoted(line, span)
            yield Repair(fixed, message, showing(advice, fixed))


def _why(line: str, span: Span, reasons: list[tuple[str, str]]) -> str | None:
    return next((why for pattern, why in reasons if re.match(pattern, line[span.start : span.end])), None)


def shifts(line: str, neighbours: Sequence[str]) -> Iterator[Repair]:
    """For a line that is indented too far, or not far enough. The smallest move comes first."""
    depth = indentation(line)
    depths = {
        0,
        *(
            start + more
            for near in neighbours
            for start in (indentation(near), entry_start(near))
            for more in (0, 2)
        ),
    }
    for wanted in sorted(depths - {depth}, key=lambda wanted: (abs(wanted - depth), wanted)):
        spaces = f"{abs(wanted - depth)} space{'s' * (abs(wanted - depth) > 1)}"
        hint = f"line it up: {'add' if wanted > depth else 'delete'} {spaces} at its start"
        message = f"this line is indented too {'little' if wanted > depth else 'far'}"
        yield Repair(" " * wanted + line[depth:], message, hint, doubt=0.4 * (abs(wanted - depth) > 2))
