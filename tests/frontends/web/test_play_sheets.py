"""The cards of the Play view, in a real Chromium. The game's file is checked afterwards."""

import json

import pytest

from frontends.web.browsing import expect, press
from frontends.web.playing import card, journal, new_game, output, run
from frontends.web.serving import Server
from rulewright.games import Game

CRYPT = """\
sheets:
  ghoul:
    fields:
      name: {default: Ghoul}
      hp: {default: 5, min: 0}
      luck: 1
      weight: {type: number, default: 1.5}
      bite: {type: dice, default: 1d4}
      loot: {type: map of int, missing: 0}
      scars: list of int
    presets:
      old_one: {name: Old One, loot: {grave_goods: 2}}
  torch:
    fields:
      hours: 3
  lamp:
    fields:
      hours: 6
rules:
  rise:
    steps:
      - return [ghoul(hp=2), ghoul(hp=3)]
  count_hp:
    inputs:
      who: ghoul
    steps:
      - return who.hp * 100
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One of its own, so that these files are in no other test's menus."""
    folder = tmp_path_factory.mktemp("cards") / "folder"
    folder.mkdir()
    with Server(folder) as running:
        yield running


def box(place, label):
    return place.get_by_label(label, exact=True)


def enter(place, label, text):
    box(place, label).fill(text)
    box(place, label).press("Enter")


def unfold(place, text="Whole sheet"):
    place.locator("summary", has_text=text).first.click()


def file(name, text, encoding="utf-8"):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode(encoding)}


def test_a_card_takes_rulings_and_keeps_its_place_while_others_write(visit, server):
    goblin = "creature", "goblin_warrior"
    game = new_game(server.folder, "cave.game", "srd5", snag=goblin, grub=goblin)
    page, other = visit("view=play&game=cave.game"), visit("view=play&game=cave.game", size=(390, 800))
    snag, hp = card(page, "snag"), "Hit points"

    for tab in (page, other):
        box(card(tab, "snag"), f"{hp}: one less").click(click_count=3)
    expect(box(snag, hp)).to_have_value("4")
    enter(snag, hp, "+2d1")
    expect(box(card(other, "snag"), hp)).to_have_value("6")
    box(snag, hp).blur()
    assert game.log()[-1].dice == [1, 1]

    entries = len(game.log())
    enter(snag, hp, "")
    expect(snag.get_by_role("alert")).to_contain_text("takes a whole number")
    expect(box(snag, hp)).to_have_value("6")
    enter(snag, hp, "11")
    expect(snag.get_by_role("alert")).to_have_text("“Hit points” cannot be more than 10.")
    expect(box(snag, hp)).to_have_value("11")
    enter(snag, hp, "-20")
    expect(snag.get_by_role("alert")).to_have_text("“Hit points” cannot be less than 0.")
    assert len(game.log()) == entries
    expect(snag.locator("[data-field=dead] .reading")).to_have_text("no")
    press(snag, "Set it to 0")
    expect(snag.locator("[data-field=dead] .reading")).to_have_text("yes")
    expect(box(snag, hp)).to_have_value("0")

    # Neither the fold, the focus nor what is half typed is lost to another writer.
    unfold(snag)
    box(snag, hp).fill("+1d")
    game.set({"snag.hp": 5, "snag.str": 9, "snag.conditions+": "prone"})
    game.remove("grub")
    expect(box(snag, "Strength")).to_have_value("9")
    expect(page.locator(".card")).to_have_count(1)
    page.keyboard.type("1\n")
    expect(box(snag, hp)).to_have_value("6")
    game.set({"snag.hp": 7})
    expect(box(snag, hp)).to_have_value("7")
    page.keyboard.type("3\n")
    expect(box(card(other, "snag"), hp)).to_have_value("3")

    box(snag, "Add to Conditions").press("ArrowDown")
    page.keyboard.press("Escape")
    box(snag, "Add to Conditions").select_option(label="poisoned")
    press(snag, "Take out prone")
    box(snag, "Stable").check()
    box(snag, "Size").select_option(label="large")
    enter(snag, "Add to Skills", "Perception: 3")
    unfold(snag, "Scimitar")
    enter(snag.locator(".inner[open]"), "Damage", "2d6")
    press(snag, "Rename")
    enter(snag, "New name", "Snag <b>the Bold")
    expect(card(other, "snag").locator("h3")).to_have_text("Snag <b>the Bold")
    sheet = game.sheets["snag"]
    assert (sheet["hp"], sheet["conditions"], sheet["stable"], sheet["size"]) == (
        3,
        ["poisoned"],
        True,
        "large",
    )
    assert (sheet["skills"], sheet["attacks"][0]["damage"]) == ({"stealth": 6, "perception": 3}, "2d6")
    assert "_" not in snag.inner_text()
    game.set({"snag.stable": False, "snag.size": "tiny"})
    expect(box(snag, "Stable")).not_to_be_checked()
    expect(box(snag, "Size").locator(":checked")).to_have_text("tiny")

    with page.expect_download() as download:
        press(snag, "Download")
    assert json.loads(download.value.path().read_text()) == game.sheets["snag"]
    press(snag, "Remove")
    expect(other.get_by_text("Add the first sheet")).to_be_visible()
    assert other.evaluate("document.documentElement.scrollWidth") == 390


def test_sheets_come_from_presets_files_and_rules_and_an_edit_counts_in_the_next_run(visit, server):
    (server.folder / "crypt.yaml").write_text(CRYPT)
    game = Game.create(server.folder / "crypt.game", server.folder / "crypt.yaml")
    page = visit("view=play&game=crypt.game&name=rise")
    adding, names = page.locator(".adding"), page.locator(".card h3")

    box(adding, "How many").fill("0")
    press(adding, "Add")
    expect(adding.get_by_role("alert")).to_contain_text("From 1 to 100")
    box(adding, "How many").fill("2")
    box(adding, "Called").fill("Crypt thing")
    unfold(adding, "Change or roll")
    for typed, told in (("lots", "takes a whole number"), ("-1", "cannot be less than 0")):
        adding.locator("[name=hp]").fill(typed)
        press(adding, "Add")
        expect(adding.get_by_role("alert")).to_contain_text(told)
    adding.locator("[name=hp]").fill("3d1")
    adding.get_by_role("button", name="Add", exact=True).dblclick(delay=300)
    expect(names).to_have_text(["Crypt thing 1", "Crypt thing 2"])
    assert [sheet["hp"] for sheet in game.sheets.values()] == [3, 3]
    expect(box(adding, "Called")).to_have_value("")

    expect(box(adding, "How many")).to_have_value("")
    box(adding, "Start from").select_option(label="Ghoul, from the defaults")
    expect(adding.locator("[name=hp]")).to_have_count(0)
    press(adding, "Add")
    expect(names).to_have_count(3)
    assert [sheet["hp"] for sheet in game.sheets.values()] == [3, 3, 5]
    game.undo()

    adding.locator("[type=file]").set_input_files(
        [
            file("a.yaml", "name: Añil\r\nhp: 9\r\nscars: [1, 2, 1]\r\n", "utf-8-sig"),
            file("list.yaml", "- 1\n"),
            file("light.yaml", "hours: 2\n"),
            file("huge.yaml", "#" * 1_000_001),
            file("gnawer.json", '{"luck": 4}'),
        ]
    )
    expect(names).to_have_text(["Crypt thing 1", "Crypt thing 2", "Añil", "Gnawer"])
    expect(adding.get_by_role("alert")).to_contain_text(["not a sheet", "Torch, Lamp", "at most 1 MB"])
    run(page)
    expect(names).to_have_count(6)

    sheet = card(page, "añil")
    enter(sheet, "Luck", "-3")
    press(sheet, "Set it to -3")
    expect(box(sheet, "Luck")).to_have_value("-3")
    enter(sheet, "Luck", "-2")
    press(sheet, "Take off 2")
    enter(sheet, "Weight", "+0.25")
    expect(box(sheet, "Weight")).to_have_value("1.75")
    enter(sheet, "Bite", "2d")
    expect(sheet.get_by_role("alert")).to_contain_text("takes dice")
    press(sheet, "Never mind")
    expect(box(sheet, "Bite")).to_have_value("1d4")
    unfold(sheet)
    whole = sheet.locator(".whole")
    for typed in ("Grave goods: 7", "c+: 1", "a.b: 2"):
        enter(whole, "Add to Loot", typed)
    press(whole, "A.b: one more")
    box(whole, "Take out 1").last.click()
    press(sheet, "Rename")
    enter(sheet, "New name", "gnawer")
    expect(sheet.get_by_role("alert")).to_have_text("Another sheet is called gnawer.")
    kept = game.sheets["añil"]
    assert (kept["luck"], kept["scars"], kept["loot"]) == (-5, [1, 2], {"grave_goods": 7, "c+": 1, "a.b": 3})

    page.locator(".running .narrow select").select_option(label="Count hp")
    box(page.locator(".running"), "Who").select_option(label="Añil")
    box(sheet, "Hp").fill("8")
    run(page)
    expect(output(page)).to_contain_text("800")

    game.add_many("ghoul", count=44, name="Extra")
    expect(names).to_have_count(50)
    box(page, "Find a sheet").fill("gnaw")
    expect(page.locator(".card:visible h3")).to_have_text(["Gnawer"])


def test_a_build_joins_the_game_and_is_edited_in_spanish_on_a_phone(visit, server):
    game = new_game(server.folder, "built.game", "circus-maximus")
    page = visit("view=play&game=built.game&lang=es", size=(390, 800))
    press(page, "Crear con puntos…")
    page.locator(".build [name=name]").fill("Rayo")
    page.locator(".bill .actions .primary").dblclick(delay=300)
    press(page, "Ir a la partida")
    rayo = page.locator(".card")
    expect(rayo.locator("h3")).to_have_text("Rayo")
    wheel = rayo.locator("[data-field=left_wheel] input")
    wheel.fill("1,5")
    wheel.press("Enter")
    expect(rayo.get_by_role("alert")).to_contain_text("admite un número entero")
    expect(wheel).to_have_value("1,5")
    wheel.fill("3")
    wheel.press("Enter")
    expect(journal(page)).to_have_count(2)
    assert game.sheets["rayo"]["left_wheel"] == 3
    unfold(rayo, "Ficha completa")
    expect(rayo.locator("[data-field=whip] select")).to_be_visible()
    assert "_" not in rayo.inner_text()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
