"""An import's work grows in proportion to its input. benchmarks/import_growth.py times the same files."""

import sys
from itertools import count

import pytest

from exchange.growing_files import GROWING
from rulewright import Document
from rulewright.exchange import import_tables


def calls_to_import(name, text):
    counter, before = count(), sys.getprofile()
    sys.setprofile(lambda *_: next(counter))
    try:
        imported = import_tables(Document(text, name))
    finally:
        sys.setprofile(before)
    assert imported.tables
    return next(counter)


@pytest.mark.parametrize("name", GROWING)
def test_ten_times_the_size_is_ten_times_the_work(name):
    """What any import costs is taken off, since it would hide a growth that is too fast."""
    make = GROWING[name]
    import_tables(Document(make(204), name))  # so that no size finds fuller caches than another
    least, small, large = (calls_to_import(name, make(size)) for size in (4, 24, 204))
    assert large - least <= 12 * max(small - least, 100)


def test_32_kilobytes_of_headings_in_and_out_of_a_quotation_cost_the_same_for_each_line():
    make = GROWING["markdown-quoted-headings.md"]
    assert calls_to_import("a.md", make(4_000)) <= 10 * calls_to_import("a.md", make(400))
