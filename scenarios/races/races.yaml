# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Can race dice reproduce Babylon 5?
description: |
  Under FMA, BJ Cantwell's combat system for Full Thrust, a race can have its own die for beams, and ECM: a second
  defence die. These are duels between heavy cruisers.

  One heavy cruiser of each race against one of every other, under FMA, on a table. Races cost no
  points, so every fight is at equal points.

  The Minbari (d10 beams and ECM) and the Earth Alliance (d6 beams) are BJ Cantwell's. He expects those dice to
  set the two against each other as the show does, where the Minbari outclass Earth. He gives no odds, and no size for
  the ECM die: d8 is our ruling. The Narn, Centauri and Vorlon dice are our own suggestions.
front_page: 3
kind: battle
trials: 4_000
labels:
  {
    red: the first cruiser,
    blue: the second cruiser,
    fma: FMA,
    earth: Earth,
    narn: Narn,
    centauri: Centauri,
    minbari: Minbari,
    vorlon: Vorlon,
  }
setup:
  red: heavy-cruiser
  blue: heavy-cruiser
  red_race: [earth, narn, centauri, minbari, vorlon]
  blue_race: [earth, narn, centauri, minbari, vorlon]
claims:
  - says: With ECM and d10 beams, the Minbari outclass Earth's d6 beams, as in the show
    whose: BJ Cantwell
    headline: true
    robust: true
    caveat: The first cruiser here is the Minbari one. Cantwell names no odds. We ask only that they win most duels, and the d8 for ECM is ours.
    metric: p_red
    of: { red_race: minbari, blue_race: earth }
    above: 0.5
  - says: With our dice for them, the Vorlons beat every other race
    whose: ours
    metric: p_red
    of: { red_race: vorlon, blue_race: [earth, narn, centauri, minbari] }
    above: 0.5
charts:
  - { type: heatmap, title: One heavy cruiser against another, x: blue_race, y: red_race }
tables:
  - { rows: red_race, columns: blue_race }
