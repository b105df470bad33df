# Whatever an example leaves out is the sheet's default: a pistol, shooting 15, resistance 5.

examples:
  6. a shot's own roll gives the location and the damage:
    run: shoot
    inputs: {attacker: deke, target: cop}
    dice: [8, 1, 3]
    expect:
      - result == record(hit=true, location='right_leg', damage=4)
  6. so does a blow's:
    run: melee
    inputs: {attacker: thug, defender: cop}
    answers: {reaction: ignore}
    dice: [6, 4, 2]
    expect:
      - result == record(hit=true, location='abdomen', damage=4)
  7. a ten is the head:
    run: shoot
    inputs: {attacker: deke, target: cop}
    dice: [10, 1, 2]
    expect:
      - result.location == 'head'
  7. a zero is the head:
    run: location
    inputs: {shadow: 0}
    expect:
      - result == 'head'
  7. a three is the chest:
    run: location
    inputs: {shadow: 3}
    expect:
      - result == 'chest'
  7. a four is the right arm:
    run: location
    inputs: {shadow: 4}
    expect:
      - result == 'right_arm'
  7. a five is the left arm:
    run: location
    inputs: {shadow: 5}
    expect:
      - result == 'left_arm'
  7. a seven is the abdomen:
    run: location
    inputs: {shadow: 7}
    expect:
      - result == 'abdomen'
  7. an eight is the right leg:
    run: location
    inputs: {shadow: 8}
    expect:
      - result == 'right_leg'
  7. a nine is the left leg:
    run: location
    inputs: {shadow: 9}
    expect:
      - result == 'left_leg'
  7. three sure hits in ten strike the chest:
    run: shoot
    inputs: {attacker: {shooting: 30}}
    chance:
      result.location == 'chest': 3/10
      result.location == 'head': 1/10
  8. type 0 is the smaller die:
    run: damage
    inputs: {kind: "0", low: 3, high: 7}
    expect:
      - result == 3
  8. type I is the larger die:
    run: damage
    inputs: {kind: I, low: 3, high: 7}
    expect:
      - result == 7
  8. type II is their sum:
    run: damage
    inputs: {kind: II, low: 3, high: 7}
    expect:
      - result == 10
  8. type III is twice their sum:
    run: damage
    inputs: {kind: III, low: 3, high: 7}
    expect:
      - result == 20
  8. type IV is the smaller die at each number:
    run: damage
    inputs: {kind: IV, low: 3, high: 7}
    expect:
      - result == 3
  8. type V is their product:
    run: damage
    inputs: {kind: V, low: 3, high: 7}
    expect:
      - result == 21
  8. type VI is their product plus the smaller:
    run: damage
    inputs: {kind: VI, low: 3, high: 7}
    expect:
      - result == 24
  8. type VII is a d100 with the smaller as tens:
    run: damage
    inputs: {kind: VII, low: 3, high: 7}
    expect:
      - result == 27
  8. type VIII is a d100 with the larger as tens:
    run: damage
    inputs: {kind: VIII, low: 3, high: 7}
    expect:
      - result == 63
  8. type IV counts up from the shadow die, and 9 is followed by 0:
    # Three points at each of 9, 0 and 1: left leg, head and chest. Each is light for resistance 3.
    run: shoot
    inputs:
      attacker: {shooting: 20, weapon: {name: grenade, damage_type: IV, short_range: 20}}
      target: {resistance: 3}
    dice: [9, 3, 6]
    expect:
      - result == record(hit=true, location='left_leg', damage=9)
      - target.wounds == 9
      - target.stunned == 2
      - target.chest_hurt
