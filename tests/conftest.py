from fnmatch import fnmatch
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

import rulewright
from rulewright.frontends.cli import cli
from rulewright.games import Game

pytest.register_assert_rewrite("support")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

_ARENA = Path(__file__).parent / "samples" / "arena.yaml"

# What `make quick` leaves out, as patterns of a test's id.
_SLOW = (
    # They start servers, terminals or other processes.
    "*/test_docs.py::*",
    "*/frontends/web/*",
    "*/cli/test_prompts.py::*",
    "*/test_keyboard.py::*",
    "*/test_foundry_pack.py::*",
    "*/test_crashes_and_races.py::*",
    "*::test_long_work_shows_progress_and_stops_on_ctrl_c*",
    "*::test_the_number_of_workers_never_changes_the_answer*",
    "*::test_the_released_answers_stand?http?",
    # They try many inputs, or very large ones.
    "*/test_limits.py::*",
    "*/test_properties.py::*",
    "*/test_against_brute_force.py::*",
    "*/test_corpus.py::*",
    "*/test_round_trip.py::*",
    "*/test_same_chances.py::test_any_*",
    "*/test_quoting.py::test_any_*",
    "*::test_a_whole_fight_*",
    "*::test_they_read_and_refuse_what_lark_does*",
    "*::test_random_pools_agree_with_every_roll*",
    "*::test_a_random_loop_agrees_with_its_chain*",
    # They load the bundled games again and again.
    "*::test_the_released_answers_stand?command-*",
    "*::test_the_spanish_lacks_no*",
    "*::test_check_finds_no_fault_and_no_warning*",
    "*/test_bundled_results.py::*",
    "*/test_printed_words.py::*",
    "*::test_a_house_rule_can_change_a_bundled_example",
    "*/test_bundled.py::*",
)


@pytest.hookimpl(tryfirst=True)  # Both `-m` and xdist read the marks in this same hook.
def pytest_collection_modifyitems(items):
    for item in items:
        if any(fnmatch(item.nodeid, pattern) for pattern in _SLOW):
            item.add_marker(pytest.mark.slow)
        if {"server", "browser"} & set(item.fixturenames):
            # A file's tests share a server and a browser, so one worker takes them all, in order.
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


@pytest.fixture(scope="session")
def arena():
    return rulewright.load(_ARENA)


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in the working folder, which starts with `arena.yaml` alone in it."""
    from support import tidy

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else tidy(content).encode())
        return path

    monkeypatch.chdir(tmp_path)
    write("arena.yaml", _ARENA.read_bytes())
    return write


@pytest.fixture
def command(write):
    """Runs the command line in this process. A traceback fails the test, as does any other exit status."""

    def command(*words, status=0, typed=None):
        done = CliRunner().invoke(cli, words, input=typed, catch_exceptions=False, prog_name="rulewright")
        assert done.exit_code == status, done.output
        return done

    return command


@pytest.fixture
def duel(write):
    """The text of `duel.yaml`, which is also put in the working folder."""
    text = (_ARENA.with_name("duel.yaml")).read_text(encoding="utf-8")
    write("duel.yaml", text)
    return text


@pytest.fixture
def game(duel):
    """`d.game`, with three entries: ana (life 12, edge 2), berto (life 10, edge 1) and a field."""
    with Game.create("d.game", "duel.yaml") as game:
        game.add("ana", "duellist", "ana")
        game.add("berto", "duellist", "berto")
        game.add("yard", "field")
        yield game


@pytest.fixture
def camp(write):
    """`camp.yaml`, in the working folder. It has maps, dice fields, decks and rules that make sheets."""
    return rulewright.load(write("camp.yaml", _ARENA.with_name("camp.yaml").read_bytes()))
