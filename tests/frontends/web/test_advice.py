"""What the editor offers and explains. ‸ marks the cursor."""

import random
import re
from pathlib import Path

import pytest

import rulewright
from rulewright.frontends.web.library import Library
from rulewright.frontends.web.workbench.editing.assistance import built_ins
from rulewright.frontends.web.workbench.editing.assistance.advice import Adviser
from rulewright.frontends.web.workbench.editing.assistance.shapes import translated
from rulewright.frontends.web.workbench.editing.sources import bundled_files
from rulewright.frontends.web.workbench.editing.starters import RECIPES, recipe
from rulewright.language.functions import FORMS, FUNCTIONS
from rulewright.present.words import Words

ROOT = Path(__file__).parents[3]
ROAD = """\
constants:
  toll: {value: 2, about: What a bridge costs.}
  prices: {rope: 1, lamp: 3}
types:
  side: {one_of: [left, right], default: left}
sheets:
  mule:
    fields: {load: 0}
    presets: {grey: {load: 1}}
  traveller:
    fields: {coins: 10, hand: side, mule: mule, herd: list of mule}
    derived: {poor: coins < 2}
    presets:
      monk: {coins: 0}
      pedlar: {coins: 4}
tables:
  weather:
    roll: 1d6
    rows:
      1-3: {id: sun, text: The sun shines.}
      4-6:
        id: rain
        steps:
          - depth = 1d4
  stranger:
    rows: [{text: a pedlar, weight: 2}, {id: monk, text: a monk}]
rules:
  haggle:
    inputs: {who: traveller}
    steps:
      - needed = 4
      - price = toll
      - ask: bold
        default: false
      - if: 1d6 >= needed
        then:
          - {id: discount, do: price -= 1}
      - who.coins -= price
builds:
  outfit:
    budget: 3
    options:
      coins: {costs: {1: 0, 5: 1}}
    makes: traveller
"""
CHANGE = "extends: road.yaml\nchange:\n"
RULE = "extends: road.yaml\nrules:\n  r:\n    inputs: {who: traveller}\n    steps:\n      - "
NOTES = ["about", "source", "assumed"]
ROW = ["id", "text", "value", "steps", "weight", "same_as", "title", *NOTES]
FIELDS = ["coins", "hand", "mule", "herd"]


@pytest.fixture(scope="module")
def advise(tmp_path_factory):
    folder = tmp_path_factory.mktemp("folder")
    (folder / "road.yaml").write_text(ROAD)
    (folder / "winter.yaml").write_text(f"{CHANGE}  tables: {{stranger: null}}\nconstants: {{ice: [1")
    (folder / "loop.yaml").write_text("extends: [loop.yaml, mine.yaml, ../secret.yaml]\nconstants: {a: 1}")
    (folder.parent / "secret.yaml").write_text("constants: {swordfish: 1}")
    (folder / "camp").mkdir()
    (folder / "camp" / "about.yaml").write_text("extends: ../road.yaml\nconstants: {tents: 2}")

    def advise(text, name="mine.yaml", lang="en"):
        return Adviser(Library(folder), name, text.replace("‸", ""), text.index("‸"), Words(lang))

    return advise


def labels(adviser):
    return [offer.label for offer in adviser.offers().offers]


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        (CHANGE + "  ‸", ["constants", "types", "sheets", "tables", "rules", "builds", "examples"]),
        (CHANGE + "  tables:\n    we‸", ["weather", "stranger"]),
        (CHANGE + "  tables:\n    ‸\n    stranger: null", ["weather"]),
        (CHANGE + "  tables: {‸", ["weather", "stranger"]),
        (CHANGE + "  constants: {toll: 3, ‸}", ["prices"]),
        (CHANGE + "  constants:\n    prices:\n      ‸", ["rope", "lamp", "value", *NOTES]),
        (CHANGE + "  tables:\n    weather:\n      rows:\n        ‸", ["1-3", "4-6", "sun", "rain"]),
        (CHANGE + "  tables: {stranger: {rows: {‸", ["1-2", "3", "monk"]),
        (CHANGE + "  tables: {weather: {rows: {3: {‸}}}}", ROW),
        (CHANGE + "  tables: {weather: {rows: {3: {same_as: ‸}}}}", ["sun", "rain"]),
        (CHANGE + "  tables: {weather: {rows: {3: {same_as: 'r‸'}}}}", ["sun", "rain"]),
        (CHANGE + "  tables: {weather: {rows: {rain: {steps: {‸", ["depth"]),
        (CHANGE + "  tables: {weather: {steps: {‸", ["depth"]),
        (CHANGE + "  tables:\n    weather:\n      beyond: ‸", ["nearest", "reroll", "error"]),
        (CHANGE + "  rules:\n    haggle:\n      steps:\n        ‸", ["needed", "bold", "discount"]),
        (CHANGE + "  rules: {haggle: {steps: {needed: {after: [], ‸", ["before", "do", *NOTES]),
        (CHANGE + "  rules: {haggle: {steps: {needed: needed = who.‸", [*FIELDS, "poor"]),
        (CHANGE + "  sheets: {traveller: {fields: {‸", FIELDS),
        (CHANGE + "  sheets: {traveller: {fields: {hand: {default: ‸", ["left", "right"]),
        (CHANGE + "  sheets: {traveller: {presets: {‸", ["monk", "pedlar"]),
        (CHANGE + "  sheets: {traveller: {presets: {monk: {‸", [*FIELDS, "preset"]),
        (CHANGE + "  sheets: {traveller: {presets: {monk: {preset: ‸", ["pedlar"]),
        (CHANGE + "  sheets: {traveller: {presets: {monk: {hand: ‸", ["left", "right"]),
        (CHANGE + "  sheets: {traveller: {presets: {monk: {mule: ‸", ["grey"]),
        (CHANGE + "  sheets: {traveller: {presets: {monk: {herd: [{‸", ["load", "preset"]),
        (CHANGE + "  sheets: {traveller: {summary: [coins, ‸", [*FIELDS, "poor"]),
        (CHANGE + "  builds: {outfit: {options: {coins: {costs: {‸", ["1", "5"]),
        (CHANGE + "  builds: {outfit: {makes: ‸", ["mule", "traveller"]),
        ("extends: road.yaml\nexamples:\n  e:\n    run: ‸", ["weather", "stranger", "haggle", "outfit"]),
        ("extends: road.yaml\nexamples:\n  e:\n    inputs: {who: ‸}\n    run: haggle", ["monk", "pedlar"]),
        ("extends: road.yaml\nexamples: {e: {run: haggle, answers: {‸", ["bold"]),
        ("extends: road.yaml\nexamples: {e: {run: haggle, expect: [who.mule.‸", ["load"]),
        ("extends: road.yaml\nexamples: {e: {run: haggle, chance: {who.mule.‸", ["load"]),
        ("examples: {e: {refused: ‸", ["true", "false"]),
        ("extends: winter.yaml\nchange: {tables: {‸", ["weather"]),
        ("extends: winter.yaml\nchange: {constants: {‸", ["toll", "prices", "ice"]),
        ("extends: loop.yaml\nchange: {constants: {‸", ["a"]),
        ("tables:\n  t:\n    rows:\n      1: {same_as: ‸\n      2: {id: two}", ["two"]),
        (RULE + "if: true\n        ‸", ["then", "else", "id", *NOTES]),
        (RULE + "{for: x, ‸", ["in", "do", "id", *NOTES]),
        (RULE + "who.‸", [*FIELDS, "poor"]),
        (RULE + "who.herd[len(who.herd)].l‸", ["load"]),
        (RULE + "say: It costs ${prices.‸}.", ["rope", "lamp"]),
        (RULE + "m = who.mule\n      - m.‸", ["load"]),
        (RULE + "m = mule()\n      - m.‸", ["load"]),
        (RULE + "for: m\n        in: who.herd\n        do:\n          - m.‸", ["load"]),
        (RULE + "return [m.‸ for m in who.herd]", ["load"]),
        (RULE + "some = [m for m in who.herd if m.load > 0]\n      - some[1].‸", ["load"]),
        (RULE + "return record(hit=true, harm=2)\n    after:\n      - if: result.‸", ["hit", "harm"]),
        (RULE + "return record(hit=true)\n  s:\n    steps:\n      - x = r()\n      - if: x.‸", ["hit"]),
        (RULE + "if: who.hand == '‸'", ["left", "right"]),
        (RULE + "weather(row='‸')", ["sun", "rain"]),
    ],
)
def test_just_what_fits_the_place_is_offered_and_each_has_help(advise, text, offered):
    assert labels(advise(text)) == offered
    assert all(offer.help for offer in advise(text).offers().offers)


@pytest.mark.parametrize(
    ("text", "has", "lacks"),
    [
        ("title: A\n‸", "extends change tables", "title rows"),
        ("extends: ‸", "circus-maximus srd5 road.yaml camp", "mine.yaml"),
        ("extends: [srd5, ‸", "sombra", "title"),
        ("tables:\n  t:\n    ‸", "roll rows", "add_rows steps"),
        (CHANGE + "  tables:\n    weather:\n      ‸", "roll rows add_rows steps", "weather"),
        (CHANGE + "  rules: {haggle: {steps: {needed: {‸", "before after if say", "then"),
        (CHANGE + "  rules: {haggle: {steps: {discount: price -= n‸", "needed who toll", "result"),
        (CHANGE + "  rules: {haggle: {after: [return r‸", "result who", "needed"),
        (CHANGE + "  sheets: {traveller: {derived: {rich: c‸", "coins poor toll", "who"),
        (CHANGE + "  sheets: {traveller: {fields: {pets: list of ‸", "int side mule", "toll"),
        (CHANGE + "  tables: {weather: {rows: {rain: {text: '${d‸", "depth", "needed"),
        (CHANGE + "  tables: {weather: {rows: {sun: {text: '${d‸", "toll", "depth"),
        (RULE + "‸", "if say return who haggle", "then before"),
        (RULE + "a = 1\n      - b = 2 + t‸\n      - c = 3", "a who toll weather haggle max faces", "b c if"),
        (RULE + "weather(m‸", "modifier= row=", "who="),
        (RULE + "haggle(w‸", "who= who", "row="),
    ],
)
def test_a_long_list_has_what_is_in_reach_and_lacks_the_rest(advise, text, has, lacks):
    offered = set(labels(advise(text)))
    assert (set(has.split()) - offered, set(lacks.split()) & offered) == (set(), set())


def test_a_file_in_a_folder_knows_what_the_others_define_and_extend(advise):
    assert {"tents", "toll"} <= set(labels(advise("tables: {t: {roll: t‸", "camp/more.yaml")))
    assert "../road.yaml" in labels(advise("extends: ‸", "camp/more.yaml"))


@pytest.mark.parametrize(
    "text",
    [
        "title: The t‸",
        "about: t‸",
        "about: >\n  Long.\n  t‸",
        "about:\n  t‸",
        "about: Long\n  t‸",
        "# t‸",
        "tables:  # t‸",
        "tables:‸",
        "tables: {t: {rows: {1: t‸",
        "tables: {t: {rows: {key: t‸",
        "tables:\n  t:\n    rows:\n      - t‸",
        "tables:\n  t:\n    rows:\n      - {text: A t‸",
        "tables:\n  t:\n    roll: 2d‸",
        "tables:\n  t:\n    roll: (n)d‸",
        "tables:\n  t:\n    beyond:‸",
        RULE + "say: The t‸",
        RULE + "say: ${who} pays. T‸",
        RULE + "say: $${t‸",
        RULE + "return 'the t‸",
        RULE + "x = 1.‸",
        RULE + "x = 1  # t‸",
        RULE + "require: true\n        else: t‸",
    ],
)
def test_nothing_is_offered_unasked_in_prose_comments_or_dice(advise, text):
    found = advise(text).offers()
    assert found.offers == () or found.when == "asked"


@pytest.mark.parametrize(
    ("text", "label", "typed", "taken"),
    [
        ("ch‸", "change", "ch", "change:\n  "),
        ("ext‸", "extends", "ext", "extends: "),
        ("ext‸: srd5", "extends", "ext", "extends"),
        (CHANGE + "  tables:\n    w‸", "weather", "w", "weather:\n      "),
        (CHANGE + "  tables: {w‸", "weather", "w", "weather: "),
        (CHANGE + "  tables: {weather: {rows: {1-‸", "1-3", "1-", "1-3: "),
        (RULE + "if: true\n        th‸", "then", "th", "then:\n          - "),
        (RULE + "x = 1 + hag‸", "haggle", "hag", "haggle("),
        (RULE + "x = draw(we‸", "weather", "we", "weather"),
    ],
)
def test_taking_an_offer_types_what_must_follow_it(advise, text, label, typed, taken):
    found = advise(text).offers()
    [offer] = [offer for offer in found.offers if offer.label == label]
    assert (found.typed, offer.text or offer.label) == (typed, taken)


@pytest.mark.parametrize(
    ("text", "key", "says"),
    [
        ("ext‸ends: srd5", "extends", "laid over"),
        ("extends: sr‸d5", "extends", "laid over"),
        (CHANGE + "  tables:\n    weather:\n      rows:‸", "rows", "The rows to alter"),
        (CHANGE + "  tables: {weather: {rows: {3: {same_as: s‸un}}}}", "same_as", "The id of another row"),
        (CHANGE + "  constants:\n    to‸ll: 3", "toll", "What a bridge costs."),
        (RULE + "require: true\n        el‸se: No.", "else", "explains the refusal"),
        (RULE + "if: true\n        el‸se: []", "else", "when it does not"),
        (RULE + "x = ‸1", "", "An assignment"),
    ],
)
def test_help_is_for_the_key_in_its_place(advise, text, key, says):
    help = advise(text).help()
    assert help.key == key
    assert says in help.text


def descriptions(schema):
    if isinstance(schema, dict):
        yield from [schema["description"]] if "description" in schema else []
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from descriptions(part)


def test_all_the_schemas_help_is_in_spanish_too(advise):
    assert [text for text in descriptions(rulewright.schema()) if translated(text, Words("es")) == text] == []
    assert advise("ta‸bles:", lang="es").help().text == "Tablas en las que se tira o que se consultan."


def test_every_function_of_the_language_has_help():
    assert {usage.partition("(")[0] for usage in built_ins.FUNCTIONS} == {*FUNCTIONS, *FORMS}


@pytest.mark.parametrize("id", ["circus-maximus", "sombra", "srd5", "cookbook"])
def test_the_steps_offered_are_those_that_the_engine_lets_a_house_rule_name(advise, id):
    described = rulewright.load(id).description()
    names = {"rules": list(described.rules), "tables": list(described.tables)}
    text = f"extends: {id}\nchange:\n" + "".join(
        f"  {section}:\n" + "".join(f"    {name}: {{steps: {{zzzz: null}}}}\n" for name in own)
        for section, own in names.items()
    )
    problems = [p for p in rulewright.check(rulewright.Document(text)) if "has no step" in p.message]
    assert len(problems) > 15
    for problem in problems:
        listed = re.search(r"named are: ([^;]*)", problem.hint)
        lines = text.split("\n")
        lines[problem.line - 1] = lines[problem.line - 1].replace("zzzz", "‸")
        assert set(labels(advise("\n".join(lines)))) == set(listed[1].split(", ") if listed else ()), problem


def test_any_cursor_in_any_mangled_file_gets_an_answer(advise):
    chance = random.Random(17)
    texts = [file.text for id in rulewright.bundled() for file in bundled_files(id) if len(file.text) < 2500]
    texts += [ROAD, "[" * 3000, "- " * 3000, "{a: " * 3000, "- a", "{", "change: [", "- ${"]
    for _ in range(1500):
        text = chance.choice(texts)
        for _ in range(chance.randrange(4)):
            at = chance.randint(0, len(text))
            text = (
                text[:at]
                + chance.choice([*"{}[]:,'\"#-.\n\t", "${", ": ", ""])
                + text[at + chance.randrange(9) :]
            )
        at = chance.randint(0, len(text))
        adviser = advise(f"{text[:at]}‸{chance.choice(['', text[at:]])}")
        assert text[:at].endswith(adviser.offers().typed)
        assert (adviser.help() or "  ")[1]
        assert all(excerpt.text for excerpt in adviser.changed())


def test_the_recipes_are_the_cookbooks_by_their_headings():
    page = (ROOT / "docs/gm/cookbook.md").read_text(encoding="utf-8")
    headed = re.findall(r'### (.*)\n(?:.*\n)*?```yaml title="([\w-]+)\.yaml"', page)
    assert [(title, stem) for stem, title in RECIPES.items()] == headed


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("stem", RECIPES)
def test_a_file_started_from_a_recipe_checks_clean_and_keeps_every_line(stem, lang):
    text = recipe(stem, Words(lang))
    report = rulewright.check(rulewright.Document(text))
    assert (list(report), report.examples) == ([], 1)
    bundled = (ROOT / f"rulesets/cookbook/{stem}.yaml").read_text(encoding="utf-8")
    assert set(bundled.split("\n")) < set(text.split("\n"))
