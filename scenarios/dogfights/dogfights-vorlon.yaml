# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: How many fighters equal one Vorlon?
description: |
  Flights of each kind meet a single Vorlon fighter. They are flown by our best pilots, and again by jousting ones who
  burn straight at the enemy.

  The Vorlon is as fast as any of them and has the longest guns, so on an open table a good pilot can keep it out of reach.
kind: battle
trials: 1_000
labels:
  {
    red: the flight,
    blue: the Vorlon,
    red_ships: fighters in the flight,
    red_class: fighter,
    narn-fighter: Narn,
    starfury: Starfury,
    minbari-flyer: Minbari,
    vorlon-fighter: Vorlon,
    classic: the classic game,
  }
setup:
  red: [1..4 starfury, 1..6 narn-fighter, 1..3 minbari-flyer]
  blue: vorlon-fighter
  pilot: [best, joust]
claims:
  - says: Flown well, one Vorlon beats up to four Starfuries or six Narn
    whose: ours
    headline: true
    caveat: The table has no edges to corner it against.
    metric: p_blue
    of: { pilot: best, red_class: [starfury, narn-fighter] }
    above: 0.5
  - says: If everyone jousts, two Starfuries or three Narn beat it
    whose: ours
    headline: true
    metric: p_red
    of: { pilot: joust, red: [2 starfury, 3 narn-fighter] }
    above: 0.5
charts:
  - { type: line, title: Flights against one Vorlon, x: red_ships, colour: red_class, panels: pilot }
tables:
  - { rows: red_ships, columns: red_class }
