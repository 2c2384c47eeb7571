# yaml-language-server: $schema=../docs/scenario.schema.json
$schema: ../docs/scenario.schema.json
version: 1
title: A better fit for Dirtside
description: |
  Martin's dice destroy far less often than the chits that they replace. These house rules keep his four dice, two a
  side, and change only their sizes, the way that they are paired, or who wins a tie.

  Each is compared with the chits over the whole table: every kind of weapon, size, range, armour level, type and
  facing. The distance is the mean gap in the chance to destroy, ignoring its sign. The HVC and MDC are
  left out as copies of the RFAC and HKP, and the GMS and IAVR as sizes of the SLAM.
kind: armour
method: exact
setup:
  armour: 1..7
  facing: [front, flank, rear]
  rules: [chits, dice, dice-ranked, soft-armour, ranked-soft, ranked-sharp, ranked-ties]
cases:
  - { weapon: [RFAC/1..7, HKP/1..7, DFFG/1..7], range: [close, medium, long] }
  - { weapon: HEL/1..7, armour_type: [standard, ablative] }
  - { weapon: SLAM/1..7, armour_type: [standard, reactive] }
rulesets:
  soft-armour:
    extends: dice
    quality_dice: { standard: d4, ablative: d8, reactive: d8 }
  ranked-soft:
    extends: dice-ranked
    quality_dice: { standard: d4, ablative: d8, reactive: d8 }
  ranked-sharp:
    extends: ranked-soft
    effectiveness_dice: { all: d12, red_yellow: d8, red: d6, green: d4 }
  ranked-ties:
    extends: ranked-sharp
    ties: attacker
    rear_shift: 1
against: rules=chits
claims:
  - says: Martin's dice destroy less often than the chits
    metric: p_destroyed
    of: { rules: dice }
    below: { rules: chits }
  - says: The house rule ranked-sharp stays within 20 in 100 of the chits, for every hit
    metric: p_destroyed
    of: { rules: ranked-sharp }
    equals: { rules: chits }
    within: 0.2
charts:
  - type: line
    x: armour
    colour: rules
    panels: weapon
    of: { weapon: [HKP/1, HKP/3, HKP/5], range: medium, facing: front }
  - type: heatmap
    metric: p_destroyed_delta
    x: armour
    y: size
    panels: rules
    of: { weapon_type: HKP, range: medium, facing: front, rules: [dice, dice-ranked, ranked-sharp, ranked-ties] }
tables:
  - { rows: rules, columns: armour, of: { weapon: HKP/3, range: medium, facing: front } }
