from fractions import Fraction

import pytest

import rulewright
from rulewright.core.graphs import components
from support import fails


@pytest.mark.parametrize(
    ("given", "value"),
    [
        (0.1, Fraction(1, 10)),
        (2.0, 2),
        (Fraction(4, 2), 2),
        ({"$fraction": "-2/4"}, Fraction(-1, 2)),
        ((1, (True, "a")), [1, [True, "a"]]),
        ({"a": {"b": [1]}}, {"a": {"b": [1]}}),
        ("dan\u0303o", "daño"),
    ],
)
def test_a_callers_data_comes_back_exact(given, value):
    assert repr(rulewright.roll("x", {"x": given}).value) == repr(value)


@pytest.mark.parametrize("given", [None, float("nan"), float("inf"), {1, 2}, b"x", len, {"$fraction": "1/0"}])
def test_data_that_is_no_value_is_refused_by_its_path(given):
    fails(lambda: rulewright.roll("x", {"x": {"a": [1, given]}}), "'x.a[2]'")


def test_data_that_holds_itself_is_refused():
    loop = []
    loop.append(loop)
    fails(lambda: rulewright.roll("x", {"x": loop}), "nested", kind=rulewright.LimitError)


def test_json_spells_out_a_fraction():
    assert rulewright.roll("[1/2, record(a=4/2)]").to_json()["value"] == [{"$fraction": "1/2"}, {"a": 2}]


def test_components_come_after_all_that_they_lead_to():
    edges = {"a": "b", "b": "cd", "c": "b", "d": "d"}
    assert [sorted(found) for found in components("a", edges.get)] == [["d"], ["b", "c"], ["a"]]


def test_components_follow_a_path_longer_than_pythons_stack():
    assert len(components([0], lambda n: [n + 1] if n < 9_999 else [])) == 10_000
