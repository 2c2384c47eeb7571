import { Forbidden } from "../../../core/errors.js";
import { listed } from "../../../core/words.js";
import { type Die, LADDER, shift, showDie, showPool } from "../../../dice/roll/die.js";
import { asRoll, beats, highest, type Roll, roll } from "../../../dice/roll/roll.js";
import { RANGES } from "./data.js";
import { modelName, type SizedWeapon } from "./hit.js";
import { type Bands, type Cover, FAST_SHIFT, type Quality, RANGE_SHIFTS, type ToHitRules } from "./to-hit-data.js";

/** All that decides whether a shot hits. */
export interface Aim {
  readonly weapon: SizedWeapon;
  readonly inches: number;
  readonly fireControl: Quality;
  readonly barrels: number;
  readonly fast: boolean;
  readonly size: number;
  readonly stealth: number;
  readonly cover: Cover | "none";
  readonly ecm: Quality | "none";
  readonly pds: Quality | "none";
}

/** An aim resolved to dice. */
export interface ToHit {
  readonly barrels: number;
  /** Null for a weapon that always hits. */
  readonly firer: Die | null;
  /** The score is the highest of these. */
  readonly target: readonly (readonly [label: string, die: Die])[];
}

/** Other shifts stop at the foot of the ladder, but the firer's die falls off it. */
const NO_DIE = 0;
const FIRERS_LADDER = [NO_DIE, ...LADDER];

export function bandsOf({ name, type }: SizedWeapon, { rangeBands }: ToHitRules): Bands {
  const bands = rangeBands[name] ?? rangeBands[type.name];
  if (bands) return bands;
  const known = Object.keys(rangeBands).filter((it) => it.startsWith(modelName(type, "")));
  throw new Forbidden(`the range table has no ${name}, only ${listed(known)}; a ruleset's range_bands can add it`);
}

/** Undefined beyond the weapon's reach. */
export const rangeOf = ({ weapon, inches }: Aim, rules: ToHitRules): (typeof RANGES)[number] | undefined =>
  RANGES[bandsOf(weapon, rules).findIndex((edge) => inches <= edge)];

function targetDice({ weapon, size, stealth, cover, ecm, pds }: Aim, rules: ToHitRules): ToHit["target"] {
  if (weapon.type.aimed === "guided") {
    return [["ecm", rules.ecmDice[ecm]], ...(pds === "none" ? [] : [["pds", rules.pdsDice[pds]] as const])];
  }
  const signature = Math.min(Math.max(1, size - stealth), rules.signatureDice.length);
  return [
    ["signature", rules.signatureDice[signature - 1]],
    ...(cover === "none" ? [] : [["cover", rules.coverDice[cover]] as const]),
  ];
}

/** Undefined when the firer is left with no die. */
export function toHitOf(aim: Aim, range: (typeof RANGES)[number], rules: ToHitRules): ToHit | undefined {
  const { barrels, weapon } = aim;
  if (weapon.type.aimed === "always") return { barrels, firer: null, target: [] };
  const isGuided = weapon.type.aimed === "guided";
  const forRange = isGuided ? 0 : RANGE_SHIFTS[RANGES.indexOf(range)];
  const forSpeed = aim.fast && (!isGuided || rules.fastLowersGuidance) ? FAST_SHIFT : 0;
  const firer = shift(rules.fireControlDice[aim.fireControl], forRange + forSpeed, FIRERS_LADDER);
  return firer.sides === NO_DIE ? undefined : { barrels, firer, target: targetDice(aim, rules) };
}

/** For each barrel, 1 if it hits. They all face one score, so they tend to hit or miss together. */
export function barrelHits({ barrels, firer, target }: ToHit): Roll[] {
  if (!firer) return Array.from({ length: barrels }, () => asRoll(1));
  const score = highest(...target.map(([label, die]) => roll(die, label)));
  return Array.from({ length: barrels }, () => beats(roll(firer, "firer"), score));
}

export function showToHit({ barrels, firer, target }: ToHit): string {
  if (!firer) return barrels > 1 ? `${barrels} sure hits` : "a sure hit";
  const score = listed(target.map(([, die]) => showDie(die)));
  return `${showPool(new Array(barrels).fill(firer))} against ${score} to hit`;
}
