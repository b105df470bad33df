"""The command's questions, on a real terminal and from a pipe."""

import json
import sys

import pytest
import yaml

FIGHT = ("run", "arena.yaml", "attack", "attacker=deke", "defender=cop")


@pytest.fixture
def terminal(write):
    if sys.platform == "win32":
        pytest.skip("pexpect has no terminal on Windows")
    import pexpect

    def converse(words, *turns, status=0):
        """Wait for each prompt and type its reply. Gives all that follows the last."""
        with pexpect.spawn(
            sys.executable, ["-m", "rulewright", *words], encoding="utf-8", timeout=60
        ) as child:
            for prompt, reply in turns:
                child.expect_exact(prompt)
                child.send(reply)
            rest = child.read()
            child.wait()
        assert child.exitstatus == status, rest
        assert "Traceback" not in rest
        return rest

    return converse


def test_a_question_follows_the_story_so_far_and_is_asked_until_it_is_answered(terminal):
    rest = terminal(
        [*FIGHT, "--dice", "3,4,6"],
        ("Deke swings.", ""),
        ("Cop: Dodge or block? (dodge/block) [block]", "run\n"),
        ("'run'", ""),
        ("Dodge or block?", "Do\n"),
    )
    assert "Cop is down to 10." in rest
    assert "Deke swings." not in rest


def test_real_dice_are_typed_in_and_enter_takes_the_default(terminal):
    rest = terminal(
        [*FIGHT, "--ask-dice"],
        ("Deke rolls 2d6", "3 4\n"),
        ("Dodge or block?", "\n"),
        ("1d6", "7\n"),
        ("cannot show 7", ""),
        ("1d6", "6\n"),
    )
    assert "Cop dies." in rest


@pytest.mark.parametrize(("key", "status", "words"), [("\x03", 130, "Stopped"), ("\x04", 1, "input ended")])
def test_leaving_a_question_is_no_crash(key, status, words, terminal):
    assert words in terminal([*FIGHT, "--dice", "3,4,6"], ("[block] ", key), status=status)


def test_a_build_walks_through_the_choices_and_shows_the_points_left(terminal, tmp_path):
    rest = terminal(
        ["build", "arena.yaml", "recruit", "-o", "ana.yaml"],
        ("10 left", "9\n"),
        ("cannot be 9", ""),
        ("10 left", "5\n"),
        ("8 left", "true\n"),
        ("4 left", "\n"),
        ("Name", "Ana\n"),
    )
    assert "6 of 10" in rest
    saved = yaml.safe_load((tmp_path / "ana.yaml").read_text(encoding="utf-8"))
    assert saved.items() >= {"name": "Ana", "resistance": 5, "vest": True}.items()


def test_with_no_terminal_a_question_takes_its_default(command):
    assert "Cop dies." in command(*FIGHT, "--dice", "3,4,6", typed="dodge\n").stdout


def test_real_dice_may_come_from_a_pipe_and_the_json_stays_clean(command):
    assert json.loads(command(*FIGHT, "--ask-dice", "--json", typed="3,4\n5\n").stdout)["dice"] == [3, 4, 5]


def test_each_real_throw_is_told_once(command):
    done = command("run", "sombra", "action_roll", "target=12", "--ask-dice", typed="30\n9\n4 5\n")
    assert done.stdout.count("1d10 [3] = 3") == done.stdout.count("2d10 [4, 5] = 9") == 1
    assert "the rules look at each die" in done.stderr
