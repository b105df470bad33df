"""The Import tab, in a real browser."""

import json
import subprocess
import sys
from fractions import Fraction

import pytest

import rulewright
from frontends.web.browsing import expect, press, row
from frontends.web.serving import Server
from rulewright.frontends.web.saving import MOST_EDITED_BYTES

MARSH = """\
# The marsh

## Weather

| d6 | Result |
|---|---|
| 1-3 | Fog |
| 4-5 | Rain |
| 6 | <img src=x onerror=alert(1)> Hail & `<b>sleet</b>` |

## Reaction

| Roll | Result |
|---|---|
| 2-5 | Hostile |
| 6-8 | Wary |
| 9-12 | Friendly |

## Packing

Bring these along.

- Rope
- Lantern
- Chalk
"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("importing") / "folder"
    folder.mkdir()
    with Server(folder) as running:
        yield running


def begin(visit, at, text=None, **options):
    page = visit("view=import", at=at, **options)
    expect(page.get_by_label("Paste your tables here")).to_be_visible()
    if text:
        page.get_by_label("Paste your tables here").fill(text)
    return page


def card(page, title):
    return page.locator(".found").filter(has=page.get_by_role("heading", name=title, exact=True))


def choose(page, files):
    given = [{"name": name, "mimeType": "text/plain", "buffer": content} for name, content in files.items()]
    page.locator(".importing [type=file]").set_input_files(given)


def save(page, name):
    page.get_by_label("Name of the ruleset").fill(name)
    press(page, "Save")


def chances(path, table):
    return [line.chance for line in rulewright.load(path).description(chances=True).tables[table].live_lines]


def test_a_paste_is_corrected_ticked_saved_and_rolled_from_the_command_line(visit, own):
    page = begin(visit, own, MARSH)
    weather, reaction, packing = (card(page, title) for title in ("Weather", "Reaction", "Packing"))
    expect(weather.locator(".badge")).to_have_text("Taken")
    expect(weather.locator("pre")).to_contain_text("7  | 1-3 | Fog |")
    expect(weather.locator("pre")).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator(".found :is(img, b)")).to_have_count(0)
    expect(row(weather, "1-3")).to_contain_text("50.0%")
    expect(reaction.locator(".badge")).to_have_text("Taken with a guess")
    expect(reaction.locator(".notice")).to_contain_text("2d6")
    expect(row(reaction, "6-8")).to_contain_text("44.4%")
    expect(packing.locator(".badge")).to_have_text("Skipped")
    expect(packing.locator(".notice")).to_contain_text("Tick it to take it anyway")

    reaction.get_by_label("Dice").fill("banana")
    expect(reaction.get_by_role("alert")).to_contain_text("“banana” is not dice")
    save(page, "Marsh tables")
    expect(page.locator(".save-bar")).to_contain_text("Correct the dice of Reaction first.")
    expect(reaction.get_by_label("Dice")).to_be_focused()
    assert list(own.folder.glob("marsh*")) == []
    reaction.get_by_label("Dice").fill("")
    reaction.get_by_label("Dice").press_sequentially("1W4+1W8", delay=120)
    expect(row(reaction, "6-8")).to_contain_text("37.5%")
    expect(reaction.get_by_label("Dice")).to_have_value("1W4+1W8")
    expect(reaction.locator(".badge")).to_have_text("Taken")

    packing.get_by_role("checkbox").check()
    expect(packing.get_by_role("row").filter(has_text="Rope")).to_contain_text("33.3%")
    weather.get_by_role("checkbox").uncheck()
    expect(weather.locator(".badge")).to_have_text("Unticked")
    expect(page.locator(".save-bar")).to_contain_text("2 tables")
    reaction.get_by_label("Name").fill("Bog folk: mood")
    press(page, "Save")

    expect(page.get_by_role("heading", name="Marsh tables", level=1)).to_be_visible()
    expect(page.locator(".book h3")).to_have_text(["Bog folk: mood", "Packing"])
    command = [sys.executable, "-m", "rulewright", "odds", own.folder / "marsh-tables.yaml", "bog_folk_mood"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # Of the 32 ways that a d4 and a d8 fall, 10 make 2 to 5, 12 make 6 to 8, and 10 make 9 to 12.
    assert (printed.count("31.3%"), printed.count("37.5%")) == (2, 1)


def test_a_file_is_replaced_only_when_that_is_asked_for(visit, own):
    (path := own.folder / "fen.yaml").write_text("title: Mine\n")
    page = begin(visit, own, MARSH)
    press(page, "Save")
    expect(page.locator(".save-bar")).to_contain_text("Give the ruleset a name first.")
    save(page, "../Fen")
    expect(page.locator(".save-bar")).to_contain_text("Your folder already has fen.yaml")
    assert path.read_text() == "title: Mine\n"
    press(page, "Replace it")
    expect(page.locator(".book h3")).to_contain_text(["Weather", "Reaction"])
    assert chances(path, "weather") == [Fraction(1, 2), Fraction(1, 3), Fraction(1, 6)]


def test_the_work_outlives_another_tab_another_language_and_a_reload(visit, own):
    page = begin(visit, own, MARSH, size=(390, 800))
    choose(page, {"loot.csv": b"d4,Loot\n1-3,Coins\n4,Gem\n"})
    expect(card(page, "Loot")).to_be_visible()
    card(page, "Reaction").get_by_label("Dice").fill("1d4 + 1d8")
    card(page, "Packing").get_by_role("checkbox").check()
    card(page, "Weather").get_by_role("checkbox").uncheck()
    page.get_by_label("Name of the ruleset").fill("Pantano")
    for step in ("Book", "Import", "Español", None):
        press(page, step) if step else page.reload()
        if step in ("Español", None):
            expect(page.get_by_label("Pega aquí tus tablas")).to_have_value(MARSH)
            expect(page.locator(".found .badge").first).to_have_text("Desmarcada")
            expect(card(page, "Reaction").get_by_label("Dados")).to_have_value("1d4 + 1d8")
            expect(row(card(page, "Reaction"), "6-8")).to_contain_text("37.5%")
            expect(card(page, "Packing").get_by_role("checkbox")).to_be_checked()
            expect(page.get_by_label("Nombre del reglamento")).to_have_value("Pantano")
            expect(page.locator(".save-bar")).to_contain_text("3 tablas")
            assert page.evaluate("document.documentElement.scrollWidth") == 390
    press(page, "Empezar de nuevo")
    assert page.get_by_label("Pega aquí tus tablas").input_value() == ""
    page.get_by_label("Pega aquí tus tablas").fill(MARSH)
    expect(page.locator(".found .badge")).to_have_text(["Tomada", "Tomada con una suposición", "Omitida"])


def test_a_table_copied_from_a_web_page_is_read_as_html(visit, own):
    page = begin(visit, own, permissions=["clipboard-read", "clipboard-write"])
    site = page.context.new_page()
    site.set_content(
        "<h2>Omens</h2><table><tr><th>d4<th>Omen<tr><td>1–3<td>A crow &amp; a <i>cat</i><tr><td>4<td>A comet"
        "</table><h2>Doors</h2><table><tr><th>d2<th>Door<tr><td>1<td>Open<tr><td>2<td>Shut</table>"
    )
    site.keyboard.press("Control+A")
    site.keyboard.press("Control+C")
    page.bring_to_front()
    page.get_by_label("Paste your tables here").press("Control+V")
    expect(row(card(page, "Omens"), "1-3")).to_contain_text("75.0%")
    expect(card(page, "Omens").locator("pre")).to_contain_text("1–3 | A crow & a cat")
    expect(card(page, "Omens").locator("pre")).not_to_contain_text("Shut")
    expect(row(card(page, "Doors"), "2")).to_contain_text("50.0%")
    press(page, "Remove Pasted page 1")
    expect(page.locator(".found")).to_have_count(0)


def test_dropped_files_are_read_together_and_a_bad_one_stops_no_other(visit, own):
    page = begin(visit, own)
    foundry = {
        "name": "Coin",
        "formula": "1d2",
        "results": [{"range": [n, n], "text": f"Side {n}"} for n in (1, 2)],
    }
    dropped = page.evaluate_handle(
        """files => {
            const transfer = new DataTransfer();
            for (const [name, text] of files) transfer.items.add(new File([text], name));
            return transfer;
        }""",
        [
            ["coin.json", json.dumps(foundry)],
            ["cut.json", '{"name": '],
            ["book.xlsx", "PK"],
            ["empty.md", ""],
        ],
    )
    page.locator(".importing .paper").dispatch_event("drop", {"dataTransfer": dropped})
    expect(row(card(page, "Coin"), "1")).to_contain_text("50.0%")
    told = page.locator(".importing .paper .notice")
    expect(told.filter(has_text="book.xlsx")).to_contain_text("save it as CSV")
    expect(told.filter(has_text="cut.json")).to_be_visible()
    expect(told.filter(has_text="empty.md")).to_contain_text("It is empty")

    choose(
        page,
        {"daño.csv": "d2;Daño\r\n1;Leña\r\n2;Señal\r\n".encode("cp1252"), "huge.json": b" " * 10_000_001},
    )
    expect(told.filter(has_text="Not added: huge.json")).to_contain_text("10 MB in all")
    expect(told.filter(has_text="daño.csv")).to_contain_text("Choose its encoding under Options")
    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Encoding").select_option(label="Windows-1252 (ANSI)")
    expect(row(card(page, "Daño"), "2")).to_contain_text("Señal")


def test_a_long_book_is_paged_searched_and_saved_whole(visit, own):
    rows = "".join(f"| {n} | {'A long result. ' * 25}{n} |\n" for n in range(1, 5))
    book = "".join(f"## Room {n}\n\n| d4 | Result |\n|---|---|\n{rows}\n" for n in range(1, 301))
    page = begin(visit, own)
    choose(page, {"rooms.md": book.encode(), "marsh.md": MARSH.encode()})
    expect(page.locator(".pager")).to_contain_text("1 to 20 of 303")
    expect(page.locator(".found")).to_have_count(20)
    press(page, "Next")
    card(page, "Room 21").get_by_role("checkbox").uncheck()
    press(page, "Taken with a guess: 1")
    card(page, "Reaction").get_by_label("Dice").fill("2d6")
    expect(page.locator(".found .badge")).to_have_text(["Taken"])
    press(page, "All: 303")
    page.get_by_label("Find a table").fill("room 299")
    expect(page.locator(".found h3")).to_have_text(["Room 299"])
    page.get_by_label("Take every list and grid").check()
    save(page, "Rooms")
    expect(page.get_by_role("heading", name="Rooms", level=1)).to_be_visible()
    assert (own.folder / "rooms.yaml").stat().st_size > MOST_EDITED_BYTES
    tables = set(rulewright.load(own.folder / "rooms.yaml").description().tables)
    assert tables == {f"room_{n}" for n in range(1, 301) if n != 21} | {"weather", "reaction", "packing"}


def test_a_read_only_server_offers_a_download(visit, tmp_path):
    (folder := tmp_path / "folder").mkdir()
    with Server(folder, "--read-only") as server:
        page = begin(visit, server, MARSH)
        expect(page.locator(".save-bar")).to_contain_text("This server is read-only")
        expect(page.get_by_role("button", name="Save", exact=True)).to_have_count(0)
        page.get_by_label("Name of the ruleset").fill("Ciénaga")
        with page.expect_download() as download:
            page.get_by_label("Name of the ruleset").press("Enter")
        assert download.value.suggested_filename == "ciénaga.yaml"
        download.value.save_as(tmp_path / "got.yaml")
        page.close()
    assert chances(tmp_path / "got.yaml", "reaction") == [Fraction(n, 36) for n in (10, 16, 10)]
    assert list(folder.iterdir()) == []


def test_sources_too_large_to_keep_still_come_in_and_a_limit_is_explained(visit, own):
    coin = {"name": "Coin", "formula": "1d2", "results": [{"range": [1, 2], "text": "Edge"}]}
    page = begin(visit, own)
    choose(page, {"coin.json": b" " * 3_000_000 + json.dumps(coin).encode(), "long.md": b"word " * 200_001})
    expect(card(page, "Coin")).to_contain_text("Edge")
    expect(page.locator(".files")).to_contain_text("too much for your browser to keep")
    expect(page.locator(".importing .paper .notice")).to_contain_text("larger than 1,000,000 bytes")
    press(page, "Book")
    press(page, "Import")
    card(page, "Coin").get_by_role("checkbox").uncheck()
    save(page, "Nothing")
    expect(page.locator(".save-bar")).to_contain_text("Tick at least one table.")
