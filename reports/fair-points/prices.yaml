# Fair prices under the classic game with line movement at 1200 points. Include this file to use them.
version: 1
prices:
  ships:
    corvette: 38
    frigate: 63
    destroyer: 93
    light-cruiser: 151
    escort-cruiser: 162
    heavy-cruiser: 241
    battlecruiser: 352
    battleship: 447
