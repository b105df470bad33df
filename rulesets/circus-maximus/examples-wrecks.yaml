examples:
  31. with the toll paid an 8 is nothing:
    run: run_over_wreck
    dice: [4, 2, 3, 3]
    expect:
      - result == 'nothing'
      - chariot.endurance == 31

  31. what is not paid is added to the roll:
    run: run_over_wreck
    dice: [4, 2, 2, 3]
    answers: {paid: 1}
    expect:
      - result == 'jostled'
      - chariot.endurance == 34
      - chariot.modifier == -3

  31. a tired team pays what it can, and the modifier comes off:
    run: run_over_wreck
    inputs: {chariot: {endurance: 1, driver_modifier: 2}}
    dice: [3, 2, 3, 3]
    expect:
      - result == 'nothing'
      - chariot.endurance == 0

  31. an 11 damages each wheel by a die less 3:
    run: run_over_wreck
    dice: [1, 3, 4, 4, 5, 2]
    expect:
      - chariot.left_wheel == 4
      - chariot.right_wheel == 6

  31. a 12 hurts each horse by a die less 3:
    run: run_over_wreck
    dice: [1, 4, 4, 4, 1, 4, 5, 6]
    expect:
      - chariot.horses == [4, 3, 2, 1]

  31. a 14 hurts each living horse by a die:
    run: run_over_wreck
    inputs: {chariot: {horses: [4, 0, 4, 4], horses_cut: 1}}
    dice: [1, 4, 5, 5, 1, 3, 6]
    expect:
      - chariot.horses == [3, 0, 1, 0]

  31. a 15 is corner strain at a safe speed of 1:
    run: run_over_wreck
    inputs: {chariot: {speed: 6, javelins: 0}}
    dice: [1, 5, 5, 5, 3, 3, 3]
    answers: {corner_cell: nothing}
    expect:
      - result == 'strain'
      - chariot.endurance == 35 - 1 - 5

  31. a 17 flips the car:
    run: run_over_wreck
    dice: [1, 5, 6, 6]
    expect:
      - chariot.flipped
