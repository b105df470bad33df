"""What a player is likely to ask the odds of: a rule's result, and what it may do to each sheet."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rulewright.api import (
    DerivedDescription,
    FieldDescription,
    RuleDescription,
    RunnableDescription,
    SheetDescription,
)
from rulewright.core.namesakes import in_sentence
from rulewright.present.values import value_text
from rulewright.present.words import Words, capital

# How many of each sheet's questions are shown at first, where there are few sheets and where there are many.
_FEW_SHEETS, _FIRST_OF_FEW, _FIRST_OF_MANY, _MOST_SHEETS = 2, 5, 2, 8
_FIRST_OF_RESULT = 4
_CHARTED = ("bool", "int", "number", "text")


class Cast(NamedTuple):
    """A sheet in a run: the `input` that has it, its `path` there, and the `label` that a player reads."""

    input: str
    path: str
    label: str
    sheet: SheetDescription
    fields: Mapping[str, Any]


class Likely(NamedTuple):
    """`of` is as `Ruleset.odds` takes it. `who` is the label of the sheet that it is about, if any."""

    of: str | None
    what: str
    who: str = ""
    is_first: bool = True

    @property
    def label(self) -> str:
        return f"{self.who}: {self.what}" if self.who else self.what


def likely_questions(rule: RunnableDescription, cast: Sequence[Cast], words: Words) -> list[Likely]:
    """Those about the result come first, and then each sheet's, from the most telling down."""
    # A sheet that plays several parts is asked about once, for what any of them can do to it.
    parts: dict[str, list[Cast]] = {}
    for one in cast:
        parts.setdefault(one.label, []).append(one)
    by_sheet = [
        own
        for same in parts.values()
        if (
            own := _about_sheet(same[0], frozenset().union(*(rule.changes[one.input] for one in same)), words)
        )
    ]
    most = _FIRST_OF_FEW if len(by_sheet) <= _FEW_SHEETS else _FIRST_OF_MANY
    return [
        *_thinned(list(_about_result(rule, words)), _FIRST_OF_RESULT),
        *(one for n, own in enumerate(by_sheet) for one in _thinned(own, most if n < _MOST_SHEETS else 0)),
    ]


def _thinned(questions: list[Likely], most: int) -> list[Likely]:
    return [one._replace(is_first=one.is_first and n < most) for n, one in enumerate(questions)]


def _about_result(rule: RunnableDescription, words: Words) -> Iterator[Likely]:
    if not isinstance(rule, RuleDescription):
        yield Likely(None, words.gettext("The result"))
    elif rule.gives.parts:
        for name, kind in rule.gives.parts:
            # One way out of a rule may give a part that another lacks.
            of = f"result[{name!r}] if {name!r} in result else ''"
            yield Likely(of, _asking(capital(words.word(name)), kind.kind, words))
    elif rule.gives.kind != "nothing":
        yield Likely(None, words.gettext("The result"))


def _about_sheet(one: Cast, changed: frozenset[str], words: Words) -> list[Likely]:
    sheet = one.sheet
    moving = {name: derived for name, derived in sheet.derived.items() if derived.reads & changed}
    moving_fields = {name: field for name, field in sheet.fields.items() if name in changed}
    both: dict[str, DerivedDescription | FieldDescription] = {**moving, **moving_fields}

    def title(name: str) -> str:
        own = both[name].note.title
        return in_sentence(own) if own else words.word(name)

    def about(name: str, is_first: bool) -> Likely:
        return Likely(
            f"{one.path}.{name}", _asking(title(name), both[name].type.kind, words), one.label, is_first
        )

    kinds = {name: part.type.kind for name, part in both.items() if not part.type.holds_sheets}
    others = [name for name in kinds if name not in sheet.summary and kinds[name] in _CHARTED]
    others.sort(key=lambda name: kinds[name] != "bool")
    summary = [name for name in sheet.summary if name in kinds] if sheet.summary else others
    # A derived yes or no, such as whether one is dead, is there because the rules often ask it.
    verdicts = [name for name in others if name in moving and kinds[name] == "bool"][:1]
    ends = [
        Likely(
            f"{one.path}.{name} <= {field.min}",
            words.gettext("{field} down to {number}?", field=title(name), number=value_text(field.min)),
            one.label,
        )
        for name in summary
        if (field := moving_fields.get(name)) and _runs_down(field)
    ]
    first = [
        *(about(name, True) for name in summary if kinds[name] == "bool"),
        *ends,
        *(about(name, True) for name in verdicts if name not in summary),
        *(about(name, kinds[name] in _CHARTED) for name in summary if kinds[name] != "bool"),
    ]
    return [*first, *(about(name, False) for name in others if name not in (*summary, *verdicts))]


def _runs_down(field: FieldDescription) -> bool:
    """Whether it is a store that starts full, or at least above its minimum."""
    if field.type.family != "number" or field.min is None:
        return False
    if start := field.computed.get("default"):
        return field.computed.get("max") == start
    return field.default is None or bool(field.default > field.min)


def _asking(title: str, kind: str, words: Words) -> str:
    return words.gettext("{field}?", field=title) if kind == "bool" else title
