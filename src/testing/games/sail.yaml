# Age of sail: range bands, two kinds of shot, reloading, fires and striking one's colours.
games:
  sail:
    stats: { guns: 0, shot: round, loaded: 1, burning: 0, crew: d8 }
    fire: simultaneous
    range: 30
    attack: |
      need = table range {1..6: 3, 7..14: 5, 15..24: 6, else: 7}
      fires = my.loaded and need < 7
      dice = (if fires then my.guns else 0)d6
      hits = count(dice >= need)
      out damage = if my.shot == "round" then hits else hits / 2
      out target.move = if my.shot == "chain" then max(0, target.move - hits) else target.move
      out target.burning = target.burning or count(dice == 6) >= 3
      out my.loaded = 0
    upkeep: |
      out my.loaded = my.loaded or d(my.crew) >= 4
      out my.hp = my.hp - my.burning
      out my.burning = my.burning and d(my.crew) < 4
      out flees = my.hp <= 2 and d(my.crew) <= 2
    cost: 3 * my.hp + 6 * my.guns + my.move + sides(my.crew)
units:
  sloop: { hp: 4, move: 8, guns: 2 }
  privateer: { extends: sloop, shot: chain, guns: 3, crew: d10 }
  frigate: { hp: 8, move: 6, guns: 4 }
  third-rate: { hp: 14, move: 4, guns: 7, crew: d6 }
