"""Calls of tables and rules."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rulewright.core.errors import RulewrightError, placed
from rulewright.core.places import Place
from rulewright.core.values import Value
from rulewright.model import nodes
from rulewright.model.compiling.context import Code, Frame, Voice
from rulewright.model.definitions import Rule

if TYPE_CHECKING:
    from rulewright.model.compiling.compiler import Compiler

# What a bare `return` hands up through the steps around it, where None would mean "go on".
NO_VALUE = object()


def rule(c: Compiler, definition: Rule, voice: Voice) -> Code:
    steps = c.block(definition.steps, Voice.LINES if voice is Voice.LINES else Voice.SILENT)

    def run(f: Frame) -> Value:
        result = steps(f)
        return None if result is NO_VALUE else result

    return run


def frame_maker(c: Compiler, node: nodes.Invoke, voice: Voice) -> Callable[[Frame], Frame]:
    """Code that works out a call's arguments, and gives the frame of what is called."""
    called = c.model.runnables[node.name]
    voice = Voice.LINES if voice is Voice.LINES else Voice.SILENT
    arguments = [(given.slot, c.value(given.value, voice)) for given in node.given]
    fitting = {given.slot for given in node.given if given.fits}
    checks = [
        (slot, c.guard(field), f"{field.name}' of '{node.name}", *c.fixed_bounds(field))
        for slot, field in enumerate(called.inputs, nodes.FIRST_SLOT)
        if slot not in fitting or field.constraints()
    ]
    blank, units = [None] * called.size, 1 + called.size // 32 + len(checks) // 4

    def make(f: Frame) -> Frame:
        inner: Frame = blank.copy()
        inner[0], inner[1] = f[0], f[1]
        for slot, argument in arguments:
            inner[slot] = argument(f)
        try:
            f[0].spend(units)
            for slot, guard, path, low, high in checks:
                given = inner[slot]
                if type(given) is not int or not low <= given <= high:
                    inner[slot] = guard.admit(
                        guard.fallback(inner, path) if given is None else given, inner, path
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
        finally:
            context.depth -= 1
        if result is None and is_used:
            raise no_value(node.name, node.place)
        return result

    return invoke


def no_value(name: str, place: Place) -> RulewrightError:
    return RulewrightError(f"'{name}' gave no value, and one is needed here", place)
