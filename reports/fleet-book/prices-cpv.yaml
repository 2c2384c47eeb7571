# No one list evens these ships. These are the best prices under fleet-book with line movement at 1500 points at CPV points. Include this file to use them.
version: 1
prices:
  ships:
    fb-frigate: 73
    fb-destroyer: 98
    fb-light-cruiser: 164
    fb-heavy-cruiser: 280
    fb-battleship: 439
    fb-dreadnought: 602
    fb-superdreadnought: 782
