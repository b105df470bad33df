"""Which of a game's inputs, sheets and fields each typed argument is for. `present/inputs.py` reads them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from rulewright import RulewrightError
from rulewright.api import FieldDescription
from rulewright.core import paths
from rulewright.games.adding import kind_and_preset
from rulewright.games.game import Game
from rulewright.games.journal import Entry
from rulewright.games.names import nearest, new_name
from rulewright.games.view import GameView, sheet_type
from rulewright.present.inputs import (
    InputReader,
    argument_value,
    is_pair,
    sheet_value,
    split_pair,
    split_sign,
)

_OPERATORS = ("+", "-", "*", "/", "=")


def name_the_words(view: GameView, rule: str, words: Sequence[str]) -> list[str]:
    """`attack hero ogre 10` as pairs. Bare words fill the inputs in order, past a sheet that fills itself."""
    declared = view.inputs(rule)
    pairs = [word for word in words if is_pair(word)]
    for word in words:
        if not is_pair(word):
            name = next_input(view, declared, pairs, word)
            if name is None:
                takes = ", ".join(declared) or "none"
                raise RulewrightError(f"'{rule}' has no input left for '{word}'", hint=f"it takes: {takes}")
            earlier = [pair for pair in pairs if pair.startswith(f"{name}=")]
            if earlier and declared[name].type.item:
                pairs[pairs.index(earlier[0])] += f",{word}"
            else:
                pairs.append(f"{name}={word}")
    return pairs


def next_input(
    view: GameView, declared: Mapping[str, FieldDescription], pairs: Sequence[str], word: str
) -> str | None:
    given = [paths.root(pair.partition("=")[0]) for pair in pairs]
    first = view.matching(paths.root(word.partition(",")[0]))
    latest = declared.get(given[-1]) if given else None
    if first and latest and latest.type.item and latest.type.item.sheet == view.sheets[first].kind:
        return given[-1]
    left = [name for name in declared if name not in given]
    for name in left:
        wanted = declared[name].type
        candidates = view.names(wanted.innermost.sheet)
        fills_itself = wanted.holds_sheets and (len(candidates) <= 1 or wanted.item)
        may_be_it = (
            first in candidates or "." in word
            if first
            else word.startswith(("{", "@")) or nearest(word, candidates)
        )
        if may_be_it or not fills_itself:
            return name
    return left[0] if left else None


def run_inputs(view: GameView, rule: str, pairs: Sequence[str]) -> dict[str, Any]:
    of_sheets = [name for name, field in view.inputs(rule).items() if field.type.holds_sheets]
    for path, text in map(split_pair, pairs):
        if paths.root(path) in of_sheets and any(isinstance(step, str) for step in paths.split(path)[1:]):
            raise RulewrightError(
                f"'{path}' cannot be changed for one run, since a game keeps its sheets",
                hint=f"set it first: set NAME.{path.partition('.')[2]}={text}",
            )
    return InputReader(view.rules).for_definition(rule, pairs)


class Addition(NamedTuple):
    """What `add` was asked for. Without `how_many`, it is one sheet that is kept under just that `name`."""

    name: str | None
    kind: str
    given: Any
    how_many: int | None

    def make(self, game: Game, **how: Any) -> Entry:
        if self.name is not None and self.how_many is None:
            return game.add(self.name, self.kind, self.given, **how)
        count = 1 if self.how_many is None else self.how_many
        return game.add_many(self.kind, self.given, count=count, name=self.name, **how)


def addition(view: GameView, words: Sequence[str], count: int | None = None) -> Addition:
    """`[COUNT] [NAME] KIND|PRESET [PRESET | @FILE] [k=v …]`.

    A number just before a kind is the sheet's name, as it always has been.
    """
    kinds, words = view.description.sheets, whole_pairs(words)

    def is_bare(at: int) -> bool:
        return at < len(words) and not is_pair(words[at]) and not words[at].startswith(("@", "{"))

    if count is None and is_bare(1) and words[1] not in kinds and re.fullmatch("[0-9]{1,60}", words[0]):
        count = int(words.pop(0))
    presets = kinds[words[0]].presets if words[0] in kinds else {}
    name = (
        words.pop(0) if is_bare(1) and (words[1] in kinds or not presets or _is_preset(view, words)) else None
    )
    kind, start = kind_and_preset(view, words.pop(0))
    if not start and words and (words[0].startswith("@") or not is_pair(words[0])):
        start = sheet_value(words.pop(0))
    if words:
        root = kind if name is None or count is not None else new_name(name, view.sheets)
        inside = [f"{root}.{path}={text}" for path, text in map(split_pair, words)]
        start = InputReader(view.rules).read({root: (sheet_type(kind), start)}, inside)[root]
    return Addition(name, kind, start, count)


def _is_preset(view: GameView, words: Sequence[str]) -> bool:
    """Whether the second word is a preset, but not one of the kind that the first is."""
    kinds = view.description.sheets
    return words[1] not in kinds[words[0]].presets and any(
        words[1] in kind.presets for kind in kinds.values()
    )


def whole_pairs(words: Iterable[str]) -> list[str]:
    """Spaces around a sign or an operator part nothing: `hp -= 1d4 + 2` is one pair."""
    pairs: list[str] = []
    for word in words:
        last = pairs[-1] if pairs else ""
        if last and not is_pair(last) and word.startswith(("=", "+=", "-=")):
            pairs[-1] += word
        elif (
            is_pair(last) and not is_pair(word) and (last.endswith(_OPERATORS) or word.startswith(_OPERATORS))
        ):
            pairs[-1] += word if last.endswith("=") else f" {word}"
        else:
            pairs.append(word)
    return pairs


def field_values(view: GameView, pairs: Iterable[str]) -> dict[str, Any]:
    """`hero.health=3` and `hero.health+=1`, each read by its field's type."""
    values = {}
    for pair in whole_pairs(pairs):
        key, equals, text = pair.partition("=")
        path, sign = split_sign(key.strip())
        path, text = split_pair(path + equals + text)
        key = path + {1: "+", -1: "-", 0: ""}[sign]
        if key in values:
            raise RulewrightError(f"'{path}' is given twice")
        # An item may be there only once an earlier pair is set, and adding to an item takes no type.
        found = None if sign and path.endswith("]") else view.find(path)
        kind = found.type if found and (found.is_list or not sign) else None
        is_number = found and found.type and found.type.family == "number"
        # The comma in `max(1d4, 2)` makes no list.
        values[key] = text if is_number and "(" in text else argument_value(kind, text)
    return values
