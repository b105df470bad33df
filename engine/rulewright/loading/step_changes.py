"""What a house rule does to single steps of a rule or a table."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from rulewright.core.errors import Findings, RulewrightError, closest, shorten
from rulewright.core.limits import Limits
from rulewright.core.places import Place
from rulewright.language import syntax
from rulewright.language.parser import parse_statement
from rulewright.loading.steps import blocks_of, with_bodies
from rulewright.loading.tree import PROVENANCE, Items, Pairs, Scalar, Tree, is_null, walk

_MOST_LISTED = 20
_OPENINGS = ("if", "while", "for", "require", "say", "emit", "ask")


class _Step:
    """A step as it was written, with its `elif`s, and what house rules have done to it since.

    `sets` has each local that it sets, and whether it replaces that outright. `wording` is its first line.
    """

    def __init__(self, tree: Tree) -> None:
        self.parts = [tree]
        self.blocks: dict[tuple[int, str], list[_Step]] = {}
        self.sets: dict[str, bool] = {}
        self.wording: str | None = None
        self.before: list[_Step] = []
        self.after: list[_Step] = []
        self.replacement: list[_Step] | None = None
        self.replaced_by: tuple[str, Place] | None = None
        self.added_by: tuple[str, Place] | None = None
        self.lost_with: Place | None = None
        self.stands_for: _Step | None = None

    def ids(self) -> list[str]:
        return [found for part in self.parts if isinstance(part, Pairs) and (found := part.text("id"))]

    def inner(self) -> list[_Step]:
        return [*(step for block in self.blocks.values() for step in block), *(self.replacement or ())]


class _Outline(Items):
    """A list of steps that remembers how it was first written, for the next house rule."""

    __slots__ = ("steps",)

    def __init__(self, place: Place, steps: list[_Step]) -> None:
        super().__init__(place, _written(steps))
        self.steps = steps


def _every(steps: list[_Step]) -> Iterator[_Step]:
    """All at any depth, in order, with those that a house rule has taken away."""
    for step in steps:
        yield from _every(step.before)
        yield step
        yield from _every(step.inner())
        yield from _every(step.after)


def _written(steps: list[_Step]) -> list[Tree]:
    trees: list[Tree] = []
    for step in steps:
        own = _parts(step) if step.replacement is None else _written(step.replacement)
        trees += [*_written(step.before), *own, *_written(step.after)]
    return trees


def _parts(step: _Step) -> list[Tree]:
    parts = [part.copy() if isinstance(part, Pairs) else part for part in step.parts]
    for (number, key), block in step.blocks.items():
        part = parts[number]
        assert isinstance(part, Pairs)
        old, new = part.entries[key], _written(block)
        is_one_line = isinstance(old, Scalar) and len(new) == 1 and isinstance(new[0], Scalar)
        part.entries[key] = new[0] if is_one_line else Items(old.place, new)
    return parts


class StepChanger:
    """The changes of one house rule, `layer`, to the steps of one rule, table or row, called `owner`."""

    def __init__(self, owner: str, layer: str, limits: Limits, findings: Findings) -> None:
        self.owner, self.layer, self.limits, self.findings = owner, layer, limits, findings
        self.by_id: dict[str, list[_Step]] = {}
        self.by_local: dict[str, list[_Step]] = {}
        self.by_wording: dict[str, list[_Step]] = {}

    def outlined(self, definition: Pairs) -> Pairs:
        """Learn the names of its steps."""
        outlined = with_bodies(definition, self._outline)
        # Only a name that is set outright is sure to be a local: `hero.hp = 3` sets none.
        self.by_local = {
            name: steps for name, steps in self.by_local.items() if any(step.sets[name] for step in steps)
        }
        for wording, steps in list(self.by_wording.items()):
            for number, step in enumerate(steps if len(steps) > 1 else (), 1):
                self.by_wording.setdefault(f"{wording} ({number})", [step])
        return outlined

    def change(self, definition: Pairs, changes: Pairs) -> Pairs:
        outlined = self.outlined(definition)
        for name, change in changes:
            place = changes.keys[name]
            if not change.broken and self._has_no_stray_null(change):
                for step in self._named(name, place):
                    self._change(step, change, place)

        def rewritten(owner: Pairs, key: str) -> Tree:
            outline = owner.entries[key]
            assert isinstance(outline, _Outline)
            return _Outline(outline.place, outline.steps)

        return with_bodies(outlined, rewritten)

    def _outline(self, owner: Pairs, key: str) -> Tree:
        body = owner.entries[key]
        if not isinstance(body, _Outline):
            # A rule's `before` and `after` have locals of their own, so only an id reaches into them.
            body = _Outline(body.place, self._read(owner.items(key), with_locals=key == "steps"))
        for step in _every(body.steps):
            for name in step.ids():
                self.by_id.setdefault(name, []).append(step)
            for name in step.sets:
                self.by_local.setdefault(name, []).append(step)
            if step.wording:
                self.by_wording.setdefault(step.wording, []).append(step)
        return body

    def _read(self, trees: list[Tree], with_locals: bool = False) -> list[_Step]:
        steps: list[_Step] = []
        for tree in trees:
            if steps and isinstance(tree, Pairs) and "elif" in tree:
                steps[-1].parts.append(tree)
            else:
                steps.append(_Step(tree))
            step = steps[-1]
            step.sets |= self._sets(tree) if with_locals else {}
            step.wording = _wording(step.parts[0]) if with_locals else None
            if isinstance(tree, Pairs):
                for key in blocks_of(tree):
                    step.blocks[len(step.parts) - 1, key] = self._read(tree.items(key), with_locals)
                inner = step.inner()
                if _only_wraps(tree) and len(inner) == 1 and not inner[0].ids():
                    step.sets, inner[0].sets = inner[0].sets, {}
                    step.wording, inner[0].wording = inner[0].wording, None
        return steps

    def _sets(self, tree: Tree) -> dict[str, bool]:
        if isinstance(tree, Pairs):
            return {name: True for key in ("for", "ask") if (name := tree.text(key))}
        try:
            statement = parse_statement(tree.place, self.limits)
        except RulewrightError:
            return {}  # It is reported when the rule is read.
        if not isinstance(statement, syntax.Assignment):
            return {}
        target = statement.target
        while isinstance(target, syntax.Index | syntax.Member):
            target = target.owner
        return {target.name: target is statement.target} if isinstance(target, syntax.Name) else {}

    def _has_no_stray_null(self, change: Tree) -> bool:
        stray = [part for part in walk(change) if is_null(part) and part is not change and not part.broken]
        for part in stray:
            hint = "to remove the whole step, write null straight after its name"
            self.findings.error(f"'{part.place.text}' has nothing to remove here", part.place, hint)
        return not stray

    def _named(self, name: str, place: Place) -> list[_Step]:
        steps = self.by_id.get(name) or self.by_local.get(name) or self.by_wording.get(_spaced(name), [])
        if not steps:
            self.findings.error(f"{self.owner} has no step '{shorten(name)}'", place, self._choices(name))
        elif name not in self.by_id and len(steps) > 1:
            lines = ", ".join(str(step.parts[0].place.line) for step in steps[:_MOST_LISTED])
            file = steps[0].parts[0].place.source.name
            verb = "set" if name in self.by_local else "read"
            message = f"{len(steps)} steps of {self.owner} {verb} '{name}', on lines {lines} of {file}"
            hint = self._choices("") if name in self.by_local else "say which, with (1) or (2) after it"
            self.findings.error(message, place, hint)
            return []
        standing = dict.fromkeys(step.stands_for or step for step in steps if not step.lost_with)
        if steps and not standing and (lost := steps[0].lost_with):
            message = f"'{name}' is inside a step that {lost.source.name} replaces, on line {lost.line}"
            self.findings.warn(message, place, "so this change does nothing")
        # A replacement has the name of the step that it stands for, and is changed through that step.
        inside = {inner for step in standing for inner in _every(step.inner())}
        return [step for step in standing if step not in inside]

    def _choices(self, wanted: str) -> str:
        alone = (name for name, steps in self.by_local.items() if len(steps) == 1)
        names = dict.fromkeys((*self.by_id, *alone))
        if not names:
            return "name a step by its first line, give one an 'id', or replace all the steps with a list"
        listed = ", ".join(islice(names, _MOST_LISTED)) + (", …" if len(names) > _MOST_LISTED else "")
        if near := wanted and closest(wanted, names):
            return f"did you mean '{near}'? The steps that can be named are: {listed}"
        return f"the steps that can be named are: {listed}; any other goes by its first line"

    def _change(self, step: _Step, change: Tree, place: Place) -> None:
        if not (isinstance(change, Pairs) and ("before" in change or "after" in change)):
            self._replace(step, change, place)
            return

        def noted(key: str) -> Pairs:
            group = Pairs.of("do", change.entries[key])
            for note in PROVENANCE:
                if note in change:
                    group.put(note, change.entries[note], change.keys[note])
            return group

        if "before" in change:
            step.before.insert(0, self._added(noted("before"), place))
        if "do" in change:
            self._replace(step, noted("do"), place)
        if "after" in change:
            step.after.append(self._added(noted("after"), place))

    def _replace(self, step: _Step, change: Tree, place: Place) -> None:
        inner = [one for one in _every(step.inner()) if not one.lost_with]
        touches = [step.replaced_by, *(touch for one in inner for touch in (one.replaced_by, one.added_by))]
        if earlier := next((touch[1] for touch in touches if touch and touch[0] != self.layer), None):
            message = f"{earlier.source.name} also changes the step '{place.text}', on line {earlier.line}"
            self.findings.warn(message, place, "this one comes later, so it wins")
        for one in inner:
            one.lost_with = place
        step.replaced_by, step.replacement = (self.layer, place), []
        if not is_null(change):
            name = next(iter(step.ids()), place.text)
            is_whole = (
                isinstance(change, Pairs) and "elif" not in change and change.text("id") in (None, name)
            )
            group = change.copy() if isinstance(change, Pairs) and is_whole else Pairs.of("do", change)
            if name.isidentifier() and not any(name in one.ids() for one in _every(self._read([group]))):
                named = Pairs.of("id", Scalar(place._replace(text=name, start=0, end=len(name)), name))
                group.entries, group.keys = named.entries | group.entries, named.keys | group.keys
            step.replacement = [self._added(group, place)]
            step.replacement[0].stands_for = step

    def _added(self, group: Pairs, place: Place) -> _Step:
        group.changed_by = (place.source.name or "",)
        (step,) = self._read([group])
        step.added_by = self.layer, place
        return step


def step_names(rule: Pairs, limits: Limits) -> dict[tuple[Place, type[Tree]], str]:
    """What a house rule can call each step, by the place and the kind of its first tree."""
    changer = StepChanger("", "", limits, Findings())
    changer.outlined(rule)
    names, taken = {}, changer.by_id.keys() | changer.by_local.keys()
    wordings = {name: steps for name, steps in changer.by_wording.items() if name not in taken}
    locals_ = {name: steps for name, steps in changer.by_local.items() if name not in changer.by_id}
    for name, steps in (*wordings.items(), *locals_.items(), *changer.by_id.items()):
        if len({step.stands_for or step for step in steps}) == 1 and not steps[0].lost_with:
            for step in steps[0].replacement or steps[:1]:
                names[step.parts[0].place, type(step.parts[0])] = name
    return names


def _wording(step: Tree) -> str | None:
    if isinstance(step, Pairs):
        return next((_spaced(f"{key} {text}") for key in _OPENINGS if (text := step.text(key))), None)
    return _spaced(step.text) if isinstance(step, Scalar) else None


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _only_wraps(step: Pairs) -> bool:
    """Whether it is there to give a plain step an id or a note, so that the two are one step."""
    return step.entries.keys() <= {"do", "id", *PROVENANCE}
