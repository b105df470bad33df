"""The editor's suggestions, help and recipes, in a browser."""

import pytest

from frontends.web.browsing import code, expect, figures, press


def text_of(page):
    return page.evaluate("workbench.editor.held()")["text"]


def offered(page):
    return page.locator(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) .cm-completionLabel")


def first_is(page, label):
    expect(offered(page).first).to_have_text(label)
    # The editor takes no key for a list that has only just opened.
    page.wait_for_timeout(120)


def take(page, typed, label):
    page.keyboard.type(typed)
    first_is(page, label)
    page.keyboard.press("Tab")


def write(page, text):
    expect(code(page)).to_contain_text("extends")
    code(page).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Delete")
    page.keyboard.insert_text(text)


def test_a_house_rule_is_written_from_suggestions_beside_what_it_changes(visit):
    page = visit("ruleset=circus-maximus&view=edit")
    write(page, "")
    take(page, "ext", "extends")
    take(page, "circ", "circus-maximus")
    page.keyboard.press("Enter")
    take(page, "chan", "change")
    take(page, "ta", "tables")
    take(page, "javelin_a", "javelin_attack")
    written = page.locator(".as-written")
    expect(written.get_by_text("circus-maximus/javelin.yaml, line 4")).to_be_visible()
    expect(written).to_contain_text("The javelin grazes ${defender.name}.")
    take(page, "row", "rows")
    expect(offered(page)).to_have_text(["2-6", "7-9", "10-12", "grave_wound", "light_wound", "dead"])
    page.keyboard.type("10-11: {")
    take(page, "sa", "same_as")
    expect(page.locator(".key-help")).to_contain_text("The id of another row")
    first_is(page, "grave_wound")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    assert text_of(page) == (
        "extends: circus-maximus\nchange:\n  tables:\n    javelin_attack:\n      rows:\n"
        "        10-11: {same_as: light_wound}"
    )
    expect(figures(page, "javelin_attack", "dead").last).to_contain_text("2.8%")


def test_enter_makes_a_line_and_prose_is_left_alone(visit):
    page = visit("ruleset=circus-maximus&view=edit")
    start = "constants: {toll: 2, tolls: 3}\nrules:\n  r:\n    steps:\n      - "
    write(page, start)
    page.keyboard.type("x = tol")
    first_is(page, "toll")
    page.keyboard.press("Enter")
    expect(offered(page)).to_have_count(0)
    assert text_of(page).rstrip(" ") == f"{start}x = tol\n"
    write_on = "say: The toll is"
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(start)
    page.keyboard.type(f"{write_on} to", delay=40)
    expect(page.locator(".key-help code")).to_have_text("say")
    page.wait_for_timeout(400)
    expect(offered(page)).to_have_count(0)
    take(page, "o high, ${ma", "max")
    take(page, "to", "toll")
    assert text_of(page) == f"{start}{write_on} too high, ${{max(toll)}}"
    page.keyboard.press("Tab")
    assert text_of(page).split("\n")[-1].startswith("        - say")


def test_a_suggestion_keeps_the_word_after_the_cursor_and_is_undone_alone(visit):
    page = visit("ruleset=circus-maximus&view=edit")
    start = "constants: {toll: 2}\ntables:\n  t:\n    roll: "
    write(page, f"{start}toll")
    for _ in "toll":
        page.keyboard.press("ArrowLeft")
    take(page, "ma", "max")
    assert text_of(page) == f"{start}max(toll"
    page.keyboard.press("ControlOrMeta+z")
    assert text_of(page) == f"{start}matoll"


@pytest.mark.parametrize("key", ["t", "Control+Space"])
def test_an_answer_that_comes_late_does_not_stop_the_next(visit, key):
    page = visit("ruleset=circus-maximus&view=edit")
    write(page, "constants: {toll: 2}\ntables:\n  t:\n    roll: 1 +")
    expect(page.locator(".key-help code")).to_have_text("roll")
    page.evaluate("""() => {
        const { answer } = workbench.suggestions;
        workbench.suggestions.answer = (...given) => {
            workbench.suggestions.answer = answer;
            window.late = () => answer(...given);
        };
    }""")
    page.keyboard.type(" ")
    page.wait_for_function("() => !!window.late")
    page.keyboard.press(key)
    page.evaluate("late()")
    expect(offered(page).filter(has_text="toll")).to_have_count(1)


def test_a_phone_gets_suggestions_by_a_button_in_spanish(visit):
    page = visit("ruleset=circus-maximus&view=edit&lang=es", size=(375, 740), has_touch=True)
    box = page.locator(".cm-content")
    expect(box).to_contain_text("extends")
    box.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(
        "# 🎲\nextends: circus-maximus\nchange:\n  tables:\n    javelin_attack:\n      "
    )
    press(page, "Sugerir")
    first_is(page, "inputs")
    edges = page.locator(".cm-tooltip-autocomplete").bounding_box()
    assert 0 <= edges["x"] < edges["x"] + edges["width"] <= 375
    page.get_by_role("option").filter(has_text="Los dados, como 2d6").tap()
    page.keyboard.type("3d6")
    assert text_of(page).endswith("javelin_attack:\n      roll: 3d6")
    expect(page.locator(".key-help")).to_contain_text("Los dados, como 2d6")
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_any_bundled_file_can_be_read_and_a_closed_fold_stays_closed(visit):
    page = visit("ruleset=circus-maximus&view=edit")
    write(
        page, "extends: circus-maximus\nchange:\n  tables:\n    javelin_attack:\n      rows:\n        dead:"
    )
    written = page.locator(".as-written")
    expect(written.locator("mark")).to_contain_text("with deadly force")
    expect(written.locator("mark")).to_be_in_viewport()
    page.get_by_label("Which rules to read").select_option("srd5")
    page.get_by_label("Which of its files").select_option("dying.yaml")
    expect(written).to_contain_text("srd5/dying.yaml, line 1")
    written.locator("summary").click()
    write(page, "extends: circus-maximus\nchange:\n  constants:\n    javelin_hits_on: 9")
    expect(written).to_contain_text("javelin_hits_on: 10")
    expect(written.locator("pre")).to_be_hidden()


@pytest.mark.parametrize("is_drafting", [False, True])
def test_a_new_file_starts_from_a_recipe(visit, server, is_drafting):
    page = visit("ruleset=circus-maximus&view=edit")
    expect(code(page)).to_contain_text("extends")
    if is_drafting:
        write(page, "# mine")
    page.get_by_label("Open or start a file").select_option("A bag of tokens")
    expect(page.get_by_text("No faults. 1 example passed.")).to_be_visible()
    expect(page.get_by_label("File name")).to_have_value("token-bag.yaml")
    expect(page.locator(".drafts li")).to_have_count(int(is_drafting))
    press(page, "Save")
    expect(page.get_by_text("Saved token-bag.yaml.")).to_be_visible()
    saved = server.folder / "token-bag.yaml"
    assert saved.read_text().startswith("title: A bag of tokens\n\nsheets:\n  bag:")
    saved.unlink()
