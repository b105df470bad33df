"""What the source must avoid to run on every Python 3.11, and not just the latest."""

import re
from pathlib import Path

import rulewright


def test_no_group_is_repeated_possessively():
    """Before 3.11.5 that can match up to the wrong place, and Debian 12 has 3.11.2."""
    # An atomic group does the same, and is safe.
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{[0-9,]+\})\+")
    sources = Path(rulewright.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if possessive.search(path.read_text(encoding="utf-8"))] == []
