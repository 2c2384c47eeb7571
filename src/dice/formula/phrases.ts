import { showDie } from "../roll/die.js";
import type { Setting } from "./formula.js";
import type { Comparison, FaceTest, Operator, Suffix } from "./syntax.js";

// The fixed words of a formula's reading.

export const OPERATORS: Readonly<Record<Operator, string>> = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "divided by",
  "%": "modulo",
  and: "and",
  or: "or",
};

export const COMPARISONS: Readonly<Record<Comparison, string>> = {
  "==": "equal to",
  "!=": "other than",
  "<": "below",
  "<=": "at most",
  ">": "above",
  ">=": "at least",
};

export const MIRRORED: Readonly<Record<Comparison, Comparison>> = {
  "==": "==",
  "!=": "!=",
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
};

export const showSetting = (setting: Setting): string =>
  typeof setting === "object" ? showDie(setting) : typeof setting === "string" ? `"${setting}"` : `${setting}`;

const showTest = ({ from, to }: FaceTest): string =>
  from === to ? `${from}` : Number.isFinite(from) ? `${from} or more` : `${to} or less`;

export function withSuffix(dice: string, suffix: Suffix): string {
  if (suffix.type === "slice") {
    const some = `the ${suffix.fromTop ? "highest" : "lowest"}${suffix.count === 1 ? "" : ` ${suffix.count}`}`;
    return suffix.keeps ? `${some} of ${dice}` : `all but ${some} of ${dice}`;
  }
  const test = suffix.test ? showTest(suffix.test) : "top face";
  if (suffix.type === "cs") return `how many of ${dice} show ${test}`;
  const effects = {
    ro: `rerolling ${test} once`,
    rr: `rerolling ${test} until it is gone`,
    "!": `each ${test} adds another die`,
    "!!": `each ${test} is thrown again and added on`,
  };
  return `${dice} (${effects[suffix.type]})`;
}

/** Several names at once have spaces between them, as in "a and b". */
export const sentenceOf = (name: string, said: string): string =>
  `${name} ${name.includes(" ") ? "are" : "is"} ${said}`;

export const ROUNDED = new Map([
  ["floor", "rounded down"],
  ["ceil", "rounded up"],
  ["round", "rounded to the nearest"],
]);
