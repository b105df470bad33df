# The thug has fighting 17, dodge 10 and a knife. The cop has fighting 14 and dodge 12.
# The attacker's three dice come first, then the defender's.

examples:
  22. an ignored success hits, with the weapon's damage type:
    run: melee
    inputs: {attacker: thug, defender: cop}
    answers: {reaction: ignore}
    dice: [8, 2, 7]
    expect:
      - result == record(hit=true, location='right_leg', damage=7)
  22. an ignored failure misses:
    run: melee
    inputs: {attacker: thug, defender: cop}
    answers: {reaction: ignore}
    dice: [8, 3, 7]
    expect:
      - result == record(hit=false, location='none', damage=0)
  22. a gun used as a club is a blunt weapon:
    run: melee
    inputs: {attacker: cop, defender: thug}
    answers: {reaction: ignore}
    dice: [2, 3, 7]
    expect:
      - result.damage == 3
      - defender.wounds == 0
  23. a medium success beats a low dodge:
    run: melee
    inputs: {attacker: thug, defender: cop}
    answers: {reaction: dodge}
    dice: [8, 2, 4, 5, 1, 2]
    expect:
      - result.damage == 4
  23. equal levels miss:
    run: melee
    inputs: {attacker: thug, defender: cop}
    answers: {reaction: dodge}
    dice: [8, 2, 4, 5, 3, 4]
    expect:
      - not result.hit
  23. a high success beats a medium dodge:
    run: melee
    inputs: {attacker: thug, defender: cop}
    answers: {reaction: dodge}
    dice: [3, 3, 3, 5, 3, 4]
    expect:
      - result.damage == 3
  23. a low success beats a failed dodge, even a high failure:
    run: melee
    inputs: {attacker: thug, defender: cop}
    answers: {reaction: dodge}
    dice: [8, 1, 2, 9, 9, 9]
    expect:
      - result.damage == 2
  23. both roll, and a failed attack misses whatever the dodge:
    run: melee
    inputs: {attacker: thug, defender: cop}
    answers: {reaction: dodge}
    dice: [9, 9, 9, 8, 8, 7]
    expect:
      - not result.hit
  23. when neither can fail, the levels decide:
    # In a thousand rolls 10 are high, 932 medium and 58 low: 10 × 990 + 932 × 58.
    run: melee
    inputs: {attacker: {fighting: 30}, defender: {dodge: 30}}
    answers: {reaction: dodge}
    chance:
      result.hit: 63956/1000000
  24. a hold does no damage:
    run: hold
    inputs: {attacker: thug, defender: cop}
    answers: {reaction: dodge}
    dice: [8, 2, 4, 9, 9, 8]
    expect:
      - defender.held_by == 'Thug'
      - defender.blows == 0
  24. a manoeuvre is dodged as a blow is:
    run: knock_down
    inputs: {attacker: thug, defender: cop}
    answers: {reaction: dodge}
    dice: [8, 2, 4, 5, 3, 4]
    expect:
      - not result
      - not defender.prone
  24. a held fighter does not shoot:
    run: shoot
    inputs: {attacker: {preset: cop, held_by: Thug}, target: thug}
    refused: true
  24. a hold costs the slower fighter the declared action:
    run: combat_round
    inputs: {fighters: [deke, cop]}
    answers: {action: [shoot, hold], reaction: ignore}
    dice: [8, 2, 4]
    expect:
      - fighters[2].held
  24. a held fighter breaks free with the same roll:
    run: combat_round
    inputs: {fighters: [{preset: cop, held_by: Thug}, thug]}
    answers: {action: wait, reaction: dodge}
    dice: [8, 2, 4, 9, 9, 8]
    expect:
      - not fighters[1].held
  24. a hold ends when the holder is out:
    run: combat_round
    inputs: {fighters: [{preset: cop, held_by: Thug}, {preset: thug, knocked_out: true}]}
    dice: []
    expect:
      - not fighters[1].held
  24. disarmed, the cop cannot fire the shot he declared:
    run: combat_round
    inputs: {fighters: [deke, cop]}
    answers: {action: [shoot, disarm], reaction: ignore}
    dice: [8, 2, 4]
    expect:
      - fighters[2].disarmed
  24. a disarmed fighter strikes with fists:
    run: melee
    inputs: {attacker: {preset: thug, disarmed: true}, defender: cop}
    answers: {reaction: ignore}
    dice: [8, 2, 7]
    expect:
      - result.damage == 2
  24. picking the weapon up takes a turn:
    run: combat_round
    inputs: {fighters: [{preset: deke, disarmed: true}, cop]}
    dice: [9, 9, 8]
    expect:
      - not fighters[1].disarmed
  24. fists cannot be taken away:
    run: disarm
    inputs: {attacker: cop, defender: boxer}
    refused: true
  24. a fighter who is knocked down is prone:
    run: combat_round
    inputs: {fighters: [cop, thug]}
    answers: {action: [knock_down, wait], reaction: ignore}
    dice: [8, 2, 4]
    expect:
      - fighters[1].prone
      - fighters[1].blows == 0
  24. getting up takes a turn:
    run: combat_round
    inputs: {fighters: [{preset: deke, prone: true}, cop]}
    dice: [9, 9, 8]
    expect:
      - not fighters[1].prone
