# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Do the Minbari's beams or their ECM matter more?
description: |
  One red heavy cruiser, with every beam die and every ECM die, against one Earth heavy cruiser with d6 beams. Cantwell's
  Minbari have d10 beams and, by our ruling, d8 ECM.
kind: battle
trials: 40_000
setup:
  red: heavy-cruiser
  blue: heavy-cruiser
  blue_race: earth
  red_beam: d4..d12
  red_ecm: [none, d4..d12]
claims:
  - says: d10 beams alone win more battles than d8 ECM alone
    metric: p_red
    of: { red_beam: d10, red_ecm: none }
    above: { red_beam: d6, red_ecm: d8 }
  - says: d10 beams alone win more battles than any one ECM die alone
    metric: p_red
    of: { red_beam: d6 }
    below: { red_beam: d10, red_ecm: none }
charts:
  - { type: heatmap, x: red_ecm, y: red_beam }
  - { type: line, x: red_beam, colour: red_ecm }
tables:
  - { rows: red_beam, columns: red_ecm }
