# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Do reactive and ablative armour clearly help?
description: |
  Martin says that his dice show reactive and ablative armour to have obvious benefits. He gives no figure. We also ask
  whether a player would notice, which we take to mean that the chance of the hit doing nothing rises by 5 in 100.
kind: armour
labels: { chits: the chits, dice: Martin's dice }
setup:
  armour: 1..7
  rules: [chits, dice]
cases:
  - { weapon: [HEL/1, HEL/3, HEL/5, HEL/7], armour_type: [standard, ablative] }
  - { weapon: [IAVR, GMS/L, GMS/H, SLAM/4, SLAM/7], armour_type: [standard, reactive] }
claims:
  - says: Reactive and ablative armour make the weapons that they stop less likely to destroy
    whose: Andrew Martin
    headline: true
    robust: true
    metric: p_destroyed
    of: { rules: dice, armour_type: [ablative, reactive] }
    below: { armour_type: standard }
  - says: The benefit is big enough to notice, at 5 more harmless hits in 100
    whose: ours
    headline: true
    robust: true
    metric: p_none
    of: { rules: dice, armour_type: [ablative, reactive] }
    above: { armour_type: standard }
    by: 0.05
charts:
  - { type: line, x: armour, colour: armour_type, panels: weapon, of: { rules: dice, weapon: [HEL/3, GMS/L, GMS/H] } }
  - { type: line, x: armour, colour: armour_type, panels: weapon, of: { rules: chits, weapon: [HEL/3, GMS/L, GMS/H] } }
tables:
  - { rows: armour_type, columns: armour, metric: p_none, of: { rules: dice, weapon: [HEL/3, GMS/L, GMS/H] } }
