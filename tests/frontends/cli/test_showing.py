import json

import pytest


def test_with_no_ruleset_it_lists_the_bundled_ones(command):
    listed = {line.split()[0] for line in command("show").stdout.splitlines() if line.strip()}
    assert listed >= {"sombra", "circus-maximus", "circus-maximus-blunt-javelins"}


def test_a_table_is_printed_as_in_a_book_with_its_chances(command):
    lines = [" ".join(line.split()) for line in command("show", "arena.yaml", "reaction").stdout.splitlines()]
    assert "2d6" in lines[0]
    assert lines[-4:] == [
        "2 2.8% Hostile",
        "3-5 25.0% Wary",
        "6-8 44.4% Curious",
        "9+ 27.8% Friendly, and offers ${1d6} coins",
    ]


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ([], ["Arena", "reaction", "attack", "recruit", "fighter", "hits_on"]),
        (["footing"], ["light", "heavy", "slips"]),
        (["attack"], ["attacker", "2d6 < hits_on", "Dodge or block?"]),
        (["fighter"], ["resistance", "life == 0", "deke"]),
        (["recruit"], ["10 points", "veteran", "spare_horses <= resistance"]),
        (["grade"], ["5", "The book", "A guess"]),
        (["--assumed"], ["grade", "arena.yaml:7", "A guess"]),
        (["hits_on", "--set", "hits_on=11"], ["11"]),
    ],
)
def test_each_kind_of_thing_can_be_shown(words, shown, command):
    output = command("show", "arena.yaml", *words).stdout
    assert [part for part in shown if part not in output] == []


def test_a_changed_table_is_shown_in_order_and_marked(write, command):
    write("mine.yaml", "extends: arena.yaml\nchange: {tables: {reaction: {rows: {4: Drunk}}}}")
    rows = json.loads(command("show", "mine.yaml", "reaction", "--json").stdout)["rows"]
    assert [row["key"] for row in rows] == ["2", "3, 5", "4", "6-8", "9+"]
    assert "Drunk (house rule)" in command("show", "mine.yaml", "reaction").stdout
