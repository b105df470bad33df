"""Turns what is typed on a card into a ruling, and says in a player's words why one is refused."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

import rulewright
from rulewright import RulewrightError
from rulewright.api import TypeDescription
from rulewright.core import paths
from rulewright.core.plain import Json
from rulewright.frontends.web.workbench.refusals import limit_message
from rulewright.games import Game, edits
from rulewright.games.view import GameView
from rulewright.present.inputs import guess, split_sign
from rulewright.present.words import Words


class Doubt(RulewrightError):
    """A ruling that was not made. `offers` has those that may have been meant, by their labels."""

    def __init__(self, message: str, offers: dict[str, Json]) -> None:
        super().__init__(message)
        self.offers = offers


def path_of(steps: Sequence[paths.Step]) -> str:
    """A key that ends in a sign goes in brackets, or the ruling would add to another."""
    if split_sign(str(steps[-1]))[1]:
        return f"{paths.joined(steps[:-1])}[{steps[-1]}]"
    return paths.joined(steps)


def amount(text: str, kind: TypeDescription, title: str, words: Words) -> int | Fraction | str:
    """A number, or the text of dice for the game to roll."""
    text = text.strip().replace("−", "-")
    try:
        number = guess(text)
        if type(number) is int or (isinstance(number, Fraction) and kind.kind != "int"):
            return number
        if not isinstance(number, Fraction) and not (parsed := rulewright.parse(text)).names:
            value = parsed.roll(seed=0).value
            if type(value) is int or (isinstance(value, Fraction) and kind.kind != "int"):
                return text
    except RulewrightError:
        pass
    raise RulewrightError(
        words.gettext("“{field}” takes a whole number, or dice such as 2d6.", field=title)
        if kind.kind == "int"
        else words.gettext("“{field}” takes a number, or dice such as 2d6.", field=title)
    )


def number_ruling(
    text: str, path: str, kind: TypeDescription, title: str, words: Words, may_be_negative: bool
) -> Json:
    """`7` and `=-7` set, while `+2` and `-1d4` change. Where `-2` could mean either, the player is asked."""
    text = text.strip().replace("−", "-").replace("–", "-")
    if not text.startswith(("+", "-")):
        return {path: amount(text.removeprefix("="), kind, title, words)}
    sign, size = text[0], amount(text[1:].removeprefix("="), kind, title, words)
    if sign == "-" and may_be_negative and not isinstance(size, str) and not text.startswith("-="):
        raise Doubt(
            words.gettext("“{field}” can be below zero. Which do you mean?", field=title),
            {
                words.gettext("Take off {amount}", amount=size): {path + sign: size},
                words.gettext("Set it to {value}", value=-size): {path: -size},
            },
        )
    return {path + sign: size}


def rule(game: Game, values: Json, title: str, words: Words) -> None:
    """`values` has one path."""
    try:
        game.set(values)
    except RulewrightError as error:
        raise _past_limit(game.view(), values, title, words) or error from None


def _past_limit(view: GameView, values: Json, title: str, words: Words) -> Doubt | None:
    try:
        after, [steps] = edits.with_values(view, values)
        path, held = path_of(steps), dict(after)
        edits.hold_rolled(view, held, str(steps[0]), [steps])
        now, wanted, limit = (view._replace(sheets=s).find(path).value for s in (view.sheets, after, held))
    except RulewrightError:
        return None
    if (message := limit_message(wanted, limit, title, words)) is None:
        return None
    offer = words.gettext("Set it to {value}", value=view.naming.value(limit))
    return Doubt(message, {} if limit == now else {offer: {path: limit}})
