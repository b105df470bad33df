"""Rules run on a saved game from the Play view, in a real Chromium. The file is checked afterwards."""

import re

from frontends.web.browsing import entry, expect, press
from frontends.web.playing import (
    field,
    new_game,
    output,
    picked,
    real_dice,
    role,
    run,
    throw,
    ticked,
    turn_to,
)
from frontends.web.serving import Server


def test_a_newcomer_races_two_chariots_and_the_wounds_go_from_rule_to_rule(visit, server):
    game = new_game(server.folder, "race.game", "circus-maximus")
    page = visit("view=play&game=race.game&name=ram_car")
    run(page)
    expect(output(page)).to_have_text("Choose a sheet for “Attacker”, or add one.")
    press(page, "Add Blue as Defender")
    expect(picked(page, "defender")).to_have_text("Blue")
    expect(picked(page, "attacker")).to_have_text("Choose…")
    press(page, "Add Red as Attacker")
    expect(picked(page, "attacker")).to_have_text("Red")
    blue, red = game.sheets

    role(page, "attacker").get_by_label("Attacker").select_option(label="Blue")
    run(page)
    expect(output(page)).to_contain_text("Blue cannot attack itself.")
    assert len(game.log()) == 2
    role(page, "attacker").get_by_label("Attacker").select_option(label="Red")

    real_dice(page).check()
    turn_to(page, "Javelin attack")
    expect(picked(page, "defender")).to_have_text("Blue")
    expect(real_dice(page)).to_be_checked()
    run(page)
    throw(page, "4 7")
    expect(output(page).get_by_role("alert")).to_contain_text("cannot show 7")
    throw(page, "4 4")
    expect(output(page)).to_contain_text("Blue: hits 10 → 9")

    # A ruling from elsewhere counts, and leaves the form as it was filled in.
    field(page, "modifier").fill("-5")
    game.set({f"{blue}.hits": 6})
    game.add("green", "chariot", {"name": "Green"})
    expect(role(page, "defender").get_by_role("option")).to_have_text(["Blue", "Red", "Green"])
    run(page)
    throw(page, "6 6")
    expect(output(page)).to_contain_text("Blue: hits 6 → 5")
    game.undo()
    expect(output(page)).to_have_text("This was undone.")
    game.redo()
    expect(output(page)).to_contain_text("Blue: hits 6 → 5")

    turn_to(page, "Wound a driver")
    expect(picked(page, "chariot")).to_have_text("Blue")
    field(page, "hits").fill("3")
    field(page, "hits").fill("")
    page.locator(".running .run > .primary").dblclick(delay=150)
    expect(output(page)).to_contain_text("Blue: hits 5 → 4")

    turn_to(page, "Take a corner")
    press(page, "Add Race as Race")
    expect(picked(page, "race")).to_contain_text("Race")
    run(page)
    expect(output(page).get_by_role("alert")).to_have_text("“Safe speed” needs a value.")
    press(page, "Español")
    expect(page.locator(".running .name[data-needed=obligatorio]")).to_have_text("Velocidad segura")
    for typed, told in (("", "necesita un valor"), ("abc", "admite un número entero")):
        field(page, "safe_speed").fill(typed)
        run(page)
        expect(output(page).get_by_role("alert")).to_have_text(f"«Velocidad segura» {told}.")
    press(page, "English")
    expect(page.locator(".running h1")).to_contain_text("Take a corner")
    field(page, "safe_speed").fill("40")
    run(page)
    expect(output(page)).to_contain_text("Blue keeps within the safe speed of 40.")
    assert [one.rule for one in game.log() if one.rule] == [
        *["javelin_attack"] * 2,
        "wound_driver",
        "take_corner",
    ]
    assert (game.sheets[blue]["hits"], game.sheets[red]["hits"]) == (4, 10)

    game.remove(blue)
    expect(picked(page, "chariot")).to_have_text("Choose…")
    game.undo()
    expect(picked(page, "chariot")).to_have_text("Blue")


def test_a_question_outlives_another_rule_a_reload_a_language_and_a_restart(visit, tmp_path):
    (folder := tmp_path / "folder").mkdir()
    game = new_game(folder, "alley.game", "sombra", cop=("fighter", "cop"), thug=("fighter", "thug"))
    asked = "Does Cop dodge the attack or ignore it?"
    with Server(folder) as first:
        page = visit("view=play&game=alley.game&name=melee", at=first)
        role(page, "attacker").get_by_label("Attacker").select_option(label="Thug")
        role(page, "defender").get_by_label("Defender").select_option(label="Cop")
        real_dice(page).check()
        run(page)
        expect(page.locator(".question")).to_contain_text(asked)
        expect(output(page).locator(".story")).to_have_text("Thug strikes at Cop (knife).")

        turn_to(page, "Shoot")
        expect(picked(page, "target")).to_have_text("Cop")
        run(page)
        expect(output(page)).to_contain_text("Answer this question first, or cancel it.")
        press(page, "Go back to it")
        page.wait_for_url("**name=melee*")
        page.reload()
        expect(page.locator(".question")).to_contain_text(asked)
        expect(picked(page, "attacker")).to_have_text("Thug")
        expect(real_dice(page)).to_be_checked()

        game.set({"cop.name": "Sergeant"})
        expect(output(page)).to_contain_text("This cannot go on")
        expect(page.locator(".question")).to_have_count(0)
        game.undo()
        expect(page.locator(".question")).to_contain_text(asked)

        press(page, "Español")
        expect(page.locator(".question")).to_contain_text("esquiva")
        expect(real_dice(page)).to_be_checked()
        page.wait_for_url("**lang=es*")
        address = page.url
        page.goto("about:blank")
    with Server(folder, "--port", str(first.port)):
        page.goto(address)
        expect(page.locator(".question")).to_contain_text("esquiva")
        press(page, "English")
        page.get_by_role("button", name="dodge", exact=True).dblclick(delay=150)
        expect(page.locator(".question")).to_contain_text("Thug rolls 1d10")
        # 18 fails for both: Thug's skill is 17, and Cop's dodge is 12.
        throw(page, "6", "6 6", "6", "6 6")
        expect(output(page)).to_contain_text("Cop tries to dodge.")
        expect(output(page)).to_contain_text("The blow misses.")
        page.get_by_text("Trace: every step").click()
        page.locator(".trace summary", has_text="will_dodge").click()
        expect(page.locator(".trace .is-call .is-answer")).to_contain_text("dodge")
        assert game.log()[-1].inputs == {"attacker": "thug", "defender": "cop"}
        assert game.log()[-1].dice == [6] * 6

        run(page)
        output(page).get_by_role("button", name="Cancel").click()
        expect(output(page)).to_be_hidden()
        page.reload()
        run(page)
        expect(page.locator(".question")).to_be_visible()
        expect(output(page).get_by_role("alert")).to_have_count(0)
        page.close()
    assert len(game.log()) == 3


def test_lists_are_ticks_and_a_held_weapon_is_offered(visit, server):
    goblin = "creature", {"preset": "goblin_warrior", "name": "Goblin"}
    game = new_game(
        server.folder, "cave.game", "srd5", guard=("creature", "guard"), goblin_1=goblin, goblin_2=goblin
    )
    page = visit("view=play&game=cave.game&name=fight")
    expect(ticked(page, "party")).to_have_text(["Guard"])
    expect(ticked(page, "foes")).to_have_text(["Goblin 1", "Goblin 2"])

    turn_to(page, "Attack")
    attacks = [attack["name"] for attack in game.sheets["goblin_1"]["attacks"]]
    role(page, "attacker").get_by_label("Attacker").select_option(label="Goblin 1")
    expect(field(page, "using").get_by_role("option")).to_have_text(["As the rules say", *attacks])

    page.goto(f"{server.url}/?view=play&game=cave.game&name=area_effect")
    role(page, "targets").get_by_label("Guard").uncheck()
    field(page, "damage").fill("3")
    field(page, "dc").fill("30")
    run(page)
    expect(output(page)).to_contain_text("10 → 7")
    assert [sheet["hp"] for sheet in game.sheets.values()] == [11, 7, 7]

    page.locator(".running").get_by_role("searchbox").fill("weapon_damage")
    page.keyboard.press("Enter")
    role(page, "weapon").get_by_label("Weapon").select_option(index=0)
    expect(picked(page, "weapon")).to_have_text(re.compile("Guard: spear", re.IGNORECASE))
    role(page, "target").get_by_label("Target").select_option(label="Goblin 2")
    real_dice(page).check()
    run(page)
    throw(page, "2")
    expect(output(page).locator(".outcome")).to_be_visible()
    assert game.log()[-1].inputs == {"weapon": "guard.attacks[1]", "target": "goblin_2"}
    role(page, "weapon").get_by_label("Weapon").select_option(label="Default")
    expect(role(page, "weapon")).to_contain_text("its changes are not saved")


def test_own_faces_cards_and_made_sheets(visit, server):
    game = new_game(server.folder, "camp.game", server.folder / "camp.yaml", ana=("hero", "ana"))
    page = visit("view=play&game=camp.game&name=pool")
    real_dice(page).check()
    run(page)
    expect(page.locator(".faces button")).to_have_count(5)
    throw(page, "triumph, blank")
    expect(output(page).get_by_role("alert")).to_contain_text("'triumph' is not one of those")
    press(page, "success + advantage")
    expect(page.locator(".question input")).to_have_value("success + advantage")
    press(page, "success")
    expect(output(page)).to_contain_text("advantage: 1, success: 2")

    turn_to(page, "Turn up")
    press(page, "Add Table as Table")
    expect(picked(page, "table")).to_contain_text("Table")
    run(page)
    press(page, "joker")
    expect(output(page)).to_contain_text("less joker (9 left)")

    turn_to(page, "Train")
    field(page, "skill").fill("climb")
    run(page)
    throw(page, "6")
    expect(output(page)).to_contain_text("Ana: skills, climb 1 → 3")

    turn_to(page, "Hoard")
    run(page)
    throw(page, "2")
    expect(output(page)).to_contain_text("Goblin 1 joins the game")
    turn_to(page, "Summon")
    expect(picked(page, "old")).to_have_text("Goblin 1")
    assert list(game.kinds.values()) == ["hero", "table", "monster"]
    assert game.sheets["ana"]["skills"] == {"climb": 3}


def test_the_books_tray_takes_edited_sheets_and_a_cleared_box_is_its_default(visit, server):
    (server.folder / "gust.yaml").write_text(
        "sheets: {kite: {fields: {lift: 2, tricks: {type: map of int, default: {loop: 1}}}}}\n"
        "tables: {gust: {inputs: {kite: kite, wind: 5}, roll: 1d1 + wind + kite.lift + kite.tricks.loop,"
        " rows: {8 or less: falls, 9: flies, 10+: soars}}}"
    )
    page = visit("ruleset=gust.yaml")
    entry(page, "gust").locator("header .roll").click()
    tray = page.locator(".book .tray")
    expect(tray.locator(".said")).to_contain_text("flies")
    tray.get_by_text("Inputs").click()
    tray.get_by_text("Edit the sheet").click()
    expect(tray.locator("[name=tricks]")).to_have_attribute("placeholder", "loop: 1")
    for name, text, came_to in [
        ("wind", "0", "falls"),
        ("wind", "", "flies"),
        ("lift", "0", "falls"),
        ("lift", "", "flies"),
        ("tricks", "loop: 2, dive: 1", "soars"),
    ]:
        tray.locator(f"[name={name}]").fill(text)
        press(page, "Roll")
        expect(tray.locator(".said")).to_contain_text(came_to)
