"""Makes the sentences of a trace tell apart the sheets that a run was given under one name.

A result's `text` is data that programs read, and has the names as they are.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy

from rulewright.core.namesakes import Called, told_apart
from rulewright.core.values import SheetRef, Value, Worded
from rulewright.model.declarations import Field
from rulewright.runtime.binding import Bound
from rulewright.runtime.context import Frame, Words
from rulewright.runtime.texts import translated


def tell_apart(bound: Bound, frame: Frame) -> None:
    """The mark is given as a translation is, so it is shown but never changes a value or a result."""
    if len(bound.sheets) < 2:
        return
    context, heap = frame[0], frame[1]
    named = {
        sheet.path: (sheet.slots["name"], field)
        for field in bound.inputs
        for sheet in _given(bound.roots.get(field.name))
        if sheet.path.partition("[")[0] == field.name
        and "name" in sheet.slots
        and isinstance(heap[sheet.slots["name"]], str)
    }
    words = {} if context.words is None else context.words
    labels = told_apart(
        Called(path, translated(heap[slot], words), _role(field, words) if path == field.name else None)
        for path, (slot, field) in named.items()
        if heap[slot]
    )
    for path, label in labels.items():
        slot = named[path][0]
        heap[slot] = Worded(heap[slot])
        heap[slot].shown, context.words = label, words


def with_names(bound: Bound, names: Mapping[str, str]) -> Bound:
    """The same start, in which the `name` of the sheet at each of these paths is shown as another."""
    named = copy(bound)
    vars(named).update(vars(bound), heap=bound.heap.copy())  # A copy drops what a pickle does.
    for path, name in names.items():
        slot = bound.sheets[path].slots.get("name") if path in bound.sheets else None
        if slot is not None and isinstance(own := bound.heap[slot], str):
            named.heap[slot] = worded = Worded(own)
            worded.shown = name
    return named


def _given(value: Value) -> Iterator[SheetRef]:
    if type(value) is SheetRef:
        yield value
    elif type(value) is tuple:
        for item in value:
            yield from _given(item)


def _role(field: Field, words: Words) -> str:
    name = field.name if field.name in words else field.name.replace("_", " ")
    return translated(field.note.title or name, words)
