"""Draws a question that a run waits on."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright import Question
from rulewright.frontends.web.workbench.markup import button, form, redrawn, tag, text_box
from rulewright.present.answers import answer_from
from rulewright.present.inputs import split_items
from rulewright.present.questions import prompt_of
from rulewright.present.words import Words


def draw_question(question: Question, answer: Callable[[Any], Any], words: Words) -> None:
    prompt, typed = prompt_of(question, words), [""]

    def submit() -> Any:
        return answer(answer_from(question, typed[0].strip(), words))

    def pick(label: str, face: Any) -> Any:
        """Each press adds a face to the box, and the last die's answers."""
        if question.count == 1:
            return answer([face])
        typed[0] = ", ".join(picked := [*filter(None, split_items(typed[0])), label])
        return submit() if len(picked) == question.count else draw_box()

    def draw_box() -> None:
        with redrawn(actions):
            text_box(typed[0], partial(typed.__setitem__, 0), aria_label=prompt.heading)
            tag("button", "primary", words.gettext("Answer"), type="submit")
            tag("span", "remark", prompt.help)

    with form(submit, "question"):
        if prompt.who:
            tag("p", "label", prompt.who)
        tag("p", "prompt", prompt.heading)
        if prompt.faces:
            with tag("div", "actions faces several" if (question.count or 1) > 1 else "actions faces"):
                for label, face in prompt.faces:
                    button(label, partial(pick, label, face))
        with tag("div", "actions", role="group", aria_label=prompt.heading) as actions:
            for label, choice, is_usual in prompt.buttons:
                button(label, partial(answer, choice), "primary" * is_usual)
        if not prompt.buttons:
            draw_box()
