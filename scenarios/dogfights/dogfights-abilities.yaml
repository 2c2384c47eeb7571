# yaml-language-server: $schema=../../docs/scenario.schema.json
$schema: ../../docs/scenario.schema.json
version: 1
title: What is each fighter ability worth?
description: |
  Each fighter meets a plain one, flown two ways: by our best pilots, and by jousting ones who burn straight at the enemy.

  A plain fighter has thrust 6 and two C batteries. Each other fighter is the same but for one ability, or for mid tech
  (two B) or high tech (two A), and fights a plain one. The plain row shows an even fight: 50%, less half the
  stalemates.

  Attack is a handicap here, since its bonus is against ships.
kind: battle
trials: 4_000
labels:
  red: the fitted fighter
  blue: the plain one
  classic: the classic game
  plain: plain fighters
  agile: agile fighters
  fast: fast fighters
  heavy: heavy fighters
  torpedo: torpedo fighters
  interceptor: interceptor fighters
  attack: attack fighters
  mid-tech: mid-tech fighters
  high-tech: high-tech fighters
setup:
  red: [plain, agile, fast, heavy, torpedo, interceptor, attack, mid-tech, high-tech]
  blue: plain
  pilot: [best, joust]
ships:
  plain: { hull: fighter, weapons: 2C }
  agile: { hull: fighter, weapons: 2C, abilities: agile }
  fast: { hull: fighter, weapons: 2C, abilities: fast }
  heavy: { hull: fighter, weapons: 2C, abilities: heavy }
  torpedo: { hull: fighter, weapons: 2C, abilities: torpedo }
  interceptor: { hull: fighter, weapons: 2C, abilities: interceptor }
  attack: { hull: fighter, weapons: 2C, abilities: attack }
  mid-tech: { hull: fighter, weapons: 2B, tech: mid }
  high-tech: { hull: fighter, weapons: 2A, tech: high }
claims:
  - says: Heavy, torpedo and interceptor each win more fights than a plain fighter
    whose: ours
    metric: p_red
    of: { red: [heavy, torpedo, interceptor] }
    above: { red: plain }
  - says: Agile and fast each win more fights than a plain fighter
    whose: ours
    metric: p_red
    of: { red: [agile, fast] }
    above: { red: plain }
  - says: One tech level is worth more than any one ability
    whose: ours
    headline: true
    metric: p_red
    of: { red: [agile, fast, heavy, torpedo, interceptor, attack] }
    below: { red: mid-tech }
charts:
  - type: bar
    title: Three abilities beside one tech level
    x: red
    colour: pilot
    of: { red: [heavy, torpedo, interceptor, mid-tech] }
  - { type: bar, title: Win rate against a plain fighter, x: red, colour: pilot }
tables:
  - { rows: red, columns: pilot }
