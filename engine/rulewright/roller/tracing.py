"""Explains a run by playing it again with the same dice, so that a run nobody looks at pays nothing."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rulewright.core.limits import Limits
from rulewright.core.plain import to_plain
from rulewright.core.values import SheetRef, Value, brief, is_number, same
from rulewright.language.dice import Term
from rulewright.language.notation import term_name
from rulewright.language.symbols import counted
from rulewright.language.syntax import Arithmetic, Comparison, Comprehension, Dice, Literal, Node, walk
from rulewright.model import nodes
from rulewright.model.declarations import Note
from rulewright.model.definitions import TABLE_ARGUMENTS, Cell, Model, Runnable, Table
from rulewright.model.effects import EffectFinder
from rulewright.model.provenance import notes_behind
from rulewright.roller.compiler import RollingCompiler, throw_dice
from rulewright.roller.faces import Origin, face_label
from rulewright.roller.runs import Run, ScriptedRun
from rulewright.roller.trace import SENTENCES, Compared, Trace
from rulewright.runtime.context import Code, Frame, Read, Voice, Write
from rulewright.runtime.texts import translated

# What a node costs besides its sentence, in characters: about what its keys take in JSON.
_NODE_SIZE = 50


class TracedRun(ScriptedRun):
    """`current` is the node that is under way. Once the trace has no `room` left, nothing more is added."""

    def __init__(self, limits: Limits, faces: Sequence[int]) -> None:
        super().__init__(limits, faces)
        self.left = sys.maxsize  # The run has been made once already, within its limit.
        self.room = limits.trace_size
        self.current = Trace("run")
        self.assumed: dict[Note, None] = {}
        self.slots_read: set[int] = set()
        self.compared: dict[Node, Value] = {}
        self.total: Value = None
        # The roll behind the value that was last worked out, and that behind each side of a comparison.
        self.source: Trace | None = None
        self.sources: dict[Node, Trace | None] = {}
        # The same for the locals of the call that is under way, by slot.
        self.rolled_locals: dict[int, Trace | None] = {}
        self._order: dict[int, int] = {}
        self._rolls = 0
        self._briefs: dict[int, tuple[Value, str]] = {}

    def note(self, kind: str, **facts: Any) -> None:
        if self.room > 0:
            self.current.children.append(self.worded(Trace(kind, **facts)))

    def dealt(self, deck: Origin, card: Value, position: int, cards: int) -> None:
        assert deck.card_name
        facts = {"name": deck.place.written, "before": cards, "value": deck.card_name(card)}
        with self.inside("roll", cause="card", dice=[position], **facts):
            self.note("die", name=f"d{cards}", total=position)

    def has_rolled(self, roll: Trace) -> None:
        self._rolls += 1
        self.source, self._order[id(roll)] = roll, self._rolls

    def later(self, *rolls: Trace | None) -> Trace | None:
        return max(filter(None, rolls), key=lambda roll: self._order[id(roll)], default=None)

    def came_to(self, total: Value) -> None:
        self.total = total

    def worded(self, node: Trace) -> Trace:
        self.room += node.size() + _NODE_SIZE if node.text else 0
        node.text = SENTENCES[node.kind](node, self._brief)
        self.room -= node.size() + _NODE_SIZE
        return node

    def _brief(self, value: Value) -> str:
        """Handing a long list from name to name costs a run nothing, so it must cost the trace little."""
        if id(value) not in self._briefs:
            self._briefs[id(value)] = value, brief(value, 120)
        return self._briefs[id(value)][1]

    @contextmanager
    def inside(self, kind: str, **facts: Any) -> Iterator[Trace]:
        """A node that ends early, at a pause, has a sentence only if its first facts make one."""
        outer, node, total, is_kept = self.current, Trace(kind, **facts), self.total, self.room > 0
        if is_kept:
            outer.children.append(self.worded(node) if kind in ("call", "row") else node)
        self.current, self.total = node, None
        yield node
        if is_kept:
            self.worded(node)
        self.current, self.total = outer, total

    def use(self, note: Note) -> None:
        if note.assumed and note not in self.assumed:
            self.assumed[note] = None
            self.note("assumed", name=note.what, value=translated(note.assumed, self.words))
        for file in note.changed_by:
            lately = ((node.kind, node.name, node.value) for node in self.current.children[-20:])
            if ("house_rule", note.what, file) not in lately:
                self.note("house_rule", name=note.what, value=file)


def _traced_pool(term: Term, run: Run, node: Origin) -> list[int]:
    assert isinstance(run, TracedRun)
    thrown: list[int] = []

    def throw(count: int) -> list[int]:
        faces = throw_dice(term, count, run, node)
        if faces and len(run.faces) - 1 in run.stand_ins:
            roll.cause, roll.dice = "total", None
            return faces
        thrown.extend(faces)
        for face in faces:
            run.note("die", name=term.die.name, total=face)
        return faces

    with run.inside("roll", name=term_name(term), dice=thrown) as roll:
        roll.notation, roll.title = _shown_as(term)
        pool = throw(term.dice)
        for modifier in term.modifiers:
            with run.inside("modifier", name=modifier.text, before=pool) as step:
                step.value = pool = modifier.apply(pool, lambda: throw(1)[0])
        if term.die.shows_numbers:
            roll.value, roll.total = pool, sum(pool)
        else:
            roll.cause, roll.value = "symbols", [face_label(term.die.listed[n - 1], run.words) for n in pool]
            roll.total = counted(term.die, pool, run).parts
    run.has_rolled(roll)
    return pool


def _shown_as(term: Term) -> tuple[str, str | None]:
    """A die with faces of its own is shown by how many it has, and goes by its name if it has one."""
    if not term.die.listed:
        return term_name(term._replace(label=None)), term.label
    name = term.die.name[1:].strip("()").rpartition(".")[2]
    notation = term_name(term._replace(label=None), f"d{len(term.die.listed)}")
    return notation, term.label or (name if name.isidentifier() else None)


def _is_contest(node: Node) -> bool:
    """Whether something is above 0 is bookkeeping."""
    return (
        isinstance(node, Comparison)
        and node.symbol in ("<", "<=", ">", ">=")
        and not any(isinstance(side, Literal) and side.value == 0 for side in node.children())
    )


def _noting_contest(node: Node, code: Code) -> Code:
    def traced(f: Frame) -> Value:
        result, run = code(f), f[0]
        left, right = node.children()
        roll = run.later(run.sources.get(left), run.sources.get(right))
        figures = run.compared.get(left), run.compared.get(right)
        # A look at the bare dice, as for a critical hit, gives way to what is compared next.
        if roll and all(map(is_number, figures)) and (not roll.against or roll.against[0] == roll.total):
            roll.against = figures if run.sources.get(left) else figures[::-1]
        run.source = None
        return result

    return traced


def _text_first(steps: list[Trace], text: list[Trace]) -> list[Trace]:
    """A row's text is told ahead of what its steps say, but no die ahead of one that was rolled before it."""

    def has(kind: str, nodes: list[Trace]) -> bool:
        return any(part.kind == kind for node in nodes for part in node.walk())

    if not (has("die", text) and has("die", steps)):
        return text + steps
    first_said = next((n for n, node in enumerate(steps) if has("say", [node])), None)
    if first_said is None or text[-1].kind != "say":
        return steps + text
    return [*steps[:first_said], text[-1], *steps[first_said:], *text[:-1]]


def _inside(owner: Value, name: str, heap: list[Value]) -> list[SheetRef]:
    """A sheet, and all those that its field of this name holds."""
    if type(owner) is not SheetRef:
        return []
    sheets, waiting = {owner: None}, [heap[owner.slots[name]]] if name in owner.slots else []
    while waiting:
        if type(value := waiting.pop()) is tuple:
            waiting += (item for item in reversed(value) if type(item) in (SheetRef, tuple))
        elif type(value) is SheetRef and value not in sheets:
            sheets[value] = None
            waiting += (heap[slot] for slot in reversed(value.slots.values()))
    return list(sheets)


class TracingCompiler(RollingCompiler):
    """Wraps the ordinary closures in ones that tell the trace."""

    takes_short_cuts = False

    def __init__(self, model: Model, effects: EffectFinder) -> None:
        super().__init__(model, effects)
        self._conditions: set[Node] = set()
        self._compared: set[Node] = set()
        self._puts: set[Node] = set()

    def pool_roller(self) -> Callable[[Term, Run, Origin], list[int]]:
        return _traced_pool

    def deal(self, node: nodes.Deal, voice: Voice) -> Code:
        self._puts.add(node.put)
        return super().deal(node, voice)

    def make_body(self, runnable: Runnable, voice: Voice) -> Code:
        body = super().make_body(runnable, voice)
        names = [
            *(field.name for field in runnable.inputs),
            *(TABLE_ARGUMENTS if isinstance(runnable, Table) else ()),
        ]
        notes = [runnable.note, *(field.note for field in runnable.inputs)]
        notes += notes_behind(self.model, [node for field in runnable.inputs for node in field.expressions()])

        def traced(f: Frame) -> Value:
            given = [pair for pair in zip(names, f[nodes.FIRST_SLOT :], strict=False) if pair[1] is not None]
            outer, f[0].rolled_locals = f[0].rolled_locals, {}
            with f[0].inside("call", name=runnable.name, before=given) as call:
                for note in notes:
                    f[0].use(note)
                call.value = result = body(f)
            f[0].rolled_locals = outer
            return result

        return traced

    def cell(self, table: Table, cell: Cell, voice: Voice) -> Code:
        row = super().cell(table, cell, voice)

        def traced(f: Frame) -> Value:
            total = f[0].total if table.is_rolled else None
            with f[0].inside(
                "row", table=table.name, row=cell.key, column=cell.column, name=cell.row.id
            ) as node:
                node.total, node.cause = (
                    to_plain(total),
                    "text" if cell.row.text and voice is Voice.LINES else None,
                )
                node.title = (title := cell.row.note.title) and translated(title, f[0].words)
                for note in (table.note._replace(changed_by=()), cell.note, cell.row.note):
                    f[0].use(note)
                f[0].source = None  # The dice that found the row have done their work.
                return row(f)

        return traced

    def line(self, text: Code, leads: bool = False) -> Code:
        def traced(f: Frame) -> Value:
            siblings = f[0].current.children
            earlier, words = len(siblings), text(f)
            if words:
                f[0].note("say", before=str(words), value=translated(words, f[0].words))
            if leads:
                siblings[:] = _text_first(siblings[:earlier], siblings[earlier:])
            return words

        return traced

    def value(self, node: Node, voice: Voice) -> Code:
        self._compared.update(node.children() if _is_contest(node) else ())
        code = self._following_dice(node, super().value(node, voice))
        if node not in self._compared:
            return code

        def traced(f: Frame) -> Value:
            run = f[0]
            run.source = None
            run.compared[node] = value = code(f)
            run.sources[node] = run.source
            return value

        return traced

    def _following_dice(self, node: Node, code: Code) -> Code:
        def read(f: Frame) -> Value:
            assert isinstance(node, nodes.Local)
            f[0].source = f[0].later(f[0].rolled_locals.get(node.slot), f[0].source)
            return code(f)

        def summed(f: Frame) -> Value:
            steps = f[0].current.children
            earlier, total = len(steps), code(f)
            if is_number(total) and (rolls := [step for step in steps[earlier:] if step.kind == "roll"]):
                rolls[-1].used = total
            return total

        def tallied(f: Frame) -> Value:
            """How many dice show something is not their total."""
            source, count = f[0].source, code(f)
            f[0].source = source
            return count

        if isinstance(node, nodes.Local):
            return read
        if isinstance(node, Comprehension) or getattr(node, "name", None) in ("count", "len"):
            return tallied
        if isinstance(node, Arithmetic) and any(isinstance(n, Dice | nodes.Throw) for n in walk(node)):
            return summed
        return _noting_contest(node, code) if _is_contest(node) else code

    def test(self, node: Node, voice: Voice) -> Code:
        self._compared.update(node.children() if _is_contest(node) else ())
        holds = super().test(node, voice)
        holds = _noting_contest(node, holds) if _is_contest(node) else holds
        if node not in self._conditions:
            return holds

        def traced(f: Frame) -> Value:
            with f[0].inside("test", name=node.place.written) as test:
                test.value = result = holds(f)
                if isinstance(node, Comparison):
                    test.before = Compared(f[0].compared[node.left], node.symbol, f[0].compared[node.right])
            return result

        return traced

    def step(self, step: nodes.Step, voice: Voice) -> Code:
        if isinstance(step, nodes.If | nodes.While | nodes.Require):
            self._conditions.add(step.test)
            self._compared.update(step.test.children() if isinstance(step.test, Comparison) else ())
        code = super().step(step, voice)
        if not isinstance(step, nodes.Noted | nodes.SetLocal | nodes.Ask | nodes.Emit):
            return code

        def traced(f: Frame) -> Value:
            run = f[0]
            if isinstance(step, nodes.Noted):
                run.use(step.note)
            run.source = None
            returned = code(f)
            if isinstance(step, nodes.SetLocal):
                run.rolled_locals[step.target.slot] = run.source
            if isinstance(step, nodes.SetLocal) and step.target.name and step not in self._puts:
                run.note("set", name=step.target.name, value=f[step.target.slot])
            elif isinstance(step, nodes.Ask):
                run.note("answer", name=step.field.name, value=f[step.slot])
            elif isinstance(step, nodes.Emit) and run.events:
                run.note("event", name=step.name, value=run.events[-1][1])
            return returned

        return traced

    def constant(self, name: str) -> Code:
        code = super().constant(name)
        notes = notes_behind(self.model, [nodes.Constant(self.model.constants[name].note.place, name)])

        def traced(f: Frame) -> Value:
            for note in notes:
                f[0].use(note)
            return code(f)

        return traced

    def reader(self, name: str) -> Read:
        read = super().reader(name)

        def traced(owner: Value, f: Frame) -> Value:
            value = read(owner, f)
            if type(owner) is SheetRef and name in owner.slots:
                f[0].slots_read.add(owner.slots[name])
            self._use_member(owner, name, f)
            return value

        return traced

    def writer(self, name: str) -> Write:
        write = super().writer(name)

        def traced(owner: Value, value: Value, f: Frame) -> None:
            heap = f[1]
            before = [
                (f"{sheet.path}.{field}", slot, heap[slot])
                for sheet in _inside(owner, name, heap)
                for field, slot in sheet.slots.items()
            ]
            write(owner, value, f)
            self._use_member(owner, name, f)
            for changed, slot, old in before:
                if heap[slot] is not old and not same(heap[slot], old):
                    f[0].note("change", path=changed, before=old, value=heap[slot])

        return traced

    def _use_member(self, owner: Value, name: str, f: Frame) -> None:
        if type(owner) is SheetRef:
            sheet = self.model.sheets[owner.kind]
            field = sheet.fields.get(name)

            def notes() -> list[Note]:
                own = (
                    [field.note, *notes_behind(self.model, field.expressions())]
                    if field
                    else [sheet.derived[name].note]
                )
                return [sheet.note._replace(changed_by=()), *own]

            for note in self.once((sheet, name), notes):
                f[0].use(note)
