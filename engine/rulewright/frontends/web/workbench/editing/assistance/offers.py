"""What the editor offers to type."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from rulewright.frontends.web.workbench.editing.assistance.definitions import Part
from rulewright.present.words import Words


class Offer(NamedTuple):
    """Taking it types `text`, or else its label. `closing` goes after the cursor."""

    label: str
    help: str
    text: str | None = None
    closing: str = ""


class Offers(NamedTuple):
    """Each replaces `typed`, which ends at the cursor.

    `when` they are shown: `always`, once something is `typed`, also where an offer has `led` there, or only
    when `asked` for, since the place may be one for prose.
    """

    typed: str = ""
    offers: tuple[Offer, ...] = ()
    when: str = "typed"


def named(parts: Mapping[str, Part], kind: str = "") -> list[Offer]:
    return [
        Offer(name, " · ".join(filter(None, (kind, part.summary))) or name) for name, part in parts.items()
    ]


def defined(rules: Part, words: Words, *sections: str) -> list[Offer]:
    kinds = {
        "constants": words.pgettext("a kind of name", "constant"),
        "types": words.pgettext("a kind of name", "type"),
        "sheets": words.pgettext("a kind of name", "sheet"),
        "tables": words.pgettext("a kind of name", "table"),
        "rules": words.pgettext("a kind of name", "rule"),
        "builds": words.pgettext("a kind of name", "build"),
    }
    return [offer for section in sections for offer in named(rules.under(section).entries, kinds[section])]


def explained(helps: Mapping[str, str], words: Words) -> list[Offer]:
    return [Offer(name, words.gettext(help)) for name, help in helps.items()]
