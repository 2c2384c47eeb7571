import { total } from "../../../../core/lists.js";
import { compiled } from "../../../../dice/formula/compile.js";
import { formulaOf } from "../../../../dice/formula/formula.js";
import { showTotal } from "../../../../dice/roll/die.js";
import { rebuilt } from "../../../../dice/roll/nodes.js";
import { highest, pick, type Roll, roll, sum, type Term } from "../../../../dice/roll/roll.js";
import type { Damage } from "../ruleset.js";
import type { Battery, Hits } from "./rule.js";

export const MISS = 0;
export const MINOR = 1;
export const MAJOR = 2;

export const isFixed = (damage: Damage): damage is number => typeof damage === "number";

const isFormula = (damage: Damage): damage is { readonly formula: string } => !isFixed(damage) && "formula" in damage;

const ONE_HIT = formulaOf("hit", ["hit"]);

const patterns = new WeakMap<object, Roll>();

/** A formula is compiled once. Each hit then throws a copy, whose dice are its own. */
function patternOf(damage: { readonly formula: string }): Roll {
  const known = patterns.get(damage);
  if (known) return known;
  const [{ roll: pattern }] = compiled(ONE_HIT, [new Map([["hit", { damage: damage.formula }]])]).outputs[0].values();
  patterns.set(damage, pattern);
  return pattern;
}

function rolled(damage: Damage): Term {
  if (isFixed(damage)) return damage;
  if (isFormula(damage)) return rebuilt([patternOf(damage)], (node, inputs) => ({ ...node, inputs }))[0];
  const boxes = sum(...damage.map((die) => roll(die, "damage")));
  return boxes.low < 0 ? highest(0, boxes) : boxes;
}

/** The damage of one weapon die whose kind of hit is `hit`. */
export const damageOf = (hit: Roll, { minor, major }: Battery): Roll => pick(hit, [0, rolled(minor), rolled(major)]);

/** The damage of one die that has its own for each face. */
export const damageOfFace = (face: Roll, faces: readonly Damage[]): Roll => pick(face, [0, ...faces.map(rolled)]);

export function mostOf(damage: Damage): number {
  if (isFixed(damage)) return damage;
  return isFormula(damage) ? patternOf(damage).high : Math.max(0, total(damage.map((die) => die.sides + die.plus)));
}

export const hasFixedDamage = (battery: Battery): battery is Battery & { minor: number; major: number } =>
  isFixed(battery.minor) && isFixed(battery.major) && (battery.faces ?? []).every((it) => !it || it.every(isFixed));

export const allHits = (parts: readonly Hits[]): Hits => ({
  damage: sum(...parts.map((part) => part.damage)),
  hits: sum(...parts.flatMap((part) => part.hits ?? [])),
});

/** The most that a battery can do, when each die can score these kinds of hit. */
export function mostFrom(battery: Battery, hits: readonly number[]): number {
  const worth = [0, mostOf(battery.minor), mostOf(battery.major)];
  return battery.dice.length * Math.max(...hits.map((hit) => worth[hit]));
}

export const showDamage = (damage: Damage): string =>
  isFixed(damage) ? `${damage}` : isFormula(damage) ? damage.formula : showTotal(damage);
