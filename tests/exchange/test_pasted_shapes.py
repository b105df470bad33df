"""Tables as forums, blogs and notes write them: in a bracket, under headings, or lined up with spaces."""

from fractions import Fraction

from rulewright import Document
from rulewright.exchange import import_tables

TIDES = "# Tides\n\n| d4 | Tide |\n|-|-|\n| 1-3 | Low |\n| 4 | High |\n\n"


def test_rows_in_a_bracket_end_with_it(bring):
    text = "# Lost\n\nRoll d6 to stray. If so, drift (d4: 1=North, 2=East, 3=South, 4=West), then rest.\n"
    brought = bring("lost.md", text)
    assert (brought.roll(), brought.rows()) == ("1d4", {"1": "North", "2": "East", "3": "South", "4": "West"})


def test_columns_lined_up_with_spaces_are_columns_through_a_repeated_header(bring):
    text = (
        "MAREAS\nD6     AGUA        VIENTO\n1.        Baja   Calma chicha\n2 a 3.   Media      Brisa\n"
        "D6   AGUA.    VIENTO\n4 a 6      Alta         Galerna\n"
    )
    brought = bring("foro.txt", text, split_columns=True)
    water, wind = brought.names
    assert brought.chances(water) == {"Baja": Fraction(1, 6), "Media": Fraction(1, 3), "Alta": Fraction(1, 2)}
    assert brought.said(1, name=wind) == "Calma chicha"


def test_numbered_headings_under_dice_are_rows(bring):
    rows = "".join(f"### {key}. {name}\n\nIt is {name.lower()}.\n\n" for key, name in enumerate("ABCD", 1))
    for name, text in (
        ("blog.md", f"## Visitors (d4)\n\n{rows}"),
        ("blog.md", f"## Visitors\n\nRoll 1d4.\n\n{rows}"),
        (
            "blog.html",
            "<h2>Visitors (d4)</h2>"
            + "".join(f"<h3>{n}. {c}</h3><p>It is {c.lower()}.</p>" for n, c in enumerate("ABCD", 1)),
        ),
    ):
        brought = bring(name, text)
        assert (brought.names, brought.roll(), brought.said(2)) == (["visitors"], "1d4", "B\nIt is b.")


def test_headings_with_ranges_keep_their_chances(bring):
    brought = bring("blog.md", "# Road\n\nRoll 1d6.\n\n## 1-4 Rats\n\n## 5-6 Bats\n")
    assert brought.chances() == {"Rats": Fraction(2, 3), "Bats": Fraction(1, 3)}


def test_numbered_chapters_are_no_table():
    chapters = "# Rules\n\nYou need a d20.\n\n" + "".join(f"## {n}. Part\n\nText.\n\n" for n in range(1, 7))
    assert [found.title for found in import_tables(Document(TIDES + chapters, "book.md")).report] == ["Tides"]


def test_a_bold_lead_names_the_list_under_it_and_a_wrapped_row_is_one_line(bring):
    text = "## 2. Karte\n\n- **Wind**, 1W6:\n  - 1–4: Flaute bis\n    zum Abend\n  - 5–6: Sturm\n"
    brought = bring("karte.md", text)
    assert (brought.names, brought.rows()) == (["wind"], {"1-4": "Flaute bis zum Abend", "5-6": "Sturm"})
