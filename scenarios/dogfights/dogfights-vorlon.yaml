# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: How many fighters equal one Vorlon?
description: |
  Flights of each kind meet a single Vorlon fighter. They are flown by our best pilots, and again by jousting ones who
  burn straight at the enemy.

  The break-even is found for both, to show how far it depends on the pilots.
kind: battle
trials: 2_000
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
  red: [1..4 starfury, 1..6 narn-fighter, 1..2 minbari-flyer]
  blue: vorlon-fighter
  pilot: [best, joust]
solve: p_red=0.5
per: [pilot, red_class]
charts:
  - { type: line, title: Flights against one Vorlon, x: red_ships, colour: red_class, panels: pilot }
tables:
  - { rows: red_ships, columns: red_class }
