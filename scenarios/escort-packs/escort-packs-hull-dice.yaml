# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Which hull dice make packs and capital ships even?
description: |
  Under FMA, a pack of escorts beats a capital ship of its points most of the time. This looks for the hull dice that
  would make those fights even, at the book's points.

  Seven frigates cost 455 points and five destroyers 460. Each pack meets a battleship, which costs 447. They fight on a
  table, with regular crews.
kind: battle
trials: 2_000
labels:
  red: the pack
  blue: the battleship
  fma: FMA
  rulesets.fma.hull_dice.escort: the escort's die
  rulesets.fma.hull_dice.capital: the capital ship's die
setup: { red: [7 frigate, 5 destroyer], blue: battleship }
tune:
  rulesets.fma.hull_dice.escort: d6..d12
  rulesets.fma.hull_dice.capital: d4..d10
claims:
  - says: A pack and a capital ship of its points fight evenly, to within 10 wins in 100
    whose: ours
    caveat: Only two packs and one capital ship are judged. Cruisers take no part, so their die stays as it is.
    metric: p_red
    equals: 50%
    within: 10%
