"""The questions of odds that are offered for a rule, and what their outcomes are called."""

from fractions import Fraction

import pytest

import rulewright
from rulewright.games import Game
from rulewright.games.casts import cast_of
from rulewright.games.inputs import RunInputs
from rulewright.present.likely import likely_questions
from rulewright.present.outcomes import outcome_names

JOUST = """
sheets:
  rider:
    summary: [grit, height]
    fields:
      name: {default: Rider}
      house: {default: none}
      grit: {default: 4, min: 0}
      height: 6
      broken_lances: {default: 0, min: 0}
    derived:
      unhorsed: grit == 0
      tall: height > 6
rules:
  knock:
    inputs: {whom: rider, force: int}
    steps:
      - whom.grit -= force
  tilt:
    inputs: {charger: rider, mark: rider}
    steps:
      - force = 1d6
      - if: force == 1
        then:
          - return record(hit=false)
      - charger.broken_lances += 1
      - knock(mark, force)
      - return record(hit=true, force=force)
  rockfall:
    inputs: {riders: list of rider}
    steps:
      - for: rider
        in: riders
        do:
          - knock(rider, 1d4)
"""


@pytest.fixture
def game(tmp_path):
    with Game.create(tmp_path / "joust.game", rulewright.loads(JOUST)) as game:
        for name, house in ("Ash", "rose"), ("Birch", "oak"), ("Cedar", "rose"):
            game.add(name.lower(), "rider", {"name": name, "house": house})
        yield game


def cast(game, rule, inputs):
    return cast_of(RunInputs(game.view(), rule, inputs))


def offered(game, rule, inputs):
    view = game.view()
    found = likely_questions(view.description.runnable(rule), cast(game, rule, inputs), view.words)
    return {one.label: one for one in found}


def test_a_sheet_in_two_parts_is_asked_about_once_for_both(game):
    view, inputs = game.view(), {"charger": "ash", "mark": "ash"}
    found = likely_questions(view.description.runnable("tilt"), cast(game, "tilt", inputs), view.words)
    assert [one.what for one in found if one.who] == ["grit down to 0?", "unhorsed?", "grit", "broken lances"]
    assert [one.who for one in found if one.who] == ["Ash"] * 4
    twice, once = (cast(game, "rockfall", {"riders": ["ash"] * n}) for n in (2, 1))
    rockfall = view.description.runnable("rockfall")
    assert likely_questions(rockfall, twice, view.words) == likely_questions(rockfall, once, view.words)


def test_each_sheet_is_asked_only_about_what_the_rule_can_do_to_it(game):
    inputs = {"charger": "ash", "mark": "birch"}
    found = offered(game, "tilt", inputs)
    assert list(found) == [
        "Hit?",
        "Force",
        "Ash: broken lances",
        "Birch: grit down to 0?",
        "Birch: unhorsed?",
        "Birch: grit",
    ]
    assert not found["Ash: broken lances"].is_first

    def chance(label, value):
        return game.odds("tilt", inputs, of=found[label].of).probability(value)

    assert chance("Birch: grit down to 0?", True) == chance("Birch: unhorsed?", True) == Fraction(1, 2)
    assert chance("Hit?", True) == Fraction(5, 6)
    # A miss gives no force.
    assert chance("Force", "") == chance("Force", 6) == Fraction(1, 6)


def test_each_member_of_a_list_is_asked_about_and_a_rule_that_gives_nothing_has_no_result(game):
    game.set({"cedar.grit": 2})
    found = offered(game, "rockfall", {})
    assert {one.who for one in found.values()} == {"Ash", "Birch", "Cedar"}
    assert game.odds("rockfall", of=found["Cedar: unhorsed?"].of).probability(True) == Fraction(3, 4)


def test_a_side_or_an_input_is_called_by_its_members(game):
    words, riders = game.view().words, cast(game, "rockfall", {})
    assert outcome_names(["rose", "oak", "no_one", True], riders, words) == [
        "Rose: Ash, Cedar",
        "Oak: Birch",
        "No one",
        "Yes",
    ]
    assert outcome_names(["rose"], riders, words, may_be_sides=False) == ["Rose"]
    pair = cast(game, "tilt", {"charger": "cedar", "mark": "ash"})
    assert outcome_names(["mark", {"$sheet": "charger"}], pair, words) == ["Mark: Ash", "Cedar"]


@pytest.mark.parametrize(
    ("ruleset", "kind", "rule", "inputs", "wanted"),
    [
        ("sombra", "fighter", "shoot", {"attacker": "a", "target": "b"}, {"Hit?", "B: knocked out?"}),
        ("sombra", "fighter", "fight", {}, {"The result"}),
        ("srd5", "creature", "attack", {"attacker": "a", "target": "b"}, {"B: hit points down to 0?"}),
        ("srd5", "creature", "fight", {"party": ["a"], "foes": ["b"]}, {"Winner"}),
        (
            "circus-maximus",
            "chariot",
            "ram_car",
            {"attacker": "a", "defender": "b"},
            {"B: flipped?", "B: left wheel down to 0?", "B: right wheel down to 0?"},
        ),
    ],
)
def test_the_obvious_question_of_each_bundled_game_is_among_the_first(
    tmp_path, ruleset, kind, rule, inputs, wanted
):
    with Game.create(tmp_path / "evening.game", ruleset) as game:
        for name in "ab":
            game.add(name, kind, {"name": name.upper()})
        assert wanted <= {label for label, one in offered(game, rule, inputs).items() if one.is_first}
