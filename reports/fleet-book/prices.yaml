# Fair prices under fleet-book with cinematic movement at 1500 points at NPV points. Include this file to use them.
version: 1
prices:
  ships:
    fb-frigate: 53
    fb-destroyer: 81
    fb-light-cruiser: 140
    fb-heavy-cruiser: 245
    fb-battleship: 400
    fb-dreadnought: 554
    fb-superdreadnought: 724
