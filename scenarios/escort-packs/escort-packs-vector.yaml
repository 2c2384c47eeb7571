# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Escort packs on the open table
description: |
  The packs nearest a battleship's points again, now with true vector movement beside line movement. Range, arcs,
  rear attacks and coasting follow from where the ships fly, so thrust and arcs count for something.

  The table has no edges, and a ship that escapes makes a stalemate. The result depends on the pilots, so the battleship
  is flown three ways against a pursuing pack, and the pack also jousts.
kind: battle
trials: 2_000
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
  - says: "The premise under line movement: in the classic game, the pack wins less than half its battles"
    metric: p_red
    of: { rules: classic, movement: line }
    below: 0.5
  - says: "The premise on the open table: in the classic game, the pack wins less than half its battles"
    metric: p_red
    of: { rules: classic, movement: vector, red_pilot: pursue, blue_pilot: pursue }
    below: 0.5
  - says: "The remedy on the open table: packs win more often under FMA"
    metric: p_red
    of: { rules: fma, movement: vector, red_pilot: pursue, blue_pilot: pursue }
    above: { rules: classic }
  - says: The premise is true whichever pilots fly
    metric: p_red
    of: { rules: classic, movement: vector }
    below: 0.5
  - says: The remedy works whichever pilots fly
    metric: p_red
    of: { rules: fma, movement: vector }
    above: { rules: classic }
  - says: Manoeuvre helps the pack
    metric: p_red
    of: { movement: vector, red_pilot: pursue, blue_pilot: pursue }
    above: { movement: line }
charts:
  - { type: bar, x: red, colour: movement, panels: rules, of: { red_pilot: pursue, blue_pilot: pursue } }
  - { type: bar, x: red, colour: blue_pilot, panels: rules, of: { movement: vector, red_pilot: pursue } }
tables:
  - { rows: red, columns: movement, of: { red_pilot: pursue, blue_pilot: pursue } }
  - { rows: red, columns: blue_pilot, of: { movement: vector } }
  - { rows: red, columns: blue_pilot, metric: p_stalemate, of: { movement: vector, red_pilot: pursue } }
