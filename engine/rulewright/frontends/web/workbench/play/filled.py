"""What has been put in a game's forms. The tab keeps it, through a reload, a language and a restart."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field

from rulewright import to_json
from rulewright.core.plain import Json
from rulewright.frontends.web.workbench.play.casting import Habits
from rulewright.frontends.web.workbench.play.sitting import Sitting


@dataclass
class Filled:
    """`picks`, `values` and `answers` are those of the open `rule`."""

    habits: Habits = field(default_factory=Habits)
    rule: str = ""
    picks: Json = field(default_factory=dict)
    values: Json = field(default_factory=dict)
    answers: Json = field(default_factory=dict)
    note: str = ""


def recall(sitting: Sitting) -> Filled:
    try:
        kept = json.loads(sitting.page_state.filled[sitting.key])
        return Filled(**kept | {"habits": Habits(**kept["habits"])})
    except (KeyError, TypeError, ValueError):
        return Filled()


def keep(sitting: Sitting, filled: Filled) -> None:
    sitting.page_state.keep_filled(sitting.key, json.dumps(asdict(filled), default=to_json))
