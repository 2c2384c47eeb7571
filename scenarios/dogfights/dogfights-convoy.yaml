# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Do frigates spoil a fighter game?
description: |
  Stuart Murray remarks that his game goes wrong once ships such as frigates appear. Our measure is whether the
  fighters still have a game: we call it lost when they win fewer than one fight in four.

  Three or six Starfuries attack a convoy of three ships of one class. The convoy either holds its course and drifts, or
  turns on its attackers and flies as well as it can, which shows how far the result depends on the pilots.
kind: battle
trials: 1_000
labels:
  {
    red: the flight,
    blue: the convoy,
    vt-scout: scouts,
    vt-corvette: corvettes,
    vt-frigate: frigates,
    vt-destroyer: destroyers,
    starfury: Starfuries,
    classic: the classic game,
  }
setup:
  red: [3 starfury, 6 starfury]
  blue: [3 vt-scout, 3 vt-corvette, 3 vt-frigate, 3 vt-destroyer]
  blue_pilot: [drift, best]
claims:
  - says: The game goes wrong for fighters once ships such as frigates appear
    whose: Stuart Murray
    headline: true
    robust: true
    caveat: He does not say how. Our test is that three Starfuries win under one fight in four against three such ships.
    metric: p_red
    of: { red: 3 starfury, blue: [3 vt-frigate, 3 vt-destroyer] }
    below: 0.25
  - says: Three Starfuries do have a game against three scouts or corvettes, winning over one fight in four
    whose: ours
    metric: p_red
    of: { red: 3 starfury, blue: [3 vt-scout, 3 vt-corvette] }
    above: 0.25
  - says: Six Starfuries have a game even against three frigates
    whose: ours
    metric: p_red
    of: { red: 6 starfury, blue: 3 vt-frigate }
    above: 0.25
  - says: A convoy that turns to fight does better than one that holds its course
    whose: ours
    metric: p_blue
    of: { blue_pilot: best }
    above: { blue_pilot: drift }
charts:
  - { type: bar, title: How often the fighters destroy the convoy, x: blue, colour: red, panels: blue_pilot }
tables:
  - { rows: blue, columns: red }
  - { rows: blue, columns: red, metric: p_stalemate }
