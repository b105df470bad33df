examples:
  22. with more than half the hits left the modifier holds:
    run: wound_driver
    inputs: {hits: 4}
    dice: []
    expect:
      - chariot.modifier == 0

  22. half the hits lost is one off the modifier:
    run: wound_driver
    inputs: {hits: 5}
    dice: []
    expect:
      - chariot.modifier == -1

  22. a third of the hits left is two off the modifier:
    run: wound_driver
    inputs: {chariot: {driver_hits: 12}, hits: 8}
    dice: []
    expect:
      - chariot.modifier == -2

  22. with none left the car flips:
    run: wound_driver
    inputs: {chariot: {hits: 2}, hits: 5}
    dice: []
    expect:
      - chariot.hits == 0
      - chariot.flipped

  33. a dragged driver cuts free on the hits left or less:
    run: cut_driver_free
    inputs: {chariot: {driver: dragged, hits: 7, driver_modifier: 1}}
    dice: [4, 4]
    expect:
      - result == 'cut_free'
      - chariot.driver == 'on_foot'

  33. a roll above the hits left fails to cut the reins:
    run: cut_driver_free
    inputs: {chariot: {driver: dragged, hits: 7, driver_modifier: 1}}
    dice: [4, 5]
    expect:
      - result == 'fails'
      - chariot.driver == 'dragged'

  33. dragging costs half a die, rounded up:
    run: drag_driver
    inputs: {chariot: {driver: dragged}}
    dice: [5]
    expect:
      - chariot.hits == 7

  33. a driver on foot moves half the hits left, rounded up:
    run: run_on_foot
    inputs: {chariot: {driver: on_foot, hits: 7}}
    dice: []
    expect:
      - result == 4

  33. a driver at the reins is not dragged:
    run: drag_driver
    refused: true
