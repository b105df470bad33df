from fractions import Fraction

import pytest

from support import fails, load, traced, with_steps

TAVERN = """
    tables:
      reaction:
        roll: 2d6
        rows:
          2: Hostile
          3-5: Wary
          6-8: Curious
          9+: Friendly, and offers ${1d6} coins
"""


def table(body, others=""):
    return load(f"tables:\n  t: {{{body}}}\n  {others}")


def called(steps, dice=()):
    return load(with_steps(steps, "{a: fighter}")).run("go", dice=dice)


@pytest.mark.parametrize(
    ("dice", "text"),
    [([1, 1], "Hostile"), ([1, 2], "Wary"), ([4, 4], "Curious"), ([6, 6, 4], "Friendly, and offers 4 coins")],
)
def test_eight_lines_are_a_whole_ruleset(dice, text):
    result = load(TAVERN).run("reaction", dice=dice)
    assert (result.value, result.text) == (text, [text])


@pytest.mark.parametrize(
    ("body", "dice", "value"),
    [
        ("roll: 1d100, rows: {01-99: a, 00: b}", [100], "b"),
        ("roll: 1d4-1, rows: {0: a, 1-3: b}", [1], "a"),
        ("roll: 4dF, rows: {-4 - -1: a, 0: b, 1-4: c}", [-1, -1, 0, 1], "a"),
        ("roll: 1d4, rows: {'1,4': a, 2-3: b}", [4], "a"),
        ("roll: d66, rows: {11-36: a, 41-66: b}", [4, 1], "b"),
        ("roll: 1d6, rows: {4+: b, 3 or less: a}", [3], "a"),
        ("roll: 1d10, match: all, rows: {1-10: a, 1-3: b}", [2], ["a", "b"]),
        ("roll: 1d10, match: all, rows: {1-10: a, 1-3: b}", [4], ["a"]),
        ("roll: 1d2, rows: {1: {id: a, value: 5}, 2: {same_as: a}}", [2], 5),
        (f"rows: {list(range(1, 67))}", [7], 7),
    ],
)
def test_a_roll_finds_its_row(body, dice, value):
    assert table(body).run("t", dice=dice).value == value


def test_a_list_rolls_one_die_of_its_total_weight():
    rules = table("rows: [{text: a, weight: 3}, b, {text: never, weight: 0}, c]")
    assert [rules.run("t", dice=[face]).value for face in range(1, 6)] == list("aaabc")
    fails(lambda: rules.run("t", dice=[6]), "d5")


@pytest.mark.parametrize(
    ("row", "value", "text"),
    [
        ("4", 4, []),
        ("0", 0, []),
        ("1.5", Fraction(3, 2), []),
        ("false", False, []),
        ("'${2 * 3}'", 6, []),
        ("no", "no", ["no"]),
        ("2d6", "2d6", ["2d6"]),
        ("{id: a, text: Hi}", "a", ["Hi"]),
        ("{id: a, text: Hi, value: 0}", 0, ["Hi"]),
        ("{value: {n: [1, '${1 + 1}']}}", {"n": [1, 2]}, []),
        ("{steps: [n = 3], text: 'n is ${n}', value: '${n}'}", 3, ["n is 3"]),
    ],
)
def test_a_call_gives_the_rows_value_else_its_id_else_its_text(row, value, text):
    result = table(f"rows: [{row}]").run("t", dice=[1])
    assert repr((result.value, result.text)) == repr((value, text))


def test_a_rows_text_is_filled_in_after_its_steps_and_told_before_them():
    rules = table("inputs: {n: 1}, rows: [{text: 'row ${n}', steps: [{say: 'step ${n}'}, n += 1]}]")
    assert rules.run("t", dice=[1]).text == ["row 2", "step 1"]


def test_a_call_in_a_text_adds_no_line_and_shows_the_rows_text():
    others = "colour: {rows: [{id: r, text: red}, blue]}\n  beast: {rows: [fox, owl, elk]}"
    result = table("rows: ['${colour()} ${beast()}']", others).run("t", dice=[1, 1, 3])
    assert result.text == ["red elk"]
    assert [node.table for node in result.trace.walk() if node.kind == "row"] == ["t", "colour", "beast"]


def test_a_table_that_gives_a_number_is_a_number():
    rules = table("rows: ['${power() + 2}', 'Power ${power() + 2}']", "power: {key: 1, rows: {1: 4}}")
    assert [rules.run("t", dice=[face]).value for face in (1, 2)] == [6, "Power 6"]


def test_a_call_in_a_step_adds_its_line():
    assert called("- say: a\n- x = reaction()\n- say: b", [1, 1]).text == ["a", "Hostile", "b"]


def test_dice_as_data_are_a_look_up(arena):
    assert arena.run("pay", {"rank": "high"}, dice=[2, 3]).value == 5


def test_in_a_look_up_text_matches_keys_as_written_and_numbers_match_ranges():
    rules = table("inputs: {k: any}, key: k, rows: {0: zero, 1-3: few, II: two, true: sure}")
    keys = ["0", 0, 2, "1-3", "II", True, 9]
    assert [rules.run("t", {"k": k}).value for k in keys] == [
        "zero",
        "zero",
        "few",
        "few",
        "two",
        "sure",
        "few",
    ]
    fails(lambda: rules.run("t", {"k": "2"}), "'2'")
    fails(lambda: rules.run("t", {"k": "III"}), "did you mean 'II'")


def test_a_column_is_picked_by_word(arena):
    assert [arena.run("footing", {"car": c}, dice=[5]).value for c in ("light", "heavy")] == [
        "slips",
        "steady",
    ]


def test_a_column_is_picked_by_range_and_past_the_end_by_the_nearest():
    rules = table("inputs: {n: 1}, column: n, columns: [1-2, 3], rows: [[a, {id: b, text: Bee}]]")
    assert [rules.run("t", {"n": n}).value for n in (0, 2, 3, 9)] == list("aabb")
    assert "columns" in traced(rules.run("t", {"n": 9}), "clamp")[0]


@pytest.mark.parametrize(
    ("given", "dice", "value"),
    [({"modifier": 2}, [2], "grave"), ({"total": 6}, [], "dead"), ({"row": "grave"}, [], "grave")],
)
def test_every_table_takes_a_modifier_a_total_or_a_row(given, dice, value, arena):
    [(name, argument)] = given.items()
    assert arena.run("wound", given, dice=dice).value == value
    assert called(f"- return wound(a, {name}={argument!r})", dice).value == value


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"modifier": 1, "total": 2}, "not both"),
        ({"row": "grav"}, "did you mean 'grave'"),
        ({"modifier": "a"}, "'modifier' must be a number"),
        ({"modifier": False}, "'modifier' must be a number"),
        ({"total": "6"}, "'total' must be a number"),
    ],
)
def test_and_only_one_of_them_of_the_right_kind(given, words, arena):
    fails(lambda: arena.run("wound", given), words)


@pytest.mark.parametrize(("modifier", "value", "total"), [(3, "dead", "8"), (-7, "light", "-2")])
def test_past_either_end_is_the_nearest_row_and_the_trace_says_why(modifier, value, total, arena):
    result = arena.run("wound", {"modifier": modifier}, dice=[5])
    assert result.value == value
    assert traced(result, "modifier")[0].endswith(f"= {total}")
    assert traced(result, "clamp")[0].startswith(f"{total} is past the end")


def test_beyond_may_reroll_or_fail():
    body = "roll: 1d6, rows: {1-2: a, 3-4: b}, beyond: "
    assert table(body + "reroll").run("t", {"modifier": 1}, dice=[4, 6, 1]).value == "a"
    assert table(body + "nearest").run("t", dice=[6]).value == "b"
    fails(lambda: table(body + "error").run("t", dice=[5]), "5 is past the end")


def test_a_hole_that_check_cannot_foresee_is_an_error_when_it_happens():
    rules = table("roll: 1d2, rows: {1-2: a, 5: b}")
    assert fails(lambda: rules.run("t", {"modifier": 1}, dice=[2]), "covers 3").line == 2


def test_draw_gives_different_rows_and_refuses_more_than_there_are():
    rules = table("inputs: {n: 3}, key: 1, rows: {1: '${draw(omens, n)}'}", "omens: {rows: [a, b, c]}")
    assert rules.run("t", dice=[2, 2, 3, 2, 3, 1]).value == ["b", "c", "a"]
    assert rules.run("t", {"n": 0}, dice=[]).value == []
    fails(lambda: rules.run("t", {"n": 4}), "cannot draw 4", "only 3")


def test_roll_twice_never_draws_the_row_that_is_running():
    assert table("rows: [a, b, '${draw(t, 2)}']").run("t", dice=[3, 1, 1, 3, 2]).value == ["a", "b"]


def test_rows_that_are_the_same_row_are_drawn_once():
    rules = table("key: 1, rows: {1: '${draw(u, 2)}'}", "u: {rows: [{id: a}, {same_as: a}, {id: b}]}")
    assert rules.run("t", dice=[1, 2, 3]).value == ["a", "b"]


@pytest.mark.parametrize(
    ("body", "given", "chances"),
    [
        ("roll: 4dF, rows: {-4 - -1: a, 0: b, 1-4: c}", {}, ["31/81", "19/81", "31/81"]),
        ("rows: [{text: a, weight: 3}, b, c]", {}, ["3/5", "1/5", "1/5"]),
        ("roll: 2d6, rows: {2-11: a, 12: b}", {"modifier": 3}, ["13/18", "5/18"]),
        ("roll: 2d6, beyond: reroll, rows: {2-11: a, 12: b}", {"modifier": 3}, ["13/15", "2/15"]),
    ],
)
def test_the_rows_come_up_as_often_as_the_dice_say(body, given, chances):
    odds = table(body).odds("t", given, of="result")
    assert [str(odds.probability(row)) for row in "abc"[: len(chances)]] == chances
