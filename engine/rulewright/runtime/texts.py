"""Fills in a text, in the ruleset's own words and in translation."""

from __future__ import annotations

from collections.abc import Mapping

from rulewright.core.errors import RulewrightError, placed
from rulewright.core.values import CHARACTERS_PER_UNIT, Record, SheetRef, Value, Worded, written
from rulewright.language.functions import FUNCTIONS
from rulewright.language.syntax import Text
from rulewright.model.nodes import Phrase
from rulewright.runtime.compiler import Compiler
from rulewright.runtime.context import Code, Context, Frame, Voice, Words

_LONGEST_FREE_TEXT = 200
_SHORT = 10**9


class WordsWithNames(dict[str, tuple[str | int, ...]]):
    """A translation, or none, with what to call some of a run's sheets, by their paths."""

    names: Mapping[str, str]


def text(c: Compiler, node: Text) -> Code:
    source, first = node.source.strip(), node.words[0]
    if source == first and not node.parts and len(first) <= min(c.limits.items, _LONGEST_FREE_TEXT):
        return lambda _: first  # It is translated when it is shown, by what it says.
    parts = [c.value(part, Voice.SHOWN) for part in node.parts]
    original = tuple(piece for number, words in enumerate(node.words) for piece in (words, number))[:-1]
    following, most = list(zip(parts, node.words[1:], strict=True)), min(c.limits.items, _LONGEST_FREE_TEXT)

    def fill(f: Frame) -> str:
        context: Context = f[0]
        pieces, values = [first], []
        try:
            for part, words in following:
                values.append(value := part(f))
                pieces += (
                    value
                    if type(value) is str and len(value) < most
                    else _paid_for(show(c, value, f, None), context),
                    words,
                )
            filled = "".join(pieces)
            _paid_for(filled, context)
            if context.words is None:
                return filled
            # A language must not change whether a run is within its limit of work.
            left, worded = context.left, Worded(filled)
            shown = [show(c, value, f, context.words) for value in values]
            arranged = context.words.get(source, original)
            worded.shown = _joined("", [p if isinstance(p, str) else shown[p] for p in arranged], context)
            context.left = left
        except RulewrightError as error:
            raise placed(error, node.place) from None
        return worded

    return fill


def phrase(c: Compiler, node: Phrase, voice: Voice) -> Code:
    """`join`, `capital` or `a`, done once in the ruleset's own words and once in translation."""
    arguments, apply = [c.value(argument, voice) for argument in node.arguments], FUNCTIONS[node.name].apply

    def shown(value: Value, f: Frame, words: Words | None) -> Value:
        if node.name == "join" and type(value) is tuple:
            return tuple([show(c, item, f, words) for item in value])
        return value if node.name == "join" else show(c, value, f, words)

    def run(f: Frame) -> str:
        context, (first, *others) = f[0], [argument(f) for argument in arguments]
        try:
            own: str = apply([shown(first, f, None), *others], context)
            if (words := context.words) is None:
                return own
            left, worded, theirs = context.left, Worded(own), shown(first, f, words)
            if node.name == "a" and words:
                worded.shown = translated(own, words) if own in words else theirs
            else:
                worded.shown = apply([theirs, *(_between(word, words) for word in others)], context)
            context.left = left
        except RulewrightError as error:
            raise placed(error, node.place) from None
        return worded

    return run


def _between(separator: str, words: Words) -> str:
    """A separator is translated as a plain word, and keeps its commas and spaces."""
    for word in (separator.strip(), separator.strip(" ,;")):
        if word in words:
            return separator.replace(word, translated(word, words).strip())
    return separator


def _paid_for(words: str, context: Context) -> str:
    context.left -= len(words) // CHARACTERS_PER_UNIT
    if context.left < 0 or len(words) > context.limits.items:
        context.check_length(len(words), "text")
        raise context.exhausted()
    return words


def show(c: Compiler, value: Value, f: Frame, words: Words | None) -> str:
    """A value as it stands in a text."""
    if isinstance(value, str):
        return str(value) if words is None else translated(value, words)
    if type(value) is int and -_SHORT < value < _SHORT and words is None:
        return str(value)
    if type(value) is tuple:
        return _joined(", ", [show(c, item, f, words) for item in value], f[0])
    if type(value) is Record:
        return _joined(
            ", ",
            [f"{translated(name, words)}: {show(c, part, f, words)}" for name, part in value.parts.items()],
            f[0],
        )
    if type(value) is SheetRef and type(words) is WordsWithNames and value.path in words.names:
        return words.names[value.path]
    if type(value) is SheetRef and ("name" in value.slots or "name" in c.model.sheets[value.kind].derived):
        name = c.reader("name")(value, f)
        return show(c, name, f, words) if isinstance(name, str) else written(name)
    return written(value) if words is None else translated(written(value), words)


def translated(plain: str, words: Words | None) -> str:
    if words is None:
        return str(plain)
    if type(plain) is Worded:
        return plain.shown
    pieces = words.get(plain, ())
    return pieces[0] if len(pieces) == 1 and isinstance(pieces[0], str) else plain


def _joined(between: str, pieces: list[str], context: Context) -> str:
    length = sum(map(len, pieces)) + len(between) * max(0, len(pieces) - 1)
    context.check_length(length, "text")
    context.spend(length // CHARACTERS_PER_UNIT + len(pieces) // 4)
    return between.join(pieces)
