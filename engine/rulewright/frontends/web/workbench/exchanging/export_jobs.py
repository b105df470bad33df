"""An export as the files that a browser downloads. A worker process runs this."""

from __future__ import annotations

import io
import re
import zipfile
from typing import NamedTuple

from rulewright import Problem
from rulewright.exchange import export
from rulewright.frontends.web.library import Library, Recipe

_KINDS = {
    "markdown": (".md", "text/markdown"),
    "html": (".html", "text/html"),
    "foundry": (".json", "application/json"),
}


class Download(NamedTuple):
    name: str
    content: bytes
    media_type: str


def downloads(library: Library, id: str, to: str, lang: str | None) -> tuple[list[Download], list[Problem]]:
    """The likeliest to be wanted comes first. With them comes what the export could not carry."""
    # A browser would change some characters, and Obsidian's links must have the name that the file gets.
    stem = re.sub(r"[^\w -]+", "-", re.sub(r"(?i)\.ya?ml$", "", id)).strip(" -") or "tables"
    exported = export(library.load(Recipe(id)), to, lang=lang, note=stem)
    suffix, media_type = _KINDS[to]
    files = [Download(stem + suffix, exported.text.encode(errors="backslashreplace"), media_type)]
    if len(exported.files) > 1:
        files.insert(0, Download(f"{stem}-{to}.zip", _zipped(exported.files), "application/zip"))
    return [] if to == "foundry" and not exported.files else files, exported.problems


def _zipped(files: dict[str, str]) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()
