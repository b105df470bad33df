"""A Markdown cell, with Obsidian's links and the rolls of its Dice Roller plug-in."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulewright.exchange.formulas import can_roll
from rulewright.exchange.importing.cells import Cell, word
from rulewright.exchange.importing.drafts import Link, Part, Roll, Where, quoted
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.markup import from_markdown

_ROLLER = re.compile(r"dice(?:-mod|[+-])?: *(.*)")
_TABLE = re.compile(r"([^\[\]]{0,30})\[\[([^\[\]#^|]*+)#?+(?:\^?([^\[\]|]++))?+[^\[\]]*+\]\](?:\|(.*))?")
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
        yield _rolled(roller[1], note, where, job) if roller else text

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


def _rolled(text: str, own_note: str, where: Where, job: Job) -> Part:
    job.count(where)
    if (table := _TABLE.fullmatch(text)) and (times := _times(table[1].strip())):
        note, block, column = table[2].rpartition("/")[2].removesuffix(".md"), table[3] or "", table[4] or ""
        elsewhere = (
            f"the note {quoted(note)} is not in this import, so links to it go by their block ids alone"
        )
        whole = f"a link to the column {quoted(column)} rolls the whole row, unless you use --split-columns"
        targets = [(alias(note or own_note, block, column), None), (alias("", block, column), elsewhere)]
        if column:
            targets += [(alias(note or own_note, block), whole), (alias("", block), whole)]
        label = block or note or text
        return Link(label, tuple(targets), spaced(label), times=times)
    # What follows a bar only says how to show the roll. The plug-in's r rerolls once.
    dice = re.sub(r"(?<=\d)r(?=[\d<>=])", "ro", text.partition("|")[0].strip())
    if can_roll(dice):
        return Roll(dice)
    job.warn(where, f"we have no roll like {quoted(text)}, so it is kept as text")
    return text


def _times(text: str) -> int | str | None:
    if re.fullmatch(r"[0-9]*", text):
        return int(text or 1) if int(text or 1) <= _MOST_TIMES else None
    return text if re.fullmatch(r"\d{0,2}d\d{1,2}( ?[+-] ?\d{1,2})?", text) and can_roll(text) else None
