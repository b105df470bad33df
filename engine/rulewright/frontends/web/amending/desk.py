"""A draft that is being changed, with the rules that it makes and those that lie under it."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from rulewright import Ruleset, RulewrightError
from rulewright.core.languages import language_among
from rulewright.core.written import Route, WrittenDefinition
from rulewright.frontends.web.amending import splicing
from rulewright.frontends.web.amending.layout import ABSENT, Unreadable, layout
from rulewright.frontends.web.amending.things import DefinedElsewhere, Part
from rulewright.frontends.web.library import Draft, Library, Recipe
from rulewright.present.words import Words

CLAIMS = ("source", "assumed")
NOTES = ("about", *CLAIMS)


class Home(NamedTuple):
    """A definition's route in the draft, how it reads `now`, and its `base` unless the draft defines it."""

    route: Route
    now: WrittenDefinition
    base: WrittenDefinition | None


class Opened(NamedTuple):
    """A thing's parts, and how to `write` those that were changed."""

    title: str
    parts: list[Part]
    write: Callable[[Mapping[str, str]], None]
    assumed: str | None = None
    caution: str = ""


class Desk:
    """`text` has what has been done so far. The `rules` are those of the draft as it came."""

    def __init__(self, library: Library, draft: Draft, lang: str | None) -> None:
        self.library, self.draft, self.text, self._asked = library, draft, draft.text, lang
        self.own_words = Words(lang)

    @cached_property
    def rules(self) -> Ruleset:
        try:
            return self.library.load(self.draft.alone)
        except RulewrightError as error:
            raise self.faulty(error.message) from None

    def faulty(self, hint: str | None = None) -> RulewrightError:
        message = self.own_words.gettext("The text in the editor has a fault. Mend it, and then try again.")
        return RulewrightError(message, hint=hint)

    def gone(self) -> RulewrightError:
        return RulewrightError(
            self.own_words.gettext("That is no longer in the rules. Look at the book again.")
        )

    def load(self, text: str) -> Ruleset:
        return self.library.load(self.draft._replace(text=text).alone)

    def fault(self) -> RulewrightError | None:
        """Why the text does not load as it stands."""
        try:
            rules = self.load(self.text)
            rules.description(lang=language_among(self._asked, rules.description().languages))
        except RulewrightError as error:
            return error
        return None

    @cached_property
    def _layers(self) -> list[dict[str, Any]]:
        return list(self.rules.snapshot()["rulesets"])

    @cached_property
    def base(self) -> Ruleset | None:
        names = [layer["name"] for layer in self._layers[:-1]]
        return self.library.load(Recipe(names[0], tuple(names[1:]))) if names else None

    @cached_property
    def lang(self) -> str | None:
        """The translation that is being read, if the rules have it."""
        return language_among(self._asked, self.rules.description().languages)

    @cached_property
    def words(self) -> Words:
        return Words(self._asked, self.rules.description(lang=self.lang))

    def title(self, name: str) -> str:
        return self.words.title(self.rules.description(lang=self.lang).definition(name))

    def home(self, name: str) -> Home:
        now = self.rules.written(name)
        route = (now.section, name)
        if self.read(route) is not ABSENT:
            return Home(route, now, None)
        for file in self._layers[-1]["files"]:
            if file["name"] == now.file:
                message = self.words.gettext(
                    "{title} is written in {file}. Open that file to change it.",
                    title=self.title(name),
                    file=now.file,
                )
                error = DefinedElsewhere(message)
                error.other_file, error.other_line = file["name"], line_of(file["text"], route)
                raise error
        assert self.base is not None
        return Home(("change", *route), now, self.base.written(name))

    def read(self, route: Route) -> Any:
        return splicing.read(self.text, route)

    def put(self, route: Route, value: Any, position: int | None = None) -> None:
        """`ABSENT` takes away what is there, and all that this leaves empty."""
        if value is ABSENT:
            self.text = splicing.remove(self.text, route)
        else:
            self.text = splicing.put(self.text, route, value, position)

    def translated(self, text: str, rules: Ruleset | None = None) -> str:
        """A text of the rules, as it is written in the language that is being read."""
        return ((rules or self.rules).translation(text, self.lang) if self.lang else None) or text

    def translate(self, text: str, typed: str) -> None:
        assert self.lang is not None
        route = ("translations", self.lang, text.strip())
        has_base = self.base and self.lang in self.base.description().languages
        under = self.translated(text, self.base) if has_base else None
        self.put(route, ABSENT if typed == under else typed)


def line_of(text: str, route: Route) -> int:
    """The line of the last key of a route that is there."""
    try:
        root = layout(text)
    except Unreadable:
        return 1
    found = (root.at(route[:length]) for length in range(len(route), -1, -1))
    return text.count("\n", 0, next(node for node in found if node).head) + 1


def tidied(typed: str) -> str:
    """What was typed, in the form that reading a file gives it."""
    whole = typed.encode(errors="replace").decode().replace("\r\n", "\n")
    return unicodedata.normalize("NFC", whole).strip()
