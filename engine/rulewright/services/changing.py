"""Which fields a table or rule may change, on the sheets of each of its inputs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rulewright.core.graphs import components
from rulewright.language.syntax import Index, Member, Node, walk
from rulewright.model import nodes
from rulewright.model.effects import EffectFinder

Changes = Mapping[str, frozenset[str]]


class ChangeFinder:
    """It may take in a field that never changes. It takes the sheets of two inputs to be different ones."""

    def __init__(self, effects: EffectFinder) -> None:
        self._effects, self._runnables = effects, effects.model.runnables
        self._found: dict[str, Changes] = {}

    def of(self, name: str) -> Changes:
        for component in components([name], self._called_by):
            self._found |= {one: self._changes(one) for one in component if one not in self._found}
        return self._found[name]

    def _called_by(self, name: str) -> list[str]:
        inside = () if name in self._found else walk(*self._runnables[name].nodes())
        return [n.name for n in inside if isinstance(n, nodes.Invoke) and n.name in self._runnables]

    def _changes(self, name: str) -> Changes:
        runnable = self._runnables[name]
        inputs = {
            slot: field.name
            for slot, field in enumerate(runnable.inputs, nodes.FIRST_SLOT)
            if field.type.holds_sheets
        }
        changed: dict[str, set[str]] = {one: set() for one in inputs.values()}
        inside = list(walk(*runnable.nodes())) if inputs else []
        # An input that is given another value may by then be any of them.
        unsure = {node.target.slot for node in inside if isinstance(node, nodes.SetLocal)}
        for node in inside:
            for owner, fields in self._writes(node):
                slot = _root_slot(owner)
                for one in [inputs[slot]] if slot in inputs and slot not in unsure else changed:
                    changed[one] |= fields
        return {one: frozenset(fields) for one, fields in changed.items()}

    def _writes(self, node: Node) -> Iterator[tuple[Node | None, frozenset[str]]]:
        """The fields that this node sets, each lot with the expression for their sheet, if that is known."""
        if isinstance(node, nodes.SetField):
            yield node.owner, self._effects.of_unit(("write", node.name)).writes
        elif isinstance(node, nodes.SetPath):
            yield from ((node.root, self._effects.of_unit(("write", name)).writes) for name in node.names)
        elif isinstance(node, nodes.Invoke) and node.name in self._runnables:
            inputs, known = self._runnables[node.name].inputs, self._found.get(node.name)
            if known is None or any(f.type.innermost.kind in ("any", "record") for f in inputs):
                yield None, self._effects.of_runnable(node.name).writes
                return
            given = {one.slot: one.value for one in node.given}
            for slot, field in enumerate(inputs, nodes.FIRST_SLOT):
                if field.name in known:
                    yield given.get(slot), known[field.name]


def _root_slot(node: Node | None) -> int | None:
    while isinstance(node, Member | Index):
        node = node.children()[0]
    return node.slot if isinstance(node, nodes.Local) else None
