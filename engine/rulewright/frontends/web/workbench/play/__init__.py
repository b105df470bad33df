"""The Play view: a saved game, with its sheets, its rules and its journal."""
