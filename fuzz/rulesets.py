"""Any file gives a ruleset or a `RulewrightError`, and so does all that can be done with one that loads.

Run `python fuzz/rulesets.py` with atheris installed. It takes ten minutes, and prints FAULT for each find.
"""

from __future__ import annotations

import json
import random
import re
from contextlib import suppress
from pathlib import Path

import atheris
from harness import fuzz

with atheris.instrument_imports(include=["rulewright"]):
    import rulewright
    import rulewright.services.comparing
    import rulewright.services.describing
    import rulewright.services.examples

SAMPLES = Path(__file__).parents[1] / "tests" / "samples"
LIMITS = rulewright.Limits(work=5_000)
# An input is a ruleset, and then any house rules, with a form feed between them.
BETWEEN = "\f"
SEEDS = [
    *(
        BETWEEN.join((SAMPLES / f"{name}{end}.yaml").read_text("utf-8") for end in ("", "-house-rule"))
        for name in ("arena", "scouts")
    ),
    "tables:\n  t:\n    roll: 1d6\n    rows:\n      1-3: {id: a, value: 1}\n      4+: ${1d4}\n"
    "\fchange:\n  tables:\n    t:\n      rows:\n        a: {text: b}\n        6: {same_as: a}\n",
    "rules:\n  r:\n    inputs: {n: 1}\n    steps:\n      - ask: x\n        default: 1\n      - return x + n\n"
    "\fchange:\n  rules:\n    r:\n      after:\n        - say: ${result}\n",
    "sheets:\n  s:\n    fields:\n      a: {default: 1, max: 3}\n    derived: {b: a}\n"
    "    presets: {p: {a: 2}}\n"
    "builds:\n  b:\n    budget: 1\n    makes: s\n    options:\n      a: {each: 1}\n"
    "examples:\n  e:\n    run: b\n    expect: [a == 0]\n",
    "tables:\n  t:\n    inputs:\n      k: {one_of: [a, b], default: a}\n    key: k\n    column: 1d2\n"
    "    columns: [1, 2+]\n    rows:\n      a: [{id: x}, 2]\n      b: [{same_as: x}, {steps: [k = k]}]\n"
    "\fchange:\n  tables:\n    t:\n      beyond: error\n      rows:\n        x: {text: y}\n",
    "constants:\n  c: [1, 2]\nrules:\n  r:\n    steps:\n      - for: x\n        in: c\n        do:\n"
    "          - if: x > 1d2\n            then: [return r()]\n      - emit: e\n      - require: true\n"
    "examples:\n  e:\n    run: r\n    dice: [2, 2]\n\fchange:\n  constants:\n    c: [1]\n",
    "tables:\n  t:\n    inputs: {a: 3, b: 2}\n    roll: 1d4\n    column: a / b\n    column_heading: Odds\n"
    "    columns: [0.25, 1/2, '3:2', 2+]\n    between: down\n    rows:\n      1-2: [w, x, {id: y}, z]\n"
    "      4: v\n  u:\n    key: 7 / 4\n    chances_for: 1d4\n    between: nearest\n    rows:\n"
    "      1: ${t(shift=-1, modifier=1)}\n      3+: ${t(row='y', shift=2)}\n"
    "\fchange:\n  tables:\n    t:\n      between: up\n      rows:\n        3: [v, w, x, z]\n",
    "title: T\nchapters: {One: [s, t]}\nsheets:\n  s:\n    summary: [n]\n    fields:\n"
    "      n: {default: 1, title: N}\ntables:\n  t:\n    heading: H\n    inputs: {n: 1}\n    rows:\n"
    "      - owl\n      - ${a('owl')} ${plural(1d2, 'cub')}\n      - ${draw(t, 2)}\ntranslations:\n  es:\n"
    "    owl: búho\n    N: Ene\n    ${a('owl')} ${plural(1d2, 'cub')}: ${plural(1d2, 'cub')} ${a('owl')}\n"
    "\fchange:\n  tables:\n    t:\n      add_rows: [crow]\ntranslations:\n  es:\n    crow: cuervo\n",
    "types:\n  side: {one_of: [l, r], default: l}\n  sides: {type: list of side, default: [r]}\n"
    "rules:\n  r:\n    inputs: {all: sides}\n    steps:\n      - ask: x\n        type: side\n"
    "      - id: test\n        if: x in all\n        then:\n          - y = 1d2\n"
    "          - return y\n      - return 0\n"
    "\fchange:\n  types:\n    side: {default: r}\n  rules:\n    r:\n      steps:\n        y: y = 1d4\n"
    "        test:\n          before:\n            - say: ${x}\n        return 0: return 1d2\n",
]
_TOKEN = re.compile(rb"[\w.]+|\$\{[^}]*\}|\{[^{}]*\}|\[[^\[\]]*\]")
_KEYS = re.findall(r'"(\w+)": \{"description"', json.dumps(rulewright.schema()))
_VALUES = (
    "null true [] {} [[1]] {a:1} '' ! &a *a 0 -1 1.5 00 1-999999999999 2- any record list map dice break "
    "continue 1/0 3:2 0.25 down up nearest error reroll all change es deal roll tally without text"
)
WORDS = sorted({*_KEYS, *_VALUES.split()})


def mutate(data: bytes, most: int, seed: int) -> bytes:
    """Whole words, values and lines as well as bytes, since few changes of a byte leave valid YAML."""
    rng, lines = random.Random(seed), data.split(b"\n")
    at, other = rng.randrange(len(lines)), rng.choice(lines)
    word = rng.choice([rng.choice(WORDS).encode(), rng.choice(_TOKEN.findall(data) or [b"x"])])
    head, way = lines[at].partition(b":")[0], rng.randrange(8)
    indent = head[: len(head) - len(head.lstrip())]
    if way == 0:
        mutated: bytes = atheris.Mutate(data, most)
        return mutated
    if way == 1:
        del lines[at]
    elif way == 2:
        lines.insert(at, indent + other.lstrip())
    elif way == 3:
        lines.insert(at, indent + rng.choice(_KEYS).encode() + b": " + word)
    elif way == 4:
        while lines[at + 1 :] and lines[at + 1].startswith(indent + b" "):
            del lines[at + 1]
        lines[at] = head + b": " + word
    elif tokens := list(_TOKEN.finditer(lines[at])):
        start, end = rng.choice(tokens).span()
        lines[at] = lines[at][:start] + word + lines[at][end:]
    return b"\n".join(lines)[:most]


def try_definition(rules: rulewright.Ruleset, name: str, languages: list[str]) -> None:
    with suppress(rulewright.RulewrightError):
        json.dumps(rules.odds(name, depth=2, budget=5_000).to_json())
    try:
        result = rules.run(name, seed=1)
    except rulewright.RulewrightError:
        return
    again = rules.run(name, dice=result.dice, answers=result.answers)
    assert json.dumps(again.to_json()) == json.dumps(result.to_json())
    for lang in languages:
        with suppress(rulewright.LimitError):
            assert rules.run(name, seed=1, lang=lang).dice == result.dice
    with suppress(rulewright.RulewrightError):
        step = rules.start(name, seed=1, ask_dice=True)
        json.dumps(step.to_json())
        if isinstance(step, rulewright.Pause):
            json.dumps(rules.resume(step.state, None, seed=1).to_json())


def try_ruleset(data: bytes) -> None:
    texts = data.split(BETWEEN.encode())
    documents = [rulewright.Document(text, str(number)) for number, text in enumerate(texts)]
    report = rulewright.check(*documents, limits=LIMITS)
    "".join(map(str, report)).encode()
    try:
        rules = rulewright.load(*documents, limits=LIMITS) if report.ok or report.examples else None
        described = rules.describe() if rules else {}
    except rulewright.RulewrightError:
        return
    json.dumps(described)
    if rules is None:
        return
    for lang in described["languages"]:
        json.dumps(rules.describe(lang=lang))
    for name in (*described["tables"], *described["rules"]):
        try_definition(rules, name, described["languages"])
    for name in described["builds"]:
        with suppress(rulewright.RulewrightError):
            json.dumps(rules.build(name).to_json())
    if len(documents) == 2:
        with suppress(rulewright.RulewrightError):
            plain = rulewright.load(documents[0], limits=LIMITS)
            json.dumps(plain.diff(rules, depth=2, budget=5_000).to_json())


if __name__ == "__main__":
    fuzz(try_ruleset, SEEDS, WORDS, custom_mutator=mutate)
