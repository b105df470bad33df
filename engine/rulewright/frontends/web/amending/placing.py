"""Writes a table's rows: over the draft's own, or else as the least change to the game's."""

from __future__ import annotations

from typing import Any

from rulewright import RulewrightError
from rulewright.core.ranges import Span, Spans, parse_range, shared, spans_text, united, without
from rulewright.core.written import Route, WrittenLine
from rulewright.frontends.web.amending import splicing
from rulewright.frontends.web.amending.desk import CLAIMS, Desk, Home
from rulewright.frontends.web.amending.figures import difference
from rulewright.frontends.web.amending.layout import ABSENT
from rulewright.frontends.web.amending.row_shapes import (
    Cell,
    cells_of,
    long_form,
    short_form,
    stand_in,
    unclaimed,
    weight_of,
    weighted,
)
from rulewright.frontends.web.amending.things import FreedTotals


class Placer:
    """`lines` are the table's as the draft came, in the order of their totals."""

    def __init__(self, desk: Desk, home: Home) -> None:
        self.desk, self.home, self.route = desk, home, (*home.route, "rows")
        self.base = [line for line in home.base.lines if line.spans != ()] if home.base else []
        self.overlaps = home.now.data.get("match") == "all"
        self.all_lines = [line._replace(content=self._own_part(line.content)) for line in home.now.lines]
        self.lines = [line for line in self.all_lines if line.spans != ()]
        if all(line.spans for line in self.lines):
            self.lines.sort(key=lambda line: min(line.spans or ()))

    def _own_part(self, content: Any) -> Any:
        """A changed table hands its source down to its rows, where nobody wrote it."""
        if isinstance(content, list):
            return [self._own_part(cell) for cell in content]
        table = self.home.base.data if self.home.base else {}
        return {
            key: part for key, part in content.items() if not (key == "source" and table.get(key) == part)
        }

    def line(self, key: str) -> WrittenLine:
        for line in self.lines:
            if line.key == key:
                return line
        raise self.desk.gone()

    def _entries(self) -> dict[str, Any]:
        written = self.desk.read(self.route)
        return written if isinstance(written, dict) else {}

    def own_route(self, line: WrittenLine) -> Route | None:
        """Where the draft has the whole of a line, if it does."""
        if self.home.now.is_listed:
            more, position = self.desk.read((*self.home.route, "add_rows")), self.lines.index(line)
            if isinstance(more, list) and position >= len(self.lines) - len(more):
                return (*self.home.route, "add_rows", position - len(self.lines) + len(more))
            if isinstance(self.desk.read(self.route), list):
                return (*self.route, self.all_lines.index(line))
        if line.spans is None:
            return None if self._base_line(line.key) else (*self.route, line.key)
        for key in self._entries():
            if key == line.key or (
                not self.overlaps and united(parse_range(key) or ()) == united(line.spans)
            ):
                return (*self.route, key)
        return None

    def _base_line(self, name: str) -> WrittenLine | None:
        found = (
            line for line in self.base if name in (line.key, *(c.get("id") for c in cells_of(line.content)))
        )
        return next(found, None)

    def base_content(self, line: WrittenLine) -> Any:
        """What the game has where this line starts."""
        spans = united(line.spans or ())
        found = (
            old for old in self.base if (shared(old.spans or (), spans) if spans else old.key == line.key)
        )
        return next((old.content for old in found), None)

    def _write(self, route: Route, content: Any, position: int | None = None) -> None:
        self.desk.put(route, short_form(content, self.desk.read(route)), position)

    def rewrite(self, line: WrittenLine, content: Any) -> None:
        """Give a whole line another content."""
        if route := self.own_route(line):
            self._write(route, content)
            self._drop_if_idle(route[-1])
            return
        pairs = zip(cells_of(line.content), cells_of(content), strict=False)
        changed = [(old, new) for old, new in pairs if old != new]
        ids = [cell.get("id") for other in self.base for cell in cells_of(other.content)]
        is_by_id = type(content) is type(line.content) and all(
            "id" in old and old["id"] == new.get("id") and ids.count(old["id"]) == 1 for old, new in changed
        )
        if line.spans is None and (line.key in self._entries() or not is_by_id or isinstance(content, dict)):
            self.put_word(line.key, content)
        elif is_by_id:
            for _, new in changed:
                under = self._base_line(new["id"])
                assert under is not None
                self._merge(
                    new["id"], next(c for c in cells_of(under.content) if c.get("id") == new["id"]), new
                )
        else:
            self.assign(line.spans or (), content)

    def put_word(self, word: str, content: Any) -> None:
        old = next((line.content for line in self.base if line.key == word), None)
        self._forget_ids(old or [])
        if isinstance(old, dict) and isinstance(content, dict) and "same_as" not in {**old, **content}:
            self._merge(word, old, content)
        elif old and unclaimed(old) == unclaimed(content):
            self.desk.put((*self.route, word), ABSENT)
        else:
            self._write((*self.route, word), content)

    def _merge(self, name: str, old: Cell, new: Cell) -> None:
        written = self._entries().get(name)
        claims = {key: written[key] for key in CLAIMS if key in written} if isinstance(written, dict) else {}
        change = difference(unclaimed(old), unclaimed(new))
        if change is ABSENT:
            self.desk.put((*self.route, name), claims or ABSENT)
        else:
            self._write((*self.route, name), change | claims)

    def _forget_ids(self, content: Any) -> None:
        """A line that is written out whole has what was changed under its ids."""
        for cell in cells_of(content) if self.home.base else ():
            if "id" in cell and not any(line.key == cell["id"] for line in self.all_lines):
                self.desk.put((*self.route, cell["id"]), ABSENT)

    def _is_idle(self, spans: Spans, content: Any) -> bool:
        """Whether the game gives this for all these totals as it is."""
        under = [line for line in self.base if shared(line.spans or (), spans)]
        is_covered = not without(spans, united(span for line in under for span in line.spans or ()))
        wanted = unclaimed(content)
        return is_covered and all(
            wanted in (unclaimed(o.content), unclaimed(stand_in(o.content))) for o in under
        )

    def _drop_if_idle(self, key: str | int) -> None:
        if isinstance(key, int):
            if self.home.base and long_form(self.desk.read(self.route)) == [
                line.content for line in self.base
            ]:
                self.desk.put(self.route, ABSENT)
            return
        spans, content = parse_range(key), long_form(self._entries()[key])
        if spans and content and self._is_idle(united(spans), content):
            self.desk.put((*self.route, key), ABSENT)

    def assign(self, spans: Spans, content: Any, key: str | None = None) -> None:
        """Give these totals a content, and take them from whatever had them. `key` is the entry to use."""
        spans = united(spans)
        if (
            self.overlaps
            and self.home.base
            and sum(bool(shared(o.spans or (), spans)) for o in self.lines) > 1
        ):
            raise RulewrightError(
                self.desk.words.gettext(
                    "Other rows share these rolls, and a house rule would replace them too."
                )
            )
        own = {name: united(found) for name in self._entries() if (found := parse_range(name))}
        key = key or next((name for name, found in own.items() if found == spans), None)
        taken = {name: found for name, found in own.items() if name != key and shared(found, spans)}
        taken = {} if self.overlaps and not self.home.base else taken
        cut = [spans_text(left) for found in taken.values() if (left := without(found, spans))]
        if key is None:
            # A row that is swallowed whole lends its place, and so the table is never left with none.
            key = next((name for name, found in taken.items() if not without(found, spans)), None)
        for name, found in taken.items():
            if left := without(found, spans):
                self.desk.text = splicing.rename(self.desk.text, (*self.route, name), spans_text(left))
        swallowed = {name for name, found in taken.items() if name != key and not without(found, spans)}
        self.desk.text = splicing.remove_all(self.desk.text, self.route, swallowed)
        if key is not None and own[key] != spans:
            self.desk.text = splicing.rename(self.desk.text, (*self.route, key), spans_text(spans))
        key = key if key is not None and own[key] == spans else spans_text(spans)
        later = (
            n
            for n, name in enumerate(self._entries())
            if (found := parse_range(name)) and min(found) > spans[0]
        )
        self._write((*self.route, key), content, next(later, None))
        self._forget_ids(content or [])
        for name in (key, *cut):
            self._drop_if_idle(name)

    def extend(self, line: WrittenLine, spans: Spans, gained: Spans) -> None:
        """A line comes to have `spans`, of which some are `gained`."""
        if route := self.own_route(line):
            self.assign(spans, line.content, str(route[-1]))
        elif gained:
            has_id = any("id" in cell for cell in cells_of(line.content))
            self.assign(gained if has_id else spans, stand_in(line.content))

    def move(self, line: WrittenLine, spans: Spans, freed_to: str) -> None:
        """Give a line other totals, or none. Those that it gives up go to `freed_to`, or to a neighbour."""
        old, own = united(line.spans or ()), self.own_route(line)
        heirs: dict[str | None, list[Span]] = {}
        for span in without(old, spans):
            heirs.setdefault(freed_to or self._neighbour(line, span, spans), []).append(span)
        dropped = heirs.pop(None, [])
        if spans:
            self.extend(line, spans, without(spans, old))
        elif own and dropped:
            self.desk.put(own, ABSENT)
        if any(shared(under.spans or (), dropped) for under in self.base):
            if self.overlaps and not spans and "id" in line.content:
                self.desk.put((*self.route, line.content["id"]), None)
            else:
                self.assign(tuple(dropped), None)
        for key, freed in heirs.items():
            heir = self.line(key or "")
            kept = without(heir.spans or (), spans)
            if not kept:
                raise FreedTotals(self._where_to(tuple(freed)))
            left = heir._replace(key=spans_text(kept), spans=kept) if kept != heir.spans else heir
            self.extend(left, united((*kept, *freed)), united(freed))

    def _neighbour(self, line: WrittenLine, span: Span, taken: Spans) -> str | None:
        """None where totals may be left with no row."""
        if self.overlaps or self.home.now.data.get("between", "error") != "error":
            return None
        for total in (span[0] - 1, span[1] + 1):
            for other in self.lines:
                if other != line and shared(without(other.spans or (), taken), ((total, total),)):
                    return other.key
        raise FreedTotals(self._where_to((span,)))

    def _where_to(self, spans: Spans) -> str:
        return self.desk.words.gettext("Choose the row that {rolls} should give.", rolls=spans_text(spans))

    def remove(self, line: WrittenLine, freed_to: str) -> None:
        if len(self.lines) == 1:
            raise RulewrightError(self.desk.words.gettext("A table needs at least one row."))
        self.let_the_die_fit()
        own, spans = self.own_route(line), united(line.spans or ())
        if self.home.now.is_listed and not (own and isinstance(own[-1], int)):
            self.relist([other for other in self.lines if other != line])
        elif own and (
            self.home.now.is_listed
            or not spans
            or (
                self.base
                and not freed_to
                and all(without(o.spans or (), spans) for o in self.base if o.spans)
            )
        ):
            self.desk.put(own, ABSENT)
        elif spans:
            self.move(line, (), freed_to)
        else:
            self._forget_ids(line.content)
            self.desk.put((*self.route, line.key), None)

    def relist(self, lines: list[WrittenLine]) -> None:
        """A house rule cannot close a gap in a list, or change a weight, but by giving the list anew."""
        self.desk.put(self.route, [short_form(weighted(line.content, weight_of(line))) for line in lines])
        self.desk.put((*self.home.route, "add_rows"), ABSENT)
        self._drop_if_idle(0)

    def append(self, content: Any) -> None:
        route = self.route if isinstance(self.desk.read(self.route), list) else (*self.home.route, "add_rows")
        there = self.desk.read(route)
        position = len(there) if isinstance(there, list) else 0
        self.desk.text = splicing.insert(self.desk.text, (*route, position), short_form(content))
        if route == self.route:
            self._drop_if_idle(0)

    def let_the_die_fit(self) -> None:
        """A list whose die had a face for each row goes on having one when its length changes."""
        faces = sum(map(weight_of, self.lines)) if self.home.now.is_listed else 0
        if faces and self.home.now.data.get("roll") in (f"d{faces}", f"1d{faces}"):
            is_the_games = self.home.base and "roll" in self.home.base.data
            self.desk.put((*self.home.route, "roll"), None if is_the_games else ABSENT)
