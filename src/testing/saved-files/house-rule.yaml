# yaml-language-server: $schema=scenario.schema.json
$schema: scenario.schema.json
# Full Thrust FMA, written as a formula. Change it, then:
#   anorak run house-rule.yaml    compares it with FMA, in reports/house-rule/report.html
#   anorak battle --red "5 destroyer" --blue battleship --rules fma,mine --include house-rule.yaml
version: 1
title: My fire rule against FMA
kind: salvo

rulesets:
  mine:
    extends: fma
    # Given: dice, beam, minor, major, screens, band, torpedo, crew, hull, ecm, grade, class, firecons, rear, coasting.
    # Try (dice)d(beam)! for exploding dice, or (2)d(...)kl1 for a defender who keeps the lower of two.
    salvo: |
      score = max(d(shift(hull, coasting - rear)) + screens, d(ecm))
      aim = d(shift(crew, firecons - 1))
      out damage = sum(for w in (dice)d(beam): table (w > score) + (aim > score) {0: 0, 1: minor, 2: major})

# Lists and spans are swept. Each combination is a cell.
setup:
  rules: [fma, mine]
  weapons: A+3B
  range: [12, 24]
  hull: [escort, cruiser, capital]
  screens: 0..2

against: rules=fma

claims:
  - says: My rule does about as much damage as FMA
    metric: mean
    of: {rules: mine}
    equals: {rules: fma}
    within: 0.25
