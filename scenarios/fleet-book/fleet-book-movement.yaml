# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Does manoeuvre change what a big ship is worth?
description: |
  A pack of mass 30 destroyers grows a ship at a time against one mass 200 superdreadnought. Both are designs of our own,
  which differ in little but size. The break-even is where the pack wins half its battles.

  If the points were fair, the pack would break even at a points ratio of 1. Above 1, the big ship is undercharged, and
  below 1 it is overcharged. The battles are the same under both pricings: only the points differ.
kind: battle
trials: 600
labels: { red: the pack, blue: the big ship, red_ships: destroyers in the pack, npv: NPV, cpv: CPV }
setup:
  red: 7..11 fb-destroyer
  blue: fb-superdreadnought
  movement: [cinematic, vector, line]
  pricing: [npv, cpv]
solve: p_red=0.5
per: [movement, pricing]
claims:
  - says: The big ship does better when ships manoeuvre
    whose: ours
    caveat: It rests on our pilots.
    metric: p_red
    of: { movement: [cinematic, vector], pricing: npv, red: 8..10 fb-destroyer }
    below: { movement: line }
charts:
  - type: line
    title: The pack's wins, by its points as a share of the big ship's
    subtitle: Mass 30 destroyers against one mass 200 ship. At fair points, the curves would cross 50% at a share of 1.
    x: points_ratio
    colour: movement
    panels: pricing
