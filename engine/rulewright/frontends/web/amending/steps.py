"""Lists the steps of a rule, and changes one of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rulewright.core.written import Route
from rulewright.frontends.web.amending import splicing
from rulewright.frontends.web.amending.desk import NOTES, Desk, Home, Opened
from rulewright.frontends.web.amending.layout import ABSENT, dig
from rulewright.frontends.web.amending.step_text import listed, steps_text, typed_steps
from rulewright.frontends.web.amending.things import Part, Step, StepLine
from rulewright.frontends.web.amending.values import shown, typed_value
from rulewright.frontends.web.amending.wording import text_part

_LABELS = ("id", *NOTES)


def _blocks(step: Any) -> list[str]:
    is_keyed = isinstance(step, dict) and "require" not in step
    return [key for key in ("then", "else", "do") if is_keyed and key in step]


def _chains(steps: Any, route: Route) -> list[list[tuple[Route, Any]]]:
    """Each step with its `elif`s."""
    chains: list[list[tuple[Route, Any]]] = []
    for number, step in enumerate(listed(steps)):
        if not (chains and isinstance(step, dict) and "elif" in step):
            chains.append([])
        chains[-1].append(((*route, number) if isinstance(steps, list) else route, step))
    return chains


def _bare(steps: list[Any]) -> list[Any]:
    """Without the first step's id and notes, which are not the GM's to type again."""
    if not (steps and isinstance(steps[0], dict)):
        return steps
    first = {key: part for key, part in steps[0].items() if key not in _LABELS}
    return [*(listed(first["do"]) if list(first) == ["do"] else [first]), *steps[1:]]


def _one(steps: list[Any]) -> Any:
    return steps[0] if len(steps) == 1 and isinstance(steps[0], str) else steps


def _said(steps: list[Any]) -> str | None:
    """What a lone step tells the players."""
    step = steps[0] if len(steps) == 1 and isinstance(steps[0], dict) else {}
    text = step.get("else") if "require" in step else step.get("say", step.get("prompt"))
    return text if isinstance(text, str) else None


class Rule:
    def __init__(self, desk: Desk, home: Home, name: str) -> None:
        self.desk, self.home, self.name = desk, home, name
        self.route = (*home.route, "steps")
        self.base = dict(home.base.data) if home.base else {}
        self.names = home.base.step_names if home.base else {}

    def _change(self, route: Route) -> dict[str, list[Any]]:
        """What the draft puts `before` a step of the game, in its place (`do`), and `after` it."""
        written = self.desk.read((*self.route, self.names[route])) if route in self.names else ABSENT
        if isinstance(written, dict) and written.keys() & {"before", "after"}:
            return {key: listed(written[key]) for key in ("before", "do", "after") if key in written}
        return {} if written is ABSENT else {"do": [] if written is None else listed(written)}

    def lines(self) -> list[StepLine]:
        hooks = [("hooks", n) for n in range(len(self.base.get("hooks", ())))]
        own = {key: (*self.home.route, key) for key in ("before", "steps", "after")}
        is_replaced = (
            not isinstance(self.desk.read(self.route), dict) and self.desk.read(self.route) is not ABSENT
        )
        bodies = [
            (own["before"], True),
            *(((*layer, "before"), False) for layer in (*reversed(hooks), ())),
            (own["steps"], True) if is_replaced else (("steps",), False),
            *(((*layer, "after"), False) for layer in ((), *hooks)),
            (own["after"], True),
        ]
        found = [
            (route, is_own, self.desk.read(route) if is_own else dig(self.base, route))
            for route, is_own in bodies
        ]
        return [
            line
            for route, is_own, steps in found
            if steps is not ABSENT and steps is not None
            for line in self._lines(steps, route, is_own, 0, None)
        ]

    def _lines(
        self, steps: Any, route: Route | None, is_own: bool, depth: int, outer: Step | None
    ) -> Iterator[StepLine]:
        """With no `route` they are the draft's, and are changed through the `outer` step."""
        for chain in _chains(steps, route or ()):
            start = chain[0][0]
            is_named = route is not None and (is_own or start in self.names)
            step = Step(self.name, start, is_own) if is_named else outer
            change = self._change(start) if is_named and not is_own else {}
            yield from self._lines(change.get("before", []), None, False, depth, step)
            if change.get("do"):
                yield from self._lines(change["do"], None, False, depth, step)
            else:
                is_changed = route is None or "do" in change or (is_own and bool(self.base))
                line = StepLine(
                    "", depth, step, is_changed, "do" in change, None, None if step else self._why_not()
                )
                for at, part in chain[:1] if "do" in change else chain:
                    yield from self._part_lines(part, None if route is None else at, is_own, line)
            yield from self._lines(change.get("after", []), None, False, depth, step)

    def _part_lines(self, part: Any, route: Route | None, is_own: bool, line: StepLine) -> Iterator[StepLine]:
        if isinstance(part, dict) and "assumed" in part:
            line = line._replace(assumed=self.desk.translated(part["assumed"]))
        bare = _bare([part])
        if len(bare) != 1:
            yield from (
                inner._replace(assumed=inner.assumed or line.assumed)
                for inner in self._lines(bare, route and (*route, "do"), is_own, line.depth, line.step)
            )
            return
        if (
            isinstance(part, dict)
            and isinstance(part.get("do"), dict | list)
            and part.keys() <= {"do", *_LABELS}
        ):
            inner = (*route, "do", 0)[: len(route) + 1 + isinstance(part["do"], list)] if route else None
            yield from self._part_lines(listed(part["do"])[0], inner, is_own, line)
            return
        part, blocks = bare[0], _blocks(bare[0])
        clauses = (
            (f"{k}: {shown(v)}" for k, v in part.items() if k not in blocks) if isinstance(part, dict) else ()
        )
        yield line._replace(text="; ".join(clauses) or shown(part))
        for key in () if line.is_removed else blocks:
            if key == "else":
                yield line._replace(text="else:", assumed=None)
            yield from self._lines(part[key], route and (*route, key), is_own, line.depth + 1, line.step)

    def _why_not(self) -> str:
        return self.desk.words.gettext(
            "A house rule cannot tell this step from the others. Give it an id where the rule is written."
        )

    def _chain(self, step: Step) -> list[tuple[Route, Any]]:
        holder = step.route[:-1] if isinstance(step.route[-1], int) else step.route
        steps = self.desk.read(holder) if step.is_own else dig(self.base, holder)
        for chain in (
            _chains(steps, holder)
            if steps is not ABSENT and (step.is_own or step.route in self.names)
            else ()
        ):
            if chain[0][0] == step.route:
                return chain
        raise self.desk.gone()

    def _as_changed(self, route: Route, step: Any) -> Any:
        """A step of the game, with what the draft does to the steps inside it."""
        changed = dict(step) if isinstance(step, dict) else step
        for key in _blocks(step):
            inner = []
            for chain in _chains(step[key], (*route, key)):
                change = self._change(chain[0][0])
                own = change["do"] if "do" in change else [self._as_changed(*part) for part in chain]
                inner += [*change.get("before", ()), *own, *change.get("after", ())]
            changed[key] = step[key] if inner == listed(step[key]) else inner
        return changed

    def step(self, step: Step) -> Opened:
        words, chain = self.desk.words, self._chain(step)
        change = {} if step.is_own else self._change(step.route)
        own = [part if step.is_own else self._as_changed(at, part) for at, part in chain]
        steps = change.get("do", _bare(own))

        def beside(key: str, label: str) -> Part:
            return Part(key, label, "steps", steps_text(change.get(key, [])), is_extra=key not in change)

        parts = [
            beside("before", words.gettext("Steps before it")),
            Part("step", words.gettext("The step"), "steps", steps_text(steps)),
            beside("after", words.gettext("Steps after it")),
        ]
        # The step itself is the same in every language, so what it says has a box of its own.
        said = _said(steps) if self.desk.lang else None
        wording = [text_part(self.desk, "text", words.gettext("Text"), said)] if said else []

        def write(typed: Mapping[str, str]) -> None:
            if said and "text" in typed:
                self.desk.translate(said, typed_value(wording[0], typed["text"], said, words))
            new = {p.name: typed_steps(typed[p.name], p, words) for p in parts if p.name in typed}
            if new and step.is_own:
                self._write_own(chain, new)
            elif new:
                self._write_change(chain, change | {"do" if key == "step" else key: new[key] for key in new})

        assumed = own[0].get("assumed") if isinstance(own[0], dict) and "do" not in change else None
        return Opened(
            self.desk.title(self.name), wording + parts, write, assumed and self.desk.translated(assumed)
        )

    def _write_change(self, chain: list[tuple[Route, Any]], change: dict[str, list[Any]]) -> None:
        route = (*self.route, self.names[chain[0][0]])
        if "do" in change:
            for inner, name in self.names.items():
                if any(inner[: len(at)] == at and inner != at for at, _ in chain) and name != route[-1]:
                    self.desk.put((*self.route, name), ABSENT)
            if change["do"] == _bare([part for _, part in chain]):
                del change["do"]
        beside = {key: change[key] for key in ("before", "after") if change.get(key)}
        if change.get("do") == []:
            self.desk.put(route, _one([step for steps in beside.values() for step in steps]) or None)
        elif beside:
            written = self.desk.read(route)
            notes = (
                {key: written[key] for key in NOTES if key in written} if isinstance(written, dict) else {}
            )
            self.desk.put(
                route, {key: change[key] for key in ("before", "do", "after") if change.get(key)} | notes
            )
        else:
            self.desk.put(route, _one(change["do"]) if "do" in change else ABSENT)

    def _write_own(self, chain: list[tuple[Route, Any]], new: dict[str, list[Any]]) -> None:
        desk, (route, first), old = self.desk, chain[0], [part for _, part in chain]
        steps = new.get("step", old)
        labels = {key: first[key] for key in _LABELS if key in first} if isinstance(first, dict) else {}
        if "step" in new and steps and labels:
            steps = [labels | (steps[0] if isinstance(steps[0], dict) else {"do": steps[0]}), *steps[1:]]
        before, after, holder, start = new.get("before", []), new.get("after", []), route[:-1], route[-1]
        if not isinstance(start, int):
            desk.put(route, _one([*before, *steps, *after]))
            return
        shared = min(len(old), len(steps))
        for number in range(shared):
            desk.put((*holder, start + number), steps[number])
        for at, added in ((start + len(old), [*steps[shared:], *after]), (start, before)):
            for one in reversed(added):
                desk.text = splicing.insert(desk.text, (*holder, at), one, is_step=True)
        for _ in old[shared:]:
            is_hook = bool(self.base) and holder[-1] in ("before", "after")
            desk.text = splicing.remove(desk.text, (*holder, start + len(before) + shared), prunes=is_hook)
