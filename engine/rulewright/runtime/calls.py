"""Calls of tables and rules."""

from __future__ import annotations

from collections.abc import Callable

from rulewright.core.errors import RulewrightError, placed
from rulewright.core.places import Place
from rulewright.core.values import Value
from rulewright.language.syntax import walk
from rulewright.model import nodes
from rulewright.model.definitions import Rule
from rulewright.runtime.compiler import Compiler
from rulewright.runtime.context import Code, Frame, Halted, Voice

# What a bare `return` hands up through the steps around it, where None would mean "go on".
NO_VALUE = object()


def rule(c: Compiler, definition: Rule, voice: Voice) -> Code:
    steps = c.block(definition.steps, voice.used)
    if not any(
        isinstance(step, nodes.Return) and (step.passes_on or not step.value)
        for step in walk(*definition.steps)
    ):
        return steps

    def run(f: Frame) -> Value:
        result = steps(f)
        return None if result is NO_VALUE else result

    return run


def frame_maker(c: Compiler, node: nodes.Invoke, voice: Voice) -> Callable[[Frame], Frame]:
    """Code that works out a call's arguments, and gives the frame of what is called."""
    called, given = c.model.runnables[node.name], {given.slot: given for given in node.given}
    blank: Frame = [None] * called.size
    checks = []
    for slot, field in enumerate(called.inputs, nodes.FIRST_SLOT):
        guard, fixed = c.guard(field), c.fixed(given[slot].value if slot in given else field.default)
        if guard.takes(fixed):
            blank[slot] = fixed
        elif slot not in given or not given[slot].fits or guard.is_constrained:
            checks.append((slot, guard.takes, guard, f"{field.name}' of '{node.name}"))
    arguments = [(slot, c.value(g.value, voice.used)) for slot, g in given.items() if blank[slot] is None]
    units = 1 + called.size // 32 + len(called.inputs) // 6

    def make(f: Frame) -> Frame:
        inner = blank.copy()
        inner[0] = context = f[0]
        inner[1] = f[1]
        for slot, argument in arguments:
            inner[slot] = argument(f)
        context.left -= units
        try:
            if context.left < 0:
                raise context.exhausted()
            for slot, takes, guard, path in checks:
                if not takes(value := inner[slot]):
                    inner[slot] = guard.admit(
                        guard.fallback(inner, path) if value is None else value, inner, path
                    )
        except RulewrightError as error:
            raise placed(error, node.place) from None
        return inner

    return make


def call(c: Compiler, node: nodes.Invoke, voice: Voice, is_used: bool = True) -> Code:
    make: Callable[[Frame], Frame] | None = None
    body: Code
    deepest = c.limits.call_depth

    def invoke(f: Frame) -> Value:
        nonlocal make, body
        context = f[0]
        if make is None:  # Not before now, since what is called may be what is being compiled.
            body = c.body(c.model.runnables[node.name], voice)
            make = frame_maker(c, node, voice)
        inner = make(f)
        context.depth += 1
        try:
            if context.depth > deepest:
                raise context.too_deep()
            result = body(inner)
        except RulewrightError as error:
            raise placed(error, node.place) from None
        except Halted as halted:
            halted.calls.append((node, inner))
            raise
        finally:
            context.depth -= 1
        if result is None and is_used:
            raise no_value(node.name, node.place)
        return result

    return invoke


def no_value(name: str, place: Place) -> RulewrightError:
    return RulewrightError(f"'{name}' gave no value, and one is needed here", place)
