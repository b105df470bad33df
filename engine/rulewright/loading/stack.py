"""Follows `extends`, and puts a ruleset and its house rules in order."""

from __future__ import annotations

import os
from collections.abc import Hashable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rulewright.core.errors import Findings, Problem, RulewrightError, TooManyErrors, placed
from rulewright.core.limits import Limits
from rulewright.core.places import Place, Source
from rulewright.loading.files import HIDDEN_SUFFIX, Document, Finder, Given, Layer, read_document
from rulewright.loading.reading import Tally, read_tree
from rulewright.loading.strays import blame_stray_line
from rulewright.loading.tree import Pairs, Scalar, Tree
from rulewright.loading.validation import quarantine, validate

FORMAT = 1


class ReadLayer(NamedTuple):
    layer: Layer
    trees: list[Pairs]


def read_layer(layer: Layer, limits: Limits, findings: Findings, tally: Tally) -> ReadLayer:
    """Raises, with the faults of all its files, if one of them is not YAML."""
    trees, unreadable = [], []
    for source in layer.files:
        if _is_bundled_examples(layer, source):
            continue
        try:
            tree = _read_file(source, layer, limits, findings, tally)
        except RulewrightError as error:
            unreadable.append(error)
            if tally.values > limits.values:
                break
            continue
        if isinstance(tree, Pairs):
            trees.append(tree)
    if unreadable:
        raise type(unreadable[0]).from_problems(
            [problem for error in unreadable for problem in error.problems]
        )
    return ReadLayer(layer, trees)


def _read_file(source: Source, layer: Layer, limits: Limits, findings: Findings, tally: Tally) -> Tree | None:
    own = Findings()
    try:
        tree = read_tree(source, limits, own, tally)
        if tree is None and len(layer.files) == 1:
            raise RulewrightError(
                "this file is empty", Place(source, 1, 1), "'rulewright new' writes a first one"
            )
        if isinstance(tree, Pairs):
            _check_format(tree)
        # The tests validate what is bundled, and importing the validator doubles a command's time.
        if tree and not layer.bundled:
            tree = quarantine(tree, validate(tree, "ruleset", own))
        if own.errors and (
            blamed := blame_stray_line(source, _errors(own), partial(_faults_of_shape, limits))
        ):
            own = Findings()
            raise RulewrightError.from_problems(blamed)
        return tree
    finally:
        for problem in own.problems:
            if problem.line:  # The note that ends a long list is for `findings` to add.
                findings.add(problem)


def _faults_of_shape(limits: Limits, source: Source) -> list[Problem] | None:
    findings = Findings()
    try:
        if tree := read_tree(source, limits, findings, explains=False):
            validate(tree, "ruleset", findings)
    except (RulewrightError, TooManyErrors):
        return None
    return _errors(findings)


def _errors(findings: Findings) -> list[Problem]:
    return [problem for problem in findings.problems if problem.severity == "error"]


def _is_bundled_examples(layer: Layer, source: Source) -> bool:
    """These are half of a bundled game's text, and playing it has no use for them."""
    return layer.bundled and "/examples" in (source.name or "")


def with_examples(layers: Sequence[ReadLayer], limits: Limits, findings: Findings) -> list[ReadLayer]:
    """The same layers, with the files that `read_layer` passes over."""
    complete = []
    for layer, trees in layers:
        read = {tree.place.source for tree in trees}
        skipped = [
            source for source in layer.files if source not in read and _is_bundled_examples(layer, source)
        ]
        more = [tree for source in skipped if isinstance(tree := read_tree(source, limits, findings), Pairs)]
        complete.append(ReadLayer(layer, trees + more))
    return complete


def _check_format(tree: Pairs) -> None:
    given = tree.get("format")
    if isinstance(given, Scalar) and type(given.value) is int and given.value > FORMAT:
        message = f"this ruleset is in format {given.value}, and this Rulewright reads up to format {FORMAT}"
        raise RulewrightError(message, given.place, "upgrade Rulewright")


def read_stack(
    given: Sequence[Given],
    limits: Limits,
    folder: Path | None,
    findings: Findings,
    under: Sequence[ReadLayer] = (),
) -> list[ReadLayer]:
    """Each ruleset once, after all that it extends, and on top of any layers `under` them."""
    stack = _Stack(Finder(limits, folder), findings)
    for read in under:
        stack.push(read, read.layer.identity or stack.finder.bundled.get(read.layer.name, read.layer.name))
    for source in given:
        if not isinstance(source, str | os.PathLike | Document):
            raise RulewrightError(
                f"a ruleset is a bundled name, a path or a Document, not a {type(source).__name__}"
            )
        earlier = set(stack.bases)
        bases = stack.add(source, stack.finder.folder or Path(), ())
        if not earlier and bases:
            main = stack.layers[-1]
            stack.layers[-1] = main._replace(layer=main.layer._replace(is_main=True))
        if earlier and bases and not bases & earlier:
            name, base = stack.layers[-1].layer.name, stack.bases[next(iter(bases))]
            raise RulewrightError(
                f"'{name}' is a house rule for '{base}', not for '{stack.layers[0].layer.name}'"
            )
    return stack.layers


class _Stack:
    def __init__(self, finder: Finder, findings: Findings) -> None:
        self.finder, self.findings, self.tally = finder, findings, Tally()
        self.layers: list[ReadLayer] = []
        self.names: dict[Hashable, str] = {}
        self.bases: dict[Hashable, str] = {}
        self.stands_on: dict[Hashable, set[Hashable]] = {}

    def add(self, source: Given, start: Path | None, extending: tuple[Hashable, ...]) -> set[Hashable]:
        """Add a ruleset, and say which rulesets lie at the bottom of what it extends."""
        finder = self.finder
        if start is None and isinstance(source, str) and source not in finder.bundled:
            # A text reads no files, but it may name one that its caller has already given.
            for known, name in reversed(self.names.items()):
                if Path(name).name == Path(source).name:
                    return self.stands_on[known] or {known}
        found = source if isinstance(source, Document) else finder.locate(source, start)
        identity = found if isinstance(found, Document) else found.resolve()
        if identity in extending:
            raise RulewrightError("this house rule extends itself, directly or through others")
        if len(extending) > finder.limits.nesting:
            raise finder.limits.too_deep()
        if identity not in self.stands_on:
            if isinstance(found, Document):
                layer = Layer(found.name, (read_document(found, finder.limits),), {})
                beside = finder.folder and (finder.folder / found.name).parent
            else:
                layer, beside = finder.read(found), found if found.is_dir() else found.parent
                for stray in (*found.glob("*.yaml.txt"), *found.glob("translations/*.yaml.txt")):
                    self.findings.warn(f"'{stray.name}' in '{layer.name}' is not read", None, HIDDEN_SUFFIX)
            read = read_layer(layer._replace(identity=identity), finder.limits, self.findings, self.tally)
            self.push(read, identity, self._add_extended(read, beside, (*extending, identity)))
        return self.stands_on[identity] or ({identity} if extending else set())

    def push(self, read: ReadLayer, identity: Hashable, stands_on: set[Hashable] | None = None) -> None:
        self.layers.append(read)
        self.names[identity] = read.layer.name
        self.stands_on[identity] = stands_on or set()
        if not stands_on:
            self.bases[identity] = read.layer.name

    def _add_extended(
        self, read: ReadLayer, start: Path | None, extending: tuple[Hashable, ...]
    ) -> set[Hashable]:
        bases: set[Hashable] = set()
        for tree in read.trees:
            for extended in tree.items("extends"):
                try:
                    bases |= self.add(extended.place.text.replace("\\", "/"), start, extending)
                except RulewrightError as error:
                    raise placed(error, extended.place) from None
        return bases
