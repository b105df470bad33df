examples:
  27. the safe speed costs nothing:
    run: take_corner
    inputs: {chariot: {speed: 8}, safe_speed: 8}
    dice: []
    expect:
      - result == 'safe'
      - chariot.endurance == 35

  27. speed 11 where 8 is safe costs 3 endurance:
    run: take_corner
    inputs: {chariot: {speed: 11, javelins: 0}, safe_speed: 8}
    dice: [3, 3, 3]
    answers: {corner_cell: nothing}
    expect:
      - result == 'nothing'
      - chariot.endurance == 32

  27. the modifier comes off the row:
    run: corner_roll
    inputs: {chariot: {driver_modifier: 2}}
    dice: [3, 3, 4]
    expect:
      - result == 8

  27. S and a slip leave the car whole:
    run: take_corner
    inputs: {chariot: {speed: 11, javelins: 0}, safe_speed: 8}
    dice: [3, 3, 3]
    answers: {corner_cell: S}
    expect:
      - result == 'S'
      - chariot.in_control

  27. SS and a double slip leave the car whole:
    run: take_corner
    inputs: {chariot: {speed: 11, javelins: 0}, safe_speed: 8}
    dice: [3, 3, 3]
    answers: {corner_cell: SS}
    expect:
      - result == 'SS'
      - chariot.in_control

  27. J takes 3 from the modifier:
    run: take_corner
    inputs: {chariot: {speed: 11, javelins: 0}, safe_speed: 8}
    dice: [3, 3, 3]
    answers: {corner_cell: J}
    expect:
      - chariot.modifier == -3

  27. a jostled driver recovers 1 a turn:
    run: recover
    inputs: {chariot: {driver_modifier: 1, jostled: 3}}
    dice: []
    expect:
      - chariot.team_speed + chariot.modifier == 15

  27. LH injures the left horse:
    run: take_corner
    inputs: {chariot: {speed: 11, javelins: 0}, safe_speed: 8}
    dice: [3, 3, 3, 4, 5]
    answers: {corner_cell: LH}
    expect:
      - chariot.horses == [2, 4, 4, 4]

  27. RH injures the right horse:
    run: take_corner
    inputs: {chariot: {speed: 11, javelins: 0}, safe_speed: 8}
    dice: [3, 3, 3, 3, 3]
    answers: {corner_cell: RH}
    expect:
      - chariot.horses == [4, 4, 4, 3]

  27. FP flips the car:
    run: take_corner
    inputs: {chariot: {speed: 11, javelins: 0}, safe_speed: 8}
    dice: [3, 3, 3]
    answers: {corner_cell: FP}
    expect:
      - chariot.flipped

  29. the corner strain chart ships blank:
    run: corner_chart
    inputs: {line: 18, points: 9}
    dice: []
    expect:
      - result == 'blank'

  29. the lash chart ships blank:
    run: lash_chart
    inputs: {line: 2, edge: -4}
    dice: []
    expect:
      - result == 'blank'
