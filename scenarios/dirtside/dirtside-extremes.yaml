# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Can the smallest gun kill the heaviest tank, and the largest fail?
description: |
  Martin says that under his dice the smallest weapon can still kill the heaviest vehicle, and that the largest can
  still fail against the lightest. These are the two shots of his examples, under both readings and under the chits.
kind: armour
labels: { chits: the chits, dice: Martin's dice, dice-ranked: Martin's dice ranked }
setup:
  rules: [chits, dice, dice-ranked]
cases:
  - { weapon: HEL/1, armour: 7, armour_type: ablative }
  - { weapon: MDC/7, armour: 1, range: close, facing: rear }
claims:
  - says: An HEL/1 can destroy ablative armour 7 from the front
    whose: Andrew Martin
    headline: true
    robust: true
    metric: p_destroyed
    of: { weapon: HEL/1, rules: [dice, dice-ranked] }
    above: 0
  - says: An MDC/7 can fail against armour 1, at close range and from the rear
    whose: Andrew Martin
    headline: true
    robust: true
    caveat: This shot uses his rule for rear hits, which he leaves optional.
    metric: p_none
    of: { weapon: MDC/7, rules: [dice, dice-ranked] }
    above: 0
charts:
  - type: distribution
    title: An HEL/1 against ablative armour 7, and an MDC/7 into the rear of armour 1
    colour: rules
    panels: weapon
