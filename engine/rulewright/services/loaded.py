"""A ruleset that is ready to run, with what is worked out for it on first use."""

from __future__ import annotations

import marshal
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any

from rulewright.core.errors import Findings, RulewrightError, TooManyErrors, suggest
from rulewright.core.languages import language_among, language_code
from rulewright.core.limits import Limits, Meter, out_of_stack
from rulewright.core.plain import from_plain, to_json, to_plain
from rulewright.loading.stack import ReadLayer
from rulewright.model.assembly import assemble, check_tables
from rulewright.model.definitions import Runnable
from rulewright.model.translations import Translation, read_translation, translations_of
from rulewright.roller.compiler import RollingCompiler
from rulewright.roller.results import Task
from rulewright.roller.tracing import TracingCompiler
from rulewright.runtime.binding import Bound
from rulewright.runtime.compiler import Compiler
from rulewright.runtime.context import Code, Voice, Words
from rulewright.runtime.ending import with_ending
from rulewright.runtime.trial import try_values
from rulewright.runtime.whole_sheets import bind
from rulewright.services.fingerprints import Fingerprints

# What a ruleset with no translation into it is taken to be written in.
OWN_LANGUAGE = "en"
_MOST_REMEMBERED = 256
_LONGEST_REMEMBERED = 20_000


class Loaded:
    """It is fit to run only if `findings` has no errors."""

    def __init__(
        self,
        read: Sequence[ReadLayer],
        constants: Mapping[str, Any] | None,
        limits: Limits,
        findings: Findings,
    ) -> None:
        given = from_plain(constants or {}, "constants", Meter(limits))
        self.constants = to_json(to_plain(given))
        if not isinstance(self.constants, dict):
            raise RulewrightError("the constants must be a mapping from names to values")
        self.read = read
        self.layers = [layer.layer for layer in read]
        self.limits = limits
        catalogue, self.effects = assemble(read, self.constants, limits, findings)
        self.model, self.texts = catalogue.model, catalogue.texts
        self.roller = RollingCompiler(self.model, self.effects)
        try_values(self.roller, findings)
        check_tables(catalogue)
        self.tracer = TracingCompiler(self.model, self.effects)
        self._words: dict[str, Words] = {}
        self._tasks: dict[Any, Task] = {}

    @cached_property
    def fingerprints(self) -> Fingerprints:
        return Fingerprints(self.layers, self.constants)

    @cached_property
    def translations(self) -> dict[str, dict[int, list[Translation]]]:
        """By language, and then by the number of the layer that holds them."""
        found: dict[str, dict[int, list[Translation]]] = {}
        for number, read in enumerate(self.read):
            for translation in translations_of(read):
                found.setdefault(translation.language, {}).setdefault(number, []).append(translation)
        return found

    @cached_property
    def languages(self) -> list[str]:
        return sorted(self.translations)

    def words(self, lang: str | None) -> Words | None:
        if lang is None:
            return None
        asked = language_code(str(lang))
        language = language_among(asked, self.languages)
        if language is None:
            if language_among(asked, [OWN_LANGUAGE]):
                return None
            hint = (
                suggest(asked, self.languages)
                or f"load the ruleset's folder, with translations/{asked[:20]}.yaml in it"
            )
            raise RulewrightError(f"these rules have no translation into '{lang}'", hint=hint)
        if language not in self._words:
            self._words[language] = self._read_words(language)
        return self._words[language]

    def _read_words(self, language: str) -> Words:
        findings, words = Findings(), {}
        try:
            for own in self.translations[language].values():
                for translation in own:
                    for place, pieces in read_translation(translation, self.limits, findings):
                        words[place.text.strip()] = pieces
        except TooManyErrors:
            pass
        findings.raise_errors()
        return words

    def task(self, name: str, inputs: Mapping[str, Any] | None) -> Task:
        """Inputs are remembered by their content, so those that come again are bound just once."""
        key = _content(name, inputs)
        if task := self._tasks.get(key):
            return task
        runnable = self.model.runnable(name)
        try:
            bound, is_plain = bind(self.roller, runnable, inputs)
            code = _whole(self.roller, runnable, bound)
        except RecursionError:
            raise out_of_stack() from None
        task = Task(name, code, lambda: _whole(self.tracer, runnable, bound), bound, self.limits)
        # Marshal writes alike all objects that expose the same bytes, such as NumPy's 0 and 0.0.
        if key is not None and (is_plain or type(key) is not bytes):
            if len(self._tasks) >= _MOST_REMEMBERED:
                self._tasks.clear()
            self._tasks[key] = task
        return task


def _content(name: str, inputs: Mapping[str, Any] | None) -> Hashable:
    """A key that tells apart even 1, 1.0 and True, or None for what is not to be remembered."""
    if type(name) is not str or not (inputs is None or type(inputs) is dict):
        return None
    if not inputs:
        return name
    for value in inputs.values():
        if type(value) is not str and type(value) is not int:
            break
    else:
        return name, *inputs.items()
    try:
        # It is only compared, and never loaded.
        written = marshal.dumps((name, inputs))
    except ValueError:
        return None
    return written if len(written) <= _LONGEST_REMEMBERED else None


def _whole(c: Compiler, runnable: Runnable, bound: Bound) -> Code:
    return with_ending(c, runnable, bound.inside_out, c.body(runnable, Voice.LINES))
