"""The shape of a YAML text that may be half typed. A real parser gives up at the first fault."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

# The keys from the top of a file down to a node. None stands for an item of a list.
Route: TypeAlias = tuple[str | None, ...]

_QUOTED = r""""(?>(?:[^"\\]|\\.)*)"|'(?>(?:[^']|'')*)'"""
_SPACE = re.compile(r"[ \t]*")
_ANCHOR = re.compile(r"[ \t]*(?:&\w+(?:[ \t]+|$))?")
_DASH = re.compile(r"-(?:[ \t]+|$)")
_KEY = re.compile(rf"""(?:(?:{_QUOTED}) *|[^\s"'{{\[#](?:(?! #).)*?):(?=\s|$)""")
_SCALAR = re.compile(rf"""{_QUOTED}|["'|>].*|(?:(?!(?<=\s)#).)*""", re.DOTALL)
_FLOW_SPACE = re.compile(r"(?>(?:\s|(?<=\s)#.*)*)")
_FLOW_KEY = re.compile(rf"""(?:{_QUOTED}) *:|[^\s"'{{}}\[\],][^\n{{}}\[\],]*?:(?=[\s,{{}}\[\]]|$)""")
_FLOW_SCALAR = re.compile(rf"""{_QUOTED}|["'].*|(?:\$\{{[^}}\n]*\}}?|(?!(?<=\s)#)[^{{}}\[\],])*""")


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """A key and what it holds, or with no `key` an item of a list. Its numbers are offsets into `text`.

    A key `is_bare` while it has no colon. `bracket` is the one that its value opens with, if any.
    """

    text: str
    parent: Node | None
    key: str | None
    start: int
    key_end: int
    value_start: int
    value_end: int
    is_bare: bool = False
    bracket: str = ""
    children: list[Node] = field(default_factory=list)

    @property
    def column(self) -> int:
        return self.start - self.text.rfind("\n", 0, self.start) - 1

    @property
    def written(self) -> str:
        """Its value as typed, on one line. It is empty where the value is a block of lines below."""
        return " ".join(self.text[self.value_start : self.value_end].split())

    @property
    def value(self) -> str:
        return "" if self.bracket else _unquoted(re.sub(r"^[|>][-+]? ", "", self.written))

    @property
    def end(self) -> int:
        node = self
        while node.children and not node.bracket:
            node = node.children[-1]
        return node.value_end

    @property
    def lineage(self) -> list[Node]:
        """From the top of the file down to this one."""
        nodes, node = [], self
        while node.parent:
            nodes.append(node)
            node = node.parent
        return nodes[::-1]

    @property
    def route(self) -> Route:
        return tuple(node.key for node in self.lineage)

    def get(self, key: str | None) -> Node | None:
        return next((child for child in self.children if child.key == key and not child.is_bare), None)

    def walk(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)


class Spot(NamedTuple):
    """A cursor `at` an offset, and the node that it is in or has just left."""

    root: Node
    node: Node
    at: int

    @property
    def is_in_key(self) -> bool:
        return self.node.key is not None and self.node.start <= self.at <= self.node.key_end

    @property
    def is_in_value(self) -> bool:
        node = self.node
        # Straight after a colon or a dash, a space is still to come.
        is_apart = self.at > 0 and (self.at > node.value_start or node.text[self.at - 1] not in ":-")
        return (
            is_apart and not (node.is_bare or node.bracket) and node.value_start <= self.at <= node.value_end
        )


@lru_cache(maxsize=96)
def outline(text: str) -> Node:
    return _Reader(text, -1).read().root


def spot_at(text: str, at: int) -> Spot:
    """Where nothing is typed yet, the cursor's node is an empty one."""
    return _Reader(text, at).read()


def _unquoted(text: str) -> str:
    if text[:1] not in ("'", '"'):
        return text
    return text[1:].removesuffix(text[0]).replace(*(("''", "'") if text[0] == "'" else ('\\"', '"')))


class _Reader:
    def __init__(self, text: str, cursor: int) -> None:
        self.text, self.cursor = text, cursor
        self.root = self.here = Node(text, None, None, 0, 0, 0, 0)
        self.open: list[tuple[int, Node]] = [(-1, self.root)]

    def read(self) -> Spot:
        at = 0
        while at <= len(self.text):
            at = self._line(at) + 1
        return Spot(self.root, self.here, self.cursor)

    def _line(self, first: int) -> int:
        """It gives the end of the last line that it has read."""
        text, end = self.text, self._end_of_line(first)
        at, reach = self._past(_SPACE, first, end), first
        if at == end and first <= self.cursor <= end:
            at = end = self.cursor
        elif at == end or text.startswith(("#", "---"), at):
            return end
        item = None
        while dash := _DASH.match(text, at, end):
            item = self._opened(None, at, at + 1, at - first, reach)
            at = reach = dash.end()
        if key := _KEY.match(text, at, end):
            name = _unquoted(key[0][:-1].rstrip())
            node = self._opened(name, at, key.end() - 1, at - first, reach)
            return self._value(node, key.end(), end, at - first)
        if item:
            return self._value(item, item.key_end, end, item.start - first)
        # A word alone closes nothing, so what follows it keeps its place.
        column, owner = next(each for each in reversed(self.open) if each[0] < at - first)
        if text.startswith(("{", "["), at, end):
            return self._value(owner, at, end, column)
        stop = self._past(_SCALAR, at, end)
        self._add(owner, text[at:stop].strip(), at, stop, reach).is_bare = True
        return self._end_of_line(end)

    def _opened(self, key: str | None, start: int, key_end: int, column: int, reach: int) -> Node:
        # A list's dashes may stand straight under its key.
        while self.open[-1][0] > column or (
            self.open[-1][0] == column and (key is not None or self.open[-1][1].key is None)
        ):
            self.open.pop()
        node = self._add(self.open[-1][1], key, start, key_end, reach)
        self.open.append((column, node))
        return node

    def _add(self, owner: Node, key: str | None, start: int, key_end: int, reach: int) -> Node:
        node = Node(self.text, owner, key, start, key_end, key_end, key_end)
        owner.children.append(node)
        if reach <= self.cursor:
            self.here = node
        return node

    def _value(self, node: Node, after: int, end: int, column: int) -> int:
        at = self._past(_ANCHOR, after, end)
        if at == end or self.text[at] == "#":
            node.value_start, node.value_end = min(after + 1, at), at
            return end
        end = self._end_of_deeper_lines(end, column)
        node.value_start = at
        if self.text[at] in "{[":
            self._flow(node, at, end)
        else:
            node.value_end = self._past(_SCALAR, at, end)
        return end

    def _end_of_deeper_lines(self, end: int, column: int) -> int:
        """A bracket or a quote that is left open reaches no further than these."""
        first = end + 1
        while first <= len(self.text):
            stop = self._end_of_line(first)
            at = self._past(_SPACE, first, stop)
            if at == stop:
                end = stop if first + column < self.cursor <= stop else end
            elif at - first > column or self.text[at] in "]}":
                end = stop
            else:
                break
            first = stop + 1
        return end

    def _flow(self, node: Node, at: int, end: int) -> None:
        text, unclosed = self.text, []
        while True:
            if at < end and text[at] in "{[":
                node.bracket, node.value_end = text[at], end
                unclosed.append(node)
            else:
                while at < end and text[at] != ",":
                    if text[at] in "]}":
                        unclosed.pop().value_end = at + 1
                        if not unclosed:
                            return
                    at = self._past(_FLOW_SPACE, at + 1, end)
                if at >= end:
                    return
            node, at = self._entry(unclosed[-1], at + 1, end)

    def _entry(self, owner: Node, reach: int, end: int) -> tuple[Node, int]:
        """One part of a bracket, read up to its end or to a bracket of its own."""
        text, at = self.text, self._past(_FLOW_SPACE, reach, end)
        if at == end or text[at] in ",]}":
            if not reach <= self.cursor <= at:
                return owner, at
            at = self.cursor
            node = self._add(owner, "" if owner.bracket == "{" else None, at, at, reach)
            node.is_bare = owner.bracket == "{"
            return node, self._past(_FLOW_SPACE, at, end)
        node = self._add(owner, None, at, at, reach) if owner.bracket == "[" else owner
        if key := _FLOW_KEY.match(text, at, end):
            node = self._add(node, _unquoted(key[0][:-1].rstrip()), at, key.end() - 1, reach)
            at = self._past(_SPACE, key.end(), end)
        elif node is owner:
            stop = self._past(_FLOW_SCALAR, at, end)
            node = self._add(owner, text[at:stop].strip(), at, stop, reach)
            node.is_bare = True
            return node, stop
        node.value_start, node.value_end = at, self._past(_FLOW_SCALAR, at, end)
        return node, self._past(_FLOW_SPACE, node.value_end, end)

    def _past(self, pattern: re.Pattern[str], at: int, end: int) -> int:
        found = pattern.match(self.text, at, end)
        return found.end() if found else at

    def _end_of_line(self, at: int) -> int:
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end
