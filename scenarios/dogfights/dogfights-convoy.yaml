# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Do frigates spoil a fighter game?
description: |
  Stuart Murray meant ships for attacks on convoys, and remarks that his game goes wrong once ships such as frigates
  appear. Our measure is whether the fighters still have a game: we call it lost when they win fewer than one fight in four.

  Three or six Starfuries attack three freighters, which run for the far edge and win once two are through. The escort
  is two of his ships, or for a control two fighters. He gives no freighter and no rules for a convoy, so those are ours.
kind: battle
trials: 1_000
labels:
  {
    red: the flight,
    blue: the escort,
    blue_convoy: the convoy,
    vt-scout: scouts,
    vt-corvette: corvettes,
    vt-frigate: frigates,
    vt-destroyer: destroyers,
    starfury: Starfuries,
    narn-fighter: Narn fighters,
    freighter: freighters,
    classic: the classic game,
  }
setup:
  red: [3 starfury, 6 starfury]
  blue: [2 narn-fighter, 2 vt-scout, 2 vt-corvette, 2 vt-frigate, 2 vt-destroyer]
  blue_convoy: 3 freighter
claims:
  - says: The game goes wrong for fighters once ships such as frigates appear
    whose: Stuart Murray
    headline: true
    robust: true
    caveat: He does not say how. Our test is that up to six Starfuries stop a convoy with two such escorts under one time in four.
    metric: p_red
    of: { blue: [2 vt-frigate, 2 vt-destroyer] }
    below: 0.25
  - says: Three Starfuries do have a game against lighter escorts, winning over one fight in four
    whose: ours
    metric: p_red
    of: { red: 3 starfury, blue: [2 narn-fighter, 2 vt-scout, 2 vt-corvette] }
    above: 0.25
  - says: Six Starfuries do have a game against lighter escorts
    whose: ours
    metric: p_red
    of: { red: 6 starfury, blue: [2 narn-fighter, 2 vt-scout, 2 vt-corvette] }
    above: 0.25
charts:
  - { type: bar, title: How often the fighters stop the convoy, x: blue, colour: red }
tables:
  - { rows: blue, columns: red }
  - { rows: blue, columns: red, metric: mean_escaped }
