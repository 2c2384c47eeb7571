# Squads: opposed quality dice that shrink, pinning, heavy weapons that cannot move and fire, and rounds that run out.
formulas:
  rally: |
    out my.pinned = my.pinned and d(my.quality) <= 2
    out flees = my.pinned and losses > friends and d(my.quality) == 1
games:
  squads:
    stats: { quality: d8, armour: d4, reach: 12, heavy: no, pinned: 0, rounds: 9 }
    params: { cover: 0 }
    group: 2
    breaks_at: 70%
    attack: |
      able = not my.pinned and my.rounds > 0 and range <= my.reach and not (my.heavy and moved)
      shot = if able then d(shift(my.quality, 1 - range / 8)) else 0
      save = d(target.armour) + cover
      out damage = shot > save + 2
      out target.pinned = target.pinned or shot > save
      out target.quality = if shot > save + 5 then shift(target.quality, -1) else target.quality
      out my.rounds = if my.heavy then my.rounds - 1 else my.rounds
    upkeep: rally
    cost: my.hp * (sides(my.armour) + sides(my.quality)) / 3 + my.attacks * my.reach / 3
units:
  conscripts: { hp: 3, move: 6, quality: d6 }
  rifles: { hp: 3, move: 6, reach: 16 }
  commandos: { hp: 2, move: 8, quality: d10, initiative: 1 }
  gun-team: { hp: 2, move: 4, attacks: 2, reach: 24, heavy: yes, rounds: 6 }
  half-track: { hp: 2, move: 10, armour: d8 }
