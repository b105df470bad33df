# The fighter's sheet, and a few fighters to try the rules with.

sheets:
  fighter:
    summary: [wounds, blows, life, stunned, knocked_out, dead]
    fields:
      name: {type: text, default: Fighter}
      side: {type: text, default: "${name}", about: Fighters on the same side do not attack each other.}

      # Attributes
      speed: {default: 5, min: 0}
      agility: {default: 5, min: 0}
      strength: {default: 5, min: 0}
      resistance: {default: 5, min: 1}
      movement: {default: 10, min: 0, about: Metres in a round.}

      # Roll targets: skill plus attribute
      shooting: 15
      fighting: 15
      dodge: {default: 12, title: Dodge}

      # Equipment
      weapon: {type: weapon, default: pistol}
      weapon_arm: {one_of: [right_arm, left_arm], default: right_arm}
      vest: {default: false, title: Bulletproof vest, about: Wears a bulletproof vest.}

      # Harm
      wounds:
        type: int
        default: 0
        min: 0
        max: ${life_per_resistance * resistance}
        about: Points of lethal damage.
      blows:
        type: int
        default: ${wounds}
        min: 0
        max: ${life_per_resistance * resistance}
        about: Points of damage of any kind, wounds included.
      knocked_out:
        type: bool
        default: ${max(blows, wounds) >= life_per_resistance * resistance}
        about: Out of the fight, whether unconscious or dead.
      chest_hurt: {default: false, title: Chest wounded}
      weapon_arm_hurt: {default: false, title: Weapon arm wounded}
      other_arm_hurt: {default: false, title: Other arm wounded}

      # What passes
      stunned: {default: 0, min: 0, title: Rounds stunned, about: Rounds still to lose.}
      prone: false
      aimed: {default: false, title: Has aimed, about: Has spent a full round aiming.}
      disarmed: {default: false, about: The weapon lies on the ground.}
      held_by: {type: text, default: "", about: The name of whoever holds this fighter.}

    derived:
      initiative: speed
      secondary_initiative: agility
      life: {title: Maximum life, value: life_per_resistance * resistance}
      dead: wounds >= life
      can_act:
        value: not knocked_out and stunned == 0
        about: Is neither knocked out nor stunned.
      held:
        value: held_by != ''
        about: Someone holds this fighter.
      armed:
        value: weapon.droppable and not disarmed
        about: Has a weapon in hand.
      body_penalty:
        value: chest_wound_penalty if chest_hurt else 0
        about: The difficulty that a chest wound adds.
      attack_penalty:
        value: body_penalty + (arm_wound_penalty if weapon_arm_hurt else 0)
        about: The difficulty that wounds in the chest and the weapon arm add.
      unprotected:
        value: "[face for face in range(1, 10) if not vest or location(face) not in vest_covers]"
        about: The faces of the shadow die on which a bullet would wound.

    presets:
      deke:
        about: A mobster, quick on the draw.
        name: Deke
        side: mob
        speed: 6
        agility: 5
        strength: 6
        resistance: 5
        shooting: 14
        fighting: 16
        dodge: 12
        weapon: pistol
      cop:
        about: A patrol officer, slower than Deke and a better shot.
        name: Cop
        side: law
        speed: 5
        agility: 6
        strength: 5
        resistance: 5
        shooting: 16
        fighting: 14
        dodge: 12
        weapon: pistol
      thug:
        about: Hired muscle with a knife.
        name: Thug
        side: mob
        speed: 4
        agility: 4
        strength: 7
        resistance: 6
        shooting: 10
        fighting: 17
        dodge: 10
        weapon: knife
      marksman:
        about: A police rifleman in a bulletproof vest.
        name: Marksman
        side: law
        speed: 4
        agility: 6
        strength: 6
        resistance: 5
        shooting: 19
        fighting: 12
        dodge: 11
        weapon: rifle
        vest: true
      archer:
        about: A poacher with a bow.
        name: Archer
        side: outlaws
        speed: 7
        agility: 7
        strength: 4
        resistance: 4
        shooting: 17
        fighting: 11
        dodge: 15
        weapon: bow
      boxer:
        about: A prizefighter who needs no weapon.
        name: Boxer
        side: outlaws
        speed: 6
        agility: 7
        strength: 7
        resistance: 6
        shooting: 8
        fighting: 19
        dodge: 16
        weapon: fists
