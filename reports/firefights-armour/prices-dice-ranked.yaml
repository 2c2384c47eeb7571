# Fair prices in dirtside at 850 points under Martin's dice, ranked. Include this file to use them.
version: 1
prices:
  units:
    armour-2: 75
    armour-3: 86
    armour-4: 95
