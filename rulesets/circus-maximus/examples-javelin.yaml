examples:
  9. a nine misses and the javelin is kept:
    run: use_javelin
    dice: [4, 5]
    expect:
      - result == 'miss'
      - attacker.javelins == 1
      - attacker.javelin_used

  9. the defender's modifier does not count:
    run: use_javelin
    inputs: {attacker: {driver_modifier: 1}, defender: {driver_modifier: 3}}
    dice: [4, 5, 4, 5]
    expect:
      - result == 'light_wound'
      - defender.hits == 9

  9. a six is a grave wound:
    run: javelin_attack
    dice: [3, 3, 4]
    expect:
      - result == 'grave_wound'
      - defender.hits == 6

  9. a ten kills:
    run: javelin_attack
    inputs: {defender: red}
    dice: [5, 5]
    expect:
      - result == 'dead'
      - defender.hits == 0

  9. a grave wound to a horse is a die of hits:
    run: use_javelin
    inputs: {aim: horse}
    dice: [5, 5, 3, 3, 2, 4, 4]
    expect:
      - result == 'grave_wound'
      - defender.horses == [2, 4, 4, 4]
      - defender.hits == 10

  9. a twelve aimed at a horse kills the horse:
    run: javelin_attack
    inputs: {aim: horse, side: right}
    dice: [6, 6]
    expect:
      - defender.horses == [4, 4, 4, 0]
      - defender.hits == 10

  9. one javelin hit in six kills:
    run: javelin_attack
    chance:
      result == 'dead': 1/6

  9. one javelin attack in 36 kills:
    run: use_javelin
    chance:
      defender.hits == 0: 1/36

  9. a javelin is used once a turn:
    run: use_javelin
    inputs: {attacker: {javelin_used: true}}
    refused: true

  9. a new turn frees the javelin:
    run: recover
    inputs: {chariot: {javelin_used: true}}
    dice: []
    expect:
      - not chariot.javelin_used

  10. straining in a corner risks one's own javelin:
    run: take_corner
    inputs: {chariot: {speed: 9}, safe_speed: 8}
    dice: [1, 1, 1, 4, 4]
    answers: {corner_cell: nothing}
    expect:
      - chariot.hits == 9

  10. rammer and rammed both risk their own javelins:
    run: ram_car
    dice: [3, 4, 4, 4, 4, 1, 1, 3]
    expect:
      - result == 'neither'
      - attacker.hits == 9
      - defender.hits == 7
