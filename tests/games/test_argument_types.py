"""Whatever Python value a method of `Game` is given, it works or raises our own error."""

import inspect
from contextlib import suppress

import pytest

from rulewright import RulewrightError
from rulewright.games import Game

ODD = [None, True, 7, 1.5, "odd", b"odd", [7], (None,), {7}, {7: None}, {(1, 2): [b""]}, object(), max]
FIGHT = {"name": "taunt", "inputs": {"who": "ana"}, "answers": {"victim": "berto"}}
GOOD = {
    "add_many": {"kind": "duellist"},
    "copy_to": {"path": "new.game"},
    "note": {"text": "Dusk."},
    "simulate": {**FIGHT, "n": 2},
    "try_draft": {"name": "mine.yaml"},
    "view": {},
    "waiting": {},
    "__init__": {"path": "d.game"},
    "create": {"path": "new.game", "ruleset": "duel.yaml"},
    "log": {},
    "add": {"name": "carla", "kind": "duellist"},
    "remove": {"name": "yard"},
    "set": {"values": {"ana.life": 3}},
    "run": FIGHT,
    "start": FIGHT,
    "odds": FIGHT,
    "resume": {"answer": "low"},
    "roll": {"expression": "1d6"},
    "reload": {"ruleset": "duel.yaml"},
}
PARAMETERS = [
    (method, parameter)
    for method, function in inspect.getmembers(Game, inspect.isroutine)
    if method == "__init__" or not method.startswith("_")
    for parameter in inspect.signature(function).parameters
    if parameter != "self"
]


@pytest.mark.parametrize(("method", "parameter"), PARAMETERS)
def test_a_wrong_type_is_our_error(game, tmp_path, method, parameter):
    function = Game if method == "__init__" else getattr(game, method)

    def call(**changed):
        (tmp_path / "new.game").unlink(missing_ok=True)
        given = (
            GOOD[method]
            | ({"state": game.start(**FIGHT).state} if method in ("resume", "waiting") else {})
            | ({"rules": game.rules} if method == "try_draft" else {})
            | changed
        )
        in_order = ("path", "ruleset", "house_rules") if "house_rules" in given else ()
        done = function(*[given.pop(name) for name in in_order if name in given], **given)
        if isinstance(done, Game):
            with done:
                done.roll("1d6")  # What it was opened with is first used here.
        while len(game.log()) > 3:
            game.undo()

    call()
    for value in ODD:
        with suppress(RulewrightError):
            call(**{parameter: value})
    assert list(game.sheets) == ["ana", "berto", "yard"]
