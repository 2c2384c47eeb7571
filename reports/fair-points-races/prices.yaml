# Fair prices under FMA with cinematic movement at 1200 points. Include this file to use them.
version: 1
prices:
  ships:
    frigate: 84
    destroyer: 125
    heavy-cruiser: 252
    battleship: 381
  crew:
    regular: 1
    green: 0.89
    veteran: 1.09
  race:
    earth: 1
    narn: 1.09
    centauri: 1.137
    minbari: 1.498
    vorlon: 1.866
