import pytest

import rulewright
from rulewright.exchange import export
from rulewright.exchange.exporting.foundry import roll_tables
from rulewright.present.tables import printed_lines
from rulewright.present.words import Words

ROLLED = "roll: 1d8, rows: {1-3: a, 04-05: b, 6-8: c}"


@pytest.mark.parametrize(
    ("body", "labels"),
    [
        (ROLLED, ["1-3", "04-05", "6-8"]),
        (f"{ROLLED}, beyond: reroll", ["1-3", "04-05", "6-8"]),
        (f"{ROLLED}, beyond: nearest", ["3 or less", "04-05", "6+"]),
        ("roll: 1d8, beyond: nearest, rows: {1-8: a}", ["1-8"]),
        ("inputs: {n: 1}, key: n, beyond: nearest, rows: {1-3: a, 4-9: b}", ["3 or less", "4+"]),
        ("inputs: {n: {default: elf}}, key: n, beyond: nearest, rows: {elf: a, orc: b}", ["elf", "orc"]),
    ],
)
def test_a_row_has_one_label_wherever_it_is_printed(body, labels, write, command):
    write("t.yaml", f"tables: {{t: {{{body}}}}}")
    rules = rulewright.load("t.yaml")
    assert [line.label for line in printed_lines(rules.description().tables["t"])] == labels
    shown = command("show", "t.yaml", "t").stdout.splitlines()[-len(labels) :]
    assert [line.strip().split("  ")[0] for line in shown] == labels
    labels = [label.capitalize() for label in labels]
    page = export(rules, "markdown").text
    grid = [line for line in page.splitlines() if line.startswith("|")]
    # Obsidian's roller needs both ends of a key, so the page says which label a closed one stands for.
    keys = [line.split("|")[1].strip() for line in grid[2:]]
    assert all(
        k == label or f"{k} stands for {label}." in page for k, label in zip(keys, labels, strict=True)
    )
    assert all(f">{label}</th>" in export(rules, "html").text for label in labels)


@pytest.mark.parametrize(
    ("between", "ranges"),
    [
        ("down", [[1, 4], [5, 9], [10, 12]]),
        ("up", [[1, 1], [2, 5], [6, 12]]),
        ("nearest", [[1, 2], [3, 7], [8, 12]]),
    ],
)
def test_a_rolled_row_is_printed_and_exported_with_the_gaps_that_it_fills(between, ranges, write, command):
    write("t.yaml", f"tables: {{t: {{roll: 1d12, between: {between}, rows: {{1: a, 5: b, 10-12: c}}}}}}")
    rules = rulewright.load("t.yaml")
    [table] = roll_tables(rules.description(), Words())[0].values()
    assert [row["range"] for row in table["results"]] == ranges
    for (low, high), text in zip(ranges, "abc", strict=True):
        assert {rules.run("t", dice=[face]).value for face in range(low, high + 1)} == {text}
        label = f"{low}-{high}" if low < high else str(low)
        assert f" {label}  " in command("show", "t.yaml").stdout
        assert f">{label}</th>" in export(rules, "html").text


def test_a_look_up_keeps_its_headings_and_says_what_lies_between(write, command):
    write("t.yaml", "tables: {t: {inputs: {n: 1}, key: n, between: down, rows: {1: a, 5: b}}}")
    rules = rulewright.load("t.yaml")
    assert [line.label for line in printed_lines(rules.description().tables["t"])] == ["1", "5"]
    for text in (command("show", "t.yaml").stdout, *(export(rules, to).text for to in ("markdown", "html"))):
        assert "use the lower" in text
