# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: When is a further fire control wasted?
description: |
  Each fire control beyond the first moves the crew die up one size, but no die is larger than a d12. This is a
  battleship's broadside at 14", as one salvo under one to five fire controls.
kind: salvo
labels: { fma: FMA }
setup:
  weapons: 4A+B
  range: 14
  firecons: 1..5
  crew: [green, regular, veteran]
  hull: [escort, capital]
  screens: [0, 2]
claims:
  - says: A fourth fire control on one salvo is wasted on a regular or veteran crew
    whose: ours
    caveat: Only a green crew's die is still short of a d12 by then.
    metric: mean
    of: { firecons: 4, crew: [regular, veteran] }
    equals: { firecons: 3 }
    within: 0.000001
  - { says: A fourth adds damage, whose: ours, metric: mean, of: { firecons: 4 }, above: { firecons: 3 } }
  - { says: A second fire control adds damage, whose: ours, metric: mean, of: { firecons: 2 }, above: { firecons: 1 } }
  - { says: A third adds damage, whose: ours, metric: mean, of: { firecons: 3 }, above: { firecons: 2 } }
  - { says: A fifth adds damage, whose: ours, metric: mean, of: { firecons: 5 }, above: { firecons: 4 } }
charts:
  - { type: line, x: firecons, colour: crew, panels: hull, of: { screens: 2 } }
tables:
  - { rows: crew, columns: firecons, of: { screens: 2 } }
