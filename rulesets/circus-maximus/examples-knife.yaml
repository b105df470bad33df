examples:
  7. a 3 hits at range 1:
    run: throw_knife
    dice: [3, 4, 4]
    expect:
      - result == 'light_wound'
      - defender.hits == 9
      - attacker.knives == 0

  7. a total of 4 misses at range 2 and the knife is gone:
    run: throw_knife
    inputs: {range: 2}
    dice: [1, 3]
    expect:
      - result == 'miss'
      - attacker.knives == 0

  7. a knife hits half the time at range 1:
    run: throw_knife
    chance:
      result != 'miss': 1/2

  7. a knife hits one time in 12 at range 2:
    run: throw_knife
    inputs: {range: 2}
    chance:
      result != 'miss': 1/12

  7. a knife hits one time in 216 at range 3:
    run: throw_knife
    inputs: {range: 3}
    chance:
      result != 'miss': 1/216

  7. a knife never hits at range 4:
    run: throw_knife
    inputs: {range: 4}
    chance:
      result != 'miss': 0

  7. the defender may subtract their modifier:
    run: throw_knife
    inputs: {defender: {driver_modifier: 1}}
    dice: [1, 5, 5]
    answers: {sign: subtract}
    expect:
      - result == 'light_wound'

  7. a knife cannot be thrown twice:
    run: throw_knife
    inputs: {attacker: {knives: 0}}
    refused: true

  7. a 2 kills the driver without a flip:
    run: knife_attack
    dice: [1, 1]
    expect:
      - result == 'dead'
      - defender.hits == 0
      - defender.driver == 'dragged'
      - not defender.flipped

  7. a grave wound is a die of hits:
    run: knife_attack
    dice: [3, 3, 4]
    expect:
      - result == 'grave_wound'
      - defender.hits == 6

  7. a 10 takes one from the nearest horse:
    run: knife_attack
    dice: [5, 5, 2, 2]
    expect:
      - result == 'horse_light_wound'
      - defender.horses == [3, 4, 4, 4]

  7. an 11 from the right takes a die from horse 4:
    run: knife_attack
    inputs: {side: right}
    dice: [5, 6, 3, 2, 2]
    expect:
      - result == 'horse_grave_wound'
      - defender.horses == [4, 4, 4, 1]

  7. a 12 kills the nearest horse that is still alive:
    run: knife_attack
    inputs: {defender: {horses: [0, 4, 4, 4]}}
    dice: [6, 6]
    expect:
      - result == 'horse_dead'
      - defender.horses == [0, 0, 4, 4]

  8. the small knife misses on a 3:
    run: throw_knife
    inputs: {small: true}
    dice: [3]
    expect:
      - result == 'miss'
      - not attacker.small_knife
      - attacker.knives == 1

  8. the small knife hits one time in three at range 1:
    run: throw_knife
    inputs: {small: true}
    chance:
      result != 'miss': 1/3

  8. the small knife adds one to each die:
    run: throw_knife
    inputs: {small: true, range: 2}
    dice: [1, 1]
    expect:
      - result == 'miss'

  8. there is only one small knife:
    run: throw_knife
    inputs: {small: true, attacker: {small_knife: false}}
    refused: true

  8. with no knife a dragged driver cannot cut the reins:
    run: cut_driver_free
    inputs: {chariot: {driver: dragged, knives: 0, small_knife: false}}
    refused: true

  8. with no knife a dead horse cannot be cut free:
    run: cut_horse_free
    inputs: {chariot: {horses: [0, 4, 4, 4], knives: 0, small_knife: false}}
    refused: true

  8. a throwing knife cuts the reins too:
    run: cut_driver_free
    inputs: {chariot: {driver: dragged, small_knife: false}}
    dice: [1, 1]
    expect:
      - result == 'cut_free'
