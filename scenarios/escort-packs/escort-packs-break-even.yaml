# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: How many escorts equal a capital ship?
description: |
  Each pack grows a ship at a time against each capital ship, on a table. The break-even is where the pack wins half its
  battles. A points ratio above 1 means that the pack needs more points than the capital ship.

  The superdreadnought flies its two fighter groups, and the escorts fire their PDAF at them.
kind: battle
trials: 1_000
labels:
  {
    red: the pack,
    blue: the capital ship,
    red_ships: ships in the pack,
    red_class: escort,
    classic: the classic game,
    fma: FMA,
  }
cases:
  - { rules: classic, blue: battlecruiser, red: [3..5 destroyer, 5..7 frigate, 8..10 corvette] }
  - { rules: classic, blue: battleship, red: [3..5 destroyer, 6..8 frigate, 10..12 corvette] }
  - { rules: classic, blue: superdreadnought, red: [7..10 destroyer, 11..14 frigate, 19..23 corvette] }
  - { rules: fma, blue: battlecruiser, red: [2..4 destroyer, 3..5 frigate, 5..7 corvette] }
  - { rules: fma, blue: battleship, red: [3..5 destroyer, 4..6 frigate, 6..8 corvette] }
  - { rules: fma, blue: superdreadnought, red: [5..6 destroyer, 7..9 frigate, 11..13 corvette] }
solve: p_red=0.5
per: [rules, blue, red_class]
charts:
  - {
      type: line,
      title: How many destroyers equal a battleship?,
      x: red_ships,
      colour: rules,
      of: { red_class: destroyer, blue: battleship },
    }
  - {
      type: line,
      title: How many smaller escorts equal a battleship?,
      x: red_ships,
      colour: rules,
      panels: red_class,
      of: { red_class: [frigate, corvette], blue: battleship },
    }
  - type: line
    title: How many points does the pack need, for each of the capital ship's?
    x: points_ratio
    colour: red_class
    panels: [rules, blue]
tables:
  - { rows: red, columns: rules, of: { blue: battleship, red_class: destroyer } }
