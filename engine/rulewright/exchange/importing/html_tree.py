"""Parses HTML, and tells which of its elements a reader of the page would pass over.

lxml's HTML parser fetches nothing, and knows no entities but HTML's own.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from lxml import etree

from rulewright.exchange.importing.drafts import Where

Element: TypeAlias = etree._Element

LISTS = ("ol", "ul", "dl")
_MOST_TAGS = 500_000
_NOT_TEXT = {
    "head", "title", "script", "style", "svg", "iframe", "select", "datalist", "textarea", "rt",
    "rp", "annotation",
}  # fmt: skip
_TAGS_BY_ROLE = {
    "table": "table", "grid": "table", "rowgroup": "tbody", "row": "tr", "columnheader": "th",
    "rowheader": "th", "cell": "td", "gridcell": "td",
}  # fmt: skip
_WEIGHT = re.compile(r"(?<![\w-])font-weight: ?(\w+)")
_WHITE_SPACE = re.compile(r"white-space(?:-collapse)?: ?(\w+)")
_BOLD = ("bold", "bolder", "600", "700", "800", "900")
_HIDING_STYLE = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden")
# MediaWiki's buttons, footnote marks and keys to sort by; the row numbers of a published Google sheet.
_NOT_CONTENT = frozenset([
    "mw-editsection", "mw-collapsible-toggle", "sortkey", "row-headers-background",
    "column-headers-background", "sr-only", "visually-hidden", "screen-reader-text",
])  # fmt: skip
_MENU_ROLES = ("navigation", "menu", "menubar", "tablist", "search", "contentinfo")
_MENU_CLASSES = frozenset(["navbox", "navbar", "toc", "references", "breadcrumb", "breadcrumbs"])
_FOOTNOTE = re.compile(r"[\[(]?(?:\d{1,3}|[a-z]|note \d{1,3}|[*†‡§◆]{1,3}\d{0,3})(?:, ?\d{1,3})*[\])]?")
_ROWS_ALONE = re.compile(r"(?i)\s*+<(?:tr|td|th|thead|tbody)\b")
_ITEMS_ALONE = re.compile(r"(?i)\s*+<li\b")
_SIGNS = ("#", "¶", "§", "🔗")
_CHARSET = re.compile(r"(?i)(?:charset|^\?xml.{0,40}encoding) ?= ?[\"']?([\w:.-]+)")


def declared_encoding(content: bytes) -> str | None:
    """What a page says that it is in. The parser's own answer is Latin-1 for a page that says nothing."""
    root = etree.fromstring(content[:100_000], etree.HTMLParser(encoding="iso-8859-1"))
    if root is None:
        return None
    prolog = [node.text or "" for node in root.itersiblings(preceding=True)]
    metas = [
        meta.get("content", "") if meta.get("http-equiv") else f"charset={meta.get('charset', '').strip()}"
        for meta in root.iter("meta")
    ]
    name = next((found[1].lower() for words in metas + prolog if (found := _CHARSET.search(words))), None)
    # As the HTML standard has it. Pages that say Latin-1 do use the dashes that only Windows' set has.
    if name in ("iso-8859-1", "latin1", "us-ascii", "ascii"):
        return "cp1252"
    return None if name in ("utf-8", "utf-16", "unicode") else name


def parse(text: str, where: Where) -> list[Element]:
    """What follows a stray `</html>` is a tree of its own. `where` has the text's first line."""
    if text.count("<") > _MOST_TAGS:
        raise where.past_limit(f"this page has more than {_MOST_TAGS:,} tags")
    text = f"<table>{text}" if _ROWS_ALONE.match(text) else text
    text = f"<ul>{text}" if _ITEMS_ALONE.match(text) else text
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, collect_ids=False)
    root = etree.fromstring(text.encode(errors="replace"), parser)
    for fault in parser.error_log.filter_from_fatals():
        at = Where(where.file, (where.line or 1) + fault.line - 1)
        raise at.past_limit("the tags here are nested more than 2,000 deep")
    roots = [] if root is None else [root, *root.itersiblings()]
    for element in (element for root in roots for element in root.iter("div", "span")):
        element.tag = _TAGS_BY_ROLE.get(element.get("role", ""), element.tag)
    for element in [element for root in roots for element in root.iter("ol", "ul")]:
        _gather_items(element)
    return roots


def _gather_items(element: Element) -> None:
    """Editors put what belongs to an item after it, and not in it."""
    item = None
    for child in list(element):
        if child.tag == "li":
            item = child
            if (child.tail or "").strip():
                etree.SubElement(child, "p").text, child.tail = child.tail, None
        elif item is not None and not _wraps_items(child):
            item.append(child)


def _wraps_items(element: Element) -> bool:
    is_a_wrapper = isinstance(element.tag, str) and element.tag not in LISTS
    return is_a_wrapper and next(own(element, ("li",), LISTS), None) is not None


def holders(roots: list[Element], *tags: str) -> set[Element]:
    """The elements that have one of these tags, or hold one that has."""
    found: set[Element] = set()
    for root in roots:
        for element in root.iter(*tags):
            above: Element | None = element
            while above is not None and above not in found:
                found.add(above)
                above = above.getparent()
    return found


def own(parent: Element, tags: Collection[str], others: Collection[str]) -> Iterator[Element]:
    """A table's rows, say, but not those of the `others` in it. An unclosed tag may put them deep."""
    walk = etree.iterwalk(parent, events=("start",))
    next(walk)
    for _, element in walk:
        if element.tag in tags:
            yield element
        elif element.tag in others:
            walk.skip_subtree()


def _has_class(element: Element, classes: frozenset[str]) -> bool:
    return not classes.isdisjoint(element.get("class", "").split())


def is_not_text(element: Element) -> bool:
    return element.tag in _NOT_TEXT or _has_class(element, _NOT_CONTENT) or _is_a_permalink(element)


def _is_a_permalink(element: Element) -> bool:
    """The sign beside a heading that links to it."""
    if element.tag != "a" or not element.get("href", "").startswith("#"):
        return False
    return element.get("aria-hidden") == "true" or (_is_small(element) and short_text(element) in _SIGNS)


def is_a_pictures_caption(element: Element) -> bool:
    return element.tag == "figcaption" and any(
        next(beside.iter("img"), None) is not None and next(beside.iter("table"), None) is None
        for beside in islice(element.itersiblings(preceding=True), 1)
    )


def is_hidden(element: Element) -> bool:
    is_marked = element.tag == "template" or element.get("hidden") is not None
    return is_marked or bool(_HIDING_STYLE.search(element.get("style", "")))


def is_struck_out(element: Element) -> bool:
    return element.tag in ("s", "del", "strike") or "line-through" in element.get("style", "")


def is_menu(element: Element) -> bool:
    return (
        element.tag in ("nav", "menu", "footer")
        or element.get("role") in _MENU_ROLES
        or element.get("id") == "toc"
        or (element.tag not in ("html", "body") and _has_class(element, _MENU_CLASSES))
    )


def is_footnote(element: Element) -> bool:
    """A raised mark. Beside a key it would pass for another digit."""
    is_raised = element.tag == "sup" or re.search(r"vertical-align: ?super", element.get("style", ""))
    return bool(is_raised and _is_small(element) and _FOOTNOTE.fullmatch(short_text(element)))


def _is_small(element: Element) -> bool:
    """Tags that are never closed hold the rest of the page, which must not be searched for each."""
    return len(list(islice(element.iter(), 10))) < 10


def short_text(element: Element) -> str:
    """The start of its text."""
    texts = zip(range(8), element.itertext(), strict=False)
    return "".join(text[:40] for _, text in texts).strip()


def bold_classes(roots: list[Element]) -> frozenset[str]:
    """A page saved from Google Docs has no other sign of bold."""
    sheets = "".join(style.text or "" for root in roots for style in root.iter("style"))
    rules = re.findall(r"(?<![^\s}])\.([\w-]++) ?\{([^{}]*+)\}", sheets)
    return frozenset(name for name, rule in rules if (weight := _WEIGHT.search(rule)) and weight[1] in _BOLD)


class Style(NamedTuple):
    """A chat `keeps_line_ends` in a message."""

    is_bold: bool = False
    keeps_line_ends: bool = False


def style_of(element: Element, around: Style, bold: frozenset[str]) -> Style:
    """Google Docs wraps all that it copies in a `<b>` of normal weight."""
    style = element.get("style", "")
    is_bold = around.is_bold or element.tag in ("b", "strong", "dt") or _has_class(element, bold)
    weight, space = _WEIGHT.search(style), _WHITE_SPACE.search(style)
    return Style(
        weight[1] in _BOLD if weight else is_bold,
        space[1].startswith(("pre", "break")) if space else around.keeps_line_ends,
    )


def number(element: Element, attribute: str) -> int | None:
    found = re.match(r"\s*+([+-]?[0-9]{1,9})", element.get(attribute, ""))
    return int(found[1]) if found else None
