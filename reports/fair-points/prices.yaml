# Fair prices under the classic game with cinematic movement at 1200 points. Include this file to use them.
version: 1
prices:
  ships:
    corvette: 38
    frigate: 67
    destroyer: 103
    light-cruiser: 171
    escort-cruiser: 184
    heavy-cruiser: 261
    battlecruiser: 361
    battleship: 447
