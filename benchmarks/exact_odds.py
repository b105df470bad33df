"""Times one cold question of odds, in a process of its own: `python exact_odds.py LIBRARY CASE`.

Each library is first asked for 2d2, so that no lazy import or first call is counted.
"""

import sys
import warnings
from fractions import Fraction

from measuring import LAST_SHARED_EXPLODED_TOTAL, report, seconds

DUEL = """
rules:
  duel:
    steps:
      - first = 30
      - second = 30
      - while: first > 0 and second > 0
        do:
          - if: 1d20 >= 11
            then: second -= 1d8
          - if: second > 0 and 1d20 >= 11
            then: first -= 1d8
      - return 1 if first > 0 else 0
"""


def with_rulewright(case):
    import rulewright

    rulewright.odds("(1d2)")  # Builds the grammar.
    rulewright.odds("2d2")
    if case == "duel":
        rules = rulewright.loads(DUEL)
        return lambda: rules.odds("duel"), lambda odds: odds.outcomes
    return lambda: rulewright.odds(case), lambda odds: odds.outcomes


def with_icepool(case):
    from icepool import Die, d, map

    def one_round(first, second):
        def answered(blow):
            left = max(0, second - blow)
            return harm.map(lambda back: (max(0, first - back), left)) if left else (first, 0)

        return harm.map(answered) if first and second else (first, second)

    2 @ d(2)
    harm = (d(20) >= 11).if_else(d(8), 0)
    cases = {
        "100d6": lambda: 100 @ d(6),
        "20d10kh5": lambda: d(10).highest(20, 5),
        "50d10kh10": lambda: d(10).highest(50, 10),
        "30d10cs>=7": lambda: 30 @ (d(10) >= 7),
        "3d6!": lambda: 3 @ d(6).explode(depth=10),
        "duel": lambda: map(one_round, Die([(30, 30)]), star=True, repeat="inf").map(
            lambda end: int(end[0] > 0), star=False
        ),
    }
    return cases[case], lambda die: [(value, Fraction(n, die.denominator())) for value, n in die.items()]


def with_dyce(case):
    from dyce import H, P, explode_n

    warnings.simplefilter("ignore")
    2 @ H(2)
    cases = {
        "100d6": lambda: 100 @ H(6),
        "20d10kh5": lambda: (20 @ P(10)).at(slice(-5, None)),
        "50d10kh10": lambda: (50 @ P(10)).at(slice(-10, None)),
        "30d10cs>=7": lambda: 30 @ H(10).ge(7),
        "3d6!": lambda: 3 @ explode_n(H(6), n=10),
    }
    return cases[case], lambda h: [(value, Fraction(n, h.total)) for value, n in h.items()]


library, case = sys.argv[1:]
work, chances_of = {"rulewright": with_rulewright, "icepool": with_icepool, "dyce": with_dyce}[library](case)
answers = []
taken = seconds(lambda: answers.append(work()), tries=1)
shared = [
    (int(v), p)
    for v, p in chances_of(answers[0])
    if p and (case != "3d6!" or v <= LAST_SHARED_EXPLODED_TOTAL)
]
report(seconds=taken, answer=sorted(shared))
