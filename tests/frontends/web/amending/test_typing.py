"""What people type into a pencil's boxes, and what they are told."""

import pytest

from frontends.web.amending.test_changes import INN, Page
from rulewright import RulewrightError
from rulewright.frontends.web.amending import Constant, NewRow, Preset, Remove, new_house_rule
from rulewright.frontends.web.library import Draft, Library


@pytest.fixture(params=["in place", "house rule"])
def inn(request, tmp_path):
    (tmp_path / "inn.yaml").write_text(INN)
    own, over = Draft("inn.yaml", INN, True), Draft("ours.yaml", new_house_rule("inn.yaml"), False)
    return Page(Library(tmp_path), own if request.param == "in place" else over)


@pytest.mark.parametrize(
    ("typed", "meant"), [("1,5", 1.5), ("-0,25", -0.25), ("\N{EN DASH}3", -3), ("- 3", -3), ("+ 4", 4)]
)
def test_a_number_is_written_plainly_however_it_is_typed(inn, typed, meant):
    inn.edit(Constant("fare"), value=typed)
    assert inn.rules.description().constants["fare"].value == meant
    assert "${" not in inn.draft.text


def test_a_comma_that_may_mark_thousands_is_not_taken_for_a_decimal(inn):
    with pytest.raises(RulewrightError, match="does not fit") as raised:
        inn.edit(Constant("fare"), value="1,500")
    assert "a decimal is written 1.5" in raised.value.problems[0].hint


def test_empty_rolls_are_called_empty(inn):
    with pytest.raises(RulewrightError, match="“Rolls” cannot be left empty"):
        inn.edit(NewRow("weather"), text="Fog.")


def test_a_key_that_is_typed_as_the_book_prints_it_is_that_row(inn):
    with pytest.raises(RulewrightError, match="There is a row for “Ale” already"):
        inn.edit(NewRow("price"), rolls="Ale", value="3")


def test_a_fault_that_a_change_makes_in_another_line_names_that_line(inn):
    with pytest.raises(RulewrightError, match="needed") as raised:
        inn.change(Remove(inn.step("haggle", "needed")))
    assert raised.value.problems[0].hint.endswith("if: 1d6 >= needed")


def test_the_list_of_changes_calls_a_field_what_the_book_does():
    page = Page(Library(None), Draft("ours.yaml", new_house_rule("srd5"), False))
    page.edit(Preset("creature", "guard"), ac="19")
    assert [one.place for one in page.amender().changes()] == ["Guard, Armor Class"]
