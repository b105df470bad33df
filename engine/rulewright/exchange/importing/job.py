"""One import as it goes: what was asked for, what has looked like a table, and what there is to report."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from rulewright import Problem
from rulewright.exchange.formulas import simple_reach
from rulewright.exchange.importing.drafts import Draft, Where

MOST_ENTRIES = 150_000
_COST_OF_ODDS = 300

# The codes of problems.
SKIPPED = "skipped"
DICE_GUESSED = "dice-guessed"


@dataclass(eq=False)
class Candidate:
    """Something that looks like a table. One that `is_wanted` needs no evidence that it is rolled.

    Its `reasons` are each guess made in reading it, and why it or a part of it is skipped.
    """

    id: str
    where: Where
    last_line: int | None
    title: str
    is_wanted: bool
    drafts: list[Draft] = field(default_factory=list)
    reasons: list[Problem] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)


@dataclass
class Job:
    """`wanted` has the ids of candidates to take whatever they look like."""

    split_columns: bool = False
    everything: bool = False
    wanted: Collection[str] = ()
    problems: list[Problem] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    _current: Candidate | None = None
    _first: int = 0
    _origins: dict[Draft, Candidate] = field(default_factory=dict)
    _namesakes: Counter[tuple[str, str]] = field(default_factory=Counter)
    _entries: int = 0
    _formulas: set[str] = field(default_factory=set)
    _said: dict[tuple[str, str], int] = field(default_factory=dict)

    def examine(self, where: Where, title: str, last_line: int | None = None) -> Candidate:
        """What is said from now on is about this candidate. A reader ends with `take`."""
        # An id outlasts a change to the other files, or to the lines above.
        self._namesakes[where.file, title[:100]] += 1
        id = f"{where.file}/{title[:100]}/{self._namesakes[where.file, title[:100]]}"
        self._current = Candidate(id, where, last_line, title, self.everything or id in self.wanted)
        self.candidates.append(self._current)
        self._first = len(self.problems)
        return self._current

    def take(self, drafts: list[Draft]) -> list[Draft]:
        """The tables that the candidate gave. Of one that gave none, only why is kept."""
        if candidate := self._current:
            if not drafts:
                self._keep_only_why(candidate)
            candidate.drafts = drafts
            self._origins |= dict.fromkeys(drafts, candidate)
        self._current = None
        return drafts

    def take_beside(self, draft: Draft, more: Draft) -> None:
        """One more table from the candidate that gave `draft`."""
        candidate = self._origins[more] = self._origins[draft]
        candidate.drafts = [*candidate.drafts, more]

    def turn_to(self, draft: Draft | None) -> None:
        """For the later stages: what is said from now on is about this table."""
        self._current = self._origins[draft] if draft else None

    def warn(self, where: Where, message: str, hint: str | None = None, code: str | None = None) -> None:
        """The table differs from its source, or may."""
        self._reason(where.problem("warning", message, hint, code))

    def guess(self, where: Where, message: str, hint: str | None = None, code: str | None = None) -> None:
        """The source does not say, and the likeliest reading is taken."""
        self._reason(where.problem("note", message, hint, code))

    def skip(self, where: Where, why: str, hint: str | None = None, severity: str = "note") -> None:
        self._reason(where.problem(severity, f"skipped: {why}", hint, SKIPPED))

    def note(self, where: Where, message: str, hint: str | None = None) -> None:
        """Worth knowing, though nothing is in doubt."""
        self.problems.append(note := where.problem("note", message, hint))
        if self._current:
            self._current.notes.append(note)

    def note_once(self, where: Where, message: str, hint: str | None = None) -> None:
        """For what holds all through a file: say it at the first place alone."""
        if (where.file, message) not in self._said:
            self._said[where.file, message] = len(self.problems)
            self.note(where, message, hint)

    def _keep_only_why(self, candidate: Candidate) -> None:
        del self.problems[self._first :]
        candidate.notes.clear()
        while self._said and next(reversed(self._said.values())) >= self._first:
            self._said.popitem()
        reasons, candidate.reasons = [reason for reason in candidate.reasons if reason.code == SKIPPED], []
        for reason in reasons:
            self._reason(reason)
        if not reasons:
            self.skip(candidate.where, "it has no rows")

    def _reason(self, problem: Problem) -> None:
        self.problems.append(problem)
        if self._current:
            self._current.reasons.append(problem)

    def count_dice(self, where: Where, roll: str) -> None:
        """Working out what unusual dice can reach takes as long as many rows do."""
        if not simple_reach(roll) and roll not in self._formulas:
            self._formulas.add(roll)
            self.count(where, _COST_OF_ODDS)

    def count(self, where: Where, entries: int = 1) -> None:
        """Bounds the time that an import takes. Heavy markup counts as rows do."""
        self._entries += entries
        if self._entries > MOST_ENTRIES:
            raise where.past_limit(f"there are more than {MOST_ENTRIES:,} rows, links and rolls")
