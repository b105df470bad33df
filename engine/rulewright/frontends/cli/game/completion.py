"""What Tab offers at the prompt."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from rulewright import RulewrightError, bundled, printable
from rulewright.api import FieldDescription
from rulewright.frontends.cli.game.line_options import OPTIONS
from rulewright.frontends.cli.game.repl import COMMANDS
from rulewright.games import Game, arguments
from rulewright.games.adding import kind_and_preset
from rulewright.present.forms import field_choices
from rulewright.present.inputs import matching, split_sign
from rulewright.present.values import item_text, value_text
from rulewright.present.words import Words

# A word that could come next, and a note to show beside it.
Offer = tuple[str, str]


class GameCompleter(Completer):
    def __init__(self, game: Game) -> None:
        self.game = game

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        *before, word = re.split(r"\s+", document.text_before_cursor.lstrip())
        if len(before) > 1 and before[-1] in ("=", "+=", "-="):
            before, word = before[:-2], "".join([*before[-2:], word])
        begun = word if before[-1:] in (["--with"], ["--without"]) else re.split(r"[=,.]", word)[-1]
        # A line that makes no sense yet has no completions, and is explained when it is entered.
        with suppress(RulewrightError):
            for text, note in _Offers(self.game).after(before, word.removesuffix(begun)):
                if text.casefold().startswith(begun.casefold()):
                    yield Completion(
                        printable(text), -len(begun), display_meta=printable(" ".join(note.split()))
                    )


class _Offers:
    def __init__(self, game: Game) -> None:
        self.game, self.view = game, game.view()
        self.sheets, self.kinds, self.runnables = (
            self.view.sheets,
            self.view.description.sheets,
            self.view.runnables,
        )

    def after(self, before: list[str], lead: str) -> Iterable[Offer]:
        """`before` are the whole words so far, and `lead` is this one up to its last `=`, `,` or `.`."""
        command = before[0].lower() if before else ""
        if not before and not lead:
            return [*self._rules(), *((name, does) for name, (_, does) in COMMANDS.items()), *self._names()]
        if command in ("run", "odds", "help") and len(before) == 1 and not lead:
            return [*self._rules(), *((name, "") for name in COMMANDS if command == "help")]
        if command == "odds" and {"of", "--of"} & set(before):
            return (
                self._fields(lead, derived=True) if lead.endswith(".") else [*self._names(), ("result", "")]
            )
        if command in ("run", "odds") and len(before) > 1:
            return self._call(before[1], before[2:], lead, command)
        if command in ("show", "remove"):
            return self._names()
        if command == "note" or before[-1:] in (["--dice"], ["--seed"], ["--count"]):
            return []
        if command == "reload" and not lead:
            return self._reload(before[-1])
        if command == "dice":
            return [("real", "you throw them"), ("auto", "they are rolled for you")]
        if command == "add":
            return self._add(before[1:], lead)
        if command not in COMMANDS and command in map(str.lower, self.runnables):
            return self._call(before[0], before[1:], lead, "run")
        if "=" in lead:
            path, sign = split_sign(lead.partition("=")[0])
            found = self.view.find(path)
            if sign < 0 and found.is_list:
                return [(text, "") for text in dict.fromkeys(map(item_text, found.value))]
            return self._values(found.field)
        if lead.endswith("."):
            return self._fields(lead)
        return [(f"{name}.", kind) for name, kind in self._names()] if command == "set" else []

    def _rules(self) -> list[Offer]:
        return [(n, self.view.description.runnable(n).note.about or "") for n in sorted(self.runnables)]

    def _names(self, kind: str | None = None) -> list[Offer]:
        return [(name, sheet.kind) for name, sheet in self.sheets.items() if kind in (None, sheet.kind)]

    def _fields(self, lead: str, derived: bool = False) -> list[Offer]:
        found = self.view.find(lead[:-1])
        fields = found.value if isinstance(found.value, dict) else {}
        more = self.kinds[found.kind].derived if derived and found.kind else ()
        return [
            *((name, value_text(value)) for name, value in fields.items()),
            *((name, "derived") for name in more),
        ]

    def _values(self, field: FieldDescription | None, of_game: bool = False) -> list[Offer]:
        if field and (kind := field.type.innermost.sheet):
            return self._names(kind) if of_game else self._presets(kind)
        return (
            [(value_text(choice), "") for _, choice in field_choices(field, Words()) or ()] if field else []
        )

    def _presets(self, kind: str) -> list[Offer]:
        return [(name, preset.note.about or "") for name, preset in self.kinds[kind].presets.items()]

    def _reload(self, latest: str) -> list[Offer]:
        laid = list(map(str, self.game.sources))
        if latest == "--without":
            return [(source, "") for source in laid[1:]]
        if latest == "--with":
            near = [*bundled(), *sorted(path.name for path in Path().glob("*.yaml"))]
            return [(name, "") for name in near if name not in laid]
        return [*((o, "") for o in OPTIONS["reload"]), *((f"{name}.", kind) for name, kind in self._names())]

    def _add(self, words: list[str], lead: str) -> list[Offer]:
        named = [word for word in words if "=" not in word]
        known = [*self.kinds, *(preset for kind in self.kinds.values() for preset in kind.presets)]
        # A lone word that is also a preset may be the new sheet's name, as in `add deke fighter`.
        start = next((word for word in (*named[1:], *named[:1]) if word in self.kinds), None)
        start = start or next((word for word in reversed(named) if word in known), None)
        kinds = [(kind, described.note.about or "") for kind, described in self.kinds.items()]
        if start is None:
            return [] if lead else [*kinds, *(offer for kind in self.kinds for offer in self._presets(kind))]
        kind = kind_and_preset(self.view, start)[0]
        fields = self.kinds[kind].fields
        if lead:
            return self._values(fields.get(lead.partition("=")[0])) if "=" in lead else []
        return [
            *(kinds if len(words) == 1 else ()),
            *(self._presets(kind) if words[-1] == kind else ()),
            *_unnamed(fields, words),
        ]

    def _call(self, word: str, words: list[str], lead: str, command: str) -> list[Offer]:
        rule = matching(word, self.runnables)
        if rule is None or words[-1:] == ["--dice"]:
            return []
        is_answer = words[-1:] == ["--answer"]
        declared = self.view.asks(rule) if is_answer else self.view.inputs(rule)
        if "=" in lead:
            return self._values(declared.get(lead.partition("=")[0]), of_game=True)
        if is_answer:
            return _unnamed(declared, [])
        options = [at for at, word in enumerate(words) if word.startswith("--")]
        pairs = arguments.name_the_words(self.view, rule, words[: min(options, default=None)])
        names = [
            (name, f"as {fills}")
            for name, sheet in self.sheets.items()
            if (fills := arguments.next_input(self.view, declared, pairs, name))
            and declared[fills].type.innermost.sheet == sheet.kind
        ]
        if lead:
            return names if lead.endswith(",") else []
        more = (
            [("of", "what to give the odds of"), ("--answer", "")]
            if command == "odds"
            else [(o, "") for o in OPTIONS["run"]]
        )
        return [*names, *_unnamed(declared, pairs), *more]


def _unnamed(fields: Mapping[str, FieldDescription], words: list[str]) -> list[Offer]:
    given = {word.partition("=")[0] for word in words if "=" in word}
    return [
        (f"{name}=", field.note.about or field.type.name)
        for name, field in fields.items()
        if name not in given
    ]
