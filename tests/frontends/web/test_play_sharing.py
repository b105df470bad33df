"""A game outlasts its page, its connection and its server, and is shared, in a real Chromium."""

from frontends.web.browsing import expect, press
from frontends.web.playing import (
    card,
    from_the_command_line,
    journal,
    new_game,
    output,
    play,
    real_dice,
    run,
    throw,
    write_note,
)
from frontends.web.relay import Relay
from frontends.web.serving import Server
from rulewright.games import Game

OMENS = "tables: {omen: {roll: 1d1, rows: {1: Crows}}}"


def test_two_tabs_and_the_command_line_share_a_game(visit, server, command):
    game = new_game(server.folder, "shared.game", "sombra", deke=("fighter", "deke"))
    file = str(game.path)
    one = visit("view=play&game=shared.game&name=shoot")
    two = visit("view=play&ruleset=srd5")
    two.get_by_label("Game", exact=True).select_option(label="shared.game")
    expect(card(two, "deke")).to_be_visible()

    two.get_by_label("A note").fill("half a thou")
    command("game", "add", file, "cop", "fighter", "cop")
    for page in (one, two):
        expect(card(page, "cop")).to_be_visible()
        expect(journal(page)).to_have_count(2)
    play(one, "Shoot", "8", "1 2", attacker="Deke", target="Cop")
    expect(journal(two).first).to_contain_text("Cop: wounds 0 → 3")
    expect(two.get_by_label("A note")).to_have_value("half a thou")

    # What is written while a question waits, on other sheets or none, does not stop it.
    run(one)
    expect(one.locator(".question")).to_be_visible()
    command("game", "note", file, "Rain")
    write_note(two, "More rain")
    throw(one, "8", "1 2")
    expect(journal(two).first).to_contain_text("Cop: wounds 3 → 6")
    press(two, "Undo")
    expect(output(one)).to_have_text("This was undone.")
    command("game", "redo", file)
    expect(journal(two).first).to_contain_text("Cop: wounds 3 → 6")

    sheets, entries = from_the_command_line(command, file)
    assert (entries, sheets["cop"]["wounds"]) == (["add", "add", "shoot", "note", "note", "shoot"], 6)
    game.path.unlink()
    expect(one.get_by_role("alert")).to_contain_text("no saved game 'shared.game'")


def test_a_scratch_game_outlasts_a_lost_connection_and_a_restart_and_is_then_saved(visit, tmp_path, command):
    (folder := tmp_path / "folder").mkdir()
    with Server(folder) as first, Relay(first) as relay:
        page = visit("view=play&ruleset=circus-maximus&name=javelin_attack", at=relay, may_drop=True)
        press(page, "Add Blue as Defender")
        expect(journal(page)).to_have_count(1)
        play(page, "Javelin attack", "4 4")
        run(page)
        expect(page.locator(".question")).to_be_visible()

        relay.cut()
        expect(page.locator(".connection-lost p")).to_be_visible()
        relay.mend()
        expect(page.locator(".connection-lost p")).to_be_hidden()
        write_note(page, "Back again")
        assert list(folder.iterdir()) == []

        relay.cut()
        first.__exit__()
        with Server(folder, port=first.port):
            page.evaluate("window.old = true")
            relay.mend()
            page.wait_for_function("!window.old")
            expect(journal(page).first).to_contain_text("Back again")
            expect(real_dice(page)).to_be_checked()
            page.locator(".question input").focus()
            throw(page, "4 4")
            expect(journal(page).first).to_contain_text("Blue: hits 9 → 8")

            other = page.context.new_page()
            other.goto(page.url)
            expect(journal(other)).to_have_count(4)
            run(page)
            expect(page.locator(".question")).to_be_visible()
            new_game(folder, "taken.game", "sombra").close()
            press(page, "Save as…")
            for name, refusal in [
                ("", "Give the game a name"),
                ("../up", "not a name"),
                ("taken", "already"),
            ]:
                page.get_by_label("The game's name").fill(name)
                press(page, "Save the game")
                expect(page.locator(".game-bar").get_by_role("alert")).to_contain_text(refusal)
            page.get_by_label("The game's name").fill("Día de carreras")
            press(page, "Save the game")
            page.wait_for_url("**game=*")
            expect(page.get_by_role("button", name="Save as…")).to_have_count(0)
            expect(page.locator(".question")).to_be_visible()
            write_note(page, "Saved")
            expect(journal(other).first).to_contain_text("Saved")
            other.close()
            page.get_by_label("Game", exact=True).select_option(label="Scratch game")
            expect(journal(page)).to_have_count(0)
            page.close()
    sheets, entries = from_the_command_line(command, folder / "Día de carreras.game")
    assert entries == ["add", "javelin_attack", "note", "javelin_attack", "note"]
    assert [sheet["hits"] for sheet in sheets.values()] == [8]


def test_a_game_says_that_its_rules_have_changed_and_takes_them_up_when_told(visit, server):
    (rules := server.folder / "omens.yaml").write_text(OMENS)
    new_game(server.folder, "omens.game", rules).close()
    page = visit("view=play&game=omens.game&name=omen")
    run(page)
    expect(journal(page)).to_have_count(1)
    rules.write_text("tables: {omen: [")
    press(page, "Take up the changes")
    expect(page.locator(".game-bar").get_by_role("alert")).to_contain_text("omens.yaml, line 1")
    rules.write_text(OMENS.replace("Crows", "Owls"))
    run(page)
    expect(journal(page)).to_have_count(2)
    expect(journal(page).first).to_contain_text("Crows")
    press(page, "Take up the changes")
    expect(page.get_by_text("have changed. It still")).to_have_count(0)
    run(page)
    expect(output(page)).to_contain_text("Owls")


def test_a_read_only_server_keeps_its_games_and_its_visitors_apart(visit, tmp_path):
    (folder := tmp_path / "folder").mkdir()
    new_game(folder, "secret.game", "sombra").close()
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    with Server(folder, "--read-only") as server:
        page = visit("view=play&game=secret.game", at=server)
        expect(page.get_by_role("alert")).to_contain_text("read-only")
        press(page, "Play a scratch game")
        write_note(page, "Mine")
        expect(page.get_by_label("Game", exact=True).get_by_role("option")).to_have_text(["Scratch game"])
        expect(page.get_by_role("button", name="Save as…")).to_have_count(0)
        stranger = visit("view=play", at=server)
        write_note(stranger, "Another's")
        expect(journal(stranger)).to_have_count(1)

        with page.expect_download() as download:
            press(page, "Download the game")
        download.value.save_as(copy := tmp_path / download.value.suggested_filename)
        press(page, "Start afresh")
        press(page, "Clear it")
        expect(journal(page)).to_have_count(0)
        stranger.reload()
        expect(journal(stranger)).to_have_count(1)
        page.close()
        stranger.close()
    with Game(copy) as game:
        assert [entry.text for entry in game.log()] == [["Mine"]]
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before
