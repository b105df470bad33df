"""Models of how Foundry and Obsidian's Dice Roller read dice and tables. They use nothing of the engine.

A roller takes a formula and `throw`, which gives a face from 1 to its argument. It raises an
AssertionError on what the tool would not read.
"""

import operator
import re
from collections import Counter
from fractions import Fraction

COMPARE = {"=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class _NeedsDie(Exception):
    pass


def spread(action, least=Fraction(1, 3000)):
    """The chance of each result over every way the dice can fall, but for ways rarer than `least`."""
    chances, waiting = Counter(), [((), Fraction(1))]
    while waiting:
        faces, chance = waiting.pop()
        left = list(faces)

        def throw(sides, left=left):
            if not left:
                raise _NeedsDie(sides)
            return left.pop(0)

        try:
            chances[action(throw)] += chance
        except _NeedsDie as need:
            if chance >= least:
                [sides] = need.args
                waiting += [((*faces, face), chance / sides) for face in range(1, sides + 1)]
    return dict(chances)


def _arithmetic(text):
    assert re.fullmatch(r"[-+*() 0-9]+", text), text
    return eval(text)


def foundry_roll(formula, throw):
    while inner := re.search(r"\(([^()]*)\)(?=d)|(?<=d)\(([^()]*)\)", formula):
        formula = formula.replace(inner[0], str(foundry_roll(inner[1] or inner[2], throw)), 1)
    terms = r"(\d+)d(\d+|f)([a-z<>=0-9]*)"
    return _arithmetic(re.sub(terms, lambda term: f"({_foundry_term(*term.groups(), throw)})", formula))


def _foundry_term(count, sides, modifiers, throw):
    def new():
        return {"face": throw(3) - 2 if sides == "f" else throw(int(sides)), "active": True}

    dice = [new() for _ in range(int(count))]
    for word, sign, digits in re.findall(r"([a-z]+)([<>=]*)(\d*)", modifiers):
        number = int(digits or (sides if word in ("x", "xo") else 1))
        holds = lambda die, sign=sign, number=number: COMPARE[sign or "="](die["face"], number)  # noqa: E731
        if word in ("r", "rr", "x", "xo"):
            first = len(dice)
            for seen, die in enumerate(dice, 1):
                if die["active"]:
                    if holds(die):
                        die["active"] = word[0] == "x"
                        dice.append(new())
                    if (word == "r" and seen >= first) or (word == "xo" and seen == first):
                        break
        elif word in ("kh", "kl", "dh", "dl"):
            live = sorted((d for d in dice if d["active"]), key=lambda d: d["face"], reverse=word[1] == "h")
            for die in live[number or 1 :] if word[0] == "k" else live[: number or 1]:
                die["active"] = False
        else:
            assert word in ("min", "max", "cs", "df"), modifiers
            for die in dice:
                if word == "cs":
                    die["count"] = int(holds(die))
                elif word == "df" and holds(die):
                    die["count"] = -1
                elif (word == "min" and die["face"] < number) or (word == "max" and die["face"] > number):
                    die["count"] = number
    # Dice that tie on their faces count alike, so it does not matter which of them was dropped.
    return sum(die.get("count", die["face"]) for die in dice if die["active"])


def foundry_table(table):
    """The chance of each set of rows. A total that no row takes is rolled again."""
    chances, taken = Counter(), 1
    for total, chance in spread(lambda throw: foundry_roll(table["formula"], throw)).items():
        if texts := [row["text"] for row in table["results"] if row["range"][0] <= total <= row["range"][1]]:
            chances[", ".join(texts)] += chance
        else:
            taken -= chance
    return {text: chance / taken for text, chance in chances.items()}


def obsidian_roll(formula, throw):
    assert not re.search(r"(^|[(*])\s*[-+]|\)d|d\(", formula), formula
    terms = r"(\d+)d(\d+%?|F)((?:[a-z!]|[<>=]+\d+|(?<=[a-z!])\d+)*)"
    return _arithmetic(re.sub(terms, lambda term: f"({_obsidian_term(*term.groups(), throw)})", formula))


def _obsidian_term(count, sides, modifiers, throw):
    def new():
        if sides.endswith("%"):
            return int("".join(str(throw(int(digit))) for digit in sides[:-1]))
        return throw(3) - 2 if sides == "F" else throw(int(sides))

    count = int(count) or 1
    dice = [new() for _ in range(count)]
    if success := re.fullmatch(r"([<>=]+)(\d+)", modifiers):
        return sum(COMPARE[success[1]](die, int(success[2])) for die in dice)
    found = list(re.finditer(r"(k[hl]|d[hl]|!!|!|r)(i|\d*)(?:([<>=]+)(\d+))?", modifiers))
    assert "".join(one[0] for one in found) == modifiers, modifiers
    given = {one[1]: one.groups()[1:] for one in found}
    for word, (times, sign, number) in sorted(given.items(), key=lambda item: item[0][0] in "kd"):
        times = 100 if times == "i" else int(times or 1)
        if word[0] in "kd":
            keep = times if word[0] == "k" else count - times
            if word in ("kh", "dl"):
                dice = sorted(dice, reverse=True)[:keep] if len(dice) > 1 else dice
            elif len(dice) > 1:
                dice = sorted(dice)[: 0 if keep == len(dice) else keep]
            continue
        face, after = int(number or (1 if word == "r" else sides)), []
        for die in dice:
            chain = [die]
            while len(chain) <= times and COMPARE[sign or "="](chain[-1], face):
                chain.append(new())
            after += {"r": chain[-1:], "!": chain, "!!": [sum(chain)]}[word]
        dice = after
    return sum(dice)


def obsidian_table(page, note, block, throw):
    """What `dice: [[note^block]]` shows."""
    blocks = page.strip().split("\n\n")
    assert re.fullmatch(r"[a-z0-9-]+", block)
    lines = blocks[blocks.index(f"^{block}") - 1].splitlines()
    header, _, *rows = (
        [cell.strip() for cell in re.split(r"(?<!\\)\|", line) if cell.strip()] for line in lines
    )
    if "dice:" not in header[0]:
        return rows[throw(len(rows)) - 1][1]
    total = obsidian_roll(header[0].split(":")[-1].replace("`", ""), throw)

    def rolled(code):
        if link := re.fullmatch(r"\[\[(.+)\^(.+)\]\]", code[1].strip()):
            assert link[1] == note
            return obsidian_table(page, note, link[2], throw)
        return str(obsidian_roll(code[1], throw))

    for key, text, *_ in rows:
        ends = [int(digits) for digits in re.findall(r"\d+", key)[:2]]
        if ends[0] <= total <= ends[-1]:
            return re.sub(r"`dice:(.*?)`", rolled, text).replace("<span></span>", "")
    return ""
