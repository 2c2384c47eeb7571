# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: What is a level of Dirtside II armour worth?
description: |
  One tank is priced with armour 2, 3 and 4, under the chits and under Andrew Martin's and Brian Bell's dice. The book
  charges 7 points for the third level, and 5 for the fourth.

  The tank is size 3, with an HKP/3. With armour 3 it keeps its 86 points, so the other two prices say what a level is worth.
  It meets only tanks with the same gun, and a bigger gun would make less of its armour. Nothing checks that a vehicle has
  room for its armour.
kind: price
trials: 30_000
labels:
  chits: the chits
  dice: Martin's dice
  dice-ranked: Martin's dice, ranked
  bell: Bell's dice
units:
  armour-2: { extends: medium-tank, armour: 2 }
  armour-3: { extends: medium-tank }
  armour-4: { extends: medium-tank, armour: 4 }
setup:
  units: [armour-2, armour-3, armour-4]
  anchor: armour-3
  rules: [chits, dice, dice-ranked, bell]
  range: 36
  turn_limit: 200
claims:
  - says: A fourth level of armour is worth less under Martin's dice than under the chits
    whose: ours
    headline: true
    caveat: This is one gun against one tank.
    metric: fair
    of: { item: armour-4, rules: [dice, dice-ranked] }
    below: { rules: chits }
  - says: It is worth less under Bell's dice too
    whose: ours
    metric: fair
    of: { item: armour-4, rules: bell }
    below: { rules: chits }
  - says: The book charges too little for that level, under every rule
    whose: ours
    metric: worth
    of: { item: armour-4 }
    above: 1
tables:
  - { rows: item, columns: rules, metric: fair }
