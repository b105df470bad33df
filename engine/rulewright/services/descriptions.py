"""A ruleset's definitions as typed facts: enough to print it as a book would, or to draw a form for it.

Values are plain Python data, and None where there is none. Texts are translated already. A description
is shared by all who ask for it, so copy a value before changing it.
"""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from rulewright.core.errors import RulewrightError, suggest
from rulewright.core.ranges import Spans
from rulewright.core.values import Number
from rulewright.loading.chapters import Chapter
from rulewright.loading.tree import PROVENANCE
from rulewright.model.types import ANY, Type

TypeDescription: TypeAlias = Type
ChapterDescription: TypeAlias = Chapter


class NoteDescription(NamedTuple):
    """Provenance. `changed_by` has the files of the house rules that touched the thing."""

    about: str | None = None
    source: str | None = None
    assumed: str | None = None
    changed_by: tuple[str, ...] = ()
    title: str | None = None


class AssumptionDescription(NamedTuple):
    what: str
    assumed: str
    file: str | None
    line: int


class DiceDescription(NamedTuple):
    """One term. `sides` may be the word `F` or `66`. A modifier is its kind, comparison and number.

    A `number` or `sides` that is worked out, as in `(1d4)d6`, is cut up as an expression's `formula` is.
    """

    number: int | tuple[str | int | DiceDescription, ...]
    sides: int | str | tuple[str | int | DiceDescription, ...]
    modifiers: tuple[tuple[str, str, int | None], ...]


class TermDescription(NamedTuple):
    """An expression as a tree, from which to put it in words.

    `kind` is `value`, `dice`, `constant`, `local`, `member`, `call` (of a table or rule), `function`,
    `arithmetic`, `operator`, `conditional` or `other`. `name` is what is read or called, the operator, or
    dice as written. `value` is a constant's or a literal's. `symbols` stand between the parts of arithmetic.
    """

    kind: str
    name: str = ""
    parts: tuple[TermDescription, ...] = ()
    value: Any = None
    symbols: tuple[str, ...] = ()


class ExpressionDescription(NamedTuple):
    """An expression, and the table's `inputs` that it reads.

    All of it may be one roll on a `table`, a `value` (a constant or a text in quotes), or dice and
    numbers that need nothing else (`is_dice`). If it is arithmetic on dice and known numbers, `formula`
    has it cut into terms, whole numbers and what is written between, and `operations` has its symbols
    and functions. In a table's roll, an input's default counts as known.
    """

    written: str
    inputs: tuple[str, ...] = ()
    table: str | None = None
    value: Any = None
    is_dice: bool = False
    formula: tuple[str | int | DiceDescription, ...] = ()
    operations: frozenset[str] = frozenset()
    term: TermDescription = TermDescription("other")


PartDescription: TypeAlias = str | ExpressionDescription


class StepDescription(NamedTuple):
    """A step as it was `written`: one line, or `clauses` such as `if`, and then `blocks` such as `then`."""

    written: Any
    clauses: Mapping[str, Any]
    blocks: Mapping[str, tuple[StepDescription, ...]]
    assumed: str | None
    id: str | None = None

    @classmethod
    def all_in(cls, written: Any) -> tuple[StepDescription, ...]:
        """The steps in a list, or the only one, as YAML gives them."""
        steps = []
        for step in written if isinstance(written, list) else [written]:
            keyed = step if isinstance(step, dict) else {}
            # Beside `require`, `else` is a message.
            names = ("then", "do", "else") if "if" in keyed or "elif" in keyed else ("then", "do")
            blocks = {key: cls.all_in(keyed[key]) for key in names if key in keyed}
            clauses = {key: value for key, value in keyed.items() if key not in (*blocks, *PROVENANCE, "id")}
            steps.append(cls(step, clauses, blocks, keyed.get("assumed"), keyed.get("id")))
        return tuple(steps)


class FieldDescription(NamedTuple):
    """A field, an input or a question.

    Where `default`, `min`, `max`, `one_of` or `missing` is known only in play, it is None, and `computed`
    has its expression under that name. `labels` are the words for `one_of`.
    """

    name: str
    type: Type
    required: bool
    default: Any
    min: Any
    max: Any
    one_of: Any
    labels: tuple[str, ...]
    computed: Mapping[str, str]
    note: NoteDescription
    missing: Any = None


class ConstantDescription(NamedTuple):
    name: str
    value: Any
    note: NoteDescription


class DerivedDescription(NamedTuple):
    """It `reads` these fields, at any depth."""

    name: str
    expression: str
    note: NoteDescription
    term: TermDescription = TermDescription("other")
    type: Type = ANY
    reads: frozenset[str] = frozenset()


class PresetDescription(NamedTuple):
    name: str
    values: Mapping[str, Any]
    note: NoteDescription


class SheetDescription(NamedTuple):
    name: str
    fields: Mapping[str, FieldDescription]
    derived: Mapping[str, DerivedDescription]
    presets: Mapping[str, PresetDescription]
    note: NoteDescription
    summary: tuple[str, ...] = ()


class CellDescription(NamedTuple):
    """`text` is its `parts` as a ruleset writes them. It gives a fixed `value`, or that of an `expression`.

    One that is the `same_as` another has all that the other has, but for `written_steps`.
    """

    key: str
    column: str | None
    id: str | None
    text: str | None
    parts: tuple[PartDescription, ...]
    value: Any
    expression: ExpressionDescription | None
    steps: tuple[StepDescription, ...]
    written_steps: Any
    same_as: str | None
    note: NoteDescription


class LineDescription(NamedTuple):
    """`spans` is None for a word, and empty if a house rule has covered all its totals."""

    key: str
    spans: Spans | None
    cells: tuple[CellDescription, ...]
    chance: Fraction | None


class TableDescription(NamedTuple):
    """`chooser` is the roll, if it `is_rolled`, or else the key. Ranges come from the lowest up."""

    name: str
    inputs: Mapping[str, FieldDescription]
    asks: Mapping[str, FieldDescription]
    chooser: ExpressionDescription
    is_rolled: bool
    column: str | None
    columns: tuple[str, ...]
    beyond: str | None
    between: str | None
    matches_all: bool
    lines: tuple[LineDescription, ...]
    note: NoteDescription
    heading: str | None = None
    column_heading: str | None = None
    column_term: TermDescription | None = None
    changes: Mapping[str, frozenset[str]] = {}

    @property
    def live_lines(self) -> list[LineDescription]:
        """Those that can come up."""
        return [line for line in self.lines if line.spans != ()]


class RuleDescription(NamedTuple):
    """`changes` has the fields that it may change, for each input that takes sheets. So has a table's."""

    name: str
    inputs: Mapping[str, FieldDescription]
    asks: Mapping[str, FieldDescription]
    before: tuple[StepDescription, ...]
    steps: tuple[StepDescription, ...]
    after: tuple[StepDescription, ...]
    note: NoteDescription
    gives: Type = ANY
    changes: Mapping[str, frozenset[str]] = {}


class ChoiceDescription(NamedTuple):
    choice: Any
    label: str
    cost: Number


class OptionDescription(NamedTuple):
    """Either it has `costs`, or it is bought by number, at `each`, from `min` to `max`."""

    name: str
    default: Any
    costs: tuple[ChoiceDescription, ...]
    each: Number | None
    min: int
    max: int | None
    note: NoteDescription


class BundleDescription(NamedTuple):
    """`cost` is its expression if it depends on the choices."""

    name: str
    when: str
    covers: tuple[str, ...]
    cost: Number | str
    note: NoteDescription


class LimitDescription(NamedTuple):
    name: str
    require: str
    message: str
    note: NoteDescription
    parts: tuple[PartDescription, ...] = ()


class BuildDescription(NamedTuple):
    """`fields` has the expression for each field of the sheet that it `makes`."""

    name: str
    budget: Number
    options: Mapping[str, OptionDescription]
    bundles: Mapping[str, BundleDescription]
    limits: Mapping[str, LimitDescription]
    makes: str | None
    fields: Mapping[str, str]
    note: NoteDescription


RunnableDescription: TypeAlias = TableDescription | RuleDescription
DefinitionDescription: TypeAlias = (
    ConstantDescription | SheetDescription | RunnableDescription | BuildDescription
)


class RulesetDescription(NamedTuple):
    """Each definition is described when it is first read. `assumptions` has those in each, by its name.

    Where a house rule was loaded as the ruleset, `title` is its own, and `base_title` is its game's.
    `phrases` are the translations that have no `${…}` parts, such as those of names, ids and choices.
    """

    title: str
    base_title: str
    about: str | None
    rulesets: tuple[str, ...]
    languages: tuple[str, ...]
    constants: Mapping[str, ConstantDescription]
    sheets: Mapping[str, SheetDescription]
    tables: Mapping[str, TableDescription]
    rules: Mapping[str, RuleDescription]
    builds: Mapping[str, BuildDescription]
    assumptions: Mapping[str, tuple[AssumptionDescription, ...]]
    chapters: tuple[Chapter, ...]
    phrases: Mapping[str, str]

    @property
    def helpers(self) -> list[str]:
        """The sheets, tables, rules and builds that are in no chapter."""
        placed = {name for chapter in self.chapters for name in chapter.names}
        return [
            name for name in (*self.sheets, *self.tables, *self.rules, *self.builds) if name not in placed
        ]

    @property
    def all_assumptions(self) -> list[AssumptionDescription]:
        return [assumption for own in self.assumptions.values() for assumption in own]

    def whole(self) -> RulesetDescription:
        """The same with all the work done now, and any failure raised now."""
        made: dict[str, Any] = {k: dict(v) for k, v in self._asdict().items() if isinstance(v, Mapping)}
        return self._replace(**made)

    def definition(self, name: str) -> DefinitionDescription:
        sections = (self.constants, self.sheets, self.tables, self.rules, self.builds)
        for section in sections:
            if isinstance(name, str) and name in section:
                return section[name]
        hint = suggest(str(name), [known for section in sections for known in section])
        raise RulewrightError(f"these rules have nothing called '{name}'", hint=hint)

    def runnable(self, name: str) -> RunnableDescription:
        """A table or rule that is known to be there."""
        return self.tables[name] if name in self.tables else self.rules[name]
