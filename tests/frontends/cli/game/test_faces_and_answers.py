"""Own faces, cards, and answers that are lists, maps and dice, at the prompt."""

import pytest

from rulewright.games import Game


@pytest.fixture
def play(camp, command):
    """Gives the output, and the value of the last run."""

    def play(*lines):
        with Game.create("c.game", "camp.yaml") as game:
            game.add("table", "table")
            done = command("play", "c.game", "--ask-dice", typed="\n".join(lines) + "\n")
            return done, game.log(1)[0].value

    return play


def test_each_face_is_offered_once_and_a_wrong_one_is_asked_again(play):
    done, value = play("pool", "triumph, blank", "blank", "advantage + success, bl")
    offer = "(blank / success / success + advantage / advantage + advantage / advantage)"
    assert done.stdout.count(offer) == 3
    assert "'triumph' is not one of those" in done.stderr and "needs 2" in done.stderr
    assert value == {"advantage": 1, "success": 1}


def test_a_face_that_is_a_number_is_never_a_position(play):
    done, value = play("steady", "1", "5")
    assert done.stdout.count("(2 / 3 / 4 / 5)") == 2
    assert value == 5


def test_the_cards_that_are_left_are_offered_by_name(play):
    done, value = play("turn_up", "ace", "turn_up", "ace", "Jok")
    assert done.stdout.count("from deck for Turn up (king / queen / knave /") == 2
    assert value == "joker"


def test_cards_of_one_name_are_told_apart(play):
    done, value = play("foretell", "star (luck: 2)")
    assert "(Crow / Star (luck: 1) / Star (luck: 2))" in done.stdout
    assert value == 2


def test_a_card_called_by_a_number_is_gone_once_it_is_dealt(play):
    done, value = play("table.deck=2,K,10", "turn_up", "2", "turn_up", "2", "K")
    assert "'2' is not one of those" in done.stderr
    assert value == "K"


def test_a_list_a_map_and_dice_are_answers(play):
    done, value = play(
        "prepare", "ro, lamp", "ro, Spade", "swim: 4", "swim: 2, run: 1", "lots", "1d([1, 2])+1"
    )
    assert len(done.stderr.splitlines()) == 3
    assert value == {"gear": ["rope", "spade"], "points": {"run": 1, "swim": 2}, "wager": "1d([1, 2]) + 1"}


def test_they_can_be_given_ahead(play):
    _, value = play("prepare --answer gear=rope --answer points={swim: 2} --answer wager=1d([1,2])")
    assert value == {"gear": ["rope"], "points": {"swim": 2}, "wager": "1d([1, 2])"}
