"""A game's rules and sheets at one moment, and what a path into those sheets leads to."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rulewright import Limits, Ruleset, RulewrightError, to_json
from rulewright.api import FieldDescription, RulesetDescription, TypeDescription
from rulewright.core import paths
from rulewright.core.arguments import check_type
from rulewright.core.languages import language_among
from rulewright.core.plain import Json, MapWithMissing
from rulewright.games.journal import Sheet
from rulewright.games.names import listed, nearest, sheet_name
from rulewright.present.inputs import matching
from rulewright.present.naming import Naming, folded, of_game
from rulewright.present.words import LANGUAGES, Words

_MOST_UNCHOSEN = 6


class Found(NamedTuple):
    """`steps` are the one spelling of a path. `field` declares what is there, if it is a sheet's field."""

    steps: list[paths.Step]
    type: TypeDescription | None
    value: Any
    field: FieldDescription | None = None

    @property
    def path(self) -> str:
        return paths.joined(self.steps)

    @property
    def kind(self) -> str:
        """Of the sheet that is there, if one is."""
        return self.type.sheet if self.type else ""

    @property
    def is_list(self) -> bool:
        return isinstance(self.value, list)


class Cell(NamedTuple):
    """One field of a sheet's summary. `value` is in JSON form, and `title` and `text` are for the reader."""

    name: str
    title: str
    value: Any
    text: str
    is_derived: bool


class GameView(NamedTuple):
    """`lang` is the language of the rules' words, and `reader` that of our own, if it is not the game's."""

    rules: Ruleset
    lang: str | None
    sheets: Mapping[str, Sheet]
    reader: str | None = None

    def read_in(self, lang: str | None) -> GameView:
        """For a reader of a language that the rules or Rulewright speak. None leaves it as it is."""
        check_type("lang", lang, str, None)
        if not lang:
            return self
        try:
            self.rules.description(lang=lang)
        except RulewrightError:
            if language_among(lang, LANGUAGES) is None:
                raise
            return self._replace(reader=lang)
        return self._replace(lang=lang, reader=lang)

    @property
    def description(self) -> RulesetDescription:
        return self.rules.description(lang=self.lang)

    @property
    def words(self) -> Words:
        return Words(self.reader or self.lang, self.description)

    @property
    def naming(self) -> Naming:
        return of_game({name: (sheet.kind, sheet.fields) for name, sheet in self.sheets.items()}, self.words)

    @property
    def runnables(self) -> list[str]:
        return [*self.description.rules, *self.description.tables]

    def inputs(self, rule: str) -> Mapping[str, FieldDescription]:
        return getattr(self.description.definition(rule), "inputs", {})

    def asks(self, rule: str) -> Mapping[str, FieldDescription]:
        return getattr(self.description.definition(rule), "asks", {})

    def names(self, kind: str) -> list[str]:
        return [name for name, sheet in self.sheets.items() if sheet.kind == kind]

    def matching(self, word: str) -> str | None:
        """The sheet that is kept under this name, or else goes by it."""
        if name := matching(word, self.sheets):
            return name
        return next(
            (n for n, known in self.naming.sheets.items() if folded(known.label) == folded(word)), None
        )

    def sheet_name(self, word: str) -> str:
        return self.matching(str(word)) or sheet_name(word, self.sheets)

    def called(self, path: str) -> str:
        """A path for a message, with its sheet under the name that it goes by."""
        name, *rest = paths.split(path)
        label = self.naming.sheet(name := self.sheet_name(str(name)))
        shown = name if folded(label) == folded(name) else label
        return shown + paths.joined([name, *rest]).removeprefix(name)

    def roll_call(self) -> dict[str, str]:
        """What each sheet goes by, and the name that it is kept under where that is another: Rojo [red]."""
        return {
            name: known.label if folded(known.label) == folded(name) else f"{known.label} [{name}]"
            for name, known in self.naming.sheets.items()
        }

    def chosen(self, words: Sequence[str]) -> dict[str, Sheet]:
        """The sheets that these words name, or else all."""
        return {name: self.sheets[name] for name in list(map(self.sheet_name, words)) or self.sheets}

    def derived(self, sheet: Sheet) -> Json:
        derived: Json = to_json(self.rules.derived(sheet.kind, sheet.fields))
        return derived

    def summary_names(self, kind: str) -> Sequence[str]:
        """The fields that stand for a sheet: its kind's `summary`, or else its first few plain ones."""
        described = self.description.sheets[kind]
        plain = [n for n, field in described.fields.items() if n != "name" and not field.type.holds_sheets]
        return described.summary or plain[:_MOST_UNCHOSEN]

    def summary(self, name: str) -> list[Cell]:
        sheet, naming = self.sheets[name], Naming(self.words)
        described = self.description.sheets[sheet.kind]
        chosen = self.summary_names(sheet.kind)
        values = sheet.fields | (self.derived(sheet) if described.derived.keys() & chosen else {})
        return [
            Cell(
                field,
                naming.words.title(described.fields.get(field) or described.derived[field]),
                values[field],
                naming.brief(values[field]),
                field in described.derived,
            )
            for field in chosen
            if field in values
        ]

    def read_by(self, names: Sequence[str]) -> Json:
        """The inputs of a dice expression, in which every name is a sheet's."""
        read = {name: self.sheets[self.sheet_name(name)] for name in names}
        return {
            name: self._with_missing(sheet_type(sheet.kind), sheet.fields) | self.derived(sheet)
            for name, sheet in read.items()
        }

    def _with_missing(self, kind: TypeDescription, value: Any, missing: Any = None) -> Any:
        """A stored value whose maps, at any depth, know what an absent key gives."""
        if kind.sheet:
            fields = self.description.sheets[kind.sheet].fields
            return {n: self._with_missing(fields[n].type, v, fields[n].missing) for n, v in value.items()}
        if kind.item and kind.holds_sheets:
            return [self._with_missing(kind.item, item) for item in value]
        return value if missing is None else MapWithMissing(value, missing)

    def whole(self, kind: str, given: Any, name: str, held: bool = False) -> Json:
        """A whole sheet, fit to be saved as `name`. `held` is as for `Ruleset.sheet`."""
        if _holds_reference(given):
            raise RulewrightError(f"'{name}' refers to another sheet, and a saved sheet must be whole")
        try:
            whole: Json = to_json(self.rules.sheet(kind, given, called=name, held=held))
        except RulewrightError:
            if name in self.sheets and folded(label := self.naming.sheet(name)) != folded(name):
                self.rules.sheet(kind, given, called=label, held=held)  # It fails again, in that name.
            raise
        return whole

    def find(self, path: str) -> Found:
        return self.along(path)[-1]

    def along(self, path: str) -> list[Found]:
        """What each step of a path leads to, from the sheet inwards."""
        first, *rest = paths.split(path)
        name = self.sheet_name(str(first))
        way = [Found([name], sheet_type(self.sheets[name].kind), self.sheets[name].fields)]
        for step in rest:
            outer = way[-1]
            if outer.type and outer.type.kind == "map":
                way.append(_key(outer, str(step)))
            elif isinstance(step, int) and not (isinstance(outer.value, dict) and str(step) in outer.value):
                way.append(self._item(outer, step))
            else:
                way.append(self._field(outer, str(step)))
        return way

    def _field(self, outer: Found, name: str) -> Found:
        parts = outer.value if isinstance(outer.value, dict) else {}
        sheet = self.description.sheets.get(outer.kind) if parts else None
        if sheet and name in sheet.derived:
            raise RulewrightError(
                f"'{self.called(paths.child(outer.path, name))}' is derived from other fields, so set those",
                hint=f"it is {sheet.derived[name].expression}",
            )
        field = sheet.fields.get(name) if sheet else None
        if name not in parts and not field:
            hint = nearest(name, parts) or (f"it has: {listed(parts)}" if parts else None)
            raise RulewrightError(f"'{self.called(outer.path)}' has no field '{name}'", hint=hint)
        return Found([*outer.steps, name], field.type if field else None, parts.get(name), field)

    def _item(self, outer: Found, number: int) -> Found:
        if not isinstance(outer.value, list):
            raise RulewrightError(f"'{self.called(outer.path)}' is not a list")
        if not 0 < abs(number) <= len(outer.value):
            raise RulewrightError(
                f"'{self.called(outer.path)}' has no item {number}",
                hint=f"it has {len(outer.value)}, counted from 1",
            )
        number = number if number > 0 else len(outer.value) + 1 + number
        return Found([*outer.steps, number], outer.type and outer.type.item, outer.value[number - 1])


def sheet_type(kind: str) -> TypeDescription:
    return TypeDescription("sheet", sheet=kind)


def _key(outer: Found, key: str) -> Found:
    """A map takes any key. One that it lacks has its field's `missing` value, or else None."""
    parts = outer.value if isinstance(outer.value, dict) else {}
    missing = to_json(outer.field.missing) if outer.field else None
    return Found([*outer.steps, key], outer.type and outer.type.item, parts.get(key, missing))


def _holds_reference(data: Any, depth: int = 0) -> bool:
    parts = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    if depth > Limits().nesting:
        return False  # The engine refuses it.
    return (isinstance(data, dict) and "$sheet" in data) or any(_holds_reference(p, depth + 1) for p in parts)
