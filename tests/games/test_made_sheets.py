"""Sheets that a run makes join the game."""

import pytest

from rulewright.games import Game
from rulewright.games.names import names_for_made


@pytest.fixture
def game(camp):
    with Game.create("c.game", "camp.yaml") as game:
        yield game


def test_they_join_under_their_names_and_references_follow(game):
    entry = game.run("ambush", dice=[2, 6, 3])
    assert {name: sheet["hp"] for name, sheet in game.sheets.items()} == {"goblin_1": 6, "goblin_2": 3}
    assert entry.value == [{"$sheet": "goblin_1"}, {"$sheet": "goblin_2"}]
    assert entry.events[0]["with"] == {"leader": {"$sheet": "goblin_1"}}
    assert entry.made["goblin_2"] == {"kind": "monster", "fields": game.sheets["goblin_2"]}
    assert game.log() == [entry]


def test_one_undo_takes_them_out_and_redo_puts_them_back_in_order(game):
    game.add("Goblin_1", "monster")
    game.run("ambush", dice=[4, 1, 2, 3, 4])
    game.add("ana", "hero")
    assert list(after := game.sheets) == ["Goblin_1", "goblin_2", "goblin_3", "goblin_4", "goblin_5", "ana"]
    game.undo(), game.undo()
    assert list(game.sheets) == ["Goblin_1"]
    game.redo(), game.redo()
    assert list(game.sheets.items()) == list(after.items())


@pytest.mark.parametrize(
    ("own", "name"),
    [
        ("Goblin", "goblin_1"),
        ("Goblin 7", "goblin_7"),
        ("O'Hara, the Señor!", "ohara_the_señor_1"),
        ("", "monster_1"),
        ("?!", "monster_1"),
        ("3", "monster_3"),
        (None, "monster_1"),
        ("x" * 500, "x" * 48 + "_1"),
    ],
)
def test_any_name_gives_one_that_can_be_typed(own, name):
    assert names_for_made({"p": {"kind": "monster", "fields": {"name": own}}}, ()) == {"p": name}


@pytest.mark.parametrize(("pick", "struck"), [(0, "monster_1"), (1, "monster_2"), (2, "monster_3")])
def test_a_question_tells_a_new_sheet_from_the_games_of_the_same_path(game, pick, struck):
    game.add("monster_1", "monster")
    pause = game.start("summon")
    assert pause.question.labels == ["Monster 1", "new monster_1", "monster_2"]
    assert list(game.sheets) == ["monster_1"]
    entry = game.resume(pause.state, pause.question.choices[pick])
    assert [name for name, sheet in game.sheets.items() if sheet["hp"] == 4] == [struck]
    assert entry.value == {"$sheet": struck}
    assert entry.answers == {"victim": [{"$sheet": struck}]}


def test_each_is_told_in_one_line_and_so_is_its_going(game, command):
    joins = "  Goblin 1 joins the game as a new monster (hp: 6)\n"
    assert command("game", "run", "c.game", "ambush", "--dice", "1,6").stdout.count(joins) == 1
    assert command("game", "log", "c.game").stdout.count(joins) == 1
    assert command("game", "undo", "c.game").stdout == "Undid 1: Ambush\n  Goblin 1 leaves the game\n"
    assert command("game", "redo", "c.game").stdout == f"Redid 1: Ambush\n{joins}"
