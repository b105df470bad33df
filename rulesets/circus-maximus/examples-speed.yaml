examples:
  13. the first turn loses two dice less the modifier:
    run: first_turn_speed
    inputs: {chariot: {driver_modifier: 2}, written: 18}
    dice: [3, 4]
    expect:
      - result == 13

  13. the first turn's speed is at least 0:
    run: first_turn_speed
    inputs: {written: 5}
    dice: [6, 6]
    expect:
      - result == 0

  13. the first turn's speed is never more than written:
    run: first_turn_speed
    inputs: {chariot: {driver_modifier: 3}, written: 10}
    dice: [1, 1]
    expect:
      - result == 10

  13. a speed written on turn 1 starts from a standstill:
    run: write_speed
    inputs: {written: 16}
    dice: [2, 3]
    expect:
      - chariot.speed == 11

  13. a speed written on a later turn loses nothing:
    run: write_speed
    inputs: {written: 16, race: {turn: 2}}
    dice: []
    expect:
      - chariot.speed == 16

  14. a speed may be written with an S:
    run: write_speed
    inputs: {written: 16, strain: true, race: {turn: 2}}
    dice: []
    expect:
      - chariot.wrote_s

  14. without an S the team cannot be whipped:
    run: voluntary_strain
    refused: true

  14. the S lasts one turn:
    run: recover
    inputs: {chariot: {wrote_s: true, strained: true}}
    dice: []
    expect:
      - not chariot.wrote_s
      - not chariot.strained

  20. a team of four 4s with a modifier of 1 makes 17:
    run: top_speed
    inputs: {chariot: {driver_modifier: 1}}
    dice: []
    expect:
      - result == 17

  20. the same team makes 14 when jostled:
    run: top_speed
    inputs: {chariot: {driver_modifier: 1, jostled: 3}}
    dice: []
    expect:
      - result == 14

  20. no more than the top speed may be written:
    run: write_speed
    inputs: {written: 17, race: {turn: 2}}
    refused: true

  21. a whip roll of 2 is two speed for two endurance:
    run: voluntary_strain
    inputs: {chariot: {speed: 11, wrote_s: true}}
    dice: [2]
    expect:
      - chariot.speed == 13
      - chariot.endurance == 33

  21. the gain is capped by the endurance left:
    run: voluntary_strain
    inputs: {chariot: {speed: 8, wrote_s: true, endurance: 2}}
    dice: [6]
    expect:
      - result == 2
      - chariot.endurance == 0

  21. voluntary strain needs a whip:
    run: voluntary_strain
    inputs: {chariot: {wrote_s: true, whip: none}}
    refused: true

  21. voluntary strain needs endurance:
    run: voluntary_strain
    inputs: {chariot: {wrote_s: true, endurance: 0}}
    refused: true

  21. voluntary strain needs a modifier of 0 or more:
    run: voluntary_strain
    inputs: {chariot: {wrote_s: true, jostled: 1}}
    refused: true

  21. the team is whipped once a turn:
    run: voluntary_strain
    inputs: {chariot: {wrote_s: true, strained: true}}
    refused: true
