"""Whatever a file holds, an import gives a result or an error of our own."""

import json

import pytest

from rulewright import Document, LimitError, RulewrightError
from rulewright.exchange import import_tables


def foundry(*texts, formula="1d6", **fields):
    return {"formula": formula, "results": [{"range": [1, 6], "text": text, **fields} for text in texts]}


PAST_A_LIMIT = {
    "large.md": ("a" * 1_000_001, "larger than 1,000,000 bytes"),
    "large.json": (" " * 20_000_001, "larger than 20,000,000 bytes"),
    "lines.csv": ("a\n" * 30_001, "30,000 lines"),
    "cells.csv": ("a," * 600 + "\n" + "1,a\n" * 5 + ("a," * 600 + "\n") * 500, "250,000 cells"),
    "padded.md": (("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n") * 9, "cells and paragraphs"),
    "tags.html": ("<br>" * 500_001, "500,000 tags"),
    "deep.html": ("<div>" * 3_000 + "<table><tr><td>a", "nested more than 2,000"),
    "nested.html": ("<table><tr><td>a" * 60, "nested more than 50"),
    "spans.html": ("<table><tr>" + "<td colspan=999 rowspan=0>a" * 999, "250,000 cells"),
    "deep.json": ("[" * 3_000 + "]" * 3_000, "nested more than 100"),
    "deeper.json": ("[" * 200_000, "nested more than 100"),
    "deep.yaml": ("[" * 200_000, "nested more than 100"),
    "bomb.yaml": (
        "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(50)),
        "aliases expanded",
    ),
    "rows.json": (json.dumps(foundry(*"a" * 50_001)), "50,000 rows"),
    "tables.json": (json.dumps([foundry("a")] * 2_001), "2,000 tables"),
    "text.json": (json.dumps(foundry("a" * 100_001)), "100,000 characters"),
    "weights.json": (json.dumps(foundry(*"abcde", formula="", weight=999_999_999)), "weights come to"),
}


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_by_name(name):
    content, words = PAST_A_LIMIT[name]
    with pytest.raises(LimitError, match=words) as refusal:
        import_tables(Document(content, name))
    assert refusal.value.file == name


@pytest.mark.parametrize("content", ["[" + "1" * 10_000 + "]", "5", "null", "[]", '{"results": 5}'])
def test_json_of_another_shape_is_an_error(content):
    with pytest.raises(RulewrightError):
        import_tables(Document(content, "a.json"))


@pytest.mark.parametrize(
    ("sources", "options"),
    [
        ([], {}),
        ([b"d6"], {}),
        (["a\0b"], {}),
        ([Document("a")], {"format": "pdf"}),
        ([Document(b"a")], {"encoding": "hex"}),
    ],
)
def test_a_wrong_call_is_an_error(sources, options):
    with pytest.raises(RulewrightError):
        import_tables(*sources, **options)


def test_a_box_with_an_empty_line_in_it_is_read(bring):
    assert bring("a.md", "+-+-+\n|\n+-+-+\n|1-3|a|\n+-+-+\n|4-6|b|\n").rows() == {"1-3": "a", "4-6": "b"}


def test_a_huge_die_is_not_counted_face_by_face(bring):
    assert bring("a.csv", "d999999999,X\n1-5,a\n6-999999999,b\n").said(6) == "b"


def test_half_a_character_becomes_the_replacement_mark(bring):
    assert bring("a.json", json.dumps(foundry("a\ud800"))).said(1) == "a\ufffd"


def test_a_long_link_that_is_never_closed_is_kept_as_text(bring):
    link = "[[" + "a" * 9_000
    assert bring("a.md", f"| Pick |\n|-|\n| `dice: {link}` |\n").said(1) == link
