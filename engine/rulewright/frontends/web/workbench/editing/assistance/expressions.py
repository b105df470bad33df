"""The names that an expression can use at one place."""

from __future__ import annotations

import re

from rulewright.frontends.web.workbench.editing.assistance import built_ins
from rulewright.frontends.web.workbench.editing.assistance.definitions import (
    Part,
    choices_of,
    ids_of,
    local_set_by,
    members_of,
    sheet_of,
    steps_in,
)
from rulewright.frontends.web.workbench.editing.assistance.offers import (
    Offer,
    Offers,
    defined,
    explained,
    named,
)
from rulewright.frontends.web.workbench.editing.outline import Node, Route
from rulewright.present.words import Words

# Only so much of an expression before the cursor is looked at.
_LONGEST = 400
_STRING = re.compile(r"""'[^']*'|"[^"]*\"""")
_INDEX = re.compile(r"(?<=[\w\]])\[[^\[\]]*\]")
_NOT_CHAIN = re.compile(r"[^\w.]")
_COMPREHENSION = re.compile(r"\bfor (\w+) in ([\w.(]+)")
_COMPARED = re.compile(r"([\w.]+) *(?:[=!]?=|(?:not )?in *\[[^\]]*) *$")


class Scope:
    """`route` leads to `node`, with no `change` at its head."""

    def __init__(self, rules: Part, route: Route, node: Node, words: Words) -> None:
        self.rules, self.words = rules, words
        section, owner = route[0], rules.under(*route[:2])
        if section == "examples":
            owner = runnable(rules, owner.under("run").value)
        self.names = members_of(owner) | inputs_of(owner)
        self.offers = named(members_of(owner), words.pgettext("a kind of name", "field"))
        self.offers += named(inputs_of(owner), words.pgettext("a kind of name", "input"))
        is_after_rule = section == "rules" and route[2:3] == ("after",)
        if section == "examples" or is_after_rule:
            self._add("result", owner, words.gettext("What the rule or table gives."))
        if section in ("rules", "tables"):
            self._add_locals(self._body(owner, route), node)
        for name, source in _COMPREHENSION.findall(node.written[:_LONGEST]):
            self._add(name, self._found(source), f"for {name} in {source}")

    def _body(self, owner: Part, route: Route) -> Part:
        """A rule's `before`, `steps` and `after` each have their own locals, and so has each row."""
        if route[2:3] == ("rows",) and len(route) > 3 and route[3]:
            return Part([*owner.under(*route[2:4]).nodes, *ids_of(owner).get(route[3], Part()).nodes])
        return owner if route[0] == "tables" and route[2:3] == ("steps",) else owner.under(*route[2:3])

    def _add_locals(self, body: Part, node: Node) -> None:
        for step in steps_in(body):
            found = local_set_by(step)
            is_to_come = step.text is node.text and step.start >= node.start and node.key != "text"
            if found and found[1] and not is_to_come:
                part = Part([step])
                source = part.under("in").value or part.under("one_of").value or step.value.partition("=")[2]
                self._add(
                    found[0], self._found(source) or (part if step.get("ask") else Part()), part.summary
                )

    def _add(self, name: str, declared: Part, help: str) -> None:
        if name not in self.names:
            self.offers.append(Offer(name, help))
        self.names[name] = self.names.get(name) or declared

    def _found(self, source: str) -> Part:
        """The field, constant, sheet or rule that gives an expression its kind, if that is plain to see."""
        source = _without_indexes(source.strip().removeprefix("${").removesuffix("}"))
        if filtered := re.match(r"\[(\w+) for \1 in ([\w.]+)", source):
            return self._found(filtered[2])
        if call := re.match(r"\[?(\w+)\(([\w.]*)", source):
            if call[1] in ("sort", "reverse", "without", "values"):
                return self._found(call[2])
            return self.rules.under("rules", call[1]) or self.rules.under("sheets", call[1])
        first, *others = source.split(".")
        part = self.names[first] if first in self.names else self.rules.under("constants", first)
        for name in others:
            part = self._members(part).get(name, Part())
        return part

    def _members(self, part: Part) -> dict[str, Part]:
        if part and part.nodes[0].route[: 2 if part.nodes[0].route[0] == "change" else 1][-1] == "constants":
            return (part.under("value") or part).entries
        return members_of(sheet_of(self.rules, part)) or _parts_returned(part)

    def at_end_of(self, code: str) -> Offers:
        found = self._offers(_without_indexes(_STRING.sub("0", code)))
        # No name is being typed straight after a text or an index.
        return found if code.endswith(found.typed) else Offers()

    def _offers(self, code: str) -> Offers:
        if quote := re.search(r"""['"]""", code):
            return self._in_quotes(code[: quote.start()], code[quote.end() :])
        owner, dot, typed = _NOT_CHAIN.split(code)[-1].rpartition(".")
        if dot:
            return Offers(typed, tuple(named(self._members(self._found(owner)))), "always")
        if typed[:1].isdigit() or code.removesuffix(typed).endswith(")"):
            return Offers()  # These are dice.
        rules, words = self.rules, self.words
        calls = defined(rules, words, "tables", "rules", "sheets")
        calls += [
            Offer(usage.partition("(")[0], f"{usage} · {words.gettext(help)}")
            for usage, help in built_ins.FUNCTIONS.items()
        ]
        # `draw` takes a table itself, and not a roll on it.
        if not code.removesuffix(typed).endswith("draw("):
            calls = [offer._replace(text=f"{offer.label}(", closing=")") for offer in calls]
        arguments = self._arguments(code.removesuffix(typed))
        return Offers(typed, (*self.offers, *arguments, *defined(rules, words, "constants"), *calls))

    def _arguments(self, code: str) -> list[Offer]:
        if not code.rstrip().endswith(("(", ",")):
            return []
        name = _called(code)
        given = inputs_of(runnable(self.rules, name)) | self.rules.under("sheets", name, "fields").entries
        offers = named(given, name)
        offers += explained(built_ins.TABLE_ARGUMENTS, self.words) if self.rules.under("tables", name) else []
        return [offer._replace(label=f"{offer.label}=") for offer in offers]

    def _in_quotes(self, code: str, typed: str) -> Offers:
        compared = _COMPARED.search(code)
        if not compared or not re.fullmatch(r"\w*", typed):
            return Offers()
        name, called = compared[1], runnable(self.rules, _called(code))
        if name == "row" and called:
            return Offers(typed, tuple(named(ids_of(called))), "always")
        field = inputs_of(called).get(name) or self._found(name)
        help = self.words.gettext("One of the choices for {name}.", name=name)
        return Offers(typed, tuple(Offer(choice, help) for choice in choices_of(self.rules, field)), "always")


def runnable(rules: Part, name: str) -> Part:
    return rules.under("tables", name) or rules.under("rules", name) or rules.under("builds", name)


def inputs_of(owner: Part) -> dict[str, Part]:
    return owner.under("inputs").entries | owner.under("options").entries


def _parts_returned(rule: Part) -> dict[str, Part]:
    records = (step for step in steps_in(rule) if step.value.startswith("return record("))
    return {name: Part([step]) for step in records for name in re.findall(r"[(,] *(\w+)=(?!=)", step.value)}


def _without_indexes(code: str) -> str:
    count = 1
    while count:
        code, count = _INDEX.subn("", code[-_LONGEST:])
    return code


def _called(code: str) -> str:
    """The name before the innermost bracket that is still open."""
    names: list[str] = []
    for found in re.finditer(r"(\w*)\(|\)", code):
        names = names[:-1] if found[1] is None else [*names, found[1]]
    return names[-1] if names else ""
