# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Are massed fighters too cheap?
description: |
  Carriers fight gunships of about equal Fleet Book points, on a table, in battles of about 540, 1,080 and 1,620 points.
  All the designs are our own.

  A fleet carrier has a warship's hull and four groups. A thin carrier is as little ship as will hold four groups, and
  costs half as much. One enemy has only beams. The other spends a third of its points on escort cruisers, whose PDS cover
  their friends.

  Groups do not rearm, and are not screened or shot at by ships' main guns.
kind: battle
trials: 600
ships:
  thin-carrier: { mass: 54, thrust: 2, boxes: 6, weapons: beam1, fighter_groups: 4 }
labels:
  red: the carrier side
  blue: the enemy
  red_class: carrier
  blue_class: enemy
  fleet-book: the Fleet Book
  thin-carrier: thin carriers
  fb-carrier: fleet carrier
  2 fb-carrier: 2 fleet carriers
  3 fb-carrier: 3 fleet carriers
  fb-heavy-cruiser: heavy cruisers
  fb-escort-cruiser: escorts
  fb-destroyer: destroyers
cases:
  - red: [2 thin-carrier, fb-carrier]
    blue: [2 fb-heavy-cruiser, fb-heavy-cruiser + fb-escort-cruiser + fb-destroyer]
  - red: [4 thin-carrier, 2 fb-carrier]
    blue: [4 fb-heavy-cruiser, 2 fb-heavy-cruiser + 2 fb-escort-cruiser + 2 fb-destroyer]
  - red: [6 thin-carrier, 3 fb-carrier]
    blue: [6 fb-heavy-cruiser, 3 fb-heavy-cruiser + 3 fb-escort-cruiser + 3 fb-destroyer]
claims:
  - says: Massed fighters are too cheap, for thin carriers beat equal points of gunships
    whose: ours
    headline: true
    caveat: It rests on our designs and our pilots.
    metric: p_red
    of: { red_class: thin-carrier }
    above: 0.5
  - says: Carriers with a warship's hull are too cheap as well
    whose: ours
    headline: true
    metric: p_red
    of: { red_class: fb-carrier }
    above: 0.5
  - says: Against escorts, fighters do better the more of them there are
    whose: ours
    metric: p_red
    of: { red: 6 thin-carrier, blue_class: fb-heavy-cruiser + fb-escort-cruiser + fb-destroyer }
    above: { red: 2 thin-carrier, blue: fb-heavy-cruiser + fb-escort-cruiser + fb-destroyer }
charts:
  - { type: bar, title: How often the carriers win, x: red, colour: blue_class }
tables:
  - { rows: red, columns: blue_class }
