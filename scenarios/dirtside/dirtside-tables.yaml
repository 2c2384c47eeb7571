# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: What is the chance that a Dirtside II hit kills?
description: |
  Exact odds for every weapon, size, range, armour level, type and facing, under Martin's dice and under the chits.
  summary.csv has them all; the tables here are for hits from the front at medium range. Rear hits follow
  Martin's optional rule, and his special hit table is not modelled.

  The HEL and the missiles do not change with range, so they are listed at medium range only. Special armour is listed
  only against the weapons that it stops: against others it is standard armour.
kind: armour
labels: { chits: the chits, dice: Martin's dice }
method: exact
setup:
  armour: 1..7
  facing: [front, flank, rear]
  rules: [chits, dice]
cases:
  - { weapon: [RFAC/1..7, HVC/1..7, HKP/1..7, MDC/1..7, DFFG/1..7], range: [close, medium, long] }
  - { weapon: HEL/1..7, armour_type: [standard, ablative] }
  - { weapon: [SLAM/1..7, GMS/L, GMS/H, IAVR], armour_type: [standard, reactive] }
charts:
  - type: line
    subtitle: Under the chits, flank and rear hits are alike, so their lines coincide.
    x: armour
    colour: facing
    panels: rules
    of: { weapon: HKP/3, range: medium }
  - type: heatmap
    x: armour
    y: size
    panels: rules
    of: { weapon_type: HKP, range: medium, facing: front }
tables:
  - { rows: weapon, columns: armour, of: { range: medium, facing: front, armour_type: standard } }
