# Fair prices under the classic game with line movement at 1200 points. Include this file to use them.
version: 1
prices:
  ships:
    corvette: 39
    frigate: 63
    destroyer: 90
    light-cruiser: 150
    escort-cruiser: 165
    heavy-cruiser: 239
    battlecruiser: 352
    battleship: 447
    battledreadnought: 475
    superdreadnought: 691
