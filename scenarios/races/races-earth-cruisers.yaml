# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: How many Earth cruisers equal one Minbari cruiser
description: |
  Earth heavy cruisers against one Minbari heavy cruiser with d10 beams, for each size of its ECM die. The break-even is
  where Earth wins half its battles. It is a straight line between whole ships, so it is a rough guide when it falls
  between one ship and two.
kind: battle
trials: 40_000
setup:
  red: 1..4 heavy-cruiser
  blue: heavy-cruiser
  red_race: earth
  blue_race: minbari
  blue_ecm: [none, d4..d12]
solve: p_red=0.5
per: blue_ecm
charts:
  - { type: line, x: red_ships, colour: blue_ecm }
tables:
  - { rows: red, columns: blue_ecm }
