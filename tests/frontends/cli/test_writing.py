"""Every file is written whole or not at all, and output that cannot be written is no crash."""

import os
import shlex
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import rulewright
from rulewright.frontends.cli.output import command_line

resource = pytest.importorskip("resource")

TABLE = "".join(f"{n},Result number {n}\n" for n in range(1, 21))
BUILD = """
    sheets: {s: {fields: {a: {default: %s}}}}
    builds: {b: {budget: 1, options: {o: {costs: {x: 0}}}, makes: s}}
"""


def process(*words, most_bytes=resource.RLIM_INFINITY, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [sys.executable, "-B", "-m", "rulewright", *words],
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=subprocess.PIPE,
        env={**os.environ, **environment},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes)),
    )


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize(
    "words",
    [
        "import t.csv -o old.yaml --force",
        "import t.csv -o new.yaml",
        "export arena.yaml --to html -o old.yaml --force",
        "export two.yaml --to foundry -o folder --force",
        "export two.yaml --to foundry -o new",
        "new old.yaml --force",
        "build build.yaml b o=x -o old.yaml --force",
        "odds 3d6 --chart old.svg --force",
    ],
)
def test_a_full_disk_leaves_every_file_as_it_was(words, write):
    write("t.csv", TABLE + "21," + "long " * 500)
    write("two.yaml", "tables: {a: {rows: [short]}, b: {rows: [%s]}}" % ("long " * 500))
    write("build.yaml", BUILD % ("long " * 500))
    for name in ("old.yaml", "old.svg", "folder/a.json", "folder/b.json"):
        write(name, "what was here")
    before = everything()
    done = process(*words.split(), most_bytes=2000)
    assert (done.returncode, b"cannot write" in done.stderr, b"file too large" in done.stderr) == (
        1,
        True,
        True,
    )
    assert everything() == before


def test_a_link_stays_a_link_and_its_file_keeps_its_permissions(write, command):
    write("t.csv", TABLE)
    real = write("elsewhere/real.yaml", "old")
    real.chmod(0o640)
    Path("link.yaml").symlink_to(real)
    command("import", "t.csv", "-o", "link.yaml", status=1)
    assert real.read_text() == "old"
    command("import", "t.csv", "-o", "link.yaml", "--force")
    assert Path("link.yaml").is_symlink()
    assert (real.read_text()[:7], stat.S_IMODE(real.stat().st_mode)) == ("tables:", 0o640)


def test_standard_output_can_be_named_as_the_file(write):
    write("t.csv", TABLE)
    assert process("import", "t.csv", "-o", "/dev/stdout").stdout.startswith(b"tables:")
    with write("log", "earlier ").open("ab") as log:
        process("import", "t.csv", "-o", "/dev/stdout", "--force", stdout=log)
    assert Path("log").read_text().startswith("earlier")
    assert "Result number 20" in Path("log").read_text()


@pytest.mark.parametrize(
    "words", ["roll 1d6", "odds 3d6", "show sombra --json", "export sombra --to html", "--help"]
)
def test_output_to_a_full_disk_ends_in_a_message(words, write):
    with open("out", "wb") as out:
        done = process(*words.split(), most_bytes=0, stdout=out)
    assert (done.returncode, done.stderr) == (1, b"error: the output is incomplete: file too large\n")


@pytest.mark.parametrize("words", ["odds 3d6", "export sombra --to html"])
def test_a_reader_that_has_stopped_as_head_does_ends_the_command_quietly(words):
    reading, writing = os.pipe()
    os.close(reading)
    done = process(*words.split(), stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


def test_bars_and_arrows_are_readable_in_an_encoding_that_lacks_them(write):
    assert b"#" * 30 in process("odds", "2d6", PYTHONIOENCODING="cp1252").stdout
    write("game.yaml", "tables: {t: {roll: 1d1, rows: {1: Año 龍}}}")
    printed = process("run", "game.yaml", "t", PYTHONIOENCODING="cp1252").stdout.decode("cp1252")
    assert "->" in printed
    assert "Año \\u9f8d" in printed


def test_a_house_rule_on_another_drive_extends_an_absolute_path(command, monkeypatch, tmp_path):
    def across_drives(path, start):
        raise ValueError("path is on mount 'C:', start on mount 'D:'")

    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", across_drives)
        command("new", "mine.yaml", "--extends", "arena.yaml")
    assert rulewright.read_data("mine.yaml")["extends"] == (tmp_path / "arena.yaml").as_posix()


def test_a_suggested_command_is_read_back_by_sh():
    words = [
        "my game.yaml",
        "it's",
        "a>1",
        "$HOME",
        "`id`",
        'say "x"',
        "a\\b",
        "end\\",
        "",
        "5%",
        "1d6!",
        "*",
    ]
    script = "printf '%s\\n' " + command_line(words)
    assert subprocess.check_output(["sh", "-c", script], text=True).split("\n")[1:-1] == words
    assert shlex.split(command_line(words))[1:] == words


def test_a_suggested_command_has_the_quotes_of_cmd_exe(monkeypatch):
    assert command_line(["run", "D:\\my game.yaml", "a&b"]) == 'rulewright run "D:\\my game.yaml" "a&b"'
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(["1d6!", 'a "b"', "D:\\a b\\", "%TEMP%"]) == (
        'rulewright "1d6!" "a ""b""" "D:\\a b\\\\" ""^%"TEMP"^%""'
    )
