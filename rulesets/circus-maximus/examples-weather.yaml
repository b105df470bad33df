examples:
  15. a 1 is rain:
    run: start_weather
    dice: [1, 2]
    expect:
      - race.raining
      - not race.muddy

  15. two 1s are rain and mud:
    run: start_weather
    dice: [1, 1]
    expect:
      - result == 'rain_and_mud'

  15. a 2 is clear but unsettled:
    run: start_weather
    dice: [2]
    expect:
      - result == 'clear'
      - race.unsettled

  15. a 3 is clear for good:
    run: start_weather
    dice: [3]
    expect:
      - result == 'clear'
      - not race.unsettled

  15. one race in 36 starts in mud:
    run: start_weather
    chance:
      race.raining: 1/6
      race.muddy: 1/36

  15. unsettled weather is rolled again next lap:
    run: new_lap
    inputs: {race: {unsettled: true}}
    dice: [1, 4]
    expect:
      - race.lap == 2
      - race.raining
      - not race.unsettled

  15. settled weather is not rolled again:
    run: new_lap
    dice: []
    expect:
      - result == 'clear'

  16. a 1 stops the rain:
    run: new_turn
    inputs: {race: {raining: true, rainy_corners: 2}}
    dice: [1]
    expect:
      - race.turn == 2
      - not race.raining
      - race.rainy_corners == 0

  16. on a 2 the rain goes on:
    run: new_turn
    inputs: {race: {raining: true, turn: 2}}
    dice: [2]
    expect:
      - race.raining

  16. a clear sky is not rolled for:
    run: new_turn
    dice: []
    expect:
      - not race.raining

  17. the second corner in rain is still firm:
    run: corner_done
    inputs: {race: {raining: true, rainy_corners: 1}}
    dice: []
    expect:
      - not race.muddy

  17. the third corner in rain makes mud:
    run: corner_done
    inputs: {race: {raining: true, rainy_corners: 2}}
    dice: []
    expect:
      - race.muddy

  17. mud outlasts the rain:
    run: new_turn
    inputs: {race: {raining: true, muddy: true}}
    dice: [1]
    expect:
      - race.conditions == 'mud'

  18. there is no sand in the rain:
    run: throw_sand
    inputs: {race: {raining: true}}
    refused: true

  18. rain takes 1 from the team:
    run: top_speed
    inputs: {race: {raining: true}}
    dice: []
    expect:
      - result == 15

  27. on a dry track a light car adds 0 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: light}}
    dice: [3, 3, 4]
    expect:
      - result == 10

  27. on a dry track a normal car adds 0 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: normal}}
    dice: [3, 3, 4]
    expect:
      - result == 10

  27. on a dry track a heavy car adds 0 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: heavy}}
    dice: [3, 3, 4]
    expect:
      - result == 10

  18. in rain a light car adds 3 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: light}, race: {raining: true}}
    dice: [3, 3, 4]
    expect:
      - result == 13

  18. in rain a normal car adds 2 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: normal}, race: {raining: true}}
    dice: [3, 3, 4]
    expect:
      - result == 12

  18. in rain a heavy car adds 1 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: heavy}, race: {raining: true}}
    dice: [3, 3, 4]
    expect:
      - result == 11

  19. in mud a light car adds 3 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: light}, race: {muddy: true}}
    dice: [3, 3, 4]
    expect:
      - result == 13

  19. in mud a normal car adds 2 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: normal}, race: {muddy: true}}
    dice: [3, 3, 4]
    expect:
      - result == 12

  19. in mud a heavy car adds 1 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: heavy}, race: {muddy: true}}
    dice: [3, 3, 4]
    expect:
      - result == 11

  19. in rain and mud a light car adds 4 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: light}, race: {raining: true, muddy: true}}
    dice: [3, 3, 4]
    expect:
      - result == 14

  19. in rain and mud a normal car adds 3 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: normal}, race: {raining: true, muddy: true}}
    dice: [3, 3, 4]
    expect:
      - result == 13

  19. in rain and mud a heavy car adds 2 to corner strain:
    run: corner_roll
    inputs: {chariot: {car: heavy}, race: {raining: true, muddy: true}}
    dice: [3, 3, 4]
    expect:
      - result == 12

  18. a light car's chance of slipping on a wet lane change is 1/3:
    run: change_lane
    inputs: {chariot: {car: light}, race: {raining: true}}
    chance:
      result == 2: 1/3

  18. a normal car's chance of slipping on a wet lane change is 1/6:
    run: change_lane
    inputs: {chariot: {car: normal}, race: {raining: true}}
    chance:
      result == 2: 1/6

  18. a heavy car's chance of slipping on a wet lane change is 0:
    run: change_lane
    inputs: {chariot: {car: heavy}, race: {raining: true}}
    chance:
      result == 2: 0

  18. in rain a light car holds on a 4:
    run: change_lane
    inputs: {chariot: {car: light}, race: {raining: true}}
    dice: [4]
    expect:
      - result == 1

  18. in rain a light car slips on a 5:
    run: change_lane
    inputs: {chariot: {car: light}, race: {raining: true}}
    dice: [5]
    expect:
      - result == 2

  18. in rain a light car slips on a 6:
    run: change_lane
    inputs: {chariot: {car: light}, race: {raining: true}}
    dice: [6]
    expect:
      - result == 2

  18. in rain a normal car holds on a 4:
    run: change_lane
    inputs: {chariot: {car: normal}, race: {raining: true}}
    dice: [4]
    expect:
      - result == 1

  18. in rain a normal car holds on a 5:
    run: change_lane
    inputs: {chariot: {car: normal}, race: {raining: true}}
    dice: [5]
    expect:
      - result == 1

  18. in rain a normal car slips on a 6:
    run: change_lane
    inputs: {chariot: {car: normal}, race: {raining: true}}
    dice: [6]
    expect:
      - result == 2

  18. in rain a heavy car holds on a 4:
    run: change_lane
    inputs: {chariot: {car: heavy}, race: {raining: true}}
    dice: [4]
    expect:
      - result == 1

  18. in rain a heavy car holds on a 5:
    run: change_lane
    inputs: {chariot: {car: heavy}, race: {raining: true}}
    dice: [5]
    expect:
      - result == 1

  18. in rain a heavy car holds on a 6:
    run: change_lane
    inputs: {chariot: {car: heavy}, race: {raining: true}}
    dice: [6]
    expect:
      - result == 1

  19. cars still slip in mud when the rain has stopped:
    run: change_lane
    inputs: {race: {muddy: true}}
    dice: [6]
    expect:
      - result == 2

  19. sand may be thrown in mud:
    run: throw_sand
    inputs: {race: {muddy: true}}
    dice: [1, 1]
    expect:
      - result == 'miss'

  19. mud takes 2 from the team:
    run: top_speed
    inputs: {race: {muddy: true}}
    dice: []
    expect:
      - result == 14

  19. rain and mud take 3:
    run: top_speed
    inputs: {race: {raining: true, muddy: true}}
    dice: []
    expect:
      - result == 13

  19. mud takes 3 from a corner's safe speed:
    run: take_corner
    inputs: {chariot: {speed: 8, javelins: 0}, race: {muddy: true}, safe_speed: 8}
    dice: [1, 1, 1]
    answers: {corner_cell: nothing}
    expect:
      - chariot.endurance == 32

  19. a driver dragged in mud takes a third of the die:
    run: drag_driver
    inputs: {chariot: {driver: dragged}, race: {muddy: true}}
    dice: [5]
    expect:
      - chariot.hits == 8

  19. a driver on foot in mud moves a third, rounded down:
    run: run_on_foot
    inputs: {chariot: {driver: on_foot, hits: 8}, race: {muddy: true}}
    dice: []
    expect:
      - result == 2
