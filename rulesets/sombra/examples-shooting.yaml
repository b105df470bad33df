# Whatever an example leaves out is the sheet's default: a pistol, shooting 15, movement 10,
# strength 5 and resistance 5.

examples:
  13. only the shooter rolls:
    run: shoot
    inputs: {target: {dodge: 30}}
    dice: [8, 3, 4]
    expect:
      - result.hit
  13. a miss has no location and no damage:
    run: shoot
    dice: [8, 4, 4]
    expect:
      - result == record(hit=false, location='none', damage=0)
      - target.blows == 0
  13. shooting 16 hits half the time:
    # Three d10 are symmetrical about 16.5.
    run: shoot
    inputs: {attacker: cop, target: deke}
    chance:
      result.hit: 1/2
  13. a knife does not shoot:
    run: shoot
    inputs: {attacker: thug}
    refused: true
  14. moving half one's movement is free:
    run: shoot
    inputs: {moved: 5}
    dice: [8, 3, 4]
    expect:
      - result.hit
  14. moving more is +5:
    run: shoot
    inputs: {moved: 6}
    dice: [8, 1, 2]
    expect:
      - not result.hit
  14. a moving target is +5:
    run: shot_difficulty
    inputs: {target_moving: true}
    expect:
      - result == 5
  14. the two add up:
    run: shot_difficulty
    inputs: {moved: 6, target_moving: true}
    expect:
      - result == 10
  15. a round of aiming is marked on the sheet:
    run: aim
    expect:
      - attacker.aimed
  15. the next shot is at -5, and uses up the aim:
    run: shoot
    inputs: {attacker: {aimed: true}}
    dice: [9, 5, 6]
    expect:
      - result.hit
      - not attacker.aimed
  15. it is no more than -5:
    run: shoot
    inputs: {attacker: {aimed: true}}
    dice: [9, 6, 6]
    expect:
      - not result.hit
  16. half cover is +5:
    run: shoot
    inputs: {cover: half}
    dice: [8, 1, 2]
    expect:
      - not result.hit
  16. even full cover can be hit:
    run: shoot
    inputs: {cover: full}
    dice: [2, 1, 2]
    expect:
      - result.hit
  16. full cover is +10, which leaves the ten rolls of 5 or less:
    run: shoot
    inputs: {cover: full}
    chance:
      result.hit: 10/1000
  17. a pistol at 10 m is at short range:
    run: shot_difficulty
    inputs: {distance: 10}
    expect:
      - result == 0
  17. a pistol at 11 m is at medium range:
    run: shoot
    inputs: {distance: 11}
    dice: [8, 1, 2]
    expect:
      - not result.hit
  17. a pistol at 50 m is at long range:
    run: shot_difficulty
    inputs: {distance: 50}
    expect:
      - result == 10
  17. a rifle at 50 m is at short range:
    run: shot_difficulty
    inputs: {attacker: {weapon: rifle}, distance: 50}
    expect:
      - result == 0
  17. a bow at 40 m is at medium range:
    run: shot_difficulty
    inputs: {attacker: {weapon: bow}, distance: 40}
    expect:
      - result == 5
  17. beyond long range there is no shot:
    run: shoot
    inputs: {distance: 51}
    refused: true
  18. an arrow that is seen can be dodged:
    run: shoot
    inputs: {attacker: archer, target: cop}
    answers: {reaction: dodge}
    dice: [8, 3, 4, 2, 3, 4]
    expect:
      - not result.hit
  18. an arrow that is not seen cannot, and it has no impact:
    run: shoot
    inputs: {attacker: archer, target: cop, seen: false}
    dice: [8, 1, 7]
    expect:
      - result.damage == 7
      - target.stunned == 0
  19. recoil stuns a weak shooter, hit or miss:
    run: shoot
    inputs: {attacker: {weapon: rifle, strength: 4}}
    dice: [9, 9, 8]
    expect:
      - attacker.stunned == 2
  19. recoil stuns for three rounds at most:
    run: shoot
    inputs: {attacker: {weapon: rifle, strength: 1}}
    dice: [9, 9, 8]
    expect:
      - attacker.stunned == 3
  19. strength equal to the recoil is enough:
    run: shoot
    inputs: {attacker: {strength: 4}}
    dice: [9, 9, 8]
    expect:
      - attacker.stunned == 0
  20. an impact up to resistance does nothing:
    run: shoot
    dice: [6, 2, 3]
    expect:
      - target.stunned == 0
      - not target.prone
  20. up to twice resistance stuns one round:
    run: shoot
    inputs: {attacker: {shooting: 30}}
    dice: [6, 4, 6]
    expect:
      - target.stunned == 1
      - not target.prone
  20. up to three times stuns two rounds, with a fall:
    run: shoot
    inputs: {attacker: {shooting: 30}}
    dice: [6, 5, 6]
    expect:
      - target.stunned == 2
      - target.prone
  20. above that stuns three rounds, with a fall:
    run: shoot
    inputs: {attacker: {shooting: 30}, target: {vest: true}}
    dice: [6, 7, 9]
    expect:
      - target.stunned == 3
      - target.prone
  20. a weapon may add to its impact:
    run: shoot
    inputs: {attacker: {weapon: {preset: pistol, extra_impact: 3}}}
    dice: [6, 1, 2]
    expect:
      - result.damage == 3
      - target.stunned == 1
  21. a vest stops the damage and not the impact:
    run: shoot
    inputs: {target: {vest: true}}
    dice: [2, 5, 6]
    expect:
      - result == record(hit=true, location='chest', damage=0)
      - target.blows == 0
      - target.stunned == 2
      - target.prone
  21. a vest covers every location:
    run: shoot
    inputs: {target: {vest: true}}
    dice: [10, 2, 3]
    expect:
      - target.wounds == 0
  21. a vest does not stop a knife:
    run: melee
    inputs: {attacker: thug, defender: {vest: true}}
    answers: {reaction: ignore}
    dice: [2, 1, 4]
    expect:
      - defender.wounds == 4
