# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: One aimed salvo, or two?
description: |
  Cantwell's example has two gambles. The heavy cruiser puts both its fire controls into one aimed salvo to overcome
  screens. The battleship uses its three for two salvos, to hedge against a bad crew roll. Here each ship tries both
  ways at 14", with every crew and against every target.
kind: salvo
labels: { fma: FMA, A+3B: the heavy cruiser, 4A+B: the battleship, weapons: firing ship }
setup:
  range: 14
  salvos: [1, 2]
  crew: [green, regular, veteran]
  hull: [escort, cruiser, capital, supership]
  screens: 0..3
cases:
  - { weapons: A+3B, firecons: 2 }
  - { weapons: 4A+B, firecons: 3 }
claims:
  - says: Against screens, the cruiser's one aimed salvo does more damage than two
    whose: ours
    caveat: The captains of Cantwell's example take these gambles, but he does not claim that they pay.
    metric: mean
    of: { weapons: A+3B, salvos: 1, screens: 1..3 }
    above: { salvos: 2 }
  - says: The battleship's two salvos are less likely to do nothing than one
    whose: ours
    metric: p_zero
    of: { weapons: 4A+B, salvos: 2 }
    below: { salvos: 1 }
  - says: The hedge costs the battleship mean damage
    whose: ours
    metric: mean
    of: { weapons: 4A+B, salvos: 2 }
    below: { salvos: 1 }
  - says: The hedge costs the battleship jackpots
    whose: ours
    metric: p_jackpot
    of: { weapons: 4A+B, salvos: 2 }
    below: { salvos: 1 }
charts:
  - { type: line, metric: mean, x: screens, colour: salvos, panels: crew, of: { weapons: A+3B, hull: capital } }
  - { type: line, metric: p_zero, x: screens, colour: salvos, panels: crew, of: { weapons: 4A+B, hull: cruiser } }
  - { type: distribution, colour: salvos, of: { weapons: 4A+B, crew: regular, hull: cruiser, screens: 1 } }
tables:
  - { rows: crew, columns: salvos, metric: mean, of: { weapons: A+3B, hull: capital, screens: 2 } }
  - { rows: crew, columns: salvos, metric: p_zero, of: { weapons: A+3B, hull: capital, screens: 2 } }
  - { rows: crew, columns: salvos, metric: mean, of: { weapons: 4A+B, hull: cruiser, screens: 1 } }
  - { rows: crew, columns: salvos, metric: p_zero, of: { weapons: 4A+B, hull: cruiser, screens: 1 } }
