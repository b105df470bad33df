import pickle

import pytest

import rulewright
from support import check, fails, load


def test_a_message_shows_the_line_and_suggests_the_fix():
    rows = "      1: Hostile\n      2-5: Wary\n      7-8: Curious\n"
    text = f"tables:\n  reaction:\n    roll: 1d8\n    rows:\n{rows}"
    [problem] = rulewright.check(rulewright.Document(text, "tavern.yaml"))
    assert str(problem) == (
        "tavern.yaml:7:7: error: nothing covers a roll of 6\n"
        "  7 |       7-8: Curious\n"
        "    |       ^^^ the row above ends at 5"
    )


def test_an_error_in_a_ruleset_has_its_place_as_attributes_and_as_json():
    error = fails(lambda: load("rules:\n  go:\n    steps:\n      - return nope"))
    assert (error.file, error.line, error.column) == ("<text>", 4, 16)
    [problem] = error.to_json()["problems"]
    assert problem.items() >= {"severity": "error", "file": "<text>", "line": 4, "column": 16}.items()
    assert problem["message"] == error.message


def test_an_error_with_no_place_has_none_in_its_json(arena):
    [problem] = fails(lambda: arena.run("nope")).to_json()["problems"]
    assert not {"file", "line", "column"} & set(problem)


def test_an_error_survives_pickling_with_its_kind_and_place(arena):
    error = fails(lambda: arena.run("attack", {"attacker": {"life": 0}}), kind=rulewright.Refused)
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), copy.to_json()) == (rulewright.Refused, str(error), error.to_json())


def test_a_fault_far_along_a_line_is_shown_with_its_surroundings():
    _, shown, marks = str(fails(lambda: rulewright.roll("1 + " * 200 + "nope"))).split("\n")
    assert len(shown) < 120
    assert shown.index("nope") == marks.index("^^^^")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("\x1b[2J", "\\x1b[2J"),
        ("a\rb\x07\x9b", "a\\rb\\x07\\x9b"),
        ("\u202egnp", "\\u202egnp"),
        ("daño\n\t龍 🎲", "daño\n\t龍 🎲"),
    ],
)
def test_control_characters_are_spelled_out_and_nothing_else_is(text, shown):
    assert rulewright.printable(text) == shown


def test_a_flood_of_errors_is_cut_short_and_says_so():
    report = check("rules:\n  go:\n    steps:\n" + "".join(f"      - x = nope{n}\n" for n in range(500)))
    assert len(report) < 300
    assert "stopped after" in report[-1].message
