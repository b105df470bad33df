"""A question as a player meets it, on a terminal or on a page."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulewright import Question
from rulewright.present.answers import offered, type_asked
from rulewright.present.forms import choice_label
from rulewright.present.throws import throw_asked
from rulewright.present.values import value_text
from rulewright.present.words import Words, gettext_noop

# How an answer of each kind is typed: in brief, and as a sentence.
_SHAPES = {
    "list": (gettext_noop("several, with commas"), gettext_noop("Put commas between them.")),
    "map": (
        gettext_noop("name: value, with commas"),
        gettext_noop("Write name: value, with commas between."),
    ),
    "dice": (gettext_noop("dice, such as 1d8 + 3"), gettext_noop("Dice, such as 1d8 + 3.")),
}


class Prompt(NamedTuple):
    """`line` asks it all at once. Where there is room, it is a `heading` and then `buttons`, or else a box
    with `help`. A button is its label, its answer, and whether it is the usual one.
    Beside a box, `faces` may be offered: each label and face, of which one is picked for each die.
    """

    who: str | None
    line: str
    heading: str
    help: str
    buttons: tuple[tuple[str, Any, bool], ...] = ()
    faces: tuple[tuple[str, Any], ...] = ()

    @property
    def lead(self) -> str:
        """What goes before `line`."""
        return f"{self.who}: " if self.who else ""


def prompt_of(question: Question, words: Words) -> Prompt:
    if question.kind == "dice":
        heading, line, help, faces = throw_asked(question, words)
        return Prompt(None, f"{line} ", heading, help, faces=faces)
    choices, default, kind = offered(question, words), question.default, type_asked(question).kind
    labels = [label for label, _ in choices]
    # To Python, true equals 1.
    usual = next((n for n, (_, choice) in enumerate(choices) if repr(choice) == repr(default)), None)
    bounds, bounds_help = _bounds(question.min, question.max, words)
    shape, shape_help = map(words.gettext, _SHAPES[kind]) if kind in _SHAPES else ("", "")
    if labels and kind == "list":
        shape_help = words.gettext("Any of {choices}, with commas between.", choices=", ".join(labels))
    elif labels and kind == "map":
        bounds_help = words.gettext("Each value is one of {choices}.", choices=", ".join(labels))
    line, helps = question.prompt, [shape_help, bounds_help]
    if remarks := "; ".join(
        filter(None, ["/".join(labels) or bounds, "" if labels and kind == "dice" else shape])
    ):
        line += f" ({remarks})"
    if default is not None:
        shown = _default_text(default, words) if usual is None else labels[usual]
        line += f" [{shown}]"
        helps.append(words.gettext("Left blank, it is {value}.", value=shown))
    buttons = tuple(
        (label, choice, number == (usual or 0))
        for number, (label, choice) in enumerate(choices)
        if kind not in ("list", "map")
    )
    return Prompt(question.who, f"{line} ", question.prompt, " ".join(filter(None, helps)), buttons)


def _default_text(default: Any, words: Words) -> str:
    items = default if default and isinstance(default, list) else [default]
    return ", ".join(choice_label(value_text(item), item, words) for item in items)


def _bounds(low: Any, high: Any, words: Words) -> tuple[str, str]:
    """In brief, and as a sentence."""
    if low is None and high is None:
        return "", ""
    if low is None:
        return words.gettext("to {high}", high=high), words.gettext("A number to {high}.", high=high)
    if high is None:
        return words.gettext("from {low}", low=low), words.gettext("A number from {low}.", low=low)
    return (
        words.gettext("from {low} to {high}", low=low, high=high),
        words.gettext("A number from {low} to {high}.", low=low, high=high),
    )
