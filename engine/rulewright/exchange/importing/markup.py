"""Reduces HTML and inline Markdown to text."""

from __future__ import annotations

import html
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from markdown_it import MarkdownIt

from rulewright.exchange.importing.drafts import LONGEST_TEXT, Part, Where
from rulewright.exchange.importing.job import Job

MOST_LINES = 30_000
_LONGEST_MARKED_UP = 10_000
_MARKS_IN_AN_ENTRY = 5
_TAGS_IN_AN_ENTRY = 20

# Only HTML's own tags are taken out, since tables use <name> as a blank to fill in.
_BLOCKS = "p|div|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|blockquote|section|article|aside|hr|pre|figure|details"
_INLINE = (
    "a|abbr|b|big|br|caption|center|cite|code|col|colgroup|del|em|figcaption|font|i|img|ins|kbd|mark|q|s|small"
    "|span|strike|strong|sub|summary|sup|tbody|td|tfoot|th|thead|tt|u|wbr"
)
_TAG = re.compile(rf"<(/?)({_BLOCKS}|{_INLINE})(?:[\s/][^<>]*+)?>|<!--[^<>]*+>", re.I)
_CODE = re.compile(r"<(script|style)\b[^<>]*+>(?>(?:[^<]|<(?!/?\1))*)</\1>", re.I)
_MARKS = re.compile(r"[*_`\[<&\\!]")

Reader = Callable[[str], Iterable[Part]]


def lines_of(text: str, where: Where) -> list[str]:
    if text.count("\n") > MOST_LINES:
        raise where.past_limit(f"this file has more than {MOST_LINES:,} lines")
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def _as_it_is(text: str) -> list[Part]:
    return [text]


def from_html(source: str, where: Where, job: Job, read: Reader = _as_it_is) -> list[Part]:
    """`read` finds the rolls and links in each stretch of text between tags."""
    if len(source) > LONGEST_TEXT:
        raise where.past_limit(f"this text has more than {LONGEST_TEXT:,} characters")
    job.count(where, (source.count("<") + source.count("&")) // _TAGS_IN_AN_ENTRY)
    source, scripts = _CODE.subn("", source)
    if scripts:
        job.note(where, "a script or a style sheet in this text is left out")
    parts: list[Part] = []
    position, starts_line = 0, True
    for tag in [*_TAG.finditer(source), None]:
        text = re.sub(r"(?:[ \t\r\n\xa0]|&nbsp;)+", " ", source[position : tag.start() if tag else None])
        if text := text.lstrip(" ") if starts_line else text:
            # Python refuses to read a number of thousands of digits, and no character has one.
            parts += read(html.unescape(re.sub(r"&(?=#[0-9]{10})", "&amp;", text)))
            starts_line = False
        if tag:
            position, name = tag.end(), (tag[2] or "").lower()
            if name == "br" or (not starts_line and re.fullmatch(_BLOCKS, name)):
                parts.append("\n")
                starts_line = True
            elif name in ("td", "th") and not tag[1] and not starts_line:
                parts.append(" | ")
            elif name == "img":
                job.note_once(where, "pictures are left out")
    return parts


@cache
def parser() -> MarkdownIt:
    """People indent tables and wrap them in <div>, so neither code nor HTML may hide a block.

    Without `text_join`, an escaped character stays a token of its own, and is never taken for a link.
    """
    return (
        MarkdownIt("commonmark")
        .enable("table")
        .disable(["blockquote", "code", "html_block", "reference", "text_join"])
    )


def from_markdown(
    source: str, where: Where, job: Job, read: Reader = _as_it_is, read_code: Reader = _as_it_is
) -> Iterator[Part]:
    marks = len(_MARKS.findall(source))
    if marks and len(source) > _LONGEST_MARKED_UP:
        job.warn(where, f"this text is longer than {_LONGEST_MARKED_UP:,} characters, so its markup is kept")
    if not marks or len(source) > _LONGEST_MARKED_UP:
        yield source
        return
    job.count(where, marks // _MARKS_IN_AN_ENTRY + source.count("[") // 3)
    for token in parser().parseInline(source)[0].children or ():
        if token.type == "text":
            yield from read(token.content)
        elif token.type == "code_inline":
            yield from read_code(token.content)
        elif token.type in ("softbreak", "hardbreak"):
            yield "\n"
        elif token.type == "html_inline" and (tag := _TAG.fullmatch(token.content)):
            yield "\n" if (tag[2] or "").lower() in ("br", "li", "p") and not tag[1] else ""
        else:
            if token.type == "image":
                job.note_once(where, "pictures are left out")
            yield token.content
