"""Which of the game's sheets plays each input of a run, and how the run's outcome maps back onto them."""

from __future__ import annotations

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from rulewright import Limits, Question, Result, Ruleset, RulewrightError, to_json
from rulewright.api import FieldDescription, TypeDescription, with_names
from rulewright.core import paths
from rulewright.core.plain import Json
from rulewright.games.edits import hold, put
from rulewright.games.entry_lines import story_of
from rulewright.games.journal import Entry, Sheet, next_position
from rulewright.games.names import listed, names_for_made
from rulewright.games.view import Found, GameView
from rulewright.present.commands import command_text
from rulewright.present.inputs import matching

Gives = TypeVar("Gives")

# Goes before the path of a sheet that a run has made, where one of the game's has that for a name.
_NEW = "new "


def digest_of(data: Any, sort_keys: bool = False) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=sort_keys).encode()).hexdigest()[:32]


class RunInputs:
    """`named` are the inputs as the journal has them, and `inputs` as the engine takes them."""

    def __init__(self, view: GameView, rule: str, given: Any, fills_in: bool = True) -> None:
        if not isinstance(rule, str):
            raise RulewrightError("a table or rule is given by its name")
        if not isinstance(given, Mapping | None):
            raise RulewrightError("the inputs must be a mapping from names to values")
        self.view, self.sheets, self.rule = view, view.sheets, rule
        self._in_run: dict[str, str] = {}
        self._in_game: dict[str, str] = {}
        self._made: dict[str, str] = {}
        self.named: Json = {}
        self.inputs: Json = {}
        given, declared = given or {}, view.inputs(rule)
        # A misspelt input is the engine's to report, and would otherwise pass for one that is left out.
        fills_in = fills_in and all(
            name in (*declared, "modifier", "total", "row", "shift") for name in given
        )
        # The engine lets a sheet be the same as one in an earlier input, so go in the declared order.
        for name in {**declared, **given}:
            field = declared.get(name)
            value = given[name] if name in given else self._left_out(declared[name]) if fills_in else None
            if name in given or value is not None:
                self.named[name], self.inputs[name] = self._bind(field.type if field else None, value, name)

    @property
    def rules(self) -> Ruleset:
        """The game's, with sentences that call each sheet of this run what the game does."""
        view, naming, names = self.view, self.view.naming, {}
        for home, path in self._in_run.items():
            if (sheet := self.sheets.get(home)) and "name" not in view.description.sheets[sheet.kind].derived:
                own, label = sheet.fields.get("name"), naming.sheet(home)
                if not isinstance(own, str) or label != view.description.phrases.get(own, own):
                    names[path] = label
        return view.rules.with_names(names) if names else view.rules

    def _left_out(self, field: FieldDescription) -> str | list[str] | None:
        name, kind = field.name, field.type.innermost.sheet
        if not kind or "default" in field.computed:
            return None
        names = self.view.names(kind)
        if field.type.item:
            return names if field.type.item.sheet and field.default is None else None
        if len(names) > 1:
            raise RulewrightError(
                f"'{self.rule}' needs to know which {kind} is '{name}'",
                hint=f"add {name}=NAME, where NAME is one of: {listed(names)}",
            )
        return names[0] if names else None

    def _bind(self, kind: TypeDescription | None, given: Any, path: str) -> tuple[Any, Any]:
        if not kind or not kind.holds_sheets:
            return given, given
        if item := kind.item:
            if not isinstance(given, list | tuple):
                return given, given
            bound = [self._bind(item, part, paths.child(path, n)) for n, part in enumerate(given, 1)]
            return [named for named, _ in bound], [value for _, value in bound]
        word = given["$sheet"] if isinstance(given, Mapping) and list(given) == ["$sheet"] else given
        if not isinstance(word, str | int):
            return given, given
        found = self._find(kind.sheet, str(word), path)
        return found.path, self._lend(kind, found.value, found.path, path)

    def _find(self, kind: str, word: str, path: str) -> Found:
        if word in self.view.description.sheets[kind].presets and not self.view.matching(word):
            raise RulewrightError(
                f"this game has no sheet called '{word}'",
                hint=f"it is a preset: add it to the game, or use it once as {path}={{preset: {word}}}",
            )
        found = self.view.find(word)
        if found.kind != kind:
            other = found.type.name if found.type else "value"
            raise RulewrightError(
                f"'{path}' must be a {kind}, and '{self.view.called(found.path)}' is a {other}"
            )
        return found

    def _lend(self, kind: TypeDescription, value: Any, home: str, path: str) -> Any:
        """A stored value as an input. A sheet that the run has already, even inside another, is that one."""
        if not kind.holds_sheets:
            return value
        if item := kind.item:
            return [
                self._lend(item, part, paths.child(home, n), paths.child(path, n))
                for n, part in enumerate(value, 1)
            ]
        if home in self._in_run:
            return {"$sheet": self._in_run[home]}
        self._in_run[home], self._in_game[path] = path, home
        return {
            name: self._lend(field.type, value[name], paths.child(home, name), paths.child(path, name))
            for name, field in self.view.description.sheets[kind.sheet].fields.items()
            if name in value
        }

    def digest(self) -> str:
        """It changes if any sheet that the run started from does."""
        lent = [self.view.find(home).value for home in self._in_run]
        return digest_of([self._in_run, lent])

    def call(self, verb: Callable[..., Gives], answers: Any, **how: Any) -> Gives:
        """Give these inputs to `run`, `start` or `odds`, with answers that may name the game's sheets."""
        if isinstance(answers, Mapping):
            of_sheets = [name for name, field in self.view.asks(self.rule).items() if field.type.holds_sheets]
            answers = {name: self._answer(name in of_sheets, part) for name, part in answers.items()}
        return verb(self.rule, self.inputs, answers=answers, **how)

    def reply(self, asked: str, given: Any) -> Any:
        """One answer as the engine takes it, to a question whose type is called `asked`."""
        types = (field.type for field in self.view.asks(self.rule).values())
        return self._answer(any(kind.holds_sheets and kind.name == asked for kind in types), given)

    def _answer(self, is_sheet: bool, given: Any) -> Any:
        if isinstance(given, list | tuple):
            return [self._answer(is_sheet, part) for part in given]
        is_reference = isinstance(given, Mapping) and list(given) == ["$sheet"]
        if is_reference or (is_sheet and isinstance(given, str | int)):
            word = str(given["$sheet"] if is_reference else given)
            if home := matching(word, self._in_run):
                return {"$sheet": self._in_run[home]}
            if word.startswith(_NEW) and matching(paths.root(path := word.removeprefix(_NEW)), self.sheets):
                return {"$sheet": path}
        return given

    def expression(self, text: str, limits: Limits) -> str:
        """An expression about how the run ends, in which the game's names may stand for the inputs."""
        reserved = {*self.view.inputs(self.rule), "result"}
        view, names = self.view, dict(self._in_run)
        rules, naming = view.description, view.naming
        defined = {*rules.constants, *rules.sheets, *rules.tables, *rules.rules, *rules.builds}
        for home in self._in_run.keys() & self.sheets.keys():
            label = "_".join(naming.sheet(home).split())
            for word in {label, label.lower()} - defined:
                if view.matching(word) == home:
                    names[word] = self._in_run[home]
        return with_names(text, {word: path for word, path in names.items() if word not in reserved}, limits)

    def renamed(self, data: Any) -> Any:
        """Data from the run, with each sheet in it called as the game calls it."""
        if isinstance(data, list):
            return [self.renamed(part) for part in data]
        if not isinstance(data, dict):
            return data
        if list(data) == ["$sheet"]:
            return {"$sheet": self._called(data["$sheet"])}
        return {name: self.renamed(part) for name, part in data.items()}

    def labels(self) -> dict[str, str]:
        """What each of the game's sheets goes by, by its path in the run."""
        naming = self.view.naming
        return {path: naming.sheet(home) for path, home in self._in_game.items()}

    def _called(self, path: str) -> str:
        """A sheet that the run makes has no name in the game until the run ends."""
        root = paths.root(path)
        if path in self._in_game or root in self.view.inputs(self.rule):
            return self._in_game.get(path, path)
        if root in self._made:
            return self._made[root] + path.removeprefix(root)
        return _NEW + path if matching(root, self.sheets) else path

    def question(self, asked: Question) -> Question:
        choices, labels = self.renamed(asked.choices), asked.labels
        if labels:
            # A sheet with no name of its own is labelled with its path, and two may share a name.
            names = [choice.get("$sheet") if isinstance(choice, dict) else None for choice in choices]
            uses = Counter(labels)
            labels = [
                name if name and (uses[label] > 1 or own == {"$sheet": label}) else label
                for name, label, own in zip(names, labels, asked.choices or (), strict=True)
            ]
        home = asked.who_path and self._called(asked.who_path)
        roller = asked.roller_path and self._called(asked.roller_path)
        return replace(
            asked,
            roller=self.view.naming.sheet(roller) if roller and roller in self.sheets else asked.roller,
            roller_path=roller,
            choices=choices,
            labels=labels,
            default=self.renamed(asked.default),
            who=home if home and asked.who == asked.who_path else asked.who,
            who_path=home,
        )

    def _brief(self, name: str, value: Any) -> Any:
        """Where a list is wanted, one sheet's name needs no brackets."""
        field = self.view.inputs(self.rule).get(name)
        of_sheets = field and field.type.item and field.type.holds_sheets
        return value[0] if of_sheets and len(value) == 1 and isinstance(value[0], str) else value

    def _held(self, sheets: dict[str, Sheet], name: str) -> list[Json]:
        try:
            return hold(self.view, sheets, name)
        except RulewrightError as error:
            message = f"the run leaves a field of '{name}' with no legal value: {error.message}"
            raise type(error).from_problems([replace(error.problems[0], message=message)]) from None

    def outcome(self, result: Result) -> tuple[Entry, dict[str, Sheet]]:
        """The entry for a finished run, and the sheets that it changed or made."""
        after, changes, unsaved = dict(self.sheets), [], []
        for change in to_json(result.changes):
            *owner, field = paths.split(change["path"])
            if home := self._in_game.get(paths.joined(owner)):
                changes.append({**change, "path": paths.child(home, field)})
                put(after, [*paths.split(home), field], change["to"])
            else:
                unsaved.append(change)
        for name, sheet in self.sheets.items():
            # The run held the sheets that it had to their bounds, but not those that they are inside.
            if after[name] is not sheet and name not in self._in_run:
                changes += self._held(after, name)
        made = to_json(result.made)
        self._made = names_for_made(made, self.sheets)
        made = {self._made[path]: sheet for path, sheet in made.items()}
        for position, (name, sheet) in enumerate(made.items(), next_position(self.sheets)):
            after[name] = Sheet(position, sheet["kind"], sheet["fields"])
        named, value = to_json(self.named), self.renamed(to_json(result.value))
        entry = Entry(
            "run",
            command_text([self.rule], {name: self._brief(name, part) for name, part in named.items()}),
            rule=self.rule,
            inputs=named,
            dice=result.dice,
            answers=self.renamed(to_json(result.answers)),
            value=value,
            text=result.text,
            changes=changes,
            unsaved=unsaved,
            events=self.renamed(to_json(result.events)),
            story=story_of(result, value, self.view._replace(sheets=after).naming, self._made),
            result=result,
            made=made,
        )
        return entry, {name: sheet for name, sheet in after.items() if sheet is not self.sheets.get(name)}
