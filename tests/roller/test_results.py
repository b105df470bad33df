import json

import rulewright
from support import load, traced

FIGHT = {"attacker": "deke", "defender": "cop"}


def test_a_result_as_json_holds_all_that_happened(arena):
    data = json.loads(json.dumps(arena.run("attack", FIGHT, dice=[3, 4, 5]).to_json()))
    assert data["value"] == "grave"
    assert data["text"] == ["Deke swings.", "Cop is down to 10."]
    assert (data["dice"], data["answers"]) == ([3, 4, 5], {"guard": ["block"]})
    assert data["changes"] == [{"path": "defender.life", "from": 15, "to": 10}]
    assert {name: sheet["life"] for name, sheet in data["sheets"].items()} == {"attacker": 18, "defender": 10}
    assert data["events"] == [{"name": "clash", "with": {"how": "block"}}]
    assert [(used["what"], used["assumed"]) for used in data["assumptions"]] == [("grade", "A guess")]
    assert set(data["trace"]) == {"kind", "text", "children"}


def test_the_trace_nests_calls_dice_rows_and_changes(arena):
    [attack] = arena.run("attack", FIGHT, dice=[3, 4, 5]).trace.children
    [wound] = [node for node in attack.children if node.kind == "call"]
    roll, row = wound.children
    assert [die.text for die in roll.children] == ["d6: 5"]
    assert (row.table, row.row) == ("wound", "4-5")
    assert [node.text for node in row.children if node.kind == "change"] == ["defender.life: 15 → 10"]


def test_the_trace_has_each_die_and_each_modifier():
    result = rulewright.roll("2d6!kh1", dice=[6, 2, 4])
    assert traced(result, "die") == ["d6: 6", "d6: 2", "d6: 4"]
    assert traced(result, "modifier") == ["!: [6, 2] → [6, 4, 2]", "kh1: [6, 4, 2] → [6]"]


def test_the_trace_of_an_unseeded_roll_tells_the_same_dice():
    result = rulewright.roll("20d20")
    assert traced(result, "die") == [f"d20: {face}" for face in result.dice]


def test_the_trace_is_of_the_inputs_as_they_were_given(arena):
    given = {"target": {"life": 9}}
    result = arena.run("wound", given, dice=[4])
    given["target"]["life"] = 100
    result.dice.clear()
    assert traced(result, "change") == ["target.life: 9 → 4"]


def test_a_result_lists_the_assumptions_that_it_used_and_no_others():
    rules = load("""
        constants:
          base: {value: 1, assumed: constant}
          double: ${base * 2}
          idle: {value: 1, assumed: idle constant}
        sheets:
          s:
            fields:
              a: {default: 1, assumed: field}
              b: {default: 1, assumed: idle field}
            derived:
              c: {value: a + 1, assumed: derived}
            presets:
              p: {a: 2, assumed: preset}
              q: {a: 3, assumed: idle preset}
        tables:
          t:
            assumed: table
            rows: [{value: 1, assumed: row}, {value: 2, assumed: idle row}]
        rules:
          go:
            assumed: rule
            inputs: {who: s}
            steps:
              - {do: x = t() + t() + double + who.c, assumed: step}
              - {ask: y, default: 1, assumed: question}
              - if: x < 0
                then: [{do: return idle + who.b, assumed: idle step}]
    """)
    used = [used["assumed"] for used in rules.run("go", {"who": "p"}, dice=[1, 1]).assumptions]
    assert " ".join(sorted(used)) == "constant derived field preset question row rule step table"
