"""Questions and forms are in the reader's words, and take an answer as it is offered or as it is written."""

import pytest

import rulewright
from rulewright import Question
from rulewright.present.answers import answer_from
from rulewright.present.forms import field_value
from rulewright.present.questions import prompt_of
from rulewright.present.words import Words

LIMBS = ["right_leg", "left_arm"]
WHERE = Question("ask", "where", "Where?", "text", choices=LIMBS, labels=LIMBS, default="left_arm")
BRAKE = Question(
    "ask", "brake", "¿Frenas?", "bool", choices=[True, False], labels=["true", "false"], default=False
)


def test_choices_are_offered_in_words():
    assert prompt_of(WHERE, Words()).line == "Where? (right leg/left arm) [left arm] "
    assert prompt_of(BRAKE, Words("es")).line == "¿Frenas? (sí/no) [no] "


@pytest.mark.parametrize("typed", ["right leg", "right_leg", "Right", "right_l"])
def test_a_choice_is_typed_in_words_or_by_its_id(typed):
    assert answer_from(WHERE, typed, Words("es")) == "right_leg"


@pytest.mark.parametrize("typed", ["sí", "si", "s", "yes", "y", "true"])
def test_yes_is_understood_in_either_language(typed):
    assert answer_from(BRAKE, typed, Words("es")) is True


def test_a_throw_is_asked_for_in_spanish():
    prompt = prompt_of(Question("dice", "2d6", "2d6", "list of int", count=2, sides=6), Words("es"))
    assert prompt.heading == "Tira 2d6"
    assert prompt.line.startswith("Tira 2d6. Escribe cada cara")


def test_a_box_for_a_list_takes_the_words_that_its_remark_offers(tmp_path):
    (tmp_path / "hurt.yaml").write_text(
        "rules:\n  hurt:\n    inputs:\n      limbs: {type: list of text, one_of: [right_leg, left_arm]}\n"
        "    steps:\n      - return limbs\n"
    )
    field = rulewright.load(tmp_path / "hurt.yaml").description().rules["hurt"].inputs["limbs"]
    assert field_value(field, "right leg, left_arm, tail", Words()) == [*LIMBS, "tail"]
