"""An unknown key is set aside even where it gets no message of its own."""

import pytest

import rulewright


@pytest.mark.parametrize(
    "strangers",
    [
        "  elsif: {t: 1}\n  then: {t: 1}\n",
        "  elsif: {t: 1}\n  then: {t: 1}\n  otherwise: {t: 1}\n",
    ],
    ids=["then", "after then"],
)
def test_keys_that_follow_a_misspelt_elif_are_not_read_as_sections(strangers):
    game = rulewright.Document("constants: {t: 2}", "game.yaml")
    report = rulewright.check(game, rulewright.Document(f"change:\n{strangers}", "house.yaml"))
    assert [(problem.line, problem.message) for problem in report] == [(2, "'change' has no key 'elsif'")]
