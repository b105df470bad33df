import json

import pytest
from markdown_it import MarkdownIt

BLOW = ["run", "strike", "attacker=ana", "target=berto", "--dice", "3"]


@pytest.fixture
def do(game, command):
    return lambda verb, *words, **options: command("game", verb, "d.game", *words, **options)


@pytest.fixture
def data(do):
    return lambda *words, **options: json.loads(do(*words, "--json", **options).stdout)


def test_every_command_prints_json(data, command):
    assert json.loads(command("game", "new", "e.game", "duel.yaml", "--json").stdout)["title"] == "Duel"
    assert data("add", "carla", "duellist", "life=4")["changes"][0]["to"]["life"] == 4
    ran = data(*BLOW)
    assert (ran["value"], ran["dice"], ran["sheets"]["berto"]["life"]) == (5, [3], 5)
    assert {"text", "answers", "changes", "events", "assumptions", "trace"} <= set(ran)
    assert data("set", "carla.life+=1")["changes"] == [{"path": "carla.life", "from": 4, "to": 5}]
    assert data("show", "yard") == {"sheets": {"yard": {"round": 1}}, "kinds": {"yard": "field"}}
    assert data("remove", "carla")["kind"] == data("undo")["undone"]["kind"] == "remove"
    assert data("redo")["redone"]["number"] == 7
    assert [entry["number"] for entry in data("log", "--last", "2")["entries"]] == [6, 7]
    assert data("odds", "omen")["outcomes"][0]["p"] == "1/3"
    assert data("reload") == {"reloaded": False}
    assert "no sheet called 'zed'" in data("show", "zed", status=1)["problems"][0]["message"]


def test_a_run_and_its_undoing_are_told(do):
    assert do(*BLOW).stdout.splitlines() == [
        "  1d6 [3] = 3; total 5",
        "Ana cuts Berto for 5.",
        "  Berto: life 10 → 5",
        "  Berto: scars plus 5 (1 in all)",
        "  Yard: round 0 → 1",
        "  Event: cut (who: Berto)",
        "Result: 5",
    ]
    assert do("undo").stdout.startswith("Undid 4: Strike: Ana, Berto, Yard\n  Berto: life 5 → 10\n")


def test_show_has_the_derived_fields_too(do):
    do("set", "ana.life=0")
    shown = do("show", "ana").stdout
    assert ("down: true" in shown, "blade.edge: 2" in shown, "berto" in shown) == (True, True, False)


def test_a_sheet_comes_from_a_file_with_fields_over_it(do, game, write):
    write("c=1,2.yaml", "preset: ana\nname: Carla\nscars: [1, 2]")
    do("add", "carla", "duellist", "@c=1,2.yaml", "scars[2]=5", "blade.edge=4")
    carla = game.sheets["carla"]
    assert (carla["name"], carla["life"], carla["scars"], carla["blade"]["edge"]) == ("Carla", 12, [1, 5], 4)


def test_a_ruling_is_read_by_its_fields_type(do, game):
    do("set", "ana.name=007", "ana.scars=5", "ana.scars[1]-=1", "ana.pace=1.5")
    assert [game.sheets["ana"][name] for name in ("name", "scars", "pace")] == [
        "007",
        [4],
        {"$fraction": "3/2"},
    ]


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ([*BLOW, "target.life=3"], 1, "set it first"),
        ([*BLOW, "--seed", "1"], 2, "not both"),
        (["run", "strike", "ana"], 2, "name=value"),
        (["set", "ana.life=1", "ana.life=2"], 1, "given twice"),
        (["add", "carla", "duelist", "life=1"], 1, "did you mean 'duellist'"),
        (["add", "carla", "duellist", "anna"], 1, "did you mean 'ana'"),
        (["add", "carla", "duellist", "life=-1"], 1, "'carla.life'"),
        (["add", "carla", "duellist", "@none.yaml"], 1, "none.yaml"),
        (["reload", "--without", "duel.yaml"], 1, "not one of this game's house rules"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(do, game, words, status, said):
    before = game.path.read_bytes()
    assert said in do(*words, status=status).stderr
    assert game.path.read_bytes() == before


def test_real_dice_are_asked_for_until_they_make_sense(do, game):
    assert "cannot show 9" in do(*BLOW[:4], "--ask-dice", typed="9\n4\n").stderr
    assert game.sheets["berto"]["life"] == 4
    do(*BLOW[:4], "--ask-dice", typed="", status=1)
    assert len(game.log()) == 4


def test_house_rules_and_constants_come_and_go(do, game, write):
    write(
        "keen.yaml",
        """
        extends: duel.yaml
        constants: {keen: 10}
        change:
          rules:
            strike:
              after:
                - return result + keen
        """,
    )
    steps = [
        (["--with", "keen.yaml"], 15),
        (["--set", "keen=20"], 25),
        ([], 25),
        (["--unset", "keen"], 15),
        (["--without", "./keen.yaml"], 5),
        (["--ruleset", "keen.yaml"], 15),
    ]
    for words, value in steps:
        do("reload", *words)
        do(*BLOW)
        assert game.log(1)[0].value == value


def test_a_name_stays_text_in_markdown_and_on_the_terminal(do, game):
    name = "1. <script>[a](b) ![c](d) *x* _y_ `z` &amp; \\"
    game.set({"ana.name": f"{name}\n# \x1b[2J"})
    do(*BLOW)
    markdown = do("log", "--markdown").stdout
    tokens = MarkdownIt().parse(markdown)
    inline = [token.children for token in tokens if token.type == "inline"]
    assert [f"{name} # \\x1b[2J cuts Berto for 5."] in [[part.content for part in parts] for parts in inline]
    assert {part.type for parts in inline for part in parts} == {
        "text",
        "em_open",
        "em_close",
        "strong_open",
        "strong_close",
    }
    assert "\x1b" not in markdown + do("log").stdout + do("show").stdout + do("undo").stdout


def test_a_sheets_file_may_have_a_comma_in_its_name(data, write):
    write("Ana, the Bold.yaml", "blade: {edge: 5}")
    ran = data("run", "strike", "attacker=@Ana, the Bold.yaml", "target=berto", "--dice", "3")
    assert ran["value"] == 3 + 5
