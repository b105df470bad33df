"""Changes, adds and removes the rows of a table."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rulewright import RulewrightError
from rulewright.core.ranges import Spans, parse_range, spans_text, united, without
from rulewright.core.written import WrittenLine
from rulewright.frontends.web.amending.cells import cell_parts, changed_cell, marks_of, with_true_wording
from rulewright.frontends.web.amending.desk import Desk, Home, Opened
from rulewright.frontends.web.amending.placing import Placer
from rulewright.frontends.web.amending.row_shapes import (
    Cell,
    cells_of,
    stand_in,
    unclaimed,
    weight_of,
    weighted,
)
from rulewright.frontends.web.amending.things import Choice, NewRow, Part, Row
from rulewright.frontends.web.amending.values import shown
from rulewright.present.tables import table_in_words
from rulewright.present.words import Words


class Table:
    """The forms for one table's rows."""

    def __init__(self, desk: Desk, home: Home, name: str) -> None:
        self.desk, self.home, self.name, self.words = desk, home, name, desk.words
        self.placer = Placer(desk, home)
        self.columns = [shown(column) for column in home.now.data.get("columns", ())]
        self.marks = marks_of(desk, name) if self.columns else []

    def cells(self, content: Any) -> list[Cell]:
        """One for each column, though one row may stand for them all."""
        return content if isinstance(content, list) else [content] * (len(self.columns) or 1)

    def spelt_out(self, cell: Cell) -> Cell:
        """What a cell gives, as a row of its own. Rules that test for the id must still get it."""
        name = cell.get("same_as", cell.get("id"))
        if name is None:
            return cell
        every = (other for line in self.placer.all_lines for other in cells_of(line.content))
        meant = cell if "id" in cell else next(other for other in every if other.get("id") == name)
        own = {key: part for key, part in {**meant, **cell}.items() if key not in ("id", "same_as")}
        return own if "value" in own else own | {"value": name}

    def _other_rows(self, but: str | None, nothing: str) -> tuple[Choice, ...]:
        printed = table_in_words(
            self.desk.rules.description(lang=self.desk.lang).tables[self.name], self.words
        )
        labels = {
            one.described.key: f"{one.label}: {', '.join(c.text for c in one.cells)}" for one in printed.lines
        }
        return Choice("", nothing), *(Choice(key, label) for key, label in labels.items() if key != but)

    def _rolls_part(self, key: str) -> Part:
        is_rolled = "key" not in self.home.now.data
        return Part(
            "rolls", self.words.gettext("Rolls") if is_rolled else self.words.gettext("Key"), "rolls", key
        )

    def _same_as_part(self, but: str | None) -> Part:
        choices = self._other_rows(but, self.words.gettext("Its own result"))
        return Part("same_as", self.words.gettext("Same as"), "choice", "", choices)

    def _spans(self, typed: str) -> Spans:
        words, spans = self.words, parse_range(typed)
        if not typed:
            label = self._rolls_part(typed).label
            raise RulewrightError(words.gettext("“{part}” cannot be left empty.", part=label))
        if spans is None:
            raise RulewrightError(
                words.gettext("“{rolls}” is not a number or a range.", rolls=typed),
                hint=words.gettext("Write it like 7, 3-5 or 12+."),
            )
        for low, high in spans:
            if low > high:
                raise RulewrightError(
                    words.gettext("“{rolls}” runs backwards.", rolls=typed),
                    hint=words.gettext(
                        "Put the lower number first: {rolls}.", rolls=spans_text([(high, low)])
                    ),
                )
        return united(spans)

    def _weight(self, typed: str) -> int:
        if not (typed.isascii() and typed.isdecimal() and len(typed) < 10 and int(typed) > 0):
            raise RulewrightError(self.words.gettext("A weight is a whole number, 1 or more."))
        return int(typed)

    def _boxes(self, cells: list[Cell], chosen: list[int]) -> dict[int, list[Part]]:
        return {number: cell_parts(self.desk, cells[number], self.marks) for number in chosen}

    def _listed(self, boxes: Mapping[int, list[Part]]) -> list[Part]:
        """Where several cells share a form, their parts are called `column/part`."""
        if len(boxes) == 1:
            return next(iter(boxes.values()))
        return [
            part._replace(
                name=f"{self.columns[number]}/{part.name}",
                label=f"{self.words.word(self.columns[number])}: {part.label}",
            )
            for number, parts in boxes.items()
            for part in parts
        ]

    def _typed_for(
        self, number: int, boxes: Mapping[int, list[Part]], typed: Mapping[str, str]
    ) -> dict[str, str]:
        lead = "" if len(boxes) == 1 else f"{self.columns[number]}/"
        return {part.name: typed[lead + part.name] for part in boxes[number] if lead + part.name in typed}

    def row(self, thing: Row) -> Opened:
        line, words = self.placer.line(thing.key), self.words
        if thing.column is not None and thing.column not in self.columns:
            raise self.desk.gone()
        cells = self.cells(line.content)
        chosen = list(range(len(cells))) if thing.column is None else [self.columns.index(thing.column)]
        meant = [self.spelt_out(cell) if "same_as" in cell else cell for cell in cells]
        boxes = self._boxes(meant, chosen)
        parts = [*self._listed(boxes), self._same_as_part(line.key)]
        if self.home.now.is_listed:
            weight = weight_of(line)
            parts += [] if self.columns else [Part("weight", words.gettext("Weight"), "number", str(weight))]
        elif line.spans:
            heirs = self._other_rows(line.key, words.gettext("The row beside them"))
            freed = Part("freed_to", words.gettext("Rolls that it gives up go to"), "choice", "", heirs, True)
            parts = [self._rolls_part(line.key), *parts, freed]

        def write(typed: Mapping[str, str]) -> None:
            old = united(line.spans or ())
            spans = self._spans(typed["rolls"]) if "rolls" in typed else old
            is_translated = any(part.translates and part.name in typed for part in parts)
            if is_translated and without(old, spans) and "same_as" not in typed:
                raise RulewrightError(
                    words.gettext("A translation is for the whole row, so it cannot be for only some rolls."),
                    hint=words.gettext("Change the text and the rolls one at a time, or add a row."),
                )
            new, originals = list(cells), self.cells(self.placer.base_content(line) or {})
            for number in chosen:
                if "same_as" in typed:
                    new[number] = stand_in(self.cells(self.placer.line(typed["same_as"]).content)[number])
                    if new[number] == stand_in(cells[number]):
                        new[number] = cells[number]
                    continue
                cell = changed_cell(
                    self.desk, meant[number], boxes[number], self._typed_for(number, boxes, typed)
                )
                if cell != meant[number]:
                    cell = with_true_wording(meant[number], cell, originals[number])
                    new[number] = self._shortened(unclaimed(cell) if self.home.base else cell)
            if new == cells:
                self._move(line, spans, typed)
            else:
                self._give(line, spans, new, typed)

        reasons = (cells[number]["assumed"] for number in chosen if "assumed" in cells[number])
        place = ", ".join(words.word(key) for key in (line.key, thing.column) if key)
        return Opened(
            f"{self.desk.title(self.name)}: {place}",
            parts,
            write,
            next(map(self.desk.translated, reasons), None),
            self._followers([cells[number] for number in chosen]),
        )

    def _followers(self, cells: list[Cell]) -> str:
        """Says which rows are the same as these, since a change to one is a change to them too."""
        ids = {cell["id"] for cell in cells if "id" in cell}
        keys = [
            self.words.word(line.key)
            for line in self.placer.lines
            if any(cell.get("same_as") in ids for cell in cells_of(line.content))
        ]
        if not keys:
            return ""
        return self.words.gettext(
            "The same result stands at {rows}, and changes there too.", rows="; ".join(keys)
        )

    def _shortened(self, cell: Cell) -> Cell:
        """A copy that has come to be just what another row is goes back to naming that row."""
        for line in self.placer.all_lines if "value" in cell and "id" not in cell else ():
            for other in cells_of(line.content):
                if "id" in other and unclaimed(self.spelt_out(other)) == cell:
                    return {"same_as": other["id"]}
        return cell

    def _move(self, line: WrittenLine, spans: Spans, typed: Mapping[str, str]) -> None:
        if "weight" in typed:
            self._weigh(line, line.content, self._weight(typed["weight"]))
        elif spans != united(line.spans or ()):
            self.placer.move(line, spans, typed.get("freed_to", ""))

    def _weigh(self, line: WrittenLine, cell: Cell, weight: int) -> None:
        placer, own = self.placer, self.placer.own_route(line)
        placer.let_the_die_fit()
        if own and isinstance(own[-1], int):
            placer.rewrite(line, weighted(cell, weight))
        else:
            placer.relist([WrittenLine("", ((1, weight),), cell) if o == line else o for o in placer.lines])

    def _give(self, line: WrittenLine, spans: Spans, new: list[Cell], typed: Mapping[str, str]) -> None:
        """The typed rolls get the new result, and any others of the line keep the old one."""
        placer, old = self.placer, united(line.spans or ())
        content: Any = new if self.columns else new[0]
        if "weight" in typed:
            self._weigh(line, content, self._weight(typed["weight"]))
        elif left := without(old, spans):
            pairs = zip(self.cells(line.content), new, strict=True)
            copies = [
                stand_in(cell) if cell == was or "id" not in cell else self.spelt_out(cell)
                for was, cell in pairs
            ]
            placer.assign(spans, copies if self.columns else copies[0])
            if "freed_to" in typed:
                placer.move(line._replace(key=spans_text(left), spans=left), (), typed["freed_to"])
        else:
            own = placer.own_route(line)
            if self.home.now.is_listed and (own or "id" not in content):
                content = weighted(content, weight_of(line) if own and isinstance(own[-1], int) else 1)
            placer.rewrite(line, content)
            if spans != old:
                placer.extend(line._replace(content=content), spans, without(spans, old))

    def new_row(self, thing: NewRow) -> Opened:
        """It has the boxes that the last row has for what it gives."""
        placer, words, is_listed = self.placer, self.words, self.home.now.is_listed
        blanks = [self._blank(cell) for cell in self.cells(placer.lines[-1].content)]
        boxes = self._boxes(blanks, list(range(len(blanks))))
        boxes = {
            n: [p if p.kind == "choice" else p._replace(value="") for p in own] for n, own in boxes.items()
        }
        parts = [*self._listed(boxes), self._same_as_part(None)]
        if not is_listed:
            parts.insert(0, self._rolls_part(""))
        elif not self.columns:
            parts.append(Part("weight", words.gettext("Weight"), "number", "1"))

        def cell(number: int, typed: Mapping[str, str]) -> Cell:
            if "same_as" in typed:
                same: Cell = stand_in(self.cells(placer.line(typed["same_as"]).content)[number])
                return same
            given = {part.name: part.value for part in boxes[number]} | self._typed_for(number, boxes, typed)
            return changed_cell(self.desk, blanks[number], boxes[number], given)

        def write(typed: Mapping[str, str]) -> None:
            cells, key = [cell(number, typed) for number in boxes], typed.get("rolls", "")
            content: Any = cells if self.columns else cells[0]
            if is_listed:
                placer.append(weighted(content, self._weight(typed.get("weight", "1"))))
                placer.let_the_die_fit()
            elif not key or parse_range(key) or all(line.spans for line in placer.lines):
                placer.assign(self._spans(key), content)
            elif any(_reads_alike(key, line.key, words) for line in placer.lines):
                raise RulewrightError(words.gettext("There is a row for “{key}” already.", key=key))
            else:
                placer.put_word(key, content)

        return Opened(words.gettext("{table}: a new row", table=self.desk.title(thing.name)), parts, write)

    def _blank(self, cell: Cell) -> Cell:
        if cell.get("text") in self.marks:
            return {"text": cell["text"]}
        return {"value": cell["value"]} if "value" in cell and "steps" not in cell else {"text": ""}


def _reads_alike(typed: str, key: str, words: Words) -> bool:
    """The book prints `right_arm` as "Right arm", or in translation, so that is how it may be typed."""
    return typed.casefold() in (key.casefold(), words.word(key).casefold())
