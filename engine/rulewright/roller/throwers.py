"""Who throws the dice that a run waits for, and what for. No rule says so: it is read off the calls.

A rule or table is about the sheet that is its first input. Where the calls disagree, nobody is named.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulewright.core.values import SheetRef, Value
from rulewright.language.syntax import Arithmetic, Comparison, Dice, Index, Literal, Member, Node, walk
from rulewright.model import nodes
from rulewright.model.definitions import Model, Runnable, Table
from rulewright.runtime.context import Frame


class Call(NamedTuple):
    """One that is under way. `way` leads from the dice, or the call that it is making, out to their step."""

    runnable: Runnable
    frame: Frame
    way: tuple[Node, ...]
    is_look_up: bool

    @property
    def inputs(self) -> list[Value]:
        return self.frame[nodes.FIRST_SLOT : nodes.FIRST_SLOT + len(self.runnable.inputs)]

    @property
    def subject(self) -> SheetRef | None:
        return next((first for first in self.inputs[:1] if type(first) is SheetRef), None)

    @property
    def is_about_many(self) -> bool:
        return any(_are_sheets(first) for first in self.inputs[:1])


class Purpose(NamedTuple):
    """The dice find a row of `table`, or else serve `rule`. `detail` tells them from its other rolls."""

    rule: str | None = None
    table: str | None = None
    detail: str | None = None


def calls_to(site: Node | None, frames: Sequence[tuple[Runnable, Frame, nodes.Invoke | None]]) -> list[Call]:
    """`frames` go from the innermost outward, each with the node that called it."""
    calls = []
    for runnable, frame, caller in frames:
        is_look_up = isinstance(runnable, Table) and (
            not runnable.is_rolled or bool(caller and caller.skips_roll)
        )
        calls.append(Call(runnable, frame, _way(runnable, site), is_look_up))
        site = caller
    return calls


def thrower(model: Model, calls: Sequence[Call]) -> SheetRef | None:
    found = _acting(calls)
    for call in calls:
        # A sword does not roll its own damage.
        if found and call.subject and _is_part(found, call.subject):
            found = call.subject
    # Among sheets that have names, one of a kind that has none is a thing, such as the weather.
    named = [
        kind for kind, sheet in model.sheets.items() if "name" in sheet.fields or "name" in sheet.derived
    ]
    return found if found and (not named or found.kind in named) else None


def purpose(calls: Sequence[Call]) -> Purpose:
    inner = calls[0]
    if isinstance(table := inner.runnable, Table) and table.is_rolled and table.chooser in inner.way:
        return Purpose(table=table.name)
    # A look-up that only says which dice to roll is no reason to roll them.
    told = [call for call in calls if not call.is_look_up] or [calls[-1]]
    main = next((call for call in told if call.subject or call.is_about_many), told[0])
    helper = None if told[0] is main else told[0].runnable.name
    return Purpose(rule=main.runnable.name, detail=_set_by(told[0]) or helper)


def tens_dice(model: Model) -> set[Node]:
    """Each lone die that the rules multiply by ten."""
    return {
        die
        for runnable in model.runnables.values()
        for node in walk(*runnable.nodes())
        if isinstance(node, Arithmetic)
        for symbol, *pair in zip(node.symbols, node.operands, node.operands[1:], strict=False)
        for die, factor in (pair, pair[::-1])
        if symbol == "*" and isinstance(die, Dice) and _is(die.count, 1) and _is(factor, 10)
    }


def last_name(node: Node) -> str | None:
    """`deck`, of `who.deck` and of `deck[suit]`."""
    while isinstance(node, Index):
        node = node.owner
    return node.name if isinstance(node, Member | nodes.Local | nodes.Constant) else None


def _acting(calls: Sequence[Call]) -> SheetRef | None:
    found: SheetRef | None = None
    for call in calls:
        subject = call.subject
        if found and call.is_about_many:
            break
        if found:
            if subject and not _is_part(found, subject) and not _is_part(subject, found):
                return None
        elif sheet := _in_the_roll(call):
            return sheet
        elif call.is_about_many:
            return None
        elif subject:
            named = _sheets(call, *_statement(call))
            if named and not any(_is_part(sheet, subject) for sheet in named):
                return None
            found = subject
    if found:
        return found
    given = [value for value in calls[-1].inputs if type(value) is SheetRef or _are_sheets(value)]
    return given[0] if len(given) == 1 and type(given[0]) is SheetRef else None


def _in_the_roll(call: Call) -> SheetRef | None:
    """The sheet whose own figure goes into the roll, as in `2d6 + defender.modifier`."""
    if not call.way:
        return None
    own = _sheets(call, *call.way[0].children()[:1])
    if len(own) == 1 and (own[0] is call.subject or call.is_about_many or isinstance(call.way[0], Dice)):
        return own[0]
    for node in call.way[1:]:
        if not isinstance(node, Arithmetic):
            break
        terms = list(zip(("+", *node.symbols), node.operands, strict=True))
        added = _sheets(call, *(term for symbol, term in terms if symbol == "+" and term not in call.way))
        others = _sheets(call, *(term for _, term in terms if term not in call.way))
        if others:
            # What is taken off may be an opponent's armour.
            sheets = added or [sheet for sheet in others if sheet is call.subject and len(others) == 1]
            return sheets[0] if len(sheets) == 1 else None
    return None


def _statement(call: Call) -> Iterator[Node]:
    """What the roll stands in, without the sheet that it takes something from or a figure for it to beat."""
    for inner, outer in zip((None, *call.way), call.way, strict=False):
        if inner and isinstance(outer, nodes.SetField) and outer.symbol == "-=":
            yield inner
            return
        if inner and isinstance(outer, Comparison) and outer.symbol[0] == "<>"[inner is outer.left]:
            yield inner
            return
    for node in call.way[-1:]:
        yield from node.expressions() if isinstance(node, nodes.Step) else (node,)


def _sheets(call: Call, *roots: Node) -> list[SheetRef]:
    values = (call.frame[node.slot] for node in walk(*roots) if isinstance(node, nodes.Local))
    return list(dict.fromkeys(value for value in values if type(value) is SheetRef))


def _set_by(call: Call) -> str | None:
    """The field that the roll sets, or the local if the rule has other dice to tell it from."""
    step = call.way[-1] if call.way else None
    if isinstance(step, nodes.SetField):
        return step.name
    if not isinstance(step, nodes.SetLocal):
        return None
    rolled = {
        other.target.name if isinstance(other, nodes.SetLocal) else None
        for other in walk(*call.runnable.nodes())
        if isinstance(other, nodes.Step)
        and any(isinstance(node, nodes.ROLLING) for node in walk(*other.expressions()))
    }
    return step.target.name or None if len(rolled) > 1 else None


def _way(runnable: Runnable, site: Node | None) -> tuple[Node, ...]:
    outer: dict[Node, Node] = {}
    for node in walk(*runnable.nodes()):
        if node is site or (isinstance(node, nodes.Faces) and node.dice is site):
            way = [node]
            while not isinstance(way[-1], nodes.Step) and way[-1] in outer:
                way.append(outer[way[-1]])
            return tuple(way)
        outer.update(dict.fromkeys(node.children(), node))
    return ()


def _is(node: Node, number: int) -> bool:
    return isinstance(node, Literal) and node.value == number


def _is_part(sheet: SheetRef, whole: SheetRef) -> bool:
    return sheet is whole or sheet.path.startswith(f"{whole.path}.")


def _are_sheets(value: Value) -> bool:
    return type(value) is tuple and any(type(item) is SheetRef for item in value)
