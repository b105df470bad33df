# A small game that uses every part of the format. The tests and the fuzzer start from it.
title: Arena
about: Two fighters in the sand.

constants:
  hits_on: 7
  grade: {value: 5, source: The book, assumed: A guess}
  ranks: [low, high]

sheets:
  weapon:
    fields:
      name: {type: text, default: Fists}
      damage: 1
    presets:
      sword: {name: Sword, damage: 3}
  fighter:
    fields:
      name: {type: text, default: Fighter}
      resistance: 5
      vest: false
      side: {one_of: [law, gang], default: gang}
      weapon: weapon
      horses: {type: list of int, default: [4, 5], min: 0}
      life:
        default: ${3 * resistance}
        min: 0
    derived:
      down: life == 0
    presets:
      deke: {name: Deke, resistance: 6, weapon: sword}
      cop: {name: Cop, side: law}

tables:
  reaction:
    roll: 2d6
    rows:
      2: Hostile
      3-5: Wary
      6-8: Curious
      9+: Friendly, and offers ${1d6} coins
  wound:
    inputs: {target: fighter}
    roll: 1d6
    rows:
      1-3: {id: light, text: A scratch.}
      4-5:
        id: grave
        text: ${target.name} is down to ${target.life}.
        steps:
          - target.life -= grade
      6:
        id: dead
        text: ${target.name} dies.
        steps:
          - target.life = 0
  footing:
    inputs:
      car: {one_of: [light, heavy], default: light}
    roll: 1d6
    column: car
    columns: [light, heavy]
    rows:
      1-4: [steady, steady]
      5-6: [slips, steady]
  pay:
    inputs:
      rank: {default: low}
    key: rank
    rows:
      low: 1
      high: ${2d6}
  omens:
    rows:
      - A crow
      - {text: A comet, weight: 2}
      - ${draw(omens, 2)}

rules:
  attack:
    inputs: {attacker: fighter, defender: fighter}
    steps:
      - require: not attacker.down
        else: ${attacker.name} is down.
      - say: ${attacker.name} swings.
      - if: 2d6 < hits_on
        then:
          - return 'miss'
      - ask: guard
        who: ${defender}
        prompt: Dodge or block?
        one_of: [dodge, block]
        default: block
      - emit: clash
        with: {how: "${guard}"}
      - return wound(defender, modifier=-1 if guard == 'dodge' else 0)
  rest:
    inputs: {fighters: list of fighter, hours: 1}
    steps:
      - for: f
        in: sort(fighters, 'life')
        do:
          - f.life += hours
          - f.horses[1] -= 1
      - while: hours > 0
        do:
          - hours -= 1d2
      - return [f.life for f in fighters if not f.down]

builds:
  recruit:
    budget: 10
    options:
      resistance: {costs: {4: 0, 5: 2, 6: 5}}
      vest: {costs: {false: 0, true: 4}}
      spare_horses: {each: 1}
    bundles:
      veteran:
        when: vest and resistance == 6
        covers: [resistance, vest]
        cost: 8
    limits:
      stable:
        require: spare_horses <= resistance
        else: Too many horses.
    makes: fighter
    with:
      horses: ${[4 for h in range(0, spare_horses)]}

examples:
  a six kills:
    run: attack
    inputs: {attacker: deke, defender: cop}
    dice: [3, 4, 6]
    answers: {guard: block}
    expect:
      - result == 'dead'
      - defender.down
  half of all wounds are light:
    run: wound
    chance:
      result == 'light': 1/2
  a veteran costs eight:
    run: recruit
    inputs: {resistance: 6, vest: true}
    expect:
      - result.spent == 8
