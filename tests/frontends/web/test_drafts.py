"""No text that a GM has typed is lost, and the rest of the workbench uses it before it is saved."""

import hashlib
import json
import os

import pytest

from frontends.web.browsing import code, entry, expect, press, row, type_at_end
from frontends.web.conftest import TAVERN
from frontends.web.drafting import BLUNT, another_tab, listed, state, text_of
from frontends.web.playing import journal, play, turn_to
from frontends.web.relay import Relay
from frontends.web.serving import Server
from rulewright.games import Game


def every_draft(page):
    """The texts of the listed drafts, each as it is when it is opened."""
    texts = []
    for _ in range(count := listed(page).count()):
        before = code(page).text_content()
        # The one that was in hand goes back to its place by time, so the next is further down.
        listed(page).nth(max(len(texts) - 1, 0)).get_by_role("button", name="Open").click()
        expect(code(page)).not_to_have_text(before)
        expect(code(page)).to_be_focused()
        expect(listed(page)).to_have_count(count - 1)
        texts.append(text_of(page))
    return texts


@pytest.mark.parametrize("closed", [(0, 1), (1, 0)])
@pytest.mark.parametrize("opens_first", [True, False])
def test_two_tabs_on_one_file_leave_two_drafts_in_any_order(visit, own, opens_first, closed):
    first = visit(f"ruleset={own.name}&view=edit")
    url = first.url
    second = another_tab(first) if opens_first else None
    type_at_end(first, "# first")
    second = second or another_tab(first)
    expect(listed(second)).to_contain_text("It is open in another tab.")
    assert text_of(second) == TAVERN
    type_at_end(second, "# second")
    for page, sign in ((first, "# first"), (second, "# second")):
        page.reload()
        expect(code(page)).to_contain_text(sign)

    keeper = first.context.new_page()
    for number in closed:
        (first, second)[number].close()
    keeper.goto(url)
    expect(listed(keeper)).to_have_count(2)
    expect(listed(keeper).first).to_contain_text(own.name)
    expect(listed(keeper).first).to_contain_text(str(keeper.evaluate("new Date().getFullYear()")))
    expect(state(keeper)).to_have_text("Saved")
    assert every_draft(keeper) == [TAVERN + "# second", TAVERN + "# first"]


def test_a_draft_that_is_moved_has_one_owner_and_does_not_come_back_once_saved(visit, own):
    first = visit(f"ruleset={own.name}&view=edit")
    type_at_end(first, "# one")
    second = another_tab(first)
    press(second, "Move it here")
    expect(code(second)).to_contain_text("# one")
    expect(first.get_by_text("moved to another tab")).to_be_visible()
    assert text_of(first) == TAVERN
    type_at_end(second, " and two\n")
    press(second, "Save")
    expect(state(second)).to_have_text("Saved")
    expect(code(first)).to_contain_text("# one and two")
    first.reload()
    expect(state(first)).to_have_text("Saved")
    assert first.evaluate("localStorage.length") == 0
    assert own.read_text() == TAVERN + "# one and two\n"


def test_a_duplicated_tab_does_not_take_the_draft(visit, own):
    first = visit(f"ruleset={own.name}&view=edit")
    type_at_end(first, "# mine")
    # A window that a page opens starts with a copy of its session, as a duplicated tab does.
    with first.context.expect_page() as opened:
        first.evaluate("void open(location.href)")
    expect(listed(opened.value)).to_contain_text("It is open in another tab.")
    assert (text_of(first), text_of(opened.value)) == (TAVERN + "# mine", TAVERN)


def test_other_files_and_rulesets_set_a_draft_aside_and_only_the_gm_drops_it(visit, own):
    page = visit(f"ruleset={own.name}&view=edit")
    type_at_end(page, "# Daño 🎲")
    page.get_by_label("Ruleset").select_option(label="sombra")
    expect(code(page)).to_contain_text("extends: sombra")
    expect(listed(page)).to_contain_text(own.name)
    press(page, "Book")
    expect(page.get_by_text("You have 1 unsaved draft.")).to_be_visible()
    press(page, "Go to the editor")
    page.get_by_label("Ruleset").select_option(label=own.name)
    expect(code(page)).to_contain_text("# Daño 🎲")
    expect(listed(page)).to_have_count(0)

    page.get_by_label("Open or start a file").select_option(label="A ruleset")
    expect(code(page)).to_contain_text("My game")
    press(page, "Discard")
    press(page, "Go back")
    expect(page.get_by_role("dialog")).to_have_count(0)
    listed(page).get_by_role("button", name="Open").click()
    expect(code(page)).to_contain_text("# Daño 🎲")
    press(page, "Discard changes")
    press(page, "Discard them")
    expect(state(page)).to_have_text("Saved")
    assert (text_of(page), page.evaluate("localStorage.length")) == (TAVERN, 0)


def test_a_draft_that_the_first_release_stored_is_listed_and_opens(visit, server, own):
    page = visit("view=dice")
    folder = hashlib.sha256(os.fsencode(server.folder.resolve())).hexdigest()[:12]
    version = hashlib.sha256(own.read_bytes()).hexdigest()
    stored = {"name": own.name, "file": own.name, "version": version, "text": TAVERN + "# old\n"}
    slot = f"rulewright-draft-{folder}:{own.name}"
    page.evaluate("([slot, text]) => localStorage.setItem(slot, text)", [slot, json.dumps(stored)])
    page.goto(f"{server.url}/?view=edit")
    listed(page).get_by_role("button", name="Open").click()
    expect(page.get_by_label("Ruleset")).to_have_value(own.name)
    press(page, "Save")
    expect(state(page)).to_have_text("Saved")
    assert own.read_text() == stored["text"]


def test_text_outlasts_a_silent_drop_and_a_restart(visit, tmp_path):
    (folder := tmp_path / "folder").mkdir()
    (path := folder / "inn.yaml").write_text(TAVERN)
    with Server(folder) as first, Relay(first) as relay:
        page = visit("ruleset=inn.yaml&view=edit", at=relay, may_drop=True)
        lost = page.locator(".connection-lost p")
        expect(state(page)).to_have_text("Saved")
        relay.stall()
        expect(lost).to_be_visible()
        expect(state(page)).to_have_text("No answer from the server")
        silent = "No answer from the server. It is busy, or the connection is lost."
        expect(lost).to_have_text(silent, use_inner_text=True)
        type_at_end(page, "tabels: {}")
        expect(lost).to_have_text(f"{silent} Your draft is kept in this browser.", use_inner_text=True)
        page.get_by_label("Ruleset").select_option(label="sombra")
        press(page, "Save")
        with page.expect_download() as download:
            press(page, "Download")
        assert download.value.path().read_text() == TAVERN + "tabels: {}"
        expect(state(page)).to_have_text("Unsaved changes")
        assert path.read_text() == TAVERN

        relay.mend()
        expect(lost).to_be_hidden()
        expect(page.locator(".line-error")).to_contain_text("tabels")
        expect(page.get_by_label("Ruleset")).to_have_value("inn.yaml")

        relay.cut()
        expect(lost).to_contain_text("Connection lost.", use_inner_text=True)
        first.__exit__()
        type_at_end(page, " # while it was down")
        with Server(folder, port=first.port):
            page.evaluate("window.old = true")
            relay.mend()
            page.wait_for_function("!window.old")
            expect(page.get_by_text("were not saved")).to_be_visible()
            press(page, "Save")
            expect(state(page)).to_have_text("Saved")
            page.close()
    assert path.read_text() == TAVERN + "tabels: {} # while it was down"


def test_what_is_typed_as_the_editor_opens_is_kept(visit, own):
    page = visit("ruleset=sombra&view=edit")
    page.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type(typed := "# typed at once, and slowly enough to span the opening", delay=30)
    expect(page.get_by_text("No faults.")).to_be_visible()
    assert text_of(page).endswith(typed)


def test_a_change_on_disk_is_shown_and_overwritten_only_on_request(visit, own):
    page = visit(f"ruleset={own.name}&view=edit")
    expect(state(page)).to_have_text("Saved")
    own.write_text(careful := TAVERN.replace("Wary", "Careful"))
    expect(page.locator(".difference del")).to_have_text("- 3-5: Wary")
    expect(page.locator(".difference ins")).to_have_text("+ 3-5: Careful")
    expect(state(page)).to_have_text("Saved")
    assert text_of(page) == careful

    type_at_end(page, "# mine\n")
    own.write_text(theirs := TAVERN.replace("Wary", "Bored"))
    expect(page.locator(".difference del")).to_have_text("- 3-5: Bored")
    page.reload()
    expect(page.locator(".difference ins")).to_have_text(["+ 3-5: Careful", "+# mine"])
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("changed on disk")
    assert own.read_text() == theirs
    press(page, "Let mine replace it")
    press(page, "Save")
    expect(state(page)).to_have_text("Saved")
    assert own.read_text() == careful + "# mine\n"

    type_at_end(page, "# more\n")
    own.write_text(theirs)
    press(page, "Discard mine, and open it")
    expect(state(page)).to_have_text("Saved")
    assert text_of(page) == theirs


def test_a_deleted_file_is_a_draft_and_is_saved_again_as_yml_too(visit, own):
    page = visit(f"ruleset={own.name}&view=edit")
    expect(state(page)).to_have_text("Saved")
    own.unlink()
    expect(state(page)).to_have_text("Unsaved changes")
    page.reload()
    expect(page.get_by_text("has been deleted on disk")).to_be_visible()
    press(page, "Save")
    expect(state(page)).to_have_text("Saved")
    page.get_by_label("File name").fill((short := own.with_suffix(".yml")).name)
    expect(state(page)).to_have_text("Not saved yet")
    press(page, "Save")
    expect(page.get_by_label("Ruleset")).to_have_value(short.name)
    assert (own.read_text(), short.read_text()) == (TAVERN, TAVERN)
    short.unlink()


def test_a_browser_that_stores_nothing_says_so_and_keeps_the_text_in_hand(visit, own):
    page = visit(f"ruleset={own.name}&view=edit")
    code(page).click()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    page.keyboard.type("# kept")
    expect(state(page)).to_contain_text("cannot keep a draft")
    page.get_by_label("Open or start a file").select_option(label="A ruleset")
    expect(page.get_by_role("alert")).to_contain_text("cannot keep the draft")
    press(page, "Book")
    page.get_by_label("Ruleset").select_option(label="sombra")
    expect(page.get_by_role("alert")).to_contain_text("cannot keep the draft")
    expect(page.get_by_label("Ruleset")).to_have_value(own.name)
    press(page, "Save")
    expect(state(page)).to_have_text("Saved")
    assert "# kept" in own.read_text()


def test_a_read_only_server_reads_plays_and_builds_by_the_draft(visit, tmp_path):
    (folder := tmp_path / "folder").mkdir()
    with Server(folder, "--allow-host", "proxy.example") as shared:
        page = visit("view=play&ruleset=circus-maximus&name=javelin_attack", at=shared)
        press(page, "Add Blue as Defender")
        expect(journal(page)).to_have_count(1)
        press(page, "Edit")
        type_at_end(page, BLUNT.replace("{tables", "{builds: {chariot_build: {budget: 77}}, tables"))
        press(page, "Book")
        expect(row(entry(page, "javelin_attack"), "12").locator(".figure")).to_have_text("2.8%")
        expect(page.get_by_text("include your draft my-house-rule.yaml")).to_be_visible()
        press(page, "Build")
        expect(page.locator(".build")).to_contain_text("77")
        press(page, "Play")
        expect(page.get_by_text("This game plays by the draft")).to_be_visible()
        play(page, "Javelin attack", "5 5", "3")
        expect(journal(page).first).to_contain_text("10 → 7")

        press(page, "Edit")
        page.get_by_label("File name").fill("blunt")
        with page.expect_download() as download:
            press(page, "Download")
        assert download.value.suggested_filename == "blunt.yaml"
        type_at_end(page, "tabels: {}")
        press(page, "Book")
        expect(page.get_by_text("has faults, so it is not in use")).to_be_visible()
        expect(row(entry(page, "javelin_attack"), "10-12").locator(".figure")).to_have_text("16.7%")
        press(page, "Play")
        expect(page.get_by_role("button", name="House rules", exact=True)).to_be_visible()
        page.close()
    assert list(folder.iterdir()) == []


def test_the_table_comes_along_when_the_draft_is_saved(visit, server):
    page = visit("view=edit&ruleset=circus-maximus")
    type_at_end(page, BLUNT)
    press(page, "Play")
    turn_to(page, "Javelin attack")
    press(page, "Add Blue as Defender")
    expect(journal(page)).to_have_count(2)
    press(page, "Edit")
    expect(code(page)).to_be_visible()
    page.get_by_label("File name").fill("came-along")
    press(page, "Save")
    expect(page.get_by_label("Ruleset")).to_have_value("came-along.yaml")
    press(page, "Play")
    expect(journal(page)).to_contain_text(["circus-maximus + came-along"])
    expect(page.locator(".sheets-pane")).to_contain_text("Blue")
    expect(page.locator(".game-bar .notice")).to_have_count(0)


def test_a_saved_game_takes_a_draft_only_when_asked(visit, server):
    Game.create(path := server.folder / "drafted.game", "circus-maximus").close()
    page = visit("view=edit&game=drafted.game")
    type_at_end(page, BLUNT)
    press(page, "Play")
    with Game(path) as game:
        game.add("blue", "chariot", "blue")
        expect(page.get_by_text("does not play by your draft")).to_be_visible()
        assert len(game.log()) == 1
        press(page, "Play by my draft")
        expect(page.get_by_text("This game plays by the draft")).to_be_visible()
        assert game.run("javelin_attack", {"defender": "blue"}, dice=[5, 5, 3]).value == "grave_wound"
        press(page, "Play by the saved rules")
        expect(page.get_by_text("does not play by your draft")).to_be_visible()
        assert game.run("javelin_attack", {"defender": "blue"}, dice=[5, 5]).value == "dead"
    page.close()
    path.unlink()


def test_a_new_ruleset_is_played_apart_from_the_game_beside_it(visit):
    page = visit("view=play&ruleset=circus-maximus&name=javelin_attack")
    press(page, "Add Blue as Defender")
    expect(journal(page)).to_have_count(1)
    press(page, "Edit")
    page.get_by_label("Open or start a file").select_option(label="A ruleset")
    expect(code(page)).to_contain_text("My game")
    type_at_end(page, "# mine")
    press(page, "Play")
    expect(page.locator(".rules-in-play")).to_contain_text("My game")
    press(page, "Edit")
    press(page, "Discard changes")
    press(page, "Discard them")
    expect(code(page)).to_contain_text("extends: circus-maximus")
    press(page, "Play")
    expect(page.locator(".sheets-pane")).to_contain_text("Blue")
