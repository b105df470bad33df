"""Runs a target under atheris, and goes on past a fault so that one run finds every kind of them."""

from __future__ import annotations

import sys
import tempfile
import traceback
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import atheris


def fuzz(target: Callable[[bytes], None], seeds: Iterable[str], words: Iterable[str], **setup: Any) -> None:
    """The first input that fails in each place is printed, and saved in a temporary folder."""
    folder = Path(tempfile.mkdtemp(prefix="rulewright-fuzz-"))
    corpus, dictionary = folder / "corpus", folder / "words"
    corpus.mkdir()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_text(seed, encoding="utf-8")
    escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in words)
    dictionary.write_text("".join(f'"{word}"\n' for word in escaped))
    seen: set[tuple[str, str, int | None]] = set()

    def try_one(data: bytes) -> None:
        try:
            target(data)
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            if (kind := (type(error).__name__, last.filename, last.lineno)) not in seen:
                seen.add(kind)
                saved = folder / f"fault-{len(seen)}"
                saved.write_bytes(data)
                print(f"FAULT {saved}\n{traceback.format_exc(limit=-4)}", file=sys.stderr)

    options = ["-max_total_time=600", "-timeout=20", "-rss_limit_mb=1024", f"-artifact_prefix={folder}/"]
    options += [f"-dict={dictionary}", "-entropic_scale_per_exec_time=1"]
    atheris.Setup([sys.argv[0], *options, *sys.argv[1:], str(corpus)], try_one, **setup)
    atheris.Fuzz()
