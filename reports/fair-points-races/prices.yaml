# Fair prices under FMA with line movement at 1200 points. Include this file to use them.
version: 1
prices:
  ships:
    frigate: 80
    destroyer: 115
    heavy-cruiser: 247
    battleship: 400
  crew:
    regular: 1
    green: 0.89
    veteran: 1.074
  race:
    earth: 1
    narn: 1.074
    centauri: 1.123
    minbari: 1.463
    vorlon: 1.804
