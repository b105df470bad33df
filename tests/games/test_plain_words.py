"""A sheet goes by one name, and the journal has no paths or commands."""

import shutil
from fractions import Fraction
from pathlib import Path

import pytest

from rulewright.games import Game
from rulewright.games.entry_lines import all_lines, heading

RELEASED = Path(__file__).parents[1] / "released" / "files"


def headings(game, lang=None):
    return [heading(entry, game.view(lang).naming) for entry in game.log()]


def test_namesakes_have_one_name_each_in_every_message(duel, command):
    command("game", "new", "n.game", "duel.yaml")
    for name in ("north_gate", "south"):
        command("game", "add", "n.game", name, "duellist", "name=Guard")
    lines = [
        "add field",
        "strike north_gate south 9 --dice 1",
        "why",
        "strike south north_gate",
        "odds taunt south --answer victim=north_gate",
        "taunt south --dice 1",
        "north gate",
        "",
        "undo",
        "why",
        "show",
        "remove south",
        "undo",
    ]
    done = command("play", "n.game", typed="\n".join(lines) + "\n")
    told = "\n".join(line for line in done.stdout.splitlines() if not line.startswith(">"))
    assert "Guard" not in told + done.stderr and "north_gate" not in told
    assert told.count("North gate cuts South for 11.") == 2
    assert "attacker = North gate; target = South" in told
    assert done.stderr == "Refused: South is down.\n"
    assert "South: Whom?" in told and "North gate: Which guard?" in told
    assert told.count("This has been undone") == 1
    assert "South leaves the game" in told and "South joins the game" in told
    with Game("n.game") as game:
        assert game.log()[3].text == ["Guard cuts Guard for 11."]  # Programs get the fields as they are.


def test_an_entry_keeps_its_names_when_a_sheet_is_renamed_or_gone(game, command):
    game.set({"berto.name": "El Cid"})
    game.run("strike", {"attacker": "ana", "target": "el_cid", "bonus": 1}, dice=[1])
    assert "El Cid [berto]" in command("game", "show", "d.game").stdout
    assert "'El Cid.life'" in command("game", "set", "d.game", "berto.life=99", status=1).stderr
    game.remove("berto")
    game.add("berto", "duellist")
    assert headings(game)[4:6] == ["Strike: Ana, El Cid, Yard", "Leaving the game: El Cid"]
    lines = [line.text for line in all_lines(game.log()[4], game.view().naming)]
    assert lines[0] == "given bonus: 1" and "El Cid: life 10 → 6" in lines


@pytest.mark.parametrize("text", ["# it's a=b", "--5 gold", "[x](y) <b>*z*", "\x1b[2Jgone"])
def test_a_note_stays_text(game, command, text):
    command("game", "note", "d.game", text)
    assert game.log(1)[0].text == [text]
    assert "\x1b" not in command("game", "log", "d.game").stdout
    *_, head, _, line = command("game", "log", "d.game", "--markdown").stdout.splitlines()
    assert head == "### 4. Note" and not any(raw in line for raw in ("- #", "- -", " [x]", "<b>", "\x1b"))
    assert game.undo().kind == "note"


def test_a_released_game_reads_plainly_and_takes_all_that_is_new(write):
    shutil.copy(RELEASED / "street.game", "street.game")
    with Game("street.game") as game:
        sheets, before = game.sheets, Path("street.game").read_bytes()
        assert game.stamp and game.undone.rule == "melee"
        assert headings(game, "en") == [
            "Joining the game: Deke",
            "Joining the game: Cop",
            "Shoot: Deke, Cop",
            "Ruling",
        ]
        assert headings(game)[0] == "Entrada en la partida: Deke"
        assert Path("street.game").read_bytes() == before
        game.note("Llueve.")
        game.add_many("cop", {"resistance": "1d6 + 2"}, count=2, dice=[1, 2])
        game.set({"cop_3.wounds+": "1d4"}, dice=[3])
        assert (game.sheets["cop_2"]["resistance"], game.sheets["cop_3"]["wounds"]) == (3, 3)
        assert [game.undo().kind for _ in range(3)] == ["set", "add", "note"]
        assert game.sheets == sheets


@pytest.mark.parametrize(
    "line",
    [
        "berto.lif = 1",
        "berto.down = true",
        "berto.life[1] = 1",
        "berto.scars[1] = 1",
        "berto.scars -= 4",
        "berto.stance += 1",
        "berto.life += some",
        "berto = 1",
        "set berto=1",
        "strike berto.blade ana",
    ],
)
def test_a_mistake_is_told_in_the_name_that_the_sheet_goes_by(game, command, line):
    game.set({"berto.name": "El Cid"})
    error = command("play", "d.game", typed=f"{line}\n").stderr.splitlines()[0]
    assert "El Cid" in error and "berto" not in error


@pytest.mark.parametrize("word", ["berto", "el_cid", "El_Cid", "target"])
def test_the_odds_may_call_a_sheet_by_either_name(game, word):
    game.set({"berto.name": "El Cid", "berto.life": 7})
    # A d6 and an edge of 2 reach 7 on a 5 or a 6.
    odds = game.odds("strike", {"attacker": "ana", "target": "berto"}, of=f"{word}.down")
    assert odds.probability(True) == Fraction(1, 3)


def test_a_rolled_ruling_tells_the_whole_sum(game, command):
    done = command("game", "set", "d.game", "ana.life", "-=", "1d4", "+", "2", "--dice", "3")
    assert done.stdout.splitlines() == ["  Ana: life 1d4 [3] = 3; 1d4 + 2 = 5", "  Ana: life 12 → 7"]
    assert "--sed" in command("game", "set", "d.game", "ana.life=1", "--sed", "3", status=2).stderr
