"""The `Game` class. Each method that changes the game is one transaction, and one entry in its journal."""

from __future__ import annotations

import os
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Self

import rulewright
from rulewright import Limits, Odds, Pause, Ruleset, RulewrightError, Simulation, to_json
from rulewright.core.arguments import check_type
from rulewright.games import adding, database, edits, journal, names, refitting
from rulewright.games.entry_lines import story_of
from rulewright.games.inputs import RunInputs
from rulewright.games.journal import Entry, Journal
from rulewright.games.pauses import PausedRun, paused
from rulewright.games.sources import Source, Sources, same_rules
from rulewright.games.throws import Throws
from rulewright.games.view import GameView

if TYPE_CHECKING:
    from concurrent.futures import Executor

Data = Mapping[str, Any]
File = str | os.PathLike[str]

_LIMITS = Limits()


class Game:
    """An open saved game. Threads may share one, and any number of processes may each open the same file."""

    def __init__(
        self, path: File, *, limits: Limits = _LIMITS, timeout: float = 30, folder: File | None = None
    ) -> None:
        """Open a game. `timeout` is how many seconds to wait for another program's transaction.

        With a `folder`, the paths of rulesets start there, and none outside it is read.
        """
        check_type("path", path, str, os.PathLike)
        check_type("timeout", timeout, int, float)
        self.path = Path(path)
        self._sources = Sources(self.path, limits, folder)
        self._limits = limits
        self._database = database.Database(self.path, timeout)
        self._compiled: tuple[int, Ruleset, str | None] | None = None

    @classmethod
    def create(
        cls,
        path: File,
        ruleset: Source | Ruleset,
        *house_rules: Source,
        constants: Data | None = None,
        lang: str | None = None,
        limits: Limits = _LIMITS,
        folder: File | None = None,
    ) -> Self:
        """Start a game in a new file, with its own copy of the rules."""
        check_type("path", path, str, os.PathLike)
        database.refuse_existing(Path(path))
        rules, setup = Sources(Path(path), limits, folder).take_up(ruleset, house_rules, constants, lang)
        database.create(Path(path), lambda connection: journal.begin(connection, setup, rules.snapshot()))
        game = cls(path, limits=limits, folder=folder)
        game._compiled = 1, rules, lang
        return game

    def copy_to(self, path: File) -> None:
        """Write the whole game, as it is at one moment, to a new file."""
        check_type("path", path, str, os.PathLike)

        def moved(setup: dict[str, Any]) -> dict[str, Any]:
            return {**setup, "sources": self._sources.remember(self._sources.find(setup), Path(path)) or None}

        self._database.copy_to(Path(path), lambda copy: Journal(copy, self.path).change_setups(moved))

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<Game {self.path}>"

    @contextmanager
    def _journal(self, writes: bool = False) -> Iterator[Journal]:
        with self._database.transaction(writes) as connection:
            yield Journal(connection, self.path)

    @contextmanager
    def _playing(self, writes: bool = True, lang: str | None = None) -> Iterator[tuple[Journal, GameView]]:
        """A transaction, with its rules. They are compiled outside it, so that nobody else waits for that."""
        while True:
            with self._journal(writes) as now:
                if (compiled := self._compiled) and compiled[0] == now.rules_id:
                    yield now, GameView(*compiled[1:], now.sheets).read_in(lang)
                    return
                rules_id, snapshot, own = now.rules_id, now.snapshot(), now.setup()["lang"]
            self._compiled = rules_id, rulewright.restore(snapshot, limits=self._limits), own

    def view(self, lang: str | None = None) -> GameView:
        """The rules and sheets at one moment, for a reader of `lang`. It is for Rulewright's own use."""
        with self._playing(writes=False, lang=lang) as (_, view):
            return view

    @property
    def rules(self) -> Ruleset:
        return self.view().rules

    @property
    def lang(self) -> str | None:
        with self._journal() as now:
            lang: str | None = now.setup()["lang"]
            return lang

    @property
    def sources(self) -> list[str | Path]:
        """The ruleset and house rules that `reload` reads. Rules that were not read from files have none."""
        with self._journal() as now:
            return self._sources.find(now.setup())

    def draft_name(self) -> str | None:
        """What `try_draft` was given, while the game plays by it. It is for Rulewright's own use."""
        with self._journal() as now:
            name: str | None = now.setup().get("draft")
            return name

    def rules_changed(self) -> bool:
        """Whether the rules' files no longer say what the game's copy does, or can no longer be loaded."""
        with self._journal() as now:
            setup, snapshot = now.setup(), now.snapshot()
        return self._sources.differ(setup, snapshot)

    @property
    def stamp(self) -> str:
        """It differs after any entry, undo or redo, by any program, and is cheap to ask for."""
        with self._journal() as now:
            return now.stamp()

    @property
    def undone(self) -> Entry | None:
        """What `redo` would put back."""
        with self._journal() as now:
            return now.entry(now.head + 1)

    @property
    def sheets(self) -> dict[str, dict[str, Any]]:
        """A copy of each sheet's fields, in the order in which the sheets were added."""
        with self._journal() as now:
            return {name: sheet.fields for name, sheet in now.sheets.items()}

    @property
    def kinds(self) -> dict[str, str]:
        with self._journal() as now:
            return {name: sheet.kind for name, sheet in now.sheets.items()}

    def log(self, last: int | None = None) -> list[Entry]:
        """The journal, or its `last` entries, oldest first. What has been undone is not in it."""
        check_type("last", last, int, float, None)
        with self._journal() as now:
            return now.entries(last)

    def add(
        self,
        name: str,
        kind: str,
        given: Any = None,
        *,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Random | None = None,
    ) -> Entry:
        """Add a sheet, from a preset's name, some fields, both, or its defaults. A number may be dice."""
        check_type("name", name, str, int)
        with self._playing() as (now, view):
            return now.record(
                *adding.one(view, name, kind, given, Throws(view, self._limits, seed, dice, rng))
            )

    def add_many(
        self,
        kind: str,
        given: Any = None,
        *,
        count: int = 1,
        name: str | None = None,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Random | None = None,
    ) -> Entry:
        """Add sheets of a kind or a preset as one entry, each with its own rolls.

        They are named after `name`, or else the preset or kind, with a number unless one alone needs none.
        """
        check_type("name", name, str, None)
        with self._playing() as (now, view):
            throws = Throws(view, self._limits, seed, dice, rng)
            return now.record(*adding.several(view, kind, given, count, name, throws))

    def remove(self, name: str) -> Entry:
        with self._journal(writes=True) as now:
            name = names.sheet_name(name, now.sheets)
            change = {"path": name, "from": now.sheets[name].fields, "to": None}
            return now.record(Entry("remove", f"remove {name}", changes=[change]), {name: None})

    def set(
        self,
        values: Data,
        *,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Random | None = None,
    ) -> Entry:
        """The GM's own ruling, such as `{"hero.health-": "1d4"}`. A path's + or - adds or subtracts."""
        with self._playing() as (now, view):
            return now.record(*edits.ruling(view, values, Throws(view, self._limits, seed, dice, rng)))

    def note(self, text: str) -> Entry:
        """Write in the journal."""
        check_type("text", text, str)
        entry = journal.note(text)
        with self._journal(writes=True) as now:
            return now.record(entry, {})

    def run(
        self,
        name: str,
        inputs: Data | None = None,
        *,
        answers: Data | None = None,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Random | None = None,
        lang: str | None = None,
    ) -> Entry:
        """As `Ruleset.run`, with a sheet input given as the name of one of the game's sheets."""
        with self._playing(lang=lang) as (now, view):
            given = RunInputs(view, name, inputs)
            result = given.call(given.rules.run, answers, seed=seed, dice=dice, rng=rng, lang=view.lang)
            return now.record(*given.outcome(result))

    def start(
        self,
        name: str,
        inputs: Data | None = None,
        *,
        answers: Data | None = None,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Random | None = None,
        lang: str | None = None,
        ask_dice: bool = False,
    ) -> Entry | Pause:
        """As `Ruleset.start`. A paused run holds no lock, and nothing is saved until it ends."""
        with self._playing(lang=lang) as (now, view):
            given = RunInputs(view, name, inputs)
            step = given.call(
                given.rules.start, answers, seed=seed, dice=dice, rng=rng, lang=view.lang, ask_dice=ask_dice
            )
            if isinstance(step, Pause):
                return paused(given, step, secrets.token_hex(16))
            return now.record(*given.outcome(step))

    def resume(
        self,
        state: Data,
        answer: Any = None,
        *,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Random | None = None,
    ) -> Entry | Pause:
        """Answer a pause. It fails if the run has ended, or a sheet in it has changed since it started."""
        run = PausedRun.of(state)
        with self._playing(lang=run.reader) as (now, view):
            given = run.given(now, view)
            step = given.rules.resume(state, given.reply(run.asked, answer), seed=seed, dice=dice, rng=rng)
            if isinstance(step, Pause):
                return paused(given, step, run.run_id)
            return now.record(*given.outcome(step), run_id=run.run_id)

    def waiting(self, state: Data, lang: str | None = None) -> Pause:
        """The pause that a state stands for, asked again in `lang`. It fails as `resume` does."""
        run = PausedRun.of(state)
        with self._playing(writes=False, lang=lang) as (now, view):
            given = run.given(now, view)
        return paused(given, given.rules.waiting({**state, "lang": view.lang}), run.run_id)

    def roll(
        self,
        expression: str,
        *,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Random | None = None,
    ) -> Entry:
        """Roll a dice expression into the journal. It may read the sheets' fields: `1d20 + hero.speed`."""
        check_type("expression", expression, str)
        parsed = rulewright.parse(expression, limits=self._limits)
        with self._playing() as (now, view):
            result = parsed.roll(view.read_by(parsed.names), seed=seed, dice=dice, rng=rng)
            value = to_json(result.value)
            entry = Entry("roll", f"roll {expression}", dice=result.dice, value=value, result=result)
            return now.record(replace(entry, story=story_of(result, value, view.naming)), {})

    def odds(
        self,
        name: str,
        inputs: Data | None = None,
        *,
        of: str | None = None,
        answers: Data | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Odds:
        """The exact odds of a run from the sheets as they stand. `of` may call them by the game's names."""
        check_type("of", of, str, None)
        given = RunInputs(self.view(), name, inputs)
        of = of and given.expression(of, self._limits)
        return given.call(given.view.rules.odds, answers, of=of, progress=progress)

    def simulate(
        self,
        name: str,
        inputs: Data | None = None,
        *,
        of: str | None = None,
        answers: Data | None = None,
        n: int = 10_000,
        seed: int | None = None,
        jobs: int = 1,
        executor: Executor | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Simulation:
        """Estimate what `odds` would give, from `n` runs that change nothing."""
        check_type("of", of, str, None)
        given = RunInputs(self.view(), name, inputs)
        of = of and given.expression(of, self._limits)
        how = {"n": n, "seed": seed, "jobs": jobs, "executor": executor, "progress": progress}
        return given.call(given.view.rules.simulate, answers, of=of, **how)

    def undo(self) -> Entry:
        """Take back the latest entry, and give it."""
        with self._journal(writes=True) as now:
            if entry := now.undo():
                return entry
        raise RulewrightError("there is nothing to undo")

    def redo(self) -> Entry:
        """Put back the entry that was undone last, with the dice that it had."""
        with self._journal(writes=True) as now:
            if entry := now.redo():
                return entry
        raise RulewrightError(
            "there is nothing to redo", hint="an entry can be put back only until the next is made"
        )

    def reload(
        self,
        ruleset: Source | Ruleset | None = None,
        *house_rules: Source,
        constants: Data | None = None,
        lang: str | None = None,
        values: Data | None = None,
        drop: bool = False,
        without: Iterable[File] = (),
    ) -> Entry | None:
        """Take up the rules as their files now are, `without` some house rules, or others.

        It gives None if nothing differs.
        Where sheets no longer fit, `values` sets fields, and `drop` lets go of those that are gone.
        """
        check_type("constants", constants, Mapping, None)
        check_type("values", values, Mapping, None)
        with self._journal() as now:
            old, old_constants = now.setup(), now.snapshot()["constants"]
        if ruleset is None:
            ruleset, *others = self._sources.to_reload(
                old, [without] if isinstance(without, str) else without
            )
            house_rules = (*others, *house_rules)
        elif without:
            raise RulewrightError("a new ruleset replaces all the house rules, so none is left to take off")
        if not isinstance(ruleset, Ruleset):
            merged = {**old_constants, **(constants or {})}
            constants = {name: value for name, value in merged.items() if value is not None}
        rules, setup = self._sources.take_up(ruleset, house_rules, constants, lang or old["lang"])
        return self._take_up(rules, setup, values, drop)

    def try_draft(self, rules: Ruleset, name: str, drop: bool = False) -> Entry | None:
        """Play by rules that are in no file, until `reload`. It is for Rulewright's own use."""
        check_type("rules", rules, Ruleset)
        check_type("name", name, str)
        with self._journal() as now:
            setup = now.setup()
        own, _ = self._sources.take_up(rules, (), None, setup["lang"])
        return self._take_up(own, {**setup, "draft": name}, None, drop)

    def _take_up(
        self, rules: Ruleset, setup: dict[str, Any], values: Data | None, drop: bool
    ) -> Entry | None:
        snapshot = rules.snapshot()
        with self._journal(writes=True) as now:
            if not values and setup == now.setup() and same_rules(rules, now.snapshot()):
                now.reword_rules(snapshot)
                self._compiled = None
                return None
            entry, after = refitting.reloaded(GameView(rules, setup["lang"], now.sheets), values or {}, drop)
            return now.record(entry, after, now.keep_rules(setup, snapshot))
