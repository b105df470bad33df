"""Tables that have lost their layout: several rows on a line, or lines with no keys, under their dice."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from rulewright.exchange.formulas import reach
from rulewright.exchange.importing import dice
from rulewright.exchange.importing.keys import read_key
from rulewright.exchange.importing.pieces import Bullets, Grid, Heading, Piece, Text

_KEY = re.compile(r"(?<!\S)\(?(\d{1,3}(?: ?[-–—] ?\d{1,3})?)([.):=]?) +(?=(\S))")
_BULLET = re.compile(r"[•◦▪▫●○■□‣·◆♦★➢►\uf0b7\uf0a7] *(?=\S)")
_LETTER = re.compile(r"\(?[a-zA-Z][.)] +")
_FACES = str.maketrans({face: f"{number}." for number, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)})
_LONGEST_TITLE = 60
_LONGEST_PHRASE = 40
_LONGEST_LINE = 2000
_MOST_LINES = 200


def with_loose_tables(pieces: list[Piece]) -> Iterator[Piece]:
    title = ""
    for run in _paragraphs(pieces):
        texts = [_with_faces_as_keys(piece) for piece in run if isinstance(piece, Text)]
        yield from _pieces(texts, title) if texts else run
        last = run[-1]
        title = last.source if isinstance(last, Heading | Text) and _is_a_title(last.source) else ""


def _paragraphs(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """A numbered list is one, and so is each piece that is not text."""
    run: list[Piece] = []
    for piece in pieces:
        if run and not _goes_on(run[0], piece):
            yield run
            run = []
        run.append(piece)
    if run:
        yield run


def _goes_on(first: Piece, piece: Piece) -> bool:
    if not (isinstance(first, Text) and isinstance(piece, Text)):
        return False
    return not piece.is_first or bool(_KEY.match(first.source) and _KEY.match(piece.source))


def _with_faces_as_keys(text: Text) -> Text:
    is_one_face = re.match("[⚀-⚅] ", text.source)
    return text._replace(source=text.source[0].translate(_FACES) + text.source[1:]) if is_one_face else text


def _is_a_title(source: str) -> bool:
    words = source.strip("*_ ")
    return len(words) <= _LONGEST_TITLE and not (_KEY.match(words) or re.search(r"[.!?]$", words))


def _pieces(texts: list[Text], title: str) -> Iterator[Piece]:
    """`title` is what stands above the paragraph. One of its first lines may be a nearer one."""
    leads = [
        (0, title),
        *((n, text.source) for n, text in enumerate(texts[:3], 1) if _is_a_title(text.source)),
    ]
    for start, lead in reversed(leads):
        body, named = texts[start:], dice.mentioned(lead)
        is_short = 0 < len(body) <= _MOST_LINES and all(len(text.source) <= _LONGEST_LINE for text in body)
        if named and is_short and (table := _run_together(body, named[0]) or _unkeyed(body, named[0])):
            yield from texts[:start]
            yield table
            return
    tables = [_after_a_colon(text) for text in texts]
    for has_table, run in groupby(zip(texts, tables, strict=True), lambda pair: bool(pair[1])):
        if has_table:
            yield from (piece for _, pieces in run for piece in pieces)
        else:
            yield from _with_bullets([text for text, _ in run])


def _after_a_colon(text: Text) -> list[Piece]:
    """As in "Hair (d4): 1. black 2. brown 3. red 4. grey". With commas between the rows, it is a sentence."""
    lead, _, rest = text.source.partition(": ")
    if (
        text.is_inside
        or len(rest) > _LONGEST_LINE
        or not (_is_a_title(lead) and (named := dice.mentioned(lead)))
    ):
        return []
    body = [text._replace(source=rest)]
    is_a_sentence = re.search(r"[,;] +\(?\d", rest)
    table = None if is_a_sentence else _run_together(body, named[0])
    table = table or (_unkeyed(body, named[0]) if lead.rstrip("*_").endswith(")") else None)
    return [Text(text.line, f"{lead}:"), table] if table else []


def _run_together(texts: list[Text], roll: str) -> Grid | None:
    """As in "1 Abe 4 Di" over "2 Bo 5 Ed". Rows have numbers of their own, so the keys must fill the dice."""
    found = [list(_KEY.finditer(text.source)) for text in texts]
    if not all(keys and keys[0].start() == 0 for keys in found) or _fill([keys[:1] for keys in found], roll):
        return None
    marked = [[key for key in keys if key[2] or not key.start()] for keys in found]
    capitalised = [[key for key in keys if key[3].isupper() or not key.start()] for keys in found]
    if not (chosen := next((keys for keys in (marked, capitalised, found) if _fill(keys, roll)), None)):
        return None
    rows = [
        (text.line, [key[1], text.source[key.end() : end].rstrip(" ,;")])
        for text, keys in zip(texts, chosen, strict=True)
        for key, end in zip(keys, [*(key.start() for key in keys[1:]), None], strict=True)
    ]
    rows.sort(key=lambda row: read_key(row[1][0]) or ())
    remark = texts[0].line, f"a line holds several rows, and is cut at each number that {roll} needs"
    return Grid(rows, texts[-1].line, False, (remark,))


def _fill(lines: list[list[re.Match[str]]], roll: str) -> bool:
    spans = sorted(span for keys in lines for key in keys for span in read_key(key[1]) or ())
    if not spans or not all(a[1] < b[0] for a, b in pairwise(spans)):
        return False
    is_within = all(any(a <= low <= high <= b for a, b in reach(roll) or ()) for low, high in spans)
    return is_within and sum(high - low + 1 for low, high in spans) == dice.count(roll)


def _unkeyed(texts: list[Text], roll: str) -> Grid | None:
    """A line, or a phrase between commas, for each total. Lines of prose go on in lower case."""
    if any(_KEY.match(text.source) or text.source.isdigit() or text.is_inside for text in texts):
        return None
    if any(_BULLET.match(text.source) for text in texts):
        return None
    is_lettered = all(_LETTER.match(text.source) for text in texts)
    entries = [(text.line, text.source.partition(" ")[2] if is_lettered else text.source) for text in texts]
    if len(texts) == 1:
        phrases = re.split(r"[,;] +", entries[0][1].removesuffix("."))
        entries = [(texts[0].line, phrase) for phrase in phrases]
        if len(phrases) < 4 or any(
            len(one) > _LONGEST_PHRASE or re.search(r"[.:!?]", one) for one in phrases
        ):
            return None
    elif not is_lettered and len({source[:1].islower() for _, source in entries}) > 1:
        return None
    # A long list may be an entry out.
    if len(entries) < 3 or abs(len(entries) - dice.count(roll)) > len(entries) // 8:
        return None
    remark = texts[0].line, f"each {'line' if texts[1:] else 'phrase'} under {roll} is read as a row"
    return Grid([(line, [source]) for line, source in entries], texts[-1].line, False, (remark,))


def _with_bullets(texts: list[Text]) -> Iterator[Piece]:
    """Those that a PDF or a word processor draws. Below a row with a key, they are part of it."""
    marks = [at for at, text in enumerate(texts) if _BULLET.match(text.source)]
    if len(marks) < 2 or any(_KEY.match(text.source) or text.is_inside for text in texts):
        yield from texts
        return
    end = marks[-1] + 1
    while end < len(texts) and texts[end].source[:1].islower():
        end += 1
    entries = [
        (texts[at].line, _BULLET.sub("", " ".join(text.source for text in texts[at:until]), 1))
        for at, until in pairwise([*marks, end])
    ]
    yield from texts[: marks[0]]
    yield Bullets(entries, texts[end - 1].line)
    yield from texts[end:]
