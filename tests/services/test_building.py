from fractions import Fraction

import pytest

from support import fails, load

BUILD = """
    constants:
      whip_price: {value: 2, assumed: From memory}
    builds:
      b:
        budget: 27
        options:
          whip: {costs: {long: 4, none: 0, short: 0, normal: '${whip_price}'}}
          limp: {costs: {false: 0, true: -3}}
          bags: {each: 1, max: 40}
          darts: {each: 0.5}
"""


def test_the_bill_is_itemised_and_makes_the_sheet(arena):
    bill = arena.build("recruit", {"resistance": 5, "spare_horses": 2, "name": "Ana"})
    assert [(item["name"], item["choice"], item["cost"]) for item in bill.items] == [
        ("resistance", 5, 2),
        ("vest", False, 0),
        ("spare_horses", 2, 2),
    ]
    assert (bill.legal, bill.spent, bill.left, bill.problems) == (True, 4, 6, [])
    assert bill.sheet.items() >= {"name": "Ana", "resistance": 5, "horses": [4, 4, 4], "life": 15}.items()
    assert arena.run("wound", {"target": bill.sheet}, dice=[6]).text == ["Ana dies."]


def test_an_option_left_out_is_the_first_of_the_cheapest_or_none():
    assert load(BUILD).build("b").choices == {"whip": "none", "limp": True, "bags": 0, "darts": 0}


def test_costs_may_be_negative_or_fractions():
    bill = load(BUILD).build("b", {"limp": True, "darts": 3})
    assert (bill.spent, bill.left) == (Fraction(-3, 2), Fraction(57, 2))
    assert bill.to_json()["spent"] == {"$fraction": "-3/2"}


def test_a_bundle_is_one_price_in_place_of_several(arena):
    bill = arena.build("recruit", {"resistance": 6, "vest": True, "spare_horses": 2})
    assert (bill.spent, bill.left, bill.legal) == (10, 0, True)
    assert sum(item["cost"] for item in bill.items) == 10


def test_every_broken_limit_is_reported_and_there_is_no_sheet(arena):
    bill = arena.build("recruit", {"resistance": 6, "spare_horses": 7})
    over, horses = (problem.message for problem in bill.problems)
    assert (bill.legal, bill.left, bill.sheet, horses) == (False, -2, None, "Too many horses.")
    assert "2 over" in over
    assert set(bill.to_json()) >= {"legal", "spent", "left", "items", "problems", "sheet"}


def test_a_house_rule_moves_the_budget():
    choices = {"limp": False, "bags": 29}
    assert load(BUILD).build("b", choices).left == -2
    bill = load(BUILD, "change: {builds: {b: {budget: 30}}}").build("b", choices)
    assert (bill.legal, bill.left) == (True, 1)


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"whip": "huge"}, "long, none, short, normal"),
        ({"limp": 1}, "cannot be 1"),
        ({"wip": "long"}, "did you mean 'whip'"),
        ({"bags": -1}, "from 0 to 40"),
        ({"bags": 41}, "from 0 to 40"),
        ({"darts": 1.5}, "whole number"),
    ],
)
def test_a_choice_that_is_not_on_offer_is_an_error(choices, words):
    fails(lambda: load(BUILD).build("b", choices), words)


def test_any_number_of_wrong_choices_is_an_error():
    fails(lambda: load(BUILD).build("b", {f"x{n}": 1 for n in range(300)}), "no option")


def test_a_field_that_the_build_works_out_cannot_be_passed_through(arena):
    fails(lambda: arena.build("recruit", {"horses": [9]}), "follows from the options")


def test_a_bill_lists_the_assumptions_behind_the_prices_that_it_used():
    rules = load(BUILD)
    assert [used["assumed"] for used in rules.build("b", {"whip": "normal"}).assumptions] == ["From memory"]
    assert rules.build("b", {"whip": "long"}).assumptions == []


@pytest.mark.parametrize("price", ["{each: '${a}'}", "{costs: {1: '${a}'}}"])
def test_a_price_cannot_read_a_choice(price):
    fails(lambda: load(f"builds: {{b: {{budget: 1, options: {{a: {{each: 1}}, z: {price}}}}}}}"), "no 'a'")
