"""What each kind of change writes, and what the engine then does."""

import textwrap

import pytest

from rulewright import RulewrightError
from rulewright.frontends.web.amending import (
    Amender,
    Constant,
    Default,
    DefinedElsewhere,
    Dice,
    Edit,
    FillGrid,
    FreedTotals,
    NewRow,
    Preset,
    Price,
    Remove,
    Row,
)
from rulewright.frontends.web.amending.layout import layout
from rulewright.frontends.web.library import Draft, Library
from support import SAMPLES

INN = (SAMPLES / "inn.yaml").read_text()


class Page:
    """A draft, as the workbench holds it."""

    def __init__(self, library, draft):
        self.library, self.draft, self.start = library, draft, draft.text

    def amender(self, lang=None):
        return Amender(self.library, self.draft, lang)

    def change(self, change, lang=None):
        self.draft = self.draft._replace(text=self.amender(lang).change(change))

    def edit(self, thing, lang=None, **typed):
        self.change(Edit(thing, typed), lang)

    def take_back(self, number=0):
        self.draft = self.draft._replace(text=self.amender().take_back(self.amender().changes()[number]))

    def step(self, rule, start):
        return next(line.step for line in self.amender().steps(rule) if line.text.startswith(start))

    @property
    def rules(self):
        return self.library.load(self.draft.alone)

    def under(self, depth):
        """What was added, without the keys that lead to it."""
        return textwrap.dedent("\n".join(self.draft.text.removeprefix(self.start).splitlines()[depth:]))

    def differences(self):
        old, new = self.start.splitlines(), self.draft.text.splitlines()
        return [line.strip() for line in old if line not in new], [
            line.strip() for line in new if line not in old
        ]


def house_rule(game, more=""):
    return Page(Library(None), Draft("ours.yaml", f"extends: {game}\n{more}", False))


@pytest.fixture
def circus():
    return house_rule("circus-maximus")


@pytest.fixture
def over_inn(tmp_path):
    (tmp_path / "inn.yaml").write_text(INN)
    return Page(Library(tmp_path), Draft("ours.yaml", "extends: inn.yaml\n", False))


@pytest.fixture
def inn(over_inn):
    return Page(over_inn.library, Draft("inn.yaml", INN, True))


def test_the_number_that_is_typed_is_dealt(circus):
    row = Row("wheel_damage", "5-7")
    assert [part.name for part in circus.amender().form(row).parts if not part.is_extra] == [
        "rolls",
        "value",
        "same_as",
    ]
    circus.edit(row, value="9")
    assert circus.draft.text.endswith("change:\n  tables:\n    wheel_damage:\n      rows:\n        5-7: 9\n")
    assert circus.rules.run("wheel_damage", dice=[3, 3]).value == 9


def test_dice_typed_for_a_number_are_rolled(circus):
    circus.edit(Row("wheel_damage", "5-7"), value="1d6 + 1")
    assert circus.rules.run("wheel_damage", dice=[3, 3, 4]).value == 5


def test_a_number_in_a_rows_steps_is_the_one_that_is_used(over_inn):
    over_inn.change(Edit(Row("brawl", "10+"), {"figure.1": "2 + 5"}))
    assert over_inn.rules.run("brawl", dice=[6, 6]).sheets["who"]["coins"] == 10 - 7


def test_a_title_that_told_of_the_old_formula_goes_and_comes_back():
    page = house_rule("sombra")
    page.edit(Row("damage", "I"), value="low + 1")
    line = next(line for line in page.rules.description().tables["damage"].lines if line.key == "I")
    assert (line.cells[0].note.title, line.cells[0].expression.written) == (None, "low + 1")
    page.edit(Row("damage", "I"), value="high")
    assert page.draft.text == page.start


def test_the_same_rolls_changed_twice_leave_the_second_change(circus):
    circus.edit(Row("javelin_attack", "10-12"), rolls="10-11", same_as="2-6")
    assert circus.under(4) == "10-11: {same_as: grave_wound}"
    circus.edit(Row("javelin_attack", "12"), rolls="11-12", same_as="7-9")
    assert circus.under(4) == "10: {same_as: grave_wound}\n11-12: {same_as: light_wound}"


@pytest.mark.parametrize(
    ("thing", "part", "there", "back"),
    [
        (Row("wheel_damage", "12"), "value", "9", "5"),
        (Row("weather_strain", "rain", "light"), "value", "9", "3"),
        (Row("car_weight", "heavy"), "value", "9", "3"),
        (Row("mud_roll", "1"), "text", "Mud.", "The track is already muddy."),
        (Dice("mud_roll"), "roll", "1d8", "1d6"),
        (Constant("corner_chart_edges"), "value.last_row", "17", "18"),
        (Price("chariot_build", "whip"), "costs.long", "9", "4"),
        (Price("chariot_build", "both_blades"), "cost", "9", "7"),
        (Default("chariot", "javelins"), "default", "9", "1"),
    ],
)
def test_changing_back_leaves_nothing(circus, thing, part, there, back):
    circus.change(Edit(thing, {part: there}))
    assert [change.after for change in circus.amender().changes()] in ([there], ["light: 9"])
    circus.change(Edit(thing, {part: back}))
    assert circus.draft.text == circus.start


def test_rolls_that_are_given_up_go_to_the_row_beside_them(circus):
    circus.edit(Row("wheel_damage", "5-7"), rolls="5-6")
    assert circus.under(4) == "7-9: 3"
    circus.edit(Row("wheel_damage", "7-9"), rolls="8-9")
    assert circus.draft.text == circus.start


def test_rolls_that_no_row_is_beside_are_asked_about(circus):
    with pytest.raises(FreedTotals, match="Choose the row that 12 should give"):
        circus.edit(Row("javelin_attack", "10-12"), rolls="10-11")
    circus.edit(Row("javelin_attack", "10-12"), rolls="10-11", freed_to="7-9")
    assert circus.under(4) == "12: {same_as: light_wound}"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"rolls": "11-10"}, "“11-10” runs backwards"),
        ({"rolls": "many"}, "“many” is not a number or a range"),
        ({}, "That would change nothing"),
        ({"rolls": "5 – 7", "value": " 2 "}, "That would change nothing"),
        ({"value": ""}, "“Value” cannot be left empty"),
        ({"value": "lots"}, "would not work with that change: .*lots"),
        ({"steps": "if: [x"}, "“Steps” cannot be read"),
        ({"same_as": "99"}, "“99” is not a choice"),
    ],
)
def test_a_slip_is_refused_with_a_message(circus, typed, said):
    with pytest.raises(RulewrightError, match=said):
        circus.change(Edit(Row("wheel_damage", "5-7"), typed))


def test_a_refusal_is_in_the_readers_language(circus):
    with pytest.raises(RulewrightError, match="«11-10» va al revés"):
        circus.edit(Row("wheel_damage", "5-7"), "es", rolls="11-10")


@pytest.mark.parametrize(
    "text", ["no", "1: x", "Room #3", "9", "true", "null", "[a], {b}", "- 'x", "a\nb", "*a"]
)
@pytest.mark.parametrize("row", [Row("weather", "1-3"), Row("weather", "6"), Row("omen", "2")])
def test_a_text_stays_a_text(inn, over_inn, row, text):
    for page in (inn, over_inn):
        page.edit(row, text=text)
        assert page.rules.run(row.name, dice=[int(row.key[0])]).text == [text]


def test_a_part_in_a_text_is_worked_out(over_inn):
    over_inn.edit(Row("weather", "6"), text="${1d4} bolts, $${so}")
    assert over_inn.rules.run("weather", dice=[6, 3]).text == ["3 bolts, ${so}"]


def test_spanish_changes_only_the_spanish(circus):
    row = Row("mud_roll", "2-6")
    was = next(part.value for part in circus.amender("es").form(row).parts if part.name == "text")
    circus.edit(row, "es", text="Seco: del todo.")
    assert circus.under(0) == 'translations:\n  es:\n    The track is still firm.: "Seco: del todo."'
    assert circus.rules.run("mud_roll", dice=[2], lang="es").text == ["Seco: del todo."]
    assert circus.rules.run("mud_roll", dice=[2]).text == ["The track is still firm."]
    circus.edit(row, "es", text=was)
    assert circus.draft.text == circus.start


def test_what_a_step_says_is_changed_in_spanish_only(circus):
    circus.edit(circus.step("flip", "say:"), "es", text="¡${chariot.name} vuelca!")
    assert "change:" not in circus.draft.text
    assert circus.rules.run("flip", {"chariot": {"name": "Azul"}}, lang="es").text[0] == "¡Azul vuelca!"


def test_spanish_that_drops_a_part_is_refused(circus):
    with pytest.raises(RulewrightError, match=r"leaves out \$\{defender.name\}"):
        circus.edit(Row("javelin_attack", "7-9"), "es", text="Un roce.")


def test_rules_with_no_spanish_are_changed_as_they_are_written(inn):
    inn.edit(Row("weather", "1-3"), "es", text="Hace sol.")
    assert inn.rules.run("weather", dice=[1]).text == ["Hace sol."]


def test_rows_of_a_look_up_come_and_go(over_inn):
    over_inn.edit(NewRow("price"), rolls="cheese", value="3")
    over_inn.change(Remove(Row("price", "wine")))
    assert over_inn.under(4) == "cheese: 3\nwine: null"
    with pytest.raises(RulewrightError, match="a row for “ale” already"):
        over_inn.edit(NewRow("price"), rolls="ale", value="3")
    over_inn.change(Remove(Row("price", "cheese")))
    over_inn.edit(NewRow("price"), rolls="wine", value="6")
    assert over_inn.draft.text == over_inn.start


def test_rows_of_a_list_come_and_go(over_inn):
    over_inn.edit(NewRow("stranger"), text="a nun", weight="2")
    assert over_inn.under(3) == "add_rows:\n  - {text: a nun, weight: 2}"
    over_inn.change(Remove(Row("stranger", "1")))
    assert [over_inn.rules.run("stranger", dice=[face]).value for face in (1, 3, 5)] == [
        "a monk",
        "a knight",
        "a nun",
    ]


def test_dice_that_pass_the_end_take_the_nearest_row(over_inn):
    over_inn.edit(Dice("weather"), roll="1d8")
    assert over_inn.rules.run("weather", dice=[8]).text == ["A storm: it breaks."]
    over_inn.take_back()
    assert over_inn.draft.text == over_inn.start


def test_a_printed_figure_takes_the_place_of_an_assumed_one(over_inn):
    (assumption,) = over_inn.amender().assumed("fare")
    over_inn.edit(assumption.things[0], value="4")
    assert (over_inn.under(2), over_inn.rules.description().all_assumptions) == ("fare: 4", [])


def test_a_field_that_a_preset_leaves_to_its_default(over_inn):
    over_inn.edit(Preset("guest", "pedlar"), luck="3", hearty="true")
    assert over_inn.rules.sheet("guest", "pedlar") == {
        "name": "Pedlar",
        "coins": 4,
        "luck": 3,
        "hearty": True,
    }
    over_inn.edit(Preset("guest", "pedlar"), luck="1", hearty="false")
    assert over_inn.draft.text == over_inn.start


def test_one_attack_of_a_creature():
    page = house_rule("srd5")
    before = page.rules.sheet("creature", "owlbear")
    page.change(Edit(Preset("creature", "owlbear"), {"attacks.1.damage": "3d8 + 1"}))
    before["attacks"][0]["damage"] = "3d8 + 1"
    assert page.rules.sheet("creature", "owlbear") == before


def test_steps_are_replaced_added_and_removed(over_inn):
    over_inn.edit(over_inn.step("haggle", "needed"), step="needed = 2")
    over_inn.edit(over_inn.step("haggle", "who.coins += 1"), after="say: He says: fine.")
    over_inn.change(Remove(over_inn.step("haggle", "who.coins -= toll")))
    assert over_inn.under(4).splitlines() == [
        "needed: needed = 2",
        "discount:",
        "  after:",
        '    - say: "He says: fine."',
        "who.coins -= toll: null",
    ]
    result = over_inn.rules.run("haggle", dice=[2])
    assert (result.value, result.text) == (11, ["He says: fine."])
    over_inn.edit(over_inn.step("haggle", "needed"), step="needed = 4")
    over_inn.edit(over_inn.step("haggle", "say"), after="")
    over_inn.edit(over_inn.step("haggle", "who.coins -= toll"), step="who.coins -= toll")
    assert over_inn.draft.text == over_inn.start


def test_a_changed_condition_keeps_the_changes_inside_it(over_inn):
    over_inn.edit(over_inn.step("haggle", "who.coins += 1"), step="who.coins += 5")
    step = over_inn.step("haggle", "if:")
    written = next(part.value for part in over_inn.amender().form(step).parts if part.name == "step")
    over_inn.edit(step, step=written.replace(">=", "<"))
    assert over_inn.rules.run("haggle", dice=[1]).value == 10 + 5 - 2
    assert list(over_inn.library.check(over_inn.draft.alone)) == []


def test_a_blank_chart_is_filled_in(circus):
    grid = circus.amender().grid("corner_chart")
    assert (grid.rows[0], grid.rows[-1], grid.columns[-1]) == ("4", "18", "9+")
    assert [mark.value for mark in grid.marks] == ["blank", "nothing", "S", "SS", "J", "LH", "RH", "FP"]
    cells = [list(line) for line in grid.cells]
    cells[6][2] = "ss"
    circus.change(FillGrid("corner_chart", cells))
    assert circus.under(4) == "10: [blank, blank, SS, blank, blank, blank, blank, blank, blank]"
    assert circus.rules.run("read_corner_chart", {"line": 10, "points": 3}).value == "SS"
    cells[0][0] = "W"
    with pytest.raises(RulewrightError, match="Row 4, column 1: “W” is not one of this chart's marks"):
        circus.change(FillGrid("corner_chart", cells))
    circus.change(FillGrid("corner_chart", grid.cells))
    assert circus.draft.text == circus.start


def test_her_own_file_is_changed_where_it_stands(inn):
    inn.edit(Constant("toll"), value="5")
    inn.edit(Row("weather", "6"), text="Hail")
    inn.edit(Row("weather", "1-3"), rolls="1-2")
    inn.edit(Row("road", "1-4", "wet"), value="0")
    inn.edit(Preset("guest", "knight"), name="Sir O'Dare")
    assert inn.differences()[1] == [
        "toll:  5    # in pence",
        "name: 'Sir O''Dare'",
        "1-2: {id: sun, text: The sun shines.}",
        "3-5:",
        '6: "Hail"   # rare',
        "1-4: [3,   0]",
    ]
    first = inn.amender().changes()[0]
    assert (first.name, first.before, first.after) == ("toll", "2", "5")
    for _ in range(5):
        inn.take_back(-1)
    assert inn.draft.text == INN


@pytest.mark.parametrize("saved", [INN.replace("\n", "\r\n"), "\ufeff" + INN, INN.rstrip()])
def test_a_file_keeps_its_line_ends(over_inn, saved):
    page = Page(over_inn.library, Draft("new.yaml", saved, False))
    page.amender = lambda lang=None: Amender(page.library, page.draft, lang, original=saved)
    page.change(Remove(Row("weather", "4-5")))
    page.edit(NewRow("stranger"), text="a nun")
    page.edit(Price("outfit", "candles"), each="2")
    assert page.draft.text.count("\r") in (0, page.draft.text.count("\n"))
    for _ in range(3):
        page.take_back()
    assert page.draft.text == saved


def test_what_was_typed_by_hand_is_kept_listed_and_taken_back():
    typed = """\
change:   # ours
    constants: {javelin_hits_on: 9}

    tables:
        # Softer wheels.
        wheel_damage:
            rows:
                '5-7':   {value: 4, source: Our club}   # voted
# The end.
"""
    page = house_rule("circus-maximus", typed)
    page.edit(Row("wheel_damage", "8-9"), value="6")
    page.edit(Constant("flip_check_speed"), value="15")
    assert page.differences()[1] == ["constants: {javelin_hits_on: 9, flip_check_speed: 15}", "8-9: 6"]
    assert [(one.title, one.place, one.before, one.after) for one in page.amender().changes()] == [
        ("Javelin hits on", "", "10", "9"),
        ("Flip check speed", "", "14", "15"),
        ("Wheel damage", "5-7", "2", "4"),
        ("Wheel damage", "8-9", "3", "6"),
    ]
    page.take_back(3)
    page.take_back(1)
    assert page.draft.text == page.start
    page.take_back(1)
    assert "# Softer wheels." in page.draft.text and "wheel_damage" not in page.draft.text


def test_a_house_rules_own_table_is_changed_in_place():
    page = house_rule("circus-maximus", "tables:\n  crowd:\n    rows: [cheers, boos]\n")
    page.edit(Row("crowd", "2"), text="hisses")
    assert page.draft.text == page.start.replace("boos", "hisses")


def test_what_another_file_of_the_folder_defines_names_that_file(tmp_path):
    (tmp_path / "keep").mkdir()
    (tmp_path / "keep" / "a.yaml").write_text("constants: {toll: 2}\n")
    (tmp_path / "keep" / "b.yaml").write_text("title: Keep\nconstants:\n  fare: 3\n")
    page = Page(Library(tmp_path), Draft("keep/a.yaml", "constants: {toll: 2}\n", True))
    page.edit(Constant("toll"), value="4")
    assert page.draft.text == "constants: {toll: 4}\n"
    with pytest.raises(DefinedElsewhere) as raised:
        page.edit(Constant("fare"), value="4")
    assert (raised.value.other_file, raised.value.other_line) == ("keep/b.yaml", 3)


def test_a_value_that_an_anchor_shares_is_left_to_the_editor():
    page = Page(Library(None), Draft("x.yaml", "constants:\n  a: &both {n: 1}\n  b: *both\n", False))
    with pytest.raises(RulewrightError, match="cannot be changed from here"):
        page.change(Edit(Constant("a"), {"value.n": "2"}))


def test_a_draft_with_a_fault_says_so_and_its_change_can_be_taken_back():
    page = house_rule("circus-maximus", "change:\n  constants:\n    javelin_hit_on: 9\n")
    with pytest.raises(RulewrightError, match="The text in the editor has a fault"):
        page.edit(Constant("javelin_hits_on"), value="8")
    page.take_back()
    assert page.draft.text == "extends: circus-maximus\n"


ODD_TABLES = """\
tables:
  rank:
    inputs: {points: 0}
    key: points
    between: down
    rows: {0: page, 10: squire, 20: knight}
  signs:
    roll: 1d6
    match: all
    rows:
      1-6: {id: wind, text: Wind}
      4-6: {id: rain, text: Rain}
  bird:
    roll: d3
    rows: [crow, owl, wren]
"""


@pytest.fixture(params=["in place", "in a house rule"])
def odd(request, tmp_path):
    (tmp_path / "odd.yaml").write_text(ODD_TABLES)
    own = request.param == "in place"
    draft = Draft("odd.yaml", ODD_TABLES, True) if own else Draft("ours.yaml", "extends: odd.yaml\n", False)
    return Page(Library(tmp_path), draft)


def test_a_threshold_moves_and_goes(odd):
    odd.edit(Row("rank", "10"), rolls="15")
    assert [odd.rules.run("rank", {"points": n}).value for n in (14, 15, 20)] == ["page", "squire", "knight"]
    odd.change(Remove(Row("rank", "15")))
    assert [odd.rules.run("rank", {"points": n}).value for n in (10, 19, 20)] == ["page", "page", "knight"]


def test_rows_that_overlap_are_changed_one_at_a_time(odd):
    odd.edit(Row("signs", "4-6"), text="Hail")
    assert odd.rules.run("signs", dice=[5]).text == ["Wind", "Hail"]
    odd.change(Remove(Row("signs", "4-6")))
    assert odd.rules.run("signs", dice=[5]).text == ["Wind"]


def test_the_die_of_a_list_follows_its_length(odd):
    odd.edit(NewRow("bird"), text="hawk")
    odd.edit(Row("bird", "1"), weight="2")
    birds = [odd.rules.run("bird", dice=[face]).value for face in range(1, 6)]
    assert birds == ["crow", "crow", "owl", "wren", "hawk"]


def test_a_long_table_is_read_a_few_times_however_many_rows_a_change_takes():
    saved = "tables:\n  big:\n    roll: 1d100\n    rows:\n" + "".join(
        f"      {n}: Thing {n}\n" for n in range(1, 101)
    )
    page = Page(Library(None), Draft("big.yaml", saved, False))
    page.amender = lambda lang=None: Amender(page.library, page.draft, lang, original=saved)
    readings = layout.cache_info().misses
    page.edit(Row("big", "20"), rolls="20-80")
    assert page.rules.run("big", dice=[80]).value == "Thing 20"
    page.take_back()
    assert page.draft.text == saved
    assert layout.cache_info().misses - readings < 10


def test_an_assumed_formula_gives_way_to_one_of_its_choices(circus):
    circus.edit(Default("chariot", "car"), default="light")
    assert circus.rules.sheet("chariot", {"left_blades": "long"})["car"] == "light"


def test_changes_are_listed_without_their_yaml(over_inn):
    over_inn.edit(Row("weather", "6"), same_as="1-3")
    over_inn.edit(over_inn.step("haggle", "who.coins -= toll"), after="say: Paid.")
    assert [(one.title, one.place, one.before, one.after) for one in over_inn.amender().changes()] == [
        ("Weather", "6", "A storm: it breaks.", "= sun"),
        ("Haggle", "Steps", "who.coins -= toll", "who.coins -= toll\nsay: Paid."),
    ]
