"""Grids as game masters keep them. Each is tried in every notation that can hold it."""

from fractions import Fraction

import pytest

import rulewright
from rulewright import Document, RulewrightError
from rulewright.exchange import import_tables


def cells(grid):
    rows = [row.split("|") for row in grid.split("\n")]
    return [row + [""] * (max(map(len, rows)) - len(row)) for row in rows]


def separated(by, ending="\n"):
    def write(grid):
        rows = [[f'"{cell}"' if by in cell else cell for cell in row] for row in cells(grid)]
        return "t.csv", "".join(by.join(row) + ending for row in rows)

    return write


def piped(grid):
    header, *rows = cells(grid)
    return "t.md", "".join(f"| {' | '.join(row)} |\n" for row in [header, ["-"] * len(header), *rows])


def html(grid):
    rows = [
        "".join(f"<{tag}>{cell}</{tag}>" for cell in row)
        for number, row in enumerate(cells(grid))
        for tag in ["td" if number else "th"]
    ]
    return "t.html", "<table>" + "".join(f"<tr>{row}</tr>\n" for row in rows) + "</table>"


SHEETS = {"comma": separated(","), "semicolon": separated(";", "\r\n"), "tab": separated("\t")}
NOTATIONS = {**SHEETS, "markdown": piped, "html": html}


def shares(**weights):
    return {text: Fraction(weight, sum(weights.values())) for text, weight in weights.items()}


THIRD = Fraction(1, 3)
WITH_A_HEADER = {
    "a second die": (
        "d4|d2|Find\n1-2|1|Well\n|2|Kiln\n3-4|1|Crypt\n|2|Gate",
        [shares(Well=1, Kiln=1, Crypt=1, Gate=1)],
    ),
    "tens and units": (
        "Zehner|Einer|Fund\n1-3|1-2|A\n1-3|3-6|B\n4-6|1-5|C\n4-6|6|E",
        [shares(A=2, B=4, C=5, E=1)],
    ),
    "a group that needs no second die": (
        "1W6|1W4|Fund\n1-3|—|Nichts\n4-6|1|Gold\n|2-4|Zinn",
        [shares(Nichts=4, Gold=1, Zinn=3)],
    ),
    "a die for each group": (
        "d6|Then|Find\n1-3|1|Axe\n|2|Bow\n4-6|1|Cap\n|2|Fez\n|3|Hood",
        [shares(Axe=3, Bow=3, Cap=2, Fez=2, Hood=2)],
    ),
    "named groups": (
        "d6|Kind|d4|Find\n1-4|Arms|1|Axe\n||2-4|Bow\n5-6|Hats|1-2|Cap\n||3-4|Fez",
        [
            {
                "Kind: Arms; Find: Axe": Fraction(1, 6),
                "Kind: Arms; Find: Bow": Fraction(1, 2),
                "Kind: Hats; Find: Cap": Fraction(1, 6),
                "Kind: Hats; Find: Fez": Fraction(1, 6),
            }
        ],
    ),
    "a second die for one row": (
        "d6|Find|d4|Detail\n1-5|Dust||\n6|Gem|1-3|Opal\n||4|Ruby",
        [shares(**{"Find: Dust": 20, "Find: Gem; Detail: Opal": 3, "Find: Gem; Detail: Ruby": 1})],
    ),
    "three dice": (
        "d2|d2|d4|Sign\n1|1|1|A\n||2-4|B\n|2|1-2|C\n||3-4|E\n2|1-2|1-3|F\n||4|G",
        [shares(A=1, B=3, C=2, E=2, F=6, G=2)],
    ),
    "digits from zero": (
        "Tens|Units|Sign\n0|0-4|A\n0|5-9|B\n1-9|0-1|C\n1-9|2-9|E",
        [shares(A=5, B=5, C=18, E=72)],
    ),
    "chances for each terrain": (
        "Beast|Wood|Hill\nWolf|50%|10%\nOgre|50%|60%\nHag|—|30%",
        [shares(Wolf=1, Ogre=1), shares(Wolf=1, Ogre=6, Hag=3)],
    ),
    "both ends for each terrain": (
        "Beast|Wood min|Wood max|Hill min|Hill max\nWolf|1|4|1|1\nOgre|5|6|2|6",
        [shares(Wolf=2, Ogre=1), shares(Wolf=1, Ogre=5)],
    ),
    "keys last side by side": (
        "Hat|d4|Pet|d6\nCap|1-3|Cat|1\nFez|4|Owl|2-6",
        [shares(Cap=3, Fez=1), shares(Cat=1, Owl=5)],
    ),
    "weights side by side": (
        "Hat|Weight|Pet|Weight\nCap|3|Cat|1\nFez|1|Owl|5\n||Rat|2",
        [shares(Cap=3, Fez=1), shares(Cat=1, Owl=5, Rat=2)],
    ),
    "lists of different lengths": (
        "Hats|Pets\nCap|Cat\nFez|Owl\nHood|",
        [shares(Cap=1, Fez=1, Hood=1), shares(Cat=1, Owl=1)],
    ),
    "numbered ranges": ("id|roll|result\n1|1-3|Cap\n2|4-5|Fez\n3|6|Hood", [shares(Cap=3, Fez=2, Hood=1)]),
    "numbered weights": ("#|Hat|Weight\n1|Cap|10\n2|Fez|5\n3|Hood|1", [shares(Cap=10, Fez=5, Hood=1)]),
    "digits at full width": ("d6|Hat\n１～４|Cap\n５－６|Fez", [shares(Cap=2, Fez=1)]),
    "results over their keys": ("Foe|Wary|Friend\n2-5|6-8|9-12", [shares(Foe=10, Wary=16, Friend=10)]),
    "totals to stay under": ("W20|Ort\nbis 5|Wald\n≤15|Feld\nbis 20|See", [shares(Wald=1, Feld=2, See=1)]),
    "highest totals last": ("Sky|Up to\nStorm|10\nRain|35\nSun|100", [shares(Storm=10, Rain=25, Sun=65)]),
    "chances in the text": ("Name\nCoins (50%)\nGems: 30%\n20% Map", [shares(Coins=5, Gems=3, Map=2)]),
    "ditto marks": ("d4|Hat\n1|Cap\n2|〃\n3|〃\n4|Fez", [shares(Cap=3, Fez=1)]),
    "a result that only looks like a total": (
        "d3|Gold\n1|2\n2|3\n3|5",
        [{"2": THIRD, "3": THIRD, "5": THIRD}],
    ),
    "colours": ("Card|Omen\nRed|Sun\nBlack|Fog\nJoker|Doom", [shares(Sun=26, Fog=26, Doom=2)]),
    "cards in one column": ("Omen\nA: Comet\n2-10: Fog\nJ-K: Fox", [shares(Comet=1, Fog=9, Fox=3)]),
    "two dice in one cell": (
        "1d6;1d4|Sign\n1-2;1-3|Smoke\n1-2;4|Bells\n3-6;1-4|Hush",
        [shares(Smoke=3, Bells=1, Hush=8)],
    ),
    "every pair of faces": (
        "Dice|Sign\n1-1|Ash\n1-2|Elm\n1-3|Fir\n2-1|Oak\n2-2|Yew\n2-3|Yew",
        [shares(Ash=1, Elm=1, Fir=1, Oak=1, Yew=2)],
    ),
    "either die": (
        "d6|d20|Find\n1-3|1-5|Well\n4-5|6-19|Kiln\n6|20|Gate",
        [shares(Well=3, Kiln=2, Gate=1), shares(Well=5, Kiln=14, Gate=1)],
    ),
    "one die or two": (
        "Fund|1W6|2W6\nA|1-3|2-6\nB|4-6|7-12",
        [shares(A=1, B=1), shares(A=15, B=21)],
    ),
    "keys for each terrain": (
        "Beast|Coast|Wood\nCrab|1-5|-\nWolf|-|1-2\nBat|6|3-8",
        [shares(Crab=5, Bat=1), shares(Wolf=2, Bat=6)],
    ),
    "keys for each level": (
        "Beast|1-4|5+\nRat|1-5|1\nOgre|6|2-6",
        [shares(Rat=5, Ogre=1), shares(Rat=1, Ogre=5)],
    ),
    "results as headings": (
        "Terrain|Crab|Wolf|Bat\nCoast|1-5|—|6\nWood|—|1-2|3-6",
        [shares(Crab=5, Bat=1), shares(Wolf=2, Bat=4)],
    ),
    "a column names the table": (
        "Gelände|W4|Tier\nMoor|1-3|Schaf\n|4|Geist\nWald|1|Eber\n|2-4|Fuchs",
        [shares(Schaf=3, Geist=1), shares(Eber=1, Fuchs=3)],
    ),
    "chances start again": (
        "Terreno|Prob.|Encuentro\nMonte|75|Oveja\nMonte|25|Lobo\nRío|50|Rana\nRío|50|Garza",
        [shares(Oveja=3, Lobo=1), shares(Rana=1, Garza=1)],
    ),
    "a level names the table": (
        "Level|d4|Foe\n1|1-3|Rat\n1|4|Orc\n2|1|Rat\n2|2-4|Orc",
        [shares(Rat=3, Orc=1), shares(Rat=1, Orc=3)],
    ),
    "different dice side by side": (
        "2W6|Wetter|1W6|Wind\n2-6|Regen|1-2|Still\n7|Nebel|3-6|Sturm\n8-12|Sonne||",
        [shares(Regen=15, Nebel=6, Sonne=15), shares(Still=2, Sturm=4)],
    ),
    "dice in words side by side": (
        "Wurf (1W4)|Wind|Wurf (2W6)|Wetter\n1|Still|2-6|Regen\n2-4|Sturm|7|Nebel\n||8-12|Sonne",
        [shares(Still=1, Sturm=3), shares(Regen=15, Nebel=6, Sonne=15)],
    ),
    "keys past both ends": (
        "1W6|Laune\n0|Wut\n1-2|Groll\n3-6|Ruhe\n7|Freude",
        [shares(Groll=2, Ruhe=4)],
    ),
    "ranks": (
        "Card|Omen\nA|Comet\n2-5|Crow\n6-10|Fog\nJ|Fox\nQ|Owl\nK|Wolf",
        [shares(Comet=1, Crow=4, Fog=5, Fox=1, Owl=1, Wolf=1)],
    ),
    "a high ace, and jokers": (
        "Card|Omen\n2-10|Fog\nJack-Ace|Fox\nJoker|Doom",
        [shares(Fog=36, Fox=16, Doom=2)],
    ),
    "suits": (
        "Suit|Omen\n♠|War\n♥ or ♦|Love\nClubs|Toil",
        [shares(War=1, Love=2, Toil=1)],
    ),
    "cards of a suit": (
        "Card|Omen\nAce of Spades|Death\nSpades|War\nHearts|Love\nDiamonds|Gold\nClubs|Toil\nRed joker|Luck\n"
        "Black joker|Doom",
        [shares(Death=1, War=12, Love=13, Gold=13, Toil=13, Luck=1, Doom=1)],
    ),
    "ranks by suits": (
        "Rank|♠|♥|♦|♣\nA-10|Fog|Fog|Fog|Sun\nFace|War|Love|Sun|Sun",
        [shares(Fog=30, Sun=16, War=3, Love=3)],
    ),
    "a Spanish deck": (
        "Carta|Presagio\nAs|Sol\n2-7|Niebla\nSota o Caballo|Zorro\nRey|Lobo",
        [shares(Sol=1, Niebla=6, Zorro=2, Lobo=1)],
    ),
    "a German deck": (
        "Karte|Omen\n7-10|Nebel\nBube|Fuchs\nDame|Eule\nKönig|Wolf\nAss|Komet",
        [shares(Nebel=4, Fuchs=1, Eule=1, Wolf=1, Komet=1)],
    ),
    "highest totals": ("d20|Sky\n5|Storm\n15|Rain\n20|Sun", [shares(Storm=5, Rain=10, Sun=5)]),
    "highest totals of two dice": ("2d6|Sky\n4|Storm\n9|Rain\n12|Sun", [shares(Storm=6, Rain=24, Sun=6)]),
    "lowest totals": ("d100|Sky\n1|Storm\n11|Rain\n81|Sun", [shares(Storm=1, Rain=7, Sun=2)]),
    "totals to beat": ("d20|Sky\n1+|Storm\n11+|Rain\n20+|Sun", [shares(Storm=10, Rain=9, Sun=1)]),
    "running totals": ("Sky|%\nStorm|10%\nRain|80%\nSun|100%", [shares(Storm=1, Rain=7, Sun=2)]),
    **{
        f"a weight of {heavy}": (f"Job|Weight\nSmith|800\nFarmer|{heavy}", [shares(Smith=2, Farmer=3)])
        for heavy in ["1,200", "1.200", "1 200", "1'200"]
    },
    "decimals": ("Job|Weight\nSmith|0.8\nFarmer|1.200", [shares(Smith=2, Farmer=3)]),
    "fractions": ("Job|Chance\nSmith|1/3\nFarmer|1/2\nMonk|1 in 6", [shares(Smith=2, Farmer=3, Monk=1)]),
    "a total": ("Job|Chance\nSmith|40%\nFarmer|60%\nTotal|100%", [shares(Smith=2, Farmer=3)]),
    "a total in any language": ("Työ|Osuus\nSeppä|40%\nRenki|60%\nYhteensä|100%", [shares(Seppä=2, Renki=3)]),
    "a total of weights": ("Job|Weight\nSmith|2\nFarmer|3\nSum|5", [shares(Smith=2, Farmer=3)]),
    "a weight that only looks like a total": (
        "Job|Weight\nSmith|2\nMonk|3\nFarmer|5",
        [shares(Smith=2, Monk=3, Farmer=5)],
    ),
    "a total under keys": (
        "d4|Job|Chance\n1|Smith|25%\n2-4|Farmer|75%\n|Total|100%",
        [shares(Smith=1, Farmer=3)],
    ),
    "marked weights": ("Name\nFarmer ^6\nSmith^2\nMonk", [shares(Farmer=6, Smith=2, Monk=1)]),
}
IN_A_SHEET = {
    "keys for each terrain": (
        "Crab|1-4|—|—\nWolf|—|1-3|1-2\nBat|5|4-6|—\nYeti|—|—|3-6\nThief|6|—|—",
        [shares(Crab=4, Bat=1, Thief=1), shares(Wolf=1, Bat=1), shares(Wolf=1, Yeti=2)],
    ),
    "highest totals": ("10|Storm\n35|Rain\n80|Cloud\n100|Sun", [shares(Storm=10, Rain=25, Cloud=45, Sun=20)]),
    "a gap among weights": (
        "Job|Weight\nSmith|1\nMonk|2\n\nCook|1\nSpy|5",
        [shares(Smith=1, Monk=2, Cook=1, Spy=5)],
    ),
    "weights first": ("75|Sheep\n20|Wolf\n5|Wight", [shares(Sheep=15, Wolf=4, Wight=1)]),
    "titled blocks of weights": (
        "Moor\nSheep|3\nWight|1\n\nWood\nBoar|1\nOutlaw|4",
        [shares(Sheep=3, Wight=1), shares(Boar=1, Outlaw=4)],
    ),
    "titled lists": (
        "Hats\nCap\nFez\n\nPets\nCat\nOwl\nRat",
        [shares(Cap=1, Fez=1), shares(Cat=1, Owl=1, Rat=1)],
    ),
    "blocks with no titles": (
        "1-3|Cap\n4|Fez\n\n1|Cat\n2-6|Owl",
        [shares(Cap=3, Fez=1), shares(Cat=1, Owl=5)],
    ),
    "blocks of different kinds": (
        "d4|Hat\n1-3|Cap\n4|Fez\n\nPet|Weight\nCat|1\nOwl|5\n\nNames\nAda\nBo",
        [shares(Cap=3, Fez=1), shares(Cat=1, Owl=5), shares(Ada=1, Bo=1)],
    ),
    "halves with a gap between": (
        "d6|Hat||d6|Hat\n1-2|Cap||4|Hood\n3|Fez||5-6|Helm",
        [shares(Cap=2, Fez=1, Hood=1, Helm=2)],
    ),
    "titles side by side": (
        "Hats (d4)||Pets (2d6)\nRoll|Hat|Roll|Pet\n1-3|Cap|2-6|Cat\n4|Fez|7-12|Owl",
        [shares(Cap=3, Fez=1), shares(Cat=15, Owl=21)],
    ),
}


def all_chances(brought):
    return [brought.chances(name) for name in brought.names]


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize("layout", WITH_A_HEADER)
def test_a_layout_keeps_its_chances(bring, layout, notation):
    grid, chances = WITH_A_HEADER[layout]
    assert all_chances(bring(*NOTATIONS[notation](grid))) == chances


@pytest.mark.parametrize("notation", SHEETS)
@pytest.mark.parametrize("layout", IN_A_SHEET)
def test_a_layout_of_a_sheet_keeps_its_chances(bring, layout, notation):
    grid, chances = IN_A_SHEET[layout]
    assert all_chances(bring(*SHEETS[notation](grid))) == chances


@pytest.mark.parametrize("layout", [name for name, (grid, _) in WITH_A_HEADER.items() if "|" in grid])
def test_a_title_a_mark_and_empty_rows_change_nothing(bring, layout):
    grid, chances = WITH_A_HEADER[layout]
    rows = grid.split("\n")
    spaced = [[*rows[:n], "", *rows[n:]] for n in range(1, len(rows))]
    for variant in [["Omens", "", *rows], "\n\n".join(rows).split("\n"), *spaced]:
        name, text = SHEETS["semicolon"]("\n".join(variant))
        assert all_chances(bring(name, text.encode("utf-8-sig"))) == chances, text


def report(name, text, **options):
    return import_tables(Document(text, name), **options).report


@pytest.mark.parametrize("notation", SHEETS)
def test_each_block_of_a_sheet_is_reported_at_its_own_line(notation):
    grid = (
        "Hats|||Pets\nd4|Hat||d6|Pet\n1-3|Cap||1|Cat\n4|Fez||2-6|Owl\n\n"
        "Gear\nItem|Cost\nRope|2\nTent|40\n\nMoods\n\n2d6|Mood\n2-7|Sour\n8-12|Merry"
    )
    assert [
        (one.line, one.last_line, one.outcome, one.tables) for one in report(*SHEETS[notation](grid))
    ] == [
        (1, 4, "taken", ("hats",)),
        (1, 4, "taken", ("pets",)),
        (6, 9, "skipped", ()),
        (11, 15, "taken", ("moods",)),
    ]


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize(
    ("grid", "why"),
    [
        ("Camp gear|\nItem|Cost (sp)\nRope|2\nTent|40", "figures to look up"),
        ("Name\nCoins (50%)\nGems (70%)", "add up to 120%"),
        ("Ware|Preis\nSeil|2\nZelt|40", "figures to look up"),
        ("Find|Chance\nCoins|50%\nGems|30%\nMap|45%", "add up to 125%"),
        ("Fund|Anteil\nGold|25 %\nKarte|10 %", "skipped"),
        ("Find|Chance\nCoins|3-in-6\nGems|1-in-6", "add up to 66.67%"),
    ],
)
def test_what_is_not_one_roll_is_skipped_and_says_why(bring, notation, grid, why):
    with pytest.raises(RulewrightError, match=why):
        bring(*NOTATIONS[notation](grid))


@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize(
    ("headings", "name"),
    [
        ("Level 1-4|Level 5-10|Level 11+", "level"),
        ("Stufe 1–4|5–10|11+", "stufe"),
        ("1st-4th level|5th-10th level|11th+ level", "level"),
        ("Nivel 1|Nivel 5|Nivel 11", "nivel"),
        ("1-4|5-10|11+", "number"),
    ],
)
def test_a_number_picks_the_column(bring, notation, headings, name):
    brought = bring(*NOTATIONS[notation](f"d6|{headings}\n1-4|Rat|Orc, big|Troll\n5-6|Bat|Ogre|Wyrm"))
    said = [brought.rules.run("t", {name: level}, dice=[2]).value for level in (1, 4, 5, 10, 11, 30)]
    assert said == ["Rat", "Rat", "Orc, big", "Orc, big", "Troll", "Troll"]
    assert brought.chances() == shares(Rat=2, Bat=1)


def test_a_typed_sheet_may_be_mostly_lists(bring):
    brought = bring("t.csv", "Names\nAda\nBo\nCy\n\nInns\nSun\nRam\n\nd4,Hat\n1-3,Cap\n4,Fez\n")
    assert all_chances(brought) == [shares(Ada=1, Bo=1, Cy=1), shares(Sun=1, Ram=1), shares(Cap=3, Fez=1)]


def test_a_spoilt_first_card_is_not_taken_for_the_header(bring):
    assert (
        bring("t.csv", "Card,Omen\n?,Comet\n2-5,Crow\n6-10,Fog\nJ-Q,Fox\nK,Wolf\n").reported("Comet").line
        == 2
    )


def test_a_number_that_appears_is_not_a_second_table(bring):
    brought = bring("t.csv", "d2,Foe,Pack,Lair\n1,Rat,1-2,Drain\n2,Orc,3-6,Cave\n")
    assert brought.said(2) == "Foe: Orc; Pack: 3-6; Lair: Cave"


def test_a_pasted_row_may_end_in_an_empty_cell(bring):
    brought = bring("t.md", "d3\tHat\tPet\n1\tCap\tCat\n2\tFez\tOwl\n3\t\t\n")
    assert brought.reported("no text").line == 4


def test_a_hole_is_rolled_again_in_the_same_column(bring):
    brought = bring("t.csv", "d4,Level 1-4,Level 5+\n1,Rat,Orc\n3-4,Bat,Ogre\n")
    assert brought.rules.run("t", {"level": 7}, dice=[2, 3]).value == "Ogre"


def test_a_column_of_notes_is_told_with_each_level(bring):
    brought = bring("t.csv", "d2,CR 0-4,CR 5+,Notes\n1,Tin,Gold,loose\n2,Lead,Opal,\n")
    said = [brought.rules.run("t", {"cr": 5}, dice=[face]).value for face in (1, 2)]
    assert said == ["Gold; loose", "Opal"]


def test_numbered_headings_are_not_thresholds(bring):
    assert bring("t.csv", "d2,Part 1,Part 2\n1,Ash,ford\n2,Elm,ton\n").said(1) == "Part 1: Ash; Part 2: ford"


def test_a_modifier_reaches_the_keys_past_the_die(bring):
    rules = bring("t.csv", "1W6;Laune\n" + "".join(f"{n};L{n}\n" for n in range(8))).rules
    rolls = [(1, -1), (1, 0), (6, 0), (6, 1), (6, 3)]
    said = [rules.run("t", {"modifier": more}, dice=[face]).value for face, more in rolls]
    assert said == ["L0", "L1", "L6", "L7", "L7"]


def test_cards_can_be_dealt_as_the_note_says(bring):
    brought = bring("t.csv", "Card,Omen\nA,Comet\n2-10,Fog\nJ-K,Fox\n")
    assert "range(1, 13)" in brought.reported("a card is drawn").hint
    rule = "rules:\n  two:\n    steps:\n      - deck = range(1, 13)\n"
    rule += "      - return [t(total=deal(deck)), t(total=deal(deck))]\n"
    assert rulewright.loads(brought.text + rule).run("two", dice=[1, 1]).value == ["Comet", "Fog"]


@pytest.mark.parametrize("key", ["{}", '"{:,}"'])
def test_keys_that_count_past_twenty_thousand_are_not_dates(key):
    text = "Roll,Name\n" + "".join(f"{key.format(n)},N\n" for n in range(1, 20_006))
    imported = import_tables(Document(text, "t.csv"))
    assert imported.tables == {"t": {"roll": "1d20005", "rows": 20_005}}
    assert not any("date" in problem.message for problem in imported.problems)


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("d20,Sky\n5,Storm\n15,Rain\n20,Sun", "highest total"),
        ("d10,Sky\n1-9,Rain\n0,Sun", "is read as 10"),
        ("d4,Sky\n1-3*,Rain\n4,Sun", "footnote"),
        ('d2,Cry\n1,"Halt\n2,Run', "quotes"),
        ("2d2 skies\nRain\nFog\nSun", "numbered in order"),
        (",1,2\n1,a,b\n2,c,d", "the first die picks the row"),
        ("Card,Sky\nA-10,Rain\nJ-K,Sun\nJoker,Hail", "two jokers"),
        ('Job,Weight\nSmith,800\nFarmer,"1,200"', "is read as 1200"),
        ("d2,Job,Chance\n1,Smith,10%\n2,Monk,90%", "the dice decide"),
        ("d4,Job,%\n1,Smith,25%\n2-4,Monk,75%\nTotal,,100%", "adds up the rows"),
    ],
)
def test_a_guess_is_in_the_report(text, guess):
    (found,) = report("t.csv", text)
    assert found.outcome == "guessed"
    assert any(guess in reason.message for reason in found.reasons)
