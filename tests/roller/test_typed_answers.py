"""A chat bot hands on what a player typed."""

import pytest

import rulewright


def asking(declaration):
    return rulewright.loads(f"rules: {{go: {{steps: [{{ask: q, {declaration}}}, return q]}}}}")


@pytest.mark.parametrize(
    ("declaration", "typed", "value"),
    [
        ("type: bool", "true", True),
        ("default: true", "false", False),
        ("type: int", " 3", 3),
        ("type: text", "3", "3"),
    ],
)
def test_text_is_read_as_the_question_needs(declaration, typed, value):
    rules = asking(declaration)
    answered = rules.resume(rules.start("go").state, typed).value
    assert (answered, type(answered)) == (value, type(value))


@pytest.mark.parametrize(
    ("declaration", "typed"), [("type: bool", "1"), ("type: int", "1.5"), ("type: int", "many")]
)
def test_other_text_is_a_wrong_answer(declaration, typed):
    rules = asking(declaration)
    with pytest.raises(rulewright.WrongAnswer):
        rules.resume(rules.start("go").state, typed)
