# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: An attack on a convoy
description: |
  Stuart Murray remarks that his game goes wrong once ships such as frigates appear. Our measure is whether the
  fighters still have a game: we call it lost when they win fewer than one fight in four.

  Three or six Starfuries attack a convoy of three ships of one class. The convoy either holds its course and drifts, or
  turns on its attackers and pursues, which shows how far the result depends on the pilots.
kind: battle
trials: 2_000
setup:
  red: [3 starfury, 6 starfury]
  blue: [3 vt-scout, 3 vt-corvette, 3 vt-frigate, 3 vt-destroyer]
  blue_pilot: [drift, pursue]
claims:
  - says: Three Starfuries have a game against three scouts or corvettes, winning more than one fight in four
    metric: p_red
    of: { red: 3 starfury, blue: [3 vt-scout, 3 vt-corvette] }
    above: 0.25
  - says: Three Starfuries have no game against three frigates or destroyers, winning fewer than one fight in four
    metric: p_red
    of: { red: 3 starfury, blue: [3 vt-frigate, 3 vt-destroyer] }
    below: 0.25
  - says: Frigates in place of corvettes cost the fighters at least 25 wins in 100
    metric: p_red
    of: { blue: 3 vt-frigate }
    below: { blue: 3 vt-corvette }
    by: 0.25
  - says: A convoy that turns to fight does better than one that holds its course
    metric: p_blue
    of: { blue_pilot: pursue }
    above: { blue_pilot: drift }
charts:
  - { type: bar, title: How often the fighters destroy the convoy, x: blue, colour: red, panels: blue_pilot }
  - { type: bar, metric: mean_losses_red, x: blue, colour: red, panels: blue_pilot }
tables:
  - { rows: blue, columns: red }
  - { rows: blue, columns: red, metric: p_stalemate }
