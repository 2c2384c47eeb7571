# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Is there a construction formula for FMA that players cannot break?
description: |
  Under FMA, the book's points can be broken by a swarm of small ships. This fits new points to each part of a ship, attacks
  them with the design search, and fits again until they hold.

  A design's worth is the enemy points that one of its own equals in an even fight, against the book fleet that does best
  against it. The book's ships are priced by the new formula too, and keep their total.

  A design has FTL, thrust 4, 6 or 8, beam batteries with any arcs, and a mass from 6, which is a corvette's, to 48, which
  is a battleship's. The fleets have 600 points, and fight on a table.
kind: price
trials: 3_000
labels: { fma: FMA }
setup:
  parts: true
  budget: 600
  mass: 6..48
  weapons: [A, B, C]
  ships: [corvette, frigate, destroyer, light-cruiser, heavy-cruiser, battlecruiser, battleship]
claims:
  - says: Under the fitted formula, no design that the search finds is worth a quarter more than its points
    whose: ours
    headline: true
    caveat: No design has torpedoes or fighters, both sides fly our usual style, and a fleet is all of one design.
    metric: best_worth
    of: { item: ship }
    below: 1.25
