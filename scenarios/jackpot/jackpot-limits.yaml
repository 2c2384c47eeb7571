# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Where the jackpot claim stops being true
description: |
  The jackpot claims again, from exact odds alone, over salvos of 2 to 24 dice and every crew, hull and level of
  screens. With one die there is nothing to share, and FMA and its control are the same roll.
kind: salvo
method: exact
setup:
  weapons: [2..6C, 8C, 12C, 16C, 24C]
  rules: [classic, fma, fma-unshared]
  crew: [green, regular, veteran]
  hull: [escort, cruiser, capital, supership]
  screens: 0..3
claims:
  - says: Sharing the dice makes a wholly annulled salvo more likely
    metric: p_zero
    of: { rules: fma }
    above: { rules: fma-unshared }
  - says: Sharing the dice makes massive damage more likely
    metric: p_jackpot
    of: { rules: fma }
    above: { rules: fma-unshared }
  - says: Sharing the dice makes an annulled salvo more likely by 5 in 100 or more
    metric: p_zero
    of: { rules: fma }
    above: { rules: fma-unshared }
    by: 0.05
  - says: Sharing the dice makes massive damage more likely by 5 in 100 or more
    metric: p_jackpot
    of: { rules: fma }
    above: { rules: fma-unshared }
    by: 0.05
  - says: Sharing the dice adds swing
    metric: sd
    of: { rules: fma }
    above: { rules: fma-unshared }
  - says: FMA annuls whole salvos more often than the classic game
    metric: p_zero
    of: { rules: fma }
    above: { rules: classic }
  - says: FMA does massive damage more often than the classic game
    metric: p_jackpot
    of: { rules: fma }
    above: { rules: classic }
charts:
  - { type: line, metric: p_zero, x: weapon_dice, colour: rules, panels: hull }
  - { type: line, metric: p_jackpot, x: weapon_dice, colour: rules, panels: hull }
  - { type: line, metric: cv, x: weapon_dice, colour: rules, panels: hull }
tables:
  - { rows: weapon_dice, columns: rules, metric: p_zero, of: { hull: cruiser, crew: regular, screens: 0 } }
  - { rows: weapon_dice, columns: rules, metric: p_jackpot, of: { hull: cruiser, crew: regular, screens: 0 } }
