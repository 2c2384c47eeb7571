# The values that a tuning chose. Include this file to use them.
# They win over your definitions. Any definitions below are copies of yours, which count only where yours are not loaded.
version: 1
tuned:
  races.narn.beam: d6
  races.narn.crew: veteran
  races.centauri.beam: d10
  races.centauri.ecm: d4
  races.minbari.ecm: d10
  races.vorlon.ecm: d10
