# Fair prices in dirtside at 850 points under Bell's dice. Include this file to use them.
version: 1
prices:
  units:
    armour-2: 78
    armour-3: 86
    armour-4: 102
