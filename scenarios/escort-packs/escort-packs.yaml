# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Can a pack of escorts stand against a capital ship?
description: |
  The classic game is Full Thrust as published. FMA is BJ Cantwell's combat system for it, in which small hulls defend
  with a bigger die. The fleets fight on a table, by cinematic movement.

  BJ Cantwell feels that in the classic game escorts cannot stand against capital ships, even in packs. He expects his
  FMA rules to help them, by giving small hulls a bigger defence die.

  Equal points fall between whole packs, so each capital ship meets the pack just under its points and the pack just
  over. Crews are regular, and the superdreadnought flies its two fighter groups.

  Flat hulls is our control: FMA with every hull defending on a d8. What packs gain from the classic game to flat hulls
  is due to FMA's other changes, and what they gain from there to FMA is due to the hull dice.

  The same fleets also fight with vector movement and in line, for comparison.
front_page: 2
kind: battle
trials: 2_000
labels: { red: the pack, blue: the capital ship, classic: the classic game, fma: FMA, flat-hulls: flat hulls }
setup:
  rules: [classic, flat-hulls, fma]
  movement: cinematic
cases:
  - { blue: battlecruiser, red: &small [8..9 corvette, 5..6 frigate, 4..5 destroyer] }
  - { blue: battleship, red: &middling [10..11 corvette, 6..7 frigate, 4..5 destroyer] }
  - { blue: superdreadnought, red: &large [13..14 corvette, 8..9 frigate, 6..7 destroyer] }
  - { blue: battlecruiser, red: *small, rules: [classic, fma], movement: [vector, line] }
  - { blue: battleship, red: *middling, rules: [classic, fma], movement: [vector, line] }
  - { blue: superdreadnought, red: *large, rules: [classic, fma], movement: [vector, line] }
rulesets:
  flat-hulls:
    extends: fma
    description: "A control, not a game: FMA with every hull defending on a d8"
    hull_dice: { escort: d8, cruiser: d8, capital: d8, supership: d8 }
claims:
  - says: In the classic game, a pack of escorts loses to a capital ship of about its points
    whose: BJ Cantwell
    headline: true
    robust: true
    metric: p_red
    of: { rules: classic, movement: cinematic }
    below: 0.5
  - says: FMA helps the packs
    whose: BJ Cantwell
    headline: true
    robust: true
    metric: p_red
    of: { rules: fma, movement: cinematic }
    above: { rules: classic }
  - says: FMA overshoots, so that the pack becomes the favourite
    whose: ours
    headline: true
    robust: true
    metric: p_red
    of: { rules: fma, movement: cinematic }
    above: 0.5
  - says: FMA helps the packs with vector movement and in line too
    whose: ours
    headline: true
    metric: p_red
    of: { rules: fma, movement: [vector, line] }
    above: { rules: classic }
  - says: It is the defence dice by hull size that help
    whose: BJ Cantwell
    metric: p_red
    of: { rules: fma, movement: cinematic }
    above: { rules: flat-hulls }
  - says: FMA's other changes help the packs too
    whose: ours
    metric: p_red
    of: { rules: flat-hulls, movement: cinematic }
    above: { rules: classic }
charts:
  - type: bar
    title: Packs on either side of equal points
    x: red
    colour: rules
    panels: blue
    of: { rules: [classic, fma], movement: cinematic }
  - type: bar
    title: Packs against a battleship, by movement
    x: red
    colour: movement
    panels: rules
    of: { rules: [classic, fma], blue: battleship }
  - type: distribution
    measure: losses_red
    colour: rules
    of: { red: 5 destroyer, blue: battleship, movement: cinematic }
tables:
  - { rows: red, columns: rules, of: { movement: cinematic } }
  - { rows: red, columns: movement, of: { rules: [classic, fma] } }
