"""The editor's reading of YAML, against a real parser's, and the excerpts that are cut by it."""

import pytest
import yaml

import rulewright
from rulewright.frontends.web.workbench.editing.outline import outline, spot_at
from rulewright.frontends.web.workbench.editing.sources import (
    File,
    bundled_files,
    excerpts,
    source_of,
)

ROAD = """\
tables:
  first: {rows: [a]}

  # From the almanac.
  weather:   # in summer
    roll: 1d6
    rows:
      1-5: Sun
      6:
        id: storm
        text: Storm
    # No snow.

  # Not the weather's.
  last: {rows: [b]}
"""


def parsed(text):
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def spaced(data):
    if isinstance(data, dict):
        return {key: spaced(value) for key, value in data.items()}
    return [spaced(item) for item in data] if isinstance(data, list) else " ".join(data.split())


def as_data(node):
    if node.bracket == "[" or node.get(None):
        return [as_data(child) for child in node.children]
    return {c.key: as_data(c) for c in node.children} if node.children or node.bracket else node.value


@pytest.mark.parametrize("id", rulewright.bundled())
def test_every_bundled_file_has_the_outline_that_a_parser_finds(id):
    for file in bundled_files(id):
        assert as_data(outline(file.text)) == spaced(parsed(file.text)), file.name


@pytest.mark.parametrize(
    "text",
    [
        "a:\n- b\n- c: 1\n  d: 2\n- - e\n  - f\ng: 3",
        "---\na: |\n  b: c\n\n  - d # e\nf: 'it''s: #1'  # g",
        '{"a": {"b":[1, {"c": "d, e"}],\n"f": []\n}}',
        "a: {\n  b: 1,  # c: 2\n  d: [e: 1, f],\n}\ng:\n  [h, i]\n1:2: j:k",
        "a: &same\n  b: one\n    two\n'c d': x#y",
    ],
)
def test_so_has_yaml_in_other_styles(text):
    assert as_data(outline(text)) == spaced(parsed(text))


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("a:\n  b: {c: [1, \n  d:\n    e‸", ("a", "d", "e")),
        ('a:\n  b: "open\n  d:\n    ‸', ("a", "d", "")),
        ("a:\n  b:\n    c: 1\n  ‸", ("a", "")),
        ("a:\n  b:\nstray\n    c‸: 1", ("a", "b", "c")),
        ("a: {b: {c: 1}, ‸", ("a", "")),
        ("a: {b: [x, {c: ‸}]}", ("a", "b", None, "c")),
        ("a:\n  - b: 1\n    ‸\n  - c", ("a", None, "")),
        ("a:\n‸  b: 1", ("a", "b")),
    ],
)
def test_the_cursor_is_placed_in_a_text_that_does_not_parse(text, route):
    assert spot_at(text.replace("‸", ""), text.index("‸")).node.route == route


@pytest.mark.parametrize("id", rulewright.bundled())
def test_each_definitions_excerpt_is_that_definition_and_no_more(id):
    for file in bundled_files(id):
        whole = parsed(file.text)
        for section in ("constants", "types", "sheets", "tables", "rules", "builds"):
            for top in (whole, whole.get("change", {})):
                for name, definition in top.get(section, {}).items():
                    [excerpt] = excerpts([file], (section, name))
                    assert parsed(excerpt.text) == {name: definition}


@pytest.mark.parametrize("row", ["6", "storm"])
def test_an_excerpt_has_its_own_comments_and_marks_the_row(row):
    [excerpt] = excerpts([File("road.yaml", ROAD)], ("tables", "weather", "rows", row))
    lines = excerpt.text.split("\n")
    assert (excerpt.file, excerpt.line) == ("road.yaml", 4)
    assert lines == [line[2:] for line in ROAD.split("\n")[3:12]]
    assert [lines[at].strip() for at in excerpt.marked] == ["6:", "id: storm", "text: Storm"]


def test_a_definitions_source_is_followed_by_each_change_to_it():
    rules = rulewright.load("circus-maximus-blunt-javelins")
    assert [excerpt.file for excerpt in source_of(rules, "javelin_attack")] == [
        "circus-maximus/javelin.yaml",
        "circus-maximus-blunt-javelins/rules.yaml",
    ]
    assert [excerpt.text for excerpt in source_of(rules, "javelin_hits_on")] == ["javelin_hits_on: 10"]
    assert source_of(rules, "nothing") == []
