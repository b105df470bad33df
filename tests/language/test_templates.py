import json
from fractions import Fraction

import pytest

from support import assert_found, load


def constant(text):
    return load(f"constants:\n  c: {json.dumps(text)}\nrules:\n  go:\n    steps: [return c]").run("go").value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2d6 + 1", "2d6 + 1"),
        ("${1 + 1}", 2),
        ("${1 / 2}", Fraction(1, 2)),
        ("${[1, true]}", [1, True]),
        ("${1}${2}", "12"),
        ("${1 / 2} a ${true}", "1/2 a true"),
        ("Take ${['a', 'b', 3]}.", "Take a, b, 3."),
        ("$${1 + 1}", "${1 + 1}"),
        ("$5 {x} $${a} ${2}", "$5 {x} ${a} 2"),
        ("a ${'}'} b", "a } b"),
        ("a ${'${1}'}", "a ${1}"),
    ],
)
def test_data_is_literal_but_for_its_parts(text, value):
    assert repr(constant(text)) == repr(value)


def test_a_part_that_is_never_closed_is_pointed_at():
    assert_found("constants:\n  c: You find «${1d6 coins", "never closed", "$${")


@pytest.mark.parametrize(
    "value",
    [
        "You find ${1 + «nope} coins",
        '"You \\"find\\" ${1 + «nope} coins"',
        "'It''s ${«nope}'",
        "|\n    One line,\n    and ${«nope}",
        ">-\n    One line,\n    and ${«nope}",
        "One line,\n    and ${«nope}",
        "Ñandú 🎲 ${«nope}",
    ],
)
def test_a_fault_in_a_part_has_its_own_line_and_column(value):
    assert_found(f"constants:\n  c: {value}", "nope")
