import json
import re
from fractions import Fraction

import pytest
import yaml

import rulewright
from rulewright import Document, RulewrightError
from rulewright.exchange import import_tables


def row(low, high, text="", **fields):
    return {"type": 0, "text": text, "weight": 1, "range": [low, high], **fields}


def table(*results, name="Loot", formula="1d2", **fields):
    return {"name": name, "formula": formula, "results": list(results), **fields}


@pytest.fixture
def foundry(bring):
    return lambda *tables: bring({f"t{n}.json": json.dumps(table) for n, table in enumerate(tables)})


GEMS = table(row(1, 1, "Ruby"), row(2, 2, "Opal"), name="Gems", _id="gems0001")
LINKS = {
    9: {"type": 1, "text": "Stones", "collection": "RollTable", "resultId": "gems0001"},
    11: {"type": 2, "text": "Stones", "documentCollection": "world.tables", "documentId": "gems0001"},
    12: {"type": "document", "text": "Stones", "documentCollection": "RollTable", "documentId": "gems0001"},
    13: {
        "type": "document",
        "name": "Stones",
        "description": "",
        "documentUuid": "Compendium.a.b.RollTable.gems0001",
    },
}


@pytest.mark.parametrize("version", LINKS)
def test_a_link_rolls_the_other_table(foundry, version):
    brought = foundry(table({"range": [1, 2], **LINKS[version]}), GEMS)
    assert (brought.said(1, 2), brought.problems) == ("Opal", [])


@pytest.mark.parametrize("version", LINKS)
def test_a_dangling_link_is_kept_as_its_name(foundry, version):
    brought = foundry(table({"range": [1, 2], **LINKS[version]}))
    assert (brought.said(1), brought.reported("'Loot', row 1: the link to 'Stones'").file) == (
        "Stones",
        "t0.json",
    )


def test_a_table_that_lost_its_id_is_found_by_name(foundry):
    brought = foundry(table({"range": [1, 2], **LINKS[9]}), table(row(1, 2, "Jet"), name="Stones"))
    assert brought.said(1, 1) == "Jet"
    assert brought.reported("matched by its name")


def test_a_link_inside_a_text_is_rolled_too(foundry):
    assert (
        foundry(table(row(1, 2, "See @UUID[RollTable.gems0001]{Gems}.")), GEMS).said(1, 1)
        == "See Gems (Ruby)."
    )


def test_version_13_has_a_name_and_a_description(foundry):
    result = {"type": "text", "range": [1, 2], "name": "Map", "description": "<p>It is <em>torn</em>.</p>"}
    assert foundry(table(result)).said(1) == "Map: It is torn."


@pytest.mark.parametrize(
    ("text", "dice", "said"),
    [
        ("[[1d4]] rats and [[/r 1d6 + 1 # fleas]] fleas", [2, 3], "2 rats and 4 fleas"),
        ("[[/gmr 1d4[fire]]]{1d4 sparks}", [3], "3 sparks"),
        ("[[/r 1d4]]{Some} rats", [3], "Some (3) rats"),
        ("[[/damage 2d6 fire]] damage", [1, 2], "3 fire damage"),
        ("$[[1d4]] and ${1d4}", [2], "$2 and ${1d4}"),
        ("a [[/save dex dc=12]] save", [], "a DC 12 dex save"),
        ("[[1d4 + @level]] days", [], "1d4 + @level days"),
        ("@UUID[Actor.x]{An ogre} is &amp;Reference[prone]", [], "An ogre is prone"),
        (
            "<p>One\n  <b>two</b></p><ul><li>three</li></ul>4 &lt; 5<br/>a < b",
            [],
            "One two\nthree\n4 < 5\na < b",
        ),
        ("a&nbsp;b\xa0c", [], "a b c"),
        ("Hi<script>alert(1)</script> <name>", [], "Hi <name>"),
    ],
)
def test_a_text_is_reduced_and_its_rolls_are_rolled(foundry, text, dice, said):
    assert foundry(table(row(1, 2, text))).said(1, *dice) == said


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("d20", "1d20"),
        ("2d6r1", "2d6ro1"),
        ("2d6r", "2d6ro1"),
        ("1d6rr<3", "1d6rr<3"),
        ("1d6x", "1d6!"),
        ("1d6xo", "1d6!o"),
        ("1d6x>=5", "1d6!>=5"),
        ("4D6kh3", "4d6kh3"),
        ("1d66", "1d(66)"),
        ("3d10cs>=7df=1", "3d10cs>=7f1"),
        ("{1d4, 1d6}kh", "max(1d4, 1d6)"),
        ("1d12[beast] + 1d8", "1d12 + 1d8"),
        ("1d20 + @abilities.wis.mod", "1d20 + abilities_wis_mod"),
        ("(1d4)d6", "(1d4)d6"),
        ("(1d2 + 1)d6kh2", "(1d2 + 1)d6kh2"),
        ("1d(1d4 * 2)", "1d(1d4 * 2)"),
    ],
)
def test_a_formula_is_turned_into_our_notation(foundry, theirs, ours):
    assert foundry(table(row(-99, 999, "x"), formula=theirs)).roll() == ours


@pytest.mark.parametrize("formula", ["1d2ms>1", "1d2ms>@mod", "@", "1d2 + @"])
def test_a_roll_that_we_lack_is_reported(foundry, formula):
    brought = foundry(table(row(1, 2, "x"), formula=formula))
    assert brought.reported(f"no roll like '{formula}'").severity == "warning"


def test_dice_may_say_how_many_dice(foundry):
    chances = foundry(table(row(1, 1, "a"), row(2, 24, "b"), formula="(1d4)d6")).chances()
    assert chances["a"] == Fraction(1, 4) * Fraction(1, 6)


@pytest.mark.parametrize(
    ("formula", "inputs", "dice", "total"),
    [
        ("1d20+@level*2", {"level": 3}, [5], 11),
        ("1d20+@level*2", {}, [5], 5),
        ("@level * 2 + 1d20", {"level": 3}, [5], 11),
        ("1d20 + @level-1", {"level": 3}, [5], 7),
        ("1d20 + @level-d4", {"level": 3}, [5, 2], 6),
        ("1d20 + @level + @level", {"level": 3}, [5], 11),
        ("1d20 + floor(@details.cr / 2) - @spell.dc", {"details_cr": 9, "spell_dc": 1}, [5], 8),
        ("1d20 + @classes.eldritch-knight.levels", {"classes_eldritch_knight_levels": 2}, [5], 7),
        ("1d20 + @total[luck] # not @this", {"sheet_total": 2}, [5], 7),
        ("1d20 + @loot", {"loot": 2}, [5], 7),
        ("(@level)d6", {"level": 2}, [3, 4], 7),
        ("(@level)d6", {}, [3], 3),
        ("1d@size", {"size": 8}, [8], 8),
        ("3d6kh@kept", {"kept": 2}, [1, 4, 5], 9),
    ],
)
def test_what_a_formula_reads_from_a_sheet_is_an_input(foundry, formula, inputs, dice, total):
    brought = foundry(table(*(row(n, n, f"No. {n}") for n in range(1, 21)), formula=formula))
    assert brought.rules.run("loot", inputs, dice=dice).value == f"No. {total}"
    assert "becomes the input" in brought.problems[0].message


def test_a_hole_is_rolled_again_with_the_same_input(foundry):
    brought = foundry(table(row(1, 1, "a"), row(3, 3, "b"), row(4, 5, "c"), formula="1d4 + @level"))
    assert brought.rules.run("loot", {"level": 1}, dice=[1, 3]).value == "c"


@pytest.mark.parametrize("formula", ["1d3", ""])
def test_the_note_on_drawing_without_replacement_shows_a_deal_that_works(foundry, formula):
    rows = row(1, 1, "a"), row(2, 2, "b"), row(3, 3, "c")
    brought = foundry(table(*rows, formula=formula, replacement=False))
    field, _, step = re.findall("`(.*?)`", brought.reported("only once").hint)
    steps = "".join(f"    - {name} = {step}\n" for name in "xyz") + "    - return sort([x, y, z])"
    more = f"sheets: {{deck: {{fields: {{{field}}}}}}}\n"
    more += "rules:\n  all:\n    inputs: {pile: deck}\n    steps:\n"
    odds = rulewright.loads(brought.text + more + steps).odds("all", of="result")
    assert [(list(value), chance) for value, chance in odds.outcomes] == [(["a", "b", "c"], 1)]


def test_rows_that_are_marked_as_drawn_are_kept_and_named(foundry):
    brought = foundry(
        table(row(1, 1, "a"), row(2, 2, "b", drawn=True), row(3, 3, "c", drawn=False), formula="1d3")
    )
    assert brought.chances()["b"] == Fraction(1, 3)
    assert brought.reported("as drawn").message.endswith("row 2")


def outcomes(name, *documents):
    imported = import_tables(Document("\n".join(map(json.dumps, documents)), name))
    return {found.title: found.outcome for found in imported.report}


@pytest.mark.parametrize("name", ["a.db", "a.jsonl", "pasted"])
def test_a_table_that_was_deleted_from_a_pack_stays_deleted(name):
    loot, gone = table(row(1, 2, "x"), _id="loot0001"), {"$$deleted": True, "_id": "gems0001"}
    index = {"$$indexCreated": {"fieldName": "name"}}
    assert outcomes(name, GEMS, loot, index, gone) == {"Loot": "taken", "Gems": "skipped"}
    assert outcomes(name, GEMS, gone, loot, GEMS) == {"Loot": "taken", "Gems": "taken"}


def test_a_pack_that_was_turned_into_a_list_keeps_its_deletions():
    lines = [GEMS, table(row(1, 2, "x")), {"$$deleted": True, "_id": "gems0001"}]
    assert outcomes("a.json", lines) == {"Loot": "taken", "Gems": "skipped"}


@pytest.mark.parametrize(
    ("kind", "dice", "said"), [(None, [2], "Opal"), ("?", [2], "Opal"), (0, [], "Stones")]
)
def test_a_row_with_an_id_is_a_link_unless_its_type_says_text(foundry, kind, dice, said):
    assert foundry(table({"range": [1, 2], **LINKS[9], "type": kind}), GEMS).said(1, *dice) == said


def test_a_compendium_that_is_still_packed_is_reported(tmp_path):
    (tmp_path / "000005.ldb").write_bytes(b"\0")
    (tmp_path / "gems.json").write_text(json.dumps(GEMS))
    packed, _ = import_tables(tmp_path).report
    assert packed.outcome == "skipped" and "foundryvtt-cli" in packed.reasons[0].hint


def test_what_looks_like_a_table_and_is_not_taken_is_reported():
    journal = {"name": "Lore", "pages": [{"name": "Winds", "text": {"content": "<table></table>"}}]}
    bare = {"name": "Bare", "formula": "1d6", "replacement": True}
    sword = {"name": "Sword", "system": {"formula": "1d8"}}
    adventure = {"tables": [GEMS, bare, table(name="Empty")], "journal": [journal], "items": [sword]}
    skipped = dict.fromkeys(["Bare", "Empty", "Winds"], "skipped")
    assert outcomes("a.json", adventure) == {"Gems": "taken", **skipped}


def test_a_large_compendium_becomes_one_ruleset_that_loads(tmp_path):
    for number in range(186):
        size = 153 + (number < 9)
        rows = [row(n, n, f"<p>[[/r 1d4]] of {number}.{n}</p>") for n in range(1, size)]
        rows.append({"range": [size, size], **LINKS[12], "documentId": f"id{(number + 1) % 186}"})
        one = table(*rows, name=f"Hoard {number}", formula=f"1d{size}", _id=f"id{number}")
        (tmp_path / f"{number}.json").write_text(json.dumps(one))
    imported = import_tables(tmp_path)
    assert (len(imported.tables), sum(one["rows"] for one in imported.tables.values())) == (186, 28_467)
    assert rulewright.loads(imported.text).run("hoard_185", dice=[153, 7, 3]).value == "3 of 0.7"


@pytest.mark.parametrize(("formula", "chance"), [("1d2", Fraction(1, 2)), ("", Fraction(3, 4))])
def test_weights_count_only_when_the_formula_is_empty(foundry, formula, chance):
    brought = foundry(table(row(1, 1, "a", weight=3), row(2, 2, "b"), formula=formula))
    assert brought.chances()["a"] == chance
    assert brought.reported("decide")


def test_every_matching_row_comes_up_and_a_total_with_none_is_rolled_again(foundry):
    brought = foundry(table(row(1, 2, "a"), row(2, 2, "b"), row(2, 2, "c"), row(4, 4, "d"), formula="1d6"))
    assert (brought.said(2), brought.said(6, 1), brought.said(3, 4)) == (["a", "b", "c"], ["a"], ["d"])


def test_one_bad_row_does_not_refuse_the_file(foundry):
    brought = foundry(
        table(
            row(1, 1, "a"), None, row("?", None, "b", weight="x"), row("3", 3.0, 7, type=0.0), formula="1d3"
        )
    )
    assert brought.rows() == {"1": "a", "2": "b", "3": "7"}
    assert brought.reported("row 2: '' is not a row")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yml", yaml.safe_dump(GEMS)),
        ("a.json", json.dumps([GEMS])),
        ("a.json", json.dumps({"tables": [GEMS]}).encode("utf-16")),
        ("a.db", json.dumps({**GEMS, "results": []}) + "\n" + json.dumps(GEMS) + "\n"),
        ("pasted", json.dumps(GEMS, indent=2)),
    ],
)
def test_each_way_to_keep_it_gives_the_same_table(bring, name, content):
    assert bring(name, content).rows("gems") == {"1": "Ruby", "2": "Opal"}


def test_a_description_is_kept_as_text(foundry):
    assert foundry({**GEMS, "description": "<p>Worth ${x}</p>"}).table()["about"] == "Worth ${x}"


def test_broken_json_is_placed(bring):
    with pytest.raises(RulewrightError, match=r"a.json:2: error: this is not valid JSON"):
        bring("a.json", '{"name": "x",\n "results": [,]}')
