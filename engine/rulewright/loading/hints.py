"""What a GM probably meant by a line that YAML reads otherwise."""

from __future__ import annotations

import re

from rulewright.core.errors import RulewrightError, shorten
from rulewright.core.places import Place, Source
from rulewright.loading.requoting import is_written, quote_hint

_ODD_INDENTATION = "this line is indented with something other than spaces"
_SLIPS = [
    (
        r"^ *```",
        "this line marks code in Markdown, and is not YAML",
        "delete it, and the one at the other end",
    ),
    (
        r"^ *(?:- +)?[<>]=? *-?\d+ *:",
        "a key cannot start with > or <",
        "write 12+ for 12 or more, and 2- for 2 or less",
    ),
]


def _spacing_hint(line: str) -> str | None:
    indentation = line[: len(line) - len(line.lstrip())]
    if "\t" in indentation:
        return "indent with spaces, not tabs"
    if indentation.strip(" "):
        return "these are non-breaking spaces, as pasted from a web page: retype them as ordinary ones"
    return None


def refuse_odd_indentation(source: Source, number: int) -> None:
    line = source.line(number)
    if is_written(line) and (hint := _spacing_hint(line)):
        raise RulewrightError(_ODD_INDENTATION, whole_line(source, number), hint)


def line_slip(line: str) -> tuple[str, str] | None:
    """What is wrong with a line, and the fix, if it is one of the usual slips."""
    if hint := _spacing_hint(line):
        return _ODD_INDENTATION, hint
    if re.search(r"^[^:#]*[:-][\xa0\u202f]", line):
        return "there is a non-breaking space after the colon or dash", "retype it as an ordinary space"
    return next(
        ((message, hint) for pattern, message, hint in _SLIPS if re.search(pattern, line[:300])), None
    )


def whole_line(source: Source, number: int) -> Place:
    line = source.line(number)
    text = line.strip(" ")
    return Place(source, number, len(line) - len(line.lstrip(" ")) + 1, text, 0, len(text))


def hint_for_bare_key(key: Place, in_braces: bool) -> str:
    if in_braces and ":" in key.text:
        return f"a colon needs a space after it: {key.text.replace(':', ': ', 1)}"
    if in_braces:
        return f"inside {{ }}, a comma starts a new key: {quote_hint(key)}"
    return (
        hint_for_plain_step(key.text)
        or hint_for_step_key(key.text)
        or "write one after the colon or indented below it, or delete the line"
    )


def hint_for_plain_step(key: str) -> str | None:
    """The fix for a step that takes no colon, and was given one."""
    if key == "return":
        return "write 'return x', with no colon"
    return f"write '{key}' alone, with no colon" if key in ("break", "continue") else None


def hint_for_step_key(key: str) -> str | None:
    """The fix for a step that was written as in Python."""
    word, _, rest = key.partition(" ")
    if word == "else" and rest.partition(" ")[0] == "if":
        return f"write 'elif: {rest[3:] or '…'}', with 'then:' on the next line"
    if word == "elif" and rest.lstrip("+-").startswith("="):
        return None
    if word in ("if", "elif", "while") and rest:
        body = "do" if word == "while" else "then"
        return f"write '{word}: {rest}', with '{body}:' on the next line"
    if word in ("say", "require", "emit", "ask") and re.match(r"[\w$'\"]", rest):
        return f"put a colon after it: '{word}: {shorten(rest, 30)}'"
    if word == "for" and " in " in rest:
        name, _, source = rest.partition(" in ")
        return f"write 'for: {name}', with 'in: {source}' and 'do:' on the next lines"
    return None
