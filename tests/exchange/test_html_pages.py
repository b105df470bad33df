"""Whole pages, marked up as the programs that people write rules in do mark them up."""

from pathlib import Path

import pytest

from rulewright import Document
from rulewright.exchange import import_tables

PAGES = Path(__file__).parent / "pages"
WEATHER = "2d6", {"2-4": "Hail & sleet", "5-9": "Grey skies", "10-12": "Sun"}
OMENS = "1d4", {"1": "A crow", "2": "A cold wind", "3": "Bells", "4": "Red moon"}


@pytest.mark.parametrize("page", sorted(path.name for path in PAGES.glob("*.html")))
@pytest.mark.parametrize("saved", ["as it is", "with Windows line ends", "on one line", "with no name"])
def test_each_page_gives_its_two_tables_and_no_other(bring, page, saved):
    text = (PAGES / page).read_text(encoding="utf-8")
    text = text.replace("\n", {"with Windows line ends": "\r\n", "on one line": " "}.get(saved, "\n"))
    brought = bring("<stdin>" if saved == "with no name" else page, text)
    assert brought.names == ["weather", "omens"]
    assert (brought.roll("weather"), brought.rows("weather")) == WEATHER
    assert [brought.said(n, name="omens") for n in (1, 2, 3, 4)] == list(OMENS[1].values())
    assert [problem for problem in brought.problems if problem.severity != "note"] == []


def test_what_a_site_has_besides_is_in_the_report_as_skipped():
    text = (PAGES / "srd.html").read_text(encoding="utf-8")
    lines = text.splitlines()
    report = import_tables(Document(text, "srd.html")).report
    assert [(found.title, found.outcome) for found in report if found.outcome != "skipped"] == [
        ("Weather", "taken"),
        ("Omens", "taken"),
    ]
    skipped = [lines[found.line - 1] for found in report if found.outcome == "skipped"]
    assert [any(words in line for line in skipped) for words in ("Pick a guide", ">Level<")] == [True, True]
