# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: How much do the pilots matter, with cinematic and vector movement?
description: |
  The packs nearest a battleship's points again, with one side flown badly. Our pursuing pilot looks only one turn
  ahead. The other side flies as well as it can.

  Under vector movement the table has no edges, and a ship that escapes makes a stalemate.
kind: battle
trials: 1_000
labels: { red: the pack, blue: the battleship, classic: the classic game, fma: FMA }
setup:
  red: [10 corvette, 7 frigate, 5 destroyer]
  blue: battleship
  rules: [classic, fma]
  movement: [cinematic, vector]
  red_pilot: best
  blue_pilot: best
cases:
  - { red_pilot: [best, pursue] }
  - { blue_pilot: pursue }
claims:
  - says: A pack that only pursues wins less than one that is flown well
    whose: ours
    metric: p_red
    of: { red_pilot: pursue, blue_pilot: best }
    below: { red_pilot: best }
  - says: A battleship that only pursues loses more than one that is flown well
    whose: ours
    metric: p_red
    of: { red_pilot: best, blue_pilot: pursue }
    above: { blue_pilot: best }
  - says: FMA helps the pack whichever pilots fly
    whose: ours
    metric: p_red
    of: { rules: fma }
    above: { rules: classic }
charts:
  - {
      type: bar,
      title: By the pack's pilot,
      x: red,
      colour: red_pilot,
      panels: [movement, rules],
      of: { blue_pilot: best },
    }
  - type: bar
    title: By the battleship's pilot
    x: red
    colour: blue_pilot
    panels: [movement, rules]
    of: { red_pilot: best }
tables:
  - { rows: red, columns: red_pilot, of: { blue_pilot: best } }
  - { rows: red, columns: blue_pilot, of: { red_pilot: best } }
