"""Short ways to write a ruleset in a test, and to say what is wrong with it."""

from pathlib import Path
from textwrap import dedent, indent

import pytest

import rulewright

SAMPLES = Path(__file__).parent / "samples"
ARENA = (SAMPLES / "arena.yaml").read_text(encoding="utf-8")
# Stands in a test's text just before the character that a message must point at.
HERE = "«"


def tidy(text):
    return dedent(text).lstrip("\n")


def load(text, *house_rules, **options):
    return rulewright.loads(tidy(text), *map(tidy, house_rules), **options)


def check(*texts, **options):
    """The files are called 1.yaml, 2.yaml and so on."""
    documents = [
        rulewright.Document(tidy(text).replace(HERE, ""), f"{number}.yaml")
        for number, text in enumerate(texts, 1)
    ]
    return rulewright.check(*documents, **options)


def with_steps(steps, inputs="{}"):
    """The arena with one more rule, `go`."""
    rule = f"rules:\n  go:\n    inputs: {inputs}\n    steps:\n{indent(tidy(steps).rstrip(), ' ' * 6)}\n"
    return ARENA.partition("examples:")[0].replace("rules:\n", rule)


def marked_places(*texts):
    return [
        (f"{number}.yaml", row, position - earlier + 1)
        for number, text in enumerate(texts, 1)
        for row, line in enumerate(tidy(text).split("\n"), 1)
        for earlier, position in enumerate(n for n, letter in enumerate(line) if letter == HERE)
    ]


def assert_found(texts, *words, severity="error"):
    """`check` finds a problem at each mark and no other, and the first has these words in it."""
    texts = [texts] if isinstance(texts, str) else texts
    report = check(*texts)
    shown = "\n".join(map(str, report))
    assert [(p.file, p.line, p.column) for p in report] == marked_places(*texts), shown
    assert {problem.severity for problem in report} == {severity}, shown
    for word in words:
        assert word in said(report[0]), shown


def said(problem):
    """The message and its hint, without the quoted line, in which any word of the test would be found."""
    return f"{problem.message} | {problem.hint or ''}"


def fails(call, *words, kind=rulewright.RulewrightError):
    """The error that a call raises, which has these words in it."""
    with pytest.raises(kind) as caught:
        call()
    for word in words:
        assert word in said(caught.value.problems[0]), str(caught.value)
    return caught.value


def traced(result, kind):
    return [node.text for node in result.trace.walk() if node.kind == kind]
