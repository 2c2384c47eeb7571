# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: How many Earth cruisers equal one Minbari cruiser?
description: |
  Earth heavy cruisers against one Minbari heavy cruiser with d10 beams, for each size of its ECM die. The break-even is
  where Earth wins half its battles. It is a straight line between whole ships, so it is a rough guide when it falls
  between one ship and two.
kind: battle
trials: 4_000
labels:
  {
    red: Earth,
    blue: the Minbari ship,
    red_ships: Earth cruisers,
    blue_ecm: Minbari ECM,
    fma: FMA,
    earth: Earth,
    minbari: Minbari,
  }
setup:
  red: 1..3 heavy-cruiser
  blue: heavy-cruiser
  red_race: earth
  blue_race: minbari
  blue_ecm: [none, d4..d12]
solve: p_red=0.5
per: blue_ecm
claims:
  - says: Two Earth cruisers beat one Minbari cruiser, whatever its ECM die
    whose: ours
    robust: true
    metric: p_red
    of: { red_ships: 2 }
    above: 0.5
charts:
  - { type: line, x: red_ships, colour: blue_ecm }
tables:
  - { rows: red, columns: blue_ecm }
