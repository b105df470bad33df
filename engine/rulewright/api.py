"""The public functions and classes. The docs under `docs/embedding/` are their manual."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rulewright.core.arguments import check_type
from rulewright.core.counterparts import counterpart
from rulewright.core.errors import Problem, RulewrightError
from rulewright.core.limits import DEFAULT_LIMITS, Limits
from rulewright.core.written import WrittenDefinition
from rulewright.exact import DEFAULT_BUDGET, DEFAULT_DEPTH, Effort
from rulewright.exact.outcomes import Odds
from rulewright.language.parser import with_names as with_names
from rulewright.loading import files, plain_files, snapshots, validation
from rulewright.loading.files import Document, Given
from rulewright.loading.stack import read_stack
from rulewright.roller.pausing import Pause
from rulewright.roller.results import Result
from rulewright.roller.runs import Generator, Run, new_run, shared_random
from rulewright.roller.runs import LeadingDice as LeadingDice
from rulewright.runtime.asking import Answers
from rulewright.services import checking, running, sheets
from rulewright.services.building import Bill, Pricing, find_build
from rulewright.services.checking import Report
from rulewright.services.comparisons import Diff
from rulewright.services.comparisons import Difference as Difference
from rulewright.services.comparisons import ExampleComparison as ExampleComparison
from rulewright.services.editions import reworded
from rulewright.services.estimates import Simulation
from rulewright.services.loaded import Loaded
from rulewright.services.named_sheets import WithNames
from rulewright.services.standalone import Standalone

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from rulewright.services.descriptions import *  # noqa: F403
    from rulewright.services.descriptions import RulesetDescription as RulesetDescription
else:

    def __getattr__(name):
        """The types of `Ruleset.description`, which are imported late because a plain run needs none."""
        if not name.endswith("Description"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from rulewright.services import descriptions

        return getattr(descriptions, name)


Data = Mapping[str, Any]
Folder = str | os.PathLike[str]
Progress = Callable[[int, int], None]


class Expression:
    """A parsed dice expression. Every name in it is an input."""

    __slots__ = ("_alone",)

    def __init__(self, text: str, *, limits: Limits = DEFAULT_LIMITS) -> None:
        self._alone = Standalone(text, limits)

    @property
    def text(self) -> str:
        return self._alone.text

    @property
    def names(self) -> list[str]:
        """The inputs that it reads."""
        return list(self._alone.slots)

    @property
    def warnings(self) -> list[Problem]:
        """Where another dice roller, or a book, would read the same text otherwise."""
        return self._alone.warnings()

    def roll(
        self,
        inputs: Data | None = None,
        *,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Generator | None = None,
    ) -> Result:
        alone = self._alone
        run = (
            Run(alone.limits, shared_random)
            if seed is None and dice is None and rng is None
            else new_run(alone.limits, seed, dice, rng)
        )
        return (alone.task(inputs) if inputs or alone.slots else alone.plain_task).perform(run)

    def odds(
        self,
        inputs: Data | None = None,
        *,
        depth: int = DEFAULT_DEPTH,
        budget: int = DEFAULT_BUDGET,
        progress: Progress | None = None,
    ) -> Odds:
        from rulewright.services.chances import odds_alone

        return odds_alone(self._alone, inputs, Effort(depth, budget, progress))

    def simulate(
        self,
        inputs: Data | None = None,
        *,
        n: int = 10_000,
        seed: int | None = None,
        jobs: int = 1,
        executor: Executor | None = None,
        progress: Progress | None = None,
    ) -> Simulation:
        from rulewright.services import simulating

        return simulating.simulate(
            simulating.of_expression(self._alone, inputs), n, seed, jobs, executor, progress
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return _parsed, (self.text, self._alone.limits)

    def __repr__(self) -> str:
        return f"<Expression {self.text}>"


class Ruleset:
    """A checked ruleset with its house rules. It is immutable, picklable, and safe to share between threads.

    `load`, `loads` and `restore` make one.
    """

    __slots__ = ("_descriptions", "_loaded")

    def __init__(self, loaded: Loaded) -> None:
        self._loaded = loaded
        self._descriptions: dict[int, RulesetDescription] = {}

    def run(
        self,
        name: str,
        inputs: Data | None = None,
        *,
        answers: Data | None = None,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Generator | None = None,
        lang: str | None = None,
    ) -> Result:
        """Run a table or rule to its end. A question with no answer takes its default."""
        loaded = self._loaded
        run = (
            Run(loaded.limits, shared_random)
            if seed is None and dice is None and rng is None
            else new_run(loaded.limits, seed, dice, rng)
        )
        if answers is not None:
            run.answers = Answers(loaded.model, answers)
        if lang is not None or type(loaded) is WithNames:
            run.words = loaded.words(lang)
        return loaded.task(name, inputs).perform(run)

    def start(
        self,
        name: str,
        inputs: Data | None = None,
        *,
        answers: Data | None = None,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Generator | None = None,
        lang: str | None = None,
        ask_dice: bool = False,
    ) -> Result | Pause:
        """As `run`, but pause at each question with no answer, and with `ask_dice` at each roll."""
        state = running.first_state(self._loaded, name, inputs, answers, ask_dice, lang)
        return running.go_on(self._loaded, state, [], seed, dice, rng)

    def resume(
        self,
        state: Data,
        answer: Any = None,
        *,
        seed: int | None = None,
        dice: Iterable[int] | None = None,
        rng: Generator | None = None,
    ) -> Result | Pause:
        """Answer a pause. None takes the question's default, or has the engine roll the dice."""
        return running.go_on(self._loaded, state, [answer], seed, dice, rng)

    def with_names(self, names: Mapping[str, str]) -> Ruleset:
        """These rules, calling the sheets at some paths by other names. For Rulewright's own use."""
        return Ruleset(WithNames(self._loaded, names))

    def waiting(self, state: Data) -> Pause:
        """The pause that a state stands for. It is for Rulewright's own use, and may change."""
        step = running.go_on(self._loaded, state, [], None, [], None)
        if not isinstance(step, Pause):
            raise RulewrightError("this is not the state of a paused run: it asks no question")
        return step

    def build(self, name: str, inputs: Data | None = None, *, lang: str | None = None) -> Bill:
        """Price a point-buy build. An illegal one is a `Bill` with problems, and not an error."""
        return Pricing(self._loaded, find_build(self._loaded, name), self._loaded.words(lang)).bill(inputs)

    def sheet(
        self, name: str, given: Any = None, *, called: str | None = None, held: bool = False
    ) -> dict[str, Any]:
        """A whole sheet of the named kind, from a preset's name, some fields, both, or its defaults.

        An error speaks of it as `called`, or else by its kind. If it is `held`, a value that is past
        a bound is taken to that bound, and is no error.
        """
        check_type("called", called, str, None)
        return sheets.whole_sheet(self._loaded, name, given, called or name, held)

    def derived(self, name: str, given: Any = None) -> dict[str, Any]:
        """The derived fields of that same sheet, without any that cannot be worked out for it."""
        return sheets.derived_fields(self._loaded, name, given)

    def odds(
        self,
        name: str,
        inputs: Data | None = None,
        *,
        of: str | None = None,
        answers: Data | None = None,
        depth: int = DEFAULT_DEPTH,
        budget: int = DEFAULT_BUDGET,
        progress: Progress | None = None,
    ) -> Odds:
        """The exact odds of a table's rows, of a rule's result, or `of` an expression about how it ends."""
        from rulewright.services.chances import odds_of, probe_of

        return odds_of(
            self._loaded,
            name,
            inputs,
            probe_of(self._loaded, name, of),
            answers,
            Effort(depth, budget, progress),
        )

    def simulate(
        self,
        name: str,
        inputs: Data | None = None,
        *,
        of: str | None = None,
        answers: Data | None = None,
        n: int = 10_000,
        seed: int | None = None,
        jobs: int = 1,
        executor: Executor | None = None,
        progress: Progress | None = None,
    ) -> Simulation:
        """Estimate what `odds` would give from `n` runs. The number of workers never changes the answer."""
        from rulewright.services import simulating

        study = simulating.of_ruleset(self._loaded, name, inputs, of, answers)
        return simulating.simulate(study, n, seed, jobs, executor, progress)

    def diff(
        self,
        changed: Ruleset | Given,
        name: str | None = None,
        inputs: Data | None = None,
        *,
        of: str | None = None,
        answers: Data | None = None,
        depth: int = DEFAULT_DEPTH,
        budget: int | None = None,
        progress: Progress | None = None,
    ) -> Diff:
        """What a house rule, or another whole ruleset, changes in this one, and the odds before and after."""
        from rulewright.services import comparing

        before = self._loaded
        if isinstance(changed, Ruleset):
            after = changed._loaded
        else:
            alone = _reader([changed], before.limits, None)
            after = counterpart(
                lambda: checking.with_house_rule(before, changed),
                lambda: checking.load(alone, before.constants, before.limits),
                self.is_alternative(changed),
            )
        effort = Effort(depth, comparing.budget_for(name) if budget is None else budget, progress)
        return comparing.compare(before, after, name, inputs, of, answers, effort)

    def vary(
        self,
        name: str | None,
        varied: str,
        values: Iterable[Any],
        inputs: Data | None = None,
        *,
        answers: Data | None = None,
        changed: Ruleset | None = None,
    ) -> Iterator[Variant]:
        """What to give `odds`, `simulate` or `diff` for each value of an input, a constant or an answer."""
        from rulewright.services import varying

        def variant(case: varying.Case) -> Variant:
            rules, *other = map(Ruleset, case.sides)
            return Variant(case.value, rules, case.inputs, case.answers, *other)

        return map(variant, varying.cases(self._sides(changed), name, varied, values, inputs, answers))

    def kind_varied(self, name: str | None, varied: str, changed: Ruleset | None = None) -> str:
        """What `vary` takes a name for: `input`, `constant` or `answer`. For Rulewright's own use."""
        from rulewright.services import varying

        return varying.kind_of(self._sides(changed), name, varied)

    def _sides(self, changed: Ruleset | None) -> list[Loaded]:
        check_type("changed", changed, Ruleset, None)
        return [self._loaded, changed._loaded] if changed else [self._loaded]

    def is_alternative(self, other: Given, folder: Folder | None = None) -> bool:
        """Whether a file is plainly a whole ruleset. It is for Rulewright's own use, and may change."""
        from rulewright.services import comparing

        return comparing.is_whole(_reader([other], self._loaded.limits, folder), self._loaded)

    def describe(
        self, name: str | None = None, *, lang: str | None = None, chances: bool = False
    ) -> dict[str, Any]:
        """All the definitions, or the named one, as JSON. `chances` adds each row's chance."""
        from rulewright.services.describing import describe
        from rulewright.services.description_json import definition_json, ruleset_json

        ruleset = describe(self._loaded, self._loaded.words(lang), chances)
        return ruleset_json(ruleset) if name is None else definition_json(ruleset.definition(name))

    def description(self, *, lang: str | None = None, chances: bool = False) -> RulesetDescription:
        """What `describe` gives, as typed objects. They are for Rulewright's own use, and may change."""
        from rulewright.services.describing import describe

        words = self._loaded.words(lang)
        if chances:
            # Its tables share one budget, so one that was kept would depend on what was read before.
            return describe(self._loaded, words, chances)
        if id(words) not in self._descriptions:
            self._descriptions[id(words)] = describe(self._loaded, words)
        return self._descriptions[id(words)]

    def written(self, name: str) -> WrittenDefinition:
        """A definition as it is written, with the house rules applied. For Rulewright's own use."""
        from rulewright.services.writing_out import written

        return written(self._loaded, name)

    def translation(self, text: str, lang: str) -> str | None:
        """How one of these rules' texts is written in a language. For Rulewright's own use."""
        from rulewright.services.writing_out import translation

        return translation(self._loaded, text, lang)

    def columns_read(self, name: str, inputs: Data | None = None) -> list[str]:
        """The columns that a table may be read in with these inputs. For Rulewright's own use."""
        from rulewright.services.chances import columns_read

        return columns_read(self._loaded, name, inputs)

    def row_chances(self, name: str, inputs: Data | None = None) -> dict[str, Fraction]:
        """The chance of each line of a rolled table, by its key. For Rulewright's own use."""
        from rulewright.services.chances import row_chances

        return row_chances(self._loaded, name, inputs)

    def snapshot(self) -> dict[str, Any]:
        """The text of all these rules, as JSON from which `restore` makes them again without their files."""
        return snapshots.take(self._loaded.layers, self._loaded.constants)

    def reworded_since(self, snapshot: Mapping[str, Any]) -> list[int]:
        """Which of a snapshot's rulesets are bundled ones that differ from these in wording at most.

        It is for Rulewright's own use, and may change.
        """
        return reworded(snapshots.layers_of(snapshot, self._loaded.limits)[0], self._loaded.layers)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.snapshot(), self._loaded.limits)

    def __repr__(self) -> str:
        return f"<Ruleset {' + '.join(layer.name for layer in self._loaded.layers)}>"


class Variant(NamedTuple):
    """The `rules`, `inputs` and `answers` for one `value` of `Ruleset.vary`, and the other side of a diff."""

    value: Any
    rules: Ruleset
    inputs: dict[str, Any]
    answers: dict[str, Any]
    changed: Ruleset | None = None


@lru_cache(maxsize=512)
def _parsed(text: str, limits: Limits) -> Expression:
    return Expression(text, limits=limits)


def _restored(snapshot: Data, limits: Limits) -> Ruleset:
    return restore(snapshot, limits=limits)


def parse(text: str, *, limits: Limits = DEFAULT_LIMITS) -> Expression:
    """Parse a dice expression once, to roll it often."""
    is_short = type(text) is str and len(text) < 200
    return _parsed(text, limits) if is_short and type(limits) is Limits else Expression(text, limits=limits)


def roll(
    expression: str,
    inputs: Data | None = None,
    *,
    seed: int | None = None,
    dice: Iterable[int] | None = None,
    rng: Generator | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Result:
    return parse(expression, limits=limits).roll(inputs, seed=seed, dice=dice, rng=rng)


def odds(
    expression: str,
    inputs: Data | None = None,
    *,
    depth: int = DEFAULT_DEPTH,
    budget: int = DEFAULT_BUDGET,
    progress: Progress | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Odds:
    return parse(expression, limits=limits).odds(inputs, depth=depth, budget=budget, progress=progress)


def _reader(given: Sequence[Given], limits: Limits, folder: Folder | None) -> checking.ReadLayers:
    check_type("limits", limits, Limits)
    check_type("folder", folder, str, os.PathLike, None)
    return lambda findings: read_stack(given, limits, None if folder is None else Path(folder), findings)


def load(
    ruleset: Given,
    *house_rules: Given,
    constants: Data | None = None,
    limits: Limits = DEFAULT_LIMITS,
    folder: Folder | None = None,
) -> Ruleset:
    """Load a bundled name, a path or a `Document`, and lay house rules over it in order.

    With a `folder`, every path starts there, and no file outside it is read.
    """
    return Ruleset(checking.load(_reader((ruleset, *house_rules), limits, folder), constants, limits))


def loads(
    text: str | bytes,
    *house_rules: str | bytes,
    constants: Data | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Ruleset:
    """Load a ruleset and its house rules from their text. They can extend only what is bundled."""
    later = (
        Document(house_rule, f"<house rule {number}>") for number, house_rule in enumerate(house_rules, 1)
    )
    return load(Document(text), *later, constants=constants, limits=limits)


def restore(snapshot: Data, *, limits: Limits = DEFAULT_LIMITS) -> Ruleset:
    """The rules of a `Ruleset.snapshot`. No file is read."""
    layers, constants = snapshots.layers_of(snapshot, limits)
    return Ruleset(checking.load(checking.reread(layers, limits), constants, limits))


def check(
    ruleset: Given,
    *house_rules: Given,
    constants: Data | None = None,
    limits: Limits = DEFAULT_LIMITS,
    folder: Folder | None = None,
) -> Report:
    """Every fault and warning of what `load` would load, its examples and its translations."""
    return checking.check(_reader((ruleset, *house_rules), limits, folder), constants, limits)


def bundled() -> list[str]:
    """The names of the games and house rules that ship with Rulewright."""
    return list(files.bundled_paths())


def schema(name: str = "ruleset") -> dict[str, Any]:
    """The JSON Schema of a `ruleset` or a `translation`."""
    if name not in ("ruleset", "translation"):
        raise RulewrightError(f"there is no schema '{name}'", hint="there is: ruleset, translation")
    return validation.schema(name)


def read_data(source: Folder | Document, *, limits: Limits = DEFAULT_LIMITS) -> Any:
    """A YAML or JSON file, such as a saved sheet, read by the same rules as a ruleset is."""
    return plain_files.read_data(source, limits)
