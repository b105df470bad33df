"""Takes an HTML page, or a fragment from a clipboard, apart into its headings, text, lists and tables."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from lxml import etree

from rulewright.exchange.importing import html_tree
from rulewright.exchange.importing.cells import Cell
from rulewright.exchange.importing.drafts import Draft, Where
from rulewright.exchange.importing.files import File
from rulewright.exchange.importing.html_grids import TableCell, TableRow, grid_pieces
from rulewright.exchange.importing.html_text import Flow, as_text, is_all_bold, unbolded
from rulewright.exchange.importing.html_tree import LISTS, Element, number, own
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keys import read_key
from rulewright.exchange.importing.pages import read_page
from rulewright.exchange.importing.pieces import CAPTION, Bullets, Grid, Heading, Piece, Text
from rulewright.exchange.importing.plain_text import plain_pieces

_DEEPEST = 50
_CELLS = ("td", "th")
_LEVELS = {f"h{n}": n for n in range(1, 7)} | dict.fromkeys(("summary", "legend", "figcaption"), CAPTION)
_BLOCKS = frozenset(
    [
        "address",
        "article",
        "aside",
        "blockquote",
        "body",
        "caption",
        "center",
        "dd",
        "details",
        "div",
        "dl",
        "dt",
        "fieldset",
        "figure",
        "footer",
        "form",
        "header",
        "hr",
        "li",
        "main",
        "nav",
        "ol",
        "p",
        "pre",
        "section",
        "table",
        "td",
        "th",
        "tr",
        "ul",
    ]
).union(_LEVELS)


def read_html(file: File, job: Job) -> list[Draft]:
    pieces = html_pieces(file.text, Where(file.name, 1), job)
    return read_page(pieces, file, lambda source, _: Cell.of(unbolded(source)), job)


def html_pieces(text: str, where: Where, job: Job) -> list[Piece]:
    """`where` has the line on which the text starts. A source's only markup is `**` round a bold line."""
    roots = html_tree.parse(text, where)
    reader = _Reader(where, job, html_tree.holders(roots, "table", *LISTS), html_tree.holders(roots, "table"))
    return [piece for root in roots if root.tag == "html" for piece in reader.content(root).pieces]


@dataclass
class _Reader:
    """`with_blocks` are the elements that hold a table or a list, and `with_tables` those with a table."""

    start: Where
    job: Job
    with_blocks: set[Element]
    with_tables: set[Element]
    _line: int = 1
    _depth: int = 0
    _bold: list[bool] = field(default_factory=lambda: [False])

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
                is_bold = html_tree.is_bold(element)
                self._bold.append(self._bold[-1] if is_bold is None else is_bold)
                if element is parent or (element.tag not in strays and self._enter(element, flow)):
                    self._write(element.text, flow)
                else:
                    walk.skip_subtree()
                continue
            if event == "end":
                self._bold.pop()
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
            flow.write(text, self._line, self._bold[-1])
            self._line += text.count("\n")

    def _enter(self, element: Element, flow: Flow) -> bool:
        """Whether to go on into an element, which is so unless it is read here or passed over."""
        tag = element.tag
        if self._is_passed_over(element):
            return False
        if tag in _BLOCKS:
            flow.end_paragraph()
        if tag == "br":
            flow.end_line()
        elif tag == "img":
            flow.add_picture(element.get("alt", ""), self._line)
        elif html_tree.is_footnote(element):
            flow.add_footnote(html_tree.short_text(element), self._line, element.find(".//a") is not None)
        elif tag == "table":
            self._table(element, flow)
        elif tag in LISTS:
            return self._list(element, flow)
        elif element in self.with_blocks:
            return True
        elif tag == "pre":
            flow.pieces += plain_pieces(list(enumerate(_preformatted(element).split("\n"), self._line)))
        elif tag in _LEVELS:
            line = self._line
            if words := " ".join(self.content(element).text.split()):
                flow.add_heading(Heading(line, _LEVELS[str(tag)], words), is_of_figure=tag == "figcaption")
        else:
            return True
        return False

    def _is_passed_over(self, element: Element) -> bool:
        """A hidden table is in a closed fold or another tab, and is as much the page's as any."""
        if html_tree.is_not_text(element) and (element.tag != "head" or element not in self.with_blocks):
            return True
        if html_tree.is_menu(element) or (element.tag == "footer" and element not in self.with_tables):
            if element in self.with_blocks:
                self._pass_menu()
            return True
        return html_tree.is_hidden(element) and element not in self.with_blocks

    def _pass_menu(self) -> None:
        self.job.note_once(self.where, "the page's menus and lists of links are passed over")

    def _list(self, element: Element, flow: Flow) -> bool:
        """Whether it only lays the page out, and is to be read as any other part of it."""
        tags = ("dt", "dd") if element.tag == "dl" else ("li",)
        items = [item for item in own(element, tags, ("table", *LISTS)) if not html_tree.is_hidden(item)]
        if not items or (element.tag == "dl" and not _is_a_glossary(items, self.with_blocks)):
            return True
        entries = [(self._reach(item), self.content(item, tags)) for item in items]
        # Editors put an inner list after its item, and not in it.
        for position, item in enumerate(items):
            inner = item.getnext()
            while inner is not None and inner.tag in ("table", *LISTS):
                self._reach(inner)
                if self._enter(inner, entries[position][1]):
                    entries[position][1].extend(self.content(inner))
                inner = inner.getnext()
        if not (self.job.everything or flow.names_dice) and _are_links(element, items, entries):
            self._pass_menu()
        elif element.tag == "ul" and any(entry.has_heading for _, entry in entries):
            for _, entry in entries:
                flow.extend(entry)
        else:
            flow.lists.add(str(element.tag))
            flow.pieces += _listed(
                element, items, [(line, entry.text) for line, entry in entries], self._line
            )
            for _, entry in entries:
                flow.inner += entry.inner_tables(is_numbering_enough=element.tag == "ul")
        return False

    def _table(self, table: Element, flow: Flow) -> None:
        rows: list[TableRow] = []
        contents: list[Flow] = []
        captions: list[Piece] = []
        remarks: list[tuple[int, str]] = []
        part, group, is_in_row = "tbody", 0, False
        for element in own(table, ("caption", "thead", "tbody", "tfoot", "tr", *_CELLS), ("table",)):
            line = self._reach(element)
            if element.tag == "caption":
                if words := " ".join(self.content(element, ("tr", *_CELLS)).text.split()):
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
                rows[-1].cells.append(_cell(element, content))
        flow.pieces += captions
        if _is_layout(table, rows, contents):
            for content in contents:
                flow.extend(content)
        else:
            if any(content.has_picture for content in contents):
                self.job.note_once(self.where, "pictures are left out")
            flow.pieces += grid_pieces(rows, self._line, remarks[:1], self.start.file, self.job)
            for content in contents:
                flow.inner += content.inner_tables(is_numbering_enough=False)


def _preformatted(element: Element) -> str:
    for line_break in element.iter("br"):
        line_break.text = "\n"
    return "".join(element.itertext()).replace("\xa0", " ")


def _cell(element: Element, content: Flow) -> TableCell:
    rows = number(element, "rowspan")
    return TableCell(
        "" if html_tree.is_hidden(element) else content.text,
        element.tag == "th",
        is_all_bold(content.pieces),
        max(1, number(element, "colspan") or 1),
        1 if rows is None or rows < 0 else rows,
    )


def _is_layout(table: Element, rows: list[TableRow], contents: list[Flow]) -> bool:
    """It has no keys, and is there to put headings, tables or lists side by side."""
    if len(contents) == 1:
        return True
    keys = sum(bool(read_key(cell.text)) for row in rows for cell in row.cells[:2])
    if keys > 1 and 2 * keys >= len(rows):
        return False
    return table.get("role") in ("presentation", "none") or any(content.is_a_page for content in contents)


def _is_a_glossary(items: list[Element], with_blocks: set[Element]) -> bool:
    """Wikis also use a term alone as a title, and a definition alone to indent."""
    terms = sum(item.tag == "dt" for item in items)
    return items[0].tag == "dt" and 1 < terms < len(items) and with_blocks.isdisjoint(items)


def _are_links(element: Element, items: list[Element], entries: list[tuple[int, Flow]]) -> bool:
    """A numbered list of links may be one of monsters, unless they lead to the page's own parts."""
    for item, (_, entry) in zip(items, entries, strict=True):
        link = item.find(".//a")
        if not entry.pieces:
            continue
        if link is None or (element.tag == "ol" and not link.get("href", "").startswith("#")):
            return False
        words, linked = as_text(entry.pieces[:1]), " ".join("".join(link.itertext()).split())
        if not re.fullmatch(r"\W*+(?:\(\d+\))?", words.replace(linked, "", 1)):
            return False
    return True


def _listed(element: Element, items: list[Element], entries: list[tuple[int, str]], end: int) -> list[Piece]:
    if element.tag == "dl":
        rows: list[tuple[int, list[str]]] = []
        for item, (line, text) in zip(items, entries, strict=True):
            if item.tag == "dt":
                rows.append((line, [text]))
            else:
                rows[-1][1].append(text)
        rows = [(line, [term, "\n".join(texts)]) for line, (term, *texts) in rows]
        if 2 * sum(bool(read_key(term)) for _, (term, _) in rows) > len(rows):
            return [Grid(rows, end, False)]
        return [Bullets([(line, ": ".join(filter(None, cells))) for line, cells in rows], end)]
    if element.tag == "ul" or re.search(r"list-style(?:-type)?: ?none", element.get("style", "")):
        return [Bullets(entries, end)]
    step = 1 if element.get("reversed") is None else -1
    key = number(element, "start")
    key = key if key is not None else len(items) if step < 0 else 1
    texts: list[Piece] = []
    for item, (line, text) in zip(items, entries, strict=True):
        key = value if (value := number(item, "value")) is not None else key
        texts.append(Text(line, f"{key}. {text}"))
        key += step
    return texts
