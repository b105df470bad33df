from fractions import Fraction

import rulewright
from rulewright import Document

BASE = """
constants: {needs: 4}
sheets:
  hero: {fields: {luck: 0}}
tables:
  loot: {roll: 1d6, rows: {1-4: {id: copper}, 5-6: {id: gold}}}
  weather: {rows: [rain, sun]}
rules:
  search: {inputs: {who: hero}, steps: ["return loot(modifier=who.luck) if 1d6 >= needs else 'none'"]}
  haggle: {inputs: {price: int}, steps: ["return price - 1d(needs)"]}
  travel: {steps: ["return weather()"]}
  hoard: {steps: ["return [1d1000, 1d1000, 1d1000, needs]"]}
builds:
  kit: {budget: 10, options: {rope: {costs: {short: 1, long: 2}}}}
"""


def diff(change, *arguments, **settings):
    return rulewright.loads(BASE).diff(Document(f"change: {change}"), *arguments, **settings)


def test_a_changed_table_and_the_rules_that_reach_it():
    found = diff("{tables: {loot: {rows: {5: {same_as: copper}}}}}")
    assert [change["path"] for change in found.changes] == [["rows", "5-6"], ["rows", "5"], ["rows", "6"]]
    gold = {c.name: (c.before.probability("gold"), c.after.probability("gold")) for c in found.odds}
    assert gold == {"loot": (Fraction(1, 3), Fraction(1, 6)), "search": (Fraction(1, 6), Fraction(1, 12))}


def test_what_is_too_large_is_listed_and_what_needs_inputs_is_not():
    found = diff("{constants: {needs: 5}}")
    assert found.changes == [
        {"kind": "constant", "name": "needs", "path": ["value"], "before": 4, "after": 5}
    ]
    assert [(c.name, c.too_large) for c in found.odds] == [("search", False), ("hoard", True)]


def test_a_changed_default_reaches_the_rules_that_read_it():
    [comparison] = diff("{sheets: {hero: {fields: {luck: 1}}}}").odds
    assert (comparison.name, comparison.after.probability("gold")) == ("search", Fraction(1, 4))


def test_costs_and_steps():
    found = diff(
        "{builds: {kit: {options: {rope: {costs: {long: 3}}}}}, rules: {travel: {after: [{say: Onward}]}}}"
    )
    assert [(c["path"], c["before"], c["after"]) for c in found.changes] == [
        (["after"], [], [{"say": "Onward"}]),
        (["options", "rope", "costs", "long"], 2, 3),
    ]
    assert [(c.name, c.differs) for c in found.odds] == [("travel", False)]


def test_one_rule_with_inputs_and_a_question():
    [comparison] = diff("{constants: {needs: 5}}", "haggle", {"price": 5}, of="result > 0").odds
    assert (comparison.before.probability(True), comparison.after.probability(True)) == (1, Fraction(4, 5))


def test_a_bundled_house_rule_by_name():
    [comparison] = rulewright.load("circus-maximus").diff("circus-maximus-blunt-javelins", "use_javelin").odds
    assert (comparison.before.probability("dead"), comparison.after.probability("dead")) == (
        Fraction(1, 36),
        Fraction(1, 216),
    )


def test_rows_with_no_id_are_paired_by_what_they_say():
    [weather, _] = diff("{tables: {weather: {roll: 1d4, rows: {2-3: rain, 4: sun}}}}").odds
    assert weather.after.outcomes == [("rain", Fraction(3, 4)), ("sun", Fraction(1, 4))]
