# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: What should a Babylon 5 race or a better crew cost?
description: |
  The book charges nothing for race or crew. Here each gets a multiplier on a ship's points: a race against Earth, and a
  crew against regular ones.

  Each multiplier is fitted to battles between mixed fleets on a table, under FMA. It is then checked on fresh fleets of equal points,
  of which one has the upgrade and has paid for it. BJ Cantwell gave the dice of Earth and the Minbari. The size of the
  Minbari's ECM die, and the other races' dice, are ours.
kind: price
trials: 5_000
labels: { fma: FMA }
setup:
  ships: [frigate, destroyer, heavy-cruiser, battleship]
  race: [earth, narn, centauri, minbari, vorlon]
  crew: [regular, green, veteran]
claims:
  - says: A Minbari ship should cost at least a third more than the same Earth ship
    whose: ours
    headline: true
    caveat: The size of the Minbari's ECM die is our choice.
    metric: fair
    of: { item: minbari }
    above: 1.333
  - says: Fleets that pay these multipliers win half their fights, to within 10 in 100
    whose: ours
    headline: true
    metric: wins_after
    of: { item: [narn, centauri, minbari, vorlon, green, veteran] }
    equals: 50%
    within: 10%
  - says: While race is free, any other race beats Earth at equal points
    whose: ours
    metric: wins_before
    of: { item: [narn, centauri, minbari, vorlon] }
    above: 50%
