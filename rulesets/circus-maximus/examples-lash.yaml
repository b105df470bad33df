examples:
  3. a long whip moves two columns right:
    run: lash_column
    inputs: {attacker: {whip: long}}
    dice: [3, 4, 3, 3]
    expect:
      - result == 3

  3. a long whip stops at the last column:
    run: lash_column
    inputs: {attacker: {whip: long}}
    dice: [5, 5, 3, 3]
    expect:
      - result == 5

  28. the column is the attacker's total less the defender's:
    run: lash_column
    inputs: {attacker: {driver_modifier: 1}, defender: {driver_modifier: 3}}
    dice: [4, 4, 3, 4]
    expect:
      - result == -1

  28. the first column is -4:
    run: lash_column
    dice: [1, 1, 6, 6]
    expect:
      - result == -4

  28. 146 lashes in 1296 fall in column 0:
    run: lash_column
    chance:
      result == 0: 146/1296

  28. a lash needs a whip:
    run: lash_driver
    inputs: {attacker: {whip: none}}
    refused: true

  28. an empty cell does nothing:
    run: lash_driver
    dice: [3, 4, 3, 4, 3, 4]
    answers: {lash_cell: nothing}
    expect:
      - result == 'nothing'
      - defender.hits == 10

  28. B is a brake for 2 endurance:
    run: lash_driver
    dice: [3, 4, 3, 4, 3, 4]
    answers: {lash_cell: B}
    expect:
      - defender.endurance == 33
      - defender.hits == 10

  28. B is a wound for a driver who will not brake:
    run: lash_driver
    dice: [3, 4, 3, 4, 3, 4, 2, 4, 4]
    answers: {lash_cell: B, reaction: wound}
    expect:
      - defender.endurance == 35
      - defender.hits == 9

  28. B is a wound for a driver who cannot brake:
    run: lash_driver
    inputs: {defender: {endurance: 1}}
    dice: [3, 4, 3, 4, 3, 4, 2, 4, 4]
    answers: {lash_cell: B}
    expect:
      - defender.hits == 9

  28. S is a swerve and no wound:
    run: lash_driver
    dice: [3, 4, 3, 4, 3, 4]
    answers: {lash_cell: S}
    expect:
      - result == 'S'
      - defender.hits == 10

  28. M takes a die from the next move:
    run: lash_driver
    dice: [3, 4, 3, 4, 3, 4, 5]
    answers: {lash_cell: M}
    expect:
      - defender.slowed == 5

  28. an M slows one move only:
    run: write_speed
    inputs: {chariot: {slowed: 5}, race: {turn: 2}, written: 16}
    dice: []
    expect:
      - result == 11
      - chariot.slowed == 0

  28. W is a hit, an M and a critical hit roll:
    run: lash_driver
    dice: [3, 4, 3, 4, 3, 4, 2, 3, 4]
    answers: {lash_cell: W}
    expect:
      - defender.hits == 8
      - defender.slowed == 2

  28. G grabs the whip:
    run: lash_driver
    inputs: {attacker: {whip: long}, defender: {whip: none}}
    dice: [3, 4, 3, 4, 3, 4]
    answers: {lash_cell: G}
    expect:
      - attacker.whip == 'none'
      - defender.whip == 'long'

  30. a 2 pulls the driver out and loses the whip:
    run: critical_hit
    dice: [1, 1]
    expect:
      - defender.driver == 'dragged'
      - attacker.whip == 'none'

  30. a 3 takes 1 from the modifier:
    run: critical_hit
    dice: [1, 2]
    expect:
      - defender.modifier == -1

  30. a 4 weakens the arm:
    run: critical_hit
    dice: [2, 2]
    expect:
      - defender.weak_arm

  30. a weak arm halves the strain roll, rounded up:
    run: voluntary_strain
    inputs: {chariot: {weak_arm: true, wrote_s: true, speed: 8}}
    dice: [5]
    expect:
      - result == 3

  30. a 5 wounds the eye on that side:
    run: critical_hit
    dice: [2, 3]
    expect:
      - defender.eye_wounds == ['left']

  30. an eye wound stops evading from that side:
    run: evade
    inputs: {defender: {eye_wounds: [left]}}
    refused: true

  30. an eye wound allows evading from the other side, and a tie evades:
    run: evade
    inputs: {defender: {eye_wounds: [left]}, side: right}
    dice: [3, 4, 3, 4]
    expect:
      - result == 'evades'

  30. an eye wound still allows braking:
    run: evade
    inputs: {defender: {eye_wounds: [left]}, by: braking}
    dice: [4, 4, 3, 4]
    expect:
      - result == 'evades'
      - defender.endurance == 33

  30. a lower roll than the attacker's fails to evade:
    run: evade
    inputs: {attacker: {driver_modifier: 1}}
    dice: [3, 4, 3, 4]
    expect:
      - result == 'fails'

  30. a 6 repeats the lash:
    run: critical_hit
    dice: [3, 3, 4, 4, 6]
    answers: {lash_cell: M}
    expect:
      - result == 'lashed_again'
      - defender.slowed == 6

  30. a 7 is one more hit:
    run: critical_hit
    dice: [3, 4]
    expect:
      - defender.hits == 9

  30. an 11 is nothing:
    run: critical_hit
    dice: [5, 6]
    expect:
      - result == 'no_effect'
      - defender.hits == 10

  30. on a 12 the lower of dice and hits is dragged:
    run: critical_hit
    inputs: {attacker: {hits: 6}}
    dice: [6, 6, 5, 5, 3, 4]
    expect:
      - attacker.driver == 'dragged'
      - defender.driving
      - attacker.whip == 'none'

  30. a tie drags nobody:
    run: critical_hit
    dice: [6, 6, 3, 4, 3, 4]
    expect:
      - attacker.driving and defender.driving
      - attacker.whip == 'none'
