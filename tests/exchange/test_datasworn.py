import json
from fractions import Fraction

import pytest


def row(low, high, text, **fields):
    return {"roll": {"min": low, "max": high}, "text": text, **fields}


def oracle(name, *rows, **fields):
    identity = f"oracle_rollable:demo/{name.lower()}_table"
    return {
        "_id": identity,
        "name": name,
        "oracle_type": "table_text",
        "dice": "1d4",
        "rows": list(rows),
        **fields,
    }


def further(**fields):
    return {
        "oracle_rolls": [
            {
                "oracle": None,
                "dice": None,
                "auto": True,
                "duplicates": "reroll",
                "number_of_rolls": 1,
                **fields,
            }
        ]
    }


@pytest.fixture
def package(bring):
    def package(*oracles, **fields):
        collection = {"name": "Signs", "contents": dict(enumerate(oracles))}
        heading = {
            "title": "Demo",
            "authors": [{"name": "The Author"}],
            "license": "https://example.com/terms",
        }
        return bring("demo.json", json.dumps({**heading, "oracles": {"signs": collection}, **fields}))

    return package


BIRDS = oracle("Birds", row(1, 1, "Owl"), row(2, 4, "__Jay__"))


def test_the_author_and_the_licence_go_into_source(package):
    own = {
        "title": "Zine",
        "page": 7,
        "authors": [{"name": "A"}, {"name": "B"}],
        "license": "https://creativecommons.org/licenses/by-nc-sa/4.0",
    }
    brought = package(BIRDS, oracle("Fish", row(1, 4, "Eel"), _source=own))
    assert brought.table("birds")["source"] == "Demo, by The Author, licence https://example.com/terms"
    assert brought.table("fish")["source"].startswith("Zine, page 7, by A, B, licence CC-BY-NC-SA-4.0")


def test_a_row_rolls_another_oracle(package):
    brought = package(oracle("Omen", row(1, 4, "A bird", **further(oracle=BIRDS["_id"]))), BIRDS)
    assert brought.chances() == {"A bird (Owl)": Fraction(1, 4), "A bird (Jay)": Fraction(3, 4)}


def test_a_further_roll_may_have_dice_of_its_own(package):
    brought = package(oracle("Omen", row(1, 4, "A bird", **further(oracle=BIRDS["_id"], dice="1d2"))), BIRDS)
    assert brought.chances()["A bird (Owl)"] == Fraction(1, 2)


def test_dice_that_can_miss_the_rows_give_way_to_the_oracle_s_own(package):
    brought = package(oracle("Omen", row(1, 4, "A bird", **further(oracle=BIRDS["_id"], dice="1d6"))), BIRDS)
    assert brought.chances()["A bird (Owl)"] == Fraction(1, 4)
    assert brought.reported("1d6 can miss the rows")


def test_a_template_places_the_roll_once(package):
    template = {"text": f"Land of the {{{{text>{BIRDS['_id']}}}}}"}
    brought = package(
        oracle("Land", row(1, 4, "x", template=template, **further(oracle=BIRDS["_id"]))), BIRDS
    )
    assert brought.said(1, 1) == "Land of the Owl"


STARS = oracle(
    "Stars", row(1, 1, "Red", text2="Old"), row(2, 4, "Blue", text2="Young"), oracle_type="table_text2"
)


def sky(text):
    return oracle("Sky", row(1, 4, "x", template={"text": text.replace("ID", STARS["_id"])}))


@pytest.mark.parametrize(
    ("text", "rare", "common"),
    [("{{text:ID}}", "Red", "Blue"), ("{{text2>ID}}", "Old", "Young"), ("{{result:ID}}", "Red", "Blue")],
)
def test_a_template_takes_the_column_that_it_names(package, text, rare, common):
    brought = package(sky(text + " sun"), STARS)
    assert brought.chances("sky") == {f"{rare} sun": Fraction(1, 4), f"{common} sun": Fraction(3, 4)}
    assert (brought.said(1, name="stars"), len(brought.names), brought.problems) == ("Red; Old", 3, [])


def test_a_column_that_the_oracle_lacks_is_reported(package):
    brought = package(sky("{{text3:ID}}"), STARS)
    assert brought.said(1, 1) == "Red; Old"
    assert brought.reported("the column 'text3'").severity == "warning"


@pytest.mark.parametrize("replaces", [STARS["_id"], [STARS["_id"]], ["oracle_rollable:*/stars_table"]])
@pytest.mark.parametrize("order", [1, -1])
def test_links_follow_an_expansion_s_replacement(bring, replaces, order):
    moons = oracle("Moons", row(1, 4, "Pale", text2="Near"), replaces=replaces)
    files = [("a.json", [sky("{{text2:ID}}"), STARS]), ("b.json", [moons])][::order]
    brought = bring({name: json.dumps({"oracles": oracles}) for name, oracles in files})
    assert brought.chances("sky") == {"Near": 1}
    assert brought.reported("links to that oracle lead here").file == "b.json"


def test_a_replacement_may_be_replaced_and_its_original_may_be_missing(package):
    moons = oracle("Moons", row(1, 4, "Pale"), replaces=STARS["_id"])
    comets = oracle("Comets", row(1, 4, "Swift"), replaces=moons["_id"])
    assert package(sky("{{text:ID}}"), moons, comets).chances("sky") == {"Swift": 1}


def test_rolled_entries_that_are_not_an_oracle_are_reported(package):
    brought = package(
        BIRDS, truths={"iron": {"name": "Iron", "options": [row(1, 50, "a"), row(51, 100, "b")]}}
    )
    assert brought.reported("skipped: its entries have rolls")


def twice(**fields):
    return oracle(
        "Luck", row(1, 1, "a"), row(2, 3, "b"), row(4, 4, "Twice", **further(number_of_rolls=2, **fields))
    )


def test_roll_twice_gives_two_different_rows_and_never_itself(package):
    assert package(twice()).said(4, 2, 4, 3, 1) == "Twice (b, a)"


@pytest.mark.parametrize("duplicates", ["keep", "make_it_worse"])
def test_or_it_may_repeat_a_row(package, duplicates):
    assert package(twice(duplicates=duplicates)).said(4, 1, 1) == "Twice (a, a)"


def test_with_too_few_rows_it_repeats_and_says_so(package):
    brought = package(oracle("Luck", row(1, 3, "a"), row(4, 4, "Twice", **further(number_of_rolls=2))))
    assert brought.said(4, 1, 1) == "Twice (a, a)"
    assert brought.reported("too few rows")


def test_a_row_that_leads_back_is_not_counted_on_to_be_drawn(package):
    again = further(oracle="oracle_rollable:demo/luck_table")
    rows = row(1, 2, "a"), row(3, 3, "Again", **again), row(4, 4, "Twice", **further(number_of_rolls=2))
    assert package(oracle("Luck", *rows)).said(3, 4, 1, 1) == "Again (Twice (a, a))"


def test_an_oracle_of_another_package_is_reported(package):
    brought = package(oracle("Omen", row(1, 4, "Look", **further(oracle="oracle_rollable:other/sea_birds"))))
    assert brought.said(1) == "Look (roll on sea birds)"
    assert brought.reported("'Omen', row 1: the link")


def test_older_rows_more_texts_and_rows_with_no_roll(package):
    rows = {"min": 1, "max": 4, "text": "[Owl](id:x)", "text2": "Wise"}, {"roll": None, "text": "Dodo"}
    brought = package(oracle("Birds", *rows))
    assert brought.rows() == {"1-4": "Owl; Wise"}
    assert brought.reported("'Dodo' has no roll")


def test_an_oracle_inside_a_move_is_found_and_the_move_is_said_to_be_left(package):
    brought = package(
        moves={"ask": {"name": "Ask", "oracles": {"b": {**BIRDS, "oracle_type": "column_text"}}}}
    )
    assert brought.names == ["ask_birds"]
    assert brought.reported("not the rest of its moves")
