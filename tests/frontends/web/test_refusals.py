"""What a form says of a box that will not do."""

import pytest

import rulewright
from frontends.web.serving import imported
from rulewright.present.forms import field_value
from rulewright.present.words import Words

check_form = imported("rulewright.frontends.web.workbench.refusals").check_form

RULES = rulewright.loads("""
rules:
  leap:
    inputs:
      gap: {title: Width, type: number, default: 1, min: 0, max: 9}
      tries: list of int
      gear: {type: list of text, one_of: [rope, pole]}
      skills: map of int
      fall: {type: dice, default: 1d6}
    steps:
      - return gap
""")


@pytest.mark.parametrize(
    ("name", "good", "bad", "told"),
    [
        ("gap", "2.5", "abc", "“Width” takes a number."),
        ("gap", "0", "-0.5", "“Width” cannot be less than 0."),
        ("gap", "9", "10", "“Width” cannot be more than 9."),
        ("tries", "1, 2", "1, 2.5", "“Tries” takes a whole number."),
        ("gear", "pole", "rope, axe", "“Gear” cannot be axe."),
        ("skills", "swim: 2", "swim", "“Skills” takes name: value, with commas between."),
        ("fall", "2d6", "2d", "“Fall” takes dice, such as 1d8 + 3."),
    ],
)
def test_a_form_refuses_by_title_what_the_engine_would(name, good, bad, told):
    words, fields = Words(None, RULES.description()), RULES.description().rules["leap"].inputs
    good, bad = ({name: field_value(fields[name], text, words)} for text in (good, bad))
    check_form(fields, good, words)
    RULES.run("leap", good)
    with pytest.raises(rulewright.RulewrightError):
        RULES.run("leap", bad)
    with pytest.raises(rulewright.RulewrightError) as caught:
        check_form(fields, bad, words)
    assert caught.value.message == told
