# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: How many escorts equal a capital ship
description: |
  Win curves over pack sizes, from the baseline of the escort-pack study: opening at 36" and closing 12" a turn to 6".
  The break-even is where the pack wins half its battles, on a straight line between the two whole packs either side.
  A points ratio above 1 means that the pack needs more points than the capital ship.

  Both sides follow the best doctrine. The escort-packs study shows how little the capital ship can gain from another.
  Line movement gives nothing for points spent on thrust, arcs, PDAF or fighter groups.
kind: battle
trials: 10_000
setup:
  red: [4..22 corvette, 3..14 frigate, 2..9 destroyer]
  blue: [battlecruiser, battleship, superdreadnought]
  rules: [classic, fma]
solve: p_red=0.5
per: [rules, blue, red_class]
charts:
  - { type: line, title: Win curves by the size of the pack, x: red_ships, colour: rules, panels: [blue, red_class] }
  - type: line
    title: Win curves by the pack's points as a share of the capital ship's
    x: points_ratio
    colour: red_class
    panels: [rules, blue]
tables:
  - { rows: red_ships, columns: rules, of: { blue: battleship } }
