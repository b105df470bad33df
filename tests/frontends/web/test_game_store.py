import gc
import os
import time

import pytest

from frontends.web.serving import need
from rulewright import RulewrightError

need("fastapi", "nicegui")

from rulewright.frontends.web import game_store  # noqa: E402
from rulewright.frontends.web.library import Library  # noqa: E402


@pytest.fixture
def store(write, tmp_path, monkeypatch):
    monkeypatch.setattr(game_store, "MOST_SCRATCH_GAMES", 2)
    write("folder/omens.yaml", "tables: {omen: {roll: 1d1, rows: {1: Crows}}}")
    return lambda writable: game_store.GameStore(Library(tmp_path / "folder", writable), tmp_path / "state")


def begin(store, visitor):
    with store.scratch(visitor, "omens.yaml") as game:
        game.note(visitor)
        return game.path


def test_a_full_read_only_server_lets_only_an_empty_or_old_game_give_way(store):
    games = store(writable=False)
    first = begin(games, "first")
    games.scratch("only looking", "omens.yaml").close()
    gc.collect()
    second = begin(games, "second")
    gc.collect()
    with pytest.raises(RulewrightError, match="no room"):
        begin(games, "third")
    os.utime(second, (long_ago := time.time() - 8 * 86_400, long_ago))
    third = begin(games, "third")
    assert set(first.parent.glob("*.game")) == {first, third}


@pytest.mark.parametrize("writable", [True, False])
def test_only_a_read_only_server_limits_a_games_size(store, writable, monkeypatch):
    games = store(writable)
    with games.scratch("one", "omens.yaml") as game:
        monkeypatch.setattr(game_store, "MOST_SCRATCH_BYTES", game.path.stat().st_size + 5000)
        assert not games.is_full(game)
        for _ in range(3):
            game.note("long " * 1999)
        assert games.is_full(game) is not writable


def test_ones_own_server_keeps_any_number_of_games(store):
    games = store(writable=True)
    assert all(path.exists() for path in [begin(games, visitor) for visitor in "abc"])


def test_a_link_that_leads_out_of_the_folder_is_no_game(store, tmp_path):
    games = store(writable=True)
    (tmp_path / "folder" / "out.game").symlink_to(begin(games, "one"))
    assert games.names() == []
    with pytest.raises(RulewrightError, match="outside"):
        games.open("out.game")
