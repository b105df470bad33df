"""The page's building blocks: plain HTML elements, which a keyboard and a screen reader already know.

A ruleset's words reach the page only as an element's text or as the value of an attribute. Neither is
ever parsed, so nothing here may use `ui.html`, `ui.markdown`, or a string of `props`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from nicegui import html, ui

from rulewright import Problem, Refused, RulewrightError, WrongAnswer
from rulewright.api import DefinitionDescription, NoteDescription, RuleDescription
from rulewright.present.definitions import marks_in_words, provenance_in_words
from rulewright.present.steps import rule_outline
from rulewright.present.words import Words, capital

Element = ui.element


def tag(name: str, classes: str = "", text: str | None = None, /, **attributes: Any) -> Element:
    """`aria_label` gives `aria-label`, and an attribute that is None is left out."""
    given = {key.replace("_", "-"): value for key, value in attributes.items() if value is not None}
    element: Element = getattr(html, f"{name}_" if name in ("input", "del") else name)(text, **given)
    return element.classes(classes)


def button(text: str, action: Callable[[], Any], classes: str = "", **attributes: Any) -> Element:
    return tag("button", classes, text, type="button", **attributes).on("click.stop", lambda: action(), [])


def form(action: Callable[[], Any], classes: str = "") -> Element:
    """Enter in any field submits it. The engine judges the values, in better words than a browser's."""
    return tag("form", classes, novalidate=True).on("submit.prevent", lambda: action(), [])


def text_box(text: str, typed: Callable[[str], Any], classes: str = "", **attributes: Any) -> Element:
    # Vue would put `value` back on every redraw, over what has been typed since.
    box = tag("input", classes, defaultValue=text, autocomplete="off", spellcheck=False, **attributes)
    return box.on("input", lambda event: typed(str(event.args)), js_handler="e => emit(e.target.value)")


def tick_box(ticked: bool, changed: Callable[[bool], Any], **attributes: Any) -> Element:
    box = tag("input", type="checkbox", defaultChecked=ticked, **attributes)
    return box.on("change", lambda event: changed(bool(event.args)), js_handler="e => emit(e.target.checked)")


def menu(
    options: Sequence[tuple[str, Any]] | Mapping[str, Sequence[tuple[str, Any]]],
    chosen: Any,
    changed: Callable[[Any], Any],
    classes: str = "",
    **attributes: Any,
) -> Element:
    """A drop-down of labels and their values, or of named groups of those."""
    groups = options if isinstance(options, Mapping) else {"": options}
    values = [value for group in groups.values() for _, value in group]
    with tag("select", classes, **attributes) as select:
        for heading, group in groups.items():
            with tag("optgroup", label=heading) if heading and group else select:
                for label, value in group:
                    tag("option", "", label, defaultSelected=type(value) is type(chosen) and value == chosen)
    return select.on(
        "change", lambda event: changed(values[event.args]), js_handler="e => emit(e.target.selectedIndex)"
    )


def fold(summary: str, draw: Callable[[], Any], classes: str = "", is_open: bool = False) -> Element:
    """Something that folds open. It is drawn only then, since most of a long trace is never looked at."""
    with tag("details", classes, open=is_open) as details:
        tag("summary", "", summary)
        inside = tag("div", "folded")

    def fill() -> None:
        if not inside.default_slot.children:
            with inside:
                draw()

    if is_open:
        fill()
    return details.on("toggle", fill, [])


@contextmanager
def redrawn(container: Element) -> Iterator[None]:
    container.clear()
    with container:
        yield


def waiting(text: str) -> Element:
    return tag("p", "waiting", text, role="status")


def draw_error(error: RulewrightError, words: Words | None = None) -> None:
    """`words` are needed where a rule may refuse a player. Faults in a ruleset are told in English."""
    if isinstance(error, Refused):
        with tag("p", "notice warning", role="alert"):
            tag("strong", "", (words or Words()).gettext("The rules do not allow it.") + " ")
            tag("span", "", error.message)
    elif isinstance(error, WrongAnswer):
        # The fault is in what was typed, and not at the line of the rules that asked for it.
        with tag("div", "notice error", role="alert"):
            draw_problem(error.problems[0], None)
    else:
        draw_problems(error.problems)


def draw_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        with tag("div", f"notice {problem.severity}", role="alert"):
            draw_problem(problem, f"{problem.file}, line {problem.line}" if problem.file else None)


def draw_problem(problem: Problem, where: str | None) -> None:
    if where:
        tag("span", "where", where)
    tag("span", "", capital(problem.message))
    if problem.hint:
        tag("span", "hint", capital(problem.hint))


def draw_provenance(note: NoteDescription, words: Words) -> None:
    for kind, line in provenance_in_words(note, words).items():
        tag("p", f"provenance {kind}", line)


def badges(note: NoteDescription, words: Words) -> list[dict[str, str]]:
    return [
        {"kind": "guess" if kind == "assumed" else "house", "word": word, "reason": reason}
        for kind, (word, reason) in marks_in_words(note, words).items()
    ]


def draw_marks(note: NoteDescription, words: Words) -> None:
    for badge in badges(note, words):
        tag("span", f"badge {badge['kind']}", badge["word"], title=badge["reason"])


def draw_heading(
    one: DefinitionDescription,
    words: Words,
    action: str | None = None,
    act: Callable[[], Any] = lambda: None,
    classes: str = "",
) -> Element:
    """The top of an entry in the book, with a button if it has an `action`. It gives the title's line."""
    with tag("header") as header:
        with tag("h3", "", words.title(one)):
            draw_marks(one.note, words)
        if action:
            button(action, act, classes, aria_label=f"{action}: {words.title(one)}")
    if one.note.about:
        tag("p", "about", one.note.about)
    return header


def draw_steps(rule: RuleDescription, words: Words) -> None:
    headings = {
        "Before": words.gettext("Before"),
        "Steps": words.gettext("Steps"),
        "After": words.gettext("After"),
    }
    for part, lines in rule_outline(rule).items():
        if rule.before or rule.after:
            tag("p", "label", headings[part])
        tag("pre", "", "\n".join(lines))
