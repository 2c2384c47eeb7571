import { InputError } from "../../core/errors.js";
import { total } from "../../core/lists.js";
import { grouped } from "../../core/words.js";
import type { Roll, Test } from "../roll/nodes.js";
import { asRoll, beats, highest, lookUp, lowest, pick, product, sum, width } from "../roll/roll.js";
import type { Comparison } from "./syntax.js";

// Sums on rolls, worked out at once where nothing in them is rolled, so that a setting can choose a branch.

export const isFixed = (roll: Roll): boolean => roll.op === "constant";

const MOST_TABLE_ENTRIES = 1_000_000;

/** Any function of one roll. */
export function mapped(roll: Roll, read: (value: number) => number): Roll {
  if (isFixed(roll)) return asRoll(read(roll.low) + 0);
  const table = lookUp([roll], (value) => read(value) + 0);
  return table.low === table.high ? asRoll(table.low) : table;
}

export function added(terms: readonly Roll[]): Roll {
  const plus = total(terms.filter(isFixed).map(({ low }) => low));
  return sum(...terms.filter((term) => !isFixed(term)), ...(plus ? [plus] : []));
}

export function multiplied(a: Roll, b: Roll): Roll {
  if (isFixed(a)) return isFixed(b) ? asRoll(a.low * b.low + 0) : multiplied(b, a);
  return isFixed(b) && b.low === 1 ? a : isFixed(b) && b.low === 0 ? b : product(a, b);
}

export const negated = (roll: Roll): Roll => multiplied(roll, asRoll(-1));

/** Rounds down unless told otherwise, and the remainder has the divisor's sign. Dividing by 0 is refused elsewhere, and gives 0 here. */
export function divided(a: Roll, b: Roll, wants: "/" | "%", round = Math.floor): Roll {
  const read = (x: number, y: number): number =>
    y === 0 ? 0 : (wants === "/" ? round(x / y) : x - y * Math.floor(x / y)) + 0;
  if (isFixed(b)) return mapped(a, (x) => read(x, b.low));
  if (width(a) * width(b) <= MOST_TABLE_ENTRIES) return lookUp([a, b], read);
  throw new InputError(
    `this division has over ${grouped(MOST_TABLE_ENTRIES)} pairs of values. Use smaller dice on one side.`,
  );
}

export function extreme(end: "max" | "min", terms: readonly Roll[]): Roll {
  const roll = (end === "max" ? highest : lowest)(...terms);
  return terms.every(isFixed) ? asRoll(roll.low) : roll;
}

export const atLeast = (roll: Roll, least: number): Roll =>
  roll.low >= least ? roll : extreme("max", [roll, asRoll(least)]);

export const TESTS: Readonly<Record<Comparison, Test>> = {
  "==": [false, true, false],
  "!=": [true, false, true],
  "<": [true, false, false],
  "<=": [true, true, false],
  ">": [false, false, true],
  ">=": [false, true, true],
};

export const mirrored = ([below, equal, above]: Test): Test => [above, equal, below];

/** 1 when `a` passes the test against `b`, and 0 otherwise. */
export function compared(test: Test, a: Roll, b: Roll): Roll {
  const [below, equal, above] = test;
  const passing = (gap: number): number => Number(test[1 + Math.sign(gap)]);
  if (isFixed(a)) return isFixed(b) ? asRoll(passing(a.low - b.low)) : compared(mirrored(test), b, a);
  if (below === above)
    return isFixed(b) ? lookUp([a], (x) => passing(x - b.low)) : lookUp([added([a, negated(b)])], passing);
  const [higher, lower] = above ? [a, b] : [b, a];
  return equal ? beats(1, beats(lower, higher)) : beats(higher, lower);
}

/** 1 for anything but 0. */
export const truthOf = (roll: Roll): Roll =>
  roll.low >= 0 && roll.high <= 1 ? roll : mapped(roll, (value) => Number(value !== 0));

export const picked = (index: Roll, options: readonly Roll[]): Roll =>
  isFixed(index) ? options[index.low] : pick(index, options);
