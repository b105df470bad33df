# Dice are listed as rolled: the shadow die, then the two damage dice.

examples:
  1. the shadow die comes first, and the other two are sorted:
    run: action_roll
    inputs: {target: 20}
    dice: [4, 9, 2]
    expect:
      - result.shadow == 4
      - result.low == 2
      - result.high == 9
  1. a face printed 0 is worth 10:
    run: action_roll
    inputs: {target: 12}
    dice: [0, 1, 2]
    expect:
      - result.shadow == 10
      - not result.success
  2. a total equal to the target succeeds:
    run: action_roll
    inputs: {target: 15}
    dice: [5, 4, 6]
    expect:
      - result.success
  2. difficulty is added to the dice:
    run: action_roll
    inputs: {target: 19, difficulty: 5}
    dice: [5, 4, 6]
    expect:
      - not result.success
  3. damage dice totalling 4 are low:
    run: action_roll
    inputs: {target: 15}
    dice: [7, 1, 3]
    expect:
      - result.level == 'low'
  3. damage dice totalling 5 are medium:
    run: action_roll
    inputs: {target: 15}
    dice: [7, 2, 3]
    expect:
      - result.level == 'medium'
  3. three equal dice are high, in a failure too:
    run: action_roll
    inputs: {target: 15}
    dice: [8, 8, 8]
    expect:
      - result.level == 'high'
      - not result.success
  3. a triple that also totals low is high:
    run: action_roll
    inputs: {target: 15}
    dice: [2, 2, 2]
    expect:
      - result.level == 'high'
  3. how often each level comes up:
    # Ten triples. Six pairs total 4 or less, with ten shadow dice each, less two triples.
    run: action_roll
    inputs: {target: 15}
    chance:
      result.level == 'high': 10/1000
      result.level == 'low': 58/1000
      result.level == 'medium': 932/1000
  4. the roll gives a record of five parts:
    run: action_roll
    inputs: {target: 14}
    dice: [3, 7, 4]
    expect:
      - result == record(success=true, level='medium', shadow=3, low=4, high=7)
  5. a total of 8 is among the successes at target 8:
    run: action_roll
    inputs: {target: 8}
    dice: [1, 2, 5]
    expect:
      - result.success
  5. the publisher's 5.6% at target 8:
    run: action_roll
    inputs: {target: 8}
    chance:
      result.success: 7/125
  5. the publisher's 12% at target 10:
    run: action_roll
    inputs: {target: 10}
    chance:
      result.success: 3/25
