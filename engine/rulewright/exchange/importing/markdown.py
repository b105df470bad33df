"""Finds the tables and lists of a Markdown page, and the headings and prose that go with each."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from rulewright.exchange.importing import dice, layouts, obsidian
from rulewright.exchange.importing.cells import Cell, Line, Setting, narrowed
from rulewright.exchange.importing.drafts import Draft, Where, quoted
from rulewright.exchange.importing.files import File
from rulewright.exchange.importing.grids import read_grid
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.markup import lines_of, parser

_MOST_TOKENS = 300_000
_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[\w-]+:).*?\n---[ \t]*\n", re.S)
_OBSIDIAN_COMMENT = re.compile(r"(?<!\\)%%[^%|\n]*+%%|^%%$[^%]*+^%%$", re.M)
_BLOCK_ID = re.compile(r"\^([\w-]+)")
_RULE = re.compile(r"[\s|:]*+-[\s|:-]*+")
_CAPTION = re.compile(r"(\*\*|__)(?:Table\W+)?([^*_\n]{1,80})\1:?|(?:Table: *)([^\n]{1,80})")
_ALL_HINT = "to import it, name its dice in its first column's heading, or use --all"


@dataclass
class _Block:
    """A table, or a list with one source for each entry."""

    line: int
    is_table: bool
    heading: tuple[int, str]
    prose: list[str]
    sources: list[tuple[int, str]] = field(default_factory=list)
    is_numbered: bool = False
    block_id: str = ""


class _Tokens(list[Token]):
    """The parser pads every short row, so a small page can ask it for millions of cells."""

    def __init__(self, where: Where) -> None:
        self.where = where

    def append(self, token: Token) -> None:
        if len(self) >= _MOST_TOKENS:
            raise self.where.past_limit(f"this page has more than {_MOST_TOKENS // 3:,} cells and paragraphs")
        super().append(token)


def read_markdown(file: File, job: Job) -> list[Draft]:
    blocks = _blocks(_without_hidden(file.text), file, job)
    has_tables = any(block.is_table for block in blocks)
    chosen = [job.everything or block.is_table or _is_for_rolling(block, has_tables) for block in blocks]
    chosen = chosen if any(chosen) else [True] * len(blocks)
    wanted = [block for block, is_chosen in zip(blocks, chosen, strict=True) if is_chosen]
    under = Counter(block.heading for block in wanted)
    drafts = [draft for block in wanted for draft in _read(block, under[block.heading] == 1, file, job)]
    if skipped := [block.line for block, is_chosen in zip(blocks, chosen, strict=True) if not is_chosen]:
        which = (
            "this list is" if len(skipped) == 1 else f"the lists on lines {', '.join(map(str, skipped))} are"
        )
        hint = "to import a list, name its dice just above it, or use --all"
        job.note(Where(file.name, skipped[0]), f"{which} skipped as not for rolling", hint)
    if len(drafts) == 1:
        drafts[0].aliases.append(obsidian.alias(file.stem, ""))
    return drafts


def _without_hidden(text: str) -> str:
    """Front matter and comments become empty lines, so that the others keep their numbers."""

    def blank(found: re.Match[str]) -> str:
        return "\n" * found[0].count("\n")

    if front := _FRONT_MATTER.match(text):
        text = blank(front) + text[front.end() :]
    text = _OBSIDIAN_COMMENT.sub(blank, text)
    end = text.rfind("-->") + 3
    return re.sub(r"(?s)<!--.*?-->", blank, text[:end]) + text[end:]


def _blocks(text: str, file: File, job: Job) -> list[_Block]:
    lines, tokens = lines_of(text, Where(file.name)), _Tokens(Where(file.name))
    parser().block.parse(text, parser(), {}, tokens)
    blocks: list[_Block] = []
    heading, prose = (0, ""), list[str]()
    last: _Block | None = None
    depth, marker = 0, ""

    def begin(line: int, is_table: bool) -> _Block:
        blocks.append(_Block(line, is_table, heading, prose[-2:]))
        prose.clear()
        return blocks[-1]

    entries: _Block | None = None
    for number, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        content = tokens[number + 1].content if token.type in ("heading_open", "paragraph_open") else ""
        numbered = list(enumerate(content.split("\n"), start + 1))
        if token.type == "heading_open" and not content.startswith("|"):
            heading, last = (start, content), None
            prose.clear()
        elif token.type == "table_open":
            last = begin(start + 1, is_table=True)
            last.sources = [(n + 1, lines[n].lstrip("> \t")) for n in range(start, end)]
        elif token.type in ("bullet_list_open", "ordered_list_open"):
            depth += 1
            if depth == 1:
                entries = last = begin(start + 1, is_table=False)
                entries.is_numbered = token.type == "ordered_list_open"
        elif token.type in ("bullet_list_close", "ordered_list_close"):
            depth -= 1
        elif token.type == "list_item_open" and depth == 1 and entries:
            entries.sources.append((start + 1, ""))
            marker = f"{token.info}. " if token.info else ""
        elif not content:
            continue
        elif depth and entries:
            line, before = entries.sources[-1]
            entries.sources[-1] = line, f"{before}\n{content}" if before else marker + content
            job.count(Where(file.name, line), len(before) // 10_000)
        elif last and (block_id := _BLOCK_ID.fullmatch(content)):
            last.block_id = block_id[1]
        elif last and _goes_on(last, numbered):
            job.note(Where(file.name, start + 1), "these rows are read as part of the table above the gap")
            last.sources += numbered
        elif sum(source.count("|") > 1 for _, source in numbered) > 1:
            if not _RULE.fullmatch(numbered[1][1]):
                message = "this has no line of dashes under its header, and is read as a table all the same"
                job.note(Where(file.name, start + 1), message)
            last = begin(start + 1, is_table=True)
            last.sources = numbered
        elif sum(bool(layouts.KEY_IN_TEXT.match(source)) for _, source in numbered) > max(
            1, len(numbered) // 2
        ):
            first = next(n for n, (_, source) in enumerate(numbered) if layouts.KEY_IN_TEXT.match(source))
            prose += [source for _, source in numbered[:first]]
            last = begin(start + first + 1, is_table=False)
            last.sources, last.is_numbered = numbered[first:], True
        else:
            if re.search(r"(?i)<table\b", content):
                message = "a table written in HTML cannot be read, so it is skipped"
                job.warn(
                    Where(file.name, start + 1), message, "paste it into a spreadsheet, and save it as CSV"
                )
            prose.append(content)
            last = None
    for block in blocks:
        _take_block_id(block)
    return [block for block in blocks if block.sources]


def _goes_on(block: _Block, lines: list[tuple[int, str]]) -> bool:
    """An empty line ends a table to Markdown, though to a reader the rows below it are more of the same."""
    if not block.is_table or block.block_id or not lines[0][1].startswith("|"):
        return False
    has_rule = len(lines) > 1 and _RULE.fullmatch(lines[1][1])
    return not has_rule and (len(lines) == 1 or bool(re.match(r"[|*\s]*\d", lines[0][1])))


def _take_block_id(block: _Block) -> None:
    """With no empty line before it, an id is parsed as the end of the block."""
    line, source = block.sources[-1] if block.sources else (0, "")
    rest, _, final = source.strip().rpartition("\n")
    if found := _BLOCK_ID.fullmatch(final):
        block.block_id = found[1]
        block.sources[-1:] = [(line, rest)] if rest else []


def _is_for_rolling(block: _Block, page_has_tables: bool) -> bool:
    """Most lists in a rulebook are prose."""
    keys = [found[1] for _, source in block.sources if (found := layouts.KEY_IN_TEXT.match(source))]
    if block.block_id or (len(keys) == len(block.sources) > 1 and not all(map(str.isdigit, keys))):
        return True
    above = block.prose[-1] if block.prose else ""
    is_captioned = not above or bool(_CAPTION.fullmatch(above))
    named = dice.mentioned(f"{block.heading[1] if is_captioned else ''} {above}")
    if named and (is_captioned or block.is_numbered or above.rstrip("*_").endswith(":")):
        return True
    if any(dice.count(roll) == len(block.sources) for roll in named):
        return True
    is_a_die = block.is_numbered and len(block.sources) in dice.REAL_DICE[3:]
    is_short = all(len(source) < 120 for _, source in block.sources)
    return is_captioned and (is_a_die or (is_short and not page_has_tables))


def _read(block: _Block, is_alone: bool, file: File, job: Job) -> list[Draft]:
    where, note = Where(file.name, block.line), file.stem
    job.count(where, 5)
    job.examine(where, block.heading[1], block.sources[-1][0])

    def cell(source: str, line: int = block.line) -> Cell:
        return obsidian.read_cell(source, note, Where(file.name, line), job)

    if block.is_table:
        lines = _table_lines(block, file, job)
        has_header = bool(lines) and _has_header(block, lines)
    else:
        lines = [Line(Where(file.name, line), [cell(source, line)]) for line, source in _entries(block)]
        has_header = False
    heading = cell(re.sub(r"\{[:#][^{}]*\}", "", block.heading[1][:300])).text
    caption = _CAPTION.fullmatch(block.prose[-1]) if block.prose else None
    title = (caption and (caption[2] or caption[3])) or heading or file.stem
    setting = Setting(
        where,
        title,
        is_titled=bool(caption or (heading and is_alone)),
        is_wanted=job.everything or bool(block.block_id) or not block.is_table,
        has_header=has_header,
        group=heading or file.stem,
        prose=re.sub(r"[*_`]", "", " ".join(block.prose)[-2000:]),
    )
    drafts = read_grid(lines, setting, job)
    if not drafts:
        job.note(where, f"the table {quoted(title)} is skipped as not for rolling", _ALL_HINT)
    if len(drafts) == 1 and heading:
        drafts[0].aliases.append(obsidian.alias(note, heading))
    for draft in drafts if block.block_id else ():
        # Obsidian makes up ids such as ^a1b2c3, which would be poor names.
        if len(drafts) == 1 and not re.fullmatch(r"(?=.*\d)[a-z0-9]{6}", block.block_id):
            draft.title = obsidian.spaced(block.block_id)
        columns = dict.fromkeys([draft.column, ""])
        draft.aliases += [
            obsidian.alias(note, block.block_id, c) for note in (file.stem, "") for c in columns
        ]
    return job.take(drafts)


def _table_lines(block: _Block, file: File, job: Job) -> list[Line]:
    """The parser cuts off the cells that a row has too many of, so rows are split again from their source."""
    lines, width, note = [], 0, file.stem
    for number, (line, source) in enumerate(block.sources):
        if number == 1 and _RULE.fullmatch(source):
            continue
        where, cells = Where(file.name, line), escapedSplit(source.strip())
        cells = cells[not cells[0] : len(cells) - (not cells[-1])]
        width = width or len(cells)
        cells = narrowed(cells, width, "|", where, job)
        lines.append(Line(where, [obsidian.read_cell(cell, note, where, job) for cell in cells]))
    return lines


def _has_header(block: _Block, lines: list[Line]) -> bool:
    """Under an empty header, a first row in bold is the true one."""
    if any(cell.text for cell in lines[0].cells):
        return True
    rows = [source.lstrip("| \t") for _, source in block.sources[2:4]]
    return [row.startswith(("**", "__")) for row in rows] == [True, False]


def _entries(block: _Block) -> list[tuple[int, str]]:
    """A line such as `2-3. Rats` is no list item to Markdown, but it is an entry to a reader."""
    if not block.is_numbered:
        return [(line, re.sub(r"^\[[ xX]\] ", "", source)) for line, source in block.sources]
    entries: list[tuple[int, list[str]]] = []
    for line, source in block.sources:
        for number, text in enumerate(source.split("\n")):
            key = layouts.KEY_IN_TEXT.match(text)
            if not number or (key and key[2]):
                entries.append((line + number, []))
            entries[-1][1].append(text)
    joined = [(line, "\n".join(texts)) for line, texts in entries]
    numbers = [text.partition(". ")[0] for _, text in joined]
    # Markdown numbers a list itself, so people write 1. on every line.
    if all(map(str.isdigit, numbers)) and len(set(numbers)) < max(2, len(numbers) * 0.75):
        return [(line, text.partition(". ")[2]) for line, text in joined]
    return joined
