"""What a pencil offers where it stands for several things. These read the rules, so they run in a thread."""

from __future__ import annotations

from rulewright.frontends.web.amending import Amender, Dice, Row, Step, Thing
from rulewright.present.words import Words

Choices = list[tuple[str, Thing]]


def steps_of(rule: str, amender: Amender) -> Choices:
    texts: dict[Thing, str] = {}
    for line in amender.steps(rule):
        if line.step:
            texts.setdefault(line.step, line.text)
    return [(text, step) for step, text in texts.items()]


def standing_on(name: str, reason: str, words: Words, amender: Amender) -> Choices:
    """The things that stand on one of a definition's assumptions."""
    things = [thing for one in amender.assumed(name) if one.assumed == reason for thing in one.things]
    has_steps = any(isinstance(thing, Step) for thing in things)
    steps = {step: text for text, step in steps_of(name, amender)} if has_steps else {}

    def label(thing: Thing) -> str:
        if isinstance(thing, Row):
            return ", ".join(words.word(key) for key in (thing.key, thing.column) if key)
        if isinstance(thing, Dice):
            return words.gettext("Dice")
        return steps[thing] if thing in steps else amender.form(thing).title

    return [(label(thing), thing) for thing in things]
