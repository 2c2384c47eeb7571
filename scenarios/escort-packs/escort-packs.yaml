# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: The escort-pack claim
description: |
  BJ Cantwell holds that escorts, even in packs, cannot stand against capital ships in the classic game (the premise),
  and that defence dice by hull size should help them (the remedy).

  Equal points fall between whole packs, so each pairing is fought with the pack just under the capital ship's points
  and the pack just over. The baseline opens at 36" and closes 12" a turn to 6", with regular crews and alternate fire.
  The claims are judged on whichever doctrine serves the capital ship best in each pairing, and then on each doctrine.

  flat-hulls is the control: FMA with every hull defending on a d8. What packs gain from classic to flat-hulls is due
  to FMA's other changes, and what they gain from flat-hulls to fma is due to hull dice.

  Line movement keeps every ship at one range and in the fore arc. It gives nothing for points spent on thrust, arcs,
  PDAF or fighter groups. The escort-packs-vector study lets the same fleets manoeuvre.
kind: battle
trials: 20_000
setup:
  rules: [classic, flat-hulls, fma]
  blue_doctrine: [best, concentrate, split]
cases:
  - { blue: battlecruiser, red: [8..9 corvette, 5..6 frigate, 4..5 destroyer] }
  - { blue: battleship, red: [10..11 corvette, 6..7 frigate, 4..5 destroyer] }
  - { blue: superdreadnought, red: [13..14 corvette, 8..9 frigate, 6..7 destroyer] }
rulesets:
  flat-hulls:
    extends: fma
    hull_dice: { escort: d8, cruiser: d8, capital: d8, supership: d8 }
claims:
  - says: "The premise: in the classic game, a pack of about equal points wins less than half its battles"
    metric: p_red
    of: { rules: classic }
    below: 0.5
    lowest_over: blue_doctrine
  - says: "The remedy: packs win more often under FMA than in the classic game"
    metric: p_red
    of: { rules: fma }
    above: { rules: classic }
    lowest_over: blue_doctrine
  - says: "Hull dice help: packs win more often under FMA than when every hull defends alike"
    metric: p_red
    of: { rules: fma }
    above: { rules: flat-hulls }
    lowest_over: blue_doctrine
  - says: Even without hull dice, packs win more often under FMA than in the classic game
    metric: p_red
    of: { rules: flat-hulls }
    above: { rules: classic }
    lowest_over: blue_doctrine
  - says: Under FMA, a pack of about equal points wins more than half its battles
    metric: p_red
    of: { rules: fma }
    above: 0.5
    lowest_over: blue_doctrine
  - says: The premise is true whichever doctrine the capital ship follows
    metric: p_red
    of: { rules: classic }
    below: 0.5
  - says: The remedy works whichever doctrine the capital ship follows
    metric: p_red
    of: { rules: fma }
    above: { rules: classic }
  - says: Concentrating its fire serves the capital ship worse than the best doctrine
    metric: p_blue
    of: { blue_doctrine: concentrate, rules: [classic, fma] }
    below: { blue_doctrine: best }
  - says: Splitting its fire serves the capital ship worse than the best doctrine
    metric: p_blue
    of: { blue_doctrine: split, rules: [classic, fma] }
    below: { blue_doctrine: best }
charts:
  - type: bar
    title: Packs on either side of equal points
    x: red
    colour: rules
    panels: blue
    of: { blue_doctrine: best }
  - { type: heatmap, x: blue_doctrine, y: red, panels: [rules, blue], of: { rules: [classic, fma] } }
  - { type: distribution, measure: losses_red, colour: rules, of: { red: 5 destroyer, blue: battleship } }
  - { type: distribution, measure: turns, colour: rules, of: { red: 5 destroyer, blue: battleship } }
tables:
  - { rows: red, columns: rules, of: { blue_doctrine: best } }
  - { rows: red, columns: blue_doctrine, of: { rules: [classic, fma] } }
