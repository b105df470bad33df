"""The Book and the games have the rules that the page names, whatever becomes of a draft or a file."""

import pytest

from frontends.web.browsing import code, entry, expect, press, row, type_at_end
from frontends.web.conftest import TAVERN
from frontends.web.drafting import BLUNT, another_tab, listed, state, text_of
from frontends.web.playing import journal, new_game
from frontends.web.serving import Server
from rulewright.frontends.web.saving import MOST_EDITED_BYTES
from rulewright.games import Game

COIN = "  coin: {roll: 1d2, rows: {1: Heads, 2: Tails}}\n"
MOOD = "tables:\n  mood: {roll: 1d2, rows: {1: Glum, 2: Merry}}\n"
HOUSE_RULE = "title: {title}\nextends: {base}\nchange: {{tables: {{reaction: {{rows: {{{row}}}}}}}}}\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """These tests leave files and games behind."""
    (folder := tmp_path_factory.mktemp("drafts") / "folder").mkdir()
    with Server(folder) as running:
        yield running


def reaction(page, key):
    return row(entry(page, "reaction"), key)


def save_as(page, name):
    page.get_by_label("File name").fill(name)
    press(page, "Save")
    expect(page.get_by_label("Ruleset")).to_have_value(name)


def paste(page, text):
    code(page).click()
    page.keyboard.press("ControlOrMeta+End")
    code(page).evaluate(
        """(editor, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        text,
    )


def test_the_book_follows_the_file_that_a_house_rule_extends(visit, own):
    (house := own.with_stem("over")).write_text(
        HOUSE_RULE.format(title="Over", base=own.name, row="2: Livid")
    )
    page = visit(f"ruleset={house.name}")
    expect(reaction(page, "3-5")).to_contain_text("Wary")
    own.write_text(TAVERN.replace("Wary", "Careful"))
    expect(reaction(page, "3-5")).to_contain_text("Careful")
    own.write_text("tables: [")
    expect(page.get_by_text("cannot be opened")).to_be_visible()
    own.write_text(TAVERN)
    expect(reaction(page, "2")).to_contain_text("Livid")


def test_the_book_lets_go_of_a_draft_that_another_tab_takes(visit, own):
    first = visit(f"ruleset={own.name}&view=edit")
    type_at_end(first, COIN)
    second = another_tab(first)
    press(first, "Book")
    expect(entry(first, "coin")).to_be_visible()
    press(second, "Move it here")
    expect(entry(first, "coin")).to_have_count(0)
    press(second, "Save")
    expect(entry(first, "coin")).to_be_visible()


def test_each_file_of_a_folder_gets_its_own_draft_back_and_one_outlasts_its_file(visit, server):
    (folder := server.folder / "inn").mkdir()
    (folder / "a.yaml").write_text(TAVERN)
    (folder / "b.yaml").write_text(MOOD)
    page = visit("ruleset=inn&view=edit")
    opener = page.get_by_label("Open or start a file")
    type_at_end(page, "# a")
    opener.select_option(label="inn/b.yaml")
    expect(code(page)).to_contain_text("Glum")
    type_at_end(page, COIN)
    for file, text in (("inn/a.yaml", TAVERN + "# a"), ("inn/b.yaml", MOOD + COIN)):
        opener.select_option(label=file)
        expect(page.get_by_label("File name")).to_have_value(file)
        assert text_of(page) == text
    expect(listed(page)).to_contain_text(["inn/a.yaml"])
    (folder / "b.yaml").unlink()
    expect(page.get_by_text("has been deleted on disk")).to_be_visible()
    press(page, "Book")
    expect(page.locator(".draft-strip")).to_contain_text("1 other draft is not in use.")
    expect(entry(page, "coin")).to_be_visible()
    expect(entry(page, "reaction")).to_be_visible()


def test_the_cursor_stays_put_while_the_rules_of_an_opened_file_load(visit, own):
    page = visit("ruleset=sombra&view=edit")
    expect(code(page)).to_contain_text("sombra")
    page.get_by_label("Open or start a file").select_option(label=own.name)
    expect(code(page)).to_contain_text("The tavern")
    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("# one")
    expect(page.get_by_label("Ruleset")).to_have_value(own.name)
    expect(page.get_by_text("No faults.")).to_be_visible()
    page.keyboard.type(" two")
    assert text_of(page) == TAVERN + "# one two"


def test_a_file_that_is_gone_for_a_while_is_followed_when_it_is_back(visit, own):
    page = visit(f"ruleset={own.name}&view=edit")
    type_at_end(page, "# mine\n")
    press(page, "Save")
    expect(told := page.get_by_text(f"Saved {own.name}.")).to_be_visible()
    own.unlink()
    expect(state(page)).to_have_text("Unsaved changes")
    expect(told).to_be_hidden()
    own.write_text(TAVERN + COIN)
    expect(state(page)).to_have_text("Saved")
    assert (text_of(page), page.evaluate("localStorage.length")) == (TAVERN + COIN, 0)


def test_a_pasted_control_character_is_saved_and_can_be_mended(visit, own):
    page = visit(f"ruleset={own.name}&view=edit")
    paste(page, "# from a PDF\x02")
    press(page, "Save")
    expect(page.get_by_text("until its faults are mended")).to_be_visible()
    page.reload()
    expect(state(page)).to_have_text("Saved")
    assert text_of(page) == TAVERN + "# from a PDF\x02"


def test_a_paste_past_the_limit_is_not_in_use_and_can_be_discarded(visit, own):
    page = visit(f"ruleset={own.name}&view=edit")
    paste(page, COIN + f"#{'x' * 99}\n" * (MOST_EDITED_BYTES // 100))
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("limit of 400,000 bytes")
    press(page, "Book")
    expect(page.get_by_text("has faults, so it is not in use")).to_be_visible()
    press(page, "Edit")
    press(page, "Discard changes")
    press(page, "Discard them")
    expect(state(page)).to_have_text("Saved")
    assert own.read_text() == text_of(page) == TAVERN


def test_a_refused_save_is_told_in_spanish(visit, own):
    page = visit("ruleset=sombra&view=edit&lang=es")
    expect(page.locator(".cm-content")).to_contain_text("sombra")
    page.locator(".file-name input").fill(own.name)
    press(page, "Guardar")
    expect(page.get_by_role("alert")).to_contain_text(f"Ya hay un archivo llamado '{own.name}'")


def test_a_recipe_is_in_use_before_it_is_typed_in_and_leaves_no_draft(visit):
    page = visit("ruleset=sombra&view=edit")
    expect(code(page)).to_contain_text("sombra")
    page.get_by_label("Open or start a file").select_option(label="A ruleset")
    expect(code(page)).to_contain_text("My game")
    expect(state(page)).to_have_text("Not saved yet")
    press(page, "Book")
    expect(reaction(page, "3-5")).to_contain_text("Wary")
    assert page.evaluate("localStorage.length") == 0


def test_back_during_the_question_does_not_discard_another_draft(visit, own):
    page = visit("ruleset=sombra&view=edit")
    type_at_end(page, "# wanted")
    page.get_by_label("Ruleset").select_option(label=own.name)
    page.wait_for_url(f"**/?ruleset={own.name}*")
    type_at_end(page, "# unwanted")
    press(page, "Discard changes")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.locator(".cm-content")).to_contain_text("# wanted")
    press(page, "Discard them")
    press(page, "Book")
    expect(page.get_by_text("include your draft my-house-rule.yaml")).to_be_visible()


def test_a_saved_game_that_plays_by_a_draft_takes_the_file_when_it_is_saved(visit, server):
    new_game(server.folder, "race.game", "circus-maximus", blue=("chariot", "blue")).close()
    page = visit("view=edit&game=race.game")
    type_at_end(page, BLUNT)
    press(page, "Play")
    press(page, "Play by my draft")
    expect(page.get_by_text("This game plays by the draft")).to_be_visible()
    press(page, "Edit")
    save_as(page, "blunt.yaml")
    press(page, "Play")
    expect(page.get_by_label("Game", exact=True)).to_have_value("race.game")
    expect(page.locator(".game-bar .notice")).to_have_count(0)
    with Game(server.folder / "race.game") as game:
        assert (game.draft_name(), game.rules_changed()) == (None, False)
        assert game.run("javelin_attack", {"defender": "blue"}, dice=[5, 5, 3]).value == "grave_wound"


def test_the_table_comes_along_unvisited_and_when_the_file_is_renamed(visit):
    page = visit("view=play&ruleset=circus-maximus&name=javelin_attack")
    press(page, "Add Blue as Defender")
    expect(journal(page)).to_have_count(1)
    for name in ("first", "second"):
        press(page, "Edit")
        type_at_end(page, BLUNT if name == "first" else "# again")
        save_as(page, f"{name}.yaml")
        press(page, "Play")
        expect(journal(page).first).to_contain_text(f"circus-maximus + {name}.")
        expect(page.locator(".sheets-pane")).to_contain_text("Blue")


@pytest.mark.parametrize("ticks_first", [True, False])
def test_a_draft_and_a_ticked_house_rule_are_both_played(visit, server, own, ticks_first):
    own.with_stem(f"{own.stem}-livid").write_text(
        HOUSE_RULE.format(title="Tempers", base=own.name, row="2: Livid")
    )
    Game.create(path := own.with_suffix(".game"), own).close()
    page = visit(f"view=edit&game={path.name}")
    type_at_end(page, COIN)
    press(page, "Play")

    def tick():
        press(page, "House rules")
        page.get_by_label("Tempers").check()
        expect(page.get_by_role("button", name="House rules (1)")).to_be_visible()

    def try_draft():
        press(page, "Play by my draft")
        expect(page.get_by_text("This game plays by the draft")).to_be_visible()

    for step in (tick, try_draft) if ticks_first else (try_draft, tick):
        step()
    expect(page.get_by_text("This game plays by the draft")).to_be_visible()
    with Game(path) as game:
        assert game.run("reaction", dice=[1, 1]).value == "Livid"
        assert game.run("coin", dice=[2]).value == "Tails"


def test_a_page_that_was_itself_busy_does_not_blame_the_connection(visit):
    page = visit("view=dice")
    page.wait_for_function("window.did_handshake")
    states = page.evaluate(
        """async () => {
            const states = [];
            await new Promise((resolve) => socket.once("run_javascript", resolve));
            addEventListener("connection", () => states.push(workbench.connection.state));
            workbench.connection.answer();
            for (const end = Date.now() + 5000; Date.now() < end; );
            await new Promise((resolve) => setTimeout(resolve, 600));
            return states;
        }"""
    )
    assert states == []


def test_a_draft_that_clashes_with_a_ticked_house_rule_keeps_the_table_and_says_so(visit, own):
    own.with_stem(f"{own.stem}-livid").write_text(
        HOUSE_RULE.format(title="Tempers", base=own.name, row="2: Livid")
    )
    page = visit(f"view=play&ruleset={own.name}")
    press(page, "House rules")
    page.get_by_label("Tempers").check()
    expect(journal(page)).to_have_count(1)
    press(page, "Edit")
    code(page).fill(MOOD)
    press(page, "Play")
    press(page, "Play by my draft")
    expect(page.get_by_role("alert")).to_contain_text("does not go with this game's house rules")
    expect(journal(page)).to_have_count(1)
    press(page, "House rules (1)")
    page.get_by_label("Tempers").uncheck()
    expect(journal(page)).to_have_count(2)
    press(page, "Play by my draft")
    expect(page.get_by_text("This game plays by the draft")).to_be_visible()


def test_what_is_typed_straight_after_choosing_a_file_goes_into_it(visit, own):
    page = visit("ruleset=sombra&view=edit")
    expect(page.get_by_text("No faults.")).to_be_visible()
    # The server hears of the choice only once the keys have been pressed.
    page.evaluate("() => { socket.connected = false }")
    (opener := page.get_by_label("Open or start a file")).focus()
    opener.select_option(label=own.name)
    page.keyboard.type(" at Avon")
    page.evaluate("() => { socket.connected = true; socket.emitBuffered() }")
    expect(code(page)).to_contain_text("The tavern at Avon")
    expect(state(page)).to_have_text("Unsaved changes")
    expect(listed(page)).to_have_count(0)


def test_the_menu_lists_a_file_that_has_come_since_the_page_opened(visit, server):
    page = visit("view=edit")
    expect(page.get_by_text("No faults.")).to_be_visible()
    (server.folder / "latecomer.yaml").write_text(TAVERN)
    page.get_by_label("Ruleset").hover()
    page.get_by_label("Ruleset").select_option(label="latecomer.yaml")
    expect(code(page)).to_contain_text("The tavern")
