"""A typo is reported on the line to mend, and doing what its hint says gets rid of it."""

import re

import pytest
import yaml

import rulewright
from rulewright.loading import reading, syntax_errors
from typos import TYPOS, as_hinted, mistyped

ROAD = rulewright.Document(
    """\
constants:
  toll: 2
sheets:
  traveller:
    fields:
      coins: 10
tables:
  weather:
    roll: 1d6
    rows:
      1-3: {id: sun, text: The sun shines.}
      4-6: {id: rain, text: It rains.}
rules:
  cross:
    inputs: {who: traveller}
    steps:
      - who.coins -= toll
""",
    "road.yaml",
)
WINTER = """\
extends: road.yaml
title: Winter 🎲

# The ferryman's prices.
constants:
  fares: [1, 2, 3]
  slips_on: {value: 1, source: "Almanac, page 2"}
change:
  tables:
    weather:
      rows:
        3: {id: sleet, text: Sleet falls.}
        rain:
          text: It pours.
          about: All day long.
  rules:
    cross:
      after:
        - depth = max(1d6, slips_on)
        - if: depth > 3
          then:
            - say: You sink ${depth} feet.
            - return 'slipped'
        - say: "At last: the far bank."
"""
STEPS = "rules:\n  go:\n    inputs: {x: {default: calm}}\n    steps:\n      "
ROWS = "change:\n  tables:\n    weather:\n      rows:\n        "
# A line that is moved a whole level can make another file that is just as likely.
AMBIGUOUS = {"two spaces more", "two spaces less", "no indentation"}


@pytest.fixture(autouse=True, params=["CSafeLoader", "SafeLoader"])
def _each_parser(request, monkeypatch):
    monkeypatch.setattr(reading, "_PARSER", getattr(yaml, request.param, yaml.SafeLoader))


def problems(text):
    return list(rulewright.check(ROAD, rulewright.Document(text, "mine.yaml")))


def errors(text):
    return [problem for problem in problems(text) if problem.severity == "error"]


def test_the_file_that_is_mistyped_is_sound():
    assert problems(WINTER) == []


@pytest.mark.parametrize("_each_parser", ["CSafeLoader"], indirect=True)  # The pure one takes too long.
@pytest.mark.parametrize("kind", TYPOS)
def test_a_typo_is_reported_on_its_line_and_its_hint_leads_away_from_it(kind):
    slips = [(line, text) for made, line, text in mistyped(WINTER) if made == kind]
    assert slips
    misplaced = []
    for line, text in slips:
        found = problems(text)
        first = next((problem for problem in found if problem.severity == "error"), None)
        if first and (first.file, first.line) != ("mine.yaml", line):
            misplaced.append((line, str(first)))
        for problem in found:
            if problem.file == "mine.yaml" and (mended := as_hinted(text, problem)):
                again = [(other.line, other.message) for other in problems(mended)]
                assert (problem.line, problem.message) not in again, str(problem)
    assert len(misplaced) <= (len(slips) // 5 if kind in AMBIGUOUS else 0), misplaced


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('"Halt!" he cries', None),
        ('"Halt!" or "Run!"', None),
        ('He says: "halt"', None),
        ("'Tis a pity", "Tis a pity"),
        ("'It's late'", "It's late"),
        ('"He says "halt" twice"', 'He says "halt" twice'),
        ('"This\\or that"', "This\\or that"),
        ("Either: this\\or that", None),
        ('"Halt”', "Halt"),
        ("“Beware: wolves”", None),
        ("🎲🐎 Roll: again", None),
        ("Wolves attack:", None),
        ("**Wolves**", None),
        ("*Wolves", None),
        ('*Wolves" howl', None),
        ("&more wolves", None),
        ("!Wolves", None),
        ("% of wolves", None),
        ("@wolves", None),
        ("`wolves`", None),
        ("[Rare] Wolves", None),
        ("[Rare]", None),
        ("- wolves", None),
        ("> wolves", None),
        ('Go to "room" #3', None),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_line_that_a_hint_shows_gives_the_text_that_was_meant(typed, meant, ending):
    text = f"{ROWS}sun:\n          text: {typed}\n        rain: {{text: 'Wet'}}\n"
    problem = problems(text.replace("\n", ending))[0]
    assert problem.line == 6
    mended = rulewright.Document(as_hinted(text, problem))
    assert list(rulewright.check(ROAD, mended)) == []
    assert rulewright.load(ROAD, mended).run("weather", dice=[1]).text == [meant or typed]


@pytest.mark.parametrize(
    "text",
    [
        ROWS + "3: {id: fog, text: Fog, and more fog}",
        ROWS + "3: {text: Look: fog, id: fog}",
        ROWS + "3: {text: Fog for ${1d4} days, id: fog}",
        ROWS + '3: {text: "Fog" they say, id: fog}',
        ROWS + '3: {text: Fog for ${1d4} days, about: "Thick, grey"}',
        ROWS + "3: {id: fog text: Fog}",
        ROWS + "3: {id: fog,, text: Fog}",
        ROWS + "3: {id: fog, text: Fog}}",
        ROWS + "3: {id: fog, text: Fog]",
        ROWS + "3: id: fog, text: Fog}",
        ROWS + "3:Fog",
        "constants:\n  a: {sides: 4, 6], most: 2}",
        'tables:\n  t:\n    rows:\n      - Trap: a "pit"',
        "translations:\n  es:\n    *It* rains.: Llueve.",
        STEPS + "- word = 'Roll: 3'",
        STEPS + "- say: Roll: 3  # twice",
        STEPS + "- if: 'calm' == x\n        then: [return 1]",
        STEPS + '- if: "calm" == x\n        then: [return 1]',
        STEPS + "- if: sunny == x\n        then: [return 1]",
        STEPS + "- if: 'x == sunny'\n        then: [return 1]",
        STEPS + '- if: "sunny == x"\n        then: [return 1]',
        STEPS + "- {if: sunny == x, then: [return 1]}",
        STEPS + "- return sunny",
        "sheets:\n  s:\n    derived:\n      mood: gloomy",
        "sheets:\n  s:\n    derived:\n      mood: 'gloomy'",
        'sheets:\n  s:\n    derived:\n      mood: "gloomy"',
        "tables:\n  t:\n    key: gloomy\n    rows: {gloomy: Rain}",
    ],
)
def test_doing_what_the_hint_says_leaves_no_error(text):
    assert errors(as_hinted(text, errors(text)[0])) == []


@pytest.mark.parametrize("typed", ["very gloomy", "'very gloomy'", '"very gloomy"'])
def test_words_where_an_expression_is_wanted_are_shown_in_both_kinds_of_quotes(typed):
    sheet = "sheets:\n  s:\n    derived:\n      mood: "
    [problem] = errors(sheet + typed)
    assert errors(sheet + problem.hint.rpartition(": ")[2]) == []


@pytest.mark.parametrize(
    "text",
    [
        STEPS + "- say: >\n          One ${x},\n          two «${nope}.",
        STEPS + "- say: |  # nope\n          One ${x},\n\n          two «${nope}.",
        STEPS + "- say: >-\n          «${nope}",
        STEPS + "- say: One 🎲 ${x},\n          two «${nope}.",
        STEPS + '- say: "One\\n\\t\\u00e9 ${x},\n          two «${nope}."\n      - say: é',
        STEPS + '- say: "Caf\\u00e9 «${nope}."\n      - say: Café ${x} nope',
        STEPS + "- say: 'It''s ${x},\n          two «${nope}.'",
        STEPS + "- say: >\n          One,\n          two «${x.\n      - return 1",
        STEPS + "- if: x == 'a' and\n          «nope\n        then: [return 1]",
        STEPS + "- if: >\n          «nope\n        then: [return 1]",
        STEPS + "- return [1,\n          «nope]",
        STEPS + "- for: n\n        in: [1,\n          «nope]\n        do: [return n]",
        STEPS + "- say: One,\n          «and then: two\n      - return 1",
        STEPS + '- «say: "One\n' + "      - say: Two\n" * 80 + '      - say: "Three"',
        STEPS + "- «say: 'One\n      # The rider's turn.\n      - return 1",
        STEPS + "- say: One: two «\n      - say: Three: four",
        "constants:\n  a: [\n    1,\n    «{b: 2,\n    3]\n  c: 1",
        "constants:\n  a: {\n    «b: 1\n    c: 2\n  }",
        "«constants\n" + "".join(f"  a{n}: 1\n" for n in range(80)),
        "constants:\n" + "".join(f"  a{n}: 1\n" for n in range(80)) + "  «b: [1, 2\n  c: 1",
        "about: >\n  A game.\nconstants:\n  a: 1\n  «b: [1,, 2]\n  c: 2",
        ROWS + "2-3: Fog\n        «3-4: Hail",
        ROWS + "3-4: Fog\n        «2-3: Hail",
        ROWS + "3: Fog\n        «3: Hail",
        ROWS + "2: Fog\n        «4-3: Hail",
        ROWS + "2: Fog\n        «3: {same_as: hial}",
        ROWS + "2: Fog\n        «snu: {text: Hail}",
        ROWS + "«sun: null",
        "change:\n  tables:\n    weather:\n      «roll: 1d8",
        'change:\n  constants:\n    «toll: "three"',
    ],
)
def test_a_fault_is_on_its_own_line_however_far_its_value_or_its_effect_runs(text):
    first = problems(text.replace("«", ""))[0]
    assert (first.file, first.line) == ("mine.yaml", text.partition("«")[0].count("\n") + 1), str(first)


def test_a_text_over_several_lines_is_told_where_its_quotes_go():
    lines = (STEPS + "- say: One,\n          and then: two\n          and three").split("\n")
    [problem] = errors("\n".join(lines))
    assert re.findall(r"line (\d+)", problem.hint) == ["5", "7"]
    lines[4], lines[6] = lines[4].replace("One", '"One'), lines[6] + '"'
    assert errors("\n".join(lines)) == []


def test_a_key_with_no_value_does_not_take_the_next_line_for_it():
    [problem] = errors("constants:\n  a:\n  b: 2")
    assert (problem.line, problem.message) == (2, "'a' has no value")


def test_finding_the_line_reads_no_more_of_a_long_file_than_of_a_short_one(monkeypatch):
    read, sizes = syntax_errors._read, []
    monkeypatch.setattr(
        syntax_errors, "_read", lambda lines, *more: sizes.append(len(lines)) or read(lines, *more)
    )
    work = []
    for count in (100, 3000):
        text = "constants:\n" + "".join(f"  a{n}: 1\n" for n in range(count)) + "  b: Look: out\n"
        assert errors(text)[0].line == count + 2
        work.append(sum(sizes))
        sizes.clear()
    assert work[0] == work[1]
