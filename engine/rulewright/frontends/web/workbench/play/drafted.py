"""The rules that a game has when it plays by the editor's draft, and once that is saved."""

from __future__ import annotations

from contextlib import suppress

from rulewright import Ruleset, RulewrightError
from rulewright.frontends.web.game_store import GameStore
from rulewright.frontends.web.library import Draft, Library, Recipe
from rulewright.games import Game
from rulewright.games.sources import same_rules


def is_for(library: Library, game: Game, draft: Draft) -> bool:
    """False for a draft of another game altogether."""
    with suppress(RulewrightError):
        if sources := [str(source) for source in game.sources]:
            return library.layers(Recipe(sources[0]))[0] == library.layers(draft.alone)[0]
    return False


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


def take_saved(store: GameStore, name: str, before: str, saved: str) -> bool:
    """A saved game that plays by just what has been saved takes the file in the draft's place.

    The draft lay beside the ruleset `before`, and is the ruleset `saved`. False if the game stays as it was.
    """
    with suppress(RulewrightError), store.open(name) as game:
        sources, playing = _with_saved(store.library, game, before, saved), game.rules.snapshot()
        recipe = Recipe(sources[0], tuple(sources[1:]), playing["constants"])
        if game.draft_name() and same_rules(store.library.load(recipe), playing):
            game.reload(*sources)
            return True
    return False


def carry_scratch(store: GameStore, visitor: str, played: Game | None, before: str, saved: str) -> None:
    """The table comes along: the game that `played` by the draft, or else the one that would have."""
    library = store.library
    with suppress(RulewrightError):
        if played:
            store.carry_over(played, visitor, saved, _with_saved(library, played, before, saved))
        elif library.layers(Recipe(before))[0] == library.layers(Recipe(saved))[0] and (
            game := store.begun(visitor, before)
        ):
            with game:
                store.carry_over(game, visitor, saved, _with_saved(library, game, before, saved))


def _with_saved(library: Library, game: Game, before: str, saved: str) -> list[str]:
    """A file that was saved under another name takes the place of the one that it was opened from."""
    sources = [str(source) for source in game.sources]
    if before not in library.layers(Recipe(saved)):
        sources = [saved if source == before else source for source in sources]
    return list(dict.fromkeys([*sources, saved]))
