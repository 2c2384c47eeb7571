# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Do the Minbari's beams or their ECM matter more?
description: |
  One Minbari heavy cruiser, with every beam die and every ECM die, against one Earth heavy cruiser with d6 beams. Cantwell's
  Minbari have d10 beams and, by our ruling, d8 ECM.
kind: battle
trials: 4_000
labels: { red: the Minbari cruiser, blue: the Earth cruiser, red_beam: beam die, red_ecm: ECM, fma: FMA, earth: Earth }
setup:
  red: heavy-cruiser
  blue: heavy-cruiser
  blue_race: earth
  red_beam: d4..d12
  red_ecm: [none, d4..d12]
claims:
  - says: Their d10 beams alone and their d8 ECM alone are worth about the same, within 5 wins in 100
    whose: ours
    robust: true
    metric: p_red
    of: { red_beam: d10, red_ecm: none }
    equals: { red_beam: d6, red_ecm: d8 }
    within: 0.05
  - says: d10 beams alone win more duels than any one ECM die alone
    whose: ours
    metric: p_red
    of: { red_beam: d6 }
    below: { red_beam: d10, red_ecm: none }
charts:
  - { type: heatmap, x: red_ecm, y: red_beam }
tables:
  - { rows: red_beam, columns: red_ecm }
