"""Draws what a run did: its story, its outcome, and its trace."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from rulewright import Pause, Result, Trace
from rulewright.frontends.web.workbench.markup import fold, tag
from rulewright.present.results import LABELS, assumed_of, outcome
from rulewright.present.story import Line, story
from rulewright.present.values import count_text
from rulewright.present.words import Words

_MOST_LINES = 300


def draw_story(step: Result | Pause, words: Words) -> None:
    draw_lines(story(step.trace, words), words)


def draw_lines(lines: Sequence[Line], words: Words) -> None:
    with tag("div", "telling"), tag("div", "story"):
        if len(lines) > _MOST_LINES:
            tag(
                "p",
                "remark",
                words.gettext(
                    "{count} earlier lines are only in the trace.", count=count_text(len(lines) - _MOST_LINES)
                ),
            )
        for line in lines[-_MOST_LINES:]:
            tag("p", "said" if line.kind == "text" else "dice", line.text)


def draw_outcome(result: Result, words: Words) -> None:
    draw_ending([line for line in outcome(result, words) if line.kind != "assumed"], result, words)


def draw_ending(lines: Sequence[Line], result: Result, words: Words) -> None:
    """The `lines` say what the run came to. Its assumptions and its trace follow, folded."""
    with tag("div", "outcome"):
        if not (lines or result.text):
            tag("p", "said", words.gettext("Nothing changes."))
        for line in sorted(lines, key=lambda line: line.kind != "result")[:_MOST_LINES]:
            with tag("p", line.kind):
                if line.kind in LABELS:
                    tag("span", "label", words.gettext(LABELS[line.kind]))
                tag("span", "", line.text)
    if assumptions := result.assumptions:
        summary = words.ngettext(
            "{n} assumption, not from the book", "{n} assumptions, not from the book", len(assumptions)
        )
        fold(summary, partial(draw_assumptions, assumptions, words), "assumptions")
    # The outermost call is the run itself, which the reader has just asked for.
    top = [
        part for node in result.trace.children for part in (node.children if node.kind == "call" else [node])
    ]
    fold(words.gettext("Trace: every step and die"), partial(_draw_nodes, top, words), "trace")


def draw_assumptions(assumptions: list[dict[str, str]], words: Words) -> None:
    for used in assumptions:
        with tag("p"):
            tag("b", "", f"{assumed_of(used['what'], words)}:")
            tag("span", "", f" {used['assumed']}")


def _draw_nodes(nodes: list[Trace], words: Words) -> None:
    for node in nodes[:_MOST_LINES]:
        if node.children:
            fold(node.text or node.kind, partial(_draw_nodes, node.children, words), f"node is-{node.kind}")
        else:
            tag("p", f"node is-{node.kind}", node.text)
    if rest := nodes[_MOST_LINES:]:
        fold(
            words.gettext("{count} more", count=count_text(len(rest))),
            partial(_draw_nodes, rest, words),
            "node",
        )
