# Fair prices under fma with line movement at 1200 points. Include this file to use them.
version: 1
prices:
  ships:
    frigate: 79
    destroyer: 112
    light-cruiser: 156
  weapons:
    A: 30
  race:
    earth: 1
    minbari: 1.458
