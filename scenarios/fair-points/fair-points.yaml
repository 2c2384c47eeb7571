# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: What should the book's ships cost?
description: |
  A price is fair when mixed fleets of equal points fight evenly. The gap is how many wins in 100 such fleets lie from an
  even fight, on average. The classic game is Full Thrust as published.

  The prices are fitted to battles on a table between random fleets of about 1,200 points, and then proved on fleets that
  the fit never saw. The battleship keeps its 447 points, so an escort's price says how it stands against a capital ship.

  BJ Cantwell felt that escorts cannot stand against capital ships in the classic game, and wrote FMA to help them. He said
  nothing of prices: to put it as a price is our idea.
kind: price
trials: 5_000
labels: { classic: the classic game, fma: FMA }
setup:
  rules: [classic, fma]
  ships:
    - corvette
    - frigate
    - destroyer
    - light-cruiser
    - escort-cruiser
    - heavy-cruiser
    - battlecruiser
    - battleship
  anchor: battleship
claims:
  - says: FMA makes escorts a bargain at the book's points
    whose: ours
    headline: true
    caveat: Both sides fly our usual style, with no tournament of styles for each pairing.
    metric: worth
    of: { rules: fma, item: [corvette, frigate, destroyer] }
    above: 1
  - says: In the classic game, the book charges too much for escorts
    whose: ours
    headline: true
    metric: worth
    of: { rules: classic, item: [corvette, frigate, destroyer] }
    below: 1
  - says: At fair prices, fleets of equal points miss an even fight by under 10 wins in 100
    whose: ours
    metric: gap_after
    of: { item: battleship }
    below: 10%
