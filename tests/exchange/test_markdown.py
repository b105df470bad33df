from fractions import Fraction
from textwrap import dedent

import pytest

from rulewright import RulewrightError

WEATHER = {"1-3": "Sun", "4-5": "Rain", "6": "Hail"}
BODY = "| 1-3 | Sun |\n| 4-5 | Rain |\n| 6 | Hail |\n"
TABLE = "| d6 | Weather |\n|---|---|\n" + BODY


@pytest.fixture
def page(bring):
    return lambda text, **options: bring("notes.md", dedent(text), **options)


def test_a_clean_table_becomes_what_a_person_would_write_and_nothing_is_reported(page):
    brought = page("# Weather\n\n" + TABLE)
    assert brought.text == (
        "tables:\n  weather:\n    roll: 1d6\n    rows:\n      1-3: Sun\n      4-5: Rain\n      6: Hail\n"
    )
    assert brought.problems == []


@pytest.mark.parametrize(
    "text",
    [
        "| **D6** | **Weather** |\n|:-:|:--|\n| **1–3** | *Sun* |\n| **4 - 5** | Rain |\n|6.|Hail|\n|||\n",
        "| | |\n|-|-|\n| **d6** | **Weather** |\n" + BODY,
        "| Roll (1d6) | Weather |\n|-|-|\n" + BODY,
        "| `dice: 1d6` | Weather |\n|-|-|\n" + BODY,
        "d6 | Weather\n-|-\n1-3 | Sun\n4-5 | Rain\n6 | Hail\n",
        "| d6 | Weather |\n" + BODY,
        "| d6 | Weather |\n|---|\n" + BODY,
        "| Weather | d6 |\n|-|-|\n| Sun | 1-3 |\n| Rain | 4-5 |\n| Hail | 6 |\n",
        "| d6 | Weather |\n|-|-|\n| 1-3 | Sun |\n\n| 4-5 | Rain |\n| 6 | Hail |\n",
        "| d6 | 1-3 | 4-5 | 6 |\n|-|-|-|-|\n| Weather | Sun | Rain | Hail |\n",
        "| d6 | Weather | d6 | Weather |\n|-|-|-|-|\n| 1-3 | Sun | 6 | Hail |\n| 4-5 | Rain | | |\n",
        "# Weather (d6)\n\n| 1-3 | Sun |\n|-|-|\n| 4-5 | Rain |\n| 6 | Hail |\n",
        "# Weather\n\n- 1-3: Sun\n- 4-5: Rain\n- 6: Hail\n",
        "# Weather\n\n1-3 Sun\n4-5 Rain\n6 Hail\n",
        "# Weather\n\n1-3. Sun\n4-5. Rain\n6. Hail\n",
        "".join(f"> {line}\n" for line in TABLE.splitlines()),
        "Look:\n\n" + "".join(f"    {line}\n" for line in TABLE.splitlines()),
        "<div class='wide'>\n" + TABLE + "\n</div>\n",
        "---\ntitle: Notes\n---\n<!--\n| d4 | Old |\n|-|-|\n| 1-4 | x |\n-->\n" + TABLE,
        "\ufeff" + TABLE.replace("\n", "\r\n"),
    ],
)
def test_each_way_to_lay_it_out_gives_the_same_table(page, text):
    brought = page(text)
    assert (brought.names, brought.roll(), brought.rows()) == (["weather"], "1d6", WEATHER)


def test_dice_in_the_prose_are_those_that_suit_the_keys(page):
    brought = page("""
        ## Mood

        After 1d4 days, roll 2d6. A brawl costs 1d8 coins.

        | | | |
        |-|-|-|
        | 2-5 | 6-8 | 9-12 |
        | Sour | Calm | Merry |
    """)
    assert brought.chances() == {
        "Sour": Fraction(10, 36),
        "Calm": Fraction(16, 36),
        "Merry": Fraction(10, 36),
    }
    assert brought.reported("2d6, are taken from the text above").line == 6


def test_a_sideways_table_may_have_only_two_keys(page):
    assert page("| 1-4 | 5-6 |\n|-|-|\n| No | Yes |\n").rows() == {"1-4": "No", "5-6": "Yes"}


def test_a_spoilt_first_key_is_not_taken_for_the_header(page):
    assert page("| d6 | X |\n|-|-|\n| one | a |\n| 2-6 | b |\n").rows() == {"1": "a", "2-6": "b"}


def test_a_sideways_table_may_wrap(page):
    brought = page("| d4 | 1 | 2 |\n|-|-|-|\n| Way | N | E |\n| d4 | 3 | 4 |\n| Way | S | W |\n")
    assert brought.rows("way") == {"1": "N", "2": "E", "3": "S", "4": "W"}


def grid(corner, down, across):
    rows = [
        [corner, *across],
        ["-"] * (len(across) + 1),
        *([a, *(f"r{a}c{b}" for b in across)] for a in down),
    ]
    return "".join("| " + " | ".join(row) + " |\n" for row in rows)


def test_in_a_d66_grid_the_first_die_picks_the_row(page):
    brought = page("## Loot (d66)\n\n" + grid("", "123456", "123456"))
    assert (brought.roll("loot"), brought.said(2, 5), brought.problems) == ("d66", "r2c5", [])
    assert set(brought.chances().values()) == {Fraction(1, 36)}


def test_a_grid_may_have_other_dice_and_ranges(page):
    brought = page(grid("", ["1-3", "4"], ["1-2", "3-8"]))
    assert brought.said(4, 2) == "r4c1-2"
    assert brought.chances()["r1-3c3-8"] == Fraction(3, 4) * Fraction(6, 8)
    assert brought.reported("the first die picks the row")


@pytest.mark.parametrize(
    ("header", "keys", "roll"),
    [
        ("d66", ["11-36", "41-66"], "d66"),
        ("d66", ["1-33", "34-66"], "1d(66)"),
        ("d88", ["11-48", "51-88"], "1d8 * 10 + 1d8"),
        ("d666", ["111-366", "411-666"], "1d6 * 100 + 1d6 * 10 + 1d6"),
        ("d%", ["01-50", "51-00"], "1d100"),
        ("d100", ["01-50%", "51–100%"], "1d100"),
        ("d100", ["00-49", "50-99"], "1d100 - 1"),
        ("d10", ["0-4", "5-9"], "1d10 - 1"),
        ("d10", ["1-5", "6-0"], "1d10"),
        ("W20", ["≤10", ">10"], "1d20"),
        ("d6+1", ["2-4", "5 or more"], "1d6 + 1"),
        ("d4 + d6 + d8", ["3-10", "11-18"], "d4 + d6 + d8"),
    ],
)
def test_dice_are_read_as_books_mean_them(page, header, keys, roll):
    brought = page(f"| {header} | Side |\n|-|-|\n| {keys[0]} | Low |\n| {keys[1]} | High |\n")
    assert (brought.roll(), brought.chances()) == (roll, {"Low": Fraction(1, 2), "High": Fraction(1, 2)})


COLUMNS = "# Folk\n\n| d2 | Name | Trade |\n|-|-|-|\n| 1 | Ada | Smith |\n| 2 | Bo | |\n"


def test_several_result_columns_are_told_together(page):
    brought = page(COLUMNS)
    assert brought.rows("folk") == {"1": "Name: Ada; Trade: Smith", "2": "Name: Bo"}
    assert "--split-columns" in brought.reported("2 result columns").hint


def test_or_each_becomes_a_table(page):
    brought = page(COLUMNS, split_columns=True)
    assert (brought.rows("name"), brought.said(1, name="trade")) == ({"1": "Ada", "2": "Bo"}, "Smith")


def test_two_tables_side_by_side_stay_two(page):
    brought = page("| d2 | Hat | d3 | Pet |\n|-|-|-|-|\n| 1 | Cap | 1-2 | Cat |\n| 2 | Fez | 3 | Owl |\n")
    assert (brought.roll("hat"), brought.rows("pet")) == ("1d2", {"1-2": "Cat", "3": "Owl"})


def test_a_column_of_chances_goes_only_if_the_dice_give_the_same(page):
    table = "| d4 | Foe | Chance |\n|-|-|-|\n| 1 | Rat | {}% |\n| 2-4 | Bat | 75% |\n"
    assert page(table.format(25)).said(1) == "Rat"
    assert page(table.format(60)).said(1) == "Foe: Rat; Chance: 60%"


class TestLists:
    @pytest.mark.parametrize(
        "text",
        [
            "- Ada\n- Bo\n- Cy\n",
            "1. Ada\n1. Bo\n1. Cy\n",
            "1) Ada\n\n2) Bo\n\n3) Cy\n",
            "| Names |\n|-|\n|Ada|\n|Bo|\n|Cy|",
        ],
    )
    def test_each_entry_is_as_likely_as_the_next(self, page, text):
        assert page("# Names\n\n" + text).chances("names") == dict.fromkeys(
            ["Ada", "Bo", "Cy"], Fraction(1, 3)
        )

    def test_numbers_that_are_part_of_the_text_stay(self, page):
        assert page("- 2 goblins\n- 5 wolves\n").said(2) == "5 wolves"

    def test_eleven_entries_under_2d6_are_numbered_from_two(self, page):
        brought = page("Roll 2d6:\n\n" + "".join(f"- {letter}\n" for letter in "abcdefghijk"))
        assert brought.chances()["f"] == Fraction(1, 6)

    def test_dice_that_do_not_suit_are_reported(self, page):
        assert (
            page("# Pets (d6)\n\n- Cat\n- Owl\n").reported("1d6 does not suit 2 rows").severity == "warning"
        )

    def test_prose_lists_are_skipped_with_their_lines(self, page):
        text = "# Rules\n\n- Be kind.\n- Roll a d20.\n\n# Weather\n\n" + TABLE
        assert page(text).reported("skipped: it names no dice").line == 3
        assert page(text, everything=True).names == ["rules", "weather"]


@pytest.mark.parametrize(
    "other",
    [
        "| Gear | Cost |\n|-|-|\n| Rope | 5 |\n| Lamp | 10 |\n",
        "| Cover | Result |\n|-|-|\n| None | 1 |\n| Half | 2 |\n",
        "| Weapon | Damage (d2) |\n|-|-|\n| Axe | 1 |\n| Bow | 2 |\n| Gun | 2 |\n",
        "| Level | Title |\n|-|-|\n| 1 | Page |\n| 2 | Squire |\n",
    ],
)
def test_a_table_that_is_not_for_rolling_is_skipped_with_its_line(page, other):
    brought = page(TABLE + "\n" + other)
    assert (brought.names, brought.reported("skipped: it names no dice").line) == (["weather"], 7)
    assert len(page(TABLE + "\n" + other, everything=True).names) == 2


def test_a_page_with_nothing_to_roll_is_an_error_that_says_what_was_skipped(page):
    with pytest.raises(RulewrightError, match=r"(?s)no table to roll on.*notes.md:1: .*skipped"):
        page("| Gear | Cost |\n|-|-|\n| Rope | 5 |\n| Lamp | 10 |\n")


def test_a_table_written_in_html_comes_in(page):
    rows = "<tr><td>1-3<td>*Rats* &lt;b&gt;\n\n<tr><td>4<td>`dice: 1d6` bats\n"
    brought = page(f"{TABLE}\n# Vermin\n\n<table>\n<tr><th>d4<th>Result\n{rows}</table>\n")
    assert brought.names == ["weather", "vermin"]
    assert brought.said(3, name="vermin") == "Rats <b>"
    assert brought.said(4, 5, name="vermin") == "5 bats"


def test_tables_of_one_name_are_told_apart(page):
    brought = page(f"# North\n\n{TABLE}\n{TABLE}\n# South\n\n{TABLE}\n{TABLE.replace('Weather', 'Wind')}")
    assert brought.names == ["north_weather", "north_weather_2", "south_weather", "wind"]


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Daño crítico", "daño_crítico"),
        ("100 Curses", "table_100_curses"),
        ("If", "table_if"),
        ("Draw", "table_draw"),
        ("D", "table_d"),
        ("d6ro", "table_d6ro"),
        ("???", "table"),
    ],
)
def test_any_heading_gives_a_usable_name(page, heading, name):
    assert page(f"# {heading}\n\n{TABLE}").names == [name]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("**Big** [rat](http://example.com) &amp; `co`", "Big rat & co"),
        ("one<br>two", "one\ntwo"),
        ("<b>Bold</b> <name> <script>", "Bold <name> <script>"),
        (r"this \| that", "this | that"),
        ("this | that", "this | that"),
        ("[[Bestiary/Rat|a rat]] and [[Bat]]", "a rat and Bat"),
        ("| shifted", "shifted"),
    ],
)
def test_a_cell_is_reduced_to_its_text(page, cell, text):
    assert page(f"| d2 | X |\n|-|-|\n| 1 | {cell} |\n| 2 | b |\n").said(1) == text


class TestObsidian:
    BEASTS = "| Beast |\n|-|\n| Rat |\n| Bat |\n\n^WildBeasts\n\n"

    def vault(self, bring, cell, **options):
        return bring({"Omens.md": f"| Omen |\n|-|\n| {cell} |\n^omens\n", "Zoo.md": self.BEASTS}, **options)

    def test_a_link_rolls_the_other_table(self, bring):
        brought = self.vault(bring, "A `dice: [[Lore/Zoo#^WildBeasts]]` and `dice: 1d4\\|nodice` fleas")
        assert (brought.said(1, 2, 3), brought.problems) == ("A Bat and 3 fleas", [])
        assert brought.names == ["omens", "wild_beasts"]

    @pytest.mark.parametrize(("times", "dice"), [("2", [2, 1]), ("1d4", [2, 2, 1])])
    def test_a_link_may_roll_several_times(self, bring, times, dice):
        assert self.vault(bring, f"See `dice: {times}[[Zoo^WildBeasts]]`").said(1, *dice) == "See Bat, Rat"

    @pytest.mark.parametrize(
        ("cell", "words"),
        [
            ("`dice: [[Old name#^WildBeasts]]`", "block ids alone"),
            ("`dice: [[Zoo#^WildBeasts]]", "closing `"),
        ],
    )
    def test_a_slip_is_mended_and_reported(self, bring, cell, words):
        brought = self.vault(bring, cell)
        assert (brought.said(1, 1), brought.reported(words).line) == ("Rat", 3)

    def test_a_dangling_link_stays_as_words_and_a_near_name_is_offered(self, bring):
        brought = self.vault(bring, "A `dice: [[Zoo#^WildBeast]]`")
        problem = brought.reported("leads to no table")
        assert (brought.said(1), problem.file, problem.line) == ("A Wild Beast", "Omens.md", 3)
        assert "${wild_beasts()}" in problem.hint

    def test_a_link_to_a_column(self, page):
        text = "| Pick |\n|-|\n| `dice: [[#^folk]]\\|Trade` |\n\n" + COLUMNS + "\n^folk\n"
        assert page(text, split_columns=True).said(1, 1) == "Smith"
        assert page(text).said(1, 1) == "Smith"

    def test_a_table_with_no_dashes_is_not_joined_to_the_one_above(self, page):
        brought = page(self.BEASTS + "| Bird |\n| Owl |\n| Jay |\n\n^birds\n")
        assert (len(brought.rows("wild_beasts")), brought.rows("birds")) == (2, {"1": "Owl", "2": "Jay"})

    def test_tables_that_only_roll_each_other_are_cut_loose(self, page):
        brought = page(
            "| A |\n|-|\n| `dice: [[#^pong]]` |\n\n^ping\n\n| B |\n|-|\n| `dice: [[#^ping]]` |\n\n^pong\n"
        )
        assert brought.said(1) == "pong"
        assert brought.reported("'pong' would roll tables for ever")

    def test_a_roll_that_we_lack_is_reported(self, bring):
        assert self.vault(bring, "`dice: #npc`").reported("no roll like '#npc'").severity == "warning"

    def test_a_link_may_name_a_heading(self, page):
        brought = page(
            "# Trip\n\n| Pick |\n|-|\n| `dice: [[notes#Bad weather]]` |\n\n# Bad weather\n\n" + TABLE
        )
        assert (brought.said(1, 6, name="trip"), brought.problems) == ("Hail", [])

    def test_an_ordinary_link_is_words_and_the_report_says_how_to_roll_it(self, bring):
        brought = self.vault(bring, "See [[Zoo]] and [[#Doors]]")
        assert brought.said(1) == "See Zoo and Doors"
        assert "dice:" in brought.reported("ordinary [[link]]").hint

    def test_comments_stay_hidden(self, page):
        text = "%%\n| d4 | Old |\n|-|-|\n| 1-4 | x |\n%%\n\n" + TABLE.replace("Sun", "Sun %%a trap%%")
        assert page(text).rows() == WEATHER
