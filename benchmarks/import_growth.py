"""Does an import of ten times the size take ten times as long? It should take at most twenty.

    python benchmarks/import_growth.py [WORD ...]

The tests count calls, which misses time spent inside a regular expression or in copying. This takes the
processor's time, on the tests' files and on runs of one mark in each place that text can be. Words pick
the files by name.
"""

import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

from measuring import seconds, time_text

from rulewright import Document, LimitError, RulewrightError
from rulewright.exchange import import_tables

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "exchange"))
from growing_files import GROWING, PLACES

TARGET = 20
# Below this, a ratio is mostly noise.
NEGLIGIBLE = 0.05
MARKS = [
    *" \t\n1a*_`[]()<>{}|\\-.,:;&#%$@!\"'", "1 ", "1-", "1,", "1d", "d6 ", "1d6+", "a ", "a. ", "**a", "[[",
    "[a](", "![", "<a ", "<b>", "<!--", "&a", "{{", "${", "%%", "@a[", "[[/r ", "`dice: ", "\n> ", "\n- ",
    "\n1 ", "\n|", "\n--  --", "<table ", "<li>", "<sup>1", "<a id=a>",
]  # fmt: skip
# Ten times these is just under the longest text whose Markdown is read, and the longest of any.
RUNS = (990, 9_900)


def took(name, text, tries):
    """None if it is refused as too large."""

    def work():
        try:
            import_tables(Document(text, name))
        except LimitError:
            raise
        except RulewrightError:
            pass

    with suppress(LimitError):
        return seconds(work, tries=tries)


def ratio(label, name, make, size, is_shown):
    """None if the larger is past a limit."""
    large = took(name, make(size * 10), 1)
    if large is None or (large < NEGLIGIBLE and not is_shown):
        return large and 0
    small = took(name, make(size), 3)
    if large / small > TARGET:
        large = min(large, took(name, make(size * 10), 1))
    if is_shown or large / small > TARGET:
        print(f"| {label} | {time_text(small)} | {time_text(large)} | {large / small:.1f} |", flush=True)
    return large / small


def with_run(place, mark, size):
    return place(f"a {mark * (size // len(mark))} z")


def main(words):
    def picked(files):
        return [(name, make) for name, make in files.items() if not words or any(w in name for w in words)]

    print("| file | small | ten times the size | ratio |\n|---|---|---|---|")
    ratios = [ratio(name, name, make, 190, True) for name, make in picked(GROWING)]
    ratios += [
        ratio(f"{name} with `{mark!r}`", name, partial(with_run, place, mark), size, False)
        for name, place in picked(PLACES)
        for mark in MARKS
        for size in RUNS
    ]
    timed = [ratio for ratio in ratios if ratio is not None]
    missed = sum(ratio > TARGET for ratio in timed)
    print(f"\n{len(timed):,} files were timed, and {len(ratios) - len(timed)} refused as past a limit.")
    print(f"{missed} took over {TARGET} times as long. The highest ratio was {max(timed):.1f}.")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
