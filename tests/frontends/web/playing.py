"""Works the Play view, for the tests that drive a browser."""

import json

from frontends.web.browsing import expect
from rulewright.games import Game


def new_game(folder, file, ruleset, **sheets):
    game = Game.create(folder / file, ruleset)
    for name, (kind, given) in sheets.items():
        game.add(name, kind, given)
    return game


def turn_to(page, title):
    page.locator(".running .narrow select").select_option(label=title)
    expect(page.locator(".running h1")).to_contain_text(title)


def run(page):
    page.locator(".running .run > .primary").click()


def throw(page, *throws):
    """Answer each question for a roll, once the one before it has gone."""
    for faces in throws:
        box = page.locator(".question input:focus").element_handle()
        box.fill(faces)
        box.press("Enter")
        box.wait_for_element_state("hidden")


def play(page, title, *throws, **parts):
    """Run a rule to its end with real dice. `parts` gives the sheet for each input."""
    turn_to(page, title)
    for name, sheet in parts.items():
        role(page, name).locator("select").first.select_option(label=sheet)
    entries = journal(page).count()
    real_dice(page).check()
    run(page)
    throw(page, *throws)
    expect(journal(page)).to_have_count(entries + 1)


def from_the_command_line(command, file):
    """A game's sheets, and what each entry of its journal ran or else was."""
    sheets, log = (json.loads(command("game", verb, str(file), "--json").stdout) for verb in ("show", "log"))
    return sheets["sheets"], [entry["rule"] or entry["kind"] for entry in log["entries"]]


def role(page, name):
    return page.locator(f".running [data-input={name}]")


def picked(page, name):
    return role(page, name).locator(".field option:checked")


def ticked(page, name):
    return role(page, name).locator("label:has(:checked)")


def field(page, name):
    return page.locator(f".running [name={name}]")


def output(page):
    return page.locator(".running > .output")


def real_dice(page):
    return page.locator(".running .real-dice input")


def journal(page):
    """Its entries, the latest first."""
    return page.locator(".entries > li")


def write_note(page, text):
    page.get_by_label("A note").fill(text)
    page.keyboard.press("Enter")
    expect(journal(page).first).to_contain_text(text)


def card(page, name):
    return page.locator(f".card[data-sheet={name}]")
