# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Can a house rule tame FMA's jackpot?
description: |
  Four house rules for FMA, each a short formula. Swing is how far a salvo's damage typically lands from its average. A
  rule that only adds damage adds swing too, so we judge swing as a share of the mean damage.

  The ideas are ours, not BJ Cantwell's. A salvo here is 3, 6 or 12 C batteries, of one die each.
kind: salvo
method: exact
labels:
  fma: FMA
  exploding: the exploding rule
  lower-of-two: the keep-lower rule
  stealing-screens: the remove-best rule
  green-each: the crew-die rule
  3C: 3 dice
  6C: 6 dice
  12C: 12 dice
  weapons: salvo
rulesets:
  exploding:
    extends: fma
    description: FMA, but a beam die that shows its top face adds another die
    salvo: |
      score = max(d(shift(hull, coasting - rear)) + screens, d(ecm))
      aim = d(shift(crew, firecons - 1))
      thrown = if torpedo then (dice)d(beam) else (dice)d(beam)!
      out damage = sum(for w in thrown: table (w > score) + (aim > score) {0: 0, 1: minor, 2: major})
  lower-of-two:
    extends: fma
    description: FMA, but the defender throws two hull dice and keeps the lower
    salvo: |
      score = max(2d(shift(hull, coasting - rear))kl1 + screens, d(ecm))
      aim = d(shift(crew, firecons - 1))
      out damage = sum(for w in (dice)d(beam): table (w > score) + (aim > score) {0: 0, 1: minor, 2: major})
  stealing-screens:
    extends: fma
    description: FMA, but each level of screens removes the best attack die, and adds nothing to the defence
    salvo: |
      score = max(d(shift(hull, coasting - rear)), d(ecm))
      aim = d(shift(crew, firecons - 1))
      left = lowest((dice)d(beam), dice - screens)
      out damage = sum(for w in left: table (w > score) + (aim > score) {0: 0, 1: minor, 2: major})
  green-each:
    extends: fma
    description: FMA, but a green crew throws its crew die afresh for each weapon die
    salvo: |
      score = max(d(shift(hull, coasting - rear)) + screens, d(ecm))
      size = shift(crew, firecons - 1)
      aim = d(size)
      out damage = sum(for w in (dice)d(beam):
        table (w > score) + ((if grade == "green" then d(size) else aim) > score) {0: 0, 1: minor, 2: major})
setup:
  weapons: [3C, 6C, 12C]
  rules: [fma, exploding, lower-of-two, stealing-screens, green-each]
  crew: [green, veteran]
  hull: [escort, cruiser, capital]
  screens: 0..2
against: rules=fma
claims:
  - says: A defender who keeps the lower of two dice tames the swing, for the damage done
    whose: ours
    headline: true
    caveat: It does so mostly by raising the damage, and the swing in boxes hardly moves.
    metric: cv
    of: { rules: lower-of-two }
    below: { rules: fma }
  - says: Screens that remove the best attack die tame it, where there are screens
    whose: ours
    metric: cv
    of: { rules: stealing-screens, screens: 1..2 }
    below: { rules: fma }
  - says: A crew die for each weapon die tames it, for green crews
    whose: ours
    metric: cv
    of: { rules: green-each, crew: green }
    below: { rules: fma }
  - says: Exploding beam dice tame it
    whose: ours
    metric: cv
    of: { rules: exploding }
    below: { rules: fma }
  - says: With the lower of two, fewer whole salvos are annulled
    whose: ours
    metric: p_zero
    of: { rules: lower-of-two }
    below: { rules: fma }
  - says: With screens that remove dice, fewer whole salvos are annulled
    whose: ours
    metric: p_zero
    of: { rules: stealing-screens, screens: 1..2 }
    below: { rules: fma }
  - says: With a crew die for each weapon die, fewer of a green crew's salvos are annulled
    whose: ours
    metric: p_zero
    of: { rules: green-each, crew: green }
    below: { rules: fma }
  - says: With exploding beam dice, fewer whole salvos are annulled
    whose: ours
    metric: p_zero
    of: { rules: exploding }
    below: { rules: fma }
  - says: The lower of two also lowers the swing in boxes of damage
    whose: ours
    metric: sd
    of: { rules: lower-of-two }
    below: { rules: fma }
  - says: The lower of two raises the mean damage
    whose: ours
    metric: mean
    of: { rules: lower-of-two }
    above: { rules: fma }
charts:
  - { type: bar, metric: cv, x: screens, colour: rules, of: { weapons: 6C, hull: cruiser, crew: green } }
  - { type: bar, metric: p_zero, x: screens, colour: rules, of: { weapons: 6C, hull: cruiser, crew: green } }
  - { type: at-least, colour: rules, of: { weapons: 6C, hull: cruiser, screens: 1, crew: green } }
tables:
  - { rows: rules, columns: hull, metric: sd, of: { weapons: 6C, screens: 1, crew: green } }
  - { rows: rules, columns: hull, metric: mean, of: { weapons: 6C, screens: 1, crew: green } }
  - { rows: rules, columns: hull, metric: p_zero, of: { weapons: 6C, screens: 1, crew: green } }
