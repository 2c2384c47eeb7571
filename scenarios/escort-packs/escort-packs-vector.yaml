# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Do packs still win when ships manoeuvre?
description: |
  The packs nearest a battleship's points again, now with true vector movement beside line movement. Range, arcs,
  rear attacks and coasting follow from where the ships fly, so thrust and arcs count for something.

  The table has no edges, and a ship that escapes makes a stalemate. The result depends on the pilots, so the battleship
  is flown three ways against a pursuing pack, and the pack also jousts.
kind: battle
trials: 2_000
labels: { red: the pack, blue: the battleship, classic: the classic game, fma: FMA }
setup:
  red: [10 corvette, 7 frigate, 5 destroyer]
  blue: battleship
  rules: [classic, fma]
  movement: vector
  red_pilot: pursue
  blue_pilot: pursue
cases:
  - { movement: line }
  - { blue_pilot: [pursue, joust, evade] }
  - { red_pilot: joust }
claims:
  - says: Under FMA, a pack of a battleship's points is still the favourite when ships manoeuvre
    whose: ours
    caveat: These are three of the main page's 18 pairings. Our pilots look one turn ahead, and players may do better.
    metric: p_red
    of: { rules: fma, movement: vector, red_pilot: pursue, blue_pilot: pursue }
    above: 0.5
  - says: Manoeuvre hurts the pack
    whose: ours
    metric: p_red
    of: { movement: vector, red_pilot: pursue, blue_pilot: pursue }
    below: { movement: line }
  - says: In the classic game, the pack loses whichever pilots fly
    whose: ours
    metric: p_red
    of: { rules: classic, movement: vector }
    below: 0.5
  - says: FMA helps the pack whichever pilots fly
    whose: ours
    metric: p_red
    of: { rules: fma, movement: vector }
    above: { rules: classic }
charts:
  - { type: bar, x: red, colour: movement, panels: rules, of: { red_pilot: pursue, blue_pilot: pursue } }
  - { type: bar, x: red, colour: blue_pilot, panels: rules, of: { movement: vector, red_pilot: pursue } }
tables:
  - { rows: red, columns: movement, of: { red_pilot: pursue, blue_pilot: pursue } }
  - { rows: red, columns: blue_pilot, of: { movement: vector, red_pilot: pursue } }
  - { rows: red, columns: blue_pilot, metric: p_stalemate, of: { movement: vector, red_pilot: pursue } }
