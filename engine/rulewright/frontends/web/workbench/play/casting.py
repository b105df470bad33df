"""Which of the game's sheets a form gives to each input of a rule, until the player chooses otherwise."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import rulewright
from rulewright import Limits, RulewrightError
from rulewright.api import FieldDescription, TypeDescription
from rulewright.core import paths
from rulewright.core.plain import Json
from rulewright.games.view import GameView
from rulewright.present.words import capital

# The path of one of the game's sheets, or else what makes a sheet that is not the game's.
Pick = str | Json
# Leaves the input to the default that the rule works out.
AS_THE_RULES_SAY: Json = {"$default": True}
# A form's choices are worked out while the page waits.
_BRIEFLY = Limits(work=10_000)


def kind_taken(declared: FieldDescription) -> str:
    """The kind of sheet that it takes one of, or a list of. It is empty for any other input."""
    return (declared.type.item or declared.type).sheet


@dataclass
class Habits:
    """What the player has chosen so far. `latest` are the last form's picks, by kind and then by input."""

    latest: dict[str, dict[str, Pick]] = field(default_factory=dict)
    ever: dict[str, Pick] = field(default_factory=dict)
    lists: dict[str, list[str]] = field(default_factory=dict)


class Cast:
    """`picks` are for the inputs that take one sheet, and `ticks` for those that take a list."""

    def __init__(self, view: GameView, inputs: Mapping[str, FieldDescription], habits: Habits) -> None:
        self.habits = habits
        self.inputs = {name: one for name, one in inputs.items() if kind_taken(one)}
        self._kinds = {name: kind_taken(one) for name, one in self.inputs.items()}
        self._singles = [name for name, one in self.inputs.items() if not one.type.item]
        self._lists = [name for name in self.inputs if name not in self._singles]
        self.picks: dict[str, Pick] = {}
        self.ticks: dict[str, list[str]] = {}
        # What each input had until it left the game, which an undo may bring back.
        self._lost: dict[str, str] = {}
        self._look_at(view)
        self._recall()
        self._fill({})

    def follow(self, view: GameView) -> None:
        """A sheet that has gone is not replaced by a bystander, but only by one that arrives."""
        before = self.offers
        self._look_at(view)
        for name, pick in list(self.picks.items()):
            if isinstance(pick, str) and pick not in self.offers[name]:
                self._lost[name] = pick
                del self.picks[name]
        for name, lost in self._lost.items():
            if name not in self.picks and lost in self._spare(name):
                self.picks[name] = lost
        self._fill({name: before[name] for name in self._lost})

    def choose(self, name: str, pick: Pick) -> None:
        self.picks[name] = pick
        self.remember()
        self._fill_lists()

    def tick(self, name: str, path: str, is_ticked: bool) -> None:
        """From now on the lists are the player's, and no longer take in whoever arrives."""
        kept = [one for one in self.ticks[name] if one != path]
        self.ticks[name] = kept + [path] * is_ticked
        self.habits.lists |= {self._key(each): self.ticks[each] for each in self._lists}
        self._fill_lists()

    def take(self, named: Json) -> None:
        """The sheets of a form as it was left, or of a run that has begun."""
        for name in self._singles:
            if isinstance(pick := named.get(name), str | dict) and self._is_offered(name, pick):
                self.picks[name] = pick
        for name in self._lists:
            if isinstance(given := named.get(name), list) and given != self.ticks[name]:
                self.habits.lists[self._key(name)] = [one for one in given if isinstance(one, str)]
        self._fill_lists()

    def remember(self) -> None:
        latest: dict[str, dict[str, Pick]] = {}
        for name in self._singles:
            if name in self.picks:
                kind = self._kinds[name]
                latest.setdefault(kind, {})[name] = self.habits.ever[self._key(name)] = self.picks[name]
        self.habits.latest |= latest

    def lacks(self, name: str) -> bool:
        """Whether the game needs another sheet before this input can be given one of its own."""
        if name in self._singles:
            return name not in self.picks and not self._spare(name)
        is_alone = len(self.inputs) == 1
        return len(self.offers[name]) < 2 if is_alone else not (self.ticks[name] or self._spare(name))

    def given(self) -> Json:
        """The inputs as a game takes them. None is left for the game to fill in with a fresh sheet."""
        words, given = self.view.words, dict[str, Any]()
        for name, one in self.inputs.items():
            if name in self._singles:
                value: Any = self.picks.get(name)
            elif self.ticks[name] or "default" not in one.computed:
                value = list(self.ticks[name]) if self.offers[name] or one.default is not None else None
            else:
                value = AS_THE_RULES_SAY
            if value is None:
                raise RulewrightError(
                    words.gettext("Choose a sheet for “{input}”, or add one.", input=words.title(one))
                )
            if value != AS_THE_RULES_SAY:
                given[name] = value
        return given

    def with_choices(self, one: FieldDescription) -> FieldDescription:
        """An input with its choices, if the picked sheets alone settle them: the names of their attacks."""
        if "one_of" not in one.computed:
            return one
        try:
            parsed = rulewright.parse(one.computed["one_of"], limits=_BRIEFLY)
            homes = {name: home for name in parsed.names if isinstance(home := self.picks.get(name), str)}
            sheets = self.view.read_by(list(homes.values()))
            rolled = parsed.roll({name: sheets[home] for name, home in homes.items()})
        except RulewrightError:
            return one  # It needs the rules or another input, so it is typed and the run judges it.
        found = rolled.value
        if rolled.dice or not (isinstance(found, list) and all(type(each) in (str, int) for each in found)):
            return one
        choices = list(dict.fromkeys(found))
        phrases = self.view.description.phrases
        return one._replace(one_of=choices, labels=tuple(phrases.get(str(c), str(c)) for c in choices))

    def outsiders(self, name: str) -> list[tuple[str, Json]]:
        """What an input can take that is not in the game: equipment, scenery, or the rule's own default."""
        one, words = self.inputs[name], self.view.words
        sheet = self.view.description.sheets[self._kinds[name]]
        found: list[tuple[str, Json]] = []
        if "default" in one.computed:
            found.append((words.gettext("As the rules say"), AS_THE_RULES_SAY))
        elif one.default is not None:
            own = {"preset": one.default} if isinstance(one.default, str) else dict(one.default)
            found.append((words.gettext("As the rules say"), own))
        if self._is_equipment(sheet.name) or "name" not in sheet.fields:
            found += [(capital(words.word(preset)), {"preset": preset}) for preset in sheet.presets]
            if not any(part.required for part in sheet.fields.values()):
                found.append((words.gettext("Default"), {}))
        return [pair for at, pair in enumerate(found) if all(pair[1] != other for _, other in found[:at])]

    def _key(self, name: str) -> str:
        """What an input is remembered by, from rule to rule."""
        return f"{name}: {self._kinds[name]}"

    def _is_equipment(self, kind: str) -> bool:
        """A sheet that others hold, and that holds none. A squad's soldiers have weapons of their own."""
        sheets = self.view.description.sheets
        held = {part.type.innermost.sheet for sheet in sheets.values() for part in sheet.fields.values()}
        return kind in held and not any(part.type.holds_sheets for part in sheets[kind].fields.values())

    def _look_at(self, view: GameView) -> None:
        self.view, naming = view, view.naming
        found = [(name, sheet.kind, naming.sheet(name)) for name, sheet in view.sheets.items()]
        for name, sheet in view.sheets.items():
            for path, kind, own in _held(view, name, sheet.kind, sheet.fields):
                called = view.description.phrases.get(own, own)
                label = f"{naming.sheet(name)}: {called}" if own else naming.sheet(path)
                found.append((path, kind, label))
        self.offers = {
            name: {path: label for path, kind, label in found if kind == wanted}
            for name, wanted in self._kinds.items()
        }

    def _is_offered(self, name: str, pick: Pick) -> bool:
        if isinstance(pick, str):
            return pick in self.offers[name]
        return any(pick == own for _, own in self.outsiders(name))

    def _spare(self, name: str) -> list[str]:
        taken = {pick for pick in self.picks.values() if isinstance(pick, str)}
        return [path for path in self.offers[name] if path not in taken]

    def _recall(self) -> None:
        """By the input's name in the last form, by its place in a like form, by its name, by its place."""
        guesses: dict[str, list[Pick | None]] = {}
        for name in self._singles:
            kind = self._kinds[name]
            latest = self.habits.latest.get(kind, {})
            peers = [other for other in self._singles if self._kinds[other] == kind]
            placed = dict(zip(peers, latest.values(), strict=False)).get(name)
            alike = placed if len(peers) == len(latest) else None
            if "default" not in self.inputs[name].computed:
                guesses[name] = [latest.get(name), alike, self.habits.ever.get(self._key(name)), placed]
        for turn in zip(*guesses.values(), strict=True):
            for name, pick in zip(guesses, turn, strict=True):
                is_free = not isinstance(pick, str) or pick not in self.picks.values()
                if pick is not None and name not in self.picks and is_free and self._is_offered(name, pick):
                    self.picks[name] = pick

    def _fill(self, passed_over: Mapping[str, Mapping[str, str]]) -> None:
        for name in sorted(self._singles, key=lambda name: self._is_equipment(self._kinds[name])):
            if name in self.picks:
                continue
            one, outside = self.inputs[name], [own for _, own in self.outsiders(name)]
            spare = [path for path in self._spare(name) if path not in passed_over.get(name, ())]
            comes_unasked = one.default is not None or self._is_equipment(self._kinds[name])
            if "default" in one.computed:
                self.picks[name] = AS_THE_RULES_SAY
            elif spare:
                actor = self._actor(name)
                self.picks[name] = min(spare, key=lambda path: self._rank(path, actor))
            elif outside and name not in self._lost and comes_unasked:
                self.picks[name] = outside[0]
        self._fill_lists()

    def _actor(self, name: str) -> Pick | None:
        """Equipment is likely that of the first input, if it comes after that."""
        return None if name == self._singles[0] else self.picks.get(self._singles[0])

    def _rank(self, path: str, actor: Pick | None) -> tuple[bool, bool]:
        owner = None if path in self.view.sheets else paths.root(path)
        return owner is None or owner != actor, owner in self.picks.values()

    def _fill_lists(self) -> None:
        """Lists that the player has not touched share out the rest, with like sheets on one side."""
        self.ticks = {name: [] for name in self._lists}
        taken, untouched = set[str](), list[str]()
        for name in self._lists:
            one = self.inputs[name]
            if (chosen := self.habits.lists.get(self._key(name))) is not None:
                wanted = set(chosen)
                self.ticks[name] = [path for path in self.offers[name] if path in wanted]
                taken |= wanted
            elif one.default is None and "default" not in one.computed:
                untouched.append(name)
        for at, name in enumerate(untouched):
            rest = [path for path in self._spare(name) if path in self.view.sheets and path not in taken]
            if rest and any(self._kinds[later] == self._kinds[name] for later in untouched[at + 1 :]):
                like = [path for path in rest if _stem(path) == _stem(rest[0])]
                rest = like if like != rest else rest[: (len(rest) + 1) // 2]
            self.ticks[name] = rest
            taken.update(rest)


def _stem(name: str) -> str:
    return name.rstrip("0123456789").rstrip("_-")


def _held(view: GameView, home: str, kind: str, fields: Json) -> Iterator[tuple[str, str, str]]:
    """The path, kind and own name of each sheet inside this one."""

    def within(path: str, declared: TypeDescription, value: Any) -> Iterator[tuple[str, str, str]]:
        if declared.sheet and isinstance(value, dict):
            own = value.get("name")
            yield path, declared.sheet, own if isinstance(own, str) else ""
            yield from _held(view, path, declared.sheet, value)
        elif declared.item and isinstance(value, list):
            for number, item in enumerate(value, 1):
                yield from within(paths.child(path, number), declared.item, item)

    for name, part in view.description.sheets[kind].fields.items():
        if part.type.holds_sheets:
            yield from within(paths.child(home, name), part.type, fields.get(name))
