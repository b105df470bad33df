from fractions import Fraction

import pytest

from rulewright import RulewrightError

LOOT = {"1-2": "Rope, 50 feet", "3-5": "Café", "6": "Gem"}
CLEAN = 'd6,Item\n1-2,"Rope, 50 feet"\n3-5,Café\n6,Gem\n'
TABS = "d6\tItem\n1-2\tRope, 50 feet\n3-5\tCafé\n6\tGem\n"


@pytest.fixture
def sheet(bring):
    return lambda content, **options: bring("loot.csv", content, **options)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        TABS,
        TABS.replace("\t", ";"),
        TABS.replace("\t", " | "),
        TABS.replace("\t", ","),
        f"```csv\n{CLEAN}```\n",
        CLEAN.replace(" ", "\xa0"),
        TABS.replace("\t", ",").partition("\n")[2],
        TABS.replace("\t", " "),
        "sep=;\n" + TABS.replace("\t", ";"),
        CLEAN.encode("utf-8-sig"),
        TABS.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n,\n\n"),
        CLEAN.replace("\n", ",,\n"),
        "".join(f",{line}\n" for line in CLEAN.splitlines()),
        CLEAN.partition("\n")[2],
        "Loot,\nFor the second level\n,\n" + CLEAN,
        'd6 , Item\n 1-2 , "Rope, 50 feet" \n3-5 , Café\n6 , Gem',
        'd6,Item\n="1-2","Rope, 50 feet"\n\'3-5,Café\n6.0,Gem\n',
        'Item,Roll\n"Rope, 50 feet",1-2\nCafé,3-5\nGem,6\n',
        'Min,Max,Item\n1,2,"Rope, 50 feet"\n3,5,Café\n6,,Gem\n',
        '1,2,"Rope, 50 feet"\n3,5,Café\n6,6,Gem\n',
        'd6,1-2,3-5,6\nItem,"Rope, 50 feet",Café,Gem\n',
        CLEAN.replace("6,Gem", "d6,Item\n6,Gem"),
        "1-2: Rope, 50 feet\n3-5: Café\n6: Gem\n",
    ],
)
def test_each_way_to_save_it_gives_the_same_table(sheet, content):
    brought = sheet(content)
    assert (brought.names, brought.roll(), brought.rows()) == (["loot"], "1d6", LOOT)


def test_a_title_names_the_table_and_may_give_the_dice(sheet):
    brought = sheet("Tavern mood (2d6);\nRoll;Mood\n2-7;Sour\n8-12;Merry\n")
    assert brought.chances("tavern_mood")["Sour"] == Fraction(21, 36)


def test_tables_one_below_another_stay_apart(sheet):
    brought = sheet("Hats,\nd2,Hat\n1,Cap\n2,Fez\n,\nPets,\nd3,Pet\n1-2,Cat\n3,Owl\n")
    assert (brought.rows("hats"), brought.rows("pets")) == (
        {"1": "Cap", "2": "Fez"},
        {"1-2": "Cat", "3": "Owl"},
    )


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("2-Jan", "5-Mar"),
        ("Feb-01", "03-May"),
        ("02. Jan", "05. Mär"),
        ("1/2/2026", "3/5/2026"),
        ("02.01.26", "05.03.26"),
        ("2026-01-02 00:00:00", "2026-03-05 00:00:00"),
        ("46024", "46086"),
    ],
)
def test_a_range_that_became_a_date_is_restored_and_reported(sheet, first, second):
    brought = sheet(f"d6,Item\n{first},Rope\n{second},Lamp\n6,Gem\n")
    assert brought.rows() == {"1-2": "Rope", "3-5": "Lamp", "6": "Gem"}
    problem = brought.reported(f"'{second}' looks like a range that a spreadsheet turned into a date")
    assert (problem.severity, problem.line) == ("warning", 3)


@pytest.mark.parametrize("date", ["Nov-40", "1940-11-01", "11/1/1940"])
def test_a_range_may_have_become_a_month_and_a_year(sheet, date):
    assert list(sheet(f"d100,Item\n10-Jan,Rope\n{date},Lamp\n41-00,Gem\n").rows()) == [
        "1-10",
        "11-40",
        "41-100",
    ]


@pytest.mark.parametrize("content", ["d6,Item\n", "d6\n1-3\n4-6\n"])
def test_a_header_or_keys_alone_are_not_taken_for_results(sheet, content):
    with pytest.raises(RulewrightError, match="no results"):
        sheet(content)


def test_results_that_are_figures_are_not_taken_for_keys(sheet):
    assert sheet("d2,Low,High\n1,3,5\n2,6,10\n").said(2) == "Low: 6; High: 10"
    assert sheet("Foe,Number\nRats,2d6\nOrcs,3\nElf,1\n", everything=True).said(3) == "Foe: Elf; Number: 1"


def test_one_column_is_a_list(sheet):
    brought = sheet('Rope, 50 feet\n"Lamp, lit"\nGem\n')
    assert list(brought.rows().values()) == ["Rope, 50 feet", "Lamp, lit", "Gem"]
    assert brought.reported("is read as a row, and not as a header").line == 1


@pytest.mark.parametrize("header", ["Name", "Loot", "d2 things"])
def test_a_header_over_one_column_is_told_by_its_words(sheet, header):
    assert list(sheet(f"{header}\nRope\nGem\n").rows().values()) == ["Rope", "Gem"]


@pytest.mark.parametrize(
    "content",
    [
        "Item,Weight\nRope,2\nLamp,1\nGem,1\n",
        "Chance;Item\n50%;Rope\n25,0%;Lamp\n25%;Gem\n",
        "2,Rope\n1,Lamp\n1,Gem\n",
    ],
)
def test_weights(sheet, content):
    brought = sheet(content)
    assert brought.chances() == {"Rope": Fraction(1, 2), "Lamp": Fraction(1, 4), "Gem": Fraction(1, 4)}
    assert brought.reported("weights")


def test_columns_of_different_lengths_can_be_split_into_lists(sheet):
    brought = sheet("Hat,Pet\nCap,Cat\nFez,Owl\nHood,\n", split_columns=True)
    assert (brought.roll("hat"), brought.roll("pet")) == ("1d3", "1d2")


def test_a_cell_may_have_several_lines_and_later_lines_keep_their_numbers(sheet):
    brought = sheet('d4,Item\n1,"Rope\nand hook"\n3-4,Gem\n')
    assert (brought.said(1), brought.reported("hole").line) == ("Rope\nand hook", 4)


@pytest.mark.parametrize("text", ['"Halt', '"Halt!" he cries'])
def test_a_stray_quote_swallows_no_rows(sheet, text):
    brought = sheet(f"d3,Cry\n1,{text}\n2,Run\n3,Hide\n")
    assert (brought.rows(), brought.reported("quotes").line) == ({"1": text, "2": "Run", "3": "Hide"}, 2)


def test_another_encoding_is_refused_with_its_line_until_it_is_named(sheet):
    with pytest.raises(RulewrightError, match=r"(?s)loot.csv:3: .*not UTF-8.*--encoding cp1252"):
        sheet(CLEAN.encode("cp1252"))
    assert sheet(CLEAN.encode("cp1252"), encoding="cp1252").rows() == LOOT
