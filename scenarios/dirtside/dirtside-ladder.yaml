# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: With which ladder do Martin's dice best match the chits?
description: |
  Martin's dice destroy far less often than the chits that they replace. This keeps his four dice, two a side, and
  looks for the sizes of dice that bring them nearest to the chits.

  His ladder gives a die to each weapon size and armour level. Its first five rungs may change, and so may the dice for a
  weapon's effectiveness and the armour's quality. The dice are ranked, higher against higher, which is the reading of his
  rule that starts nearer to the chits.

  The table is an HKP of each size from 1 to 5, at each range, against the front of standard armour from 1 to 5. Its three
  ranges make all the chits count, then the red and yellow, and then the red.
kind: armour
method: exact
candidates: 400
labels:
  chits: the chits
  dice-ranked: Martin's dice
  rulesets.dice-ranked.level_dice.1: rung 1
  rulesets.dice-ranked.level_dice.2: rung 2
  rulesets.dice-ranked.level_dice.3: rung 3
  rulesets.dice-ranked.level_dice.4: rung 4
  rulesets.dice-ranked.level_dice.5: rung 5
  rulesets.dice-ranked.effectiveness_dice.all: the die for all colours
  rulesets.dice-ranked.effectiveness_dice.red_yellow: the die for red and yellow
  rulesets.dice-ranked.effectiveness_dice.red: the die for red
  rulesets.dice-ranked.quality_dice.standard: the armour's quality die
setup:
  weapon: HKP/1..5
  range: [close, medium, long]
  armour: 1..5
  rules: [chits, dice-ranked]
tune:
  rulesets.dice-ranked.level_dice.1: &rungs [d4..d12, d12+1, d12+2]
  rulesets.dice-ranked.level_dice.2: *rungs
  rulesets.dice-ranked.level_dice.3: *rungs
  rulesets.dice-ranked.level_dice.4: *rungs
  rulesets.dice-ranked.level_dice.5: *rungs
  rulesets.dice-ranked.effectiveness_dice.all: *rungs
  rulesets.dice-ranked.effectiveness_dice.red_yellow: *rungs
  rulesets.dice-ranked.effectiveness_dice.red: *rungs
  rulesets.dice-ranked.quality_dice.standard: *rungs
claims:
  - says: Martin's dice destroy as often as the chits, to within 5 kills in 100
    whose: ours
    caveat: Only the chance to destroy is matched, and not the chance to damage. His special hit table is not modelled.
    metric: p_destroyed
    of: { rules: dice-ranked }
    equals: { rules: chits }
    within: 5%
charts:
  - type: line
    title: Martin's dice on the tuned ladder, beside the chits
    x: armour
    colour: rules
    panels: weapon
    of: { weapon: [HKP/1, HKP/3, HKP/5], range: medium }
