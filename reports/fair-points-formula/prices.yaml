# A construction formula under FMA with cinematic movement at 600 points. Include this file to use it.
version: 1
prices:
  parts:
    ship: 16
    mass: 1.1
    escort_mass: 1.7
    cruiser_mass: 1.5
    drive: 0.0430
    screens: 8.6
    screened_mass: 0.85
    firecons: 7.4
    pdaf: 0.78
    adaf: 3.6
    ftl: 0
  weapons:
    A: [ 38, 43.7, 49.4 ]
    B: [ 18, 20.5, 23 ]
    C: [ 6, 7.3, 8.6 ]
    fighter-group: 95
