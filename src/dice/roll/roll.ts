import { InputError } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import type { Die } from "./die.js";
import type { LookUp, Roll } from "./nodes.js";

export type { Roll };

/** Several rolls that are read from one throw of the dice, by name. */
export type Measures = Readonly<Record<string, Roll>>;

export type Term = Roll | number;

const NO_INPUTS: readonly Roll[] = [];

export const width = (roll: Roll): number => roll.high - roll.low + 1;

export function wholeValue(value: number): number {
  if (!Number.isInteger(value)) throw new InputError(`A roll holds whole numbers only, and ${value} is not one.`);
  // V8 keeps -0 as a fraction, and one such bound slows the arithmetic on all the others.
  return withinLimit("value", value) | 0;
}

export function asRoll(term: Term): Roll {
  if (typeof term === "number") return { op: "constant", inputs: NO_INPUTS, low: wholeValue(term), high: term | 0 };
  if (!term?.inputs) throw new InputError(`Expected a roll or a whole number, but got ${String(term)}.`);
  return term;
}

/** Throws one new die. The label says which faces belong to it in a replay. */
export function roll(die: Die, label: string): Roll {
  const face: Roll = { op: "die", inputs: NO_INPUTS, low: 1, high: withinLimit("sides", die.sides), label };
  return die.plus ? sum(face, die.plus) : face;
}

/** Throws one new die, with a chance for each value from `low` up. The first and the last must be possible. */
export function weighted(low: number, weights: readonly number[], label: string): Roll {
  const high = wholeValue(low + weights.length - 1);
  if (weights.length === 1) return asRoll(low);
  if (low === 1 && weights.every((weight) => weight === weights[0]))
    return { op: "die", inputs: [], low, high, label, ofFormula: true };
  return { op: "weighted", inputs: [], low: wholeValue(low), high, weights, label };
}

/** The total of its terms. */
export function sum(...terms: Term[]): Roll {
  const inputs = terms.map(asRoll);
  if (inputs.length < 2) return inputs[0] ?? asRoll(0);
  let low = 0;
  let high = 0;
  for (const input of inputs) {
    low += input.low;
    high += input.high;
  }
  return { op: "sum", inputs, low: wholeValue(low), high: wholeValue(high) };
}

export function product(first: Term, second: Term): Roll {
  const [a, b] = [asRoll(first), asRoll(second)];
  const corners = [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high].map((corner) => corner + 0);
  return { op: "product", inputs: [a, b], ...boundsOf(corners) };
}

function extreme(op: "highest" | "lowest", terms: Term[]): Roll {
  const inputs = terms.map(asRoll);
  if (inputs.length === 0) throw new InputError(`${op} needs at least one roll.`);
  if (inputs.length === 1) return inputs[0];
  const choose = op === "highest" ? Math.max : Math.min;
  return { op, inputs, low: choose(...inputs.map((it) => it.low)), high: choose(...inputs.map((it) => it.high)) };
}

/** The highest of its terms. */
export const highest = (...terms: Term[]): Roll => extreme("highest", terms);

/** The lowest of its terms. */
export const lowest = (...terms: Term[]): Roll => extreme("lowest", terms);

/** The roll with just these bounds. A value outside them becomes the nearer one. */
export function within(roll: Roll, low: number, high: number): Roll {
  if (roll.low === low && roll.high === high) return roll;
  const raised = roll.low < low ? highest(roll, low) : roll;
  return { op: "sum", inputs: [raised.high > high ? lowest(raised, high) : raised], low, high };
}

/** Values side by side, for a loop to carry. It has no value of its own. */
export const several = (inputs: readonly Roll[]): Roll => ({ op: "several", inputs, low: 0, high: 0 });

/** 1 when the attack is strictly higher than the defence, and 0 otherwise. */
export const beats = (attack: Term, defence: Term): Roll => ({
  op: "beats",
  inputs: [asRoll(attack), asRoll(defence)],
  low: 0,
  high: 1,
});

/** The option at `index`, counting from 0. */
export function pick(index: Term, options: readonly Term[]): Roll {
  const chooser = asRoll(index);
  if (chooser.low < 0 || chooser.high >= options.length) {
    throw new InputError(
      `pick has options 0 to ${options.length - 1}, but its index runs from ${chooser.low} to ${chooser.high}.`,
    );
  }
  const reachable = options.slice(chooser.low, chooser.high + 1).map(asRoll);
  if (reachable.every((option) => option.op === "constant")) {
    return tableOf(
      [chooser],
      reachable.map((option) => option.low),
    );
  }
  const low = Math.min(...reachable.map((option) => option.low));
  const high = Math.max(...reachable.map((option) => option.high));
  return { op: "pick", inputs: [chooser, ...reachable], low, high };
}

export function boundsOf(values: readonly number[]): { low: number; high: number } {
  let low = values[0];
  let high = low;
  for (const value of values) {
    if (!Number.isInteger(value)) wholeValue(value);
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return { low: wholeValue(low), high: wholeValue(high) };
}

export function tableOf(inputs: readonly Roll[], values: readonly number[]): LookUp {
  const { low, high } = boundsOf(values);
  return { op: "table", inputs, low, high, values };
}

/** Any function of one roll, or of two. */
export function lookUp(inputs: readonly [Roll] | readonly [Roll, Roll], read: (a: number, b: number) => number): Roll {
  const [first, second = asRoll(0)] = inputs;
  const values: number[] = [];
  for (let a = first.low; a <= first.high; a++) {
    for (let b = second.low; b <= second.high; b++) values.push(read(a, b));
  }
  return tableOf(inputs, values);
}
