# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Do Martin's dice kill as often as the Dirtside II chits?
description: |
  In Dirtside II, a hit's damage is drawn from a pot of chits. Andrew Martin replaces the draw with two dice a side. He
  offers it as quicker, and does not claim that it keeps the odds.

  Here his dice stand beside the chits for an HKP of each size at medium range, against each level of armour from the
  front.

  His post can be read two ways. Our usual reading compares each attack die with the defender's higher die, as FMA does
  elsewhere. The ranked reading compares higher with higher and lower with lower.

  When one die beats the defence he allows either a damaged vehicle or a roll on a special hit table. That table is
  lost and is not modelled, so such a hit counts as damaged. His rule for rear hits is optional; we use it.
front_page: 4
kind: armour
labels: { chits: the chits, dice: Martin's dice, dice-ranked: Martin's dice ranked }
setup:
  weapon: HKP/1..7
  armour: 1..7
  rules: [chits, dice, dice-ranked]
against: rules=chits
claims:
  - says: Martin's dice destroy a vehicle less often than the chits
    whose: ours
    headline: true
    caveat: His special hit table is lost, and is not modelled. His rule for rear hits is optional, and plays no part here.
    metric: p_destroyed
    of: { rules: dice }
    below: { rules: chits }
    robust: true
  - says: Read as higher die against higher and lower against lower, they still destroy less often
    whose: ours
    headline: true
    robust: true
    metric: p_destroyed
    of: { rules: dice-ranked }
    below: { rules: chits }
  - says: Martin's dice leave a vehicle untouched more often than the chits
    whose: ours
    metric: p_none
    of: { rules: dice }
    above: { rules: chits }
charts:
  - { type: line, x: armour, colour: rules, panels: weapon, of: { size: [1, 3, 5] } }
  - { type: distribution, title: An HKP/3 hits armour 3, colour: rules, of: { weapon: HKP/3, armour: 3 } }
  - { type: heatmap, x: armour, y: weapon, panels: rules }
tables:
  - { rows: rules, columns: armour, of: { weapon: HKP/3 } }
