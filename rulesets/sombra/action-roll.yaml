# The action roll (rules 1 to 5): three d10, at or under skill plus attribute.

tables:
  level:
    title: Level of success or failure
    about: How good a success is, or how bad a failure.
    source: Rol Negro, "Combate y heridas" (2011); the figures are the publisher's (edsombra.com)
    inputs:
      damage_dice: {type: int, min: 2, max: 20, about: The two damage dice added together.}
      triple: {default: false, title: Three equal dice, about: All three dice show the same number.}
    heading: The two damage dice added together
    key: damage_dice
    column_heading: The three dice
    column: "'triple' if triple else 'mixed'"
    columns: [mixed, triple]
    rows:
      2-4:
        - value: low
        - value: high
          assumed: Three equal dice are high even when the damage dice total 4 or less.
      5-20:
        - value: medium
        - value: high

constants:
  grade:
    value: 5
    about: One grade of difficulty.
    source: The publisher's articles (edsombra.com)

rules:
  action_roll:
    about: Roll the shadow die and then the two damage dice. With the difficulty, they must not pass the target.
    source: The publisher's articles (edsombra.com), and Rol Negro, "El Sistema Sombra"
    inputs:
      target: {type: int, title: Target number, about: Skill plus attribute.}
      difficulty: {default: 0, about: Added to the dice.}
    steps:
      - shadow = 1d10
      - damage_dice = faces(2d10)
      - low = damage_dice[1]
      - high = damage_dice[2]
      - level = level(low + high, shadow == low and low == high)
      - total = shadow + low + high + difficulty
      - success = total <= target
      - outcome = 'success' if success else 'failure'
      - if: difficulty == 0
        then:
          - say: "Shadow die ${shadow}, damage dice ${low} and ${high}: ${total} against ${target}, a ${level} ${outcome}."
        else:
          - say: "Shadow die ${shadow}, damage dice ${low} and ${high}, difficulty ${difficulty}: ${total} against ${target}, a ${level} ${outcome}."
      - return record(success=success, level=level, shadow=shadow, low=low, high=high)
