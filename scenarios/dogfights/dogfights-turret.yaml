# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Is a coasting fighter too good a turret?
description: |
  A fighter that applies no thrust may turn to any facing, which makes it a turret. Our pursue pilot uses this.

  The chase pilot is the same, but never rotates for free while it is moving, so pursue against chase shows what the turret
  is worth. Both sides fly the same fighter, one always pursues, and an even fight is 50%.

  The other rows show how pursue fares against the simpler pilots, and against our best.
kind: battle
trials: 4_000
labels:
  {
    red: the pursuer,
    blue: its enemy,
    narn-fighter: Narn,
    starfury: Starfury,
    minbari-flyer: Minbari,
    classic: the classic game,
  }
setup:
  red_pilot: pursue
  blue_pilot: [chase, joust, drift, evade, best]
ships:
  plain: { hull: fighter, weapons: 2C }
cases:
  - { red: plain, blue: plain }
  - { red: narn-fighter, blue: narn-fighter }
  - { red: starfury, blue: starfury }
  - { red: minbari-flyer, blue: minbari-flyer }
claims:
  - says: A pilot that uses the turret beats one that does not
    whose: ours
    caveat: That a moving fighter may spin freely is our reading of Murray's rule.
    metric: p_red
    of: { blue_pilot: chase }
    above: 0.5
  - says: The turret lifts a fighter's win rate above 60%
    whose: ours
    metric: p_red
    of: { blue_pilot: chase }
    above: 0.6
charts:
  - { type: bar, title: A pilot that uses the turret against one that does not, x: red, of: { blue_pilot: chase } }
  - { type: bar, title: A pursuing pilot against each other pilot, x: blue_pilot, colour: red }
tables:
  - { rows: red, columns: blue_pilot }
  - { rows: red, columns: blue_pilot, metric: p_stalemate }
