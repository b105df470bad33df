"""Makes the descriptions of a loaded ruleset."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from rulewright.core.errors import RulewrightError
from rulewright.core.plain import to_plain
from rulewright.core.ranges import INFINITY
from rulewright.core.values import written
from rulewright.language import syntax
from rulewright.language.syntax import Node, walk
from rulewright.loading.shorthand import Rows
from rulewright.loading.tree import PROVENANCE, Pairs, as_written
from rulewright.model import nodes
from rulewright.model.declarations import Field, Note
from rulewright.model.definitions import Cell, Option, Row, Runnable, Table
from rulewright.model.resolving.declared import cells_of
from rulewright.runtime.compiler import new_frame
from rulewright.runtime.context import Context, Voice, Words
from rulewright.runtime.texts import translated
from rulewright.services import descriptions as d
from rulewright.services.building import Pricing
from rulewright.services.changing import ChangeFinder
from rulewright.services.expression_facts import describe_expression, source_of
from rulewright.services.loaded import Loaded

T = TypeVar("T")

_KNOWN_ONLY_IN_PLAY = (nodes.Local, *nodes.ROLLING, nodes.Invoke, nodes.Make, syntax.Comprehension)


class _Lazy(Mapping[str, T]):
    """Makes each value when it is first read, and pickles as a plain dict."""

    def __init__(self, names: Iterable[str], make: Callable[[str], T]) -> None:
        self._made: dict[str, T | None] = dict.fromkeys(names)
        self._make = make

    def __getitem__(self, name: str) -> T:
        if (made := self._made[name]) is None:
            made = self._made[name] = self._make(name)
        return made

    def __contains__(self, name: object) -> bool:
        return name in self._made

    def __iter__(self) -> Iterator[str]:
        return iter(self._made)

    def __len__(self) -> int:
        return len(self._made)

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def describe(loaded: Loaded, words: Words | None = None, chances: bool = False) -> d.RulesetDescription:
    return _Describer(loaded, words, chances).ruleset()


class _Describer:
    def __init__(self, loaded: Loaded, words: Words | None, chances: bool) -> None:
        self.loaded, self.model, self.words = loaded, loaded.model, words
        self.trees = loaded.model.tree.sections
        self.context = Context(loaded.limits)
        self.changes = ChangeFinder(loaded.effects)
        self.row_chances = None
        if chances:
            from rulewright.services.chances import RowChances

            self.row_chances = RowChances(loaded)

    def ruleset(self) -> d.RulesetDescription:
        model, trees, heading = self.model, self.trees, self.model.tree.heading
        return d.RulesetDescription(
            translated(heading.get("title", self.loaded.layers[0].name), self.words),
            translated(model.tree.base_title or self.loaded.layers[0].name, self.words),
            translated(heading["about"], self.words) if "about" in heading else None,
            tuple(layer.name for layer in self.loaded.layers),
            tuple(self.loaded.languages),
            _Lazy(trees["constants"], self._constant),
            _Lazy(trees["sheets"], self._sheet),
            _Lazy(trees["tables"], self._table),
            _Lazy(trees["rules"], self._rule),
            _Lazy(trees["builds"], self._build),
            _Lazy([*model.constants, *model.sheets, *model.runnables, *model.builds], self._assumptions),
            tuple(one._replace(title=translated(one.title, self.words)) for one in model.tree.chapters),
            {
                text: translated(text, self.words)
                for text, pieces in (self.words or {}).items()
                if len(pieces) == 1
            },
        )

    def _wording(self, tree: Pairs, key: str) -> str | None:
        return translated(text, self.words) if (text := tree.text(key)) else None

    def _note(self, *notes: Note) -> d.NoteDescription:
        """What a later note says takes the place of what an earlier one does."""
        said: dict[str, Any] = {}
        for note in notes:
            texts = {key: getattr(note, key) for key in (*PROVENANCE, "title")}
            said |= {key: translated(text, self.words) for key, text in texts.items() if text}
            said |= {"changed_by": note.changed_by} if note.changed_by else {}
        return d.NoteDescription(**said)

    def _fixed(self, node: Node | None) -> Any:
        """The value of an expression that reads no input or field, or else None."""
        if node is None or any(isinstance(part, _KNOWN_ONLY_IN_PLAY) for part in walk(node)):
            return None
        try:
            return to_plain(self.loaded.roller.value(node, Voice.SILENT)(new_frame(self.context, [], 2)))
        except RulewrightError:
            return None

    def _expression(self, node: Node, defaults: Mapping[str, Any]) -> d.ExpressionDescription:
        def known(leaf: Node) -> Any:
            if isinstance(leaf, nodes.Constant):
                return to_plain(self.model.values[self.model.constants[leaf.name]])
            if isinstance(leaf, nodes.Local):
                return defaults.get(leaf.name)
            return to_plain(leaf.value) if isinstance(leaf, syntax.Literal) else None

        facts = describe_expression(node, defaults, known)
        return facts if facts.table in self.trees["tables"] else facts._replace(table=None)

    def _constant(self, name: str) -> d.ConstantDescription:
        constant = self.model.constants[name]
        return d.ConstantDescription(name, to_plain(self.model.values[constant]), self._note(constant.note))

    def _field(self, field: Field) -> d.FieldDescription:
        given = {"default": field.default, "min": field.low, "max": field.high, "one_of": field.choices}
        given["missing"] = field.missing
        fixed = {key: self._fixed(node) for key, node in given.items()}
        choices = fixed["one_of"] if isinstance(fixed["one_of"], list) else ()
        return d.FieldDescription(
            name=field.name,
            type=field.type,
            required=not (field.default or field.type.kind in ("list", "map", "sheet")),
            labels=tuple(
                translated(c if isinstance(c, str) else str(c).lower(), self.words) for c in choices
            ),
            computed={key: node.place.written for key, node in given.items() if node and fixed[key] is None},
            note=self._note(field.note),
            **fixed,
        )

    def _sheet(self, name: str) -> d.SheetDescription:
        sheet, evaluate, note = self.model.sheets[name], self.loaded.roller.evaluate, self._note
        summary = [item.place.text for item in self.trees["sheets"][name].items("summary")]
        return d.SheetDescription(
            name,
            {n: self._field(field) for n, field in sheet.fields.items()},
            {
                n: d.DerivedDescription(
                    n,
                    f.value.place.written,
                    note(f.note),
                    self._expression(f.value, {}).term,
                    f.type,
                    self.loaded.effects.of(f.value).reads,
                )
                for n, f in sheet.derived.items()
            },
            {
                n: d.PresetDescription(n, to_plain(evaluate(p)), note(p.note))
                for n, p in sheet.presets.items()
            },
            note(sheet.note),
            tuple(field for field in summary if field in sheet.fields or field in sheet.derived),
        )

    def _inputs(self, runnable: Runnable) -> dict[str, d.FieldDescription]:
        return {field.name: self._field(field) for field in runnable.inputs}

    def _asks(self, name: str) -> dict[str, d.FieldDescription]:
        asked = self.loaded.effects.of_unit(("body", name)).writes
        return {name: self._field(field) for name, field in self.model.asked.items() if f"?{name}" in asked}

    def _rule(self, name: str) -> d.RuleDescription:
        rule, tree = self.model.runnables[name], self.trees["rules"][name]
        layers = [layer for layer in (tree, *tree.items("hooks")) if isinstance(layer, Pairs)]
        return d.RuleDescription(
            name,
            self._inputs(rule),
            self._asks(name),
            d.StepDescription.all_in(
                [as_written(step) for layer in reversed(layers) for step in layer.items("before")]
            ),
            d.StepDescription.all_in([as_written(step) for step in tree.items("steps")]),
            d.StepDescription.all_in([as_written(step) for layer in layers for step in layer.items("after")]),
            self._note(rule.note),
            rule.gives,
            self.changes.of(name),
        )

    def _table(self, name: str) -> d.TableDescription:
        table, rows = self.model.runnables[name], self.trees["tables"][name].entries["rows"]
        assert isinstance(table, Table) and isinstance(rows, Rows)
        chances = self.row_chances and self.row_chances.of(table)
        # One row in place of a list of cells stands in every column.
        trees = [
            [(cell, own[min(column, len(own) - 1)]) for column, cell in enumerate(line.cells)]
            for line, own in zip(table.lines, map(cells_of, rows.entries), strict=True)
        ]
        steps = {c.row: as_written(t.entries["steps"]) for cells in trees for c, t in cells if "steps" in t}
        lines = [
            d.LineDescription(
                line.key,
                line.spans,
                tuple(self._cell(cell, tree, steps) for cell, tree in trees[number]),
                chances[number] if chances else None,
            )
            for number, line in enumerate(table.lines)
        ]
        if all(line.spans is not None for line in lines):
            lines.sort(key=lambda line: min(line.spans)[0] if line.spans else INFINITY)
        inputs = self._inputs(table)
        return d.TableDescription(
            name,
            inputs,
            self._asks(name),
            self._expression(table.chooser, {n: field.default for n, field in inputs.items()}),
            table.is_rolled,
            table.column.place.written if table.column else None,
            table.columns,
            table.beyond,
            table.line_headings.between,
            table.matches_all,
            tuple(lines),
            self._note(table.note),
            heading=self._wording(self.trees["tables"][name], "heading"),
            column_heading=self._wording(self.trees["tables"][name], "column_heading"),
            column_term=self._expression(table.column, {}).term if table.column else None,
            changes=self.changes.of(name),
        )

    def _cell(self, cell: Cell, tree: Pairs, steps: Mapping[Row, Any]) -> d.CellDescription:
        row, value = cell.row, self._fixed(cell.row.value)
        parts = self._parts(row.text, _dice_kept(row)) if isinstance(row.text, syntax.Text) else None
        expression = None
        if row.value and value is None:
            expression = self._expression(row.value, {})._replace(written=source_of(row.value))
        return d.CellDescription(
            cell.key,
            cell.column,
            row.id,
            None if parts is None else _joined(parts, "$${"),
            parts or (),
            value,
            expression,
            d.StepDescription.all_in(steps.get(row, [])),
            steps[row] if "steps" in tree else None,
            tree.text("same_as"),
            self._note(row.note, cell.note),
        )

    def _parts(
        self, text: syntax.Text, kept: Mapping[str, Node] | None = None
    ) -> tuple[d.PartDescription, ...]:
        """A local that holds dice that were `kept` has those dice as its term."""

        def described(node: Node) -> d.ExpressionDescription:
            facts = self._expression(node, {})
            dice = kept.get(node.name) if kept and isinstance(node, nodes.Local) else None
            return facts._replace(term=self._expression(dice, {}).term) if dice else facts

        own = tuple(piece for number, words in enumerate(text.words) for piece in (words, number))[:-1]
        pieces = (self.words or {}).get(text.source.strip(), own)
        return tuple(p if isinstance(p, str) else described(text.parts[p]) for p in pieces if p != "")

    def _build(self, name: str) -> d.BuildDescription:
        build = self.model.builds[name]
        pricing, bundles, limits = Pricing(self.loaded, build), {}, {}
        for bundle in build.bundles:
            cost = bundle.cost.place.written if (fixed := self._fixed(bundle.cost)) is None else fixed
            bundles[bundle.name] = d.BundleDescription(
                bundle.name, bundle.when.place.written, bundle.covers, cost, self._note(bundle.note)
            )
        for limit in build.limits:
            said = limit.message
            parts = self._parts(said) if isinstance(said, syntax.Text) else (str(self._fixed(said)),)
            limits[limit.name] = d.LimitDescription(
                limit.name, limit.test.place.written, _joined(parts), self._note(limit.note), parts
            )
        options = {option.name: self._option(option, pricing) for option in build.options}
        fields = {field: source_of(node) for field, node in build.fields.items()}
        budget, note = pricing.number(build.budget), self._note(build.note)
        return d.BuildDescription(name, budget, options, bundles, limits, build.makes, fields, note)

    def _option(self, option: Option, pricing: Pricing) -> d.OptionDescription:
        costs = tuple(
            d.ChoiceDescription(
                to_plain(choice),
                translated(choice if isinstance(choice, str) else written(choice), self.words),
                pricing.number(cost),
            )
            for choice, cost in option.costs.items()
        )
        default, note = to_plain(pricing.cheapest(option)), self._note(option.note)
        each = pricing.number(option.each) if option.each else None
        return d.OptionDescription(option.name, default, costs, each, option.low, option.high, note)

    def _assumptions(self, name: str) -> tuple[d.AssumptionDescription, ...]:
        return tuple(
            d.AssumptionDescription(
                n.what, translated(n.assumed, self.words), n.place.source.name, n.place.line
            )
            for n in dict.fromkeys(self._notes(name))
            if n.assumed
        )

    def _notes(self, name: str) -> list[Note]:
        model = self.model
        noted: list[Any]
        if sheet := model.sheets.get(name):
            noted = [sheet, *sheet.fields.values(), *sheet.derived.values(), *sheet.presets.values()]
        elif build := model.builds.get(name):
            noted = [build, *build.options, *build.bundles, *build.limits]
        elif runnable := model.runnables.get(name):
            lines = runnable.lines if isinstance(runnable, Table) else ()
            steps = [node for node in walk(*runnable.nodes()) if isinstance(node, nodes.Noted)]
            noted = [
                runnable,
                *runnable.inputs,
                *(cell for line in lines for cell in line.cells),
                *steps[::-1],
            ]
        else:
            noted = [model.constants[name]]
        return [thing.note for thing in noted]


def _dice_kept(row: Row) -> dict[str, Node]:
    """The locals that a row's steps set just once, and to a roll of dice."""
    sets = [node for node in walk(*row.nodes()) if isinstance(node, nodes.SetLocal)]
    times = Counter(step.target.name for step in sets)
    return {
        step.target.name: step.value
        for step in sets
        if times[step.target.name] == 1 and step.symbol == "=" and isinstance(step.value, syntax.Dice)
    }


def _joined(parts: Iterable[d.PartDescription], opening: str = "${") -> str:
    """`opening` is how a `${` that is only text is to be written."""
    return "".join(p.replace("${", opening) if isinstance(p, str) else f"${{{p.written}}}" for p in parts)
