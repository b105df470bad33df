"""Pages that invite a wrong reading."""

from fractions import Fraction

import pytest

HALVES = {"a": Fraction(1, 2), "b": Fraction(1, 2)}


def table(header, *rows):
    return "".join(f"| {line} |\n" for line in [header, "|".join("-" for _ in header.split("|")), *rows])


@pytest.mark.parametrize(
    ("prose", "keys", "roll"),
    [
        ("Anyone who falls takes 3d6 damage.", ("1-10", "11-20"), "1d20"),
        ("The party eats 1d4 rations.", ("1-3", "4-6"), "1d6"),
        ("Roll 1d4 and add the depth.", ("1-3", "4-6"), "1d4"),
        ("Use 2d6.", ("2-6", "7-11"), "2d6"),
    ],
)
def test_dice_in_the_prose_that_only_nearly_suit_get_a_warning(bring, prose, keys, roll):
    brought = bring("a.md", f"{prose}\n\n" + table("Roll | X", f"{keys[0]} | a", f"{keys[1]} | b"))
    assert (brought.roll(), brought.reported("but the keys run from").severity) == (roll, "warning")


def test_words_that_change_the_roll_are_not_dropped_in_silence(bring):
    brought = bring("a.md", table("1d6 (keep highest) | X", "1-3 | a", "4-6 | b"))
    assert (brought.roll(), brought.reported("'keep highest' is left out").severity) == ("1d6", "warning")


@pytest.mark.parametrize(("header", "name", "said"), [("1d6+CHA", "cha", "b"), ("d6-Level", "level", "a")])
def test_a_name_that_is_added_to_the_dice_is_an_input(bring, header, name, said):
    brought = bring("a.md", table(f"{header} | X", "1-3 | a", "4-6 | b"))
    assert brought.reported(f"becomes the input '{name}'")
    assert brought.rules.run(brought.names[0], {name: 2}, dice=[4 if said == "a" else 2]).value == said


@pytest.mark.parametrize("header", ["d6 - Mood", "d4 + d3 - 1", "Roll (d6)"])
def test_other_words_beside_the_dice_are_no_fault(bring, header):
    assert bring("a.md", table(f"{header} | X", "1-3 | a", "4-6 | b")).problems == []


@pytest.mark.parametrize("key", ["1-3*", "1–3[^1]", "1-3 †"])
def test_a_footnote_mark_does_not_spoil_a_key(bring, key):
    brought = bring("a.md", table("d6 | X", f"{key} | a", "4-6 | b"))
    assert (brought.chances(), brought.reported("footnote mark").line) == (HALVES, 3)


def test_two_hyphens_are_a_dash_unless_the_range_is_negative(bring):
    assert bring("a.md", table("d6 | X", "1--3 | a", "4--6 | b")).chances() == HALVES
    assert bring("a.md", table("1d8-5 | X", "-4--1 | a", "0-3 | b")).chances() == HALVES


def test_a_wrapped_line_may_start_with_a_number(bring):
    brought = bring("a.md", "Foes (d6)\n1-3 Goblins with\n2 wolves in tow\n4-5 Orcs\n6 Troll\n")
    assert brought.rows() == {"1-3": "Goblins with 2 wolves in tow", "4-5": "Orcs", "6": "Troll"}
    assert brought.reported("added to the row above").line == 3


def test_two_tables_side_by_side_may_have_the_same_die(bring):
    brought = bring("a.md", table("d6 | Blade | d6 | Quirk", "1-3 | a | 1-2 | c", "4-6 | b | 3-6 | d"))
    assert (brought.chances("blade"), brought.rows("quirk")) == (HALVES, {"1-2": "c", "3-6": "d"})


def test_each_terrain_gets_a_table(bring):
    rows = ["Wolf | 01-75 | 01-10", "Bear | 76-00 | —", "Toad | — | 11-00"]
    brought = bring("a.md", "# Foes\n\n" + table("Foe | Forest | Swamp", *rows))
    assert brought.chances("foes_forest") == {"Wolf": Fraction(3, 4), "Bear": Fraction(1, 4)}
    assert brought.chances("foes_swamp") == {"Wolf": Fraction(1, 10), "Toad": Fraction(9, 10)}


def test_so_do_day_and_night(bring):
    brought = bring("foes.csv", "d6 (day),d6 (night),Foe\n1-5,1-3,a\n6,4-6,b\n")
    assert (brought.rows("foes_day"), brought.chances("foes_night")) == ({"1-5": "a", "6": "b"}, HALVES)


def test_beside_a_price_a_weight_is_no_chance(bring):
    brought = bring("gear.csv", "Item,Weight,Cost\nAnvil,100,5\nTorch,1,1\n", everything=True)
    assert brought.chances()["Item: Anvil; Weight: 100; Cost: 5"] == Fraction(1, 2)
