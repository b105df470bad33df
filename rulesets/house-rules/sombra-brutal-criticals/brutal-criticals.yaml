title: Brutal criticals
about: A high success does the weapon's maximum damage.
extends: sombra

constants:
  brutal_die:
    value: 10
    about: What each damage die counts as on a high success.
    source: A GM's public summary for Comandos de Guerra

change:
  rules:
    hit_damage:
      before:
        - if: level == 'high'
          then:
            - say: A high success does maximum damage.
            - low = brutal_die
            - high = brutal_die

examples:
  a triple one with a pistol does 20:
    run: shoot
    inputs: {attacker: deke, target: {resistance: 10}}
    dice: [1, 1, 1]
    expect:
      - result.location == 'chest'
      - result.damage == 20
  a triple two with fists does 10:
    run: melee
    inputs: {attacker: boxer, defender: cop}
    answers: {reaction: ignore}
    dice: [2, 2, 2]
    expect:
      - result.damage == 10
  a medium success does its usual damage:
    run: shoot
    inputs: {attacker: deke, target: cop}
    dice: [1, 2, 3]
    expect:
      - result.damage == 5
  four triples succeed at target 14, and nothing else does 20:
    run: shoot
    inputs: {attacker: deke, target: cop}
    chance:
      result.damage == 20: 4/1000
