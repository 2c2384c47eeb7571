# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Babylon 5 fighters, each against each
description: |
  The four fighters of Stuart Murray's Vectored Thrust, one on one and three on three, from 36" apart at speed 6. Every
  pairing is flown by pursuing pilots, and again by jousting ones to show how far the result depends on the pilots.
kind: battle
trials: 2_000
setup:
  pilot: [pursue, joust]
cases:
  - red: &singles [narn-fighter, starfury, minbari-flyer, vorlon-fighter]
    blue: *singles
  - red: &flights [3 narn-fighter, 3 starfury, 3 minbari-flyer, 3 vorlon-fighter]
    blue: *flights
claims:
  - says: The Vorlon beats every other fighter, whichever pilots fly
    metric: p_red
    of: { red_class: vorlon-fighter, blue_class: [narn-fighter, starfury, minbari-flyer] }
    above: 0.5
  - says: The Minbari flyer beats the Starfury and the Narn, whichever pilots fly
    metric: p_red
    of: { red_class: minbari-flyer, blue_class: [narn-fighter, starfury] }
    above: 0.5
  - says: The Starfury beats the Narn, whichever pilots fly
    metric: p_red
    of: { red_class: starfury, blue_class: narn-fighter }
    above: 0.5
  - says: Jousting in place of pursuing moves no win rate by more than 10 in 100
    metric: p_red
    of: { pilot: joust }
    equals: { pilot: pursue }
    within: 0.1
  - says: Fewer than one in ten dogfights between pursuing pilots is a stalemate
    metric: p_stalemate
    of: { pilot: pursue }
    below: 0.1
charts:
  - { type: heatmap, title: One on one, x: blue, y: red, panels: pilot, of: { red_ships: 1 } }
  - { type: heatmap, title: Three on three, x: blue, y: red, panels: pilot, of: { red_ships: 3 } }
  - { type: at-least, measure: turns, colour: blue, of: { red: starfury, pilot: pursue } }
tables:
  - { rows: red, columns: blue, of: { red_ships: 1 } }
  - { rows: red, columns: blue, of: { red_ships: 3 } }
