# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Which Babylon 5 fighter wins a dogfight?
description: |
  Vectored Thrust is Stuart Murray's fighter game for Full Thrust, with true vector movement. Its four fighters are
  flown here by our own computer pilots.

  They fight one on one and three on three, from 36" apart at speed 6. Every
  pairing is flown by our best pilots, and again by jousting ones to show how far the result depends on the pilots.
kind: battle
trials: 2_000
labels:
  {
    red: the first side,
    blue: the second side,
    narn-fighter: Narn,
    starfury: Starfury,
    minbari-flyer: Minbari,
    vorlon-fighter: Vorlon,
    classic: the classic game,
  }
setup:
  pilot: [best, joust]
cases:
  - red: &singles [narn-fighter, starfury, minbari-flyer, vorlon-fighter]
    blue: *singles
  - red: &flights [3 narn-fighter, 3 starfury, 3 minbari-flyer, 3 vorlon-fighter]
    blue: *flights
claims:
  - says: The Vorlon beats every other fighter
    whose: ours
    headline: true
    caveat: Stuart Murray offers the Vorlon as a joke, and gives his fighters no points.
    metric: p_red
    of: { red_class: vorlon-fighter, blue_class: [narn-fighter, starfury, minbari-flyer] }
    above: 0.5
  - says: The Minbari flyer beats the Starfury and the Narn
    whose: ours
    metric: p_red
    of: { red_class: minbari-flyer, blue_class: [narn-fighter, starfury] }
    above: 0.5
  - says: The Starfury beats the Narn
    whose: ours
    metric: p_red
    of: { red_class: starfury, blue_class: narn-fighter }
    above: 0.5
  - says: Jousting on both sides, in place of flying well, moves no win rate by more than 10 in 100
    whose: ours
    metric: p_red
    of: { pilot: joust }
    equals: { pilot: best }
    within: 0.1
charts:
  - { type: heatmap, title: One on one, x: blue, y: red, panels: pilot, of: { red_ships: 1 } }
  - { type: heatmap, title: Three on three, x: blue, y: red, panels: pilot, of: { red_ships: 3 } }
tables:
  - { rows: red, columns: blue, of: { red_ships: 1 } }
  - { rows: red, columns: blue, of: { red_ships: 3 } }
