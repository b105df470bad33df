"""Strongly connected components, for calls among definitions and for the states of a loop."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def components(roots: Iterable[T], successors: Callable[[T], Iterable[T]]) -> list[list[T]]:
    """Every component that the roots reach, each after all those that it leads to.

    This is Tarjan's method with a stack of its own, since a path can be longer than Python's.
    """
    found: list[list[T]] = []
    low: dict[T, float] = {}
    open_nodes: list[T] = []
    done = float("inf")
    for root in roots:
        if root in low:
            continue
        low[root] = 0
        open_nodes.append(root)
        path = [(root, 0, iter(successors(root)))]
        while path:
            node, position, rest = path[-1]
            for following in rest:
                if following not in low:
                    low[following] = len(open_nodes)
                    path.append((following, len(open_nodes), iter(successors(following))))
                    open_nodes.append(following)
                    break
                low[node] = min(low[node], low[following])
            else:
                path.pop()
                if low[node] == position:
                    found.append(open_nodes[position:])
                    del open_nodes[position:]
                    low.update(dict.fromkeys(found[-1], done))
                else:
                    parent = path[-1][0]
                    low[parent] = min(low[parent], low[node])
    return found
