# Whatever an example leaves out is the sheet's default: resistance 5, so life 15. The thug has
# fighting 17 and a knife, which does the larger die and has no impact.

examples:
  25. a wound point is also a blow point:
    run: shoot
    inputs: {target: {resistance: 6}}
    dice: [8, 1, 3]
    expect:
      - target.life == 18
      - target.wounds == 4
      - target.blows == 4
  25. fists cause blows alone:
    run: melee
    inputs: {attacker: boxer}
    answers: {reaction: ignore}
    dice: [2, 6, 7]
    expect:
      - defender.blows == 6
      - defender.wounds == 0
      - not defender.chest_hurt
  26. blows that reach life knock out:
    run: melee
    inputs: {attacker: boxer, defender: {blows: 12}}
    answers: {reaction: ignore}
    dice: [8, 3, 4]
    expect:
      - defender.knocked_out
      - not defender.dead
  26. one point short of life is still standing:
    run: melee
    inputs: {attacker: boxer, defender: {blows: 11}}
    answers: {reaction: ignore}
    dice: [8, 3, 4]
    expect:
      - not defender.knocked_out
  26. wounds that reach life kill, and the tracks stop there:
    run: shoot
    inputs: {target: {wounds: 12}}
    dice: [8, 3, 4]
    expect:
      - result.damage == 7
      - target.wounds == 15
      - target.dead
      - target.knocked_out
  27. a trivial head wound does nothing more:
    run: melee
    inputs: {attacker: thug}
    answers: {reaction: ignore}
    dice: [10, 1, 4]
    expect:
      - defender.stunned == 0
  27. a light head wound stuns two rounds:
    run: melee
    inputs: {attacker: thug}
    answers: {reaction: ignore}
    dice: [10, 1, 5]
    expect:
      - defender.stunned == 2
      - not defender.knocked_out
  27. a head wound's stun and the impact's do not add up:
    run: shoot
    inputs: {attacker: cop}
    dice: [10, 2, 4]
    expect:
      - target.stunned == 2
  27. a serious head wound knocks out:
    run: harm
    inputs: {place: head, points: 10}
    expect:
      - target.knocked_out
      - not target.dead
  27. a light chest wound is +5 on physical actions:
    run: harm
    inputs: {place: chest, points: 9}
    expect:
      - target.body_penalty == 5
      - target.attack_penalty == 5
  27. so is a serious one:
    run: harm
    inputs: {place: chest, points: 10}
    expect:
      - target.body_penalty == 5
  27. a chest wound spoils a dodge:
    run: melee
    inputs: {attacker: thug, defender: {chest_hurt: true}}
    answers: {reaction: dodge}
    dice: [8, 2, 4, 1, 3, 4]
    expect:
      - result.hit
  27. a light wound in the weapon arm is +5 to attack:
    run: harm
    inputs: {place: right_arm, points: 5}
    expect:
      - target.attack_penalty == 5
      - target.body_penalty == 0
      - not target.disarmed
  27. chest and arm add up:
    run: shoot
    inputs: {attacker: {chest_hurt: true, weapon_arm_hurt: true}}
    dice: [3, 1, 2]
    expect:
      - not result.hit
  27. a serious wound in the weapon arm drops the weapon:
    run: harm
    inputs: {place: right_arm, points: 10}
    expect:
      - target.disarmed
  27. the other arm does not hold a pistol:
    run: harm
    inputs: {place: left_arm, points: 10}
    expect:
      - target.other_arm_hurt
      - target.attack_penalty == 0
      - not target.disarmed
  27. a rifle needs both arms:
    run: harm
    inputs: {target: {weapon: rifle}, place: left_arm, points: 5}
    expect:
      - target.attack_penalty == 5
  27. a light wound in the abdomen is only damage:
    run: harm
    inputs: {place: abdomen, points: 5}
    expect:
      - target.wounds == 5
      - target.can_act and target.attack_penalty == 0
  27. a serious wound in the abdomen is only damage:
    run: harm
    inputs: {place: abdomen, points: 10}
    expect:
      - target.wounds == 10
      - target.can_act and target.attack_penalty == 0
  27. a light wound in the right leg is only damage:
    run: harm
    inputs: {place: right_leg, points: 5}
    expect:
      - target.wounds == 5
      - target.can_act and target.attack_penalty == 0
  27. a serious wound in the right leg is only damage:
    run: harm
    inputs: {place: right_leg, points: 10}
    expect:
      - target.wounds == 10
      - target.can_act and target.attack_penalty == 0
  27. a light wound in the left leg is only damage:
    run: harm
    inputs: {place: left_leg, points: 5}
    expect:
      - target.wounds == 5
      - target.can_act and target.attack_penalty == 0
  27. a serious wound in the left leg is only damage:
    run: harm
    inputs: {place: left_leg, points: 10}
    expect:
      - target.wounds == 10
      - target.can_act and target.attack_penalty == 0
