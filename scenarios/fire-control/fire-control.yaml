# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Is a fire control worth an A battery?
description: |
  BJ Cantwell expects capital ships to buy extra fire controls under FMA. One has the same mass as an A battery, so
  these two designs are the standard battleship with one or the other added, on a hull of mass 54 that has room for it.
  Each fights the other, and each fights a pack of destroyers, from 36" and closing 12" a turn.

  The fire control costs 10 points and the three-arc battery 13. Line movement gives nothing for the arcs.
kind: battle
trials: 40_000
setup:
  rules: [classic, fma]
  red: [extra-firecon, extra-battery]
  blue: [extra-battery, 4 destroyer]
  crew: [green, regular, veteran]
ships:
  extra-firecon: { mass: 54, thrust: 4, weapons: "2A:FP+2A:FS+B", screens: 2, pdaf: 4, firecons: 4 }
  extra-battery: { mass: 54, thrust: 4, weapons: "A+2A:FP+2A:FS+B", screens: 2, pdaf: 4 }
claims:
  - says: Under FMA, the ship with the extra fire control beats the ship with the extra battery
    metric: p_red
    of: { rules: fma, red: extra-firecon, blue: extra-battery }
    above: 0.5
  - says: Under FMA, the fire control is the better buy against a pack of destroyers
    metric: p_red
    of: { rules: fma, red: extra-firecon, blue: 4 destroyer }
    above: { red: extra-battery }
  - says: In the duel, the fire control is worth more under FMA than in the classic game
    metric: p_red
    of: { rules: fma, red: extra-firecon, blue: extra-battery }
    above: { rules: classic }
charts:
  - { type: bar, x: crew, colour: red, panels: [blue, rules] }
tables:
  - { rows: red, columns: crew }
