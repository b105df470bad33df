"""An evening of each bundled game in a real Chromium. The command line then reads the file."""

from frontends.web.browsing import expect, press
from frontends.web.playing import (
    card,
    field,
    from_the_command_line,
    journal,
    new_game,
    output,
    picked,
    play,
    role,
    run,
    throw,
    turn_to,
    write_note,
)


def test_sombra_with_a_house_rule_put_on_half_way(visit, server, command):
    game = new_game(server.folder, "alley.game", "sombra", deke=("fighter", "deke"), cop=("fighter", "cop"))
    page = visit("view=play&game=alley.game")
    expect(journal(page)).to_have_count(2)
    # A pistol deals the sum of its damage dice, and a fist the lower of them.
    play(page, "Shoot", "8", "1 2", attacker="Deke", target="Cop")
    turn_to(page, "Strike in close combat")
    run(page)
    press(page, "dodge")
    throw(page, "1")
    expect(page.locator(".question")).to_contain_text("(damage dice)")
    throw(page, "1 2", "9", "9 9")
    expect(journal(page).first).to_contain_text("Cop: blows 3 → 4")
    write_note(page, "Sirens, <far> off")

    press(page, "House rules")
    page.get_by_label("Brutal criticals").check()
    expect(page.get_by_role("button", name="House rules (1)")).to_be_visible()
    expect(journal(page)).to_have_count(6)
    play(page, "Shoot", "2", "2 2", attacker="Deke", target="Cop")
    expect(output(page)).to_contain_text("Cop takes 20 damage")
    expect(card(page, "cop").locator("[data-field=dead] .reading")).to_have_text("yes")
    expect(card(page, "cop")).to_contain_text("Maximum life")
    page.get_by_role("button", name="Undo").dblclick(delay=300)
    write = page.get_by_label("A note")
    write.fill("Half a thou")
    role(page, "attacker").get_by_label("Shooter").select_option(label="Cop")
    role(page, "target").get_by_label("Target").select_option(label="Deke")
    field(page, "distance").fill("12.5 m")
    run(page)
    expect(output(page)).to_have_text("“Distance” takes a number.")
    field(page, "distance").fill("12.5")
    page.wait_for_function("sessionStorage['rulewright:filled'].includes('25/2')")
    page.reload()
    expect(write).to_have_value("Half a thou")
    expect(field(page, "distance")).to_have_value("12.5")
    expect(picked(page, "attacker")).to_have_text("Cop")
    expect(journal(page)).to_have_count(6)
    for step, left in (("Undo", 4), ("Redo", 6)):
        press(page, step)
        press(page, step)
        expect(journal(page)).to_have_count(left)
    press(page, "Redo")
    expect(journal(page).first).to_contain_text("Cop is killed")
    press(page, "House rules (1)")
    page.get_by_label("Brutal criticals").uncheck()
    expect(page.get_by_role("button", name="House rules", exact=True)).to_be_visible()

    with page.expect_download() as download:
        press(page, "Download the write-up")
    written = download.value.path().read_text(encoding="utf-8")
    assert download.value.suggested_filename == "alley.md"
    assert written.index("Cop takes 3 damage") < written.index("Sirens") < written.index("Cop is killed")
    assert "<far>" not in written

    sheets, entries = from_the_command_line(command, game.path)
    assert entries == ["add", "add", "shoot", "melee", "note", "reload", "shoot", "reload"]
    assert (sheets["cop"]["wounds"], sheets["deke"]["wounds"]) == (15, 0)


def test_circus_maximus_on_a_phone(visit, server, command):
    sheets = {"race": ("race", None), "red": ("chariot", "red"), "blue": ("chariot", "blue")}
    game = new_game(server.folder, "circus.game", "circus-maximus", **sheets)
    page = visit("view=play&game=circus.game", size=(390, 800))
    expect(journal(page)).to_have_count(3)
    play(page, "Javelin attack", "4 4", defender="Blue")
    turn_to(page, "Throw sand")
    role(page, "attacker").get_by_label("Attacker").select_option(label="Red")
    run(page)
    throw(page, "6 5")
    page.locator(".question button").first.click()
    throw(page, "3 4")
    expect(journal(page)).to_have_count(5)
    play(page, "New turn")
    play(page, "Wound a driver", chariot="Blue")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    sheets, entries = from_the_command_line(command, game.path)
    assert entries[3:] == ["javelin_attack", "throw_sand", "new_turn", "wound_driver"]
    assert (sheets["blue"]["hits"], sheets["red"]["sand_bags"], sheets["race"]["turn"]) == (8, 0, 2)

    # A long entry folds its dice, and still tells what happened.
    ram = game.run("ram_car", {"attacker": "red", "defender": "blue"}, seed=1)
    told = {kind: [line["text"] for line in ram.story if line["kind"] == kind] for kind in ("text", "dice")}
    expect(journal(page).first.locator("summary")).to_contain_text("The dice")
    expect(journal(page).first.locator(".told-text:visible")).to_have_text(told["text"])
    expect(journal(page).first.locator(".told-dice")).to_have_count(0)
    journal(page).first.locator("summary").click()
    expect(journal(page).first.locator(".told-dice")).to_contain_text(told["dice"])


def test_srd5_against_the_monsters_that_an_encounter_made(visit, server, command):
    game = new_game(server.folder, "road.game", "srd5", guard=("creature", "guard"))
    page = visit("view=play&game=road.game", size=(820, 1100))
    expect(journal(page)).to_have_count(1)
    play(page, "Random encounter", "3 4", "1 2")
    expect(page.locator(".card")).to_have_count(4)
    first, second, third = list(game.sheets)[1:]
    expect(card(page, first)).to_be_visible()
    # The scimitar is +4 against Armor Class 16, and deals 1d6 + 2.
    play(page, "Attack", "12", "4", attacker=game.view().naming.sheet(first), target="Guard")
    turn_to(page, "Area effect")
    role(page, "targets").get_by_label("Guard").uncheck()
    field(page, "damage").fill("4")
    field(page, "dc").fill("15")
    run(page)
    throw(page, "1", "20", "1")
    expect(journal(page)).to_have_count(4)

    sheets, entries = from_the_command_line(command, game.path)
    assert entries[1:] == ["encounter", "attack", "area_effect"]
    assert [sheets[name]["hp"] for name in ("guard", first, second, third)] == [5, 6, 8, 6]
