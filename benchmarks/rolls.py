"""Times one library's rolls: `python rolls.py rulewright` or `d20`."""

import sys
from functools import partial

from measuring import ROLLS, mean_and_error, report, seconds

figures = {}
for text in ROLLS:
    if sys.argv[1] == "d20":
        import d20

        roller, spelled = d20.Roller(), text.replace("!", "e6")
        parsed = partial(roller.roll, roller.parse(spelled))
        # With comments allowed, d20 does not use its cache.
        unseen = partial(roller.roll, spelled, allow_comments=True)
        mean = mean_and_error(lambda roll=parsed: roll().total)
    else:
        import rulewright

        parsed = rulewright.parse(text).roll

        def unseen(text=text):
            return rulewright.Expression(text).roll()

        mean = mean_and_error(lambda roll=parsed: roll().value)
    figures[text] = {"parsed": seconds(parsed, 5000), "unseen": seconds(unseen, 1000), "mean": mean}
report(**figures)
