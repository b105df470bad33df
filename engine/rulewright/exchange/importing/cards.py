"""A table that is read with a playing card. Each card of its deck becomes a face of one die."""

from __future__ import annotations

import re
from typing import NamedTuple

from rulewright.core.ranges import spans_text, united
from rulewright.exchange.importing import dice
from rulewright.exchange.importing.cells import EMPTY, Cell, Line, Setting, word
from rulewright.exchange.importing.columns import drafts_of, titled_by
from rulewright.exchange.importing.drafts import Draft, Row, quoted
from rulewright.exchange.importing.job import Job

_ACE, _JACK, _KING = 1, 11, 13
_RANK_WORDS = (
    "a ace aces as ass asso ás daus",
    "two deuce dos zwei deux",
    "three tres drei trois",
    "four cuatro vier quatre",
    "five cinco fünf cinq",
    "six seis sechs",
    "seven siete sieben sept",
    "eight ocho acht huit",
    "nine nueve neun neuf",
    "ten diez zehn dix",
    "j jack jacks knave b bube u unter s sota v valet valete fante",
    "q queen queens d dame dama donna reina regina o ober c caballo cavallo",
    "k king kings könig r rey roi re rei",
)
_RANKS = {name: rank for rank, names in enumerate(_RANK_WORDS, 1) for name in [*names.split(), str(rank)]}
_SUIT_WORDS = (
    "♠ ♤ spade spades pik picas pique piques picche grün laub espadas swords",
    "♥ ♡ heart hearts herz corazones cœur coeur cuori copas coppe cups",
    "♦ ♢ diamond diamonds karo diamantes carreau quadri schellen oros ouros denari coins",
    "♣ ♧ club clubs kreuz tréboles trèfle fiori eichel bastos paus bastoni wands",
)
_SUITS = {name: (suit,) for suit, names in enumerate(_SUIT_WORDS) for name in names.split()}
_SUIT_LETTERS = dict(zip("shdc", zip(range(4)), strict=True))
_COLOURS = dict.fromkeys(["red", "rot", "rojo", "roja", "rouge"], (1, 2)) | dict.fromkeys(
    ["black", "schwarz", "negro", "negra", "noir"], (0, 3)
)
_COURT = re.compile(r"(?:face|court|picture)(?: cards?)?|figuras?|figures?|bild(?:er|karten?)?")
_JOKER = re.compile(r"\b(?:jokers?|comod[ií]n(?:es)?|jolly|curinga)\b|🃏")
_FILLERS = {"of", "de", "di", "or", "oder", "ou", "and", "und", "y", "any", "the"}
_TOKEN = re.compile(r"[0-9]+|[^\W\d]+|[♠-♧]|[-–—]")
_KEY_IN_TEXT = re.compile(r"(.{1,30}?)(?:[:.=]| [-–—]) ")
_DECK_SIZES = (32, 36, 40, 48, 52)
_MOST_LINES = 120


class _Cards(NamedTuple):
    """No ranks or no suits means any."""

    ranks: tuple[int, ...] = ()
    suits: tuple[int, ...] = ()
    is_joker: bool = False


def _read(text: str) -> _Cards | None:
    text = word(text)
    if dice.mentioned(text):
        return None
    if _JOKER.search(text):
        return _Cards(is_joker=True)
    tokens = _TOKEN.findall(re.sub(r" (?:to|bis|al?|à) ", "-", _COURT.sub("j-k", text)))
    tokens = [token for token in tokens if token not in _FILLERS]
    ranks: list[int] = []
    suits: list[int] = []
    if text not in _RANKS and (short := re.fullmatch(r"(10|[2-9ajqk])([shdc])", text)):
        return _Cards((_RANKS[short[1]],), _SUIT_LETTERS[short[2]])
    for before, token in zip(["", *tokens], tokens, strict=False):
        if token == "o" and 0 < tokens.index(token) < len(tokens) - 1 and " o " in text:
            continue
        if token in _RANKS and before in ("-", "–", "—") and ranks:
            # An ace that ends a range is high.
            last = _KING + 1 if _RANKS[token] == _ACE else _RANKS[token]
            low, high = sorted((ranks[-1], last))
            ranks += [(rank - 1) % _KING + 1 for rank in range(low, high + 1)]
        elif token in _RANKS:
            ranks.append(_RANKS[token])
        elif named := _SUITS.get(token) or _COLOURS.get(token):
            suits += named
        elif token not in "-–—":
            return None
    return _Cards(tuple(dict.fromkeys(ranks)), tuple(dict.fromkeys(suits))) if ranks or suits else None


def is_card(text: str) -> bool:
    return _read(text) is not None


def _are_cards(texts: list[str], keys: list[_Cards | None]) -> bool:
    """Numbers alone are dice, letters alone are grades, and colours alone are colours."""
    known = [(text, key) for text, key in zip(texts, keys, strict=True) if key]
    ranks = {rank for _, key in known for rank in key.ranks}
    suits = {suit for text, key in known if word(text) not in _COLOURS for suit in key.suits}
    words = [token for text, _ in known for token in re.findall(r"[^\W\d]+", _COURT.sub("k", word(text)))]
    has_courts = _KING in ranks and any(_RANKS.get(token, 0) >= _JACK for token in words)
    has_joker = any(key.is_joker for _, key in known)
    suits |= {suit for _, key in known for suit in key.suits if has_joker}
    is_a_deck = (len(suits) == 4 and len(known) > 1) or (has_courts and len(ranks) > 5)
    return is_a_deck and 5 * len(known) >= 4 * len(keys)


def read_cards(lines: list[Line], setting: Setting, job: Job) -> list[Draft] | None:
    if not 1 < len(lines) <= _MOST_LINES:
        return None
    if len(lines[0].cells) == 1:
        lines = [_key_set_apart(line) for line in lines]
    start = next((n for n, line in enumerate(lines[:5]) if _read(line.cells[0].text)), None)
    if start is None:
        return None
    # What lies between a header and the first card is rows whose keys are spoilt.
    top = next((n for n, line in enumerate(lines[:start]) if any(c.text for c in line.cells[1:])), None)
    if top is None:
        lead, header, body = lines[:start], [EMPTY] * len(lines[0].cells), lines[start:]
    else:
        lead, header, body = lines[:top], lines[top].cells, lines[top + 1 :]
    if dice.in_header(header[0].text):
        return None
    header, body = _one_key_for_each(header, body)
    if len(body) > _MOST_LINES or not any(cell.text for line in body for cell in line.cells[1:]):
        return None
    texts = [line.cells[0].text for line in body]
    keys = [_read(text) for text in texts]
    if not _are_cards(texts, keys):
        return None
    setting = titled_by(lead, setting, job)
    faces, size = _faces(keys, setting, job)
    rows = [
        Row(line.where, [], united((face, face) for face in own) or None, text, printed_key=text)
        for line, text, own in zip(body, texts, faces, strict=True)
    ]
    has_one_suit = not any(key and (key.suits or key.is_joker) for key in keys)
    deck = f"range(1, {size})" + " once for each suit" * has_one_suit
    lettered = [
        f"{row.key} is {spans_text(row.spans)}" for row in rows if row.spans and not row.key[0].isdigit()
    ]
    job.note(
        setting.where,
        f"a card is drawn as {dice.one_die(size)}, and put back: {quoted(', '.join(lettered), 80)}",
        f"to keep drawn cards out, hold {deck} in a field, and call it with total=deal(field)",
    )
    drafts = drafts_of(header, body, list(range(1, len(header))), rows, setting, job)
    for draft in drafts:
        draft.roll = dice.one_die(size)
    return drafts


def _key_set_apart(line: Line) -> Line:
    first, *rest = line.cells[0].parts or [""]
    found = _KEY_IN_TEXT.match(first) if isinstance(first, str) else None
    cells = (
        [Cell.of(found[1]), Cell.of(found.string[found.end() :], *rest)] if found else [*line.cells, EMPTY]
    )
    return Line(line.where, cells)


def _one_key_for_each(header: list[Cell], body: list[Line]) -> tuple[list[Cell], list[Line]]:
    """Ranks and suits may be two columns, or the rows and the columns of a grid."""
    if len(header) > 2 and all(_read(line.cells[1].text) for line in body if line.cells[1].text):
        joined, above = [], ""
        for where, cells in body:
            above = cells[0].text or above
            joined.append(Line(where, [Cell.of(f"{above} {cells[1].text}"), *cells[2:]]))
        if any((key := _read(line.cells[0].text)) and key.ranks and key.suits for line in joined):
            return [header[0], *header[2:]], joined
    if 2 < len(header) <= _KING + 1 and all(_read(cell.text) for cell in header[1:]):
        return [header[0], EMPTY], [
            Line(where, [Cell.of(f"{cells[0].text} {heading.text}"), cell])
            for where, cells in body
            for heading, cell in zip(header[1:], cells[1:], strict=True)
            if cell.text or not _read(cells[0].text)
        ]
    return header, body


def _faces(keys: list[_Cards | None], setting: Setting, job: Job) -> tuple[list[list[int]], int]:
    """Each row's faces, and how many there are in all. The deck is the cards that the table names."""
    cards = [key for key in keys if key and not key.is_joker]
    jokers = sum(bool(key and key.is_joker) for key in keys)
    ranks = sorted({rank for key in cards for rank in key.ranks})
    if any(not key.ranks for key in cards):
        ranks = list(range(_ACE, _KING + 1)) if ranks or jokers else [_ACE]
    suits = range(4 if jokers or any(key.suits for key in cards) else 1)
    named = [
        {(rank, suit) for rank in key.ranks or ranks for suit in key.suits or suits}
        if key and not key.is_joker
        else set()
        for key in keys
    ]
    # A row for one card goes before a row for its whole suit.
    named = [own.difference(*(other for other in named if other < own)) or own for own in named]
    by_suit = any(key.suits for key in cards)
    deck = sorted(set().union(*named), key=lambda card: card[::-1] if by_suit else card)
    whole = len(deck) * 4 // len(suits)
    if whole not in _DECK_SIZES and len(ranks) > 1:
        job.guess(setting.where, f"the deck is taken to hold only the {whole} cards that the table names")
    if jokers == 1:
        job.guess(setting.where, f"the deck is taken to hold two jokers beside its {whole} cards")
    numbers = {card: number for number, card in enumerate(deck, 1)}
    faces, size = [], len(deck)
    for key, own in zip(keys, named, strict=True):
        more = (2 if jokers == 1 else 1) if key and key.is_joker else 0
        faces.append([*(numbers[card] for card in own), *range(size + 1, size + more + 1)])
        size += more
    return faces, size
