# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Is an extra fire control worth an A battery?
description: |
  Under FMA, BJ Cantwell's combat system for Full Thrust, each further fire control makes the crew's die one size
  larger. It has the same mass as an A battery, the heaviest beam.

  BJ Cantwell foresees extra fire controls on capital ships under FMA, to make sure of big strikes. He does not say that
  they win battles: that question is ours, and a companion page measures the strikes.

  Each duel is between two ships that are alike but for that choice:
  the standard battleship on a hull of mass 54, and two heavy designs of mass 80 and 86. They fight on a table.
  The fire control costs 10 points and the battery 13.

  The crew die stops at a d12. A capital ship has three already,
  so in a single salvo only a green crew gains from a fourth.
kind: battle
trials: 4_000
labels:
  red: the ship with the fire control
  blue: the ship with the battery
  classic: the classic game
  fma: FMA
  extra-firecon: mass 54
  extra-battery: mass 54
  firecon-80: mass 80
  battery-80: mass 80
  firecon-86: mass 86
  battery-86: mass 86
setup:
  rules: [classic, fma]
  crew: [green, regular, veteran]
cases:
  - { red: extra-firecon, blue: extra-battery }
  - { red: firecon-80, blue: battery-80 }
  - { red: firecon-86, blue: battery-86 }
ships:
  extra-firecon: { mass: 54, thrust: 4, weapons: "2A:FP+2A:FS+B", screens: 2, pdaf: 4, firecons: 4 }
  extra-battery: { mass: 54, thrust: 4, weapons: "A+2A:FP+2A:FS+B", screens: 2, pdaf: 4 }
  firecon-80: { mass: 80, thrust: 2, weapons: 8A, screens: 3, pdaf: 4, firecons: 4 }
  battery-80: { mass: 80, thrust: 2, weapons: 9A, screens: 3, pdaf: 4 }
  firecon-86: { mass: 86, thrust: 2, weapons: 9A, screens: 3, pdaf: 4, firecons: 4 }
  battery-86: { mass: 86, thrust: 2, weapons: 10A, screens: 3, pdaf: 4 }
claims:
  - says: Under FMA, a ship with an extra fire control beats its twin with an extra A battery
    whose: ours
    headline: true
    robust: true
    metric: p_red
    of: { rules: fma }
    above: 0.5
  - says: With green crews, on the two heavy designs, the fire control is the better buy
    whose: ours
    metric: p_red
    of: { rules: fma, crew: green, red: [firecon-80, firecon-86] }
    above: 0.5
  - says: The fire control is worth more under FMA than in the classic game
    whose: ours
    metric: p_red
    of: { rules: fma }
    above: { rules: classic }
charts:
  - type: bar
    title: The duel under FMA
    subtitle: Each ship with the fire control meets its twin of the same mass with the battery.
    x: red
    x_title: the two ships
    colour: crew
    of: { rules: fma }
tables:
  - { rows: red, columns: crew, of: { rules: fma } }
  - { rows: red, columns: rules, of: { crew: regular } }
