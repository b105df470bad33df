"""The workbench in a real Chromium, used as a GM would use it."""

import http.server
import json
import re
import subprocess
import sys
import threading

import pytest

from frontends.web.browsing import code, entry, expect, figures, press, row, type_at_end
from frontends.web.serving import Server

TAVERN = """\
# Written by hand.
tables:
  reaction:
    roll: 2d6
    rows:
      2: Hostile
      3-5: Wary
      6+: Friendly
"""


def command_line(folder, *words):
    done = subprocess.run(
        [sys.executable, "-m", "rulewright", *words, "--json"], cwd=folder, capture_output=True, check=True
    )
    return json.loads(done.stdout)


def test_a_gm_blunts_the_javelin_mends_a_typo_saves_and_rolls_the_file(visit, server):
    page = visit()
    page.get_by_role("navigation", name="Contents").get_by_role("button", name="Javelin attack").click()
    killing = row(entry(page, "javelin_attack"), "10-12")
    expect(killing.locator(".figure")).to_have_text("16.7%")
    killing.get_by_role("button", name="Change this row").click()
    page.get_by_role("dialog").get_by_label("Rolls", exact=True).fill("10-11")
    page.get_by_label("Same as").select_option("2-6")
    press(page, "Change it")
    expect(figures(page, "javelin_attack", "dead")).to_have_text(["16.7%", "2.8%"])
    expect(figures(page, "javelin_attack", "grave wound")).to_have_text(["41.7%", "55.6%"])
    expect(page.get_by_text("= grave wound").first).to_be_attached()

    press(page, "Edit")
    code(page).get_by_text("same_as").click()
    page.keyboard.press("End")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Backspace")
    expect(page.locator(".line-error")).to_have_text(re.compile(r"10-11: \{same_as: grave_woun\}"))
    expect(page.locator(".mark-error")).to_have_text("grave_woun")
    expect(page.locator(".faults")).to_contain_text("Did you mean 'grave_wound'?")
    page.keyboard.type("d")
    expect(page.get_by_text("No faults.")).to_be_visible()
    expect(page.locator(".line-error")).to_have_count(0)

    page.get_by_label("File name").fill("blunt")
    press(page, "Save")
    expect(page.get_by_text("Saved blunt.yaml.")).to_be_visible()
    for dice, result in (("5,5,3", "grave_wound"), ("6,6", "dead")):
        assert (
            command_line(server.folder, "run", "blunt.yaml", "javelin_attack", "--dice", dice)["value"]
            == result
        )

    expect(page.get_by_label("Ruleset", exact=True)).to_have_value("blunt.yaml")
    press(page, "Book")
    expect(row(entry(page, "javelin_attack"), "12").locator(".figure")).to_have_text("2.8%")
    expect(row(entry(page, "javelin_attack"), "10-11")).to_contain_text("house rule")

    row(entry(page, "javelin_attack"), "7-9").get_by_role("button", name="Change this row").click()
    page.get_by_label("Text", exact=True).fill("A scratch: nothing more.")
    page.keyboard.press("Enter")
    expect(row(entry(page, "javelin_attack"), "7-9")).to_contain_text("A scratch")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("ControlOrMeta+s")
    expect(page.get_by_text("Saved as blunt.yaml.")).to_be_visible()
    ran = command_line(server.folder, "run", "blunt.yaml", "javelin_attack", "--dice", "4,4")
    assert ran["text"][0] == "A scratch: nothing more."
    assert "10-11: {same_as: grave_wound}" in (server.folder / "blunt.yaml").read_text()


def test_a_player_builds_a_chariot_and_races_it(visit, tmp_path):
    def choose(option, choice):
        page.get_by_role("radiogroup", name=option).get_by_role("radio", name=f"{choice}, costs").check()

    page = visit("view=build")
    bill = page.get_by_label("The bill")
    expect(bill).to_contain_text("32 points left")
    choose("Horse 4", "5")
    expect(bill).to_contain_text("28 points left")
    expect(bill).to_contain_text("Horse four may not be faster than horse one.")
    choose("Horse 1", "6")
    choose("Left blades", "normal")
    choose("Right blades", "normal")
    expect(bill).to_contain_text(f"{32 - 4 - 5 - 7} points left")
    page.get_by_role("spinbutton", name="Javelins").fill("5")
    expect(bill).to_contain_text("4 points over")
    expect(bill.get_by_role("button")).to_have_count(0)
    page.get_by_role("textbox", name="Name").fill("Green")
    page.get_by_role("spinbutton", name="Javelins").fill("4")
    expect(bill).to_contain_text("0 points left")
    expect(bill).to_contain_text("This build is legal.")

    with page.expect_download() as download:
        bill.get_by_role("button", name="Download").click()
    download.value.save_as(tmp_path / "green.json")
    ran = command_line(
        tmp_path, "run", "circus-maximus", "javelin_attack", "defender=@green.json", "--dice", "6,6"
    )
    assert (ran["sheets"]["defender"]["name"], ran["sheets"]["defender"]["horses"]) == ("Green", [6, 1, 1, 5])

    press(page, "Add to the game")
    press(page, "Go to the game")
    page.locator(".running").get_by_role("searchbox").fill("own javelin")
    press(page, "Fall on one's own javelin")
    expect(page.get_by_role("heading", name="Fall on one's own javelin")).to_be_visible()
    page.get_by_label("Chariot", exact=True).select_option(label="Green")
    press(page, "Run")
    expect(page.locator(".running")).to_contain_text(
        "The driver of Green is thrown against their own javelin."
    )


def test_clicking_a_table_lights_the_row_that_was_rolled(visit):
    page = visit("ruleset=tavern.yaml")
    row(entry(page, "reaction"), "2").get_by_role("cell").first.click()
    lit = entry(page, "reaction").locator("tr.lit")
    expect(lit).to_have_count(1)
    total = int(re.search(r"= (\d+)", page.locator(".story .dice").inner_text())[1])
    expect(lit).to_contain_text(
        "Hostile" if total < 3 else "Wary" if total < 6 else "Curious" if total < 9 else "Friendly"
    )


def test_an_end_row_says_that_it_takes_what_lies_past_it_and_is_lit(visit, server):
    (server.folder / "wind.yaml").write_text(
        "tables: {wind: {roll: 1d1 + 8, beyond: nearest, rows: {1-3: calm, 4-6: gale}}}"
    )
    page = visit("ruleset=wind.yaml")
    expect(entry(page, "wind").locator("tbody th")).to_have_text(["3 or less", "4+"])
    press(page, "Roll 1d1 + 8: Wind")
    expect(page.locator("tr.lit")).to_contain_text("gale")


def test_a_chart_asks_for_its_inputs_and_lights_one_cell(visit, server):
    (server.folder / "footing.yaml").write_text(
        "tables:\n  footing:\n    inputs: {car: {one_of: [light, heavy]}}\n    roll: 1d1\n    column: car\n"
        "    columns: [light, heavy]\n    rows: {1: [slips, steady]}\n"
    )
    page = visit("ruleset=footing.yaml")
    press(page, "Roll 1d1: Footing")
    page.get_by_label("Car").select_option(label="heavy")
    press(page, "Roll")
    expect(page.locator("td.lit")).to_have_text("steady")


def test_the_keyboard_alone_finds_a_table_and_rolls_it_in_spanish(visit):
    page = visit()
    expect(entry(page, "javelin_attack")).to_be_visible()
    page.get_by_role("button", name="Español").press("Enter")
    expect(entry(page, "javelin_attack")).to_contain_text("jabalina")
    expect(page.get_by_role("button", name="Español")).to_be_focused()
    page.keyboard.press("/")
    page.keyboard.type("ataque con jab")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Tirar 2d6: Ataque con jabalina")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".said").first).to_contain_text("jabalina")
    assert "lang=es" in page.url


def test_any_dice_are_rolled_and_their_odds_shown(visit):
    page = visit("view=dice&ruleset=tavern.yaml")
    page.get_by_role("textbox", name="Dice").fill("2d1 + 1")
    page.keyboard.press("Enter")
    expect(page.locator(".result")).to_have_text("Result3")
    page.get_by_role("textbox", name="Dice").fill("2d6")
    press(page, "Odds")
    expect(row(page.locator(".odds-box"), "7")).to_contain_text("16.7%")
    expect(page.locator(".odds-box .mean")).to_have_text(
        ["Mean: 7", "Median: 7", "Middle half: 5 to 9", "Standard deviation: 2.415"]
    )


def test_a_chart_says_what_it_is_of_and_goes_when_other_dice_are_rolled(visit):
    page = visit("view=dice&ruleset=tavern.yaml")
    page.get_by_role("textbox", name="Dice").fill("40d6")
    press(page, "Odds")
    expect(page.get_by_role("heading", name="Odds of 40d6")).to_be_visible()
    expect(row(page.locator(".odds-box"), "140")).to_be_in_viewport()
    expect(page.locator(".histogram")).to_be_in_viewport(ratio=1)
    columns = page.locator(".histogram span").evaluate_all("all => all.map(c => [c.offsetHeight, c.title])")
    assert {title.split(":")[0]: height for height, title in columns}["140"] == max(columns)[0] > 100
    assert columns[0][0] < 3 and columns[-1][0] < 3
    page.get_by_role("textbox", name="Dice").fill("2d1")
    expect(page.get_by_role("heading", name="Odds of 40d6")).to_be_visible()
    press(page, "Roll")
    expect(page.locator(".result")).to_have_text("Result2")
    expect(page.locator(".odds-box")).to_be_empty()


def test_a_name_in_the_dice_gets_a_box_in_spanish_too(visit):
    page = visit("view=dice&ruleset=tavern.yaml&lang=es")
    page.get_by_role("textbox", name="Dados").fill("2d6 + bonus")
    press(page, "Tirar")
    expect(page.get_by_role("alert")).to_have_text("Da un valor a bonus.")
    page.get_by_role("textbox", name="bonus").fill("3")
    press(page, "Probabilidades")
    expect(page.get_by_role("heading", name="Probabilidades de 2d6 + bonus (bonus = 3)")).to_be_visible()
    expect(row(page.locator(".odds-box"), "10")).to_contain_text("1/6")
    expect(page.locator(".odds-box .mean").first).to_have_text("Media: 10")


@pytest.mark.parametrize("size", [(768, 1024), (1024, 768)])
def test_a_tablet_needs_no_sideways_scrolling_and_shows_a_roll_beside_its_row(visit, size):
    page = visit(size=size, has_touch=True)
    page.get_by_label("Go to").select_option(label="Javelin attack")
    row(entry(page, "javelin_attack"), "7-9").get_by_role("rowheader").tap()
    expect(entry(page, "javelin_attack").locator("tr.lit")).to_be_in_viewport()
    expect(page.locator(".said").first).to_be_in_viewport()
    for view, sign in (("Play", ".play"), ("Build", ".balance"), ("Edit", ".cm-editor"), ("Book", ".book")):
        press(page, view)
        expect(page.locator(sign)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_a_gms_own_row_is_changed_where_it_is_written_and_a_newer_file_is_not_overwritten(visit, server):
    path = server.folder / "own.yaml"
    path.write_text(TAVERN)
    page = visit("ruleset=own.yaml")
    row(entry(page, "reaction"), "3-5").get_by_role("button", name="Change this row").click()
    page.get_by_role("dialog").get_by_label("Rolls", exact=True).fill("4-5")
    page.get_by_role("dialog").get_by_text("More").click()
    page.get_by_label("Rolls that it gives up go to").select_option("2")
    press(page, "Change it")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Edit")
    expect(code(page)).to_be_visible()
    mine = TAVERN.replace("2:", "2-3:").replace("3-5", "4-5")
    expect(figures(page, "reaction", "Hostile")).to_have_text(["2.8%", "8.3%"])

    path.write_text(theirs := TAVERN.replace("Wary", "Careful"))
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("changed on disk")
    for name, told in (("../out.yaml", "not a name"), ("tavern.yaml", "already a file")):
        page.get_by_label("File name").fill(name)
        press(page, "Save")
        expect(page.get_by_role("alert")).to_contain_text(told)
    page.get_by_label("File name").fill("own-2.yaml")
    press(page, "Save")
    expect(page.get_by_text("Saved own-2.yaml.")).to_be_visible()
    assert (path.read_text(), (server.folder / "own-2.yaml").read_text()) == (theirs, mine)


def test_the_editor_compares_any_one_rule_and_lists_the_changes(visit):
    page = visit("view=edit")
    expect(code(page)).to_contain_text("extends: circus-maximus")
    type_at_end(page, "change: {constants: {javelin_hits_on: 7}}")
    expect(page.locator(".changed :is(strong, del, ins)")).to_have_text(["Javelin hits on", "10", "7"])
    page.get_by_label("What to compare").select_option(label="Use a javelin")
    page.get_by_role("textbox", name="Odds of").fill("result != 'miss'")
    press(page, "Compare")
    expect(figures(page, "use_javelin", "true")).to_have_text(["16.7%", "58.3%"])
    page.get_by_role("textbox", name="Odds of").fill("defender.hitz")
    press(page, "Compare")
    expect(page.locator(".effects .notice")).to_contain_text("did you mean 'hits'?")


def test_one_file_of_a_folder_is_checked_with_the_others(visit, server):
    (server.folder / "inn").mkdir()
    (server.folder / "inn" / "a.yaml").write_text("rules:\n  visit:\n    steps:\n      - return reaction()\n")
    (server.folder / "inn" / "b.yaml").write_text(TAVERN)
    page = visit("ruleset=inn&view=edit")
    expect(page.get_by_text("No faults.")).to_be_visible()
    type_at_end(page, "  leave:\n    steps:\n      - return reactoin()\n")
    expect(page.locator(".line-error")).to_contain_text("reactoin")


def test_a_broken_ruleset_leads_to_its_fault(visit):
    page = visit("ruleset=broken.yaml")
    expect(page.get_by_role("alert")).to_contain_text("Nothing covers a roll of 6")
    press(page, "Mend it in the editor")
    expect(page.locator(".line-error")).to_contain_text("7-8: Curious")


def test_saving_a_faulty_file_says_that_it_cannot_be_played(visit):
    page = visit("ruleset=sombra&view=edit")
    expect(code(page)).to_contain_text("extends: sombra")
    type_at_end(page, "tabels: {}")
    page.get_by_label("File name").fill("faulty.yaml")
    press(page, "Save")
    expect(page.get_by_text("until its faults are mended")).to_be_visible()


def test_choosing_a_house_rule_keeps_the_form_and_the_build(visit):
    page = visit("view=build")
    page.locator("[name=name]").fill("Green")
    press(page, "Play")
    page.locator(".running .narrow select").select_option(label="Use a javelin")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Use a javelin")
    page.get_by_label("Ruleset", exact=True).select_option(label="circus-maximus-blunt-javelins")
    page.wait_for_url("**blunt-javelins*name=use_javelin*")
    press(page, "Build")
    expect(page.locator(".build [name=name]")).to_have_value("Green")


def test_a_rulesets_text_is_never_html(visit, server):
    trap = "<img src=x onerror=\"document.title='sprung'\"></script>{{ 6 * 7 }}`"
    ask = {"ask": "pick", "prompt": trap, "one_of": [trap, "other"]}
    ruleset = {
        "title": trap,
        "about": trap,
        "tables": {"trap": {"about": trap, "assumed": trap, "rows": [trap]}},
        "rules": {
            "talk": {"inputs": {"word": {"type": "text", "default": trap}}, "steps": [ask, {"say": trap}]}
        },
        "builds": {"kit": {"budget": 1, "options": {"item": {"costs": {trap: 1}}}}},
    }
    (server.folder / "trap.yaml").write_text(json.dumps(ruleset))
    page = visit("ruleset=trap.yaml")
    expect(page.get_by_role("heading", level=1)).to_have_text(trap)
    press(page, "Roll 1d1: Trap")
    expect(page.locator(".said")).to_have_text(trap)
    press(page, "Play")
    press(page, "Run")
    press(page, trap)
    expect(page.locator(".running .said")).to_have_text(trap)
    press(page, "Build")
    expect(page.locator(".items")).to_contain_text(trap)
    press(page, "Edit")
    expect(page.locator("[data-chart=trap] th")).to_have_text(trap)
    assert (page.locator("img[src=x]").count(), page.title()) == (0, "Rulewright")


def test_a_read_only_server_saves_nothing_whatever_the_page_sends(visit, tmp_path):
    (folder := tmp_path / "folder").mkdir()
    with Server(folder, "--allow-host", "proxy.example") as shared:
        page = visit("ruleset=sombra&view=edit", at=shared)
        expect(page.get_by_text("This server is read-only")).to_be_visible()
        expect(page.get_by_role("button", name="Save", exact=True)).to_have_count(0)
        # Enter in this box asks to save over the socket, button or no button.
        page.get_by_label("File name").press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("read-only")
        with page.expect_download() as download:
            press(page, "Download")
        assert "extends: sombra" in download.value.path().read_text()
        page.close()
    assert list(folder.iterdir()) == []


def test_another_page_in_the_same_browser_gets_nothing(browser, server):
    class Blank(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()

    attempts = """async (url) => [
        await fetch(`${url}/api/rulesets`).then(() => "read", () => "refused"),
        await new Promise((tell) => Object.assign(
            new WebSocket(`${url.replace("http", "ws")}/_nicegui_ws/socket.io/?EIO=4&transport=websocket`),
            { onopen: () => tell("open"), onerror: () => tell("refused") },
        )),
    ]"""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Blank) as other, browser.new_context() as context:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{other.server_port}/")
        other.shutdown()
        assert page.evaluate(attempts, server.url) == ["refused", "refused"]
        page.goto(f"{server.url}/static/page.css")
        assert page.evaluate(attempts, server.url) == ["read", "open"]
