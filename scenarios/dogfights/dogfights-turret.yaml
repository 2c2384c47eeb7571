# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: What the coasting turret is worth, and what pilots are worth
description: |
  A fighter that applies no thrust may turn to any facing, which makes it a turret. The pursue pilot uses this. The
  chase pilot is the same, but never rotates for free while it is moving, so pursue against chase shows what the turret
  is worth. Both sides fly the same fighter, red always pursues, and an even fight is 50%.

  The other rows show how pursue fares against the simpler pilots.
kind: battle
trials: 5_000
setup:
  blue_pilot: [chase, joust, drift, evade]
ships:
  plain: { hull: fighter, weapons: 2C }
cases:
  - { red: plain, blue: plain }
  - { red: narn-fighter, blue: narn-fighter }
  - { red: starfury, blue: starfury }
  - { red: minbari-flyer, blue: minbari-flyer }
claims:
  - says: A pilot that uses the turret beats one that does not
    metric: p_red
    of: { blue_pilot: chase }
    above: 0.5
  - says: The turret lifts a fighter's win rate above 60%
    metric: p_red
    of: { blue_pilot: chase }
    above: 0.6
  - says: A pursuing Starfury beats a drifting one at least 70% of the time
    metric: p_red
    of: { red: starfury, blue_pilot: drift }
    above: 0.7
charts:
  - { type: bar, title: A pursuing pilot against each other pilot, x: blue_pilot, colour: red }
tables:
  - { rows: red, columns: blue_pilot }
  - { rows: red, columns: blue_pilot, metric: p_blue }
  - { rows: red, columns: blue_pilot, metric: p_stalemate }
