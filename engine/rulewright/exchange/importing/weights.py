"""Figures that say how likely each row is."""

from __future__ import annotations

import re
from fractions import Fraction
from itertools import pairwise
from math import gcd, lcm

from rulewright.exchange.importing.cells import Cell, Line, word
from rulewright.exchange.importing.drafts import Row, quoted
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keys import is_key

_CHANCE_WORDS = r"chances?|probabili\w+|prob|percent\w*|porcentaje|prozent|wahrscheinlichkeit|likelihood|%"
_WEIGHT_WORDS = re.compile(
    rf"(?:weight(?:s|ing)?|frequency|odds|peso|poids|gewicht(?:ung)?|häufigkeit|frecuencia|fréquence"
    rf"|{_CHANCE_WORDS})(?: ?\(?%\)?)?|% ?chance"
)
_TOTAL_WORDS = re.compile(
    r"|(?:grand )?tota(?:l[es]?|al)|sum(?:a|me|ma)?|somm[ea]|soma|(?:ins)?gesamt|итого|σ"
)
_AMOUNT = re.compile(r"[<>~]?([0-9]{1,9}(?:[.,][0-9]{1,15})?|\.[0-9]{1,4})\s?%?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[,.'’\s][0-9]{3}){1,2}")
_SHARE = re.compile(r"([0-9]{1,4})(?: ?/ ?|[ -](?:in|en|de|von|sur|su)[ -])([1-9][0-9]{0,3})")
_MARK = re.compile(r"\s*\^([0-9]{1,6}(?:\.[0-9]{1,4})?)$")
_PERCENTAGE = r"[(\[]?([0-9]{1,3}(?:[.,][0-9]{1,2})?) ?%[)\]]?"
_CHANCE_FIRST = re.compile(rf"{_PERCENTAGE}:? (?:[-–—] )?")
_CHANCE_LAST = re.compile(rf"(?::| [-–—])? {_PERCENTAGE}$")
_FINEST = 10**6


def names_weights(heading: str) -> bool:
    return bool(_WEIGHT_WORDS.fullmatch(word(heading)))


def read_amount(text: str) -> Fraction | None:
    """One figure alone. Whether `1,200` has thousands or decimals is for `amounts` to say."""
    if share := _SHARE.fullmatch(text):
        return Fraction(int(share[1]), int(share[2]))
    if found := _AMOUNT.fullmatch(text):
        return round(Fraction(found[1].replace(",", ".")), 4)
    return _in_thousands(text)


def _in_thousands(text: str) -> Fraction | None:
    return Fraction(re.sub(r"\D", "", text)) if _THOUSANDS.fullmatch(text) else None


def amounts(texts: list[str]) -> list[Fraction | None]:
    """A mark before three digits sets thousands apart, unless the column has decimals with that mark."""
    plain = "".join(text for text in texts if _AMOUNT.fullmatch(text) and not _THOUSANDS.fullmatch(text))
    decimal_marks = set(plain) & set(",.")
    return [
        (None if decimal_marks & set(text) else _in_thousands(text)) or read_amount(text) for text in texts
    ]


def percentages(heading: str, texts: list[str]) -> list[Fraction] | None:
    """The figures as shares of 100, if that is how they are written."""
    figures = [figure or Fraction(0) for figure in amounts(texts)]
    if all(_SHARE.fullmatch(text) for text in texts):
        return [100 * figure for figure in figures]
    if "%" in heading or 2 * sum(text.endswith("%") for text in texts) > len(texts):
        return figures
    if not re.fullmatch(_CHANCE_WORDS, word(heading)):
        return None
    if max(figures) < 1:
        return [100 * figure for figure in figures]
    return figures if max(figures) <= 100 < sum(figures) else None


def make_a_whole(shares: list[Fraction]) -> bool:
    """Each may have been rounded."""
    return 2 * abs(sum(shares, Fraction(-100))) <= min(len(shares), 6)


def are_running_totals(shares: list[Fraction]) -> bool:
    return shares[-1] == 100 and len(shares) > 1 and all(0 < a < b for a, b in pairwise(shares))


def without_total(lines: list[Line], job: Job) -> list[Line]:
    """Without a closing row that adds up a column."""
    if len(lines) < 3 or len(lines[0].cells) < 2:
        return lines
    last = [cell.text for cell in lines[-1].cells]
    words = [text for text in last if text and read_amount(text) is None]
    is_called_total = all(_TOTAL_WORDS.fullmatch(word(text)) for text in words)
    figures = [n for n, text in enumerate(last[:30]) if read_amount(text) is not None]
    # A row that has a key beside its figure is a result.
    has_key = is_key(last[0]) and any(figures)
    for column in figures if len(words) < 2 and not has_key else ():
        *above, total = (n for n in amounts([line.cells[column].text for line in lines]) if n is not None)
        is_whole = total == 100 and make_a_whole(above) and (is_called_total or last[column].endswith("%"))
        is_sum = is_called_total and total == sum(above) and (bool(words) or column > 0)
        if len(above) > 1 and (is_whole or is_sum):
            row = quoted(", ".join(filter(None, last)))
            job.guess(lines[-1].where, f"{row} adds up the rows above it, and is left out")
            return lines[:-1]
    return lines


def marks_set_apart(lines: list[Line]) -> list[Line] | None:
    """One column of entries such as `Farmer ^6`, as results and weights. An entry with no mark weighs 1."""
    weighed = []
    for where, (cell,) in lines:
        *before, last = cell.parts or [""]
        if isinstance(last, str) and (mark := _MARK.search(last[-20:])) and mark[0] != cell.text:
            weighed.append(Line(where, [Cell.of(*before, last.removesuffix(mark[0])), Cell.of(mark[1])]))
        else:
            weighed.append(Line(where, [cell, Cell.of("1")]))
    return weighed if any(a.cells[0] != b.cells[0] for a, b in zip(lines, weighed, strict=True)) else None


def percentages_set_apart(lines: list[Line]) -> list[Line] | None:
    """One column in which every entry starts or ends with its chance, as `Gems (30%)` does."""
    weighed = []
    for where, (cell,) in lines:
        first, last = (cell.parts or [""])[0], (cell.parts or [""])[-1]
        if isinstance(last, str) and (mark := _CHANCE_LAST.search(last[-20:])):
            result = Cell.of(*cell.parts[:-1], last.removesuffix(mark[0]))
        elif isinstance(first, str) and (mark := _CHANCE_FIRST.match(first)):
            result = Cell.of(first[mark.end() :], *cell.parts[1:])
        else:
            return None
        weighed.append(Line(where, [result, Cell.of(f"{mark[1]}%")]))
    return weighed if len(lines) > 1 and all(line.cells[0].text for line in weighed) else None


def weigh(rows: list[Row], heading: str, texts: list[str], job: Job) -> None:
    figures = []
    for row, text, amount in zip(rows, texts, amounts(texts), strict=True):
        if amount is None:
            job.warn(row.where, f"{quoted(text)} is not a weight, so this row has a weight of 1")
        elif amount != read_amount(text):
            job.guess(row.where, f"{quoted(text)} is read as {amount}", "if it has decimals, write fewer")
        figures.append(Fraction(1) if amount is None else amount)
    shares = percentages(heading, texts)
    if shares and are_running_totals(shares):
        job.guess(rows[0].where, "the chances rise to 100%, so each is read as a running total")
        figures = [b - a for a, b in pairwise([Fraction(0), *shares])]
    elif shares and not make_a_whole(shares):
        job.warn(rows[0].where, f"the chances add up to {float(sum(shares)):g}%: they are kept in proportion")
    scale = 1
    for figure in figures:
        scale = min(lcm(scale, figure.denominator), _FINEST)
    weights = [round(figure * scale) for figure in figures]
    common = gcd(*weights) if scale > 1 else 1
    for row, weight in zip(rows, weights, strict=True):
        row.weight = weight // common
