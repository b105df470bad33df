"""Random changes of every kind: the book shows them, the engine does them, and all can be taken back."""

import gc
import random
import re
from collections import Counter
from pathlib import Path

import pytest

import rulewright
from rulewright import RulewrightError
from rulewright.frontends.web.amending import (
    Amender,
    Budget,
    Constant,
    Default,
    Dice,
    Edit,
    FillGrid,
    NewRow,
    Preset,
    Price,
    Remove,
    Row,
    new_house_rule,
)
from rulewright.frontends.web.library import Draft, Library
from rulewright.present.lookups import inputs_for
from rulewright.present.steps import step_lines
from rulewright.present.tables import table_in_words
from rulewright.present.words import Words

INN = (Path(__file__).parents[3] / "samples" / "inn.yaml").read_text()
AWKWARD = ["no", "1: x", "Room #3", "a, b {c} [d]", '\'Tis "so"', "- null", "010", "¿Qué?", "* & !"]
TOTALS = range(-3, 25)


@pytest.fixture(autouse=True)
def quick_loading(monkeypatch):
    """Each change loads rules, and the collector would spend a third of the time on the cached ones."""
    # No file is written twice here, so one that is new can be cached like any other.
    monkeypatch.setattr("rulewright.frontends.web.library._SETTLED_NS", 0)
    usual = gc.get_threshold()
    gc.set_threshold(1_000_000)
    yield
    gc.set_threshold(*usual)


def outcome(cell):
    """What a cell does. One with no value gives its id."""
    value = cell.expression.written if cell.expression else cell.id if cell.value is None else cell.value
    return cell.text, value, list(step_lines(cell.steps, with_assumptions=False))


def has(line, total):
    return any(low <= total <= high for low, high in line.spans or ())


def is_whole(value):
    return type(value) is int


class Evening:
    """Each `change_` makes one change and asserts what must follow, or finds nothing to change."""

    def __init__(self, library, draft, seed):
        self.library, self.draft, self.random = library, draft, random.Random(seed)
        self.made, self.focus = Counter(), None

    @property
    def rules(self):
        return self.library.load(self.draft.alone)

    @property
    def book(self):
        return self.rules.description()

    @property
    def amender(self):
        return Amender(self.library, self.draft)

    def apply(self, change, lang=None):
        self.draft = self.draft._replace(text=Amender(self.library, self.draft, lang).change(change))

    def pick(self, things):
        things = list(things)
        if not things:
            raise LookupError
        return self.random.choice(things)

    def table(self, fits):
        """Mostly the last one again, so that changes meet."""
        tables = [table for table in self.book.tables.values() if fits(table)]
        again = [table for table in tables if table.name == self.focus]
        table = self.pick(again if again and self.random.random() < 0.7 else tables)
        self.focus = table.name
        return table

    def ranged(self, table):
        return table.is_rolled and len(table.live_lines) > 1 and not self.rules.written(table.name).is_listed

    def results(self, name):
        lines = self.book.tables[name].live_lines
        found = {t: line for line in lines for t in TOTALS if has(line, t)}
        found |= {line.key: line for line in lines if line.spans is None}
        return {key: [outcome(cell) for cell in line.cells] for key, line in found.items()}

    def keys_of(self, line):
        return [line.key] if line.spans is None else [total for total in TOTALS if has(line, total)]

    def play(self, name):
        """Each line of the book that can be led to is what the engine gives there."""
        table = self.book.tables[name]
        dice = re.fullmatch(r"(\d+)d\d+", table.chooser.written)
        for line in table_in_words(table, Words()).lines:
            for across, cell in enumerate(line.cells):
                inputs, is_settled = inputs_for(table, line.described, across)
                cell, faces = cell.described, []
                if table.is_rolled:
                    total = self.keys_of(line.described)[0]
                    faces = [1] * int(dice[1]) if dice else []
                    inputs |= {"modifier": total - len(faces)} if dice else {"total": total}
                if (
                    cell.steps
                    or cell.expression
                    or not (is_settled or (table.is_rolled and not table.columns))
                ):
                    continue
                if all(isinstance(part, str) for part in cell.parts):
                    result = self.rules.run(name, inputs, dice=faces)
                    gives = next(one for one in (cell.value, cell.id, "".join(cell.parts)) if one is not None)
                    assert result.value == gives
                    assert result.text == (
                        [] if cell.text is None else [cell.text.strip()]
                    ) or result.text == [cell.text]
                    self.made["played"] += 1

    def change_cell(self, part, fits, typed, expected):
        table = self.table(lambda t: any(fits(c) for line in t.live_lines for c in line.cells))
        line, across = self.pick((o, n) for o in table.live_lines for n, c in enumerate(o.cells) if fits(c))
        cell, before = line.cells[across], self.results(table.name)
        self.apply(Edit(Row(table.name, line.key, cell.column), {part: typed}))
        for key, cells in self.results(table.name).items():
            for number, (old, new) in enumerate(zip(before[key], cells, strict=True)):
                if key in self.keys_of(line) and number == across:
                    assert new == expected(old)
                else:
                    assert new == old or (cell.id and old == outcome(cell))
        self.play(table.name)

    def change_number(self):
        number = self.random.randint(20, 9999)
        self.change_cell(
            "value", lambda c: is_whole(c.value), str(number), lambda old: (old[0], number, old[2])
        )

    def change_text(self):
        text = f"{self.pick(AWKWARD)} {self.random.randint(0, 999)}"
        fits = lambda cell: cell.text and (cell.id or cell.column is None)  # noqa: E731
        self.change_cell("text", fits, text, lambda old: (text, *old[1:]))

    def change_number_in_steps(self):
        def fits(cell):
            return len(cell.steps) == 1 and re.fullmatch(r"\D+= ?\d+\)?", str(cell.steps[0].written))

        number = str(self.random.randint(20, 9999))
        self.change_cell(
            "figure.1", fits, number, lambda old: (*old[:2], [re.sub(r"\d+", number, old[2][0])])
        )

    def change_rolls(self):
        table = self.table(self.ranged)
        before, line = self.results(table.name), self.pick(table.live_lines)
        low = self.pick(self.keys_of(line)) - self.random.randint(0, 1)
        totals = [total for total in range(low, low + self.random.randint(1, 3)) if total in before]
        heir = self.pick(o for o in table.live_lines if o != line and set(self.keys_of(o)) - set(totals))
        if not totals:
            raise LookupError
        self.apply(
            Edit(Row(table.name, line.key), {"rolls": f"{totals[0]} to {totals[-1]}", "freed_to": heir.key})
        )
        freed = dict.fromkeys(self.keys_of(line), before[self.keys_of(heir)[0]])
        assert self.results(table.name) == before | freed | dict.fromkeys(
            totals, before[self.keys_of(line)[0]]
        )
        self.play(table.name)

    def change_to_another_row(self):
        table = self.table(lambda t: len(t.live_lines) > 1)
        before, (line, other) = self.results(table.name), self.random.sample(table.live_lines, 2)
        self.apply(Edit(Row(table.name, line.key), {"same_as": other.key}))
        assert self.results(table.name) == before | dict.fromkeys(
            self.keys_of(line), before[self.keys_of(other)[0]]
        )
        self.play(table.name)

    def change_by_removing_a_row(self):
        table = self.table(lambda t: t.is_rolled and len(t.live_lines) > 2)
        before, line = self.results(table.name), self.pick(table.live_lines)
        if self.ranged(table):
            heir = self.pick(other for other in table.live_lines if other != line)
            self.apply(Remove(Row(table.name, line.key), heir.key))
            assert self.results(table.name) == before | dict.fromkeys(
                self.keys_of(line), before[self.keys_of(heir)[0]]
            )
        else:
            self.apply(Remove(Row(table.name, line.key)))
            left = [result for total, result in before.items() if not has(line, total)]
            assert self.results(table.name) == dict(enumerate(left, 1))
        self.play(table.name)

    def change_by_adding_a_row(self):
        table = self.table(lambda t: t.is_rolled and not t.columns)
        before, number = self.results(table.name), self.random.randint(20, 9999)
        names = [part.name for part in self.amender.form(NewRow(table.name)).parts]
        typed, result = ({"text": f"Row {number}"}, (f"Row {number}", None, []))
        if "value" in names:
            typed, result = {"value": str(number)}, (None, number, [])
        total = self.pick(before) if "rolls" in names else max(before) + 1
        self.apply(Edit(NewRow(table.name), typed | ({"rolls": str(total)} if "rolls" in names else {})))
        assert self.results(table.name) == before | {total: [result]}
        self.play(table.name)

    def change_dice(self):
        table = self.table(self.ranged)
        before, sides = self.results(table.name), self.random.randint(4, 20)
        self.apply(Edit(Dice(table.name), {"roll": f"1d{sides}"}))
        assert self.book.tables[table.name].chooser.written == f"1d{sides}"
        assert self.results(table.name) == before
        self.play(table.name)

    def change_grid(self):
        name = self.pick(name for name in self.book.tables if name.endswith("_chart"))
        grid = self.amender.grid(name)
        cells = [list(line) for line in grid.cells]
        for _ in range(4):
            self.pick(cells)[self.random.randrange(len(grid.columns))] = self.pick(grid.marks).value
        self.apply(FillGrid(name, cells))
        assert [[text for text, _, _ in self.results(name)[int(row)]] for row in grid.rows] == cells
        self.play(name)

    def change_constant(self):
        constant = self.pick(one for one in self.book.constants.values() if is_whole(one.value))
        self.apply(Edit(Constant(constant.name), {"value": str(constant.value + 1)}))
        assert self.book.constants[constant.name].value == constant.value + 1

    def change_entry_of_a_constant(self):
        mappings = (one for one in self.book.constants.values() if isinstance(one.value, dict))
        constant, key = self.pick(
            (one, key) for one in mappings for key in one.value if is_whole(one.value[key])
        )
        self.apply(Edit(Constant(constant.name), {f"value.{key}": str(constant.value[key] + 1)}))
        assert self.book.constants[constant.name].value == constant.value | {key: constant.value[key] + 1}

    def change_price(self):
        build = self.pick(self.book.builds.values())
        option = self.pick(one for one in build.options.values() if one.costs)
        choice = self.pick(option.costs)
        chosen = {name: one.default for name, one in build.options.items()} | {option.name: choice.choice}
        spent = self.rules.build(build.name, chosen).spent
        self.apply(Edit(Price(build.name, option.name), {f"costs.{choice.choice}": str(choice.cost + 3)}))
        assert self.rules.build(build.name, chosen).spent == spent + 3

    def change_budget(self):
        build = self.pick(self.book.builds.values())
        self.apply(Edit(Budget(build.name), {"budget": str(build.budget + 2)}))
        assert self.rules.build(build.name).budget == self.book.builds[build.name].budget == build.budget + 2

    def free_numbers(self, sheet):
        return [
            f
            for f in sheet.fields.values()
            if f.type.kind == "int" and f.max is None and not (f.computed or f.one_of)
        ]

    def change_preset(self):
        sheets = self.book.sheets.values()
        sheet, preset, field = self.pick(
            (s, p, f) for s in sheets for p in s.presets.values() for f in self.free_numbers(s)
        )
        wanted = self.rules.sheet(sheet.name, preset.name)[field.name] + 1
        self.apply(Edit(Preset(sheet.name, preset.name), {field.name: str(wanted)}))
        assert self.rules.sheet(sheet.name, preset.name)[field.name] == wanted

    def change_default(self):
        sheets = (s for s in self.book.sheets.values() if not any(f.required for f in s.fields.values()))
        sheet, field = self.pick((s, f) for s in sheets for f in self.free_numbers(s))
        self.apply(Edit(Default(sheet.name, field.name), {"default": str(field.default + 1)}))
        assert self.book.sheets[sheet.name].fields[field.name].default == field.default + 1
        assert self.rules.sheet(sheet.name)[field.name] == field.default + 1

    def outline(self, name):
        rule = self.book.rules[name]
        return [
            line.strip()
            for line in step_lines((*rule.before, *rule.steps, *rule.after), with_assumptions=False)
        ]

    def change_by_adding_a_step(self):
        name = self.pick(self.book.rules)
        line, before = self.pick(one for one in self.amender.steps(name) if one.step), self.outline(name)
        form = {part.name: part.value for part in self.amender.form(line.step).parts}
        said = f"Word {self.random.randint(0, 9999)}"
        if form["before"] or not form["step"]:
            raise LookupError
        self.apply(Edit(line.step, {"before": f"say: {said}"}))
        assert [one for one in self.outline(name) if said not in one] == before
        assert f"say: {said}" in [one.text for one in self.amender.steps(name)]

    def change_step(self):
        lines = ((name, one) for name in self.book.rules for one in self.amender.steps(name) if one.step)
        name, line = self.pick(
            (name, one) for name, one in lines if one.text.startswith("say:") and not one.is_removed
        )
        if not next(p.value for p in self.amender.form(line.step).parts if p.name == "step").startswith(
            "say:"
        ):
            raise LookupError
        before, said = len(self.outline(name)), f"Word {self.random.randint(0, 9999)}"
        if self.random.random() < 0.5:
            self.apply(Remove(line.step))
            assert len(self.outline(name)) == before - 1
        else:
            self.apply(Edit(line.step, {"step": f"say: {said}"}))
            assert len(self.outline(name)) == before and any(said in one for one in self.outline(name))

    def change_spanish(self):
        table = self.table(lambda t: "es" in self.book.languages and not t.columns)
        line = self.pick(o for o in table.live_lines if o.cells[0].text and "${" not in o.cells[0].text)
        before, said = self.results(table.name), f"Dicho: {self.random.randint(0, 9999)}"
        self.apply(Edit(Row(table.name, line.key), {"text": said}), "es")
        spanish = self.rules.description(lang="es").tables[table.name]
        assert next(o for o in spanish.live_lines if o.key == line.key).cells[0].text == said
        assert self.results(table.name) == before

    def change_everything(self, rounds):
        kinds = [
            name
            for name in dir(self)
            if name.startswith("change_") and name not in ("change_cell", "change_everything")
        ]
        for kind in self.random.sample(kinds * rounds, len(kinds) * rounds):
            try:
                getattr(self, kind)()
            except RulewrightError as error:
                # A row that another is the same as cannot go, and a figure may have a bound.
                assert re.search("would change nothing|would not work", error.message), kind
                self.made["refused", kind, error.message] += 1
            except LookupError as error:
                if type(error) is not LookupError:
                    raise
            else:
                self.made[kind] += 1

    def take_all_back(self):
        while changes := self.amender.changes():
            for change in self.random.sample(changes, len(changes)):
                try:
                    self.draft = self.draft._replace(text=self.amender.take_back(change))
                    break
                except RulewrightError as error:
                    assert "Another change needs this one" in error.message
                    self.made["needed", error.message] += 1
            else:
                pytest.fail(f"none can be taken back from:\n{self.draft.text}")


def assert_all_is_well(evening, rounds):
    original = evening.draft.text
    evening.change_everything(rounds)
    report = evening.library.check(evening.draft.alone)
    # A house rule that has some Spanish is rightly told which of its English texts have none.
    faults = [one for one in report if one.severity != "note" and "translation" not in one.message]
    assert list(map(str, faults)) == [], evening.draft.text
    assert sum(count for kind, count in evening.made.items() if isinstance(kind, str)) > 5 * rounds
    evening.take_all_back()
    assert evening.draft.text == original


@pytest.mark.parametrize("ruleset", rulewright.bundled())
def test_a_house_rule_for_each_bundled_ruleset(ruleset):
    text = f"# Ours.\n{new_house_rule(ruleset)}\n# The end.\n"
    assert_all_is_well(Evening(Library(None), Draft("ours.yaml", text, False), ruleset), rounds=1)


@pytest.mark.parametrize("seed", range(4))
def test_a_house_rule_whose_changes_meet(tmp_path, seed):
    (tmp_path / "inn.yaml").write_text(INN)
    draft = Draft("ours.yaml", "extends: inn.yaml" + "\n" * (seed % 2), False)
    assert_all_is_well(Evening(Library(tmp_path), draft, seed), rounds=2)


@pytest.mark.parametrize("seed", range(4))
def test_a_ruleset_that_is_changed_in_place(tmp_path, seed):
    (tmp_path / "inn.yaml").write_text(INN)
    assert_all_is_well(Evening(Library(tmp_path), Draft("inn.yaml", INN, True), seed), rounds=2)
