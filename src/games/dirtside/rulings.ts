import { TIES_RULING } from "../../dice/ties.js";

/** Our choices where Martin's post is silent or ambiguous. */
export const DIRTSIDE_RULINGS = [
  TIES_RULING,
  "Each of the attacker's dice is compared with the defender's higher die. Both beat it: destroyed. One: damaged. dice-ranked instead compares higher with higher and lower with lower.",
  "A weapon for which only green chits count rolls d4-1 for effectiveness.",
  "A flank hit lowers the armour by one level and a rear hit by two, so a flank hit turns d12+2 into d12+1. Below level 1 come d4-1 and d4-2, which have no floor.",
];
