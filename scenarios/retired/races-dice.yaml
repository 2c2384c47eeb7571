# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Beam dice against ECM dice
description: |
  Every beam die against every ECM die: a heavy cruiser's broadside at 14" under both its fire controls, against a
  cruiser with one screen. The ratio is to d8 beams against no ECM.
kind: salvo
setup:
  weapons: A+3B
  range: 14
  firecons: 2
  screens: 1
  beam: d4..d12
  ecm: [none, d4..d12]
against: { beam: d8, ecm: none }
charts:
  - { type: heatmap, metric: mean_ratio, x: ecm, y: beam }
  - { type: line, metric: mean, x: beam, colour: ecm }
tables:
  - { rows: beam, columns: ecm, metric: mean }
