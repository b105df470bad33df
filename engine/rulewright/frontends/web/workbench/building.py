"""A point-buy form, priced as it is filled in."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from rulewright import Bill, RulewrightError, to_json
from rulewright.api import FieldDescription, OptionDescription
from rulewright.core.plain import Json
from rulewright.frontends.web.workbench.forms import Fields
from rulewright.frontends.web.workbench.markup import (
    button,
    draw_error,
    draw_marks,
    draw_provenance,
    menu,
    redrawn,
    tag,
    text_box,
)
from rulewright.frontends.web.workbench.page_state import Edition
from rulewright.frontends.web.workbench.sheet_files import download_sheet
from rulewright.present.bills import bill_lines, verdict
from rulewright.present.forms import choice_label
from rulewright.present.inputs import form_value


class Builder:
    """`choices` holds each build's choices, and outlives the form, which a change of language draws again."""

    def __init__(
        self,
        edition: Edition,
        name: str | None,
        choices: dict[str, Json],
        add: Callable[[str, Json], Awaitable[str]],
    ) -> None:
        self.edition, self.all_choices, self.add = edition, choices, add
        self.words = words = edition.words
        self.builds = edition.description.builds
        self.name = name if name in self.builds else next(iter(self.builds), None)
        if self.name is None:
            tag("p", "invitation", words.gettext("This ruleset has nothing to build with points."))
            return
        with tag("div", "spread build"):
            self.page = tag("article", "paper", lang=edition.lang or "en")
            self.tray = tag(
                "aside", "tray bill", aria_label=words.gettext("The bill"), lang=edition.lang or "en"
            )
        self.turn_to(self.name)

    def turn_to(self, name: str) -> None:
        self.name, self.build = name, self.builds[name]
        earlier = self.all_choices.get(name, {}).items()
        self.choices = self.all_choices[name] = {
            key: value for key, value in earlier if self._offers(key, value)
        }
        with redrawn(self.page):
            tag("h1", "", self.words.title(self.build))
            if len(self.builds) > 1:
                menu(
                    [(self.words.title(other), other.name) for other in self.builds.values()],
                    name,
                    self.turn_to,
                    aria_label=self.words.gettext("What to build"),
                )
            if self.build.note.about:
                tag("p", "lead", self.build.note.about)
            Fields(self.edition, self.choices, self._changed).draw(self._passing_fields())
            for offer in self.build.options.values():
                self._draw_option(offer)
            draw_provenance(self.build.note, self.edition.words)
        self._changed()

    def _offers(self, name: str, choice: Any) -> bool:
        """Saving a house rule can take away what was chosen before it."""
        offer = self.build.options.get(name)
        if offer is None:
            return name in self._passing_fields()
        return not offer.costs or any(cost.choice == choice for cost in offer.costs)

    def _passing_fields(self) -> dict[str, FieldDescription]:
        """The sheet's name, and whatever else it needs that no option gives."""
        build = self.build
        fields = self.edition.description.sheets[build.makes].fields if build.makes else {}
        given = {*build.options, *build.fields}
        return {name: f for name, f in fields.items() if (name == "name" or f.required) and name not in given}

    def _draw_option(self, offer: OptionDescription) -> None:
        name = offer.name
        chosen, label = self.choices.get(name, offer.default), self.words.title(offer)
        with tag("div", "option", role="radiogroup" if offer.costs else None, aria_label=label):
            with tag("span", "name", label):
                draw_marks(offer.note, self.edition.words)
            with tag("div", "prices"):
                for cost in offer.costs:
                    choice = choice_label(cost.label, cost.choice, self.words)
                    with tag("label", "price"):
                        tag(
                            "input",
                            type="radio",
                            name=name,
                            defaultChecked=cost.choice == chosen,
                            aria_label=self.words.gettext(
                                "{choice}, costs {cost}", choice=choice, cost=cost.cost
                            ),
                        ).on("change", partial(self._choose, name, cost.choice), [])
                        tag("span", "choice", choice)
                        price = self.words.gettext("{cost} pt", cost=cost.cost)
                        tag("span", "cost", price if cost.cost else self.words.gettext("free"))
                if not offer.costs:
                    typed = partial(self._type, name)
                    text_box(
                        str(chosen),
                        typed,
                        placeholder=str(offer.default),
                        type="number",
                        min=offer.min,
                        max=offer.max,
                        aria_label=label,
                    )
                    tag("span", "remark", self.words.gettext("{cost} pt each", cost=offer.each))
            if offer.note.about:
                tag("span", "remark", offer.note.about)

    def _type(self, name: str, text: str) -> None:
        self._choose(name, form_value(None, text) if text else self.build.options[name].default)

    def _choose(self, name: str, choice: Any) -> None:
        self.choices[name] = choice
        self._changed()

    def _changed(self) -> None:
        self.edition.page_state.spawn(self._price(self.build.name, dict(self.choices)))

    async def _price(self, name: str, choices: Json) -> None:
        try:
            bill: Bill | RulewrightError = await asyncio.to_thread(
                self.edition.rules.build, name, choices, lang=self.edition.lang
            )
        except RulewrightError as error:
            bill = error
        if self.tray.is_deleted or (name, choices) != (self.name, self.choices):
            return
        with redrawn(self.tray):
            if isinstance(bill, RulewrightError):
                draw_error(bill)
            else:
                self._draw_bill(bill)

    def _draw_bill(self, bill: Bill) -> None:
        words, count = self.words, 1 if abs(bill.left) == 1 else 2
        over, left = (
            words.ngettext("point over", "points over", count),
            words.ngettext("point left", "points left", count),
        )
        with tag("div", "balance over" if bill.left < 0 else "balance", role="status"):
            with tag("p", "left"):
                tag("strong", "", str(abs(bill.left)))
                tag("span", "", f" {over if bill.left < 0 else left}")
            share = min(1, max(0, bill.spent / bill.budget)) if bill.budget > 0 else 1
            tag("span", "bar", aria_hidden="true").style(f"--share: {float(share):.4f}")
            tag(
                "p",
                "remark",
                words.gettext("{spent} of {budget} spent", spent=bill.spent, budget=bill.budget),
            )
        for problem in bill.problems:
            tag("p", "notice error", problem.message, role="alert")
        if bill.legal:
            tag("p", "notice good", verdict(bill, words))
        with tag("table", "listed items"), tag("tbody"):
            for line in bill_lines(bill, self.build, words):
                if not line.is_free:
                    with tag("tr"):
                        tag("th", "", line.title, scope="row")
                        tag("td", "", line.label)
                        tag("td", "cost", line.cost)
        if bill.sheet is not None and (kind := self.build.makes):
            called = str(bill.sheet.get("name") or kind)
            with tag("div", "actions"):
                button(words.gettext("Add to the game"), partial(self._add, bill.sheet, kind), "primary")
                button(words.gettext("Download"), partial(download_sheet, bill.sheet, called))
            self.told = tag("div", role="status")

    async def _add(self, sheet: Json, kind: str) -> None:
        try:
            name = await self.add(kind, to_json(sheet))
        except RulewrightError as error:
            with redrawn(self.told):
                return draw_error(error, self.words)
        with redrawn(self.told):
            tag("p", "remark", self.words.gettext("{name} is in the game, on the Play tab.", name=name))
            button(
                self.words.gettext("Go to the game"),
                partial(self.edition.page_state.turn_to_view, "play"),
                "link",
            )
