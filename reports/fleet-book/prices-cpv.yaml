# Fair prices under fleet-book with cinematic movement at 1500 points at CPV points. Include this file to use them.
version: 1
prices:
  ships:
    fb-frigate: 58
    fb-destroyer: 89
    fb-light-cruiser: 158
    fb-heavy-cruiser: 278
    fb-battleship: 451
    fb-dreadnought: 617
    fb-superdreadnought: 788
