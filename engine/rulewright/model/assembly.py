"""From the files of a ruleset to a checked model."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from rulewright.core.errors import Findings, LimitError, RulewrightError, suggest
from rulewright.core.limits import Limits, Meter
from rulewright.core.places import Place
from rulewright.core.plain import from_plain
from rulewright.core.values import Record, Value, in_words, written
from rulewright.language import syntax
from rulewright.loading.merging import Merged, merge
from rulewright.loading.stack import ReadLayer
from rulewright.loading.tree import Items, Pairs, Scalar, Tree
from rulewright.model import nodes, types
from rulewright.model.binding import Binder
from rulewright.model.compiling.compiler import Compiler, new_frame
from rulewright.model.compiling.context import Voice
from rulewright.model.coverage import check_reach
from rulewright.model.definitions import Field, Model, Sheet, Table
from rulewright.model.effects import EffectFinder
from rulewright.model.resolving.catalogue import Catalogue
from rulewright.model.resolving.fields import declared_type


def assemble(
    layers: Sequence[ReadLayer], constants: Mapping[str, Any], limits: Limits, findings: Findings
) -> tuple[Catalogue, EffectFinder]:
    """The model, in its catalogue, is fit to run only if no errors were found."""
    merged = merge(layers, findings)
    for name, value in constants.items():
        _set_constant(merged, name, from_plain(value, name, Meter(limits)))
    catalogue = Catalogue(Model(merged, limits), findings)
    catalogue.read_all()
    effects = EffectFinder(catalogue.model)
    check_effects(catalogue, effects)
    _try_values(Compiler(catalogue.model, effects), findings)
    for runnable in catalogue.model.runnables.values():
        if isinstance(runnable, Table) and runnable.name not in catalogue.doubtful_tables:
            check_reach(runnable, catalogue.model, findings)
    return catalogue, effects


def _set_constant(merged: Merged, name: str, value: Value) -> None:
    constants = merged.sections["constants"]
    if name not in constants:
        raise RulewrightError(f"there is no constant '{name}' to set", hint=suggest(str(name), constants))
    new = _as_tree(value, merged.places["constants", name])
    was, now = (
        declared_type(Pairs.of("default", tree or new), ()) for tree in (constants[name].get("value"), new)
    )
    now = types.TEXT if isinstance(value, str) else now
    if not types.could_fit(now, was) or (was.kind == "text" and now.kind != "text"):
        raise RulewrightError(
            f"the constant '{name}' is {was.words}, so it cannot be set to {in_words(value)}"
        )
    about, constants[name] = constants[name].get("about"), Pairs.of("value", new)
    if about:
        constants[name].put("about", about, about.place)


def _as_tree(value: Value, place: Place) -> Tree:
    if type(value) is tuple:
        return Items(place, [_as_tree(item, place) for item in value])
    if type(value) is Record:
        pairs = Pairs(place)
        for name, part in value.parts.items():
            pairs.put(name, _as_tree(part, place), place)
        return pairs
    # A caller's text is data, and must not compute.
    text = value.replace("${", "$${") if isinstance(value, str) else written(value)
    return Scalar(
        place._replace(text=text, start=0, end=len(text)), text if isinstance(value, str) else value
    )


def check_effects(catalogue: Catalogue, effects: EffectFinder) -> None:
    """Report what rolls or acts where that is not allowed."""
    findings = catalogue.findings
    for root, may_roll, what in catalogue.restricted:
        for node in syntax.walk(root):
            if isinstance(node, nodes.Invoke):
                done = effects.of(nodes.Invoke(node.place, node.name, (), node.skips_roll))
                if done.acts:
                    hint = "call it in a step, and use the value here"
                    findings.error(f"{what} cannot call '{node.name}', which {done.acts}", node.place, hint)
                elif done.rolls and not may_roll:
                    findings.error(f"{what} cannot call '{node.name}', which rolls dice", node.place)
            elif isinstance(node, syntax.Dice | nodes.Faces) and not may_roll:
                hint = "roll in a step, or keep the dice in a look-up table as ${…}"
                findings.error(f"{what} cannot roll dice", node.place, hint)
    catalogue.restricted.clear()


def _try_values(c: Compiler, findings: Findings) -> None:
    """Work out the constants, and make each preset and default, to find their faults before play."""
    model, is_sound = c.model, not findings.errors

    @contextmanager
    def reporting(place: Place) -> Iterator[None]:
        try:
            yield
        except RulewrightError as error:
            if not (isinstance(error, LimitError) and c.meter.left < 0 and findings.errors):
                findings.caught(error, place)

    for constant in model.constants.values():
        if is_sound or isinstance(constant.value, syntax.Literal):
            with reporting(constant.note.place):
                c.evaluate(constant)
    if not is_sound or findings.errors:
        return
    for sheet in model.sheets.values():
        errors, needs = findings.errors, _needed_fields(sheet, model, set())
        with reporting(sheet.note.place):
            if not needs:
                Binder(c, c.meter).sheet(sheet, [], sheet.name)
        for name, preset in sheet.presets.items() if errors == findings.errors else ():
            with reporting(preset.note.place):
                if needs <= c.evaluate(preset).parts.keys():
                    Binder(c, c.meter).sheet(sheet, [name], name)
    for runnable in model.runnables.values():
        for field in filter(_stands_alone, runnable.inputs):
            with reporting(field.note.place):
                Binder(c, c.meter).field(field, [], new_frame(c.meter, [], runnable.size), field.name)
    for build in model.builds.values():
        costs = [cost for option in build.options for cost in (option.each, *option.costs.values()) if cost]
        for node in (build.budget, *costs):
            with reporting(node.place):
                c.value(node, Voice.SILENT)(new_frame(c.meter, [], build.size))


def _needed_fields(sheet: Sheet, model: Model, seen: set[str]) -> set[str]:
    """The fields that must be given, or that hold a sheet with such a field."""
    needed = set()
    seen.add(sheet.name)
    for name, field in sheet.fields.items():
        if field.type.kind == "sheet":
            inner = model.sheets[field.type.sheet]
            if not field.default and inner.name not in seen and _needed_fields(inner, model, seen):
                needed.add(name)
        elif not field.default and field.type.kind != "list":
            needed.add(name)
    return needed


def _stands_alone(field: Field) -> bool:
    return bool(field.default) and not any(
        isinstance(node, nodes.Local) for node in syntax.walk(*field.expressions())
    )
