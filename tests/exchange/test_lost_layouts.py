"""Tables as a PDF, a forum or a wiki's source gives them, with their layout lost."""

from fractions import Fraction

import pytest

from rulewright import Document
from rulewright.exchange import import_tables

TIDES = "# Tides\n\n| d4 | Tide |\n|-|-|\n| 1-3 | Low |\n| 4 | High |\n\n"
OMENS = dict.fromkeys(["Crow", "Owl", "Cat", "Dog"], Fraction(1, 4))


def outcomes(text):
    return [found.outcome for found in import_tables(Document(TIDES + text, "book.md")).report[1:]]


@pytest.mark.parametrize(
    "text",
    [
        "## Omens (d4)\n\nCrow\nOwl\nCat\nDog\n",
        "## Omens (d4)\n\nCrow, Owl, Cat, Dog.\n",
        "## Omens (d4)\n\na) Crow\nb) Owl\nc) Cat\nd) Dog\n",
        "Omens (d4)\n• Crow\n• Owl\n• Cat\n• Dog\n",
        "Omens (d4)\n1 Crow 2 Owl 3 Cat 4 Dog\n",
        "Omens (d4)\n1. Crow 2. Owl\n3. Cat 4. Dog\n",
        "d4 Omens d4 Omens\n1 Crow 3 Cat\n2 Owl 4 Dog\n",
        "Omens (d4): 1. Crow 2. Owl 3. Cat 4. Dog\n",
        "Omens (W4): Crow, Owl, Cat, Dog\n",
        "## Omens (d4)\n\n⚀ Crow\n⚁ Owl\n⚂ Cat\n⚃ Dog\n",
        "[b]Omens (d4)[/b]\n[list=1]\n[*]Crow\n[*]Owl\n[*]Cat\n[*]Dog\n[/list]\n",
        "== Omens ==\n{|\n! d4 !! Sign\n|-\n| 1 || Crow\n|-\n| 2 || '''Owl'''\n|-\n|3\n|Cat\n"
        '|-\n| align="center" | 4 || [[Hound|Dog]]\n|}\n',
    ],
)
def test_a_table_in_a_book_is_found_without_its_layout(bring, text):
    assert bring("book.md", TIDES + text).chances("omens") == OMENS


def test_a_number_in_a_row_is_not_taken_for_the_next_key(bring):
    brought = bring("road.txt", "Road (d6)\n1-3 Up to 4 wolves 4-5 Rain 6 Hail\n")
    assert brought.rows() == {"1-3": "Up to 4 wolves", "4-5": "Rain", "6": "Hail"}


def test_rows_that_fill_their_die_are_never_cut(bring):
    brought = bring("road.txt", "Road (d4)\n1-2 Meet 3 Orcs\n3-4 Rain\n")
    assert brought.rows() == {"1-2": "Meet 3 Orcs", "3-4": "Rain"}


def test_lines_with_no_keys_are_a_guess_and_wrapped_prose_is_no_table():
    assert outcomes("## Omens (d4)\n\nCrow\nOwl\nCat\nDog\n") == ["guessed"]
    assert outcomes("## Dagger (d4)\n\nA short blade\nthat is easy\nto hide in\na boot.\n") == []


def test_drawn_bullets_with_no_dice_are_reported():
    assert outcomes("Bring these.\n• Rope\n• A lamp and\nits oil\n") == ["skipped"]


@pytest.mark.parametrize("between", ["\n", " Then "])
def test_two_tables_in_one_paragraph_are_two(bring, between):
    brought = bring("npc.md", f"Roll 1d6: 1-4 black; 5-6 red.{between}roll 1d4: 1 blue; 2-4 grey.\n")
    assert [sorted(brought.chances(name).values()) for name in brought.names] == [
        [Fraction(1, 3), Fraction(2, 3)],
        [Fraction(1, 4), Fraction(3, 4)],
    ]


@pytest.mark.parametrize("between", [" ", "\n\n"])
def test_a_move_is_a_table(bring, between):
    move = between.join(["Roll 2d6+STR.", "On a 10+, win.", "On a 7-9, pay.", "On a 6-, lose."])
    brought = bring("moves.md", f"## Fight\n\n{move}\n")
    assert brought.chances() == {"win.": Fraction(6, 36), "pay.": Fraction(15, 36), "lose.": Fraction(15, 36)}
    assert brought.rules.run("fight", {"str": 2}, dice=[4, 4]).value == "win."


@pytest.mark.parametrize("gap", ["Page 44", "## Events (continued)"])
def test_a_table_that_a_page_break_cuts_is_one(bring, gap):
    header = "| d6 | Event |\n|-|-|\n"
    brought = bring("book.md", f"## Events\n\n{header}| 1-2 | A |\n\n{gap}\n\n{header}| 3-6 | B |\n")
    assert brought.chances() == {"A": Fraction(1, 3), "B": Fraction(2, 3)}
    assert brought.reported("part of the table above")


def test_a_table_that_fills_its_die_takes_no_rows_from_the_next_heading(bring):
    brought = bring("book.md", TIDES + "# Storms\n\n| d4 | Tide |\n|-|-|\n| 5 | Flood |\n| 6 | Wave |\n")
    assert brought.rows("tides") == {"1-3": "Low", "4": "High"}


def test_a_list_under_a_row_that_names_dice_is_rolled_from_that_row(bring):
    brought = bring("room.md", "## Room (d2)\n\n1. Empty\n2. Trap (d3)\n   1. Pit\n   2. Dart\n   3. Gas\n")
    traps = {f"Trap (d3): {trap}": Fraction(1, 6) for trap in ("Pit", "Dart", "Gas")}
    assert brought.chances("room") == {"Empty": Fraction(1, 2), **traps}
