"""The dialog that a pencil opens: a form or a grid, and why nothing could be written."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from nicegui import ui

from rulewright import RulewrightError
from rulewright.frontends.web.amending import FreedTotals
from rulewright.frontends.web.workbench.markup import draw_problem, redrawn, tag, waiting
from rulewright.frontends.web.workbench.page_state import PageState

# It is given what was typed into the boxes that were changed, by their names.
Action = Callable[[Mapping[str, str]], Awaitable[Any]]


class Frame(ui.element, component="frame.js"):
    pass


class Dialog:
    """It opens at once, and is filled when the rules have been read. Nothing waits for it to close."""

    def __init__(self, page_state: PageState, heading: str) -> None:
        self.page_state, self.words = page_state, page_state.words
        self._actions: list[Action] = []
        self._is_busy = False
        # What its menu was last turned to, so that a slower, earlier form is not drawn over that one's.
        self.subject: object = None
        words = self.words
        with page_state.client.content, Frame() as self.frame:
            self.which = tag("div", "which")
            with tag("div", "body") as self.body:
                waiting(words.gettext("Opening…"))
            self.fault = tag("div", "fault")
            self.buttons = tag("div", "actions")
        self.frame.props["labels"] = {
            "tooLong": words.gettext("That is too much text for one change."),
            "lost": words.gettext("There is no connection. What you typed is still here: try again."),
            "unwritten": words.gettext(
                "These cells are not in the rules yet. “Change it” writes them, and “Cancel” discards them."
            ),
        }
        self.frame.on("send", lambda event: self._send(event.args)).on("leave", self.close, [])
        self.offer(heading, [])

    @property
    def is_closed(self) -> bool:
        return self.frame.is_deleted

    def close(self) -> None:
        if not self.is_closed:
            self.frame.delete()

    def offer(self, heading: str, actions: Sequence[tuple[str, Action]], leave: str | None = None) -> None:
        """The first action is the one that Enter takes."""
        self.frame.props["heading"] = heading
        self._actions = [action for _, action in actions]
        self.fault.clear()
        with redrawn(self.buttons):
            for number, (text, _) in enumerate(actions):
                tag("button", "link other" if number else "primary", text, type="submit", value=str(number))
            tag("button", "", leave or self.words.gettext("Cancel"), type="submit", value="cancel")

    def fail(self, error: RulewrightError) -> None:
        with redrawn(self.fault), tag("div", "notice error", role="alert"):
            draw_problem(error.problems[0], None)
        self.frame.run_method("refuse", "freed_to" if isinstance(error, FreedTotals) else None)

    def _send(self, sent: Any) -> None:
        match sent:
            case {"action": str(number), "typed": dict(typed)} if not self._is_busy:
                action = {str(n): one for n, one in enumerate(self._actions)}.get(number)
                if action:
                    self._is_busy = True
                    self.page_state.spawn(self._act(action, {key: str(text) for key, text in typed.items()}))

    async def _act(self, action: Action, typed: Mapping[str, str]) -> None:
        self.fault.clear()
        try:
            await action(typed)
            if not self.is_closed:
                self.frame.run_method("settle")
        except RulewrightError as error:
            if not self.is_closed:
                self.fail(error)
        finally:
            self._is_busy = False
