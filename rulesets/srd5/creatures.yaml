source: SRD 5.2.1, Monsters A-Z and Animals

constants:
  unarmored_ac: {value: 10, source: "SRD 5.2.1, Playing the Game, Armor Class"}
  unarmed_damage: {value: 1, source: "SRD 5.2.1, Rules Glossary, Unarmed Strike"}
  first_proficiency_bonus: {value: 2, source: "SRD 5.2.1, Playing the Game, Proficiency"}

sheets:
  creature:
    about: A monster or a character.
    summary: [hp, ac, conditions, dying, dead]
    fields:
      name: {default: Creature}
      character: {default: false, about: "A character makes death saves, where a monster dies at 0."}
      group: {type: text, default: "${name}", about: Monsters of one group share an initiative roll.}
      size: size
      cr: {title: Challenge Rating, default: "0"}
      xp: {title: Experience points, default: 0, min: 0}

      str: {title: Strength, type: score}
      dex: {title: Dexterity, type: score}
      con: {title: Constitution, type: score}
      int: {title: Intelligence, type: score}
      wis: {title: Wisdom, type: score}
      cha: {title: Charisma, type: score}
      saves: {type: map of int, about: The whole bonus of each save that is not just the ability's modifier.}
      skills: {type: map of int, about: The whole bonus of each skill that it has.}
      ac: {title: Armor Class, type: int, default: "${unarmored_ac + ability_modifier(dex)}"}
      initiative: {type: int, default: "${ability_modifier(dex)}"}
      max_hp: {title: Hit point maximum, default: 10, min: 1, about: "A monster's is the average of its hit dice. The 10 is only a stand-in."}
      hit_dice: {type: dice, default: "${max_hp}"}

      resistances: list of damage_type
      vulnerabilities: list of damage_type
      immunities: list of damage_type
      condition_immunities: list of condition
      traits: {type: list of text, one_of: [bloodied frenzy, pack tactics, undead fortitude]}
      regeneration: {default: 0, min: 0, about: Hit points regained at the start of each turn.}
      seared_by: {type: list of damage_type, about: Damage that stops regeneration for a turn.}
      aura: {type: dice, default: 0, about: "Fire damage to those near it, as its turn ends."}
      attacks:
        type: list of weapon
        default:
          - name: unarmed strike
            bonus: ${ability_modifier(str) + first_proficiency_bonus}
            damage: ${unarmed_damage + ability_modifier(str)}
      multiattack: {type: list of text, about: "The attacks that it makes in a turn, if that is not just its first."}
      breath: breath

      # What changes in play.
      hp: {title: Hit points, type: int, default: "${max_hp}", min: 0, max: "${max_hp}"}
      temp_hp: {title: Temporary hit points, default: 0, min: 0}
      conditions:
        type: list of condition
        about: One who is frightened can see what it fears, and one who is grappled attacks someone other than the grappler.
      exhaustion: {default: 0, min: 0, max: "${deadly_exhaustion}"}
      successes: {title: Death saves made, default: 0, min: 0}
      failures: {title: Death saves failed, default: 0, min: 0, max: "${failures_to_die}"}
      stable: false
      seared: {default: false, about: It will not regenerate on its next turn.}
      killed: {default: false, about: It has been killed outright.}

    derived:
      dead: >-
        killed or failures >= failures_to_die or exhaustion >= deadly_exhaustion
        or (hp == 0 and not character and regeneration == 0)
      dying: character and hp == 0 and not stable and not dead
      fighting: not dead and (hp > 0 or regeneration > 0)
      suffers: >-
        [condition for condition in conditions + (['unconscious', 'prone'] if hp == 0 or 'unconscious' in conditions else [])
        if condition not in condition_immunities]
      can_act: hp > 0 and not dead and not any([condition in cannot_act for condition in suffers])
      penalty: exhaustion * exhaustion_penalty
      frenzied: "'bloodied frenzy' in traits and hp <= max_hp / 2"
      routine: multiattack if len(multiattack) > 0 else [attacks[1].name]
      deals: >-
        [type for weapon in attacks if weapon.name in routine and max(weapon.damage) > 0 for type in weapon.types]
        + ([breath.type] if breath.dc > 0 else [])

    presets:
      commoner:
        name: Commoner
        about: Leaves out its Training.
        size: medium
        cr: "0"
        xp: 10
        ac: 10
        initiative: 0
        max_hp: 4
        hit_dice: 1d8
        str: 10
        dex: 10
        con: 10
        int: 10
        wis: 10
        cha: 10
        attacks:
          - {name: club, bonus: 2, damage: 1d4, type: bludgeoning}

      guard:
        name: Guard
        size: medium
        cr: "1/8"
        xp: 25
        ac: 16
        initiative: 1
        max_hp: 11
        hit_dice: 2d8 + 2
        str: 13
        dex: 12
        con: 12
        int: 10
        wis: 11
        cha: 10
        skills: {perception: 2}
        attacks:
          - {name: spear, bonus: 3, damage: 1d6 + 1, type: piercing, reach: 5, range: 20, long_range: 60}

      bandit:
        name: Bandit
        size: medium
        cr: "1/8"
        xp: 25
        ac: 12
        initiative: 1
        max_hp: 11
        hit_dice: 2d8 + 2
        str: 11
        dex: 12
        con: 12
        int: 10
        wis: 10
        cha: 10
        attacks:
          - {name: scimitar, bonus: 3, damage: 1d6 + 1, type: slashing}
          - {name: light crossbow, bonus: 3, damage: 1d8 + 1, type: piercing, range: 80, long_range: 320}

      bandit_captain:
        name: Bandit Captain
        about: Leaves out Parry.
        size: medium
        cr: "2"
        xp: 450
        ac: 15
        initiative: 3
        max_hp: 52
        hit_dice: 8d8 + 16
        str: 15
        dex: 16
        con: 14
        int: 14
        wis: 11
        cha: 14
        saves: {str: 4, dex: 5, wis: 2}
        skills: {athletics: 4, deception: 4}
        attacks:
          - {name: scimitar, bonus: 5, damage: 1d6 + 3, type: slashing}
          - {name: pistol, bonus: 5, damage: 1d10 + 3, type: piercing, range: 30, long_range: 90}
        multiattack: [scimitar, scimitar]

      cultist:
        name: Cultist
        size: medium
        cr: "1/8"
        xp: 25
        ac: 12
        initiative: 1
        max_hp: 9
        hit_dice: 2d8
        str: 11
        dex: 12
        con: 10
        int: 10
        wis: 11
        cha: 10
        saves: {wis: 2}
        skills: {deception: 2, religion: 2}
        attacks:
          - {name: ritual sickle, bonus: 3, damage: 1d4 + 1, type: slashing, plus: {necrotic: 1}}

      scout:
        name: Scout
        size: medium
        cr: "1/2"
        xp: 100
        ac: 13
        initiative: 2
        max_hp: 16
        hit_dice: 3d8 + 3
        str: 11
        dex: 14
        con: 12
        int: 11
        wis: 13
        cha: 11
        skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
        attacks:
          - {name: shortsword, bonus: 4, damage: 1d6 + 2, type: piercing}
          - {name: longbow, bonus: 4, damage: 1d8 + 2, type: piercing, range: 150, long_range: 600}
        multiattack: [shortsword, shortsword]

      tough:
        name: Tough
        size: medium
        cr: "1/2"
        xp: 100
        ac: 12
        initiative: 1
        max_hp: 32
        hit_dice: 5d8 + 10
        str: 15
        dex: 12
        con: 14
        int: 10
        wis: 10
        cha: 11
        traits: [pack tactics]
        attacks:
          - {name: mace, bonus: 4, damage: 1d6 + 2, type: bludgeoning}
          - {name: heavy crossbow, bonus: 3, damage: 1d10 + 1, type: piercing, range: 100, long_range: 400}

      warrior_infantry:
        name: Warrior Infantry
        size: medium
        cr: "1/8"
        xp: 25
        ac: 13
        initiative: 0
        max_hp: 9
        hit_dice: 2d8
        str: 13
        dex: 11
        con: 11
        int: 8
        wis: 11
        cha: 8
        traits: [pack tactics]
        attacks:
          - {name: spear, bonus: 3, damage: 1d6 + 1, type: piercing, reach: 5, range: 20, long_range: 60}

      warrior_veteran:
        name: Warrior Veteran
        about: Leaves out Parry.
        size: medium
        cr: "3"
        xp: 700
        ac: 17
        initiative: 3
        max_hp: 65
        hit_dice: 10d8 + 20
        str: 16
        dex: 13
        con: 14
        int: 10
        wis: 11
        cha: 10
        skills: {athletics: 5, perception: 2}
        attacks:
          - {name: greatsword, bonus: 5, damage: 2d6 + 3, type: slashing}
          - {name: heavy crossbow, bonus: 3, damage: 2d10 + 1, type: piercing, range: 100, long_range: 400}
        multiattack: [greatsword, greatsword]

      berserker:
        name: Berserker
        size: medium
        cr: "2"
        xp: 450
        ac: 13
        initiative: 1
        max_hp: 67
        hit_dice: 9d8 + 27
        str: 16
        dex: 12
        con: 17
        int: 9
        wis: 11
        cha: 9
        traits: [bloodied frenzy]
        attacks:
          - {name: greataxe, bonus: 5, damage: 1d12 + 3, type: slashing}

      knight:
        name: Knight
        about: Leaves out Parry.
        size: medium
        cr: "3"
        xp: 700
        ac: 18
        initiative: 0
        max_hp: 52
        hit_dice: 8d8 + 16
        str: 16
        dex: 11
        con: 14
        int: 11
        wis: 11
        cha: 15
        saves: {con: 4, wis: 2}
        condition_immunities: [frightened]
        attacks:
          - {name: greatsword, bonus: 5, damage: 2d6 + 3, type: slashing, plus: {radiant: 1d8}}
          - {name: heavy crossbow, bonus: 2, damage: 2d10, type: piercing, plus: {radiant: 1d8}, range: 100, long_range: 400}
        multiattack: [greatsword, greatsword]

      mage:
        name: Mage
        about: Leaves out its spells.
        size: medium
        cr: "6"
        xp: 2300
        ac: 15
        initiative: 2
        max_hp: 81
        hit_dice: 18d8
        str: 9
        dex: 14
        con: 11
        int: 17
        wis: 12
        cha: 11
        saves: {int: 6, wis: 4}
        skills: {arcana: 6, history: 6, perception: 4}
        attacks:
          - {name: arcane burst, bonus: 6, damage: 3d8 + 3, type: force, reach: 5, range: 120}
        multiattack: [arcane burst, arcane burst, arcane burst]

      goblin_minion:
        name: Goblin Minion
        size: small
        cr: "1/8"
        xp: 25
        ac: 12
        initiative: 2
        max_hp: 7
        hit_dice: 2d6
        str: 8
        dex: 15
        con: 10
        int: 10
        wis: 8
        cha: 8
        skills: {stealth: 6}
        attacks:
          - {name: dagger, bonus: 4, damage: 1d4 + 2, type: piercing, reach: 5, range: 20, long_range: 60}

      goblin_warrior:
        name: Goblin Warrior
        size: small
        cr: "1/4"
        xp: 50
        ac: 15
        initiative: 2
        max_hp: 10
        hit_dice: 3d6
        str: 8
        dex: 15
        con: 10
        int: 10
        wis: 8
        cha: 8
        skills: {stealth: 6}
        attacks:
          - {name: scimitar, bonus: 4, damage: 1d6 + 2, type: slashing, with_advantage: 1d4}
          - {name: shortbow, bonus: 4, damage: 1d6 + 2, type: piercing, with_advantage: 1d4, range: 80, long_range: 320}

      goblin_boss:
        name: Goblin Boss
        about: Leaves out Redirect Attack.
        size: small
        cr: "1"
        xp: 200
        ac: 17
        initiative: 2
        max_hp: 21
        hit_dice: 6d6
        str: 10
        dex: 15
        con: 10
        int: 10
        wis: 8
        cha: 10
        skills: {stealth: 6}
        attacks:
          - {name: scimitar, bonus: 4, damage: 1d6 + 2, type: slashing, with_advantage: 1d4}
          - {name: shortbow, bonus: 4, damage: 1d6 + 2, type: piercing, with_advantage: 1d4, range: 80, long_range: 320}
        multiattack: [scimitar, scimitar]

      hobgoblin_warrior:
        name: Hobgoblin Warrior
        size: medium
        cr: "1/2"
        xp: 100
        ac: 18
        initiative: 3
        max_hp: 11
        hit_dice: 2d8 + 2
        str: 13
        dex: 12
        con: 12
        int: 10
        wis: 10
        cha: 9
        traits: [pack tactics]
        attacks:
          - {name: longsword, bonus: 3, damage: 2d10 + 1, type: slashing}
          - {name: longbow, bonus: 3, damage: 1d8 + 1, type: piercing, plus: {poison: 3d4}, range: 150, long_range: 600}

      kobold_warrior:
        name: Kobold Warrior
        about: Leaves out Sunlight Sensitivity.
        size: small
        cr: "1/8"
        xp: 25
        ac: 14
        initiative: 2
        max_hp: 7
        hit_dice: 3d6 - 3
        str: 7
        dex: 15
        con: 9
        int: 8
        wis: 7
        cha: 8
        traits: [pack tactics]
        attacks:
          - {name: dagger, bonus: 4, damage: 1d4 + 2, type: piercing, reach: 5, range: 20, long_range: 60}

      gnoll_warrior:
        name: Gnoll Warrior
        about: Leaves out Rampage.
        size: medium
        cr: "1/2"
        xp: 100
        ac: 15
        initiative: 1
        max_hp: 27
        hit_dice: 6d8
        str: 14
        dex: 12
        con: 11
        int: 6
        wis: 10
        cha: 7
        attacks:
          - {name: rend, bonus: 4, damage: 1d6 + 2, type: piercing}
          - {name: bone bow, bonus: 3, damage: 1d10 + 1, type: piercing, range: 150, long_range: 600}

      skeleton:
        name: Skeleton
        size: medium
        cr: "1/4"
        xp: 50
        ac: 14
        initiative: 3
        max_hp: 13
        hit_dice: 2d8 + 4
        str: 10
        dex: 16
        con: 15
        int: 6
        wis: 8
        cha: 5
        vulnerabilities: [bludgeoning]
        immunities: [poison]
        condition_immunities: [exhaustion, poisoned]
        attacks:
          - {name: shortsword, bonus: 5, damage: 1d6 + 3, type: piercing}
          - {name: shortbow, bonus: 5, damage: 1d6 + 3, type: piercing, range: 80, long_range: 320}

      zombie:
        name: Zombie
        size: medium
        cr: "1/4"
        xp: 50
        ac: 8
        initiative: -2
        max_hp: 15
        hit_dice: 2d8 + 6
        str: 13
        dex: 6
        con: 16
        int: 3
        wis: 6
        cha: 5
        saves: {wis: 0}
        immunities: [poison]
        condition_immunities: [exhaustion, poisoned]
        traits: [undead fortitude]
        attacks:
          - {name: slam, bonus: 3, damage: 1d8 + 1, type: bludgeoning}

      ogre_zombie:
        name: Ogre Zombie
        size: large
        cr: "2"
        xp: 450
        ac: 8
        initiative: -2
        max_hp: 85
        hit_dice: 9d10 + 36
        str: 19
        dex: 6
        con: 18
        int: 3
        wis: 6
        cha: 5
        saves: {wis: 0}
        immunities: [poison]
        condition_immunities: [exhaustion, poisoned]
        traits: [undead fortitude]
        attacks:
          - {name: slam, bonus: 6, damage: 2d8 + 4, type: bludgeoning}

      ghoul:
        name: Ghoul
        about: Leaves out the claw's paralysis.
        size: medium
        cr: "1"
        xp: 200
        ac: 12
        initiative: 2
        max_hp: 22
        hit_dice: 5d8
        str: 13
        dex: 15
        con: 10
        int: 7
        wis: 10
        cha: 6
        immunities: [poison]
        condition_immunities: [charmed, exhaustion, poisoned]
        attacks:
          - {name: bite, bonus: 4, damage: 1d6 + 2, type: piercing, plus: {necrotic: 1d6}}
          - {name: claw, bonus: 4, damage: 1d4 + 2, type: slashing}
        multiattack: [bite, bite]

      wolf:
        name: Wolf
        size: medium
        cr: "1/4"
        xp: 50
        ac: 12
        initiative: 2
        max_hp: 11
        hit_dice: 2d8 + 2
        str: 14
        dex: 15
        con: 12
        int: 3
        wis: 12
        cha: 6
        skills: {perception: 5, stealth: 4}
        traits: [pack tactics]
        attacks:
          - {name: bite, bonus: 4, damage: 1d6 + 2, type: piercing, topples: [tiny, small, medium]}

      dire_wolf:
        name: Dire Wolf
        size: large
        cr: "1"
        xp: 200
        ac: 14
        initiative: 2
        max_hp: 22
        hit_dice: 3d10 + 6
        str: 17
        dex: 15
        con: 15
        int: 3
        wis: 12
        cha: 7
        skills: {perception: 5, stealth: 4}
        traits: [pack tactics]
        attacks:
          - {name: bite, bonus: 5, damage: 1d10 + 3, type: piercing, topples: [tiny, small, medium, large]}

      giant_rat:
        name: Giant Rat
        size: small
        cr: "1/8"
        xp: 25
        ac: 13
        initiative: 3
        max_hp: 7
        hit_dice: 2d6
        str: 7
        dex: 16
        con: 11
        int: 2
        wis: 10
        cha: 4
        saves: {dex: 5}
        skills: {perception: 2}
        traits: [pack tactics]
        attacks:
          - {name: bite, bonus: 5, damage: 1d4 + 3, type: piercing}

      giant_spider:
        name: Giant Spider
        about: Leaves out its Web.
        size: large
        cr: "1"
        xp: 200
        ac: 14
        initiative: 3
        max_hp: 26
        hit_dice: 4d10 + 4
        str: 14
        dex: 16
        con: 12
        int: 2
        wis: 11
        cha: 4
        skills: {perception: 4, stealth: 7}
        attacks:
          - {name: bite, bonus: 5, damage: 1d8 + 3, type: piercing, plus: {poison: 2d6}}

      black_bear:
        name: Black Bear
        size: medium
        cr: "1/2"
        xp: 100
        ac: 11
        initiative: 1
        max_hp: 19
        hit_dice: 3d8 + 6
        str: 15
        dex: 12
        con: 14
        int: 2
        wis: 12
        cha: 7
        skills: {perception: 5}
        attacks:
          - {name: rend, bonus: 4, damage: 1d6 + 2, type: slashing}
        multiattack: [rend, rend]

      brown_bear:
        name: Brown Bear
        size: large
        cr: "1"
        xp: 200
        ac: 11
        initiative: 1
        max_hp: 22
        hit_dice: 3d10 + 6
        str: 17
        dex: 12
        con: 15
        int: 2
        wis: 13
        cha: 7
        skills: {perception: 3}
        attacks:
          - {name: bite, bonus: 5, damage: 1d8 + 3, type: piercing}
          - {name: claw, bonus: 5, damage: 1d4 + 3, type: slashing, topples: [tiny, small, medium, large]}
        multiattack: [bite, claw]

      ogre:
        name: Ogre
        size: large
        cr: "2"
        xp: 450
        ac: 11
        initiative: -1
        max_hp: 68
        hit_dice: 8d10 + 24
        str: 19
        dex: 8
        con: 16
        int: 5
        wis: 7
        cha: 7
        attacks:
          - {name: greatclub, bonus: 6, damage: 2d8 + 4, type: bludgeoning}
          - {name: javelin, bonus: 6, damage: 2d6 + 4, type: piercing, reach: 5, range: 30, long_range: 120}

      owlbear:
        name: Owlbear
        size: large
        cr: "3"
        xp: 700
        ac: 13
        initiative: 1
        max_hp: 59
        hit_dice: 7d10 + 21
        str: 20
        dex: 12
        con: 17
        int: 3
        wis: 12
        cha: 7
        skills: {perception: 5}
        attacks:
          - {name: rend, bonus: 7, damage: 2d8 + 5, type: slashing}
        multiattack: [rend, rend]

      troll:
        name: Troll
        about: Leaves out Loathsome Limbs.
        size: large
        cr: "5"
        xp: 1800
        ac: 15
        initiative: 1
        max_hp: 94
        hit_dice: 9d10 + 45
        str: 18
        dex: 13
        con: 20
        int: 7
        wis: 9
        cha: 7
        skills: {perception: 5}
        regeneration: 15
        seared_by: [acid, fire]
        attacks:
          - {name: rend, bonus: 7, damage: 2d6 + 4, type: slashing, reach: 10}
        multiattack: [rend, rend, rend]

      hill_giant:
        name: Hill Giant
        about: Leaves out the trash lob's poison.
        size: huge
        cr: "5"
        xp: 1800
        ac: 13
        initiative: 2
        max_hp: 105
        hit_dice: 10d12 + 40
        str: 21
        dex: 8
        con: 19
        int: 5
        wis: 9
        cha: 6
        skills: {perception: 2}
        attacks:
          - {name: tree club, bonus: 8, damage: 3d8 + 5, type: bludgeoning, reach: 10, topples: [tiny, small, medium, large]}
          - {name: trash lob, bonus: 8, damage: 2d10 + 5, type: bludgeoning, range: 60, long_range: 240}
        multiattack: [tree club, tree club]

      animated_armor:
        name: Animated Armor
        size: medium
        cr: "1"
        xp: 200
        ac: 18
        initiative: 2
        max_hp: 33
        hit_dice: 6d8 + 6
        str: 14
        dex: 11
        con: 13
        int: 1
        wis: 3
        cha: 1
        immunities: [poison, psychic]
        condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
        attacks:
          - {name: slam, bonus: 4, damage: 1d6 + 2, type: bludgeoning}
        multiattack: [slam, slam]

      gargoyle:
        name: Gargoyle
        size: medium
        cr: "2"
        xp: 450
        ac: 15
        initiative: 2
        max_hp: 67
        hit_dice: 9d8 + 27
        str: 15
        dex: 11
        con: 16
        int: 6
        wis: 11
        cha: 7
        skills: {stealth: 4}
        immunities: [poison]
        condition_immunities: [exhaustion, petrified, poisoned]
        attacks:
          - {name: claw, bonus: 4, damage: 2d4 + 2, type: slashing}
        multiattack: [claw, claw]

      fire_elemental:
        name: Fire Elemental
        about: Leaves out Fire Form and Water Susceptibility.
        size: large
        cr: "5"
        xp: 1800
        ac: 13
        initiative: 3
        max_hp: 93
        hit_dice: 11d10 + 33
        str: 10
        dex: 17
        con: 16
        int: 6
        wis: 10
        cha: 7
        resistances: [bludgeoning, piercing, slashing]
        immunities: [fire, poison]
        condition_immunities: [exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
        aura: 1d10
        attacks:
          - {name: burn, bonus: 6, damage: 2d6 + 3, type: fire, inflicts: [burning]}
        multiattack: [burn, burn]

      earth_elemental:
        name: Earth Elemental
        size: large
        cr: "5"
        xp: 1800
        ac: 17
        initiative: -1
        max_hp: 147
        hit_dice: 14d10 + 70
        str: 20
        dex: 8
        con: 20
        int: 5
        wis: 10
        cha: 5
        vulnerabilities: [thunder]
        immunities: [poison]
        condition_immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
        attacks:
          - {name: slam, bonus: 8, damage: 2d8 + 5, type: bludgeoning, reach: 10}
          - {name: rock launch, bonus: 8, damage: 1d6 + 5, type: bludgeoning, range: 60, topples: [tiny, small, medium, large]}
        multiattack: [slam, slam]

      hell_hound:
        name: Hell Hound
        size: medium
        cr: "3"
        xp: 700
        ac: 15
        initiative: 1
        max_hp: 58
        hit_dice: 9d8 + 18
        str: 17
        dex: 12
        con: 14
        int: 6
        wis: 13
        cha: 6
        skills: {perception: 5}
        immunities: [fire]
        traits: [pack tactics]
        attacks:
          - {name: bite, bonus: 5, damage: 1d8 + 3, type: piercing, plus: {fire: 1d6}}
        multiattack: [bite, bite]
        breath: {name: fire breath, save: dex, dc: 12, damage: 5d6, type: fire}

      winter_wolf:
        name: Winter Wolf
        size: large
        cr: "3"
        xp: 700
        ac: 13
        initiative: 1
        max_hp: 75
        hit_dice: 10d10 + 20
        str: 18
        dex: 13
        con: 14
        int: 7
        wis: 12
        cha: 8
        skills: {perception: 5, stealth: 5}
        immunities: [cold]
        traits: [pack tactics]
        attacks:
          - {name: bite, bonus: 6, damage: 2d6 + 4, type: piercing, topples: [tiny, small, medium, large]}
        breath: {name: cold breath, save: con, dc: 12, damage: 4d8, type: cold}

      red_dragon_wyrmling:
        name: Red Dragon Wyrmling
        size: medium
        cr: "4"
        xp: 1100
        ac: 17
        initiative: 2
        max_hp: 75
        hit_dice: 10d8 + 30
        str: 19
        dex: 10
        con: 17
        int: 12
        wis: 11
        cha: 15
        saves: {dex: 2, wis: 2}
        skills: {perception: 4, stealth: 2}
        immunities: [fire]
        attacks:
          - {name: rend, bonus: 6, damage: 1d10 + 4, type: slashing, plus: {fire: 1d6}}
        multiattack: [rend, rend]
        breath: {name: fire breath, save: dex, dc: 13, damage: 7d6, type: fire}

      young_red_dragon:
        name: Young Red Dragon
        size: large
        cr: "10"
        xp: 5900
        ac: 18
        initiative: 4
        max_hp: 178
        hit_dice: 17d10 + 85
        str: 23
        dex: 10
        con: 21
        int: 14
        wis: 11
        cha: 19
        saves: {dex: 4, wis: 4}
        skills: {perception: 8, stealth: 4}
        immunities: [fire]
        attacks:
          - {name: rend, bonus: 10, damage: 2d6 + 6, type: slashing, plus: {fire: 1d6}, reach: 10}
        multiattack: [rend, rend, rend]
        breath: {name: fire breath, save: dex, dc: 17, damage: 16d6, type: fire}

      young_white_dragon:
        name: Young White Dragon
        about: Our copy of the document prints its Intelligence save as 2, with no sign. It is taken as its modifier, -2.
        size: large
        cr: "6"
        xp: 2300
        ac: 17
        initiative: 3
        max_hp: 123
        hit_dice: 13d10 + 52
        str: 18
        dex: 10
        con: 18
        int: 6
        wis: 11
        cha: 12
        saves: {dex: 3, wis: 3}
        skills: {perception: 6, stealth: 3}
        immunities: [cold]
        attacks:
          - {name: rend, bonus: 7, damage: 2d4 + 4, type: slashing, plus: {cold: 1d4}, reach: 10}
        multiattack: [rend, rend, rend]
        breath: {name: cold breath, save: con, dc: 15, damage: 9d8, type: cold}
