"""A table on which one die picks a group of rows, and the next a row of that group."""

from __future__ import annotations

import re
from itertools import groupby, pairwise, product
from math import lcm, prod
from operator import itemgetter

from rulewright.core.ranges import Span, Spans, printed_ends, united
from rulewright.exchange.formulas import simple_reach
from rulewright.exchange.importing import dice, evidence
from rulewright.exchange.importing.cells import EMPTY, Line, Setting
from rulewright.exchange.importing.columns import drafts_of, header_among
from rulewright.exchange.importing.drafts import Draft, Row
from rulewright.exchange.importing.job import DICE_GUESSED, Job
from rulewright.exchange.importing.keys import is_blank, read_key

_MOST_DICE = 3
_MOST_FACES = 100
_PAIR = re.compile(r"([1-9]) ?[-–,/.:&+ ] ?([1-9])")


def read_nested(lines: list[Line], setting: Setting, job: Job) -> list[Draft] | None:
    start = next((n for n, line in enumerate(lines[:6]) if _has_key(line.cells[0].text)), None)
    if start is None or len(lines[0].cells) < 2:
        return None
    lead, body = lines[:start], lines[start:]
    headings = [cell.text for cell in lead[-1].cells] if lead else [""] * len(lines[0].cells)
    if keys := _in_one_cell(body):
        columns, named = [0], [dice.in_header(part) for part in re.split(r"[;,/&×x]", headings[0])]
        named = named if len(named) == len(keys[0]) else [None] * len(keys[0])
    elif inner := _inner_column(body, headings):
        body = _carried_down(body, inner)
        columns = [0, inner]
        if inner == 2 and all(_small(line.cells[1].text) for line in body):
            columns = [0, 1, 2]
        keys = [[line.cells[n].text for n in columns] for line in body]
        named = [dice.in_header(headings[n]) for n in columns]
        if not named[0] and evidence.is_looked_up(headings[0], body):
            return None
    else:
        return None
    spans = [[() if is_blank(text) else _small(text) for text in own] for own in keys]
    if any(key is None for own in spans for key in own):
        return None
    header, setting = header_among(lead, 0, setting, job)
    header = header or [EMPTY] * len(headings)
    roll, totals = _as_digits([[key or () for key in own] for own in spans], named, setting, job)
    rows = [
        Row(line.where, [], own, printed_key=", ".join(filter(None, texts)))
        for line, own, texts in zip(body, totals, keys, strict=True)
    ]
    drafts = drafts_of(header, body, [n for n in range(len(header)) if n not in columns], rows, setting, job)
    for draft in drafts:
        draft.roll = roll
    return drafts


def _has_key(text: str) -> bool:
    return bool(read_key(text.partition(";")[0]) or _PAIR.fullmatch(text))


def _small(text: str) -> Spans | None:
    key = read_key(text)
    return key if key and all(0 <= low <= high <= _MOST_FACES for low, high in key) else None


def _in_one_cell(body: list[Line]) -> list[list[str]] | None:
    """Keys such as `1-2;4-6`. With any other mark between them, every pair of faces must be there."""
    texts = [line.cells[0].text for line in body]
    keys = [[part.strip() for part in text.split(";")] for text in texts]
    if 1 < len(keys[0]) <= _MOST_DICE and all(len(key) == len(keys[0]) for key in keys):
        return keys
    pairs = [found.groups() for text in texts if (found := _PAIR.fullmatch(text))]
    if len(pairs) == len(texts) > 3:
        faces = ("123456789"[: int(last)] for last in pairs[-1])
        if pairs == list(product(*faces)):
            return [list(pair) for pair in pairs]
    return None


def _inner_column(body: list[Line], headings: list[str]) -> int | None:
    """The column whose keys start again beside each key of the first, and run on while that stands."""
    for column in reversed(range(1, min(len(headings) - 1, _MOST_DICE))):
        is_third = column == 2 and all(read_key(line.cells[1].text) for line in body if line.cells[1].text)
        outer = 1 + is_third
        keyed = [(cells[:outer], cells[column].text) for _, cells in _carried_down(body, outer)]
        groups = [[text for _, text in group] for _, group in groupby(keyed, itemgetter(0))]
        runs = [[_small(text) for text in group] for group in groups if group[1:] or not is_blank(group[0])]
        if len(groups) < 2 or not any(run[1:] for run in runs) or not all(map(all, runs)):
            continue
        spans = [[span for key in run for span in key or ()] for run in runs]
        rise = all(a[0] < b[0] for run in spans for a, b in pairwise(run))
        if rise and len({run[0][0] for run in spans}) == 1 and spans[0][0][0] <= 3:
            return column
    return None


def _carried_down(body: list[Line], inner: int) -> list[Line]:
    """A group's key and name are written on its first row alone."""
    lines = body[:1]
    for where, cells in body[1:]:
        above = lines[-1].cells
        if is_blank(cells[0].text) or cells[0] == above[0]:
            cells = [above[n] if n < inner and is_blank(cell.text) else cell for n, cell in enumerate(cells)]
        lines.append(Line(where, cells))
    return lines


def _as_digits(
    keys: list[list[Spans]], named: list[str | None], setting: Setting, job: Job
) -> tuple[str, list[Spans]]:
    """One roll in which each die has its own digits, as in d66, and each row's totals."""
    if not named[-1]:
        keys = _on_one_die(keys, setting, job)
    rolls, reaches = [], list[Span]()
    for place, given in enumerate(named):
        own = tuple(span for key in keys for span in key[place]) or ((1, 1),)
        roll = given if given and re.fullmatch(r"\d*d\d{1,3}", given) and simple_reach(given) else None
        rolls.append(dice.as_printed(roll, own) if roll else dice.inferred(own))
        low, high = simple_reach(rolls[-1]) or printed_ends(own)
        reaches.append((low, high))
        keys = [[*key[:place], key[place] or (reaches[-1],), *key[place + 1 :]] for key in keys]
    bases = [
        10 ** len(str(max(high, *(key[n][-1][1] for key in keys)))) for n, (_, high) in enumerate(reaches)
    ]
    scales = [prod(bases[place + 1 :]) for place in range(len(rolls))]
    terms = [
        roll if scale == 1 else f"({roll}) * {scale}" if " " in roll else f"{roll} * {scale}"
        for roll, scale in zip(rolls, scales, strict=True)
    ]
    roll = "d66" if rolls == ["1d6", "1d6"] and scales[0] == 10 else " + ".join(terms)
    if rolls == ["1d10 - 1", "1d10 - 1"] and scales[0] == 10:
        roll = "1d100 - 1"
    job.count_dice(setting.where, roll)
    message = f"{' and then '.join(rolls)} are read as the digits of one roll, {roll}"
    if rolls == named:
        job.note(setting.where, message)
    else:
        job.guess(setting.where, f"the dice are inferred from the keys: {message}", code=DICE_GUESSED)
    totals = []
    for *outer, inner in keys:
        faces = [[n for low, high in key for n in range(int(low), int(high) + 1)] for key in outer]
        job.count(setting.where, prod(map(len, faces)) * len(inner))
        starts = [sum(n * scale for n, scale in zip(own, scales, strict=False)) for own in product(*faces)]
        totals.append(united((start + low, start + high) for start in starts for low, high in inner))
    return roll, totals


def _on_one_die(keys: list[list[Spans]], setting: Setting, job: Job) -> list[list[Spans]]:
    """Where each group has a die of its own, one that all of them divide stands for them."""
    sides: dict[tuple[Spans, ...], int] = {}
    for *outer, inner in keys:
        if inner:
            sides[tuple(outer)] = max(sides.get(tuple(outer), 0), printed_ends(inner)[1])
    common = lcm(*sides.values())
    starts_at_one = any(key[-1] and key[-1][0][0] == 1 for key in keys)
    if len(set(sides.values())) < 2 or common > 1000 or not starts_at_one:
        return keys
    job.guess(setting.where, f"each group has a die of its own, and 1d{common} stands for them all")
    scaled = []
    for *outer, inner in keys:
        step = common // sides.get(tuple(outer), common)
        scaled.append([*outer, tuple(((low - 1) * step + 1, high * step) for low, high in inner)])
    return scaled
