examples:
  11. an 8 has no effect:
    run: horse_critical
    dice: [4, 4]
    expect:
      - result == 'no_effect'
      - defender.horses == [4, 4, 4, 4]

  11. a 9 is one more hit:
    run: horse_critical
    dice: [4, 5]
    expect:
      - result == 'one_more'
      - defender.horses == [3, 4, 4, 4]

  11. a 10 is two more hits:
    run: horse_critical
    dice: [5, 5]
    expect:
      - result == 'two_more'
      - defender.horses == [2, 4, 4, 4]

  11. an 11 is three more hits:
    run: horse_critical
    dice: [5, 6]
    expect:
      - result == 'three_more'
      - defender.horses == [1, 4, 4, 4]

  11. a 12 kills the horse:
    run: horse_critical
    dice: [6, 6]
    expect:
      - result == 'horse_dies'
      - defender.horses == [0, 4, 4, 4]

  11. ten blows in 36 are critical:
    run: horse_critical
    chance:
      result != 'no_effect': 5/18

  11. a blow of two points gets one critical roll:
    run: strike_horse
    inputs: {hits: 2}
    dice: [4, 5]
    expect:
      - chariot.horses == [1, 4, 4, 4]

  11. a blow that kills gets no critical roll:
    run: strike_horse
    inputs: {hits: 6}
    dice: []
    expect:
      - chariot.horses == [0, 4, 4, 4]

  12. a carcass turns a 9 into an 8:
    run: run_over_carcass
    dice: [1, 3, 3, 3]
    expect:
      - result == 'nothing'
      - chariot.endurance == 34

  12. a carcass spares its own chariot on the turn it is cut free:
    run: run_over_carcass
    inputs: {chariot: {fresh_carcass: true}, own: true}
    dice: []
    expect:
      - result == 'nothing'
      - chariot.endurance == 35

  12. on a later turn a chariot's own carcass counts:
    run: run_over_carcass
    inputs: {own: true}
    dice: [1, 3, 3, 4]
    expect:
      - result == 'jostled'

  20. a horse loses speed with its hits:
    run: wound_horse
    inputs: {horse: 2, hits: 3}
    dice: []
    expect:
      - chariot.horses == [4, 1, 4, 4]
      - chariot.team_speed == 13

  32. the first dead horse costs a quarter of the endurance:
    run: cut_horse_free
    inputs: {chariot: {horses: [0, 4, 4, 4], speed: 12, driver_modifier: 1}}
    dice: [2, 3, 4]
    expect:
      - result == 'cut_free'
      - chariot.speed == 4
      - chariot.endurance == 35 - 8
      - chariot.fresh_carcass

  32. the second dead horse costs a third, and 0 left to move is enough:
    run: cut_horse_free
    inputs: {chariot: {horses: [0, 4, 4, 0], horses_cut: 1, speed: 8}}
    dice: [4, 4]
    expect:
      - result == 'cut_free'
      - chariot.speed == 0
      - chariot.endurance == 35 - 11

  32. the third dead horse costs half:
    run: cut_horse_free
    inputs: {chariot: {horses: [0, 4, 0, 0], horses_cut: 2, speed: 4}}
    dice: [1]
    expect:
      - chariot.speed == 3
      - chariot.endurance == 35 - 17

  32. with less than 0 left to move the cut fails:
    run: cut_horse_free
    inputs: {chariot: {horses: [0, 4, 4, 4], speed: 12}}
    dice: [4, 4, 5]
    expect:
      - result == 'fails'
      - chariot.dead_in_harness == 1
      - chariot.endurance == 35

  32. only a dead horse is cut free:
    run: cut_horse_free
    refused: true
