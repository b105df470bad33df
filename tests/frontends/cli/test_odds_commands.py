"""`odds`, `diff` and `simulate`."""

import json
import os
import re
import shlex
import sys
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from rulewright.frontends.cli import cli


def invoke(command):
    return CliRunner().invoke(cli, shlex.split(command), catch_exceptions=False)


def test_a_bar_chart_with_fractions_at_least_and_the_mean():
    lines = [line.split() for line in invoke("odds 2d2 + 1").stdout.splitlines()]
    assert [line[:4] for line in lines[2:5]] == [
        ["3", "25.0%", "1/4", "100%"],
        ["4", "50.0%", "1/2", "75.0%"],
        ["5", "25.0%", "1/4", "25.0%"],
    ]
    assert (len(lines[2][4]), len(lines[3][4]), lines[5]) == (15, 30, ["Mean:", "4"])


def test_json_has_exact_chances():
    answer = json.loads(invoke("odds -1d2 --json").stdout)
    assert answer["outcomes"] == [{"value": value, "p": "1/2", "approx": 0.5} for value in (-2, -1)]
    assert (answer["refused"], answer["unresolved"]) == ("0", "0")


def test_varying_an_input():
    command = "odds circus-maximus throw_knife --of \"result == 'miss'\" --vary range=1..4"
    answer = json.loads(invoke(command + " --json").stdout)
    assert [(odds["value"], odds["outcomes"][0]["p"]) for odds in answer["odds"]] == [
        (1, "1/2"),
        (2, "11/12"),
        (3, "215/216"),
        (4, "1"),
    ]
    assert invoke(command).stdout.splitlines()[1].split() == ["range=1", "range=2", "range=3", "range=4"]


def test_a_chart_keeps_text_as_text_and_overwrites_only_a_chart(tmp_path):
    chart, other = tmp_path / "odds.svg", tmp_path / "map.svg"
    other.write_text("<svg/>")
    command = "odds \"'<b>&' if 1d4 == 1 else 'x'\" --chart "
    assert [invoke(command + shlex.quote(str(path))).exit_code for path in (chart, chart, other)] == [0, 0, 1]
    texts = [element.text for element in ElementTree.parse(chart).iter("{http://www.w3.org/2000/svg}text")]
    assert (texts[1:], other.read_text()) == (["<b>&", "25.0%", "x", "75.0%"], "<svg/>")


def test_too_large_gives_the_simulate_command_that_answers_it():
    refused = invoke(
        "odds sombra fight fighters=deke,cop --of 'fighters[1].blows > 3' --set grade=4 --budget 1000"
    )
    command = refused.stderr.split("run: rulewright ")[1]
    assert refused.exit_code == 1
    assert "--set grade=4" in command
    answer = json.loads(invoke(f"{command} -n 50 --seed 1 --json").stdout)
    assert sum(outcome["count"] for outcome in answer["outcomes"]) == 50


def test_diff_shows_the_rows_and_the_odds_side_by_side():
    text = invoke("diff circus-maximus circus-maximus-blunt-javelins javelin_attack").stdout
    assert "+ 10-11 (grave_wound)" in text
    [dead] = [line.split() for line in text.splitlines() if line.split()[:1] == ["dead"]]
    assert ([word for word in dead if "%" in word], dead[-2:]) == (["16.7%", "2.8%"], ["-13.9", "points"])


def test_diff_compares_two_whole_rulesets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, sides in (("old.yaml", 2), ("new.yaml", 4)):
        (tmp_path / name).write_text(f"rules: {{go: {{steps: [return 1d{sides} == 1]}}}}")
    assert "-25.0 points" in invoke("diff old.yaml new.yaml").stdout
    assert "simulate new.yaml go\n" in invoke("diff old.yaml new.yaml go --budget 1").stderr


MEETINGS = """
tables:
  meet:
    inputs: {hour: 12}
    roll: 1d6
    column: hour
    columns: [6-17, 18-23]
    rows: {1-5: [Elk, Owl], 6: Dragon}
"""


@pytest.mark.parametrize(
    ("command", "caption"),
    [
        ("odds m.yaml meet", "Elk"),
        ("odds m.yaml meet hour=30", "Owl"),
        ("simulate m.yaml meet hour=20 -n 200 --seed 1", "Owl"),
        ("odds m.yaml meet --vary hour=7,20", "6-17: Elk; 18-23: Owl"),
    ],
)
def test_a_row_of_a_table_with_columns_shows_its_result(tmp_path, monkeypatch, command, caption):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "m.yaml").write_text(MEETINGS)
    rows = [re.split(" {2,}", line.strip())[:2] for line in invoke(command).stdout.splitlines()[-2:]]
    assert rows == [["1-5", caption], ["6", "Dragon"]]


@pytest.mark.parametrize(
    ("command", "lines"),
    [("odds 1d3000", 35), ("simulate 1d3000 --seed 1", 35), ("odds (1)d(n) --vary n=9,3000", 37)],
)
def test_many_outcomes_are_grouped(command, lines):
    text = invoke(command).stdout
    assert ("101 to 200" in text, "grouped" in text, len(text.splitlines())) == (True, True, lines)


@pytest.mark.parametrize(
    "command", ["odds sombra", "odds 2d6 --of result", "odds 2d6 --vari x=1", "simulate 2d6 -n 0"]
)
def test_wrong_usage(command):
    assert invoke(command).exit_code == 2


@pytest.mark.parametrize(
    ("command", "label"),
    [
        ("odds sombra fight fighters=deke,cop,deke,cop", "Budget used"),
        ("simulate 2d6 -n 1000000000 --jobs 2", "Simulating"),
    ],
)
def test_long_work_shows_progress_and_stops_on_ctrl_c(command, label):
    pexpect = pytest.importorskip("pexpect")
    child = pexpect.spawn(
        sys.executable,
        ["-m", "rulewright", *shlex.split(command)],
        encoding="utf-8",
        timeout=120,
        env={"TERM": "xterm", "PYTHONPATH": os.environ.get("PYTHONPATH", "")},
    )
    child.expect(label)
    child.sendintr()
    child.expect(pexpect.EOF)
    child.close()
    assert "Stopped." in child.before
    assert ("Traceback" in child.before, child.exitstatus) == (False, 130)
