"""Finds the line to mend in a file that is not YAML.

The parser stops where it can go no further, which is often below the slip. So the usual repairs are
tried on the lines that may be at fault, and the one that lets it read furthest is reported. The C and
the pure parser word their errors differently, so only their places are used.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import yaml

from rulewright.core.errors import RulewrightError
from rulewright.core.limits import Limits
from rulewright.core.places import Place, Source
from rulewright.loading import repairs
from rulewright.loading.hints import line_slip, whole_line
from rulewright.loading.repairs import Repair
from rulewright.loading.requoting import (
    LONGEST_LINE,
    entry_start,
    in_quotes,
    indentation,
    is_written,
    line_value,
    quote_advice,
)

_LINES_AROUND = 25
_MOST_CHARACTERS_TRIED = 1_000_000
_END = 10**9

Lines = dict[int, str]


class _Reading(NamedTuple):
    """How some lines parse.

    `stop` is the line where the trouble begins, and `suspects` are those that may be its cause.
    `oddities` counts what is valid, but seldom meant.
    """

    stop: int
    suspects: list[int]
    oddities: int


def explain_syntax(
    error: yaml.MarkedYAMLError, source: Source, parser: Any, limits: Limits, last: int
) -> RulewrightError:
    """`last` is the line where the last value that was read begins."""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    numbers = [min(mark.line + 1, len(source.lines)) for mark in marks] or [1]
    for number in (numbers[0], numbers[0] - 1, numbers[-1]):
        if slip := line_slip(source.line(number)):
            return RulewrightError(slip[0], whole_line(source, number), slip[1])
    opened = source.line(numbers[-1])[marks[-1].column :][:1] if error.context_mark else ""
    is_open = opened in ("[", "{", "'", '"')
    lines = _excerpt(source, {numbers[0], last, *numbers[-1:] * is_open})
    if found := _best_repair(lines, parser, limits):
        number, repair = found
        place = (
            whole_line(source, number) if repair.column is None else Place(source, number, repair.column + 1)
        )
        return RulewrightError(repair.message, place, repair.hint)
    if is_open:
        place = Place(source, numbers[-1], marks[-1].column + 1)
        hint = "close it, and look for a stray quote, comma or bracket inside it"
        return RulewrightError(f"YAML cannot find the end of what this {opened} opens", place, hint)
    hint = "line it up, and look for a missing ': ' or a stray quote, here or above"
    return RulewrightError(repairs.MISFIT, whole_line(source, numbers[0]), hint)


def first_misread(source: Source, faulty: int) -> int:
    """The line from which other faults may be this one's doing, as its key's lack of a value is."""
    above = next((number for number in range(faulty - 1, 0, -1) if is_written(source.line(number))), faulty)
    return above if source.line(above).partition(" #")[0].rstrip().endswith(":") else faulty


def _excerpt(source: Source, around: set[int]) -> Lines:
    """The lines about a fault and those that they lie under, so that a trial is quick in any file."""
    first, last = max(1, min(around) - _LINES_AROUND), min(len(source.lines), max(around) + _LINES_AROUND)
    kept = {
        number: source.line(number)
        for middle in around
        for number in range(max(first, middle - _LINES_AROUND), min(last, middle + _LINES_AROUND) + 1)
        if is_written(source.line(number))
    }
    depth = _depth(kept[min(kept)]) if kept else 0
    for number in range(first - 1, 0, -1):
        if is_written(line := source.line(number)) and _depth(line) < depth:
            kept[number], depth = line, _depth(line)
    return dict(sorted(kept.items()))


def _depth(line: str) -> int:
    """A dash may stand straight under its key, and is then still inside it."""
    return 2 * indentation(line) + line.lstrip().startswith("- ")


def _best_repair(lines: Lines, parser: Any, limits: Limits) -> tuple[int, Repair] | None:
    trials = _MOST_CHARACTERS_TRIED // (sum(map(len, lines.values())) + 1)
    if not trials or not lines:
        return None
    before = _read(lines, parser, limits)
    best: tuple[int, float] = (before.stop, _END)
    found = None
    for number, repair, changed in islice(_candidates(lines, before.suspects), trials):
        after = _read(lines | changed, parser, limits)
        if after.stop > number and (after.stop, -after.oddities - repair.doubt) > best:
            best, found = (after.stop, -after.oddities - repair.doubt), (number, repair)
    return found


def _candidates(lines: Lines, suspects: list[int]) -> Iterator[tuple[int, Repair, Lines]]:
    suspects = [number for number in suspects if len(lines[number]) <= LONGEST_LINE]
    for kind in (repairs.closings, repairs.punctuations, repairs.quotings):
        for number in suspects:
            yield from ((number, repair, {number: repair.line}) for repair in kind(lines[number]))
    yield from _quoted_over_lines(lines, suspects)
    for number in dict.fromkeys([*suspects, *_parents(lines, suspects[:1])]):
        above = [line for near, line in lines.items() if near < number]
        below = [line for near, line in lines.items() if near > number][:1]
        for repair in repairs.shifts(lines[number], above + below):
            # Of two moves that read as well, the likelier puts a line level with both of its neighbours.
            is_level = [indentation(line) for line in above[-1:] + below] == [indentation(repair.line)] * 2
            yield number, repair._replace(doubt=-0.5 if is_level else repair.doubt), {number: repair.line}


def _parents(lines: Lines, stops: list[int]) -> Iterator[int]:
    """The keys that the line above a fault lies under, innermost first."""
    depth = _END
    for number in (number for stop in stops for number in reversed(lines) if number < stop):
        if _depth(lines[number]) < depth:
            depth = _depth(lines[number])
            yield number


def _quoted_over_lines(lines: Lines, suspects: list[int]) -> Iterator[tuple[int, Repair, Lines]]:
    """For a text that runs over several lines, with a colon in it."""
    for first in suspects:
        value, rest = line_value(lines[first]), {}
        depth = (
            indentation(lines[first])
            if lines[first][value.start - 2 : value.start] == "- "
            else entry_start(lines[first])
        )
        for number in (number for number in lines if number > first):
            if indentation(lines[number]) <= depth:
                break
            rest[number] = lines[number]
        text = {first: lines[first][value.start :], **rest}
        faulty = [number for number, line in text.items() if re.search(r":( |$)", line)]
        # A line that starts with one word and a colon is far more often a key that has slipped.
        is_prose = not any(re.match(r" *(- |[\w+-]+:)", line) for line in rest.values())
        if rest and faulty and is_prose and value.start > depth and re.match(r"[\w$¿¡(]", text[first]):
            whole = "\n".join(text.values())
            quoted = (lines[first][: value.start] + in_quotes(whole)).split("\n")
            hint = f"{quote_advice(whole)}, from line {first} to the end of line {max(rest)}"
            yield (
                faulty[0],
                Repair(lines[faulty[0]], repairs.SECOND_COLON, hint),
                dict(zip(text, quoted, strict=True)),
            )


def _read(lines: Lines, parser: Any, limits: Limits) -> _Reading:
    numbers = list(lines)
    opened: list[Any] = []
    closed: list[Any] = []
    scalars: list[Any] = []
    event: Any
    oddities = 0
    try:
        for event in yaml.parse("\n".join(lines.values()), Loader=parser):
            kind = type(event)
            if issubclass(kind, yaml.CollectionStartEvent):
                if len(opened) >= limits.nesting:
                    return _Reading(0, [], 0)
                if not opened:
                    oddities += event.start_mark.column > 0
                elif not event.flow_style:
                    oddities += event.start_mark.column - opened[-1].start_mark.column != 2
                opened.append(event)
            elif issubclass(kind, yaml.CollectionEndEvent):
                closed.append(opened.pop())
            elif kind is yaml.ScalarEvent:
                scalars.append(event)
                # A block of text would swallow any line that is moved under it.
                if event.style not in ("'", '"'):
                    oddities += 2 * (not event.value) + event.end_mark.line - event.start_mark.line
    except yaml.MarkedYAMLError as error:
        stop, suspects = _suspects(error, opened, closed[-2:], scalars[-3:])
        last = len(numbers) - 1
        return _Reading(
            numbers[min(stop, last)],
            list(dict.fromkeys(numbers[min(row, last)] for row in suspects if row >= 0)),
            oddities,
        )
    except (ValueError, OverflowError, yaml.YAMLError):
        return _Reading(0, [], 0)
    return _Reading(_END, [], oddities)


def _suspects(
    error: yaml.MarkedYAMLError, opened: list[Any], closed: list[Any], scalars: list[Any]
) -> tuple[int, list[int]]:
    """As in `_Reading`, but counted from the excerpt's first line."""
    problem = error.problem_mark.line if error.problem_mark else 0
    context = error.context_mark.line if error.context_mark else problem
    runaways = [
        event.start_mark.line
        for event in scalars
        if event.style in ("'", '"') and event.end_mark.line > event.start_mark.line
    ]
    if isinstance(error, yaml.scanner.ScannerError):
        runaways.append(context)
    stop = min([problem, *runaways])
    flows = [event.start_mark.line for event in opened if event.flow_style]
    above = [event.start_mark.line for event in (*scalars[::-1], *opened[::-1][:2], *closed[::-1])]
    return stop, [stop, problem, *flows[::-1], problem - 1, context, *above, stop - 1]
