"""What a new file starts with."""

from rulewright.frontends.web.amending import new_house_rule
from rulewright.frontends.web.workbench.editing.sources import bundled_files
from rulewright.present.words import Words, gettext_noop

__all__ = ["NEW_RULESET", "RECIPES", "new_house_rule", "recipe"]

NEW_RULESET = """\
title: My game

tables:
  reaction:
    roll: 2d6
    rows:
      2: Hostile
      3-5: Wary
      6-8: Curious
      9+: Friendly, and offers ${1d6} coins
"""

# The title of each file of the bundled cookbook that stands alone.
RECIPES = {
    "action-die": gettext_noop("An action die against two challenge dice"),
    "best-of-pool": gettext_noop("The best of a pool, with criticals"),
    "pushed-pool": gettext_noop("A pool that can be pushed"),
    "symbols": gettext_noop("Symbols that cancel"),
    "wild-die": gettext_noop("A trait die beside a wild die"),
    "roll-and-keep": gettext_noop("Roll and keep"),
    "matching-sets": gettext_noop("Matching sets"),
    "percentile": gettext_noop("A percentile roll with bonus dice"),
    "supply-die": gettext_noop("A shrinking supply die"),
    "initiative-cards": gettext_noop("Cards for initiative"),
    "token-bag": gettext_noop("A bag of tokens"),
    "rumours": gettext_noop("Rumours that never repeat"),
    "combat-odds": gettext_noop("A combat table by odds"),
    "hex-weather": gettext_noop("Weather that depends on yesterday's"),
    "npc": gettext_noop("A name and NPC generator"),
    "inventory": gettext_noop("An inventory with encumbrance"),
}


def recipe(stem: str, words: Words) -> str:
    text = dict(bundled_files("cookbook"))[f"cookbook/{stem}.yaml"]
    advice = words.gettext(
        "This pins one exact chance. If you change the recipe, it says what the chance has become."
    )
    text = text.replace("\nexamples:\n", f"\n# {advice}\nexamples:\n")
    return f"title: {words.gettext(RECIPES[stem])}\n\n{text}"
