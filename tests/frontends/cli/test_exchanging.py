import json
from pathlib import Path

import pytest

CSV = "Roll,Item\n1-3,Rope\n4,Gem\n"
YAML = "tables:\n  loot:\n    roll: 1d4\n    rows:\n      1-3: Rope\n      4: Gem\n"


@pytest.fixture(autouse=True)
def loot(write):
    write("loot.csv", CSV)


def test_without_a_file_the_yaml_alone_is_the_output(command):
    done = command("import", "loot.csv")
    assert done.stdout == YAML
    assert done.stderr.startswith("loot.csv:1: note: no dice are given")


def test_html_under_another_name_is_read_as_html_when_that_is_asked_for(command, write):
    write("page.csv", "<h2>Sky</h2><table><tr><th>d4<th>Result<tr><td>1-3<td>Rain<tr><td>4<td>Fog</table>")
    done = command("import", "page.csv", "--from", "html")
    assert done.stdout == "tables:\n  sky:\n    roll: 1d4\n    rows:\n      1-3: Rain\n      4: Fog\n"


def test_it_writes_a_file_and_gives_the_command_that_rolls_it(command):
    assert command("import", "loot.csv", "-o", "loot.yaml").stdout.endswith(
        "Try: rulewright run loot.yaml loot\n"
    )
    assert "Gem" in command("run", "loot.yaml", "loot", "--dice", "4").stdout


@pytest.mark.parametrize("words", [("import", "loot.csv"), ("export", "arena.yaml", "--to", "html")])
def test_no_file_is_overwritten_without_force(command, write, words):
    mine = write("mine.txt", b"mine")
    assert "--force" in command(*words, "-o", "mine.txt", status=1).stderr
    assert mine.read_bytes() == b"mine"
    command(*words, "-o", "mine.txt", "--force")
    assert mine.read_bytes() != b"mine"


def test_a_failed_import_leaves_the_file_alone_even_with_force(command, write):
    mine = write("mine.yaml", b"mine")
    command("import", "loot.csv", "missing.csv", "-o", "mine.yaml", "--force", status=1)
    assert mine.read_bytes() == b"mine"


def test_json_has_the_text_the_tables_and_the_problems(command):
    answer = json.loads(command("import", "loot.csv", "--json").stdout)
    assert (answer["text"], answer["tables"]) == (YAML, {"loot": {"roll": "1d4", "rows": 2}})
    assert [(problem["file"], problem["line"]) for problem in answer["problems"]] == [("loot.csv", 1)]


BOOK = (
    "# Tides\n\n| d2 | Tide |\n|-|-|\n| 1 | Low |\n| 2 | High |\n\n"
    "# Winds\n\n| | |\n|-|-|\n| 1-4 | North |\n| 5-6 | South |\n\n"
    "# Rest\n\n- Sleep.\n- Eat.\n\n# Travel\n\n- Walk.\n- Ride.\n"
)


def test_the_report_lists_what_was_taken_guessed_and_skipped(command, write):
    write("book.md", BOOK)
    done = command("import", "book.md", "-o", "book.yaml")
    assert done.stdout.splitlines()[:3] == [
        "Wrote 2 tables to book.yaml, and skipped 2:",
        "  tides  1d2  2 rows  book.md:3   taken",
        "  winds  1d6  2 rows  book.md:10  taken with a guess",
    ]
    assert "book.md:10: note: no dice are given" in done.stderr
    assert "skipped: it names no dice, and has no keys\n  line 17: Rest; line 22: Travel\n" in done.stderr
    report = json.loads(command("import", "book.md", "--json").stdout)["report"]
    assert [(found["line"], found["outcome"], len(found["reasons"])) for found in report] == [
        (3, "taken", 0), (10, "guessed", 1), (17, "skipped", 1), (22, "skipped", 1),
    ]  # fmt: skip


def test_the_report_is_short_when_all_went_well(command, write):
    write("book.md", "".join(f"# T{n}\n\n| d2 | X |\n|-|-|\n| 1 | a |\n| 2 | b |\n\n" for n in range(50)))
    assert command("import", "book.md").stderr == ""
    lines = command("import", "book.md", "-o", "book.yaml").output.splitlines()
    assert (len(lines), lines[-2]) == (23, "  and 30 more taken, which --json lists")


def test_pasted_text(command):
    assert "1-3: Rope" in command("import", "-", typed=CSV.replace(",", "\t")).stdout


def test_a_folder_is_searched_and_its_other_files_do_not_stop_it(command, write):
    write("vault/deep/loot.csv", CSV)
    write("vault/broken.json", "{")
    write("vault/.trash/old.csv", CSV)
    done = command("import", "vault")
    assert done.stdout == YAML
    assert "broken.json:1: warning: skipped: this is not valid JSON" in done.stderr


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.xlsx", b"PK", "save it as CSV"),
        ("a.csv", b"PK\x03\x04\x00\x00", "is not text"),
        ("a.md", b" \n", "it is empty"),
        ("a.json", b'{"name": "x"}', "neither a Foundry RollTable nor a Datasworn package"),
        ("a.yaml", YAML.encode(), "needs no importing"),
    ],
)
def test_a_file_that_cannot_be_imported_says_why(command, write, name, content, words):
    write(name, content)
    assert words in command("import", name, status=1).stderr


def test_a_file_s_control_characters_do_not_reach_the_terminal(command, write):
    write("odd.csv", "Title\x1b[2J\nd2,X\n1,\x1b[2J\n2,b\n")
    assert "\x1b" not in command("import", "odd.csv").output


def test_export_applies_house_rules(command, write):
    write("loot.yaml", YAML)
    write("rich.yaml", "change: {tables: {loot: {rows: {3: Crown}}}}")
    assert (
        "| 3           | Crown  | 25.0%  |"
        in command("export", "loot.yaml", "--with", "rich.yaml", "--to", "markdown").stdout
    )


def test_foundry_gets_a_file_for_each_table_or_none_if_one_is_in_the_way(command, write):
    write("two.yaml", "tables: {hats: {rows: [Cap]}, pets: {rows: [Owl]}}")
    write("out/pets.json", b"mine")
    words = "export", "two.yaml", "--to", "foundry"
    command(*words, "-o", "out", status=1)
    assert not Path("out/hats.json").exists()
    command(*words, "-o", "out", "--force")
    assert json.loads(Path("out/pets.json").read_text())["name"] == "Pets"
    assert "give a folder" in command(*words, "-o", "both.json").stderr
