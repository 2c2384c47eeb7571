# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: How many PDS stop a salvo or a fighter group?
description: |
  One attack has found an unscreened Fleet Book ship, which fires all its PDS at it. The attack is stopped when it does no
  damage at all.

  A salvo rack costs 12 points, as four PDS do. A fighter group with its hangar costs 45, as fifteen do, but it can come
  back. The break-even is the number of PDS that stops an attack half of the time.
kind: salvo
labels:
  {
    fleet-book: the Fleet Book,
    weapons: the attack,
    missile-salvo: a salvo,
    heavy-missile: a heavy missile,
    fighter-group: a fighter group,
    heavy-fighter-group: a heavy fighter group,
    p_zero: chance that it is stopped,
  }
setup:
  weapons: [missile-salvo, heavy-missile, fighter-group, heavy-fighter-group]
  pds: 0..15
solve: p_zero=0.5
per: weapons
claims:
  - says: Four PDS stop a salvo more often than not
    whose: ours
    headline: true
    caveat: That is for one salvo at a time. Salvos that arrive together share the PDS between them.
    metric: p_zero
    of: { weapons: missile-salvo, pds: 4 }
    above: 0.5
  - says: Four PDS stop a fighter group more often than not
    whose: ours
    headline: true
    metric: p_zero
    of: { weapons: fighter-group, pds: 4 }
    above: 0.5
  - says: Four PDS take at least half off the damage of a salvo
    whose: ours
    metric: mean
    of: { weapons: missile-salvo, pds: 4 }
    below: 6.125
charts:
  - { type: line, title: How often the attack is stopped, metric: p_zero, x: pds, colour: weapons }
  - { type: line, title: The damage that gets through, metric: mean, x: pds, colour: weapons }
tables:
  - { rows: pds, columns: weapons, metric: p_zero }
  - { rows: pds, columns: weapons, metric: mean }
