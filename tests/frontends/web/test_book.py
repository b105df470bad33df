"""The workbench's Book in a real Chromium, read, searched and printed as a player would."""

import io
import json
import re

import pytest

from frontends.web.browsing import entry, expect, press, row
from frontends.web.serving import imported

COLUMNS = [f"wind{n:02}" for n in range(30)]
ALMANAC = {
    "title": "The almanac",
    "chapters": {"Travel": ["omens", "sailing", "climb", "toll", "season"], "Gear": ["kit", "hiker"]},
    "sheets": {"hiker": {"fields": {"stamina": {"default": 3, "title": "Staying power"}}}},
    "tables": {
        "omens": {
            "inputs": {"luck": 0},
            "roll": "1d1 + 599 + luck",
            "rows": {str(n): f"Omen{n:04}" for n in range(1, 1001)},
        },
        "sailing": {
            "inputs": {"wind": {"one_of": COLUMNS, "default": COLUMNS[0]}},
            "roll": "1d2",
            "column": "wind",
            "columns": COLUMNS,
            "rows": {str(n): [f"knots{n}{c:02}" for c in range(30)] for n in (1, 2)},
        },
        "climb": {
            "inputs": {"skill": 0},
            "roll": "1d6 + skill",
            "beyond": "nearest",
            "rows": {"1-3": "You fall.", "4-6": "You reach the cañón."},
        },
        "toll": {
            "inputs": {"load": {"one_of": ["light", "heavy"], "default": "light"}},
            "key": "load",
            "rows": {"light": "One coin.", "heavy": "Five coins."},
        },
        "season": {
            "inputs": {"day": 0},
            "key": "day // 100",
            "rows": {"0": "Thaw.", "1+": "Drought."},
        },
        "spare": {"assumed": "Nobody wrote this down.", "rows": ["A tucked-away row."]},
    },
    "builds": {"kit": {"budget": 9, "options": {"rope": {"costs": {"hemp": 2, "silk": 7}}}}},
}


@pytest.fixture
def almanac(visit, server):
    (server.folder / "almanac.yaml").write_text(json.dumps(ALMANAC))
    return lambda query="", **options: visit(f"ruleset=almanac.yaml&{query}", **options)


def contents(page):
    return page.locator(".book .links button:visible")


def heading(page, name):
    return entry(page, name).locator("h3")


def test_chapters_come_in_order_and_helpers_are_folded_but_found(almanac):
    page = almanac()
    expect(page.locator(".book .paper h2")).to_have_text(["Travel", "Gear", "Assumptions", "Helpers"])
    expect(contents(page)).to_have_text(["Omens", "Sailing", "Climb", "Toll", "Season", "Kit", "Hiker"])
    expect(entry(page, "spare")).to_be_hidden()
    page.get_by_role("searchbox").fill("tucked")
    page.keyboard.press("Enter")
    expect(heading(page, "spare")).to_be_in_viewport()


def test_back_and_forward_go_through_the_tables_and_tabs_visited(almanac):
    page = almanac()
    for name in ("kit", "omens"):
        press(page, name.title())
        page.wait_for_url(f"**name={name}*")
    press(page, "Dice")
    page.wait_for_url("**view=dice*")
    for step, here, there in (
        (page.go_back, "omens", "kit"),
        (page.go_back, "kit", "omens"),
        (page.go_forward, "omens", "kit"),
    ):
        step()
        expect(heading(page, here)).to_be_in_viewport()
        expect(heading(page, there)).not_to_be_in_viewport()
        assert f"name={here}" in page.url
    page.go_forward()
    expect(page.locator(".book")).to_be_hidden()


def test_a_bookmark_opens_its_table_in_its_language(almanac):
    page = almanac("view=book&name=spare&lang=es-MX")
    expect(heading(page, "spare")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Libro")).to_be_visible()
    expect(entry(page, "spare").get_by_role("columnheader").last).to_have_text("Probabilidad")


def test_the_place_is_kept_through_another_language_and_another_tab(visit):
    page = visit("ruleset=circus-maximus&name=javelin_attack")
    expect(heading(page, "javelin_attack")).to_be_in_viewport()
    entry(page, "wheel_check").evaluate("entry => entry.scrollIntoView()")
    press(page, "Español")
    expect(entry(page, "wheel_check")).to_contain_text("rueda")
    expect(heading(page, "wheel_check")).to_be_in_viewport()
    press(page, "Dados")
    expect(page.locator(".book")).to_be_hidden()
    press(page, "Libro")
    expect(heading(page, "wheel_check")).to_be_in_viewport()


@pytest.mark.parametrize("size", [(1440, 900), (320, 640)])
def test_search_finds_a_rows_text_without_its_accents(almanac, size):
    page = almanac(size=size)
    page.get_by_role("searchbox").fill("CANON")
    expect(contents(page)).to_have_text(["Climb"])
    contents(page).click()
    expect(page.locator("tr[data-found]")).to_contain_text("cañón")
    expect(page.locator("tr[data-found]")).to_be_in_viewport()


def test_the_sand_is_found_in_spanish(visit):
    page = visit("ruleset=circus-maximus&lang=es")
    page.get_by_role("searchbox").fill("arena")
    expect(contents(page).filter(has_text=re.compile("arena", re.IGNORECASE)).first).to_be_visible()
    expect(contents(page).filter(has_text="Tirada de rueda")).to_have_count(0)


@pytest.mark.parametrize("ruleset", ["circus-maximus", "sombra"])
def test_every_tab_fits_a_phone(visit, ruleset):
    page = visit(f"ruleset={ruleset}&lang=es", size=(320, 640), has_touch=True)
    expect(page.locator(".printed").first).to_be_visible()
    tabs = page.locator(".tabs button").all()
    assert len({tab.bounding_box()["y"] for tab in tabs}) == 1
    for tab in tabs:
        tab.tap()
        expect(tab).to_have_attribute("aria-current", "page")
        expect(tab).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_the_inputs_behind_the_chances_are_shown_and_can_be_changed(almanac):
    climb = entry(almanac(), "climb")
    expect(climb).to_contain_text("Chances with Skill: 0.")
    expect(climb.locator(".figure")).to_have_text([re.compile(r"^50(\.0)?%")] * 2)
    climb.get_by_text("Change what the chances assume").click()
    climb.get_by_label("Skill").fill("2")
    expect(climb.locator(".figure")).to_have_text(["16.7%", "83.3%"])
    expect(climb).to_contain_text("Chances with Skill: 2.")


def test_clicking_a_row_of_a_look_up_gives_that_row(almanac):
    page = almanac()
    for name, key, text in (("toll", "Heavy", "Five coins."), ("season", "1+", "Drought.")):
        row(entry(page, name), key).get_by_role("rowheader").click()
        expect(page.locator(".tray .said").first).to_have_text(text)
        expect(page.locator("tr.lit")).to_contain_text(text)


def test_row_600_of_a_thousand_lights_up(almanac):
    page = almanac()
    entry(page, "omens").locator(".roll").click()
    expect(page.locator("tr.lit")).to_contain_text("Omen0600")
    expect(page.locator("tr.lit")).to_be_in_viewport()


def test_the_printed_book_has_every_row_column_price_and_assumption(almanac):
    page = almanac()
    expect(entry(page, "climb")).to_contain_text("You fall.")
    pages = imported("pypdf").PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    printed = "".join("".join(each.extract_text() for each in pages).split())
    wanted = [f"Omen{n:04}" for n in range(1, 1001)] + [column.title() for column in COLUMNS]
    wanted += [f"knots{n}{c:02}" for n in (1, 2) for c in range(30)]
    wanted += ["A tucked-away row.", "Nobody wrote this down.", "silk (7)", "Staying power", "Skill: 0"]
    assert [text for text in wanted if text.replace(" ", "") not in printed] == []
    assert [text for text in ("Addarow", "Fillinasagrid", "Changethis") if text in printed] == []
    expect(entry(page, "spare")).to_be_hidden()
