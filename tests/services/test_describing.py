import json

from support import fails


def test_everything_is_listed_in_its_written_order_as_json(arena):
    described = json.loads(json.dumps(arena.describe()))
    assert (described["title"], described["about"]) == ("Arena", "Two fighters in the sand.")
    assert list(described["tables"]) == ["reaction", "wound", "footing", "pay", "omens"]
    assert list(described["rules"]) == ["attack", "rest"]
    assert described["constants"]["grade"].items() >= {"value": 5, "source": "The book"}.items()
    assert [used["what"] for used in described["assumptions"]] == ["grade"]


def test_a_rule_has_enough_to_draw_its_form(arena):
    assert {name: field["type"] for name, field in arena.describe("rest")["inputs"].items()} == {
        "fighters": "list of fighter",
        "hours": "int",
    }
    assert arena.describe("attack")["asks"]["guard"]["one_of"] == ["dodge", "block"]
    fighter = arena.describe("fighter")
    assert fighter["fields"]["side"].items() >= {"one_of": ["law", "gang"], "default": "gang"}.items()
    assert fighter["fields"]["life"].items() >= {"min": 0, "computed": {"default": "3 * resistance"}}.items()
    assert list(fighter["presets"]) == ["deke", "cop"]


def test_a_table_has_its_rows_and_their_chances(arena):
    rows = arena.describe("reaction", chances=True)["rows"]
    assert [(row["key"], row["spans"], row["chance"]) for row in rows] == [
        ("2", [[2, 2]], "1/36"),
        ("3-5", [[3, 5]], "1/4"),
        ("6-8", [[6, 8]], "4/9"),
        ("9+", [[9, None]], "5/18"),
    ]


def test_a_build_has_its_prices(arena):
    build = arena.describe("recruit")
    assert [(c["choice"], c["cost"]) for c in build["options"]["resistance"]["costs"]] == [
        (4, 0),
        (5, 2),
        (6, 5),
    ]
    assert (build["budget"], build["bundles"]["veteran"]["cost"], build["makes"]) == (10, 8, "fighter")


def test_changing_a_description_changes_no_rules(arena):
    before = json.dumps(arena.describe())
    described = arena.describe()
    described["languages"].append("xx")
    described["constants"]["ranks"]["value"].clear()
    assert json.dumps(arena.describe()) == before


def test_an_unknown_name_gets_a_suggestion(arena):
    fails(lambda: arena.describe("figter"), "did you mean 'fighter'")
