"""Texts that a browser's tab keeps, so that they outlive a reload, a lost connection and a restart."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

# The page's socket closes on a message of a megabyte, so a long text comes back in pieces.
_PIECE = 100_000
_MOST_PIECES = 50


class TabStorage:
    """`call` calls a function of the page's scripts. The browser is asked for each text only once."""

    def __init__(self, call: Callable[..., Awaitable[Any]]) -> None:
        self._call = call
        self._known: dict[str, str] = {}

    def keep(self, key: str, text: str | None) -> None:
        if self._known.get(key) != (text or ""):
            self._known[key] = text or ""
            self._call("keepInTab", key, text)

    def rename(self, old: str, new: str) -> None:
        """In every key that has `old` in it."""
        self._known = {key.replace(old, new): text for key, text in self._known.items() if new not in key}
        self._call("renameInTab", old, new)

    async def recall(self, key: str) -> str:
        """It is empty if nothing is kept."""
        if key in self._known:
            return self._known[key]
        pieces: list[str] = []
        with suppress(TimeoutError):
            for at in range(0, _MOST_PIECES * _PIECE, _PIECE):
                pieces.append(str(await self._call("keptInTab", key, at, at + _PIECE) or ""))
                if len(pieces[-1]) < _PIECE:
                    return self._known.setdefault(key, "".join(pieces))
        return self._known.get(key, "")
