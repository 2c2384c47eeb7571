# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Do Martin's dice change a Dirtside II firefight?
description: |
  Platoons of about equal points fight to the finish, under the published chits and under the dice that Andrew Martin and
  Brian Bell each offered in their place.

  The vehicles are our own designs at the book's points. They start 36" apart in the open, and both sides pick the tactics
  that win most. A firefight may run for 200 turns, so that the slower rules are not cut short.

  The claims are ours, and not Martin's or Bell's. Martin's post can be read in two ways, so both are fought.
kind: skirmish
trials: 5_000
labels:
  chits: the chits
  dice: Martin's dice
  dice-ranked: Martin's dice, ranked
  bell: Bell's dice
  red: the first platoon
  blue: the second platoon
  scout-car: scout cars
  light-tank: light tanks
  medium-tank: medium tanks
  heavy-tank: heavy tanks
  missile-carrier: missile carriers
  grav-tank: grav tanks
setup:
  rules: [chits, dice, dice-ranked, bell]
  range: 36
  turn_limit: 200
cases:
  - { red: 5 medium-tank, blue: 8 light-tank }
  - { red: 4 heavy-tank, blue: 8 light-tank }
  - { red: 3 heavy-tank, blue: 5 missile-carrier }
  - { red: 3 grav-tank, blue: 24 scout-car }
claims:
  - says: Martin's dice leave a platoon's chance of winning within 5 in 100 of what the chits give it
    whose: ours
    headline: true
    caveat: His special hit table is lost, so nothing is immobilised and no systems go down under his dice.
    metric: p_red
    of: { rules: [dice, dice-ranked] }
    equals: { rules: chits }
    within: 5%
  - says: A firefight takes longer under Martin's dice than under the chits
    whose: ours
    headline: true
    caveat: Nobody breaks, so every firefight is fought to the last vehicle.
    metric: mean_turns
    of: { rules: [dice, dice-ranked] }
    above: { rules: chits }
  - says: Bell's dice leave a platoon's chance of winning within 5 in 100 of what the chits give it
    whose: ours
    metric: p_red
    of: { rules: bell }
    equals: { rules: chits }
    within: 5%
  - says: A firefight is shorter under Bell's dice than under the chits
    whose: ours
    metric: mean_turns
    of: { rules: bell }
    below: { rules: chits }
charts:
  - { type: bar, title: How often the first platoon wins, x: red, colour: rules, metric: p_red }
  - { type: bar, title: How many turns a firefight takes, x: red, colour: rules, metric: mean_turns }
