"""Rows that are each a heading with its text below, as in "### 1. Orcs", which blogs use for long results."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from rulewright.exchange.importing import dice
from rulewright.exchange.importing.keyed_lines import chains
from rulewright.exchange.importing.pieces import Heading, Piece, Text

_MOST_LEAD_LINES = 6


def with_headings_as_rows(pieces: list[Piece]) -> Iterator[Piece]:
    """Chapters are numbered too, so it takes dice above them that have about as many totals."""
    places = [at for at, piece in enumerate(pieces) if isinstance(piece, Heading)]
    rows: dict[int, list[Text]] = {}
    used: set[int] = set()
    for parent, children in _families(places, pieces).items():
        titles = [Text(0, _heading(pieces[at]).source) for at in children]
        for chain in chains(titles):
            own = [children[number] for number in chain]
            if _is_rolled(parent, own, pieces):
                rows[own[0]] = [text for at in own for text in _row(at, pieces, used)]
    for at, piece in enumerate(pieces):
        yield from rows.get(at, ())
        if at not in used:
            yield piece


def _heading(piece: Piece) -> Heading:
    assert isinstance(piece, Heading)
    return piece


def _families(places: list[int], pieces: list[Piece]) -> dict[int, list[int]]:
    """The headings directly under each heading."""
    families: dict[int, list[int]] = {}
    above: list[int] = []
    for at in places:
        while above and _heading(pieces[above[-1]]).level >= _heading(pieces[at]).level:
            above.pop()
        if above:
            families.setdefault(above[-1], []).append(at)
        above.append(at)
    return families


def _texts_after(at: int, pieces: list[Piece]) -> list[Text]:
    following = takewhile(
        lambda piece: isinstance(piece, Text), (pieces[n] for n in range(at + 1, len(pieces)))
    )
    return [piece for piece in following if isinstance(piece, Text)]


def _is_rolled(parent: int, rows: list[int], pieces: list[Piece]) -> bool:
    lead = islice(reversed(_texts_after(parent, pieces)), _MOST_LEAD_LINES)
    named = dice.mentioned(
        " ".join([_heading(pieces[parent]).source, *(text.source for text in lead)])[:2000]
    )
    has_ranges = any(re.match(r"\W*\d+ ?[-–] ?\d", _heading(pieces[at]).source) for at in rows)
    return any(has_ranges or dice.count(roll) == len(rows) for roll in named)


def _row(at: int, pieces: list[Piece], used: set[int]) -> Iterator[Text]:
    """A list or a table under it stays where it is, under its heading."""
    heading, texts = _heading(pieces[at]), _texts_after(at, pieces)
    used.update(range(at + 1, at + 1 + len(texts)))
    yield Text(heading.line, heading.source)
    if texts:
        source = "".join(("\n" if text.is_first else " ") + text.source for text in texts).lstrip()
        yield Text(texts[0].line, source, is_first=False, is_inside=True)
