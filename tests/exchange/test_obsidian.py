"""A vault's rollers keep the meaning that the Dice Roller plug-in gives them."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

D4 = range(1, 5)
FISH = "| Fish | Size | Taste |\n|-|-|-|\n| Perch | Small | Mild |\n| Eel | Long | |\n^fish\n"
BAIT = "| Bait |\n|-|\n| Worm |\n| Fly |\n^bait\n"


@pytest.fixture
def roller(bring):
    def roller(text, **options):
        page = "| Pick |\n|-|\n| (`dice: " + text.replace("|", "\\|") + "`) |\n^pick\n"
        return bring({"Home.md": page, "Lore/Old pond.md": f"{FISH}\n{BAIT}"}, **options)

    return roller


def exploded(faces, times):
    thrown = next((n for n, face in enumerate(faces[:times], 1) if face < 4), times + 1)
    return sum(faces[:thrown])


def rerolled(faces, times, below=2):
    return next((face for face in faces[:times] if face >= below), faces[times])


# How many d4 may be thrown, and what the plug-in makes of them.
MEANINGS = {
    "1d4!": (2, lambda f: exploded(f, 1)),
    "1d4!!": (2, lambda f: exploded(f, 1)),
    "1d4!3": (4, lambda f: exploded(f, 3)),
    "2d4!2": (6, lambda f: exploded(f, 2) + exploded(f[3:], 2)),
    "2d4!!2kl": (6, lambda f: min(exploded(f, 2), exploded(f[3:], 2))),
    "1d4!=1": (2, lambda f: f[0] + f[1] * (f[0] == 1)),
    "1d4!>=3": (2, lambda f: f[0] + f[1] * (f[0] >= 3)),
    "1d4r": (2, lambda f: rerolled(f, 1)),
    "1d4r3": (4, lambda f: rerolled(f, 3)),
    "1d4r2<3": (3, lambda f: rerolled(f, 2, below=3)),
    "1d4ri": (1, lambda f: f[0] if f[0] > 1 else None),
    "2d4khr": (4, lambda f: max(rerolled(f, 1), rerolled(f[2:], 1))),
    "2d4dl!": (4, lambda f: max(f[:2])),
    "3d4k2sd": (3, lambda f: sum(f) - min(f)),
    "3d4>=3": (3, lambda f: sum(face >= 3 for face in f)),
    "3d4=4-=1": (3, lambda f: f.count(4) - f.count(1)),
    "1D44%": (2, lambda f: 10 * f[0] + f[1]),
    "2 * 1d44%": (2, lambda f: 20 * f[0] + 2 * f[1]),
    "1d4/2|floor": (1, lambda f: f[0] // 2),
    "1d4/3|nodice|ceil": (1, lambda f: (f[0] + 2) // 3),
    "1d4/2|round|noform": (1, lambda f: (f[0] + 1) // 2),
    "(1d4 - 1)d4|avg": (4, lambda f: sum(f[1 : f[0]])),
}


@pytest.mark.parametrize("text", MEANINGS)
def test_dice_have_the_plug_in_s_chances(roller, text):
    dice, meaning = MEANINGS[text]
    totals = Counter(total for faces in product(D4, repeat=dice) if (total := meaning(faces)) is not None)
    chances = roller(text).chances("pick")
    expected = {f"({total})": n / totals.total() for total, n in totals.items()}
    # The odds of exploding dice stop short by less than one in a million.
    assert chances == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(("text", "dice", "said"), [("1d66", [7], 7), ("d66", [7], 7), ("1d66%", [2, 5], 25)])
def test_d66_is_flat_without_a_percent_sign(roller, text, dice, said):
    assert roller(text).said(1, *dice) == f"({said})"


@pytest.mark.parametrize(
    "text", ["2d6!3kh1", "1d6!3>4", "1d4r<2>3", "3d6u", "1d[3,5]", "2^1d4", "1dS", "1d6 + luck", "1d6|odd"]
)
def test_what_we_cannot_spell_is_kept_as_text(roller, text):
    brought = roller(text)
    assert brought.said(1).endswith(f"{text})")
    assert brought.reported("no roll like").severity == "warning"


def test_a_roller_s_label_is_kept(roller):
    assert roller("1d4|text(A few)").said(1, 3) == "(A few (3))"


@pytest.mark.parametrize("header", ["dice: {}", "`dice: {}`", "dice:{}"])
@pytest.mark.parametrize(
    ("dice", "keys", "chance"),
    [
        ("1d4!", ("1-7", "8"), Fraction(1, 16)),
        ("1d4r2", ("2-4", "1"), Fraction(1, 64)),
        ("1d66", ("11-66", "1-10"), Fraction(10, 66)),
        ("1d66%", ("11-56", "61-66"), Fraction(1, 6)),
        ("2d4>=4", ("0-1", "2"), Fraction(1, 16)),
    ],
)
def test_a_header_s_dice_are_the_plug_in_s_too(bring, header, dice, keys, chance):
    page = f"| {header.format(dice)} | Luck |\n|-|-|\n| {keys[0]} | a |\n| {keys[1]} | b |\n"
    brought = bring("a.md", page)
    assert (brought.chances()["b"], brought.problems) == (chance, [])


@pytest.mark.parametrize("header", ["dice: 2d6!3kh1", "`dice: 2d6!3kh1`"])
def test_a_header_that_we_cannot_spell_is_reported(bring, header):
    brought = bring("a.md", f"| {header} | Luck |\n|-|-|\n| 2-6 | a |\n| 7-12 | b |\n")
    assert "!" not in brought.roll()
    assert any("!3kh1" in problem.message for problem in brought.problems if problem.severity == "warning")


@pytest.mark.parametrize(
    ("text", "dice", "said"),
    [
        ("[[Old pond^bait]]|nodice", [2], "Fly"),
        ("[[Old pond#^Bait|some bait]]", [2], "Fly"),
        ("[](Old%20pond.md#^bait)", [2], "Fly"),
        ("[bait](Lore/Old pond^bait)", [2], "Fly"),
        ("[bait](<../Lore/Old pond.md#%5Ebait>)|noform", [2], "Fly"),
        ("2d[[Old pond^bait]]", [2, 1], "Fly, Worm"),
        ("2D[](Old%20pond^bait)", [2, 2], "Fly, Fly"),
        ("1d4+1[[Old pond^bait]]", [1, 2, 1], "Fly, Worm"),
        ("[[Old pond^bait]]|Bait", [2], "Fly"),
        ("[[Old pond^fish]]|Size", [2], "Long"),
        ("[[Old pond^fish]]|nodice|Size", [2], "Long"),
        ("2[[Old pond^fish]]|Fish|nodice", [2, 1], "Eel, Perch"),
        ("[[Old pond^bait]]|lookup=2d2kl", [2, 1], "Worm"),
    ],
)
def test_each_way_to_write_a_link_rolls_the_table(roller, text, dice, said):
    brought = roller(text)
    assert brought.said(1, *dice) == f"({said})"
    assert [problem for problem in brought.problems if problem.severity == "warning"] == []


@pytest.mark.parametrize("split_columns", [False, True])
def test_xy_is_any_cell_after_the_first_column(roller, split_columns):
    chances = roller("[[Old pond^fish]]|xy", split_columns=split_columns).chances("pick")
    assert chances == dict.fromkeys(["(Small)", "(Long)", "(Mild)"], Fraction(1, 3))


def test_a_column_has_no_row_for_an_empty_cell(roller):
    assert roller("[[Old pond^fish]]|Taste").chances("pick") == {"(Mild)": 1}


def test_a_column_is_a_table_only_if_a_link_asks_for_it(roller):
    assert roller("[[Old pond^fish]]|Size").names == ["pick", "fish", "fish_size", "bait"]


def test_a_column_that_is_not_there_is_reported(roller):
    assert roller("[[Old pond^fish]]|Weight").reported("the column 'weight'").severity == "warning"


GEMS = "# Rare gems\n\n| d2 | Gem |\n|-|-|\n| 1 | Ruby |\n| 2 | Opal |\n"


@pytest.mark.parametrize(
    ("text", "dice", "said"),
    [
        ("1d4 [Rare gems]", [2, 2, 1], ["Opal", "Ruby"]),
        ("A box of 1d2+1[rare_gems].", [1, 1, 1], "A box of Ruby, Ruby."),
        ("One [Rare Gems]", [2], "One Opal"),
    ],
)
def test_a_title_in_brackets_is_a_link_and_a_guess(bring, text, dice, said):
    brought = bring({"loot.csv": f"d2,Loot\n1,{text}\n2,Dust\n", "gems.md": GEMS})
    assert brought.said(1, *dice) == said
    assert brought.reported("on 'rare_gems'").line == 2


def test_brackets_that_name_no_other_table_are_text(bring):
    brought = bring("loot.csv", "d2,Loot\n1,1d6 [fire]\n2,[Loot] [sic]\n")
    assert brought.rows() == {"1": "1d6 [fire]", "2": "[Loot] [sic]"}
    assert brought.reported("kept as text").line == 2
