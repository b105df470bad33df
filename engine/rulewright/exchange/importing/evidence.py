"""Whether something is rolled at all.

The evidence is dice in its header, its title or the sentence before it, keys that fill a die, or a
roller's own marks. Words decide only where the structure could be read either way.
"""

from __future__ import annotations

import re
from itertools import pairwise
from statistics import median

from rulewright.core.ranges import Spans, printed_ends, united
from rulewright.exchange.formulas import reach
from rulewright.exchange.importing import dice
from rulewright.exchange.importing.cells import Line, Setting, word
from rulewright.exchange.importing.drafts import quoted
from rulewright.exchange.importing.job import DICE_GUESSED, Job

ALL_HINT = "to import it, name its dice in its header or just above it, or use --all"

_ROLLED = re.compile(
    r"(?:dice |die )?(?:roll|result|total)s?|roll range|die|dice|tirada|dados?|resultado|wurf|würfel|jet|dés?"
    r"|tiro|rolagem|rzut|heitto|slag|бросок|%"
)
_LOOKED_UP = re.compile(
    r"(?:\w+ )?(?:level|lvl|rank|tier|score|age|day|week|month|hour|year|step|page|chapter|round|turn|size"
    r"|nivel|rango|edad|día|mes|paso|página|stufe|grad|rang|tag|monat|schritt|seite|niveau|livello|nível"
    r"|poziom|taso|nivå|уровень)s?(?: \w+){0,2}"
)
_RANDOM = re.compile(r"(?i)random|al[eé]at[oó]|\bazar|zuf[aä]ll|casual[ei]|losow|satunnai|slump|случайн")
_FIGURE = re.compile(r"[^\w+−–-]?([+−–-]?)(\d[\d,. ]{0,12})[^\d]{0,8}")
_SENTENCE_END = re.compile(r"[.:;!?…][\"'»”)]*$|[.!?] +[^\W\d]")
_LONGEST_PHRASE = 80
_LONGEST_RESULT = 300


def skip(setting: Setting, why: str, job: Job) -> None:
    job.skip(setting.where, why, ALL_HINT)


def is_looked_up(header: str, lines: list[Line]) -> bool:
    """Keys under a word, beside figures that rise or fall with them, are levels or scores."""
    if not dice.without_dice(header) or _ROLLED.fullmatch(word(header)):
        return False
    columns = ([line.cells[n].text for line in lines[:200]] for n in range(1, min(len(lines[0].cells), 30)))
    return bool(_LOOKED_UP.fullmatch(word(header))) or any(map(_is_a_scale, columns))


def names_a_roll(header: str) -> bool:
    return bool(_ROLLED.fullmatch(word(header)))


def _names_a_quantity(header: str) -> bool:
    """As "HP lost" does. One unknown word may be "roll" in another language."""
    words = re.findall(r"\w+", word(header))
    return len(words) > 1 and not any(map(names_a_roll, words))


def _is_a_scale(texts: list[str]) -> bool:
    figures = [
        int(re.sub(r"\D", "", found[2])) * (-1 if found[1] not in ("", "+") else 1)
        for text in texts
        if (found := _FIGURE.fullmatch(text))
    ]
    steps = {(b > a) - (b < a) for a, b in pairwise(figures)} - {0}
    return len(figures) > max(2, 0.6 * len(texts)) and len(steps) == 1


def why_keys_are_not_rolled(header: str, lines: list[Line], keys: Spans, setting: Setting) -> str | None:
    """For a table with keys, where no dice that suit them are named."""
    if setting.is_wanted or names_a_roll(header):
        return None
    if is_looked_up(header, lines):
        return "it names no dice, and its first column is something to look up"
    texts = [line.cells[-1].text for line in lines]
    has_ranges = any(low < high for low, high in keys)
    if not (has_ranges or setting.is_whole_file) and _names_a_quantity(header):
        return f"it names no dice, and its first column is {quoted(header)}"
    is_unbroken = len(united(keys)) <= 1 + len(keys) // 4
    if _fills_a_die(keys, has_ranges) and (has_ranges or not setting.is_list):
        return None
    if is_unbroken and (_is_set_apart(texts, setting) or (setting.is_whole_file and not setting.is_list)):
        return None
    if setting.is_whole_file and has_ranges:
        return None
    if not _fills_a_die(keys, has_ranges):
        return "it names no dice, and its keys fill no die"
    return None if _reads_as_results(texts, setting) else "it names no dice, and reads as numbered prose"


def _fills_a_die(keys: Spans, has_ranges: bool) -> bool:
    """Two or three numbered things are too few to tell. With ranges, a misprint or two is allowed."""
    roll, (low, high) = dice.inferred(keys), printed_ends(keys)
    faces = high + 1 if low == 0 else high if low == 1 else 0
    is_real = (
        faces in dice.REAL_DICE[0 if has_ranges else 2 :] or (low > 1 and "+" not in roll) or "*" in roll
    )
    if not (is_real and (totals := reach(roll))):
        return False
    gaps = len(united(keys)) - len(totals)
    return gaps <= (1 + len(keys) // 6 if has_ranges else len(keys) // 10) and (has_ranges or len(keys) > 3)


def _are_phrases(texts: list[str]) -> bool:
    sentences = sum(bool(_SENTENCE_END.search(text[:_LONGEST_RESULT])) for text in texts)
    return median(map(len, texts)) <= _LONGEST_PHRASE and 3 * sentences <= len(texts)


def _is_set_apart(texts: list[str], setting: Setting) -> bool:
    """Its title calls it random, or it is a list of phrases and somebody's whole file."""
    is_called_random = setting.is_under_title and _RANDOM.search(setting.title)
    is_numbered_or_short = median(map(len, texts)) <= _LONGEST_RESULT
    return bool(is_called_random and is_numbered_or_short) or (
        setting.is_whole_file and not setting.prose and _are_phrases(texts)
    )


def _reads_as_results(texts: list[str], setting: Setting) -> bool:
    """Four or six numbered paragraphs are as often the steps of a rule. Twenty seldom are."""
    length = median(map(len, texts))
    if len(texts) >= 20:
        return length <= _LONGEST_RESULT
    if not setting.is_under_title:
        return len(texts) >= 6 and _are_phrases(texts)
    if len(texts) < 6:
        return _are_phrases(texts) and max(map(len, texts)) <= _LONGEST_PHRASE
    return length <= _LONGEST_PHRASE


def dice_for_list(header: list[str], rows: int, setting: Setting) -> str | None:
    """Dice named near a table with no keys, which have a total for each of its rows."""
    near = [
        *reversed(setting.headings[1:]),
        last_sentences(setting),
        setting.group,
        setting.title,
        *header[:20],
    ]
    fitting = [roll for words in near for roll in dice.mentioned(words) if dice.count(roll) == rows]
    return fitting[-1] if fitting else None


def why_a_list_is_not_rolled(header: list[str], lines: list[Line], setting: Setting) -> str | None:
    """For a table with neither keys nor weights, where no dice that suit it are named."""
    texts = [cell.text for line in lines[:200] for cell in line.cells if cell.text]
    if setting.is_wanted or dice.in_header(header[0]):
        return None
    if any(_FIGURE.fullmatch(text) for line in lines[:200] for text in (c.text for c in line.cells[1:])):
        return "it names no dice, and holds figures to look up"
    if setting.is_under_title and dice.mentioned(setting.title) and _are_phrases(texts):
        return None
    if len(header) == 1 and setting.is_whole_file and not setting.is_list and not setting.prose:
        return None
    if _is_set_apart(texts, setting) and (setting.is_whole_file or _are_phrases(texts)):
        return None
    if dice.mentioned(last_sentences(setting)):
        return "the dice named above it do not have a total for each entry"
    return "it names no dice, and has no keys"


def is_only_mentioned(roll: str, setting: Setting) -> bool:
    """Prose names dice for damage and healing too. A list's own lead into it, or are said to be rolled."""
    prose = last_sentences(setting)
    if setting.is_wanted or roll not in dice.mentioned(prose) or roll in dice.said_to_roll(prose):
        return False
    if roll in dice.mentioned(" ".join([setting.title, setting.group, *setting.headings])):
        return False
    last = re.split(r"(?<=[.!?]) +", prose)[-1]
    return roll not in dice.mentioned(last) or (last.endswith(".") and len(last.split()) > 2)


def doubt(roll: str, setting: Setting, job: Job) -> None:
    message = f"the text above mentions {roll}, which suits this list, but may not mean that it is rolled"
    job.guess(setting.where, message, "if it is no table, delete it", DICE_GUESSED)


def last_sentences(setting: Setting) -> str:
    return " ".join(re.split(r"(?<=[.!?]) +", setting.prose)[-2:])
