import json
from fractions import Fraction

import pytest

import rulewright
from rulewright import Pause, Refused, WrongAnswer
from rulewright.games import Game
from support import fails

BLOW = {"attacker": "ana", "target": "berto"}


def test_a_run_is_kept_and_journalled_under_the_games_names(game):
    game.run("strike", BLOW, dice=[3])
    with Game("d.game") as reopened:
        entry = reopened.log()[-1]
        assert reopened.sheets["berto"]["life"] == 5
    assert (entry.number, entry.kind, entry.rule, entry.dice, entry.value) == (4, "run", "strike", [3], 5)
    assert entry.inputs == {"attacker": "ana", "target": "berto", "field": "yard"}
    assert entry.text == ["Ana cuts Berto for 5."]
    assert entry.events == [{"name": "cut", "with": {"who": {"$sheet": "berto"}}}]
    assert entry.changes == [
        {"path": "berto.life", "from": 10, "to": 5},
        {"path": "berto.scars", "from": [], "to": [5]},
        {"path": "yard.round", "from": 0, "to": 1},
    ]


def test_a_value_of_zero_is_journalled(game):
    game.run("strike", {**BLOW, "bonus": -3}, dice=[1])
    assert game.log(1)[0].value == 0


def test_one_sheet_named_twice_is_one_sheet(game):
    entry = game.run("pay", {"giver": "ana", "taker": "ana"}, dice=[4])
    assert game.sheets["ana"]["coins"] == 0
    assert [change["path"] for change in entry.changes] == ["yard.round"]
    game.run("rest", {"everyone": ["berto", "ana", "BERTO"]})
    assert [game.sheets[name]["life"] for name in ("ana", "berto")] == [13, 12]


def test_a_sheet_inside_another_is_the_same_sheet_when_both_are_named(game):
    assert game.run("hone", {"blade": "ana.blade", "owner": "ana"}).value == 3
    assert game.run("hone", {"blade": "ana.blade", "owner": "berto"}).value == 1
    assert game.sheets["ana"]["blade"]["edge"] == 4


def test_a_left_out_sheet_is_never_guessed_among_several(game):
    fails(lambda: game.run("strike", {"attacker": "ana"}), "which duellist is 'target'", "ana, berto")


def test_a_left_out_list_is_every_sheet_of_its_kind(game):
    assert game.run("rest").inputs == {"everyone": ["ana", "berto"]}
    assert game.run("rest", {"everyone": []}).changes == []


def test_changes_to_a_sheet_that_the_game_lacks_are_reported_as_unsaved(game):
    game.remove("yard")
    entry = game.run("strike", {"attacker": {"preset": "ana"}, "target": "berto"}, dice=[1])
    assert entry.unsaved == [{"path": "field.round", "from": 0, "to": 1}]
    assert list(game.sheets) == ["ana", "berto"]
    assert game.sheets["berto"]["life"] == 7


def test_a_preset_is_not_taken_for_a_sheet(game):
    fails(lambda: game.run("hone", {"blade": "sabre", "owner": "ana"}), "it is a preset")


@pytest.mark.parametrize(
    ("rule", "inputs", "options", "words"),
    [
        ("share", {"who": "ana", "among": 0}, {}, "zero"),
        ("strike", BLOW, {"dice": [3, 3]}, "too many dice"),
        ("strike", BLOW, {"dice": [7]}, "cannot show 7"),
        ("strike", {**BLOW, "target": "bert"}, {}, "did you mean 'berto'"),
        ("strike", {**BLOW, "target": "yard"}, {}, "must be a duellist"),
        ("strike", {"attacker": "ana", "targt": "berto"}, {}, "did you mean 'target'"),
        ("strike", ["ana"], {}, "must be a mapping"),
        ("strik", {}, {}, "did you mean 'strike'"),
        ("taunt", {"who": "ana"}, {}, "victim"),
    ],
)
def test_a_failed_run_changes_not_a_byte(game, rule, inputs, options, words):
    before = game.path.read_bytes()
    fails(lambda: game.run(rule, inputs, **options), words)
    assert game.path.read_bytes() == before


def test_a_refusal_after_a_change_changes_not_a_byte(game):
    game.set({"ana.life": 0})
    before = game.path.read_bytes()
    fails(lambda: game.run("strike", BLOW), "Ana is down", kind=Refused)
    assert game.path.read_bytes() == before


def test_fractions_stay_exact(game):
    game.run("share", {"who": "ana", "among": 3})
    game.run("share", {"who": "ana", "among": 2})
    game.set({"ana.pace+": Fraction(1, 6)})
    assert game.sheets["ana"]["pace"] == {"$fraction": "1/3"}


def test_an_entry_replays(game):
    entry = game.run("taunt", {"who": "ana"}, answers={"victim": "berto", "guard": "low"}, seed=5)
    assert entry.answers == {"victim": [{"$sheet": "berto"}], "guard": ["low"]}
    after = game.sheets
    game.undo()
    game.run(entry.rule, entry.inputs, answers=entry.answers, dice=entry.dice)
    assert game.sheets == after


def test_a_paused_run_outlives_its_process_and_saves_only_at_its_end(game):
    pause = game.start("taunt", {"who": "ana"}, ask_dice=True)
    assert (pause.question.who, pause.question.who_path) == ("Ana", "ana")
    assert pause.question.choices == [{"$sheet": "ana"}, {"$sheet": "berto"}]
    with Game("d.game") as other:
        other.add("late", "duellist")
        fails(lambda: other.resume(pause.state, "late"), "late", kind=WrongAnswer)
        step = other.resume(json.loads(json.dumps(pause.state)), "berto")
        assert step.question.who_path == "berto"
        step = other.resume(step.state, "low")
        assert isinstance(step, Pause)
        assert game.sheets["berto"]["stance"] == "high"
        assert other.resume(step.state, [3]).value == {"$sheet": "berto"}
    assert (game.sheets["berto"]["stance"], game.sheets["berto"]["life"]) == ("low", 7)


def test_a_paused_run_does_not_overwrite_what_happened_meanwhile(game):
    pause = game.start("taunt", {"who": "ana"}, answers={"victim": "berto"})
    game.set({"berto.life": 2})
    fails(lambda: game.resume(pause.state, "low"), "was changed while it waited")
    assert game.sheets["berto"]["life"] == 2


def test_a_pause_of_the_bare_rules_is_not_a_games(game):
    pause = game.rules.start("taunt", {"others": ["ana"]})
    fails(lambda: game.resume(pause.state, "Ana"), "not the state of a game's paused run")


def test_namesakes_are_told_apart_in_a_question(game):
    game.add("twin", "duellist", {"name": "Ana"})
    assert game.start("taunt", {"who": "berto"}).question.labels == ["Ana", "Berto", "Twin"]


def test_odds_start_from_the_sheets_as_they_stand(game):
    game.set({"berto.life": 7})
    before = game.path.read_bytes()
    for of in ("berto.down", "target.down", "berto.life == 0 and ana.name != 'ana'"):
        assert game.odds("strike", BLOW, of=of).probability(True) == Fraction(1, 3)
    assert game.path.read_bytes() == before


def test_a_dice_expression_reads_sheets_and_is_journalled(game):
    assert game.roll("2d6 + (0 if ana.down else ana.blade.edge)", dice=[1, 4]).value == 7
    assert game.log(1)[0].dice == [1, 4]


def test_a_game_speaks_its_language(write):
    with Game.create("es.game", "circus-maximus", lang="es") as game:
        game.add("race", "race")
    with Game("es.game") as game:
        assert game.run("new_turn").text == ["Turno 2."]
        assert game.run("new_turn", lang="en").text == ["Turn 3."]


def test_a_game_keeps_to_the_embedders_limits(game):
    with Game("d.game", limits=rulewright.Limits(work=3)) as strict, pytest.raises(rulewright.LimitError):
        strict.roll("10d6")


@pytest.mark.parametrize(
    ("of", "value"),
    [("(ana).life", 12), ("sum([ana.life for ana in [berto]]) + ana.life", 0 + 12), ("'ana' # ana", "ana")],
)
def test_only_a_sheets_own_name_stands_for_its_input_in_odds(game, of, value):
    game.set({"berto.life": 0})
    odds = game.odds("strike", {"attacker": "ana", "target": "berto"}, of=of)
    assert list(odds.outcomes) == [(value, 1)]
