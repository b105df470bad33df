"""Several sheets at once, and dice in place of a number."""

import pytest

from rulewright.games import Game
from support import fails


def test_each_has_its_own_roll_and_one_undo_takes_all(game):
    entry = game.add_many(
        "berto", {"life": "2d6", "blade": {"edge": "1d4"}}, count=2, dice=[1, 2, 3, 6, 5, 4]
    )
    new = {name: (s["name"], s["life"], s["blade"]["edge"]) for name, s in game.sheets.items() if "_" in name}
    assert new == {"berto_2": ("Berto 2", 3, 3), "berto_3": ("Berto 3", 11, 4)}
    assert entry.dice == [1, 2, 3, 6, 5, 4]
    game.undo()
    assert list(game.sheets) == ["ana", "berto", "yard"]


def test_names_never_clash(game):
    game.add("guard_2", "duellist")
    game.add("x", "duellist", {"name": "Guard 3"})
    game.add_many("duellist", count=2, name="Guard")
    game.add_many("duellist", name="Old Tom")
    game.add_many("duellist", name="old tom")
    assert list(game.sheets)[5:] == ["guard_1", "guard_4", "old_tom", "old_tom_2"]


def test_a_seed_goes_on_from_one_sheet_to_the_next(game):
    many = game.add_many("duellist", {"coins": "1d1000"}, count=3, seed=5)
    assert many.dice == game.roll("3d1000", seed=5).dice


@pytest.mark.parametrize(
    ("dice", "message"), [([1], "too few dice"), ([1, 2, 3], "too many dice"), ([1, 7], "cannot show 7")]
)
def test_wrong_dice_add_nothing(game, dice, message):
    before = game.stamp
    fails(lambda: game.add_many("duellist", {"life": "1d6"}, count=2, dice=dice), message)
    assert game.stamp == before


def test_what_is_rolled_is_held_to_its_bounds_and_a_number_is_not(game):
    entry = game.add("big", "duellist", {"life": "4d6"}, dice=[6, 6, 6, 6])
    assert game.sheets["big"]["life"] == 20
    assert "24 is past its limit, so it counts as 20" in entry.story[0]["text"]
    assert game.set({"berto.life-": "2d6"}, dice=[6, 6]).changes == [
        {"path": "berto.life", "from": 10, "to": 0}
    ]
    fails(lambda: game.set({"ana.life-": 13}), "at least 0")
    fails(lambda: game.set({"ana.life": "1d4", "ana.blade.edge": -1}), "at least 0")


def test_dice_and_text_fields_keep_their_notation(camp):
    with Game.create("c.game", camp) as game:
        given = {"name": "1d6", "weapon": {"damage": "2d8"}, "skills": {"swim": "1d2"}}
        assert game.add("ana", "hero", given, dice=[2]).dice == [2]
        game.set({"ana.weapon.damage": "3d4", "ana.skills.swim-": "1d4", "ana.debts.inn": "1d6"}, dice=[4, 5])
        ana = game.sheets["ana"]
    assert (ana["name"], ana["weapon"]["damage"], ana["skills"], ana["debts"]) == (
        "1d6",
        "3d4",
        {},
        {"inn": 5},
    )


def test_a_ruling_adds_to_and_takes_from_lists(game, command):
    command("game", "set", "d.game", "ana.scars+=1d4,7", "berto.life=1d6 + ana.blade.edge", "--dice", "3,4")
    assert (game.sheets["ana"]["scars"], game.sheets["berto"]["life"]) == ([3, 7], 6)
    command("game", "set", "d.game", "ana.scars-=3")
    assert game.sheets["ana"]["scars"] == [7]


def test_a_list_of_sheets_grows_and_shrinks_by_ruling(command):
    command("game", "new", "s.game", "srd5")
    command("game", "add", "s.game", "g1", "creature")
    command("game", "set", "s.game", "g1.attacks+={name: bite, damage: 1d4}")
    command("game", "set", "s.game", "g1.attacks-=unarmed strike")
    with Game("s.game") as game:
        assert [(one["name"], one["damage"]) for one in game.sheets["g1"]["attacks"]] == [("bite", "1d4")]
