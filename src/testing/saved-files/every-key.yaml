# A file as saved for format version 1. Never edit it: every later release must still open it whole.
$schema: ./scenario.schema.json
version: 1
title: Every key
description: One of each.
kind: salvo
method: both
trials: 1_000
seed: 3
distribution: false
include: [fleet.csv]
setup: { weapons: C, rules: [fma, wild], screens: 0..1, attacker: drazi }
cases: [{ hull: escort }, { hull: capital, weapons: graser }]
rows: rules
columns: screens
metric: mean
against: rules=fma
solve: mean=1
per: rules
csv_style: european
weapons:
  graser:
    bands: [18, 36]
    dice: [2d10, 1]
    minor: 1
    major: d4
    screens: false
    torpedo: false
    to_hit: [3, 5]
    mass: 4
    points: [14, 18, 22]
    check_dice: 2
    tech: mid
ships:
  raider: { mass: 24, thrust: 6, weapons: "graser:F+2B", screens: 1, pdaf: 1 }
races:
  drazi: { beam: d6, ecm: d4, crew: veteran }
rulesets:
  wild:
    extends: fma
    description: Wilder
    crew_dice: { green: d4 }
    hull_dice: { escort: d12 }
    ladder: [d4, d6, d8, d10, d12, d20]
    ties: defender
    screens: [0, 2, 3, 4]
    hit_damage: { minor: 1, major: 2, torpedo_minor: d6, torpedo_major: 2d6 }
    thresholds: [6, 6, 5]
  gentle: { extends: classic, screens: { 2: [0, 0, 2] }, fighter_check: { A: 2, lost_on: 6 }, free_rotation: at-rest }
  heavy:
    extends: dice
    level_dice: [d4, d6, d8, d10, d12, d12+1, d12+2, d20]
    effectiveness_dice: { all: d10 }
    quality_dice: { standard: d6 }
    rear_shift: 1
  no-booms: { extends: chits, chit_pot: { boom: 0, red: [5, 20, 15, 15] } }
claims:
  - { says: Above, metric: mean, above: 0, by: 0.1, lowest_over: screens }
  - { says: Below, metric: mean, of: { rules: wild, hull: escort }, below: { rules: fma }, highest_over: screens }
  - { says: Equals, metric: p_zero, equals: 50%, within: 50% }
charts:
  - { type: heatmap, title: Heat, x: screens, y: rules, panels: hull, metric: mean_delta }
  - { type: at-least, measure: hits, colour: rules, of: { hull: escort } }
tables:
  - { rows: hull, columns: rules, metric: sd, of: { screens: 0 } }
