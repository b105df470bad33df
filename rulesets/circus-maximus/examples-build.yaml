examples:
  1. the cheapest chariot costs nothing:
    run: chariot_build
    expect:
      - result.legal
      - result.left == 32

  1. the default chariot costs exactly 32:
    run: chariot_build
    inputs:
      horse_1: 4
      horse_2: 4
      horse_3: 4
      horse_4: 4
      driver_hits: 10
      whip: normal
      left_wheel: 6
      right_wheel: 6
      endurance: 35
      sand_bags: 1
      knives: 1
      javelins: 1
    expect:
      - result.legal
      - result.spent == 32
      - result.sheet.horses == [4, 4, 4, 4]
      - result.sheet.hits == 10
      - result.sheet.car == 'normal'

  1. endurance 25 costs one point:
    run: chariot_build
    inputs: {endurance: 25}
    expect:
      - result.spent == 1

  1. blades on both wheels cost 7 and make the car heavy:
    run: chariot_build
    inputs: {left_blades: normal, right_blades: normal}
    expect:
      - result.spent == 7
      - result.sheet.car == 'heavy'

  1. long blades on both wheels cost 11:
    run: chariot_build
    inputs: {left_blades: long, right_blades: long}
    expect:
      - result.spent == 11

  1. blades that differ get no discount:
    run: chariot_build
    inputs: {left_blades: long, right_blades: normal}
    expect:
      - result.spent == 10

  1. weapons are paid for one by one:
    run: chariot_build
    inputs: {sand_bags: 3, knives: 2, javelins: 2}
    expect:
      - result.spent == 3 + 4 + 8

  1. 33 points is one too many:
    run: chariot_build
    inputs: {driver_modifier: 3, endurance: 80, left_blades: long}
    expect:
      - not result.legal
      - result.left == -1

  2. the outer horses are the faster ones:
    run: chariot_build
    inputs: {horse_1: 7, horse_2: 4, horse_3: 3, horse_4: 5}
    expect:
      - result.legal
      - result.spent == 15

  2. horse four may not outrun horse one:
    run: chariot_build
    inputs: {horse_4: 2}
    expect:
      - not result.legal
      - len(result.problems) == 1

  2. horse two may not outrun horse four:
    run: chariot_build
    inputs: {horse_1: 3, horse_2: 2}
    expect:
      - not result.legal
      - len(result.problems) == 1

  2. horse three may not outrun horse two:
    run: chariot_build
    inputs: {horse_1: 3, horse_3: 2, horse_4: 3}
    expect:
      - not result.legal
      - len(result.problems) == 1
