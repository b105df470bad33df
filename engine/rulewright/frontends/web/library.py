"""The rulesets on offer: those that are bundled and those in one folder, loaded again when they change."""

from __future__ import annotations

import difflib
import json
import os
import shutil
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import rulewright
from rulewright import Document, Limits, Report, Ruleset, RulewrightError
from rulewright.core.languages import language_among

# Tighter than the engine's own, since a roll runs in the server's process and sends its whole trace back.
LIMITS = Limits(file_bytes=5_000_000, work=100_000, items=100_000)

_SUFFIXES = (".yaml", ".yml")
_MOST_LOADED = 32
# Some file systems keep times to two seconds, so a newer file may yet change and look the same.
_SETTLED_NS = 2_000_000_000

Stamp = tuple[int, ...] | None


class NotFound(RulewrightError):
    """A request names a ruleset, or something in one, that is not there."""


class Draft(NamedTuple):
    """Unsaved text. `name` is its file within the folder. It `is_saved` if it was opened from there."""

    name: str
    text: str
    is_saved: bool

    @property
    def ruleset(self) -> str:
        return self.name.partition("/")[0] if self.is_saved else self.name

    @property
    def alone(self) -> Recipe:
        return Recipe(self.ruleset, draft=self)


class Recipe(NamedTuple):
    """What to load: the arguments of `rulewright.load`, and a draft that stands in for its file."""

    ruleset: str | Document
    house_rules: tuple[str | Document, ...] = ()
    constants: Mapping[str, Any] | None = None
    draft: Draft | None = None


class Blurb(NamedTuple):
    title: str
    about: str | None


class _Loaded(NamedTuple):
    rules: Ruleset
    stamps: dict[Path, Stamp]


# One for the process, since a worker is sent a new copy of the library with each job.
_loaded: dict[tuple[Any, ...], _Loaded] = {}
_lock = threading.Lock()


class Library:
    """With no folder, it has only what is bundled."""

    def __init__(self, folder: Path | None, writable: bool = False) -> None:
        self.folder = folder.resolve() if folder else None
        self.writable = writable and folder is not None
        self.bundled = rulewright.bundled()

    def ids(self) -> list[str]:
        return [*self.bundled, *self.own()]

    def own(self) -> list[str]:
        """Each YAML file at the top of the folder, and each folder there that holds some."""
        return [name for name in self._found() if name not in self.bundled]

    def shadowed(self) -> list[str]:
        return [name for name in self._found() if name in self.bundled]

    def files(self, id: str) -> list[str]:
        """The files of one of the folder's rulesets, with its translations last."""
        if self.folder is None or id in self.bundled:
            return []
        path = self.folder / id
        paths = [*self._yaml_in(path), *self._yaml_in(path / "translations")] if path.is_dir() else [path]
        return [file.relative_to(self.folder).as_posix() for file in paths]

    def stamps(self, ids: Iterable[str]) -> dict[str, list[Stamp]]:
        """For each ruleset, something that differs once any of its files is written, added or removed."""
        return {id: [_stamp(Path(self.folder or "", file)) for file in self.files(id)] for id in ids}

    def find(self, id: str) -> str:
        if id in self.bundled or id in self.own():
            return id
        near = difflib.get_close_matches(id[:80], self.ids(), n=1)
        raise NotFound(
            f"there is no ruleset '{id[:80]}'",
            hint=f"did you mean '{near[0]}'?" if near else f"there is: {', '.join(self.ids()[:20])}",
        )

    def load(self, recipe: Recipe) -> Ruleset:
        key = (self.folder, recipe._replace(constants=None), json.dumps(recipe.constants or {}))
        with _lock:
            known = _loaded.pop(key, None)
            if known and all(_stamp(path) == stamp for path, stamp in known.stamps.items()):
                _loaded[key] = known
                return known.rules
        started = time.time_ns()
        with self._staged(recipe) as (sources, folder):
            rules = rulewright.load(*sources, constants=recipe.constants, limits=LIMITS, folder=folder)
        stamps = {path: _stamp(path) for path in self._read_by(rules)}
        if all(stamp is None or stamp[0] < started - _SETTLED_NS for stamp in stamps.values()):
            with _lock:
                _loaded[key] = _Loaded(rules, stamps)
                if len(_loaded) > _MOST_LOADED:
                    del _loaded[next(iter(_loaded))]
        return rules

    def check(self, recipe: Recipe) -> Report:
        with self._staged(recipe) as (sources, folder):
            return rulewright.check(*sources, constants=recipe.constants, limits=LIMITS, folder=folder)

    def is_alternative(self, rules: Ruleset, other: str | Document) -> bool:
        return rules.is_alternative(self._sources(Recipe(other))[0], self.folder)

    def layers(self, recipe: Recipe) -> list[str]:
        """The ids of all that a recipe loads, from the game up to its last house rule."""
        return [layer["name"] for layer in self.load(recipe).snapshot()["rulesets"]]

    def house_rules_for(self, ruleset: str, lang: str | None) -> dict[str, Blurb]:
        """Each house rule on offer that extends a ruleset, by its id."""
        blurbs = {}
        for id in self.ids():
            with suppress(RulewrightError):
                if ruleset in self.layers(Recipe(id))[:-1]:
                    rules = self.load(Recipe(id))
                    own = rules.description(lang=language_among(lang, rules.description().languages))
                    is_inherited = rules.description().about == self.load(Recipe(ruleset)).description().about
                    blurbs[id] = Blurb(own.title, None if is_inherited else own.about)
        return blurbs

    @contextmanager
    def _staged(self, recipe: Recipe) -> Iterator[tuple[list[str | Document], Path | None]]:
        """A draft that other files belong with, or may extend, is tried in a copy of the folder."""
        draft, named = recipe.draft, [recipe.ruleset, *recipe.house_rules]
        files = [name for own in self.own() for name in self.files(own)] if draft and draft.is_saved else []
        if draft and self.folder and _lies_among(draft.name, files) and named != [draft.name]:
            with TemporaryDirectory(prefix="rulewright-") as copy:
                for name in files:
                    Path(copy, name).parent.mkdir(parents=True, exist_ok=True)
                    with suppress(OSError):  # If the draft needs it, loading says that it is missing.
                        shutil.copyfile(self.folder / name, Path(copy, name))
                Path(copy, draft.name).write_bytes(draft.text.encode(errors="replace"))
                yield named, Path(copy).resolve()
            return
        if draft:
            named = [Document(draft.text, draft.name) if one == draft.ruleset else one for one in named]
        yield self._sources(Recipe(named[0], tuple(named[1:]))), self.folder

    def _sources(self, recipe: Recipe) -> list[str | Document]:
        # Without a folder to confine it, the engine would take a name for a path from anywhere.
        return [
            self.find(source) if isinstance(source, str) and self.folder is None else source
            for source in (recipe.ruleset, *recipe.house_rules)
        ]

    def _read_by(self, rules: Ruleset) -> Iterator[Path]:
        for layer in rules.snapshot()["rulesets"] if self.folder else ():
            if self.folder and layer["name"] not in self.bundled:
                yield from (self.folder / layer["name"], self.folder / layer["name"] / "translations")
                yield from (
                    self.folder / f["name"] for f in (*layer["files"], *layer["translations"].values())
                )

    def _found(self) -> list[str]:
        return [path.name for path in self.inside(self.folder) if _is_yaml(path) or self._yaml_in(path)]

    def _yaml_in(self, folder: Path) -> list[Path]:
        return [path for path in self.inside(folder) if _is_yaml(path)]

    def inside(self, folder: Path | None) -> list[Path]:
        """What a folder holds, less what is hidden and the links that lead out."""
        try:
            paths = sorted(folder.iterdir()) if folder else []
        except OSError:
            return []
        return [
            path
            for path in paths
            if not path.name.startswith((".", "~$"))
            and self.folder
            and Path(os.path.realpath(path)).is_relative_to(self.folder)
        ]


def _lies_among(name: str, files: list[str]) -> bool:
    """It need not be one of them, since a draft outlasts its file."""
    return Path(name).suffix.lower() in _SUFFIXES and Path(name).parent in {Path(f).parent for f in files}


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES and os.path.isfile(path)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return max(status.st_mtime_ns, status.st_ctime_ns), status.st_size, status.st_ino
