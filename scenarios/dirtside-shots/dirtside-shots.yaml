# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: What is the chance that a Dirtside II shot kills?
description: |
  A whole shot, from the roll to hit to the damage: an HKP/3 fires at the front of a size 3 tank with armour 3. The
  published chits stand beside two ways of replacing them with dice.

  The tables give the chance to destroy by range, fire control and cover. The HKP/3's close, medium and long range end at
  18", 30" and 42". The roll to hit is the same under all three rules, so every gap between them comes from the damage.

  Andrew Martin rolls two dice a side. Brian Bell rolls two dice against one. The claims here are ours, and not theirs.
kind: shot
labels: { chits: the chits, dice: Martin's dice, bell: Bell's dice, cover: { none: in the open } }
method: exact
setup:
  weapon: HKP/3
  armour: 3
  inches: [18, 30, 42]
  fire_control: [basic, enhanced, superior]
  cover: [none, soft, evading, hull-down, turret-down]
  rules: [chits, dice, bell]
claims:
  - says: An HKP/3's shot destroys armour 3 less often under Martin's dice than under the chits
    whose: ours
    headline: true
    robust: true
    caveat: His special hit table is lost, so those hits count as damaged.
    metric: p_destroyed
    of: { rules: dice }
    below: { rules: chits }
  - says: The same shot destroys more often under Bell's dice than under the chits
    whose: ours
    headline: true
    robust: true
    caveat: This is one gun against one tank, and we have Bell's rule from a single source.
    metric: p_destroyed
    of: { rules: bell }
    above: { rules: chits }
  - says: Superior fire control against a hull-down tank kills more often than basic fire control against one in the open
    whose: ours
    metric: p_destroyed
    of: { rules: chits, fire_control: superior, cover: hull-down }
    above: { fire_control: basic, cover: none }
charts:
  - type: line
    x: inches
    colour: rules
    panels: cover
    of: { fire_control: enhanced, cover: [none, hull-down] }
  - { type: heatmap, x: band, y: cover, panels: fire_control, of: { rules: chits } }
tables:
  - { rows: cover, columns: inches }
  - { rows: cover, columns: inches, metric: p_hit, of: { rules: chits } }
