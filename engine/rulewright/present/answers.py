"""What a question offers, and which answer is meant by what a player types."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rulewright import Question, Ruleset, RulewrightError
from rulewright.present.forms import choice_label
from rulewright.present.inputs import chosen, form_value, matching, parse_dice, split_items
from rulewright.present.values import value_text
from rulewright.present.words import Words

if TYPE_CHECKING:
    from rulewright.api import TypeDescription

_YES_AND_NO = [("yes", True), ("no", False)]


def type_asked(question: Question) -> TypeDescription:
    from rulewright.api import TypeDescription

    *outer, innermost = question.type.split(" of ")
    asked = TypeDescription(innermost)
    for kind in reversed(outer):
        asked = TypeDescription(kind, item=asked)
    return asked


def offered(question: Question, words: Words) -> list[tuple[str, Any]]:
    """Each choice once, with its label. Sheets or cards of one name have what tells them apart."""
    pairs = zip(question.labels or (), question.choices or (), strict=True)
    # A face of `[success]` is one of `success`.
    is_face = question.kind == "dice" and not question.deck
    distinct = {
        (choice_label(label, choice, words), "" if is_face else repr(choice)): choice
        for label, choice in pairs
    }
    uses = Counter(label for label, _ in distinct)
    return [
        (
            f"{label} ({_particulars(choice, words)})"
            if uses[label] > 1 and isinstance(choice, dict)
            else label,
            choice,
        )
        for (label, _), choice in distinct.items()
    ]


def _particulars(choice: dict[str, Any], words: Words) -> str:
    return value_text({words.word(key): part for key, part in choice.items() if key != "name"})


def _spellings(question: Question, words: Words) -> list[tuple[str, Any]]:
    """Each choice as it is offered, and as the rules write it: `right leg` and `right_leg`."""
    labelled = offered(question, words)
    written = [(value_text(choice), choice) for _, choice in labelled if isinstance(choice, bool)]
    return labelled + written + [(c, c) for label, c in labelled if isinstance(c, str) and c != label]


def answer_from(question: Question, typed: str, words: Words, by_name: bool = False) -> Any:
    """Nothing typed takes the default. `by_name`, a sheet's own name comes first: `ann` is not Annika."""
    if not typed:
        return None
    if question.kind == "dice":
        return _faces_from(question, typed, words)
    asked, labelled = type_asked(question), _spellings(question, words)
    if asked.kind == "map":
        return form_value(asked, typed)
    sheets = [c["$sheet"] for _, c in labelled if isinstance(c, dict) and "$sheet" in c]

    def meant(kind: TypeDescription | None, word: str) -> Any:
        if by_name and (name := matching(word, sheets)) and not matching(word, question.labels or ()):
            return {"$sheet": name}
        truths = [(words.gettext("yes"), True), *_YES_AND_NO] if kind and kind.kind == "bool" else []
        return chosen(labelled + truths, word, form_value(kind, word))

    if asked.kind != "list":
        return meant(asked, typed)
    if typed.startswith("[") and typed.endswith("]") and len(split_items(typed)) == 1:
        typed = typed[1:-1]
    return [meant(asked.item, word) for word in split_items(typed) if word]


def _faces_from(question: Question, typed: str, words: Words) -> Any:
    """What names no face stays as it was typed. The run refuses it, and it is asked for again."""
    labelled = _spellings(question, words)
    try:
        numbers = parse_dice(typed)
    except RulewrightError:
        numbers = None
    if numbers and len(numbers) == 1 and question.count != 1 and question.reading == "total":
        return numbers[0]
    if not labelled:
        return typed if numbers is None else numbers
    faces = [typed] if question.count == 1 else split_items(typed) if "," in typed else typed.split()
    return [chosen(labelled, word.replace("−", "-"), word) for word in faces if word]


def answers_for(rules: Ruleset, name: str | None, answers: Mapping[str, Any]) -> dict[str, Any]:
    """Answers that were typed ahead, read as they are when asked: `yes` is true, and `rope` a list of one.

    They are for the table or rule with this `name`, or else for any.
    """

    def meant(kind: str | None, given: Any) -> Any:
        if kind == "list":
            return given if isinstance(given, list) else [given] * (given != "")
        if isinstance(given, list):
            return [meant(kind, item) for item in given]
        is_truth = kind == "bool" and isinstance(given, str) and given.strip()
        words = [*_YES_AND_NO, ("true", True), ("false", False)]
        return chosen(words, given.strip(), given) if is_truth else given

    if not answers:
        return {}  # Most runs have no need to describe the rules.
    described = rules.description()
    names = [*described.rules, *described.tables]
    asks = [described.runnable(each).asks for each in ([name] if name in names else names)]
    kinds = {asked: field.type.kind for own in asks for asked, field in own.items()}
    return {asked: meant(kinds.get(asked), given) for asked, given in answers.items()}
