"""Changes one part of a YAML text, and leaves every other byte as it is."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from typing import Any

from rulewright.core.written import Route
from rulewright.frontends.web.amending.layout import ABSENT, Node, Unreadable, dig, layout, with_value
from rulewright.frontends.web.amending.printing import entry, inline, key_text, takes_lines


def read(text: str, route: Route) -> Any:
    return dig(layout(text).data, route)


def put(text: str, route: Route, value: Any, position: int | None = None) -> str:
    """Only what differs is rewritten. A new key goes at `position` among its mapping's, or else last."""
    return _checked(_put(text, route, value, position), with_value(layout(text).data, route, value))


def _checked(text: str, wanted: Any) -> str:
    """An anchor carries a change to other places as well."""
    if layout(text).data != wanted:
        raise Unreadable
    return text


def _put(text: str, route: Route, value: Any, position: int | None = None) -> str:
    root = layout(text)
    depth = max(n for n in range(len(route) + 1) if root.at(route[:n]))
    node = root.at(route[:depth])
    assert node is not None
    if depth < len(route):
        if depth and not node.parts:
            return _replaced(text, route[:depth], with_value(node.data, route[depth:], value))
        if node.is_flow:
            return _added(text, node, position, _in_braces(route[depth], _nested(route[depth + 1 :], value)))
        return _added(text, node, position if depth + 1 == len(route) else None, _under(route[depth:], value))
    old = node.data
    if old == value:
        return text
    if node.parts and isinstance(old, dict) and isinstance(value, dict) and old.keys() & value.keys():
        for key, part in value.items():
            text = text if old.get(key, ABSENT) == part else _put(text, (*route, key), part)
        for key in old.keys() - value.keys():
            text = _cut(text, (*route, key))
        return text
    if node.parts and isinstance(old, list) and isinstance(value, list) and len(old) == len(value):
        for number, part in enumerate(value):
            text = text if old[number] == part else _put(text, (*route, number), part)
        return text
    return _replaced(text, route, value)


def _nested(route: Route, value: Any) -> Any:
    for key in reversed(route):
        value = [value] if isinstance(key, int) else {key: value}
    return value


def _under(route: Route, value: Any) -> list[str]:
    """The keys that lead to a value get a line each, so that the next change can go beside it."""
    key = route[0]
    if len(route) == 1 or isinstance(key, int):
        return entry(key, _nested(route[1:], value))
    return [f"{key_text(key)}:", *(f"  {line}" for line in _under(route[1:], value))]


def _in_braces(key: str | int, value: Any) -> list[str]:
    return [inline(value, True) if isinstance(key, int) else f"{key_text(key, True)}: {inline(value, True)}"]


def _line_start(text: str, index: int) -> int:
    return max(text.rfind("\n", 0, index) + 1, int(text.startswith("\ufeff")))


def _line_end(text: str, index: int) -> int:
    """Where the line's break starts."""
    found = text.find("\n", index)
    return len(text) if found < 0 else found - (text[found - 1 : found] == "\r")


def _break(text: str, node: Node) -> str:
    """A line break, and the indent that leads up to a node's key."""
    return ("\r\n" if "\r\n" in text else "\n") + " " * (node.head - _line_start(text, node.head))


def _replaced(text: str, route: Route, value: Any) -> str:
    parent, key = layout(text).at(route[:-1]), route[-1]
    assert parent is not None
    node = parent.parts[key]
    is_step = isinstance(key, int) and isinstance(value, dict) and node.is_block
    is_one_line = parent.is_flow or not (takes_lines(value, key) or is_step)
    if is_one_line and not node.is_block and node.end > node.start:
        written = inline(value, parent.is_flow)
        if isinstance(value, str) and value.isprintable() and node.style in ("'", '"'):
            single = "'" + value.replace("'", "''") + "'"
            written = single if node.style == "'" else json.dumps(value, ensure_ascii=False)
        return text[: node.start] + written + text[node.end :]
    lines = _in_braces(key, value) if parent.is_flow else entry(key, value, is_step)
    return text[: node.head] + _break(text, node).join(lines) + text[node.end :]


def _added(
    text: str, parent: Node, position: int | None, lines: list[str], skipped: str | None = None
) -> str:
    """`skipped` has the comments and blank lines that are to stay above the new part."""
    parts = list(parent.parts.values())
    position = len(parts) if position is None else min(position, len(parts))
    if not parts:
        return text + "\n" * (text[-1:] not in ("", "\n")) + "\n".join(lines) + "\n"
    if parent.is_flow:
        at, written = (
            (parts[position - 1].end, f", {lines[0]}") if position else (parts[0].head, f"{lines[0]}, ")
        )
        return text[:at] + written + text[at:]
    gap = _break(text, parts[0])
    at = _line_end(text, parts[position - 1].end if position else parent.key_end)
    is_under_comments = skipped is not None and text.startswith(skipped, at)
    if not position and not (is_under_comments and 0 < parent.key_end <= at < parts[0].head):
        return text[: parts[0].head] + gap.join([*lines, ""]) + text[parts[0].head :]
    at += len(skipped or "") if is_under_comments else 0
    return text[:at] + "".join(gap + line if line.strip() else gap.rstrip(" ") for line in lines) + text[at:]


def insert(text: str, route: Route, value: Any, is_step: bool = False) -> str:
    """Add an item to a list, where the route's last number says."""
    parent, position = layout(text).at(route[:-1]), route[-1]
    assert isinstance(position, int)
    old = read(text, route[:-1])
    items = [] if old is ABSENT else old if isinstance(old, list) else [old]
    wanted = [*items[:position], value, *items[position:]]
    if not (parent and parent.parts and isinstance(old, list)):
        return put(text, route[:-1], wanted)
    lines = _in_braces(position, value) if parent.is_flow else entry(position, value, is_step)
    return _checked(_added(text, parent, position, lines), with_value(layout(text).data, route[:-1], wanted))


def rename(text: str, route: Route, key: str) -> str:
    parent = layout(text).at(route[:-1])
    if parent is None or route[-1] not in parent.parts:
        raise Unreadable
    node = parent.parts[route[-1]]
    wanted = {key if name == route[-1] else name: part for name, part in parent.data.items()}
    changed = text[: node.head] + key_text(key, parent.is_flow) + text[node.key_end :]
    return _checked(changed, with_value(layout(text).data, route[:-1], wanted))


def remove(text: str, route: Route, prunes: bool = True) -> str:
    """What is left empty goes too, if it `prunes`, but the comments above the part stay."""
    root = layout(text)
    if dig(root.data, route) is ABSENT:
        return text
    leaf = root.at(route)
    while prunes and len(route) > 1 and len(dig(root.data, route[:-1])) == 1:
        route = route[:-1]
    wanted = with_value(root.data, route, ABSENT)
    top = root.at(route)
    if top is None or (len(route) > 1 and len(dig(root.data, route[:-1])) == 1):
        return _checked(_put(text, route[:-1], dig(wanted, route[:-1])), wanted)
    above = text[top.head : leaf.head].splitlines()[1:-1] if leaf else []
    return _checked(_cut(text, route, [line for line in above if line.lstrip().startswith("#")]), wanted)


def remove_all(text: str, route: Route, keys: Collection[str]) -> str:
    """Some keys of a mapping that keeps others. Its text is read once, however many they are."""
    root = layout(text)
    parent = root.at(route)
    if parent is None or not keys:
        return text
    for key in reversed([key for key in parent.parts if key in keys]):
        # Cutting a line moves nothing above it.
        text = _cut(text, (*route, key), parent=parent if parent.is_block else None)
    return _checked(
        text, with_value(root.data, route, {k: v for k, v in parent.data.items() if k not in keys})
    )


def _cut(text: str, route: Route, kept: Sequence[str] = (), parent: Node | None = None) -> str:
    parent = parent or layout(text).at(route[:-1])
    assert parent is not None
    parts, node = list(parent.parts.values()), parent.parts[route[-1]]
    position = list(parent.parts).index(route[-1])
    start, end = _line_start(text, node.head), _line_end(text, node.end)
    if parent.is_flow or text[start : node.head].strip():
        if position + 1 < len(parts):
            return text[: node.head] + text[parts[position + 1].head :]
        return text[: parts[position - 1].end if position else node.head] + text[node.end :]
    gap = _break(text, node).rstrip(" ")
    if not text[:start].endswith("\n"):
        return text[:start] + text[end + len(gap) :]
    return text[: start - len(gap)] + "".join(gap + line for line in kept) + text[end:]


def run_from(text: str, route: Route, keys: Collection[str]) -> list[str]:
    """A route's last key, and as many of `keys` as follow it line upon line with nothing between."""
    parent, run = layout(text).at(route[:-1]), [str(route[-1])]
    if parent is None or not parent.is_block:
        return run
    order = list(map(str, parent.parts))
    for key in order[order.index(run[0]) + 1 :]:
        if key not in keys or text.count("\n", parent.parts[run[-1]].end, parent.parts[key].head) > 1:
            break
        run.append(key)
    return run


def restore(
    text: str,
    route: Route,
    original: str,
    source: Route,
    position: int | None = None,
    last: str | None = None,
) -> str:
    """Put back what `original` has at `source`, as it was typed there.

    With a `position` it goes in as a new part, with all up to the key `last` if there is one.
    With none it takes the place of what is there.
    """
    parent, old_parent = layout(text).at(route[:-1]), layout(original).at(source[:-1])
    value = read(original, source)
    if (
        not (parent and old_parent and parent.parts and old_parent.parts)
        or parent.is_flow != old_parent.is_flow
    ):
        is_item = position is not None and isinstance(route[-1], int)
        return insert(text, route, value) if is_item else put(text, route, value, position)
    old, order = old_parent.parts[source[-1]], list(old_parent.parts)
    end = (old_parent.parts[last] if last else old).end
    end = end if position is None or parent.is_flow else _line_end(original, end)
    indent = len(_break(original, old).lstrip("\r\n"))
    first, *others = original[old.head : end].replace("\r\n", "\n").split("\n")
    lines = [first, *(line[min(indent, len(line) - len(line.lstrip())) :] for line in others)]
    if position is None:
        node = parent.parts[route[-1]]
        gap = _break(text, node)
        written = first + "".join(gap + line if line else gap.rstrip(" ") for line in lines[1:])
        return text[: node.head] + written + text[node.end :]
    number = order.index(source[-1])
    after = _line_end(original, old_parent.parts[order[number - 1]].end if number else old_parent.key_end)
    skipped = original[after : _line_start(original, old.head) - len(_break(original, old).rstrip(" "))]
    return _added(text, parent, position, [" ".join(lines)] if parent.is_flow else lines, skipped)
