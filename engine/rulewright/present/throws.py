"""How a player is asked for real dice or a card, and told why an answer will not do."""

from __future__ import annotations

from typing import Any, NamedTuple

from rulewright import Question, WrongAnswer
from rulewright.core.namesakes import in_sentence
from rulewright.present.answers import offered
from rulewright.present.naming import Naming
from rulewright.present.values import count_text
from rulewright.present.words import Words, capital, gettext_noop

_MOST_FACES_LISTED = 120
_MOST_FACE_BUTTONS = 80
_SHORT_WORD = 3
# By whether somebody is named, and then by what the throw is for.
_ROLLS = {
    (True, "table"): gettext_noop("{who} rolls {dice} on {what}"),
    (True, "rule"): gettext_noop("{who} rolls {dice} for {what}"),
    (False, "table"): gettext_noop("Roll {dice} on {what}"),
    (False, "rule"): gettext_noop("Roll {dice} for {what}"),
}
_WHY_NO_TOTAL = {
    "modified": gettext_noop("A total will not do, since dice are kept, rerolled or counted by their faces."),
    "faces": gettext_noop("A total will not do, since the rules look at each die."),
    "d66": gettext_noop("A total will not do, since one die is the tens and the other the units."),
}


class Throw(NamedTuple):
    heading: str
    line: str
    help: str
    faces: tuple[tuple[str, Any], ...]


def throw_asked(question: Question, words: Words) -> Throw:
    heading, faces = _heading(question, words), tuple(offered(question, words))
    help, listed = _how_to_answer(question, words), _listed(question, words)
    line = f"{heading}{f' ({listed})' if faces else ''}. {help.removesuffix('.')}"
    if question.deck:
        line = words.gettext("{asked} (or Enter to have it dealt):", asked=line)
        help += " " + words.gettext("Left blank, one is dealt for you.")
    else:
        line = words.gettext("{asked} (or Enter to have it rolled):", asked=line)
        help += " " + words.gettext("Left blank, it is rolled for you.")
    if len(faces) > _MOST_FACE_BUTTONS:
        return Throw(heading, line, f"{help} {words.gettext('There is: {faces}.', faces=listed)}", ())
    return Throw(heading, line, help, faces)


def refusal_of(question: Question, error: WrongAnswer, words: Words) -> str:
    """Why an answer to any question was not taken. For dice, that is in the reader's language."""
    if question.kind != "dice":
        return error.message
    code, count, dice = error.problems[0].code, question.count or 1, _dice(question, words)
    if code == "no_such_total":
        return words.gettext(
            "That is not a total that {dice} can make. The lowest is {low}, and the highest {high}.",
            dice=dice,
            low=count * question.min,
            high=count * question.max,
        )
    if code == "unclear_tens":
        return words.gettext("It is not clear which die is the tens. Type 30 7, or 37.")
    if code == "no_such_face" and words.language == "en":
        return f"{error.message} ({error.problems[0].hint})"  # Only this names the face at fault.
    if code == "no_such_face" and question.choices:
        return words.gettext("That cannot come up. There is: {faces}.", faces=_listed(question, words))
    if code == "no_such_face":
        return words.gettext(
            "{dice} cannot show that. Its faces are {low} to {high}.",
            dice=dice,
            low=question.min,
            high=question.max,
        )
    needed = words.ngettext("{dice} needs one face.", "{dice} needs {n} faces.", count, dice=dice)
    may_be_total = count > 1 and code == "face_count" and question.type == "list of int"
    why = _WHY_NO_TOTAL.get(question.reading or "") if may_be_total else None
    return f"{needed} {words.gettext(why) if why else _how_to_answer(question, words)}"


def _heading(question: Question, words: Words) -> str:
    who, what = _roller(question, words), _purpose(question, words)
    if question.deck:
        deck = words.word(question.die) if question.die else words.gettext("the deck")
        if who:
            return words.gettext("{who} draws a card from {deck} for {what}", who=who, deck=deck, what=what)
        return words.gettext("Draw a card from {deck} for {what}", deck=deck, what=what)
    if not what:
        return words.gettext("Roll {dice}", dice=_dice(question, words))
    sentence = _ROLLS[bool(who), "table" if question.table else "rule"]
    return words.gettext(sentence, who=who, dice=_dice(question, words), what=what)


def _roller(question: Question, words: Words) -> str | None:
    """A sheet with no name of its own comes as its path."""
    if question.roller and question.roller == question.roller_path:
        return Naming(words).sheet(question.roller)
    return question.roller and capital(words.word(question.roller))


def _dice(question: Question, words: Words) -> str:
    if question.choices:
        dice = f"{question.count}d{question.sides}"
        return f"{dice} ({words.word(question.die)})" if question.die else dice
    pairs, odd = divmod(question.count or 1, 2)
    if question.reading == "d66" and not odd:
        return f"{pairs}d66"
    return question.name


def _purpose(question: Question, words: Words) -> str:
    if not (name := question.table or question.rule):
        return ""
    title = _title(name, words)
    if not question.detail or not _is_in_readers_words(question.detail, words):
        return title
    detail = _title(question.detail, words)
    # "Attack (attack roll)" is "Attack roll", and "Weapon damage (damage roll)" is "Weapon damage".
    said, more = (set(text.casefold().split()) for text in (title, detail))
    if said <= more:
        return detail
    is_rule = words.ruleset and question.detail in words.ruleset.rules
    if more <= said or (is_rule and any(len(word) > _SHORT_WORD for word in said & more)):
        return title
    return f"{title} ({in_sentence(detail) if is_rule else words.word(question.detail)})"


def _title(name: str, words: Words) -> str:
    rules = words.ruleset
    if rules and (name in rules.rules or name in rules.tables):
        return words.title(rules.runnable(name))
    return capital(words.word(name))


def _is_in_readers_words(name: str, words: Words) -> bool:
    """A translation need not cover the names of a rule's locals."""
    rules = words.ruleset
    if not rules or not rules.phrases or name in rules.rules or name in rules.tables:
        return True
    return name in rules.phrases or name.replace("_", " ") in rules.phrases


def _how_to_answer(question: Question, words: Words) -> str:
    is_one, takes_total = question.count == 1, question.reading == "total"
    if question.deck:
        return words.gettext("Type the card.")
    if question.reading == "d66":
        return words.gettext("Type the tens and then the units, as 3 5 or 35.")
    if question.reading == "tens" and question.sides == 10:
        return words.gettext("Type the face, as 3 or 30. A 10 is ten, so type a tens die's 10 as 1.")
    if question.reading == "tens":
        return words.gettext("Type the face, as 3 or 30.")
    if is_one and question.sides == 100 and not question.choices:
        return words.gettext("Type the number, or the tens and the units, as 37 or 30 7.")
    if is_one:
        return words.gettext("Type the face.")
    if takes_total:
        return words.gettext("Type the total, or each face.")
    return (
        words.gettext("Type each face, with commas.")
        if question.choices
        else words.gettext("Type each face.")
    )


def _listed(question: Question, words: Words) -> str:
    faces = offered(question, words)
    listed = " / ".join(label for label, _ in faces[:_MOST_FACES_LISTED])
    if (more := len(faces) - _MOST_FACES_LISTED) > 0:
        return words.gettext("{some} and {count} more", some=listed, count=count_text(more))
    return listed
