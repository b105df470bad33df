"""Opens and saves the folder's files for the editor, and saves what is imported."""

from __future__ import annotations

import hashlib
import json
import os
import re
import threading
from pathlib import Path
from typing import NamedTuple

from rulewright import RulewrightError
from rulewright.core.disk import read_bytes, write_files
from rulewright.frontends.web.library import Library
from rulewright.present.words import Words

# The text must fit in one message of the page's socket, even with every character escaped.
MOST_EDITED_BYTES = 400_000

_NAME_PART = re.compile(r'(?![. ]|~\$)[^\x00-\x1f<>:"/\\|?*\ud800-\udfff]{1,120}')
_ENGLISH = Words()
_lock = threading.Lock()


class ChangedOnDisk(RulewrightError):
    """Saving would overwrite text that the editor has not seen."""


class Opened(NamedTuple):
    """A file's text, and the `version` that `save` must be given back."""

    text: str
    version: str


def is_file_name(name: str) -> bool:
    """Whether every system takes it for one file, and does not hide it."""
    return bool(_NAME_PART.fullmatch(name))


def path_of(library: Library, name: str, words: Words = _ENGLISH) -> Path:
    """Where a file of this name is, with its links followed. It need not exist."""
    if library.folder is None:
        raise RulewrightError("this server has no folder", hint="start it with: rulewright serve FOLDER")
    if not all(map(is_file_name, name.split("/"))):
        raise RulewrightError(
            words.gettext("'{file}' is not a name for a file in your folder", file=name),
            hint=words.gettext("such as my-rule.yaml"),
        )
    path = Path(os.path.realpath(library.folder / name))
    if not path.is_relative_to(library.folder):
        raise RulewrightError(words.gettext("'{file}' leads outside your folder", file=name))
    if not {Path(name).suffix.lower(), path.suffix.lower()} <= {".yaml", ".yml"}:
        raise RulewrightError(f"'{name}' is not a ruleset: its name must end in .yaml")
    return path


def open_file(library: Library, name: str, words: Words = _ENGLISH) -> Opened:
    if (opened := find_file(library, name, words)) is None:
        raise RulewrightError(words.gettext("there is no file '{file}' in your folder", file=name))
    return opened


def find_file(library: Library, name: str, words: Words = _ENGLISH) -> Opened | None:
    if (content := _read(path_of(library, name, words), name)) is None:
        return None
    if len(content) > MOST_EDITED_BYTES:
        raise too_long(name, words)
    try:
        # YAML's own reader would refuse a control character, and the editor is where that fault is mended.
        text = content.decode(json.detect_encoding(content))
    except UnicodeError:
        message = words.gettext("'{file}' is not plain UTF-8 text", file=name)
        raise RulewrightError(message, hint=words.gettext("save it as UTF-8")) from None
    return Opened(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")), _version(content))


def save(library: Library, name: str, text: str, version: str | None, words: Words = _ENGLISH) -> str:
    """Write the whole file or nothing, and give its new version. A `version` of None makes a new file."""
    path = _path_to_write(library, name, words)
    with _lock:
        old = _read(path, name)
        if version is None and old is not None:
            raise _taken(name, words)
        if old is not None and _version(old) != version:
            raise ChangedOnDisk(
                words.gettext("'{file}' has been changed on disk since you opened it", file=name),
                hint=words.gettext("nothing was overwritten"),
            )
        content = (text.replace("\n", "\r\n") if old and b"\r" in old else text).encode(errors="replace")
        if len(content) > MOST_EDITED_BYTES:
            raise too_long(name, words)
        _write(path, name, content, old is not None, words)
    return _version(content)


def save_whole(library: Library, name: str, text: str, overwrite: bool) -> None:
    """For a text that no editor holds, and so may be of any length."""
    path = _path_to_write(library, name, _ENGLISH)
    with _lock:
        if os.path.lexists(path) and not overwrite:
            raise _taken(name, _ENGLISH)
        _write(path, name, text.encode(errors="replace"), overwrite, _ENGLISH)


def _taken(name: str, words: Words) -> ChangedOnDisk:
    message = words.gettext("there is already a file called '{file}'", file=name)
    return ChangedOnDisk(message, hint=words.gettext("choose another name"))


def _path_to_write(library: Library, name: str, words: Words) -> Path:
    if not library.writable:
        raise RulewrightError("this server is read-only", hint="download the file to keep it")
    return path_of(library, name, words)


def _write(path: Path, name: str, content: bytes, overwrite: bool, words: Words) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise RulewrightError(
            words.gettext("'{file}' is marked read-only", file=name),
            hint=words.gettext("save it under another name"),
        )
    write_files({path: content}, overwrite)


def _read(path: Path, name: str) -> bytes | None:
    return read_bytes(path, name, MOST_EDITED_BYTES) if os.path.lexists(path) else None


def _version(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def too_long(name: str, words: Words) -> RulewrightError:
    most = f"{MOST_EDITED_BYTES:,}"
    return RulewrightError(
        words.gettext(
            "'{file}' is longer than the editor's limit of {most} bytes",
            file=name,
            most=most,
        ),
        hint=words.gettext("use a text editor, or split it into a folder of files"),
    )
