# Fair prices in dirtside at 850 points under Martin's dice. Include this file to use them.
version: 1
prices:
  units:
    armour-2: 74
    armour-3: 86
    armour-4: 96
