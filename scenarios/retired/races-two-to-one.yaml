# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: The dice that make one Minbari equal two Earth ships
description: |
  One red heavy cruiser, with every beam die, ECM die and crew, against two Earth heavy cruisers with d6 beams and
  regular crews. The nearest to an even fight is found for each crew. Dice past the end of the ladder, d12+2 and d20,
  are there to show how far one must go.
kind: battle
trials: 20_000
setup:
  red: heavy-cruiser
  blue: 2 heavy-cruiser
  blue_race: earth
  red_crew: [regular, veteran]
  red_beam: [d4..d12, d12+2, d20]
  red_ecm: [none, d4..d12, d12+2, d20]
solve: p_red=0.5
per: red_crew
claims:
  - says: A Minbari ship, with d10 beams and d8 ECM, is worth two Earth ships, winning 40 to 60 in 100
    whose: ours
    metric: p_red
    of: { red_beam: d10, red_ecm: d8, red_crew: regular }
    equals: 0.5
    within: 0.1
charts:
  - { type: heatmap, x: red_ecm, y: red_beam, panels: red_crew }
tables:
  - { rows: red_beam, columns: red_ecm }
