import { total } from "../../../core/lists.js";
import { showTotal } from "../../../dice/die.js";
import { highest, pick, type Roll, roll, sum, type Term } from "../../../dice/roll.js";
import type { Damage } from "../ruleset.js";
import type { Battery, Hits } from "./rule.js";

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

/** The damage of one die that has its own for each face. */
export const damageOfFace = (face: Roll, faces: readonly Damage[]): Roll => pick(face, [0, ...faces.map(rolled)]);

export const mostOf = (damage: Damage): number =>
  typeof damage === "number" ? damage : Math.max(0, total(damage.map((die) => die.sides + die.plus)));

export const isFixed = (damage: Damage): damage is number => typeof damage === "number";

export const hasFixedDamage = (battery: Battery): battery is Battery & { minor: number; major: number } =>
  isFixed(battery.minor) && isFixed(battery.major) && (battery.faces ?? []).every((it) => !it || it.every(isFixed));

export const allHits = (parts: readonly Hits[]): Hits => ({
  damage: sum(...parts.map((part) => part.damage)),
  hits: sum(...parts.map((part) => part.hits)),
});

/** The most that a battery can do, when each die can score these kinds of hit. */
export function mostFrom(battery: Battery, hits: readonly number[]): number {
  const worth = [0, mostOf(battery.minor), mostOf(battery.major)];
  return battery.dice.length * Math.max(...hits.map((hit) => worth[hit]));
}

export const showDamage = (damage: Damage): string => (typeof damage === "number" ? `${damage}` : showTotal(damage));
