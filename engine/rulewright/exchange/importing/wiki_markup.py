"""Rewrites the source of a wiki page or a forum post as Markdown, line for line."""

from __future__ import annotations

import re

_HEADING = re.compile(r"(={2,6}) *+([^=]++)\1")
_BB_LIST = re.compile(r"(?i)\[(/?)list(=\w)?\]")
_BB_STYLE = re.compile(r"(?i)\[/?(?:[bius]|size|color|font|center|quote|spoiler|url)(?:=[^\[\]]*+)?\]")
_ATTRIBUTES = re.compile(r"^(?>(?: *+[\w-]++ ?= ?(?:\"[^\"]*+\"|[\w%]++))+) *+\|")


def as_markdown(lines: list[str]) -> list[str]:
    """MediaWiki's tables and BBCode's lists. A page that has neither is left as it is."""
    if any(line.startswith("{|") for line in lines):
        lines = _from_mediawiki(lines)
    if any(_BB_LIST.fullmatch(line.strip()) for line in lines):
        lines = [_from_bbcode(line.strip()) for line in lines]
    return lines


def _from_bbcode(line: str) -> str:
    line = _BB_STYLE.sub("", _BB_LIST.sub("", line))
    return f"- {line[3:].strip()}" if line.startswith("[*]") else line


def _from_mediawiki(lines: list[str]) -> list[str]:
    """Its tables become HTML, which lets a row run over several lines and has merged cells too."""
    written: list[str] = []
    is_in_table = False
    for line in lines:
        line = re.sub("'{2,5}", "", line)
        if line.startswith("{|"):
            line, is_in_table = "<table><tr>", True
        elif not is_in_table:
            heading = _HEADING.fullmatch(line.strip())
            line = f"{'#' * len(heading[1])} {heading[2]}" if heading else line
        elif line.startswith("|}"):
            line, is_in_table = "</table>", False
        elif line.startswith("|-"):
            line = "<tr>"
        elif line.startswith("|+"):
            line = f"<caption>{_ATTRIBUTES.sub('', line[2:])}</caption>"
        elif line.startswith(("|", "!")):
            tag = "td" if line[0] == "|" else "th"
            line = "".join(_cell(tag, cell) for cell in re.split(r"\|\|| !! ", line[1:]))
        written.append(line)
    return written


def _cell(tag: str, source: str) -> str:
    found = _ATTRIBUTES.match(source)
    return f"<{tag} {found[0][:-1]}>{source[found.end() :]}" if found else f"<{tag}>{source}"
