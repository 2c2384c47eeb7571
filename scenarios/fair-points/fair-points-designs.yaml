# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Can a player break the book's points?
description: |
  This searches the legal designs for those that buy the most for their points. A design's worth is the enemy points that
  one of its own equals in an even fight, against the book fleet that does best against it.

  A design has FTL, thrust 4, 6 or 8, any arcs, and a mass from 6, which is a corvette's, to 100. The fleets fight on a
  table.
kind: exploit
trials: 4_000
labels: { classic: the classic game, fma: FMA }
setup:
  rules: [classic, fma]
  mass: 6..100
claims:
  - says: The best design is worth at least a quarter more than its points
    whose: ours
    headline: true
    caveat: Both sides fly our usual style, which may suit neither, and a fleet is all of one design.
    metric: worth
    of: { place: 1 }
    above: 1.25
  - says: FMA is easier to break than the classic game
    whose: ours
    metric: worth
    of: { place: 1, rules: fma }
    above: { rules: classic }
