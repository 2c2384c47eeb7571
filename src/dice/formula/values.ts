import type { Die } from "../roll/die.js";
import type { Roll } from "../roll/nodes.js";
import { asRoll } from "../roll/roll.js";

/** What one value can come to. */
export type Face = number | string;

/** A roll holds only numbers, so words are numbered from `from` up, just past the value's own numbers. */
export interface Coding {
  readonly from: number;
  readonly words: readonly string[];
}

/** One value or a pool, whichever its roll is. */
export interface Thrown {
  readonly type: "thrown";
  readonly roll: Roll;
  readonly coding?: Coding;
  /** For a word that the formula is given: all those that it could have been. */
  readonly choices?: readonly string[];
}

/** A die that is not thrown yet: the one at `index`, which may be rolled. */
export interface Size {
  readonly type: "size";
  readonly index: Roll;
  readonly dice: readonly Die[];
  /** What its faces are called when they are typed in from a real table. */
  readonly label?: string;
}

/** What a loop's step gives, and the loop itself, when it carries more than one thing. */
export interface Several {
  readonly type: "several";
  readonly values: readonly Thrown[];
}

export type Value = Thrown | Size | Several;

export const thrown = (roll: Roll, coding?: Coding): Thrown => ({ type: "thrown", roll, coding });

export const sizeOf = (die: Die, label?: string): Size => ({ type: "size", index: asRoll(0), dice: [die], label });

export const fixed = (face: Face): Thrown =>
  typeof face === "number" ? thrown(asRoll(face)) : thrown(asRoll(0), { from: 0, words: [face] });

export const faceOf = (code: number, coding: Coding | undefined): Face =>
  coding && code >= coding.from ? coding.words[code - coding.from] : code;

export const sameWord = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

const placesOfWords = new WeakMap<Coding, Map<string, number>>();

/** Undefined for a word that the coding lacks. */
export function placeOf(word: string, coding: Coding): number | undefined {
  const places = placesOfWords.get(coding) ?? new Map(coding.words.map((it, at) => [it.toLowerCase(), at]));
  placesOfWords.set(coding, places);
  return places.get(word.toLowerCase());
}

/** A word must be one of the coding's. */
export const codeOf = (face: Face, coding: Coding | undefined): number =>
  typeof face === "number" || !coding ? Number(face) : coding.from + (placeOf(face, coding) as number);

export const showFace = (face: Face): string => (typeof face === "number" ? `${face}` : `"${face}"`);

/** Every whole number within a roll's bounds. */
export const codesOf = ({ low, high }: Roll): number[] => Array.from({ length: high - low + 1 }, (_, at) => low + at);

export const hasNumbers = ({ roll, coding }: Thrown): boolean => !coding || roll.low < coding.from;

export const wordsOf = ({ roll, coding }: Thrown): readonly string[] =>
  coding?.words.slice(Math.max(0, roll.low - coding.from), Math.max(0, roll.high - coding.from + 1)) ?? [];

/** One coding that holds all of these values. Undefined when none has a word. */
export function codingFor(values: readonly Thrown[]): Coding | undefined {
  const words = new Map(values.flatMap(wordsOf).map((word) => [word.toLowerCase(), word]));
  if (words.size === 0) return undefined;
  const tops = values
    .filter(hasNumbers)
    .map(({ roll, coding }) => Math.min(roll.high, (coding?.from ?? Number.POSITIVE_INFINITY) - 1));
  return { from: tops.reduce((a, b) => Math.max(a, b), tops[0] ?? -1) + 1, words: [...words.values()] };
}
