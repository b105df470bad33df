"""The prompt, with its lines piped in. `test_keyboard.py` drives it by keyboard."""

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from rulewright.frontends.cli.game.completion import GameCompleter
from rulewright.games import Game


@pytest.fixture
def play(game, command):
    return lambda *lines: command("play", "d.game", "--seed", "1", typed="\n".join(lines) + "\n")


@pytest.mark.parametrize(
    ("line", "journalled"),
    [
        ("strike ana berto 2", "strike attacker=ana target=berto field=yard bonus=2"),
        ("Strike attacker = Berto ana yard", "strike attacker=berto target=ana field=yard"),
        ("run rest berto ana 2", "rest everyone=berto,ana hours=2"),
        ("rest berto, ana", "rest everyone=berto,ana"),
        ("rest ana", "rest everyone=ana"),
        ("rest 3", "rest everyone=ana,berto hours=3"),
        ("hone ana.blade berto", "hone blade=ana.blade owner=berto"),
        ("hone {preset: sabre} ana", "hone blade={preset: sabre} owner=ana"),
        ("omen modifier=2", "omen modifier=2"),
        ("ana.life -= 2", "set ana.life-=2"),
        ("set ana.name=O'Hara", "set ana.name=O'Hara"),
        ("set ana.name=“Ana, la Brava”", 'set ana.name="Ana, la Brava"'),
        ('set ana.name="A ""B"" C" ana.scars=[1]', 'set ana.name="A ""B"" C" ana.scars=[1]'),
        ("d20 + ana.life", "roll d20 + ana.life"),
        ("ana.life == 12", "roll ana.life == 12"),
        ("add 2 berto life=4", "add duellist berto life=4 --count 2"),
        ("add 2 guard duellist", "add guard duellist --count 2"),
        ("add carla berto", "add carla duellist berto"),
        ("add 7 duellist", "add 7 duellist"),
        ("ana.life -=2d1 + 1", 'set ana.life-="2d1 + 1"'),
        ("ana.scars += 4", "set ana.scars+=[4]"),
        ("note it's \"odd # a=b {", "note it's \"odd # a=b {"),
        ("add carla duellist ana blade.edge=3", "add carla duellist ana blade={edge: 3}"),
    ],
)
def test_a_line_is_journalled_as_one_that_does_the_same_again(play, game, line, journalled):
    assert play(line).stderr == ""
    after = game.sheets
    assert game.undo().command == journalled
    assert play(journalled).stderr == ""
    assert game.sheets == after


MISTAKES = {
    "strik ana": "did you mean 'strike'",
    "strike": "which duellist",
    "strike ana bert": "did you mean 'berto'",
    "strike ana berto 1 yard 3": "no input left for '3'",
    "strike ana berto --dice 9": "cannot show 9",
    "strike ana berto --dice": "too few dice",
    "strike ana berto --fast": "no option '--fast'",
    "share ana 0": "zero",
    'set ana.name="Ana': "quote is opened",
    "set ana.scars=[1": "bracket is opened",
    "set": "that is written",
    "add": "that is written",
    "add x": "no sheet or preset 'x'",
    "add 101 berto": "from 1 to 100",
    "add 0 berto": "from 1 to 100",
    "add berto --count x": "takes a whole number",
    "ana.life -= 1d4 --dice 1,2": "too many dice",
    "ana.life = 2d": "2d",
    "note": "that is written",
    "reload --without x": "not one of this game's house rules",
    "undo all": "that is written",
    "redo": "nothing to redo",
    "dice maybe": "that is written",
    "odds": "that is written",
    "odds strike ana berto of bert.life": "bert",
    "run duellist": "no rule or table",
    "help me": "no rule, table or command",
    "quit now": "that is written",
    "2d6 +": "error",
    "99999999d6": "error",
    "\x1b[2J\x00": "error",
    "(" * 5000: "error",
}


@pytest.mark.parametrize("line", MISTAKES, ids=lambda line: ascii(line[:30]))
def test_a_mistake_never_ends_the_prompt(play, game, line):
    said = play(line, "2d6 --dice 3,4").stderr
    assert MISTAKES[line] in said
    assert "itself failed" not in said
    assert [entry.value for entry in game.log()[3:]] == [7]


def test_a_fault_of_ours_does_not_end_it_either(play, game, monkeypatch):
    monkeypatch.setattr(Game, "remove", lambda *_: 1 / 0)
    assert "itself failed" in play("remove ana", "ana.life=1").stderr
    assert game.sheets["ana"]["life"] == 1


def test_questions_go_to_the_right_player_and_an_answer_can_be_taken_back(play, game):
    told = play("dice real", "taunt ana", "nobody", "ana", "undo", "ber", "l", "5", "4").stdout
    asked = [line.partition(" (")[0] for line in told.splitlines() if "?" in line]
    assert asked == ["Ana: Whom?", "Ana: Whom?", "Ana: Which guard?", "Ana: Whom?", "Berto: Which guard?"]
    assert (game.sheets["berto"]["stance"], game.sheets["berto"]["life"]) == ("low", 6)


def test_a_run_left_at_a_question_changes_nothing(play, game):
    assert "Stopped" in play("taunt ana", "berto").stderr
    assert len(game.log()) == 3


def test_a_seed_gives_one_run_of_dice_for_the_whole_sitting(play, game):
    play("3d6", "taunt ana --answer victim=berto --defaults", "omen")
    # Seed 1 starts 0.134, 0.847, 0.764, 0.255, 0.495.
    assert [entry.dice for entry in game.log()[3:]] == [[1, 6, 5], [2], [3]]


def test_odds_come_before_the_action_and_say_why_it_would_be_refused(play, game):
    assert "33.3%" in play("berto.life=7", "odds strike ana berto of berto.down").stdout
    assert "Refused: 100%\n  Ana is down." in play("ana.life=0", "odds strike ana berto").stdout
    assert [entry.kind for entry in game.log()[3:]] == ["set", "set"]


def test_a_rule_with_a_commands_name_is_reached_by_run(play, game, duel, write):
    write("duel.yaml", duel.replace("  rest:", "  reload:"))
    assert "type: run reload ana" in play("reload", "reload ana", "run reload ana").stderr
    assert game.sheets["ana"]["life"] == 13


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("s", ["share", "strike", "show", "set"]),
        ("odds st", ["strike"]),
        ("strike a", ["ana", "attacker="]),
        ("strike ana t", ["target="]),
        ("strike attacker=", ["ana", "berto"]),
        ("strike field=", ["yard"]),
        ("rest everyone=ana,b", ["berto"]),
        ("taunt ana --answer guard=", ["high", "low"]),
        ("odds strike ana berto of berto.d", ["down"]),
        ("set y", ["yard."]),
        ("set ana.blade.", ["name", "edge"]),
        ("ana.stance=l", ["low"]),
        ("add 3 be", ["berto"]),
        ("add 3 berto li", ["life="]),
        ("ana.stance = l", ["low"]),
        ("reload --wi", ["--with", "--without"]),
        ("reload --with are", ["arena.yaml"]),
        ("note a", []),
        ("add x d", ["duellist"]),
        ("add x duellist b", ["berto", "blade="]),
        ("add x duellist blade=", ["sabre"]),
        ("set nobody.", []),
        ("set ana=", []),
        ("run nothing ", []),
    ],
)
def test_tab_offers_what_could_come_next(game, typed, offered):
    completions = GameCompleter(game).get_completions(Document(typed), CompleteEvent())
    assert [completion.text for completion in completions] == offered


def test_an_answer_with_an_open_bracket_is_asked_for_again(play, game):
    play("taunt ana", "berto", "[lo", "low")
    assert game.sheets["berto"]["stance"] == "low"
