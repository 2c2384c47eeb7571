# Fair prices under FMA with line movement at 1200 points. Include this file to use them.
version: 1
prices:
  ships:
    corvette: 61
    frigate: 90
    destroyer: 127
    light-cruiser: 183
    escort-cruiser: 194
    heavy-cruiser: 277
    battlecruiser: 363
    battleship: 447
