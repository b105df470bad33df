"""YAML to a tree with places.

The tree is built from the parser's events. PyYAML's own loaders read `010` as 8 and `no` as false,
let a repeated key win in silence, and overflow the stack on deep nesting.
"""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from typing import Any

import yaml

from rulewright.core.errors import Findings, LimitError, RulewrightError, placed, shorten
from rulewright.core.limits import Limits
from rulewright.core.places import Place, Source
from rulewright.core.values import FALSE, TRUE, parse_number
from rulewright.language.templates import split
from rulewright.loading.hints import hint_for_bare_key, refuse_odd_indentation
from rulewright.loading.requoting import quote_hint
from rulewright.loading.syntax_errors import explain_syntax, first_misread
from rulewright.loading.tree import Items, Pairs, Scalar, Tree

_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": TRUE, "false": FALSE, "null": None, "~": None}
# The parser counts each of these as the end of a line, and our places must agree with it.
_LINE_END = re.compile("\r\n?|[\x85\u2028\u2029]")
# What an alias is charged for each value that it repeats, since a value costs far more to check than a byte.
_BYTES_PER_VALUE = 200
_EXPRESSION_KEYS = ("in", "roll", "key", "column", "derived")
# Whatever lies under these may be parsed, and so many characters of that take the memory of one value.
_PARSED_KEYS = frozenset({*_EXPRESSION_KEYS, "steps", "before", "after", "require", "when", "expect"})
_CHARACTERS_PER_VALUE = 10


def decode(name: str, content: bytes | str, limits: Limits) -> Source:
    """A file's text, with one kind of line end and accents in one form."""
    if len(content if isinstance(content, bytes) else content.encode(errors="replace")) > limits.file_bytes:
        raise _too_big(Place(Source(name, ""), 1, 1), limits)
    try:
        text = _Decoder(content).buffer[:-1]
    except yaml.reader.ReaderError as error:
        assert isinstance(content, bytes)
        before, shown = (part.decode(errors="replace") for part in (content[: error.position], content))
        raise _not_utf8(_place_at(Source(name, shown), len(before))) from None
    source = Source(name, unicodedata.normalize("NFC", _LINE_END.sub("\n", text.removeprefix("\ufeff"))))
    if odd := _Decoder.NON_PRINTABLE.search(source.text):
        place = _place_at(source, odd.start())
        if odd[0] == "\0":
            raise _not_utf8(place)
        message = f"this file has a control character in it (U+{ord(odd[0]):04X})"
        raise RulewrightError(message, place, "delete it, and save the file as UTF-8")
    return source


class _Decoder(yaml.reader.Reader):
    def check_printable(self, data: str) -> None:
        """Left until the text is whole, and the line can be shown."""


def _place_at(source: Source, index: int) -> Place:
    return Place(source, 1 + source.text.count("\n", 0, index), index - source.text.rfind("\n", 0, index))


def _not_utf8(place: Place) -> RulewrightError:
    return RulewrightError("this file is not UTF-8 text", place, "save it as UTF-8")


class Unreadable(Source):
    """A file whose fault waits until its text is needed, so that it hides no other file's."""

    def __init__(self, name: str, error: RulewrightError) -> None:
        super().__init__(name, "")
        self.error = error


def _too_big(place: Place, limits: Limits, hint: str | None = None) -> LimitError:
    return LimitError(
        f"this file is larger than the limit of {limits.file_bytes:,} bytes, aliases expanded", place, hint
    )


class Tally:
    """The values read so far, in all the files of a ruleset and its house rules."""

    values = 0


def read_tree(
    source: Source, limits: Limits, findings: Findings, tally: Tally | None = None, explains: bool = True
) -> Tree | None:
    """The file's one document, or None if it is empty. Raises on a fault that it cannot read past.

    Finding the cause of that fault takes time, which a caller that only tries a text can save.
    """
    if isinstance(source, Unreadable):
        raise type(source.error).from_problems(source.error.problems)
    reader = _Reader(source, limits, Findings(), tally or Tally())
    misread_from = len(source.lines) + 1
    try:
        for event in yaml.parse(source.text, Loader=_PARSER):
            reader.take(event)
    except yaml.MarkedYAMLError as error:
        # Newer C parsers have a limit of their own, which their look-ahead can meet before ours is.
        if error.problem_mark and "nesting depth" in (error.problem or ""):
            mark = error.problem_mark
            raise placed(limits.too_deep(), Place(source, mark.line + 1, mark.column + 1)) from None
        if not explains:
            raise RulewrightError("this file is not YAML") from None
        fault = explain_syntax(error, source, _PARSER, limits, reader.last_line)
        misread_from = first_misread(source, fault.problems[0].line or 1)
        raise fault from None
    except (ValueError, OverflowError, yaml.YAMLError):
        raise RulewrightError(
            "this file has a \\ escape that stands for no character", Place(source, 1, 1)
        ) from None
    finally:
        for problem in reader.findings.problems:
            if problem.line and problem.line < misread_from:
                findings.add(problem)
    for name, place in reader.unused_anchors.items():
        findings.warn(
            f"'&{name}' is read as a YAML anchor, and is not part of the text", place, quote_hint(place)
        )
    return reader.root


class _Open:
    """A list or mapping whose end has not come yet."""

    def __init__(self, tree: Items | Pairs, event: Any, size: int, values: int, is_parsed: bool) -> None:
        self.tree = tree
        self.event = event
        self.size_before, self.values_before, self.is_parsed = size, values, is_parsed
        self.height = 1
        self.key: Place | None = None
        self.unclosed: Place | None = None


class _Reader:
    def __init__(self, source: Source, limits: Limits, findings: Findings, tally: Tally) -> None:
        self.source, self.limits, self.findings, self.tally = source, limits, findings, tally
        self.root: Tree | None = None
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Tree, int, int, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.size = 0
        self.aliased = 0
        self.last_line = 1

    def take(self, event: Any) -> None:
        kind = type(event)
        if kind is yaml.ScalarEvent:
            self._scalar(event)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            place = self._place(event, "")
            if len(self.open) >= self.limits.nesting:
                raise placed(self.limits.too_deep(), place)
            tree = Pairs(place) if kind is yaml.MappingStartEvent else Items(place, [])
            self.open.append(_Open(tree, event, self.size, self.tally.values, self._is_parsed()))
            self._count(1, place)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            self._close(event)
        elif kind is yaml.AliasEvent:
            self._alias(event)

    def _place(self, event: Any, text: str) -> Place:
        return Place(self.source, event.start_mark.line + 1, event.start_mark.column + 1, text, 0, len(text))

    def _fault(self, tree: Tree, message: str, place: Place, hint: str | None) -> None:
        self.findings.error(message, place, hint)
        tree.broken = True

    def _scalar(self, event: Any) -> None:
        plain = not event.style
        text = event.value.strip() if plain else event.value.rstrip(None if event.style in "|>" else "\n")
        place = self._place(event, text)
        scalar, self.last_line = Scalar(place, text), place.line
        if plain and not text and not event.tag:
            if self.open:
                self._missing_value(scalar, self.open[-1])
            return
        if plain:
            self._type(scalar)
            self._watch_for_slips(event, scalar)
        values_before = self.tally.values
        self._count_scalar(place)
        self._finish(scalar, event, self.size, values_before, 0)

    def _is_parsed(self) -> bool:
        parent = self.open[-1] if self.open else None
        return bool(parent and (parent.is_parsed or (parent.key and parent.key.text in _PARSED_KEYS)))

    def _count_scalar(self, place: Place) -> None:
        if self.open and self.open[-1].key is None and type(self.open[-1].tree) is Pairs:
            return  # A key is counted with its value.
        text = place.text
        self._count(1 + text.count("${"), place)
        parsed = len(text) if self._is_parsed() else 0
        if "${" in text and not parsed:
            with suppress(RulewrightError):
                parsed = sum(part.end - part.start for part in split(place)[1])
        if parsed:
            self._count(1 + parsed // _CHARACTERS_PER_VALUE, place)

    def _count(self, values: int, place: Place) -> None:
        self.tally.values += values
        if self.tally.values > self.limits.values:
            raise LimitError(
                f"there are more than {self.limits.values:,} values up to here, which is the limit",
                place,
                "an expression counts as several, according to its length",
            )

    def _type(self, scalar: Scalar) -> None:
        text = scalar.text
        if text in _WORDS:
            scalar.value = _WORDS[text]
        elif text[:1] in "0123456789+-":
            try:
                number = parse_number(text, self.limits)
            except RulewrightError as error:
                raise placed(error, scalar.place) from None
            scalar.value = text if number is None else number

    def _missing_value(self, scalar: Scalar, parent: _Open) -> None:
        if parent.key:
            refuse_odd_indentation(self.source, parent.key.line + 1)
            hint = hint_for_bare_key(parent.key, in_braces=parent.event.flow_style)
            self._fault(scalar, f"'{shorten(parent.key.text)}' has no value", parent.key, hint)
            parent.tree.broken |= bool(parent.event.flow_style)
        else:
            self._fault(
                scalar, "this entry is empty", scalar.place, "write something here, or delete the line"
            )
        self._add(scalar, 0)

    def _watch_for_slips(self, event: Any, scalar: Scalar) -> None:
        """Catch text that is valid YAML, but not the YAML that its author meant."""
        start, end, place = event.start_mark, event.end_mark, scalar.place
        if event.value[:1].isspace():
            refuse_odd_indentation(self.source, place.line)
        rest = self.source.lines[end.line][end.column : end.column + 80]
        if "#" in rest and (comment := re.match(r" +(#\w\S*)", rest)):
            at = Place(
                self.source, end.line + 1, end.column + comment.start(1) + 1, comment[1], 0, len(comment[1])
            )
            self.findings.warn(
                f"'{comment[1]}' starts a comment, and is not part of the text", at, quote_hint(at)
            )
        for number in range(start.line + 2, end.line + 2):
            line = self.source.line(number)
            if line.lstrip().startswith("- "):
                at = Place(self.source, number, len(line) - len(line.lstrip()) + 1)
                hint = "if it is an entry of its own, line its dash up with the one above"
                self.findings.warn("this line is read as the rest of the line above", at, hint)
        if self.open and self.open[-1].event.flow_style:
            self._watch_for_split(scalar, self.open[-1])

    def _watch_for_split(self, scalar: Scalar, parent: _Open) -> None:
        balance = scalar.text.count("(") - scalar.text.count(")")
        if balance > 0:
            parent.unclosed = scalar.place
        elif balance < 0 and parent.unclosed and isinstance(parent.tree, Items):
            if any(outer.key and outer.key.text in _EXPRESSION_KEYS for outer in self.open[-4:]):
                return
            message = "inside [ ], the comma splits this into separate items"
            self._fault(parent.tree, message, parent.unclosed, quote_hint(parent.unclosed))

    def _close(self, event: Any) -> None:
        closed = self.open.pop()
        tree = closed.tree
        if closed.event.flow_style and isinstance(tree, Items):
            text = self.source.text[closed.event.start_mark.index : event.end_mark.index]
            tree.place = self._place(closed.event, text[: self.limits.expression_length + 1])
        self._finish(tree, closed.event, closed.size_before, closed.values_before, closed.height)

    def _finish(self, tree: Tree, event: Any, size_before: int, values_before: int, height: int) -> None:
        self.size += _BYTES_PER_VALUE + (len(tree.place.text) if type(tree) is Scalar else 0)
        if event.tag:
            hint = f"in a condition, write 'not' for '!'; in a text, {quote_hint(self._place(event, '!'))}"
            self._fault(
                tree, "YAML reads a leading '!' as a tag, and loses it", self._place(event, "!"), hint
            )
        if event.anchor:
            self.anchors[event.anchor] = (
                tree,
                self.size - size_before,
                self.tally.values - values_before,
                height,
            )
            self.unused_anchors[event.anchor] = self._place(event, f"&{event.anchor}")
        self._add(tree, height)

    def _alias(self, event: Any) -> None:
        place = self._place(event, f"*{event.anchor}")
        if any(parent.event.anchor == event.anchor for parent in self.open):
            raise RulewrightError(
                f"the alias '*{event.anchor}' is inside the value that it stands for", place
            )
        if event.anchor not in self.anchors:
            raise RulewrightError(
                "YAML reads a leading '*' as an alias, and there is no such anchor", place, quote_hint(place)
            )
        tree, size, values, height = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.size += size
        self.aliased += size
        if len(self.source.text) + self.aliased > self.limits.file_bytes:
            hint = f"each value that an alias repeats counts as {_BYTES_PER_VALUE} bytes"
            raise _too_big(place, self.limits, hint)
        self._count(max(values, size // _CHARACTERS_PER_VALUE) if self._is_parsed() else values, place)
        if len(self.open) + height > self.limits.nesting:
            raise placed(self.limits.too_deep(), place)
        self._add(tree, height)

    def _add(self, tree: Tree, height: int) -> None:
        if not self.open:
            if self.root is not None:
                raise RulewrightError(
                    "a second YAML document starts here", tree.place, "delete the '---' above it"
                )
            self.root = tree
            return
        parent = self.open[-1]
        parent.height = max(parent.height, height + 1)
        if isinstance(parent.tree, Items):
            parent.tree.items.append(tree)
        elif parent.key is None:
            if not isinstance(tree, Scalar):
                raise RulewrightError("a list or mapping cannot be a key", tree.place, quote_hint(tree.place))
            parent.key = tree.place
            parent.tree.broken |= tree.broken
        else:
            self._put(parent.tree, parent.key, tree)
            parent.key = None

    def _put(self, pairs: Pairs, key: Place, value: Tree) -> None:
        if key.text == "<<":
            self._fault(
                pairs, "YAML's '<<' merge is not supported", key, "write the keys out, or use a house rule"
            )
        elif key.text in pairs:
            first = pairs.keys[key.text].line
            self.findings.error(f"'{shorten(key.text)}' is here twice", key, f"the first is on line {first}")
        else:
            pairs.put(key.text, value, key)
