# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Escort packs by range and closing speed
description: |
  The packs nearest a battleship's points, with one thing changed at a time from the baseline, which opens at 36" and
  closes 12" a turn: first the closing speed, and then a fixed range. The order of fire is also tried both ways.

  A corvette's guns reach 12", a frigate's and a destroyer's 24", and the battleship's 36". Line movement lets neither
  side choose the range, and gives nothing for points spent on thrust, arcs or PDAF.
kind: battle
trials: 20_000
setup:
  red: [10 corvette, 7 frigate, 5 destroyer]
  blue: battleship
  rules: [classic, fma]
cases:
  - { closing: [3, 6, 12, 18, 24] }
  - { closing: 0, range: [10, 20, 30] }
  - { fire: simultaneous }
claims:
  - says: "The premise at every closing speed: in the classic game, the pack wins less than half its battles"
    metric: p_red
    of: { rules: classic, range: 36, fire: alternate }
    below: 0.5
  - says: "The premise at every fixed range: in the classic game, the pack wins less than half its battles"
    metric: p_red
    of: { rules: classic, closing: 0 }
    below: 0.5
  - says: "The remedy at every range and speed: packs win more often under FMA"
    metric: p_red
    of: { rules: fma }
    above: { rules: classic }
charts:
  - type: line
    title: Packs against a battleship by closing speed
    x: closing
    colour: rules
    panels: red
    of: { range: 36, fire: alternate }
  - type: bar
    title: Packs against a battleship at a fixed range
    x: range
    colour: rules
    panels: red
    of: { closing: 0 }
tables:
  - { rows: red, columns: closing, of: { range: 36, fire: alternate } }
  - { rows: red, columns: range, of: { closing: 0 } }
  - { rows: red, columns: fire, of: { range: 36, closing: 12 } }
