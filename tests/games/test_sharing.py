"""What a page needs of a game that others use too: its stamp, copies, a folder, and a reader's language."""

import os
from pathlib import Path

import pytest

from rulewright.games import Game
from support import fails

HARD = "change: {sheets: {duellist: {fields: {life: {max: 30}}}}}"


def test_the_stamp_follows_another_program(game):
    stamps = [game.stamp]
    with Game("d.game") as other:
        for act in (lambda: other.note("a"), other.undo, other.redo, other.undo, lambda: other.note("a")):
            act()
            stamps.append(game.stamp)
        game.log(), game.view()
        assert other.stamp == game.stamp == stamps[-1]
    assert len(set(stamps)) == 6


def test_undone_is_what_redo_puts_back(game):
    assert game.undone is None
    taken = game.undo()
    assert game.undone == taken == game.redo()


def test_a_copy_is_whole_and_finds_its_sources(game, write):
    game.undo()
    write("away/x", "")
    game.copy_to("away/e.game")
    fails(lambda: game.copy_to("away/e.game"), "already exists")
    write("away/duel.yaml", "title: Not these")
    with Game("away/e.game") as copy:
        assert (copy.log(), copy.undone, copy.sources) == (game.log(), game.undone, [Path("duel.yaml")])


def test_a_folder_names_and_confines_the_rules(duel, write, command):
    write("served/duel.yaml", duel)
    write("served/hard.yaml", HARD)
    write("secret.yaml", HARD)
    with Game.create("s.game", "duel.yaml", folder="served") as game:
        game.reload(*game.sources, "hard.yaml")
        assert game.sources == [Path("duel.yaml"), Path("hard.yaml")]
        fails(lambda: game.reload(None, "../secret.yaml"), "outside the folder")
        command("game", "reload", "s.game", "--without", "hard", "--with", "secret.yaml")
        write("secret.yaml", "not: [yaml")
        assert not game.rules_changed()
        fails(game.reload, "outside the folder")
        assert game.add("ana", "duellist", {"life": 30})


def test_it_knows_when_the_files_change(game, duel, write):
    assert not game.rules_changed()
    for text, changed in [(duel + "# more\n", True), (duel, False), ("rules: [", True), (duel, False)]:
        write("duel.yaml", text)
        assert game.rules_changed() is changed
    os.remove("duel.yaml")
    assert game.rules_changed()


def test_the_prompt_and_show_say_so_and_house_rules_come_off(game, duel, write, command):
    write("hard.yaml", HARD)
    write("duel.yaml", duel + "# more\n")
    assert "files have changed" in command("game", "show", "d.game").stderr
    lines = (
        "show\nshow\nreload --with hard.yaml\nana.life=25\nundo\nreload --without hard.yaml\nana.life=25\n"
    )
    said = command("play", "d.game", typed=lines).stderr
    assert said.count("files have changed") == 1 and said.count("at most 20") == 1
    assert game.sources == [Path("duel.yaml")] and not game.rules_changed()


def test_a_waiting_question_is_asked_again_in_another_language(write):
    with Game.create("s.game", "sombra") as game:
        game.add_many("deke"), game.add_many("cop")
        pause = game.start("melee", {"attacker": "deke", "defender": "cop"})
        spanish = game.waiting(pause.state, "es")
        fresh = game.start("melee", {"attacker": "deke", "defender": "cop"}, lang="es")
        assert spanish.question == fresh.question != pause.question
        assert game.waiting(spanish.state).question == pause.question
        entry = game.resume(spanish.state, "ignore", dice=[9, 9, 8])
        assert entry.text[0] == fresh.text[0]
        fails(lambda: game.waiting(pause.state), "ended already")


def test_our_own_words_are_the_readers_even_if_the_rules_are_not(game):
    view = game.view("es")
    assert (view.lang, view.words.language) == (None, "es")
    fails(lambda: game.view("xx"), "no translation")


def test_a_simulation_starts_from_the_sheets_and_changes_nothing(game):
    game.set({"berto.life": 3})  # The least that Ana deals.
    before = game.stamp
    found = game.simulate("strike", {"attacker": "ana", "target": "berto"}, of="berto.life", n=50, seed=1)
    assert found.mean.approx == pytest.approx(0) and game.stamp == before
