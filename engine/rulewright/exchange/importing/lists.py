"""A table whose rows have no keys."""

from __future__ import annotations

from rulewright.exchange.formulas import reach
from rulewright.exchange.importing import dice, evidence, keyed_lines, weights
from rulewright.exchange.importing.cells import EMPTY, Cell, Line, Setting, title_and_grid, word
from rulewright.exchange.importing.columns import GENERIC_WORDS, drafts_of, titled_by
from rulewright.exchange.importing.drafts import Draft, Row, quoted
from rulewright.exchange.importing.job import DICE_GUESSED, Job
from rulewright.exchange.importing.keyed import read_keyed
from rulewright.exchange.importing.keys import read_key

_PRICE_WORDS = ("cost", "price", "coste", "costo", "precio", "preis", "kosten", "prix", "coût", "prezzo")


def read_list(lines: list[Line], setting: Setting, job: Job) -> list[Draft]:
    """Rows with no keys: as likely as one another, unless a column gives weights."""
    width = len(lines[0].cells)
    if width > 1 and not setting.has_header:
        title, lines = title_and_grid(lines)
        setting = titled_by(title, setting, job)
    if _is_only_keys(lines):
        job.skip(setting.where, "this table has its dice, but no results", severity="warning")
        return []
    header = [EMPTY] * width
    if _starts_with_header(lines, setting, job):
        header, lines = lines[0].cells, lines[1:]
    if not lines:
        return []
    if width == 1 and (listed := keyed_lines.keys_in_text(lines)):
        return read_keyed([header[0], header[0]], listed, setting, job)
    marked = weights.marks_set_apart(lines) if width == 1 else None
    if marked:
        header, lines, width = [*header, Cell.of("weight")], marked, 2
    headings = [cell.text for cell in header]
    fitting = evidence.dice_for_list(headings, len(lines), setting)
    if width == 1 and not fitting and (with_chances := weights.percentages_set_apart(lines)):
        header, headings, width = [*header, Cell.of("%")], [*headings, "%"], 2
        lines = weights.without_total(with_chances, job)
    weighing = _weight_column(header, lines, setting) if width > 1 else None
    figures = [] if weighing is None else [line.cells[weighing].text for line in lines]
    is_weighed = False
    if weighing is not None:
        if (why := _why_not_weights(headings[weighing], figures)) and fitting:
            weighing = None
        elif why and not setting.is_wanted:
            job.skip(setting.where, why, "to read them as the weights of one roll, use --all")
            return []
        else:
            shares = weights.percentages(headings[weighing], figures)
            is_weighed = width == 2 or setting.is_whole_file or bool(shares)
    if not (fitting or is_weighed) and (why := evidence.why_a_list_is_not_rolled(headings, lines, setting)):
        evidence.skip(setting, why, job)
        return []
    if fitting and setting.is_list and evidence.is_only_mentioned(fitting, setting):
        evidence.doubt(fitting, setting, job)
    rows = [Row(line.where, []) for line in lines]
    roll = None
    if marked:
        weights.weigh(rows, "", figures, job)
        job.guess(setting.where, "a number after ^ is read as its row's weight")
    elif weighing is not None:
        weights.weigh(rows, headings[weighing], figures, job)
        column = quoted(header[weighing].text) if header[weighing].text else weighing + 1
        hint = "if it does not say how likely each row is, give it another heading"
        job.guess(setting.where, f"column {column} is read as the rows' weights", hint)
    elif fitting and fitting != dice.one_die(len(lines)):
        roll = fitting
        totals = (total for low, high in reach(roll) or () for total in range(int(low), int(high) + 1))
        for row, total in zip(rows, totals, strict=True):
            row.spans = ((total, total),)
        job.guess(setting.where, f"the rows are numbered in order for {roll}")
    elif not fitting and (stated := dice.mentioned(f"{setting.title} {header[0].text}")):
        job.warn(
            setting.where, f"{stated[0]} does not suit {len(rows)} rows, so each is as likely as the next"
        )
    elif not (fitting or setting.is_wanted):
        message = f"no dice are given, so each of its {len(rows)} entries is as likely as the next"
        job.guess(setting.where, message, code=DICE_GUESSED)
    apart = weighing is None and not fitting and not job.split_columns and _are_separate_lists(lines)
    if apart:
        job.guess(setting.where, "the columns are of different lengths, so each becomes a table")
    drafts = drafts_of(header, lines, [n for n in range(width) if n != weighing], rows, setting, job, apart)
    for draft in drafts:
        # A column that is shorter than its neighbours ends in empty cells.
        draft.rows = [row for row in draft.rows if row.parts or roll]
        draft.roll, draft.is_list = roll, roll is None
    return drafts


def _are_separate_lists(lines: list[Line]) -> bool:
    """Each column is filled from the top, and they end on different rows."""
    columns = [
        [bool(cell.text) for cell in cells] for cells in zip(*(one.cells for one in lines), strict=True)
    ]
    lengths = set(map(sum, columns))
    return len(lengths) > 1 and min(lengths) > 1 and all(all(column[: sum(column)]) for column in columns)


def _is_only_keys(lines: list[Line]) -> bool:
    """A header with nothing below it, or a column of keys that has lost its results."""
    first = lines[0].cells[0].text
    if not dice.mentioned(first) or dice.without_dice(first) or (len(lines) > 1 and len(lines[0].cells) > 1):
        return False
    keys = [read_key(line.cells[0].text) for line in lines[1:]]
    return all(keys) and (not keys or any(low != high for key in keys for low, high in key or ()))


def _starts_with_header(lines: list[Line], setting: Setting, job: Job) -> bool:
    if setting.has_header is not None:
        return setting.has_header
    texts = [cell.text for cell in lines[0].cells]
    if len(texts) > 1:
        if lines[1:] and any(map(weights.names_weights, texts)):
            return True
        is_header = not any(weights.read_amount(text) is not None for text in texts)
    else:
        if keyed_lines.keys_in_text(lines) or weights.marks_set_apart(lines[:1]):
            return False
        name, rolls = word(texts[0]), dice.mentioned(texts[0])
        is_header = (
            bool(GENERIC_WORDS.fullmatch(name))
            or name.rstrip("s") in ("name", word(setting.title).rstrip("s"))
            or any(dice.count(roll) == len(lines) - 1 for roll in rolls)
            or bool(lines[1:] and keyed_lines.keys_in_text(lines[1:]))
        )
    is_header &= len(lines) > 1
    reading = "the header, and not as a row" if is_header else "a row, and not as a header"
    job.guess(lines[0].where, f"{quoted(', '.join(texts))} is read as {reading}")
    return is_header


def _weight_column(header: list[Cell], lines: list[Line], setting: Setting) -> int | None:
    # Beside a price, a weight is in pounds.
    is_gear = any(word(heading.text).partition(" ")[0] in _PRICE_WORDS for heading in header)
    is_bare = len(header) == 2 and not any(heading.text for heading in header)
    for column, heading in enumerate(header[:30]):
        texts = [line.cells[column].text for line in lines]
        figures = [figure for figure in weights.amounts(texts) if figure is not None]
        if is_gear and "%" not in heading.text + texts[0] and not weights.percentages(heading.text, texts):
            continue
        if weights.names_weights(heading.text) and 2 * sum(map(bool, figures)) > len(texts):
            return column
        if len(figures) == len(texts) > 1 and any(figures):
            shares = weights.percentages(heading.text, texts)
            is_alone = setting.is_whole_file or setting.is_wanted
            if weights.make_a_whole(shares or []) or (is_alone and (is_bare or sum(figures) == 100)):
                return column
    return None


def _why_not_weights(heading: str, texts: list[str]) -> str | None:
    shares = weights.percentages(heading, texts)
    if not shares or weights.make_a_whole(shares) or weights.are_running_totals(shares):
        return None
    return f"its chances add up to {float(sum(shares)):.4g}%, so each seems to be rolled for on its own"
