"""`rulewright play`: a prompt for the table."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import click

from rulewright import Question, Refused, RulewrightError
from rulewright.frontends.cli import options
from rulewright.frontends.cli.game.commands import file_argument
from rulewright.frontends.cli.game.repl import LEAVING, Repl
from rulewright.frontends.cli.output import say
from rulewright.games.entry_lines import heading
from rulewright.games.game import Game
from rulewright.present.questions import prompt_of
from rulewright.present.words import Words

if TYPE_CHECKING:
    from rulewright.frontends.cli.game.keyboard import Keyboard


class _Script:
    """Takes the place of the keyboard when the lines come from a pipe or a file, and echoes each."""

    def command(self, real_dice: bool) -> str:
        return self._read("> ")

    def answer(self, question: Question, words: Words) -> str:
        prompt = prompt_of(question, words)
        return self._read(prompt.lead + prompt.line)

    def _read(self, prompt: str) -> str:
        line = sys.stdin.buffer.readline().decode("utf-8-sig", errors="replace") if sys.stdin else ""
        if not line:
            raise EOFError
        say(prompt + line.strip())
        return line


@click.command()
@file_argument
@options.seed_option
@options.ask_dice_option
def play(file: Path, seed: int | None, ask_dice: bool) -> None:
    """Play a saved game at a prompt, with completion, history, odds and undo.

    'rulewright game new FILE RULESET' starts a game. Every line is saved as soon as it is done.
    """
    with Game(file) as game:
        _welcome(game)
        lines: Keyboard | _Script = _Script()
        if sys.stdin and sys.stdin.isatty():
            # It is slow to import, and the help of every command imports this module.
            from rulewright.frontends.cli.game import keyboard

            lines = keyboard.Keyboard(game)
        words = Words(game.lang)
        rng = None if seed is None else Random(seed)
        repl = Repl(game, lambda question, words: lines.answer(question, words).strip(), rng, ask_dice)
        with suppress(EOFError):
            while (line := _next_line(lines, repl)).lower() not in LEAVING:
                if line and not line.startswith("#"):
                    _try(repl, line, words)


def _welcome(game: Game) -> None:
    view = game.view()
    words = view.words
    say(f"{game.path}: {view.description.title}", bold=True)
    if view.sheets:
        say(words.gettext("Sheets: {names}", names=", ".join(view.roll_call().values())))
    elif kinds := view.description.sheets:
        say(words.gettext("There are no sheets yet. Type: add NAME {kinds}", kinds=" | ".join(kinds)))
    for entry in game.log(1):
        say(
            words.gettext(
                "Latest: {number}. {command}", number=entry.number, command=heading(entry, view.naming)
            )
        )
    say(
        words.gettext("Type a rule or some dice. Tab completes, 'help' explains, and 'quit' leaves."),
        dim=True,
    )


def _next_line(lines: Keyboard | _Script, repl: Repl) -> str:
    try:
        with suppress(RulewrightError):  # The line that follows will say what is wrong with the game.
            repl.watch_rules()
        return lines.command(repl.real_dice).strip()
    except KeyboardInterrupt:
        return ""


def _try(repl: Repl, line: str, words: Words) -> None:
    try:
        repl.do(line)
    except Refused as refusal:
        say(words.gettext("Refused: {reason}", reason=refusal.message), err=True, fg="yellow")
    except RulewrightError as error:
        say(str(error), err=True, fg="red")
    except (KeyboardInterrupt, EOFError):
        say(words.gettext("Stopped. A run that has not ended changes nothing."), err=True, dim=True)
    except BrokenPipeError:
        raise
    except Exception as error:
        # Not even a fault of ours may end the evening. The transaction has been rolled back.
        say(f"error: Rulewright itself failed at that line: {error!r}", err=True, fg="red")
