"""The workbench's questions of odds, as a worker process answers them. It must not import NiceGUI."""

from __future__ import annotations

import pickle
import time
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple

import rulewright
from rulewright import Ruleset, Simulation, TooLarge
from rulewright.frontends.web.library import LIMITS, Library, Recipe
from rulewright.games.casts import cast_of
from rulewright.games.inputs import RunInputs
from rulewright.games.view import GameView
from rulewright.present.likely import Cast
from rulewright.present.odds import Captions, Chart, Namer, captions_of, chart_of, chart_of_estimates
from rulewright.present.outcomes import outcome_names
from rulewright.present.words import Words

TRIALS = 10_000
# Seconds of a worker's time: for exact odds, for one batch of trials, and for all of a simulation.
_EXACT_SECONDS, _BATCH_SECONDS, _SIMULATION_SECONDS = 15, 0.5, 60


class Asked(NamedTuple):
    """A question about a game's sheets, as `Ruleset.odds` takes it. A worker needs no file to answer it.

    `rules` are pickled, so that a worker knows those that it has compiled already. `lang` is their
    translation, and `language` the reader's.
    """

    rules: bytes
    name: str
    inputs: dict[str, Any]
    answers: dict[str, Any]
    of: str | None
    cast: Sequence[Cast]
    is_of_result: bool
    lang: str | None
    language: str


class SoFar(NamedTuple):
    simulation: Simulation
    chart: Chart
    seconds: float

    @property
    def is_enough(self) -> bool:
        return self.simulation.n >= TRIALS or self.seconds >= _SIMULATION_SECONDS


def of_expression(expression: str, inputs: dict[str, Any], language: str) -> Chart:
    return chart_of({expression: rulewright.odds(expression, inputs, limits=LIMITS)}, Words(language))


def of_rows(library: Library, recipe: Recipe, name: str, inputs: dict[str, Any]) -> dict[str, Fraction]:
    return library.load(recipe).row_chances(name, inputs)


def of_runnable(
    library: Library,
    recipe: Recipe,
    name: str,
    inputs: dict[str, Any],
    of: str | None,
    answers: dict[str, Any],
    lang: str | None,
    language: str,
) -> Chart:
    """`lang` is the ruleset's translation, and `language` the reader's."""
    rules = library.load(recipe)
    words = Words(language, rules.description(lang=lang))
    odds = rules.odds(name, inputs, of=of, answers=answers)
    return chart_of({name: odds}, words, None if of else captions_of(rules, name, [inputs], lang)).in_words(
        words
    )


def asked_of(
    view: GameView,
    name: str,
    inputs: dict[str, Any],
    answers: dict[str, Any],
    of: str | None,
    is_typed: bool,
    is_of_result: bool,
) -> Asked:
    """This is the server's part. What `is_typed` may call the sheets by the game's names."""
    given = RunInputs(view, name, inputs)
    run = given.call(lambda name, inputs, answers: (name, inputs, answers), answers)
    of = given.expression(of, LIMITS) if of and is_typed else of
    return Asked(
        pickle.dumps(view.rules), *run, of, cast_of(given), is_of_result, view.lang, view.words.language
    )


def exactly(asked: Asked) -> Chart:
    rules, deadline = _compiled(asked.rules), time.monotonic() + _EXACT_SECONDS

    def mind_the_time(*_: int) -> None:
        if time.monotonic() > deadline:
            raise TooLarge(f"the exact odds of this take more than {_EXACT_SECONDS} seconds")

    odds = rules.odds(asked.name, asked.inputs, of=asked.of, answers=asked.answers, progress=mind_the_time)
    if odds.refused == 1:
        # A run says why.
        rules.run(asked.name, asked.inputs, answers=asked.answers, lang=asked.lang)
    words, captions, namer = _wording(rules, asked)
    chart = chart_of({asked.name: odds}, words, captions, namer)
    return chart if namer else chart.in_words(words)


def simulate_more(asked: Asked, so_far: SoFar | None) -> SoFar:
    """One more batch of trials. Their number doubles, since one trial may take long or no time."""
    rules, found, size = _compiled(asked.rules), so_far.simulation if so_far else None, 1
    trials = partial(rules.simulate, asked.name, asked.inputs, of=asked.of, answers=asked.answers)
    started = time.monotonic()
    while not found or (found.n < TRIALS and (size == 1 or time.monotonic() - started < _BATCH_SECONDS)):
        found = found.joined(trials(n=min(size, TRIALS - found.n))) if found else trials(n=size)
        size *= 2
    seconds = time.monotonic() - started + (so_far.seconds if so_far else 0)
    words, captions, namer = _wording(rules, asked)
    chart = chart_of_estimates({asked.name: found}, captions, words, namer)
    return SoFar(found, chart if namer else chart.in_words(words), seconds)


@lru_cache(maxsize=4)
def _compiled(pickled: bytes) -> Ruleset:
    rules: Ruleset = pickle.loads(pickled)
    return rules


def _wording(rules: Ruleset, asked: Asked) -> tuple[Words, Captions | None, Namer | None]:
    """A table's rows go by their captions, and all other outcomes by their names."""
    described = rules.description(lang=asked.lang)
    words = Words(asked.language, described)
    if asked.name in described.tables and not asked.of:
        return words, captions_of(rules, asked.name, [asked.inputs], asked.lang), None
    return words, None, partial(outcome_names, cast=asked.cast, words=words, may_be_sides=asked.is_of_result)
