"""YAML as a GM types it. Each test runs on PyYAML's C parser and on its pure one."""

from fractions import Fraction

import pytest
import yaml

import rulewright
from rulewright.loading import reading
from support import assert_found, check, load

ROWS = "tables:\n  t:\n    roll: 1d2\n    rows:\n      1: Quiet\n      "
LISTED = "tables:\n  t:\n    rows:\n      - Quiet\n      "
STEPS = "rules:\n  go:\n    inputs: {x: 1, b: 2, raining: false, hs: [1, 2]}\n    steps:\n      "
QUOTE_IT = "put the whole value in double quotes"


@pytest.fixture(autouse=True, params=["CSafeLoader", "SafeLoader"])
def _each_parser(request, monkeypatch):
    monkeypatch.setattr(reading, "_PARSER", getattr(yaml, request.param, yaml.SafeLoader))


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("010", 10),
        ("-3", -3),
        ("+3", 3),
        ("1.5", Fraction(3, 2)),
        ("true", True),
        ("false", False),
        ("'7'", "7"),
        *((text, text) for text in ["1:30", "no", "yes", "on", "2024-01-02", "0x10", "1e3", "1_000", ".inf"]),
    ],
)
def test_only_decimal_digits_and_true_and_false_are_not_text(typed, value):
    assert repr(rulewright.read_data(rulewright.Document(f"a: {typed}"))["a"]) == repr(value)


def test_keys_are_text_as_typed():
    data = rulewright.read_data(rulewright.Document("{010: a, no: b, true: c, 1.50: d}"))
    assert list(data) == ["010", "no", "true", "1.50"]


def test_an_alias_repeats_its_anchor():
    assert rulewright.read_data(rulewright.Document("a: &x [1]\nb: *x")) == {"a": [1], "b": [1]}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ROWS + "2: Calm\n      «2: Loud", ["twice", "line 6"]),
        ("constants:\n  a: «!!python/object/apply:os.getcwd []", ["tag"]),
        ("constants:\n  a: &a {x: 1}\n  b:\n    «<<: *a", ["<<"]),
        ("constants:\n  a: &a [1, «*a]", ["inside"]),
        ("title: One\n---\n«title: Two", ["second", "---"]),
        (ROWS + "«2:", ["no value"]),
        (STEPS + "- if: «! raining\n        then: [return 1]", ["'!'", "'not'"]),
        (ROWS + "2: «!Ambush now", ["'!'", QUOTE_IT]),
        (ROWS + "2: {text: Friendly, «and kind}", ["no value", QUOTE_IT]),
        ("constants:\n  a: {«hits:6}", ["hits: 6"]),
        (LISTED + "- «Trap: a pit", [QUOTE_IT]),
        (STEPS + "- «if x > 2:\n          - return 1", ["'if: x > 2'", "then"]),
        (STEPS + "- «if x > 2:", ["'if: x > 2'", "then"]),
        (STEPS + "- «for h in hs:\n          - x += h", ["'for: h'", "'in: hs'"]),
        (STEPS + "- «return: x", ["'return x'"]),
        (STEPS + "- «word = 'Roll: 3'", [QUOTE_IT]),
        (
            STEPS + "- return 2\nexamples:\n  e:\n    run: go\n    expect: [«max(x, b) == 2]",
            ["comma", QUOTE_IT],
        ),
        (ROWS + "«2: {value: ${x}}", [QUOTE_IT]),
        (STEPS + "«- say: Roll: 3", [QUOTE_IT]),
        (STEPS + "«- if: 'a' == x\n        then: [return 1]", [QUOTE_IT]),
        (ROWS + '«2: "Halt!" he cries', [QUOTE_IT]),
        (ROWS + "«2: *Bold*", [QUOTE_IT]),
        (ROWS + "2: «*Bold", [QUOTE_IT]),
        (ROWS + "«2: [Rare] A dragon", [QUOTE_IT]),
        (ROWS + "«2: @everyone runs", [QUOTE_IT]),
        (ROWS + "«>=2: Loud", ["12+"]),
        (ROWS + "«2-5:Wary", ["space after"]),
        (ROWS + "«2-5:Wary\n      6: Loud", ["space after"]),
        ("tables:\n  t:\n    roll: 1d2\n    rows:\n      «1-2:Wary", ["space after"]),
        ("tables:\n«\tt:\n\t\trows: [a]", ["not tabs"]),
        ("tables:\n«\xa0\xa0t:\n\xa0\xa0\xa0\xa0rows: [a]", ["non-breaking"]),
        (ROWS + "«2:\xa0Loud", ["non-breaking"]),
        (ROWS + '2: «"Loud\n', ["cannot find the end"]),
        ("tables:\n  t:\n    roll: 1d2\n   «rows: [a]", ["line it up"]),
        (ROWS + "2: «null", ["in quotes"]),
        ("«```yaml\ntitle: Pasted\n```", ["Markdown", "delete"]),
        ("«<<: {}\nrules: {go: «1}", ["<<"]),
        ("«", ["empty"]),
        ("«# Nothing yet\n", ["empty"]),
        ("«- a\n- b", ["must be a mapping"]),
    ],
)
def test_a_slip_is_an_error_with_its_place_and_its_fix(text, words):
    assert_found(text, *words)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ROWS + "2: Go to room «#3", ["comment", QUOTE_IT]),
        (ROWS + "2: «&more gold", ["anchor", QUOTE_IT]),
        (STEPS + "- a = 1\n        «- b", ["line above"]),
    ],
)
def test_valid_yaml_that_loses_something_is_a_warning(text, words):
    assert_found(text, *words, severity="warning")


def test_an_ordinary_comment_is_no_warning():
    assert check(ROWS + "2: Loud  # see page 3") == []


@pytest.mark.parametrize(
    ("source", "total"),
    [("[h * 2 for h in hs]", 6), ("[3, 4]", 7), ("[max(x, b), min(x, b, 0)]", 2), ("[\n          5, x]", 6)],
)
def test_a_list_in_brackets_is_read_as_an_expression_where_one_is_wanted(source, total):
    steps = f"- n = 0\n      - for: h\n        in: {source}\n        do: [n += h]\n      - return n"
    assert load("title: Ñandú 🎲\n" + STEPS + steps).run("go").value == total
