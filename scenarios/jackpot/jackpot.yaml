# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: The jackpot claim
description: |
  BJ Cantwell found his rules swingier than the published game: one good defence roll can annul a whole salvo, and a
  good crew roll against a bad defence roll brings massive damage.

  The cause that he suggests is that one crew die and one defence score serve the whole salvo. The control,
  fma-unshared, rolls them afresh for every weapon die. Its mean damage is the same, so any difference from it is the
  jackpot effect alone. Classic is what players know, but it differs from FMA in mean damage too.

  Each C battery is one die. A jackpot is at least three quarters of the most that the weapons could do to an
  unscreened target. The companion study, jackpot-limits, takes the same claims from 2 to 24 dice and every crew.
kind: salvo
setup:
  weapons: [3C, 6C, 12C]
  rules: [classic, fma, fma-unshared]
  crew: [green, veteran]
  hull: [escort, cruiser, capital, supership]
  screens: 0..3
against: rules=classic
claims:
  - says: Sharing the dice makes a wholly annulled salvo more likely
    metric: p_zero
    of: { rules: fma }
    above: { rules: fma-unshared }
  - says: Sharing the dice makes massive damage more likely
    metric: p_jackpot
    of: { rules: fma }
    above: { rules: fma-unshared }
  - says: Sharing the dice adds swing
    metric: sd
    of: { rules: fma }
    above: { rules: fma-unshared }
  - says: Sharing the dice adds no mean damage
    metric: mean
    of: { rules: fma }
    equals: { rules: fma-unshared }
    within: 0.000001
  - says: FMA annuls whole salvos more often than the classic game
    metric: p_zero
    of: { rules: fma }
    above: { rules: classic }
  - says: FMA does massive damage more often than the classic game
    metric: p_jackpot
    of: { rules: fma }
    above: { rules: classic }
  - says: FMA does more mean damage than the classic game
    metric: mean
    of: { rules: fma }
    above: { rules: classic }
  - says: For the damage that it does, FMA swings more than the classic game
    metric: cv
    of: { rules: fma }
    above: { rules: classic }
charts:
  - type: distribution
    title: "The jackpot effect: FMA piles damage up at both ends"
    colour: rules
    of: { weapons: 12C, hull: cruiser, screens: 0, crew: veteran }
  - { type: at-least, colour: rules, panels: hull, of: { weapons: 12C, screens: 1, crew: veteran } }
  - { type: heatmap, metric: p_zero, x: screens, y: hull, panels: rules, of: { weapons: 6C, crew: veteran } }
  - { type: heatmap, metric: p_jackpot, x: screens, y: hull, panels: rules, of: { weapons: 6C, crew: veteran } }
  - type: heatmap
    title: Where FMA annuls more salvos than the classic game, and where fewer
    metric: p_zero_delta
    x: screens
    y: hull
    panels: [crew, weapons]
    of: { rules: fma }
  - { type: bar, metric: mean, x: hull, colour: rules, of: { weapons: 6C, screens: 0, crew: veteran } }
  - { type: bar, metric: sd, x: hull, colour: rules, of: { weapons: 6C, screens: 0, crew: veteran } }
tables:
  - { rows: hull, columns: rules, metric: p_zero, of: { weapons: 6C, screens: 0 } }
  - { rows: hull, columns: rules, metric: p_jackpot, of: { weapons: 6C, screens: 0 } }
  - { rows: hull, columns: rules, metric: mean, of: { weapons: 6C, screens: 0 } }
  - { rows: hull, columns: rules, metric: cv, of: { weapons: 6C, screens: 0 } }
