# Deke (speed 6, shooting 14) acts before the cop (speed 5, shooting 16). Both have resistance 5.

examples:
  9. speed decides, and agility breaks ties:
    run: turn_order
    inputs:
      fighters:
        - {name: A, speed: 5, agility: 4}
        - {name: B, speed: 7, agility: 1}
        - {name: C, speed: 5, agility: 9}
    dice: []
    expect:
      - result.resolve == ['B', 'C', 'A']
  9. on a full tie the one given first acts first:
    run: turn_order
    inputs: {fighters: [{name: A}, {name: B}]}
    dice: []
    expect:
      - result.resolve == ['A', 'B']
      - result.declare == ['B', 'A']
  10. the slowest declares first and the fastest acts first:
    run: turn_order
    inputs: {fighters: [cop, archer, deke]}
    dice: []
    expect:
      - result.declare == ['Cop', 'Deke', 'Archer']
      - result.resolve == ['Archer', 'Deke', 'Cop']
  10. the first answer is the slower fighter's, and the first dice the faster one's:
    run: combat_round
    inputs: {fighters: [deke, cop]}
    answers: {action: [aim, shoot]}
    dice: [9, 9, 8]
    expect:
      - fighters[2].aimed
      - not fighters[1].aimed
  10. with several enemies a fighter chooses a target:
    run: combat_round
    inputs: {fighters: [deke, cop, {preset: cop, name: Rookie, speed: 3}]}
    answers: {action: [wait, wait, shoot], target: Rookie}
    dice: [8, 1, 2]
    expect:
      - fighters[2].wounds == 0
      - fighters[3].wounds == 3
  11. wounded before his turn, the cop loses his shot:
    run: combat_round
    inputs: {fighters: [deke, cop]}
    dice: [8, 1, 1]
    expect:
      - fighters[2].wounds == 2
      - fighters[2].stunned == 0
      - fighters[1].wounds == 0
  11. after a miss he shoots back:
    run: combat_round
    inputs: {fighters: [deke, cop]}
    dice: [9, 9, 8, 8, 1, 2]
    expect:
      - fighters[1].wounds == 3
  11. a wound from an earlier round costs no shot:
    run: combat_round
    inputs: {fighters: [deke, {preset: cop, wounds: 4}]}
    dice: [9, 9, 8, 8, 1, 2]
    expect:
      - fighters[1].wounds == 3
  11. a bullet stopped by a vest is no wound:
    run: combat_round
    inputs: {fighters: [deke, {preset: cop, vest: true}]}
    answers: {action: shoot}
    dice: [2, 1, 3, 8, 1, 2]
    expect:
      - fighters[2].wounds == 0
      - fighters[1].wounds == 3
  11. a wound does not cancel a blow:
    run: combat_round
    inputs: {fighters: [cop, thug]}
    answers: {reaction: ignore}
    dice: [8, 1, 1, 8, 1, 3]
    expect:
      - fighters[2].wounds == 2
      - fighters[1].wounds == 3
  11. a stunned fighter loses the turn, and one round of stun:
    run: combat_round
    inputs: {fighters: [{preset: deke, stunned: 2}, cop]}
    dice: [9, 9, 8]
    expect:
      - fighters[1].stunned == 1
  11. a stunned fighter does not dodge:
    run: melee
    inputs: {attacker: thug, defender: {preset: cop, stunned: 1}}
    dice: [8, 1, 2]
    expect:
      - result.damage == 2
  11. an unconscious fighter does not shoot:
    run: shoot
    inputs: {attacker: {preset: deke, knocked_out: true}, target: cop}
    refused: true
  11. a stunned fighter does not strike:
    run: melee
    inputs: {attacker: {preset: thug, stunned: 1}, defender: cop}
    refused: true
  12. a fight ends when one side is left:
    # Both miss. Then Deke does 12 to the chest: the cop is stunned 2 rounds and falls. Then 3 more.
    run: fight
    inputs: {fighters: [deke, cop]}
    dice: [9, 9, 8, 7, 7, 6, 1, 5, 7, 8, 1, 2]
    expect:
      - result == 'mob'
      - fighters[2].dead
      - not fighters[1].knocked_out
  12. a side wins though one of its own is down:
    run: fight
    inputs: {fighters: [{preset: deke, wounds: 14}, cop, {preset: thug, knocked_out: true}, {preset: marksman, wounds: 15}]}
    dice: [9, 9, 8, 8, 1, 2]
    expect:
      - result == 'law'
  12. a fight in which nobody can be harmed has no winner:
    run: fight
    inputs: {fighters: [thug, boxer], distance: 30}
    dice: []
    expect:
      - result == 'none'
  12. against a vest a fighter uses fists:
    run: fight
    inputs: {fighters: [deke, {preset: cop, vest: true, blows: 12}]}
    answers: {reaction: ignore}
    dice: [2, 3, 4]
    expect:
      - result == 'mob'
      - fighters[2].wounds == 0
  12. a fighter aims when only an aimed shot could hit:
    # Long range is +10 and the best roll is 3, so shooting 12 needs the aim.
    run: combat_round
    inputs: {fighters: [{preset: deke, shooting: 12}, {preset: cop, weapon: knife}], distance: 40}
    dice: []
    expect:
      - fighters[1].aimed
  12. when any hit ends it, the first to shoot has the edge:
    # Each hits half the time, so the first wins 1/2 + 1/8 + 1/32 + ...
    run: fight
    inputs:
      fighters:
        - {name: A, shooting: 16, wounds: 14}
        - {name: B, shooting: 16, wounds: 14}
    chance:
      result == 'A': 2/3
      fighters[1].knocked_out: 1/3
