import { InputError } from "../core/errors.js";
import { parseDie } from "../dice/roll/notation.js";
import type { Roll, Term } from "../dice/roll/roll.js";
import * as graph from "../dice/roll/roll.js";
import { atMost, wrongArgument } from "./arguments.js";

/** The engines trust a roll's bounds, and a copy loses which dice are shared, so only our own rolls are taken. */
const MADE = new WeakSet<object>();

function made(roll: Roll): Roll {
  MADE.add(roll);
  return roll;
}

function hintFor(value: unknown): string {
  if (Array.isArray(value)) return "Pass each term by itself, as in sum(...rolls).";
  if (typeof value === "string") return 'Make a die with die("d6").';
  if (typeof value !== "object" || value === null) return "";
  return "A roll must come from die, sum, highest, lowest, beats or pick, and cannot be copied.";
}

export function rollFrom(value: unknown, subject: string): Roll {
  if (Number.isInteger(value)) return graph.asRoll(value as number);
  if (MADE.has(value as object)) return value as Roll;
  throw wrongArgument(subject, "a roll or a whole number", value, hintFor(value));
}

// Array.from also visits the holes of a sparse array.
const rollsFrom = (values: readonly unknown[], subject: string): Roll[] =>
  Array.from(values, (value) => rollFrom(value, subject));

/** A new die, as `8` or `"d12+2"`. Use one die in two places and it is thrown once. */
export function die(sides: number | string): Roll;
export function die(...args: unknown[]): Roll {
  const [sides] = atMost(1, "die", args);
  if (typeof sides !== "string" && !(Number.isSafeInteger(sides) && (sides as number) > 0)) {
    const hint = Array.isArray(sides) ? "For faces of your own, use pick(sum(die(faces.length), -1), faces)." : "";
    throw wrongArgument("die", 'a number of sides, or text such as "d12+2"', sides, hint);
  }
  return made(graph.roll(parseDie(/^\d+$/.test(`${sides}`) ? `d${sides}` : `${sides}`), "die"));
}

/** The total of its terms. */
export const sum = (...terms: Term[]): Roll => made(graph.sum(...rollsFrom(terms, "sum")));

/** The highest of its terms. */
export const highest = (...terms: Term[]): Roll => made(graph.highest(...rollsFrom(terms, "highest")));

/** The lowest of its terms. */
export const lowest = (...terms: Term[]): Roll => made(graph.lowest(...rollsFrom(terms, "lowest")));

/** 1 when the attack is strictly higher than the defence, and 0 otherwise. */
export function beats(attack: Term, defence: Term): Roll;
export function beats(...args: unknown[]): Roll {
  const [attack, defence] = atMost(2, "beats", args);
  return made(graph.beats(rollFrom(attack, "the attack of beats"), rollFrom(defence, "the defence of beats")));
}

/** The option at `index`, counting from 0. */
export function pick(index: Term, options: readonly Term[]): Roll;
export function pick(...args: unknown[]): Roll {
  const [index, options] = args;
  const chooser = rollFrom(index, "the index of pick");
  if (!Array.isArray(options)) throw wrongArgument("pick", "an array of options", options);
  if (options.length === 0) throw new InputError("pick needs at least one option.");
  atMost(2, "pick", args);
  return made(graph.pick(chooser, rollsFrom(options, "each option of pick")));
}
