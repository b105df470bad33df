"""A prompt for real dice says who rolls and what for, or names nobody rather than the wrong one."""

import json

import pytest

import rulewright
from rulewright import Pause, WrongAnswer
from rulewright.games import Game
from rulewright.present.answers import answer_from
from rulewright.present.questions import prompt_of
from rulewright.present.throws import refusal_of
from rulewright.present.words import Words

PAIR = {"attacker": {"name": "Ana"}, "defender": {"name": "Bo"}}


def duel(*steps):
    fields = {"name": {"default": ""}, "skill": 1, "hp": 9, "draw_pile": {"default": ["ace", "king"]}}
    return rulewright.loads(
        json.dumps(
            {
                "constants": {"lucky_die": [0, 0, 5]},
                "sheets": {"hero": {"fields": fields}},
                "tables": {"hit_place": {"roll": "1d2", "rows": {"1": "arm", "2": "leg"}}},
                "rules": {
                    "duel": {"inputs": {"attacker": "hero", "defender": "hero"}, "steps": list(steps)},
                    "resist": {"inputs": {"who": "hero"}, "steps": ["return 1d20 + who.skill"]},
                    "flinch": {"inputs": {"who": "hero"}, "steps": ["return 1d4"]},
                },
            }
        )
    )


def headings(rules, name, inputs, replies=(), lang=None, most=9):
    words, replies = Words(lang, rules.description(lang=lang)), iter(replies)
    step, said = rules.start(name, inputs, ask_dice=True, seed=1, lang=lang), []
    while isinstance(step, Pause) and len(said) < most:
        is_throw = step.question.kind == "dice"
        said += [prompt_of(step.question, words).heading] * is_throw
        step = rules.resume(step.state, next(replies, None) if is_throw else None, seed=1)
    return said


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("return 1d6", ["Ana rolls 1d6 for Duel"]),
        ("return 1d6[fire_damage]", ["Ana rolls 1d6 for Duel (fire damage)"]),
        ("defender.hp -= 1d6", ["Ana rolls 1d6 for Duel (hp)"]),
        ("return 1d20 >= defender.skill", ["Ana rolls 1d20 for Duel"]),
        ("return 1d20 <= defender.skill", ["Roll 1d20 for Duel"]),
        ("return 1d6 - defender.skill", ["Roll 1d6 for Duel"]),
        ("return 1d6 + attacker.skill - defender.skill", ["Ana rolls 1d6 for Duel"]),
        (
            "return 1d6 + defender.skill > 1d8 + attacker.skill",
            ["Bo rolls 1d6 for Duel", "Ana rolls 1d8 for Duel"],
        ),
        ("return resist(defender)", ["Bo rolls 1d20 for Resist"]),
        ("return flinch(defender)", ["Roll 1d4 for Flinch"]),
        ("return hit_place()", ["Ana rolls 1d2 on Hit place"]),
        ("return draw(hit_place, 1)", ["Ana rolls 1d2 on Hit place"]),
        ("return d66", ["Ana rolls 1d66 for Duel"]),
        ("return 2d(lucky_die)", ["Ana rolls 2d3 (lucky die) for Duel"]),
        ("return 2d([1, 5])", ["Ana rolls 2d2 for Duel"]),
        ("return deal(attacker.draw_pile)", ["Ana draws a card from draw pile for Duel"]),
    ],
)
def test_who_rolls_and_what_for(step, said):
    assert headings(duel(step), "duel", PAIR) == said


def test_a_sheet_with_no_name_goes_by_its_part():
    assert headings(duel("return 1d6"), "duel", {"attacker": {}, "defender": {}}) == [
        "Attacker rolls 1d6 for Duel"
    ]


def test_a_defender_rolls_his_own_dodge():
    said = headings(rulewright.load("sombra"), "melee", {"attacker": "deke", "defender": "cop"}, [1, "1 2"])
    assert [line.split(" for ")[0] for line in said[:4]] == [
        "Deke rolls 1d10",
        "Deke rolls 2d10",
        "Cop rolls 1d10",
        "Cop rolls 2d10",
    ]
    assert said[2] == "Cop rolls 1d10 for Dodge roll (shadow)"


def test_an_attacker_rolls_the_damage_of_his_weapon():
    cast = {"attacker": "goblin_warrior", "target": "zombie"}
    assert headings(rulewright.load("srd5"), "attack", cast, [15, 1]) == [
        "Goblin Warrior rolls 1d20 for Attack roll",
        "Goblin Warrior rolls 1d6 for Weapon damage",
    ]


def test_dice_in_a_row_borrowed_from_another_table_are_for_what_borrowed_it():
    said = headings(rulewright.load("circus-maximus"), "risk_own_javelin", {"chariot": "blue"}, [4])
    assert said[:2] == ["Blue rolls 2d6 on Javelin attack", "Blue rolls 1d6 for Javelin wound"]


def test_a_game_calls_the_one_who_rolls_what_its_journal_does(tmp_path):
    game = Game.create(tmp_path / "alley.game", "sombra")
    for name in ("cop_1", "cop_2"):
        game.add(name, "fighter", "cop")
    cast = {"attacker": "cop_2", "target": "cop_1"}
    question = game.start("shoot", cast, ask_dice=True).question
    assert question.roller_path == "cop_2"
    assert prompt_of(question, game.view().words).heading.startswith("Cop 2 rolls 1d10 for ")


def test_a_table_is_named_in_spanish():
    rules = rulewright.load("circus-maximus")
    [said] = headings(rules, "ram_car", {"attacker": "blue", "defender": "red"}, lang="es", most=1)
    assert said.startswith("Azul tira 3d6 en la tabla «")
    assert "collision" not in said


@pytest.mark.parametrize(
    ("dice", "typed", "value"),
    [
        ("2d6", "7", 7),
        ("2d6", "[3, 4]", 7),
        ("2d(lucky_die)", "10", 10),
        ("4dF", "−2", -2),
        ("d%", "00 0", 100),
    ],
)
def test_what_is_typed_reaches_the_run(dice, typed, value):
    rules = duel(f"return {dice}")
    pause = rules.start("duel", PAIR, ask_dice=True)
    assert rules.resume(pause.state, answer_from(pause.question, typed, Words())).value == value


@pytest.mark.parametrize(
    ("dice", "typed", "english", "spanish"),
    [
        ("2d6", "13", "The lowest is 2, and the highest 12.", "El mínimo es 2 y el máximo, 12."),
        ("2d6", "1 2 3", "2d6 needs 2 faces. Type the total", "Hacen falta 2 caras"),
        ("2d6", "many", "2d6 needs 2 faces. Type the total", "Escribe el total"),
        ("2d6kh1", "7", "since dice are kept", "No vale el total"),
        ("faces(2d(lucky_die))", "10", "the rules look at each die", "miran cada dado"),
        ("1d6", "7", "a d6 cannot show 7 (its faces are 1 to 6)", "Sus caras van de 1 a 6."),
        ("d%", "3 7", "which die is the tens", "qué dado da las decenas"),
        ("deal(attacker.draw_pile)", "two", "there is: ace, king", "Hay: ace / king."),
    ],
)
def test_a_refusal_says_why_in_either_language(dice, typed, english, spanish):
    rules = duel(f"return {dice}")
    pause = rules.start("duel", PAIR, ask_dice=True)
    with pytest.raises(WrongAnswer) as caught:
        rules.resume(pause.state, answer_from(pause.question, typed, Words()))
    assert english in refusal_of(pause.question, caught.value, Words())
    assert spanish in refusal_of(pause.question, caught.value, Words("es"))
