sheets:
  chariot:
    about: A team, a car and its driver. The defaults are a legal build.
    summary: [speed, horses, endurance, hits, modifier, left_wheel, right_wheel, flipped]
    fields:
      name: {type: text, default: Chariot}

      # What the build buys. Wheels, endurance and weapons count down as they are used up.
      horse_1: {default: 4, min: 1}
      horse_2: {default: 4, min: 1}
      horse_3: {default: 4, min: 1}
      horse_4: {default: 4, min: 1}
      driver_modifier: 0
      driver_hits: {default: 10, min: 1}
      whip: {one_of: [none, normal, long], default: normal}
      left_wheel: {default: 6, min: 0}
      right_wheel: {default: 6, min: 0}
      endurance: {default: 35, min: 0}
      left_blades: blades
      right_blades: blades
      sand_bags: {default: 1, min: 0}
      knives: {default: 1, min: 0}
      javelins: {default: 1, min: 0}
      small_knife: true
      car:
        one_of: [light, normal, heavy]
        default: ${'normal' if left_blades == 'none' and right_blades == 'none' else 'heavy'}
        assumed: The build chart gives no weight, so a car with any blades is heavy and any other is normal.

      # The team and the car.
      horses:
        type: list of int
        default: ${[horse_1, horse_2, horse_3, horse_4]}
        min: 0
        about: Each horse's speed, which is also its hits, from left to right. A dead horse has 0.
      horses_cut: {default: 0, min: 0, about: Dead horses that have been cut free., title: Horses cut free}
      left_damage: {default: 0, min: 0, about: Points that the left wheel has lost., title: Left wheel damage}
      right_damage: {default: 0, min: 0, about: Points that the right wheel has lost., title: Right wheel damage}
      flipped: false

      # The driver.
      hits:
        type: int
        default: ${driver_hits}
        min: 0
        max: ${driver_hits}
        about: The driver's hits left.
      driver: {one_of: [driving, dragged, on_foot], default: driving}
      modifier_lost: {default: 0, min: 0, about: What critical hits have taken from the modifier.}
      weak_arm: {default: false, about: Voluntary strain rolls are halved.}
      eye_wounds: {type: list of text, about: The sides from which the driver cannot evade.}

      # Effects that run out.
      blinded: {default: false, about: The speed is locked until the driver regains control.}
      straight_turns: {default: 0, min: 0, about: "Turns that must be driven straight, counting this one.", title: Turns to go straight}
      jostled: {default: 0, min: 0, about: What jostling still takes from the modifier.}
      slowed: {default: 0, min: 0, about: Speed that the next move loses., title: Speed to lose}

      # This turn.
      speed:
        type: int
        default: ${sum(horses)}
        min: 0
        about: This turn's speed. Until one is written it is the team's.
      wrote_s: {default: false, about: This turn's speed was written with an S., title: Speed written with an S}
      strained: {default: false, about: The team has been whipped on this turn.}
      javelin_used: {default: false, about: The javelin has been used this turn.}
      fresh_carcass: {default: false, about: A dead horse was cut free this turn.}

    derived:
      modifier:
        value: driver_modifier - modifier_lost - jostled - (0 if hits == driver_hits else wound_penalty(hits, driver_hits))
        about: The driver's modifier, less what wounds and jostling have taken.
      team_speed: sum(horses)
      living_horses:
        value: "[horse for horse in range(1, len(horses)) if horses[horse] > 0]"
        about: The horses that are still alive.
      dead_in_harness:
        value: len(horses) - len(living_horses) - horses_cut
        about: The dead horses that are not yet cut free.
      driving:
        value: driver == 'driving' and hits > 0
        about: The driver is alive and in the car.
      in_control:
        value: driver == 'driving' and hits > 0 and not blinded
        about: The driver is driving, and is not blinded.
      has_knife:
        value: small_knife or knives > 0
        about: The driver has a knife of any kind.
      uneven_blades:
        value: left_blades != right_blades
        about: The blades on the two sides differ.

    presets:
      red: {name: Red, horse_1: 5, horse_2: 4, horse_3: 3, horse_4: 4}
      blue: {name: Blue, horse_1: 4, horse_2: 4, horse_3: 4, horse_4: 4, left_wheel: 8, endurance: 30}

tables:
  facing_side:
    title: The side that faces the defender
    about: The attacker's side that faces this side of the defender.
    inputs: {side: side}
    heading: The defender's side
    key: side
    rows:
      left: {value: right}
      right: {value: left}

  away_from:
    title: The way out of an attack
    about: The way that a chariot moves to get away from this side.
    assumed: The race runs anticlockwise, so the inside of the track is on the left.
    inputs: {side: side}
    heading: The side of the attack
    key: side
    rows:
      left: {value: outward}
      right: {value: inward}
