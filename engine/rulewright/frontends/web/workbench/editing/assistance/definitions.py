"""What a stack of files defines, read from their outlines so that none of them has to load."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from rulewright.frontends.web.workbench.editing.outline import Node

_LONGEST_SUMMARY = 140
_DEEPEST_TYPE = 20
_BODIES = ("steps", "before", "after")
_ASSIGNMENT = re.compile(r"([^\W\d]\w*)((?:[.\[][^=]*?)?) *([-+]?)=(?!=)")
_CONTAINER = re.compile(r"^(?:(?:list|map) of )+")


class Part:
    """One thing as each file has it: first where it is defined, and then where it is changed."""

    def __init__(self, nodes: Iterable[Node] = ()) -> None:
        self.nodes = list(nodes)

    @classmethod
    def of_files(cls, roots: Iterable[Node]) -> Part:
        return cls(top for root in roots for top in (root, root.get("change")) if top)

    def __bool__(self) -> bool:
        return bool(self.nodes)

    @cached_property
    def entries(self) -> dict[str, Part]:
        found: dict[str, Part] = {}
        for child in (child for node in self.nodes for child in node.children):
            if child.key is None or child.is_bare:
                continue
            if child.value_end - child.value_start < 9 and child.written in ("null", "~"):
                found.pop(child.key, None)
            else:
                found.setdefault(child.key, Part()).nodes.append(child)
        return found

    @property
    def items(self) -> list[Part]:
        """A later list replaces an earlier one."""
        lists = [[Part([child]) for child in node.children if child.key is None] for node in self.nodes]
        return next(filter(None, reversed(lists)), [])

    @property
    def value(self) -> str:
        return next(filter(None, (node.value for node in reversed(self.nodes))), "")

    @property
    def summary(self) -> str:
        """What it says of itself, or else how it is written."""
        said = (self.under(key).value for key in ("about", "text", "title", "value"))
        node = self.nodes[-1]
        start = node.children[0].start if node.children and not node.bracket else node.value_start
        written = node.text[start : min(node.end, start + 5 * _LONGEST_SUMMARY)]
        text = next(filter(None, said), self.value or " ".join(written.split()))
        return text if len(text) <= _LONGEST_SUMMARY else f"{text[: _LONGEST_SUMMARY - 1]}…"

    def under(self, *route: str | None) -> Part:
        part = self
        for key in route:
            part = part.entries.get(key or "", Part())
        return part


def rows_of(table: Part) -> dict[str, Part]:
    """By their keys. Those of a list go by the totals that their weights give them."""
    rows, total = {}, 0
    added = [Part([item]) for node in table.under("add_rows").nodes for item in node.children]
    for row in (*table.under("rows").items, *added):
        weight = row.under("weight").value
        faces = int(weight) if weight.isdecimal() and len(weight) < 10 else 1
        if faces:
            rows[f"{total + 1}-{total + faces}" if faces > 1 else str(total + 1)] = row
        total += faces
    return rows | table.under("rows").entries


def ids_of(table: Part) -> dict[str, Part]:
    rows = (*table.under("rows").items, *rows_of(table).values())
    cells = (cell for row in rows for cell in (row, *row.items))
    return {id: cell for cell in cells if (id := cell.under("id").value)}


def steps_in(owner: Part) -> Iterator[Node]:
    """Every step of a rule, table or row, at any depth."""
    waiting = [(node, node.key in _BODIES) for node in reversed(owner.nodes)]
    while waiting:
        node, is_step = waiting.pop()
        if is_step and not node.get(None):
            yield node
        for child in reversed(node.children):
            holds_steps = child.key in (None, "then", "do") or (
                child.key == "else" and not node.get("require")
            )
            is_changed = node.key == "steps" and child.key not in (
                "say",
                "require",
                "emit",
                "about",
                "assumed",
            )
            if child.key in _BODIES or (is_step and (holds_steps or is_changed)):
                waiting.append((child, True))
            elif not is_step and child.key != "inputs":
                waiting.append((child, False))


def local_set_by(step: Node) -> tuple[str, bool] | None:
    """The name that a step sets, and whether it sets that outright and not a part of it."""
    if named := step.get("for") or step.get("ask"):
        return named.value, True
    found = _ASSIGNMENT.match(step.value)
    return (found[1], not found[2]) if found else None


def step_names(owner: Part) -> dict[str, Part]:
    """What a house rule may call each step: its id, or a local that it alone sets as first defined."""
    ids = {id.value: Part([step]) for step in steps_in(owner) if (id := step.get("id"))}
    first = Part(node for node in owner.nodes if node.route[0] != "change")
    own = first.under("steps") or first.under("rows")
    sets = [(*found, step) for step in steps_in(own) if (found := local_set_by(step))]
    counts = Counter(name for name, _, _ in sets)
    return {name: Part([step]) for name, outright, step in sets if outright and counts[name] == 1} | ids


def declarations(rules: Part, field: Part) -> list[Part]:
    """A field, then each of the `types` that it is built on, and last its sheet if it holds any."""
    chain = [field]
    while len(chain) < _DEEPEST_TYPE:
        name = _CONTAINER.sub("", chain[-1].under("type").value or chain[-1].value)
        if not (named := rules.under("types", name)):
            return [*chain, sheet] if (sheet := rules.under("sheets", name)) else chain
        chain.append(named)
    return chain


def sheet_of(rules: Part, field: Part) -> Part:
    last = declarations(rules, field)[-1]
    return last if last.under("fields") else Part()


def members_of(sheet: Part) -> dict[str, Part]:
    return sheet.under("fields").entries | sheet.under("derived").entries


def choices_of(rules: Part, field: Part) -> list[str]:
    for declared in declarations(rules, field):
        if items := declared.under("one_of").items:
            return [item.value for item in items if item.value]
        if {declared.value, declared.under("type").value, declared.under("default").value} & {
            "bool",
            "true",
            "false",
        }:
            return ["true", "false"]
    return []
