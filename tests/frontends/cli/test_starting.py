import json
import shlex

import pytest

import rulewright


@pytest.mark.parametrize(
    ("file", "extends"),
    [
        ("mine.yaml", []),
        ("my game", []),
        ("ours/mine.yaml", ["arena.yaml"]),
        ("mine.yaml", ["circus-maximus"]),
    ],
)
def test_what_it_writes_checks_and_runs_as_it_suggests(file, extends, write, command):
    write("ours/notes.txt", "")
    said = command("new", file, *(f"--extends={base}" for base in extends)).stdout
    suggested = shlex.split(said.partition("Try: rulewright ")[2])
    command(*suggested, *(["--seed", "1"] if suggested[0] == "run" else []))
    assert [problem for problem in rulewright.check(suggested[1]) if problem.severity != "note"] == []


def test_it_is_tied_to_a_schema_that_needs_no_network(command, tmp_path):
    command("new", "mine.yaml")
    comment, _, schema = (tmp_path / "mine.yaml").read_text().splitlines()[0].partition("$schema=")
    assert comment == "# yaml-language-server: "
    assert json.loads((tmp_path / schema).read_text()) == rulewright.schema()


def test_it_overwrites_nothing(command, tmp_path):
    before = (tmp_path / "arena.yaml").read_bytes()
    assert "already exists" in command("new", "arena.yaml", status=1).stderr
    command("new", "arena.yaml", "--extends", "arena.yaml", "--force", status=1)
    assert (tmp_path / "arena.yaml").read_bytes() == before
