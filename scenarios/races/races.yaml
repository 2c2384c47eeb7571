# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Babylon 5 races in battle
description: |
  One heavy cruiser of each race against one of every other, under FMA, from 36" and closing 12" a turn. Races cost no
  points, so every fight is at equal points.

  The Minbari (d10 beams and ECM) and the Earth Alliance (d6 beams) are BJ Cantwell's, and he expects them to be a
  fitting match. He gives no size for the ECM die; d8 is our ruling. The Narn (d6 beams, veteran crews), Centauri (d8
  beams, d4 ECM) and Vorlons (d12 beams, d10 ECM, veteran crews) are our own suggestions.
kind: battle
trials: 40_000
setup:
  red: heavy-cruiser
  blue: heavy-cruiser
  red_race: [earth, narn, centauri, minbari, vorlon]
  blue_race: [earth, narn, centauri, minbari, vorlon]
claims:
  - says: Minbari against Earth is an even match, with each side winning 40 to 60 in 100
    metric: p_red
    of: { red_race: minbari, blue_race: earth }
    equals: 0.5
    within: 0.1
  - says: A Minbari cruiser beats an Earth cruiser at least three times in four
    metric: p_red
    of: { red_race: minbari, blue_race: earth }
    above: 0.75
charts:
  - { type: heatmap, title: One heavy cruiser against another, x: blue_race, y: red_race }
  - { type: heatmap, metric: mean_turns, x: blue_race, y: red_race }
tables:
  - { rows: red_race, columns: blue_race }
