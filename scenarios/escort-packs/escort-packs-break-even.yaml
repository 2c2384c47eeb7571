# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: How many escorts equal a capital ship?
description: |
  Each pack grows a ship at a time against each capital ship, opening at 36" and closing 12" a turn to 6". The break-even
  is where the pack wins half its battles. A points ratio above 1 means that the pack needs more points than the capital
  ship.

  These figures are for line movement, which gives nothing for points spent on thrust, arcs, PDAF or fighter groups.
  Packs do worse when ships manoeuvre.
kind: battle
trials: 5_000
labels:
  {
    red: the pack,
    blue: the capital ship,
    red_ships: ships in the pack,
    red_class: escort,
    classic: the classic game,
    fma: FMA,
  }
setup:
  red: [2..9 destroyer, 3..14 frigate, 4..22 corvette]
  blue: [battleship, battlecruiser, superdreadnought]
  rules: [classic, fma]
  unplayed: ignore
solve: p_red=0.5
per: [rules, blue, red_class]
charts:
  - {
      type: line,
      title: Destroyers against a battleship,
      x: red_ships,
      colour: rules,
      of: { red_class: destroyer, blue: battleship },
    }
  - {
      type: line,
      title: Smaller escorts against a battleship,
      x: red_ships,
      colour: rules,
      panels: red_class,
      of: { red_class: [frigate, corvette], blue: battleship },
    }
  - type: line
    title: Win curves by the pack's points as a share of the capital ship's
    x: points_ratio
    colour: red_class
    panels: [rules, blue]
tables:
  - { rows: red, columns: rules, of: { blue: battleship, red_class: destroyer } }
