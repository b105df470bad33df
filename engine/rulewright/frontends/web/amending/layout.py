"""Where each key and value stands in a YAML text.

The text is never dumped again, since that would tidy the spaces and quotes of lines that did not change.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from rulewright.core.written import Bare, Route

_BARE = re.compile(r"[+-]?[0-9]+(\.[0-9]+)?|true|false")
_DEEPEST = 100

# What a route leads to where there is nothing, since None is `null`.
ABSENT: Any = object()


class Unreadable(Exception):
    """A text is not YAML, or is laid out so that one part cannot be changed alone."""


@dataclass
class Node:
    """`head` is where its key or its dash starts, and `key_end` where that ends. `data` is shared."""

    start: int
    end: int
    data: Any
    style: str | None = None
    is_flow: bool = False
    parts: dict[str | int, Node] = field(default_factory=dict)
    head: int = 0
    key_end: int = 0

    @property
    def is_block(self) -> bool:
        return bool(self.parts) and not self.is_flow

    def at(self, route: Route) -> Node | None:
        node: Node | None = self
        for key in route:
            node = node.parts.get(key) if node else None
        return node


def plain_scalar(text: str) -> Any:
    """What a text with no quotes stands for."""
    return None if text in ("null", "~", "") else Bare(text) if _BARE.fullmatch(text) else text


def dig(data: Any, route: Route) -> Any:
    for key in route:
        is_item = isinstance(data, list) and isinstance(key, int) and key < len(data)
        if not (is_item or (isinstance(data, dict) and key in data)):
            return ABSENT
        data = data[key]
    return data


def with_value(data: Any, route: Route, value: Any) -> Any:
    """A copy with another value at a route, or with none if that is `ABSENT`."""
    if not route:
        return value
    key, inner = route[0], with_value(dig(data, route[:1]), route[1:], value)
    if isinstance(data, list) and isinstance(key, int):
        return [*data[:key], *([] if inner is ABSENT else [inner]), *data[key + 1 :]]
    changed = {**(data if isinstance(data, dict) else {}), key: inner}
    return {name: part for name, part in changed.items() if part is not ABSENT}


@lru_cache(maxsize=16)
def layout(text: str) -> Node:
    try:
        stream = iter(YAML(typ="safe", pure=True).parse(text))
        first = next((event for event in stream if isinstance(event, events.NodeEvent)), None)
        root = _node(text, first, stream, {}, 0) if first else Node(len(text), len(text), {})
        if any(isinstance(event, events.NodeEvent) for event in stream):
            raise Unreadable
    except (YAMLError, ValueError, OverflowError, KeyError):
        raise Unreadable from None
    return root


def _node(text: str, event: Any, stream: Iterator[Any], anchors: dict[str, Any], depth: int) -> Node:
    start, end = event.start_mark.index, event.end_mark.index
    if depth > _DEEPEST:
        raise Unreadable
    if isinstance(event, events.AliasEvent):
        return Node(start, end, anchors[event.anchor])
    if isinstance(event, events.ScalarEvent):
        value = unicodedata.normalize("NFC", event.value).rstrip(None if event.style in ("|", ">") else "\n")
        end = start + len(text[start:end].rstrip())
        node = Node(start, end, value if event.style else plain_scalar(value), event.style)
    else:
        node = Node(start, end, None, is_flow=bool(event.flow_style))
        is_mapping = isinstance(event, events.MappingStartEvent)
        while not isinstance(inner := next(stream), events.CollectionEndEvent):
            if is_mapping and not isinstance(inner, events.ScalarEvent):
                raise Unreadable
            part = _node(text, next(stream) if is_mapping else inner, stream, anchors, depth + 1)
            if is_mapping:
                part.head, part.key_end = inner.start_mark.index, inner.end_mark.index
            else:
                part.head = part.start if node.is_flow else _dash_before(text, part.start)
                part.key_end = part.head + (not node.is_flow)
            node.parts[unicodedata.normalize("NFC", inner.value) if is_mapping else len(node.parts)] = part
            node.end = part.end
        if node.is_flow:
            node.end = inner.end_mark.index
        own = {key: part.data for key, part in node.parts.items()}
        node.data = own if is_mapping else list(own.values())
    if event.anchor:
        anchors[event.anchor] = node.data
    return node


def _dash_before(text: str, start: int) -> int:
    """The dash of a list's item may stand on an earlier line, with comments between."""
    while start > 0:
        line = text.rfind("\n", 0, start) + 1
        if (before := text[line:start].partition("#")[0].rstrip()).endswith("-"):
            return line + len(before) - 1
        start = line - 1
    raise Unreadable
