# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Does FMA have a jackpot effect?
description: |
  FMA is BJ Cantwell's combat system for Full Thrust, in which the attacker's dice must beat one defence die. Swing is
  how far a salvo's damage typically lands from its average.

  In Cantwell's first trials, its results seemed more of a jackpot than
  those of the published game: a good defence roll annuls many attacks at once, and a good crew roll against a poor
  defence roll brings massive damage.

  To find the cause, we add a control with unshared dice: FMA with crew and defence rolled afresh for every weapon die.
  Its mean damage is the same, so any difference from it comes from sharing those two rolls.

  A salvo here is 3, 6 or 12 C batteries, of one die each. A jackpot is at least three quarters of the most that they
  could do to an unscreened target.
front_page: 1
kind: salvo
labels:
  {
    classic: the classic game,
    fma: FMA,
    fma-unshared: unshared dice,
    3C: 3 dice,
    6C: 6 dice,
    12C: 12 dice,
    weapons: salvo,
  }
setup:
  weapons: [3C, 6C, 12C]
  rules: [classic, fma, fma-unshared]
  crew: [green, veteran]
  hull: [escort, cruiser, capital, supership]
  screens: 0..3
against: rules=classic
claims:
  - says: Sharing one crew die and one defence score makes massive damage more common
    whose: BJ Cantwell
    headline: true
    robust: true
    caveat: The control is FMA with those dice rolled afresh for each weapon die, which does the same mean damage.
    metric: p_jackpot
    of: { rules: fma }
    above: { rules: fma-unshared }
  - says: FMA's results are more of a jackpot, so damage swings more than in the classic game
    whose: BJ Cantwell
    robust: true
    metric: sd
    of: { rules: fma }
    above: { rules: classic }
  - says: Massive damage is more common under FMA than in the classic game
    whose: BJ Cantwell
    robust: true
    caveat: Part of this gap is FMA's higher mean damage.
    metric: p_jackpot
    of: { rules: fma }
    above: { rules: classic }
  - says: A whole salvo is annulled more often under FMA than in the classic game
    whose: ours
    robust: true
    caveat: Cantwell spoke of many attacks annulled, not of whole salvos.
    metric: p_zero
    of: { rules: fma }
    above: { rules: classic }
  - says: FMA swings more even for the damage that it does
    whose: ours
    metric: cv
    of: { rules: fma }
    above: { rules: classic }
  - says: FMA does more damage on average
    whose: ours
    metric: mean
    of: { rules: fma }
    above: { rules: classic }
  - says: Sharing the crew and defence dice is what adds swing
    whose: ours
    metric: sd
    of: { rules: fma }
    above: { rules: fma-unshared }
  - says: Sharing them adds no damage on average
    whose: ours
    metric: mean
    of: { rules: fma }
    equals: { rules: fma-unshared }
    within: 0.000001
charts:
  - type: distribution
    title: Twelve beam dice, and the chance of each amount of damage
    colour: rules
    of: { weapons: 12C, hull: cruiser, screens: 0, crew: veteran }
  - { type: heatmap, metric: p_jackpot, x: screens, y: hull, panels: rules, of: { weapons: 6C, crew: veteran } }
  - type: heatmap
    title: Where FMA annuls more salvos than the classic game, and where fewer
    metric: p_zero_delta
    x: screens
    y: hull
    panels: [crew, weapons]
    of: { rules: fma }
  - { type: bar, metric: sd, x: hull, colour: rules, of: { weapons: 6C, screens: 0, crew: veteran } }
tables:
  - { rows: hull, columns: rules, metric: p_zero, of: { weapons: 6C, screens: 0, crew: veteran } }
  - { rows: hull, columns: rules, metric: p_jackpot, of: { weapons: 6C, screens: 0, crew: veteran } }
  - { rows: hull, columns: rules, metric: mean, of: { weapons: 6C, screens: 0, crew: veteran } }
