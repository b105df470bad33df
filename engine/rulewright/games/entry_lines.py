"""The lines that tell an entry of the journal."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from rulewright import Result
from rulewright.core import paths
from rulewright.core.namesakes import in_sentence
from rulewright.games.journal import Entry
from rulewright.present.changes import change_lines
from rulewright.present.naming import Naming, of_game, of_inputs, row_titles
from rulewright.present.results import event_line, made_summaries, value_line
from rulewright.present.story import Line, story
from rulewright.present.words import capital, gettext_noop

_MOST_IN_HEADING = 6
_HEADINGS = {
    "set": gettext_noop("Ruling"),
    "note": gettext_noop("Note"),
    "roll": gettext_noop("Dice roll"),
    "reload": gettext_noop("Change of rules"),
}


def story_of(
    result: Result, value: Any, naming: Naming, names: Mapping[str, str] | None = None
) -> list[dict[str, str]]:
    """What the journal keeps of a trace.

    `value` is the result's, with its sheets under the game's names. `names` has those of the new sheets.
    """
    words = naming.words
    lines = story(result.trace, words)
    for path, kind in made_summaries(result, naming).items():
        name = naming.sheet((names or {})[path])
        lines.append(
            Line("change", words.gettext("{name} joins the game as a new {kind}", name=name, kind=kind))
        )
    lines += value_line(result, value, Naming(words, naming.sheets, row_titles(result)))
    return [line._asdict() for line in lines]


def _as_it_was(entry: Entry, naming: Naming) -> Naming:
    """Each sheet goes by the name that it had at the time, as it does in the entry's own story."""
    then = {name: (sheet["kind"], sheet) for name, sheet in entry.called.items()}
    if not then:  # An older release kept no names, but it did keep the whole of a sheet that came or went.
        whole = entry.changes if entry.kind in ("add", "remove") else ()
        then = {change["path"]: ("", change["to"] or change["from"]) for change in whole}
        then |= {name: (sheet["kind"], sheet["fields"]) for name, sheet in entry.made.items()}
        then = {name: sheet for name, sheet in then.items() if name not in naming.sheets}
    return Naming(naming.words, {**naming.sheets, **of_game(then, naming.words).sheets}, naming.titles)


def heading(entry: Entry, naming: Naming) -> str:
    """What an entry is, in plain words: "Ram car: Blue, Red", "Ruling", "Note"."""
    words, naming = naming.words, _as_it_was(entry, naming)
    if entry.kind == "run":
        rules, rule = words.ruleset, entry.rule or ""
        is_known = rules and (rule in rules.rules or rule in rules.tables)
        title = words.title(rules.runnable(rule)) if rules and is_known else capital(words.word(rule))
        sheets = [path for given in _sheet_inputs(entry, naming).values() for path in given]
    elif entry.kind in ("add", "remove"):
        title = (
            words.gettext("Joining the game") if entry.kind == "add" else words.gettext("Leaving the game")
        )
        sheets = [change["path"] for change in entry.changes]
    else:
        return words.gettext(_HEADINGS.get(entry.kind, _HEADINGS["note"]))
    called = [naming.sheet(path) for path in dict.fromkeys(sheets)]
    return f"{title}: {naming.some(called, _MOST_IN_HEADING)}" if called else title


def _sheet_inputs(entry: Entry, naming: Naming) -> dict[str, list[str]]:
    """The paths of the game's sheets that each input of a run was given. The rule may be gone by now."""
    declared, found = of_inputs(entry.rule or "", naming.words).sheets, {}
    for name, given in entry.inputs.items():
        texts = [part for part in (given if isinstance(given, list) else [given]) if isinstance(part, str)]
        if name not in declared:
            texts = [text for text in texts if paths.is_path(text) and paths.root(text) in naming.sheets]
        if declared[name].kind if name in declared else texts:
            found[name] = texts
    return found


def effects(entry: Entry, naming: Naming, backwards: bool = False) -> list[Line]:
    """What an entry did to the sheets, or what undoing it does."""
    texts, words, naming = [], naming.words, _as_it_was(entry, naming)
    for change in entry.changes:
        if backwards:
            change = {**change, "from": change["to"], "to": change["from"]}
        if entry.kind not in ("add", "remove"):
            texts += change_lines(change, naming)
        elif change["to"] is None:
            texts.append(words.gettext("{name} leaves the game", name=naming.sheet(change["path"])))
        else:
            texts.append(words.gettext("{name} joins the game", name=naming.sheet(change["path"])))
    if backwards:
        texts += (words.gettext("{name} leaves the game", name=naming.sheet(name)) for name in entry.made)
    else:
        texts += (line["text"] for line in entry.story if line["kind"] == "change")
    return [Line("change", text) for text in texts]


def ending(entry: Entry, naming: Naming) -> list[Line]:
    """What follows the dice and the text."""
    words, naming = naming.words, _as_it_was(entry, naming)
    # These are under the names of the rule's inputs, which may also be those of the game's sheets.
    outsiders = of_inputs(entry.rule or "", words)
    unsaved = (text for change in entry.unsaved for text in change_lines(change, outsiders))
    return [
        *effects(entry, naming),
        *(Line("change", words.gettext("not saved: {change}", change=text)) for text in unsaved),
        *(event_line(event, naming) for event in entry.events),
        *(Line(**line) for line in entry.story if line["kind"] == "result"),
    ]


def _other_inputs(entry: Entry, naming: Naming) -> list[Line]:
    """What a run was given besides the game's sheets, which its heading has."""
    words, declared = naming.words, of_inputs(entry.rule or "", naming.words).sheets
    sheets, titles = _sheet_inputs(entry, naming), {n: in_sentence(d.label) for n, d in declared.items()}
    told = [
        f"{titles.get(name) or words.word(name)}: {naming.brief(given)}"
        for name, given in entry.inputs.items()
        if entry.rule and given != [] and not sheets.get(name)
    ]
    return [Line("dice", words.gettext("given {inputs}", inputs="; ".join(told)))] if told else []


def parts_played(entry: Entry, naming: Naming) -> dict[str, str]:
    """The sheet behind each path that a run's trace has."""
    naming = _as_it_was(entry, naming)
    return {
        paths.child(name, number) if isinstance(given, list) else name: naming.sheet(part)
        for name, given in entry.inputs.items()
        for number, part in enumerate(given if isinstance(given, list) else [given], 1)
        if part in _sheet_inputs(entry, naming).get(name, ())
    }


def all_lines(entry: Entry, naming: Naming) -> list[Line]:
    words, naming = naming.words, _as_it_was(entry, naming)
    answers = "; ".join(f"{words.word(name)}: {naming.value(given)}" for name, given in entry.answers.items())
    return [
        *_other_inputs(entry, naming),
        *([Line("dice", words.gettext("answered {answers}", answers=answers))] if answers else []),
        *(Line(**line) for line in entry.story if line["kind"] not in ("change", "result")),
        *ending(entry, naming),
    ]


def local_time(entry: Entry) -> datetime:
    return datetime.fromisoformat(entry.time).astimezone()
