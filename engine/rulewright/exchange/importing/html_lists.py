"""Reads HTML's three kinds of list as keyed lines, bullets or a grid."""

from __future__ import annotations

import re
from typing import NamedTuple

from rulewright.exchange.importing.html_links import anchor_of, marked
from rulewright.exchange.importing.html_text import Flow, as_text
from rulewright.exchange.importing.html_tree import Element, number
from rulewright.exchange.importing.keys import read_key
from rulewright.exchange.importing.pieces import Bullets, Grid, Piece, Text

_OWN_KEY = re.compile(r"(\d{1,3})(?: ?[-–] ?\d{1,3}|\+)?(?:[.:)]| [-–—]) ")


class Entry(NamedTuple):
    item: Element
    line: int
    content: Flow


def is_a_glossary(items: list[Element], with_blocks: set[Element]) -> bool:
    """Wikis also use a term alone as a title, and a definition alone to indent."""
    terms = sum(item.tag == "dt" for item in items)
    return items[0].tag == "dt" and 1 < terms < len(items) and with_blocks.isdisjoint(items)


def is_contents(entries: list[Entry]) -> bool:
    """Each entry is a link to a part of the page, and nothing more."""
    for item, _, content in entries:
        link = item.find(".//a")
        if link is None or not anchor_of(link):
            return False
        words, linked = as_text(content.pieces[:1]), " ".join("".join(link.itertext()).split())
        if re.search(r"[^\W\d]", words.replace(linked, "", 1)):
            return False
    return True


def is_one_bullet(element: Element) -> bool:
    """Notion makes a list of each bullet."""
    above = element.getprevious()
    return above is not None and above.tag == element.tag == "ul" and len(above) == len(element) == 1


def _have_own_keys(entries: list[Entry]) -> bool:
    """A style sheet hides the list's numbers where its items start with ranges, as "1-2: Rats" does."""
    keys = [_OWN_KEY.match(content.text) for _, _, content in entries]
    return all(keys) and len({key[1] for key in keys if key}) == len(keys) > 1


def list_pieces(element: Element, entries: list[Entry], last_line: int) -> list[Piece]:
    if element.tag == "dl":
        return [_glossary(entries, last_line)]
    is_unnumbered = re.search(r"list-style(?:-type)?: ?none", element.get("style", ""))
    if element.tag == "ul" or is_unnumbered or _have_own_keys(entries):
        return [Bullets([(line, flow.text + marked(flow.links)) for _, line, flow in entries], last_line)]
    step = 1 if element.get("reversed") is None else -1
    key = number(element, "start")
    key = key if key is not None else len(entries) if step < 0 else 1
    texts: list[Piece] = []
    for item, line, content in entries:
        key = value if (value := number(item, "value")) is not None else key
        texts.append(Text(line, f"{key}. {content.text}{marked(content.links)}"))
        key += step
    return texts


def _glossary(entries: list[Entry], last_line: int) -> Piece:
    terms: list[tuple[int, list[str]]] = []
    for item, line, content in entries:
        if item.tag == "dt":
            terms.append((line, [content.text]))
        else:
            terms[-1][1].append(content.text + marked(content.links))
    rows = [(line, [term, "\n".join(texts)]) for line, (term, *texts) in terms]
    if 2 * sum(bool(read_key(term)) for _, (term, _) in rows) > len(rows):
        return Grid(rows, last_line, False)
    return Bullets([(line, ": ".join(filter(None, cells))) for line, cells in rows], last_line)
