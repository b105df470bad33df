import json

HOLED = "tables:\n  t:\n    roll: 1d6\n    rows:\n      1-2: ${nope}\n      4-6: b\n"


def test_a_sound_ruleset_passes_with_its_examples(command):
    assert command("check", "arena.yaml").stdout == "arena.yaml: no errors, 3 examples passed\n"


def test_every_fault_of_every_ruleset_is_listed(write, command):
    write("holed.yaml", HOLED)
    shown = command("check", "holed.yaml", "arena.yaml", "missing.yaml", status=1).stdout
    for words in (
        "holed.yaml:5:14: error",
        "holed.yaml:6:7: error",
        "arena.yaml: no errors",
        "'missing.yaml'",
    ):
        assert words in shown


def test_as_json_each_problem_has_its_place(write, command):
    write("holed.yaml", HOLED)
    problems = json.loads(command("check", "holed.yaml", "--json", status=1).stdout)["problems"]
    assert [(p["severity"], p["file"], p["line"], p["column"]) for p in problems] == [
        ("error", "holed.yaml", 5, 14),
        ("error", "holed.yaml", 6, 7),
    ]


def test_warnings_and_changed_examples_are_no_failure(write, command):
    write("one.yaml", "change: {constants: {hits_on: 8}}")
    write("two.yaml", "change: {constants: {hits_on: 9}}")
    shown = command("check", "arena.yaml", "--with", "one.yaml", "--with", "two.yaml").stdout
    assert "warning: one.yaml also changes" in shown
    assert "is changed by a house rule" in shown
