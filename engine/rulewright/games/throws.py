"""Rolls the dice that a GM gives in place of a number, in a ruling or a new sheet."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

import rulewright
from rulewright import Limits, Result, RulewrightError, to_json
from rulewright.api import LeadingDice, TypeDescription
from rulewright.core import paths
from rulewright.games.view import GameView
from rulewright.present.naming import Naming
from rulewright.present.story import Line, story

Steps = list[paths.Step]

NUMBER = TypeDescription("number")


class Throws:
    """All the dice of one entry, from one source. `rolled` has each place that took dice, with its roll."""

    def __init__(
        self,
        view: GameView,
        limits: Limits,
        seed: int | None,
        dice: Iterable[int] | None,
        rng: Random | None,
    ) -> None:
        if isinstance(dice, Iterable) and not isinstance(dice, str | bytes):
            dice = LeadingDice(dice)
        rulewright.roll("0", seed=seed, dice=dice, rng=rng)  # It refuses a bad source, or two.
        self._view, self._limits = view, limits
        self._script, self._rng = None if dice is None else list(dice), rng if seed is None else Random(seed)
        self._used = 0
        self._written: dict[str, str] = {}
        self.rolled: list[tuple[Steps, Result]] = []

    def into(self, kind: TypeDescription | None, given: Any, steps: Steps, depth: int = 0) -> Any:
        """A value of this type, with a roll in place of each text that stands where a number must."""
        if kind is None or depth > self._limits.nesting:
            return given
        if isinstance(given, str) and kind.family == "number":
            return self._number(given, steps)
        if isinstance(given, list | tuple) and kind.kind == "list":
            return [self.into(kind.item, part, [*steps, n], depth + 1) for n, part in enumerate(given, 1)]
        if isinstance(given, Mapping) and (kind.sheet or kind.kind == "map"):
            fields = self._view.description.sheets[kind.sheet].fields if kind.sheet else {}
            return {
                key: self.into(
                    fields[key].type if key in fields else kind.item, part, [*steps, str(key)], depth + 1
                )
                for key, part in given.items()
            }
        return given

    def _number(self, text: str, steps: Steps) -> Any:
        """A word that is no dice stays as it is, for its field to refuse."""
        try:
            parsed = rulewright.parse(text, limits=self._limits)
        except RulewrightError:
            if any(map(str.isdigit, text)):
                raise
            return text
        if not all(self._view.matching(name) for name in parsed.names):
            return text
        left = None if self._script is None else LeadingDice(self._script[self._used :])
        result = parsed.roll(self._view.read_by(parsed.names), dice=left, rng=self._rng)
        if result.dice:
            self._used += len(result.dice)
            self.rolled.append((steps, result))
            self._written[paths.joined(steps)] = text.strip()
        return result.value

    def faces(self) -> list[int]:
        """Every face, once all is rolled. It fails if more were given."""
        if unused := (self._script or [])[self._used :]:
            raise RulewrightError(
                f"too many dice were given: it took {self._used}, and did not use {unused[:30]}"
            )
        return [face for _, result in self.rolled for face in result.dice]

    def story(self, naming: Naming, held: Iterable[Mapping[str, Any]]) -> list[dict[str, str]]:
        """A line for each roll. `held` are the changes that took a value back to its bounds."""
        words, lines = naming.words, []
        bounds = {change["path"]: change for change in held}
        for steps, result in self.rolled:
            text = f"{naming.lead(steps)} {'; '.join(line.text for line in story(result.trace, words))}"
            if [node.total for node in result.trace.walk() if node.dice] != [result.value]:
                text += f"; {self._written[paths.joined(steps)]} = {naming.value(to_json(result.value))}"
            if change := bounds.get(paths.joined(steps)):
                text = words.gettext(
                    "{roll}; {value} is past its limit, so it counts as {limit}",
                    roll=text,
                    value=naming.value(change["from"]),
                    limit=naming.value(change["to"]),
                )
            lines.append(Line("dice", text)._asdict())
        return lines
