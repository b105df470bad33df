"""The book's content and the exports, as a player reads them: no names, paths, expressions or English."""

import json
import re
from functools import cache
from html import unescape

import pytest
from markdown_it import MarkdownIt

import rulewright
from rulewright.exchange import export
from rulewright.present import definitions
from rulewright.present.tables import table_in_words
from rulewright.present.words import Words

CODE = re.compile(r"\w_\w|[A-Za-z]{2}\.[a-z]{2}|\$\{|[a-z]\(|[=!<>]=|//| [*%] |\w\[")
# A web site in a source, and a house rule's file, are no paths into a sheet.
ADDRESS = re.compile(r"[\w./-]+\.(com|org|net|es|yaml)\b\S*")
SPANISH_GAMES = ["circus-maximus", "sombra"]
READERS = [(name, None) for name in rulewright.bundled()] + [(name, "es") for name in SPANISH_GAMES]
FORMS = ["book", "html", "markdown", "foundry"]
ENGLISH = re.compile(
    r"\b(the|of|and|or|is|with|if|less|more|each|for|to|yes|true|false|none|left|right)\b", re.I
)


def book(ruleset, words):
    def noted(note):
        yield note.about
        yield from definitions.provenance_in_words(note._replace(source=None), words).values()

    yield from (ruleset.title, ruleset.about, *(chapter.title for chapter in ruleset.chapters))
    yield from (one.assumed for one in ruleset.all_assumptions)
    entries = []
    for section in (ruleset.tables, ruleset.rules, ruleset.sheets, ruleset.builds):
        for one in section.values():
            yield from (words.title(one), *noted(one.note))
            entries += definitions.fields_in_words(getattr(one, "inputs", {}), words)
    for table in ruleset.tables.values():
        said = table_in_words(table, words)
        yield from (said.heading, said.column_heading, *said.columns, *said.remarks)
        for line in said.lines:
            yield from (line.label, *(text for cell in line.cells for text in (cell.text, cell.about)))
    for sheet in ruleset.sheets.values():
        entries += [entry for group in definitions.sheet_in_words(sheet, words) for entry in group]
    for build in ruleset.builds.values():
        entries += definitions.prices_in_words(build, words) + definitions.limits_in_words(build, words)
    for entry in entries:
        yield from (entry.name, entry.text, entry.type, *noted(entry.note))


def shown(markup):
    """The text of each block, without styles or the links and block ids that only a program reads."""
    markup = re.sub(r"(?s)<style>.*?</style>|@UUID\[.*?\]|dice: \[\[#.*?\]\]|<p>\^[\w-]+</p>", "", markup)
    markup = re.sub(r"</?(var|b|em|span|code)\b[^>]*>", "", markup)
    return [unescape(text).strip() for text in re.split(r"<[^>]*>", markup)]


@cache
def texts(name, lang, form):
    rules = rulewright.load(name)
    if form == "book":
        ruleset = rules.description(lang=lang)
        return [text for text in book(ruleset, Words(lang, ruleset)) if text]
    exported = export(rules, form, lang=lang)
    if form == "foundry":
        tables = [json.loads(text) for text in exported.files.values()]
        parts = [one[key] for t in tables for one in (t, *t["results"]) for key in ("name", "description")]
        return [text for part in parts for text in shown(part) if text]
    page = exported.text if form == "html" else MarkdownIt("commonmark").enable("table").render(exported.text)
    # Obsidian's roller knows its rolls by this word, in any language.
    return [text for text in shown(page.replace("<code>dice: ", "<code>")) if text]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("name", "lang"), READERS)
def test_a_player_reads_no_name_path_or_expression(name, lang, form):
    read = texts(name, lang, form)
    assert read or form == "foundry"
    assert [text for text in read if CODE.search(ADDRESS.sub("", text))] == []


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", SPANISH_GAMES)
def test_a_spanish_game_has_no_english_left(name, form):
    spanish = [text for text in texts(name, "es", form) if not text.startswith("Fuente:")]
    assert [text for text in spanish if ENGLISH.search(text)] == []
    same = set(spanish) & set(texts(name, None, form))
    words = {word.lower() for text in same for word in re.findall(r"[^\W\d]{4,}", text)}
    # Proper names, and words that the two languages share.
    assert words <= {"circus", "maximus", "deke", "viii", "normal", "trivial", "abdomen", "total", "grave"}


def test_a_row_shows_constants_titles_and_dice():
    rules = rulewright.loads("""
constants: {toll: 3}
sheets: {rider: {fields: {name: {default: Rider}, hp: {default: 6, title: hit points}}}}
tables:
  t:
    inputs: {foe_rider: {type: rider, title: the foe}}
    roll: 1d4 + foe_rider.hp - 6
    beyond: nearest
    rows:
      1: Pay ${toll} and ${1d6} to ${foe_rider.name}.
      2: {value: "${foe_rider.hp * 2}", about: Twice the foe's life.}
      3: {value: "${max(foe_rider.hp, 2)}"}
      4: {text: "Lose ${lost}.", about: It hurts., steps: [lost = 2d6]}
""").description()
    said = table_in_words(rules.tables["t"], Words("en", rules))
    assert said.heading == "1d4 plus hit points of the foe minus 6"
    assert [(line.cells[0].text, line.cells[0].about) for line in said.lines] == [
        ("Pay 3 and 1d6 to the foe.", ""),
        ("Twice the foe's life.", ""),
        ("the greater of hit points of the foe and 2", ""),
        ("Lose 2d6.", "It hurts."),
    ]


def test_an_input_with_two_choices_stands_as_both_in_a_sentence():
    game = rulewright.load("circus-maximus").description(lang="es")
    first = table_in_words(game.tables["wheel_check"], Words("es", game)).lines[0]
    assert first.cells[0].text == "La rueda izquierda o derecha de cuadriga cede."
