# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Martin's dice against the Dirtside II chits
description: |
  Andrew Martin replaces the chit draw with two dice a side. Here his dice stand beside the chits for an HKP of each
  size at medium range, against each level of armour from the front.

  His post can be read two ways. dice compares each attack die with the defender's higher die, as FMA does elsewhere.
  dice-ranked compares higher with higher and lower with lower.
kind: armour
setup:
  weapon: HKP/1..7
  armour: 1..7
  rules: [chits, dice, dice-ranked]
against: rules=chits
claims:
  - says: Martin's dice destroy a vehicle less often than the chits
    metric: p_destroyed
    of: { rules: dice }
    below: { rules: chits }
  - says: The ranked reading also destroys a vehicle less often than the chits
    metric: p_destroyed
    of: { rules: dice-ranked }
    below: { rules: chits }
  - says: Martin's dice leave a vehicle untouched more often than the chits
    metric: p_none
    of: { rules: dice }
    above: { rules: chits }
charts:
  - { type: heatmap, x: armour, y: weapon, panels: rules }
  - { type: line, x: armour, colour: rules, panels: weapon, of: { size: [1, 3, 5, 7] } }
  - { type: distribution, colour: rules, of: { weapon: HKP/3, armour: 3 } }
tables:
  - { rows: weapon, columns: armour }
