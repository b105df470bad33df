"""Finds a line that has slipped out of its place in a file that is still YAML.

The first fault is then above it, at the key that has lost it. So the line is put back on trial, and is
to blame if that fault goes and no other comes.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from rulewright.core.errors import Problem, problem_at
from rulewright.core.places import Source
from rulewright.loading.hints import whole_line
from rulewright.loading.repairs import Repair, punctuations, shifts
from rulewright.loading.requoting import LONGEST_LINE, entry_start, indentation, is_written

_MOST_TRIALS = 12
_MOST_CHARACTERS_TRIED = 200_000
_LINES_BELOW = 60

# The errors of shape in a text, or None if it is not YAML.
Trial = Callable[[Source], list[Problem] | None]


def blame_stray_line(source: Source, errors: Sequence[Problem], trial: Trial) -> list[Problem] | None:
    """The errors, with one at the stray line for those that it causes. None if there is no such line."""
    known = {(error.line, error.message) for error in errors}
    first = min(errors, key=lambda error: error.line or 0)
    trials = min(_MOST_TRIALS, _MOST_CHARACTERS_TRIED // len(source.text))
    for number, repair in islice(_candidates(source, first.line or 0, {e.line for e in errors}), trials):
        lines = [*source.lines[: number - 1], repair.line, *source.lines[number:]]
        if (after := trial(Source(source.name, "\n".join(lines)))) is None:
            continue
        left = {(error.line, error.message) for error in after}
        if left <= known and not any(line in (first.line, number) for line, _ in left):
            stray = problem_at("error", repair.message, whole_line(source, number), repair.hint)
            return [stray, *(error for error in errors if (error.line, error.message) in left)]
    return None


def _candidates(source: Source, first: int, faulty: set[int | None]) -> Iterator[tuple[int, Repair]]:
    """A line must look wrong in itself, or any key that lacks a value would take the next line for it."""
    above = [source.line(first)]
    written = (
        line for line in reversed(source.lines[max(0, first - _LINES_BELOW) : first - 1]) if is_written(line)
    )
    if (parent := next(written, "")).endswith(":") and indentation(above[0]) > entry_start(parent) + 2:
        yield from (
            (first, move)
            for move in shifts(above[0], [parent])
            if indentation(move.line) > entry_start(parent)
        )
    below = [n for n in range(first + 1, first + _LINES_BELOW) if is_written(source.line(n))]
    for number, following in zip(below, [*below[1:], 0], strict=False):
        line = source.line(number)
        if len(line) > LONGEST_LINE:
            return
        if indentation(line) <= indentation(above[0]):
            if number in faulty or indentation(source.line(following)) > entry_start(line) + 2:
                inward = (
                    move for move in shifts(line, above) if indentation(move.line) > indentation(above[0])
                )
                yield from ((number, move) for move in inward)
            return
        if len(above) == 1 and above[0].partition(" #")[0].rstrip().endswith(":"):
            yield from (
                (number, fix)
                for fix in punctuations(line)
                if fix.line.lstrip()[:2] == "- " != line.lstrip()[:2]
            )
        above.append(line)
