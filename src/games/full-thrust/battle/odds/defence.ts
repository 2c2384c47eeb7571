import { distinct } from "../../../../core/lists.js";
import { type Die, showDie } from "../../../../dice/roll/die.js";
import type { Target } from "../../rules/fire/rule.js";
import { HULLS, MOST_SCREENS } from "../../rules/ruleset.js";
import { type Combatant, diceOf, type Side } from "../setup/battle.js";
import { COASTING, EXPOSURES, FROM_REAR } from "../terms.js";

const SCREEN_STEP = EXPOSURES;
const HULL_STEP = SCREEN_STEP * (MOST_SCREENS + 1);
const ECM_STEP = HULL_STEP * HULLS.length;

/** The different ECM dice on a side, after null for none. A defence holds a place in this list. */
export function ecmsOf(side: Side): (Die | null)[] {
  const dice = distinct(side.ships).flatMap((ship) => diceOf(ship, side).ecm ?? []);
  return [null, ...new Map(dice.map((die) => [showDie(die), die])).values()];
}

export function ecmPlaceOf(ship: Combatant, side: Side): number {
  const { ecm } = diceOf(ship, side);
  return ecm ? ecmsOf(side).findIndex((die) => die && showDie(die) === showDie(ecm)) : 0;
}

/** How many defences, with their exposures, a side with these ECM dice can have. */
export const defencesWith = (ecms: readonly (Die | null)[]): number => ECM_STEP * ecms.length;

/** Packs all that a target defends with into one small number, to which its exposure is added. */
export const defenceOf = (hull: number, screens: number, ecm: number): number =>
  hull * HULL_STEP + screens * SCREEN_STEP + ecm * ECM_STEP;

export const screensIn = (defence: number): number => Math.floor((defence % HULL_STEP) / SCREEN_STEP);

/** Unpacks a defence with its exposure. `ecms` are those of the target's side. */
export const targetOf = (defence: number, ecms: readonly (Die | null)[]): Target => ({
  hull: HULLS[Math.floor((defence % ECM_STEP) / HULL_STEP)],
  screens: screensIn(defence),
  ecm: ecms[Math.floor(defence / ECM_STEP)],
  rear: (defence & FROM_REAR) > 0,
  coasting: (defence & COASTING) > 0,
});
