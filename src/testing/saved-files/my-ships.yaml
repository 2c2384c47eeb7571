# yaml-language-server: $schema=scenario.schema.json
$schema: scenario.schema.json
# Your own things, for any question or scenario that includes this file.
version: 1

weapons:
  graser: { bands: [18, 36], dice: [2d10, d10], screens: no, mass: 4, points: [14, 18, 22] }

ships:
  raider: { mass: 24, thrust: 6, weapons: "graser:F + 2B", screens: 1, pdaf: 1 }
  elite-raider: { extends: raider, crew: veteran, cost: 220 }

races:
  drazi: { beam: d6, ecm: d4, crew: veteran }
