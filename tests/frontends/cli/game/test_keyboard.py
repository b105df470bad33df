"""Whole evenings, typed at a real terminal."""

import os
import sys
from contextlib import contextmanager

import pytest

from rulewright.games import Game

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")

UP, TAB, ENTER, CONTROL_C, CONTROL_D = "\x1b[A", "\t", "\r", "\x03", "\x04"
# The prompt asks the terminal for bracketed paste each time that it starts to read a line.
READY = "\x1b[?2004h"


class Terminal:
    def __init__(self, *words):
        import pexpect

        environment = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "PYTHONUTF8": "1"}
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "rulewright", *words],
            env=environment,
            encoding="utf-8",
            dimensions=(50, 160),
            timeout=60,
        )
        self.child.delaybeforesend = None

    def press(self, keys, *shown):
        self.child.send(keys)
        for text in shown:
            self.child.expect_exact(text)

    def enter(self, line, *told, asks=()):
        """Type a line. `told` is printed before the next prompt, and `asks` is in that prompt."""
        self.press(line + ENTER, *told, READY, *asks)

    def ends(self):
        self.child.read()
        self.child.close()
        assert self.child.exitstatus == 0


@contextmanager
def sitting(file, *told, leave="quit" + ENTER):
    terminal = Terminal("play", file)
    try:
        terminal.press("", *told, READY)
        yield terminal
        terminal.press(leave)
        terminal.ends()
    finally:
        terminal.child.close(force=True)


def sheets(file):
    with Game(file) as game:
        return game.sheets


def test_a_sombra_fight_is_played_left_reopened_and_undone(command):
    command("game", "new", "fight.game", "sombra")
    with sitting("fight.game", "no sheets yet") as gm:
        gm.enter("add deke fighter deke", "Deke joins")
        gm.enter("add cop fighter cop", "Cop joins")
        fresh = sheets("fight.game")
        gm.enter("shot cop deke", "did you mean 'shoot'")
        # Shooting 16 on three d10, which are symmetrical about 16.5.
        gm.enter("odds shoot cop deke", "hit", "true: 50.0%")
        gm.enter("dice real")
        gm.press("combat_r" + TAB, "ound")
        # The slower declares first. Deke's 8+1+2 hits a leg for 3, which costs the cop his shot.
        gm.enter("", asks=["Cop:", "What does Cop do?"])
        gm.enter("", "Cop declares a shot", asks=["Deke:", "What does Deke do?"])
        gm.enter("dance", "'dance' is not", asks=["What does Deke do?"])
        gm.enter("shoot", asks=["rolls 1d10"])
        gm.enter("8", asks=["rolls 2d10"])
        gm.enter("3", "needs 2 faces", asks=["rolls 2d10"])
        gm.enter("1 2", "loses the shot", "Cop: wounds 0 → 3")
        wounded = sheets("fight.game")
        gm.enter("shoot deke cop", asks=["rolls 1d10"])
        gm.press(CONTROL_C, "Stopped", READY)
        gm.press("half a li", "li")
        gm.press(CONTROL_C, READY)
    assert sheets("fight.game") == wounded

    with sitting("fight.game", "Latest: 3. Combat round: Deke, Cop", leave=CONTROL_D) as gm:
        # 1+6+6 is within Deke's 14, and 12 more wounds are the last of the cop's 15.
        gm.enter("fight --defaults --dice 1,6,6", "Cop is killed", "Result: mob")
        assert sheets("fight.game")["cop"]["wounds"] == 15
        gm.enter("shoot cop deke", "Refused: Cop is out of the fight")

    with sitting("fight.game") as gm:
        gm.enter("undo", "Undid 4: Whole fight", "Cop: wounds 15 → 3")
        assert sheets("fight.game") == wounded
        gm.enter("undo", "Undid 3")
    assert sheets("fight.game") == fresh


def test_three_turns_of_a_race_are_played_left_reopened_and_undone(command):
    command("game", "new", "race.game", "circus-maximus")
    with sitting("race.game") as gm:
        for line in ("add race race", "add red chariot red", "add blue chariot blue"):
            gm.enter(line, "joins")
        gm.enter("start_weather --dice 4", "It is clear")
        # A standing start loses 2d6 of what is written.
        gm.enter("write_speed red 14 --dice 2,3", "Red: speed 16 → 9")
        gm.enter("write_speed blue 13 --dice 1,1", "Blue: speed 16 → 11")
        first_turn = sheets("race.game")
        gm.enter("new_turn", "Turn 2.")
        gm.enter("write_speed red 40", "Refused: Red can make at most 16")
        gm.enter("write_speed red 12", "Red: speed 9 → 12")
        gm.enter(
            "throw_sand red blue --dice 6,5,3,4", "The sand hits Blue", asks=["Blue:", "Add or subtract"]
        )
        gm.enter("sub", "Blue must go straight", "Red: sand bags 1 → 0")
        gm.enter("new_turn", "Turn 3.")

    with sitting("race.game", "Sheets: Race, Red, Blue") as gm:
        gm.press(UP, "new_turn")
        gm.enter("", "Turn 4.")
        gm.enter("throw_sand red blue", "Refused: Red has no sand")
        gm.enter("undo 3", "Race: turn 4 → 3", "Race: turn 3 → 2", "Red: sand bags 0 → 1")
        gm.enter("undo 2", "Race: turn 2 → 1")
    assert sheets("race.game") == first_turn


def test_game_run_asks_its_questions_at_a_terminal(game):
    gm = Terminal("game", "run", "d.game", "taunt", "who=ana", "--dice", "2")
    gm.press("", "Ana: Whom?")
    gm.press("berto" + ENTER, "Berto: Which guard?")
    gm.press(ENTER, "Berto: life 10 → 8")
    gm.ends()
    assert game.sheets["berto"]["life"] == 8
