examples:
  4. uneven blades add 2 to corner strain:
    run: corner_roll
    inputs: {chariot: {left_blades: normal}}
    dice: [3, 3, 4]
    expect:
      - result == 12

  4. matching blades add nothing to corner strain:
    run: corner_roll
    inputs: {chariot: {left_blades: long, right_blades: long}}
    dice: [3, 3, 4]
    expect:
      - result == 10

  4. uneven blades take 1 from a flip check:
    run: flip_check
    inputs: {chariot: {left_blades: long, right_blades: normal, left_wheel: 3, left_damage: 3}}
    dice: [1, 2]
    expect:
      - chariot.flipped

  5. blades add 2 to the damage and nothing to the roll:
    run: ram_wheel
    inputs: {rammer: {right_blades: normal}}
    dice: [3, 3, 6, 6]
    expect:
      - rammed.left_damage == 2 + 2

  5. long blades add 4:
    run: ram_horses
    inputs:
      attacker: {left_blades: long, javelins: 0}
      defender: {horse_4: 6, horse_1: 6, javelins: 0}
      side: right
    dice: [3, 3, 1, 1]
    expect:
      - result == 1 + 4
      - defender.horses == [6, 4, 4, 1]

  5. blades on the far side only make the car heavy:
    run: ram_wheel
    inputs: {rammer: {left_blades: long}}
    dice: [3, 3, 6, 6]
    expect:
      - rammed.left_damage == 3

  23. a 6 damages the attacker:
    run: ram_car
    inputs: {attacker: {javelins: 0}, defender: {javelins: 0}}
    dice: [2, 2, 2, 1, 1]
    expect:
      - result == 'attacker'
      - attacker.right_wheel == 5
      - defender.left_wheel == 6

  23. a 7 damages both:
    run: ram_car
    inputs: {attacker: {javelins: 0}, defender: {javelins: 0}, side: right}
    dice: [2, 2, 3, 1, 1, 1, 1]
    expect:
      - result == 'both'
      - attacker.left_wheel == 5
      - defender.right_wheel == 5

  23. both modifiers count, and make an 11 a 13:
    run: ram_car
    inputs: {attacker: {driver_modifier: 3, javelins: 0}, defender: {driver_modifier: 1, javelins: 0}}
    dice: [3, 4, 4, 1, 1]
    expect:
      - result == 'defender'
      - defender.left_wheel == 5
      - attacker.right_wheel == 6

  23. an involuntary ram makes a 15 a 12:
    run: ram_car
    inputs: {attacker: {javelins: 0}, defender: {javelins: 0}, involuntary: true}
    dice: [5, 5, 5]
    expect:
      - result == 'neither'

  23. an even ram damages neither car 79 times in 216:
    run: car_collision
    chance:
      result == 'neither': 79/216

  24. a total of 4 takes 1 from the wheel:
    run: ram_wheel
    inputs: {rammed: {left_wheel: 10}}
    dice: [2, 2]
    expect:
      - rammed.left_wheel == 10 - 1

  24. a total of 7 takes 2 from the wheel:
    run: ram_wheel
    inputs: {rammed: {left_wheel: 10}}
    dice: [3, 4, 6, 6]
    expect:
      - rammed.left_wheel == 10 - 2

  24. a total of 8 takes 3 from the wheel:
    run: ram_wheel
    inputs: {rammed: {left_wheel: 10}}
    dice: [4, 4, 6, 6]
    expect:
      - rammed.left_wheel == 10 - 3

  24. a total of 11 takes 4 from the wheel:
    run: ram_wheel
    inputs: {rammed: {left_wheel: 10}}
    dice: [5, 6, 6, 6]
    expect:
      - rammed.left_wheel == 10 - 4

  24. a total of 12 takes 5 from the wheel:
    run: ram_wheel
    inputs: {rammed: {left_wheel: 10}}
    dice: [6, 6, 6, 6]
    expect:
      - rammed.left_wheel == 10 - 5

  24. a heavy car's 10 is a 13 and takes 6:
    run: ram_wheel
    inputs: {rammer: {car: heavy}, rammed: {left_wheel: 10}}
    dice: [5, 5, 6, 6]
    expect:
      - rammed.left_wheel == 10 - 6

  24. a heavy car's 11 is a 14 and takes 7:
    run: ram_wheel
    inputs: {rammer: {car: heavy}, rammed: {left_wheel: 10}}
    dice: [5, 6, 6, 6]
    expect:
      - rammed.left_wheel == 10 - 7

  24. a heavy car's 12 is a 15 and takes 8:
    run: ram_wheel
    inputs: {rammer: {car: heavy}, rammed: {left_wheel: 10}}
    dice: [6, 6, 6, 6]
    expect:
      - rammed.left_wheel == 10 - 8

  24. a light car's 7 is a 4 and takes 1:
    run: ram_wheel
    inputs: {rammer: {car: light}}
    dice: [3, 4]
    expect:
      - rammed.left_wheel == 5

  25. a 5 leaves the horse unhurt:
    run: ram_horses
    inputs: {attacker: {javelins: 0}, defender: {javelins: 0}}
    dice: [2, 3]
    expect:
      - result == 0
      - defender.horses == [4, 4, 4, 4]

  25. a total of 8 takes 1 from the nearest horse:
    run: ram_horses
    inputs: {attacker: {javelins: 0}, defender: {javelins: 0}}
    dice: [4, 4, 1, 1]
    expect:
      - defender.horses == [3, 4, 4, 4]

  25. a total of 9 takes 2 from the nearest horse:
    run: ram_horses
    inputs: {attacker: {javelins: 0}, defender: {javelins: 0}}
    dice: [4, 5, 1, 1]
    expect:
      - defender.horses == [2, 4, 4, 4]

  25. a total of 11 takes 3 from the nearest horse:
    run: ram_horses
    inputs: {attacker: {javelins: 0}, defender: {javelins: 0}}
    dice: [5, 6, 1, 1]
    expect:
      - defender.horses == [1, 4, 4, 4]

  25. a total of 12 takes 4:
    run: ram_horses
    inputs: {attacker: {javelins: 0}, defender: {javelins: 0}}
    dice: [6, 6]
    expect:
      - result == 4
      - defender.horses == [0, 4, 4, 4]

  25. a heavy car's 10 is a 13 and takes 5:
    run: ram_horses
    inputs: {attacker: {car: heavy, javelins: 0}, defender: {javelins: 0}}
    dice: [5, 5]
    expect:
      - result == 5

  25. a heavy car's 11 is a 14 and takes 6:
    run: ram_horses
    inputs: {attacker: {car: heavy, javelins: 0}, defender: {javelins: 0}}
    dice: [5, 6]
    expect:
      - result == 6

  25. a heavy car's 12 is a 15 and takes 8:
    run: ram_horses
    inputs: {attacker: {car: heavy, javelins: 0}, defender: {javelins: 0}}
    dice: [6, 6]
    expect:
      - result == 8

  26. above the damage is safe:
    run: flip_check
    inputs: {chariot: {left_wheel: 2, left_damage: 4}}
    dice: [2, 3]
    expect:
      - not result
      - chariot.left_damage == 4

  26. equal is one more point:
    run: flip_check
    inputs: {chariot: {left_wheel: 2, left_damage: 4}}
    dice: [2, 2]
    expect:
      - not result
      - chariot.left_damage == 5
      - chariot.left_wheel == 1

  26. below is a flip:
    run: flip_check
    inputs: {chariot: {left_wheel: 2, left_damage: 4}}
    dice: [1, 2]
    expect:
      - result
      - chariot.driver == 'dragged'

  26. four points of damage flip one car in 12:
    run: flip_check
    inputs: {chariot: {left_wheel: 2, left_damage: 4}}
    chance:
      result: 1/12

  26. each damaged wheel is checked:
    run: flip_check
    inputs: {chariot: {left_wheel: 5, left_damage: 1, right_wheel: 3, right_damage: 3}}
    dice: [1, 1, 1, 1]
    expect:
      - result

  26. a wheel with no points left flips without a roll:
    run: ram_wheel
    inputs: {rammed: {left_wheel: 2}}
    dice: [3, 3]
    expect:
      - rammed.flipped

  26. a speed of 14 calls for a check:
    run: write_speed
    inputs: {chariot: {left_wheel: 2, left_damage: 4}, race: {turn: 2}, written: 14}
    dice: [1, 1]
    expect:
      - chariot.flipped

  26. a speed of 13 calls for no check:
    run: write_speed
    inputs: {chariot: {left_wheel: 2, left_damage: 4}, race: {turn: 2}, written: 13}
    dice: []
    expect:
      - not chariot.flipped

  26. whipping the team up to 14 calls for a check:
    run: voluntary_strain
    inputs: {chariot: {left_wheel: 2, left_damage: 4, speed: 13, wrote_s: true}}
    dice: [1, 1, 1]
    expect:
      - chariot.flipped

  26. straining in a corner calls for a check:
    run: take_corner
    inputs: {chariot: {left_wheel: 2, left_damage: 4, speed: 9}, safe_speed: 8}
    dice: [1, 1, 1, 1, 1]
    answers: {corner_cell: nothing}
    expect:
      - chariot.flipped

  23. a chariot cannot ram itself:
    run: ram_car
    inputs: {defender: {$sheet: attacker}}
    refused: true
