"""A throw of real dice takes faces, a total where only that matters, and a tens die as it is printed."""

import json
from itertools import product

import pytest

import rulewright
from rulewright import WrongAnswer
from rulewright.present.story import story
from rulewright.present.words import Words


def rules_of(*steps):
    rule = {"inputs": {"hurt": {"type": "dice", "default": "2d6 + 1"}}, "steps": list(steps)}
    return rulewright.loads(json.dumps({"rules": {"go": rule}}))


def play(expression, *replies):
    rules = rules_of(f"return {expression}")
    step = rules.start("go", ask_dice=True)
    for reply in replies:
        step = rules.resume(json.loads(json.dumps(step.state)), reply)
    assert rules.run("go", dice=step.dice).value == step.value
    return step


def refusal(expression, reply):
    with pytest.raises(WrongAnswer) as caught:
        play(expression, reply)
    return caught.value.problems[0]


@pytest.mark.parametrize(
    ("dice", "count", "faces"),
    [("3d6", 3, range(1, 7)), ("4dF", 4, (-1, 0, 1)), ("3d([0, 0, 2, 7, -3])", 3, (0, 2, 7, -3))],
)
def test_every_possible_total_is_taken_and_no_other(dice, count, faces):
    possible = {sum(thrown) for thrown in product(faces, repeat=count)}
    for total in range(-12, 25):
        if total in possible:
            assert play(dice, total).value == play(dice, f" {total} ").value == total
        else:
            assert refusal(dice, total).code == "no_such_total"


def test_dice_that_were_kept_in_a_field_take_a_total():
    assert play("roll(hurt, times=2)", 20).value == 21


@pytest.mark.parametrize("dice", ["2d6kh1", "2d6!", "2d6ro1", "2d6cs>=5", "2d6min2", "faces(2d6)", "d66"])
def test_a_total_is_refused_where_faces_matter(dice):
    problem = refusal(dice, 7)
    assert problem.code == "face_count"
    assert "a total will not do" in problem.hint


def test_a_list_is_always_of_faces():
    assert refusal("2d6", [7]).code == "face_count"


def test_faces_that_nobody_saw_are_never_told():
    result = play("2d6 + 2d4", 9, "1 3")
    assert story(result.trace, Words())[0].text.startswith("2d6 = 9; 2d4 [1, 3] = 4")
    total, faces = (node for node in result.trace.walk() if node.kind == "roll")
    assert (total.text, total.dice, total.children, faces.dice) == ("2d6 = 9", None, [], [1, 3])


def test_a_total_does_not_move_the_dice_of_a_seed():
    rules = rules_of("first = 3d6", "return 1d1000")
    step = rules.resume(rules.start("go", ask_dice=True, seed=5).state, 10, seed=5)
    assert rules.resume(step.state, seed=5).value == rules.run("go", seed=5).value


def test_a_total_that_would_take_long_to_check_is_not_offered():
    rules = rules_of(f"return 200d({[3**n for n in range(20)]})")
    assert rules.start("go", ask_dice=True).question.reading == "faces"


@pytest.mark.parametrize(
    ("dice", "reply", "value"),
    [
        *[("d%", typed, 37) for typed in ("30 7", "37", "7 30", [30, 7])],
        ("1d100", "00 0", 100),
        ("1d100", "00 7", 7),
        ("1d100", "30 0", 30),
        ("1d100", "10 0", 10),
        ("1d100", "30", 30),
        ("2d100", "30 7", 37),
        ("2d100", "30 7 00 0", 137),
        ("1d10", "30", 3),
        ("1d10", "0", 10),
        ("1d10", "00", 10),
        ("1d10", "10", 10),
        ("2d10", "20", 20),
        ("faces(2d10)", "20 7", [2, 7]),
        *[("d66", typed, 35) for typed in ("3 5", "35", "30 5")],
        ("2d66", "35 11", 46),
        ("10 * 1d6 + 1", "30", 31),
        ("1d6 * 10", "10", 10),
    ],
)
def test_a_tens_die_is_typed_as_it_is_printed(dice, reply, value):
    assert play(dice, reply).value == value


@pytest.mark.parametrize("typed", ["3 7", "7 10", "30 10", "30 70", "100 1"])
def test_percentile_dice_that_could_be_read_two_ways_are_refused(typed):
    assert refusal("d%", typed).code == "unclear_tens"


@pytest.mark.parametrize(
    ("dice", "typed"), [("1d6", "30"), ("1d20", "30"), ("1d10", "100"), ("d66", "37"), ("d66", "3 50")]
)
def test_only_a_tens_die_shows_tens(dice, typed):
    assert refusal(dice, typed).code == "no_such_face"


@pytest.mark.parametrize("stand_ins", [3, ["a"], None])
def test_a_spoilt_state_is_an_error(stand_ins):
    rules = rules_of("return 2d6")
    with pytest.raises(rulewright.RulewrightError):
        rules.resume(rules.start("go", ask_dice=True).state | {"stand_ins": stand_ins}, 7)
