import { d, showDie } from "../../../dice/roll/die.js";
import { TIES_RULING } from "../../../dice/roll/ties.js";
import { type Alternative, otherReading } from "../../../study/contract/alternatives.js";
import type { Setting } from "../../../study/settings/settings.js";
import { BELLS_TIE_ROLL, type DirtsideRules } from "../rules/data.js";

const GREEN_ONLY = "A weapon for which only green chits count rolls d4-1 for effectiveness.";

/** Our choices where Martin's post is silent or ambiguous. */
export const DIRTSIDE_RULINGS = [
  TIES_RULING,
  "Each of the attacker's dice is compared with the defender's higher die. Both beat it: destroyed. One: damaged. `dice-ranked` instead compares higher with higher and lower with lower.",
  GREEN_ONLY,
  "A flank hit lowers the armour by one level and a rear hit by two, so a flank hit turns d12+2 into d12+1. Below level 1 come d4-1 and d4-2, which have no floor.",
];

export const CHITS_RULING = "The pot and the reading of the chits follow players' transcriptions, not the book.";

export const BELL_RULINGS = [
  "Bell's dice come from a single source. We read his disabled vehicle as a damaged one.",
  "Under Bell's dice, sizes and armour levels 6 and 7 roll Martin's d12+1 and d12+2, and armour 1 hit in the flank or rear rolls d4-1.",
];

const anyUnder = (rulesets: readonly DirtsideRules[], ...damages: DirtsideRules["damage"][]): boolean =>
  rulesets.some(({ damage }) => damages.includes(damage));

export function dirtsideRulings(rulesets: readonly DirtsideRules[]): string[] {
  if (rulesets.every(({ damage }) => damage === "chits")) return [CHITS_RULING];
  // A hit formula settles all but the die that it is given.
  const ofFormula = anyUnder(rulesets, "own") ? [GREEN_ONLY] : [];
  return [
    ...(anyUnder(rulesets, "dice", "dice-ranked") ? DIRTSIDE_RULINGS : ofFormula),
    ...(anyUnder(rulesets, "bell") ? BELL_RULINGS : []),
  ];
}

export const dirtsideCredits = (rulesets: readonly DirtsideRules[]): string =>
  [
    "The opposed dice for Dirtside II damage are by Andrew Martin.",
    ...(anyUnder(rulesets, "bell") ? ["The size and impact dice against one armour die are by Brian Bell."] : []),
    "Dirtside II is by Ground Zero Games.",
  ].join(" ");

/** A formula counts, since it may throw his dice. */
const isMartins = ({ damage }: DirtsideRules): boolean => damage !== "chits" && damage !== "bell";

const ofMartins = (rules: DirtsideRules, changes: Partial<DirtsideRules>): DirtsideRules =>
  isMartins(rules) ? { ...rules, ...changes } : rules;

/** The other readings of those rulings, and Martin's dice without the rear rule, which he left optional. */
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
    (rules) => isMartins(rules) && showDie(rules.effectivenessDice.green) !== "d4-1",
  ),
  otherReading(
    ["rear_shift 1", "without the optional rear rule"],
    [setting],
    (rules) => ofMartins(rules, { rearShift: rules.flankShift }),
    (rules) => isMartins(rules) && rules.rearShift === rules.flankShift,
  ),
  otherReading(
    ["tie_roll disabled is destroyed", "if Bell's disabled vehicle counts as destroyed"],
    [setting],
    (rules) => ({ ...rules, tieRoll: rules.tieRoll.map((outcome) => (outcome === "damaged" ? "destroyed" : outcome)) }),
    (rules) => rules.damage === "bell" && `${rules.tieRoll}` !== `${BELLS_TIE_ROLL}`,
  ),
];

/** Our choices where the transcriptions of Dirtside's turn are silent, and what a firefight leaves out. */
export const FIREFIGHT_RULINGS = [
  "The side with fewer groups starts, and a coin settles a tie. The turn and the points follow players' transcriptions, not the book.",
  "A damaged vehicle counts each range band as the next, for its valid colours too. A second such result adds nothing, and a GMS is not affected. Half a move is rounded down.",
  "A vehicle whose systems are repaired may fire at once.",
  "A walker is aimed at as one size larger.",
  "A hit formula's `special` immobilises or puts systems down, at even odds. Under a `tie_roll` of your own, the lower half of the special faces immobilise.",
  "Terrain, confidence, opportunity fire, evading, area defence, APFC, SLAM splash, infantry and artillery are not played. Nothing checks that a vehicle has room for its armour and weapon.",
];
