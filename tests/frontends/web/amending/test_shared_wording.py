"""A change that is seen in another row or another language is never made in silence."""

import pytest

from frontends.web.amending.test_changes import Page
from rulewright import RulewrightError
from rulewright.frontends.web.amending import NewRow, Row, new_house_rule
from rulewright.frontends.web.library import Draft, Library
from rulewright.present.tables import table_in_words
from rulewright.present.words import Words

CAVES = """\
constants: {toll: 2}
tables:
  cave:
    roll: 1d6
    rows:
      1: Nothing.
      2-4: {id: gold, text: Gold.}
      5: {same_as: gold}
      6: Bats.
  pit:
    roll: 1d2
    rows:
      1: Nothing.
      2: {id: deep_water}
rules:
  shout:
    steps:
      - say: Nothing.
translations:
  es: {Nothing.: Nada., Gold.: Oro., Bats.: Murciélagos., deep water: agua honda}
"""


@pytest.fixture(params=["in place", "house rule"])
def caves(request, tmp_path):
    (tmp_path / "caves.yaml").write_text(CAVES, encoding="utf-8")
    own, over = Draft("caves.yaml", CAVES, True), Draft("ours.yaml", new_house_rule("caves.yaml"), False)
    return Page(Library(tmp_path), own if request.param == "in place" else over)


def text_box(page, thing, lang="es"):
    return next(part for part in page.amender(lang).form(thing).parts if part.name == "text")


def test_a_shared_translation_names_every_place_that_has_it(caves):
    for thing in (Row("cave", "1"), Row("pit", "1"), caves.step("shout", "say:")):
        assert text_box(caves, thing).caution.endswith("3 sitios, y cambia en todos: Cave, 1; Pit, 1; Shout.")
    for key in ("2-4", "5"):
        assert text_box(caves, Row("cave", key)).caution.endswith("todos: Cave, 2-4; Cave, 5.")
    assert text_box(caves, Row("cave", "6")).caution == ""
    assert text_box(caves, Row("cave", "1"), None).caution == ""


def test_a_text_with_nothing_to_translate_is_said_to_be_for_every_language(caves):
    assert "todos los idiomas" in text_box(caves, NewRow("cave")).caution
    assert text_box(caves, NewRow("cave"), None).caution == ""
    value = next(part for part in caves.amender("es").form(Row("cave", "5")).parts if part.name == "value")
    assert "todos los idiomas" in value.caution


def test_a_row_that_is_printed_by_its_id_is_reworded_in_spanish_alone(caves):
    row, english = Row("pit", "2"), caves.rules.written("pit").lines
    assert text_box(caves, row).value == "agua honda"
    caves.edit(row, "es", text="un pozo")
    assert caves.rules.written("pit").lines == english
    book = caves.rules.description(lang="es")
    assert table_in_words(book.tables["pit"], Words("es", book)).lines[1].cells[0].text == "Un pozo"
    assert text_box(caves, row).value == "un pozo"
    caves.edit(row, "es", text="agua honda")
    assert caves.draft.text == caves.start


def test_a_translation_for_some_rolls_does_not_move_the_row_in_every_language(caves):
    with pytest.raises(RulewrightError, match="toda la fila"):
        caves.edit(Row("cave", "2-4"), "es", rolls="3-4", text="Plata.")
    caves.edit(Row("cave", "6"), "es", rolls="5-6", text="Ratas.")
    assert [caves.rules.run("cave", dice=[5], lang=lang).text for lang in ("es", None)] == [
        ["Ratas."],
        ["Bats."],
    ]


def test_a_row_says_which_rows_follow_it(caves):
    cautions = [caves.amender().form(Row("cave", key)).caution for key in ("1", "2-4", "5")]
    assert cautions == ["", "The same result stands at 5, and changes there too.", ""]
