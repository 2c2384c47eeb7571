# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Is a pulse torpedo better than beams?
description: |
  One pulse torpedo against the same mass of beams, an A and a B battery. Screens do not stop the torpedo, but it
  costs 15 points against 22 and fires only forward. Kills are against a destroyer's 7 boxes.
study: salvo-tables
kind: salvo
labels: { PT: a torpedo, A+B: the beams, classic: the classic game, fma: FMA }
setup:
  weapons: [PT, A+B]
  rules: [classic, fma]
  range: [6, 12, 18, 24]
  hull: [escort, cruiser, capital, supership]
  screens: 0..3
  boxes: 7
claims:
  - says: Against an unscreened target, the beams do more damage than the torpedo
    whose: ours
    metric: mean
    of: { weapons: A+B, screens: 0 }
    above: { weapons: PT }
  - says: Against screens 3, the torpedo does more damage than the beams
    whose: ours
    headline: true
    metric: mean
    of: { weapons: PT, screens: 3 }
    above: { weapons: A+B }
charts:
  - { type: line, metric: mean, x: range, colour: weapons, panels: rules, of: { hull: cruiser, screens: 3 } }
  - { type: line, metric: mean, x: range, colour: weapons, panels: rules, of: { hull: cruiser, screens: 0 } }
tables:
  - { rows: weapons, columns: screens, metric: mean, of: { hull: cruiser, range: [6, 18] } }
