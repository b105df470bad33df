"""The long questions, as a worker process answers them. Each gives JSON."""

from __future__ import annotations

from typing import Any

import rulewright
from rulewright.frontends.web.shelf import LIMITS, Recipe, Shelf

Json = dict[str, Any]


def expression_odds(expression: str, inputs: Json | None, **effort: Any) -> Json:
    return rulewright.odds(expression, inputs, limits=LIMITS, **effort).to_json()


def odds(shelf: Shelf, recipe: Recipe, name: str, inputs: Json | None, **options: Any) -> Json:
    return shelf.load(recipe).odds(name, inputs, **options).to_json()


def describe(shelf: Shelf, recipe: Recipe, name: str | None, lang: str | None) -> Json:
    return shelf.load(recipe).describe(name, lang=lang, chances=True)


def check(shelf: Shelf, recipe: Recipe) -> Json:
    return shelf.check(recipe).to_json()


def diff(
    shelf: Shelf, before: Recipe, after: Recipe, name: str | None, inputs: Json | None, **options: Any
) -> Json:
    # Given a path, `diff` would look anywhere, so both sides are loaded here, inside the folder.
    return shelf.load(before).diff(shelf.load(after), name, inputs, **options).to_json()
