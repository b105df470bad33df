"""Whatever shape a table has and however it is spoilt, each of its words comes in or is accounted for."""

import re
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulewright import Document
from rulewright.exchange.importing.importer import finish, read_sources
from rulewright.exchange.importing.job import SKIPPED, Job

SPOILT_KEYS = ["", "—", "?", "2-Jan", "5-3", "1", "99", "3+", "4*", "J"]
LEADS = [
    "", "# Omens\n", "## Omens (d6)\n", "Roll 1d6:\n", "Tira 2D6.\n", "**Zufall**\n", "Pay 1d4 coins.\n",
]  # fmt: skip
HEADERS = ["d6", "1W6", "2d6", "d%", "Roll", "Level", "", "Card"]


def piped(header, rows):
    return ["| " + " | ".join(cells) + " |" for cells in [header, ["---"] * len(header), *rows]]


def aligned(header, rows):
    return ["".join(cell.ljust(14) for cell in cells) for cells in [header, ["-" * 10] * len(header), *rows]]


def boxed(header, rows):
    border = "+" + ("-" * 14 + "+") * len(header)
    lines = ["|" + "".join(f" {cell}".ljust(14) + "|" for cell in cells) for cells in [header, *rows]]
    return [border, lines[0], border.replace("-", "="), *lines[1:], border]


def html(header, rows):
    lines = ["<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>" for cells in rows]
    return ["<table><tr>" + "".join(f"<th>{cell}</th>" for cell in header) + "</tr>", *lines, "</table>"]


def separated(by):
    return lambda header, rows: [by.join(cells) for cells in [header, *rows]]


def bulleted(_, rows):
    return ["- " + " ".join(cells).strip() for cells in rows]


def numbered(_, rows):
    return [f"{number}. " + " ".join(cells[1:]) for number, cells in enumerate(rows, 1)]


SHAPES = {
    "page.md": [piped, aligned, boxed, html, separated("\t"), bulleted, numbered],
    "page.html": [html],
    "sheet.csv": [separated(","), separated(";"), separated("\t"), separated("|")],
}


@st.composite
def files(draw):
    """A file's name and text, and the words in its rows. No two words are alike."""
    name = draw(st.sampled_from(list(SHAPES)))
    shape = draw(st.sampled_from(SHAPES[name]))
    fresh = (f"Qu{'abcdefghij'[n // 10 % 10]}{'klmnopqrst'[n % 10]}{'z' * (n // 100)}x" for n in count())
    lines, words = [], []
    for _ in range(draw(st.integers(1, 3))):
        width, low, rows = draw(st.integers(1, 3)), draw(st.sampled_from([1, 1, 1, 2, 0])), []
        for span in draw(st.lists(st.integers(0, 2), min_size=2, max_size=8)):
            key = f"{low}-{low + span}" if span else str(low)
            low += span + draw(st.sampled_from([1] * 8 + [0, 2]))
            key = draw(st.sampled_from([key] * 40 + SPOILT_KEYS))
            cells = width + (shape not in (aligned, boxed) and draw(st.integers(0, 15)) == 15)
            rows.append([key, *(next(fresh) for _ in range(cells))])
        words += [word for row in rows for word in row[1:]]
        header = [draw(st.sampled_from(HEADERS)), *["Sign", "Place", "Hour"][:width]]
        lines += [*draw(st.sampled_from(LEADS)).split("\n"), *shape(header, rows), ""]
        shape = draw(st.sampled_from(SHAPES[name])) if name.endswith(".md") else shape
    return name, "\n".join(lines), words


# In a layout, each * is a word that must not be lost.
LAYOUTS = [
    "d4|d2|Find/1-2|1|*/|2|*/3-4|1|*/|2|*",
    "d6|Kind|d4|Find/1-4|*|1|*/||2-4|*/5-6|*|1-2|*/||3-4|*",
    "1d6;1d6|Sign/1-2;1-3|*/1-2;4-6|*/3-6;1-6|*",
    "d6|d20|Find/1-3|1-5|*/4-5|6-19|*/6|20|*",
    "*|1-4|—|—/*|—|1-3|1-2/*|5|4-6|—/*|—|—|3-6/*|6|—|—",
    "Terrain|*|*|*/Coast|1-5|—|6/Wood|—|1-2|3-6",
    "Terrain|Chance|Beast/Moor|75|*/Moor|25|*/Wood|50|*/Wood|50|*",
    "Terrain|d4|Beast/Moor|1-3|*/|4|*/Wood|1|*/|2-4|*",
    "Beast|Wood|Hill/*|50%|10%/*|50%|60%/*|—|30%",
    "Hat|Weight|Pet|Weight/*|3|*|1/*|1|*|5/||*|2",
    "2W6|Wetter|1W6|Wind/2-6|*|1-2|*/7|*|3-6|*/8-12|*||",
    "d4|Hat||d6|Pet/1-3|*||1|*/4|*||2-6|*",
    "Hat|d4|Pet|d6/*|1-3|*|1/*|4|*|2-6",
    "d6|1-2|3-5|6/Hat|*|*|*",
    "|1|2/1|*|*/2|*|*",
    "Card|Omen/A|*/2-5|*/6-10|*/J|*/Q|*/K|*/Joker|*",
    "Rank|♠|♥|♦|♣/A-10|*|*|*|*/J-K|*|*|*|*",
    "d6|Level 1-4|Level 5+|Notes/1-4|*|*|*/5-6|*|*|*",
    "10|*/35|*/80|*/100|*",
    "Job|Chance/*|40%/*|60%/*|100%",
    "#|Hat|Weight/1|*|10/2|*|5/3|*|1",
    "Hats|Pets/*|*/*|*/*|",
    "Jobs/* ^6/* ^2/*",
]


@st.composite
def laid_out_files(draw):
    """Layouts one below another, in which a few cells are spoilt and a few rows missing or blank."""
    name = draw(st.sampled_from(list(SHAPES)))
    # In a page, lines with no bars are a table only for as long as tabs divide them.
    shape = draw(st.sampled_from([piped, html] if name == "page.md" else SHAPES[name]))
    fresh = (f"Qu{'abcdefghij'[n // 10 % 10]}{'klmnopqrst'[n % 10]}x" for n in count())
    lines = []
    for layout in draw(st.lists(st.sampled_from(LAYOUTS), min_size=1, max_size=3)):
        grid = [row.split("|") for row in re.sub(r"\*", lambda _: next(fresh), layout).split("/")]
        for _ in range(draw(st.integers(0, 2))):
            row = draw(st.sampled_from(grid))
            row[draw(st.integers(0, len(row) - 1))] = draw(st.sampled_from(SPOILT_KEYS))
        if draw(st.integers(0, 5)) == 5:
            grid.insert(draw(st.integers(1, len(grid))), [""] * len(grid[0]))
        lines += [*draw(st.sampled_from(LEADS[:3])).split("\n"), *shape(grid[0], grid[1:]), ""]
    text = "\n".join(lines)
    return name, text, re.findall(r"Qu\w\wx", text)


@pytest.mark.parametrize("kind", [files, laid_out_files])
@settings(max_examples=400, deadline=None, derandomize=True)
@given(data=st.data(), split_columns=st.booleans(), everything=st.booleans())
def test_no_row_is_lost_unreported(kind, data, split_columns, everything):
    name, text, words = data.draw(kind())
    job = Job(split_columns, everything)
    imported = finish(read_sources([Document(text, name)], None, None, job), job)
    lines = text.split("\n")
    for word in words:
        line = next(number for number, source in enumerate(lines, 1) if word in source)
        is_reported = any(
            (found.outcome == "skipped" and found.line <= line <= found.last_line and found.reasons)
            or any(word in reason.message for reason in found.reasons)
            or any(one.code == SKIPPED and one.line <= line <= found.last_line for one in found.reasons)
            for found in imported.report
        )
        assert word in imported.text or word.lower() in imported.text or is_reported, (word, text)
