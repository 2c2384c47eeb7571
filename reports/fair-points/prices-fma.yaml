# Fair prices under FMA with cinematic movement at 1200 points. Include this file to use them.
version: 1
prices:
  ships:
    corvette: 64
    frigate: 101
    destroyer: 151
    light-cruiser: 216
    escort-cruiser: 224
    heavy-cruiser: 311
    battlecruiser: 384
    battleship: 447
