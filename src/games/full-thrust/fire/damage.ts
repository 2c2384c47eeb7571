import { total } from "../../../core/lists.js";
import { highest, pick, type Roll, roll, sum, type Term } from "../../../dice/roll.js";
import type { Damage } from "../ruleset.js";
import type { Battery } from "../ships/weapons.js";

/** What some weapon dice do: boxes of damage, and how many of the dice hit. */
export interface Hits {
  readonly damage: Roll;
  readonly hits: Roll;
}

export const MISS = 0;
export const MINOR = 1;
export const MAJOR = 2;

function rolled(damage: Damage): Term {
  if (typeof damage === "number") return damage;
  const boxes = sum(...damage.map((die) => roll(die, "damage")));
  return boxes.low < 0 ? highest(0, boxes) : boxes;
}

/** The damage of one weapon die whose kind of hit is `hit`. */
export const damageOf = (hit: Roll, { minor, major }: Battery): Roll => pick(hit, [0, rolled(minor), rolled(major)]);

export const mostOf = (damage: Damage): number =>
  typeof damage === "number" ? damage : Math.max(0, total(damage.map((die) => die.sides + die.plus)));

export const hasFixedDamage = (battery: Battery): battery is Battery & { minor: number; major: number } =>
  typeof battery.minor === "number" && typeof battery.major === "number";
