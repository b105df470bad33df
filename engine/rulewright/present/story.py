"""The dice of a run, the rows that they picked and its text, in the order in which they happened."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulewright import Trace
from rulewright.core.errors import shorten
from rulewright.core.plain import to_plain
from rulewright.core.ranges import parse_range
from rulewright.core.values import Value
from rulewright.present.naming import Naming
from rulewright.present.ranges import range_in_words
from rulewright.present.words import Words, capital, gettext_noop

_LONGEST_JOINED = 70
_ADJUSTMENTS = {
    ("clamp", "rows"): gettext_noop("{before} is past the end of the rows, so it counts as {total}"),
    ("clamp", "between rows"): gettext_noop("{before} is between two rows, so it counts as {total}"),
    ("clamp", "columns"): gettext_noop("{before} is past the end of the columns, so it counts as {value}"),
    ("clamp", "between columns"): gettext_noop("{before} is between two columns, so it counts as {value}"),
    ("reroll", None): gettext_noop("{total} is past the end of the rows, so it is rolled again"),
    ("reroll", "taken"): gettext_noop("{table} {value} is taken, so it is rolled again"),
}


class Line(NamedTuple):
    """`kind` is `dice`, `text`, `change`, `event`, `result` or `assumed`."""

    kind: str
    text: str


def story(trace: Trace, words: Words) -> list[Line]:
    return joined(happenings(trace, words))


def happenings(trace: Trace, words: Words) -> list[Line]:
    """Each roll, row and text on its own. Unlike a story's lines, they do not grow as a run goes on."""
    return list(_told(trace, 0, Naming(words)))


def joined(parts: Iterable[Line]) -> list[Line]:
    lines: list[Line] = []
    for line in parts:
        follows_dice = bool(lines) and lines[-1].kind == "dice"
        if line.kind == "row" and follows_dice:
            lines[-1] = Line("picked", f"{lines[-1].text} → {line.text}")
        elif line.kind == "dice" and follows_dice and len(lines[-1].text) < _LONGEST_JOINED:
            lines[-1] = Line("dice", f"{lines[-1].text}; {line.text}")
        else:
            lines.append(line)
    return [line if line.kind == "text" else Line("dice", line.text) for line in lines]


def _told(node: Trace, depth: int, naming: Naming) -> Iterator[Line]:
    # A look-up inside a rule is bookkeeping, and only the full trace shows it.
    shows_rows = depth == 1 or any(child.kind == "roll" for child in node.children)
    words, last_total, has_rolled = naming.words, None, False
    for child in node.children:
        total = child.total
        if child.kind == "say":
            yield Line("text", child.text)
        elif child.kind == "cut":
            yield Line("dice", words.gettext("the rest of the dice are too many to tell"))
            yield from (Line("text", line) for line in child.value)
        elif child.kind == "roll" and child.text:
            yield Line("dice", _roll(child, naming))
            # The total of a bare expression is its result, which is told anyway.
            used = child.used if depth and child.used != total else None
            yield from (Line("dice", text) for text in _use(child, used, naming))
            total = total if used is None else used
        elif child.kind in ("modifier", "reroll") or (child.kind == "clamp" and not child.path):
            yield from [Line("dice", _adjustment(child, naming))] if shows_rows else ()
        else:
            if child.kind == "row" and shows_rows:
                if has_rolled and total not in (None, last_total):
                    yield Line("dice", words.gettext("total {total}", total=naming.value(total)))
                yield Line("row", _row(child, words))
            yield from _told(child, depth + 1, naming)
        has_rolled |= child.kind in ("roll", "call")
        last_total = last_total if total is None else total


def _roll(node: Trace, naming: Naming) -> str:
    words = naming.words
    if node.cause == "card":
        return words.gettext("dealt: {card}", card=words.word(node.value))
    dice = node.notation or ""
    if node.title:
        dice = f"{dice} ({shorten(words.word(node.title), 200)})"
    if node.cause == "symbols":
        counts = {symbol: count for symbol, count in node.total.items() if count}
        return f"{dice} [{', '.join(map(words.word, node.value))}] = {naming.value(counts)}"
    if node.cause == "total":
        return f"{dice} = {node.total}"
    kept = f" → {node.value}" if node.value != node.dice else ""
    return f"{dice} {node.dice}{kept} = {node.total}"


def _use(node: Trace, used: Value, naming: Naming) -> Iterator[str]:
    """The total that the dice went into, and what it was compared with."""
    words, total, against = naming.words, naming.value(used), node.against
    if used is not None and not (against and against[0] == used):
        yield words.gettext("total {total}", total=total)
    if against:
        yield words.gettext(
            "{total} against {target}", total=naming.value(against[0]), target=naming.value(against[1])
        )


def _table(name: str, words: Words) -> str:
    tables = words.ruleset.tables if words.ruleset else {}
    return words.title(tables[name]) if name in tables else capital(words.word(name))


def _heading(written: str, words: Words) -> str:
    spans = parse_range(written)
    return range_in_words(written, spans, words) if spans else words.word(written)


def _row(node: Trace, words: Words) -> str:
    table, key = _table(node.table or "", words), _heading(node.row or "", words)
    if node.column:
        row = words.gettext(
            "{table} {row}, column {column}", table=table, row=key, column=_heading(node.column, words)
        )
    else:
        row = f"{table} {key}"
    title = node.title or _heading(node.name or node.row or "", words)
    return row if title == key else f"{row} ({title})"


def _adjustment(node: Trace, naming: Naming) -> str:
    words = naming.words
    before, value, total = (naming.value(to_plain(fact)) for fact in (node.before, node.value, node.total))
    if node.cause == "shift":
        parts = {"before": before, "count": abs(node.value), "column": naming.value(node.column)}
        if node.value > 0:
            return words.gettext("column {before}, shifted {count} right, is {column}", **parts)
        return words.gettext("column {before}, shifted {count} left, is {column}", **parts)
    if node.kind == "modifier":
        return f"{before} {'+' if node.value > 0 else '-'} {naming.value(abs(node.value))} = {total}"
    table = _table(node.name or "", words)
    return words.gettext(
        _ADJUSTMENTS[node.kind, node.cause], before=before, value=value, total=total, table=table
    )
