"""Exporting a plain table and importing it again keeps every row's text and chance."""

import json
import unicodedata
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rulewright
from rulewright.core.ranges import shared, united
from rulewright.exchange import export
from rulewright.exchange.importing.naming import name_for
from rulewright.present.words import Words

D6 = range(1, 7)
# Every throw of the dice, so that the chances expected owe nothing to the engine.
THROWS = {
    "1d6": list(D6),
    "1d100": list(range(1, 101)),
    "2d6": [a + b for a, b in product(D6, D6)],
    "d66": [10 * a + b for a, b in product(D6, D6)],
    "1d(66)": list(range(1, 67)),
    "1d10 - 1": list(range(10)),
    "1d6 - 1d6": [a - b for a, b in product(D6, D6)],
    "3d6kh2": [sum(sorted(faces)[1:]) for faces in product(D6, D6, D6)],
    "1d6ro1": [b if a == 1 else a for a, b in product(D6, D6)],
}
MARKUP = [
    "|",
    "\\",
    "*",
    "_",
    "`",
    "<b>",
    "<script>",
    "&amp;",
    "${1d6}",
    "[[1d6]]",
    "@UUID[a]{b}",
    "`dice: 1d6`",
    "<!--",
    "\xa0",
    "\t",
    "-->",
    "# ",
    "  ",
    "\n",
    "1-2",
    "3",
    "d6",
    "50%",
    "^x",
    "---",
    "%%",
    "![a](b)",
]


def tidy(text):
    """Spaces at the ends of lines are not part of a row."""
    return "\n".join(line.strip() for line in unicodedata.normalize("NFC", text).strip().split("\n"))


TEXTS = (
    st.lists(
        st.sampled_from(MARKUP) | st.text(st.characters(categories="LMNPS") | st.just(" "), max_size=6),
        min_size=1,
        max_size=5,
    )
    .map(lambda pieces: tidy("".join(pieces)))
    .filter(bool)
)


def written(text):
    return text.replace("${", "$${")


@st.composite
def rolled(draw):
    roll = draw(st.sampled_from(sorted(THROWS)))
    totals = sorted(set(THROWS[roll]))
    cuts = sorted(draw(st.sets(st.integers(1, len(totals) - 1), max_size=7)))
    rows, chances = {}, Counter()
    for start, end in pairwise([0, *cuts, len(totals)]):
        low, high, text = totals[start], totals[end - 1], draw(TEXTS)
        is_open = cuts and not 0 < start < end < len(totals) and draw(st.booleans())
        rows[(f"{low}+" if start else f"{high} or less") if is_open else f"{low} to {high}"] = written(text)
        chances[text] += Fraction(sum(low <= total <= high for total in THROWS[roll]), len(THROWS[roll]))
    return {"roll": roll, "rows": rows}, dict(chances)


@st.composite
def listed(draw):
    rows = draw(st.lists(st.tuples(TEXTS, st.integers(1, 30)), min_size=1, max_size=6))
    chances = Counter()
    for text, weight in rows:
        chances[text] += Fraction(weight, sum(weight for _, weight in rows))
    return {"rows": [{"text": written(text), "weight": weight} for text, weight in rows]}, dict(chances)


def there_and_back(bring, tables, to):
    rules = rulewright.loads(json.dumps({"tables": tables}, ensure_ascii=False))
    return bring("back.md" if to == "markdown" else "back.json", export(rules, to).text)


@pytest.mark.parametrize("to", ["markdown", "foundry"])
@given(tables=st.lists(rolled() | listed(), min_size=1, max_size=2))
def test_every_row_keeps_its_text_and_chance(bring, to, tables):
    named = dict(zip(["wild_weather", "daño_2"], tables, strict=False))
    brought = there_and_back(bring, {name: table for name, (table, _) in named.items()}, to)
    assert [problem for problem in brought.problems if problem.severity != "note"] == []
    for name, (table, chances) in named.items():
        # A block id has only Latin letters.
        name = name.replace("ñ", "n") if name not in brought.names and to == "markdown" else name
        assert (brought.chances(name), len(brought.rows(name))) == (chances, len(table["rows"]))


@pytest.mark.parametrize("to", ["markdown", "foundry"])
@pytest.mark.parametrize(("beyond", "chance"), [("nearest", Fraction(3, 6)), ("reroll", Fraction(2, 3))])
def test_what_lies_past_the_ends_keeps_its_meaning(bring, to, beyond, chance):
    table = {"roll": "1d6", "beyond": beyond, "rows": {"2-3": "a", "4": "b"}}
    assert there_and_back(bring, {"t": table}, to).chances()["a"] == chance


@pytest.mark.parametrize("to", ["markdown", "foundry"])
def test_inline_rolls_and_links_still_roll(bring, to):
    tables = {"loot": {"rows": ["${rare_gems()}"]}, "rare_gems": {"rows": ["${1d4}${1d6ro1} opals"]}}
    assert there_and_back(bring, tables, to).said(1, 1, 3, 1, 5) == "35 opals"


@pytest.mark.parametrize("to", ["markdown", "foundry"])
def test_a_mended_hole_still_rolls_again(bring, to):
    mended = bring("road.csv", "d6,Way\n1-2,a\n4-6,b\n")
    exported = export(mended.rules, to).text
    assert "draw(" not in exported
    assert bring("back.md" if to == "markdown" else "back.json", exported).said(3, 5) == "b"


@pytest.mark.parametrize("to", ["markdown", "foundry"])
def test_an_open_row_under_exploding_dice_comes_back_open(bring, to):
    brought = there_and_back(bring, {"t": {"roll": "1d6!", "rows": {"1-5": "a", "6+": "b"}}}, to)
    assert brought.rows() == {"1-5": "a", "6+": "b"}
    assert [problem for problem in brought.problems if problem.severity != "note"] == []


def test_rows_that_overlap_and_leave_a_face_out_keep_their_text(bring):
    table = {"roll": "1d4", "beyond": "reroll", "match": "all", "rows": {"1-3": "a", "2": "b"}}
    assert there_and_back(bring, {"t": table}, "markdown").rows() == {"1-3": "a", "2": "b"}


def test_ranges_that_were_exported_in_spanish_are_read_again(bring, write):
    write("t/t.yaml", "tables: {t: {roll: 1d6 - 4, rows: {-3 or less: a, -2 to 0: b, 1 or more: c}}}")
    write("t/translations/es.yaml", "a: x\n")
    text = export(rulewright.load("t"), "markdown", lang="es").text
    assert "-3 o menos" in text and "-2 a 0" in text
    brought = bring("back.md", text)
    assert [problem for problem in brought.problems if problem.severity != "note"] == []
    assert brought.chances() == {"x": Fraction(1, 6), "b": Fraction(3, 6), "c": Fraction(2, 6)}


def test_a_titled_table_comes_back_from_markdown_under_its_own_name(bring):
    tables = {"wild_weather": {"title": "Out of doors", "roll": "1d6", "rows": {"1-5": "Sun", "6": "Hail"}}}
    assert there_and_back(bring, tables, "markdown").names == ["wild_weather"]


def is_plain(table):
    """Rolled with dice alone, in one column."""
    return table.is_rolled and table.chooser.is_dice and not table.columns and not table.matches_all


@pytest.mark.parametrize("lang", [None, "es"])
@pytest.mark.parametrize("to", ["markdown", "html", "foundry"])
@pytest.mark.parametrize("game", rulewright.bundled())
def test_every_plain_table_of_a_bundled_game_keeps_its_chances(bring, game, to, lang):
    rules = rulewright.load(game)
    lang = lang if lang in rules.description().languages else None
    described = rules.description(lang=lang, chances=True)
    plain = {name: table for name, table in described.tables.items() if is_plain(table)}
    exported, words = export(rules, to, lang=lang, note="back"), Words(lang, described)
    for name, table in plain.items():
        if to == "foundry":
            brought = bring("back.json", exported.files[f"{name}.json"])
        elif name == next(iter(plain)):
            brought = bring("back", exported.text, format=to)
        # A GM screen has only the titles.
        own = {"foundry": brought.names[0], "markdown": name, "html": name_for(words.title(table))}[to]
        back = brought.rules.description(chances=True).tables[own]
        # A row of several ranges comes back as a row for each.
        chances = [
            sum(one.chance for one in back.live_lines if shared(one.spans, united(line.spans)))
            for line in table.live_lines
        ]
        assert chances == [line.chance for line in table.live_lines], name
        assert sum(chances) > 0.99, name
