"""Steps as a GM reads and types them."""

from __future__ import annotations

import re
from typing import Any

from rulewright.frontends.web.amending.printing import block
from rulewright.frontends.web.amending.things import Part
from rulewright.frontends.web.amending.values import parsed
from rulewright.present.words import Words

_KEYED = re.compile(r"(- +)?(if|elif|for|while|require|say|emit|ask|do|id):(\s|$)")


def listed(steps: Any) -> list[Any]:
    return steps if isinstance(steps, list) else [steps]


def steps_text(steps: Any) -> str:
    """One step needs no dash."""
    own = listed(steps)
    if len(own) == 1 and isinstance(own[0], str):
        return own[0]
    return "\n".join(block(own[0]) if len(own) == 1 and isinstance(own[0], dict) else block(own, True))


def typed_steps(typed: str, part: Part, words: Words) -> list[Any]:
    """Lines that are each a step need no dashes or quotes. Anything deeper is read as a ruleset is."""
    lines = [line.rstrip() for line in typed.split("\n") if line.strip()]
    if all(_is_whole_step(line) for line in lines):
        return [{"say": line[4:].strip()} if line.startswith("say: ") else line for line in lines]
    return listed(parsed(typed, part, words))


def _is_whole_step(line: str) -> bool:
    if line.startswith("say: "):
        return not line[4:].lstrip().startswith(("'", '"'))
    return not (_KEYED.match(line) or re.match(r"[-\s{\"#]|\w+:(\s|$)", line))
