# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Do Martin's dice or Bell's keep the chits' odds for other guns and tanks?
description: |
  Light, medium and heavy guns fire at a size 3 tank in the open, with enhanced fire control, against armour 1 to 5.

  Each gun fires at the far edge of each of its range bands. We call a rule near the chits if it stays within 10 kills
  in 100 shots of them. That measure and these claims are ours, and not Andrew Martin's or Brian Bell's.
kind: shot
labels: { chits: the chits, dice: Martin's dice, bell: Bell's dice }
method: exact
setup:
  armour: 1..5
  rules: [chits, dice, bell]
cases:
  - { weapon: RFAC/1, inches: [8, 12, 16] }
  - { weapon: HVC/3, inches: [16, 24, 32] }
  - { weapon: HKP/3, inches: [18, 30, 42] }
  - { weapon: MDC/5, inches: [36, 48, 60] }
  - { weapon: DFFG/3, inches: [8, 16, 24] }
  - { weapon: HEL/3, inches: 60 }
against: rules=chits
claims:
  - says: Bell's dice stay within 10 kills in 100 shots of the chits
    whose: ours
    headline: true
    robust: true
    caveat: We have Bell's rule from a single source.
    metric: p_destroyed
    of: { rules: bell }
    equals: { rules: chits }
    within: 0.1
  - says: Martin's dice stay within 10 kills in 100 shots of the chits
    whose: ours
    headline: true
    robust: true
    caveat: His special hit table is lost, so those hits count as damaged.
    metric: p_destroyed
    of: { rules: dice }
    equals: { rules: chits }
    within: 0.1
  - says: Bell's dice destroy more often than the chits
    whose: ours
    metric: p_destroyed
    of: { rules: bell }
    above: { rules: chits }
charts:
  - { type: line, x: armour, colour: rules, panels: weapon, of: { band: medium, weapon: [RFAC/1, HKP/3, MDC/5] } }
tables:
  - { rows: weapon, columns: band, of: { armour: 3 } }
