"""What each line typed at the prompt does."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import rulewright
from rulewright import Question, RulewrightError
from rulewright.frontends.cli.game import printing, sheet_lines
from rulewright.frontends.cli.game.line_options import OPTIONS, options_in
from rulewright.frontends.cli.grids import print_grid
from rulewright.frontends.cli.output import print_problems, say
from rulewright.frontends.cli.prompts import Teller, play_out
from rulewright.games import Entry, Game, arguments
from rulewright.games.names import nearest
from rulewright.present.answers import answers_for
from rulewright.present.forms import field_summary, usage_of
from rulewright.present.inputs import matching, parse_dice, split_line, untyped
from rulewright.present.interviews import Interview
from rulewright.present.words import Words, gettext_noop

# Each command, with what follows it and what it does.
COMMANDS = {
    "run": ("RULE [INPUT=VALUE ...]", gettext_noop("run a rule or table; 'run' may be left out")),
    "roll": ("EXPRESSION", gettext_noop("roll dice, such as 2d6+1; 'roll' may be left out")),
    "odds": ("RULE ... [of EXPRESSION]", gettext_noop("the odds of a run or of dice, changing nothing")),
    "undo": ("[N]", gettext_noop("take back the latest entry, or N of them")),
    "redo": ("[N]", gettext_noop("put back what was undone")),
    "show": ("[NAME ...]", gettext_noop("a line for each sheet, or the whole of those named")),
    "add": ("[COUNT] [NAME] SHEET [PRESET] ...", gettext_noop("add a sheet, or several")),
    "remove": ("NAME", gettext_noop("take a sheet out of the game")),
    "set": ("NAME.FIELD=VALUE ...", gettext_noop("make a ruling; += and -= work too")),
    "note": ("TEXT", gettext_noop("write in the journal")),
    "dice": ("real | auto", gettext_noop("type in real dice, or have them rolled")),
    "why": ("", gettext_noop("every step, die and assumption of the last run")),
    "log": ("[N | all]", gettext_noop("the latest entries of the journal")),
    "rules": ("[WORD]", gettext_noop("list the rules and tables")),
    "reload": ("[--with | --without HOUSE_RULE]", gettext_noop("take up the edited rules")),
    "help": ("[RULE]", gettext_noop("this list, or a rule's inputs")),
    "quit": ("", gettext_noop("leave; everything is saved already")),
}
# What `help COMMAND` adds.
_MORE = {
    "add": gettext_noop(
        "A preset can stand for its kind, and dice are rolled for each sheet: add 3 goblin hp=2d6"
    ),
    "set": gettext_noop(
        "Dice, lists and maps too: hero.hp -= 1d4, hero.gear += rope, hero.gear -= rope, hero.skills.swim = 2"
    ),
    "reload": gettext_noop("NAME.FIELD=VALUE mends a sheet that no longer fits, and --drop lets a field go."),
}
LEAVING = ("quit", "exit")

_ENTRIES_SHOWN = 10
_ASSIGNMENT = re.compile(r"[^\s.=]+\.(?:[^\s=<>!\[]|\[[^\[\]]*\])+\s*[+-]?=(?!=)")
_OF = re.compile(r"\s(?:--of[=\s]|of\s)")


class Repl:
    """One sitting at a game. `ask` puts a question to a player, and gives back what they typed."""

    def __init__(
        self, game: Game, ask: Callable[[Question, Words], str], rng: Random | None, real_dice: bool
    ) -> None:
        self.game, self.ask, self.rng, self.real_dice = game, ask, rng, real_dice
        self.latest: Entry | None = None
        self._rules_had_changed = False

    def watch_rules(self) -> None:
        """Say so, once, when the rules' files come to differ from the game's copy."""
        changed = self.game.rules_changed()
        if changed and not self._rules_had_changed:
            printing.print_rules_changed(self.game.view(), "reload")
        self._rules_had_changed = changed

    @property
    def _own(self) -> Words:
        """For the prompt's own sentences."""
        return Words(self.game.lang)

    def runnables(self) -> list[str]:
        return self.game.view().runnables

    def do(self, line: str) -> None:
        word, rest = _first_word(line)
        command = "help" if word == "?" else word.lower()
        if command in COMMANDS:
            try:
                getattr(self, f"_{command}")(rest)
            except RulewrightError:
                if command != "run" and word in self.runnables():
                    say(
                        self._own.gettext(
                            "For the rule called {rule}, type: run {line}", rule=word, line=line
                        ),
                        err=True,
                        dim=True,
                    )
                raise
        elif self._runnable(word):
            self._run(line)
        elif _ASSIGNMENT.match(line):
            self._set(line)
        elif name := self.game.view().matching(line):
            self._show(name)
        else:
            self._must_be_dice(word)
            self._roll(line)

    def _runnable(self, word: str) -> str | None:
        return matching(word, self.runnables())

    def _must_be_dice(self, word: str) -> None:
        """A misspelt rule is likelier than an expression that starts with a bare name."""
        if word.isidentifier() and rulewright.name_fault(word) is None:
            if word in self.game.kinds:
                raise RulewrightError(
                    f"'{self.game.view().called(word)}' is a whole sheet",
                    hint=f"name one of its fields: {word}.FIELD",
                )
            known = [*COMMANDS, *self.runnables(), *self.game.kinds]
            raise RulewrightError(
                f"there is no rule, table or command called '{word}'",
                hint=nearest(word, known) or "'rules' lists the rules, and 'help' the commands",
            )

    def _call(self, text: str, command: str) -> tuple[str, dict[str, Any], dict[str, Any]]:
        """The rule, its inputs, and the options of an `Interview`."""
        word, *words = _words(command, text, least=1)
        if not (rule := self._runnable(word)):
            raise RulewrightError(
                f"there is no rule or table called '{word}'",
                hint=nearest(word, self.runnables()) or "'rules' lists them",
            )
        options, view = options_in(words, OPTIONS["run"]), self.game.view()
        how = {
            **options.dice(self.rng),
            "ask_dice": self.real_dice,
            "defaults": "--defaults" in options.given,
            "answers": answers_for(view.rules, rule, untyped(options.every("--answer"))),
        }
        pairs = arguments.name_the_words(view, rule, options.plain)
        return rule, arguments.run_inputs(view, rule, pairs), how

    def _run(self, text: str) -> None:
        rule, inputs, how = self._call(text, "run")
        interview, teller = Interview(self.game, rule, inputs, **how), Teller(self.game.view().words)
        self._done(play_out(interview, teller, self.ask, in_game=True), teller)

    def _done(self, entry: Entry, teller: Teller | None = None) -> None:
        self.latest = entry if entry.result else self.latest
        printing.print_done(entry, self.game.view(), teller, more="'why'")

    def _roll(self, text: str) -> None:
        expression, given, faces = text.partition("--dice")
        if not expression.strip():
            raise _usage("roll")
        dice = parse_dice(faces.lstrip("=")) if given else None
        print_problems(rulewright.parse(expression.strip()).warnings, err=True)
        self._done(self.game.roll(expression.strip(), dice=dice, rng=None if given else self.rng))

    def _odds(self, text: str) -> None:
        if not text:
            raise _usage("odds")
        word = _first_word(text)[0]
        if not self._runnable(word):
            self._must_be_dice(word)
            printing.print_odds_of_expression(self.game, rulewright.parse(text))
            return
        text, *of = _OF.split(text, maxsplit=1)
        rule, inputs, how = self._call(text, "odds")
        asked = of[0].strip() if of else None
        if asked and re.fullmatch(r'"[^"]*"', asked):
            asked = asked[1:-1]
        printing.print_odds_of_run(self.game, rule, inputs, asked, how["answers"])

    def _undo(self, text: str) -> None:
        for _ in range(_count("undo", text, 1)):
            printing.print_turned_over(self.game.undo(), self.game.view(), backwards=True)

    def _redo(self, text: str) -> None:
        for _ in range(_count("redo", text, 1)):
            printing.print_turned_over(self.game.redo(), self.game.view(), backwards=False)

    def _show(self, text: str) -> None:
        view = self.game.view()
        sheet_lines.print_sheets(view, [text] if text and view.matching(text) else split_line(text))

    def _add(self, text: str) -> None:
        options = options_in(split_line(text), OPTIONS["add"])
        if not options.plain:
            raise _usage("add")
        asked = arguments.addition(self.game.view(), options.plain, options.number("--count"))
        self._done(asked.make(self.game, **options.dice(self.rng)))
        printing.print_how_to_add_several(asked, self.game.view())

    def _remove(self, text: str) -> None:
        view = self.game.view()
        name = view.matching(text) or view.sheet_name(_words("remove", text, least=1, most=1)[0])
        self._done(self.game.remove(name))

    def _set(self, text: str) -> None:
        options = options_in(_words("set", text, least=1), OPTIONS["set"])
        values = arguments.field_values(self.game.view(), options.plain)
        self._done(self.game.set(values, **options.dice(self.rng)))

    def _note(self, text: str) -> None:
        if not text:
            raise _usage("note")
        self._done(self.game.note(text))

    def _dice(self, text: str) -> None:
        if text.lower() not in ("", "real", "auto"):
            raise _usage("dice")
        self.real_dice = text.lower() == "real" if text else self.real_dice
        say(
            self._own.gettext("You throw the dice of each rule, and type the faces.")
            if self.real_dice
            else self._own.gettext("The dice are rolled for you.")
        )

    def _why(self, text: str) -> None:
        _words("why", text, most=0)
        if not (latest := self.latest):
            say(self._own.gettext("Nothing has been run since the game was opened."))
            return
        since = sum(entry.number for entry in self.game.log(1)) - latest.number
        stands = since >= 0 and self.game.log(since + 1)[:1] == [latest]
        printing.print_why(latest, self.game.view(), is_undone=not stands)

    def _log(self, text: str) -> None:
        printing.print_log(
            self.game.log(None if text == "all" else _count("log", text, _ENTRIES_SHOWN)), self.game.view()
        )

    def _rules(self, text: str) -> None:
        view = self.game.view()
        rows = [[name, view.description.runnable(name).note.about or ""] for name in sorted(view.runnables)]
        rows = [row for row in rows if text.casefold() in " ".join(row).casefold()]
        print_grid(None, rows)
        say(
            self._own.gettext("'help RULE' gives a rule's inputs.")
            if rows
            else self._own.gettext("No rule or table mentions '{text}'.", text=text),
            dim=True,
        )

    def _reload(self, text: str) -> None:
        options = options_in(split_line(text), OPTIONS["reload"])
        entry = self.game.reload(
            options.last("--ruleset"),
            *options.every("--with"),
            constants={**dict.fromkeys(options.every("--unset")), **untyped(options.every("--set"))},
            lang=options.last("--lang"),
            values=untyped(options.plain),
            drop="--drop" in options.given,
            without=options.every("--without"),
        )
        printing.print_reloaded(entry, self.game.view())

    def _help(self, text: str) -> None:
        if name := self._runnable(text):
            described = self.game.view().description.runnable(name)
            say(usage_of(described), bold=True)
            if described.note.about:
                say(described.note.about)
            print_grid(
                None,
                [[n, field_summary(f, self._own), f.note.about or ""] for n, f in described.inputs.items()],
            )
        elif text and text not in COMMANDS:
            raise RulewrightError(
                f"there is no rule, table or command called '{text}'",
                hint=nearest(text, [*COMMANDS, *self.runnables()]),
            )
        else:
            print_grid(
                None,
                [
                    [f"{n} {after}", self._own.gettext(does)]
                    for n, (after, does) in COMMANDS.items()
                    if text in ("", n)
                ],
            )
            if text in _MORE:
                say(self._own.gettext(_MORE[text]))
                say(self._own.gettext("Also: {options}", options=" ".join(OPTIONS[text])))
            if text in ("", "run"):
                say(
                    self._own.gettext(
                        "Inputs in order need no names. Also: --dice 6,5 --answer NAME=V --defaults"
                    )
                )
                say(
                    self._own.gettext(
                        "At a question, Enter takes the [default], undo goes back, and Ctrl-C gives up."
                    )
                )

    def _quit(self, text: str) -> None:
        raise _usage("quit")  # The prompt leaves on the bare word, so something followed it.


def _first_word(line: str) -> tuple[str, str]:
    word, *rest = line.split(maxsplit=1)
    return word, "".join(rest).strip()


def _usage(command: str) -> RulewrightError:
    return RulewrightError(f"that is written: {command} {COMMANDS[command][0]}".rstrip())


def _words(command: str, text: str, least: int = 0, most: int | None = None) -> Sequence[str]:
    words = split_line(text)
    if len(words) < least or (most is not None and len(words) > most):
        raise _usage(command)
    return words


def _count(command: str, text: str, default: int) -> int:
    if text and not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise _usage(command)
    return int(text or default)
