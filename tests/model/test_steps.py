import pytest

import rulewright
from support import fails, load, tidy, with_steps

ASK_TWICE = """
    - got = []
    - for: n
      in: [1, 2]
      do:
        - ask: way
          one_of: [left, right]
          default: left
        - got += [way]
    - return got
"""


def run(steps, inputs="{}", given=None, **options):
    return load(with_steps(steps, inputs)).run("go", given, **options)


@pytest.mark.parametrize(
    ("steps", "value"),
    [
        ("- x = 5\n- x += 2\n- x -= 4\n- return x", 3),
        ("- x = [[1, 2], [3]]\n- x[1][2] += 5\n- return x", [[1, 7], [3]]),
        ("- x = 1\n- x = 'one'\n- return x + '!'", "one!"),
        ("- {if: 1 > 2, then: [return 1], else: [return 2]}", 2),
        ("- {if: 1 > 2, then: return 1}\n- return 3", 3),
        ("- {if: true, then: [return 0]}\n- return 3", 0),
        ("- {if: true, then: [return false]}\n- return 3", False),
        ("- {if: true, then: [return]}\n- return 3", None),
        ("- say: Nothing", None),
        ("- n = 0\n- {for: x, in: 'range(1, 4)', do: [n += x]}\n- return n", 10),
        ("- xs = [1, 2]\n- {for: x, in: xs, do: ['xs += [x]']}\n- return xs", [1, 2, 1, 2]),
        ("- {for: x, in: [4, 5], do: [{while: true, do: [return x]}]}", 4),
        ("- n = 1\n- {while: n < 100, do: [n = n * 3]}\n- return n", 243),
        ("- {for: x, in: [1, 2], do: [{if: x == 2, then: [return last]}, last = x]}", 1),
        ("- hits_on = hits_on + 1\n- return hits_on", 8),
        ("- {if: false, then: [hits_on = 1]}\n- return hits_on", 7),
        ("- n = 0\n- {for: x, in: [1, 2], do: [n += hits_on, hits_on = 1]}\n- return n", 8),
        ("- pay = pay()\n- return pay + pay()", 2),
        ("- {do: [x = 1, x += 1], source: Page 3}\n- return x", 2),
    ],
)
def test_steps_do_what_they_say(steps, value):
    assert repr(run(steps).value) == repr(value)


def test_locals_last_for_one_call():
    steps = "- {if: n == 0, then: [return 1]}\n- mine = n\n- rest = go(n - 1)\n- return mine * rest"
    assert run(steps, "{n: 5}").value == 120


def test_a_local_that_one_path_never_set_is_an_error_on_that_path():
    steps = "- {if: n > 0, then: [x = 1]}\n- return x"
    assert run(steps, "{n: 1}").value == 1
    fails(lambda: run(steps, "{n: 0}"), "'x' has no value")


def test_using_the_result_of_a_rule_that_gave_none_is_an_error():
    fails(lambda: run("- {if: n > 0, then: [return go(0) + 1]}", "{n: 1}"), "gave no value")


def test_arguments_go_by_position_or_name_and_are_rolled_as_written():
    steps = "- {if: a > 0, then: ['return [a, b, c]']}\n- return go(1d4, c=1d6, b=1d8)"
    assert run(steps, "{a: 0, b: 0, c: 0}", dice=[4, 6, 8]).value == [4, 8, 6]


def test_a_default_may_read_an_earlier_input():
    assert run("- return b", "{a: 1, b: '${a * 2}'}", {"a": 4}).value == 8


def test_require_refuses_the_whole_run_from_any_depth():
    steps = "- b.life = 0\n- {for: n, in: [1], do: ['attack(b, a)']}"
    error = fails(lambda: run(steps, "{a: fighter, b: fighter}", {"b": "cop"}), kind=rulewright.Refused)
    assert error.message == "Cop is down."


def test_require_with_no_message_quotes_its_condition():
    fails(lambda: run("- require: hits_on < 3"), "hits_on < 3", kind=rulewright.Refused)


def test_say_and_emit_keep_their_order_and_their_types():
    steps = """
        - say: One
        - emit: move
          with:
            who: ${a}
            by: ${1d6}
            lanes: [1, inner]
        - say: ${1 + 1}
        - emit: stop
    """
    result = run(steps, "{a: fighter}", dice=[4])
    assert result.text == ["One", "2"]
    assert result.events == [
        {"name": "move", "with": {"who": {"$sheet": "a"}, "by": 4, "lanes": [1, "inner"]}},
        {"name": "stop", "with": {}},
    ]


@pytest.mark.parametrize(
    ("answers", "got"),
    [
        (None, ["left", "left"]),
        ({"way": "right"}, ["right", "right"]),
        ({"way": ["right", "left"]}, ["right", "left"]),
        ({"way": ["right"]}, ["right", "left"]),
    ],
)
def test_an_answer_is_one_for_all_or_a_list_in_order_or_the_default(answers, got):
    result = run(ASK_TWICE, answers=answers)
    assert (result.value, result.answers) == (got, {"way": got})


@pytest.mark.parametrize(
    ("answers", "words"), [({"way": "rihgt"}, "left, right"), ({"wya": "left"}, "never ask 'wya'")]
)
def test_a_wrong_answer_is_an_error(answers, words):
    fails(lambda: run(ASK_TWICE, answers=answers), words)


def test_with_no_answer_and_no_default_a_run_fails():
    fails(lambda: run(tidy(ASK_TWICE).replace("default: left", "")), "'way' needs an answer", "left, right")


def test_an_answer_is_held_to_its_bounds_and_not_clamped():
    steps = "- {ask: n, min: 1, max: '${hits_on}'}\n- return n"
    assert run(steps, answers={"n": 7}).value == 7
    fails(lambda: run(steps, answers={"n": 8}), "at most 7")


@pytest.mark.parametrize(
    ("answer", "hurt"), [([], "fs[3]"), ("Cop", "fs[2]"), ("fs[2]", "fs[2]"), ({"$sheet": "fs[2]"}, "fs[2]")]
)
def test_the_choices_and_the_default_may_be_computed_and_may_be_sheets(answer, hurt):
    steps = """
        - ask: target
          one_of: ${[f for f in fs if f != fs[1]]}
          default: ${fs[-1]}
        - target.life = 1
    """
    rules, given = load(with_steps(steps, "{fs: list of fighter}")), {"fs": ["deke", "cop", {}]}
    result = rules.run("go", given, answers={"target": answer})
    assert [change["path"] for change in result.changes] == [f"{hurt}.life"]
    assert rules.run("go", given, answers=result.answers).changes == result.changes
    fails(lambda: rules.run("go", given, answers={"target": "Deke"}), "Cop, Fighter")


def test_the_answers_to_a_question_for_a_list_replay():
    rules = load(with_steps("- {ask: picks, type: list of int}\n- return picks"))
    result = rules.run("go", answers={"picks": [1, 2]})
    assert result.value == rules.run("go", answers=result.answers).value == [1, 2]
