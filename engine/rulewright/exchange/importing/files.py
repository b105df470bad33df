"""Gets the text of the files to import, and tells their formats."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import NamedTuple, TypeAlias

from rulewright import Document, Limits, RulewrightError
from rulewright.core.disk import read_bytes
from rulewright.exchange.importing.drafts import MOST_TABLES, Where

Source: TypeAlias = str | os.PathLike[str] | Document

MOST_BYTES = Limits().file_bytes
# Markdown, CSV and YAML are read many times more slowly than JSON is.
MOST_TEXT_BYTES = 1_000_000

FORMATS = ("markdown", "html", "csv", "json", "yaml")
_BY_SUFFIX = {
    **dict.fromkeys((".md", ".markdown"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".csv", ".tsv", ".tab"), "csv"),
    **dict.fromkeys((".json", ".jsonl", ".db"), "json"),
    **dict.fromkeys((".yaml", ".yml"), "yaml"),
}
_FOUNDRY_PACK = ".ldb"
_CLOSED = {
    **dict.fromkeys((".xlsx", ".xls", ".ods", ".numbers"), "in your spreadsheet, save it as CSV UTF-8"),
    **dict.fromkeys((".pdf", ".docx", ".doc", ".odt", ".rtf"), "paste the table into a .txt file"),
    _FOUNDRY_PACK: "if it is a Foundry compendium, unpack it with foundryvtt-cli and import that folder",
}
_MARKDOWN = re.compile(r"(?m)^(?:#{1,6} |[-*+] |\d+[.)] |\||\[\*\]|[ :]*+-++[ :]*+\|)")


class File(NamedTuple):
    """It `is_found` if it was in a folder, and nobody named it."""

    name: str
    text: str
    format: str
    is_found: bool = False

    @property
    def stem(self) -> str:
        return "table" if self.name.startswith("<") else PurePath(self.name).stem


def each_file(source: Source) -> Iterator[tuple[Source, bool]]:
    """The source itself or, for a folder, the files in it, each with whether it was merely found there."""
    if not isinstance(source, str | os.PathLike | Document):
        raise RulewrightError(f"give a path or a Document to import, not a {type(source).__name__}")
    if isinstance(source, Document) or not os.path.isdir(source):
        yield source, False
        return
    for number, (folder, inner, names) in enumerate(os.walk(source)):
        if number > MOST_TABLES:
            raise Where(os.fspath(source)).past_limit(f"this has more than {MOST_TABLES:,} folders in it")
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith((".", "~$"))):
            if path.suffix.lower() in (*_BY_SUFFIX, _FOUNDRY_PACK) and path.is_file():
                yield path, True


def read_file(source: Source, format: str | None, encoding: str | None) -> File:
    name = source.name if isinstance(source, Document) else os.fspath(source)
    where, suffix = Where(name), PurePath(name).suffix.lower()
    if suffix in _CLOSED and not format:
        raise where.error(f"a {suffix} file cannot be imported", _CLOSED[suffix])
    content = source.text if isinstance(source, Document) else read_bytes(name, name, MOST_BYTES)
    if len(content) > MOST_BYTES:
        raise where.past_limit(f"this file is larger than {MOST_BYTES:,} bytes")
    format = format or _BY_SUFFIX.get(suffix)
    text = (
        content
        if isinstance(content, str)
        else _decoded(content, encoding or _declared(content, format), name)
    )
    if "\0" in text:
        raise where.error("this file is not text", "save it as UTF-8 text, CSV or Markdown")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    # Text copied from a chat or a forum often keeps its code fence.
    if (fence := re.match(r"```\w*\n", text)) and text.rstrip().endswith("\n```") and text.count("```") == 2:
        text = "\n" + text.rstrip()[fence.end() : -3]
    format = format or _format_of(text)
    if format not in ("json", "html") and len(content) > MOST_TEXT_BYTES:
        raise where.past_limit(f"this file is larger than {MOST_TEXT_BYTES:,} bytes")
    return File(name, text, format)


def _declared(content: bytes, format: str | None) -> str | None:
    """A byte order mark counts for more than what a page says of itself."""
    is_html = format == "html" if format else _is_html(content[:20_000].decode("latin-1"))
    if not is_html or json.detect_encoding(content) != "utf-8":
        return None
    from rulewright.exchange.importing.html_tree import declared_encoding  # lxml is slow to load

    return declared_encoding(content)


def _is_html(start: str) -> bool:
    """Markdown may open with a tag too, but then it goes on in its own way."""
    if re.match(r"(?i)\s*+<(?:!doctype html|html|head|meta|body|\?xml|!--StartFragment)", start):
        return True
    return bool(
        re.match(r"\s*+<[a-zA-Z!][\w-]*+[\s>]", start) and "</" in start and not _MARKDOWN.search(start)
    )


def _decoded(content: bytes, encoding: str | None, name: str) -> str:
    try:
        return content.decode(encoding or json.detect_encoding(content))
    except LookupError:
        hint = "for what Windows calls ANSI, write --encoding cp1252"
        raise RulewrightError(f"there is no encoding '{encoding}'", hint=hint) from None
    except UnicodeError as error:
        where = Where(name, 1 + content.count(b"\n", 0, getattr(error, "start", 0)))
        hint = "save it as UTF-8 (in a spreadsheet, as CSV UTF-8), or name its encoding: --encoding cp1252"
        raise where.error(f"this file is not {encoding or 'UTF-8'} text", hint) from None


def _format_of(text: str) -> str:
    """For pasted text, and for a name that does not tell."""
    start = text[:20_000]
    if re.match(r'\s*(\[\s*)?\{\s*"', start):
        return "json"
    if re.search(r"(?m)^results:", start):
        return "yaml"
    if _is_html(start):
        return "html"
    return "markdown" if _MARKDOWN.search(start) or re.search(r"(?im)^<(?:table|ol)\b", start) else "csv"
