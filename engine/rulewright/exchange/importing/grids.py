"""Finds the tables in rows of cells, whether they come from Markdown or from a spreadsheet."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise

from rulewright.exchange.importing import bounds, circumstances, dice, evidence, layouts, weights
from rulewright.exchange.importing.cards import read_cards
from rulewright.exchange.importing.cells import EMPTY, Line, Setting, squared, title_and_grid, word
from rulewright.exchange.importing.columns import (
    GENERIC_WORDS,
    ROLL_WORDS,
    header_among,
    titled_by,
)
from rulewright.exchange.importing.drafts import Draft, quoted
from rulewright.exchange.importing.job import Job
from rulewright.exchange.importing.keyed import read_keyed
from rulewright.exchange.importing.keys import is_key, read_key
from rulewright.exchange.importing.lists import read_list
from rulewright.exchange.importing.parities import with_parities_as_keys
from rulewright.exchange.importing.several_dice import read_nested

_MOST_COLUMNS_TO_TRY = 30
_TOPS = re.compile(r"|up to|max(?:imum)?|bis|hasta|≤|<=")
_NUMBERING = re.compile(r"|#|n[oº°]?|nr|num|number|id|index")


def read_grid(lines: list[Line], setting: Setting, job: Job) -> list[Draft]:
    """No drafts at all means that it is not for rolling."""
    lines = squared(lines, job)
    if not lines:
        return []
    lines = with_parities_as_keys(lines, setting, job)
    if (drawn := read_cards(lines, setting, job)) is not None:
        return drawn
    if crossed := layouts.crossed(lines, setting, job):
        return [crossed]
    lines = weights.without_total(lines, job)
    if (nested := read_nested(lines, setting, job)) is not None:
        return nested
    if (several := _one_for_each(lines, setting, job)) is not None:
        return several
    return _read_plain(layouts.keys_first(layouts.upright(lines)), setting, job)


def _read_plain(lines: list[Line], setting: Setting, job: Job) -> list[Draft]:
    lines = _without_numbering(layouts.ends_joined(lines), setting, job)
    column = _key_column(lines, setting)
    if column is None:
        return read_list(lines, setting, job)
    drafts = []
    for number, (lead, body) in enumerate(layouts.stacked(lines, column)):
        own = replace(setting, where=(lead or body)[0].where) if number else setting
        header, own = header_among(lead, column, own, job)
        parts = list(layouts.side_by_side(header, body, column))
        above = lead[-1 - bool(header)].cells if len(lead) > bool(header) else []
        titles = [" ".join(above[n].text for n in columns).strip() if above else "" for columns, _ in parts]
        for title, (columns, part) in zip(titles, parts, strict=True):
            if len(parts) > 1:
                # Dice in a title that the tables share may be those of any one of them.
                own = replace(own, title=title) if all(titles) else replace(own, is_titled=False)
            drafts += read_keyed([header[n] for n in columns] if header else [], part, own, job)
    return drafts


def _one_for_each(lines: list[Line], setting: Setting, job: Job) -> list[Draft] | None:
    title, grid = title_and_grid(lines)
    ranged = grid
    while (
        len((joined := layouts.ends_joined(ranged))[0].cells) < len(ranged[0].cells) <= _MOST_COLUMNS_TO_TRY
    ):
        ranged = joined
    keyed = circumstances.in_columns(grid) or circumstances.in_rows(grid) or circumstances.in_columns(ranged)
    tables = keyed or circumstances.by_weights(grid) or circumstances.in_groups(ranged)
    if not tables:
        return None
    setting = titled_by(title, setting, job, is_sure=True)
    if keyed and not setting.is_wanted and circumstances.are_separate_chances(keyed):
        why = "most of its sets of keys leave totals out, so each row seems to be rolled for on its own"
        job.skip(setting.where, why, "to read each set as the rows of one roll, use --all")
        return []
    say = job.note if keyed else job.guess
    names = quoted(", ".join(table.name for table in tables), 80)
    say(
        setting.where,
        f"each of its {len(tables)} sets of {'keys' if keyed else 'chances'} becomes a table: {names}",
    )
    drafts = []
    for name, header, rows in tables:
        own = replace(
            setting, is_titled=True, has_header=bool(header), is_wanted=setting.is_wanted or bool(keyed)
        )
        if keyed:
            # Any other heading is the circumstance, which would be taken for something to look up.
            header = header and [header[0] if dice.mentioned(header[0].text) else EMPTY, *header[1:]]
            found = read_keyed(header, rows, own, job)
        else:
            top = [Line(rows[0].where, header)] if header else []
            found = _read_plain(weights.without_total(top + rows, job), own, job)
        if not found:
            job.skip(rows[0].where, f"the rows of {quoted(name)} make no table", severity="warning")
        for draft in found:
            draft.title = f"{draft.title} {name}"
        drafts += found
    return drafts


def _without_numbering(lines: list[Line], setting: Setting, job: Job) -> list[Line]:
    """A first column that counts the rows is no key, where another has the ranges or the weights."""
    title, grid = title_and_grid(lines)
    header, *body = (line.cells for line in grid)
    if len(header) < 3 or len(body) < 2 or not _NUMBERING.fullmatch(word(header[0].text)):
        return lines
    if any(cells[0].text.rstrip(".") != str(number) for number, cells in enumerate(body, 1)):
        return lines
    if any(dice.count(roll) == len(body) for roll in dice.mentioned(f"{setting.title} {setting.prose}")):
        return lines
    for n, heading in enumerate(header[1:_MOST_COLUMNS_TO_TRY], 1):
        is_roll = evidence.names_a_roll(heading.text) or (
            heading.text and not dice.without_dice(heading.text)
        )
        if (is_roll and all(is_key(cells[n].text) for cells in body) and n == 1) or (
            weights.names_weights(heading.text) and all(weights.read_amount(cells[n].text) for cells in body)
        ):
            job.guess(grid[0].where, "the first column only counts the rows, and is left out")
            above = [Line(where, cells[:-1] if cells[0].text else cells[1:]) for where, cells in title]
            return above + [Line(where, cells[1:]) for where, cells in grid]
    return lines


def _key_column(lines: list[Line], setting: Setting) -> int | None:
    width = len(lines[0].cells)
    has_weights = width == 2 and any(weights.names_weights(cell.text) for cell in lines[0].cells)
    scores = [
        _likeness_to_keys([line.cells[column].text for line in lines[:200]], column, has_weights, setting)
        for column in range(min(width, _MOST_COLUMNS_TO_TRY) if width > 1 else 0)
    ]
    return scores.index(max(scores)) if any(scores) else None


def _likeness_to_keys(column: list[str], position: int, has_weights: bool, setting: Setting) -> int:
    """Costs, damage and numbers appearing are figures too, so any column but the first must prove itself."""
    texts = [text for text in column if text]
    marks = [is_key(text) for text in texts]
    if not any(marks):
        return 0
    first = marks.index(True)
    header = word(texts[first - 1]) if first else ""
    spans = [span for text in texts[first:] for span in read_key(text) or ()]
    is_a_run = len(spans) > 1 and spans[0][0] <= 3 and all(b[0] == a[1] + 1 for a, b in pairwise(spans))
    is_named = bool(header) and bool(ROLL_WORDS.fullmatch(header))
    if position:
        is_dice = bool(dice.mentioned(header)) and ROLL_WORDS.fullmatch(dice.without_dice(header))
        if first == 1 and (is_dice or header in ("roll", "range", "dice", "die")):
            return 4 if is_dice else 2
        if is_a_run and spans[0][0] == 1 and spans[-1][1] in dice.REAL_DICE and len(spans) < spans[-1][1]:
            return 2 if all(marks[first:]) else 0
        tops = [high for low, high in spans if low == high]
        if len(tops) == len(texts) - first and tops[-1:] == [100] and _TOPS.fullmatch(header):
            return int(bounds.are_upper_bounds(tops))
        is_numbering = not header or (is_named and not GENERIC_WORDS.fullmatch(header))
        return 2 * (is_a_run and is_numbering and not has_weights)
    if any(dice.in_header(text) for text in texts[: min(first, 5)]):
        return 5
    if any(low < high for low, high in spans) and is_a_run:
        return 3
    if weights.names_weights(header) or (has_weights and not is_named):
        return 0
    if 2 * sum(marks) < len(texts) - (0 if setting.has_header and first > 1 else first):
        return 0
    if not is_named and _are_weights(texts[first:], has_header=bool(first)):
        return 0
    # Repeated numbers with no header to explain them are weights.
    repeats = not first and len(set(spans)) <= 0.7 * len(spans) and len(spans) > 1
    return 2 * (is_named or is_a_run) + (not repeats)


def _are_weights(texts: list[str], has_header: bool) -> bool:
    """Numbers that lie far apart are no faces of a die, unless each is the top of a range."""
    figures = [figure for figure in weights.amounts(texts) if figure is not None]
    if len(figures) < max(2, len(texts)) or bounds.are_upper_bounds([float(n) for n in figures]):
        return False
    is_sparse = max(figures) - min(figures) >= 3 * len(figures) and min(figures) not in (11, 111)
    return sum(figures) == 100 if has_header else is_sparse
