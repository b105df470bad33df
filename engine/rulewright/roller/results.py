"""What a run gives back."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from rulewright.core.errors import RulewrightError
from rulewright.core.limits import Limits, out_of_stack
from rulewright.core.plain import to_json, to_plain
from rulewright.core.values import SheetRef, Value, brief
from rulewright.model.declarations import Note
from rulewright.model.probes import Probe
from rulewright.roller.runs import Run
from rulewright.roller.trace import Trace
from rulewright.roller.tracing import TracedRun
from rulewright.runtime.asking import Asking
from rulewright.runtime.binding import Bound
from rulewright.runtime.context import Code, Context, Frame, Halted, Words
from rulewright.runtime.namesakes import tell_apart
from rulewright.runtime.texts import translated

# So few lines cannot say too much, since each is held to the limit on a text.
_FEW_LINES = 8


class Task:
    """Something that is ready to run: its code, a way to get the same with a trace, and its inputs."""

    def __init__(
        self, title: str, code: Code, traced_code: Callable[[], Code], bound: Bound, limits: Limits
    ) -> None:
        self.title = title
        self.code = code
        self.traced_code = traced_code
        self.bound = bound
        self.limits = limits

    def __getstate__(self) -> dict[str, Any]:
        return {"title": self.title, "bound": self.bound, "limits": self.limits}

    def perform(self, run: Run) -> Result:
        bound = self.bound
        frame = bound.frame.copy()
        frame[0] = run
        frame[1] = bound.heap.copy()
        try:
            value = self.code(frame)
        except RecursionError:
            raise out_of_stack() from None
        except Halted as halted:
            halted.calls.append((None, frame))
            raise
        if len(run.lines) > _FEW_LINES or run.events or run.words:
            run.check_output()
        if type(run) is not Run:
            run.finish()
        return Result(self, run, frame, value)


class _Replay(TracedRun):
    original: Run

    def given_answer(self, asking: Asking, frame: Frame, prompt: str, used: int) -> Value | None:
        answered = (self.original.answered or {}).get(asking.name, [])
        if used >= len(answered):
            raise RulewrightError("the run paused here")
        return self._our_own(answered[used])

    def _our_own(self, answer: Value) -> Value:
        """A sheet that the run made is made again, and is then another object."""
        if type(answer) is SheetRef and self.made:
            return self.made.sheets.get(answer.path, answer)
        return tuple(map(self._our_own, answer)) if type(answer) is tuple else answer


class Explanation(NamedTuple):
    trace: Trace
    assumptions: list[dict[str, Any]]


def explain(task: Task, original: Run) -> Explanation:
    """Make a run again, as far as it went, keeping a trace. One that is cut short ends by saying so."""
    run = _Replay(task.limits, original.faces)
    run.original, run.words, run.stand_ins = original, original.words, original.stand_ins
    root, cause = run.current, None
    root.name = task.title
    tell_apart(task.bound, frame := task.bound.start(run))
    try:
        root.value = task.traced_code()(frame)
    except RecursionError:
        cause = "stack"
    except RulewrightError:
        pass  # It has come to where it paused.
    cause = cause or (None if run.room > 0 else "size")
    run.current, run.room = run.worded(root), sys.maxsize
    read = {note for slot in run.slots_read for note in task.bound.presets_at.get(slot, ())}
    for note in (*filter(read.__contains__, task.bound.notes), *(run.made.notes if run.made else ())):
        run.use(note)
    if cause:
        told, untold = Counter(node.before for node in root.walk() if node.kind == "say"), []
        for line in original.lines:
            told[line] -= 1
            untold += [translated(line, original.words)] if told[line] < 0 else []
        run.note("cut", cause=cause, before=task.limits.trace_size, value=untold)
    unique = {(note.what, note.assumed): note for note in run.assumed}
    return Explanation(root, [assumption(note, run.words) for note in unique.values()])


def assumption(note: Note, words: Words | None) -> dict[str, Any]:
    text = translated(note.assumed or "", words)
    return {"what": note.what, "assumed": text, "file": note.place.source.name, "line": note.place.line}


class Story:
    """What a finished run and a paused one have in common."""

    __slots__ = ("_replayed", "_run", "_task")
    _task: Task
    _run: Run
    _replayed: Explanation | None

    @property
    def text(self) -> list[str]:
        """The lines that the rules said."""
        return self._run.said()

    @property
    def dice(self) -> list[int]:
        """The faces, in order, with stand-ins for a typed total. With `answers`, they replay the run."""
        return list(self._run.faces)

    @property
    def answers(self) -> dict[str, list[Any]]:
        """Every answer to each question, in order, defaults included."""
        return {name: list(map(to_plain, given)) for name, given in (self._run.answered or {}).items()}

    @property
    def events(self) -> list[dict[str, Any]]:
        return [{"name": name, "with": to_plain(details)} for name, details in self._run.events or ()]

    @property
    def trace(self) -> Trace:
        return self._explained().trace

    @property
    def assumptions(self) -> list[dict[str, Any]]:
        """Each figure or reading that the run used and that its author marked `assumed`."""
        return [dict(used) for used in self._explained().assumptions]

    def _explained(self) -> Explanation:
        if self._replayed is None:
            self._replayed = explain(self._task, self._run)
        return self._replayed

    def __getstate__(self) -> object:
        # A pickle holds no code, so what takes code to work out is worked out now.
        self._explained()
        return super().__getstate__()


class Result(Story):
    """A finished run. Each attribute gives a fresh copy, as plain Python data."""

    __slots__ = ("_frame", "_value")

    def __init__(self, task: Task, run: Run, frame: Frame, value: Value) -> None:
        self._task = task
        self._run = run
        self._frame = frame
        self._value = value
        self._replayed = None

    @property
    def value(self) -> Any:
        return to_plain(self._value)

    @property
    def changes(self) -> list[dict[str, Any]]:
        """The net change to each field: its `path`, `from` and `to`, and a map's `missing` value."""
        return self._task.bound.changes(self._frame[1])

    @property
    def sheets(self) -> dict[str, Any]:
        """The sheets as they end, by input name. They are valid as the inputs of another run."""
        bound = self._task.bound
        return {name: bound.dump(value, name, self._frame[1]) for name, value in bound.roots.items()}

    @property
    def made(self) -> dict[str, dict[str, Any]]:
        """The `kind` and `fields` of each sheet that the run made and gave to no field, by its path."""
        if not (made := self._run.made):
            return {}
        return {
            path: {"kind": sheet.kind, "fields": made.dump(sheet, path, self._frame[1])}
            for path, sheet in made.roots.items()
        }

    def to_json(self) -> dict[str, Any]:
        keys = ("value", "text", "dice", "answers", "changes", "sheets", "made", "events", "assumptions")
        return {**{key: to_json(getattr(self, key)) for key in keys}, "trace": self.trace.to_json()}

    def __repr__(self) -> str:
        return f"<Result {self._task.title}: {brief(self._value)}>"


def ending(result: Result, probe: Probe) -> Frame:
    """The frame in which a probe sees how a run ended."""
    start = probe.widen(result._task.bound.start(Context(result._task.limits)))
    start[1 : len(result._frame)] = result._frame[1:]
    start[probe.result_slot] = result._value
    return start
