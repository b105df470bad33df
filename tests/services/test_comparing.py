import random
import re
from fractions import Fraction

import pytest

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


def between(text, old, new, *arguments):
    assert old in text
    return rulewright.loads(text).diff(rulewright.loads(text.replace(old, new)), *arguments)


def moved(found):
    return [comparison.name for comparison in found.odds if comparison.differs]


DUEL = """
sheets:
  hero:
    fields: {name: {default: Ann}, legs: 1}
    derived: {speed: legs * 2}
    presets:
      slow: {legs: 0}
      fast: {legs: 5}
      heir: {preset: slow}
tables:
  words: {inputs: {a: hero}, rows: ["Hail, ${a}"]}
rules:
  first:
    inputs: {a: {type: hero, default: {legs: 3}}, b: hero}
    steps: ["return sort([a, b], 'speed')[1] == a"]
  stride: {inputs: {a: {type: hero, default: heir}}, steps: [return a.legs]}
  hail: {inputs: {a: hero}, steps: [return words(a)]}
"""


@pytest.mark.parametrize(
    ("old", "new", "names"),
    [
        ("legs * 2", "0 - legs", ["first"]),
        ("preset: slow", "preset: fast", ["stride"]),
        ("Ann", "Bo", ["words", "hail"]),
    ],
)
def test_what_is_read_without_being_named_reaches_its_rule(old, new, names):
    assert moved(between(DUEL, old, new)) == names


@pytest.mark.parametrize(
    "text",
    [
        "tables: {t: {rows: [X]}}",
        "tables: {t: {roll: 1d2, rows: {1-2: {id: a, value: X}}}}",
        "tables: {t: {roll: 1d2, rows: {1-2: {value: [[X]]}}}}",
        "constants: {c: [0, [X]]}\nrules: {t: {steps: [return c]}}",
        "constants: {c: {value: {a: [{b: X}]}}}\nrules: {t: {steps: [return c]}}",
        "sheets: {s: {fields: {f: {type: any, default: 0}}, presets: {p: {f: [X]}}}}\n"
        "rules: {t: {inputs: {a: {type: s, default: p}}, steps: [return a.f]}}",
    ],
)
def test_one_is_not_true(text):
    found = rulewright.loads(text.replace("X", "1")).diff(rulewright.loads(text.replace("X", "true")))
    assert (len(found.changes), moved(found)) == (1, ["t"])


NPCS = """
tables:
  trait: {rows: [brave, shy]}
  npc: {rows: ["A ${trait()} smith"]}
  guard: {roll: 1d2, rows: {1-2: {id: guard, text: "A ${trait()} guard"}}}
  tally: {rows: ["${len([trait()])} smith"]}
  crowd: {rows: ["${trait()} ${1d1000} ${1d1000} ${1d1000}"]}
rules:
  greet: {steps: [{say: "Hello, ${trait()} one"}]}
"""


def test_a_table_whose_text_calls_a_changed_table_is_changed():
    found = {each.name: each for each in between(NPCS, "brave, shy", "rude, kind").odds}
    assert dict(found["npc"].after.outcomes) == {"A kind smith": 0.5, "A rude smith": 0.5}
    assert found["guard"].before.probability("A shy guard") == Fraction(1, 2)
    assert (found["tally"].differs, found["greet"].differs, found["greet"].retold) == (False, False, True)
    assert found["crowd"].differs and found["crowd"].problem
    assert moved(between(NPCS, "brave, shy", "rude, kind", "npc")) == ["npc"]


def test_inputs_in_another_order_are_a_change():
    text = "rules: {less: {inputs: {a: 0, b: 0}, steps: [return a - b]}, go: {steps: ['return less(2, 1)']}}"
    assert moved(between(text, "a: 0, b: 0", "b: 0, a: 0")) == ["go"]


def test_a_question_with_no_answer_is_known_by_its_code():
    text = "rules: {go: {steps: [{ask: brave, type: bool, prompt: Brave}, return brave and 1d6 > 3]}}"
    assert [comparison.code for comparison in between(text, "> 3", "> 4").odds] == ["needs_answer"]


def test_another_whole_ruleset_is_compared_and_not_laid_over():
    found = rulewright.loads(BASE).diff(Document(BASE.replace("needs: 4", "needs: 5")))
    assert [(c["name"], c["before"], c["after"]) for c in found.changes] == [("needs", 4, 5)]


def test_a_house_rule_that_lacks_its_change_key_is_still_told_so():
    with pytest.raises(rulewright.RulewrightError) as caught:
        rulewright.loads(BASE).diff(Document("rules: {travel: {steps: ['return loot()']}}"))
    assert "change: rules:" in caught.value.problems[-1].hint


KNOBS = """
constants: {bonus: <0|1>, doubled: "${bonus * 2}", cap: <2|1>, flags: [<1|true>]}
sheets:
  gear: {fields: {edge: <1|2>}, presets: {axe: {edge: <3|4>}, club: {edge: 0}}}
  hero:
    fields:
      name: {default: <Ann|Bo>}
      legs: <2|3>
      stamina: {type: int, default: "${legs + <1|doubled>}"}
      life: {default: 1, max: <"${cap + legs}"|9>}
      held: {type: gear, default: <axe|club>}
    derived: {speed: <legs * 2|0 - legs>, reach: held.edge + <0|bonus>}
    presets:
      slow: {legs: <0|3>}
      fast: {legs: 5, name: <Cy|Di>}
      heir: {preset: <slow|fast>}
      cousin: {preset: heir}
tables:
  trait: {rows: [<brave|rude>, shy]}
  title: {rows: ["the ${trait()}", {id: plain, text: "just ${<bonus|cap>}"}]}
  blow:
    inputs: {who: hero}
    roll: 1d2 + who.reach
    rows: {1-4: {id: <weak|soft>}, 5-9: {id: hard, value: <1|2>}}
rules:
  race: {inputs: {a: {type: hero, default: cousin}, b: hero}, steps: ["return sort([a, b], 'speed')[1] == a"]}
  hail: {inputs: {a: {type: hero, default: heir}}, steps: [{say: "${[a]} ${title()}"}]}
  heal: {inputs: {a: hero}, steps: [a.life += 9]}
  maim: {inputs: {a: {type: hero, default: {life: 3}}}, steps: [a.legs = 0]}
  tire: {inputs: {a: hero}, steps: [return a.stamina]}
  strike: {inputs: {a: hero}, steps: ["return blow(a)"]}
  pair: {steps: ["return draw(trait, 2)"]}
  flag: {inputs: {n: {type: int, default: "${doubled}"}}, steps: ["return [n, flags]"]}
"""


def results_of(rules, name):
    """What runs come to, by the roller, which knows nothing of what reads what."""
    return [repr((run.value, run.text, run.changes)) for run in (rules.run(name, seed=n) for n in range(12))]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_a_change_moves_is_listed(seed):
    pieces, rng = re.split(r"<([^<>|]+)\|([^<>|]+)>", KNOBS), random.Random(seed)
    knobs = [rng.randrange(2) for _ in pieces[1::3]]

    def rules_with(settings):
        chosen = [pieces[3 * n + 1 + setting] for n, setting in enumerate(settings)]
        return rulewright.loads("".join(a + b for a, b in zip(pieces[::3], [*chosen, ""], strict=True)))

    before, moves = rules_with(knobs), 0
    names = [*before.describe()["tables"], *before.describe()["rules"]]
    old = {name: results_of(before, name) for name in names}
    for turned in range(len(knobs)):
        after = rules_with([setting ^ (n == turned) for n, setting in enumerate(knobs)])
        moving = {name for name in names if results_of(after, name) != old[name]}
        listed = {comparison.name for comparison in before.diff(after).odds}
        assert moving <= listed < set(names), pieces[3 * turned + 1]
        moves += len(moving)
    assert moves >= len(knobs)


def test_what_is_only_worked_out_from_a_change_is_not_listed_as_one():
    text = (
        "title: Camp\nsheets: {hero: {fields: {life: 5, luck: 2}, derived: {state: life + 1}}}\n"
        "rules: {rest: {inputs: {who: hero}, steps: [who.life += 1, return 1]}}\n"
    )
    changed = text.replace("life + 1", "luck > 1").replace("who.life += 1, return 1", "who.luck = 1")
    found = rulewright.load(Document(text)).diff(rulewright.load(Document(changed))).to_json()
    assert [change["path"] for change in found["changes"]] == [["derived", "state", "value"], ["steps"]]
