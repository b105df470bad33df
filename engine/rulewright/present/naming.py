"""What a player calls the sheets, fields and values of a run or a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright import Result
from rulewright.core import paths
from rulewright.core.namesakes import Called, in_sentence, told_apart
from rulewright.present.values import count_text, value_text
from rulewright.present.words import Words, capital

if TYPE_CHECKING:
    from rulewright.api import SheetDescription

_MOST_PLACES = 4
_MOST_IN_BRIEF = 6


class Known(NamedTuple):
    label: str
    kind: str


class Spelling:
    """Paths and values as a ruleset writes them, for its author."""

    shows_short_lists = True

    def __init__(self, words: Words) -> None:
        self.words = words

    def lead(self, steps: Sequence[paths.Step], of_items: bool = False) -> str:
        """What comes before a change to this place, or to the items of the list that is there."""
        return f"{paths.joined(steps)}:"

    def value(self, value: Any, nested: bool = False) -> str:
        return value_text(value, nested) or '""' * nested

    def item(self, item: Any) -> str:
        """One item of a list. A record goes by its `name`, as a card does."""
        return self.value(item.get("name", item) if isinstance(item, dict) else item, nested=True)

    def some(self, texts: Sequence[str], most: int) -> str:
        """The first few, and how many more there are."""
        shown = ", ".join(texts[:most])
        if len(texts) <= most:
            return shown
        return self.words.gettext("{some} and {count} more", some=shown, count=count_text(len(texts) - most))


class Naming(Spelling):
    """The same in a player's words. `sheets` are by path, and `titles` are those of rows, by id."""

    shows_short_lists = False

    def __init__(
        self, words: Words, sheets: Mapping[str, Known] | None = None, titles: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(words)
        self.sheets, self.titles = sheets or {}, titles or {}

    def lead(self, steps: Sequence[paths.Step], of_items: bool = False) -> str:
        label, parts = self._parts(steps)
        sheet = self._described(self._owner(steps)[0].kind)
        is_all_there_is = of_items and len(parts) == 1 and sheet and len(sheet.fields.keys() - {"name"}) == 1
        return f"{capital(label)}: {'' if is_all_there_is else ', '.join(parts)}".rstrip()

    def sheet(self, path: str) -> str:
        label, parts = self._parts(paths.split(path)) if paths.is_path(path) else (path, [])
        return ", ".join([label, *parts])

    def kind(self, kind: str) -> str:
        sheet = self._described(kind)
        return in_sentence(sheet.note.title) if sheet and sheet.note.title else self.words.word(kind)

    def field(self, kind: str, name: str) -> str:
        sheet = self._described(kind)
        field = sheet.fields.get(name) if sheet else None
        return in_sentence(field.note.title) if field and field.note.title else self.words.word(name)

    def value(self, value: Any, nested: bool = False) -> str:
        words = self.words
        if isinstance(value, bool):
            return words.gettext("yes") if value else words.gettext("no")
        if value is None or value in ("", [], {}):
            return words.gettext("nothing")
        if isinstance(value, str):
            return self.titles.get(value) or words.word(value)
        if isinstance(value, Fraction):
            return self._fraction(value)
        if isinstance(value, list):
            items = ", ".join(self.value(item, nested=True) for item in value)
            return f"[{items}]" if nested else items
        if not isinstance(value, dict):
            return str(value)
        if list(value) == ["$sheet"]:
            return self.sheet(value["$sheet"])
        if list(value) == ["$fraction"]:
            return self._fraction(Fraction(value["$fraction"]))
        parts = ", ".join(f"{words.word(key)}: {self.value(part, True)}" for key, part in value.items())
        return f"({parts})" if nested else parts

    def brief(self, value: Any) -> str:
        """A value where there is little room: a list's first few, and a sheet or record by its name."""
        if isinstance(value, list) and value:
            return self.some(list(map(self.item, value)), _MOST_IN_BRIEF)
        if isinstance(value, dict) and len(value) > _MOST_IN_BRIEF and "name" not in value:
            return self.some([self.value({key: part}) for key, part in value.items()], _MOST_IN_BRIEF)
        return self.item(value) if isinstance(value, dict) and "name" in value else self.value(value)

    def _fraction(self, number: Fraction) -> str:
        """12.5, but 1/3, which no decimal is."""
        scaled = number * 10**_MOST_PLACES
        if scaled.denominator != 1 or number.denominator == 1:
            return str(number)
        whole, part = divmod(abs(scaled.numerator), 10**_MOST_PLACES)
        sign, decimals = "-" * (number < 0), f"{part:0{_MOST_PLACES}}".rstrip("0")
        return sign + self.words.gettext("{whole}.{decimals}", whole=whole, decimals=decimals)

    def _described(self, kind: str) -> SheetDescription | None:
        return self.words.ruleset.sheets.get(kind) if self.words.ruleset else None

    def _owner(self, steps: Sequence[paths.Step]) -> tuple[Known, Sequence[paths.Step]]:
        for end in range(len(steps), 0, -1):
            if known := self.sheets.get(paths.joined(steps[:end])):
                return known, steps[end:]
        return Known(capital(self.words.word(str(steps[0]))), ""), steps[1:]

    def _parts(self, steps: Sequence[paths.Step]) -> tuple[str, list[str]]:
        (label, kind), rest = self._owner(steps)
        parts: list[str] = []
        for step in rest:
            if isinstance(step, int) and parts:
                parts[-1] += f" ({step})"
            elif isinstance(step, int):
                label += f" {step}"
            else:
                parts.append(self.field(kind, step))
                sheet = self._described(kind)
                kind = sheet.fields[step].type.innermost.sheet if sheet and step in sheet.fields else ""
        return label, parts


def of_inputs(name: str, words: Words) -> Naming:
    """Each sheet is called by the title of its input to this table or rule."""
    rules = words.ruleset
    inputs = rules.runnable(name).inputs if rules and (name in rules.rules or name in rules.tables) else {}
    return Naming(words, {n: Known(words.title(f), f.type.innermost.sheet) for n, f in inputs.items()})


def of_run(result: Result, words: Words) -> Naming:
    """Each sheet is called what the run's sentences call it."""
    inputs = of_inputs(result.trace.name or "", words).sheets
    called, kinds = [], {}
    for root, given in result.sheets.items():
        title, kind = inputs.get(root, (capital(words.word(root)), ""))
        for number, (path, fields) in enumerate(_sheets_in(root, given), 1):
            kinds[path] = kind
            unnamed = title if path == root else f"{title} {number}"
            called.append(Called(path, _own_name(fields, words) or unnamed, title if path == root else None))
    labels = {sheet.path: sheet.name for sheet in called} | told_apart(called)
    known = {path: Known(label, kinds[path]) for path, label in labels.items()}
    made = {path: (sheet["kind"], sheet["fields"]) for path, sheet in result.made.items()}
    return Naming(words, known | _by_name(made, words, list(labels.values())), row_titles(result))


def of_game(sheets: Mapping[str, tuple[str, Mapping[str, Any]]], words: Words) -> Naming:
    """`sheets` has the kind and fields of each, by the name that the game gives it."""
    known = {}
    for path, own in standing_names({path: fields for path, (_, fields) in sheets.items()}).items():
        kind, name = sheets[path][0], _own_name({"name": own}, words)
        if number := _number_after(own, path):
            name = f"{name} {number}"
        known[path] = Known(name or _kept_under(path, "", kind, words), kind)
    return Naming(words, known)


def standing_names(sheets: Mapping[str, Mapping[str, Any]]) -> dict[str, str]:
    """The `name` field of each of a game's sheets, or "" where it goes by the name that it is kept under.

    It does so where that field is the same word, or could be taken for another sheet's.
    """
    own = {path: n if isinstance(n := fields.get("name"), str) else "" for path, fields in sheets.items()}
    uses = Counter(key for path, name in own.items() for key in {folded(path), folded(name)})
    return {
        path: name * (name != path and (uses[folded(name)] == 1 or bool(_number_after(name, path))))
        for path, name in own.items()
    }


def folded(name: str) -> str:
    """The same for Goblin 1 and `goblin_1`."""
    return " ".join(name.casefold().replace("_", " ").split())


def _number_after(name: str, path: str) -> str:
    """A Goblin that is kept as `goblin_2` has that number, whether or not the first is still there."""
    stem, _, number = path.rpartition("_")
    return number if name and number.isdigit() and folded(stem) == folded(name) else ""


def row_titles(result: Result) -> dict[str, str]:
    rows = (node for node in result.trace.walk() if node.kind == "row")
    return {node.name: node.title for node in rows if node.name and node.title}


def _by_name(
    sheets: Mapping[str, tuple[str, Mapping[str, Any]]], words: Words, taken: list[str]
) -> dict[str, Known]:
    """A sheet goes by its own name where no other has it, and else by the one that it is kept under."""
    names = {path: _own_name(fields, words) for path, (_, fields) in sheets.items()}
    uses = Counter([*names.values(), *taken])
    return {
        path: Known(name if name and uses[name] == 1 else _kept_under(path, name, kind, words), kind)
        for (path, name), (kind, _) in zip(names.items(), sheets.values(), strict=True)
    }


def _kept_under(path: str, name: str, kind: str, words: Words) -> str:
    """A new sheet is kept under its kind and a number."""
    stem, _, number = path.rpartition("_")
    if stem == kind and number.isdigit():
        return f"{name or capital(Naming(words).kind(kind))} {number}"
    return capital(words.word(path).replace("_", " ").strip() or path)


def _own_name(fields: Mapping[str, Any], words: Words) -> str:
    name, phrases = fields.get("name"), words.ruleset.phrases if words.ruleset else {}
    return phrases.get(name, name) if isinstance(name, str) else ""


def _sheets_in(path: str, given: Any) -> Iterator[tuple[str, Mapping[str, Any]]]:
    if isinstance(given, list):
        for number, item in enumerate(given, 1):
            yield from _sheets_in(paths.child(path, number), item)
    elif isinstance(given, dict) and "$sheet" not in given:
        yield path, given
