"""Rules whose sentences call a run's sheets what a saved game calls them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rulewright.roller.results import Task
from rulewright.runtime.context import Words
from rulewright.runtime.namesakes import with_names
from rulewright.runtime.texts import WordsWithNames
from rulewright.services.loaded import Loaded


class WithNames(Loaded):
    """`names` are by path. They are shown as a translation is, so they never change a value or a result."""

    def __init__(self, loaded: Loaded, names: Mapping[str, str]) -> None:
        self._plain, self._names = loaded, names

    def __getattr__(self, name: str) -> Any:
        return getattr(self._plain, name)

    def words(self, lang: str | None) -> Words:
        words = WordsWithNames(self._plain.words(lang) or {})
        words.names = self._names
        return words

    def task(self, name: str, inputs: Mapping[str, Any] | None) -> Task:
        plain = self._plain.task(name, inputs)
        return Task(name, plain.code, plain.traced_code, with_names(plain.bound, self._names), plain.limits)
