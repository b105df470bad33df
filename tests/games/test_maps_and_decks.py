"""Maps, dice and decks on a game's sheets."""

from fractions import Fraction

import pytest

from rulewright.games import Game
from support import fails


@pytest.fixture
def game(camp):
    with Game.create("c.game", "camp.yaml") as game:
        game.add("ana", "hero", "ana")
        game.add("table", "table")
        yield game


def test_a_run_changes_a_map_and_a_deck_and_undo_restores_them(game):
    before = game.sheets
    game.run("train", {"skill": "swim"}, dice=[6])
    assert game.run("turn_up", dice=[10]).value == "joker"
    assert game.sheets["ana"]["skills"] == {"climb": 1, "swim": 2}
    assert game.sheets["table"]["deck"] == before["table"]["deck"][:-1]
    assert dict(game.odds("turn_up").outcomes)["king"] == Fraction(2, 9)
    assert game.odds("train", {"skill": "swim"}, of="ana.skills.swim").mean == Fraction(5, 2)
    game.undo(), game.undo()
    assert game.sheets == before


@pytest.mark.parametrize(
    ("typed", "skills"),
    [
        ("ana.skills.swim=2", {"climb": 1, "swim": 2}),
        ("ana.skills[swim]+=2", {"climb": 1, "swim": 2}),
        ("ana.skills['first aid']=2", {"climb": 1, "first aid": 2}),
        ("ana.skills[a.b]=2", {"a.b": 2, "climb": 1}),
        ("ana.skills[3]=2", {"3": 2, "climb": 1}),
        ("ana.skills.climb-=1", {}),
        ("ana.skills={swim: 2}", {"swim": 2}),
        ("ana.level=0", {}),
    ],
)
def test_a_ruling_sets_a_key_and_is_journalled_as_a_line_that_does_it_again(game, command, typed, skills):
    command("game", "set", "c.game", typed)
    assert game.sheets["ana"]["skills"] == skills
    assert command("play", "c.game", typed=game.undo().command + "\n").stderr == ""
    assert game.sheets["ana"]["skills"] == skills


def test_a_ruling_that_does_not_fit_changes_nothing(game):
    fails(lambda: game.set({"ana.skills.swim": 4}), "at most 3")
    fails(lambda: game.set({"ana.debts.inn+": 4}), "has no value yet")
    fails(lambda: game.set({"ana.weapon.damage": "lots"}), "does not read as dice")
    assert len(game.log()) == 2


def test_a_dice_field_is_set_by_its_notation(game, command):
    assert (
        "1d8 → 1d([1, 1, 4]) + 3"
        in command("game", "set", "c.game", "ana.weapon.damage=1d([1,1,4])+3").stdout
    )
    assert game.run("strike", dice=[4]).value == 7
    assert game.odds("strike").mean == 5


def test_a_roll_reads_an_absent_key_and_a_dice_field(game):
    assert game.roll("roll(ana.weapon.damage) + ana.skills.swim + ana.weapon.runes.ice", dice=[8]).value == 8


def test_show_has_empty_maps_and_cuts_a_long_list_unless_the_sheet_is_named(game, command):
    game.set({"table.deck": [f"card{n}" for n in range(52)]})
    shown = command("game", "show", "c.game").stdout
    assert "debts: nothing" in shown and "skills: climb: 1" in shown and "card5 and 46 more;" in shown
    whole = command("game", "show", "c.game", "ana", "table").stdout
    assert "debts: {}" in whole and "skills.climb: 1" in whole and "card51" in whole


def test_reload_keeps_them_and_can_mend_a_key(game, write):
    game.set({"ana.skills.swim": 3})
    write("low.yaml", "change: {sheets: {hero: {fields: {skills: {max: 2}}}}}")
    fails(lambda: game.reload(None, "low.yaml"), "ana.skills.swim", "at most 2")
    entry = game.reload(None, "low.yaml", values={"ana.skills.swim": 2})
    assert entry.changes == [{"path": "ana.skills.swim", "from": 3, "to": 2}]


def test_an_absent_key_is_told_as_its_missing_value(game, command):
    assert (
        "Ana: skills, swim 0 → 2"
        in command("game", "run", "c.game", "train", "skill=swim", "--dice", "6").stdout
    )
    assert "Ana: skills, swim 2 → 0" in command("game", "undo", "c.game").stdout
    assert "Ana: skills, climb 1 → 0" in command("game", "set", "c.game", "ana.skills.climb=0").stdout
    assert "Ana: debts, inn nothing → 4" in command("game", "set", "c.game", "ana.debts.inn=4").stdout
    assert (
        "Nobody: skills, swim 0 → "
        in command("run", "camp.yaml", "train", "skill=swim", "--dice", "6").stdout
    )


@pytest.mark.parametrize(
    ("typed", "field", "after"),
    [
        ("h.deck+=bless", "deck", ["miss", "hit", "miss", "bless"]),
        ("h.deck+=bless,bless", "deck", ["miss", "hit", "miss", "bless", "bless"]),
        ("h.deck-=miss", "deck", ["hit", "miss"]),
        ("h.slots-=2", "slots", [1]),
        ("h.pack-=rope", "pack", []),
    ],
)
def test_a_ruling_adds_to_a_list_or_takes_from_it(write, command, typed, field, after):
    fields = "{deck: {default: [miss, hit, miss]}, slots: {default: [1, 2]}, pack: {default: [{name: rope}]}}"
    with Game.create("h.game", write("h.yaml", f"sheets: {{hero: {{fields: {fields}}}}}")) as game:
        game.add("h", "hero")
        command("game", "set", "h.game", typed)
        assert game.sheets["h"][field] == after
        assert command("play", "h.game", typed=game.undo().command + "\n").stderr == ""
        assert game.sheets["h"][field] == after
        fails(lambda: game.set({"h.deck-": "curse"}), "has no curse")


def test_adding_to_what_is_no_number_says_to_set_it(game):
    fails(lambda: game.set({"ana.weapon.damage+": 1}), "ana.weapon.damage=VALUE")
