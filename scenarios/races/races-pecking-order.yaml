# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Which race dice give Babylon 5 a pecking order?
description: |
  We want a ladder of races: Vorlon, Minbari, Centauri, Narn and then Earth. Each should beat the next in about two duels
  of three, so that it is the favourite and the game is still worth playing.

  The order and the odds are ours. Earth's d6 beams and the Minbari's d10 are BJ Cantwell's, and stay as they are. The
  dice that we chose ourselves may change. Each duel is between two heavy cruisers, under FMA, on a table.
kind: battle
trials: 2_000
labels:
  red: the higher race
  blue: the lower race
  red_race: the higher race
  blue_race: the lower race
  fma: FMA
  earth: Earth
  narn: Narn
  centauri: Centauri
  minbari: Minbari
  vorlon: Vorlon
  races.narn.beam: the Narn beam
  races.narn.crew: the Narn crew
  races.centauri.beam: the Centauri beam
  races.centauri.ecm: the Centauri ECM
  races.minbari.ecm: the Minbari ECM
  races.vorlon.ecm: the Vorlon ECM
setup: { red: heavy-cruiser, blue: heavy-cruiser }
cases:
  - { red_race: narn, blue_race: earth }
  - { red_race: centauri, blue_race: narn }
  - { red_race: minbari, blue_race: centauri }
  - { red_race: vorlon, blue_race: minbari }
tune:
  races.narn.beam: d6..d8
  races.narn.crew: [regular, veteran]
  races.centauri.beam: d8..d10
  races.centauri.ecm: [none, d4..d8]
  races.minbari.ecm: d8..d12
  races.vorlon.ecm: d10..d12
claims:
  - says: Each race beats the next in 55 to 75 duels of 100
    whose: ours
    caveat: Only neighbours on the ladder meet, and only in heavy cruisers.
    metric: p_red
    equals: 65%
    within: 10%
