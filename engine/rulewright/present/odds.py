"""Odds and simulations as rows, with their captions, their means, and what is left out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple

from rulewright import Estimate, Odds, Ruleset, Simulation
from rulewright.present.grouping import Group, Tally, fitted
from rulewright.present.summaries import REFUSED_LEFT_OUT, Summary, caveats_of, is_endless, summary_of
from rulewright.present.tables import printed_lines, row_text
from rulewright.present.words import Words

NO_VALUE = "This rule gives no value. Ask about what it changes, with --of."


class Caption(NamedTuple):
    """The `label` of a table's row as the table is printed, and what the row `says`."""

    label: str
    says: tuple[str, ...] = ()


Captions = Mapping[str, Caption]
# Gives the words for each of some outcomes.
Namer = Callable[[Sequence[Any]], Sequence[str]]


class Row(NamedTuple):
    """A chance for each side. `at_least` is that of this row or a higher one, on the first side.

    A table's row has a `caption` for each column that it may be read in.
    """

    label: str
    chances: list[Fraction]
    caption: tuple[str, ...] = ()
    at_least: Fraction | None = None


class Chart(NamedTuple):
    """Sets of odds side by side. Only numbers have `means` and `summaries`.

    `remarks` say how the outcomes were grouped, and which were left out. `caveats` say how far the
    figures can be trusted. An estimate has the number of its `trials`.
    """

    headings: list[str]
    rows: list[Row]
    means: list[Fraction | None]
    summaries: list[Summary | None]
    remarks: list[str]
    caveats: list[str]
    trials: int | None = None

    @property
    def largest(self) -> Fraction:
        return max(chance for row in self.rows for chance in row.chances)

    def moving_most(self, count: int | None) -> list[Row]:
        moves = [abs(row.chances[-1] - row.chances[0]) for row in self.rows]
        furthest = sorted(range(len(moves)), key=lambda n: -moves[n])[:count]
        return [self.rows[n] for n in sorted(furthest)]

    def in_words(self, words: Words) -> Chart:
        """For a player, who does not know the outcomes by their ids."""
        return self._replace(rows=[row._replace(label=words.word(row.label)) for row in self.rows])

    def by_caption(self) -> Chart:
        """Each row goes by its caption, if it has one. Those that say the same are added up."""
        chances: dict[str, list[Fraction]] = {}
        for row in self.rows:
            known = chances.get(
                label := "; ".join(row.caption) or row.label, [Fraction(0)] * len(row.chances)
            )
            chances[label] = [one + other for one, other in zip(known, row.chances, strict=True)]
        return self._replace(rows=[Row(*row) for row in chances.items()])


class EstimateRow(NamedTuple):
    label: str
    caption: tuple[str, ...]
    share: Estimate


def chart_of(
    by_heading: Mapping[str, Odds], words: Words, captions: Captions | None = None, namer: Namer | None = None
) -> Chart:
    """A row for every outcome that any side has, and then for what is refused or unresolved."""
    sides = list(by_heading.values())
    tallies = [_named(odds.tally, namer) for odds in sides]
    groups, remarks = fitted(tallies, words, any(map(is_endless, sides)))
    rows = _rows(groups, [total for _, total in tallies], captions)
    refused, unresolved = [odds.refused for odds in sides], [odds.unresolved for odds in sides]
    lost = Row(words.gettext("(refused)"), refused), Row(words.gettext("(unresolved)"), unresolved)
    rows += [row for row in lost if any(row.chances)]
    means, summaries = [odds.mean for odds in sides], [summary_of(odds, words) for odds in sides]
    return Chart(list(by_heading), rows, means, summaries, remarks, caveats_of(sides, words))


def chart_of_estimates(
    by_heading: Mapping[str, Simulation],
    captions: Captions | None,
    words: Words | None = None,
    namer: Namer | None = None,
) -> Chart:
    """Simulations side by side, with one margin for all their chances: the widest."""
    sides, words = list(by_heading.values()), words or Words()
    tallies = [_named(side.tally, namer) for side in sides]
    groups, remarks = fitted(tallies, words)
    rows, summaries = (
        _rows(groups, [side.n for side in sides], captions),
        [summary_of(side, words) for side in sides],
    )
    refused = [Fraction(n - sum(count for _, count in counts), n) for counts, n in tallies]
    rows += [Row(words.gettext("(refused)"), refused)] if any(refused) else []
    shares = [side.share(int(p * side.n)) for row in rows for side, p in zip(sides, row.chances, strict=True)]
    margin = max(max(high - approx, approx - low) for approx, low, high in shares)
    points = _points(Fraction(margin))
    caveats = [
        words.gettext("Each chance is right to within {number} points, 19 times in 20.", number=points)
    ]
    caveats += [words.gettext(REFUSED_LEFT_OUT)] if any(refused) and any(summaries) else []
    return Chart(list(by_heading), rows, [None] * len(sides), summaries, remarks, caveats, sides[0].n)


def _named(tally: Tally, namer: Namer | None) -> Tally:
    """Numbers stay as they are, to be put in order and in ranges. Outcomes that read alike become one."""
    if namer is None:
        return tally
    outcomes, total = tally
    weights: dict[Any, int] = {}
    names = iter(namer([value for value, _ in outcomes if type(value) not in (int, Fraction)]))
    for value, weight in outcomes:
        key = value if type(value) in (int, Fraction) else next(names)
        weights[key] = weights.get(key, 0) + weight
    return list(weights.items()), total


def _rows(groups: Iterable[Group], totals: list[int], captions: Captions | None) -> list[Row]:
    return [
        Row(
            caption.label,
            list(map(Fraction, weights, totals)),
            caption.says,
            None if at_least is None else Fraction(at_least, totals[0]),
        )
        for label, weights, at_least in groups
        for caption in [(captions or {}).get(label, Caption(label))]
    ]


def estimates_of(simulation: Simulation, captions: Captions) -> tuple[list[EstimateRow], list[str]]:
    """The rows, and remarks like those of a `Chart`."""
    groups, remarks = fitted([simulation.tally], Words())
    rows = [
        EstimateRow(*captions.get(label, Caption(label)), simulation.share(count))
        for label, [count], _ in groups
    ]
    refused = [EstimateRow("(refused)", (), simulation.refused)] if simulation.refused.approx else []
    return rows + refused, remarks


def captions_of(
    rules: Ruleset, name: str, asked: Iterable[Mapping[str, Any] | None] = (None,), lang: str | None = None
) -> Captions:
    """A row with no id goes by its key, which a house rule moves. A GM knows it by what it says.

    What it says is in the columns that the table is read in, with any of the inputs that are `asked` about.
    """
    table = rules.description(lang=lang).tables.get(name)
    if table is None:
        return {}
    columns = {column for inputs in asked for column in rules.columns_read(name, inputs)}
    labels = {line.described.key: line.label for line in printed_lines(table)}
    captions: dict[str, Caption] = {}
    for line in table.lines:
        cells = [cell for cell in line.cells if not cell.id and (not columns or cell.column in columns)]
        said = {cell.column: text for cell in cells if (text := row_text(cell))}
        is_plain = len(set(said.values())) == 1 and len(said) >= len(columns)
        told = set(said.values()) if is_plain else [f"{column}: {text}" for column, text in said.items()]
        captions |= {cell.key: Caption(labels.get(cell.key, cell.key), tuple(told)) for cell in cells}
    return captions


def gives_no_value(sides: Iterable[Odds]) -> bool:
    values = [value for odds in sides for value, _ in odds.outcomes]
    return bool(values) and all(value is None for value in values)


def points_text(one: Fraction, other: Fraction) -> str:
    """How far apart two chances are. From 10% to 15% is 5 points, where "5%" could mean 10.5%."""
    return f"{_points(abs(other - one))} points"


def _points(chance: Fraction) -> str:
    points = chance * 100
    if points < Fraction(1, 200):
        return "<0.01"
    places = 2 if points < Fraction(199, 200) else 1
    return f"{floor(points * 10**places + Fraction(1, 2)) / 10**places:.{places}f}"
