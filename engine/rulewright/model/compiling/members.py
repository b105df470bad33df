"""Reading and writing the fields of sheets, and reading the parts of records."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from rulewright.core.errors import RulewrightError, suggest
from rulewright.core.values import Record, SheetRef, Value, in_words
from rulewright.model.compiling.context import Frame, Voice
from rulewright.model.definitions import Formula, Sheet
from rulewright.model.effects import dependents

if TYPE_CHECKING:
    from rulewright.model.compiling.compiler import Compiler

Read: TypeAlias = Callable[[Value, Frame], Value]
Write: TypeAlias = Callable[[Value, Value, Frame], None]


def sheet_frame(owner: SheetRef, f: Frame, size: int) -> Frame:
    return [f[0], f[1], owner, *[None] * (size - 3)]


def reader(c: Compiler, name: str) -> Read:
    def read(owner: Value, f: Frame) -> Value:
        if type(owner) is Record:
            if name not in owner.parts:
                raise RulewrightError(f"this record has no '{name}'", hint=suggest(name, owner.parts))
            return owner.parts[name]
        if type(owner) is not SheetRef:
            raise RulewrightError(f"only a sheet or a record has a '.{name}', and this is {in_words(owner)}")
        if name in owner.slots:
            if (held := f[1][owner.slots[name]]) is None:
                raise RulewrightError(
                    f"'{name}' has no value yet", hint="a default can use only the fields above it"
                )
            return held
        sheet = c.model.sheets[owner.kind]
        if name not in sheet.derived:
            raise _no_field(sheet, name)
        formula = sheet.derived[name]
        return c.once(formula, lambda: _derived(c, formula))(owner, f)

    return read


def _no_field(sheet: Sheet, name: str) -> RulewrightError:
    return RulewrightError(
        f"a {sheet.name} has no field '{name}'", hint=suggest(name, [*sheet.fields, *sheet.derived])
    )


def _derived(c: Compiler, formula: Formula) -> Read:
    code, size, deepest, units = (
        c.value(formula.value, Voice.SILENT),
        formula.size,
        c.limits.call_depth,
        c.units(formula.value),
    )

    def derive(owner: Value, f: Frame) -> Value:
        context = f[0]
        context.spend(units)
        context.depth += 1
        try:
            if context.depth > deepest:
                raise context.too_deep()
            return code(sheet_frame(owner, f, size))
        finally:
            context.depth -= 1

    return derive


def writer(c: Compiler, name: str) -> Write:
    by_kind: dict[str, Write] = {}

    def write(owner: Value, value: Value, f: Frame) -> None:
        if type(owner) is not SheetRef:
            raise RulewrightError(f"only a sheet's fields can be set, and this is {in_words(owner)}")
        if owner.kind not in by_kind:
            by_kind[owner.kind] = _field_writer(c, c.model.sheets[owner.kind], name)
        by_kind[owner.kind](owner, value, f)

    return write


def _field_writer(c: Compiler, sheet: Sheet, name: str) -> Write:
    if name in sheet.derived:
        raise RulewrightError(f"'{name}' is derived, so it cannot be set")
    if name not in sheet.fields:
        raise _no_field(sheet, name)
    field = sheet.fields[name]
    if field.type.holds_sheets:
        raise RulewrightError(f"'{name}' holds a sheet, so it cannot be set")
    guard, size = c.guard(field), sheet.size
    others = [c.guard(sheet.fields[other]) for other in dependents(sheet, name)]
    may_hide_sheets = field.type.innermost.kind in ("any", "record")
    low, high = c.fixed_bounds(field) if not others else (1, 0)

    def write(owner: SheetRef, value: Value, f: Frame) -> None:
        heap = f[1]
        if type(value) is int and low <= value <= high:
            heap[owner.slots[name]] = value
            return
        if may_hide_sheets and _has_sheet(value):
            raise RulewrightError(
                f"'{name}' cannot be given a sheet", hint="keep its name, or its place in a list"
            )
        own = sheet_frame(owner, f, size)
        heap[owner.slots[name]] = guard.admit(value, own, f"{owner.path}.{name}", holds=True)
        for other in others:
            slot = owner.slots[other.field.name]
            if heap[slot] is not None:
                heap[slot] = other.admit(heap[slot], own, f"{owner.path}.{other.field.name}", holds=True)

    return write


def _has_sheet(value: Value) -> bool:
    inside = value if type(value) is tuple else value.parts.values() if type(value) is Record else ()
    return type(value) is SheetRef or any(map(_has_sheet, inside))
