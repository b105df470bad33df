"""What the Import tab is given to draw, and what each correction does to it."""

from fractions import Fraction

import pytest

import rulewright
from rulewright import Document
from rulewright.exchange import import_tables
from rulewright.exchange.importing.corrections import Correction
from rulewright.frontends.web.workbench.exchanging import preview as previewing
from rulewright.frontends.web.workbench.exchanging.preview import Choices, preview

MOOD = "## Mood\n\n| Roll | Result |\n|---|---|\n| 2-5 | Hostile |\n| 6-8 | Wary |\n| 9-12 | Friendly |\n"
BIRDS = "## Birds\n\nRoll 1d3.\n\n- Crow\n- Owl\n- Wren\n"
LINKED = """\
| dice: 1d2 | Result |
|---|---|
| 1 | Nothing |
| 2 | `dice: [[notes^folk]]\\|Job` |

^meeting

| dice: 1d4 | Name | Job |
|---|---|---|
| 1-3 | Ada | Smith |
| 4 | Bo | Cook |

^folk
"""


def previewed(text, **choices):
    return preview((Document(text.encode(), "notes.md"),), Choices(**choices), "en")


def corrected(text, at=0, **correction):
    return previewed(text, corrections={previewed(text).entries[at].key: Correction(**correction)})


def chances(entry):
    return [row.chance for row in entry.table.rows]


def test_with_no_choices_it_is_what_the_command_line_imports():
    text = f"{MOOD}\n{BIRDS}\n{LINKED}"
    assert previewed(text).text == import_tables(Document(text, "notes.md")).text


@pytest.mark.parametrize(
    ("roll", "ways"),
    [("2d6", (10, 16, 10)), ("2W6", (10, 16, 10)), (" 1D4+1d8 ", (10, 12, 10)), ("d11+1", (4, 3, 4))],
)
def test_dice_that_are_given_are_no_guess(roll, ways):
    result = corrected(MOOD, roll=roll)
    [entry] = result.entries
    assert chances(entry) == [Fraction(n, sum(ways)) for n in ways]
    assert (entry.status, entry.reasons, result.problems) == ("taken", (), [])
    assert "assumed" not in result.text


def test_dice_that_miss_some_rows_are_taken_and_that_is_said():
    [entry] = corrected(MOOD, roll="1d20").entries
    assert chances(entry) == [Fraction(n, 11) for n in (4, 3, 4)]
    assert entry.status == "guessed"
    assert "rolled again" in entry.reasons[0].message


def test_a_name_in_the_dice_is_an_input():
    rules = rulewright.load(Document(corrected(MOOD, roll="2d6+level").text))
    assert rules.run("mood", {"level": 4}, dice=[2, 3]).value == "Friendly"
    assert rules.run("mood", dice=[2, 3]).value == "Hostile"


@pytest.mark.parametrize(
    ("roll", "fault"),
    [
        *(
            (roll, "not-dice")
            for roll in ("banana", "6", "2d", "d0", "1d6 / 4", "${1d6}", "9999d9999", "2d6 > 3")
        ),
        ("1d6 + 20", "misses-rows"),
    ],
)
def test_bad_dice_are_refused_and_those_that_were_read_stay(roll, fault):
    [entry] = corrected(MOOD, roll=roll).entries
    assert (entry.fault, entry.roll, entry.status) == (fault, "2d6", "guessed")


@pytest.mark.parametrize(
    ("roll", "labels", "ways"),
    [("d6", ["1-2", "3-4", "5-6"], (1, 1, 1)), ("2d2", ["2", "3", "4"], (1, 2, 1))],
)
def test_a_list_shares_out_the_totals_of_its_dice(roll, labels, ways):
    [entry] = corrected(BIRDS, roll=roll).entries
    assert [row.label for row in entry.table.rows] == labels
    assert chances(entry) == [Fraction(n, sum(ways)) for n in ways]


def test_a_list_refuses_dice_that_do_not_go_round():
    assert corrected(BIRDS, roll="d8").entries[0].fault == "uneven"


@pytest.mark.parametrize("title", ["Cap'n Bob: #1", "d6", "${1d6}", "true", "Daño"])
def test_any_title_is_kept_as_it_is_typed(title):
    [table] = rulewright.load(Document(corrected(MOOD, title=title).text)).description().tables.values()
    assert table.note.title == title


def test_a_linked_column_follows_its_table():
    _, _, jobs = corrected(LINKED, 1, roll="2d2", title="People").entries
    assert jobs.is_for_a_link
    assert chances(jobs) == [Fraction(3, 4), Fraction(1, 4)]
    _, _, jobs = corrected(LINKED, 1, roll="1d2 + 2").entries
    assert chances(jobs) == [Fraction(1, 2), Fraction(1, 2)]


def test_a_link_to_an_unticked_table_is_reported():
    meeting, folk = corrected(LINKED, 1, is_dropped=True).entries
    assert (meeting.status, folk.status) == ("guessed", "dropped")
    assert "kept as text" in meeting.reasons[0].message


def test_a_correction_stays_with_its_table_when_the_text_changes():
    corrections = {previewed(MOOD).entries[0].key: Correction(roll="1d4 + 1d8")}
    birds, mood = previewed(f"{BIRDS}\n{MOOD}", corrections=corrections).entries
    assert (birds.roll, mood.roll) == ("1d3", "1d4 + 1d8")
    assert mood.excerpt.lines[0] == (9, "## Mood")
    assert previewed(MOOD.replace("Hostile", "Fog"), corrections=corrections).entries[0].roll == "2d6"


def test_a_correction_reads_nothing_again_and_loads_only_its_table(monkeypatch):
    book = "\n".join(MOOD.replace("Mood", f"Mood {n}") for n in range(30))
    key, loaded, load = previewed(book).entries[7].key, [], rulewright.load
    monkeypatch.setattr(previewing, "read_sources", None)
    monkeypatch.setattr(
        rulewright, "load", lambda text, **more: loaded.append(text.text) or load(text, **more)
    )
    entries = previewed(book, corrections={key: Correction(roll="1d4 + 1d8")}).entries
    assert [text.count("rows:") for text in loaded] == [1]
    assert [chances(entry)[1] for entry in entries[6:9]] == [Fraction(4, 9), Fraction(3, 8), Fraction(4, 9)]


def test_columns_by_threshold_are_shown_and_saved_as_the_command_line_writes_them():
    text = "## Loot\n\n| d6 | Level 1-4 | Level 5+ |\n|-|-|-|\n| 1-4 | Tin | Gold |\n| 5-6 | Iron | Gems |\n"
    shown = previewed(text)
    assert [row.chance for row in shown.entries[0].table.rows] == [Fraction(2, 3), Fraction(1, 3)]
    assert rulewright.loads(shown.text).run("loot", {"level": 5}, dice=[5]).value == "Gems"
    assert shown.text == import_tables(Document(text, "notes.md")).text
