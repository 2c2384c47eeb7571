# yaml-language-server: $schema=../docs/scenario.schema.json
$schema: ../docs/scenario.schema.json
version: 1
title: Can a house rule bring the dice nearer to the chits?
study: dirtside
description: |
  Martin's dice destroy far less often than the chits that they replace. These house rules keep his four dice, two a
  side, and change only their sizes, the way that they are paired, or who wins a tie.

  Each is compared with the chits over the whole table: every kind of weapon, size, range, armour level, type and
  facing. The distance is the mean gap in the chance to destroy, ignoring its sign. The HVC and MDC are
  left out as copies of the RFAC and HKP, and the GMS and IAVR as sizes of the SLAM.
kind: armour
labels: { chits: the chits, dice: Martin's dice, dice-ranked: Martin's dice ranked }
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
    description: Martin's dice with smaller armour quality dice
    quality_dice: { standard: d4, ablative: d8, reactive: d8 }
  ranked-soft:
    extends: dice-ranked
    description: The ranked reading with those smaller quality dice
    quality_dice: { standard: d4, ablative: d8, reactive: d8 }
  ranked-sharp:
    extends: ranked-soft
    description: The same with larger effectiveness dice
    effectiveness_dice: { all: d12, red_yellow: d8, red: d6, green: d4 }
  ranked-ties:
    extends: ranked-sharp
    description: The same again, with ties to the attacker and no rule for rear hits
    ties: attacker
    rear_shift: 1
against: rules=chits
claims:
  - says: Ranked dice, with softer armour and sharper weapons, stay within 20 kills in 100 of the chits
    whose: ours
    caveat: That house rule is ranked-sharp. We tried four, and there may be better ones.
    metric: p_destroyed
    of: { rules: ranked-sharp }
    equals: { rules: chits }
    within: 0.2
  - says: Over the whole table, Martin's dice destroy less often than the chits
    whose: ours
    metric: p_destroyed
    of: { rules: dice }
    below: { rules: chits }
charts:
  - type: line
    x: armour
    colour: rules
    panels: weapon
    of: { weapon: [HKP/1, HKP/3, HKP/5], range: medium, facing: front, rules: [chits, dice, ranked-sharp] }
  - type: heatmap
    metric: p_destroyed_delta
    x: armour
    y: size
    panels: rules
    of: { weapon_type: HKP, range: medium, facing: front, rules: [dice, ranked-sharp] }
tables:
  - { rows: rules, columns: armour, of: { weapon: HKP/3, range: medium, facing: front } }
