"""Asks the player at the terminal, until a run has all that it needs."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable

import click

from rulewright import Pause, Question, Result, RulewrightError, WrongAnswer, printable
from rulewright.frontends.cli.output import print_lines, say
from rulewright.present.answers import answer_from
from rulewright.present.inputs import matching
from rulewright.present.interviews import Done, Interview
from rulewright.present.questions import prompt_of
from rulewright.present.story import Line, happenings, joined
from rulewright.present.throws import refusal_of
from rulewright.present.words import Words

_BACK = "undo"


def can_ask(as_json: bool = False) -> bool:
    return not as_json and sys.stdin is not None and sys.stdin.isatty()


def read_line(prompt: str) -> str:
    """The prompt goes to standard error, so that the output can be piped."""
    click.echo(printable(prompt), nl=False, err=True)
    line = sys.stdin.readline()
    if not line:
        click.echo(err=True)
        raise RulewrightError("the input ended before this was answered")
    if not sys.stdin.isatty():
        click.echo(err=True)
    return line.strip()


def ask(question: Question, words: Words) -> str:
    prompt = prompt_of(question, words)
    return read_line(prompt.lead + prompt.line)


class Teller:
    """Prints a run's story as it grows, each roll and each line once."""

    def __init__(self, words: Words, err: bool = False) -> None:
        self.words, self.err = words, err
        self.told: Counter[Line] = Counter()

    def tell(self, step: Result | Pause) -> None:
        seen: Counter[Line] = Counter()
        new = []
        for line in happenings(step.trace, self.words):
            seen[line] += 1
            if seen[line] > self.told[line]:
                new.append(line)
        print_lines(joined(new), self.words, self.err)
        self.told |= seen


def play_out(
    interview: Interview[Done],
    teller: Teller,
    ask: Callable[[Question, Words], str] = ask,
    in_game: bool = False,
) -> Done:
    """A wrong answer is asked for again. A game's sheets answer to their names, and `undo` goes back."""
    step, answered, words = interview.start(), list[Pause](), teller.words
    while isinstance(step, Pause):
        teller.tell(step)
        question = step.question
        typed = ask(question, words)
        if in_game and typed.casefold() == _BACK and not matching(_BACK, question.labels or ()):
            said = (
                words.gettext("Back one question.")
                if answered
                else words.gettext("This is the first question. Ctrl-C gives up.")
            )
            say(said, err=True, dim=True)
            step = answered.pop() if answered else step
            teller.told = Counter(happenings(step.trace, words))
            continue
        try:
            following = interview.answer(step, answer_from(question, typed, words, by_name=in_game))
        except WrongAnswer as error:
            say(refusal_of(question, error, words), err=True, fg="red")
        else:
            answered.append(step)
            step = following
    return step
