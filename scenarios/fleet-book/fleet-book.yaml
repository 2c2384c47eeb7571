# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Does the Fleet Book undercharge big ships?
description: |
  The Fleet Book's points, the NPV, charge a bare hull its mass. The authors of the CPV held that this undercharges big
  ships, and charge the square of the mass over 100 instead.

  The seven ships are designs of our own, from mass 20 to mass 200. Each gives the same shares of its mass to hull, drives,
  armour and arms, so they differ in little but size. They carry only short beams, and no screens, missiles or fighters.
  They fight on a table.

  A price is fair when mixed fleets of equal points fight evenly. The gap is how many wins in 100 such fleets lie from an
  even fight, on average. Under each pricing the fair prices have the same total as today's.
kind: price
trials: 4_000
labels:
  npv: NPV
  cpv: CPV
  fb-frigate: mass 20 frigate
  fb-destroyer: mass 30 destroyer
  fb-light-cruiser: mass 50 cruiser
  fb-heavy-cruiser: mass 80 cruiser
  fb-battleship: mass 120 battleship
  fb-dreadnought: mass 160 dreadnought
  fb-superdreadnought: mass 200 superdreadnought
setup:
  rules: fleet-book
  pricing: [npv, cpv]
  budget: 1500
claims:
  - says: The NPV undercharges big ships
    whose: the CPV's authors
    headline: true
    caveat: The fleets fire only beams, and both fly our usual style.
    metric: worth
    of: { pricing: npv, item: [fb-dreadnought, fb-superdreadnought] }
    above: 1
  - says: Fleets of equal CPV fight more evenly than fleets of equal NPV
    whose: ours
    headline: true
    caveat: This is for our seven designs, in fleets of 1,500 points.
    metric: gap_before
    of: { pricing: cpv, item: fb-battleship }
    below: { pricing: npv }
  - says: The CPV goes too far, and overcharges the biggest ship
    whose: ours
    headline: true
    caveat: This too is for our designs, and for fleets of this size.
    metric: worth
    of: { pricing: cpv, item: fb-superdreadnought }
    below: 1
