"""A Markdown cell, with Obsidian's links and the rolls of its Dice Roller plug-in."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from urllib.parse import unquote

from rulewright.exchange.formulas import can_roll, simple_reach
from rulewright.exchange.importing.cells import Cell, Line, word
from rulewright.exchange.importing.drafts import Draft, Link, Part, Roll, Row, Where, quoted, tidied
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.markup import from_markdown
from rulewright.exchange.importing.obsidian_dice import from_obsidian, without_flags
from rulewright.exchange.importing.views import view_of

_ROLLER = re.compile(r"dice(?:-mod|[+-])?: *(.*)")
_WIKILINK = r"\[\[(?P<wiki>[^\[\]|]*+)(?:\|[^\[\]]*+)?\]\]"
_MARKDOWN_LINK = r"\[[^\[\]]*+\]\(<?(?P<address>[^<>|]*)>?\)"
_TABLE = re.compile(rf"(?P<times>[^\[\]]{{0,30}})(?:{_WIKILINK}|{_MARKDOWN_LINK}) *(?:\|(?P<column>.*))?")
_ADDRESS = re.compile(r"([^#^]*)#?\^?(.*)", re.S)
_ALL_CELLS = "xy"
# The first is a roller whose closing backtick was forgotten.
_IN_TEXT = re.compile(r"`(dice: *\[\[[^\[\]]+\]\])|!?\[\[([^\[\]]+)\]\]")
_MOST_TIMES = 100


def alias(note: str, block: str, column: str = "") -> str:
    return f"{word(note)}^{block.lower()}|{word(column)}"


def spaced(block: str) -> str:
    """A block id as words: EtherealForms is Ethereal Forms."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", block)


def read_cell(source: str, note: str, where: Where, job: Job) -> Cell:
    def code(text: str) -> Iterator[Part]:
        roller = _ROLLER.fullmatch(text.strip())
        yield from _rolled(roller[1], note, where, job) if roller else [text]

    def words(text: str) -> Iterator[Part]:
        position = 0
        for found in _IN_TEXT.finditer(text):
            yield text[position : found.start()]
            position = found.end()
            if found[1]:
                job.note(where, "the closing ` of this link is missing, and it is read as if it were there")
                yield from code(found[1])
            else:
                hint = "to roll a table there, write `dice: [[Note#Heading]]`"
                job.note_once(where, "an ordinary [[link]] is kept as its words", hint)
                yield found[2].rpartition("|")[2].removeprefix("#")
        yield text[position:]

    return Cell.of(*from_markdown(source.strip(), where, job, words, code))


def give_views(drafts: list[Draft], lines: list[Line]) -> None:
    """What a link to a grid's block id can ask for after a bar: a column by its heading, or any cell."""
    draft, header, body = drafts[0], lines[0].cells, lines[1:]

    def listed(label: str, columns: Sequence[int]) -> Draft:
        cells = ((line.where, cell) for n in columns for line in body for cell in line.cells[n : n + 1])
        return view_of(
            draft, label, [Row(where, list(cell.parts)) for where, cell in cells if cell.text], True
        )

    draft.views[_ALL_CELLS] = listed("cells", range(1, len(header)))
    if len(drafts) > 1:
        return
    by_place = {line.where: line for line in body if len(line.cells) == len(header)}
    places = [row.where for row in draft.rows]
    is_line_for_line = len(set(places)) == len(places) and all(place in by_place for place in places)
    for n, heading in enumerate(header):
        view = listed(heading.text, [n])
        if is_line_for_line:
            rows = [replace(row, parts=list(by_place[row.where].cells[n].parts)) for row in draft.rows]
            view = view_of(
                draft, heading.text, [r for r in rows if r.parts or not draft.is_list], draft.is_list
            )
        is_all_of_it = [tidied(row.parts) for row in view.rows] == [tidied(row.parts) for row in draft.rows]
        draft.views[word(heading.text)] = None if is_all_of_it else view


def _rolled(text: str, own_note: str, where: Where, job: Job) -> list[Part]:
    job.count(where)
    formula, _, label, lookup = without_flags(text)
    table = _TABLE.fullmatch(formula)
    dice = None if table else from_obsidian(text)
    part = _link(table, lookup, own_note) if table else Roll(dice) if dice else None
    if not part:
        job.warn(where, f"we have no roll like {quoted(text)}, so it is kept as text")
        # As a header, the bare formula would be rolled with our meaning.
        return [f"dice: {text}" if can_roll(text) else text]
    return [f"{label} (", part, ")"] if label else [part]


def _link(table: re.Match[str], lookup: str, own_note: str) -> Link | None:
    times, total = _times(table["times"].strip()), from_obsidian(lookup) if lookup else None
    address = _ADDRESS.fullmatch(unquote(table["wiki"] or table["address"] or ""))
    if not address or not times or (lookup and not total):
        return None
    note, block = address[1].rpartition("/")[2].strip().removesuffix(".md"), address[2].strip()
    column = word(table["column"] or "")
    elsewhere = f"the note {quoted(note)} is not in this import, so links to it go by their block ids alone"
    targets = {
        alias(name, block, heading): remark
        for name, remark in ((note or own_note, None), ("", elsewhere))
        for heading in (column, "")
    }
    label = block or note or table[0]
    return Link(label, tuple(targets.items()), spaced(label), times=times, total=total, column=column)


def _times(text: str) -> int | str | None:
    """Before a link, `2d` is twice and not two dice."""
    if number := re.fullmatch(r"([0-9]*)[dD]?", text):
        return int(number[1] or 1) if int(number[1] or 1) <= _MOST_TIMES else None
    dice = from_obsidian(text)
    totals = simple_reach(dice) if dice else None
    return dice if totals and totals[1] <= _MOST_TIMES else None
