import random

import pytest

from rulewright import roll
from support import fails


def test_seed_one_gives_the_dice_that_it_always_will():
    assert roll("10d6", seed=1).dice == [1, 6, 5, 2, 3, 3, 4, 5, 1, 1]


@pytest.mark.parametrize("seed", [0, 7, 10**30])
def test_each_die_takes_one_random_number_in_turn(seed):
    draw = random.Random(seed).random
    d20, tens, units, fudge, percent, huge = (int(draw() * sides) + 1 for sides in (20, 6, 6, 3, 100, 2**32))
    result = roll("[d20, d66, dF, d%, d4294967296]", seed=seed)
    assert result.value == [d20, 10 * tens + units, fudge - 2, percent, huge]
    assert result.dice == [d20, tens, units, fudge - 2, percent, huge]


def test_a_generator_carries_on_from_roll_to_roll():
    rng = random.Random(1)
    assert [roll("2d6", rng=rng).dice for _ in range(2)] == [[1, 6], [5, 2]]


def test_the_shared_generator_is_not_the_hosts():
    before = random.getstate()
    assert roll("40d6").dice != roll("40d6").dice
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("2d6", {"dice": [1, 7]}, "d6 cannot show 7"),
        ("1d6", {"dice": [0]}, "d6 cannot show 0"),
        ("1dF", {"dice": [2]}, "dF cannot show 2"),
        ("d66", {"dice": [36]}, "cannot show 36"),
        ("2d6", {"dice": [1]}, "too few"),
        ("2d6", {"dice": []}, "too few"),
        ("2d6", {"dice": [1, 2, 3]}, "too many"),
        ("1d6", {"dice": [True]}, "whole numbers"),
        ("1d6", {"dice": "6"}, "list"),
        ("1d6", {"seed": -1}, "0 or more"),
        ("1d6", {"seed": "a"}, "whole number"),
        ("1d6", {"seed": 1, "dice": [1]}, "one of"),
        ("1d6", {"rng": 4}, "random()"),
    ],
)
def test_dice_that_do_not_fit_are_an_error(text, options, words):
    fails(lambda: roll(text, **options), words)
