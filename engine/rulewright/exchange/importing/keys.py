"""A row's key, as people type it and as spreadsheets spoil it."""

from __future__ import annotations

import re
from datetime import date, timedelta
from fractions import Fraction
from functools import lru_cache

from rulewright import parse_range
from rulewright.core.ranges import Spans

_LONGEST = 400
# Japanese and Chinese books set digits and signs at full width.
_NARROW = str.maketrans("０１２３４５６７８９－＋～〜", "0123456789-+~~")
_DRESSING = re.compile(r"""^(?:="|['#(])|(?<=\d)(?:\.0+|,0|[.):"])$""")
FOOTNOTE = re.compile(r"(?<=[\d+]) ?(?:[*†‡]{1,3}|\[\^\w+\])$")
# Two hyphens are a dash, except after a negative number: -4--1 ends at minus one.
_DASH = re.compile(r"(?<![\d-])(\d+)--(?=\d)|(?<=\d)~(?=\d)")
# As books in other languages, and our own export in Spanish, write a range.
_IN_ENGLISH = {
    **dict.fromkeys([" o menos", " oder weniger", " ou moins", " ou menos", " o meno"], " or less"),
    **dict.fromkeys([" o más", " oder mehr", " ou plus", " ou mais", " o più", " and up"], " or more"),
    **dict.fromkeys([" y más", " und mehr", " oder höher", " et plus", " e mais"], " or more"),
    **dict.fromkeys([" y menos", " und weniger", " oder niedriger", " et moins"], " or less"),
    **dict.fromkeys([" a ", " al ", " à ", " bis ", " through ", " thru "], " to "),
}
_FOREIGN_WORD = re.compile(rf"(?<=\d)(?:{'|'.join(_IN_ENGLISH)})")
_UP_TO = re.compile(r"(?i)^(?:up to|bis(?: zu)?|hasta|até|fino a|jusqu['’]à) (?=\d)")
_FROM = re.compile(r"(?i)^(?:ab|at least|mindestens|au moins|al menos|à partir de) (?=\d)")
_LEAD_IN = re.compile(r"(?i)^(?:(?:from|de|del|da|von) (?=\d+ to )|nat(?:ural)? (?=\d))")
_OR = re.compile(r",? (?:or|and|&|[oóuy]|oder|und|ou|et|e) (?=\d)")
# A cell that is formatted as Scientific is saved as it is shown.
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,8})?E\+0\d")
_PARITIES = {
    **dict.fromkeys(("odd", "odds", "impar", "impares", "ímpar", "ungerade", "impair", "dispari"), 1),
    **dict.fromkeys(("even", "evens", "par", "pares", "gerade", "pair", "pari"), 0),
}
_COMPARISON = re.compile(r"([<>≤≥])(=?) ?(-?\d+)")
_MONTHS = (
    "jan ene gen",
    "feb fev fév",
    "mar mär mrz mrt",
    "apr abr avr",
    "may mai mag mei",
    "jun juin giu",
    "jul juil lug",
    "aug ago aoû",
    "sep set",
    "oct okt out ott",
    "nov",
    "dec dez dic déc",
)
_MONTH_NUMBERS = {word: number for number, words in enumerate(_MONTHS, 1) for word in words.split()}
_TIME = re.compile(r"[ t]\d\d?:\d\d(?::\d\d)?(?: ?[ap]m|z)?$")
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)


# Each stage goes over all of a table's keys, so room for fewer than the longest table has would save nothing.
@lru_cache(maxsize=32_768)
def _read_key(text: str) -> Spans | None:
    text = _DRESSING.sub("", FOOTNOTE.sub("", " ".join(text.translate(_NARROW).split())))
    # A lone percentage is a weight, but a range of them is a key.
    text = text.replace("%", "") if re.search(r"\d%? ?[-–—] ?\d", text) else text
    text = _FOREIGN_WORD.sub(lambda found: _IN_ENGLISH[found[0]], text)
    text = _FROM.sub("≥", _UP_TO.sub("≤", _LEAD_IN.sub("", text)))
    if _SCIENTIFIC.fullmatch(text) and (figure := Fraction(text.replace(",", "."))).denominator == 1:
        text = str(figure)
    if compared := _COMPARISON.fullmatch(text):
        is_upward, is_strict = compared[1] in ">≥", compared[1] in "<>" and not compared[2]
        number = int(compared[3])
        text = f"{number + is_strict}+" if is_upward else f"{number - is_strict} or less"
    return parse_range(_DASH.sub(r"\1-", _OR.sub(",", text)))


def read_key(text: str) -> Spans | None:
    """The totals that a cell stands for. A span may run backwards."""
    if not text or len(text) > _LONGEST or re.search(r"\d{10}", text):
        return None
    return _read_key(text)


def ranges_behind_date(text: str) -> list[tuple[int, int]]:
    """The ranges that a spreadsheet would have turned into this date. None at all if it is no date.

    Since a range runs upward, it does not matter whether the day or the month came first.
    """
    if not 3 <= len(text) <= 30 or (text.isdigit() and len(text) != 5):
        return []
    text = _TIME.sub("", text.lower())
    if re.fullmatch(r"[2-5]\d{4}", text):
        text = (_SPREADSHEET_DAY_ZERO + timedelta(int(text))).isoformat()
    pieces = re.split(r"[-/., ]+", text.strip(". "))
    months = [_MONTH_NUMBERS.get(piece[:4]) or _MONTH_NUMBERS.get(piece[:3]) for piece in pieces]
    if not all(
        month or re.fullmatch(r"[0-9]{1,4}", piece) for month, piece in zip(months, pieces, strict=True)
    ):
        return []
    numbers = [month or int(piece) for month, piece in zip(months, pieces, strict=True)]
    named = sum(map(bool, months))
    if not named and " " in text.replace(". ", "."):
        return []
    if named > 1 or not (len(numbers) == 3 or (len(numbers) == 2 and (named or "/" in text))):
        return []
    if len(numbers) == 2:
        one, other = sorted(number % 100 for number in numbers)
        return [(one, other)] if 1 <= one <= 12 else []
    year = numbers.pop(0 if len(pieces[0]) == 4 and not months[0] else 2)
    low, high = sorted(numbers)
    if not 1 <= low <= 12 or high > 31:
        return []
    # 11-20 may also have been read as the first of November 2020.
    return [(low, high), *([(high, year % 100)] if low == 1 and high < year % 100 else [])]


def parity(text: str) -> int | None:
    """1 for a key such as "Odd", and 0 for "Even"."""
    return _PARITIES.get(text[:20].lower())


def is_blank(text: str) -> bool:
    """Nothing, or a dash or a ditto mark that stands for nothing new."""
    return not text.strip('-–—−·×xX"〃 ') or text.lower() == "n/a"


def is_key(text: str) -> bool:
    return read_key(text) is not None or bool(ranges_behind_date(text))
