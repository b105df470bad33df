"""Reads each block of a page as a table, under the title and with the words that the page gives it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from rulewright.exchange.importing import dice, keyed_lines, obsidian
from rulewright.exchange.importing.blocks import Block, Page, Rows
from rulewright.exchange.importing.cells import EMPTY, Cell, Line, Setting, narrowed, word
from rulewright.exchange.importing.columns import GENERIC_WORDS
from rulewright.exchange.importing.drafts import Draft, Link, Where
from rulewright.exchange.importing.files import File
from rulewright.exchange.importing.grids import read_grid
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keyed import read_keyed
from rulewright.exchange.importing.keys import is_key
from rulewright.exchange.importing.pieces import Bullets, Grid, Piece
from rulewright.exchange.importing.sublists import link_sublists

ReadCell = Callable[[str, Where], Cell]

_BOLD = re.compile(r"(\*\*|__)(?:Table\W+)?([^*_\n]{1,80})\1:?|Table: *([^\n]{1,80})")
# As in "**Weather**, on 2d6:".
_BOLD_LEAD = re.compile(r"\*\*([^\W\d][^*\n]{1,60}?):?\*\*(?=.{0,60}:$)")
_LABEL = re.compile(r"((?:[^\s()]{1,30} ){1,3}\((\w{2,6})\)) ?:")
_LINK = re.compile(r"\]\([^()]*+\)|\{[:#][^{}]*+\}|</?\w[^<>]*+>")
_LONGEST_TITLE = 60


def read_page(pieces: Iterable[Piece], file: File, read_cell: ReadCell, job: Job) -> list[Draft]:
    page = Page(pieces)
    under = Counter(tuple(block.headings[:1]) for block in page.blocks if isinstance(block.content, Grid))
    is_whole_file = len(page.blocks) == 1 and not page.has_prose and not file.is_found
    drafts = []
    for block in page.blocks:
        setting = _setting(block, file, under[tuple(block.headings[:1])] <= 1)
        drafts += _read(block, replace(setting, is_whole_file=is_whole_file), file, read_cell, job)
    link_sublists(drafts)
    if len(drafts) == 1:
        drafts[0].aliases.append(obsidian.alias(file.stem, ""))
    return drafts


def _words(source: str) -> str:
    return re.sub(r"[*`\[\]\\]|(?<!\w)_+|_+(?!\w)", "", _LINK.sub("", source)).strip()


def _caption(lines: list[str], is_text: bool) -> tuple[str, list[str]]:
    """The title among the lines just above a table, if there is one, and the lines after it."""
    if lines and (bold := _BOLD.fullmatch(lines[-1])):
        return bold[2] or bold[3], []
    titles = [
        number
        for number, line in list(enumerate(lines))[-3:]
        if len(line) <= _LONGEST_TITLE and not re.search(r"[.,;!?]|:\W*$", _as_a_label(line))
    ]
    with_dice = [number for number in titles if dice.mentioned(lines[number])]
    if not (chosen := with_dice[-1:] or (titles[-1:] if is_text else [])):
        return "", []
    at = chosen[0]
    # In "Weather", "d6 Result", the second line is the header.
    if at - 1 in titles and with_dice and _is_generic(lines[at]):
        return f"{lines[at - 1]} {dice.mentioned(lines[at])[0]}", lines[at + 1 :]
    return _as_a_label(lines[at]), lines[at + 1 :]


def _as_a_label(line: str) -> str:
    """A colon makes a line a sentence, unless it is a name and its dice: "Weather (d6):"."""
    label = _LABEL.fullmatch(line)
    return label[1] if label and dice.mentioned(label[2]) and not dice.said_to_roll(line) else line


def _is_generic(title: str) -> bool:
    return bool(GENERIC_WORDS.fullmatch(word(dice.without_dice(_words(title)))))


def _setting(block: Block, file: File, is_alone: bool) -> Setting:
    headings = [_words(heading.source[:300]) for heading in block.headings]
    heading = headings[0] if headings else ""
    caption, about = _caption(block.prose[-1] if block.prose else [], not heading)
    if not caption and len(block.prose) > 1 and len(block.prose[0]) == 1:
        caption = bold[2] or bold[3] if (bold := _BOLD.fullmatch(block.prose[0][0])) else ""
    caption = _words(caption)
    if caption and _is_generic(caption):
        caption = " ".join([heading or file.stem, *dice.mentioned(caption)[:1]])
    lead = _BOLD_LEAD.match(block.prose[-1][-1]) if block.prose and block.prose[-1] else None
    is_one_of_several = not (is_alone and isinstance(block.content, Grid))
    label = caption or (
        _words(lead[1]) if lead and is_one_of_several and dice.mentioned(lead.string[:200]) else ""
    )
    return Setting(
        Where(file.name, block.line),
        label or heading or file.stem,
        is_titled=bool(label or (heading and is_alone)),
        is_wanted=bool(block.block_id),
        group=heading or file.stem,
        prose=_words(" ".join(line for paragraph in block.prose for line in paragraph)[-2000:]),
        about=_words(" ".join(about)),
        headings=tuple(headings),
        is_list=not isinstance(block.content, Grid),
        is_under_title=bool(caption or (heading and not block.prose)),
    )


def _read(block: Block, setting: Setting, file: File, read_cell: ReadCell, job: Job) -> list[Draft]:
    candidate = job.examine(setting.where, setting.title, block.last_line)
    job.count(setting.where, 2)
    content = block.content

    def line_of(line: int, *sources: str) -> Line:
        where = Where(file.name, line)
        return Line(where, [read_cell(source, where) for source in sources])

    if isinstance(content, Grid):
        lines, has_header = _grid_lines(content, file, line_of, job), content.has_header
        has_header = has_header and _has_header(content, lines)
        if has_header is None and content.joins_by and block.block_id and not is_key(_first_text(lines[0])):
            job.guess(setting.where, "this has no line of dashes, and its first line is read as the header")
            has_header = True
    elif isinstance(content, Bullets):
        lines, has_header = [line_of(*entry) for entry in content.entries], False
    else:
        lines, has_header = _keyed_lines(content, line_of), False
    # A roller's link in a cell shows that the table is one of a set that is rolled.
    has_links = any(isinstance(part, Link) for line in lines for cell in line.cells for part in cell.parts)
    is_wanted = setting.is_wanted or candidate.is_wanted or (has_links and isinstance(content, Grid))
    setting = replace(setting, is_wanted=is_wanted, has_header=has_header)
    drafts = (
        read_keyed([], lines, setting, job) if isinstance(content, Rows) else read_grid(lines, setting, job)
    )
    is_asked_for = block.block_id or setting.is_whole_file or has_links or candidate.id in job.wanted
    if job.everything and not is_asked_for and drafts and not any(d.roll or d.rows[1:] for d in drafts):
        job.skip(setting.where, "it has only one row, so there is nothing to roll")
        drafts = []
    labels = [cell.text for cell in lines[0].cells[1:2] if has_header] if lines else []
    for draft in drafts:
        draft.contexts = (*setting.headings, *labels)
    _give_aliases(drafts, block, setting, file)
    if drafts and has_header and block.block_id:
        obsidian.give_views(drafts, lines)
    return job.take(drafts)


def _give_aliases(drafts: list[Draft], block: Block, setting: Setting, file: File) -> None:
    if len(drafts) == 1 and setting.headings:
        drafts[0].aliases.append(obsidian.alias(file.stem, setting.headings[0]))
    for draft in drafts if block.block_id else ():
        # Obsidian makes up ids such as ^a1b2c3, which would be poor names.
        if len(drafts) == 1 and not re.fullmatch(r"(?=.*\d)[a-z0-9]{6}", block.block_id):
            draft.title = obsidian.spaced(block.block_id)
        columns = dict.fromkeys([draft.column, ""])
        draft.aliases += [
            obsidian.alias(note, block.block_id, c) for note in (file.stem, "") for c in columns
        ]


def _grid_lines(grid: Grid, file: File, line_of: Callable[..., Line], job: Job) -> list[Line]:
    for line, remark in grid.remarks:
        job.guess(Where(file.name, line), remark)
    width = len(grid.rows[0][1]) if grid.has_header else max(len(cells) for _, cells in grid.rows[:2])
    return [
        line_of(
            line,
            *(
                narrowed(cells, width or 1, grid.joins_by, Where(file.name, line), job)
                if grid.joins_by
                else cells
            ),
        )
        for line, cells in grid.rows
    ]


def _first_text(line: Line) -> str:
    return next((cell.text for cell in line.cells if cell.text), "")


def _has_header(grid: Grid, lines: list[Line]) -> bool:
    """Under an empty header, a first row in bold is the true one."""
    if any(cell.text for cell in lines[0].cells):
        return True
    rows = ["".join(cells).lstrip() for _, cells in grid.rows[1:3]]
    return [row.startswith(("**", "__")) for row in rows] == [True, False]


def _keyed_lines(rows: Rows, line_of: Callable[..., Line]) -> list[Line]:
    """A line that plainly goes on from the one above is joined to it. Any other has no key."""
    entries: list[tuple[int, bool, list[str]]] = []
    for number, text in enumerate(rows.texts):
        is_after_bare_key = number - 1 in rows.starts and is_key(rows.texts[number - 1].source.strip("*_"))
        goes_on = text.is_inside or is_after_bare_key or (text.source[:1].islower() and not text.is_first)
        if number in rows.starts or not goes_on:
            entries.append((text.line, number in rows.starts, [text.source]))
        else:
            entries[-1][2].extend(
                ["\n" if text.is_inside and not text.source[:1].islower() else " ", text.source]
            )
    lines = [(has_key, line_of(line, "".join(sources))) for line, has_key, sources in entries]
    return [
        keyed_lines.split(line) if has_key else Line(line.where, [EMPTY, *line.cells])
        for has_key, line in lines
    ]
