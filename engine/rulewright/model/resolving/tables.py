"""Reads a table in any of its forms."""

from __future__ import annotations

from rulewright.core.errors import shorten, suggest
from rulewright.core.places import Place
from rulewright.core.ranges import Spans, parse_range
from rulewright.language import syntax
from rulewright.loading.shorthand import Entry, Rows, numbered
from rulewright.loading.tree import PROVENANCE, Items, Pairs
from rulewright.model import types
from rulewright.model.coverage import check_overlaps
from rulewright.model.declarations import note_of
from rulewright.model.definitions import TABLE_ARGUMENTS, TABLE_ENTRIES, Cell, Line, Row, Table
from rulewright.model.lookup import Headings
from rulewright.model.resolving import lints
from rulewright.model.resolving.declared import cells_of, row_ids
from rulewright.model.resolving.fields import read_inputs
from rulewright.model.resolving.reader import Reader
from rulewright.model.resolving.scope import Typed, unknown
from rulewright.model.resolving.steps import StepReader
from rulewright.model.types import ANY, NOTHING, Type

_RANGE_HINT = "write it like 7, 3-5, 12+, 2 or less, or -4 to -1"


class TableReader:
    def __init__(self, r: Reader, name: str, tree: Pairs, place: Place) -> None:
        self.r, self.name, self.tree, self.place = r, name, tree, place
        self.findings = r.findings
        rows = r.catalogue.needed(tree, "rows", "a table", place)
        self.listed = isinstance(rows, Rows) and rows.listed
        self.written = rows.entries if isinstance(rows, Rows) else []
        self.entries = numbered(self.written)
        self.columns = tuple(item.place.text for item in tree.items("columns"))
        self.rows: dict[tuple[int, int], Row] = {}
        self.by_id: dict[str, Cell] = {}
        self.gives = NOTHING
        self.has_numbers = False
        self.is_doubtful = False

    def read(self) -> Table:
        r, tree = self.r, self.tree
        inputs = read_inputs(r, self.name, tree, spare=len(TABLE_ARGUMENTS))
        for field in inputs:
            if field.name in TABLE_ENTRIES:
                self.findings.error(
                    f"every table takes '{field.name}' already", field.note.place, "choose another name"
                )
        matches_all = tree.text("match") == "all"
        keys = [
            (entry.key or "", self._spans(entry.key or "", entry.place, entry.spans, "roll" in tree))
            for entry in self.entries
        ]
        headings = Headings(f"rows of '{self.name}'", keys, matches_all, tree.text("between"))
        chooser = self._chooser(headings)
        chances_for = self._chances_for()
        column, column_headings = self._columns()
        self._read_rows()
        if self.has_numbers:
            names = {*(field.name for field in inputs), *r.catalogue.tree.sections["constants"]}
            lints.check_formulas_as_text(self.rows.values(), names, r.limits, self.findings)
        lines = tuple(self._line(number, entry) for number, entry in enumerate(self.entries))
        if not matches_all:
            hint = "; to get every matching row, write 'match: all'"
            check_overlaps(headings, [(line.key, line.place) for line in lines], self.findings, hint)
        if self.is_doubtful:
            r.catalogue.doubtful_tables.add(self.name)
        return Table(
            name=self.name,
            inputs=inputs,
            chooser=chooser,
            is_rolled="key" not in tree,
            chances_for=chances_for,
            column=column,
            columns=self.columns,
            lines=lines,
            line_headings=headings,
            column_headings=column_headings,
            rows=tuple(self.rows.values()),
            by_id=self.by_id,
            beyond=tree.text("beyond"),
            matches_all=matches_all,
            gives=types.list_of(self.gives) if matches_all else self.gives,
            size=r.scope.size,
            note=note_of(self.name, tree, self.place),
        )

    def _spans(self, key: str, place: Place, spans: Spans | None, is_needed: bool) -> Spans | None:
        if spans is None and is_needed:
            self.findings.error(f"'{key}' is not a range, and this table is rolled", place, _RANGE_HINT)
        elif spans and any(low > high for low, high in spans):
            hint = "write the lower number first; on percentile dice 100 is written 00"
            self.findings.error(f"the range '{key}' runs backwards", place, hint)
        else:
            return spans
        self.is_doubtful = True
        return None

    def _chances_for(self) -> syntax.Node | None:
        if "chances_for" not in self.tree:
            return None
        if "key" not in self.tree:
            self.findings.error(
                "a rolled table has the chances of its own roll", self.tree.keys["chances_for"]
            )
        roll = self.r.expression(self.tree.entries["chances_for"], "roll", "'chances_for'")
        self.r.want("number", roll)
        return roll.node

    def _chooser(self, headings: Headings) -> syntax.Node:
        r, tree = self.r, self.tree
        if "roll" in tree and "key" in tree:
            self.findings.error("a table has a 'roll' or a 'key', not both", tree.keys["key"])
        if self.tree.get("rows") and not any(entry.spans != () for entry in self.entries):
            self.findings.error(f"'{self.name}' has no row that can come up", self.place)
        if "key" in tree:
            if tree.text("beyond") == "reroll":
                self.findings.error("a look-up has no dice to roll again", tree.keys["beyond"])
            key = r.expression(tree.entries["key"], "nothing", "'key'")
            self._check_words(key, headings, "row")
            self._check_rows_match(key.type, headings)
            return key.node
        if "roll" in tree:
            roll = r.expression(tree.entries["roll"], "roll", "'roll'")
            r.want("number", roll)
            return roll.node
        if self.written and not self.listed:
            self.findings.error("a table needs 'roll' or 'key'", self.place, "add a line such as 'roll: 2d6'")
        if not self.listed or not isinstance(headings.high, int):
            if self.listed and headings.spans:
                self.findings.error("a table with an open range needs a 'roll'", self.place)
            return unknown(self.place).node
        text = "1d(66)" if headings.high == 66 else f"1d{headings.high}"
        place = self.place._replace(text=text, start=0, end=len(text))
        return r.resolve(
            syntax.Dice(place, syntax.Literal(place, 1), syntax.Literal(place, headings.high), (), None)
        ).node

    def _check_words(self, key: Typed, headings: Headings, what: str) -> None:
        if key.type.family not in ("text", "number", "bool", "any"):
            self.findings.error(
                f"a {what} is found by a number or a text, not by {key.type.words}", key.node.place
            )
        for word in sorted(key.type.choices or ()) if key.type.declared else ():
            if word not in headings.words:
                self.findings.warn(
                    f"this can be '{word}', and no {what} is", key.node.place, suggest(word, headings.words)
                )

    def _check_rows_match(self, key: Type, headings: Headings) -> None:
        choices = key.choices if key.declared else None
        # Where a choice has no row, the row that nothing finds is the same slip, and is reported already.
        if choices and not choices <= headings.words.keys():
            return
        clamps = self.tree.text("beyond") != "error"
        for position, entry in enumerate(self.entries):
            word, why = entry.key or "", None
            if choices and entry.spans != () and word not in choices:
                why = f"what is looked up is one of: {shorten(', '.join(sorted(choices)))}"
            elif entry.spans is None:
                why = lints.why_unmatched(word, position, key, headings, clamps)
            # A call can still ask for a row by its id.
            if why and not any("id" in cell for cell in cells_of(entry)):
                self.findings.warn(f"the row '{shorten(word)}' can never match", entry.place, why)

    def _columns(self) -> tuple[syntax.Node | None, Headings]:
        tree, places = self.tree, [item.place for item in self.tree.items("columns")]
        keys = [
            (place.text, self._spans(place.text, place, parse_range(place.text), False)) for place in places
        ]
        headings = Headings(f"columns of '{self.name}'", keys, between=tree.text("between"))
        check_overlaps(headings, [(place.text, place) for place in places], self.findings)
        for number, place in enumerate(places):
            if keys[number][1] is None and headings.words[place.text] != (number,):
                self.findings.error(f"two columns are called '{place.text}'", place)
        if ("column" in tree) != ("columns" in tree):
            self.findings.error(
                "'column' and 'columns' go together", self.place, "one picks among the other's headings"
            )
        if "column" not in tree:
            return None, headings
        column = self.r.expression(tree.entries["column"], "roll", "'column'")
        self._check_words(column, headings, "column")
        clamps = tree.text("beyond") != "error"
        for position, place in enumerate(places):
            if (
                parse_range(place.text) is None
                and len(headings.words) == len(places)
                and (why := lints.why_unmatched(place.text, position, column.type, headings, clamps))
            ):
                self.findings.warn(f"the column '{shorten(place.text)}' can never match", place, why)
        lints.check_gaps(headings, tree.keys.get("columns", self.place), self.findings)
        return column.node, headings

    def _read_rows(self) -> None:
        for number, (written, entry) in enumerate(zip(self.written, self.entries, strict=True)):
            cells = cells_of(entry)
            if any(cell.broken for cell in cells):
                self.gives = ANY
                continue
            if len(cells) != (len(self.columns) or 1) or isinstance(entry.content, Items) != bool(
                self.columns
            ):
                self._report_width(entry, cells)
            for column, cell in enumerate(cells):
                if "weight" in cell and (written.key or self.columns) and not self.listed:
                    self.findings.error(
                        "only a list of rows has weights",
                        cell.keys["weight"],
                        "here the range says how likely it is",
                    )
                if "same_as" not in cell:
                    self.rows[number, column] = self._row(entry, column, cell)

    def _report_width(self, entry: Entry, cells: list[Pairs]) -> None:
        if not self.columns:
            hint = "add 'column' and 'columns'; or, for a list as the row's value, write {value: [...]}"
            self.findings.error("this row is a list, but the table has no columns", entry.place, hint)
        elif isinstance(entry.content, Items):
            message = f"this row has {len(cells)} cells, and the table has {len(self.columns)} columns"
            too_many = len(cells) > len(self.columns)
            advice = (
                "a cell with a comma in it needs double quotes" if too_many else "put a comma between cells"
            )
            self.findings.error(message, entry.place, advice)
        elif (
            len(self.columns) > 1
            and cells
            and (cells[0].text("text") or "").count(",") == len(self.columns) - 1
        ):
            self.findings.warn(
                "this is one text, for every column", entry.place, "for a cell in each, put it in [ ]"
            )

    def _row(self, entry: Entry, column: int, tree: Pairs) -> Row:
        r, key, row_id = self.r, entry.key or "", tree.text("id")
        r.scope.forget_locals()
        steps = StepReader(r, self.name, may_return=False).block(tree, "steps") if "steps" in tree else ()
        text = r.text(tree.entries["text"]) if "text" in tree else None
        value = r.data(tree.entries["value"], "roll", "a row's value") if "value" in tree else None
        gives = (
            value.type
            if value
            else Type("text", frozenset([row_id]), True)
            if row_id
            else text.type
            if text
            else NOTHING
        )
        self.gives = types.join(self.gives, gives)
        self.has_numbers |= gives.family == "number"
        note = note_of(f"{self.name}, row {row_id or key}", tree, entry.place)
        row = Row(key, row_id, text and text.node, value and value.node, steps, note)
        if row_id in self.by_id and not self.columns:
            first = self.by_id[row_id].note.place
            hint = f"see {first.source.name}:{first.line}; to repeat that row, write 'same_as: {row_id}'"
            self.findings.error(f"two rows have the id '{row_id}'", tree.entries["id"].place, hint)
        elif row_id:
            self.by_id.setdefault(
                row_id, Cell(key, self.columns[column] if column < len(self.columns) else None, row, note)
            )
        return row

    def _line(self, number: int, entry: Entry) -> Line:
        key, cells, trees = entry.key or "", [], cells_of(entry)
        for column, heading in enumerate(self.columns or (None,)):
            # One row in place of a list of cells stands in every column.
            column = column if isinstance(entry.content, Items) else 0
            if row := self.rows.get((number, column)):
                cells.append(Cell(key, heading, row, row.note))
            elif column < len(trees) and (row := self._same_as(trees[column])):
                cells.append(
                    Cell(key, heading, row, note_of(f"{self.name}, row {key}", trees[column], entry.place))
                )
        return Line(key, entry.place, entry.spans, tuple(cells))

    def _same_as(self, tree: Pairs) -> Row | None:
        if tree.broken or "same_as" not in tree:
            return None
        if extra := [key for key, _ in tree if key not in ("same_as", "weight", "title", *PROVENANCE)]:
            self.findings.error(f"a row with 'same_as' cannot have its own '{extra[0]}'", tree.keys[extra[0]])
        place = tree.entries["same_as"].place
        if place.text in self.by_id:
            return self.by_id[place.text].row
        if place.text not in row_ids(self.tree):
            self.findings.error(
                f"no row of '{self.name}' has the id '{place.text}'", place, suggest(place.text, self.by_id)
            )
        return None
