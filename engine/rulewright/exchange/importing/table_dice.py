"""Which dice a table with keys is rolled with, from its header and from the words above it."""

from __future__ import annotations

import re
from math import inf
from typing import NamedTuple

from rulewright import name_fault
from rulewright.core.ranges import Spans, printed_ends
from rulewright.exchange.formulas import simple_reach
from rulewright.exchange.importing import dice, evidence
from rulewright.exchange.importing.cells import Line, Setting
from rulewright.exchange.importing.drafts import Formula, quoted
from rulewright.exchange.importing.job import DICE_GUESSED, Job

_CHANGE_IT = "if that is wrong, change 'roll'"
_ADDED = re.compile(r"(\+|−|-) ?(?:the |your |el |tu )?([^\W\d]\w{0,30})(?: (?:[^\W\d]\w{0,30})){0,2}\)?")
_ENDS_IN_A_NAME = re.compile(r"(?i)[dw]\d{1,3} ?(\+ ?[^\W\d]{1,30}(?: [^\W\d]{1,30})?)[)\]]?[:.]?$")
_KEEPS = re.compile(r"(?i)\b(?:keep|take|use|using|qu[eé]d|toma|elige|nimm|behalt|gard|prend)")
_LOWER = re.compile(r"(?i)\b(?:low|small|menor|más baj|niedrig|kleiner|plus (?:bas|petit))")
_HIGHER = re.compile(r"(?i)\b(?:high|larg|mayor|más alt|höh|höchst|plus (?:haut|grand))")
_ALTERS = re.compile(
    r"(?i)\b(?:keep|drop|(?:high|low)e(?:r|st)|(?:dis)?advantage|add(?:ing)?|subtract(?:ing)?|plus|minus|re-?roll"
    r"|modifi|(?:des)?ventaja|suma|resta|añad|addier|abzieh|ajout|(?:vor|nach)teil|(?:dés)?avantage|bonus"
    r"|penalt|wors[et]|better|peor|mejor|schlechtere|bessere|meilleur|pire\b)\w*"
    r"|(?<![\w+−–-])[+−–-]\d"
)


class Rolled(NamedTuple):
    """`roll` is the dice with each input of the `formula` at its default."""

    roll: str
    formula: Formula | None = None


def dice_of(header: str, lines: list[Line], keys: Spans, setting: Setting, job: Job) -> Rolled | None:
    if named := dice.in_header(header):
        roll = dice.as_printed(named, keys)
        if roll != named:
            job.note(setting.where, f"to suit the keys, {named} is rolled as {roll}")
        if more := dice.more_than_dice(header):
            return _with_more(roll, more, keys, setting, job)
        return _as_the_prose_has_it(roll, keys, setting, job)
    if evidence.is_looked_up(header, lines) and not dice.mentioned(setting.title):
        return None
    if titled := dice.best_named(f"{setting.group} {setting.title}", keys):
        if more := _added_to(titled, setting.title):
            return _with_more(titled, more, keys, setting, job)
        return _as_the_prose_has_it(titled, keys, setting, job)
    told = _from_the_prose(header, keys, setting, job)
    return _as_the_prose_has_it(told, keys, setting, job) if told else None


def _added_to(roll: str, words: str) -> str | None:
    """The name that ends some words just after their dice, as in "Morale (2d6+CHA)" or "Roll 2d6 + Cool:"."""
    found = _ENDS_IN_A_NAME.search(words[-200:])
    return found[1] if found and dice.mentioned(found.string[: found.start(1)])[-1:] == [roll] else None


def _from_the_prose(header: str, keys: Spans, setting: Setting, job: Job) -> str | None:
    has_ranges = any(low < high for low, high in keys)
    prose = evidence.last_sentences(setting) if setting.is_list and not has_ranges else setting.prose
    # Dice that are merely mentioned must suit the keys exactly, unless something else says that it is rolled.
    told = dice.best_named(prose, keys, 1 if evidence.names_a_roll(header) or has_ranges else 2)
    if not told:
        return dice.best_named(" ".join(reversed(setting.headings)), keys, 2)
    if dice.suitability(told, keys) == 2:
        if setting.is_list and not has_ranges and evidence.is_only_mentioned(told, setting):
            evidence.doubt(told, setting, job)
        else:
            job.note(setting.where, f"the dice, {told}, are taken from the text above")
        return told
    # Prose names dice for damage and much else, so keys that are just the faces of a die count for more.
    low, high = printed_ends(keys)
    is_a_die = low == 1 and high in dice.REAL_DICE and dice.suitability(dice.one_die(high), keys) == 2
    roll = dice.one_die(high) if is_a_die and told not in dice.said_to_roll(prose) else told
    message = f"the text above names {told}, but the keys run from {low} to {high}: the table rolls {roll}"
    job.warn(setting.where, message, _CHANGE_IT, DICE_GUESSED)
    return roll


def _with_more(roll: str, more: str, keys: Spans, setting: Setting, job: Job) -> Rolled:
    """What a header adds by name, as in `1d6 + level`, is an input."""
    added, totals = _ADDED.fullmatch(more.strip()), simple_reach(roll)
    name = "_".join(re.findall(r"\w+", more[added.start(2) :].lower())) if added else ""
    if (
        not added
        or not totals
        or name_fault(name)
        or name in ("modifier", "total", "row")
        or dice.mentioned(name)
    ):
        hint = "change 'roll', or give a number when you run the table: modifier=2"
        job.warn(
            setting.where,
            f"{quoted(more)} is left out, and the table rolls a plain {roll}",
            hint,
            DICE_GUESSED,
        )
        return Rolled(roll)
    sign, lowest = "+" if added[1] == "+" else "-", min(keys)[0]
    # Where the first row is past the dice, the number is never less than that.
    default = (
        int(lowest - totals[0]) if sign == "+" and lowest not in (-inf, inf) and lowest > totals[0] else 0
    )
    message = f"{quoted(more)} becomes the input '{name}', which is {default} unless you give it"
    job.guess(setting.where, message, f"roll it with {name}=2", DICE_GUESSED)
    return Rolled(
        f"{roll} + {default}" if default else roll, Formula(f"{roll} {sign} {name}", {name: default})
    )


def _as_the_prose_has_it(roll: str, keys: Spans, setting: Setting, job: Job) -> Rolled:
    """The words above a table may say more of its roll than its header does."""
    for sentence in reversed(re.split(r"(?<=[.!?]) +", setting.prose)[-3:]):
        named = [dice.as_printed(one, keys) for one in dice.mentioned(sentence)]
        rivals = [one for one in named if one != roll and dice.suitability(one, keys)]
        alike = [one for one in named if one != roll and dice.kind_of(one) == dice.kind_of(roll)]
        is_lower, is_higher = bool(_LOWER.search(sentence)), bool(_HIGHER.search(sentence))
        said = f"the text above says {quoted(sentence, 200)}"
        if alike and dice.sides_of(roll) and is_lower != is_higher and _KEEPS.search(sentence):
            kept = f"{alike[-1]}k{'l' if is_lower else 'h'}1"
            if not re.search(r"[,;]", sentence) and dice.count(kept) == dice.count(roll):
                job.guess(setting.where, f"{said}, so the table rolls {kept}", _CHANGE_IT, DICE_GUESSED)
                return Rolled(kept)
        if more := _added_to(roll, sentence):
            return _with_more(roll, more, keys, setting, job)
        is_about_it = roll in named or not named
        is_altered = is_about_it and (_ALTERS.search(sentence) or (named and dice.more_than_dice(sentence)))
        if (alike or rivals or is_altered) and not any(
            p.code == DICE_GUESSED for p in job.problems[-1:] if p.line == setting.where.line
        ):
            hint = "if that changes the roll, change 'roll', or give a number when you run it: modifier=2"
            job.warn(setting.where, f"{said}, but the table rolls a plain {roll}", hint, DICE_GUESSED)
            break
    return Rolled(roll)
