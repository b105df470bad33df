"""The sheets that a run is given, each by the game's name for it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from rulewright.core import paths
from rulewright.games.inputs import RunInputs
from rulewright.present.likely import Cast
from rulewright.present.naming import of_inputs


def cast_of(given: RunInputs) -> list[Cast]:
    """A sheet that is not one of the game's goes by its input."""
    view, cast = given.view, []
    in_game, in_run = view.naming, of_inputs(given.rule, view.words)
    for name, field in view.inputs(given.rule).items():
        if kind := field.type.innermost.sheet:
            sheet = view.description.sheets[kind]
            for path, named in _items(name, given.named.get(name, [] if field.type.item else {})):
                if isinstance(named, str):
                    cast.append(Cast(name, path, in_game.sheet(named), sheet, view.find(named).value))
                elif isinstance(named, dict):
                    cast.append(Cast(name, path, in_run.sheet(path), sheet, named))
    return cast


def _items(path: str, given: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(given, list | tuple):
        for number, item in enumerate(given, 1):
            yield from _items(paths.child(path, number), item)
    else:
        yield path, given
