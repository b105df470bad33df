"""House rules on single steps, and rows added to a list."""

from fractions import Fraction
from textwrap import indent

import pytest

from support import assert_found, check, fails, load, tidy, traced

GAME = """
    rules:
      strike:
        source: Page 4
        steps:
          - needed = 4
          - total = 0
          - id: hit
            if: 1d6 >= needed
            then:
              - damage = 2
              - {id: wound, do: total += damage}
          - elif: false
            then: [say: Never.]
          - id: miss
            elif: true
            then: [say: A miss.]
          - return total
    tables:
      trap:
        roll: 1d2
        rows:
          1: {id: pit, steps: [depth = 10], value: "${depth}"}
          2: {steps: [darts = 3], value: "${darts}"}
      omen:
        rows: [{text: a crow, weight: 2}, a moon]
"""


def changing(steps):
    return "change:\n  rules:\n    strike:\n      steps:\n" + indent(tidy(steps), " " * 8)


def strike(*changes, die=6):
    return load(GAME, *map(changing, changes)).run("strike", dice=[die] if die else [])


def test_a_local_names_the_step_that_sets_it_at_any_depth():
    assert strike("damage: damage = 5").value == 5
    assert load(GAME, changing("needed: needed = 6")).odds("strike").probability(2) == Fraction(1, 6)


def test_null_removes_a_step_and_a_list_may_replace_one():
    assert strike("wound: null").value == 0
    assert strike("wound: [total += damage, total += 1]").value == 3


@pytest.mark.parametrize("name", ["hit", "miss"])
def test_an_if_with_its_elifs_is_one_step(name):
    result = strike(f"{name}: total = 9", die=None)
    assert (result.value, result.text) == (9, [])
    assert strike(f"{name}: {{after: [say: Done.]}}", die=1).text == ["A miss.", "Done."]


def test_before_and_after_share_the_rules_locals_and_later_ones_go_around():
    first = "wound: {before: [damage = damage * 10], after: [total = total * 2]}"
    second = "wound: {before: [damage += 1], after: [total += 1]}"
    assert strike(first, second).value == (2 + 1) * 10 * 2 + 1
    assert list(check(GAME, changing(first), changing(second))) == []


def test_a_name_outlasts_a_replacement_and_steps_that_others_add():
    assert strike("wound: total = 7", "wound: {after: [total += 1]}").value == 8
    assert strike("damage: [x = 3, damage = x]", "damage: {after: [damage += 1]}").value == 4
    assert strike("wound: {before: [damage += 1]}", "damage: damage = 5").value == 6
    assert strike("wound: {after: [{id: more, do: total += 1}]}", "more: total += 5").value == 7


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("damage: damage = 3", "«damage: damage = 4", "also changes"),
        ("wound: null", "«wound: total = 1", "also changes"),
        ("wound: {after: [total += 1]}", "«hit: null", "also changes"),
        ("hit: null", "«wound: total = 1", "does nothing"),
    ],
)
def test_house_rules_that_clash_are_warned_of(first, second, words):
    assert_found([GAME, changing(first), changing(second)], words, severity="warning")


def test_the_trace_names_the_house_rule_and_the_rule_keeps_its_source():
    assert "strike, step damage comes from <house rule 1>" in traced(
        strike("damage: damage = 5"), "house_rule"
    )
    assert load(GAME, changing("damage: damage = 5")).description().rules["strike"].note.source == "Page 4"


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("«damge: damage = 1", ["did you mean 'damage'", "hit, miss, wound, needed, damage"]),
        ("«total: total = 1", ["2 steps", "lines 6, 11"]),
        ("hit: {if: «null, then: [total = 1]}", ["nothing to remove"]),
        ("hit: {after: [total = 1], «say: Hi}", ["has no key 'say'"]),
        ("damage: damage = «nonesuch", ["no 'nonesuch'"]),
        ("damage: «null", ["this change breaks"]),
    ],
)
def test_a_fault_is_shown_in_the_house_rule(steps, words):
    assert_found([GAME, changing(steps)], *words)


def test_two_steps_of_one_rule_cannot_share_an_id():
    assert_found("rules: {r: {steps: [{id: a, say: x}, {id: «a, say: y}]}}", "two steps")


@pytest.mark.parametrize(
    ("change", "values"),
    [
        ("rows: {pit: {steps: {depth: depth = 20}}}", [3, 20]),
        ("rows: {2: {steps: {darts: darts = 5}}}", [5, 10]),
        ("steps: {darts: darts = 5, depth: {after: [depth += 1]}}", [5, 11]),
    ],
)
def test_a_change_reaches_the_steps_of_a_row(change, values):
    game = load(GAME, f"change: {{tables: {{trap: {{{change}}}}}}}")
    assert [value for value, _ in game.odds("trap", of="result").outcomes] == values


def test_a_new_row_has_no_steps_to_change():
    fails(lambda: load(GAME, "change: {tables: {trap: {rows: {1-2: {steps: {a: a = 1}}}}}}"), "new row")


def test_rows_are_added_to_a_list_and_its_die_grows():
    adding = "change: {tables: {omen: {%s}}}"
    game = load(
        GAME,
        adding % "add_rows: [a bell]",
        adding % "rows: {1: a rook}",
        adding % "add_rows: [{text: a wolf, weight: 2}]",
    )
    said = [game.run("omen", dice=[face]).value for face in range(1, 7)]
    assert said == ["a rook", "a crow", "a moon", "a bell", "a wolf", "a wolf"]
    assert_found([GAME, "change: {tables: {trap: {«add_rows: [x]}}}"], "not a list")


def test_a_step_is_named_by_its_first_line():
    assert strike("return   total: return total * 10").value == 20
    assert strike("if 1d6 >= needed: null", die=None).value == 0


def test_a_later_house_rule_still_names_a_step_by_its_first_wording():
    assert strike("return total: return 7", "return total: return 8").value == 8


def test_a_line_that_two_steps_share_names_neither():
    game = "rules: {twice: {steps: [say: Go., say: Go.]}}"
    problems = check(game, "change: {rules: {twice: {steps: {say Go.: null}}}}")
    assert [problem.message.partition(",")[0] for problem in problems] == [
        "2 steps of 'twice' read 'say Go.'"
    ]


def test_steps_that_read_the_same_go_by_their_numbers():
    game = "rules: {twice: {steps: [say: Go., say: Wait., say: Go.]}}"
    rules = load(game, "change: {rules: {twice: {steps: {say Go. (2): {say: Stop.}}}}}")
    assert rules.run("twice").text == ["Go.", "Wait.", "Stop."]
