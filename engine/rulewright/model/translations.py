"""Reads a translation: each text of a ruleset, and the same in another language."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rulewright.core.errors import Findings, RulewrightError, closest
from rulewright.core.languages import language_code
from rulewright.core.limits import Limits
from rulewright.core.places import Place, Source
from rulewright.language.templates import split
from rulewright.loading.reading import read_tree
from rulewright.loading.stack import ReadLayer
from rulewright.loading.tree import Pairs, Scalar, Tree
from rulewright.loading.validation import validate


class Translation(NamedTuple):
    """A file in a layer's `translations` folder, or one language under a file's `translations` key."""

    language: str
    name: str
    written: Source | Tree
    is_bundled: bool


def translations_of(read: ReadLayer) -> list[Translation]:
    """A later one wins over an earlier, so the folder's files come first."""
    layer = read.layer
    found = [
        Translation(language, source.name or "", source, layer.bundled)
        for language, source in layer.translations.items()
    ]
    for tree in read.trees:
        for code, entries in tree.pairs("translations"):
            name = f"{tree.place.source.name} ({code})"
            found.append(Translation(language_code(code), name, entries, layer.bundled))
    return found


def read_translation(
    translation: Translation, limits: Limits, findings: Findings
) -> Iterator[tuple[Place, tuple[str | int, ...]]]:
    """The place of each source text, and its translation with a number for each `${…}` part.

    A faulty translation is reported, and is empty.
    """
    written = translation.written
    tree = (
        written
        if isinstance(written, Tree)
        else _read_file(written, translation.is_bundled, limits, findings)
    )
    if not isinstance(tree, Pairs):
        return
    for key, theirs in tree:
        pieces: tuple[str | int, ...] = ()
        if isinstance(theirs, Scalar) and not theirs.broken:
            try:
                pieces = _arrangement(tree.keys[key], theirs.place)
            except RulewrightError as error:
                findings.caught(error, theirs.place)
        yield tree.keys[key], pieces


def _read_file(source: Source, is_bundled: bool, limits: Limits, findings: Findings) -> Tree | None:
    try:
        tree = read_tree(source, limits, findings)
    except RulewrightError as error:
        findings.caught(error)
        return None
    if tree and not is_bundled:
        validate(tree, "translation", findings)
    return tree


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
