# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Do range and closing speed change how packs fare?
description: |
  On a table the pilots choose the range. This page takes that choice away, to show what it is worth: the fleets close in
  line at a set speed from 36", or stay at one range.

  The packs are those nearest a battleship's points. A corvette's guns reach 12", a frigate's and a destroyer's 24", and the
  battleship's 36". Line movement gives nothing for points spent on thrust, arcs or PDAF.
kind: battle
trials: 10_000
labels: { red: the pack, blue: the battleship, classic: the classic game, fma: FMA }
setup:
  red: [10 corvette, 7 frigate, 5 destroyer]
  blue: battleship
  rules: [classic, fma]
  movement: line
cases:
  - { closing: [3, 6, 12, 18, 24] }
  - { closing: 0, range: [10, 20, 30] }
claims:
  - says: FMA helps the packs whenever they get into range
    whose: ours
    caveat: A pack that never comes into range loses under either rules.
    metric: p_red
    of: { rules: fma }
    above: { rules: classic }
  - says: In the classic game, the pack loses at every closing speed
    whose: ours
    metric: p_red
    of: { rules: classic, range: 36 }
    below: 0.5
  - says: In the classic game, the pack loses at every fixed range
    whose: ours
    metric: p_red
    of: { rules: classic, closing: 0 }
    below: 0.5
charts:
  - {
      type: line,
      title: Packs against a battleship by closing speed,
      x: closing,
      colour: rules,
      panels: red,
      of: { range: 36 },
    }
  - {
      type: bar,
      title: Packs against a battleship at a fixed range,
      x: range,
      colour: rules,
      panels: red,
      of: { closing: 0 },
    }
tables:
  - { rows: red, columns: closing, of: { range: 36 } }
  - { rows: red, columns: range, of: { closing: 0 } }
