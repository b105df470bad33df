"""Prints a game's sheets, entries and odds on the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from rulewright import Expression, Odds, Refused, to_json
from rulewright.core import paths
from rulewright.core.plain import Json
from rulewright.frontends.cli import bars, questions
from rulewright.frontends.cli.game import estimating
from rulewright.frontends.cli.game.sheet_lines import print_wrapped
from rulewright.frontends.cli.output import print_lines, say
from rulewright.frontends.cli.prompts import Teller
from rulewright.games import Entry, Game, entry_lines
from rulewright.games.arguments import Addition
from rulewright.games.inputs import RunInputs
from rulewright.games.view import GameView
from rulewright.present.odds import NO_VALUE, Caption, Captions, captions_of, chart_of, gives_no_value
from rulewright.present.results import assumed_count
from rulewright.present.story import Line
from rulewright.present.values import percent, value_text
from rulewright.present.words import Words

_MOST_OUTCOMES = 40


def print_done(entry: Entry, view: GameView, teller: Teller | None = None, more: str = "--trace") -> None:
    """What has just been done. `teller` has told its start, and `more` is how to get the trace."""
    naming, words = view.naming, view.words
    if entry.kind == "note":
        say(words.gettext("Noted, as entry {number}.", number=entry.number))
        return
    if entry.result is None:
        unchanged = Line("text", words.gettext("That is as it was already."))
        print_lines(entry_lines.all_lines(entry, naming) or [unchanged], words)
        return
    (teller or Teller(words)).tell(entry.result)
    print_lines(entry_lines.ending(entry, naming), words)
    if entry.unsaved:
        names = dict.fromkeys(paths.root(change["path"]) for change in entry.unsaved)
        say(
            words.gettext(
                "To keep those changes, add a sheet to the game for: {names}", names=", ".join(names)
            ),
            fg="yellow",
        )
    if count := len(entry.result.assumptions):
        print_lines([assumed_count(count, more, words)], words)


def print_reloaded(entry: Entry | None, view: GameView) -> None:
    unchanged = Line("text", view.words.gettext("The rules have not changed."))
    print_lines(entry_lines.all_lines(entry, view.naming) if entry else [unchanged], view.words)


def print_turned_over(entry: Entry, view: GameView, backwards: bool) -> None:
    words, parts = view.words, {"number": entry.number, "command": entry_lines.heading(entry, view.naming)}
    if backwards:
        say(words.gettext("Undid {number}: {command}", **parts))
    else:
        say(words.gettext("Redid {number}: {command}", **parts))
    print_lines(entry_lines.effects(entry, view.naming, backwards), words)


def print_log(entries: Sequence[Entry], view: GameView) -> None:
    naming = view.naming
    if not entries:
        say(naming.words.gettext("Nothing has happened yet."))
    for entry in entries:
        heading, time = entry_lines.heading(entry, naming), entry_lines.local_time(entry)
        say(f"{entry.number}. {heading}  ({time:%Y-%m-%d %H:%M})", bold=True)
        print_lines(entry_lines.all_lines(entry, naming), naming.words)


def print_why(entry: Entry, view: GameView, is_undone: bool) -> None:
    """The trace calls a sheet by the input that it was given as, so that is told first."""
    assert entry.result is not None
    say(f"{entry.number}. {entry_lines.heading(entry, view.naming)}", bold=True)
    if is_undone:
        say(view.words.gettext("This has been undone, so the sheets no longer show it."), fg="yellow")
    if parts := entry_lines.parts_played(entry, view.naming):
        say("; ".join(f"{path} = {name}" for path, name in parts.items()), dim=True)
    say(str(entry.result.trace))


def print_rules_changed(view: GameView, command: str) -> None:
    said = view.words.gettext(
        "The rules' files have changed, and the game plays by its own copy. To take them up: {command}",
        command=command,
    )
    say(said, err=True, fg="yellow")


def print_how_to_add_several(asked: Addition, view: GameView) -> None:
    """Whoever types `add 3 fighter` may have meant three of them."""
    if asked.how_many is None and asked.name and asked.name.isdigit() and asked.name != "1":
        said = view.words.gettext(
            "That is one sheet, called {name}. For several, undo it and add: {words}",
            name=asked.name,
            words=f"{asked.kind} --count {asked.name}",
        )
        say(said, dim=True)


def odds_of_run(game: Game, rule: str, inputs: Json, of: str | None, answers: Json) -> Odds:
    with (
        questions.pointing_to_simulate(lambda: estimating.of_run(game, rule, inputs, of, answers)),
        questions.progress_bar("Budget used") as progress,
    ):
        return game.odds(rule, inputs, of=of, answers=answers, progress=progress)


def print_odds_of_expression(game: Game, expression: Expression) -> None:
    inputs = game.view().read_by(expression.names)
    with questions.pointing_to_simulate(lambda: estimating.of_expression(expression.text, inputs)):
        print_odds(expression.odds(inputs))


def print_odds_of_run(game: Game, rule: str, inputs: Json, of: str | None, answers: Json) -> None:
    odds = odds_of_run(game, rule, inputs, of, answers)
    view = game.view()
    given = RunInputs(view, rule, inputs)
    captions = None if of else captions_of(view.rules, rule, [given.inputs], view.lang)
    print_odds(odds, captions, given.labels())
    if odds.refused == 1:
        # Odds keep no messages, so a run outside the game finds out why.
        try:
            given.call(given.rules.run, answers, seed=0, lang=view.lang)
        except Refused as refusal:
            say(f"  {refusal.message}")


def _called(value: Any, labels: Mapping[str, str]) -> Any:
    """An outcome, with what the game calls each sheet in it."""
    if isinstance(value, dict) and "$sheet" in value:
        return labels.get(value["$sheet"], value)
    if isinstance(value, dict):
        return {key: _called(part, labels) for key, part in value.items()}
    return [_called(part, labels) for part in value] if isinstance(value, list) else value


def print_odds(odds: Odds, captions: Captions | None = None, labels: Mapping[str, str] | None = None) -> None:
    """`labels` are the names of the run's sheets, by path."""
    plain = [to_json(value) for value, _ in odds.outcomes]
    outcomes = [
        (_called(v, labels or {}), chance) for v, (_, chance) in zip(plain, odds.outcomes, strict=True)
    ]
    renamed = {
        value_text(value): Caption(value_text(called))
        for value, (called, _) in zip(plain, outcomes, strict=True)
        if called != value
    }
    is_record = (isinstance(v, dict) and not {"$sheet", "$fraction"} & set(v) for v, _ in outcomes)
    if not all(is_record) or [value for value, _ in outcomes] == [{}]:
        bars.print_odds(chart_of({"": odds}, Words(), {**renamed, **(captions or {})}))
        if gives_no_value([odds]):
            say(NO_VALUE, dim=True)
        return
    # Every mix of a record's parts would fill the screen, and a player asks about one at a time.
    for part in dict.fromkeys(part for value, _ in outcomes for part in value):
        say(part, bold=True)
        print_wrapped(_chances([(value.get(part), chance) for value, chance in outcomes]))
    for word, chance in (("Refused", odds.refused), ("Unresolved", odds.unresolved)):
        if chance:
            say(f"{word}: {percent(chance)}", fg="yellow")


def _chances(outcomes: list[tuple[Any, Fraction]]) -> Iterator[str]:
    merged: dict[str, Fraction] = {}
    for value, chance in sorted(outcomes) if all(type(value) is int for value, _ in outcomes) else outcomes:
        merged[value_text(value)] = merged.get(value_text(value), 0) + chance
    likeliest = set(sorted(merged, key=merged.__getitem__, reverse=True)[:_MOST_OUTCOMES])
    yield from (f"{text}: {percent(chance)}" for text, chance in merged.items() if text in likeliest)
    if rest := [chance for text, chance in merged.items() if text not in likeliest]:
        yield f"{len(rest)} others: {percent(sum(rest))}"
