import type { Die } from "../../../dice/die.js";
import type { Target } from "../fire/rule.js";
import { HULLS, MOST_SCREENS } from "../ruleset.js";
import { COASTING, EXPOSURES, FROM_REAR } from "./geometry.js";

const ECM_STEP = EXPOSURES;
const SCREEN_STEP = ECM_STEP * 2;
const HULL_STEP = SCREEN_STEP * (MOST_SCREENS + 1);
export const DEFENCES = HULL_STEP * HULLS.length;

/** Packs all that a target defends with into one small number, to which its exposure is added. */
export const defenceOf = (hull: number, screens: number, ecm: number): number =>
  hull * HULL_STEP + screens * SCREEN_STEP + ecm * ECM_STEP;

/** Unpacks a defence with its exposure. `ecm` is the die of the target's side. */
export const targetOf = (defence: number, ecm: Die | null): Target => ({
  hull: HULLS[Math.floor(defence / HULL_STEP)],
  screens: Math.floor((defence % HULL_STEP) / SCREEN_STEP),
  ecm: defence & ECM_STEP ? ecm : null,
  rear: (defence & FROM_REAR) > 0,
  coasting: (defence & COASTING) > 0,
});
