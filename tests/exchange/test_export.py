import json
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

import rulewright
from rulewright import Document
from rulewright.exchange import export

RULES = """
title: Inn
constants: {toll: 3}
tables:
  mood:
    roll: 2d6
    rows:
      2-6: Sour
      7: {text: Calm, assumed: The page is torn here.}
      8+: Merry, and pays ${1d6} and ${toll}
  footing:
    inputs: {boots: {one_of: [light, heavy]}}
    roll: 1d6
    column: boots
    columns: [light, heavy]
    rows:
      1-4: [steady, steady]
      5-6: [slips, {text: sinks, steps: [{say: Glug.}]}]
  price:
    inputs: {ale: text}
    key: ale
    rows: {dark: 2, pale: 1}
rules:
  greet:
    steps: [{say: Hello.}]
builds:
  cart:
    budget: 12
    options:
      wheels: {costs: {two: 0, four: 5}}
      sacks: {each: 2}
"""
HOUSE_RULE = """
change:
  tables:
    mood:
      rows: {2-3: Violent}
  rules:
    greet:
      after: [{say: Wipe your feet.}]
"""


@pytest.fixture(scope="module")
def inn():
    return rulewright.load(Document(RULES, "inn.yaml"), Document(HOUSE_RULE, "rough.yaml"))


class Seen(HTMLParser):
    """A page's elements, and the text and the attributes inside each of its table rows."""

    def __init__(self, page):
        super().__init__()
        self.tags, self.rows, self.text, self.row = set(), [], "", None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag == "tr":
            self.row = {"cells": [], "values": []}
            self.rows.append(self.row)
        elif self.row:
            self.row["cells"] += [""] * (tag in ("td", "th"))
            self.row["values"] += [value for _, value in attributes]

    def handle_endtag(self, tag):
        self.row = None if tag == "tr" else self.row

    def handle_data(self, data):
        self.text += data
        if self.row and self.row["cells"]:
            self.row["cells"][-1] += data.strip("\n").replace("\xa0", " ")

    def line(self, key):
        return next(row for row in self.rows if row["cells"][0] == key)


def seen(rules, to, **options):
    text = export(rules, to, **options).text
    return Seen(text if to == "html" else MarkdownIt("commonmark").enable("table").render(text))


def test_the_screen_draws_each_chance_against_the_likeliest(inn):
    screen = seen(inn, "html")
    # Of the 36 throws, 12 make 4 to 6, and the 15 that make 8 or more are the most.
    assert screen.line("4-6")["cells"] == ["4-6", "Sour", "33.3%"]
    assert "width:80.0%" in screen.line("4-6")["values"]
    assert screen.line("8+")["cells"] == ["8+", "Merry, and pays 1d6 and 3", "41.7%"]


def test_the_screen_marks_house_ruled_and_assumed_rows(inn):
    screen = seen(inn, "html")
    assert (screen.line("2-3")["cells"][1], screen.line("7")["cells"][1]) == ("Violent ◆", "Calm †1")
    assert "†1 The page is torn here." in screen.text
    assert "rough.yaml" in screen.text


@pytest.mark.parametrize("to", ["html", "markdown"])
def test_a_page_has_columns_look_ups_costs_figures_and_changed_rules(inn, to):
    page = seen(inn, to)
    assert page.line("1-4")["cells"] == ["1-4", "steady", "steady", "66.7%"]
    assert [page.line(key)["cells"][1] for key in ("Dark", "Wheels", "Sacks", "Toll")] == [
        "2",
        "two (0), four (5)",
        "2 each",
        "3",
    ]
    assert "12 points" in page.text
    assert "Wipe your feet." in page.line("Greet")["cells"][1]


def test_a_row_s_steps_are_printed_only_where_it_has_no_words(inn):
    assert seen(inn, "html").line("5-6")["cells"][2] == "sinks"
    silent = rulewright.loads("tables: {t: {roll: 1d2, rows: {1-2: {steps: [{say: Glug.}]}}}}")
    assert "say Glug." in seen(silent, "html").text


@pytest.mark.parametrize("to", ["html", "markdown"])
def test_sombra_s_hit_locations_have_their_chances(to):
    page = seen(rulewright.load("sombra"), to)
    chances = [row["cells"][2] for row in page.rows if row["cells"][1].startswith("Hit in the")]
    # A face of the d10 each, but for the chest's three and the abdomen's two.
    assert chances == ["10.0%", "30.0%", "10.0%", "10.0%", "20.0%", "10.0%", "10.0%"]


def test_markdown_tells_the_marks_below_the_table(inn):
    text = export(inn, "markdown").text
    assert "House rule (2-3): rough.yaml" in text
    assert "Assumed (7): The page is torn here." in text


@pytest.mark.parametrize("to", ["html", "markdown"])
def test_a_ruleset_s_text_is_shown_and_never_obeyed(to):
    text = '<script>alert(1)</script> <img src=x> "[a](b)" *c* | &lt;'
    notes = {"about": text, "source": text, "assumed": text}
    table = {
        "key": f"'{text}'",
        "rows": {text: {"text": f"{text} ${{'`<img>`' if true else ''}}", **notes}},
        **notes,
    }
    rules = rulewright.loads(json.dumps({"title": text, "about": text, "tables": {"t": table}}))
    page = seen(rules, to)
    assert page.tags.isdisjoint({"script", "img", "a", "em", "link"})
    assert page.line(text)["cells"][1].startswith(text)


@pytest.mark.parametrize("to", ["html", "markdown", "foundry"])
def test_the_language_is_applied(write, to):
    write("inn/inn.yaml", RULES)
    write("inn/translations/es.yaml", "Sour: Agrio\n")
    text = export(rulewright.load("inn"), to, lang="es").text
    assert "Agrio" in text
    assert "Sour" not in text
    assert to == "foundry" or "Probabilidad" in text


@pytest.mark.parametrize("name", rulewright.bundled())
def test_a_bundled_game_s_screen_has_all_of_its_tables(name):
    rules = rulewright.load(name)
    text = seen(rules, "html").text.lower()
    titles = [t.note.title or t.name.replace("_", " ") for t in rules.description().tables.values()]
    assert [title for title in titles if title.lower() not in text] == []


class TestFoundry:
    def test_rows_have_closed_ranges_and_inline_rolls(self, inn):
        mood = json.loads(export(inn, "foundry").files["mood.json"])
        assert mood["formula"] == "2d6"
        assert [(row["range"], row["description"]) for row in mood["results"]] == [
            ([2, 3], "Violent"),
            ([4, 6], "Sour"),
            ([7, 7], "Calm"),
            ([8, 12], "Merry, and pays [[1d6]] and 3"),
        ]

    def test_it_says_all_that_it_could_not_carry(self, inn):
        exported = export(inn, "foundry")
        assert list(exported.files) == ["mood.json", "footing_light.json", "footing_heavy.json"]
        assert [problem.message for problem in exported.problems] == [
            "'price' is looked up and not rolled, so it is left out",
            "'mood' loses the notes and sources of these rows: 7",
            "Foundry's ranges have two ends, so the open ones of 'mood' stop where its dice do",
            "Foundry's tables have no columns, so 'footing' is a table for each",
            "'footing' loses the steps of these rows: 5-6",
            "Foundry has no place for rules, so these are left out: greet",
            "Foundry has no place for builds, so these are left out: cart",
        ]

    def one(self, roll):
        table = {"inputs": {"bonus": -1}, "roll": roll, "rows": {"3 or less": "a", "4+": "b"}}
        return export(
            rulewright.loads(json.dumps({"constants": {"pool": 3}, "tables": {"t": table}})), "foundry"
        )

    @pytest.mark.parametrize(
        ("ours", "theirs"),
        [
            ("d66", "1d6 * 10 + 1d6"),
            ("d(66)", "1d66"),
            ("d%", "1d100"),
            ("2d6ro<=2", "2d6r<=2"),
            ("1d6!", "1d6x"),
            ("1d6!o", "1d6xo"),
            ("4d6!kh3", "4d6x6kh3"),
            ("3d6khmin2", "3d6kh1min2"),
            ("(1d4)d6", "(1d4)d6"),
            ("(1d4 + bonus + 1)d(2 * pool)", "(1d4 + (-1) + 1)d(2 * 3)"),
            ("(pool)d6kh2 + bonus", "3d6kh2 + (-1)"),
        ],
    )
    def test_dice_are_turned_into_its_notation(self, ours, theirs):
        assert json.loads(self.one(ours).text)["formula"] == theirs

    @pytest.mark.parametrize(
        "roll",
        ["1d6!p", "(1d4 // 2)d6", "3d6min2cs2", "3d6dl0", "1d6 // 2", "2d66", "1d6 if 1d2 == 1 else 1d8"],
    )
    def test_dice_that_it_lacks_are_never_passed_on(self, roll):
        exported = self.one(roll)
        assert (json.loads(exported.text), exported.files) == ([], {})
        assert [problem.message for problem in exported.problems] == [
            f"Foundry cannot roll {roll}, so 't' is left out",
            "Foundry can roll none of these tables, so the export is empty",
        ]


def test_rows_that_read_alike_show_their_ids():
    rules = rulewright.load("circus-maximus", "circus-maximus-blunt-javelins")
    strikes = [
        line for line in export(rules, "markdown").text.splitlines() if "javelin strikes defender. " in line
    ]
    assert ["(grave wound)" in line for line in strikes] == [True] * 2


@pytest.mark.parametrize(
    ("roll", "is_remarked"),
    [("1d6 + level_bonus", False), ("1d6[level]", False), ("1d6 + level", True), ("(level)d6", True)],
)
@pytest.mark.parametrize("to", ["markdown", "html"])
def test_default_inputs_are_mentioned_only_if_the_roll_reads_one(roll, is_remarked, to):
    table = f"{{inputs: {{level: 1}}, roll: '{roll}', rows: {{1-3: low, 4+: high}}}}"
    rules = rulewright.loads(f"constants: {{level_bonus: 1}}\ntables: {{t: {table}}}")
    assert ("default inputs" in export(rules, to).text) == is_remarked


def test_a_count_that_is_worked_out_is_never_run_into_the_dice():
    exported = export(rulewright.loads("tables: {t: {roll: (1 + 1)d6, rows: {2-12: a}}}"), "foundry")
    assert (json.loads(exported.text)["formula"], exported.problems) == ("(1 + 1)d6", [])


def test_a_house_rules_tables_have_the_ids_of_its_games():
    def ids(name):
        return [table["_id"] for table in json.loads(export(rulewright.load(name), "foundry").text)]

    assert ids("circus-maximus-blunt-javelins") == ids("circus-maximus")
