"""Fuzzes the importers: any file gives a ruleset that passes `check` and rolls, or a `RulewrightError`.

    pip install atheris
    python fuzz/importers.py -max_total_time=600 -max_len=1500

An input's first character picks the format and the options. The first `~~run~~` in it is repeated to 9,000
or 90,000 characters, so that a short input can make a long cell.
"""

import contextlib
import json
import re

import atheris
from harness import fuzz

import rulewright

with atheris.instrument_imports(include=["rulewright"]):
    from rulewright.exchange import import_tables

NAMES = ("a.md", "a.csv", "a.json", "a.yaml", "a.html", "a.txt")

FOUNDRY = {
    "_id": "x",
    "name": "Loot",
    "formula": "2d4r1+@a",
    "results": [
        {
            "type": 0,
            "range": [1, 3],
            "weight": 2,
            "text": "<p>[[/r 1d4x]]{1d4x} &amp;Reference[a] $[[1]]</p>",
        },
        {"type": "document", "range": [3, 4], "name": "Loot", "documentUuid": "RollTable.x"},
        {"type": 0, "range": [6, 7], "text": "@UUID[RollTable.x]{y} [[/damage 1d6 fire]]"},
    ],
}
FURTHER = {"oracle": None, "dice": "1d4", "number_of_rolls": 2, "duplicates": "reroll"}
DATASWORN = {
    "_id": "o",
    "oracle_type": "table_text",
    "dice": "1d6",
    "_source": {"authors": [{"name": "A"}], "page": 1, "license": "x"},
    "rows": [
        {"roll": {"min": 1, "max": 2}, "text": "__a__", "text2": "[b](c)"},
        {"min": 3, "max": 3, "text": "c", "oracle_rolls": [{"number_of_rolls": 2}]},
        {"min": 4, "max": 4, "template": {"text": "x {{text>o}}"}},
        {"min": 5, "max": 6, "text": "d", "oracle_rolls": [FURTHER]},
    ],
}
SAMPLES = [
    (0, "# A (d6)\n\n|d6|B|Chance|\n|-|-|-|\n|1-2|*a* `dice: 2[[#^b]]`|33%|\n|4+|`dice: 1d4`|50%|\n\n^b\n"),
    (0, "Roll 2d6:\n\n|2|3-5|6-12|\n|-|-|-|\n|a|b<br>|c|\n\n**T**\n\n1. a\n2-3. b\n\n- 1: c\n- 2: d\n"),
    (
        0,
        "||1|2-4|\n|-|-|-|\n|1|a|b|\n|2|c|d|\n\n|d66|x|d66|x|\n|-|-|-|-|\n|11-36|a|41-66|b|\n\n|a|\n|-|\n|b|\n",
    ),
    (1, 'Title,\nd20,Item,Cost\n2-Jan,"a, b",1\n3-10,${x},2\n,c,\n9-0,d,3\n\nd4,X\n1,a\n'),
    (1, "sep=;\nMin;Max;X\n1;2;a\n3;6;b\n"),
    (1, "Item\tWeight\na\t2,5\nb\t10%\n"),
    (2, json.dumps(FOUNDRY, separators=(",", ":"))),
    (2, json.dumps(DATASWORN, separators=(",", ":"))),
    (3, "name: A\nformula: '{1d4,1d6}kh'\nresults:\n- &a {range: [1, 2], text: a, weight: 1}\n- *a\n"),
    (0, "|d2|A|\n|-|-|\n|1|~~*a* [[b]] ~~|\n|2|c|\n\n<table><tr><td>1-3<td>*a*<tr><td>4-6<td>b</table>\n"),
    (1, 'd2,A\n1,"~~a, ~~"\n2,b\n'),
    (2, json.dumps({"formula": "1d1", "results": [{"range": [1, 1], "text": "~~<b>a</b> ~~"}]})),
    (
        4,
        "<h2 id=a>A</h2><table><caption>B</caption><thead><tr><th rowspan=2>d4<th colspan=2>C<tr><th>D<th>E"
        "<tbody><tr><td>1-2<td rowspan=2>a<br>b<td><a href=#f>c</a><tr><td>3-4<sup>1</sup><td>&amp;</table>"
        "<details id=f><summary>F (d2)</summary><ol start=1><li>a<li value=2><a href=#a>b</a></ol></details>",
    ),
    (4, "<table><tr><td><h3>A</h3><ul><li>d2:<ol><li>a<li>b</ol></ul><td><dl><dt>1-3<dd>a<dt>4-6<dd>b</dl>"),
    (
        4,
        "<meta charset=cp1252><nav><ul><li>a</ul></nav>"
        "<pre>d4\tA\n1-2\ta\n3-4\tb</pre><p><b>d2</b><br>1 A<br>2 B",
    ),
    (4, "<table><tr><th>d2<th>A<tr><td>1<td>~~<i>a</i> ~~<tr><td>2<td><table><tr><td>1-3<td>a<tr><td>4<td>b"),
    (5, "Loot (d4)\n1-2 ~~a ~~\n3-4 b\n\nd2   A\n---  ---\n1    a\n2    b\n\n+-+-+\n|1-3|a|\n+-+-+\n|4|b|\n"),
]
WORDS = [
    "<table>", "</table>", "<tr>", "<td>", "<th>", "<tfoot>", "<caption>", "<ol>", "</ol>", "<ul>", "<li>",
    "<dl>", "<dt>", "<dd>", "<h2>", "<p>", "<br>", "<b>", "<s>", "<sup>", "<pre>", "<aside>", "<figcaption>",
    " colspan=2", " rowspan=2", " rowspan=0", " hidden", " reversed", " role=row", "<a href=#a>", " id=a",
    "<img alt=a>", "&nbsp;", "~~", "d6", "2d6", "d66", "d%", "1W6", "1-3", "00", "4+", "roll again", "\n\n",
]  # fmt: skip


def stretched(content: bytes, length: int) -> bytes:
    return re.sub(rb"(?s)~~(.{1,40}?)~~", lambda run: run[1] * (length // len(run[1])), content, count=1)


def one_input(data: bytes) -> None:
    choice = data[0] if data else 0
    options, format = divmod(choice, len(NAMES))
    file = rulewright.Document(stretched(data[1:], 90_000 if options & 4 else 9_000), NAMES[format])
    try:
        imported = import_tables(file, split_columns=bool(options & 1), everything=bool(options & 2))
    except rulewright.RulewrightError as error:
        str(error)
        return
    said = f"{imported.text}{imported.report}{imported.problems}"
    assert b"\\" in data or not re.search(r"\\0|\\x00|\0", said), "the mark of a link is left in the text"
    report = rulewright.check(rulewright.Document(imported.text))
    assert report.ok, f"{report[0]}\n{imported.text}"
    rules = rulewright.loads(imported.text, limits=rulewright.Limits(work=2_000))
    for name in imported.tables:
        # A table that nearly always rolls again may run out of work, and that is a clean error.
        with contextlib.suppress(rulewright.LimitError):
            rules.run(name, seed=len(data))


if __name__ == "__main__":
    fuzz(one_input, [chr(choice) + text for choice, text in SAMPLES], WORDS)
