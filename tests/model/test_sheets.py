import copy
from fractions import Fraction

import pytest

from support import fails, load, traced, with_steps

ONE, TWO = "{a: fighter}", "{a: fighter, b: fighter}"


def run(steps, inputs=ONE, given=None):
    return load(with_steps(steps, inputs)).run("go", given)


def test_a_sheet_that_is_left_out_is_its_defaults_without_derived_fields():
    weapon = {"name": "Fists", "damage": 1}
    fields = {"resistance": 5, "vest": False, "side": "gang", "weapon": weapon, "horses": [4, 5], "life": 15}
    assert run("- return 1").sheets == {"a": {"name": "Fighter", **fields}}


@pytest.mark.parametrize(
    ("given", "fields"),
    [
        ("deke", {"name": "Deke", "life": 18, "weapon": {"name": "Sword", "damage": 3}}),
        ({"resistance": 2}, {"name": "Fighter", "life": 6}),
        ({"preset": "deke", "vest": True, "resistance": 7}, {"name": "Deke", "vest": True, "life": 21}),
        ({"preset": "deke", "weapon": {"damage": 9}}, {"weapon": {"name": "Sword", "damage": 9}}),
        ({"weapon": {"preset": "sword", "name": "Axe"}}, {"weapon": {"name": "Axe", "damage": 3}}),
        ({"name": 0}, {"name": "0"}),
    ],
)
def test_a_sheet_is_given_as_a_mapping_a_preset_or_both(given, fields, arena):
    assert arena.sheet("fighter", given).items() >= fields.items()


def test_a_preset_may_start_from_another():
    rules = load(
        "sheets: {s: {fields: {a: 1, b: 1, c: text}, presets: {p: {a: 2, c: 007}, q: {preset: p, b: 3}}}}"
    )
    assert rules.sheet("s", "q") == {"a": 2, "b": 3, "c": "007"}


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"life": -1}, "'target.life' must be at least 0"),
        ({"horses": [1, -1]}, "'target.horses[2]' must be at least 0"),
        ({"lif": 1}, "did you mean 'life'"),
        ({"down": True}, "derived"),
        ({"life": Fraction(1, 2)}, "must be a whole number"),
        ({"life": True}, "must be a whole number"),
        ({"life": "3"}, "must be a whole number"),
        ({"vest": 1}, "must be true or false"),
        ({"side": "lwa"}, "'target.side' cannot be 'lwa'"),
        ({"weapon": {"damage": "x"}}, "'target.weapon.damage'"),
        ({"horses": 3}, "must be a list"),
        ("dek", "did you mean 'deke'"),
        (["deke"], "must be a fighter"),
    ],
)
def test_a_wrong_value_from_outside_is_an_error(given, words, arena):
    fails(lambda: arena.run("wound", {"target": given}), words)


def test_an_input_with_no_default_is_needed_and_an_unknown_one_is_refused():
    fails(lambda: run("- return n", "{n: int}"), "'n' is needed")
    fails(lambda: run("- return range_", "{range_: 1}", {"rang": 1}), "did you mean 'range_'")


def test_assigning_holds_a_field_within_its_bounds_and_the_trace_says_so():
    result = run("- a.life -= 100\n- a.horses[2] -= 9\n- return [a.life, a.horses, a.down]")
    assert result.value == [0, [4, 0], True]
    assert traced(result, "clamp") == ["a.life stops at 0", "a.horses[2] stops at 0"]


def test_assigning_holds_an_input_within_its_bounds():
    assert run("- n += 9\n- return n", "{n: {default: 1, max: 3}}").value == 3


def test_a_bound_that_reads_a_field_follows_it():
    rules = load("""
        sheets:
          s:
            fields:
              most: 5
              now: {default: 4, max: '${most}'}
        rules:
          go:
            inputs: {a: s}
            steps: [a.now += 9, first = a.now, a.most = 2, 'return [first, a.now]']
    """)
    assert rules.run("go").value == [5, 2]


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("a.life = a.life / 2", "whole number"),
        ("a.side = a.name", "cannot be"),
        ("a.horses[3] = 1", "no item 3"),
    ],
)
def test_assigning_what_a_field_cannot_hold_is_an_error_at_that_step(step, words):
    text = with_steps(f"- {step}", ONE)
    assert step in text.split("\n")[fails(lambda: load(text).run("go"), words).line - 1]


def test_a_sheets_identity_is_its_path():
    steps = "- x = a\n- return [a == b, x == a, a.weapon == b.weapon, a in [b, x]]"
    assert run(steps, TWO, {"a": "deke", "b": "deke"}).value == [False, True, False, True]


def test_a_sheet_in_a_value_is_its_path_and_in_a_text_its_name():
    result = run("- say: ${fs}\n- return fs[2].weapon", "{fs: list of fighter}", {"fs": ["deke", "cop"]})
    assert (result.value, result.text) == ({"$sheet": "fs[2].weapon"}, ["Deke, Cop"])


def test_variables_and_inner_calls_refer_to_sheets():
    result = run("- x = record(who=[a])\n- x.who[1].weapon.damage = 2\n- wound(x.who[1], row='grave')")
    assert result.changes == [
        {"path": "a.life", "from": 15, "to": 10},
        {"path": "a.weapon.damage", "from": 1, "to": 2},
    ]


def test_a_list_of_plain_values_is_a_value():
    assert run("- xs = a.horses\n- xs[1] = 9\n- a.horses[-1] += 1\n- return [xs, a.horses]").value == [
        [9, 5],
        [4, 6],
    ]


def test_one_mapping_given_twice_is_two_sheets_and_an_alias_is_one():
    same = {"life": 9}
    assert run("- a.life = 1\n- return b.life", TWO, {"a": same, "b": same}).value == 9
    assert run("- a.life = 1\n- return b.life", TWO, {"a": same, "b": {"$sheet": "a"}}).value == 1


def test_changes_are_net():
    assert run("- a.life -= 3\n- a.life += 3\n- a.vest = true").changes == [
        {"path": "a.vest", "from": False, "to": True}
    ]


def test_the_callers_data_is_never_touched_and_the_sheets_feed_the_next_run(arena):
    given = {"fighters": [{"preset": "deke", "horses": [3, 3]}, "cop"]}
    before = copy.deepcopy(given)
    second = arena.run("rest", arena.run("rest", given, dice=[1]).sheets, dice=[1])
    assert given == before
    assert [(f["life"], f["horses"]) for f in second.sheets["fighters"]] == [(20, [1, 3]), (17, [2, 5])]


def test_a_run_leaves_nothing_behind_for_the_next(arena):
    lives = [arena.run("wound", {"target": "cop"}, dice=[4]).sheets["target"]["life"] for _ in range(2)]
    assert lives == [10, 10]
