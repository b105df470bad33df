"""The odds in Play, in a real browser."""

import re

from frontends.web.playing import journal
from frontends.web.serving import imported
from rulewright.games import Game

expect = imported("playwright.sync_api").expect

SIEGE = """\
title: The siege
sheets:
  gate:
    summary: [timber]
    fields:
      name: {default: Gate}
      timber: {default: 5, min: 0}
rules:
  batter:
    inputs: {gate: gate, crew: 0}
    steps:
      - gate.timber -= 1d6 + crew
  bombard:
    steps:
      - stones = []
      - for: volley
        in: range(1, 40)
        do:
          - stones += [1d100]
      - return stones[1d40] <= 25
"""


def rows(pane):
    return pane.locator(".chart tr")


def test_a_likely_question_is_a_click_and_its_chart_follows_the_form_and_the_sheets(server, visit):
    (server.folder / "siege.yaml").write_text(SIEGE)
    try:
        with Game.create(server.folder / "siege.game", server.folder / "siege.yaml") as game:
            game.add("north", "gate", {"name": "North gate"})
            page = visit("view=play&game=siege.game&name=batter")
            pane = page.locator(".odds-pane")
            pane.get_by_role("button", name="North gate: timber down to 0?").click()
            expect(rows(pane)).to_have_text(["Yes33.3%1/3", "No66.7%2/3"])
            page.get_by_label("Crew").fill("1")
            expect(rows(pane)).to_have_text(["Yes50.0%1/2", "No50.0%1/2"])
            game.set({"north.timber": 3})
            expect(rows(pane)).to_have_text(["Yes83.3%5/6", "No16.7%1/6"])

            pane.get_by_text("Ask with an expression").click()
            pane.get_by_label("Odds of").fill("north.timber * 10")
            pane.get_by_role("button", name="Work them out").click()
            expect(rows(pane)).to_have_text(["083.3%5/6", "1016.7%1/6"])
            assert len(game.log()) == 2

        pane = visit("view=play&game=siege.game&name=bombard").locator(".odds-pane")
        pane.get_by_role("button", name="The result").click()
        expect(pane).to_contain_text("There are too many cases to work this out exactly.")
        pane.get_by_role("button", name="Simulate").click()
        expect(pane).to_contain_text("An estimate, from 10,000 trials.")
        expect(pane).to_contain_text(re.compile(r"right to within 0\.8\d points"))
        expect(pane.get_by_role("progressbar")).to_have_count(0)
        # A quarter, give or take seven standard errors.
        assert 22 < float(rows(pane).filter(has_text="Yes").locator(".figure").inner_text().rstrip("%")) < 28
    finally:
        (server.folder / "siege.yaml").unlink()


def test_a_fight_is_charted_by_its_fighters_and_a_simulation_can_be_stopped(server, visit):
    with Game.create(server.folder / "brawl.game", "sombra") as game:
        for name in ("deke", "thug", "cop", "marksman"):
            game.add(name, "fighter", name)
        pane = visit("view=play&game=brawl.game&name=fight").locator(".odds-pane")
        pane.get_by_role("button", name="The result").click()
        pane.get_by_role("button", name="Simulate").click()
        expect(pane).to_contain_text("Law: Cop, Marksman")
        expect(pane).to_contain_text("Mob: Deke, Thug")
        pane.get_by_role("button", name="Stop").click()
        expect(pane.get_by_role("progressbar")).to_have_count(0)
        expect(pane).to_contain_text("An estimate, from")
        game.set({"cop.wounds": 3})
        expect(rows(pane)).to_have_count(0)
        game.run("fight", {"fighters": list(game.sheets)}, seed=1)
        expect(journal(pane.page).first.locator("summary")).to_contain_text("The story")
        expect(journal(pane.page).first.locator(".told-text")).to_have_count(0)
