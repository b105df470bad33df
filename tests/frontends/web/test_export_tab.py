"""The Export tab, in a real browser."""

import json
import zipfile

import pytest

from frontends.web.browsing import expect, press
from frontends.web.serving import Server
from rulewright.exchange.exporting.exporter import TARGETS

MOOR = """\
title: The <b>moor</b>
tables:
  omen: {roll: 1d6!p, rows: {1-5: A crow, 6+: A comet}}
  weather: {roll: 1d6, rows: {1-3: Sun, 4-5: Rain, 6: "Hail, and ${beast()}"}}
  beast: {roll: 1d4, rows: {1-3: A hare, 4: A wolf}}
"""


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder = tmp_path_factory.mktemp("exporting") / "folder"
    folder.mkdir()
    (folder / "Páramo #2.yaml").write_text(MOOR)
    (folder / "bare.yaml").write_text("constants: {toll: 3}\n")
    with Server(folder) as running:
        yield running


def download(page, name, verb="Download"):
    with page.expect_download() as got:
        press(page, f"{verb} {name}")
    assert got.value.suggested_filename == name
    return got.value.path()


def test_each_format_is_downloaded_under_its_name_with_what_it_could_not_carry(visit, own):
    page = visit("view=export&ruleset=Páramo %232.yaml", at=own)
    expect(page.locator(".exporting .lead")).to_have_text("The <b>moor</b>")
    expect(page.locator("[data-format]")).to_have_count(len(TARGETS))
    for to in ("markdown", "foundry"):
        expect(page.locator(f"[data-format={to}] .notice").filter(has_text="1d6!p")).to_contain_text("omen")
    assert "A comet" in download(page, "Páramo -2.html").read_text()
    assert "[[Páramo -2^beast]]" in download(page, "Páramo -2.md").read_text().replace("#^", "^")
    with zipfile.ZipFile(download(page, "Páramo -2-foundry.zip")) as archive:
        assert archive.namelist() == ["weather.json", "beast.json"]
        beast = json.loads(archive.read("beast.json"))
    assert [result["range"] for result in beast["results"]] == [[1, 3], [4, 4]]
    assert json.loads(download(page, "Páramo -2.json").read_text())[1] == beast


def test_it_follows_the_ruleset_and_the_language_on_a_phone(visit, own):
    page = visit("view=export&ruleset=bare.yaml", at=own, size=(390, 800))
    expect(page.locator("[data-format=foundry]")).to_contain_text("the export is empty")
    expect(page.locator("[data-format=foundry] button")).to_have_count(0)
    page.get_by_label("Ruleset", exact=True).select_option("circus-maximus")
    expect(page.get_by_role("button", name="Download circus-maximus.md")).to_be_visible()
    press(page, "Español")
    assert "jabalina" in download(page, "circus-maximus.html", "Descargar").read_text().lower()
    expect(page.get_by_role("button", name="Descargar circus-maximus-foundry.zip")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 390
