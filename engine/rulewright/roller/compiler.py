"""Adds dice, draws and events to the shared compiler."""

from __future__ import annotations

from collections.abc import Callable

from rulewright.core.errors import RulewrightError, placed
from rulewright.core.values import Record, Value, charge_for
from rulewright.language.dice import D66, Die, Term, make_term
from rulewright.language.notation import to_roll
from rulewright.language.symbols import counted, in_die_order
from rulewright.language.syntax import Dice, Literal
from rulewright.model import nodes
from rulewright.model.definitions import Row, Table
from rulewright.roller.faces import Origin, Reading
from rulewright.roller.runs import Run
from rulewright.runtime import calls, tables
from rulewright.runtime.closures import ClosureCompiler
from rulewright.runtime.context import Code, Frame, Halted, Voice
from rulewright.runtime.dealing import check_deal, without_card
from rulewright.runtime.texts import show


def throw_dice(term: Term, count: int, run: Run, node: Origin) -> list[int]:
    used = len(run.faces)
    if term.die.name == D66.name:
        run.throw(2 * count, 6, 1, node._replace(reading=Reading.D66))
        return [
            10 * tens + units
            for tens, units in zip(run.faces[used::2], run.faces[used + 1 :: 2], strict=True)
        ]
    if term.die.listed:
        run.pick(count, term.die, node)
    else:
        run.throw(count, len(term.die.faces), term.die.faces[0], node)
    return run.faces[used:]


def roll_pool(term: Term, run: Run, node: Origin) -> list[int]:
    pool = throw_dice(term, term.dice, run, node)
    for position, modifier in enumerate(term.modifiers):
        if position:
            run.spend(len(pool))
        pool = modifier.apply(pool, lambda: throw_dice(term, 1, run, node)[0])
    return pool


class RollingCompiler(ClosureCompiler):
    def pool_roller(self) -> Callable[[Term, Run, Origin], list[int]]:
        return roll_pool

    def dice(self, node: Dice, voice: Voice, as_faces: bool) -> Code:
        children, roll, limits = node.children(), self.pool_roller(), self.limits
        literals = [child.value for child in children if type(child) is Literal]
        fixed = make_term(node, literals, limits) if len(literals) == len(children) else None
        reading = Reading.MODIFIED if node.modifiers else Reading.FACES if as_faces else Reading.TOTAL
        origin = Origin(node.place, node, reading, node.label)
        if fixed and roll is roll_pool and not (as_faces or fixed.modifiers or fixed.die is D66):
            return _plain_sum(fixed, origin)
        numbers = [] if fixed else [self.value(child, voice) for child in children]

        def roll_term(f: Frame) -> Value:
            try:
                term = fixed or make_term(node, [number(f) for number in numbers], limits)
                pool = roll(term, f[0], origin)
                if as_faces:
                    f[0].check_length(len(pool), "list")
                if term.die.listed:
                    f[0].spend(len(term.die.listed) // 8)
                    if not term.die.shows_numbers:
                        return in_die_order(term.die, pool) if as_faces else counted(term.die, pool, f[0])
            except RulewrightError as error:
                raise placed(error, node.place) from None
            return tuple(sorted(pool)) if as_faces else sum(pool)

        return roll_term

    def throw(self, node: nodes.Throw, voice: Voice) -> Code:
        (dice, times, each), roll = (
            [self.value(child, voice) for child in node.children()],
            self.pool_roller(),
        )

        def throw(f: Frame) -> Value:
            given = dice(f), times(f), each(f)
            try:
                terms, total = to_roll(*given, f[0])
                for sign, term in terms:
                    reading = Reading.MODIFIED if term.modifiers else Reading.TOTAL
                    total += sign * sum(roll(term, f[0], Origin(node.place, node, reading, term.label)))
            except RulewrightError as error:
                raise placed(error, node.place) from None
            return total

        return throw

    def deal(self, node: nodes.Deal, voice: Voice) -> Code:
        prelude, put = self.block(node.prelude, voice), self.step(node.put, voice)
        count, deck = self.value(node.count or Literal(node.place, 1), voice), self.value(node.deck, voice)

        def deal(f: Frame) -> Value:
            prelude(f)
            run, wanted, cards, hand = f[0], count(f), deck(f), []
            origin = Origin(node.deck.place, node, Reading.FACES, None, lambda card: self.card_name(card, f))
            try:
                check_deal(node, cards, wanted)
                for _ in range(wanted):
                    run.pick(1, Die("card", range(1, len(cards) + 1), cards), origin)
                    hand.append(card := cards[(position := run.faces[-1]) - 1])
                    run.dealt(origin, card, position, len(cards))
                    cards = without_card(run, cards, position)
                charge_for(hand, run)
            except RulewrightError as error:
                raise placed(error, node.place) from None
            f[node.slot] = cards
            put(f)
            return tuple(hand) if node.count else hand[0]

        return deal

    def card_name(self, card: Value, f: Frame) -> str:
        named = card.parts.get("name", card) if type(card) is Record else card
        return show(self, named, f, f[0].words)

    def draw(self, node: nodes.Draw, voice: Voice) -> Code:
        table = self.model.runnables[node.call.name]
        assert isinstance(table, Table)
        count = self.value(node.count, voice.used)

        def draw(f: Frame) -> Value:
            make, pick = self.once(
                (node, voice), lambda: (calls.frame_maker(self, node.call, voice), tables.picker(self, table))
            )
            run, wanted, inner = f[0], count(f), make(f)
            taken: set[Row] = set()
            values: list[Value] = []
            frame = inner
            run.depth += 1
            try:
                if run.depth > self.limits.call_depth:
                    raise run.too_deep()
                tables.rows_to_draw(table, run, wanted)
                while len(taken) < wanted:
                    cell = pick(frame := inner.copy())[0]
                    if tables.may_draw(table, run, cell, taken):
                        taken.add(cell.row)
                        values.append(self.cell(table, cell, voice)(frame))
                return tables.gathered(values, run)
            except RulewrightError as error:
                raise placed(error, node.place) from None
            except Halted as halted:
                halted.calls.append((node.call, frame))
                raise
            finally:
                run.depth -= 1

        return draw

    def emit(self, step: nodes.Emit, voice: Voice) -> Code:
        if voice is not Voice.LINES:
            return super().emit(step, voice)
        details = self.value(step.details, Voice.SILENT)

        def emit(f: Frame) -> None:
            run, event = f[0], (step.name, details(f))
            if run.events is None:
                run.events = []
            run.events.append(event)

        return emit


def _plain_sum(term: Term, node: Origin) -> Code:
    count, sides, lowest = term.dice, len(term.die.faces), term.die.faces[0]
    return lambda f: f[0].throw(count, sides, lowest, node)
