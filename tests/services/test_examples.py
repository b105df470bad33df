import pytest

import rulewright
from support import ARENA, assert_found, check

GAME = ARENA.partition("examples:")[0]


@pytest.mark.parametrize(
    "example",
    [
        "{run: wound, inputs: {target: deke}, dice: [4], expect: [result == 'grave', target.life == 13]}",
        "{run: attack, dice: [6, 6, 6], answers: {guard: dodge}, expect: [result == 'grave']}",
        "{run: attack, inputs: {attacker: {life: 0}}, refused: true}",
        "{run: rest, inputs: {hours: 2}, dice: [2], expect: [hours == 0]}",
        "{run: wound, chance: {result == 'dead': 1/6, target.life == 15: 50%}}",
        "{run: recruit, inputs: {vest: true}, expect: [result.left == 6, result.sheet.vest, vest]}",
        "{run: recruit, inputs: {spare_horses: 5}, refused: true}",
    ],
)
def test_an_example_that_holds_passes(example):
    report = check(f"{GAME}examples:\n  e: {example}")
    assert (report, report.examples) == ([], 1)


@pytest.mark.parametrize(
    ("example", "words"),
    [
        ("e: {run: wound, dice: [4], expect: [«target.life == 9]}", "target.life is 10"),
        ("«e: {run: wound, dice: [4, 4]}", "too many dice"),
        ("«e: {run: wound}", "too few dice"),
        ("«e: {run: wound, inputs: {target: dek}, dice: [1]}", "did you mean 'deke'"),
        ("«e: {run: attack, inputs: {attacker: {life: 0}}}", "refused: Fighter is down."),
        ("e: {run: wound, dice: [1], «refused: true}", "not refused"),
        ("e: {run: «wuond}", "did you mean 'wound'"),
        ("e: {run: wound, dice: [1], expect: [result != «'daed']}", "did you mean 'dead'"),
        ("e: {run: wound, dice: [1], expect: [«target.life]}", "true or false"),
        ("e: {run: wound, chance: {result == 'dead': «1/5}}", "1/6, not 1/5"),
        ("e: {run: wound, chance: {result == 'dead': «often}}", "not a chance"),
        ("e: {run: recruit, expect: [«result.spent == 1]}", "result.spent is 0"),
    ],
)
def test_an_example_that_does_not_says_why(example, words):
    assert_found(f"{GAME}examples:\n  {example}", "the example 'e' fails", words)


def test_every_failing_example_is_reported():
    failing = "{run: pay, expect: [«result == 2, result == 1, «result == 3]}"
    assert_found(f"{GAME}examples:\n  a: {failing}\n  b: {failing}")


def test_a_base_example_that_failed_already_is_not_put_down_to_the_house_rule():
    base = f"{GAME}examples:\n  e: {{run: pay, expect: [«result == 2]}}"
    assert_found([base, "change: {constants: {grade: 1}}"], "fails")


def test_an_example_of_something_faulty_is_not_run():
    assert_found(ARENA.replace("target.life = 0", "target.life = «nope"), "nope")


def test_many_examples_cannot_do_the_work_that_one_may_not():
    text = "rules:\n  count:\n    steps: [x = 0, {while: x < 300, do: x += 1}]\nexamples:\n"
    text += "".join(f"  try {number}: {{run: count}}\n" for number in range(50))
    report = rulewright.check(rulewright.Document(text), limits=rulewright.Limits(work=1000))
    # Each takes a little over 600 units, and five of them pass the 3,000 that all may take.
    assert report.examples == 5
    assert "together take more than 3,000 units" in report[0].message


def test_a_house_rule_can_change_a_bundled_example():
    house_rule = "extends: circus-maximus\nchange:\n  examples:\n    9. a ten kills: null\n"
    assert rulewright.loads(house_rule).run("javelin_attack", dice=[5, 5]).value == "dead"
    assert (
        rulewright.check(rulewright.Document(house_rule)).examples
        == rulewright.check("circus-maximus").examples - 1
    )
