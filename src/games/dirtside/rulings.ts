import { d, showDie } from "../../dice/die.js";
import { TIES_RULING } from "../../dice/ties.js";
import { type Alternative, otherReading } from "../../study/alternatives.js";
import type { Setting } from "../../study/settings.js";
import type { DirtsideRules } from "./data.js";

const GREEN_ONLY = "A weapon for which only green chits count rolls d4-1 for effectiveness.";

/** Our choices where Martin's post is silent or ambiguous. */
export const DIRTSIDE_RULINGS = [
  TIES_RULING,
  "Each of the attacker's dice is compared with the defender's higher die. Both beat it: destroyed. One: damaged. dice-ranked instead compares higher with higher and lower with lower.",
  GREEN_ONLY,
  "A flank hit lowers the armour by one level and a rear hit by two, so a flank hit turns d12+2 into d12+1. Below level 1 come d4-1 and d4-2, which have no floor.",
];

/** A hit formula settles all but the die that it is given. */
export const dirtsideRulings = (rulesets: readonly DirtsideRules[]): readonly string[] =>
  rulesets.every(({ hit }) => hit) ? [GREEN_ONLY] : DIRTSIDE_RULINGS;

const ofMartins = (rules: DirtsideRules, changes: Partial<DirtsideRules>): DirtsideRules =>
  rules.damage === "chits" ? rules : { ...rules, ...changes };

/** The other readings of those rulings, and his dice without the rear rule, which he left optional. */
export const otherDirtsideReadings = (setting: Setting<DirtsideRules>): Alternative[] => [
  otherReading(
    ["rules dice-ranked", "if the dice are paired higher with higher"],
    [setting],
    (rules) => (rules.hit ? rules : ofMartins(rules, { damage: "dice-ranked" })),
    (rules) => rules.damage === "dice-ranked",
  ),
  otherReading(
    ["effectiveness_dice green d4", "if a weapon that counts only green chits rolls a plain d4"],
    [setting],
    (rules) => ofMartins(rules, { effectivenessDice: { ...rules.effectivenessDice, green: d(4) } }),
    // A house rule that gives its own die has settled the matter.
    (rules) => rules.damage !== "chits" && showDie(rules.effectivenessDice.green) !== "d4-1",
  ),
  otherReading(
    ["rear_shift 1", "without the optional rear rule"],
    [setting],
    (rules) => ofMartins(rules, { rearShift: rules.flankShift }),
    (rules) => rules.damage !== "chits" && rules.rearShift === rules.flankShift,
  ),
];
