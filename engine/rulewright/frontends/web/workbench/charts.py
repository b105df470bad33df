"""Bars for chances: one for each outcome, or a pair for before and after."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from rulewright.frontends.web.workbench.markup import fold, tag
from rulewright.present.odds import Chart, Row, points_text
from rulewright.present.values import count_text, percent, short_fraction
from rulewright.present.words import Words, gettext_noop

_MOST_BARS = 60
# More numbers than this do not fit on a screen as rows, so their shape is drawn, over the likeliest few.
_MOST_NUMBERS, _LIKELIEST = 24, 11
_SUMMARY_LINES = (
    gettext_noop("Mean: {figures}"),
    gettext_noop("Median: {figures}"),
    gettext_noop("Middle half: {figures}"),
    gettext_noop("Standard deviation: {figures}"),
)


def bar(chance: Fraction, longest: Fraction, classes: str = "") -> None:
    with tag("span", f"chance {classes}", title=short_fraction(chance) or None):
        tag("span", "bar", aria_hidden="true").style(f"--share: {float(chance / (longest or 1)):.4f}")
        tag("span", "figure", percent(chance))


def draw_chart(chart: Chart, words: Words) -> None:
    numbers = sum(row.at_least is not None and not row.caption for row in chart.rows)
    chart = chart.by_caption()
    if chart.trials:
        said = words.ngettext(
            "An estimate, from {count} trial.",
            "An estimate, from {count} trials.",
            chart.trials,
            count=_count(chart.trials, words),
        )
        tag("p", "estimated", said)
    if numbers > _MOST_NUMBERS and len(chart.headings) == 1:
        _draw_many_numbers(chart.rows[:numbers], chart, words)
        rest = chart.rows[numbers:]
    else:
        rest = chart.rows
    if rest:
        _draw_some(rest, chart, words)
    for remark in chart.remarks:
        tag("p", "remark", remark)
    if None not in chart.summaries:
        for line, figures in zip(
            _SUMMARY_LINES, zip(*filter(None, chart.summaries), strict=True), strict=True
        ):
            tag("p", "mean", words.gettext(line, figures=" → ".join(figures)))
    for caveat in chart.caveats:
        tag("p", "remark", caveat)


def _draw_many_numbers(rows: Sequence[Row], chart: Chart, words: Words) -> None:
    chances, longest = [row.chances[0] for row in rows], chart.largest
    ends = words.gettext("The chances from {low} to {high}", low=rows[0].label, high=rows[-1].label)
    with tag("div", "histogram", role="img", aria_label=ends):
        for row, chance in zip(rows, chances, strict=True):
            column = tag("span", title=f"{row.label}: {percent(chance)}")
            column.style(f"--share: {float(chance / longest):.4f}")
    with tag("div", "axis", aria_hidden="true"):
        for quarter in range(5):
            tag("span", "", rows[(len(rows) - 1) * quarter // 4].label)
    start = max(range(len(rows) - _LIKELIEST + 1), key=lambda at: sum(chances[at : at + _LIKELIEST]))
    if lower := rows[:start]:
        summary = words.gettext("Lower than {number}", number=rows[start].label)
        fold(summary, partial(_draw_some, lower, chart, words), "more")
    _draw_some(rows[start : start + _LIKELIEST], chart, words)
    if higher := rows[start + _LIKELIEST :]:
        summary = words.gettext("Higher than {number}", number=rows[start + _LIKELIEST - 1].label)
        fold(summary, partial(_draw_some, higher, chart, words), "more")


def _draw_some(rows: Sequence[Row], chart: Chart, words: Words) -> None:
    longest = chart.largest
    with tag("table", "chart"), tag("tbody"):
        for row in rows[:_MOST_BARS]:
            _draw_row(row, longest, is_exact=not chart.trials)
    if rest := rows[_MOST_BARS:]:
        summary = words.gettext("{count} more", count=count_text(len(rest)))
        fold(summary, partial(_draw_some, rest, chart, words), "more")


def _draw_row(row: Row, longest: Fraction, is_exact: bool) -> None:
    is_pair = len(row.chances) == 2
    with tag("tr", "same" if is_pair and len(set(row.chances)) == 1 else ""):
        with tag("th", scope="row"):
            tag("span", "", row.label)
        with tag("td"):
            for chance, side in zip(row.chances, ("before", "after") if is_pair else ("",), strict=True):
                bar(chance, longest, side)
        if is_pair:
            tag("td", "shift", _shift(*row.chances))
        elif is_exact:
            tag("td", "exact", short_fraction(row.chances[0]))


def _count(count: int, words: Words) -> str:
    """Spanish reads 10,000 as ten."""
    return count_text(count).replace(",", words.pgettext("between thousands", ","))


def _shift(before: Fraction, after: Fraction) -> str:
    if before == after:
        return "same"
    return f"{'▲' if after > before else '▼'} {points_text(before, after)}"
