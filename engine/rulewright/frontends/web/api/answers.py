"""The shapes of answers, for the OpenAPI description. The engine makes the JSON, and may add keys."""

from __future__ import annotations

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from rulewright.core.plain import Json

Chance = Annotated[str, Field(description="An exact fraction.", examples=["1/6"])]


class Problem(BaseModel):
    severity: Literal["error", "warning", "note"]
    message: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    hint: str | None = None


class Failure(BaseModel):
    problems: list[Problem] = Field(min_length=1)
    refused: bool = Field(False, description="True if the rules do not allow the action.")


class Listed(BaseModel):
    id: str
    title: str
    extends: list[str]
    bundled: bool
    problems: list[Problem] | None = Field(None, description="Why it cannot be loaded, if it cannot.")


class Listing(BaseModel):
    rulesets: list[Listed]


class Description(BaseModel):
    title: str
    about: str | None
    rulesets: list[str]
    languages: list[str]
    constants: dict[str, Json]
    sheets: dict[str, Json]
    tables: dict[str, Json]
    rules: dict[str, Json]
    builds: dict[str, Json]
    assumptions: list[Json]


class Definition(BaseModel):
    name: str
    kind: Literal["constant", "sheet", "table", "rule", "build"]


class Trace(BaseModel):
    kind: str
    text: str
    table: str | None = None
    row: str | None = None
    children: list[Trace]


class Change(BaseModel):
    path: str
    old: Any = Field(alias="from")
    new: Any = Field(alias="to")
    missing: Any = Field(None, description="What an absent key reads as, where the field is a map that says.")


class Made(BaseModel):
    kind: str
    fields: Json


class Result(BaseModel):
    value: Any
    text: list[str]
    dice: list[int]
    answers: dict[str, list[Any]]
    changes: list[Change]
    sheets: Json = Field(description="The sheets as they end. They are valid as inputs.")
    made: dict[str, Made] = Field(description="The sheets that the run made, by path.")
    events: list[Json]
    assumptions: list[Json]
    trace: Trace
    warnings: list[Problem] = Field([], description="Where another roller reads a lone expression otherwise.")


class Question(BaseModel):
    kind: Literal["ask", "dice"]
    name: str
    prompt: str
    type: str
    who: str | None
    who_path: str | None
    choices: list[Any] | None = Field(description="For `dice`, a die's own faces or the cards that are left.")
    labels: list[str] | None
    default: Any
    min: Any
    max: Any
    count: int | None
    sides: int | None
    deck: str | None = Field(description="The deck, if a card is to be drawn.")
    roller: str | None = Field(description="For `dice`, who throws them, where the rules make that plain.")
    roller_path: str | None
    rule: str | None = Field(description="The rule that the dice are for.")
    table: str | None = Field(description="The table on which they find a row.")
    detail: str | None = Field(description="The roll's label, or the name of what it sets or is part of.")
    die: str | None = Field(description="The name of a deck, or of a die with faces of its own.")
    reading: Literal["total", "modified", "faces", "d66", "tens"] | None = Field(
        description="How the rules read the dice. For `total`, the answer may be their total."
    )


class Pause(BaseModel):
    paused: Literal[True]
    question: Question
    text: list[str]
    dice: list[int]
    events: list[Json]
    state: Json = Field(description="All that `resume` needs.")


class Outcome(BaseModel):
    value: Any
    p: Chance
    approx: float


class Chances(BaseModel):
    outcomes: list[Outcome]
    refused: Chance
    unresolved: Chance
    mean: str | None
    mean_is_exact: bool = Field(description="Whether the mean counts what is unresolved too, if any is.")
    median: str | None = Field(description="Null if it depends on what is unresolved.")
    middle_half: list[str] | None = Field(description="The lower and upper quartiles, if they are certain.")
    variance: str | None = Field(description="Exact, and so null if anything is unresolved.")
    standard_deviation: float | None = Field(description="Of the outcomes that are listed.")
    warnings: list[Problem] = Field([], description="Where another roller reads a lone expression otherwise.")


class Bill(BaseModel):
    legal: bool
    budget: Any
    spent: Any
    left: Any
    items: list[Json]
    choices: Json
    problems: list[Problem]
    sheet: Json | None
    assumptions: list[Json]


class Report(BaseModel):
    ok: bool
    examples: int = Field(description="How many examples passed.")
    problems: list[Problem]
    untranslated: dict[str, list[str]] = Field(description="The plain words that each translation lacks.")


class Difference(BaseModel):
    kind: str
    name: str
    path: list[str]
    before: Any
    after: Any


class Comparison(BaseModel):
    name: str
    before: Chances | None
    after: Chances | None
    differs: bool
    problem: str | None
    too_large: bool


class ExampleComparison(BaseModel):
    example: str
    inputs: Json
    of: str | None
    comparison: Comparison


class Diff(BaseModel):
    changes: list[Difference]
    odds: list[Comparison]
    examples: list[ExampleComparison] = Field(description="What the house rule's own examples ask about.")
