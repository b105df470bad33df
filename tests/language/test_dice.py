from fractions import Fraction

import pytest

from rulewright import roll
from support import fails, traced


@pytest.mark.parametrize(
    ("text", "dice", "total"),
    [
        ("3d6", [1, 4, 6], 11),
        ("d20", [20], 20),
        ("2D6", [2, 3], 5),
        ("d%", [100], 100),
        ("4dF", [-1, 0, 1, 1], 1),
        ("d66", [3, 6], 36),
        ("2d66", [1, 2, 6, 5], 77),
        ("d(66)", [7], 7),
        ("0d6", [], 0),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("4D6KH3", [1, 5, 3, 6], 14),
        ("4d6k3", [1, 5, 3, 6], 14),
        ("3d6kh", [2, 5, 3], 5),
        ("3d6kl", [2, 5, 3], 2),
        ("3d6kl2", [2, 5, 3], 5),
        ("3d6dh", [2, 5, 3], 5),
        ("3d6dh2", [2, 5, 3], 2),
        ("3d6dl", [2, 5, 3], 8),
        ("3d6d1", [2, 5, 3], 8),
        ("2d6kh5", [2, 5], 7),
        ("2d6dl5", [2, 5], 0),
        ("2d6kh0", [2, 5], 0),
        ("4d6dl1dh1", [1, 5, 3, 6], 8),
        ("2d6ro<3", [1, 5, 2], 7),
        ("2d6ro<=2", [2, 1, 1, 6], 7),
        ("2d6rr1", [1, 1, 1, 4, 3], 7),
        ("1d6rr>4", [5, 6, 4], 4),
        ("1d6ro<7", [1, 2], 2),
        ("4dFro-1", [-1, 0, 0, 0, 1], 1),
        ("1d6!", [6, 6, 2], 14),
        ("2d6!!kh1", [6, 2, 4], 10),
        ("2d6!kh1", [6, 2, 4], 6),
        ("2d6kh1!", [6, 2, 4], 10),
        ("2d6!!kl1", [6, 6, 6, 5, 1], 7),
        ("1d6!p", [6, 6, 1], 11),
        ("1d10!>=9", [9, 10, 8], 27),
        ("1d6!5", [5, 6], 11),
        ("d66!", [6, 6, 1, 2], 78),
        ("3d6min2", [1, 1, 6], 10),
        ("3d6max5", [1, 6, 6], 11),
        ("4d10cs>=7", [7, 6, 10, 1], 2),
        ("4d10cs>=7f1", [7, 1, 1, 1], -2),
        ("3d6cs6", [6, 5, 6], 2),
        ("3d6cs<3f>=5", [1, 2, 5], 1),
        ("2d10!>=9cs>=8", [9, 3, 7], 1),
        ("(1+1)d(2*3)kh(3-2)", [2, 5], 5),
        ("(1d4)d6", [2, 5, 6], 11),
        ("1d6ro<=(1+1)!(2+3)", [2, 5, 1], 6),
        ("(-1d20+4)", [7], -3),
        ("-2d10", [3, 4], -7),
        ("4d20/4", [17, 4, 18, 16], Fraction(55, 4)),
        ("4d20//4", [17, 4, 18, 16], 13),
        ("1d6[fire] + 1d4[cold iron] # to the orc's head", [5, 2], 7),
        ("1d10 + 1d100 + d%", [0, 0, 0], 210),
    ],
)
def test_a_term_totals_its_dice(text, dice, total):
    assert roll(text, dice=dice).value == total


def test_any_number_in_a_term_may_be_an_input():
    assert roll("(pool)d10cs>=(difficulty)", {"pool": 3, "difficulty": 6}, dice=[6, 5, 9]).value == 2


@pytest.mark.parametrize(
    ("text", "dice", "value"),
    [
        ("2d10>=7", [3, 4], True),
        ("1d6!=6", [6], False),
        ("1d6! >= 5", [5], True),
        ("1d6!>=5", [5, 1], 6),
    ],
)
def test_a_comparison_compares_totals_unless_it_touches_an_explosion(text, dice, value):
    assert repr(roll(text, dice=dice).value) == repr(value)


def test_faces_lists_the_kept_dice_lowest_first():
    assert roll("faces(3d10kh2)", dice=[9, 1, 4]).value == [4, 9]


def test_a_label_shows_in_the_trace():
    assert "[fire]" in traced(roll("1d6[fire]", dice=[3]), "roll")[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("2d6r1", ["2d6ro1", "2d6rr1"]),
        ("1d6x5", ["1d6*5", "1d6!5"]),
        ("1d6!>= 5", ["1d6!>=5", "1d6! >= 5"]),
        ("1d6!>x", ["1d6!>(x)", "1d6! > "]),
        ("2d6 = 7", ["=="]),
        ("d1!", ["never ends"]),
        ("d6rr<7", ["never ends"]),
        ("d6!>=(1)", ["never ends"]),
        ("2d10cs>=8!>=9", ["before 'cs'"]),
        ("3d6f1", ["cs"]),
        ("(5-10)d10", ["-5 dice"]),
        ("1d0", ["0 sides"]),
        ("(1/2)d6", ["whole"]),
        ("(true)d6", ["whole"]),
        ("2d6kh(-1)", ["keep"]),
        ("4d6d", ["after d6", "dl1"]),
        ("2 d6", ["no spaces"]),
        ("2d 6", ["no spaces"]),
        ("4d6 kh3", ["no spaces"]),
        ("faces(1d6 + 1)", ["one dice term"]),
    ],
)
def test_a_term_that_is_unclear_or_impossible_is_refused(text, words):
    fails(lambda: roll(text, seed=1), *words)
