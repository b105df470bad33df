"""Reads a translation: each text of a ruleset, and the same in another language."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.core.errors import Findings, RulewrightError, closest
from rulewright.core.limits import Limits
from rulewright.core.places import Place, Source
from rulewright.language.templates import split
from rulewright.loading.reading import read_tree
from rulewright.loading.tree import Pairs, Scalar
from rulewright.loading.validation import validate


def read_translation(
    source: Source, limits: Limits, findings: Findings, is_bundled: bool
) -> Iterator[tuple[Place, tuple[str | int, ...]]]:
    """The place of each source text, and its translation with a number for each `${…}` part.

    A faulty translation is reported, and is empty.
    """
    try:
        tree = read_tree(source, limits, findings)
    except RulewrightError as error:
        findings.caught(error)
        return
    if tree and not is_bundled:
        validate(tree, "translation", findings)
    if not isinstance(tree, Pairs):
        return
    for key, translation in tree:
        pieces: tuple[str | int, ...] = ()
        if isinstance(translation, Scalar) and not translation.broken:
            try:
                pieces = _arrangement(tree.keys[key], translation.place)
            except RulewrightError as error:
                findings.caught(error, translation.place)
        yield tree.keys[key], pieces


def _arrangement(source: Place, translation: Place) -> tuple[str | int, ...]:
    originals = ["".join(part.written.split()) for part in split(source)[1]]
    numbers: dict[str, list[int]] = {}
    for number, original in reversed(list(enumerate(originals))):
        numbers.setdefault(original, []).append(number)
    unplaced = set(range(len(originals)))
    words, parts = split(translation)
    pieces: list[str | int] = [words[0]]
    for part, following in zip(parts, words[1:], strict=True):
        wanted = "".join(part.written.split())
        if wanted not in numbers:
            near = closest(wanted, originals)
            hint = f"did you mean ${{{near}}}?" if near else "a translation only places the parts of its text"
            raise RulewrightError(f"the text has no part ${{{part.written}}}", part, hint)
        # Parts that are written alike go in their order, and the last of them may be repeated.
        number = numbers[wanted].pop() if len(numbers[wanted]) > 1 else numbers[wanted][0]
        unplaced.discard(number)
        pieces += [number, following]
    if unplaced:
        raise RulewrightError(f"this translation leaves out ${{{originals[min(unplaced)]}}}", translation)
    return tuple(pieces)
