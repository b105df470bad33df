"""A ruleset, a translation and a sheet, saved as people really save files."""

import codecs
import unicodedata

import pytest

import rulewright
from support import fails

GAME = """\
tables:
  daño:
    inputs: {niño: 1}
    roll: 1d4 + niño - 1
    rows:
      1–2: Café
      3-4:
        text: |
          Señal ${niño}
"""
TRANSLATION = "Café: Caffè\nSeñal ${niño}: Più ${niño}\n"
SHEET = "name: Íñigo\nlife: 3\n"
WAYS = {
    "a BOM": lambda text: codecs.BOM_UTF8 + text.encode(),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 the other way": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "wide gaps": lambda text: text.replace(": ", " :   ").encode(),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "document marks": lambda text: f"---\n{text}...\n".encode(),
    "a closing rule": lambda text: f"{text}---\n".encode(),
    "all indented": lambda text: "".join("  " + line for line in text.splitlines(True)).encode(),
}


@pytest.mark.parametrize("way", WAYS)
def test_it_gives_the_same_result_as_a_clean_file(way, write):
    write("game/rules.yaml", WAYS[way](GAME))
    write("game/translations/it.yaml", WAYS[way](TRANSLATION))
    rules = rulewright.load("game")
    assert rulewright.check("game") == []
    assert [rules.run("daño", dice=[face]).text for face in (2, 3)] == [["Café"], ["Señal 1"]]
    assert [rules.run("daño", dice=[face], lang="it").text for face in (2, 3)] == [["Caffè"], ["Più 1"]]
    assert rulewright.read_data(write("sheet.yaml", WAYS[way](SHEET))) == {"name": "Íñigo", "life": 3}


@pytest.mark.parametrize("way", ["a BOM", "Windows line ends", "UTF-16", "decomposed accents"])
def test_a_fault_is_in_the_same_place_as_in_a_clean_file(way):
    error = fails(lambda: rulewright.loads(WAYS[way](GAME.replace("- 1", "- nope"))), "nope")
    assert (error.line, error.column) == (4, 24)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-32"])
def test_any_other_encoding_is_told_to_save_as_utf8(encoding):
    fails(lambda: rulewright.loads(GAME.encode(encoding)), "save it as UTF-8")


def test_the_first_letter_that_is_not_utf8_is_pointed_at():
    error = fails(lambda: rulewright.loads(GAME.encode("cp1252")))
    assert (error.line, error.column) == (2, 5)


def test_a_control_character_is_named_on_its_line():
    assert fails(lambda: rulewright.loads(f"title: {'ñ' * 40}\n\nabout: \x1b\n".encode()), "U+001B").line == 3
