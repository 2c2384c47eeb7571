# The values that a tuning chose. Include this file to use them.
# They win over your definitions. Any definitions below are copies of yours, which count only where yours are not loaded.
version: 1
tuned:
  rulesets.fma.hull_dice.escort: d6
  rulesets.fma.hull_dice.capital: d8
