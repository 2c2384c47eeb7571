# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Does sharing the dice cause the jackpot at every size of salvo?
description: |
  Under FMA, one crew die and one defence score serve the whole salvo. Our control, unshared dice, rolls them afresh for
  every weapon die.

  Here the two are compared over salvos of 2 to 24 dice, and every crew, hull and level of screens.
  With one die there is nothing to share, and they are the same roll.

  Each C battery is one die. A jackpot is at least three quarters of the most that the salvo could do to an unscreened
  target.
kind: salvo
method: exact
labels: { classic: the classic game, fma: FMA, fma-unshared: unshared dice }
setup:
  weapons: [2..6C, 8C, 12C, 16C, 24C]
  rules: [classic, fma, fma-unshared]
  crew: [green, regular, veteran]
  hull: [escort, cruiser, capital, supership]
  screens: 0..3
claims:
  - says: Sharing the dice makes massive damage more likely
    whose: ours
    headline: true
    robust: true
    metric: p_jackpot
    of: { rules: fma }
    above: { rules: fma-unshared }
  - says: Sharing the dice makes a wholly annulled salvo more likely
    whose: ours
    metric: p_zero
    of: { rules: fma }
    above: { rules: fma-unshared }
  - says: It makes massive damage more likely by enough to notice, 5 times in 100 or more
    whose: ours
    metric: p_jackpot
    of: { rules: fma }
    above: { rules: fma-unshared }
    by: 0.05
  - says: It makes an annulled salvo more likely by enough to notice, 5 times in 100 or more
    whose: ours
    metric: p_zero
    of: { rules: fma }
    above: { rules: fma-unshared }
    by: 0.05
charts:
  - { type: line, metric: p_jackpot, x: weapon_dice, colour: rules, panels: hull, of: { hull: [escort, capital] } }
  - { type: line, metric: p_zero, x: weapon_dice, colour: rules, panels: hull }
tables:
  - { rows: weapon_dice, columns: rules, metric: p_jackpot, of: { hull: cruiser, crew: regular, screens: 0 } }
  - { rows: weapon_dice, columns: rules, metric: p_zero, of: { hull: cruiser, crew: regular, screens: 0 } }
