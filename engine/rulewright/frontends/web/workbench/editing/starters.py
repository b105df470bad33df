"""What a new file starts with."""

from rulewright.frontends.web.workbench.row_changes import new_house_rule

__all__ = ["NEW_RULESET", "new_house_rule"]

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
