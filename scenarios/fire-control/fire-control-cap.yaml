# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Where a further fire control is lost
description: |
  Each fire control beyond the first moves the crew die up one size, but no die is larger than a d12. This is a
  battleship's broadside at 14", as one salvo under one to five fire controls. Where a verdict says "no difference",
  the die has already reached the cap.
kind: salvo
setup:
  weapons: 4A+B
  range: 14
  firecons: 1..5
  crew: [green, regular, veteran]
  hull: [escort, capital]
  screens: [0, 2]
claims:
  - { says: A second fire control adds damage, metric: mean, of: { firecons: 2 }, above: { firecons: 1 } }
  - { says: "A third adds damage, until the die is a d12", metric: mean, of: { firecons: 3 }, above: { firecons: 2 } }
  - { says: "A fourth adds damage, until the die is a d12", metric: mean, of: { firecons: 4 }, above: { firecons: 3 } }
  - { says: A fifth adds damage for any crew, metric: mean, of: { firecons: 5 }, above: { firecons: 4 } }
charts:
  - { type: line, x: firecons, colour: crew, panels: [hull, screens] }
tables:
  - { rows: crew, columns: firecons }
