import pytest

import rulewright
from support import fails, said, tidy

GAME = """
    tables:
      beast:
        rows: [fox, {id: owl, text: an owl}]
    rules:
      hunt:
        inputs: {arrows: 1}
        steps:
          - require: arrows > 0
            else: No arrows.
          - say: ${1d4} hunters see ${beast()} at ${1d20} paces.
          - ask: way
            prompt: Which way?
            one_of: [left, right]
            default: left
          - say: They go ${way}.
          - return beast() == 'fox'
    builds:
      kit:
        budget: 9
        options: {bows: {each: 1}}
        limits:
          one: {require: bows < 2, else: Too many bows.}
"""
SPANISH = tidy("""
    fox: zorro
    an owl: un búho
    No arrows.: Sin flechas.
    ${1d4} hunters see ${beast()} at ${1d20} paces.: A ${1d20} pasos, ${1d4} cazadores ven ${ beast() }.
    Which way?: ¿Por dónde?
    They go ${way}.: Van a la ${way}.
    left: izquierda
    Too many bows.: Demasiados arcos.
""")


@pytest.fixture
def rules(write):
    write("game/rules.yaml", GAME)
    write("game/translations/es.yaml", SPANISH)
    return rulewright.load("game")


def test_parts_are_rolled_in_the_sources_order_and_only_placed(rules):
    result = rules.run("hunt", dice=[3, 2, 17, 1], lang="es")
    assert result.text == ["A 17 pasos, 3 cazadores ven un búho.", "Van a la izquierda.", "zorro"]


@pytest.mark.parametrize("seed", range(6))
def test_a_language_changes_no_dice_values_ids_or_comparisons(seed, rules):
    for name in ("hunt", "beast"):
        own, spanish = (rules.run(name, seed=seed, lang=lang) for lang in (None, "es"))
        assert (own.value, own.dice, own.answers) == (spanish.value, spanish.dice, spanish.answers)
        assert own.text != spanish.text


def test_refusals_limits_and_descriptions_are_translated(rules):
    assert fails(lambda: rules.run("hunt", {"arrows": 0}, lang="es")).message == "Sin flechas."
    assert rules.build("kit", {"bows": 2}, lang="es").problems[0].message == "Demasiados arcos."
    assert [row["text"] for row in rules.describe("beast", lang="es")["rows"]] == ["zorro", "un búho"]


def test_a_pause_asks_in_its_language_and_keeps_it(rules):
    pause = rules.start("hunt", seed=1, lang="es")
    asked = pause.question
    assert (asked.prompt, asked.labels[0], asked.choices[0]) == ("¿Por dónde?", "izquierda", "left")
    result = rules.resume(pause.state, "izquierda")
    assert (result.answers, result.text[1]) == ({"way": ["left"]}, "Van a la izquierda.")


def test_a_region_falls_back_on_its_language_and_an_unknown_one_is_an_error(rules):
    assert [rules.run("beast", dice=[1], lang=lang).text for lang in ("es-MX", "en")] == [["zorro"], ["fox"]]
    fails(lambda: rules.run("beast", lang="fr"), "no translation into 'fr'", "es")


def test_a_house_rule_brings_its_own_translations(rules, write):
    write("wolves/rules.yaml", "change: {tables: {beast: {rows: {2: a wolf}}}}")
    write("wolves/translations/es.yaml", "a wolf: un lobo")
    changed = rulewright.load("game", "wolves")
    assert [changed.run("beast", dice=[n], lang="es").text for n in (1, 2)] == [["zorro"], ["un lobo"]]


def test_check_lists_the_names_and_choices_that_a_translation_lacks(rules):
    [lacking] = rulewright.check("game").untranslated.values()
    assert {"beast", "hunt", "arrows", "way", "kit", "bows"} <= set(lacking)
    assert {"fox", "an owl", "Which way?", "left"}.isdisjoint(lacking)


def test_a_note_that_a_house_rule_rewords_is_for_the_house_rule_to_translate(write):
    write("base/rules.yaml", "constants: {toll: {value: 1, about: One coin.}}")
    write("base/translations/es.yaml", "toll: peaje\nOne coin.: Una moneda.")
    write("dear/rules.yaml", "extends: ../base\nchange: {constants: {toll: {value: 2, about: Two coins.}}}")
    write("dear/translations/es.yaml", "toll: portazgo")
    assert rulewright.check("dear").untranslated == {"dear/translations/es.yaml": ["Two coins."]}
    write("dear/translations/es.yaml", "Two coins.: Dos monedas.")
    assert rulewright.check("dear").untranslated == {}


def test_a_whole_translation_checks_clean(rules):
    assert rulewright.check("game") == []


def test_an_edited_text_is_missing_and_its_old_translation_stale(rules, write):
    write("game/rules.yaml", GAME.replace("an owl", "an old owl"))
    missing, stale = rulewright.check("game")
    assert (missing.severity, missing.line, "'an old owl' has no translation" in missing.message) == (
        "warning",
        3,
        True,
    )
    assert (stale.severity, stale.line, "an old owl" in stale.hint) == ("warning", 2, True)
    assert rulewright.load("game").run("beast", dice=[2], lang="es").text == ["an old owl"]


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("Van.", "leaves out ${way}"),
        ("Van ${wya} ${way}.", "no part"),
        ("Van ${way} ${1d6}.", "no part ${1d6}"),
        ("Van ${way", "never closed"),
        ("[a, b]", "must be text"),
        ("Van: ${way}", "double quotes"),
    ],
)
def test_a_faulty_translation_is_an_error_in_its_language_alone(entry, words, rules, write):
    write("game/translations/es.yaml", SPANISH.replace("Van a la ${way}.", entry))
    [problem] = rulewright.check("game")
    assert (problem.severity, problem.line, words in said(problem)) == ("error", 6, True)
    fails(lambda: rulewright.load("game").run("beast", lang="es"), words)
    assert rulewright.load("game").run("beast", dice=[1]).text == ["fox"]


def test_a_translation_that_is_not_utf8_spoils_only_its_language(rules, write):
    write("game/translations/es.yaml", SPANISH.encode("cp1252"))
    assert rulewright.load("game").run("beast", dice=[1]).text == ["fox"]
    fails(lambda: rulewright.load("game").run("beast", lang="es"), "save it as UTF-8")


def test_what_the_text_functions_can_show_is_not_stale(write):
    write(
        "camp/rules.yaml",
        """
        constants:
          die: [[], [luck, luck]]
        rules:
          see:
            steps:
              - who = text('Chief ${a("imp")}')
              - say: ${a('owl')} ${plural(2, 'goblin')} ${join([1, 2], '; ', ', and ')} ${who} ${1d(die)}
        """,
    )
    spanish = {
        "an owl": "un búho",
        "goblins": "trasgos",
        "and": "y",
        'Chief ${a("imp")}': 'Jefe ${a("imp")}',
        "an imp": "diablillo",
        "luck": "suerte",
        "an elk": "un alce",
    }
    write("camp/translations/es.yaml", "".join(f"{text}: {theirs}\n" for text, theirs in spanish.items()))
    assert rulewright.load("camp").run("see", dice=[2], lang="es").text == [
        "un búho trasgos 1, y 2 Jefe diablillo suerte: 2"
    ]
    assert [problem.line for problem in rulewright.check("camp")] == [7]


OWL = "extends: game\ntranslations:\n  es:\n    an owl: una lechuza\n"


def beasts(rules, lang):
    return [rules.run("beast", dice=[n], lang=lang).text[0] for n in (1, 2)]


def test_a_house_rules_entry_wins_in_its_language_alone(rules, write):
    write("game/translations/fr.yaml", "an owl: un hibou")
    write("owl.yaml", OWL)
    changed = rulewright.load("owl.yaml")
    assert beasts(changed, "es") == ["zorro", "una lechuza"]
    assert beasts(changed, "fr") == ["fox", "un hibou"]
    assert beasts(changed, None) == ["fox", "an owl"]
    assert [problem for problem in rulewright.check("owl.yaml") if "owl.yaml" in problem.file] == []


def test_a_later_house_rule_given_as_text_wins_and_outlives_a_snapshot(rules, write):
    write("owl.yaml", OWL)
    later = rulewright.Document("translations: {ES: {an owl: un mochuelo}, pt_BR: {fox: raposa}}")
    changed = rulewright.load("owl.yaml", later)
    for loaded in (changed, rulewright.restore(changed.snapshot())):
        assert beasts(loaded, "es") == ["zorro", "un mochuelo"]
        assert beasts(loaded, "pt-BR") == ["raposa", "an owl"]


def test_a_key_in_a_folder_adds_to_its_file_and_wins(rules, write):
    write("game/more.yaml", "translations: {es: {fox: raposo}}")
    assert beasts(rulewright.load("game"), "es") == ["raposo", "un búho"]
    assert rulewright.check("game") == []


def test_one_file_is_told_what_each_of_its_languages_lacks(write):
    write(
        "den.yaml",
        """
        tables:
          beast:
            rows: [fox]
        translations:
          es: {fox: zorro}
          fr: {beast: bête}
        """,
    )
    report = rulewright.check("den.yaml")
    assert [(problem.line, problem.message) for problem in report] == [
        (3, "'fox' has no translation in den.yaml (fr)")
    ]
    assert report.untranslated == {"den.yaml (es)": ["beast"]}


@pytest.mark.parametrize(
    ("entry", "severity", "words"),
    [
        ("an elk: un alce", "warning", "stale"),
        ("They go ${way}.: Van.", "error", "leaves out ${way}"),
        ("fox: [a, b]", "error", "must be text"),
        ("fox:", "error", "no value"),
        ("an owl: un búho", "error", "twice"),
    ],
)
def test_a_fault_under_translations_is_on_its_own_line(entry, severity, words, rules, write):
    write("owl.yaml", f"{OWL}    {entry}\n")
    [problem] = rulewright.check("owl.yaml")
    assert (problem.file, problem.line, problem.severity) == ("owl.yaml", 5, severity)
    assert words in said(problem)


@pytest.mark.parametrize("section", ["{an owl: una lechuza}", "[es]", "es", "{es: null}", "{es: [a]}"])
def test_translations_must_be_under_a_language(section, rules, write):
    write("owl.yaml", f"extends: game\ntranslations: {section}")
    [problem] = rulewright.check("owl.yaml")
    assert (problem.line, problem.severity) == (2, "error")
