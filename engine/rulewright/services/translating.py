"""Finds the translations that are missing or stale."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from rulewright.core.errors import Findings, RulewrightError, closest, shorten, with_article
from rulewright.core.limits import Limits
from rulewright.core.places import Place
from rulewright.language import syntax
from rulewright.language.parser import parse_statement
from rulewright.language.templates import parse_text, split
from rulewright.loading.files import Layer
from rulewright.loading.stack import ReadLayer
from rulewright.loading.tree import Pairs, walk
from rulewright.model.translations import read_translation
from rulewright.services.building import OVER_BUDGET
from rulewright.services.loaded import Loaded
from rulewright.services.vocabulary import vocabulary

_SIGNS_OF_CODE = frozenset("'\"‘“(=")


def check_translations(loaded: Loaded, findings: Findings) -> dict[str, list[str]]:
    """Gives the plain words that each file lacks. They are no fault, since they can be shown as written."""
    words = vocabulary(loaded) if loaded.languages else []
    lacking = {}

    @cache
    def in_layers(start: int, stop: int | None) -> set[str]:
        return _everything_in(loaded.read[start:stop], loaded.limits)

    for language in loaded.languages:
        translated: set[str] = set()
        for number, parts in loaded.translations[language].items():
            layer, name, errors = loaded.layers[number], parts[0].name, findings.errors
            entries = [
                place for part in parts for place, _ in read_translation(part, loaded.limits, findings)
            ]
            if not entries and findings.errors > errors:
                continue
            translated |= {place.text.strip() for place in entries}
            missing = {text: place for text, place in _texts_of(layer, loaded) if text not in translated}
            written = in_layers(0, number + 1)
            for place in entries:
                if place.text.strip() not in written:
                    near = closest(place.text, missing)
                    hint = (
                        f"the text may now be: {near}" if near else "delete it, or copy the text as it now is"
                    )
                    findings.warn("this translation is stale: the rules have no such text", place, hint)
            for text, place in missing.items():
                findings.warn(f"'{shorten(text, 40)}' has no translation in {name}", place)
            # A note that a house rule rewords keeps its place in the game, so its words say whose it is.
            new = written - in_layers(0, number)
            later = in_layers(number + 1, None) - written
            own = (word for word, place in words if word in new or place.source in layer.files)
            lacking[name] = [
                word
                for word in dict.fromkeys(word for word in own if word not in later)
                if translated.isdisjoint((word, word.replace("_", " "))) and word not in missing
            ]
    return {file: own for file, own in lacking.items() if own}


def _texts_of(layer: Layer, loaded: Loaded) -> Iterator[tuple[str, Place]]:
    """A text with no words of its own, such as `${a} ${b}`, needs no translation."""
    for text, place in loaded.texts.items():
        if place.source in layer.files and any(
            letter.isalpha() for words in split(place)[0] for letter in words
        ):
            yield text, place


def _everything_in(layers: Sequence[ReadLayer], limits: Limits) -> set[str]:
    """Every key and value, each quoted text in an expression, and what the text functions make of those."""
    found, called = {"true", "false", OVER_BUDGET}, set()
    found.update(key for layer in layers for root in layer.trees for key in root.entries)
    sections = (
        section for layer in layers for root in layer.trees for key, section in root if key != "translations"
    )
    for tree in (part for section in sections for part in walk(section)):
        if isinstance(tree, Pairs):
            found.update(tree.entries)
        else:
            found.add(tree.place.text.strip())
            for node in _nodes_in(tree.place, limits):
                if isinstance(node, syntax.Literal) and isinstance(node.value, str):
                    found.add(node.value.strip())
                elif isinstance(node, syntax.Member):
                    found.add(node.name)
                elif isinstance(node, syntax.Call):
                    called.add(node.name)
                    found.update(argument.name for argument in node.arguments if argument.name)
    found |= {word.replace("_", " ") for word in found if word.isidentifier()}
    if "join" in called:
        found |= {separator.strip(" ,;") for separator in found}
    if "plural" in called:
        found |= {f"{word}s" for word in found}
    if "a" in called:
        found |= set(map(with_article, found))
    return found


def _nodes_in(place: Place, limits: Limits) -> Iterator[syntax.Node]:
    """Only its key tells whether a value is a step or a text, so it is read as both."""
    for parse in (parse_statement, parse_text) if not _SIGNS_OF_CODE.isdisjoint(place.text) else ():
        with suppress(RulewrightError):
            root = parse(place, limits)
            parts = [root.target] if isinstance(root, syntax.Assignment) else []
            value = root.value if isinstance(root, syntax.Assignment | syntax.Returning) else None
            for node in syntax.walk(value or root, *parts):
                yield node
                # The parts of text('…') have quotes and calls of their own.
                if isinstance(node, syntax.Literal) and isinstance(node.value, str) and "${" in node.value:
                    yield from _nodes_in(Place.of_text(node.value), limits)
