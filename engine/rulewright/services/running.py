"""Runs, starts and resumes a table or rule."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from rulewright.core.errors import RulewrightError
from rulewright.core.plain import to_plain
from rulewright.roller.pausing import STATE_VERSION, Pause, PausingRun, advance, check_state
from rulewright.roller.results import Result
from rulewright.roller.runs import Generator, as_faces, random_from
from rulewright.runtime.asking import Answers
from rulewright.services.loaded import Loaded


def first_state(
    loaded: Loaded,
    name: str,
    inputs: Mapping[str, Any] | None,
    answers: Mapping[str, Any] | None,
    ask_dice: bool,
    lang: str | None,
) -> dict[str, Any]:
    given = Answers(loaded.model, answers)
    return {
        "version": STATE_VERSION,
        "rules": loaded.fingerprints.of_text,
        "edition": loaded.fingerprints.of_editions,
        "name": name,
        "inputs": to_plain(loaded.task(name, inputs).bound.given),
        "dice": [],
        "answers": {},
        "given_answers": {
            question: to_plain(answer) for question, answer in (given.always | given.in_order).items()
        },
        "ask_dice": bool(ask_dice),
        "lang": None if lang is None else str(lang),
    }


def go_on(
    loaded: Loaded,
    state: Mapping[str, Any],
    reply: list[Any],
    seed: int | None,
    dice: Iterable[int] | None,
    rng: Generator | None,
) -> Result | Pause:
    check_state(state)
    if not loaded.fingerprints.match(state):
        raise RulewrightError(
            "this run was paused under other rules", hint="load the same ruleset, house rules and constants"
        )
    random, so_far = random_from(seed, dice, rng), as_faces(state["dice"])
    if seed is not None:
        # The same seed at every step then gives the dice of an unbroken run, and not its first ones again.
        for _ in so_far:
            random()
    run = PausingRun(loaded.roller, so_far + (as_faces(dice) if dice is not None else []), random, reply)
    run.stand_ins = frozenset(as_faces(state.get("stand_ins", [])))
    run.earlier = Answers(loaded.model, state["answers"])
    run.answers = Answers(loaded.model, state["given_answers"])
    run.words, run.ask_dice, run.random_allowed = loaded.words(state["lang"]), state["ask_dice"], dice is None
    return advance(loaded.task(state["name"], state["inputs"]), run, state)
