# Fair prices under FMA with line movement at 1200 points. Include this file to use them.
version: 1
prices:
  ships:
    corvette: 63
    frigate: 93
    destroyer: 130
    light-cruiser: 185
    escort-cruiser: 200
    heavy-cruiser: 281
    battlecruiser: 362
    battleship: 447
    battledreadnought: 486
    superdreadnought: 671
