"""Changes what the book shows, by rewriting the text of a draft.

Name a thing, draw its form, and send back what was typed into the parts:

    amender = Amender(library, draft, lang)     # it loads the rules, so keep it off the event loop
    row = Row("wheel_damage", "5-7")            # the key and the column are the description's
    for part in amender.form(row).parts:        # rolls, value, ...
        print(part.name, part.label, part.kind, part.value, part.choices)
    text = amender.change(Edit(row, {"value": "9"}))

So the editor is given `lambda draft: Amender(library, draft, lang).change(edit)`. A part that is left
out, or is as the form had it, stays as it is.

- Things with a form: `Row`, `NewRow`, `Dice`, `Constant`, `Price`, `Budget`, `Limit`, `Preset`, `Default`,
  `Derived`, and the `Step`s of `amender.steps(rule)`. A step's form has `before`, `step` and `after`.
- Changes: `Edit(thing, typed)`, `Remove(row or step)`, `FillGrid(table, cells)` for `amender.grid(table)`.
- `amender.assumed(name)` gives each assumption of a definition, with the things that stand on it.
- `amender.changes()` lists what the draft changes, and `amender.take_back(one)` gives the text without it.

What cannot be done raises `RulewrightError`. Its kinds `DefinedElsewhere` and `FreedTotals` tell a page
which file to open, and that the part `freed_to` needs an answer.
"""

from rulewright.frontends.web.amending.amender import Amender, new_house_rule
from rulewright.frontends.web.amending.things import (
    Amendment,
    Assumption,
    Budget,
    Change,
    Choice,
    Constant,
    Default,
    DefinedElsewhere,
    Derived,
    Dice,
    Edit,
    FillGrid,
    Form,
    FreedTotals,
    Grid,
    Limit,
    NewRow,
    Part,
    Preset,
    Price,
    Remove,
    Row,
    Step,
    StepLine,
    Thing,
)

__all__ = [
    "Amender",
    "Amendment",
    "Assumption",
    "Budget",
    "Change",
    "Choice",
    "Constant",
    "Default",
    "DefinedElsewhere",
    "Derived",
    "Dice",
    "Edit",
    "FillGrid",
    "Form",
    "FreedTotals",
    "Grid",
    "Limit",
    "NewRow",
    "Part",
    "Preset",
    "Price",
    "Remove",
    "Row",
    "Step",
    "StepLine",
    "Thing",
    "new_house_rule",
]
