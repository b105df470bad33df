# The inn at the crossroads, as its GM typed it.
title:   'The inn'

constants:
  toll:  2    # in pence
  fare: {value: 3, assumed: The book names no fare.}
  rooms:
    attic: 1
    # Only for the rich.
    suite: 5

sheets:
  guest:
    fields:
      name: {default: "Guest"}
      coins: 10
      luck: {default: 1, min: 0}
      hearty: false
    derived:
      rich: coins > 20
    presets:
      pedlar: { name: Pedlar,  coins: 4 }
      knight:
          name: 'Knight'
          coins: 30   # he says

tables:
  weather:
    roll: 1d6 # at dawn
    rows:
      # Fair days.
      1-3: {id: sun, text: The sun shines.}

      # Foul days.
      4-5:
        id: rain
        text: >
          It rains,
          and rains.
      6: "A storm: it breaks."   # rare
  brawl:
    inputs: {who: guest}
    roll: 2d6
    rows:
      6 or less: 1
      7-9: {value: 2, about: A black eye.}
      10+:
        value: 4
        steps:
        - who.coins -= 3
  price:
    inputs: {item: {default: ale}}
    key: item
    rows: {ale: 1, bread: 2,   wine: 6}
  road:
    inputs: {ground: {one_of: [dry, wet], default: dry}}
    roll: 1d6
    column: ground
    columns: [dry, wet]
    rows:
      #     dry  wet
      1-4: [3,   2]
      5-6: [2,   1]
  stranger:
    rows:
    - a pedlar   # with a mule
    # Seldom seen.
    - {text: a monk, weight: 2}
    - a knight
  omen:
    rows: [a crow,  a red moon, a bell]

rules:
  haggle:
    inputs: {who: guest}
    steps:
      - needed = 4   # hard
      # The dice decide.
      - if: 1d6 >= needed
        then:
          - {id: discount, do: who.coins += 1}
        else: who.luck -= 1
      - who.coins -= toll
      - return who.coins

builds:
  outfit:
    budget: 10
    options:
      cloak: {costs: {none: 0, wool: 2}}
      candles: {each: 1, max: 5}
