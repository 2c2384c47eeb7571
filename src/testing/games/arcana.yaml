# A card duel with no table: mana that builds, exploding dice, drained life, poison and a clock.
games:
  arcana:
    stats: { mana: 0, spell: 0, poison: 0, venom: 0, drains: 0, most_hp: 6, element: fire }
    fire: sides
    attack: |
      casts = my.spell > 0 and my.mana >= my.spell
      edge = my.element == "water" and target.element == "fire"
      hits = count((1 + casts * my.spell + edge + (turn > 8))d6! >= 5)
      out damage = min(hits, 4)
      out my.mana = my.mana - casts * my.spell
      out my.hp = min(my.most_hp, my.hp + (my.drains and hits > 0))
      out target.poison = min(2, target.poison + (my.venom and hits > 0))
    upkeep: |
      out my.mana = min(my.spell, my.mana + 1)
      out my.hp = my.hp - (my.poison > 0)
      out my.poison = max(0, my.poison - 1)
units:
  imp: { cost: 2, hp: 2, most_hp: 2, initiative: 1 }
  sorcerer: { cost: 5, hp: 3, spell: 3, element: water }
  vampire: { cost: 6, hp: 4, most_hp: 4, drains: yes }
  basilisk: { cost: 6, hp: 4, venom: yes }
