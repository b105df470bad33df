"""What makes something a table: dice near it, keys that fill a die, or a roller's marks."""

from fractions import Fraction

import pytest

from rulewright import Document, RulewrightError
from rulewright.exchange import import_tables

TIDES = "# Tides\n\n| d4 | Tide |\n|-|-|\n| 1-3 | Low |\n| 4 | High |\n\n"


def outcomes(text, **options):
    return [(f.line, f.outcome) for f in import_tables(Document(text, "book.md"), **options).report]


PROSE = [
    "## Climbing\nThe guide rolls 2d6 against the load:\n\n- Higher: they climb.\n- If not: they fall.\n",
    "## Frío\n\n- Fatiga: un nivel por hora.\n- Conjuros: no se pueden lanzar.\n",
    "## Licencia\n\n1. Definiciones.\n2. Concesión de derechos.\n3. Aviso legal.\n4. Terminación.\n",
    "## Kampf\n\n1. Initiative bestimmen.\n2. Angreifen.\n3. Schaden abziehen.\n",
    "## Wounds\n\n| HP lost | Mark |\n|-|-|\n" + "".join(f"| {n} | Scar |\n" for n in range(1, 7)),
    "## Ranks\n\n| Stufe | EP |\n|-|-|\n" + "".join(f"| {n} | {n * 500} |\n" for n in range(1, 9)),
]


@pytest.mark.parametrize("text", PROSE)
def test_what_is_not_rolled_is_skipped_with_a_reason(text):
    imported = import_tables(Document(TIDES + text, "book.md"))
    _, other = imported.report
    assert (list(imported.tables), other.outcome, len(other.reasons)) == (["tides"], "skipped", 1)
    assert other.last_line == (TIDES + text).count("\n")


@pytest.mark.parametrize("text", PROSE)
def test_all_takes_it_all_the_same(text):
    assert len(import_tables(Document(TIDES + text, "book.md"), everything=True).tables) == 2


def test_a_page_of_prose_lists_has_no_table():
    with pytest.raises(RulewrightError, match="no table to roll on"):
        import_tables(Document("\n".join(PROSE[:2]), "book.md"))


@pytest.mark.parametrize("die", ["1W6", "W6", "1D6", "n6", "1n6", "k6", "T6", "d6"])
@pytest.mark.parametrize(
    "layout",
    [
        "## Sää\n\n| {} | Sää |\n|-|-|\n| 1-2 | Aa |\n| 3-5 | Bb |\n| 6 | Cc |\n",
        "## Sää ({})\n\n1. Aa\n2. Aa\n3. Bb\n4. Bb\n5. Bb\n6. Cc\n",
        "## Sää\n\nHeitä {}:\n\n- Aa\n- Aa\n- Bb\n- Bb\n- Bb\n- Cc\n",
        "## Sää\n\nHeitä {}: 1-2 Aa, 3-5 Bb, 6 Cc\n",
    ],
)
def test_dice_are_known_by_their_shape_in_any_language(bring, die, layout):
    brought = bring("book.md", TIDES + layout.format(die))
    assert brought.chances("sää") == {"Aa": Fraction(1, 3), "Bb": Fraction(1, 2), "Cc": Fraction(1, 6)}


def test_percentile_dice(bring):
    brought = bring("a.md", "| d% | Luck |\n|-|-|\n| 01-95 | None |\n| 96-00 | Some |\n")
    assert brought.chances() == {"None": Fraction(19, 20), "Some": Fraction(1, 20)}


def test_a_list_in_a_fold_takes_the_title_of_the_fold(bring):
    fold = "<details><summary>Random den</summary>\n\n1. Cave\n2. Mill\n3. Barrow\n\n</details>\n"
    assert set(bring("a.md", TIDES + fold).chances("random_den").values()) == {Fraction(1, 3)}


@pytest.mark.parametrize("name", ["pasted.txt", "pasted.md"])
@pytest.mark.parametrize(
    "text",
    [
        "d10 Pass weather\nRoll at dawn\n1-6 Clear\n7-9 Sleet\n10 Blizzard\n",
        "d10 Pass weather\n1-6 Clear for the next\n2 days\n7-9 Sleet\n10 Blizzard\n",
        "Pass weather\nd10 Result\n1-6 Clear\n7-9 Sleet that lasts\n10 hours\n10 Blizzard\n",
    ],
)
def test_pasted_lines_with_a_description_or_a_wrapped_line(bring, name, text):
    brought = bring(name, text)
    assert (brought.names, brought.roll()) == (["pass_weather"], "1d10")
    assert sorted(brought.chances().values()) == [Fraction(n, 10) for n in (1, 3, 6)]


@pytest.mark.parametrize(
    "table",
    [
        " 2d6    Guest\n------  --------\n 2-5    Monk\n 6-9    Bard\n 10-12  Spy\n",
        "+-------+-------+\n| 2d6   | Guest |\n+=======+=======+\n| 2-5   | Monk  |\n+-------+-------+\n"
        "| 6-9   | Bard  |\n+-------+-------+\n| 10-12 | Spy   |\n+-------+-------+\n",
        "2d6\tGuest\n2-5\tMonk\n6-9\tBard\n10-12\tSpy\n",
        "Roll 2d6.\n\n**2-5.** Monk\n\n**6-9.** Bard\n\n**10-12.** Spy\n",
        "> | 2d6 | Guest |\n> |-|-|\n> | 2-5 | Monk |\n> | 6-9 | Bard |\n> | 10-12 | Spy |\n",
    ],
)
def test_tables_that_are_drawn_in_other_ways(bring, table):
    chances = bring("a.md", f"{TIDES}## Guests\n\n{table}").chances("guests")
    assert chances == {"Monk": Fraction(10, 36), "Bard": Fraction(20, 36), "Spy": Fraction(6, 36)}


def test_rows_that_start_with_a_number_and_a_name_in_bold(bring):
    rows = "".join(f"**{n}. {name}** It burns.\n\n" for n, name in enumerate(["Oak", "Ash", "Yew", "Elm"], 1))
    brought = bring("a.md", f"{TIDES}## Wands (d4)\n\n{rows}")
    assert (brought.roll("wands"), brought.said(3, name="wands")) == ("1d4", "Yew It burns.")


def test_tables_under_one_label_are_named_for_what_tells_them_apart(bring):
    page = "# {}\n### Kind: Port\n\n| d2 | Result |\n|-|-|\n| 1 | a |\n| 2 | b |\n\n"
    assert bring("a.md", page.format("Cargo") + page.format("Crews")).names == ["cargo", "crews"]
    files = {f"{name}.md": page.format("Port") for name in ("Inns", "Docks")}
    assert bring(files).names == ["inns", "docks"]


SIZES = "\n\n| d4 | Size |\n|-|-|\n| 1 | S |\n| 2 | M |\n| 3 | L |\n| 4 | XL |\n"


@pytest.mark.parametrize(
    ("sentence", "smallest"),
    [("Roll 2d4 and keep the lower die.", 7), ("Tira 2D4 y quédate con el mayor.", 1)],
)
def test_prose_that_says_which_die_to_keep(bring, sentence, smallest):
    brought = bring("a.md", sentence + SIZES)
    assert (brought.chances()["S"], brought.reported(sentence).line) == (Fraction(smallest, 16), 3)


@pytest.mark.parametrize("sentence", ["Heitä 2n4 ja valitse pienempi.", "Add 1 in winter."])
def test_other_prose_that_may_change_the_roll_is_quoted(bring, sentence):
    assert bring("a.md", sentence + SIZES).reported(sentence).severity == "warning"


def test_a_bar_inside_a_wikilink_divides_no_cell(bring):
    text = "| d2 | Sea | Land |\n|-|-|-|\n| 1 | [[zoo#a|Seal]] | [[zoo#b|Vole]] |\n| 2 | Cod | Fox |\n"
    assert bring("a.md", text).said(1) == "Sea: Seal; Land: Vole"


def test_the_report_has_each_outcome_at_its_line():
    guessed = "## Winds\n\n| | |\n|-|-|\n| 1-4 | North |\n| 5-6 | South |\n\n"
    assert outcomes(TIDES + guessed + PROSE[1]) == [(3, "taken"), (10, "guessed"), (17, "skipped")]
