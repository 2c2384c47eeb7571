# Fair prices under fleet-book with line movement at 1500 points at NPV points. Include this file to use them.
version: 1
prices:
  ships:
    fb-frigate: 63
    fb-destroyer: 83
    fb-light-cruiser: 150
    fb-heavy-cruiser: 248
    fb-battleship: 399
    fb-dreadnought: 548
    fb-superdreadnought: 705
