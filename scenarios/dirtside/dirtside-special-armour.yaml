# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Reactive and ablative armour
description: |
  Martin says that his dice show reactive and ablative armour to have clear benefits. We take "clear" to mean that the
  chance of the hit doing nothing rises by at least 5 in 100.
kind: armour
setup:
  armour: 1..7
  rules: [chits, dice]
cases:
  - { weapon: [HEL/1, HEL/3, HEL/5, HEL/7], armour_type: [standard, ablative] }
  - { weapon: [IAVR, GMS/L, GMS/H, SLAM/4, SLAM/7], armour_type: [standard, reactive] }
claims:
  - says: Under Martin's dice, ablative armour makes an HEL less likely to destroy
    metric: p_destroyed
    of: { rules: dice, armour_type: ablative }
    below: { armour_type: standard }
  - says: Under Martin's dice, reactive armour makes a GMS, SLAM or IAVR less likely to destroy
    metric: p_destroyed
    of: { rules: dice, armour_type: reactive }
    below: { armour_type: standard }
  - says: Ablative armour clearly helps
    metric: p_none
    of: { rules: dice, armour_type: ablative }
    above: { armour_type: standard }
    by: 0.05
  - says: Reactive armour clearly helps
    metric: p_none
    of: { rules: dice, armour_type: reactive }
    above: { armour_type: standard }
    by: 0.05
charts:
  - type: line
    metric: p_none
    x: armour
    colour: armour_type
    panels: [rules, weapon]
    of: { weapon: [HEL/3, GMS/L, GMS/H] }
  - type: line
    metric: p_destroyed
    x: armour
    colour: armour_type
    panels: [rules, weapon]
    of: { weapon: [HEL/3, GMS/L, GMS/H] }
tables:
  - { rows: armour_type, columns: armour, metric: p_none, of: { rules: dice } }
