"""A ruleset's text stays text, whatever prints it."""

import json
import os
import subprocess
import sys

import pytest

NASTY = '"[bold red]a[/] [/oops] :skull: \\e[2J\\a\\r\\x9b\\u202e z"'
GAME = f"""
    title: {NASTY}
    tables:
      t:
        about: {NASTY}
        assumed: {NASTY}
        rows: [{NASTY}]
    rules:
      refuse:
        steps: [{{require: false, else: {NASTY}}}]
      choose:
        steps: [{{ask: x, prompt: {NASTY}, one_of: [{NASTY}]}}]
    builds:
      b:
        budget: 1
        options: {{a: {{costs: {{{NASTY}: 0}}}}}}
        limits: {{l: {{require: false, else: {NASTY}}}}}
    examples:
      {NASTY}: {{run: refuse}}
"""


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["run", "t"], 0),
        (["run", "t", "--trace"], 0),
        (["run", "refuse"], 1),
        (["run", "choose"], 1),
        (["run", "choose", "--ask-dice"], 1),
        (["build", "b"], 1),
        (["check"], 1),
        (["show"], 0),
        (["show", "t"], 0),
        (["show", "b"], 0),
        (["show", "refuse"], 0),
        (["show", "--assumed"], 0),
        (["odds", "t", "--of", "result"], 0),
    ],
    ids=str,
)
def test_control_characters_and_markup_print_as_plain_text(words, status, write, command):
    write("nasty.yaml", GAME)
    output = command(words[0], "nasty.yaml", *words[1:], status=status).output
    assert "[bold red]a[/] [/oops] :skull: \\x1b[2J" in output
    assert not set(output) & set("\x1b\a\r\x9b\u202e")


def test_json_keeps_the_text_itself_and_is_safe_to_print(write, command):
    write("nasty.yaml", GAME)
    output = command("run", "nasty.yaml", "t", "--json").stdout
    assert json.loads(output)["value"] == "[bold red]a[/] [/oops] :skull: \x1b[2J\a\r\x9b\u202e z"
    assert not set(output) & set("\x1b\a\r\x9b\u202e")


def test_a_console_that_lacks_a_character_is_no_crash(write):
    write("game.yaml", "tables: {t: {rows: [龍 appears]}}")
    words = [sys.executable, "-m", "rulewright", "run", "game.yaml", "t"]
    done = subprocess.run(words, capture_output=True, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (0, b"")
    assert b" appears" in done.stdout
