"""Where the files of a game's rules are, and whether they have changed."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import rulewright
from rulewright import Document, Limits, Ruleset, RulewrightError
from rulewright.core.arguments import check_type
from rulewright.core.plain import Json

Source = str | os.PathLike[str] | Document


class Sources:
    """Reads the rules of the game at `game`. With a `folder`, paths start there and may not leave it."""

    def __init__(self, game: Path, limits: Limits, folder: str | os.PathLike[str] | None) -> None:
        check_type("limits", limits, Limits)
        check_type("folder", folder, str, os.PathLike, None)
        self._game, self._limits = Path(os.path.abspath(game)), limits
        self._folder = None if folder is None else Path(os.path.abspath(folder))
        self._last_read: tuple[object, list[Path], object, bool] | None = None

    def take_up(
        self,
        ruleset: Source | Ruleset,
        house_rules: Sequence[Source],
        constants: Mapping[str, Any] | None,
        lang: str | None,
    ) -> tuple[Ruleset, Json]:
        """The rules, and the setup that the game keeps beside its copy of them."""
        check_type("ruleset", ruleset, str, os.PathLike, Document, Ruleset)
        for house_rule in house_rules:
            check_type("house_rules", house_rule, str, os.PathLike, Document)
        check_type("lang", lang, str, None)
        if not isinstance(ruleset, Ruleset):
            rules = self._load((ruleset, *house_rules), constants)
            sources = self.remember((ruleset, *house_rules))
        elif house_rules or constants:
            raise RulewrightError(
                "a loaded Ruleset takes no more house rules or constants", hint="give them to load()"
            )
        else:
            rules, sources = rulewright.restore(ruleset.snapshot(), limits=self._limits), None
        rules.description(lang=lang)  # It fails if the rules lack the language.
        return rules, {"sources": sources, "lang": lang}

    def _load(self, sources: Sequence[Source], constants: Mapping[str, Any] | None) -> Ruleset:
        return rulewright.load(*sources, constants=constants, limits=self._limits, folder=self._folder)

    def _absolute(self, source: str | os.PathLike[str]) -> Path:
        return Path(os.path.abspath(os.path.join(self._folder or "", source)))

    def remember(self, sources: Sequence[Source], game: Path | None = None) -> list[Json] | None:
        """Where to look for the rules again, from this game or a copy. Rules given as text have no place."""
        remembered, start = [], Path(os.path.abspath(game or self._game)).parent
        for source in sources:
            if isinstance(source, Document):
                return None
            if isinstance(source, str) and source in rulewright.bundled():
                remembered.append({"bundled": source})
                continue
            place = {"absolute": str(self._absolute(source))}
            with suppress(ValueError):  # It is on another drive.
                place["relative"] = Path(os.path.relpath(place["absolute"], start)).as_posix()
            remembered.append(place)
        return remembered

    def find(self, setup: Json) -> list[str | Path]:
        """The ruleset and its house rules, as `load` takes them."""
        return [place.get("bundled") or self._find(place) for place in setup["sources"] or ()]

    def _find(self, place: Json) -> Path:
        """A game may move with its rules or without them, so look beside it, and then where they were."""
        beside = Path(os.path.normpath(self._game.parent / (place.get("relative") or place["absolute"])))
        allowed = [path for path in (beside, Path(place["absolute"])) if self._may_read(path)]
        path = next(filter(os.path.exists, allowed), allowed[0] if allowed else beside)
        with suppress(ValueError):
            return path.relative_to(self._folder or Path.cwd())
        if self._folder and allowed:  # The folder was reached through a link.
            return path.resolve().relative_to(self._folder.resolve())
        return path

    def _may_read(self, path: Path) -> bool:
        return not self._folder or Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self._folder))

    def to_reload(self, setup: Json, without: Iterable[str | os.PathLike[str]]) -> list[str | Path]:
        """The same, less some house rules. It fails unless the rest are still there."""
        hint = "say where they are: reload with --ruleset RULESET"
        if not (sources := self.find(setup)):
            raise RulewrightError("this game's rules were not read from files", hint=hint)
        for word in without:
            check_type("without", word, str, os.PathLike)
            sources[1:] = self._less(sources[1:], word)
        for at, source in enumerate(sources):
            path = self._absolute(source)
            if isinstance(source, Path) and self._may_read(path) and not os.path.exists(path):
                hint += f", or take it off with --without {source}" * bool(at)
                raise RulewrightError(f"the game's rules are no longer at '{source}'", hint=hint)
        return sources

    def _less(self, laid: list[str | Path], word: str | os.PathLike[str]) -> list[str | Path]:
        """A house rule goes by its path, or by its bare name if no other has that."""
        place = os.path.realpath(self._absolute(word))
        meant = [source for source in laid if os.path.realpath(self._absolute(source)) == place]
        named = [source for source in laid if word in (Path(source).stem, Path(source).name)]
        if not meant and len(named) != 1:
            hint = f"it has: {', '.join(map(str, laid))}" if laid else "it has none"
            raise RulewrightError(f"'{word}' is not one of this game's house rules", hint=hint)
        return [source for source in laid if source not in (meant or named)]

    def differ(self, setup: Json, snapshot: Json) -> bool:
        """Whether the files no longer say what the snapshot does. Those that may not be read never do."""
        sources = self.find(setup)
        given = [self._absolute(source) for source in sources if isinstance(source, Path)]
        if not sources or not all(map(self._may_read, given)):
            return False
        if (last := self._last_read) and last[0] == (sources, snapshot) and last[2] == _marks(last[1]):
            return last[3]
        before = _marks(given)
        try:
            rules = self._load(sources, snapshot["constants"])
        except RulewrightError:
            return True
        read = [self._absolute(layer["name"]) for layer in rules.snapshot()["rulesets"]]  # With `extends`.
        differs = not same_rules(rules, snapshot)
        if before == _marks(given):
            self._last_read = (sources, snapshot), [*given, *read], _marks([*given, *read]), differs
        return differs


def _marks(rulesets: Sequence[Path]) -> object:
    """Differs once a file of these rulesets is written, added or removed. It is cheaper than loading them."""
    marks = []
    for ruleset in rulesets:
        for path in (ruleset, *ruleset.glob("*.[yY]*"), *ruleset.glob("translations/*")):
            with suppress(OSError):
                status = path.stat()
                marks.append((path, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
    return marks


def same_rules(rules: Ruleset, saved: Json) -> bool:
    """Whether a saved snapshot says the same as these rules, but for the wording of what is bundled.

    The names of their files are left out, since they depend on where a command was typed.
    """
    reworded = rules.reworded_since(saved)

    def content(snapshot: Json) -> list[Any]:
        layers = [layer for position, layer in enumerate(snapshot["rulesets"]) if position not in reworded]
        return [
            repr(snapshot["constants"]),
            *([file["text"] for file in layer["files"]] for layer in layers),
            *({code: f["text"] for code, f in layer["translations"].items()} for layer in layers),
        ]

    return content(rules.snapshot()) == content(saved)
