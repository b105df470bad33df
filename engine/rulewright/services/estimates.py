"""The answer of a simulation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import sqrt
from typing import Any, NamedTuple

from rulewright.core.plain import to_json, to_plain
from rulewright.core.values import Value, is_number, number_text
from rulewright.exact import summaries
from rulewright.exact.outcomes import Tally

_Z = 1.959963984540054  # The normal distribution has 95% within this many deviations.


class Estimate(NamedTuple):
    """A figure, and its 95% interval."""

    approx: float
    low: float
    high: float


def _proportion(count: int, n: int) -> Estimate:
    """Wilson's interval, which stays honest for an outcome that is rare or was never seen."""
    middle = (count + _Z**2 / 2) / (n + _Z**2)
    reach = _Z * sqrt(count * (n - count) / n + _Z**2 / 4) / (n + _Z**2)
    return Estimate(count / n, middle - reach if count else 0.0, middle + reach if count < n else 1.0)


class Simulation:
    """What `n` runs came to. The same `seed` gives the same again."""

    def __init__(
        self, counts: Mapping[Value, int], refused: int, n: int, seed: int, first: Iterable[Value]
    ) -> None:
        self._first, self._refusals = list(first), refused
        self._tally = Tally(counts, self._first)
        self._counts = self._tally.weights
        self.n = n
        self.seed = seed
        self.refused = _proportion(refused, n)

    @property
    def outcomes(self) -> list[tuple[Any, Estimate]]:
        return [(to_plain(value), _proportion(count, self.n)) for value, count in self._counts.items()]

    @property
    def tally(self) -> tuple[list[tuple[Any, int]], int]:
        """How often each outcome came up, and in how many runs. For Rulewright's own use."""
        return [(to_plain(value), count) for value, count in self._counts.items()], self.n

    def share(self, count: int) -> Estimate:
        """The estimate for whatever came up that often. For Rulewright's own use."""
        return _proportion(count, self.n)

    def joined(self, other: Simulation) -> Simulation:
        """These runs and another's, which no one seed gives again. For Rulewright's own use."""
        counts = Counter(self._counts) + Counter(other._counts)
        return Simulation(counts, self._refusals + other._refusals, self.n + other.n, self.seed, self._first)

    def probability(self, value: Any) -> Estimate:
        return _proportion(self._tally.weight_of(value), self.n)

    @property
    def mean(self) -> Estimate | None:
        """Of the runs that were not refused. None unless the outcomes are numbers that a float can hold."""
        if not self._counts or not all(is_number(value) and abs(value) < 1e150 for value in self._counts):
            return None
        runs = sum(self._counts.values())
        mean = Fraction(sum(value * count for value, count in self._counts.items()), runs)
        squares = sum(float(value - mean) ** 2 * count for value, count in self._counts.items())
        reach = _Z * sqrt(squares / max(1, runs - 1) / runs)
        return Estimate(float(mean), mean - reach, mean + reach)

    @property
    def _is_numeric(self) -> bool:
        return bool(self._counts) and all(map(is_number, self._counts))

    @property
    def median(self) -> int | Fraction | None:
        """The lowest outcome that half of the runs were at or below, of those that were not refused."""
        return summaries.quantile(self._counts, Fraction(1, 2)) if self._is_numeric else None

    @property
    def middle_half(self) -> tuple[int | Fraction, int | Fraction] | None:
        """As the median, for a quarter and for three quarters of the runs."""
        return summaries.middle_half(self._counts) if self._is_numeric else None

    @property
    def standard_deviation(self) -> float | None:
        """That of a sample, which divides by one less than the number of runs."""
        if not self._is_numeric:
            return None
        runs = sum(self._counts.values())
        return summaries.root(summaries.variance(self._counts) * runs / max(1, runs - 1))

    def to_json(self) -> dict[str, Any]:
        mean, counted = self.mean, zip(self.outcomes, self._counts.values(), strict=True)
        median, middle = self.median, self.middle_half
        return {
            "n": self.n,
            "seed": self.seed,
            "outcomes": [
                {"value": to_json(value), "count": count, **share._asdict()}
                for (value, share), count in counted
            ],
            "refused": self.refused._asdict(),
            "mean": mean._asdict() if mean else None,
            "median": None if median is None else number_text(median),
            "middle_half": None if middle is None else list(map(number_text, middle)),
            "standard_deviation": self.standard_deviation,
        }

    def __repr__(self) -> str:
        return f"<Simulation of {self.n:,} runs, seed {self.seed}>"
