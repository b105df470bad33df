"""`rulewright game`: the commands that each do one thing to a saved game."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from rulewright.frontends.cli import options
from rulewright.frontends.cli.game import printing, sheet_lines
from rulewright.frontends.cli.output import command_line, print_json, say
from rulewright.frontends.cli.prompts import Teller, can_ask, play_out
from rulewright.games import Entry, Game, arguments, write_up
from rulewright.games.adding import MOST_AT_ONCE
from rulewright.present.answers import answers_for
from rulewright.present.inputs import untyped
from rulewright.present.interviews import Interview
from rulewright.present.words import Words as ReadersWords

Words = tuple[str, ...]

file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(cls=_InOrder)
def game() -> None:
    """Keep sheets from one roll to the next in a saved game, with a journal and undo.

    FILE is the saved game. 'rulewright play FILE' does all of this at a prompt.
    """


def _on_a_game(command: Callable[..., None]) -> click.Command:
    """A command whose first argument is a FILE, which it gets as an open `Game`."""

    @wraps(command)
    def opened(file: Path, **given: Any) -> None:
        with Game(file) as saved:
            command(saved, **given)

    return game.command(command.__name__.rstrip("_"))(file_argument(opened))


def _report(saved: Game, entry: Entry, as_json: bool, key: str = "") -> None:
    """`key` is `undone` or `redone` for an entry that is not new."""
    if as_json:
        print_json({key: entry.to_json()} if key else entry.to_json())
    elif key:
        printing.print_turned_over(entry, saved.view(), backwards=key == "undone")
    else:
        printing.print_done(entry, saved.view())


@game.command()
@file_argument
@click.argument("ruleset")
@options.rules_options
@options.lang_option
@options.json_option
def new(
    file: Path, ruleset: str, house_rules: Words, constants: dict[str, Any], lang: str | None, as_json: bool
) -> None:
    """Start a game in a new file, with its own copy of the rules."""
    with Game.create(file, ruleset, *house_rules, constants=constants, lang=lang) as saved:
        described = saved.rules.description(lang=lang)
    if as_json:
        print_json(
            {"file": str(file), "title": described.title, "rulesets": described.rulesets, "lang": lang}
        )
    else:
        say(f"Started {file}: {described.title}")


@_on_a_game
@click.argument(
    "words", metavar="[COUNT] [NAME] SHEET [PRESET | @FILE] [FIELD=VALUE]...", nargs=-1, required=True
)
@click.option("--count", type=int, metavar="N", help=f"Add N sheets, up to {MOST_AT_ONCE}.")
@options.seed_option
@options.dice_option
@options.json_option
def add(saved: Game, words: Words, count: int | None, as_json: bool, **how: Any) -> None:
    """Add a sheet of the kind SHEET and call it NAME, or add several.

    A preset can stand for its kind, and dice for a number are rolled for each sheet: 3 goblin hp=2d6.
    """
    options.one_source_of_dice(**how)
    asked = arguments.addition(saved.view(), words, count)
    _report(saved, asked.make(saved, **how), as_json)
    if not as_json:
        printing.print_how_to_add_several(asked, saved.view())


@_on_a_game
@click.argument("name")
@options.json_option
def remove(saved: Game, name: str, as_json: bool) -> None:
    """Take a sheet out of the game."""
    _report(saved, saved.remove(saved.view().sheet_name(name)), as_json)


@_on_a_game
@click.argument("rule")
@click.argument("pairs", metavar="[INPUT=VALUE]...", nargs=-1)
@options.run_options
def run(saved: Game, rule: str, pairs: Words, defaults: bool, trace: bool, as_json: bool, **how: Any) -> None:
    """Run a rule or roll a table, and keep what it does.

    A sheet input names one of the game's sheets, as in target=hero. If it is left out, it is the game's
    only sheet of that kind, and a list of sheets is all of them.
    """
    options.one_source_of_dice(how["seed"], how["dice"])
    lang = how["lang"] or saved.lang
    teller = Teller(ReadersWords(lang, saved.rules.description(lang=lang)), err=as_json)
    inputs = arguments.run_inputs(saved.view(), rule, pairs)
    how["answers"] = answers_for(saved.rules, rule, how["answers"])
    interview = Interview(saved, rule, inputs, defaults or not can_ask(as_json), **how)
    entry = play_out(interview, teller, in_game=True)
    assert entry.result is not None
    if as_json:
        told = {"assumptions": entry.result.assumptions, "trace": entry.result.trace.to_json()}
        print_json({**entry.to_json(), "sheets": saved.sheets, **told})
    elif trace:
        say(str(entry.result.trace))
    else:
        printing.print_done(entry, saved.view(), teller)


@_on_a_game
@click.argument("rule")
@click.argument("pairs", metavar="[INPUT=VALUE]...", nargs=-1)
@click.option("--of", metavar="EXPRESSION", help="What to give the odds of, such as hero.health.")
@options.answer_option
@options.json_option
def odds(
    saved: Game, rule: str, pairs: Words, of: str | None, answers: dict[str, Any], as_json: bool
) -> None:
    """Give the exact odds of a run from the sheets as they stand, and change nothing."""
    inputs = arguments.run_inputs(saved.view(), rule, pairs)
    answers = answers_for(saved.rules, rule, answers)
    if as_json:
        print_json(printing.odds_of_run(saved, rule, inputs, of, answers).to_json())
    else:
        printing.print_odds_of_run(saved, rule, inputs, of, answers)


@_on_a_game
@click.argument("pairs", metavar="NAME.FIELD=VALUE...", nargs=-1, required=True)
@options.seed_option
@options.dice_option
@options.json_option
def set_(saved: Game, pairs: Words, as_json: bool, **how: Any) -> None:
    """Make a ruling of your own, such as hero.health=3 or hero.health-=1d4.

    hero.gear+=rope adds to a list, hero.gear-=rope takes from it, and hero.skills.swim=2 sets a map's key.
    """
    if unknown := [word for word in pairs if word.startswith("--")]:
        raise click.NoSuchOption(unknown[0], possibilities=["--dice", "--seed", "--json"])
    options.one_source_of_dice(**how)
    _report(saved, saved.set(arguments.field_values(saved.view(), pairs), **how), as_json)


@_on_a_game
@click.argument("words", metavar="TEXT...", nargs=-1, required=True)
@options.json_option
def note(saved: Game, words: Words, as_json: bool) -> None:
    """Write a note in the journal."""
    _report(saved, saved.note(" ".join(words)), as_json)


set_.context_settings["ignore_unknown_options"] = True  # As at the prompt, -= may stand alone.
note.context_settings["ignore_unknown_options"] = True  # A note may start with a dash.


@_on_a_game
@click.argument("names", metavar="[NAME]...", nargs=-1)
@options.json_option
def show(saved: Game, names: Words, as_json: bool) -> None:
    """Show each sheet on one line, or the whole of those that are named."""
    view = saved.view()
    if as_json:
        sheets = view.chosen(names)
        kinds = {name: sheet.kind for name, sheet in view.sheets.items() if name in sheets}
        print_json({"sheets": {name: sheet.fields for name, sheet in sheets.items()}, "kinds": kinds})
    else:
        sheet_lines.print_sheets(view, names)
        if saved.rules_changed():
            printing.print_rules_changed(view, command_line(["game", "reload", saved.path]))


@_on_a_game
@click.option("--last", type=click.IntRange(min=0), metavar="N", help="Show only the latest N entries.")
@click.option("--markdown", is_flag=True, help="Print Markdown, for a write-up of the game.")
@options.json_option
def log(saved: Game, last: int | None, markdown: bool, as_json: bool) -> None:
    """Show the journal: every run, ruling and note, oldest first."""
    if markdown and as_json:
        raise click.UsageError("Give --markdown or --json, not both.")
    entries = saved.log(last)
    if as_json:
        print_json({"entries": [entry.to_json() for entry in entries]})
    elif markdown:
        say("\n".join(write_up.markdown(saved.path.stem, entries, saved.view().naming)))
    else:
        printing.print_log(entries, saved.view())


@_on_a_game
@options.json_option
def undo(saved: Game, as_json: bool) -> None:
    """Take back the latest entry of the journal."""
    _report(saved, saved.undo(), as_json, "undone")


@_on_a_game
@options.json_option
def redo(saved: Game, as_json: bool) -> None:
    """Put back what was undone last, with the same dice."""
    _report(saved, saved.redo(), as_json, "redone")


@_on_a_game
@click.argument("pairs", metavar="[NAME.FIELD=VALUE]...", nargs=-1)
@click.option("--drop", is_flag=True, help="Let go of fields that the rules no longer have.")
@click.option(
    "--ruleset", metavar="RULESET", help="Read this in place of the game's ruleset and house rules."
)
@options.with_option
@click.option("--without", multiple=True, metavar="HOUSE_RULE", help="Stop using a house rule. Repeatable.")
@options.set_option
@click.option("--unset", multiple=True, metavar="CONSTANT", help="Take back an earlier --set. Repeatable.")
@options.lang_option
@options.json_option
def reload(
    saved: Game,
    pairs: Words,
    drop: bool,
    ruleset: str | None,
    house_rules: Words,
    without: Words,
    constants: dict[str, Any],
    unset: Words,
    lang: str | None,
    as_json: bool,
) -> None:
    """Take up the rules as their files now are, or say which sheets no longer fit them.

    NAME.FIELD=VALUE gives a field a value that the new rules allow.
    """
    entry = saved.reload(
        ruleset,
        *house_rules,
        constants={**dict.fromkeys(unset), **constants},
        lang=lang,
        values=untyped(pairs),
        drop=drop,
        without=() if ruleset else without,
    )
    if as_json:
        print_json({"reloaded": entry is not None, **(entry.to_json() if entry else {})})
    else:
        printing.print_reloaded(entry, saved.view())
