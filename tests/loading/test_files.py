from pathlib import Path

import pytest

import rulewright
from support import fails

TABLE = "tables:\n  t:\n    rows: ['${n} coins']\n"


def test_a_folder_is_read_as_one_ruleset_without_what_editors_leave_in_it(write):
    write("game/a.yaml", TABLE)
    write("game/b.yml", "constants: {n: 3}")
    write("game/empty.yaml", "# To do\n")
    for litter in ("._a.yaml", "a.yaml~", "notes.txt", "old/a.yaml"):
        write(f"game/{litter}", b"\x00\x05")
    assert rulewright.load("game").run("t").text == rulewright.load(Path("game")).run("t").text == ["3 coins"]


def test_a_name_in_two_files_is_an_error_that_names_both(write):
    write("game/a.yaml", "constants: {n: 3}")
    write("game/b.yaml", "rules:\n  n:\n    steps: [return 1]")
    error = fails(lambda: rulewright.load("game"), "already defined", "a.yaml")
    assert (Path(error.file).name, error.line) == ("b.yaml", 2)


def test_every_unreadable_file_of_a_folder_is_reported_at_once(write):
    write("game/a.yaml", "title: a: b")
    write("game/b.yaml", "title: ñ".encode("cp1252"))
    write("game/c.yaml", "title: [")
    assert [Path(problem.file).name for problem in rulewright.check("game")] == ["a.yaml", "b.yaml", "c.yaml"]


@pytest.mark.parametrize(
    ("wanted", "words"),
    [
        ("sombr", "did you mean 'sombra'"),
        ("arena", "did you mean 'arena.yaml'"),
        ("", "there is no"),
        ("a\0b", "there is no"),
        ("x" * 5000, "there is no"),
        ("docs/notes.txt", ".yaml"),
        ("docs", "no .yaml files"),
        (7, "not a"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_is_no_ruleset_is_said_to_be_none(wanted, words, write):
    write("docs/notes.txt", "title: x")
    fails(lambda: rulewright.load(wanted), words)
    assert not rulewright.check(wanted).ok


def test_extends_is_a_path_from_the_file_that_says_it(write):
    write("ours/rules/easy.yaml", "extends: ../../arena.yaml\nchange:\n  constants: {hits_on: 2}")
    assert rulewright.load("ours/rules/easy.yaml").describe("hits_on")["value"] == 2


def test_a_missing_base_is_pointed_at(write):
    write("easy.yaml", "title: Easy\nextends: circus-maximu")
    error = fails(lambda: rulewright.load("easy.yaml"), "did you mean 'circus-maximus'")
    assert (error.file, error.line, error.column) == ("easy.yaml", 2, 10)


def test_house_rules_that_extend_each_other_are_an_error(write):
    write("a.yaml", "extends: b.yaml")
    write("b.yaml", "extends: ./a.yaml")
    fails(lambda: rulewright.load("a.yaml"), "extends itself")


def test_a_house_rule_for_another_game_is_refused(write):
    fails(lambda: rulewright.load("arena.yaml", "circus-maximus-blunt-javelins"), "for 'circus-maximus'")


def test_a_ruleset_given_as_text_reads_none_but_the_bundled_ones(write, tmp_path):
    assert "javelin_attack" in rulewright.loads("extends: circus-maximus").describe()["tables"]
    for path in ("arena.yaml", tmp_path / "arena.yaml", "sombra/../../arena.yaml"):
        fails(lambda path=path: rulewright.loads(f"extends: {path}"), "reads no files")


def test_a_house_rule_given_as_text_may_name_a_base_that_was_given_before_it(write, tmp_path):
    easy = rulewright.Document("extends: arena.yaml\nchange: {constants: {hits_on: 2}}")
    assert rulewright.load(tmp_path / "arena.yaml", easy).describe("hits_on")["value"] == 2
    fails(lambda: rulewright.load("sombra", easy), "reads no files")


def test_nothing_outside_a_given_folder_is_read(write, tmp_path):
    write("inside/climbs.yaml", "extends: ../arena.yaml")
    write("inside/fine.yaml", "constants: {n: 1}")
    (tmp_path / "inside/link.yaml").symlink_to(tmp_path / "arena.yaml")
    assert rulewright.load("fine.yaml", folder="inside").describe("n")["value"] == 1
    for wanted in ("climbs.yaml", "link.yaml", "../arena.yaml", tmp_path / "arena.yaml", "."):
        fails(lambda wanted=wanted: rulewright.load(wanted, folder="inside"), "outside the folder")


def test_a_later_format_asks_for_an_upgrade():
    assert rulewright.loads("format: 1\ntitle: Now").describe()["title"] == "Now"
    fails(lambda: rulewright.loads("format: 2\nspells: {}"), "format 2", "upgrade")
