# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: What does a battleship's broadside do under FMA?
description: |
  What a battleship's broadside (4A+B) does under FMA, by hull, crew, screens and range. It fires as one salvo under
  one fire control: 14 dice at 12", 9 at 24" and 4 at 36".

  A kill means filling every box of an undamaged ship in that one salvo: 7 boxes for an escort, 16 for a cruiser, 24
  for a capital ship and 60 for a supership. distribution.csv has the chance of each amount of damage, each number of
  hits and each number of major hits.
kind: salvo
labels: { fma: FMA }
metric: mean
setup:
  weapons: 4A+B
  range: [12, 24, 36]
  crew: [green, regular, veteran]
  screens: 0..3
cases:
  - { hull: escort, boxes: 7 }
  - { hull: cruiser, boxes: 16 }
  - { hull: capital, boxes: 24 }
  - { hull: supership, boxes: 60 }
charts:
  - { type: heatmap, metric: mean, x: screens, y: hull, panels: range, of: { crew: regular } }
  - { type: heatmap, metric: p_kill, x: screens, y: hull, panels: range, of: { crew: regular } }
  - { type: line, metric: p_zero, x: screens, colour: crew, panels: hull }
  - { type: distribution, measure: damage, panels: hull, of: { range: 24 } }
tables:
  - { rows: hull, columns: screens, metric: mean }
  - { rows: hull, columns: screens, metric: p_kill, of: { crew: regular } }
