"""Keys, dice and titles as books word them."""

from fractions import Fraction

import pytest

from rulewright import Document
from rulewright.exchange import import_tables

TIDES = "# Tides\n\n| d4 | Tide |\n|-|-|\n| 1-3 | Low |\n| 4 | High |\n\n"
LUCK = "\n\n| Roll | Luck |\n|-|-|\n| 1-3 | Bad |\n| 4-6 | Good |\n"
STEPS = "\n\n1. Make camp.\n2. Eat.\n3. Set a watch.\n4. Sleep.\n"
CHECKS = (
    "## Checks (d6)\n\n| | Clear | Woods | Swamp |\n|-|-|-|-|\n"
    "| Lost | 1 | 1-2 | 1-3 |\n| Encounter | 6 | 5-6 | 4-6 |\n"
)


def last_found(text, **options):
    return import_tables(Document(TIDES + text, "book.md"), **options).report[-1]


@pytest.mark.parametrize(
    ("low", "high"),
    [
        ("bis 2", "ab 3"),
        ("de 1 à 2", "3 et plus"),
        ("1 ó 2", "3, 4, 5 y 6"),
        ("1 through 2", "at least 3"),
        ("1 oder 2", "von 3 bis 6"),
    ],
)
def test_keys_in_words_need_no_guess(bring, low, high):
    brought = bring("t.md", f"| d6 | X |\n|-|-|\n| {low} | A |\n| {high} | B |\n")
    assert (brought.chances(), brought.problems) == ({"A": Fraction(1, 3), "B": Fraction(2, 3)}, [])


def test_a_line_may_start_with_several_totals(bring):
    brought = bring("t.md", "Tira 1D6:\n\n- 1 ó 2: Lobos\n- 3, 4 y 5: Osos\n- 6: 2 o 3 ogros\n")
    assert brought.rows() == {"1-2": "Lobos", "3-5": "Osos", "6": "2 o 3 ogros"}


def test_a_key_formatted_as_scientific_is_its_number(bring):
    brought = bring("t.csv", "d100,Item\n1-74,Rope\n7.5E+01,Gem\n7.60E+01,Axe\n77-100,Cup\n")
    assert (list(brought.rows()), brought.problems) == (["1-74", "75", "76", "77-100"], [])


@pytest.mark.parametrize(("odd", "even"), [("Odd", "Even"), ("Impar", "Par"), ("ungerade", "gerade")])
def test_odd_and_even_take_the_totals_that_no_other_row_has(bring, odd, even):
    brought = bring("t.md", f"| 2d6 | X |\n|-|-|\n| {odd} | A |\n| {even} | B |\n| 7 | C |\n")
    assert brought.chances() == {"A": Fraction(12, 36), "B": Fraction(18, 36), "C": Fraction(6, 36)}


def test_thresholds_may_end_on_the_top_face(bring):
    brought = bring("t.md", "| d6 | X |\n|-|-|\n| 1 | A |\n| 2+ | B |\n| 4+ | C |\n| 6 | D |\n")
    assert list(brought.rows()) == ["1", "2-3", "4-5", "6"]


@pytest.mark.parametrize(
    "prose", ["Roll 1d6 twice and take the worse.", "Roll 1d6, +1 per torch.", "Würfle 1W6 mit Vorteil."]
)
def test_prose_that_changes_the_roll_is_quoted(prose):
    assert [prose in reason.message for reason in last_found(f"## Luck\n\n{prose}{LUCK}").reasons] == [True]


@pytest.mark.parametrize("above", ["## Luck (d6+CHA)", "## Luck\n\nRoll 1d6 + Cha:"])
def test_a_name_added_in_the_heading_or_the_prose_is_an_input(bring, above):
    brought = bring("t.md", above + LUCK)
    assert [brought.rules.run(brought.names[0], {"cha": n}, dice=[3]).value for n in (0, 1)] == [
        "Bad",
        "Good",
    ]


@pytest.mark.parametrize(
    ("prose", "outcome"),
    [
        ("You regain 1d4 hit points. Follow these steps:", "guessed"),
        ("A rest takes 1d4 hours.", "guessed"),
        ("Roll 1d4. Then see below:", "taken"),
        ("What happens, on 1d4:", "taken"),
    ],
)
@pytest.mark.parametrize("rows", [STEPS, "\n\n- Camp\n- Meal\n- Watch\n- Sleep\n"])
def test_dice_that_are_merely_mentioned_above_a_list_are_a_guess(prose, outcome, rows):
    assert last_found(f"## Rest\n\n{prose}{rows}").outcome == outcome


def test_separate_chances_for_each_terrain_are_skipped_unless_asked_for():
    found = last_found(CHECKS)
    assert (found.outcome, "on its own" in found.reasons[0].message) == ("skipped", True)
    assert len(last_found(CHECKS, everything=True).tables) == 3


def test_taking_everything_leaves_out_a_lone_row():
    found = last_found("## Note\n\n- Bring dice\n", everything=True)
    assert (found.outcome, "only one row" in found.reasons[0].message) == ("skipped", True)


def test_a_numbered_file_keeps_the_name_that_programs_know_it_by(bring):
    assert bring("07-loot.csv", "d2,Item\n1,Rope\n2,Lamp\n").names == ["table_07_loot"]
