title: Beams against screens
kind: salvo
method: exact
setup: { weapons: C, rules: classic, range: 6, screens: 0..1 }
claims:
  - { says: Screens help, metric: mean, of: { screens: 1 }, below: { screens: 0 } }
charts: []
