"""Runs that stop to ask a player, and go on later, perhaps in another process.

Nothing of a paused run is kept but its inputs, dice and answers. Resuming plays those again.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from rulewright.core.errors import RulewrightError, WrongAnswer, placed
from rulewright.core.plain import from_plain, to_json, to_plain
from rulewright.core.values import FALSE, TRUE, SheetRef, Value
from rulewright.language.dice import Die
from rulewright.language.syntax import Dice, Node
from rulewright.model import nodes
from rulewright.roller import throwers
from rulewright.roller.faces import Origin, Reading, answered_faces, labels_of
from rulewright.roller.real_dice import Thrown, can_total, lone_number, making, thrown
from rulewright.roller.results import Result, Story, Task
from rulewright.roller.runs import Random, Run, ScriptedRun, die_name
from rulewright.runtime.asking import Answers, Asking
from rulewright.runtime.compiler import Compiler
from rulewright.runtime.context import Context, Frame, Halted
from rulewright.runtime.namesakes import tell_apart
from rulewright.runtime.texts import show, translated

STATE_VERSION = 1
_STATE_SHAPE: dict[str, type | tuple[type, ...]] = {
    "version": int,
    "rules": str,
    "name": str,
    "inputs": dict,
    "dice": list,
    "answers": dict,
    "given_answers": dict,
    "ask_dice": bool,
    "lang": (str, type(None)),
}


@dataclass(frozen=True)
class Question:
    """What a paused run needs. Its `kind` is `ask`, or `dice` for a throw of `count` dice of `sides`.

    `labels` are the `choices` as a player should see them. `who` is a name, and `who_path` that sheet's path.
    For a die with faces of its own they are its faces, and for a card those that are left in the `deck`.

    Dice are thrown by `roller`, on a `table` or for a `rule`. Their `reading` is `total` if a total will do.
    """

    kind: str
    name: str
    prompt: str
    type: str
    who: str | None = None
    who_path: str | None = None
    choices: list[Any] | None = None
    labels: list[str] | None = None
    default: Any = None
    min: Any = None
    max: Any = None
    count: int | None = None
    sides: int | None = None
    deck: str | None = None
    roller: str | None = None
    roller_path: str | None = None
    rule: str | None = None
    table: str | None = None
    detail: str | None = None
    die: str | None = None
    reading: str | None = None

    def to_json(self) -> dict[str, Any]:
        return {key: to_json(value) for key, value in asdict(self).items()}


class Pause(Story):
    """A run that waits for an answer. `state` is JSON, and is all that `resume` needs."""

    __slots__ = ("question", "state")

    def __init__(self, task: Task, run: Run, question: Question, state: dict[str, Any]) -> None:
        self._task, self._run, self._replayed = task, run, None
        self.question = question
        self.state = state

    def to_json(self) -> dict[str, Any]:
        so_far = {"text": self.text, "dice": self.dice, "events": to_json(self.events)}
        return {"paused": True, "question": self.question.to_json(), **so_far, "state": self.state}

    def __repr__(self) -> str:
        return f"<Pause {self._task.title}: {self.question.prompt}>"


class _Waiting(Halted):
    def __init__(self, question: Question, origin: Origin | None = None) -> None:
        super().__init__()
        self.question, self.origin = question, origin


class PausingRun(ScriptedRun):
    """`earlier` are the answers so far. A `reply`, in a list of one, goes to the next question."""

    earlier: Answers | None = None
    ask_dice = False
    random_allowed = True

    def __init__(self, compiler: Compiler, script: list[int], random: Random, reply: list[Any]) -> None:
        super().__init__(compiler.limits, script)
        self.compiler = compiler
        self.random = random
        self.reply = reply

    def answer(self, asking: Asking, frame: Frame, prompt: str) -> Value:
        had_reply = bool(self.reply)
        try:
            return super().answer(asking, frame, prompt)
        except RulewrightError as error:
            if had_reply and not self.reply:
                raise WrongAnswer.from_problems(error.problems) from None
            raise

    def given_answer(self, asking: Asking, frame: Frame, prompt: str, used: int) -> Value | None:
        for answers in (self.earlier, self.answers):
            if answers and (given := answers.get(asking.name, used)) is not None:
                return given
        if not self.reply:
            raise _Waiting(_question(asking, frame, translated(prompt, self.words)))
        reply = self.reply.pop()
        return None if reply is None else from_plain(reply, asking.name, self)

    def beyond_script(self, count: int, sides: int, lowest: int, term: Origin) -> None:
        if self.ask_dice:
            name = f"{count}{die_name(sides, lowest)}"
            tens = self.compiler.once(Reading.TENS, lambda: throwers.tens_dice(self.compiler.model))
            if term.reading is Reading.TOTAL and term.node in tens:
                term = term._replace(reading=Reading.TENS)
            if not self.reply:
                prompt = f"{name}{f' [{term.label}]' if term.label else ''}"
                highest = lowest + sides - 1
                raise _Waiting(
                    Question(
                        "dice", name, prompt, "list of int", min=lowest, max=highest, count=count, sides=sides
                    ),
                    term,
                )
            if (reply := self.reply.pop()) is not None:
                return self._take_reply(lambda: thrown(reply, count, sides, lowest, term), term)
        elif not self.random_allowed:
            return super().beyond_script(count, sides, lowest, term)
        Run.throw(self, count, sides, lowest, term)

    def pick_beyond_script(self, count: int, die: Die, term: Origin) -> None:
        if self.ask_dice:
            labels = labels_of(die, term, self.words)
            if term.reading is Reading.TOTAL and not (die.shows_numbers and can_total(count, die.faces)):
                term = term._replace(reading=Reading.FACES)
            if not self.reply:
                raise _Waiting(_listed_question(count, die, term, labels), term)
            if (reply := self.reply.pop()) is not None:
                total = lone_number(reply) if count > 1 and term.reading is Reading.TOTAL else None
                if total is not None:
                    return self._take_reply(
                        lambda: making(total, count, die.faces, f"{count}{die.name}"), term
                    )
                return self._take_reply(lambda: Thrown(answered_faces(reply, count, die, labels)), term)
        elif not self.random_allowed:
            return super().pick_beyond_script(count, die, term)
        Run.pick(self, count, die, term)

    def _take_reply(self, read: Callable[[], Thrown], term: Origin) -> None:
        try:
            faces, is_total = read()
        except RulewrightError as error:
            raise WrongAnswer.from_problems(placed(error, term.place).problems) from None
        if is_total:
            self.stand_ins |= set(range(len(self.faces), len(self.faces) + len(faces)))
        self.take(faces, term)

    def finish(self) -> None:
        if self.reply:
            raise RulewrightError("this is not the state of a paused run: it asks no question")
        super().finish()


def _listed_question(count: int, die: Die, term: Origin, labels: list[str]) -> Question:
    deck = term.place.written if term.card_name else None
    name = die.name if deck else f"{count}{die.name}"
    return Question(
        kind="dice",
        name=name,
        prompt=deck or f"{name}{f' [{term.label}]' if term.label else ''}",
        type="list of int" if die.shows_numbers else "list of any",
        choices=to_plain(die.listed),
        labels=labels,
        min=die.ends[0],
        max=die.ends[1],
        count=count,
        sides=len(die.faces),
        deck=deck,
        die=_own_name(die, term.node),
    )


def _own_name(die: Die, node: Node) -> str | None:
    """That of a deck, or of the list that a die's faces are kept in."""
    if isinstance(node, nodes.Deal):
        return throwers.last_name(node.deck)
    if isinstance(node, Dice) and isinstance(node.sides, Node):
        return throwers.last_name(node.sides)
    return name if (name := die.name[1:].strip("()")).isidentifier() else None


def _in_its_setting(waiting: _Waiting, task: Task, run: PausingRun) -> Question:
    if not (origin := waiting.origin):
        return waiting.question
    runnables = run.compiler.model.runnables
    frames = [(runnables[node.name if node else task.title], frame, node) for node, frame in waiting.calls]
    calls = throwers.calls_to(origin.node, frames)
    sheet, purpose = throwers.thrower(run.compiler.model, calls), throwers.purpose(calls)
    return replace(
        waiting.question,
        roller=_name_of(sheet, task, run, calls[-1].frame[1]) if sheet else None,
        roller_path=sheet.path if sheet else None,
        rule=purpose.rule,
        table=purpose.table,
        detail=origin.label or purpose.detail,
        reading=origin.reading.value,
    )


def _name_of(sheet: SheetRef, task: Task, run: PausingRun, heap: list[Value]) -> str:
    """As the story calls it, or else its path."""
    context = Context(task.limits)
    context.words = run.words
    tell_apart(task.bound, frame := [context, heap.copy()])
    try:
        return show(run.compiler, sheet, frame, context.words) or sheet.path
    except RulewrightError:  # Its name is derived, and the run itself may never have needed it.
        return sheet.path


def _question(asking: Asking, f: Frame, prompt: str) -> Question:
    guard = asking.guard
    who = asking.who(f) if asking.who else None
    choices = (
        guard.allowed(f) if guard.choices else (TRUE, FALSE) if guard.field.type.kind == "bool" else None
    )
    if choices == () and guard.field.type.kind != "list":
        raise RulewrightError(f"'{asking.name}' has nothing to choose from")
    default, low, high = (
        to_plain(code(f)) if code else None for code in (guard.default, guard.low, guard.high)
    )
    return Question(
        kind="ask",
        name=asking.name,
        prompt=prompt,
        type=guard.field.type.name,
        who=None if who is None else asking.shown(who, f),
        who_path=who.path if type(who) is SheetRef else None,
        choices=None if choices is None else to_plain(choices),
        labels=None if choices is None else [asking.shown(choice, f) for choice in choices],
        default=default,
        min=low,
        max=high,
    )


def advance(task: Task, run: PausingRun, state: Mapping[str, Any]) -> Result | Pause:
    """Run to the end or to the next question. `state` has all but the dice and answers so far."""
    try:
        return task.perform(run)
    except _Waiting as waiting:
        run.check_output()
        answers = {name: to_plain(tuple(given)) for name, given in (run.answered or {}).items()}
        dice = [*run.faces, *run.script[len(run.faces) :]]
        so_far: dict[str, Any] = {"dice": dice, "answers": answers}
        if run.stand_ins:
            so_far["stand_ins"] = sorted(run.stand_ins)
        return Pause(task, run, _in_its_setting(waiting, task, run), to_json({**state, **so_far}))


def check_state(state: Any) -> None:
    if isinstance(state, Mapping) and type(state.get("version")) is int and state["version"] > STATE_VERSION:
        raise RulewrightError(
            "this run was paused by a newer Rulewright", hint="upgrade Rulewright to resume it"
        )
    if (
        not isinstance(state, Mapping)
        or not all(isinstance(state.get(key, ...), kind) for key, kind in _STATE_SHAPE.items())
        or not isinstance(state.get("stand_ins", []), list)
    ):
        raise RulewrightError("this is not the state of a paused run", hint="give Pause.state back unchanged")
