"""Takes an HTML page, or a fragment from a clipboard, apart into its headings, text, lists and tables."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from lxml import etree

from rulewright.exchange.importing import html_tree
from rulewright.exchange.importing.cells import Cell
from rulewright.exchange.importing.drafts import Draft, Where, quoted
from rulewright.exchange.importing.files import File
from rulewright.exchange.importing.html_grids import TableRow, grid_pieces
from rulewright.exchange.importing.html_layout import in_reading_order, is_layout, table_cell
from rulewright.exchange.importing.html_links import Anchors, anchor_of, link_drafts, unmarked
from rulewright.exchange.importing.html_lists import (
    Entry,
    is_a_glossary,
    is_contents,
    is_one_bullet,
    list_pieces,
)
from rulewright.exchange.importing.html_text import Flow, unbolded
from rulewright.exchange.importing.html_tree import LISTS, Element, Style, own
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.pages import read_page
from rulewright.exchange.importing.pieces import CAPTION, Heading, Piece
from rulewright.exchange.importing.plain_text import plain_pieces

_DEEPEST = 50
_CELLS = ("td", "th")
_LEVELS = {f"h{n}": n for n in range(1, 7)} | dict.fromkeys(("summary", "legend", "figcaption"), CAPTION)
_BLOCKS = {
    "address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dt",
    "fieldset", "figure", "footer", "form", "header", "hr", "li", "main", "nav", "p", "pre", "section",
    "table", "tr", *_CELLS, *LISTS, *_LEVELS,
}  # fmt: skip
# A title in one of these says nothing of what comes after it.
_SET_APART = ("aside", "details", "fieldset", "figure")
_TABLE_NUMBER = re.compile(r"(?i)^tab(?:le|la|elle|leau|ella|ela)(?: \d[\d.–-]*+)? ?[:.–—-] (?=\w)")
_BUTTON = re.compile(r"(?i)(?:show|hide|click|expand|spoiler|mostrar)\b\D*")


def read_html(file: File, job: Job) -> list[Draft]:
    anchors = Anchors()
    pieces = html_pieces(file.text, Where(file.name, 1), job, anchors)
    drafts = read_page(pieces, file, _read_cell, job)
    link_drafts(drafts, anchors.titles, job)
    return drafts


def _read_cell(source: str, _: Where) -> Cell:
    cell = Cell.of(unbolded(source))
    return cell._replace(text=unmarked(cell.text))


def html_pieces(text: str, where: Where, job: Job, anchors: Anchors | None = None) -> list[Piece]:
    """`where` has the line on which the text starts.

    A source's markup is `**` round a bold line and, if there are `anchors` to fill, its links at its end.
    """
    roots = html_tree.parse(text, where)
    with_blocks, with_tables = html_tree.holders(roots, "table", *LISTS), html_tree.holders(roots, "table")
    bold_classes = html_tree.bold_classes(roots)
    reader = _Reader(where, job, with_blocks, with_tables, bold_classes, anchors or Anchors(), bool(anchors))
    return [piece for root in roots if root.tag == "html" for piece in reader.content(root).pieces]


@dataclass
class _Reader:
    """`with_blocks` are the elements that hold a table or a list, and `with_tables` those with a table."""

    start: Where
    job: Job
    with_blocks: set[Element]
    with_tables: set[Element]
    bold_classes: frozenset[str]
    anchors: Anchors
    keeps_links: bool
    _line: int = 1
    _depth: int = 0
    _styles: list[Style] = field(default_factory=lambda: [Style()])

    @property
    def where(self) -> Where:
        return Where(self.start.file, self._line)

    def content(self, parent: Element, strays: Collection[str] = ()) -> Flow:
        """What is in an element, less the `strays`: neighbours that an unclosed tag has drawn into it."""
        self._depth += 1
        if self._depth > _DEEPEST:
            raise self.where.past_limit(f"the tables and lists here are nested more than {_DEEPEST} deep")
        flow = Flow()
        walk = etree.iterwalk(parent, events=("start", "end", "comment", "pi"))
        for event, element in walk:
            if event == "start":
                self._reach(element)
                self._styles.append(html_tree.style_of(element, self._styles[-1], self.bold_classes))
                if element is parent or (element.tag not in strays and self._enter(element, flow)):
                    self._write(element.text, flow)
                else:
                    walk.skip_subtree()
                continue
            if event == "end":
                self._styles.pop()
            else:
                self._line += (element.text or "").count("\n")
            if element.tag in _BLOCKS:
                flow.end_paragraph()
            if self._depth == 1:
                flow.settle()
            if element is not parent:
                self._write(element.tail, flow)
        self._depth -= 1
        flow.end_paragraph()
        return flow

    def _reach(self, element: Element) -> int:
        """The parser's count of lines stops at 65,535, and from there on ours is all that there is."""
        line = element.sourceline or 1
        self._line = max(self._line if line == 65_535 else 0, line + (self.start.line or 1) - 1)
        return self._line

    def _write(self, text: str | None, flow: Flow) -> None:
        if text:
            flow.write(text, self._line, self._styles[-1])
            if not text.isspace():
                self.anchors.meet_text()
            self._line += text.count("\n")

    def _enter(self, element: Element, flow: Flow) -> bool:
        """Whether to go on into an element, which is so unless it is read here or passed over."""
        tag = element.tag
        if self._is_passed_over(element):
            return False
        self.anchors.meet(element)
        if tag in _BLOCKS:
            flow.end_paragraph()
        if tag == "br":
            flow.end_line()
        elif tag == "img":
            flow.add_picture(element.get("alt", ""), self._line)
        elif html_tree.is_footnote(element):
            is_a_link = element.find(".//a") is not None
            flow.add_raised(html_tree.short_text(element), element.tail or "", self._line, is_a_link)
        elif tag in _SET_APART:
            flow.add_apart(self.content(element), self._line)
        elif tag == "table":
            self._table(element, flow)
        elif tag in LISTS:
            return self._list(element, flow)
        elif element in self.with_blocks:
            return True
        elif tag == "pre":
            flow.pieces += plain_pieces(list(enumerate(_preformatted(element).split("\n"), self._line)))
        elif tag in _LEVELS:
            line, words = self._line, self._title(element, self.anchors.meet_table())
            if words and not (tag == "summary" and _BUTTON.fullmatch(words)):
                flow.add_heading(Heading(line, _LEVELS[str(tag)], words), is_of_figure=tag == "figcaption")
        else:
            if tag == "a" and self.keeps_links and (anchor := anchor_of(element)):
                flow.links.append(anchor)
            return True
        return False

    def _title(self, element: Element, anchors: list[str]) -> str:
        words = _TABLE_NUMBER.sub("", " ".join(self.content(element, ("tr", *_CELLS)).text.split()))
        self.anchors.meet_title(element, words, anchors)
        return words

    def _is_passed_over(self, element: Element) -> bool:
        """A hidden table is in a closed fold or another tab, and is as much the page's as any."""
        has_blocks = element in self.with_blocks
        if html_tree.is_menu(element) and element not in self.with_tables and not self.job.everything:
            if has_blocks:
                self._pass_menu(self.where)
            return True
        if not has_blocks and html_tree.is_struck_out(element):
            self.job.note(self.where, f"{quoted(html_tree.short_text(element))} is struck out, and left out")
            return True
        tests = html_tree.is_not_text, html_tree.is_hidden, html_tree.is_a_pictures_caption
        return not has_blocks and any(test(element) for test in tests)

    def _pass_menu(self, where: Where) -> None:
        self.job.note_once(where, "the page's menus are passed over", "to read them too, use --all")

    def _list(self, element: Element, flow: Flow) -> bool:
        """Whether it only lays the page out, and is to be read as any other part of it."""
        tags = ("dt", "dd") if element.tag == "dl" else ("li",)
        items = [item for item in own(element, tags, ("table", *LISTS)) if not html_tree.is_hidden(item)]
        if not items or (element.tag == "dl" and not is_a_glossary(items, self.with_blocks)):
            return True
        where = self.where
        self.anchors.meet_table()
        flow.extend(self._outside(element, tags))
        entries = [Entry(item, self._reach(item), self.content(item, tags)) for item in items]
        contents = [entry.content for entry in entries]
        if not (self.job.everything or flow.names_dice) and is_contents(entries):
            self._pass_menu(where)
        elif element.tag == "ul" and not flow.names_dice and any(content.has_heading for content in contents):
            for content in contents:
                flow.extend(content)
        else:
            flow.lists.add(str(element.tag))
            flow.add_list(list_pieces(element, entries, self._line), is_one_bullet(element))
            self._after_entries(contents, flow, is_numbering_enough=element.tag == "ul")
        return False

    def _outside(self, element: Element, parts: Collection[str]) -> Flow:
        """What is in a list or a table, but in none of its parts."""
        line, flow = self._line, self.content(element, parts)
        self._line = line
        return flow

    def _after_entries(self, contents: list[Flow], flow: Flow, is_numbering_enough: bool) -> None:
        if any(content.has_picture for content in contents):
            self.job.note_once(self.where, "pictures are left out")
        for content in contents:
            flow.inner += content.inner_tables(is_numbering_enough)

    def _table(self, table: Element, flow: Flow) -> None:
        rows: list[TableRow] = []
        contents: list[Flow] = []
        captions: list[Piece] = []
        remarks: list[tuple[int, str]] = []
        part, group, is_in_row = "tbody", 0, False
        anchors = self.anchors.meet_table()
        outside = self._outside(table, ("caption", *_CELLS))
        for element in own(table, ("caption", "thead", "tbody", "tfoot", "tr", *_CELLS), ("table",)):
            line = self._reach(element)
            if element.tag == "caption":
                if words := self._title(element, anchors):
                    captions.append(Heading(line, CAPTION, words))
            elif element.tag == "tr" or (element.tag in _CELLS and not is_in_row):
                part, is_in_row = "tbody" if element.getparent() is table else part, True
                rows.append(TableRow(line, [], part, group))
                if html_tree.is_hidden(element) and html_tree.short_text(element):
                    remarks.append((line, "this row is hidden on the page, and is read like the others"))
            elif element.tag not in _CELLS:
                part, group, is_in_row = str(element.tag), group + 1, False
            if element.tag in _CELLS and not html_tree.is_not_text(element):
                content = self.content(element, ("tr", "tbody", "tfoot", *_CELLS))
                contents.append(content)
                rows[-1].cells.append(table_cell(element, content))
        # Where a table is never closed, the rest of the page is outside its cells.
        if not outside.is_a_page and outside.pieces:
            remarks.append((rows[0].line if rows else self._line, f"{quoted(outside.text)} is in no cell"))
            flow.extend(outside)
        if is_layout(table, rows, contents, flow.names_dice):
            flow.pieces += captions
            for content in in_reading_order(rows, contents):
                flow.extend(content)
        else:
            grid = grid_pieces(rows, self._line, remarks[:1], self.start.file, self.job)
            flow.add_apart(Flow(captions + grid), self._line)
            self._after_entries(contents, flow, is_numbering_enough=False)
        if outside.is_a_page:
            flow.extend(outside)


def _preformatted(element: Element) -> str:
    for line_break in element.iter("br"):
        line_break.text = "\n"
    return "".join(element.itertext()).replace("\xa0", " ")
