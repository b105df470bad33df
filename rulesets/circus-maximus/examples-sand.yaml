examples:
  6. a nine misses and the bag is spent:
    run: throw_sand
    dice: [4, 5]
    expect:
      - result == 'miss'
      - attacker.sand_bags == 0

  6. a nine hits with a modifier of 1:
    run: throw_sand
    inputs: {attacker: {driver_modifier: 1}}
    dice: [4, 5, 4, 5]
    expect:
      - result == 'swerves_away'

  6. sand hits one time in six:
    run: throw_sand
    chance:
      result != 'miss': 1/6
      result == 'blinded': 1/108

  6. sand cannot be thrown without a bag:
    run: throw_sand
    inputs: {attacker: {sand_bags: 0}}
    refused: true

  6. sand needs an adjacent car:
    run: throw_sand
    inputs: {adjacent: false}
    refused: true

  6. a blinded driver cannot throw sand:
    run: throw_sand
    inputs: {attacker: {blinded: true}}
    refused: true

  6. the defender adds their modifier by default:
    run: throw_sand
    inputs: {defender: {driver_modifier: 2}}
    dice: [5, 5, 3, 4]
    expect:
      - result == 'swerves_away'

  6. the defender may subtract, and a total under 2 is a 2:
    run: throw_sand
    inputs: {defender: {driver_modifier: 2}}
    dice: [5, 5, 1, 2]
    answers: {sign: subtract}
    expect:
      - result == 'falls'

  6. a 2 drags the driver behind a car that does not flip:
    run: sand_attack
    dice: [1, 1]
    expect:
      - result == 'falls'
      - defender.driver == 'dragged'
      - not defender.flipped

  6. a swerve damages the two wheels that touch:
    run: sand_attack
    dice: [2, 2, 1, 2, 3, 3, 6, 6]
    expect:
      - result == 'swerves_toward'
      - attacker.right_wheel == 5
      - defender.left_wheel == 4

  6. sand in the eye wounds that side and keeps the driver straight:
    run: throw_sand
    inputs: {attacker: red, defender: blue, side: right}
    dice: [6, 5, 3, 4]
    expect:
      - result == 'eye_wound'
      - defender.eye_wounds == ['right']
      - defender.straight_turns == 3

  6. an 11 blinds, takes two hits and halves the speed:
    run: sand_attack
    inputs: {defender: {speed: 15}}
    dice: [5, 6]
    expect:
      - result == 'blinded'
      - defender.blinded
      - defender.hits == 8
      - defender.speed == 7

  6. a 12 blows back into the attacker's facing eye:
    run: sand_attack
    dice: [6, 6]
    expect:
      - result == 'blown_back'
      - attacker.eye_wounds == ['right']
      - attacker.straight_turns == 3
      - defender.straight_turns == 0

  6. sand from the right sends the defender inward:
    run: sand_attack
    inputs: {side: right}
    dice: [5, 5]
    expect:
      - result == 'swerves_away'
      - away_from(side) == 'inward'

  6. a blinded driver's speed stays locked:
    run: write_speed
    inputs: {chariot: {blinded: true, speed: 7}, race: {turn: 3}, written: 12}
    dice: []
    expect:
      - result == 7

  6. a blinded driver stays so on a 4:
    run: recover
    inputs: {chariot: {blinded: true}}
    dice: [4]
    expect:
      - chariot.blinded

  6. a blinded driver recovers on a 5:
    run: recover
    inputs: {chariot: {blinded: true}}
    dice: [5]
    expect:
      - not chariot.blinded

  6. one blinded driver in three recovers each turn:
    run: regain_control
    chance:
      result == 'recovers': 1/3

  6. a driver going straight cannot change lane at will:
    run: change_lane
    inputs: {chariot: {straight_turns: 1}}
    refused: true

  6. a driver going straight must avoid outward if that lane is free:
    run: change_lane
    inputs: {chariot: {straight_turns: 1}, avoiding: true, direction: inward}
    refused: true

  6. a driver going straight may avoid inward if outward is blocked:
    run: change_lane
    inputs: {chariot: {straight_turns: 1}, avoiding: true, direction: inward, outward_free: false}
    dice: []
    expect:
      - result == 1

  6. going straight runs out:
    run: recover
    inputs: {chariot: {straight_turns: 1}}
    dice: []
    expect:
      - chariot.straight_turns == 0
