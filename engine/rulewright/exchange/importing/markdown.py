"""Takes a Markdown page apart into its headings, text, lists and tables."""

from __future__ import annotations

import re
from collections.abc import Iterator
from heapq import merge

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from rulewright.exchange.importing import dice, obsidian
from rulewright.exchange.importing.drafts import Draft, Where
from rulewright.exchange.importing.files import File
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.markup import lines_of, parser
from rulewright.exchange.importing.pages import read_page
from rulewright.exchange.importing.pieces import CAPTION, BlockId, Bullets, Heading, Piece, Text
from rulewright.exchange.importing.plain_text import (
    Numbered,
    barred,
    drawn_tables,
    first_line,
    paragraph_pieces,
    plain_pieces,
)
from rulewright.exchange.importing.wiki_markup import as_markdown

_MOST_TOKENS = 300_000
_FRONT_MATTER = re.compile(r"---[ \t]*\n(?=[\w-]+:).*?\n---[ \t]*\n", re.S)
_OBSIDIAN_COMMENT = re.compile(r"(?<!\\)%%[^%|\n]*+%%|^%%$[^%]*+^%%$", re.M)
_QUOTE = re.compile(r"(?>(?: *+>(?![\d=]) ?)+)")
# A callout's title, and the HTML that people use for the same.
_TITLE = re.compile(
    r"\[![\w-]++\][+-]? *+(.*)|(?:<details[^<>]*+>\s*+)?<(?:summary|h[1-6])\b[^<>]*+>(.*)", re.I
)
_ONLY_TAGS = re.compile(
    r"(?>(?:\s*+</?(?:details|summary|div|center|section|figure|p|br|hr|table|tbody|tr|td)\b[^<>]*+>)+)\s*+",
    re.I,
)
_OPENS_HTML = re.compile(
    r"(?i)[^|`]*?<table\b(?![^<>]*+> *+[^<\s])| *+(?>(?:<(?![oud]l\b)[^<>]*+> *+)*)<[oud]l\b"
)
_HTML_BLOCK_TAG = re.compile(r"(?i)<(/?)(?:table|[oud]l)\b")
_ONLY_IN_MARKDOWN = re.compile(r"#{1,6} |\||```")
_BLOCK_ID = re.compile(r"\^([\w-]+)")
_LISTS = ("bullet_list", "ordered_list")


class _Tokens(list[Token]):
    """The parser pads every short row, so a small page can ask it for millions of cells."""

    def __init__(self, where: Where) -> None:
        self.where = where

    def append(self, token: Token) -> None:
        if len(self) >= _MOST_TOKENS:
            raise self.where.past_limit(f"this page has more than {_MOST_TOKENS // 3:,} cells and paragraphs")
        super().append(token)


def read_markdown(file: File, job: Job) -> list[Draft]:
    where = Where(file.name)
    lines = [_unquoted(line.rstrip("\n")) for line in lines_of(_without_hidden(file.text), where)]
    tagged, rest = _html_taken_out(list(enumerate(as_markdown(lines), 1)), file, job)
    drawn, rest = drawn_tables(rest)
    titles, rest = _taken_out(rest)
    lines, tokens = [source for _, source in rest], _Tokens(where)
    parser().block.parse("\n".join(lines), parser(), {}, tokens)
    blocks = SyntaxTreeNode(list(_outside_tables(tokens))).children
    pieces = (piece for block in blocks for piece in _pieces(block, lines))
    in_order = merge(tagged, drawn, titles, pieces, key=first_line)
    return read_page(in_order, file, lambda source, at: obsidian.read_cell(source, file.stem, at, job), job)


def _without_hidden(text: str) -> str:
    """Front matter and comments become empty lines, so that the others keep their numbers."""

    def blank(found: re.Match[str]) -> str:
        return "\n" * found[0].count("\n")

    if front := _FRONT_MATTER.match(text):
        text = blank(front) + text[front.end() :]
    text = _OBSIDIAN_COMMENT.sub(blank, text)
    end = text.rfind("-->") + 3
    return re.sub(r"(?s)<!--.*?-->", blank, text[:end]) + text[end:]


def _unquoted(line: str) -> str:
    """A quotation holds tables as a page does, and the parser's own rule for one takes quadratic time."""
    return line[found.end() :] if (found := _QUOTE.match(line)) else line


def _html_taken_out(lines: list[Numbered], file: File, job: Job) -> tuple[list[Piece], list[Numbered]]:
    """The tables and lists that are written in HTML, and the lines with those made blank."""
    pieces: list[Piece] = []
    rest, start = list(lines), 0
    while start < len(lines):
        end = start + 1
        if _OPENS_HTML.match(lines[start][1]):
            from rulewright.exchange.importing.html import html_pieces  # lxml is slow to load

            end = _end_of_html(lines, start)
            # Each cell is yet to be read as Markdown, which must not take a &lt; for the start of a tag.
            source = re.sub(r"&(?=lt;|amp;)", "&amp;", "\n".join(source for _, source in lines[start:end]))
            pieces += html_pieces(source, Where(file.name, lines[start][0]), job)
            rest[start:end] = [(line, "") for line, _ in lines[start:end]]
        start = end
    return pieces, rest


def _end_of_html(lines: list[Numbered], start: int) -> int:
    """Where its tags are closed, or where Markdown goes on inside them, as it does in a table for layout."""
    depth = 0
    for at in range(start, len(lines)):
        if at > start and _ONLY_IN_MARKDOWN.match(lines[at][1]):
            return at
        depth += sum(-1 if closes else 1 for closes in _HTML_BLOCK_TAG.findall(lines[at][1]))
        if depth <= 0:
            return at + 1
    return len(lines)


def _taken_out(lines: list[Numbered]) -> tuple[list[Piece], list[Numbered]]:
    """The lines that the parser would run into their neighbours: titles, lone tags and block ids."""
    pieces: list[Piece] = []
    rest = []
    for line, source in lines:
        if title := _TITLE.fullmatch(source.strip()):
            words = re.sub(r"</?\w[^<>]*+>", "", title[1] or title[2] or "").strip()
            pieces += [Heading(line, CAPTION, words)] if words else []
        elif block_id := _BLOCK_ID.fullmatch(source.strip()):
            pieces.append(BlockId(line, block_id[1]))
        elif source.strip().lower() == "</details>":
            pieces.append(Heading(line, CAPTION, ""))
        elif not _ONLY_TAGS.fullmatch(source):
            rest.append((line, source))
            continue
        rest.append((line, ""))
    return pieces, rest


def _outside_tables(tokens: list[Token]) -> Iterator[Token]:
    is_in_table = False
    for token in tokens:
        is_in_table &= token.type != "table_close"
        if not is_in_table:
            yield token
        is_in_table |= token.type == "table_open"


def _lines(block: SyntaxTreeNode) -> list[Numbered]:
    content = block.children[0].content if block.children else block.content
    return list(enumerate(content.split("\n"), _span(block)[0] + 1 + (block.type == "fence")))


def _span(block: SyntaxTreeNode) -> tuple[int, int]:
    return block.map or (0, 0)


def _pieces(block: SyntaxTreeNode, lines: list[str]) -> Iterator[Piece]:
    if block.type == "table":
        # The parser cuts off the cells that a row has too many of, so rows are split again from their source.
        yield from filter(lambda grid: grid.rows, [barred([(n + 1, lines[n]) for n in range(*_span(block))])])
    elif block.type in _LISTS:
        yield from _listed(block, lines)
    elif block.type == "fence":
        yield from plain_pieces(_lines(block))
    elif block.type == "heading" and len(own := _lines(block)) == 1 and not own[0][1].startswith("|"):
        yield Heading(own[0][0], int(block.tag[1]), own[0][1])
    elif block.type in ("heading", "paragraph"):
        yield from paragraph_pieces(_lines(block))


def _listed(block: SyntaxTreeNode, lines: list[str]) -> Iterator[Piece]:
    items = [(item, _item_lines(item)) for item in block.children]
    if block.type == "bullet_list":
        entries = [(own[0][0], _unwrapped(own)) for _, own in items]
        yield Bullets(
            [(line, re.sub(r"^\[[ xX]\] ", "", text)) for line, text in entries], _last_line(block, lines)
        )
    else:
        numbers = [int(item.info) for item, _ in items]
        # Markdown numbers a list itself, so people write 1. on every line.
        if len(set(numbers)) < max(2, len(numbers) * 0.75):
            numbers = list(range(numbers[0], numbers[0] + len(numbers)))
        for number, (_, ((line, first), *more)) in zip(numbers, items, strict=True):
            yield Text(line, f"{number}. {first}")
            yield from (Text(line, source, is_first=False, is_inside=True) for line, source in more)
    for item, own in items:
        yield from _inner_tables(item, own[0], lines)


def _unwrapped(lines: list[Numbered]) -> str:
    """A line that starts in lower case goes on from the one above."""
    return "".join((" " if source.lstrip()[:1].islower() else "\n") + source.lstrip() for _, source in lines)[
        1:
    ]


def _last_line(block: SyntaxTreeNode, lines: list[str]) -> int:
    start, end = _span(block)
    return next((n for n in range(end, start, -1) if lines[n - 1].strip()), end)


def _item_lines(item: SyntaxTreeNode) -> list[Numbered]:
    """A line of its first paragraph may be a row of its own, as `2-3. Rats` is. Nothing after that can."""
    blocks = [block for block in item.walk() if block.type in ("paragraph", "heading", "fence")]
    *before, (line, last) = _lines(blocks[0]) if blocks else [(_span(item)[0] + 1, "")]
    more = (source for block in blocks[1:] for _, source in _lines(block))
    return [*before, (line, "\n".join([last, *more]))]


def _inner_tables(item: SyntaxTreeNode, first: Numbered, lines: list[str]) -> Iterator[Piece]:
    """A table inside an entry, or a list under one that names dice, stands on its own as well."""
    lead = first[1].partition("\n")[0]
    for block in item.children:
        is_numbered = block.type == "ordered_list" and item.parent and item.parent.type == "bullet_list"
        if block.type == "table" or (block.type in _LISTS and (is_numbered or dice.mentioned(lead))):
            yield Text(first[0], lead if lead.startswith("**") else re.sub(r"^[\W\d]+(?<=\W)", "", lead))
            yield from _pieces(block, lines)
        elif block.type in _LISTS:
            for inner in block.children:
                yield from _inner_tables(inner, _item_lines(inner)[0], lines)
