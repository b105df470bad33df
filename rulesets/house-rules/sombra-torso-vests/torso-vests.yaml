title: Torso vests
about: A bulletproof vest covers only the chest and the abdomen.
extends: sombra

change:
  constants:
    vest_covers:
      value: [chest, abdomen]
      about: Where a bulletproof vest stops a bullet's damage.

examples:
  the vest stops a bullet in the abdomen:
    run: shoot
    inputs: {attacker: deke, target: {preset: cop, vest: true}}
    dice: [6, 3, 4]
    expect:
      - result.damage == 0
      - target.stunned == 1
  the vest does nothing for a leg:
    run: shoot
    inputs: {attacker: deke, target: {preset: cop, vest: true}}
    dice: [8, 2, 3]
    expect:
      - result.damage == 5
      - target.wounds == 5
  half of all sure hits get past the vest:
    run: shoot
    inputs: {attacker: {shooting: 30}, target: {vest: true}}
    chance:
      result.damage > 0: 1/2
