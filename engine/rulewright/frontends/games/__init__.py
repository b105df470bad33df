"""Saved games: sheets that last between runs, a journal, and undo."""

from rulewright.frontends.games.entries import Entry
from rulewright.frontends.games.game import Game

__all__ = ["Entry", "Game"]
