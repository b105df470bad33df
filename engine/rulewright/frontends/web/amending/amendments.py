"""Lists the changes that a draft holds, and takes one back.

What is under `change` or `translations` is set against the game. The rest is set against the saved file.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from functools import partial
from typing import Any, NamedTuple

from rulewright import RulewrightError
from rulewright.core.ranges import parse_range, shared, united
from rulewright.core.written import Route, WrittenDefinition
from rulewright.frontends.web.amending import splicing
from rulewright.frontends.web.amending.amendment_text import (
    beside_text,
    cells_text,
    entries_text,
    rows_before,
    value_text,
)
from rulewright.frontends.web.amending.desk import NOTES, Desk, line_of
from rulewright.frontends.web.amending.layout import ABSENT, dig, layout
from rulewright.frontends.web.amending.printing import inline
from rulewright.frontends.web.amending.things import Amendment
from rulewright.frontends.web.amending.values import as_written, route_in_words, shown
from rulewright.present.words import capital

_SECTIONS = ("constants", "types", "sheets", "tables", "rules", "builds")
# The keys that only say what kind of part comes next.
_UNSAID = ("rows", "fields", "inputs", "derived", "presets", "options", "costs", "bundles", "limits", "value")


class Held(NamedTuple):
    """`undo` gives a text without the amendment."""

    amendment: Amendment
    undo: Callable[[str], str]


class Lister:
    """`original` is the text that the draft started from, if it has one."""

    def __init__(self, desk: Desk, original: str | None) -> None:
        self.desk, self.text, self.original = desk, desk.draft.text, original
        self.data = layout(self.text).data
        try:
            self.words, self.is_sound = desk.words, True
        except RulewrightError:
            self.words, self.is_sound = desk.own_words, False

    def all(self) -> list[Held]:
        if not isinstance(self.data, dict):
            return []
        held = [*self._laid_over(("change",), self.data.get("change")), *self._translations()]
        is_house_rule = "extends" in self.data or "change" in self.data
        if self.original is not None or is_house_rule:
            old = layout(self.original or "").data
            for section in _SECTIONS:
                held += self._edited((section,), dig(old, (section,)), dig(self.data, (section,)))
        return sorted(held, key=lambda one: one.amendment.line)

    def _amendment(self, routes: list[Route], before: str | None, after: str | None) -> Amendment:
        words, inner = self.words, routes[0][routes[0][0] == "change" :]
        name = str(inner[1]) if len(inner) > 1 else None
        title = capital(words.word(name or str(inner[0])))
        if name and self.is_sound:
            with suppress(RulewrightError):
                title = self.desk.title(name)
        if inner[2:3] == ("steps",) and not str(inner[-1]).isidentifier():
            inner = inner[:3]  # Such a step goes by its own line, which is shown anyway.
        said = {
            "roll": words.gettext("Dice"),
            "add_rows": words.gettext("New rows"),
            "steps": words.gettext("Steps"),
            "budget": words.gettext("Budget"),
            "default": words.gettext("Default"),
            "each": words.gettext("Cost of each"),
            "cost": words.gettext("Cost"),
        }
        said |= self._titles_within(name)
        place = route_in_words(
            tuple(said.get(str(key), key) for key in inner[2:] if key not in _UNSAID), words
        )
        return Amendment(name, title, place, before, after, line_of(self.text, routes[0]), tuple(routes))

    def _titles_within(self, name: str | None) -> dict[str, str]:
        """What the book calls the fields of a sheet and the options of a build."""
        if not (name and self.is_sound):
            return {}
        book = self.desk.rules.description(lang=self.desk.lang)
        fields = book.sheets[name].fields if name in book.sheets else {}
        options = book.builds[name].options if name in book.builds else {}
        notes = {key: one.note for key, one in fields.items()} | {k: one.note for k, one in options.items()}
        return {key: note.title for key, note in notes.items() if note.title}

    def _removal(self, routes: list[Route]) -> Callable[[str], str]:
        def undo(text: str) -> str:
            for route in routes:
                text = splicing.remove(text, route)
            return text

        return undo

    def _base(self, name: str | int) -> WrittenDefinition | None:
        with suppress(RulewrightError):
            return self.desk.base.written(str(name)) if self.desk.base else None
        return None

    def _laid_over(self, route: Route, written: Any) -> Iterator[Held]:
        inner = route[3:]
        is_whole = len(inner) == 2 and inner[0] in ("rows", "steps", "derived")
        is_noted = (
            isinstance(written, dict)
            and route[1:2] == ("constants",)
            and len(route) == 3
            and "value" in written
        )
        if isinstance(written, dict) and not (is_whole or is_noted):
            # New dice bring their `beyond` with them, and a note goes with the figure that it is about.
            figures = [key for key in written if key not in NOTES] if len(route) > 2 else []
            notes = [key for key in written if key in NOTES] if len(figures) == 1 else []
            for key in (
                key for key in written if key not in notes and (key != "beyond" or "roll" not in written)
            ):
                along = ["beyond"] if key == "roll" and "beyond" in written else []
                for one in (held := list(self._laid_over((*route, key), written[key]))):
                    more = [(*route, other) for other in (*along, *(notes if len(held) == 1 else ()))]
                    routes = [*one.amendment.routes, *more]
                    yield Held(one.amendment._replace(routes=tuple(routes)), self._removal(routes))
        elif inner == ("add_rows",) and isinstance(written, list):
            for number, row in enumerate(written):
                routes = [(*route, number)]
                yield Held(self._amendment(routes, None, value_text(route, row)), self._removal(routes))
        elif len(route) > 2:
            base = self._base(route[2])
            before = self._before(base, inner, written)
            after = beside_text(written, before) or value_text(route, written)
            if base and len(inner) == 2 and inner[0] == "rows":
                spans = united(parse_range(str(inner[1])) or ())
                olds = [o.content for o in base.lines if o.key == inner[1] or shared(o.spans or (), spans)]
                if before and self.is_sound:
                    before = self.desk.translated(before)
                before, after = self._cells(base.data, olds, written) or (before, after)
            yield Held(self._amendment([route], before, after), self._removal([route]))

    def _cells(self, table: Any, olds: list[Any], new: Any) -> tuple[str, str] | None:
        columns = table.get("columns")
        said = [self.words.word(shown(column)) for column in columns] if isinstance(columns, list) else []
        return cells_text(said, olds, new)

    def _before(self, base: WrittenDefinition | None, inner: Route, written: Any) -> str | None:
        if base is None:
            return None
        data = dict(base.data)
        if inner[:1] == ("rows",):
            return rows_before(base, str(inner[1]) if inner[1:] else None, written)
        if len(inner) == 2 and inner[0] == "steps":
            step = next((dig(data, at) for at, name in base.step_names.items() if name == inner[1]), ABSENT)
            return value_text(inner, step)
        old = dig(data, ("value", *inner) if base.section == "constants" else inner)
        if old is ABSENT and len(inner) == 3 and inner[0] == "presets" and self.desk.base:
            sheets = self.desk.base.description().sheets.values()
            presets = (sheet.presets.get(str(inner[1])) for sheet in sheets if self._base(sheet.name) == base)
            value = next((preset.values.get(str(inner[2])) for preset in presets if preset), None)
            return None if value is None else shown(as_written(value))
        if len(inner) == 2 and isinstance(old, dict) and inner[0] in ("fields", "inputs", "derived"):
            old = old.get("value" if inner[0] == "derived" else "default", ABSENT)
        return value_text(inner, old)

    def _translations(self) -> Iterator[Held]:
        languages = self.data.get("translations")
        for lang, texts in languages.items() if isinstance(languages, dict) else ():
            for text, translation in texts.items() if isinstance(texts, dict) else ():
                route, before = ("translations", lang, text), None
                with suppress(RulewrightError):
                    before = self.desk.base.translation(text, lang) if self.desk.base else None
                title = self.words.gettext("Translation ({language})", language=lang)
                line = line_of(self.text, route)
                yield Held(
                    Amendment(None, title, text, before, shown(translation), line, (route,)),
                    self._removal([route]),
                )

    def _edited(self, route: Route, old: Any, new: Any) -> Iterator[Held]:
        if len(route) == 1:
            old, new = ({} if part is ABSENT else part for part in (old, new))
        if old == new:
            return
        if (
            isinstance(old, dict)
            and isinstance(new, dict)
            and not (route[-2:-1] == ("rows",) and len(route) == 4)
        ):
            for keys in _together(route, old, new):
                if len(keys) == 1 and keys[0] in old and keys[0] in new:
                    yield from self._edited((*route, keys[0]), old[keys[0]], new[keys[0]])
                    continue
                before, after = (entries_text(route, keys, side) for side in (old, new))
                routes = [(*route, key) for key in sorted(keys, key=lambda key: key not in new)]
                yield Held(self._amendment(routes, before, after), partial(self._keys_restored, route, keys))
        elif (
            isinstance(old, list)
            and isinstance(new, list)
            and route[-1] in ("steps", "rows", "then", "else", "do")
        ):
            matcher = SequenceMatcher(
                None, [inline(item) for item in old], [inline(item) for item in new], False
            )
            for kind, first, last, start, end in matcher.get_opcodes():
                if kind != "equal":
                    before, after = (
                        value_text(route, items or ABSENT) for items in (old[first:last], new[start:end])
                    )
                    undo = partial(self._items_restored, route, range(first, last), range(start, end))
                    yield Held(self._amendment([(*route, start)], before, after), undo)
        else:
            undo = partial(splicing.restore, route=route, original=self.original or "", source=route)
            is_line = len(route) == 4 and route[2] == "rows"
            cells = self._cells(dig(self.data, route[:2]), [old], new) if is_line else None
            yield Held(
                self._amendment([route], *(cells or (value_text(route, old), value_text(route, new)))), undo
            )

    def _keys_restored(self, route: Route, keys: list[str], text: str) -> str:
        original = self.original or ""
        old = splicing.read(original, route)
        order = list(old) if isinstance(old, dict) else []
        spare = [key for key in keys if key not in order]
        waiting = dict.fromkeys(key for key in order if key in keys)
        while waiting:
            key, node = next(iter(waiting)), layout(text).at(route)
            there = {name: number for number, name in enumerate(node.parts if node else ())}
            position = max((there[k] + 1 for k in order[: order.index(key)] if k in there), default=0)
            # A row that only has another key keeps its place and its comments.
            twin = next((k for k in spare if there.get(k) == position), None)
            is_twin = twin and key not in there and splicing.read(text, (*route, twin)) == old[key]
            if twin and is_twin:
                spare.remove(twin)
                text = splicing.rename(text, (*route, twin), key)
            at, run = (*route, key), [key]
            if is_twin or key in there:
                text = splicing.restore(text, at, original, at)
            else:
                if node and node.is_block:
                    run = splicing.run_from(original, at, waiting.keys() - there.keys())
                text = splicing.restore(text, at, original, at, position, run[-1])
            waiting = {other: None for other in waiting if other not in run}
        return self._respaced(route, self._removal([(*route, key) for key in spare])(text))

    def _items_restored(self, route: Route, old: range, new: range, text: str) -> str:
        # Each old item goes back under its own comments, so a new one stays only if the list would be empty.
        kept = int(len(splicing.read(text, route)) == len(new) and bool(old))
        for _ in new[kept:]:
            text = splicing.remove(text, (*route, new.start + kept), prunes=False)
        for number, source in enumerate(old):
            at = new.start + number
            text = splicing.restore(
                text, (*route, at), self.original or "", (*route, source), None if number < kept else at
            )
        return self._respaced(route, text)

    def _respaced(self, route: Route, text: str) -> str:
        """What stands in brackets, and is what it was, gets back the spaces that it had."""
        original = self.original or ""
        node = layout(original).at(route)
        is_back = node and (node.is_flow or not node.parts) and node.data == splicing.read(text, route)
        return splicing.restore(text, route, original, route) if is_back else text


def _together(route: Route, old: dict[str, Any], new: dict[str, Any]) -> list[list[str]]:
    """The keys that differ, with those in one group that cannot be taken back apart."""
    keys = [key for key in {**old, **new} if old.get(key, ABSENT) != new.get(key, ABSENT)]
    if route[-1] != "rows":
        dice = (
            [key for key in keys if key in ("roll", "beyond")]
            if route[0] == "tables" and len(route) == 2
            else []
        )
        return [*([dice] if dice else []), *([key] for key in keys if key not in dice)]
    groups: list[list[str]] = []
    for key in keys:
        spans = united(parse_range(key) or ())
        joined = [
            group for group in groups if any(shared(parse_range(other) or (), spans) for other in group)
        ]
        groups = [*(group for group in groups if group not in joined), [*(k for g in joined for k in g), key]]
    return groups
