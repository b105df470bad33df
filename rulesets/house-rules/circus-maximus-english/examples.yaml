examples:
  7. in English the thrower's modifier comes off the knife's total:
    run: throw_knife
    inputs: {attacker: {driver_modifier: 2}, range: 2}
    dice: [2, 3, 4, 4]
    expect:
      - result == 'light_wound'
  7. in English a modifier of 1 hits four times in six at range 1:
    run: throw_knife
    inputs: {attacker: {driver_modifier: 1}}
    chance:
      result != 'miss': 2/3
  10. in English one's own javelin misses below ten:
    run: own_javelin
    inputs: {chariot: {driver_modifier: 1}}
    dice: [5, 5]
    expect:
      - result == 'miss'
      - chariot.hits == 10
  10. in English one's own javelin strikes on ten:
    run: own_javelin
    dice: [5, 5, 4, 4]
    expect:
      - result == 'light_wound'
      - chariot.hits == 9
  16. in English the rain is rolled for on the second turn:
    run: new_turn
    inputs: {race: {raining: true}}
    dice: [1]
    expect:
      - not race.raining
  16. in English the rain is not rolled for on the third turn:
    run: new_turn
    inputs: {race: {raining: true, turn: 2}}
    dice: []
    expect:
      - race.raining
  19. in English running in mud rounds up:
    run: run_on_foot
    inputs: {chariot: {driver: on_foot, hits: 7}, race: {muddy: true}}
    expect:
      - result == 3
  5. in English long blades make a roll of 5 a 9, which is 2 hits:
    run: ram_horses
    inputs: {attacker: {right_blades: long, javelins: 0}, defender: {javelins: 0}}
    dice: [2, 3, 1, 1]
    expect:
      - result == 2
      - defender.horses == [2, 4, 4, 4]
  5. in English blades make a roll of 6 an 8, which is 3 points off the wheel:
    run: ram_wheel
    inputs: {rammer: {right_blades: normal}}
    dice: [3, 3, 6, 6]
    expect:
      - rammed.left_damage == 3
