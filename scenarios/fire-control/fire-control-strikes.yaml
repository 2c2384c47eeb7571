# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: Does an extra fire control make sure of big strikes?
description: |
  This is why BJ Cantwell foresees extra fire controls on capital ships. Here a battleship fires its broadside of nine
  dice at 14", as one salvo or two, with its own three fire controls or with a fourth. For comparison, it also fires with
  an extra A battery, which has the same mass.

  We call a strike big when it does 12 damage or more, which is half a battleship. Each fire control past the first in
  a salvo makes the crew die one size larger, up to a d12.
kind: salvo
labels: { p_jackpot: chance of a big strike, fma: FMA, 4A+B: the usual broadside, 5A+B: an extra battery }
setup:
  range: 14
  jackpot: 12
  salvos: [1, 2]
  crew: [green, regular, veteran]
  hull: [cruiser, capital]
  screens: [0, 2]
cases:
  - { weapons: 4A+B, firecons: [3, 4] }
  - { weapons: 5A+B, firecons: 3 }
claims:
  - says: An extra fire control helps a capital ship to make sure of a big strike
    whose: BJ Cantwell
    headline: true
    robust: true
    caveat: The gain is small, and there is none once the crew die is a d12, as a regular crew's is with three fire controls on one salvo.
    metric: p_jackpot
    of: { firecons: 4 }
    above: { firecons: 3 }
  - says: It does more for a big strike than an extra A battery does
    whose: ours
    headline: true
    robust: true
    metric: p_jackpot
    of: { firecons: 4 }
    above: { weapons: 5A+B, firecons: 3 }
  - says: It does more than an extra A battery to prevent a salvo that does nothing
    whose: ours
    metric: p_zero
    of: { firecons: 4 }
    below: { weapons: 5A+B, firecons: 3 }
charts:
  - {
      type: bar,
      metric: p_jackpot,
      x: crew,
      colour: firecons,
      panels: salvos,
      of: { weapons: 4A+B, hull: capital, screens: 2 },
    }
  - {
      type: bar,
      metric: p_jackpot,
      x: crew,
      colour: weapons,
      panels: salvos,
      of: { firecons: 3, hull: capital, screens: 2 },
    }
tables:
  - { rows: crew, columns: firecons, metric: p_jackpot, of: { hull: capital, screens: 2, salvos: 1 } }
