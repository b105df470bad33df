"""An export has the same chances in the tool that reads it, or says what it could not carry."""

import json
import re
from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import rulewright
from exchange.other_tools import foundry_roll, foundry_table, obsidian_roll, obsidian_table, spread
from rulewright.exchange import export


def rules_of(**tables):
    return rulewright.loads(json.dumps({"tables": tables}))


def in_obsidian(exported, block="t"):
    return spread(lambda throw: obsidian_table(exported.text, "Wilds", block, throw))


def page_of(**tables):
    return export(rules_of(**tables), "markdown", note="Wilds")


def messages(exported):
    return "\n".join(problem.message for problem in exported.problems)


def assert_alike(found, expected):
    """Endless rolls are followed only so far, and what is left over could be any result."""
    rest = 1 - sum(found.values())
    assert rest < 0.1
    for result in {*found, *expected}:
        assert -1e-6 <= expected.get(result, 0) - found.get(result, 0) <= rest + 1e-6, result


MODIFIERS = [
    *("kh", "kl", "dh", "dl", "kh2", "kl2", "dl2", "kl3", "dh0", "min2", "max3"),
    *("ro1", "ro<3", "ro>=3", "rr1", "rr>3", "!", "!o", "!!", "!o>=3", "!1"),
]
TERMS = st.builds(
    "{}d4{}{}".format,
    st.integers(0, 3),
    st.lists(st.sampled_from(MODIFIERS), max_size=2).map("".join),
    st.sampled_from(["", "", "", "", "cs>=3", "cs2", "cs>2f1", "cs>=2f<3"]),
) | st.sampled_from(["d66", "1d(66)", "2dF", "2dFkh", "(1d2)d3", "1d(1d3 + 1)", "(1d2 - 1)d4!okh"])
ROLLS = st.builds(str.format, st.sampled_from(["{}", "{} + 2", "3 - {}", "-{}", "2 × ({} − 1d2)"]), TERMS)


@pytest.mark.parametrize("to", ["markdown", "foundry"])
@settings(max_examples=150)
@given(roll=ROLLS)
def test_any_roll_is_the_same_there_or_is_reported(to, roll):
    try:
        ours = dict(rulewright.odds(roll).outcomes)
    except rulewright.RulewrightError:
        assume(False)
    exported = export(rules_of(t={"rows": [f"${{{roll}}}"]}), to, note="Wilds")
    if to == "foundry":
        theirs = re.fullmatch(r"\[\[(.*)\]\]", json.loads(exported.text)["results"][0]["text"])
    else:
        theirs = re.search(r"\| 1 +\| `dice: (.*?)`", exported.text)
    assert (roll in messages(exported)) == (theirs is None)
    if theirs:
        roller = foundry_roll if to == "foundry" else obsidian_roll
        assert_alike(spread(lambda throw: roller(theirs[1], throw), Fraction(1, 20_000)), ours)


def sixths(**counts):
    return {text: Fraction(count, 6) for text, count in counts.items()}


ONE_TO_SIX = {"1-4": "a", "5": "b", "6": "c"}
TABLES = {
    "ranges": ({"roll": "1d6", "rows": ONE_TO_SIX}, sixths(a=4, b=1, c=1)),
    "weights": ({"rows": [{"text": "a", "weight": 5}, "b"]}, sixths(a=5, b=1)),
    "open ends": ({"roll": "1d6", "rows": {"2 or less": "a", "3+": "b"}}, sixths(a=2, b=4)),
    "commas": ({"roll": "1d6", "rows": {"1, 3, 5-6": "a", "2, 4": "b"}}, sixths(a=4, b=2)),
    "00": ({"roll": "d%", "rows": {"01-50": "a", "51-00": "b"}}, sixths(a=3, b=3)),
    "d66": ({"roll": "d66", "rows": {"11-16": "a", "21-66": "b"}}, sixths(a=1, b=5)),
    "explodes": ({"roll": "1d6!", "rows": {"1-5": "a", "6+": "b"}}, sixths(a=5, b=1)),
    "nearest": ({"roll": "1d6", "beyond": "nearest", "rows": {"2": "a", "3": "b"}}, sixths(a=2, b=4)),
    "reroll": ({"roll": "1d4", "beyond": "reroll", "rows": {"1": "a", "2-3": "b"}}, sixths(a=2, b=4)),
    "reroll two dice": (
        {"roll": "2d2", "beyond": "reroll", "rows": {"2": "a", "3": "b"}},
        sixths(a=2, b=4),
    ),
    "between": ({"roll": "1d6", "between": "down", "rows": {"1": "a", "6": "b"}}, sixths(a=5, b=1)),
    "pushed up": ({"inputs": {"n": 2}, "roll": "1d6 + n", "rows": ONE_TO_SIX}, sixths(a=2, b=1, c=3)),
    "pushed down": ({"inputs": {"n": -1}, "roll": "1d6 + n", "rows": ONE_TO_SIX}, sixths(a=5, b=1)),
    "keys below 0": (
        {"inputs": {"n": 0}, "roll": "1d6 + n", "rows": {"-3 or less": "z", "-2 to 1": "a", "2+": "b"}},
        sixths(a=1, b=5),
    ),
    "no text": ({"roll": "1d6", "rows": {"1-5": "a", "6": ""}}, sixths(a=5, **{"": 1})),
}


@pytest.mark.parametrize(("table", "chances"), TABLES.values(), ids=TABLES)
def test_a_table_has_its_chances_in_both_tools(table, chances):
    assert_alike(in_obsidian(page_of(t=table)), chances)
    assert_alike(foundry_table(json.loads(export(rules_of(t=table), "foundry").text)), chances)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("d66", "1d6 * 10 + 1d6"),
        ("2d66", "2d66%"),
        ("d(66)", "1d66"),
        ("1d6!", "1d6!i"),
        ("1d6!o", "1d6!"),
        ("1d6!5", "1d6!i=5"),
        ("2d6ro1", "2d6r=1"),
        ("2d6rr<3", "2d6ri<3"),
        ("4d6!kh3", "4d6!ikh3"),
        ("5d10cs>=7", "5d10>=7"),
        ("2d6 × 10", "2d6 * 10"),
    ],
)
def test_dice_are_in_the_plug_in_s_spelling(ours, theirs):
    exported = page_of(t={"roll": ours, "rows": {"0+": f"${{{ours}}}"}})
    assert (exported.text.count(f"`dice: {theirs}`"), exported.problems) == (2, [])


@pytest.mark.parametrize(
    ("table", "why"),
    [
        ({"roll": "1d6!p", "rows": {"1+": "a"}}, "cannot roll 1d6!p"),
        ({"roll": "2d6min2", "rows": {"1+": "a"}}, "cannot roll 2d6min2"),
        ({"roll": "max(1d4, 1d6)", "rows": {"1+": "a"}}, "cannot roll max(1d4, 1d6)"),
        ({"roll": "4dF", "rows": {"0 or less": "a", "1+": "b"}}, "from 0 up"),
        ({"roll": "1d4", "match": "all", "rows": {"1-4": "a", "2": "b"}}, "only the first row"),
    ],
)
def test_a_table_that_the_plug_in_would_get_wrong_is_not_offered_to_it(table, why):
    exported = page_of(t=table, other={"rows": ["${t()}"]})
    assert "^t" not in exported.text
    assert exported.text.count("dice:") == 1
    assert why in messages(exported)
    assert "in 'other'" in messages(exported)


def test_a_link_names_the_note_and_rolls():
    exported = page_of(t={"rows": ["a", "${Daño_2()}"]}, Daño_2={"rows": ["b", "c", "c"]})
    assert "`dice: [[Wilds^dano-2]]`" in exported.text
    assert (in_obsidian(exported), exported.problems) == (sixths(a=3, b=1, c=2), [])


def test_names_that_fold_alike_get_ids_of_their_own():
    text = page_of(**{name: {"rows": ["a"]} for name in ("ano", "año", "天気")}).text
    assert re.findall(r"^\^(.*)", text, re.MULTILINE) == ["ano", "ano-2", "table-3"]


def test_the_note_is_the_file_that_is_written(command, write, tmp_path):
    write("t.yaml", "title: Moor\ntables: {t: {rows: ['${u()}']}, u: {rows: [a]}}")
    command("export", "t.yaml", "--to", "markdown", "-o", tmp_path / "My moor (old).md")
    assert "[[My moor %28old%29^u]]" in (tmp_path / "My moor (old).md").read_text(encoding="utf-8")
    printed = command("export", "t.yaml", "--to", "markdown")
    assert "[[Moor^u]]" in printed.stdout
    assert "saved as 'Moor.md'" in printed.stderr


def test_text_that_looks_like_a_roll_is_not_rolled():
    assert list(in_obsidian(page_of(t={"rows": ["`dice: 1d6`"]}))) == ["&#96;dice: 1d6&#96;"]


def test_markdown_says_what_it_assumes_and_what_the_plug_in_leaves_out():
    table = {
        "inputs": {"level": 2, "time": {"one_of": ["day", "night"], "default": "day"}},
        "roll": "1d2 + level",
        "column": "time",
        "columns": ["day", "night"],
        "rows": {"1-4": ["Elk", {"text": "Owl", "steps": [{"say": "Hoo."}]}]},
    }
    exported = page_of(t=table)
    assert "default inputs: level = 2." in exported.text
    assert messages(exported).splitlines() == [
        "'t' is rolled as 1d2 + 2, with the default for level = 2",
        "Obsidian's Dice Roller shows only the first column of 't', which is day",
        "Obsidian's Dice Roller runs no steps, so it only shows the rows of: t",
    ]


@pytest.mark.parametrize("to", ["markdown", "foundry"])
def test_a_total_that_is_an_error_here_is_reported(to):
    table = {"inputs": {"n": 2}, "roll": "1d6 + n", "beyond": "error", "rows": ONE_TO_SIX}
    assert "no row of 't' takes 7-8" in messages(export(rules_of(t=table), to))
