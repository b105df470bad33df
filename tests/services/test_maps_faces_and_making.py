"""Descriptions, diffs and builds of rules with maps, dice values, own faces and made sheets."""

from fractions import Fraction

import pytest

from rulewright import Document
from rulewright.present.diffs import difference_lines
from rulewright.present.steps import rule_outline
from support import load

TABLE = """
types:
  side: {one_of: [left, right], default: left}
constants: {toughness: 2}
sheets:
  rat:
    fields:
      size: 1
      hp: {type: int, default: "${size * toughness}"}
rules:
  breed: {steps: [rat(), return 1]}
  go:
    inputs: {side: side}
    steps:
      - id: test
        if: side == 'left'
        then: [return 1]
      - elif: 1d2 == 1
        then: [return 2]
        else: [return 3]
tables:
  fight:
    inputs: {odds: 1}
    roll: 1d2
    column: odds
    between: down
    columns: ["1:1", "3:1"]
    rows: {1: [a, b], 2: [c, d]}
"""


def diff(rules, change):
    return rules.diff(Document(f"change: {change}", "house.yaml"))


def told(found):
    return [f"{sign}{text}" for each in found.differences for sign, text in difference_lines(each)]


def test_missing_and_between_are_described(camp):
    fields = camp.describe("hero")["fields"]
    assert (fields["skills"]["type"], fields["skills"]["missing"]) == ("map of int", 0)
    assert "missing" not in fields["debts"]
    assert load(TABLE).describe("fight")["between"] == "down"


def test_an_outline_has_ids_and_elif():
    assert rule_outline(load(TABLE).description().rules["go"])["Steps"] == [
        "# id: test",
        "if side == 'left':",
        "  return 1",
        "elif 1d2 == 1:",
        "  return 2",
        "else:",
        "  return 3",
    ]


@pytest.mark.parametrize(
    "change",
    [
        "{sheets: {monster: {presets: {goblin: {armour: 12}}}}}",
        "{sheets: {monster: {fields: {armour: {default: 12}}}}}",
        "{sheets: {weapon: {fields: {damage: {default: 1d8}}}}}",
    ],
)
def test_a_changed_preset_or_default_reaches_a_rule_that_makes_the_sheet(camp, change):
    reached = {each.name for each in diff(camp, change).odds}
    assert "hoard" in reached and "pool" not in reached


def test_so_does_a_constant_behind_a_computed_default():
    assert [each.name for each in diff(load(TABLE), "{constants: {toughness: 3}}").odds] == ["breed"]


def test_a_changed_face_moves_the_odds(camp):
    [steady] = diff(camp, "{constants: {average: [2, 3, 3, 4, 4, 6]}}").odds
    assert (steady.before.mean, steady.after.mean) == (Fraction(21, 6), Fraction(22, 6))


def test_a_changed_step_is_shown_alone(camp):
    found = diff(camp, "{rules: {train: {steps: {roll: roll = 1d8}}}}")
    assert told(found) == ["steps:", "-  roll = 1d6", "+  roll = 1d8", "   if roll == 6:"]


def test_a_changed_type_shows_where_it_is_used():
    found = diff(load(TABLE), "{types: {side: {default: right}}}")
    assert told(found) == ["inputs.side.default: left → right"]
    assert [(each.name, each.after.mean) for each in found.odds] == [("go", Fraction(5, 2))]


def test_a_changed_threshold_is_a_difference():
    assert told(diff(load(TABLE), "{tables: {fight: {between: up}}}")) == ["between: down → up"]


def test_a_build_makes_maps_and_dice(camp):
    sheet = camp.build("recruit", {"swim": 2, "edge": 1}).sheet
    assert (sheet["skills"], sheet["weapon"]["damage"]) == ({"swim": 2}, "1d6 + 1")
