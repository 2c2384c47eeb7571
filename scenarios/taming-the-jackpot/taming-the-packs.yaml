# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: What do the four house rules do to the escort packs?
description: |
  Under FMA, a pack of escorts beats a capital ship of its points most of the time. Here it meets a
  battleship on a table, under each house rule for the jackpot.

  Every crew is green, since one of the rules changes nothing for the others. The battleship meets the pack just under
  its points and the pack just over.
study: taming-the-jackpot
kind: battle
trials: 2_000
include: taming-the-jackpot.yaml
labels:
  red: the pack
  blue: the battleship
  fma: FMA
  exploding: the exploding rule
  lower-of-two: the keep-lower rule
  stealing-screens: the remove-best rule
  green-each: the crew-die rule
setup:
  rules: [fma, exploding, lower-of-two, stealing-screens, green-each]
  crew: green
  red: [10..11 corvette, 6..7 frigate, 4..5 destroyer]
  blue: battleship
against: rules=fma
claims:
  - says: The lower of two takes back some of the pack's edge
    whose: ours
    headline: true
    caveat: Every crew is green, and the capital ship is a battleship.
    metric: p_red
    of: { rules: lower-of-two }
    below: { rules: fma }
  - says: Screens that remove the best attack die take back some of it
    whose: ours
    headline: true
    caveat: It takes dice from every salvo, and an escort's salvo has few.
    metric: p_red
    of: { rules: stealing-screens }
    below: { rules: fma }
  - says: A crew die for each weapon die leaves the result alone, to 5 wins in 100
    whose: ours
    metric: p_red
    of: { rules: green-each }
    equals: { rules: fma }
    within: 0.05
  - says: Exploding beam dice leave it alone, to 5 wins in 100
    whose: ours
    metric: p_red
    of: { rules: exploding }
    equals: { rules: fma }
    within: 0.05
charts:
  - { type: bar, x: red, colour: rules }
tables:
  - { rows: red, columns: rules }
