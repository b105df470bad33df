"""The Book's pencils in a real Chromium, used by a GM who never opens the editor."""

import json
import re
import subprocess
import sys

import pytest

import rulewright
from frontends.web import playing
from frontends.web.browsing import code, entry, expect, figures, press, row, type_at_end
from frontends.web.serving import Server

INN = """\
# The inn, as we play it.
constants:
  ale: 2  # coppers
tables:
  reaction:
    roll: 2d6
    rows:
      2: Hostile
      3-5: Wary  # most nights
      6+: Friendly
  brawl:
    roll: 1d2
    rows:
      1: {value: 1, assumed: The page is torn.}
      2: 2
  fare:
    inputs: {meal: {one_of: [lunch, supper], default: lunch}}
    roll: 1d2
    column: meal
    columns: [lunch, supper]
    rows:
      1: [Bread, Stew]
      2: [Cheese, Roast]
rules:
  bill:
    steps:
      - mugs = brawl()
      - return mugs * ale
"""


@pytest.fixture
def inn(server, request):
    path = server.folder / f"inn-{abs(hash(request.node.name))}.yaml"
    path.write_text(INN)
    yield path
    path.unlink()


def ran(folder, *words):
    command = [sys.executable, "-m", "rulewright", *words, "--json"]
    return json.loads(subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout)


def dialog(page):
    return page.get_by_role("dialog")


def box(page, label):
    return dialog(page).get_by_label(label, exact=True)


def open_row(page, table, key):
    row(entry(page, table), key).get_by_role("button").click()


def write(page, typed=(), verb="Change it"):
    for label, text in dict(typed).items():
        box(page, label).fill(text)
    press(page, verb)
    expect(dialog(page)).to_have_count(0)


def pencil(place, what):
    return place.get_by_role("button", name=f"Change: {what}")


def appendix(page, title):
    page.get_by_role("heading", name=title).click()
    return page.locator(".appendix").filter(has=page.get_by_role("heading", name=title))


def listed(page):
    return page.locator(".my-changes .changed:visible")


def save(page, name=None):
    if name:
        page.get_by_label("Save as").fill(name)
    press(page, "Save")
    expect(page.get_by_text("Saved as")).to_be_visible()


def paste(page, text):
    page.evaluate(
        """text => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          const options = { clipboardData, bubbles: true, cancelable: true };
          document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
        }""",
        text,
    )


def test_wheel_damage_and_the_whip_are_changed_played_and_saved_from_the_book(visit, server):
    page = visit("name=wheel_damage")
    wheel = entry(page, "wheel_damage")
    for typed in ("7", "9"):
        open_row(page, "wheel_damage", "5-7")
        expect(box(page, "Value")).to_be_focused()
        was_at = wheel.bounding_box()["y"]
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
        expect(row(wheel, "5-7")).to_contain_text(re.compile(rf"5-7{typed}.*Before: 2"))
        expect(row(wheel, "5-7").get_by_role("button")).to_be_focused()
        assert abs(wheel.bounding_box()["y"] - was_at) < 30
    expect(wheel.locator(".amended")).to_have_count(1)
    # 15 of the 36 rolls of 2d6 are 5, 6 or 7.
    expect(figures(page, "wheel_damage", "9")).to_have_text(["0%", "41.7%"])
    expect(listed(page).locator("strong, del, ins")).to_have_text(["Wheel damage: 5-7", "2", "9"])

    pencil(wheel, "Dice").click()
    write(page, {"Dice": "1d3 + 4"})
    expect(wheel).to_contain_text("Dice: 1d3 + 4. Before: 2d6")
    wheel.locator(".roll").click()
    expect(page.locator(".tray .result")).to_contain_text("9")
    page.get_by_text("My changes (2)").first.click()
    press(page, "Take back: Wheel damage: Dice")
    expect(wheel.locator(".roll")).to_have_text("Roll 2d6")

    pencil(entry(page, "chariot_build"), "Whip").click()
    write(page, {"Long": "11"})
    expect(row(entry(page, "chariot_build"), "Whip")).to_contain_text(re.compile(r"long\s\(11\).*Before"))
    press(page, "Build")
    page.get_by_role("radiogroup", name="Whip").get_by_role("radio", name="long, costs").check()
    expect(page.get_by_label("The bill")).to_contain_text(f"{32 - 11} points left")

    press(page, "Book")
    save(page, "wheels")
    assert ran(server.folder, "run", "wheels.yaml", "wheel_damage", "--dice", "3,3")["value"] == 9
    assert (server.folder / "wheels.yaml").read_text().count("5-7") == 1
    expect(listed(page)).to_have_count(2)


def test_a_blank_chart_is_typed_and_pasted_and_survives_esc_and_a_reload(visit, server):
    page = visit("name=corner_chart")
    chart = entry(page, "corner_chart")
    chart.get_by_role("button", name="Fill in as a grid").click()
    expect(box(page, "4, 1")).to_be_focused()
    for text, key in (("s", "Tab"), ("J", "Enter"), ("oops", "ArrowDown")):
        page.keyboard.type(text)
        page.keyboard.press(key)
    dialog(page).get_by_role("button", name="LH").click()
    paste(page, "S\tS\tS\tS\tS\tS\tS\tS\n")
    expect(dialog(page)).to_contain_text("1 \N{MULTIPLICATION SIGN} 8 cells does not fit")
    paste(page, '\t8\t9+\r\n17\tSS\t\r\n18\t"RH"\tFP\r\n')
    page.mouse.click(5, 500)
    for _ in range(3):
        page.keyboard.press("Escape")
    expect(dialog(page)).to_contain_text("not in the rules yet")

    page.reload()
    chart.get_by_role("button", name="Fill in as a grid").click()
    press(page, "Change it")
    expect(dialog(page).get_by_role("alert")).to_contain_text("Row 5, column 2: “oops” is not one")
    write(page, {"5, 2": "nothing"})
    expect(chart.locator("td.amended")).to_have_text(["S", "J", "nothing", "LH", "SS", "RH", "FP"])

    cell = row(chart, "18").locator("td[data-column='0']")
    cell.hover()
    chart.get_by_role("button", name="Change this cell").click()
    box(page, "Result").select_option("J")
    write(page)
    expect(cell).to_have_text("J")
    expect(chart.locator("td.amended")).to_have_count(8)
    expect(listed(page).filter(has_text="chart: 18").locator("ins")).to_have_text("1: J; 8: RH; 9+: FP")

    entry(page, "lash_chart").get_by_role("button", name="Fill in as a grid").click()
    expect(box(page, "2, -4")).to_be_focused()
    paste(page, "\n".join("\t".join("BSMWGBSMWG") for _ in range(11)))
    page.keyboard.press("ControlOrMeta+Enter")
    expect(entry(page, "lash_chart").locator(".live tbody tr").last).to_contain_text("BSMWGBSMWG")
    expect(dialog(page)).to_have_count(0)
    save(page, "charts")
    text = (server.folder / "charts.yaml").read_text()
    assert "18: [J, blank, blank, blank, blank, blank, blank, RH, FP]" in text
    assert "[B, S, M, W, G, B, S, M, W, G]" in text


def test_a_gms_own_rules_are_changed_in_place_and_each_change_is_taken_back(visit, server, inn):
    page = visit(f"ruleset={inn.name}")
    entry(page, "reaction").get_by_role("button", name="Add a row").click()
    write(page, {"Rolls": "12", "Text": "Smitten: <b>wholly</b>"}, "Add the row")
    expect(row(entry(page, "reaction"), "12")).to_contain_text("Smitten: <b>wholly</b>")
    open_row(page, "reaction", "2")
    write(page, verb="Remove this row")
    expect(figures(page, "reaction", "Wary")).to_have_text(["25.0%", "27.8%"])
    expect(entry(page, "reaction").locator(".amended th")).to_have_text(["2-5", "12"])
    expect(entry(page, "reaction").locator(".was")).to_have_text(["Before: Hostile (2)", "Before: Friendly"])

    open_row(page, "fare", "2")
    write(page, {"supper: Text": "Goose"})
    expect(entry(page, "fare").locator(".amended")).to_have_text(["Goose"])
    expect(listed(page).first.locator("del, ins")).to_have_text(["supper: Roast", "supper: Goose"])
    pencil(appendix(page, "Assumptions"), "The page is torn.").click()
    write(page, {"Value": "3"})
    pencil(appendix(page, "Fixed figures"), "Ale").click()
    write(page, {"Value": "5"})
    expect(row(page.locator(".appendix"), "Ale")).to_contain_text("5Before: 2")
    expect(figures(page, "bill", "15")).to_have_text(["0%", "50.0%"])

    bill = entry(page, "bill")
    bill.get_by_text("Its steps").click()
    pencil(bill, "return").click()
    write(page, {"The step": "return mugs * ale + 1"})
    expect(bill.locator(".amended")).to_have_text(["return mugs * ale + 1"])
    expect(pencil(bill, "return")).to_be_focused()
    expect(figures(page, "bill", "16")).to_have_text(["0%", "50.0%"])

    press(page, "Edit")
    expect(code(page)).to_contain_text("ale: 5  # coppers")
    for left in range(6, 0, -1):
        expect(listed(page)).to_have_count(left)
        listed(page).nth(left // 2).get_by_role("button").click()
    expect(page.locator(".toolbar .state")).to_have_text("Saved")
    press(page, "Book")
    expect(entry(page, "fare")).to_contain_text("Roast")
    expect(page.locator(".amended")).to_have_count(0)
    assert inn.read_text() == INN


def test_the_dialog_says_why_and_keeps_what_was_typed(visit, server, inn):
    page = visit(f"ruleset={inn.name}")
    row(entry(page, "brawl"), "2").get_by_role("button").dblclick()
    expect(box(page, "Value")).to_be_visible()
    expect(dialog(page)).to_have_count(1)
    for rolls, value, why in (
        ("2", "2", "That would change nothing."),
        ("11-10", "4", "“11-10” runs backwards."),
        ("2", "aler", "Did you mean 'ale'?"),
    ):
        box(page, "Rolls").fill(rolls)
        box(page, "Value").fill(value)
        press(page, "Change it")
        expect(dialog(page).get_by_role("alert")).to_contain_text(why)
        expect(box(page, "Value")).to_have_value(value)
    page.keyboard.press("Escape")
    expect(dialog(page)).to_have_count(0)

    entry(page, "bill").get_by_text("Its steps").click()
    pencil(entry(page, "bill"), "return").click()
    dialog(page).get_by_text("More").click()
    box(page, "Steps before it").fill("mugs += 1")
    dialog(page).locator("form").evaluate("form => [form.requestSubmit(), form.requestSubmit()]")
    expect(dialog(page)).to_have_count(0)
    expect(entry(page, "bill").locator(".step")).to_have_text(
        ["mugs = brawl()", "mugs += 1", "return mugs * ale"]
    )

    press(page, "Edit")
    type_at_end(page, "oops: [")
    press(page, "Book")
    expect(page.get_by_text("has faults, so it is not in use")).to_be_visible()
    open_row(page, "brawl", "2")
    expect(dialog(page).get_by_role("alert")).to_contain_text("The text in the editor has a fault")
    page.go_back()
    expect(dialog(page)).to_have_count(0)
    expect(code(page)).to_contain_text("oops: [")

    other = visit(f"ruleset={inn.name}")
    open_row(other, "brawl", "2")
    box(other, "Value").fill("4")
    press(other, "Change it")
    other.close()
    open_row(visit(f"ruleset={inn.name}"), "brawl", "2")
    assert "Traceback" not in server.log.read_text()


def test_a_pencil_opens_the_file_of_a_folder_that_has_its_table(visit, server):
    folder = server.folder / "hostel"
    folder.mkdir()
    first, _, second = INN.partition("tables:")
    (folder / "a.yaml").write_text(first)
    (folder / "b.yaml").write_text(f"tables:{second}")
    page = visit("ruleset=hostel")
    open_row(page, "brawl", "2")
    write(page, {"Value": "4"})
    pencil(appendix(page, "Fixed figures"), "Ale").click()
    expect(dialog(page)).to_contain_text("your changes to hostel/b.yaml are not saved")
    press(page, "Save them, and go on")
    write(page, {"Value": "3"})
    save(page)
    assert ran(server.folder, "run", "hostel", "bill", "--dice", "2")["value"] == 4 * 3


def test_a_preset_and_a_constant_of_the_fifth_edition(visit, server):
    page = visit("ruleset=srd5&name=creature")
    creature = entry(page, "creature")
    creature.get_by_text("Fields and presets").click()
    pencil(creature, "Guard").first.click()
    dialog(page).locator("[name=ac]").fill("19")
    write(page)
    expect(row(creature, "Guard")).to_be_in_viewport()
    expect(creature.locator(".was")).to_have_text([re.compile(r"Before: [^;]*: 16$")])
    appendix(page, "Fixed figures").locator("[data-at*=critical_on]").click()
    write(page, {"Value": "19"})
    expect(listed(page)).to_have_count(2)
    save(page, "guards")
    guards = rulewright.load(server.folder / "guards.yaml").description()
    assert guards.sheets["creature"].presets["guard"].values["ac"] == 19
    assert guards.constants["critical_on"].value == 19


def test_a_cell_of_sombra_is_changed_and_taken_back_to_no_draft_at_all(visit, server):
    page = visit("ruleset=sombra&name=wound_effect")
    effects = entry(page, "wound_effect")
    effects.locator("td[data-column='1']").first.hover()
    effects.get_by_role("button", name="Change this cell").click()
    write(page, {"Text": "Only a bruise."})
    expect(effects.locator(".amended")).to_have_text([re.compile("^Only a bruise.")])
    listed(page).get_by_role("button").click()
    expect(effects.locator(".amended")).to_have_count(0)
    expect(page.locator(".draft-strip p, .changes-tray:visible")).to_have_count(0)


def test_on_a_phone_in_spanish_with_a_read_only_server(visit, tmp_path):
    (tmp_path / "folder").mkdir()
    with Server(tmp_path / "folder", "--read-only") as server:
        page = visit("ruleset=circus-maximus&lang=es&name=javelin_attack", server, (390, 800), has_touch=True)
        graze = row(entry(page, "javelin_attack"), "7-9")
        graze.get_by_role("button").tap()
        write(page, {"Texto": "Un rasguño para ${defender.name}."}, "Cambiarlo")
        expect(graze).to_contain_text("Un rasguño para")
        expect(graze).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        with page.expect_download() as download:
            page.locator(".tray").get_by_role("button", name="Descargar").tap()
        download.value.save_as(tmp_path / "mine.yaml")
        press(page, "English")
        expect(graze).to_contain_text("The javelin grazes")
        page.close()
    roll = "run", "mine.yaml", "javelin_attack", "--dice", "4,4"
    assert ran(tmp_path, *roll, "--lang", "es")["text"][0].startswith("Un rasguño para")
    assert ran(tmp_path, *roll)["text"][0].startswith("The javelin grazes")


def test_a_row_deep_in_a_long_table_stays_in_view(visit, server):
    rows = "".join(f"      {n}: Omen {n}\n" for n in range(1, 3001))
    (server.folder / "omens.yaml").write_text(f"tables:\n  omens:\n    roll: 1d3000\n    rows:\n{rows}")
    page = visit("ruleset=omens.yaml")
    line = page.locator("tr[data-line='2499']")
    line.locator("button").click()
    page.locator("dialog [name=text]").fill("A comet")
    page.keyboard.press("Enter")
    expect(line).to_contain_text("A cometBefore: Omen 2500")
    expect(line).to_be_in_viewport()
    expect(page.locator(".amended")).to_have_count(1)


def test_a_budget_an_inputs_default_and_a_removed_step_after_another_file_was_started(visit):
    page = visit("ruleset=circus-maximus&view=edit")
    expect(code(page)).to_contain_text("extends")
    page.get_by_label("Open or start a file").select_option(label="A ruleset")
    expect(code(page)).to_contain_text("My game")
    press(page, "Book")
    expect(entry(page, "reaction")).to_be_visible()
    press(page, "Edit")
    page.get_by_label("Open or start a file").select_option(label="A house rule for circus-maximus")
    expect(code(page)).to_contain_text("extends")
    press(page, "Book")
    build = entry(page, "chariot_build")
    pencil(build, "Budget").click()
    write(page, {"Budget": "40"})
    expect(build.locator(".amended")).to_have_text("Prices, out of 40 pointsBefore: 32")

    ram = entry(page, "ram_horses")
    ram.locator("[data-at=inputs]").click()
    box(page, "What to change").select_option(label="Involuntary")
    expect(dialog(page).get_by_role("heading")).to_contain_text("Involuntary")
    box(page, "Default").select_option("true")
    write(page)
    expect(ram.locator(".was")).to_have_text("Involuntary: yes unless given. Before: no unless given")

    ram.get_by_text("Its steps").click()
    pencil(ram, "begin_ram").click()
    write(page, verb="Remove this step")
    expect(ram.locator(".amended del")).to_contain_text("begin_ram")
    expect(listed(page)).to_have_count(3)


def test_the_book_does_not_claim_to_save_a_draft_that_another_tab_has_taken(visit, inn):
    page = visit(f"ruleset={inn.name}")
    open_row(page, "brawl", "2")
    write(page, {"Value": "4"})
    other = page.context.new_page()
    other.goto(page.url.replace("view=book", "view=edit"))
    other.get_by_role("button", name="Move it here").click()
    expect(page.get_by_text("moved to another tab")).to_be_attached()
    expect(page.locator(".amended")).to_have_count(0)
    expect(page.get_by_role("button", name="Save", exact=True)).to_have_count(0)
    expect(page.get_by_text("Saved as")).to_have_count(0)
    assert inn.read_text() == INN


def test_the_book_shows_the_yaml_of_the_game_and_then_of_the_house_rule(visit):
    page = visit("name=wheel_damage")
    wheel = entry(page, "wheel_damage")
    open_row(page, "wheel_damage", "5-7")
    write(page, {"Value": "9"})
    wheel.get_by_role("button", name="See its YAML").click()
    expect(dialog(page).locator("pre")).to_have_text(
        [re.compile("roll: 2d6.*5-7: 2", re.S), re.compile("5-7: 9")]
    )
    expect(dialog(page).locator(".place").last).to_contain_text("my-house-rule.yaml, line")
    dialog(page).get_by_role("button", name="Close").click()
    expect(dialog(page)).to_have_count(0)
    entry(page, "ram_horses").get_by_text("Its steps").click()
    entry(page, "ram_horses").get_by_role("button", name="See its YAML").click()
    expect(dialog(page).locator("pre")).to_contain_text("begin_ram(")


def test_a_mark_tells_the_rolls_that_were_taken_and_a_value_that_a_text_hides(visit, own):
    own.write_text(own.read_text().replace("Hostile", "{text: Hostile, value: 5}"))
    page = visit(f"ruleset={own.name}")
    reaction = entry(page, "reaction")
    open_row(page, "reaction", "3-5")
    write(page, {"Rolls": "3-6"})
    open_row(page, "reaction", "2")
    write(page, {"Value": "7"})
    expect(reaction.locator(".was")).to_have_text(["Before: Value: 5", "Before: Curious (6)"])


def test_in_spanish_the_dialog_says_where_else_a_text_stands_and_the_english_stays(visit):
    page = visit("ruleset=sombra&lang=es&name=wound_effect")
    effects = entry(page, "wound_effect")
    open_row(page, "wound_effect", "Pecho")
    expect(box(page, "leve: Título")).to_be_focused()
    caution = dialog(page).locator("label:has([name='light/about']) .caution")
    expect(caution).to_contain_text(re.compile("2 sitios.*pecho, leve; .*pecho, grave"))
    press(page, "Cancelar")
    open_row(page, "wound_effect", "Cabeza")
    expect(box(page, "leve: Texto")).to_have_value("aturde")
    write(page, {"leve: Texto": "solo un chichón"}, "Cambiarlo")
    expect(row(effects, "Cabeza")).to_contain_text("Solo un chichón")
    expect(effects.locator(".amended")).to_have_count(1)
    press(page, "English")
    expect(row(effects, "Head")).to_contain_text("Stuns")
    expect(effects.locator(".amended")).to_have_count(0)


def test_a_corner_is_taken_in_play_by_the_chart_that_was_filled_in(visit):
    page = visit("ruleset=circus-maximus&name=corner_chart")
    entry(page, "corner_chart").get_by_role("button", name="Fill in as a grid").click()
    write(page, {"10, 3": "j"})
    entry(page, "take_corner").get_by_role("button", name="Open").click()
    press(page, "Add Red as Chariot")
    speed = playing.card(page, "red").locator("[data-field=speed] input")
    speed.fill("11")
    speed.press("Enter")
    expect(playing.journal(page).first).to_contain_text("11")
    playing.role(page, "race").locator("select").first.select_option(label="Default")
    playing.field(page, "safe_speed").fill("8")
    playing.real_dice(page).check()
    playing.run(page)
    playing.throw(page, "3 3 4", "6 6")  # A jostled driver rolls for his own javelin.
    expect(playing.output(page)).to_contain_text(re.compile("row 10, column 3.*is jostled", re.S))
