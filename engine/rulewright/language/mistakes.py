"""Turns the parser's complaints into a GM's words."""

from __future__ import annotations

import re

from rulewright.core.errors import RulewrightError, placed, shorten
from rulewright.core.places import Place
from rulewright.language.table_parser import END, Unexpected

_FIXES = {
    "=": "to compare, write ==",
    "!": "write 'not' to negate; to explode dice, the ! must touch them, as in 3d6!",
    "&": "write 'and'",
    "|": "write 'or'",
    "$": "this is already an expression: leave out the ${ and }",
    "{": "for a record, write record(name=value)",
    "^": "there are no powers: multiply instead",
    "?": "write: a if test else b",
    ";": "write one step on each line",
    ":": "to name an argument, write name=value",
    ",": "a list goes in [ ], and a decimal is written 1.5",
    "≥": "write >=",
    "≤": "write <=",
    "≠": "write !=",
    "÷": "to divide, write /",
    "x": "to multiply, write *",
}
# How Avrae, Foundry and Obsidian's roller spell what follows a die, and how it is written here.
_SPELLINGS = {
    "e": "!",
    "x": "!",
    "xo": "!o",
    "!i": "!",
    "!!i": "!!",
    "ri": "rr",
    "mi": "min",
    "ma": "max",
    "pl": "dl",
    "ph": "dh",
}
_TERM_WITH_SPELLING = re.compile(
    rf"([0-9]*d[0-9]+)({'|'.join(_SPELLINGS)})((?:[<>]=?)?[0-9]{{0,9}})(?![a-z0-9])", re.IGNORECASE
)
_GROUP = re.compile(r"[{(]([^{}()]{1,200})[})](?:(k[hl]?|d[hl]?)([0-9]{0,9}))?", re.IGNORECASE)
_TERM = re.compile(r"[0-9]*d[0-9]+!*", re.IGNORECASE)
_MISSING = "something is missing before it, such as + or a comma; text goes in 'quotes'"
_PROSE = re.compile(r"[\w ,.!?-]{1,200}")
_DICE_HINT = "write dice with their sides and no spaces, like 3d6, 4d6kh3, 5d10cs>=7 or (n)d6"


def explain(error: Unexpected, place: Place) -> RulewrightError:
    text, start, found = place.written, error.start, error.found
    if known := _from_another_roller(text, start, place):
        return known
    if error.kind is None:
        if found in "'\"‘“":
            return RulewrightError("this quote is never closed", place.part(start, start + 1))
        return RulewrightError(
            f"'{found}' means nothing here", place.part(start, start + 1), _FIXES.get(found)
        )
    if error.kind == END:
        return _unfinished(text, place, error.expected)
    if open_ended := re.search(r"([^\s(\[,+*/-]{1,60}?!+p?)([<>]=?)\s*$", text[max(0, start - 80) : start]):
        return placed(explodes_or_compares(*open_ended.groups()), place.part(start, start + len(found)))
    if turned := re.match(r"=([<>])", text[start:]):
        return RulewrightError(
            f"'{turned[0]}' is the wrong way round", place.part(start, start + 2), f"write {turned[1]}="
        )
    hint = _hint(text[:start], found, error.kind)
    if hint == _MISSING and place.source.name is not None and not place.start and _PROSE.fullmatch(text):
        # YAML drops one pair of quotes from around a whole value.
        hint = f"{_MISSING}, with double quotes around those: \"'{text}'\""
    return RulewrightError(
        f"'{shorten(found)}' does not fit here", place.part(start, start + len(found)), hint
    )


def _from_another_roller(text: str, at: int, place: Place) -> RulewrightError | None:
    for found in _GROUP.finditer(text):
        is_group = found[0][0] == "{" or ("," in found[1] and found[2])
        if (
            found.start() <= at < found.end()
            and is_group
            and _TERM.search(found[1])
            and text[found.start() - 1 : found.start()] != "$"
        ):
            return RulewrightError(
                "a group of dice is written another way here", place.part(*found.span()), _pool_hint(found)
            )
    for found in _TERM_WITH_SPELLING.finditer(text):
        if found.start() <= at < found.end():
            ours = _SPELLINGS[found[2].lower()]
            hint = f"write {found[1]}{ours}{found[3] or '1' * (ours == 'rr')}"
            return RulewrightError(
                f"'{found[2]}' is another dice roller's word", place.part(*found.span()), hint
            )
    return None


def _pool_hint(group: re.Match[str]) -> str:
    """With commas, other rollers choose among the totals. What was meant may well be among the dice."""
    totals = [part.strip() for part in group[1].split(",")]
    terms = [term.strip() for total in totals for term in total.split("+")]
    kind, count = (group[2] or "").lower(), group[3] or "1"
    if not kind.startswith("k"):
        return "a mixed pool is written like sum(highest(faces(2d6) + faces(1d8), 2))"
    function = "lowest" if kind == "kl" else "highest"
    of_totals = f"sum({function}([{', '.join(totals)}], {count}))"
    if not all(map(_TERM.fullmatch, terms)):
        return f"write {of_totals}"
    of_dice = f"sum({function}({' + '.join(f'faces({term})' for term in terms)}, {count}))"
    if len(totals) == 1:
        return f"write {of_dice}"
    return f"write {of_dice} to keep single dice, or {of_totals} to keep totals"


def explodes_or_compares(term: str, comparison: str) -> RulewrightError:
    return RulewrightError(
        f"'!{comparison}' could say when the dice explode, or compare their total",
        hint=f"write {term}{comparison}5 or {term}{comparison}(x) to explode, "
        f"or {term} {comparison} 5 to compare",
    )


def _unfinished(text: str, place: Place, expected: frozenset[str]) -> RulewrightError:
    end = place.part(len(text.rstrip()), len(text.rstrip()) + 1)
    if not text.partition("#")[0].strip():
        return RulewrightError("the expression is empty", place, "write something like 2d6 + 1")
    if "NUMBER" in expected:
        return RulewrightError("the expression stops too soon", end, "a value must follow")
    for opening, closing in ("()", "[]"):
        if text.count(opening) > text.count(closing):
            return RulewrightError(f"a '{opening}' is never closed", end, f"add '{closing}'")
    return RulewrightError(
        "the expression stops too soon", end, "an 'if' needs its 'else'" if " if " in text else None
    )


def _hint(before: str, found: str, kind: str) -> str | None:
    if found in _FIXES or found[0] in "≥≤≠÷":
        return _FIXES[found[0]]
    if kind == "COMPARE" and re.search(r"[<>=]", before):
        return "compare two things at a time, joined with 'and'"
    if kind == "CHANGE":
        return "only a step can change something: a name or a field goes on the left"
    if before[-1:].isdigit() and (term := re.match(r"d(?:[0-9]+|f)(?=[^0-9])", found, re.IGNORECASE)):
        return f"after {term[0]} can come kh3, kl1, dh1, dl1, ro1, rr1, !, min2, max5 or cs>=7"
    if before[-1:].isdigit() and re.fullmatch(r"d[^\W\d]\w+", found):
        return f"a name goes in brackets: {re.findall('[0-9]+', before)[-1]}d({found[1:]})"
    if kind.startswith("DICE") or re.search(r"(^|\W)[0-9]*d([0-9]\S*)?\s*$", before, re.IGNORECASE):
        return _DICE_HINT
    if re.search(r"[0-9]\s*$", before) and found[0] in "dD":
        return _DICE_HINT
    if kind in ("NAME", "NUMBER", "TEXT"):
        return _MISSING
    return None
