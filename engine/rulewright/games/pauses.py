"""What a game adds to the state of a paused run, so as to take it up again on the same sheets."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from rulewright import Pause, RulewrightError, to_json
from rulewright.games.inputs import RunInputs, digest_of
from rulewright.games.journal import Journal
from rulewright.games.view import GameView


def paused(given: RunInputs, step: Pause, run_id: str) -> Pause:
    step.question = given.question(step.question)
    own = {"inputs": to_json(given.named), "sheets": given.digest(), "asked": step.question.type}
    step.state = {**step.state, "game": {**own, "id": run_id, "reader": given.view.reader}}
    return step


class PausedRun(NamedTuple):
    """`asked` is the type of its question, and `reader` the language of whoever is asked."""

    rule: str
    inputs: Any
    digest: str
    asked: str
    run_id: str
    reader: str | None

    @classmethod
    def of(cls, state: Mapping[str, Any]) -> Self:
        try:
            own = state["game"]
            # Release 0.1.0 gave runs no id, so a state from it is known by its content.
            run_id = str(own["id"]) if "id" in own else digest_of(to_json(state), sort_keys=True)
            reader = str(own["reader"]) if own.get("reader") else None
            return cls(state["name"], own["inputs"], own["sheets"], str(own["asked"]), run_id, reader)
        except (KeyError, TypeError, ValueError, AttributeError):
            raise RulewrightError(
                "this is not the state of a game's paused run", hint="give Pause.state back unchanged"
            ) from None

    def given(self, now: Journal, view: GameView) -> RunInputs:
        """It fails if the run has ended, or a sheet in it has changed."""
        if number := now.ending_of(self.run_id):
            raise RulewrightError(
                f"this run of '{self.rule}' has ended already, as entry {number}",
                hint="start it again, or undo that entry to answer anew",
            )
        given = RunInputs(view, self.rule, self.inputs, fills_in=False)
        if given.digest() != self.digest:
            raise RulewrightError(
                f"a sheet in '{self.rule}' was changed while it waited for an answer",
                hint="nothing of this run was saved: start it again",
            )
        return given
