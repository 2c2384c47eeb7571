# The values that a tuning chose. Include this file to use them.
# They win over your definitions. Any definitions below are copies of yours, which count only where yours are not loaded.
version: 1
tuned:
  rulesets.dice-ranked.level_dice.1: d4
  rulesets.dice-ranked.level_dice.2: d6
  rulesets.dice-ranked.level_dice.3: d10
  rulesets.dice-ranked.level_dice.4: d12+1
  rulesets.dice-ranked.level_dice.5: d12+2
  rulesets.dice-ranked.effectiveness_dice.all: d12+2
  rulesets.dice-ranked.effectiveness_dice.red_yellow: d12+1
  rulesets.dice-ranked.effectiveness_dice.red: d8
  rulesets.dice-ranked.quality_dice.standard: d6
