"""The state of one run, and where its dice and answers come from."""

from __future__ import annotations

import os
import random
from collections.abc import Callable, Iterable, Sequence
from math import floor
from typing import Any, Protocol, TypeAlias

from rulewright.core.errors import LimitError, RulewrightError, placed, shorten
from rulewright.core.limits import Limits
from rulewright.core.values import CHARACTERS_PER_UNIT, Value, number_text
from rulewright.language.dice import Die
from rulewright.roller.faces import Origin, scripted_face
from rulewright.runtime.asking import Answers, Asking
from rulewright.runtime.binding import Bound
from rulewright.runtime.context import Context, Frame
from rulewright.runtime.texts import translated

Random: TypeAlias = Callable[[], float]

# Making a generator costs more than a roll, so unseeded runs share one.
_shared = random.Random()
shared_random = _shared.random
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_shared.seed)


class Generator(Protocol):
    def random(self) -> float: ...


class Run(Context):
    """`faces` are the dice so far, and `answered` the answers to each question.

    `stand_ins` are the places in `faces` of those that nobody saw, since a player gave only their total.
    """

    answers: Answers | None = None
    answered: dict[str, list[Value]] | None = None
    events: list[tuple[str, Value]] | None = None
    kept_made: Bound | None = None
    stand_ins: frozenset[int] = frozenset()

    def __init__(self, limits: Limits, random: Random) -> None:
        self.limits = limits
        self.left = limits.work
        self.random = random
        self.faces: list[int] = []
        self.lines = []

    def throw(self, count: int, sides: int, lowest: int, term: Origin) -> int:
        """Add so many dice to `faces`, and give their total. This is the one way from a seed to a face."""
        self.left -= count
        if self.left < 0:
            raise placed(self.exhausted(), term.place)
        random, faces, total = self.random, self.faces, 0
        while count:
            faces.append(face := floor(random() * sides) + lowest)
            total += face
            count -= 1
        return total

    def pick(self, count: int, die: Die, term: Origin) -> None:
        """As `throw`, for a die with faces of its own. What it records is a number, or else a position."""
        used = len(self.faces)
        Run.throw(self, count, len(die.faces), 0, term)
        self.faces[used:] = [die.faces[position] for position in self.faces[used:]]

    def dealt(self, deck: Origin, card: Value, position: int, cards: int) -> None:
        """Tell the trace, if one is being kept."""

    @property
    def made(self) -> Bound | None:
        made: Bound | None = self.maker.bound if self.maker else self.kept_made
        return made

    def answer(self, asking: Asking, frame: Frame, prompt: str) -> Value:
        if self.answered is None:
            self.answered = {}
        so_far = self.answered.get(asking.name, [])
        value = asking.accept(self.given_answer(asking, frame, prompt, len(so_far)), frame, prompt)
        self.answered.setdefault(asking.name, so_far).append(value)
        return value

    def given_answer(self, asking: Asking, frame: Frame, prompt: str, used: int) -> Value | None:
        return self.answers.get(asking.name, used) if self.answers else None

    def check_output(self) -> None:
        """A text or a name costs one unit however long it is, so the work alone does not bound this."""
        size = 0
        for line in self.lines if self.words is None else self.said():
            size += len(line)
        for name, _ in self.events or ():
            size += len(name)
        if size > (most := self.limits.items + self.limits.work * CHARACTERS_PER_UNIT):
            raise LimitError(f"this says more than {most:,} characters in all, which is the limit")

    def said(self) -> list[str]:
        return [translated(line, self.words or None) for line in self.lines]

    def __getstate__(self) -> dict[str, Any]:
        # Not the generator, whose state would tell the dice to come.
        return {
            "lines": self.said(),
            "faces": self.faces,
            "answered": self.answered,
            "events": self.events,
            "kept_made": self.made,
        }

    def finish(self) -> None:
        """Check that the run used all that it was given."""


class ScriptedRun(Run):
    """A run whose dice have been rolled already."""

    def __init__(self, limits: Limits, script: Sequence[int]) -> None:
        super().__init__(limits, shared_random)
        self.script = script

    def throw(self, count: int, sides: int, lowest: int, term: Origin) -> int:
        used = len(self.faces)
        self.take([face_of(given, sides, lowest, term) for given in self.script[used : used + count]], term)
        if missing := used + count - len(self.faces):
            self.beyond_script(missing, sides, lowest, term)
        return sum(self.faces[used:])

    def pick(self, count: int, die: Die, term: Origin) -> None:
        used = len(self.faces)
        self.take([scripted_face(given, die, term) for given in self.script[used : used + count]], term)
        if missing := used + count - len(self.faces):
            self.pick_beyond_script(missing, die, term)

    def pick_beyond_script(self, count: int, die: Die, term: Origin) -> None:
        ScriptedRun.beyond_script(self, count, len(die.faces), 1, term)

    def take(self, faces: list[int], term: Origin) -> None:
        self.left -= len(faces)
        if self.left < 0:
            raise placed(self.exhausted(), term.place)
        self.faces += faces

    def beyond_script(self, count: int, sides: int, lowest: int, term: Origin) -> None:
        message = f"too few dice were given ({len(self.script)}): {term.place.written} needs {count} more"
        raise RulewrightError(message, term.place)

    def finish(self) -> None:
        if unused := self.script[len(self.faces) :]:
            left = shorten(", ".join(map(number_text, unused[:30])))
            raise RulewrightError(
                f"too many dice were given: the run took {len(self.faces)}, and did not use [{left}]"
            )


class LeadingDice(list[int]):
    """Dice of which a run takes the first, as many as it needs. For Rulewright's own use."""


class _SharingRun(ScriptedRun):
    def finish(self) -> None:
        """The dice that are left are the next run's."""


def die_name(sides: int, lowest: int) -> str:
    return "dF" if lowest < 0 else f"d{sides}"


def face_of(given: int, sides: int, lowest: int, term: Origin) -> int:
    """A face that somebody read off a real die, on which 10 and 100 are printed as 0."""
    if given == 0 and sides in (10, 100):
        return sides
    if not lowest <= given < lowest + sides:
        hint = f"its faces are {lowest} to {lowest + sides - 1}"
        raise RulewrightError(
            f"a {die_name(sides, lowest)} cannot show {shorten(number_text(given))}",
            term.place,
            hint,
            "no_such_face",
        )
    return given


def as_faces(dice: Any) -> list[int]:
    faces = list(dice) if isinstance(dice, Iterable) and not isinstance(dice, str | bytes | dict) else None
    if faces is None or any(type(face) is not int for face in faces):
        raise RulewrightError("the dice must be a list of whole numbers, such as [6, 5, 3]")
    return faces


def checked_seed(seed: Any) -> int:
    if type(seed) is not int or seed < 0:
        raise RulewrightError("a seed must be a whole number, 0 or more")
    return seed


def random_from(seed: int | None, dice: Iterable[int] | None, rng: Generator | None) -> Random:
    if (seed is not None) + (dice is not None) + (rng is not None) > 1:
        raise RulewrightError("the dice come from one of 'seed', 'dice' and 'rng', not from several")
    if seed is not None:
        return random.Random(checked_seed(seed)).random
    if rng is not None and not callable(getattr(rng, "random", None)):
        raise RulewrightError("'rng' must have a random() method, as random.Random has")
    return shared_random if rng is None else rng.random


def new_run(limits: Limits, seed: int | None, dice: Iterable[int] | None, rng: Generator | None) -> Run:
    random = random_from(seed, dice, rng)
    if dice is None:
        return Run(limits, random)
    return (_SharingRun if type(dice) is LeadingDice else ScriptedRun)(limits, as_faces(dice))
