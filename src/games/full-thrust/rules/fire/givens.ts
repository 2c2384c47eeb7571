// What the salvo and total formulas of a ruleset have in common.

import type { Given } from "../../../../dice/formula/compile.js";
import type { Formula } from "../../../../dice/formula/formula.js";
import { d } from "../../../../dice/roll/die.js";
import { CREWS, type Crew, type FullThrustRules, SHIP_HULLS, type ShipHull } from "../ruleset.js";
import type { Battery, FireRule, Target } from "./rule.js";

/** The givens of one reading of a formula, by name. */
export type FormulaInputs = readonly (readonly [string, Given])[];

export const withGiven = (reading: FormulaInputs, name: string, value: Given): FormulaInputs =>
  reading.map((it) => (it[0] === name ? [name, value] : it));

/** In a replay, its dice then take the name of the line that throws them. */
export const unlabelled = (reading: FormulaInputs): FormulaInputs =>
  reading.map(([name, given]) => [name, typeof given === "object" && "die" in given ? given.die : given]);

export const isTorpedo = ({ torpedo, effect }: Battery): boolean => torpedo || effect === "warhead";

export const screensGiven = (base: FireRule, { screens }: Target, rules: FullThrustRules): number =>
  base.screens === "bonus" ? rules.screenBonus[screens] : screens;

/** The givens that are the same for all of a salvo's weapons. */
export const crewAndTarget = (
  firecons: number,
  crew: Crew,
  { hull, ecm, rear, coasting }: Target,
  rules: FullThrustRules,
): Record<"crew" | "hull" | "ecm" | "grade" | "class" | "firecons" | "rear" | "coasting", Given> => ({
  crew: { die: rules.crewDice[crew], label: "crew" },
  hull: { die: rules.hullDice[hull as ShipHull], label: "defence" },
  ecm: { die: ecm ?? d(0), label: "ecm" },
  grade: { word: crew, choices: CREWS },
  class: { word: hull, choices: SHIP_HULLS },
  firecons,
  rear: Number(rear),
  coasting: Number(coasting),
});

/** The keys of a house rule that reach a formula. */
export function keysRead({ reads, text }: Formula, base: FireRule): string[] {
  const read = {
    crew_dice: reads.has("crew"),
    hull_dice: reads.has("hull"),
    ladder: /shift/i.test(text),
    screens: reads.has("screens") && base.screens === "bonus",
    hit_damage: reads.has("minor") || reads.has("major"),
    params: true,
  };
  return Object.entries(read).flatMap(([key, matters]) => (matters ? key : []));
}
