# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: How hard does each race hit?
description: |
  A heavy cruiser's broadside at 14" under both its fire controls, against another heavy cruiser, for every race against
  every other. The ratio is to Earth firing at Earth. Divide a square by the one across the diagonal for the damage that
  a race deals for each box that it takes.

  The Narn, Centauri and Vorlon dice are our own suggestions.
kind: salvo
labels: { fma: FMA, earth: Earth, narn: Narn, centauri: Centauri, minbari: Minbari, vorlon: Vorlon }
setup:
  weapons: A+3B
  range: 14
  firecons: 2
  screens: 1
  attacker: [earth, narn, centauri, minbari, vorlon]
  defender: [earth, narn, centauri, minbari, vorlon]
against: { attacker: earth, defender: earth }
claims:
  - says: The Minbari deal more damage to Earth than they take from it
    whose: ours
    robust: true
    metric: mean
    of: { attacker: minbari, defender: earth }
    above: { attacker: earth, defender: minbari }
charts:
  - { type: heatmap, metric: mean, x: defender, y: attacker }
  - type: heatmap
    title: Damage as a multiple of Earth's against Earth
    metric: mean_ratio
    x: defender
    y: attacker
  - { type: heatmap, metric: p_zero, x: defender, y: attacker }
tables:
  - { rows: attacker, columns: defender, metric: mean_ratio }
  - { rows: attacker, columns: defender, metric: mean }
