"""The rules that a game has when it plays by the editor's draft."""

from __future__ import annotations

from contextlib import suppress

from rulewright import Ruleset, RulewrightError
from rulewright.frontends.web.library import Draft, Library, Recipe
from rulewright.games import Game


def with_draft(library: Library, game: Game, draft: Draft) -> Ruleset | None:
    """The game's ruleset and house rules, and the draft. None if the draft does not go with them."""
    with suppress(RulewrightError):
        if sources := [str(source) for source in game.sources]:
            recipe = Recipe(sources[0], tuple(sources[1:]), game.rules.snapshot()["constants"], draft)
            layers = library.layers(recipe)
            if draft.is_saved and draft.ruleset in layers:
                return library.load(recipe)
            if library.layers(draft.alone)[0] == layers[0]:
                return library.load(recipe._replace(house_rules=(*sources[1:], draft.ruleset)))
    return None
